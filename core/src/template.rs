//! Fills in templates: `{field}` by name, `{field:name}` with the last segment of a link, `{}` from
//! a list, and `{{` for a brace.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::Value;

const SEGMENT: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');
const SEGMENTS: &AsciiSet = &SEGMENT.remove(b'/');

pub enum Piece<'a> {
    Text(&'a str),
    /// `slashes` is the `+` of `{+name}`.
    Placeholder {
        name: &'a str,
        slashes: bool,
    },
}

/// The pieces of a template. A stray brace ends them with an error.
pub fn parse(mut rest: &str) -> impl Iterator<Item = Result<Piece<'_>, &'static str>> {
    std::iter::from_fn(move || {
        let (piece, after) = match rest.find(['{', '}']) {
            _ if rest.is_empty() => return None,
            Some(0) if rest.starts_with("{{") || rest.starts_with("}}") => (Ok(Piece::Text(&rest[..1])), &rest[2..]),
            Some(0) if rest.starts_with('}') => (Err("a `}` closes nothing; write `}}` for a brace"), ""),
            Some(0) => match closing_brace(rest) {
                Some(end) => {
                    let slashes = rest.starts_with("{+");
                    (Ok(Piece::Placeholder { name: &rest[1 + usize::from(slashes)..end], slashes }), &rest[end + 1..])
                }
                None => (Err("a `{` is never closed; write `{{` for a brace"), ""),
            },
            brace => {
                let (text, after) = rest.split_at(brace.unwrap_or(rest.len()));
                (Ok(Piece::Text(text)), after)
            }
        };
        rest = after;
        Some(piece)
    })
}

/// The pieces of a template that generation has checked.
pub fn pieces(template: &str) -> impl Iterator<Item = Piece<'_>> {
    parse(template).map_while(Result::ok)
}

/// The first `}` outside quotes, since a pattern in quotes may hold braces.
fn closing_brace(text: &str) -> Option<usize> {
    let mut quote = None;
    text.char_indices().find_map(|(index, character)| {
        match (quote, character) {
            (None, '}') => return Some(index),
            (None, '\'' | '"') => quote = Some(character),
            (Some(open), _) if open == character => quote = None,
            _ => {}
        }
        None
    })
}

/// Gives the value of a field by its name.
pub type Fields<'a> = &'a dyn Fn(&str) -> Value;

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
pub fn words(value: &Value) -> Option<String> {
    let words: Vec<String> = match value {
        Value::List(items) => items.iter().filter_map(Value::text).collect(),
        Value::Map(entries) => {
            entries.iter().filter_map(|(key, value)| Some(format!("{key}={}", value.text()?))).collect()
        }
        scalar => return scalar.text(),
    };
    (!words.is_empty()).then(|| words.join(","))
}

pub fn text(template: &str, values: &[Value], field: Fields) -> Value {
    fill(template, values, field, |value, _| words(value)).map_or(Value::Null, Value::from)
}

/// As [`text`], but for people, so that nothing is left out.
pub fn message(template: &str, values: &[Value], field: Fields) -> String {
    fill(template, values, field, |value, _| Some(words(value).unwrap_or_else(|| "(unset)".to_owned())))
        .unwrap_or_default()
}

pub fn escape(text: &str) -> String {
    utf8_percent_encode(text, SEGMENT).to_string()
}

/// Each value is escaped, so that it cannot reach outside its place in the URL.
pub fn path(template: &str, values: &[Value], field: Fields) -> Result<String, String> {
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
        format!("the path {template} needs {what}, which is not set on the resource or by the provider")
    })
}
