//! A field's options, from what the calls' shapes say of it.

use super::slot::Slot;
use super::tree::{Field, Leaf};
use super::{Context, Manner};
use crate::import::api::{Kind, Shape};
use crate::import::print::{Node, Note};
use crate::import::words::{ends_in, listed, summary};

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
    let sides = &slot.sides;
    let mut flag = |key: &str, on: bool| _ = on.then(|| field.options.set(key, true));
    if sides.sent().is_none() {
        flag("output", !outer.output);
        flag("volatile", !outer.output && changes_by_itself(&slot.name));
    } else {
        let required = sides.create.as_ref().is_some_and(|member| member.required)
            && (shape.default.is_none() || slot.options.has("required"));
        // Removing these from a configuration should remove them from the object.
        let users_own = ["description", "labels", "tags", "annotations"].contains(&slot.name.as_str());
        // An API server fills in only the defaults that a definition declares.
        let server_fills = if context.api.kubernetes { shape.default.is_some() } else { !users_own };
        flag("required", required);
        flag("computed", !required && sides.read.is_some() && !outer.unread && server_fills);
        flag("immutable", sides.update.is_none() && !outer.fixed);
        let is_map = field.collections.first() == Some(&"map");
        flag("own_entries", is_map && ["metadata.labels", "metadata.annotations"].contains(&slot.path.as_str()));
        flag("unordered", shape.unique && field.collections.first() == Some(&"list"));
        if sides.read.is_none() && !outer.unread && !slot.options.has("in") {
            field.options.set("returned", false);
        }
    }

    let declared = sides.all().any(|member| member.secret);
    if declared || (is_secret(&slot.name) && matches!(field.leaf, Leaf::Scalar("string"))) {
        field.options.set("sensitive", true);
        field.notes.extend((!declared).then(|| Note::Guess("a secret, from its name".to_owned())));
        // APIs tend to show a secret once, whatever their descriptions say.
        if sides.read.is_some() && !outer.output && !outer.unread {
            field.options.set("returned", "sometimes");
        }
    }
    slot.options.0.iter().for_each(|entry| _ = field.options.set(&entry.key, entry.value.clone()));
}

fn changes_by_itself(name: &str) -> bool {
    let is_change = |word: &str| ["updated", "modified", "modification", "edited"].contains(&word);
    let names = ["status", "state", "etag", "fingerprint", "generation", "resource_version", "revision", "conditions"];
    name.split('_').any(is_change) || ends_in(name, &names) || ends_in(name, &["update_time", "update_timestamp"])
}

fn is_secret(name: &str) -> bool {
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
        add_bounds(field, whole, ["min_items", "max_items"]);
    }
    match field.leaf {
        Leaf::Scalar("string") if !inner.values.is_empty() => {
            field.leaf = Leaf::Scalar("enum");
            field.options.set("values", Node::list(inner.values.iter().map(String::as_str)));
        }
        Leaf::Scalar("string") => add_text_checks(field, inner),
        Leaf::Scalar("int" | "float") => add_bounds(field, inner, ["min", "max"]),
        _ => {}
    }
    if inner.kind == Kind::IntText && field.leaf == Leaf::Scalar("int") {
        field.options.set("send_as", "string");
    }
    if matches!(field.leaf, Leaf::Scalar("int" | "float")) && !inner.values.is_empty() {
        field.notes.push(Note::Skip(format!("checking that it is one of {}", listed(&inner.values))));
    }
}

fn add_text_checks(field: &mut Field, shape: &Shape) {
    add_bounds(field, shape, ["min_length", "max_length"]);
    match shape.pattern.as_deref().map(|pattern| (pattern, regex_lite::Regex::new(pattern))) {
        Some((pattern, Ok(_))) => _ = field.options.set("pattern", pattern),
        Some((_, Err(_))) => field.notes.push(Note::Skip("its pattern, which uses syntax that specs lack".to_owned())),
        None => {}
    }
    let (format, equivalent) = match shape.format.as_str() {
        "date-time" | "google-datetime" => (Some("timestamp"), Some("timestamp")),
        "google-duration" => (None, Some("duration")),
        "ipv4" | "ipv6" => (Some("ip"), None),
        "cidr" => (Some("cidr"), None),
        _ => (None, None),
    };
    for (key, value) in [("format", format), ("equivalent", equivalent)] {
        field.options.set_some(key, value);
    }
}

fn add_bounds(field: &mut Field, shape: &Shape, keys: [&'static str; 2]) {
    let is_count = keys[0] != "min";
    let [low, high] = keys.map(|key| shape.bounds.iter().find(|(known, _)| *known == key).map(|(_, limit)| *limit));
    if low.zip(high).is_some_and(|(low, high)| low > high) {
        return field.notes.push(Note::Skip("its bounds, which no value can meet".to_owned()));
    }
    for (key, limit) in keys.into_iter().zip([low, high]) {
        // The limits of a machine's integers say nothing about the field.
        let says_something = |limit: &f64| limit.abs() < 1e15 && limit.abs().round() != f64::from(i32::MAX);
        let fits = |limit: &f64| !is_count || (limit.fract() == 0.0 && *limit > 0.0);
        if let Some(limit) = limit.filter(says_something).filter(fits) {
            field.options.set(key, Node::Bare(limit.to_string()));
        }
    }
}

pub fn add_prose(context: &Context, slot: &Slot, field: &mut Field) {
    if slot.sides.sent().is_some_and(|member| member.deprecated && !member.required) {
        field.options.set("deprecated", "The API has deprecated it.");
    }
    let prose = slot.sides.all().map(|member| member.description.as_str()).find(|prose| !prose.trim().is_empty());
    if let Some(prose) = prose.filter(|_| context.descriptions) {
        field.options.set("description", summary(prose));
    }
}
