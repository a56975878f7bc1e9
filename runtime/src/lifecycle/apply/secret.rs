//! A Secret's `stringData`. The server stores it as `data` that nobody owns, so a key that is removed would stay.
//! It therefore travels as `data`.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::Json;
use crate::api::path;

/// Moves `stringData` into `data`, and gives it as it was.
pub(super) fn encode(object: &mut Json) -> Json {
    if object["apiVersion"] != "v1" || object["kind"] != "Secret" {
        return Json::Null;
    }
    let plain = path::take(object, "stringData");
    for (key, text) in plain.as_object().into_iter().flatten() {
        object["data"][key] = BASE64_STANDARD.encode(path::text(text, "")).into();
    }
    plain
}

/// Moves the keys that `plain` has back.
pub(super) fn decode(object: &mut Json, plain: &Json) {
    let Some(plain) = plain.as_object() else { return };
    let mut data = if let Json::Object(data) = path::take(object, "data") { data } else { Default::default() };
    let mut decoded = |key: &String| {
        let bytes = BASE64_STANDARD.decode(path::text(&data.shift_remove(key)?, "")).ok()?;
        Some((key.clone(), Json::from(String::from_utf8_lossy(&bytes))))
    };
    object["stringData"] = plain.keys().filter_map(&mut decoded).collect();
    if !data.is_empty() {
        object["data"] = data.into();
    }
}
