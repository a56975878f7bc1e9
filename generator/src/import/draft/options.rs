//! A field's options, from what the calls' shapes say of it.

use super::slot::Slot;
use super::tree::{Field, Leaf};
use super::{Context, Manner, clearing};
use crate::import::api::{Kind, Shape};
use crate::import::notes::Note;
use crate::import::words::{ends_in, listed, mentions, summary};
use crate::spec::{Case, Equivalence, Format, Immutable, Place, Returned, SendAs};

pub fn scalar(kind: Kind) -> &'static str {
    match kind {
        Kind::Bool => "bool",
        Kind::Int | Kind::IntText => "int",
        Kind::Float => "float",
        Kind::IntOrText => "int_or_string",
        _ => "string",
    }
}

/// Who sets it, what a change does and whether it comes back. `outer` is what its parents have settled.
pub fn add_modes(context: &Context, slot: &Slot, field: &mut Field, outer: Manner, shape: &Shape) {
    let empty = clearing::empty(field);
    let (sides, options) = (&slot.sides, &mut field.options);
    if sides.sent().is_none() {
        options.output = !outer.output;
        options.volatile = !outer.output && (slot.follows || changes_by_itself(&slot.name));
    } else if slot.local {
        options.place = Place::Local;
        // A flag that a call requires is off until users turn it on.
        let is_flag = field.leaf == Leaf::Scalar("bool");
        options.default = (is_flag && slot.is_required()).then_some(false.into());
        options.required = slot.is_required() && !is_flag;
    } else {
        let has_default = sides.sent().is_some_and(|member| member.default.is_some());
        options.required = slot.addresses || (slot.is_required() && !has_default);
        // Removing these from a configuration should remove them from the object.
        let users_own = ["description", "labels", "tags", "annotations"].contains(&slot.name.as_str());
        // Under server-side apply, what the server fills in stays out of state.
        let server_fills = !users_own && !context.api.kubernetes;
        options.computed = !options.required && sides.read.is_some() && !outer.unread && server_fills;
        if slot.is_fixed() && !outer.fixed {
            options.immutable = if slot.refusal.is_some() { Immutable::Refuse } else { Immutable::True };
            field.notes.extend(slot.refusal.clone());
        }
        if slot.has_setter && !options.computed && !options.required {
            options.if_removed = empty;
        }
        let is_map = field.collections.first() == Some(&"map");
        let is_map = is_map && !context.api.kubernetes;
        options.own_entries = is_map && ["metadata.labels", "metadata.annotations"].contains(&slot.path.as_str());
        // No call could remove a key that the server adds, so it would replace the object at every apply.
        let has_keys = is_map || (field.leaf == Leaf::Json && field.collections.is_empty());
        if has_keys
            && options.immutable != Immutable::False
            && sides.read.is_some()
            && !outer.unread
            && !options.own_entries
        {
            (options.server_entries, options.computed) = (vec!["*".to_owned()], !options.required);
        }
        options.unordered = shape.unique && field.collections.first() == Some(&"list");
        if slot.in_path {
            options.place = Place::Path;
        } else if sides.read.is_none() && !outer.unread {
            options.returned = Returned::False;
        }
    }

    let declared = sides.all().any(|member| member.secret);
    if declared || (is_secret(&slot.name) && matches!(field.leaf, Leaf::Scalar("string"))) {
        options.sensitive = true;
        field.notes.extend((!declared).then(|| Note::guess("a secret, from its name")));
        // APIs tend to show a secret once, whatever their descriptions say.
        if sides.read.is_some() && !outer.output && !outer.unread && !context.api.kubernetes {
            options.returned = Returned::Sometimes;
        }
    }
    if slot.shown_once {
        options.returned = Returned::Sometimes;
    }
    if !context.api.kubernetes {
        add_masks(slot, field, outer);
    }
}

/// Replies may have stars in place of a secret, also inside free-form JSON that says so.
fn add_masks(slot: &Slot, field: &mut Field, outer: Manner) {
    let says = |phrases: &[&str]| slot.sides.all().any(|member| mentions(&member.description, phrases));
    let is_text = matches!(field.leaf, Leaf::Json | Leaf::Scalar("string"));
    let is_read_back = slot.sides.sent().is_some() && slot.sides.read.is_some() && !outer.unread && !slot.addresses;
    if is_text && is_read_back && (field.options.sensitive || says(&["masked", "redacted", "obfuscated"])) {
        let words = ["REDACTED", "redacted"].into_iter().filter(|_| says(&["redacted"]));
        field.options.masked_as = ["***"].into_iter().chain(words).map(str::to_owned).collect();
        field.options.sensitive = true;
    }
}

/// The `read_as` of a time that replies give in seconds.
pub fn as_timestamp(name: &str) -> Vec<Case> {
    super::always(format!("{{timestamp({name})}}"))
}

fn changes_by_itself(name: &str) -> bool {
    let is_change = |word: &str| ["updated", "modified", "modification", "edited"].contains(&word);
    let names = ["status", "state", "etag", "fingerprint", "generation", "resource_version", "revision", "conditions"];
    name.split('_').any(is_change) || ends_in(name, &names) || ends_in(name, &["update_time", "update_timestamp"])
}

pub fn is_secret(name: &str) -> bool {
    const SECRETS: &[&str] = &[
        "password",
        "passwd",
        "passphrase",
        "secret",
        "token",
        "private_key",
        "secret_key",
        "api_key",
        "apikey",
        "client_key",
        "secret_access_key",
        "kubeconfig",
        "credentials",
        "authorization_header",
        "connection_string",
    ];
    ends_in(name, SECRETS) && !ends_in(name, &["page_token", "next_token"])
}

/// The values that a settable field may have. `inner` is its shape inside any collections.
pub fn add_checks(field: &mut Field, whole: &Shape, inner: &Shape) {
    if !field.collections.is_empty() {
        [field.options.min_items, field.options.max_items] = counts(field, whole, ["min_items", "max_items"]);
    }
    match field.leaf {
        Leaf::Scalar("string") if !inner.values.is_empty() => {
            field.leaf = Leaf::Scalar("enum");
            field.options.values = inner.values.clone();
        }
        Leaf::Scalar("string") => add_text_checks(field, inner),
        Leaf::Scalar("int" | "float") => [field.options.min, field.options.max] = bounds(field, inner, ["min", "max"]),
        _ => {}
    }
    if inner.kind == Kind::IntText && field.leaf == Leaf::Scalar("int") {
        field.options.send_as = Some(SendAs::String);
    }
    if matches!(field.leaf, Leaf::Scalar("int" | "float")) && !inner.values.is_empty() {
        field.notes.push(Note::Skip(format!("checking that it is one of {}", listed(&inner.values))));
    }
}

fn add_text_checks(field: &mut Field, shape: &Shape) {
    [field.options.min_length, field.options.max_length] = counts(field, shape, ["min_length", "max_length"]);
    match shape.pattern.as_deref().map(|pattern| (pattern, regex_lite::Regex::new(pattern))) {
        Some((pattern, Ok(_))) => field.options.pattern = Some(pattern.to_owned()),
        Some((_, Err(_))) => field.notes.push(Note::skip("its pattern, which uses syntax that specs lack")),
        None => {}
    }
    (field.options.format, field.options.equivalent) = match shape.format.as_str() {
        "date-time" | "google-datetime" => (Some(Format::Timestamp), vec![Equivalence::Timestamp]),
        "google-duration" => (None, vec![Equivalence::Duration]),
        "ipv4" | "ipv6" => (Some(Format::Ip), vec![]),
        "decimal" | "number" | "double" | "float" | "money" => (None, vec![Equivalence::Decimal]),
        "quantity" => (None, vec![Equivalence::Quantity]),
        "cidr" => (Some(Format::Cidr), vec![]),
        _ => (None, vec![]),
    };
}

fn bounds(field: &mut Field, shape: &Shape, keys: [&str; 2]) -> [Option<f64>; 2] {
    let [low, high] = keys.map(|key| shape.bounds.iter().find(|(known, _)| *known == key).map(|(_, limit)| *limit));
    if low.zip(high).is_some_and(|(low, high)| low > high) {
        field.notes.push(Note::skip("its bounds, which no value can meet"));
        return [None, None];
    }
    // The limits of a machine's integers say nothing about the field.
    let says_something = |limit: &f64| limit.abs() < 1e15 && limit.abs().round() != f64::from(i32::MAX);
    [low, high].map(|limit| limit.filter(says_something))
}

fn counts(field: &mut Field, shape: &Shape, keys: [&str; 2]) -> [Option<usize>; 2] {
    let count = |limit: f64| (limit.fract() == 0.0 && limit > 0.0).then_some(limit as usize);
    bounds(field, shape, keys).map(|limit| limit.and_then(count))
}

pub fn add_prose(context: &Context, slot: &Slot, field: &mut Field) {
    if slot.sides.sent().is_some_and(|member| member.deprecated && !member.required) {
        field.options.deprecated = Some("The API has deprecated it.".to_owned());
    }
    let prose = slot.sides.all().map(|member| member.description.as_str()).find(|prose| !prose.trim().is_empty());
    field.options.description = prose.filter(|_| context.descriptions).map(summary);
}
