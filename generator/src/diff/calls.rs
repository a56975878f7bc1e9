//! The calls that a resource makes.

use std::time::Duration;

use super::carrying;
use super::finding::{Findings, changed, same_items};
use super::outline::{Outlined, Outliner, difference, outlines, plain};
use super::pairing::{Pairing, Side};
use super::rule::{Rule, Severity};
use super::tree::resource_spot;
use crate::model::{Apply, Gone, Kind, Lifecycle, Resource, Step, Sweep};

pub fn compare(pairing: &Pairing, old: &Resource, new: &Resource, findings: &mut Findings) {
    let outliners = [Side::Old, Side::New].map(|side| Outliner::new(pairing, side));
    let both = |steps_of: fn(&Lifecycle) -> Vec<&Step>| {
        (outliners[0].steps(steps_of(&old.lifecycle)), outliners[1].steps(steps_of(&new.lifecycle)))
    };
    let (before, after) = both(|it| it.before_create.iter().chain(&it.create).chain(&it.after_create).collect());
    let is_create_told = phase("Creating", pairing, &before, &after, findings);
    carrying::at_create(pairing, &before, &after, findings);
    let (before, after) = both(|it| it.read.iter().chain(&it.find).collect());
    let is_read_told =
        lookup(pairing, &before, &after, findings) || phase("Reading", pairing, &before, &after, findings);
    let (before, after) = both(|it| it.delete.iter().collect());
    phase("Deleting", pairing, &before, &after, findings);
    let (before, after) = both(|it| it.sweep.iter().map(|sweep| &sweep.list).collect());
    phase("Sweeping", pairing, &before, &after, findings);
    let (before, after) = both(|it| it.update.iter().collect());
    carrying::at_update(pairing, &before, &after, findings);

    // The same steps in the same order may still be shared out anew among the parts of a phase.
    let is_resized = |(before, after): (Vec<Outlined>, Vec<Outlined>)| before.len() != after.len();
    let moved = [
        ("before_create", !is_create_told && is_resized(both(|it| it.before_create.iter().collect()))),
        ("after_create", !is_create_told && is_resized(both(|it| it.after_create.iter().collect()))),
        ("find", !is_read_told && is_resized(both(|it| it.find.iter().collect()))),
    ];
    if let Some(options) = changed(&[&moved[..], &other_options(pairing, &old.lifecycle, &new.lifecycle)].concat()) {
        let message = format!("It is planned or applied differently, because of a change to its {options}.");
        findings.notable(Rule::StepsChanged, &pairing.new.spot(), message);
    }
    timeouts(old, new, findings);
}

/// Tells how the steps of a phase changed, and says whether they did.
fn phase(doing: &str, pairing: &Pairing, before: &[Outlined], after: &[Outlined], findings: &mut Findings) -> bool {
    let Some(how) = difference(&outlines(before), &outlines(after)) else { return false };
    findings.notable(Rule::StepsChanged, &pairing.new.spot(), format!("{doing} it {how}."));
    true
}

/// Tells if the object is no longer looked for as it was, and says whether that is so.
fn lookup(pairing: &Pairing, before: &[Outlined], after: &[Outlined], findings: &mut Findings) -> bool {
    let Some(first) = before.first().filter(|_| pairing.new.is_managed()) else { return false };
    let address = |step: &Outlined| (step.outline.endpoint.clone(), step.outline.action.clone());
    let picking = |step: &Outlined| -> Vec<(&str, String)> {
        let picks = |(name, _): &&(&str, String)| matches!(*name, "where" | "select");
        step.outline.options.iter().filter(picks).chain(&step.keys).cloned().collect()
    };
    let namesakes: Vec<&Outlined> = after.iter().filter(|step| address(step) == address(first)).collect();
    if namesakes.iter().any(|step| picking(step) == picking(first)) {
        return false;
    }
    let now = match namesakes.first() {
        Some(step) => format!("{:?}", picking(step)),
        None => format!("{:?}", after.first().map(address)),
    };
    let how = difference(&outlines(before), &outlines(after)).unwrap_or_default();
    let message = format!("Reading it {how}, and an object that is not found there is planned anew.");
    findings.breaking(Rule::ReadChanged, &pairing.new.spot().becoming(now), message);
    true
}

/// The options that are no steps, each with whether it changed.
fn other_options(pairing: &Pairing, old: &Lifecycle, new: &Lifecycle) -> [(&'static str, bool); 10] {
    let Lifecycle {
        locks,
        retry,
        states,
        gone,
        keep_outside_changes,
        refuse_at_apply,
        apply,
        plan_hook,
        adopt_if,
        sweep,
        // These are compared by themselves.
        timeouts: _,
        before_create: _,
        create: _,
        after_create: _,
        read: _,
        update: _,
        delete: _,
        find: _,
        // The steps have their paths written out.
        paths: _,
        unexpanded: _,
    } = old;
    let lock = |side, (key, shared): &(_, bool)| (plain(pairing.template(side, "", key)), *shared);
    let adoption = |side, condition: &Option<_>| Some(pairing.value(side, "", condition.as_ref()?));
    let absence = |side, gone: &Option<Gone>| Some(pairing.value(side, "", &gone.as_ref()?.condition));
    let applying = |side, apply: &Option<Apply>| {
        let Apply { manager, force, wait_for } = apply.as_ref()?;
        Some([manager, force, wait_for].map(|value| adoption(side, value)))
    };
    let is_swept_anew = |(Sweep { list: _, name, parent, inherit }, new): (&Sweep, &Sweep)| {
        pairing.path(Side::Old, name) != new.name || *parent != new.parent || !same_items(inherit, &new.inherit)
    };
    [
        ("lock", !locks.iter().map(|it| lock(Side::Old, it)).eq(new.locks.iter().map(|it| lock(Side::New, it)))),
        ("retry", !same_items(retry, &new.retry)),
        ("states", *states != new.states),
        ("gone", absence(Side::Old, gone) != absence(Side::New, &new.gone)),
        ("keep_outside_changes", *keep_outside_changes != new.keep_outside_changes),
        ("refuse_at_apply", *refuse_at_apply != new.refuse_at_apply),
        ("apply", applying(Side::Old, apply) != applying(Side::New, &new.apply)),
        ("adopt_if", adoption(Side::Old, adopt_if) != adoption(Side::New, &new.adopt_if)),
        ("hooks.plan", *plan_hook != new.plan_hook),
        ("sweep", sweep.as_ref().zip(new.sweep.as_ref()).is_some_and(is_swept_anew)),
    ]
}

fn timeouts(old: &Resource, new: &Resource, findings: &mut Findings) {
    let phases: &[&str] = if new.kind == Kind::Resource { &["create", "read", "update", "delete"] } else { &["read"] };
    for phase in phases {
        let (before, after) = (crate::docs::timeout(old, phase), crate::docs::timeout(new, phase));
        if before != after {
            let severity = if after < before { Severity::Notable } else { Severity::Safe };
            let [before, after]: [_; 2] = [before, after].map(|length: Duration| humantime::format_duration(length));
            let message = format!("The default timeout for {phase} is now {after} instead of {before}.");
            findings.add(severity, Rule::TimeoutChanged, &resource_spot(new), message);
        }
    }
}
