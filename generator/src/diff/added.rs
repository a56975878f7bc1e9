//! Fields that only one version has.

use super::finding::Findings;
use super::pairing::{Pairing, Side};
use super::rule::Rule;
use super::state;
use super::tree::{Node, is_fixed};
use crate::docs::markdown::code;
use crate::model::{Change, Mode};

/// The members of an object that came or went are not told apart from it.
pub fn compare(pairing: &Pairing, findings: &mut Findings) {
    let has_members = |node: Option<&Node>| node.is_some_and(|node| node.field.ty.object().is_some());
    for old in pairing.unpaired(Side::Old) {
        if pairing.old.parent(old).is_none_or(|parent| has_members(pairing.successor(parent))) {
            let message = format!("{} is gone, so configurations that use it fail.", pairing.old.label(old));
            findings.breaking(Rule::FieldRemoved, &pairing.old.spot_of(old), message);
        }
    }
    for new in pairing.unpaired(Side::New) {
        if pairing.new.parent(new).is_none_or(|parent| has_members(pairing.predecessor(parent))) {
            added(pairing, new, findings);
        }
    }
}

fn added<'a>(pairing: &Pairing<'a>, new: &Node<'a>, findings: &mut Findings) {
    let tree = &pairing.new;
    let (spot, name, noun) = (tree.spot_of(new), tree.label(new), tree.noun(new));
    let parent_was_set = tree.parent(new).and_then(|parent| pairing.predecessor(parent)).is_none_or(Node::is_settable);
    if new.mode == Mode::Required && parent_was_set {
        let message = format!("{name} is new and required, so existing configurations fail until they set it.");
        return findings.breaking(Rule::RequiredFieldAdded, &spot, message);
    }
    // An immutable field takes a value from `default_from` only at create.
    let fallback = new.field.default_from.as_ref().filter(|_| !is_fixed(new.change));
    let default = new.field.default.as_ref().map(code).or(fallback.map(code));
    let upgraded = state::upgraded_default(pairing, new);
    // A refresh gives its default to a field that replies never hold, if they hold its parent.
    let is_filled_in = upgraded.is_none() && tree.parent(new).is_none_or(|parent| parent.is_read);
    let is_stored = !new.is_read && fallback.is_none() && (is_filled_in || upgraded == new.field.default.as_ref());
    let Some(default) = default.filter(|_| tree.is_managed() && new.is_settable() && parent_was_set && !is_stored)
    else {
        return findings.safe(Rule::FieldAdded, &spot, format!("{name} is new."));
    };
    let message = |outcome: &str, whom: &str| {
        format!("{name} is new and defaults to {default}, so the next plan {outcome} each {noun}{whom}.")
    };
    let lacking = if new.is_read { " that lacks this value" } else { "" };
    let outcome = match new.change {
        Change::Update => return findings.notable(Rule::NewDefault, &spot, message("updates", lacking)),
        Change::Replace | Change::ReplaceOnPresence => "replaces",
        Change::ReplaceIf(_) => "may replace",
        Change::Refuse => "fails for",
    };
    // A field that neither configuration nor state sets forces nothing by itself, but it does change its parent.
    if tree.parent(new).is_some_and(|parent| is_fixed(parent.change)) {
        findings.breaking(Rule::NewDefaultReplaces, &spot, message(outcome, lacking));
    } else if new.is_read || upgraded.is_some() {
        findings.breaking(Rule::NewDefaultReplaces, &spot, message(outcome, " that has another value"));
    } else {
        findings.notable(Rule::NewDefault, &spot, message("updates the state of", ", whatever its real value"));
    }
}
