//! AWS's options, each from the provider's settings, else from a variable, else from the profile.

use std::collections::BTreeMap;

use super::partition::Partition;
use super::profile::Sections;
use crate::settings::setting;
use crate::value::NULL;
use crate::{Result, Value};

pub(crate) struct Config {
    /// The parameters of the `sigv4` scheme.
    pub settings: Value,
    pub(super) variables: Value,
    pub(super) sections: Sections,
}

impl Config {
    pub fn new(settings: Value, variables: &BTreeMap<String, String>) -> Self {
        let files = |name: &str, variable: &str, usual: &str| {
            let listed = settings.member(name);
            let listed: Vec<_> = listed.items().iter().chain([listed]).filter_map(Value::text).collect();
            let single = variables.get(variable).map_or(usual, String::as_str);
            if listed.iter().all(String::is_empty) { vec![single.to_owned()] } else { listed }
        };
        let config = files("shared_config_files", "AWS_CONFIG_FILE", "~/.aws/config");
        let credentials = files("shared_credentials_files", "AWS_SHARED_CREDENTIALS_FILE", "~/.aws/credentials");
        let variables = Value::from_members(variables.iter().map(|(name, text)| (name.as_str(), text.as_str().into())));
        Config { settings, variables, sections: Sections::read(config.into_iter().chain(credentials)) }
    }

    pub(super) fn variable(&self, name: &str) -> Option<String> {
        setting(&self.variables, name)
    }

    /// None stands for the default profile, which need not exist.
    pub(super) fn profile_name(&self) -> Option<String> {
        setting(&self.settings, "profile").or(self.variable("AWS_PROFILE")).or(self.variable("AWS_DEFAULT_PROFILE"))
    }

    fn profile(&self) -> &Value {
        self.sections.get("profile", self.profile_name().as_deref().unwrap_or("default")).unwrap_or(&NULL)
    }

    /// An option with the same name in all three places, where the variable's is in capitals after `AWS_`.
    pub(super) fn option(&self, name: &str) -> Option<String> {
        let variable = || self.variable(&format!("AWS_{}", name.to_uppercase()));
        setting(&self.settings, name).or_else(variable).or_else(|| setting(self.profile(), name))
    }

    pub(super) fn is_on(&self, name: &str) -> bool {
        self.option(name).is_some_and(|flag| flag.eq_ignore_ascii_case("true"))
    }

    pub fn region(&self) -> Option<String> {
        let variable = self.variable("AWS_REGION").or(self.variable("AWS_DEFAULT_REGION"));
        setting(&self.settings, "region").or(variable).or(setting(self.profile(), "region"))
    }

    /// The URL of a service whose hosts are named after it.
    pub fn endpoint(&self, service: &str, region: &str) -> Result<String> {
        self.endpoint_at(service, service, region)
    }

    /// `host` is what comes before the region in the host's name.
    pub(super) fn endpoint_at(&self, service: &str, host: &str, region: &str) -> Result<String> {
        let partition = Partition::of(region)?;
        if let Some(url) = self.replaced_endpoint(&service.replace('-', "_")) {
            return Ok(if url.contains("://") { url } else { format!("https://{url}") });
        }
        let is_dual = self.is_on("use_dualstack_endpoint");
        let domain = if is_dual { partition.dual_stack } else { partition.domain };
        Ok(match (self.is_on("use_fips_endpoint"), service, partition.name) {
            (false, ..) => format!("https://{host}.{region}.{domain}"),
            // The usual hosts of these two are the FIPS ones in GovCloud.
            (true, "sts" | "eks", "aws-us-gov") if !is_dual => format!("https://{host}.{region}.{domain}"),
            (true, "eks", "aws") if !is_dual => format!("https://fips.{host}.{region}.{domain}"),
            (true, ..) => format!("https://{host}-fips.{region}.{domain}"),
        })
    }

    fn replaced_endpoint(&self, service: &str) -> Option<String> {
        setting(&self.settings, &format!("{service}_endpoint")).or_else(|| {
            let services = setting(self.profile(), "services").and_then(|name| self.sections.get("services", &name));
            (self.variable(&format!("AWS_ENDPOINT_URL_{}", service.to_uppercase())))
                .or_else(|| self.variable("AWS_ENDPOINT_URL"))
                .or_else(|| setting(services?, &format!("{service}/endpoint_url")))
                .or_else(|| setting(self.profile(), "endpoint_url"))
                .filter(|_| !self.is_on("ignore_configured_endpoint_urls"))
        })
    }
}
