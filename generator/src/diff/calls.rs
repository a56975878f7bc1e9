//! The calls that a resource makes.

use std::collections::BTreeSet;
use std::time::Duration;

use indexmap::IndexMap;

use super::finding::{Findings, listed};
use super::outline::{Outline, Outliner};
use super::pairing::{Pairing, Side, inside};
use super::sameness::changed;
use super::tree::{is_fixed, resource_spot};
use super::wire::same_items;
use super::{Rule, Severity};
use crate::model::{Lifecycle, Resource, Step};

type Phase = (&'static str, fn(&Lifecycle) -> Vec<&Step>);

const PHASES: [Phase; 3] = [
    ("Creating", |steps| steps.before_create.iter().chain(&steps.create).chain(&steps.after_create).collect()),
    ("Reading", |steps| steps.read.iter().chain(&steps.find).collect()),
    ("Deleting", |steps| steps.delete.iter().collect()),
];

pub fn compare(pairing: &Pairing, old: &Resource, new: &Resource, findings: &mut Findings) {
    let (spot, outliners) = (resource_spot(new), [Side::Old, Side::New].map(|side| Outliner::new(pairing, side)));
    for (doing, steps_of) in PHASES {
        let [before, after] = [(&outliners[0], old), (&outliners[1], new)].map(|(outliner, resource)| {
            outliner.steps(steps_of(&resource.lifecycle)).into_iter().map(|(outline, _)| outline).collect::<Vec<_>>()
        });
        let address = |steps: &[Outline]| steps.first().map(|step| (step.endpoint.clone(), step.action.clone()));
        let Some(how) = difference(&before, &after) else { continue };
        let is_still_read =
            |first| after.iter().any(|step| address(std::slice::from_ref(step)).as_ref() == Some(&first));
        if doing == "Reading" && pairing.new.is_managed() && address(&before).is_some_and(|first| !is_still_read(first))
        {
            let message = format!("Reading it {how}, and an object that is not found there is planned anew.");
            findings.breaking(Rule::ReadChanged, &spot.becoming(format!("{:?}", address(&after))), message);
        } else {
            findings.notable(Rule::StepsChanged, &spot, format!("{doing} it {how}."));
        }
    }
    updates(pairing, outliners[0].steps(&old.lifecycle.update), outliners[1].steps(&new.lifecycle.update), findings);
    waiting(pairing, &old.lifecycle, &new.lifecycle, findings);
    if pairing.new.is_managed() {
        timeouts(old, new, findings);
    }
}

/// The rest of a sentence that says how steps changed.
fn difference(before: &[Outline], after: &[Outline]) -> Option<String> {
    let actions = |steps: &[Outline]| match steps {
        [] => "no step".to_owned(),
        _ => listed(steps.iter().map(|step| &step.action)),
    };
    if !before.iter().map(|step| &step.action).eq(after.iter().map(|step| &step.action)) {
        return Some(format!("now uses {} instead of {}", actions(after), actions(before)));
    }
    let (old, new) = before.iter().zip(after).find(|(old, new)| old != new)?;
    let mut options: BTreeSet<&str> = old.options.symmetric_difference(&new.options).map(|(name, _)| *name).collect();
    options.extend((old.endpoint != new.endpoint).then_some("endpoint"));
    Some(format!("now uses {} with another {}", listed([&new.action]), listed(options)))
}

/// Fields whose updates changed in the same way are told together.
fn updates(
    pairing: &Pairing,
    old: Vec<(Outline, Vec<String>)>,
    new: Vec<(Outline, Vec<String>)>,
    findings: &mut Findings,
) {
    if old == new {
        return;
    }
    let carrying = |steps: &[(Outline, Vec<String>)], path: &str| -> Vec<Outline> {
        let carries = |fields: &[String]| fields.iter().any(|field| inside(path, field).is_some());
        steps.iter().filter(|(_, fields)| carries(fields)).map(|(outline, _)| outline.clone()).collect()
    };
    let mut changes: IndexMap<String, Vec<&str>> = IndexMap::new();
    for (before, after) in pairing.pairs().filter(|(_, new)| new.is_leaf()) {
        if [before, after].iter().all(|node| node.is_settable() && !is_fixed(node.change))
            && before.field.wire.place == after.field.wire.place
        {
            let how = difference(&carrying(&old, &after.path), &carrying(&new, &after.path));
            how.into_iter().for_each(|how| changes.entry(how).or_default().push(&after.path));
        }
    }
    let spot = pairing.new.spot();
    for (how, paths) in &changes {
        findings.notable(Rule::UpdateChanged, &spot, format!("Updating {} {how}.", listed(paths)));
    }
    // What is left: steps that no field triggers, and the order of those that both versions have.
    let lasting = |steps: &[(Outline, Vec<String>)], others: &[(Outline, Vec<String>)]| -> Vec<Outline> {
        let lasts = |step: &&(Outline, Vec<String>)| step.1.is_empty() || others.iter().any(|other| other.0 == step.0);
        let mut outlines: Vec<Outline> = steps.iter().filter(lasts).map(|(outline, _)| outline.clone()).collect();
        outlines.dedup();
        outlines
    };
    if let Some(how) = difference(&lasting(&old, &new), &lasting(&new, &old)) {
        findings.notable(Rule::UpdateChanged, &spot, format!("Updating it {how}."));
    }
}

fn waiting(pairing: &Pairing, old: &Lifecycle, new: &Lifecycle, findings: &mut Findings) {
    let locks = |side, lifecycle: &Lifecycle| -> Vec<_> {
        lifecycle
            .locks
            .iter()
            .map(|(key, shared)| (super::outline::plain(pairing.template(side, "", key)), *shared))
            .collect()
    };
    let adoption = |side, lifecycle: &Lifecycle| Some(pairing.value(side, "", lifecycle.adopt_if.as_ref()?));
    let options = [
        ("lock", locks(Side::Old, old) != locks(Side::New, new)),
        ("retry", !same_items(&old.retry, &new.retry)),
        ("states", old.states != new.states),
        ("adopt_if", adoption(Side::Old, old) != adoption(Side::New, new)),
        ("hooks.plan", old.plan_hook != new.plan_hook),
    ];
    if let Some(options) = changed(&options) {
        let message = format!("It is planned or applied differently, because of a change to its {options}.");
        findings.notable(Rule::StepsChanged, &pairing.new.spot(), message);
    }
}

fn timeouts(old: &Resource, new: &Resource, findings: &mut Findings) {
    for phase in ["create", "read", "update", "delete"] {
        let (before, after) = (crate::docs::timeout(old, phase), crate::docs::timeout(new, phase));
        if before != after {
            let severity = if after < before { Severity::Notable } else { Severity::Safe };
            let [before, after]: [_; 2] = [before, after].map(|length: Duration| humantime::format_duration(length));
            let message = format!("The default timeout for {phase} is now {after} instead of {before}.");
            findings.add(severity, Rule::TimeoutChanged, &resource_spot(new), message);
        }
    }
}
