//! The forms that a value can take on the wire, each with its way there and its way back.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::{Context, Literal, path};
use crate::schema::Expression;
use crate::{Json, Value, json};

/// A field's forms apply in order when it is sent, and in reverse when it is read.
#[derive(Clone, Copy, Debug)]
pub enum Form {
    /// `false`, 0, `""` and empty collections are left out.
    OmitZero,
    /// Sent in place of null.
    IfUnset(Literal),
    /// Read in place of null.
    IfMissing(Literal),
    /// Pairs of a short spelling and what is sent for it.
    Aliases(&'static [(&'static str, &'static str)]),
    /// Pairs of a value and what the API calls it.
    Translate(&'static [(Literal, Literal)]),
    UpperCase,
    Base64,
    /// A number or bool as a string.
    String,
    Negated,
    /// A short name is appended to this link.
    Link(Expression),
    /// A bool as an object that is there or not.
    Presence,
    /// An object that counts only while the flag at this path is true.
    Flagged(&'static str),
    /// A map as a list of `{key, value}`.
    Entries,
    /// A list as its first element.
    First,
    /// A list of objects as a map, keyed by the member at this path.
    KeyedBy(&'static str),
    /// An object as the bare member at this path.
    Unwrap(&'static str),
    /// The same for each object of a list or map.
    UnwrapEach(&'static str),
}

impl Form {
    pub(super) fn encode(&self, mut json: Json, context: &Context) -> Json {
        match *self {
            Form::IfUnset(literal) if json.is_null() => literal.value().to_json(),
            _ if json.is_null() => json,
            Form::IfUnset(_) | Form::IfMissing(_) => json,
            Form::OmitZero if Value::from(&json).is_zero() => Json::Null,
            Form::OmitZero => json,
            Form::Aliases(pairs) => texts(json, &|text| {
                pairs.iter().find(|(short, _)| *short == text).map_or(text, |pair| pair.1).to_owned()
            }),
            Form::Translate(pairs) => scalars(json, &|scalar| translate(scalar, pairs.iter().copied())),
            Form::UpperCase => texts(json, &str::to_uppercase),
            Form::Base64 => {
                texts(json, &|text| if is_base64(text) { text.to_owned() } else { BASE64_STANDARD.encode(text) })
            }
            Form::String => scalars(json, &|scalar| path::text(&scalar, "").into()),
            Form::Negated => json.as_bool().map_or(json, |flag| json!(!flag)),
            Form::Link(link) => {
                let link = link(context.scope).text().unwrap_or_default();
                texts(json, &|name| into_link(name, &link))
            }
            Form::Presence if json == true => json!({}),
            Form::Presence => Json::Null,
            Form::Flagged(flag) => {
                path::put(&mut json, flag, json!(true));
                json
            }
            Form::First => items(json).next().unwrap_or_default(),
            Form::Entries => members(json).map(|(key, value)| json!({ "key": key, "value": value })).collect(),
            Form::KeyedBy(key) => {
                items(json).map(|mut item| (path::text(&path::take(&mut item, key), ""), item)).collect()
            }
            Form::Unwrap(member) => path::take(&mut json, member),
            Form::UnwrapEach(member) => elements(json, &|mut element| path::take(&mut element, member)),
        }
    }

    pub(super) fn decode(&self, json: Json) -> Json {
        let wrapped = |member: &str, value: Json| {
            let mut object = json!({});
            path::put(&mut object, member, value);
            object
        };
        match *self {
            Form::IfMissing(literal) if json.is_null() => literal.value().to_json(),
            Form::Presence => json!(!json.is_null()),
            Form::Translate(pairs) => {
                scalars(json, &|scalar| translate(scalar, pairs.iter().map(|(ours, theirs)| (*theirs, *ours))))
            }
            _ if json.is_null() => json,
            Form::Negated => json.as_bool().map_or(json, |flag| json!(!flag)),
            Form::Base64 => texts(json, &|text| decoded(text).unwrap_or_else(|| text.to_owned())),
            Form::Flagged(flag) if *path::get(&json, flag) != true => Json::Null,
            Form::First => json!([json]),
            Form::Entries if json.is_array() => {
                items(json).map(|entry| (path::text(&entry, "key"), path::text(&entry, "value"))).collect()
            }
            Form::KeyedBy(key) if json.is_object() => members(json)
                .map(|(name, mut item)| {
                    path::put(&mut item, key, name.into());
                    item
                })
                .collect(),
            Form::Unwrap(member) => wrapped(member, json),
            Form::UnwrapEach(member) => elements(json, &|element| wrapped(member, element)),
            _ => json,
        }
    }
}

fn is_base64(text: &str) -> bool {
    BASE64_STANDARD.decode(text).is_ok()
}

/// Only text that would be encoded again, so that reading and then sending changes nothing.
fn decoded(text: &str) -> Option<String> {
    String::from_utf8(BASE64_STANDARD.decode(text).ok()?).ok().filter(|plain| !is_base64(plain))
}

fn into_link(name: &str, link: &str) -> String {
    let start = link.split_inclusive('/').next().unwrap_or_default();
    match name.find(&format!("/{start}")) {
        Some(at) if name.contains("://") => name[at + 1..].to_owned(),
        _ if name.contains('/') || name.is_empty() => name.to_owned(),
        _ => format!("{link}{name}"),
    }
}

fn translate(scalar: Json, mut pairs: impl Iterator<Item = (Literal, Literal)>) -> Json {
    let value = Value::from(&scalar);
    pairs.find(|(from, _)| from.value() == value).map_or(scalar, |(_, to)| to.value().to_json())
}

fn items(json: Json) -> impl Iterator<Item = Json> {
    if let Json::Array(items) = json { items } else { Vec::new() }.into_iter()
}

fn members(json: Json) -> impl Iterator<Item = (String, Json)> {
    if let Json::Object(members) = json { members } else { Default::default() }.into_iter()
}

fn elements(json: Json, change: &dyn Fn(Json) -> Json) -> Json {
    match json {
        Json::Array(_) => items(json).map(change).collect(),
        Json::Object(_) => members(json).map(|(key, value)| (key, change(value))).collect(),
        scalar => scalar,
    }
}

fn scalars(json: Json, change: &dyn Fn(Json) -> Json) -> Json {
    if json.is_array() || json.is_object() { elements(json, &|element| scalars(element, change)) } else { change(json) }
}

fn texts(json: Json, change: &dyn Fn(&str) -> String) -> Json {
    scalars(json, &|scalar| scalar.as_str().map(change).map_or(scalar, Json::from))
}
