//! When a field counts as changed, and what a plan shows for it.

use super::finding::{Findings, listed};
use super::pair::Pair;
use super::rule::Rule;
use super::tree::is_retyped;
use crate::docs::markdown::code;
use crate::model::{Returned, Zero};
use crate::options::held::Meaning;

impl Pair<'_, '_> {
    pub(super) fn planning(&self, findings: &mut Findings) {
        // A change to the `id` template is told for the resource.
        if self.new.field.site.keys == ["id"] {
            return;
        }
        let mut notable = self.edited_keys(Meaning::Plan);
        let mut minor = Vec::new();
        if self.is_planned() {
            self.tolerances(findings);
        } else {
            minor.extend(self.edited_keys(Meaning::Tolerance));
        }
        if self.is_planned() && self.old.is_read == self.new.is_read {
            for edit in self.edits(Meaning::Leniency) {
                edit.lost.iter().for_each(|entry| self.loses(entry, findings));
                notable.extend(edit.lost.is_empty().then_some(edit.key));
            }
        } else {
            minor.extend(self.edited_keys(Meaning::Leniency));
        }
        for edit in self.edits(Meaning::Removal) {
            match edit.gained.first().filter(|_| self.is_planned()) {
                Some(entry) => self.removes(entry, findings),
                None => notable.push(edit.key),
            }
        }
        let message = |keys: &[&str]| {
            format!("Plans may show another value for {}, because of a change to its {}.", self.name, listed(keys))
        };
        if !notable.is_empty() {
            findings.notable(Rule::PlanChanged, &self.spot, message(&notable));
        }
        if !minor.is_empty() {
            findings.unless_told(Rule::PlanChanged, &self.spot, message(&minor));
        }
    }

    fn tolerances(&self, findings: &mut Findings) {
        self.edits(Meaning::Tolerance).flat_map(|edit| &edit.lost).for_each(|entry| self.loses(entry, findings));
        let gained: Vec<&String> = self.edits(Meaning::Tolerance).flat_map(|edit| &edit.gained).collect();
        if !gained.is_empty() {
            let message = format!("{} gains {}, so plans show fewer differences.", self.name, listed(gained));
            findings.safe(Rule::EquivalenceAdded, &self.spot, message);
        }
    }

    /// Tells if replies are now taken at their word where they were not, and gives the options that did that.
    pub(super) fn strictness(&self, findings: &mut Findings) -> Vec<&'static str> {
        let Pair { pairing, old, new, spot, name, .. } = self;
        let (before, after) = (&old.field.wire, &new.field.wire);
        let mut told = Vec::new();
        if !(old.is_read && new.is_read && pairing.new.is_managed()) || is_retyped(old, new) {
            return told;
        }
        if self.is_planned() && before.zero != Zero::Exact && after.zero == Zero::Exact {
            let message = format!("{name} now tells a zero value from none, so {}.", self.difference_shows());
            findings.breaking(Rule::EquivalenceRemoved, &spot.becoming("zero.exact"), message);
            told.push("zero");
        }
        if before.returned == Returned::Sometimes && after.returned == Returned::True {
            let message = format!("{name} loses `returned: sometimes`, so a reply that lacks it now erases it.");
            findings.breaking(Rule::EquivalenceRemoved, &spot.becoming("returned.sometimes"), message);
            told.push("returned");
        }
        told
    }

    fn loses(&self, entry: &str, findings: &mut Findings) {
        let message = format!("{} loses {}, so {}.", self.name, code(entry), self.difference_shows());
        findings.breaking(Rule::EquivalenceRemoved, &self.spot.becoming(entry.replace(": ", ".")), message);
    }

    fn removes(&self, entry: &str, findings: &mut Findings) {
        let Pair { name, noun, spot, .. } = self;
        let message = format!(
            "{name} gains {}, so the next plan may remove the API's value from each {noun} that leaves it out.",
            code(entry)
        );
        findings.breaking(Rule::ApiDefaultLost, &spot.becoming(entry), message);
    }

    fn difference_shows(&self) -> String {
        let outcome = self.outcome().replace("fails for", "fails the update of");
        format!("a difference that was ignored now {outcome} the {}", self.noun)
    }
}
