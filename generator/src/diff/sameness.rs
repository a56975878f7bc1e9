//! When a field counts as changed, and what a plan shows for it.

use heck::ToSnakeCase;

use super::Rule;
use super::field::Pair;
use super::finding::{Findings, lacking, listed};
use super::pairing::Side;
use super::tree::Node;
use crate::docs::markdown::code;
use crate::model::Derived;

impl Pair<'_, '_> {
    pub(super) fn equivalences(&self, findings: &mut Findings) {
        let Pair { name, noun, spot, .. } = self;
        let (before, after) = (self.tolerances(Side::Old, self.old), self.tolerances(Side::New, self.new));
        for option in lacking(&before, &after) {
            let message = format!(
                "{name} loses {}, so a difference that was ignored now {} the {noun}.",
                code(option),
                self.outcome().replace("fails for", "fails the plan for")
            );
            findings.breaking(Rule::EquivalenceRemoved, &spot.becoming(option.replace(": ", ".")), message);
        }
        let gained = lacking(&after, &before);
        if !gained.is_empty() {
            let message = format!("{name} gains {}, so plans show fewer differences.", listed(gained));
            findings.safe(Rule::EquivalenceAdded, spot, message);
        }
    }

    /// Each option that makes different values count as the same, as a spec writes it.
    fn tolerances(&self, side: Side, node: &Node) -> Vec<String> {
        let diff = &node.field.diff;
        let mut options: Vec<String> =
            diff.equivalent.iter().map(|kind| format!("equivalent: {}", format!("{kind:?}").to_snake_case())).collect();
        options.extend(diff.aliases.iter().map(|(short, long)| format!("aliases: {{ {short}: {long} }}")));
        options.extend(diff.unset_equals.iter().map(|value| format!("unset_equals: {value}")));
        options.extend(diff.hook.iter().map(|hook| format!("hooks.equivalent: {}::{}", hook.file, hook.function)));
        options.extend(diff.unordered.then(|| "unordered".to_owned()));
        options.extend(diff.own_entries.then(|| "own_entries".to_owned()));
        options.extend(diff.server_entries.iter().map(|entry| format!("server_entries: {entry}")));
        let keep_if = self.pairing.option(side, node, diff.keep_if.as_ref());
        options.extend(keep_if.map(|condition| format!("keep_if: {condition}")));
        options
    }

    pub(super) fn planning(&self, findings: &mut Findings) {
        let (old, new) = (self.old.field, self.new.field);
        // A change to the `id` template is told for the resource.
        if new.site.keys == ["id"] {
            return;
        }
        let differ = |(old, new)| old != new;
        let derivations = self.both(|node| match &node.field.derived {
            Some(Derived::Read(value) | Derived::Planned(value)) => Some(value),
            _ => None,
        });
        let derivation_differs =
            if derivations == (None, None) { old.derived != new.derived } else { differ(derivations) };
        let options = [
            ("value", derivation_differs),
            ("unset_is_zero", old.diff.unset_is_zero != new.diff.unset_is_zero && old.is_read() && new.is_read()),
            ("normalized", old.diff.normalized != new.diff.normalized),
            ("key", old.diff.key != new.diff.key),
            ("volatile", old.diff.volatile != new.diff.volatile),
            ("reset_if", differ(self.both(|node| node.field.diff.reset_if.as_ref()))),
            ("changes_if", differ(self.both(|node| node.field.diff.changes_if.as_ref()))),
        ];
        if let Some(options) = changed(&options) {
            let message =
                format!("Plans may show another value for {}, because of a change to its {options}.", self.name);
            findings.notable(Rule::PlanChanged, &self.spot, message);
        }
    }
}

/// The names of the options that changed, if any did.
pub fn changed(options: &[(&str, bool)]) -> Option<String> {
    let names: Vec<&str> = options.iter().filter(|(_, changed)| *changed).map(|(name, _)| *name).collect();
    (!names.is_empty()).then(|| listed(names))
}
