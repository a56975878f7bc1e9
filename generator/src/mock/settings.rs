//! The provider settings that lead to the mock, and what of a provider the mock cannot stand in for.

use std::path::Path;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde_json::json;

use super::route::source;
use super::server::{ENTRA_PATH, KEYSTONE_PATH, STS_PATH, TOKEN_PATH};
use crate::example;
use crate::model::{Action, Auth, Endpoint, Expr, Json, Mode, Part, Provider, Scheme, Space, Step, Template};

const AZURE_ID: &str = "00000000-0000-0000-0000-000000000001";

/// Something that the mock cannot derive.
#[derive(Clone, Debug)]
pub struct Gap {
    /// The full type name of what it affects; None for the whole provider.
    pub resource: Option<String>,
    pub reason: String,
    /// Running the provider would reach something other than the mock.
    pub escapes: bool,
}

impl std::fmt::Display for Gap {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{} {}", self.resource.as_deref().unwrap_or("the provider"), self.reason)
    }
}

pub fn derive(provider: &Provider, base: &str, store: &Path) -> Json {
    let mut settings = json!({});
    for endpoint in &provider.endpoints {
        let slash = if prefix(endpoint).0.is_empty() { "/" } else { "" };
        let url = if endpoint.store {
            format!("file://{}", store.join(&endpoint.name).display())
        } else {
            format!("{base}/{}{slash}", endpoint.name)
        };
        if let Some(name) = endpoint_setting(endpoint) {
            put(&mut settings, name, url);
        }
    }
    for (name, value) in provider.auth.iter().find_map(|auth| credentials(provider, auth, base)).unwrap_or_default() {
        put(&mut settings, name, value);
    }
    if let Some(name) = provider.poll_interval.as_ref().and_then(setting) {
        settings[name] = "10ms".into();
    }

    // Settings that a path needs, by itself or as the default of a field in it.
    let mut needed: Vec<&str> = Vec::new();
    for resource in &provider.resources {
        for value in calls(resource.lifecycle.steps()).flat_map(|call| call.path.values()) {
            let field = source(value).filter(|it| it.space.has_fields()).and_then(|it| resource.object.field(&it.path));
            needed.extend(setting(field.and_then(|field| field.default_from.as_ref()).unwrap_or(value)));
        }
    }
    for field in provider.settings.fields.iter().filter(|field| field.default.is_none()) {
        if settings[&field.name].is_null() && (field.mode == Mode::Required || needed.contains(&field.name.as_str())) {
            settings[&field.name] = example::value(field, 0);
        }
    }
    settings
}

/// A setting may be in a block, as `endpoints.0.eks` is.
fn put(settings: &mut Json, name: &str, value: String) {
    let step = |step: &str| if step.parse::<usize>().is_ok() { format!("[{step}]") } else { format!(".{step}") };
    specform_core::path::put(settings, &name.split('.').map(step).collect::<String>(), value.into());
}

/// The setting that gives an endpoint's whole URL, or else the one that its URL starts with.
fn endpoint_setting(endpoint: &Endpoint) -> Option<&str> {
    endpoint.setting.as_deref().or_else(|| match endpoint.url.as_ref()?.0.first()? {
        Part::Value(value) | Part::Segments(value) => setting(value),
        Part::Text(_) => None,
    })
}

/// The endpoint whose URL starts with what the `entra` scheme learns from its `metadata_host`.
fn resource_manager(provider: &Provider) -> Option<&Endpoint> {
    let is_fact = |part: &Part| match part {
        Part::Value(Expr::Ref(it)) | Part::Segments(Expr::Ref(it)) => {
            it.space == Space::Session && it.path == "resource_manager"
        }
        _ => false,
    };
    let starts_with_it =
        |endpoint: &&Endpoint| endpoint.url.as_ref().and_then(|url| url.0.first()).is_some_and(is_fact);
    let signs_in = provider.auth.first().is_some_and(|auth| auth.scheme == Scheme::BuiltIn("entra".to_owned()));
    provider.endpoints.iter().filter(|endpoint| signs_in && endpoint.setting.is_none()).find(starts_with_it)
}

fn leads_to_mock(provider: &Provider, name: &str) -> bool {
    provider.endpoint(name).and_then(endpoint_setting).is_some()
        || resource_manager(provider).is_some_and(|endpoint| endpoint.name == name)
}

/// What an endpoint's URL adds to that setting.
pub fn prefix(endpoint: &Endpoint) -> Template {
    let url = endpoint.url.as_ref().filter(|_| endpoint.setting.is_none());
    Template(url.map_or(Vec::new(), |url| url.0.iter().skip(1).cloned().collect()))
}

fn setting(value: &Expr) -> Option<&str> {
    source(value).filter(|it| it.space == Space::Provider && !it.path.contains('.')).map(|it| it.path.as_str())
}

/// Dummy credentials by setting, if the scheme can use them without calling a real service.
fn credentials<'a>(provider: &Provider, auth: &'a Auth, base: &str) -> Option<Vec<(&'a str, String)>> {
    // A dummy might not pass through a function, and the provider would then log in by another scheme, elsewhere.
    let plain = || auth.parameters.iter().filter(|(_, value)| !value.any(&|part| matches!(part, Expr::Call(..))));
    let named = |parameter: &str| setting(&plain().find(|(name, _)| name == parameter)?.1);
    let dummy = |parameter: &str| Some((named(parameter)?, format!("mock-{}", parameter.replace('_', "-"))));
    let dummies = |parameters: &[&str]| parameters.iter().filter_map(|name| dummy(name)).collect::<Vec<_>>();
    let whole = |parameter: &str| match &plain().find(|(name, _)| name == parameter)?.1 {
        Expr::Ref(setting) => Some(setting.path.as_str()),
        _ => None,
    };
    let Scheme::BuiltIn(scheme) = &auth.scheme else { return None };
    Some(match scheme.as_str() {
        "entra" => {
            let manager = resource_manager(provider).map_or("", |endpoint| &endpoint.name);
            let cloud = (whole("metadata_host")?, format!("{base}{ENTRA_PATH}/{manager}"));
            let ids = ["subscription_id", "tenant_id", "client_id"].into_iter().filter_map(whole);
            ids.map(|name| (name, AZURE_ID.to_owned())).chain([cloud, dummy("client_secret")?]).collect()
        }
        "google" => vec![dummy("access_token")?],
        "keystone" => {
            let login = dummies(&["user_name", "password", "domain_name", "project_name", "region"]);
            [vec![(named("auth_url")?, format!("{base}{KEYSTONE_PATH}"))], login].concat()
        }
        "oauth2" => match (named("token_url"), dummy("client_secret").or_else(|| dummy("refresh_token"))) {
            (Some(url), Some(secret)) => {
                [vec![(url, format!("{base}{TOKEN_PATH}")), secret], dummies(&["client_id"])].concat()
            }
            (Some(url), None) if named("password").is_some() => {
                [vec![(url, format!("{base}{TOKEN_PATH}"))], dummies(&["username", "password", "client_id"])].concat()
            }
            (Some(url), None) if named("token").is_none() => {
                vec![(url, format!("{base}{TOKEN_PATH}")), dummy("client_id")?]
            }
            // A token that says it is an access token is used as it is.
            _ => vec![(named("token")?, format!("e30.{}.mock", BASE64_URL_SAFE_NO_PAD.encode(r#"{"typ":"Bearer"}"#)))],
        },
        "sigv4" => {
            let sts = (whole("sts_endpoint")?, format!("{base}{STS_PATH}"));
            let region = whole("region").map(|name| (name, "us-east-1".to_owned()));
            [dummy("access_key")?, dummy("secret_key")?, sts].into_iter().chain(region).collect()
        }
        // With a server it reads no kubeconfig. The endpoint's setting is given already.
        "kubernetes" => named("server").map(|_| dummies(&["token"]))?,
        "none" => Vec::new(),
        _ => Some(dummies(&["token", "key", "username", "password"])).filter(|settings| !settings.is_empty())?,
    })
}

fn calls<'a>(steps: impl Iterator<Item = &'a Step>) -> impl Iterator<Item = &'a crate::model::Call> {
    steps.flat_map(Step::flattened).filter_map(Step::call)
}

pub fn gaps(provider: &Provider) -> Vec<Gap> {
    let mut gaps = Vec::new();
    if !provider.auth.is_empty() && provider.auth.iter().all(|auth| credentials(provider, auth, "").is_none()) {
        let reason = "logs in at a place that no setting can point at the mock".to_owned();
        gaps.push(Gap { resource: None, reason, escapes: true });
    }
    for resource in &provider.resources {
        let mut reasons = std::collections::BTreeSet::new();
        for step in resource.lifecycle.steps().flat_map(Step::flattened) {
            reasons.extend(match &step.action {
                Action::Program(_) => Some(("runs a program, which the mock cannot replace".to_owned(), true)),
                Action::Hook(hook) => Some((
                    format!("runs the hook {}::{}, whose calls the mock does not know", hook.file, hook.function),
                    false,
                )),
                Action::Call(call) if !leads_to_mock(provider, &call.endpoint) => Some((
                    format!("calls the endpoint `{}`, which has no `setting` to point at the mock", call.endpoint),
                    true,
                )),
                _ => None,
            });
        }
        let mut hooked = 0;
        resource.object.walk(&mut |_, field| hooked += usize::from(field.wire.sent_by_hook || field.wire.read_by_hook));
        if hooked > 0 {
            reasons.insert((
                format!("maps {hooked} of its fields by hook; the mock only gives back what it is sent"),
                false,
            ));
        }
        let gap = |(reason, escapes)| Gap { resource: Some(resource.type_name.clone()), reason, escapes };
        gaps.extend(reasons.into_iter().map(gap));
    }
    gaps
}
