//! The core's paths, as a server uses them: it replaces what it stores, and stores no null.

use specform_core::{Value, path};

use crate::model::{ApiPath, Json};

/// The value at a path. An explicit null is `Some`.
pub fn get(json: &Json, path: &ApiPath) -> Option<Json> {
    path::find(json, &path.to_string()).map(std::borrow::Cow::into_owned)
}

pub fn has(json: &Json, path: &ApiPath) -> bool {
    !path::get(json, &path.to_string()).is_null()
}

pub fn get_mut<'a>(json: &'a mut Json, path: &ApiPath) -> Option<&'a mut Json> {
    path::find_mut(json, &path.to_string())
}

/// Replaces the value at a path, making what leads to it. Null removes it.
pub fn put(json: &mut Json, path: &ApiPath, value: Json) {
    match get_mut(json, path) {
        _ if value.is_null() => drop(take(json, path)),
        Some(present) => *present = value,
        None => path::put(json, &path.to_string(), value),
    }
}

/// Removes what is at a path. The object itself stays.
pub fn take(json: &mut Json, path: &ApiPath) -> Option<Json> {
    let present = get_mut(json, path).filter(|_| !path.is_empty())?.take();
    path::take(json, &path.to_string());
    Some(present)
}

/// A value inside the envelope that a path describes.
pub fn wrapped(path: Option<&ApiPath>, value: Json) -> Json {
    let mut whole = serde_json::json!({});
    put(&mut whole, path.unwrap_or(&ApiPath::default()), value);
    whole
}

/// Applies a JSON merge patch.
pub fn merge(json: &mut Json, patch: Json) {
    match (json, patch) {
        (Json::Object(members), Json::Object(changes)) => {
            for (key, change) in changes {
                if change.is_null() {
                    members.shift_remove(&key);
                } else {
                    merge(members.entry(key).or_insert(Json::Null), change);
                }
            }
        }
        (json, patch) => *json = patch,
    }
}

/// A scalar as it stands in a URL.
pub fn text(value: &Json) -> Option<String> {
    Value::from(value).text()
}
