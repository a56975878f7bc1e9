//! Reads and writes JSON by path: `spec.volumes[0].labels['example.com/tier']`.

use std::borrow::Cow;

use crate::{Json, number};

#[doc(hidden)]
pub enum Step<'a> {
    Key(&'a str),
    Index(usize),
    /// `[]`: every element.
    Each,
}

/// The first step, and the path after it.
#[doc(hidden)]
pub fn split(path: &str) -> Option<(Step<'_>, &str)> {
    let path = path.strip_prefix('.').unwrap_or(path);
    if let Some(quoted) = path.strip_prefix("['") {
        quoted.split_once("']").map(|(key, rest)| (Step::Key(key), rest))
    } else if let Some(bracketed) = path.strip_prefix('[') {
        bracketed.split_once(']').map(|(index, rest)| (index.parse().map_or(Step::Each, Step::Index), rest))
    } else {
        let (key, rest) = path.split_at(path.find(['.', '[']).unwrap_or(path.len()));
        (!key.is_empty()).then_some((Step::Key(key), rest))
    }
}

/// What is at the path, or null.
pub fn get<'a>(json: &'a Json, path: &str) -> Cow<'a, Json> {
    find(json, path).unwrap_or(Cow::Borrowed(&Json::Null))
}

/// As [`get`], but it tells a null that is there from one that is not.
#[doc(hidden)]
pub fn find<'a>(json: &'a Json, path: &str) -> Option<Cow<'a, Json>> {
    match split(path) {
        None => Some(Cow::Borrowed(json)),
        Some((Step::Key(key), rest)) => find(json.get(key)?, rest),
        Some((Step::Index(index), rest)) => find(json.get(index)?, rest),
        Some((Step::Each, rest)) => {
            let found = json.as_array()?.iter().map(|item| get(item, rest).into_owned());
            Some(Cow::Owned(found.filter(|found| !found.is_null()).collect()))
        }
    }
}

/// The one place that a path leads to, if it is there.
#[doc(hidden)]
pub fn find_mut<'a>(json: &'a mut Json, path: &str) -> Option<&'a mut Json> {
    match split(path) {
        None => Some(json),
        Some((Step::Key(key), rest)) => find_mut(json.get_mut(key)?, rest),
        Some((Step::Index(index), rest)) => find_mut(json.get_mut(index)?, rest),
        Some((Step::Each, _)) => None,
    }
}

/// A scalar as text; `""` for null.
pub fn text(json: &Json, path: &str) -> String {
    match &*get(json, path) {
        Json::Null => String::new(),
        text @ Json::String(plain) => number::long(text).unwrap_or(plain).to_owned(),
        other => number::print(other),
    }
}

/// A value inside the objects that a path describes.
#[doc(hidden)]
pub fn wrapped(value: Json, path: &str) -> Json {
    let mut whole = Json::Object(Default::default());
    put(&mut whole, path, value);
    whole
}

/// Writes a value, making parents on the way. An object is merged into one that is there, and `[]` deals a list out.
pub fn put(json: &mut Json, path: &str, value: Json) {
    match (split(path), &mut *json, value) {
        (None, Json::Object(_), Json::Object(members)) => {
            members.into_iter().for_each(|(key, member)| put(&mut json[key], "", member));
        }
        (None, _, value) => *json = value,
        (Some((Step::Key(key), rest)), Json::Object(_), value) => put(&mut json[key], rest, value),
        (Some((Step::Index(index), rest)), Json::Array(items), value) => {
            items.resize(items.len().max(index + 1), Json::Null);
            put(&mut items[index], rest, value);
        }
        (Some((Step::Each, rest)), Json::Array(items), value) => {
            let values = if let Json::Array(values) = value { values } else { vec![value] };
            items.resize(items.len().max(values.len()), Json::Null);
            items.iter_mut().zip(values).for_each(|(item, value)| put(item, rest, value));
        }
        (Some((step, _)), _, value) => {
            *json = if let Step::Key(_) = step { Json::Object(Default::default()) } else { Json::Array(Vec::new()) };
            put(json, path, value);
        }
    }
}

/// Removes and returns what is at the path.
pub fn take(json: &mut Json, path: &str) -> Json {
    match (split(path), json) {
        (None, json) => json.take(),
        (Some((Step::Key(key), "")), Json::Object(members)) => members.shift_remove(key).unwrap_or_default(),
        (Some((Step::Key(key), rest)), json) => json.get_mut(key).map_or(Json::Null, |inner| take(inner, rest)),
        (Some((Step::Index(index), rest)), json) => json.get_mut(index).map_or(Json::Null, |inner| take(inner, rest)),
        (Some((Step::Each, _)), _) => Json::Null,
    }
}

/// One path after another.
pub fn join(first: &str, second: &str) -> String {
    let dot = if first.is_empty() || second.is_empty() || second.starts_with('[') { "" } else { "." };
    format!("{first}{dot}{second}")
}
