//! Small tools for the values of configurations, states and replies.

use specform_core::Value;

use crate::model::{Json, Type};

static NULL: Json = Json::Null;

/// Null where nothing is.
pub fn at<'a>(value: &'a Json, keys: &[String]) -> &'a Json {
    crate::import::edit::at(value, keys).unwrap_or(&NULL)
}

/// A copy with `new` at the keys.
pub fn with(value: &Json, keys: &[String], new: Json) -> Json {
    let Some((key, rest)) = keys.split_first() else { return new };
    let mut copy = if value.is_array() || value.is_object() { value.clone() } else { serde_json::json!({}) };
    let inner = with(at(value, &keys[..1]), rest, new);
    match (&mut copy, key.parse::<usize>()) {
        (Json::Array(items), Ok(index)) if index < items.len() => items[index] = inner,
        (Json::Object(members), _) => drop(members.insert(key.clone(), inner)),
        _ => {}
    }
    copy
}

/// `1` and `1.0` are the same, and so are a null member and none.
pub fn same(one: &Json, other: &Json) -> bool {
    match (one, other) {
        (Json::Object(ours), Json::Object(theirs)) => {
            ours.keys().chain(theirs.keys()).all(|key| same(&one[key], &other[key]))
        }
        (Json::Array(ours), Json::Array(theirs)) => {
            ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(ours, theirs)| same(ours, theirs))
        }
        _ => Value::from(one) == Value::from(other),
    }
}

/// Null, a zero value, or an object of nothing else.
pub fn is_blank(value: &Json) -> bool {
    value.as_object().map_or_else(|| Value::from(value).is_zero(), |members| members.values().all(is_blank))
}

/// A field's value, with JSON text as the data that it spells.
pub fn opened(ty: &Type, value: &Json) -> Json {
    match (ty, value) {
        (Type::Json, Json::String(text)) => ty.data(text),
        _ => value.clone(),
    }
}

/// The objects in a reply that lists some, bare or under a key or two.
pub fn listed(reply: &Json) -> Vec<&Json> {
    match reply {
        Json::Array(items) => items.iter().filter(|item| item.is_object()).collect(),
        Json::Object(members) => members.values().flat_map(listed).collect(),
        _ => Vec::new(),
    }
}
