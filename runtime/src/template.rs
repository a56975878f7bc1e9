//! Fills in templates: `{field}` by name, `{field:name}` with the last segment of a link, `{}` from
//! a list, and `{{` for a brace.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::{Error, Result, Value};

const SEGMENT: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');
const SEGMENTS: &AsciiSet = &SEGMENT.remove(b'/');

pub(crate) enum Piece<'a> {
    Text(&'a str),
    /// `slashes` is the `+` of `{+name}`.
    Placeholder {
        name: &'a str,
        slashes: bool,
    },
}

pub(crate) fn pieces(mut rest: &str) -> impl Iterator<Item = Piece<'_>> {
    std::iter::from_fn(move || {
        let (piece, after) = match rest.find(['{', '}']) {
            _ if rest.is_empty() => return None,
            Some(0) if rest.starts_with("{{") || rest.starts_with("}}") => (Piece::Text(&rest[..1]), &rest[2..]),
            Some(0) => {
                let (inside, after) = rest[1..].split_once('}')?;
                (Piece::Placeholder { name: inside.trim_start_matches('+'), slashes: inside.starts_with('+') }, after)
            }
            brace => {
                let (text, after) = rest.split_at(brace.unwrap_or(rest.len()));
                (Piece::Text(text), after)
            }
        };
        rest = after;
        Some(piece)
    })
}

type Fields<'a> = &'a dyn Fn(&str) -> Value;

/// The text, or the name of the placeholder that `write` had nothing for.
fn fill<'t>(
    template: &'t str,
    values: &[Value],
    field: Fields,
    write: fn(&Value, bool) -> Option<String>,
) -> Result<String, &'t str> {
    let mut values = values.iter().cloned();
    let filled = pieces(template).map(|piece| match piece {
        Piece::Text(text) => Ok(text.to_owned()),
        Piece::Placeholder { name, slashes } => {
            let value = match name.strip_suffix(":name") {
                Some(link) => field(link).name(),
                None if name.is_empty() => values.next().unwrap_or_default(),
                None => field(name),
            };
            write(&value, slashes).ok_or(name.trim_end_matches(":name"))
        }
    });
    filled.collect()
}

/// A list is written `a,b` and a map `a=1,b=2`, as command lines take them.
pub(crate) fn words(value: &Value) -> Option<String> {
    let words: Vec<String> = match value {
        Value::List(items) => items.iter().filter_map(Value::text).collect(),
        Value::Map(entries) => {
            entries.iter().filter_map(|(key, value)| Some(format!("{key}={}", value.text()?))).collect()
        }
        scalar => return scalar.text(),
    };
    (!words.is_empty()).then(|| words.join(","))
}

pub(crate) fn text(template: &str, values: &[Value], field: Fields) -> Value {
    fill(template, values, field, |value, _| words(value)).map_or(Value::Null, Value::from)
}

/// As [`text`], but for people, so that nothing is left out.
pub(crate) fn message(template: &str, values: &[Value], field: Fields) -> String {
    fill(template, values, field, |value, _| Some(words(value).unwrap_or_else(|| "(unset)".to_owned())))
        .unwrap_or_default()
}

pub(crate) fn escape(text: &str) -> String {
    utf8_percent_encode(text, SEGMENT).to_string()
}

/// Each value is escaped, so that it cannot reach outside its place in the URL.
pub(crate) fn path(template: &str, values: &[Value], field: Fields) -> Result<String> {
    let write = |value: &Value, slashes: bool| {
        let text = words(value).filter(|text| !text.is_empty())?;
        Some(match slashes {
            false => escape(&text),
            // The transport follows a whole URL only within the endpoint's origin.
            true if text.starts_with("https://") || text.starts_with("http://") => text,
            true => utf8_percent_encode(&text, SEGMENTS).to_string(),
        })
    };
    fill(template, values, field, write).map_err(|name| {
        let what = if name.is_empty() { "a value".to_owned() } else { format!("`{}`", name.trim_start_matches('/')) };
        Error::failed(format!("the path {template} needs {what}, which is not set on the resource or by the provider"))
    })
}
