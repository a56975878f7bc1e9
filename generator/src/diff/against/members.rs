//! Compares the attributes and blocks of two schemas.

use crate::diff::finding::{Findings, Spot, deprecation};
use crate::diff::rule::{Rule, Severity};
use crate::docs::markdown::code;
use crate::terraform::schema::{Member, Syntax, named};

pub fn compare(old: &[Member], new: &[Member], holder: &Spot, findings: &mut Findings) {
    compare_inside(old, new, true, holder, findings);
}

/// The members of a plain type have no flags to compare.
fn compare_inside(old: &[Member], new: &[Member], have_flags: bool, holder: &Spot, findings: &mut Findings) {
    for before in old {
        let (spot, name) = (holder.at(&before.name), code(&before.name));
        let Some(after) = named(new, &before.name) else {
            findings.breaking(Rule::FieldRemoved, &spot, format!("{name} is gone."));
            continue;
        };
        let (from, to) = (before.type_name(), after.type_name());
        if from != to {
            findings.breaking(Rule::FieldRetyped, &spot, format!("{name} was a `{from}` and is now a `{to}`."));
        } else if have_flags {
            for (severity, rule, change) in changes(before, after) {
                findings.add(severity, rule, &spot, format!("{name} {change}."));
            }
        }
        if let (None, Some(advice), true) = (&before.deprecated, &after.deprecated, have_flags) {
            findings.notable(Rule::Deprecated, &spot, deprecation(&name, advice));
        }
        if let Some((old, new)) = before.members().zip(after.members()) {
            let have_flags = have_flags && before.syntax != Syntax::Plain && after.syntax != Syntax::Plain;
            compare_inside(old, new, have_flags, &spot, findings);
        }
    }
    for added in new.iter().filter(|member| named(old, &member.name).is_none()) {
        let (spot, name) = (holder.at(&added.name), code(&added.name));
        match added.required {
            true => findings.breaking(Rule::RequiredFieldAdded, &spot, format!("{name} is new, and is required.")),
            false => findings.safe(Rule::FieldAdded, &spot, format!("{name} is new.")),
        }
    }
}

/// What differs between two members of one type, each as the end of a sentence about it.
fn changes(old: &Member, new: &Member) -> impl Iterator<Item = (Severity, Rule, &'static str)> {
    use Rule::*;
    use Severity::*;
    let is_set = old.settable && new.settable;
    let [was_block, is_block] = [old, new].map(|member| member.syntax == Syntax::Block);
    let are_attributes = !was_block && !is_block;
    let lost_flags = old.syntax == Syntax::Nested && new.syntax == Syntax::Plain;
    let has_fewer = new.max_items.is_some_and(|most| old.max_items.is_none_or(|before| most < before));
    let needs_more = new.min_items > old.min_items.max(1);
    let gained_secret = !old.sensitive && new.sensitive;
    let all = [
        (is_set && was_block && !is_block, Breaking, StyleChanged, "was a block, and now needs `=`"),
        (is_set && !was_block && is_block, Breaking, StyleChanged, "is now a block, so it cannot be set with `=`"),
        (is_set && lost_flags, Breaking, StyleChanged, "now needs every one of its members"),
        (old.settable && !new.settable, Breaking, MadeOutput, "can no longer be set"),
        (!old.settable && new.settable, Safe, MadeOptional, "can now be set"),
        (!old.required && new.required, Breaking, MadeRequired, "is now required"),
        (is_set && old.required && !new.required, Safe, MadeOptional, "is now optional"),
        (is_set && has_fewer, Breaking, ItemsTightened, "now takes fewer blocks"),
        (is_set && needs_more, Breaking, ItemsTightened, "now needs more blocks"),
        (
            is_set && are_attributes && old.computed && !new.computed && !new.required,
            Breaking,
            ApiDefaultLost,
            "is no longer computed, so where it is unset a plan removes its value",
        ),
        (
            is_set && are_attributes && !old.computed && !old.required && new.computed,
            Notable,
            MadeComputed,
            "is now computed, so where it is unset it can have a value",
        ),
        (old.sensitive && !new.sensitive && !is_block, Breaking, SensitivityChanged, "is no longer hidden in plans"),
        (
            gained_secret && !new.write_only,
            Breaking,
            SensitivityChanged,
            "is now sensitive, so an output that shows it must be too",
        ),
        (old.write_only && !new.write_only, Breaking, WriteOnlyChanged, "was write-only, and is now stored in state"),
        (!old.write_only && new.write_only, Breaking, WriteOnlyChanged, "is now write-only, so it reads as null"),
    ];
    all.into_iter().filter(|(holds, ..)| *holds).map(|(_, severity, rule, change)| (severity, rule, change))
}
