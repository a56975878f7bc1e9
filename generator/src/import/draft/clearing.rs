//! What happens when users remove an optional field from a configuration.

use super::slot::Slot;
use super::tree::{Field, Leaf};
use crate::import::api::Member;
use crate::import::notes::Note;
use crate::import::words::mentions;
use crate::spec::{self, Json};

/// Makes a computed field that the update carries go back to how it would have been created without it.
pub fn add(slot: &Slot, field: &mut Field) {
    let Some((update, read)) = slot.sides.update.as_ref().zip(slot.sides.read.as_ref()) else { return };
    if !field.options.computed || field.options.sensitive || slot.has_setter || slot.read_path.is_some() {
        return;
    }
    let declared = slot.sides.sent().and_then(|sent| sent.default.as_ref());
    if let Some(default) = declared.filter(|default| is_valid(default, field)) {
        (field.options.computed, field.options.default) = (false, Some(default.clone()));
        return;
    }
    let is_collection = !field.collections.is_empty() && field.options.min_items.is_none();
    let is_blank =
        |value: &Json| value == "" || value.as_array().is_some_and(Vec::is_empty) || *value == serde_json::json!({});
    let takes_null = update.nullable && (read.nullable || slot.sides.create.iter().any(|member| !member.nullable));
    let can_be_empty = is_collection || takes_null || declared.is_some_and(|default| default == "");
    if !can_be_empty || declared.is_some_and(|default| !is_blank(default)) || slot.sides.all().any(is_chosen_by_server)
    {
        return;
    }
    field.options.computed = false;
    // Should the server fill it in all the same, that must not look like drift and be cleared.
    field.options.read_if = Some(format!("set(old.{})", slot.reference()));
    if takes_null && !is_collection && matches!(field.leaf, Leaf::Scalar("string" | "bool")) {
        field.options.if_removed = Some(Json::Null);
    }
}

/// The note for an object with such fields.
pub fn note(fields: &[Field]) -> Option<Note> {
    let text = "removing a field with `read_if` clears it; until users set it, the API's value is left alone";
    fields.iter().any(|field| field.options.read_if.is_some()).then(|| Note::guess(text))
}

/// What a call of its own sends for a field that was removed.
pub fn empty(field: &Field) -> Option<Json> {
    match (field.collections.first(), field.leaf) {
        (Some(&"map"), _) => Some(serde_json::json!({})),
        (Some(_), _) => Some(serde_json::json!([])),
        (None, Leaf::Scalar("string")) => Some("".into()),
        _ => None,
    }
}

fn is_chosen_by_server(member: &Member) -> bool {
    const SIGNS: &[&str] = &[
        "left out",
        "omitted",
        "not specified",
        "unspecified",
        "not provided",
        "not set",
        "unset",
        "not given",
        "default",
        "automatically",
        "generated",
        "chosen",
        "assigned",
        "inherit",
    ];
    mentions(&member.description, SIGNS)
}

/// Whether a description's default is one that the field would accept.
fn is_valid(default: &Json, field: &Field) -> bool {
    let spec::Field { min, max, min_length, max_length, pattern, format, values, .. } = &field.options;
    let in_bounds = |number: f64| min.is_none_or(|min| number >= min) && max.is_none_or(|max| number <= max);
    match (field.leaf, default) {
        _ if !field.collections.is_empty() => false,
        (Leaf::Scalar("bool"), Json::Bool(_)) => true,
        (Leaf::Scalar("int"), _) => default.is_i64() && default.as_f64().is_some_and(in_bounds),
        (Leaf::Scalar("float"), _) => default.as_f64().is_some_and(in_bounds),
        (Leaf::Scalar("enum"), Json::String(text)) => values.contains(text),
        (Leaf::Scalar("string"), Json::String(text)) => {
            let fits = |pattern: &String| regex_lite::Regex::new(pattern).is_ok_and(|pattern| pattern.is_match(text));
            (min_length.unwrap_or(1)..=max_length.unwrap_or(usize::MAX)).contains(&text.chars().count())
                && format.is_none()
                && pattern.as_ref().is_none_or(fits)
        }
        _ => false,
    }
}
