//! Reads and writes JSON by API path.

use crate::model::{ApiPath, ApiStep, Json};

/// The value at a path. An explicit null is `Some`.
pub fn get(json: &Json, path: &ApiPath) -> Option<Json> {
    fn follow(json: &Json, steps: &[ApiStep]) -> Option<Json> {
        match steps {
            [] => Some(json.clone()),
            [ApiStep::Key(key), rest @ ..] => follow(json.get(key)?, rest),
            [ApiStep::First, rest @ ..] => follow(json.get(0)?, rest),
            [ApiStep::Each, rest @ ..] => Some(json.as_array()?.iter().filter_map(|item| follow(item, rest)).collect()),
        }
    }
    follow(json, &path.0)
}

pub fn has(json: &Json, path: &ApiPath) -> bool {
    get(json, path).is_some_and(|value| !value.is_null())
}

pub fn get_mut<'a>(json: &'a mut Json, path: &ApiPath) -> Option<&'a mut Json> {
    path.0.iter().try_fold(json, |json, step| match step {
        ApiStep::Key(key) => json.get_mut(key),
        ApiStep::First => json.get_mut(0),
        ApiStep::Each => None,
    })
}

/// Sets the value at a path, making what leads to it. Null removes it.
pub fn put(json: &mut Json, path: &ApiPath, value: Json) {
    fn place(json: &mut Json, steps: &[ApiStep], value: Json) {
        let Some((step, rest)) = steps.split_first() else { return *json = value };
        let values = match (step, value) {
            (ApiStep::Key(key), value) => {
                if !json.is_object() {
                    json.take();
                }
                return place(&mut json[key], rest, value);
            }
            (ApiStep::Each, Json::Array(values)) => values,
            (_, value) => vec![value],
        };
        let mut items = json.as_array().cloned().unwrap_or_default();
        items.resize(items.len().max(values.len()), Json::Null);
        items.iter_mut().zip(values).for_each(|(item, value)| place(item, rest, value));
        *json = items.into();
    }
    if value.is_null() {
        take(json, path);
    } else {
        place(json, &path.0, value);
    }
}

pub fn take(json: &mut Json, path: &ApiPath) -> Option<Json> {
    let (last, above) = path.0.split_last()?;
    match (get_mut(json, &ApiPath(above.to_vec()))?, last) {
        (Json::Object(members), ApiStep::Key(key)) => members.shift_remove(key),
        (Json::Array(items), ApiStep::First) => items.drain(..).next(),
        _ => None,
    }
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
    match value {
        Json::String(text) => Some(text.clone()),
        Json::Number(_) | Json::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}
