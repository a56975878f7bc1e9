//! Finds the object inside a request or reply that wraps it.

use crate::import::api::{Api, Call, Kind, Member, ShapeId};
use crate::import::words::{ends_in, snake};
use crate::syntax::ApiPath;

#[derive(Clone, Default)]
pub struct Wrapped {
    /// The API path at which the object is.
    pub key: Option<String>,
    pub shape: Option<ShapeId>,
}

/// Members that an envelope has besides its contents.
pub(super) fn is_trimming(key: &str) -> bool {
    const TRIMMINGS: &str = "links meta success ok errors error messages message request_id code status included \
        jsonapi warnings action actions next_actions";
    let name = snake(key);
    TRIMMINGS.split(' ').any(|trimming| trimming == name)
}

fn names_contents(key: &str, noun: &str) -> bool {
    let name = snake(key);
    ["data", "result", "item", "resource"].contains(&name.as_str())
        || ends_in(&name, &[noun])
        || ends_in(noun, &[&name])
}

/// The members that are not trimmings, as far as is needed to tell whether there is just one.
fn payload(api: &Api, outer: ShapeId) -> Vec<(&String, &Member)> {
    api[outer].members.iter().filter(|(key, _)| !is_trimming(key)).take(2).collect()
}

fn wrapped(api: &Api, outer: ShapeId, key: Option<&String>) -> Wrapped {
    let shape = key.map_or(outer, |key| api[outer].members[key].shape);
    Wrapped { key: key.map(|key| ApiPath::key(key).to_string()), shape: Some(shape) }
}

pub fn reply(api: &Api, call: &Call, noun: &str) -> Wrapped {
    let Some(outer) = api.object(call.reply) else { return Wrapped::default() };
    let key = match payload(api, outer)[..] {
        [(key, member)] if api[member.shape].kind == Kind::Object && names_contents(key, noun) => Some(key),
        _ => None,
    };
    wrapped(api, outer, key)
}

/// `shown` is the shape in which the API shows the object.
pub fn contents(api: &Api, outer: Option<ShapeId>, shown: Option<ShapeId>, noun: &str) -> Wrapped {
    let Some(outer) = api.object(outer) else { return Wrapped::default() };
    let members = &api[outer].members;
    // A member that the object itself has is part of it.
    let is_foreign = |key: &String| shown.is_none_or(|shown| !api[shown].members.contains_key(key));
    let mut objects = members.iter().filter(|(key, member)| api[member.shape].kind == Kind::Object && is_foreign(key));
    let alone = payload(api, outer).len() == 1;
    let found = objects.find(|(key, member)| {
        shown.is_some_and(|shown| api.same(member.shape, shown)) || (alone && names_contents(key, noun))
    });
    wrapped(api, outer, found.map(|(key, _)| key))
}
