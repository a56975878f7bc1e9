//! Tells the user's entries in a collection from those of the server and of others.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use specform_core::number;

use super::equivalence::fits;
use super::pair;
use crate::schema::Field;
use crate::{Json, Value};

/// What each entry of a collection is called: its key, its `key` member, or itself.
fn entry_names<'a>(field: &'a Field, collection: &'a Value) -> impl Iterator<Item = Cow<'a, Value>> {
    let items = collection.items().iter().map(|item| Cow::Borrowed(field.key.map_or(item, |key| item.member(key))));
    items.chain(collection.entries().keys().map(|key| Cow::Owned(key.as_str().into())))
}

fn retain(collection: &Value, kept: impl IntoIterator<Item = bool>) -> Value {
    let (mut result, mut kept) = (collection.clone(), kept.into_iter());
    match &mut result {
        Value::List(items) => items.retain(|_| kept.next() == Some(true)),
        Value::Map(entries) => entries.retain(|_, _| kept.next() == Some(true)),
        _ => {}
    }
    result
}

/// For each entry of a collection, whether `own` has it too.
fn ownership(field: &Field, collection: &Value, own: &Value) -> Vec<bool> {
    let items = pair(field, &field.ty, collection.items(), own.items());
    let keys = collection.entries().keys().map(|key| own.entries().contains_key(key));
    items.into_iter().map(|partner| partner.is_some_and(|partner| !partner.is_guess)).chain(keys).collect()
}

/// The entries of a collection that `own` has too.
pub(crate) fn only_own(field: &Field, collection: &Value, own: &Value) -> Value {
    retain(collection, ownership(field, collection, own))
}

/// The entries of a collection that `own` lacks.
pub(crate) fn not_own(field: &Field, collection: &Value, own: &Value) -> Value {
    retain(collection, ownership(field, collection, own).into_iter().map(|is_own| !is_own))
}

/// Leaves out the entries that the server adds, except those that `own` has too.
pub(crate) fn without_server_entries<'a>(field: &Field, collection: &'a Value, own: &Value) -> Cow<'a, Value> {
    if field.server_entries.is_empty() {
        return Cow::Borrowed(collection);
    }
    if let Some(mut data) = collection.as_str().and_then(|text| number::parse(text).ok()) {
        let own = own.as_str().and_then(|text| number::parse(text).ok()).unwrap_or_default();
        drop_server_members(field, "", &mut data, &own);
        return Cow::Owned(Value::from(data).to_string().into());
    }
    let is_added =
        |name: &Value| name.as_str().is_some_and(|name| field.server_entries.iter().any(|pattern| fits(pattern, name)));
    let own_names: BTreeSet<Cow<Value>> = entry_names(field, own).collect();
    let left =
        retain(collection, entry_names(field, collection).map(|name| own_names.contains(&name) || !is_added(&name)));
    Cow::Owned(if left.is_zero() && left != *collection && own.is_null() { Value::Null } else { left })
}

/// In JSON text the entries are members, at dotted paths that pass through lists.
fn drop_server_members(field: &Field, parent: &str, data: &mut Json, own: &Json) {
    match data {
        Json::Array(items) => {
            items
                .iter_mut()
                .enumerate()
                .for_each(|(index, item)| drop_server_members(field, parent, item, &own[index]));
        }
        Json::Object(members) => members.retain(|key, member| {
            let path = format!("{parent}{key}");
            drop_server_members(field, &format!("{path}."), member, &own[key]);
            own.get(key).is_some() || !field.server_entries.iter().any(|pattern| fits(pattern, &path))
        }),
        _ => {}
    }
}

/// Leaves out the objects that a later one with the same key replaces.
pub(super) fn without_shadowed<'a>(field: &Field, list: Cow<'a, Value>) -> Cow<'a, Value> {
    match field.key {
        Some(key) if field.last_wins && list.items().len() > 1 && !list.has_unknown() => {
            let by_key: BTreeMap<_, _> = list.items().iter().map(|item| (item.member(key), item)).collect();
            Cow::Owned(Value::List(by_key.into_values().cloned().collect()))
        }
        _ => list,
    }
}
