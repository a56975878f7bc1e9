//! Whether two values of a field mean the same, and which elements of two collections belong together.

pub(crate) mod equivalence;

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

use equivalence::{fits, has_spellings, same_scalar};

use crate::Value;
use crate::schema::{Block, Derived, Equivalence, Field, Mode, Type, Zero};

/// How strictly to compare. In every mode an unknown new value is no difference, because it is
/// either left to the API or dealt with by the caller.
#[derive(Clone, Copy)]
pub(crate) struct Compare {
    /// Zero values equal null, unless the field's are exact.
    pub zero_is_unset: bool,
    /// So does an object with nothing but zero values.
    pub blank_is_unset: bool,
    /// A field that is never read equals anything while the stored side lacks it.
    pub unread_is_open: bool,
    /// So does a member that the API or a default may supply, while the new side lacks it.
    pub partial: bool,
}

impl Compare {
    /// For what an update must send.
    pub const CHANGES: Compare =
        Compare { zero_is_unset: false, blank_is_unset: false, unread_is_open: false, partial: false };
    /// For what was asked for against what a reply holds.
    pub const REPLIES: Compare =
        Compare { zero_is_unset: true, blank_is_unset: true, unread_is_open: true, partial: true };

    pub fn same(self, field: &Field, new: &Value, old: &Value) -> bool {
        if new == old || new.is_unknown() || (self.unread_is_open && field.unread && old.is_zero()) {
            return true;
        }
        // What `own_entries` stores is the user's, even if the server would add it too.
        let own = if field.own_entries { old } else { new };
        let (new, old) = (without_server_entries(field, new, new), without_server_entries(field, old, own));
        let (new, old) = (without_shadowed(field, new), without_shadowed(field, old));
        match (self.is_unset(field, &new), self.is_unset(field, &old)) {
            (false, false) => self.same_typed(field, &field.ty, &new, &old),
            (new_unset, old_unset) => new_unset && old_unset,
        }
    }

    pub fn is_unset(self, field: &Field, value: &Value) -> bool {
        let loose = |wanted: bool| wanted && field.zero != Zero::Exact;
        match field.ty {
            _ if value.is_null() => true,
            Type::Object(block) => {
                let is_default = |equivalence: &Equivalence| matches!(equivalence, Equivalence::Unset(unset) if !value.has_unknown() && Compare::CHANGES.same_typed(field, &field.ty, value, &unset.value()));
                (loose(self.blank_is_unset) && is_blank(block, value)) || field.equivalent.iter().any(is_default)
            }
            _ if value.is_zero()
                || (field.ty.element().is_some() && elements(value).is_empty() && !value.is_unknown()) =>
            {
                field.zero == Zero::Unset || field.unset_is_zero || loose(self.zero_is_unset)
            }
            _ => field
                .equivalent
                .iter()
                .any(|equivalence| matches!(equivalence, Equivalence::Unset(unset) if unset.value() == *value)),
        }
    }

    fn same_typed(self, field: &Field, ty: &Type, new: &Value, old: &Value) -> bool {
        let all_same = |element: &Type, new: &[&Value], old: &[&Value]| {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| self.same_typed(field, element, new, old))
        };
        match ty {
            _ if new == old || new.is_unknown() => true,
            Type::Object(block) => block
                .fields
                .iter()
                .all(|member| self.same_member(member, new.member(member.name), old.member(member.name))),
            Type::Map(element) => keys(new).eq(keys(old)) && all_same(element, &elements(new), &elements(old)),
            Type::List(element) if !field.unordered => all_same(element, &elements(new), &elements(old)),
            Type::List(element) | Type::Set(element) => {
                let (news, olds) = (new.items(), old.items());
                let pairs = match_up(field, element, news, olds);
                // Two spellings of one element are one element of a set.
                let has_twin = |new: &Value| {
                    matches!(ty, Type::Set(_))
                        && has_spellings(field)
                        && element.block().is_none()
                        && olds.iter().any(|old| same_scalar(field, element, new, old))
                };
                pairs.iter().flatten().count() == elements(old).len()
                    && news.iter().zip(pairs).all(|(new, old)| match old {
                        Some(old) => self.same_typed(field, element, new, &olds[old]),
                        None => new.is_null() || has_twin(new),
                    })
            }
            _ => same_scalar(field, ty, new, old),
        }
    }

    fn same_member(self, field: &Field, new: &Value, old: &Value) -> bool {
        let supplied =
            field.is_computed() || field.default.is_some() || field.default_from.is_some() || !field.env.is_empty();
        let is_sent = field.mode != Mode::Output || matches!(field.derived, Some(Derived::Combined(_)));
        !is_sent
            || field.write_only.is_some()
            || (self.partial && supplied && new.is_null())
            || self.same(field, new, old)
    }
}

/// Whether an object holds nothing that a reply would have to show.
pub(crate) fn is_blank(block: &Block, object: &Value) -> bool {
    let holds_nothing = |field: &Field| {
        let value = object.member(field.name);
        field.unread || value.is_unknown() || Compare::REPLIES.is_unset(field, value)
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

/// What tells each entry of a collection from the others: its key, its `key` member, or itself.
fn entry_names<'a>(field: &'a Field, collection: &'a Value) -> impl Iterator<Item = Cow<'a, Value>> {
    let items = collection.items().iter().map(|item| Cow::Borrowed(field.key.map_or(item, |key| item.member(key))));
    items.chain(collection.entries().keys().map(|key| Cow::Owned(key.as_str().into())))
}

/// The collection with only the entries whose name passes the test, which is also told whether `own` has that name.
pub(crate) fn retain(field: &Field, collection: &Value, own: &Value, keep: impl Fn(&Value, bool) -> bool) -> Value {
    let own: BTreeSet<Cow<Value>> = entry_names(field, own).collect();
    let mut kept = entry_names(field, collection).map(|name| keep(&name, own.contains(&name)));
    let mut result = collection.clone();
    match &mut result {
        Value::List(items) => items.retain(|_| kept.next() == Some(true)),
        Value::Map(entries) => entries.retain(|_, _| kept.next() == Some(true)),
        _ => {}
    }
    result
}

/// Leaves out the entries that the server adds, except those that `own` has too.
pub(crate) fn without_server_entries<'a>(field: &Field, collection: &'a Value, own: &Value) -> Cow<'a, Value> {
    if field.server_entries.is_empty() {
        return Cow::Borrowed(collection);
    }
    let is_added =
        |name: &Value| name.as_str().is_some_and(|name| field.server_entries.iter().any(|pattern| fits(pattern, name)));
    let left = retain(field, collection, own, |name, is_own| is_own || !is_added(name));
    Cow::Owned(if left.is_zero() && left != *collection && own.is_null() { Value::Null } else { left })
}

/// Leaves out the objects that a later one with the same key replaces.
fn without_shadowed<'a>(field: &Field, list: Cow<'a, Value>) -> Cow<'a, Value> {
    match field.key {
        Some(key) if field.last_wins && list.items().len() > 1 && !list.has_unknown() => {
            let by_key: BTreeMap<_, _> = list.items().iter().map(|item| (item.member(key), item)).collect();
            Cow::Owned(Value::List(by_key.into_values().cloned().collect()))
        }
        _ => list,
    }
}

/// For each new element of a list or set, the index of the old element that it continues.
pub(crate) fn pair(field: &Field, ty: &Type, news: &[Value], olds: &[Value]) -> Vec<Option<usize>> {
    match ty {
        Type::List(_) if !field.unordered && field.key.is_none() => {
            (0..news.len()).map(|index| (index < olds.len()).then_some(index)).collect()
        }
        _ => match_up(field, ty.element().unwrap_or(ty), news, olds),
    }
}

/// Pairs elements whatever their order. Equal ones go first, and the rest are sorted into buckets
/// by what cannot be spelled two ways, so that large sets stay quick.
fn match_up(field: &Field, element: &Type, news: &[Value], olds: &[Value]) -> Vec<Option<usize>> {
    let key = field.key.filter(|_| matches!(element, Type::Object(_)));
    let mut pairs = vec![None; news.len()];
    let mut taken = vec![false; olds.len()];
    let mut round = |bucket: &dyn Fn(&Value) -> Value, accept: &dyn Fn(&Value, &Value) -> bool| {
        let mut buckets: BTreeMap<Value, VecDeque<usize>> = BTreeMap::new();
        for (index, old) in olds.iter().enumerate().filter(|(index, old)| !taken[*index] && !old.is_null()) {
            buckets.entry(bucket(old)).or_default().push_back(index);
        }
        for (new, pair) in
            news.iter().zip(&mut pairs).filter(|(new, pair)| pair.is_none() && !new.is_null() && !new.is_unknown())
        {
            let Some(candidates) = buckets.get_mut(&bucket(new)) else { continue };
            *pair = candidates
                .iter()
                .position(|old| accept(new, &olds[*old]))
                .and_then(|position| candidates.remove(position));
            pair.iter().for_each(|old| taken[*old] = true);
        }
    };
    round(&|value| key.map_or(value, |key| value.member(key)).clone(), &|_, _| true);
    round(&|value| fingerprint(field, element, value), &|new, old| {
        Compare::REPLIES.same_typed(field, element, new, old)
    });
    pairs
}

fn fingerprint(field: &Field, element: &Type, value: &Value) -> Value {
    let Type::Object(block) = element else {
        return match value.as_str() {
            Some(text)
                if field.equivalent.iter().all(|kind| matches!(kind, Equivalence::Case | Equivalence::Link))
                    && matches!(element, Type::String) =>
            {
                Value::from(text.to_lowercase()).name()
            }
            _ => Value::Null,
        };
    };
    let is_plain = |member: &&Field| {
        let is_given = member.mode == Mode::Required
            || (member.mode == Mode::Optional
                && member.default.is_none()
                && member.default_from.is_none()
                && member.env.is_empty());
        is_given && !member.unread && member.ty.element().is_none() && !has_spellings(member)
    };
    let members = block.fields.iter().filter(is_plain).map(|member| value.member(member.name));
    Value::List(members.map(|value| if value.is_zero() { Value::Null } else { value.clone() }).collect())
}
