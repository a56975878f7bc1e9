//! The forms that a value can take on the wire, each with its way there and its way back.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use crate::{Json, Value, json, number, path};

/// A field's forms apply in order when it is sent, and in reverse when it is read.
///
/// `Link` is whatever gives the start of a link: a template to the generator, and compiled code to a provider.
#[derive(Clone, Debug, PartialEq)]
pub enum Form<Link> {
    /// `false`, 0, `""` and empty collections are left out.
    OmitZero,
    /// Sent in place of null.
    IfUnset(Json),
    /// Read in place of null.
    IfMissing(Json),
    /// Pairs of a short spelling and what is sent for it.
    Aliases(Vec<(String, String)>),
    /// Pairs of a value and what the API calls it.
    Translate(Vec<(Json, Json)>),
    UpperCase,
    Base64,
    /// A number or bool as a string.
    String,
    Negated,
    /// A short name is appended to this link.
    Link(Link),
    /// A bool as an object that is there or not.
    Presence,
    /// An object that counts only while the flag at this path is true.
    Flagged(String),
    /// A map as a list of `{key, value}`.
    Entries,
    /// A list as its first element.
    First,
    /// A list of objects as a map, keyed by the member at this path.
    KeyedBy(String),
    /// An object as the bare member at this path.
    Unwrap(String),
    /// The same for each object of a list or map. Each `[]` before the path goes one collection deeper.
    UnwrapEach(String),
}

impl<Link> Form<Link> {
    /// Whether [`encode`](Form::encode) can change anything.
    pub fn encodes(&self) -> bool {
        !matches!(self, Form::IfMissing(_))
    }

    /// Whether [`decode`](Form::decode) can change anything. The others come back in a spelling that is equivalent.
    pub fn decodes(&self) -> bool {
        !matches!(
            self,
            Form::OmitZero | Form::IfUnset(_) | Form::Aliases(_) | Form::UpperCase | Form::String | Form::Link(_)
        )
    }

    /// The value as it is sent. `start` gives the text of a link.
    pub fn encode(&self, mut json: Json, start: impl FnOnce(&Link) -> String) -> Json {
        match self {
            Form::IfUnset(value) if json.is_null() => value.clone(),
            _ if json.is_null() => json,
            Form::IfUnset(_) | Form::IfMissing(_) => json,
            Form::OmitZero if Value::from(&json).is_zero() => Json::Null,
            Form::OmitZero => json,
            Form::Aliases(pairs) => texts(json, &|text| {
                pairs.iter().find(|(short, _)| short == text).map_or(text, |pair| &pair.1).to_owned()
            }),
            Form::Translate(pairs) => translate(json, pairs.iter().map(|(ours, theirs)| (ours, theirs))),
            Form::UpperCase => texts(json, &str::to_uppercase),
            Form::Base64 => {
                texts(json, &|text| if is_base64(text) { text.to_owned() } else { BASE64_STANDARD.encode(text) })
            }
            Form::String => scalars(json, &|scalar| path::text(&scalar, "").into()),
            Form::Negated => flag(&json).map_or(json, |flag| json!(!flag)),
            Form::Link(link) => {
                let link = start(link);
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
            Form::UnwrapEach(member) => objects(json, member, &|mut object, member| path::take(&mut object, member)),
        }
    }

    /// The value that a reply stands for.
    pub fn decode(&self, json: Json) -> Json {
        match self {
            Form::IfMissing(value) if json.is_null() => value.clone(),
            Form::Presence => json!(!json.is_null()),
            Form::Translate(pairs) => translate(json, pairs.iter().map(|(ours, theirs)| (theirs, ours))),
            _ if json.is_null() => json,
            Form::Negated => flag(&json).map_or(json, |flag| json!(!flag)),
            Form::Base64 => texts(json, &|text| decoded(text).unwrap_or_else(|| text.to_owned())),
            Form::Flagged(at) if flag(&path::get(&json, at)) != Some(true) => Json::Null,
            Form::First => json!([json]),
            Form::Entries if json.is_array() => items(json).map(entry).collect(),
            Form::KeyedBy(key) if json.is_object() => members(json)
                .map(|(name, mut item)| {
                    path::put(&mut item, key, name.into());
                    item
                })
                .collect(),
            Form::Unwrap(member) => path::wrapped(json, member),
            Form::UnwrapEach(member) => objects(json, member, &path::wrapped),
            _ => json,
        }
    }
}

/// A bool, which may come as text.
fn flag(json: &Json) -> Option<bool> {
    json.as_bool().or_else(|| json.as_str()?.parse().ok())
}

/// APIs leave out an entry's value when it is empty.
fn entry(mut entry: Json) -> (String, Json) {
    let value = path::take(&mut entry, "value");
    (path::text(&entry, "key"), if value.is_null() { json!("") } else { value })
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

/// The whole value if a pair has it, or else each of its elements. A number or bool may come as text.
fn translate<'a>(json: Json, pairs: impl Iterator<Item = (&'a Json, &'a Json)> + Clone) -> Json {
    let value = Value::from(&json);
    let exact = pairs.clone().find(|(from, _)| Value::from(*from) == value);
    let as_text =
        || pairs.clone().find(|(from, _)| value.text().is_some_and(|text| Value::from(*from).text() == Some(text)));
    match exact.or_else(as_text) {
        Some((_, to)) => to.clone(),
        None => elements(json, &|element| translate(element, pairs.clone())),
    }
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

/// Changes the elements that lie as deep as the start of `member` says.
fn objects(json: Json, member: &str, change: &dyn Fn(Json, &str) -> Json) -> Json {
    match member.strip_prefix("[]") {
        Some(member) => elements(json, &|inner| objects(inner, member, change)),
        None => elements(json, &|object| change(object, member)),
    }
}

fn scalars(json: Json, change: &dyn Fn(Json) -> Json) -> Json {
    if json.is_array() || json.is_object() { elements(json, &|element| scalars(element, change)) } else { change(json) }
}

fn texts(json: Json, change: &dyn Fn(&str) -> String) -> Json {
    scalars(json, &|scalar| {
        scalar.as_str().filter(|_| number::long(&scalar).is_none()).map(change).map_or(scalar, Json::from)
    })
}
