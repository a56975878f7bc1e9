//! Reads the bodies that are not plain JSON.

use serde_json::json;

use super::{json, shape};
use crate::model::{Json, Object, Type};

/// A form as JSON in which every scalar is text. An empty value is null.
pub fn form(text: &str) -> Json {
    let mut whole = json!({});
    for (key, value) in form_urlencoded::parse(text.as_bytes()) {
        let place = key.split('[').fold(&mut whole, |json, name| member(json, name.trim_end_matches(']')));
        match place {
            Json::Array(items) => items.push(value.into()),
            Json::String(_) => *place = json!([place.take(), value]),
            _ if value.is_empty() => {}
            _ => *place = value.into(),
        }
    }
    whole
}

/// Gives what came in a form the types of its fields.
pub fn retype(object: &Object, json: &mut Json) {
    for member in shape::members(object).iter().filter(|member| member.field.wire.send_as.is_none()) {
        if let Some(value) = member.send.as_ref().and_then(|path| json::get_mut(json, path)) {
            give_type(&member.field.ty, value);
        }
    }
}

fn give_type(ty: &Type, value: &mut Json) {
    match (ty, &mut *value) {
        (Type::Int | Type::Float | Type::Bool, Json::String(text)) => {
            *value = specform_core::number::parse(text).unwrap_or_else(|_| text.as_str().into());
        }
        (Type::List(element) | Type::Set(element), Json::Array(items)) => {
            items.iter_mut().for_each(|item| give_type(element, item));
        }
        // A list of one has one key, and a list of objects has a key for each index.
        (Type::List(_) | Type::Set(_), Json::String(_) | Json::Object(_)) => {
            *value = match value.take() {
                Json::Object(items) => items.into_values().collect(),
                item => json!([item]),
            };
            give_type(ty, value);
        }
        (Type::Map(element), Json::Object(entries)) => entries.values_mut().for_each(|entry| give_type(element, entry)),
        (Type::Object(object), _) => retype(object, value),
        _ => {}
    }
}

/// The merge patch that does what a JSON Patch on the members of objects does.
pub fn merge_patch(operations: &Json) -> Result<Json, String> {
    let mut patch = json!({});
    for operation in operations.as_array().ok_or("a JSON Patch is a list")? {
        let pointer = operation["path"].as_str().ok_or("an operation has no `path`")?;
        let names = pointer.split('/').skip(1).map(|name| name.replace("~1", "/").replace("~0", "~"));
        *names.fold(&mut patch, |json, name| member(json, &name)) = operation["value"].clone();
    }
    Ok(patch)
}

fn member<'a>(json: &'a mut Json, name: &str) -> &'a mut Json {
    if !json.is_object() {
        *json = json!({});
    }
    &mut json[name]
}
