//! The provider as a whole: its address, style, settings and connections.

use super::finding::{Findings, Spot, changed, same_items};
use super::pairing::Pairing;
use super::resource;
use super::rule::Rule;
use super::tree::{Tree, provider_spot};
use crate::constructs::{self, Break};
use crate::docs::markdown::code;
use crate::load::Sources;
use crate::model::{Auth, Provider, Scheme, Style, Type};

pub fn compare(old: Option<&Provider>, new: Option<&Provider>, findings: &mut Findings) {
    let whole = |provider: &Provider| Spot { subject: provider.label(), ..provider_spot(provider) };
    match (old, new) {
        (Some(old), Some(new)) => {
            compare_address_and_style(old, new, findings);
            super::original::compare(old, new, findings);
            resource::compare_fields(&Pairing::new(Tree::new(old, None), Tree::new(new, None)), findings);
            compare_provider_meta(old, new, findings);
            compare_connections(old, new, findings);
            resource::compare_all(old, new, findings);
            compare_constructs(old, new, findings);
        }
        (Some(old), None) => {
            let message = format!("The provider `{}` is gone, with all its resources.", old.name);
            findings.breaking(Rule::ProviderRemoved, &whole(old), message);
        }
        (None, Some(new)) => {
            findings.safe(Rule::ProviderAdded, &whole(new), format!("The provider `{}` is new.", new.name))
        }
        (None, None) => {}
    }
}

fn compare_address_and_style(old: &Provider, new: &Provider, findings: &mut Findings) {
    let spot = provider_spot(new);
    if !old.source.eq_ignore_ascii_case(&new.source) {
        let message = format!(
            "Its address is now {} instead of {}, so users must edit `required_providers` and run `state replace-provider`.",
            code(&new.source),
            code(&old.source)
        );
        findings.breaking(Rule::SourceChanged, &spot.becoming(new.source.replace('/', ".")), message);
    }
    let nests = || {
        old.objects()
            .iter()
            .flat_map(|object| &object.fields)
            .any(|field| field.ty.object().is_some() && !field.single_block)
    };
    if old.style != new.style && nests() {
        let (style, form) =
            if new.style == Style::Blocks { ("blocks", "a { b = 1 }") } else { ("attributes", "a = { b = 1 }") };
        let message =
            format!("Nested objects are now written as `{form}`, so configurations that set or read one fail.");
        findings.breaking(Rule::StyleChanged, &spot.becoming(style), message);
    } else if old.style != new.style {
        let message = "It has another `style`, so plans may show another spelling of a value that does not change.";
        findings.notable(Rule::PlanChanged, &spot, message);
    }
    if old.description.trim() != new.description.trim() {
        findings.safe(Rule::Reworded, &spot, "The documentation of the provider changed.");
    }
}

fn compare_provider_meta(old: &Provider, new: &Provider, findings: &mut Findings) {
    let [before, after] = [old, new].map(|provider| provider.provider_meta.clone().unwrap_or_default());
    let spot = |name: &str| Spot { subject: format!("provider_meta.{name}"), ..provider_spot(new) };
    for field in &before.fields {
        let (spot, name) = (spot(&field.name), format!("`{}` in `provider_meta`", field.name));
        match after.field(&field.name) {
            None => {
                findings.breaking(Rule::FieldRemoved, &spot, format!("{name} is gone, so modules that set it fail."))
            }
            Some(heir) if matches!(heir.ty, Type::String) != matches!(field.ty, Type::String) => findings.breaking(
                Rule::FieldRetyped,
                &spot,
                format!("{name} has another type, so modules that set it fail."),
            ),
            Some(heir) if heir.description != field.description => {
                findings.safe(Rule::Reworded, &spot, format!("The documentation of {name} changed."))
            }
            Some(_) => {}
        }
    }
    for field in after.fields.iter().filter(|field| before.field(&field.name).is_none()) {
        findings.safe(Rule::FieldAdded, &spot(&field.name), format!("`{}` in `provider_meta` is new.", field.name));
    }
}

fn compare_constructs(old: &Provider, new: &Provider, findings: &mut Findings) {
    for Break { name, message, file } in constructs::breaking_changes(old, new) {
        let spot = Spot { subject: name, file, place: format!("terraform-constructs-{}", new.name), formerly: None };
        findings.breaking(Rule::ConstructsChanged, &spot, message);
    }
    if new.constructs && !old.constructs {
        findings.safe(Rule::ConstructsChanged, &provider_spot(new), "It now has a crate of constructs.");
    }
}

/// Tells of the ways to sign in that are gone, and says whether any is.
fn compare_auth(old: &Provider, new: &Provider, findings: &mut Findings) -> bool {
    let settings = |auth: &Auth| -> Vec<String> {
        auth.parameters.iter().flat_map(|(_, value)| value.refs()).map(|setting| setting.path.clone()).collect()
    };
    let mut is_any_gone = false;
    for auth in &old.auth {
        let scheme = match &auth.scheme {
            Scheme::BuiltIn(name) => name.clone(),
            Scheme::Hook(hook) => format!("{}::{}", hook.file, hook.function),
        };
        let heirs: Vec<&Auth> = new.auth.iter().filter(|after| after.scheme == auth.scheme).collect();
        let heeded: Vec<String> = heirs.iter().copied().flat_map(settings).collect();
        // A setting that is gone is told as such.
        let is_there = |path: &String| path.split('.').next().is_some_and(|name| new.settings.field(name).is_some());
        let unheeded = settings(auth).into_iter().filter(|path| is_there(path) && !heeded.contains(path));
        let gone: Vec<(String, String)> = match heirs.is_empty() {
            true => vec![(scheme.clone(), code(&scheme))],
            false => {
                unheeded.map(|path| (format!("{scheme}.{path}"), format!("`{path}` through `{scheme}`"))).collect()
            }
        };
        for (name, way) in gone {
            let message = format!("Signing in with {way} no longer works.");
            findings.breaking(Rule::AuthRemoved, &provider_spot(new).becoming(name), message);
            is_any_gone = true;
        }
    }
    is_any_gone
}

fn compare_connections(old: &Provider, new: &Provider, findings: &mut Findings) {
    let Provider {
        configure,
        dependencies,
        endpoints,
        auth,
        tls,
        headers,
        environment,
        error_message,
        retry,
        retry_limits,
        poll_interval,
        waiters,
        // These are compared elsewhere.
        description: _,
        source: _,
        original: _,
        style: _,
        constructs: _,
        settings: _,
        provider_meta: _,
        resources: _,
        hook_files: _,
        // These name the release or follow from the rest.
        name: _,
        version: _,
        paths: _,
        acknowledged: _,
        spec_files: _,
        edition: _,
    } = old;
    let spot = provider_spot(new);
    if !same_items(dependencies, &new.dependencies) {
        findings.notable(Rule::HookChanged, &spot, "The crates that the hooks use changed.");
    }
    let is_auth_told = compare_auth(old, new, findings);
    let is_alike =
        |(old, new): (&Auth, &Auth)| old.scheme == new.scheme && same_items(&old.parameters, &new.parameters);
    let same_auth = auth.len() == new.auth.len() && auth.iter().zip(&new.auth).all(is_alike);
    // New endpoints and waiters matter only through the steps that use them.
    let options = [
        ("endpoints", endpoints.iter().any(|before| new.endpoint(&before.name).is_some_and(|after| after != before))),
        ("waiters", waiters.iter().any(|before| new.waiter(&before.name).is_some_and(|after| after != before))),
        ("auth", !is_auth_told && !same_auth),
        ("configure", *configure != new.configure),
        ("tls", !same_items(tls, &new.tls)),
        ("headers", !same_items(headers, &new.headers)),
        ("environment", !same_items(environment, &new.environment)),
        ("retry", !same_items(retry, &new.retry)),
        ("retry_limits", !same_items(retry_limits, &new.retry_limits)),
        ("poll_interval", *poll_interval != new.poll_interval),
        ("error_message", *error_message != new.error_message),
    ];
    if let Some(options) = changed(&options) {
        let message = format!("The provider talks to its API differently, because of a change to its {options}.");
        findings.notable(Rule::ConnectionChanged, &spot, message);
    }
}

/// The model has only the names of hooks, so their files are compared as text.
pub fn compare_hooks(provider: &str, old: &Sources, new: &Sources, findings: &mut Findings) {
    let folder = format!("specs/{provider}/hooks/");
    let without_returns = |bytes: &[u8]| bytes.iter().copied().filter(|byte| *byte != b'\r').collect::<Vec<u8>>();
    for (path, after) in &new.files {
        let Some(stem) = path.strip_prefix(&folder).and_then(|name| name.strip_suffix(".rs")) else { continue };
        if old.files.get(path).is_some_and(|before| without_returns(before) != without_returns(after)) {
            let spot = Spot {
                subject: format!("hooks/{stem}"),
                file: path.clone(),
                place: format!("provider.{provider}"),
                formerly: None,
            };
            let message = format!(
                "The code in {} changed, and only reading it tells what users will see.",
                code(format!("hooks/{stem}.rs"))
            );
            findings.notable(Rule::HookChanged, &spot, message);
        }
    }
}
