//! Lowers provider.yaml, and gathers the provider's resources.

use std::sync::Arc;

use specform_core::auth::CLIENT_AUTH;

use super::Lowering;
use super::object::{Members, Position};
use super::typing::{Shape, View};
use crate::model::*;
use crate::problem::{Site, suggest};
use crate::spec::{self, AUTH_SCHEMES, IndexMap};

/// Meta-arguments of the provider block.
const RESERVED_SETTINGS: &[&str] =
    &["alias", "version", "source", "count", "for_each", "depends_on", "lifecycle", "locals"];

impl Lowering<'_> {
    pub(super) fn provider(&mut self) -> Provider {
        let folder = self.folder;
        let (written, site) = (&folder.provider.spec, Site::file(&folder.provider.path));
        let settings = Arc::new(self.settings(written, &site));
        let view = View { here: &settings, root: &settings, settings: &settings, spaces: &[Space::Provider] };
        let mut provider = Provider {
            name: folder.name.clone(),
            edition: folder.edition.clone(),
            description: written.description.clone().unwrap_or_default(),
            source: written.source.clone().unwrap_or_else(|| format!("local/{}", folder.name)),
            version: written.version.clone().unwrap_or_else(|| "0.1.0".to_owned()),
            original: written.original.as_ref().map(|original| self.original(original, &site.at("original"))),
            style: written.style,
            constructs: written.constructs,
            dependencies: written.dependencies.clone().into_iter().collect(),
            configure: self.hook(written.configure.as_ref(), &["&mut Settings"], &site.at("configure")),
            endpoints: written
                .endpoints
                .iter()
                .map(|(name, endpoint)| self.endpoint(name, endpoint, view, &site.at("endpoints").at(name)))
                .collect(),
            auth: written
                .auth
                .iter()
                .flatten()
                .map(|(scheme, parameters)| self.auth(scheme, parameters, view, &site.at("auth")))
                .collect(),
            tls: self.parameters(
                &written.tls,
                Some(&["insecure", "ca", "server_name", "cert", "key"]),
                view,
                &site.at("tls"),
            ),
            headers: self.checked_cases(&written.headers, view, &site.at("headers")),
            environment: self.checked_cases(&written.environment, view, &site.at("environment")),
            error_message: self.api_paths(&written.error_message, &site.at("error_message")),
            retry: self.retries(&written.retry, &site.at("retry")),
            retry_limits: self.retry_limits(&written.retry_limits, view, &site.at("retry_limits")),
            poll_interval: written
                .poll_interval
                .as_ref()
                .map(|text| self.template(text, &site.at("poll_interval")).into_expr()),
            waiters: written
                .waiters
                .iter()
                .map(|(name, waiter)| self.waiter(name, waiter, &site.at("waiters").at(name)))
                .collect(),
            hook_files: folder.hooks.keys().cloned().collect(),
            acknowledged: written.acknowledged.clone(),
            provider_meta: self.provider_meta(&written.provider_meta, &site.at("provider_meta")),
            settings: settings.clone(),
            ..Provider::default()
        };
        if let Some(interval) = &provider.poll_interval {
            self.expect(interval, Shape::Text, view, &site.at("poll_interval"));
        }
        self.check_heading(&provider, written, &site);
        provider.resources = self.resources(&provider);
        super::secrecy::hide_derived(&mut provider);
        provider.paths = PathIndex::new(&provider.resources);
        let types = folder.types.iter().map(|(name, file)| (Owner::Type(name.clone()), file.path.clone()));
        let resources =
            provider.resources.iter().map(|resource| (resource.object.owner.clone(), resource.site.file.to_string()));
        provider.spec_files = types.chain(resources).chain([(Owner::Settings, folder.provider.path.clone())]).collect();
        self.check_all_used(&provider);
        provider
    }

    fn check_heading(&mut self, provider: &Provider, written: &spec::Provider, site: &Site) {
        match written.format {
            Some(spec::FORMAT) => {}
            Some(other) => self.problem(
                &site.at("format"),
                format!("this specform does not know format {other}"),
                "update specform, or write `format: 1`",
            ),
            None => self.problem(site, "the format is missing", "add `format: 1` at the top"),
        }
        let is_match =
            |pattern: &str, text: &str| regex_lite::Regex::new(pattern).is_ok_and(|pattern| pattern.is_match(text));
        let name = &provider.name;
        let suffix = if provider.edition.later().is_some() { "(-[a-z0-9]+)*" } else { "" };
        if !is_match("^[a-z][a-z0-9]*(-[a-z0-9]+)*$", name) {
            self.problem(
                site,
                format!("`{name}` is not a valid name for a provider"),
                "rename its folder, using lower-case letters, digits and single dashes",
            );
        } else if !is_match(&format!("^([a-zA-Z0-9.:-]+/)?[a-zA-Z0-9-]+/{name}{suffix}$"), &provider.source) {
            self.problem(
                &site.at("source"),
                "this is not the provider's registry address",
                format!("write it like `acme/{name}`"),
            );
        }
        if !is_match(
            r"^(0|[1-9]\d{0,8})(\.(0|[1-9]\d{0,8})){2}(-[a-zA-Z][0-9a-zA-Z-]*(\.(0|[1-9]\d*))*)?$",
            &provider.version,
        ) {
            self.problem(
                &site.at("version"),
                "this is not a semantic version",
                "write it like `1.2.0` or `1.2.0-beta.1`",
            );
        }
        for (name, version) in &provider.dependencies {
            let is_crate = is_match("^[a-zA-Z][a-zA-Z0-9_-]*$", name) && name != "specform-runtime";
            if !is_crate || !is_match(r"^[=~^]?(0|[1-9]\d{0,8})(\.(0|[1-9]\d{0,8})){0,2}$", version) {
                self.problem(
                    &site.at("dependencies").at(name),
                    "this is not another crate with its version",
                    "write it like `ipnet: \"2.12\"`",
                );
            }
        }
        if written.unset_is_zero && written.style != Style::Blocks {
            self.problem(
                &site.at("unset_is_zero"),
                "`unset_is_zero` needs `style: blocks`",
                "add that, or remove `unset_is_zero`",
            );
        }
    }

    fn settings(&mut self, written: &spec::Provider, site: &Site) -> Object {
        let (constants, hooks) = Default::default();
        let members = Members {
            fields: &written.settings,
            fields_site: site.at("settings"),
            include: &[],
            rules: &written.rules,
            constants: &constants,
            hooks: &hooks,
        };
        let mut settings =
            self.object(&members, &Position { owner: Owner::Settings, path: Vec::new() }, String::new(), site);
        self.check_references(&settings, &settings);
        self.check_reserved(&settings, RESERVED_SETTINGS, "a provider block");
        settings.walk(&mut |_, field| {
            if matches!(field.mode, Mode::Computed | Mode::Output) || field.write_only.is_some() {
                self.problem(
                    &field.site,
                    "a setting can only be required or optional",
                    "remove `output`, `computed` or `write_only`",
                );
            }
        });
        settings.fields.iter_mut().for_each(|field| field.diff.unset_is_zero = false);
        settings
    }

    pub(super) fn check_reserved(&mut self, object: &Object, reserved: &[&str], block: &str) {
        for field in object.fields.iter().filter(|field| reserved.contains(&field.name.as_str())) {
            let help = format!("rename the field; `api: {}` keeps its name in the API", field.name);
            self.problem(&field.site, format!("Terraform reserves `{}` in {block}", field.name), help);
        }
    }

    fn endpoint(&mut self, name: &str, written: &spec::Endpoint, view: View, site: &Site) -> Endpoint {
        self.check_name(name, site);
        if written.url.is_none() && written.setting.is_none() {
            self.problem(site, "the endpoint has no address", "give it a `url`, a `setting` or both");
        }
        if let Some(setting) = &written.setting {
            let reference = Ref { space: Space::Provider, root: false, path: setting.clone() };
            self.expect(&Expr::Ref(reference), Shape::Text, view, &site.at("setting"));
        }
        let url = written.url.as_ref().map(|url| self.template(url, &site.at("url")));
        let signing = self.signing(written, &site.at("signing"));
        Endpoint { name: name.to_owned(), url, setting: written.setting.clone(), store: written.store, signing }
    }

    fn auth(&mut self, name: &String, parameters: &IndexMap<String, Json>, view: View, site: &Site) -> Auth {
        let list = &self.folder.provider.spec.auth;
        let index = list.iter().position(|entry| entry.contains_key(name)).filter(|_| list.len() > 1);
        let site = index.map_or_else(|| site.clone(), |index| site.at(index)).at(name);
        let known = AUTH_SCHEMES.iter().find(|(scheme, _)| scheme == name).map(|(_, parameters)| *parameters);
        let hook = name.contains("::").then(|| self.hook(Some(name), &["&Value"], &site)).flatten();
        if known.is_none() && hook.is_none() {
            self.problem(
                &site,
                format!("there is no auth scheme `{name}`"),
                suggest(name, AUTH_SCHEMES.iter().map(|(scheme, _)| scheme)),
            );
        }
        if name == "oauth2" {
            self.check_oauth2(parameters, &site);
        }
        Auth {
            scheme: hook.map_or_else(|| Scheme::BuiltIn(name.clone()), Scheme::Hook),
            parameters: self.parameters(parameters, known, view, &site),
        }
    }

    fn check_oauth2(&mut self, written: &IndexMap<String, Json>, site: &Site) {
        let is_template = |value: &Json| value.as_str().is_some_and(|text| text.contains('{'));
        let literal = |name: &str| written.get(name).filter(|value| !is_template(value));
        if let Some(method) =
            literal("client_auth").filter(|method| !CLIENT_AUTH.iter().any(|known| **method == **known))
        {
            let help = suggest(method.as_str().unwrap_or_default(), CLIENT_AUTH);
            self.problem(&site.at("client_auth"), format!("{method} is no way for a client to authenticate"), help);
        }
        if literal("parameters").is_some_and(|parameters| !parameters.is_object()) {
            let help = "write it like `{ resource: \"{provider.resource}\" }`";
            self.problem(&site.at("parameters"), "this is not a mapping of names to values", help);
        }
    }

    fn parameters(
        &mut self,
        written: &IndexMap<String, Json>,
        known: Option<&[&str]>,
        view: View,
        site: &Site,
    ) -> Vec<(String, Expr)> {
        let lower = |(name, value): (&String, &Json)| {
            let site = site.at(name);
            if let Some(known) = known.filter(|known| !known.contains(&name.as_str())) {
                self.problem(&site, format!("there is no parameter `{name}` here"), suggest(name, known));
            }
            let value = self.value(value, &site);
            self.expect(&value, Shape::Any, view, &site);
            (name.clone(), value)
        };
        written.iter().map(lower).collect()
    }

    fn checked_cases(
        &mut self,
        written: &IndexMap<String, Vec<spec::Case>>,
        view: View,
        site: &Site,
    ) -> Vec<(String, Expr)> {
        let values = self.named_cases(written, site);
        values.iter().for_each(|(name, value)| self.expect(value, Shape::Any, view, &site.at(name)));
        values
    }

    pub(super) fn retries(&mut self, written: &[Retry], site: &Site) -> Vec<Retry> {
        for (index, _) in written.iter().enumerate().filter(|(_, retry)| !(400..600).contains(&retry.status)) {
            self.problem(
                &site.at(index),
                "a retry rule needs an error status",
                "write it like `{ status: 409, contains: busy }`",
            );
        }
        written.to_vec()
    }

    /// A file that nothing uses is checked all the same, and then reported, as it is likely misnamed.
    fn check_all_used(&mut self, provider: &Provider) {
        let folder = self.folder;
        let unused: Vec<_> = folder.types.iter().filter(|(name, _)| !self.types.contains_key(*name)).collect();
        let whole = self.problems.is_empty();
        let remedy =
            if folder.edition.all.is_empty() { "delete the file" } else { "say which `editions` have the file" };
        for (name, file) in unused {
            let site = Site::file(&file.path);
            self.shared_type(name, &site);
            if whole {
                self.problem(
                    &site,
                    format!("nothing uses the type `{name}`"),
                    format!("give a field `type: {name}`, or {remedy}"),
                );
            }
        }
        for (name, file) in &folder.steps {
            if whole && !self.used_steps.contains(name) {
                self.problem(
                    &Site::file(&file.path),
                    format!("nothing uses the steps `{name}`"),
                    format!("add `use: {name}` to a lifecycle, or {remedy}"),
                );
            }
        }
        let folders: Vec<String> = provider.resources.iter().map(super::resource::example_folder).collect();
        for (name, files) in folder.examples.iter().filter(|(name, _)| whole && !folders.contains(name)) {
            let site = Site::file(files.first().map_or(&folder.provider.path, |file| &file.path));
            self.problem(&site, format!("the examples in `{name}` belong to no resource"), suggest(name, &folders));
        }
    }
}
