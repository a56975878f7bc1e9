//! What the model says of an API object: where fields are sent and read, and what the server adds.

use serde_json::json;

use super::json;
use crate::example::{self, objects_in};
use crate::model::forms::Form;
use crate::model::{ApiPath, Field, Json, Mode, Object, Part, Place, Returned, Template, Type};

/// A field with its paths from the enclosing API object.
pub struct Member<'a> {
    pub field: &'a Field,
    pub send: Option<ApiPath>,
    pub read: Option<ApiPath>,
    /// It is inside an output that has no place of its own.
    in_output: bool,
}

impl Member<'_> {
    /// Where a stored object keeps it.
    fn home(&self) -> Option<&ApiPath> {
        self.read.as_ref().or(self.send.as_ref())
    }

    /// The object whose members lie below this one in the API's JSON.
    fn inner(&self) -> Option<&Object> {
        let wire = &self.field.wire;
        self.field.ty.object().filter(|_| wire.unwrap.is_none() && wire.send_as.is_none())
    }
}

/// An object's fields, with the members of those that have no place of their own.
pub fn members(object: &Object) -> Vec<Member<'_>> {
    let mut found = Vec::new();
    for field in &object.fields {
        let (send, read) = (field.wire.send.clone(), field.wire.read.clone());
        match &field.ty {
            Type::Object(inner) if [&send, &read].into_iter().flatten().any(ApiPath::is_empty) => {
                let below = |outer: &Option<ApiPath>, inner: Option<ApiPath>| Some(outer.as_ref()?.join(&inner?));
                found.extend(members(inner).into_iter().map(|member| Member {
                    send: below(&send, member.send),
                    read: below(&read, member.read),
                    in_output: member.in_output || field.mode == Mode::Output,
                    field: member.field,
                }));
            }
            _ => found.push(Member { field, send, read, in_output: false }),
        }
    }
    found
}

/// A field by its dotted path, and where a stored object keeps it.
pub fn locate<'a>(object: &'a Object, path: &str) -> Option<(&'a Field, ApiPath)> {
    follow(object, path, |field| field.wire.read.as_ref().or(field.wire.send.as_ref()))
}

/// A field by its dotted path, and where it is in the form that is sent.
pub fn locate_sent<'a>(object: &'a Object, path: &str) -> Option<(&'a Field, ApiPath)> {
    follow(object, path, |field| field.wire.send.as_ref().or(field.wire.read.as_ref()))
}

fn follow<'a>(object: &'a Object, path: &str, place: fn(&Field) -> Option<&ApiPath>) -> Option<(&'a Field, ApiPath)> {
    let Some((name, rest)) = path.split_once('.') else {
        return object.field(path).and_then(|field| Some((field, place(field)?.clone())));
    };
    let outer = object.field(name)?;
    let (field, below) = follow(outer.ty.object()?, rest, place)?;
    Some((field, place(outer)?.join(&below)))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Sent,
    Read,
}

/// Moves each value that is sent at one path and read at another.
pub fn convert(object: &Object, json: &mut Json, to: Layout) {
    let members = members(object);
    let paths = |member: &Member| match to {
        Layout::Read => member.send.clone().zip(member.read.clone()),
        Layout::Sent => member.read.clone().zip(member.send.clone()),
    };
    let mut moved = Vec::new();
    for (member, (from, target)) in members.iter().filter_map(|member| Some((member, paths(member)?))) {
        if let (Some(inner), Some(value)) = (member.inner(), json::get_mut(json, &from)) {
            objects_in(&member.field.ty, value).into_iter().for_each(|element| convert(inner, element, to));
        }
        if from != target {
            moved.extend(json::get(json, &from).map(|value| (from, target, value)));
        }
    }
    for (from, ..) in &moved {
        json::take(json, from);
    }
    for (_, target, value) in moved {
        json::put(json, &target, value);
    }
}

/// Takes out what a reply does not hold, and masks secrets. The reply to create is the one that holds what only some
/// do, and that shows a secret which the server made up.
pub fn withhold(object: &Object, json: &mut Json, creating: bool) {
    let members = members(object);
    let shown = |member: &Member| match member.field.wire.returned {
        Returned::True => true,
        Returned::Sometimes => creating,
        Returned::False => false,
    };
    for member in &members {
        let Some(home) = member.home() else { continue };
        if !shown(member) && !members.iter().any(|other| shown(other) && other.read.as_ref() == Some(home)) {
            json::take(json, home);
        } else if let (Some(inner), Some(value)) = (member.inner(), json::get_mut(json, home)) {
            objects_in(&member.field.ty, value).into_iter().for_each(|element| withhold(inner, element, creating));
        } else if let (Some(mask), Some(value)) = (member.field.diff.masked_as.first(), json::get_mut(json, home))
            && (member.field.is_settable() || !creating)
        {
            cover(value, mask);
        }
    }
}

fn cover(json: &mut Json, mask: &str) {
    match json {
        Json::String(text) if !text.is_empty() => mask.clone_into(text),
        Json::Array(items) => items.iter_mut().for_each(|item| cover(item, mask)),
        Json::Object(members) => members.values_mut().for_each(|member| cover(member, mask)),
        _ => {}
    }
}

/// What made-up values are made from, so that they differ between objects and stay the same for one.
#[derive(Clone, Copy)]
pub struct Seed {
    pub number: u64,
    pub revision: u64,
}

/// Adds outputs and server defaults where they are missing, and renews the outputs that change each time.
pub fn complete(object: &Object, json: &mut Json, seed: Seed, in_output: bool) {
    json::merge(json, constants(object));
    let members = members(object);
    for member in &members {
        let (field, Some(path)) = (member.field, &member.read) else { continue };
        let is_output = in_output || member.in_output || field.mode == Mode::Output;
        let overlaps = |other: &ApiPath| other.0.starts_with(&path.0) || path.0.starts_with(&other.0);
        // Making up a value where a settable field is read would show as drift.
        let belongs_to_user = members.iter().any(|other| {
            let settable = other.field.is_settable() && !in_output && !other.in_output;
            settable && !std::ptr::eq(other, member) && other.read.as_ref().is_some_and(overlaps)
        });
        let servers = is_output || (field.mode == Mode::Computed && field.ty.element().is_none());
        let wanted = !json::has(json, path) || (is_output && field.diff.volatile) || (path.is_empty() && is_output);
        if servers && wanted && !belongs_to_user && field.wire.if_missing.is_none() {
            json::put(json, path, made_up(field, seed, is_output));
        }
        if let (Some(inner), Some(value)) = (member.inner(), json::get_mut(json, path)) {
            objects_in(&field.ty, value).into_iter().for_each(|element| complete(inner, element, seed, is_output));
        }
    }
}

fn constants(object: &Object) -> Json {
    let mut json = json!({});
    object.constants.iter().for_each(|(path, value)| json::put(&mut json, path, value.clone()));
    json
}

/// A value in the API's form. An object is left for [`complete`] to fill, but for what it cannot be without.
pub fn made_up(field: &Field, seed: Seed, is_output: bool) -> Json {
    as_sent(field, unformed(field, &field.ty, seed, is_output))
}

fn unformed(field: &Field, ty: &Type, seed: Seed, is_output: bool) -> Json {
    match ty {
        Type::List(inner) | Type::Set(inner) => json!([unformed(field, inner, seed, is_output)]),
        Type::Map(inner) => json!({ "key": unformed(field, inner, seed, is_output) }),
        Type::Object(object) => {
            let mut json = json!({});
            for member in members(object) {
                let is_named = [&field.wire.unwrap, &field.wire.keyed_by].contains(&&member.read);
                if let Some(path) = member.read.as_ref().filter(|_| is_named || member.field.mode == Mode::Required) {
                    json::put(&mut json, path, made_up(member.field, seed, is_output));
                }
            }
            json
        }
        _ => ty.data(&json::text(&scalar(field, seed, is_output)).unwrap_or_default()),
    }
}

fn scalar(field: &Field, seed: Seed, is_output: bool) -> Json {
    let Seed { number, revision } = seed;
    let unchecked = field.checks == Default::default();
    let is_time = field.name.ends_with("_time") || field.name.ends_with("_at");
    match field.ty.innermost() {
        _ if !is_output && field.diff.unset_equals.is_some() => field.diff.unset_equals.clone().unwrap_or_default(),
        Type::Bool => false.into(),
        Type::Int if is_output && unchecked => number.into(),
        Type::String if unchecked && is_time => {
            let seconds = if field.diff.volatile { revision } else { 0 };
            format!("2030-01-01T00:{:02}:{:02}Z", seconds / 60 % 60, seconds % 60).into()
        }
        Type::String if unchecked && field.diff.volatile => {
            format!("mock-{}-{number}.{revision}", dashed(field)).into()
        }
        Type::String if unchecked && (is_output || field.wire.place == Place::Path) => {
            format!("mock-{}-{number}", dashed(field)).into()
        }
        Type::String | Type::Int if is_output => example::scalar(field, number as usize),
        _ => example::scalar(field, 0),
    }
}

fn dashed(field: &Field) -> String {
    field.name.replace('_', "-")
}

/// A value of the field in the API's form. A server holds a zero that the provider would not send.
pub fn as_sent(field: &Field, value: Json) -> Json {
    let start = |link: &Template| -> String {
        link.0.iter().map(|part| if let Part::Text(text) = part { text.as_str() } else { "mock" }).collect()
    };
    let forms = field.forms().into_iter().filter(|form| *form != Form::OmitZero);
    forms.fold(value, |value, form| form.encode(value, start))
}

/// The value of the field that the API's form stands for.
pub fn as_read(field: &Field, value: Json) -> Json {
    field.forms().iter().rev().fold(value, |value, form| form.decode(value))
}

/// A value from a URL, in the API's form.
pub fn typed(field: &Field, text: &str) -> Json {
    as_sent(field, field.ty.innermost().data(text))
}
