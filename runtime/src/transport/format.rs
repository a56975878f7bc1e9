//! Bodies to bytes and back.

use specform_core::{number, path};

use url::form_urlencoded::Serializer;

use super::Format;
use crate::{Error, Json, Result};

impl Format {
    pub(crate) fn media_type(self) -> &'static str {
        match self {
            Format::Json => "application/json",
            Format::Yaml => "application/yaml",
            Format::Text => "text/plain; charset=utf-8",
        }
    }

    pub(crate) fn encode(self, body: &Json) -> Vec<u8> {
        match (self, body) {
            (Format::Text, Json::String(_)) => path::text(body, "").into_bytes(),
            #[cfg(feature = "yaml")]
            (Format::Yaml, _) => super::yaml::write(body).into_bytes(),
            _ => number::print(body).into_bytes(),
        }
    }

    /// The error completes "the reply is".
    pub(crate) fn decode(self, bytes: &[u8]) -> Result<Json, String> {
        let whole = str::from_utf8(bytes).map_err(|error| format!("not UTF-8 text: {error}"))?;
        let text = whole.trim_start_matches('\u{feff}');
        match self {
            Format::Text => Ok(whole.into()),
            _ if text.trim().is_empty() => Ok(Json::Null),
            #[cfg(feature = "yaml")]
            Format::Yaml => super::yaml::read(text).map_err(|error| format!("not valid YAML: {error}")),
            _ => number::parse(text).map_err(|error| format!("not valid JSON: {error}")),
        }
    }
}

/// An object as a URL-encoded form. A member is `a[b]`, a list of scalars repeats its key, and what is null or empty
/// has an empty value.
pub(crate) fn form(body: &Json) -> Result<String> {
    let members = body.as_object().ok_or_else(|| Error::failed("the body of a form must be an object"))?;
    let mut form = Serializer::new(String::new());
    members.iter().try_for_each(|(key, value)| add_to_form(&mut form, key, value))?;
    Ok(form.finish())
}

fn add_to_form(form: &mut Serializer<String>, key: &str, value: &Json) -> Result {
    let is_nested = |value: &Json| value.is_object() || value.is_array();
    match value {
        Json::Object(members) if !members.is_empty() => members.iter().try_for_each(|(name, member)| {
            // Servers unescape a key before they split it, so such a name would reach another member.
            if name.is_empty() || name.contains(['[', ']']) {
                return Err(Error::failed(format!("a form cannot hold the key {name:?} in `{key}`")));
            }
            add_to_form(form, &format!("{key}[{name}]"), member)
        }),
        Json::Array(items) if !items.is_empty() => items.iter().enumerate().try_for_each(|(index, item)| {
            add_to_form(form, &if is_nested(item) { format!("{key}[{index}]") } else { key.to_owned() }, item)
        }),
        _ => {
            form.append_pair(key, &if is_nested(value) { String::new() } else { path::text(value, "") });
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::form;
    use crate::json;

    #[test]
    fn a_form_spells_out_lists_and_objects() {
        let body = json!({ "a": "x&y=z +", "l": [1, true], "o": { "k": [{ "n": 1 }] }, "none": null, "empty": [] });
        assert_eq!(form(&body).unwrap(), "a=x%26y%3Dz+%2B&l=1&l=true&o%5Bk%5D%5B0%5D%5Bn%5D=1&none=&empty=");
    }

    #[test]
    fn a_key_that_would_reach_another_member_is_refused() {
        assert!(form(&json!({ "tags": { "a][admin": "1" } })).unwrap_err().message.contains("a][admin"));
    }
}
