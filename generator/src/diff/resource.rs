//! Resources: which there are, what they are called and how they are addressed.

use std::collections::BTreeSet;

use super::finding::{Findings, deprecation, listed};
use super::outline::plain;
use super::pairing::{Pairing, Side};
use super::rule::Rule;
use super::tree::{Tree, resource_spot};
use super::{added, calls, cross_field, field, state, wire};
use crate::docs::markdown::code;
use crate::model::{Kind, Part, Provider, Resource, Template};

pub fn compare_all(old: &Provider, new: &Provider, findings: &mut Findings) {
    let mut fresh: Vec<&Resource> =
        new.resources.iter().filter(|resource| old.resource(resource.kind, &resource.name).is_none()).collect();
    for before in &old.resources {
        let spot = resource_spot(before);
        let after = new.resource(before.kind, &before.name).or_else(|| {
            let declared = fresh
                .iter()
                .position(|after| after.renamed_from.contains(&before.type_name) && before.kind == Kind::Resource);
            let after = fresh.remove(declared.or_else(|| fresh.iter().position(|after| looks_renamed(before, after)))?);
            let effect = match before.kind {
                Kind::Resource if declared.is_some() => {
                    "configurations must use the new name and add a `moved` block".to_owned()
                }
                Kind::Resource => format!(
                    "configurations fail, and without `renamed_from: {}` their state cannot be moved",
                    before.name
                ),
                _ => "configurations with the old name fail".to_owned(),
            };
            let message = format!("`{}` is now `{}`, so {effect}.", spot.place, resource_spot(after).place);
            let spot = if declared.is_some() { spot.clone() } else { spot.becoming(&after.name) };
            findings.breaking(Rule::ResourceRenamed, &spot, message);
            Some(after)
        });
        match after {
            Some(after) => compare(
                &Pairing::new(Tree::new(old, Some(before)), Tree::new(new, Some(after))),
                before,
                after,
                findings,
            ),
            None => findings.breaking(
                Rule::ResourceRemoved,
                &spot,
                format!("`{}` is gone, so configurations that use it fail.", spot.place),
            ),
        }
    }
    for spot in fresh.into_iter().map(resource_spot) {
        findings.safe(Rule::ResourceAdded, &spot, format!("`{}` is new.", spot.place));
    }
}

fn looks_renamed(old: &Resource, new: &Resource) -> bool {
    let read_path = |resource: &Resource| Some(resource.lifecycle.read.first()?.call()?.path.clone());
    old.kind == new.kind && read_path(old).is_some() && read_path(old) == read_path(new)
}

fn compare(pairing: &Pairing, old: &Resource, new: &Resource, findings: &mut Findings) {
    let Resource {
        object,
        description,
        deprecated,
        // The functions below compare these.
        id: _,
        identity: _,
        identity_facts: _,
        identity_version: _,
        imports: _,
        lifecycle: _,
        version: _,
        upgrades: _,
        renamed_from: _,
        // These pair the two versions, or are no part of the provider.
        kind: _,
        name: _,
        type_name: _,
        examples: _,
        site: _,
    } = old;
    let spot = resource_spot(new);
    compare_fields(pairing, findings);
    wire::compare_objects(object, &new.object, &spot, &code(&spot.place), findings);
    compare_id(pairing, old, new, findings);
    if new.kind == Kind::Resource {
        compare_imports(pairing, old, new, findings);
        state::compare_versions(old, new, findings);
    }
    calls::compare(pairing, old, new, findings);
    match (deprecated, &new.deprecated) {
        (None, Some(advice)) => {
            let message = deprecation(&code(&spot.place), advice);
            findings.notable(Rule::Deprecated, &spot, message);
        }
        (before, after) if before != after || *description != new.description => {
            findings.safe(Rule::Reworded, &spot, format!("The documentation of `{}` changed.", spot.place));
        }
        _ => {}
    }
}

pub fn compare_fields(pairing: &Pairing, findings: &mut Findings) {
    added::compare(pairing, findings);
    pairing.pairs().for_each(|(old, new)| field::compare(pairing, old, new, findings));
    cross_field::compare(pairing, findings);
}

fn compare_id(pairing: &Pairing, old: &Resource, new: &Resource, findings: &mut Findings) {
    let id = |side, resource: &Resource| match &resource.id {
        Some(id) => Some(code(plain(pairing.template(side, "", id)))),
        None => resource.object.field("id").map(|_| "the API's".to_owned()),
    };
    if let (Some(before), Some(after)) = (id(Side::Old, old), id(Side::New, new))
        && before != after
    {
        let effect = match new.kind {
            Kind::Resource => "whatever refers to it changes, and an object that is not found under it is planned anew",
            _ => "whatever refers to it changes",
        };
        let message = format!("`id` is now {after} instead of {before}, so {effect}.");
        findings.breaking(Rule::IdChanged, &resource_spot(new).becoming(after), message);
    }
}

fn compare_imports(pairing: &Pairing, old: &Resource, new: &Resource, findings: &mut Findings) {
    let spot = resource_spot(new);
    let before: Vec<Template> = old.imports.iter().map(|form| pairing.template(Side::Old, "", form)).collect();
    // An id is taken by the first form that it fits.
    let taker =
        |forms: &[Template], form: &Template| forms.iter().find(|other| skeleton(other) == skeleton(form)).cloned();
    for form in before.iter().filter(|form| taker(&before, form).as_ref() == Some(form)) {
        let message = match taker(&new.imports, form) {
            Some(same) if same == *form => continue,
            Some(other) => format!("An import id in the form {} is now read as {}.", code(form), code(other)),
            None => format!("Import no longer takes an id in the form {}.", code(form)),
        };
        findings.breaking(Rule::ImportChanged, &spot.becoming(form), message);
    }
    for form in new.imports.iter().filter(|form| taker(&before, form).is_none()) {
        findings.safe(Rule::ImportAdded, &spot, format!("Import now takes an id in the form {}.", code(form)));
    }

    let (from, to) = (old.identity_version, new.identity_version);
    if from != to {
        let refuser =
            if to < from { "existing state is refused as too new" } else { "earlier releases refuse its state" };
        let message = format!("The version of its identity goes from {from} to {to}, so {refuser}.");
        let severity = if to < from { super::Severity::Breaking } else { super::Severity::Notable };
        findings.add(severity, Rule::IdentityChanged, &spot.becoming(to), message);
    }
    let before: BTreeSet<String> = old.identity_names().map(|name| pairing.path(Side::Old, name)).collect();
    let after: BTreeSet<String> = new.identity_names().cloned().collect();
    if before == after && old.identity_facts != new.identity_facts {
        let message = "New objects get other values in their identity.".to_owned();
        findings.add(super::Severity::Notable, Rule::IdentityChanged, &spot, message);
    }
    if before != after && !before.is_empty() {
        let now = if after.is_empty() { "nothing".to_owned() } else { listed(&after) };
        let message = format!(
            "Its identity is now {now} instead of {}, so `import` blocks that give one must change.",
            listed(&before)
        );
        findings.breaking(Rule::IdentityChanged, &spot.becoming(Vec::from_iter(after).join("-")), message);
    }
}

/// A form's text without the names in its placeholders.
fn skeleton(form: &Template) -> Vec<Option<&str>> {
    form.0.iter().map(|part| if let Part::Text(text) = part { Some(text.as_str()) } else { None }).collect()
}
