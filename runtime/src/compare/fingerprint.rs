//! Sorts values into buckets, so that pairing compares each element with few others.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::equivalence::canonical;
use super::{Compare, is_supplied};
use crate::Value;
use crate::schema::{Field, Mode, Type};

/// A number for each value, which is equal for any two that may mean the same. What is unset counts as 0, and so
/// does a member that one of the values leaves open.
pub(super) fn fingerprints(field: &Field, ty: &Type, values: &[&Value]) -> Vec<u64> {
    let mut sums = vec![0u64; values.len()];
    if values.iter().any(|value| value.is_unknown()) {
        return sums;
    }
    match ty {
        Type::Object(block) => {
            for member in block.fields.iter().filter(|member| member.mode != Mode::Output) {
                let column: Vec<&Value> = values.iter().map(|value| value.member(member.name)).collect();
                let may_lack = member.unread || member.sometimes_read || member.is_secret() || is_supplied(member);
                let has_others = member.own_entries || member.last_wins || !member.server_entries.is_empty();
                if has_others || member.is_masked() || (may_lack && column.iter().any(|value| value.is_zero())) {
                    continue;
                }
                let marks = fingerprints(member, &member.ty, &column).into_iter().zip(column);
                for (sum, (mark, value)) in sums.iter_mut().zip(marks) {
                    if mark != 0 && !Compare::IDENTITY.is_unset(member, value) {
                        *sum = sum.wrapping_add(hash((member.name, mark)));
                    }
                }
            }
        }
        Type::List(element) | Type::Set(element) | Type::Map(element) => {
            let children = |value| super::elements(value);
            let all: Vec<&Value> = values.iter().copied().flat_map(children).collect();
            let mut marks = fingerprints(field, element, &all).into_iter();
            for (sum, value) in sums.iter_mut().zip(values) {
                // Neither order nor repeats count, as they do not in a set.
                let own: std::collections::BTreeSet<u64> = marks.by_ref().take(children(value).len()).collect();
                *sum = own.into_iter().fold(0, u64::wrapping_add);
            }
        }
        _ => {
            let mark =
                |value: &&Value| Some(canonical(field, ty, value)).filter(|value| !value.is_zero()).map_or(0, hash);
            sums = values.iter().map(mark).collect();
        }
    }
    sums
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
