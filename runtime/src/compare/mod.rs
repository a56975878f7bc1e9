//! Whether two values of a field mean the same, and which elements of two collections belong together.

mod entries;
pub(crate) mod equivalence;
mod fingerprint;
pub(crate) mod masks;
mod pairing;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use entries::without_shadowed;
pub(crate) use entries::{not_own, only_own, without_server_entries};
use equivalence::{has_spellings, same_scalar, spells_zero};
pub(crate) use pairing::{Partner, pair};

use crate::Value;
use crate::schema::{Block, Derived, Field, Mode, Type, Zero};

/// How strictly to compare. In every mode an unknown new value is no difference, because it is
/// either left to the API or dealt with by the caller.
#[derive(Clone, Copy)]
pub(crate) struct Compare {
    /// Zero values equal null, unless the field's are exact.
    pub zero_is_unset: bool,
    /// So does an object with nothing but zero values.
    pub blank_is_unset: bool,
    /// Whether a field's stored value says nothing about the object, and so equals anything.
    pub is_open: fn(&Field, &Value) -> bool,
    /// So does a member that the API or a default may supply, while the new side lacks it.
    pub partial: bool,
    /// Either side may be the configuration, the state or the reply.
    pub mutual: bool,
}

impl Compare {
    /// For what an update must send.
    pub const CHANGES: Compare =
        Compare { zero_is_unset: false, blank_is_unset: false, is_open: |_, _| false, partial: false, mutual: false };
    /// For what was asked for against what a reply holds.
    pub const REPLIES: Compare = Compare {
        zero_is_unset: true,
        blank_is_unset: true,
        is_open: |field, stored| field.unread && stored.is_zero(),
        partial: true,
        mutual: false,
    };
    /// For whether two elements are one.
    const IDENTITY: Compare = Compare {
        is_open: |field, stored| {
            (field.may_be_withheld() && stored.is_zero()) || !masks::masks_in(field, stored).is_empty()
        },
        mutual: true,
        ..Compare::REPLIES
    };

    pub fn same(self, field: &Field, new: &Value, old: &Value) -> bool {
        if new == old || new.is_unknown() || (self.is_open)(field, old) || (self.mutual && (self.is_open)(field, new)) {
            return true;
        }
        let (new, old) = match () {
            () if self.mutual && field.own_entries => return true,
            () if self.mutual => (without_server_entries(field, new, old), without_server_entries(field, old, new)),
            // State holds the server's entries only where it is `normalized`, or an import could not tell them apart.
            () if (field.normalized && !field.own_entries) || (self.blank_is_unset && field.takes_any_entry()) => {
                (Cow::Borrowed(new), without_server_entries(field, old, new))
            }
            () => (Cow::Borrowed(new), Cow::Borrowed(old)),
        };
        let (new, old) = (without_shadowed(field, new), without_shadowed(field, old));
        match (self.is_unset(field, &new), self.is_unset(field, &old)) {
            (false, false) => self.same_typed(field, &field.ty, &new, &old),
            // An object that is written empty still gets what the API supplies.
            (true, false) if self.partial && matches!((field.ty, &*new), (Type::Object(_), Value::Map(_))) => {
                self.same_typed(field, &field.ty, &new, &old)
            }
            (new_unset, old_unset) => new_unset && old_unset,
        }
    }

    pub fn is_unset(self, field: &Field, value: &Value) -> bool {
        let loose = |wanted: bool| wanted && field.zero != Zero::Exact;
        match field.ty {
            _ if value.is_null() => true,
            Type::Object(block) => {
                let is_default = |unset: Value| Compare::CHANGES.same_typed(field, &field.ty, value, &unset);
                (loose(self.blank_is_unset) && is_blank(block, value))
                    || field.unset_equals().is_some_and(|unset| !value.has_unknown() && is_default(unset))
            }
            _ if value.is_zero()
                || (field.ty.element().is_some() && elements(value).is_empty() && !value.is_unknown()) =>
            {
                field.zero == Zero::Unset || field.unset_is_zero || loose(self.zero_is_unset)
            }
            Type::Json if spells_zero(value) => field.zero == Zero::Unset || loose(self.zero_is_unset),
            _ => field.unset_equals().as_ref() == Some(value),
        }
    }

    fn same_typed(self, field: &Field, ty: &Type, new: &Value, old: &Value) -> bool {
        let all_same = |element: &Type, new: &[&Value], old: &[&Value]| {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| self.same_typed(field, element, new, old))
        };
        match ty {
            _ if new == old || new.is_unknown() => true,
            Type::Object(block) => block.fields.iter().all(|member| {
                let (new, old) = (new.member(member.name), old.member(member.name));
                // Only a reply can hold a secret whose write-only twin is in use.
                let is_withheld = || (new.is_zero() || old.is_zero()) && block.write_only_for(member).is_some();
                (self.mutual && is_withheld()) || self.same_member(member, new, old)
            }),
            Type::Map(element) => keys(new).eq(keys(old)) && all_same(element, &elements(new), &elements(old)),
            Type::List(element) if !field.unordered => all_same(element, &elements(new), &elements(old)),
            Type::List(element) | Type::Set(element) => {
                let (news, olds) = (new.items(), old.items());
                let pairs = pair(field, ty, news, olds);
                // Two spellings of one element are one element of a set.
                let has_twin = |new: &Value| {
                    matches!(ty, Type::Set(_))
                        && has_spellings(field)
                        && element.block().is_none()
                        && olds.iter().any(|old| same_scalar(field, element, new, old))
                };
                pairs.iter().flatten().count() == elements(old).len()
                    && news.iter().zip(pairs).all(|(new, partner)| match partner {
                        Some(partner) => self.same_typed(field, element, new, &olds[partner.index]),
                        None => new.is_null() || has_twin(new),
                    })
            }
            _ => same_scalar(field, ty, new, old) || (self.mutual && same_scalar(field, ty, old, new)),
        }
    }

    fn same_member(self, field: &Field, new: &Value, old: &Value) -> bool {
        let is_left_open = |lacking: &Value, other: &Value| match field.default {
            _ if !lacking.is_null() || !is_supplied(field) => false,
            // Leaving it out asks for the default, and does not fit an element that has another value.
            Some(default) if self.mutual && field.default_from.is_none() && field.env.is_empty() => {
                other.is_zero() || self.same(field, &default.value(), other)
            }
            _ => true,
        };
        !is_sent(field)
            || field.write_only.is_some()
            || (self.partial && is_left_open(new, old))
            || (self.mutual && is_left_open(old, new))
            || self.same(field, new, old)
    }
}

/// Whether the API or a default may give it a value.
fn is_supplied(field: &Field) -> bool {
    field.is_computed() || field.default.is_some() || field.default_from.is_some() || !field.env.is_empty()
}

/// Whether its value comes from the user, by itself or combined with what the server has.
pub(crate) fn is_sent(field: &Field) -> bool {
    field.mode != Mode::Output || matches!(field.derived, Some(Derived::Combined(_)))
}

/// Whether an object holds nothing that a reply would have to show.
pub(crate) fn is_blank(block: &Block, object: &Value) -> bool {
    let holds_nothing = |field: &Field| {
        let value = object.member(field.name);
        let is_worked_out = field.mode == Mode::Output && matches!(field.derived, Some(Derived::Read(_)));
        field.unread
            || field.sometimes_read
            || is_worked_out
            || value.is_unknown()
            || Compare::REPLIES.is_unset(field, value)
    };
    block.fields.iter().all(holds_nothing)
}

/// Null elements are never sent, so they do not count.
fn elements(collection: &Value) -> Vec<&Value> {
    collection.items().iter().chain(collection.entries().values()).filter(|element| !element.is_null()).collect()
}

fn keys(map: &Value) -> impl Iterator<Item = &String> {
    map.entries().iter().filter(|(_, value)| !value.is_null()).map(|(key, _)| key)
}
