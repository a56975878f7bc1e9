//! What the users of another provider would notice if they changed to ours. Only schemas can be compared.

mod members;

use super::finding::{Findings, Spot, deprecation, listed};
use super::rule::Rule;
use super::tree::{provider_spot, resource_spot};
use super::{Changes, Finding, ProviderChanges, Severity};
use crate::model::{Action, Kind, Provider, Resource, Step};
use crate::terraform::schema::{Element, Member, Schema, TypeSchema, named, prefix};

/// `label` is what the report calls the other provider.
pub fn compare(label: &str, theirs: &Schema, provider: &Provider) -> Changes {
    let mut findings = findings(theirs, provider);
    for finding in findings.iter_mut().filter(|finding| finding.severity == Severity::Breaking) {
        finding.acknowledged = provider.acknowledged.contains(&finding.name);
    }
    let (name, new_version) = (provider.label(), Some(provider.version.clone()));
    let changes = ProviderChanges { name, old_version: None, new_version, findings, unmatched: Vec::new() };
    Changes { revision: label.to_owned(), providers: vec![changes] }
}

pub fn findings(theirs: &Schema, provider: &Provider) -> Vec<Finding> {
    let (ours, mut findings) = (Schema::of(provider), Findings::new(&provider.acknowledged));
    compare_settings(theirs, &ours, provider, &mut findings);
    compare_the_rest(theirs, &ours, provider, &mut findings);
    for resource in &provider.resources {
        let (key, spot) = ((resource.kind, resource.type_name.clone()), resource_spot(resource));
        let Some(old) = theirs.types.get(&key) else {
            findings.safe(Rule::ResourceAdded, &spot, format!("`{}` is new.", spot.place));
            continue;
        };
        let new = &ours.types[&key];
        members::compare(&old.members, &new.members, &spot, &mut findings);
        if let (None, Some(advice)) = (&old.deprecated, &new.deprecated) {
            findings.notable(Rule::Deprecated, &spot, deprecation(&format!("`{}`", spot.place), advice));
        }
        if resource.kind == Kind::Resource {
            compare_state(old, new, resource, &spot, &mut findings);
            compare_identity(old, new, &spot, &mut findings);
        }
        report_failing_phases(resource, &spot, &mut findings);
    }
    findings.into_sorted()
}

/// With an original, the provider block takes the settings of both.
fn compare_settings(theirs: &Schema, ours: &Schema, provider: &Provider, findings: &mut Findings) {
    let (spot, mut shared) = (provider_spot(provider), theirs.settings.clone());
    set_apart(&mut shared, &ours.settings, provider, &spot, findings);
    members::compare(&shared, &ours.settings, &spot, findings);
}

/// Takes out, at any depth, the settings that only the original gets.
fn set_apart(theirs: &mut Vec<Member>, ours: &[Member], provider: &Provider, holder: &Spot, findings: &mut Findings) {
    theirs.retain_mut(|setting| {
        let spot = holder.at(&setting.name);
        let Some(own) = named(ours, &setting.name) else {
            if provider.original.is_some() {
                let message =
                    "Only the original gets these settings, so they do nothing for the types that have specs.";
                findings.notable(
                    Rule::ConnectionChanged,
                    &Spot { place: spot.place, ..provider_spot(provider) },
                    message,
                );
            }
            return provider.original.is_none();
        };
        // No output can show a setting, so hiding one breaks nothing.
        setting.sensitive |= own.sensitive;
        if let (Element::Object(inner), Some(own)) = (&mut setting.element, own.members()) {
            set_apart(inner, own, provider, &spot, findings);
        }
        true
    });
}

/// What has no spec.
fn compare_the_rest(theirs: &Schema, ours: &Schema, provider: &Provider, findings: &mut Findings) {
    let types = theirs.types.keys().filter(|key| !ours.types.contains_key(key));
    let names = types.map(|(kind, name)| format!("{}{name}", prefix(*kind)));
    let names: Vec<String> = names.chain(theirs.others.iter().cloned()).collect();
    for name in &names {
        let spot = Spot { subject: "others".to_owned(), place: name.clone(), ..provider_spot(provider) };
        if provider.original.is_some() {
            let message = "These have no spec, so they need the original to be installed.";
            findings.safe(Rule::ResourceRemoved, &spot, message);
        } else {
            let message = "These have no spec, and provider.yaml names no `original` to serve them.";
            findings.breaking(Rule::ResourceRemoved, &spot, message);
        }
    }
}

fn compare_state(old: &TypeSchema, new: &TypeSchema, resource: &Resource, spot: &Spot, findings: &mut Findings) {
    let (from, to) = (old.version, new.version);
    let is_upgraded = |version: u32| resource.upgrades.iter().any(|upgrade| upgrade.from == version);
    if to < from {
        let message =
            format!("The state version goes back from {from} to {to}, so existing state is refused as too new.");
        findings.breaking(Rule::UpgradeDropped, &spot.becoming(to), message);
    } else if to > from {
        let message = format!("State is upgraded to version {to}, so there is no way back to the other provider.");
        findings.notable(Rule::StateUpgraded, spot, message);
    } else if to > 0 && !is_upgraded(to - 1) {
        let message = "State of an earlier version is not upgraded, so users must first apply with the other provider.";
        findings.notable(Rule::StateNotUpgraded, &Spot { subject: "versions".to_owned(), ..spot.clone() }, message);
    }
}

fn compare_identity(old: &TypeSchema, new: &TypeSchema, spot: &Spot, findings: &mut Findings) {
    let Some(old) = old.identity.as_ref().filter(|old| Some(*old) != new.identity.as_ref()) else { return };
    let message = match &new.identity {
        None => format!("It has no identity, so an import by {} fails.", listed(&old.names)),
        Some(new) if new.names != old.names => {
            format!("Its identity is {}, where state and imports have {}.", listed(&new.names), listed(&old.names))
        }
        Some(_) => {
            format!("State holds its identity at version {0}, so it needs `identity_version: {0}`.", old.version)
        }
    };
    findings.breaking(Rule::IdentityChanged, spot, message);
}

/// A draft that was made without an API description has such phases.
fn report_failing_phases(resource: &Resource, spot: &Spot, findings: &mut Findings) {
    let fails = |step: &Step| matches!(step.action, Action::Fail(_)) && step.condition.is_none();
    let calls = &resource.lifecycle;
    let phases = [("create", calls.create.as_ref()), ("read", calls.read.first()), ("delete", calls.delete.first())];
    let failing: Vec<&str> = phases.iter().filter(|(_, step)| step.is_some_and(fails)).map(|(name, _)| *name).collect();
    if !failing.is_empty() {
        findings.breaking(Rule::StepsChanged, spot, format!("Every {} fails.", listed(failing)));
    }
}
