//! Works out which fields an update call carries, and where they go in its body.

use std::collections::HashMap;

use serde_json::json;

use crate::model::*;
use crate::spec::{self, Clear};

/// Whether a step of an update carries every field that no other step claims.
pub(super) fn carries_the_rest(step: &spec::Step) -> bool {
    step.fields.is_empty()
        && step.condition.is_none()
        && (step.post.is_some() || step.put.is_some() || step.patch.is_some())
}

/// The paths, without list indexes, of the fields whose change makes one of these steps run.
pub(super) fn claimed<'a>(steps: impl Iterator<Item = &'a Step>) -> Vec<String> {
    let mut paths = Vec::new();
    for step in steps {
        paths.extend(step.fields.iter().cloned());
        if let Action::Group(group) = &step.action {
            let prefix = group.within.as_ref().map(|within| format!("{}.", within.field)).unwrap_or_default();
            paths.extend(claimed(group.steps.iter()).into_iter().map(|path| format!("{prefix}{path}")));
        }
    }
    paths
}

fn can_update(field: &Field) -> bool {
    !field.diff.own_calls
        && (field.wire.send.is_some() || field.wire.is_sent_indirectly())
        && !matches!(field.change, Change::Replace | Change::Refuse)
}

/// The members of a single object whose place in the API mirrors its own.
fn members(field: &Field) -> Option<&Object> {
    match &field.ty {
        Type::Object(object) if field.wire.unwrap.is_none() => Some(object),
        _ => None,
    }
}

/// Whether sending the object whole would send a member that must not go with it.
fn is_mixed(object: &Object) -> bool {
    let apart = |field: &Field| field.wire.update.is_some() || (field.wire.send.is_some() && !can_update(field));
    object.fields.iter().any(|field| apart(field) || members(field).is_some_and(is_mixed))
}

/// The fields that can be updated and that `claimed` leaves over.
pub(super) fn the_rest(object: &Object, claimed: &[String]) -> Vec<String> {
    let mut paths = Vec::new();
    for field in object.fields.iter().filter(|field| can_update(field) && !claimed.contains(&field.name)) {
        let inside: Vec<String> = claimed
            .iter()
            .filter_map(|path| Some(path.strip_prefix(&field.name)?.strip_prefix('.')?.to_owned()))
            .collect();
        match members(field).filter(|_| !inside.is_empty()) {
            Some(members) => {
                paths.extend(the_rest(members, &inside).into_iter().map(|path| format!("{}.{path}", field.name)))
            }
            None => paths.push(field.name.clone()),
        }
    }
    paths
}

/// The field at a dotted path, with where it is in the API's object and where an update puts it.
fn locate<'a>(object: &'a Object, path: &str) -> Option<(&'a Field, ApiPath, ApiPath)> {
    let (name, rest) = path.split_once('.').unwrap_or((path, ""));
    locate_below(object.field(name)?, rest)
}

fn locate_below<'a>(field: &'a Field, rest: &str) -> Option<(&'a Field, ApiPath, ApiPath)> {
    let from = field.wire.send.clone()?;
    let to = field.wire.update.clone().unwrap_or_else(|| from.clone());
    if rest.is_empty() {
        return Some((field, from, to));
    }
    let (inner, inner_from, inner_to) = locate(members(field)?, rest)?;
    Some((inner, from.join(&inner_from), to.join(&inner_to)))
}

/// The field at a dotted path, and its place in the API's object if it has one.
pub(super) fn sent_at<'a>(object: &'a Object, path: &str) -> Option<(&'a Field, ApiPath)> {
    locate(object, path).map(|(field, from, _)| (field, from))
}

/// With `leaves`, objects that the user does not wholly own are taken member by member, as masks want.
pub(super) fn carried(object: &Object, paths: &[String], leaves: bool, clear: Clear, masked: bool) -> Vec<Carried> {
    // One call may carry every field of a very wide object.
    let by_name: HashMap<&str, &Field> = object.fields.iter().map(|field| (field.name.as_str(), field)).collect();
    let mut all = Vec::new();
    let mut waiting: Vec<String> = paths.iter().rev().cloned().collect();
    while let Some(path) = waiting.pop() {
        let (name, rest) = path.split_once('.').unwrap_or((&path, ""));
        let Some((field, from, to)) = by_name.get(name).and_then(|field| locate_below(field, rest)) else { continue };
        let shared = |members: &Object| {
            field.mode != Mode::Optional || members.fields.iter().any(|member| member.mode == Mode::Computed)
        };
        let in_place = field.wire.send.as_ref().is_some_and(ApiPath::is_empty);
        match members(field).filter(|members| in_place || is_mixed(members) || (leaves && shared(members))) {
            Some(members) => waiting.extend(the_rest(members, &[]).iter().rev().map(|name| format!("{path}.{name}"))),
            None => {
                let cleared = field.wire.if_removed.clone().or_else(|| match clear {
                    Clear::Empty if !masked => Some(empty(field)),
                    Clear::Null => Some(Json::Null),
                    Clear::Empty | Clear::Omit => None,
                });
                all.push(Carried {
                    field: path.clone(),
                    from,
                    to,
                    cleared: cleared.filter(|_| field.mode != Mode::Required || path.contains('.')),
                });
            }
        }
    }
    all
}

/// The fields with an `if_removed`, through any single objects.
pub(super) fn removals(object: &Object) -> Vec<Carried> {
    let mut found = Vec::new();
    object.walk(&mut |parents, field| {
        let Some(cleared) = &field.wire.if_removed else { return };
        let path = super::resource::dotted(parents, field);
        let place = sent_at(object, &path).map(|(_, place)| place).filter(|place| !place.is_empty());
        found.extend(place.map(|to| Carried { field: path, from: to.clone(), to, cleared: Some(cleared.clone()) }));
    });
    found
}

fn empty(field: &Field) -> Json {
    match (&field.ty, field.wire.send_as) {
        (_, Some(SendAs::Entries)) => json!([]),
        (_, Some(SendAs::Presence | SendAs::First)) => Json::Null,
        (_, Some(SendAs::Negated)) => json!(true),
        _ if field.wire.keyed_by.is_some() => json!({}),
        _ if !field.wire.translate.is_empty() => Json::Null,
        (Type::List(_) | Type::Set(_), _) => json!([]),
        (Type::Map(_), _) => json!({}),
        (Type::Bool, _) => json!(false),
        (Type::String, _) => json!(""),
        _ => Json::Null,
    }
}
