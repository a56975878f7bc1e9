//! The provider as a whole: its address, style, settings and connections.

use super::finding::{Findings, Spot};
use super::pairing::Pairing;
use super::sameness::changed;
use super::tree::{Tree, provider_spot};
use super::wire::same_items;
use super::{Rule, resource};
use crate::constructs::{self, Break};
use crate::docs::markdown::code;
use crate::load::Sources;
use crate::model::{Provider, Scheme, Style};

pub fn compare(old: Option<&Provider>, new: Option<&Provider>, findings: &mut Findings) {
    let whole = |provider: &Provider| Spot { subject: provider.name.clone(), ..provider_spot(provider) };
    match (old, new) {
        (Some(old), Some(new)) => {
            compare_address_and_style(old, new, findings);
            resource::compare_fields(&Pairing::new(Tree::new(old, None), Tree::new(new, None)), findings);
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
    }
    if old.description.trim() != new.description.trim() {
        findings.safe(Rule::Reworded, &spot, "The documentation of the provider changed.");
    }
}

fn compare_constructs(old: &Provider, new: &Provider, findings: &mut Findings) {
    for Break { name, message, file } in constructs::breaking_changes(old, new) {
        let spot = Spot { subject: name, file, place: format!("terraform-constructs-{}", new.name) };
        findings.breaking(Rule::ConstructsChanged, &spot, message);
    }
}

fn compare_connections(old: &Provider, new: &Provider, findings: &mut Findings) {
    let spot = provider_spot(new);
    let gone: Vec<_> =
        old.auth.iter().filter(|before| new.auth.iter().all(|after| after.scheme != before.scheme)).collect();
    for auth in &gone {
        let name = match &auth.scheme {
            Scheme::BuiltIn(name) => name.clone(),
            Scheme::Hook(hook) => format!("{}::{}", hook.file, hook.function),
        };
        findings.breaking(
            Rule::AuthRemoved,
            &spot.becoming(&name),
            format!("Signing in with `{name}` no longer works."),
        );
    }
    let same_auth = old.auth.len() == new.auth.len()
        && old
            .auth
            .iter()
            .zip(&new.auth)
            .all(|(old, new)| old.scheme == new.scheme && same_items(&old.parameters, &new.parameters));
    // New endpoints and waiters matter only through the steps that use them.
    let options = [
        (
            "endpoints",
            old.endpoints.iter().any(|before| new.endpoint(&before.name).is_some_and(|after| after != before)),
        ),
        ("waiters", old.waiters.iter().any(|before| new.waiter(&before.name).is_some_and(|after| after != before))),
        ("auth", gone.is_empty() && !same_auth),
        ("configure", old.configure != new.configure),
        ("tls", !same_items(&old.tls, &new.tls)),
        ("headers", !same_items(&old.headers, &new.headers)),
        ("environment", !same_items(&old.environment, &new.environment)),
        ("retry", !same_items(&old.retry, &new.retry)),
        ("poll_interval", old.poll_interval != new.poll_interval),
        ("error_message", old.error_message != new.error_message),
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
            let spot =
                Spot { subject: format!("hooks/{stem}"), file: path.clone(), place: format!("provider.{provider}") };
            let message = format!(
                "The code in {} changed, and only reading it tells what users will see.",
                code(format!("hooks/{stem}.rs"))
            );
            findings.notable(Rule::HookChanged, &spot, message);
        }
    }
}
