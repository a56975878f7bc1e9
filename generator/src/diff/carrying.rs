//! The calls that carry each field.

use indexmap::IndexMap;

use super::finding::{Findings, listed};
use super::outline::{Outline, Outlined, difference, outlines};
use super::pairing::Pairing;
use super::path::inside;
use super::rule::Rule;
use super::tree::{Node, is_fixed};
use crate::model::Place;

pub fn at_create(pairing: &Pairing, before: &[Outlined], after: &[Outlined], findings: &mut Findings) {
    for (old, new) in pairing.pairs().filter(|(old, new)| is_meant_for_the_api(old, new)) {
        if holds(before, old) && !holds(after, new) {
            unsent(pairing, new, "create", findings);
        }
    }
}

/// Fields whose updates changed in the same way are told together.
pub fn at_update(pairing: &Pairing, old: &[Outlined], new: &[Outlined], findings: &mut Findings) {
    fn carrying<'s>(steps: &'s [Outlined], path: &str) -> Vec<&'s Outlined> {
        steps.iter().filter(|step| step.fields.iter().any(|field| inside(path, field).is_some())).collect()
    }
    let mut changes: IndexMap<String, Vec<&str>> = IndexMap::new();
    for (before, after) in pairing.pairs().filter(|(_, new)| new.is_leaf()) {
        let is_alike = before.is_settable() == after.is_settable() && before.field.wire.place == after.field.wire.place;
        if !is_alike || is_fixed(before.change) || is_fixed(after.change) {
            continue;
        }
        let (old, new) = (carrying(old, &after.path), carrying(new, &after.path));
        if is_meant_for_the_api(before, after) && holds(old.clone(), before) && !holds(new.clone(), after) {
            unsent(pairing, after, "update", findings);
        }
        let clearing = || {
            let differs =
                old.iter().zip(&new).any(|(old, new)| old.payload.cleared(before) != new.payload.cleared(after));
            // The field's own options decide this too, and a change to those is told for the field.
            let is_as_before = |(old, new): (&Node, &Node)| {
                (old.mode, &old.field.wire, old.field.ty.to_string())
                    == (new.mode, &new.field.wire, new.field.ty.to_string())
            };
            (differs && pairing.old.line(before).zip(pairing.new.line(after)).all(is_as_before))
                .then(|| "now sends something else once it is removed".to_owned())
        };
        if let Some(how) = difference(&outlines(old.clone()), &outlines(new.clone())).or_else(clearing) {
            changes.entry(how).or_default().push(&after.path);
        }
    }
    let spot = pairing.new.spot();
    for (how, paths) in &changes {
        findings.notable(Rule::UpdateChanged, &spot, format!("Updating {} {how}.", listed(paths)));
    }
    // What is left: steps that no field triggers, and the order of those that both versions have.
    fn lasting<'s>(steps: &'s [Outlined], others: &[Outlined]) -> Vec<&'s Outline> {
        let lasts = |step: &&Outlined| step.fields.is_empty() || others.iter().any(|it| it.outline == step.outline);
        let mut lasting = outlines(steps.iter().filter(lasts));
        lasting.dedup();
        lasting
    }
    if let Some(how) = difference(&lasting(old, new), &lasting(new, old)) {
        findings.notable(Rule::UpdateChanged, &spot, format!("Updating it {how}."));
    }
}

/// Whether the field's own options say in both versions that the API gets it, so that only steps can keep it back.
fn is_meant_for_the_api(old: &Node, new: &Node) -> bool {
    let way = |node: &Node| (node.field.wire.place, node.send.is_some());
    let is_input = |node: &Node| node.is_leaf() && node.is_settable() && node.field.wire.place != Place::Local;
    is_input(old) && is_input(new) && way(old) == way(new)
}

fn holds<'s>(steps: impl IntoIterator<Item = &'s Outlined>, node: &Node) -> bool {
    steps.into_iter().any(|step| step.payload.holds(node))
}

/// Steps belong to a resource, so this finding does too, even for a field of a shared type.
fn unsent(pairing: &Pairing, new: &Node, phase: &str, findings: &mut Findings) {
    let message = format!("`{}` is no longer sent at {phase}, so the API does not get what users set.", new.path);
    let spot = pairing.new.spot().at(&new.path).becoming(format!("unsent-at-{phase}"));
    findings.breaking(Rule::WireChanged, &spot, message);
}
