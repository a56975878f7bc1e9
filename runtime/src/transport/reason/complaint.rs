//! Finds what an error reply says about single fields of the request.

use crate::Value;

/// Members that name a field wherever they are.
const PLACES: &[&str] = &[
    "field",
    "fieldName",
    "field_name",
    "fieldPath",
    "pointer",
    "source.pointer",
    "source.parameter",
    "loc",
    "instancePath",
    "propertyPath",
    "property",
    "attribute",
    "param",
    "parameter",
];
/// Beside a reply's main message these are more often the request's URL or the error's class.
const PLACES_IN_LISTS: &[&str] = &["path", "name", "target"];
const TEXTS: &[&str] =
    &["message", "msg", "detail", "description", "defaultMessage", "reason", "error", "title", "code"];
/// Members that hold nothing but a map from fields to what is wrong with them.
const MAPS: &[&str] = &["errors", "fieldErrors", "field_errors", "validationErrors", "validation_errors"];
/// Members that may hold such a map.
const WRAPPERS: &[&str] = &["error", "message", "messages", "detail", "details", "data", "fields"];
const MOST: usize = 20;

#[derive(Debug, PartialEq)]
pub(crate) struct Complaint {
    /// The field, as the API spells it.
    pub place: String,
    pub text: String,
}

impl Complaint {
    /// The keys and indexes of the place, whether it is a JSON pointer or has dots and brackets.
    pub fn steps(&self) -> Vec<String> {
        if let Some(pointer) = self.place.trim_start_matches('#').strip_prefix('/') {
            return pointer.split('/').map(|step| step.replace("~1", "/").replace("~0", "~")).collect();
        }
        let parts = self.place.split(['[', ']']).enumerate().flat_map(|(position, part)| match position % 2 {
            0 => part.split('.').collect(),
            _ => vec![part.trim_matches(['\'', '"'])],
        });
        parts.filter(|step| !["", "$"].contains(step)).map(str::to_owned).collect()
    }
}

pub(crate) fn all(body: &Value) -> Vec<Complaint> {
    let mut found = Vec::new();
    search(body, false, &mut found);
    if found.is_empty() {
        search_maps(body, &mut found);
    }
    found.dedup();
    found.truncate(MOST);
    found
}

/// Objects that have both a place and a text.
fn search(value: &Value, is_listed: bool, found: &mut Vec<Complaint>) {
    let before = found.len();
    value.items().iter().for_each(|item| search(item, true, found));
    // What the server repeats of the request may look like anything.
    let members =
        value.entries().iter().filter(|(key, _)| !["input", "value", "rejectedValue"].contains(&key.as_str()));
    members.for_each(|(_, member)| search(member, false, found));
    let mut keys = PLACES.iter().chain(PLACES_IN_LISTS.iter().filter(|_| is_listed));
    if found.len() == before
        && let Some((place, text)) = keys.find_map(|key| place(value.at(key))).zip(text(value))
    {
        found.push(Complaint { place, text: text.to_owned() });
    }
}

fn place(value: &Value) -> Option<String> {
    let steps = value.items().iter().filter_map(Value::text);
    let place =
        value.as_str().map_or_else(|| steps.fold(String::new(), |path, step| joined(&path, &step)), str::to_owned);
    Some(place).filter(|place| !["", "/", "#"].contains(&place.as_str()))
}

fn joined(path: &str, step: &str) -> String {
    match path {
        "" => step.to_owned(),
        _ if step.contains('.') && !step.contains('[') => format!("{path}[{step}]"),
        _ => format!("{path}.{step}"),
    }
}

fn text(value: &Value) -> Option<&str> {
    TEXTS.iter().filter_map(|key| value.member(key).as_str()).find(|text| !text.trim().is_empty())
}

/// Maps from fields to messages. Where no name marks one, it is told by having no plain members.
fn search_maps(value: &Value, found: &mut Vec<Complaint>) {
    let is_message = |value: &Value| ["message", "code"].iter().any(|key| value.member(key).text().is_some());
    let is_outer = |key: &str, member: &Value| WRAPPERS.contains(&key) && !member.entries().is_empty();
    let is_map = value.entries().values().all(|member| member.text().is_none());
    for (key, member) in value.entries() {
        if MAPS.contains(&key.as_str()) {
            if !is_message(member) {
                member.entries().iter().for_each(|(field, said)| messages(field, said, found));
            }
        } else if is_outer(key, member) {
            search_maps(member, found);
        } else if is_map && !(WRAPPERS.contains(&key.as_str()) && value.entries().len() == 1) {
            messages(key, member, found);
        }
    }
}

fn messages(place: &str, said: &Value, found: &mut Vec<Complaint>) {
    if let Some(text) = said.as_str().or_else(|| text(said)) {
        return found.push(Complaint { place: place.to_owned(), text: text.to_owned() });
    }
    said.entries().iter().for_each(|(key, inner)| messages(&joined(place, key), inner, found));
    for (index, item) in said.items().iter().enumerate() {
        let is_element = item.as_str().or_else(|| text(item)).is_none();
        messages(&if is_element { format!("{place}[{index}]") } else { place.to_owned() }, item, found);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transport::reason;
    use crate::{Json, json};

    fn found(body: &Json) -> Vec<String> {
        all(&body.into()).iter().map(|it| format!("{}: {}", it.steps().join(" "), it.text)).collect()
    }

    #[test]
    fn the_common_shapes_give_a_place_and_a_text() {
        let cause = json!({ "reason": "FieldValueInvalid", "message": "big", "field": "disks[0].size" });
        let violation = json!({ "field": "disks[0].size", "description": "big" });
        for body in [
            json!({ "errors": { "disks.0.size": ["big"] }, "message": "Invalid" }),
            json!({ "errors": { "disks": { "0": { "size": "big" } } } }),
            json!({ "disks": [{ "size": ["big"] }] }),
            json!({ "message": { "disks[0].size": ["big"] } }),
            json!({ "code": 400, "data": { "disks": [{ "size": { "code": "max", "message": "big" } }] } }),
            json!({ "errors": [{ "field": "disks[0].size", "reason": "big" }] }),
            json!({ "errors": [{ "source": { "pointer": "/disks/0/size" }, "detail": "big" }] }),
            json!({ "errors": [{ "pointer": "#/disks/0/size", "detail": "big" }] }),
            json!({ "detail": [{ "loc": ["disks", 0, "size"], "msg": "big", "input": { "field": "a", "title": "b" } }] }),
            json!([{ "path": ["disks", 0, "size"], "message": "big" }]),
            json!({ "title": "Invalid", "invalid-params": [{ "name": "$.disks[0].size", "reason": "big" }] }),
            json!({ "kind": "Status", "details": { "name": "a", "causes": [cause] } }),
            json!({ "error": { "message": "Invalid", "details": [{ "fieldViolations": [violation] }] } }),
            json!({ "error": { "param": "disks[0][size]", "message": "big" } }),
        ] {
            assert_eq!(found(&body), ["disks 0 size: big"], "{body}");
        }
        let label = json!({ "errors": [{ "field": "labels[example.com/tier]", "message": "long" }] });
        assert_eq!(found(&label), ["labels example.com/tier: long"]);
    }

    #[test]
    fn an_error_about_the_whole_request_names_no_field() {
        for body in [
            json!({ "path": "/api/things", "error": "Bad Request", "name": "Refusal" }),
            json!({ "errors": ["no"] }),
            json!({ "error": ["no"] }),
            json!({ "errors": { "message": "no", "type": "refusal" } }),
            json!({ "error": { "message": "no", "scopes": ["write"] } }),
        ] {
            assert_eq!(found(&body), [""; 0], "{body}");
        }
    }

    #[test]
    fn the_reason_names_each_field_once() {
        let reason = |body: Json| reason::find(&body.to_string(), &[]).unwrap();
        assert_eq!(reason(json!({ "message": "Invalid", "errors": { "a": ["x"], "b": "y" } })), "Invalid; a: x; b: y");
        assert_eq!(reason(json!({ "errors": [{ "field": "size", "message": "big" }] })), "size: big");
        let repeated = json!({ "message": "size is big", "causes": [{ "field": "size", "message": "big" }] });
        assert_eq!(reason(repeated), "size is big");
    }
}
