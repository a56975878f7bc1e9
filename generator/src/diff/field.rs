//! A field that both versions have: its name, type, mode, default and what changing it does.

use super::finding::{Findings, deprecation, lacking, listed};
use super::pair::Pair;
use super::pairing::Pairing;
use super::rule::{Rule, Severity};
use super::state;
use super::tree::{Node, is_fixed, is_retyped};
use crate::docs::markdown::code;
use crate::model::{Change, Expr, Json, Mode, Type};
use crate::options::held::Meaning;

pub fn compare<'a>(pairing: &Pairing<'a>, old: &Node<'a>, new: &Node<'a>, findings: &mut Findings) {
    let tree = &pairing.new;
    let pair = Pair::new(pairing, old, new);
    pair.renaming(findings);
    pair.retyping(findings);
    state::compare_field(pairing, old, new, findings);
    pair.mode(findings);
    if old.is_settable() && new.is_settable() {
        if !is_retyped(old, new) {
            pair.default(findings);
            pair.checks(findings);
        }
        pair.variables(findings);
        if tree.is_managed() {
            pair.mutability(findings);
        }
    }
    if tree.resource.is_some() {
        pair.planning(findings);
        pair.wire(findings);
    }
    pair.secrecy(findings);
    pair.words(findings);
}

impl Pair<'_, '_> {
    fn renaming(&self, findings: &mut Findings) {
        let Pair { pairing, old, new, name, .. } = self;
        let parent_now = pairing.old.parent(old).map(|parent| pairing.successor(parent).map(|parent| parent.index));
        if old.path != new.path && (old.field.name != new.field.name || parent_now != new.parent.map(Some)) {
            let before = pairing.old.label(old);
            let (before, after) =
                if before == *name { (code(&old.path), code(&new.path)) } else { (before, name.clone()) };
            let message = format!("{before} is now {after}, so configurations with the old name fail.");
            findings.breaking(Rule::FieldRenamed, &pairing.old.spot_of(old), message);
        }
    }

    fn retyping(&self, findings: &mut Findings) {
        let Pair { old, new, spot, name, .. } = self;
        let (before, after) = (&old.field.ty, &new.field.ty);
        if old.field.single_block != new.field.single_block {
            let change = if new.field.single_block { "now" } else { "no longer" };
            let message = format!("{name} is {change} a single block, so configurations that set or read it may fail.");
            return findings.breaking(Rule::StyleChanged, &spot.becoming(new.field.single_block), message);
        }
        let effect = match (before.innermost(), after.innermost()) {
            _ if is_retyped(old, new) => "configurations that set or read it may fail",
            (Type::Json | Type::Duration | Type::Quantity | Type::IntOrString, Type::String | Type::Enum(_)) => {
                "its text is sent and compared letter for letter"
            }
            (before, after) if before.to_string() == after.to_string() => return,
            (Type::String | Type::Enum(_), Type::String | Type::Enum(_)) => return,
            _ if !new.is_settable() => {
                let message = format!("{name} is now read as `{after}` instead of `{before}`.");
                return findings.unless_told(Rule::EncodingChanged, spot, message);
            }
            // These only change the values allowed, which the checks tell.
            (_, Type::Float) => return,
            _ => "some values that were valid are refused",
        };
        let message = format!("{name} changes from `{before}` to `{after}`, so {effect}.");
        findings.breaking(Rule::FieldRetyped, &spot.becoming(after), message);
    }

    fn mode(&self, findings: &mut Findings) {
        let Pair { pairing, old, new, spot, name, noun, .. } = self;
        // The mode of an `id` that comes from a template follows the style.
        if new.field.site.keys == ["id"] || self.parents(|old, new| old.is_settable() != new.is_settable()) {
            return;
        }
        let has_default = |node: &Node| node.field.default.is_some() || node.field.default_from.is_some();
        match (old.mode, new.mode) {
            (before, after) if before == after => {}
            (_, Mode::Required) => {
                let message = format!("{name} is now required, so configurations that leave it out fail.");
                findings.breaking(Rule::MadeRequired, spot, message);
            }
            (_, Mode::Output) => {
                let message = format!("{name} is now read-only, so configurations that set it fail.");
                findings.breaking(Rule::MadeOutput, spot, message);
            }
            (Mode::Required, _) => findings.safe(Rule::MadeOptional, spot, format!("{name} may now be left out.")),
            (Mode::Output, _) if has_default(new) && pairing.new.is_managed() => self.default(findings),
            (Mode::Output, Mode::Computed) => {
                findings.safe(Rule::MadeOptional, spot, format!("{name} may now be set."))
            }
            (_, Mode::Optional) if has_default(new) => {}
            (_, Mode::Optional) => {
                let effect = match pairing.new.is_managed() {
                    true => format!("the next plan may remove that value from each {noun} that leaves it out"),
                    false => "it may be null where it is left out".to_owned(),
                };
                findings.breaking(
                    Rule::ApiDefaultLost,
                    spot,
                    format!("{name} no longer takes the API's value, so {effect}."),
                );
            }
            (_, _) if has_default(old) => {}
            (_, _) => {
                let message =
                    format!("{name} now takes the API's value when unset, so removing it no longer clears it.");
                findings.notable(Rule::MadeComputed, spot, message);
            }
        }
    }

    fn default(&self, findings: &mut Findings) {
        let Pair { pairing, old, new, spot, name, noun, .. } = self;
        let (old_from, new_from) = self.both(|node| node.field.default_from.as_ref());
        let shown = |from: Option<Expr>, node: &Node| {
            // Where an unset field holds its zero value anyway, that default says nothing.
            let literal = node
                .field
                .default
                .as_ref()
                .filter(|value| !(node.field.diff.unset_is_zero && node.mode == Mode::Optional && is_zero(value)));
            let choices: Vec<String> = from.iter().map(code).chain(literal.map(code)).collect();
            (!choices.is_empty()).then(|| choices.join(" or else "))
        };
        let same_literal = old.field.default == new.field.default;
        let (before, after) = (shown(old_from, old), shown(new_from, new));
        let reordered = same_literal && old.field.default_from.is_none() && new.field.default_from.is_none();
        if before == after || reordered || old.mode == Mode::Required || new.mode == Mode::Required {
            return;
        }
        let (severity, effect) = match &after {
            _ if !pairing.new.is_managed() => {
                (Severity::Breaking, "configurations that leave it out behave differently".to_owned())
            }
            None if new.mode == Mode::Computed => (Severity::Notable, format!("a new {noun} takes the API's value")),
            Some(_) if same_literal && is_fixed(new.change) => {
                (Severity::Notable, format!("a new {noun} may get another value"))
            }
            _ => {
                let differing = if before.is_none() { " and has another value" } else { "" };
                (
                    Severity::Breaking,
                    format!("the next plan {} each {noun} that leaves it out{differing}", self.outcome()),
                )
            }
        };
        let (rule, spot, what) = match (before, after) {
            (Some(before), Some(after)) => {
                (Rule::DefaultChanged, spot.becoming(&after), format!("now defaults to {after} instead of {before}"))
            }
            (None, Some(after)) => (Rule::DefaultAdded, spot.becoming(&after), format!("now defaults to {after}")),
            (before, None) => {
                (Rule::DefaultRemoved, spot.clone(), format!("no longer defaults to {}", before.unwrap_or_default()))
            }
        };
        findings.add(severity, rule, &spot, format!("{name} {what}, so {effect}."));
    }

    fn variables(&self, findings: &mut Findings) {
        let (before, after, name) = (&self.old.field.env, &self.new.field.env, &self.name);
        for variable in lacking(before, after) {
            let message = format!("{name} is no longer read from {}.", code(variable));
            findings.breaking(Rule::VariableRemoved, &self.spot.becoming(variable), message);
        }
        if before != after
            && !after.is_empty()
            && (lacking(before, after).is_empty() || !lacking(after, before).is_empty())
        {
            let message = format!("Left unset, {name} is now read from the first that is set of {}.", listed(after));
            let message = if let [only] = &after[..] {
                format!("Left unset, {name} is now read from {}.", code(only))
            } else {
                message
            };
            findings.notable(Rule::VariableAdded, &self.spot, message);
        }
    }

    fn mutability(&self, findings: &mut Findings) {
        let Pair { pairing, old, new, spot, name, noun, .. } = self;
        let (old_condition, new_condition) = self.both(|node| match node.change {
            Change::ReplaceIf(condition) => Some(condition),
            _ => None,
        });
        let alike = |old: &Node, new: &Node| std::mem::discriminant(old.change) == std::mem::discriminant(new.change);
        if alike(old, new) && old_condition == new_condition {
            return;
        }
        // Moving `immutable` between an object and all its members changes nothing.
        let members_are_as_before = || {
            let mut members = pairing.leaves(new).filter(|(_, new)| new.is_settable()).peekable();
            members.peek().is_some() && members.all(|(old, new)| is_fixed(new.change) && alike(old, new))
        };
        let inherited = self.parents(|old_parent, new_parent| {
            is_fixed(new_parent.change) || (is_fixed(old_parent.change) && !is_fixed(new.change))
        });
        if (inherited && self.parents(|old, new| !alike(old, new))) || members_are_as_before() {
            return;
        }
        let condition = new_condition.as_ref().map(code).unwrap_or_default();
        let (severity, message) = match (old.change, new.change) {
            (_, Change::Update) => (Severity::Safe, format!("{name} can now be changed in place.")),
            (Change::Replace, Change::ReplaceIf(_)) => {
                (Severity::Safe, format!("Changing {name} now replaces the {noun} only if {condition}."))
            }
            (Change::Replace, Change::ReplaceOnPresence) => {
                (Severity::Safe, format!("Only adding or removing {name} now replaces the {noun}."))
            }
            (_, Change::Replace) => (Severity::Breaking, format!("Changing {name} now replaces the {noun}.")),
            (_, Change::ReplaceIf(_)) => {
                (Severity::Breaking, format!("Changing {name} now replaces the {noun} if {condition}."))
            }
            (_, Change::ReplaceOnPresence) => {
                (Severity::Breaking, format!("Adding or removing {name} now replaces the {noun}."))
            }
            (_, Change::Refuse) => (Severity::Breaking, format!("Changing {name} is now refused.")),
        };
        let rule = if severity == Severity::Safe { Rule::MadeMutable } else { Rule::MadeImmutable };
        findings.add(
            severity,
            rule,
            &new_condition.map_or(spot.clone(), |condition| spot.becoming(condition)),
            message,
        );
    }

    fn secrecy(&self, findings: &mut Findings) {
        let Pair { pairing, old, new, spot, name, .. } = self;
        let (was_write_only, is_write_only) = (old.field.write_only.is_some(), new.field.write_only.is_some());
        if was_write_only != is_write_only {
            let message = match is_write_only {
                true => format!("{name} is now write-only, so it reads as null and changing it plans nothing."),
                false => {
                    format!("{name} is no longer write-only, so it is stored in state and takes no ephemeral value.")
                }
            };
            return findings.breaking(Rule::WriteOnlyChanged, spot, message);
        }
        let shows = || pairing.leaves(new).any(|(old, new)| old.sensitive != new.sensitive);
        if old.sensitive == new.sensitive || old.field.sensitive == new.field.sensitive || !shows() {
            return;
        }
        let (severity, effect) = match (new.sensitive, pairing.new.resource) {
            (true, None) => (Severity::Safe, "is now sensitive"),
            (true, Some(_)) => (
                Severity::Breaking,
                "is now sensitive, so an output that shows it fails until it is marked sensitive too",
            ),
            (false, _) => (Severity::Breaking, "is no longer sensitive, so its value shows in plans and logs"),
        };
        findings.add(severity, Rule::SensitivityChanged, &spot.becoming(new.sensitive), format!("{name} {effect}."));
    }

    fn words(&self, findings: &mut Findings) {
        let (old, new, name) = (self.old.field, self.new.field, &self.name);
        // The descriptions of `id` and `timeouts` follow from changes that are told elsewhere.
        let is_written = new.site.keys.first().is_some_and(|key| key == "fields" || key == "settings");
        let is_reworded = old.description != new.description || self.edits(Meaning::Wording).next().is_some();
        match (&old.deprecated, &new.deprecated) {
            (None, Some(advice)) => {
                let message = deprecation(name, advice);
                findings.notable(Rule::Deprecated, &self.spot, message);
            }
            (before, after) if is_written && (before != after || is_reworded) => {
                findings.safe(Rule::Reworded, &self.spot, format!("The documentation of {name} changed."));
            }
            _ => {}
        }
    }
}

fn is_zero(value: &Json) -> bool {
    [Json::from(false), 0.into(), 0.0.into(), "".into(), Json::Array(Vec::new()), Json::Object(Default::default())]
        .contains(value)
}
