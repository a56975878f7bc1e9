//! How a PUT can send the whole object: best as the server has it, which keeps what the spec does not know.

use std::collections::HashSet;

use super::body::is_version_token;
use super::calls::Calls;
use crate::import::api::{Api, Kind, ShapeId};
use crate::syntax::ApiPath;

/// The members of the server's object that a PUT with this body does not take. None if it cannot be merged into.
/// `must_keep` says that the object has members which only a merge would keep.
pub fn merge(calls: &Calls, body: ShapeId, must_keep: bool) -> Option<Vec<String>> {
    let (api, shown) = (calls.api, calls.shown?);
    let can_merge = must_keep || (agrees(api, body, shown, true) && !api[body].closed);
    (is_whole(calls, body) && can_merge).then(|| untaken(api, body, shown))
}

/// The members of the object as create sends it that the PUT does not take. None if it takes another form.
pub fn resend(calls: &Calls, body: ShapeId) -> Option<Vec<String>> {
    let (api, created) = (calls.api, calls.create.shape?);
    let is_as_created = body == created || (is_whole(calls, body) && agrees(api, body, created, false));
    let mut omit = is_as_created.then(|| untaken(api, body, created))?;
    omit.retain(|path| api.member(created, path).is_none_or(|member| !member.read_only));
    Some(omit)
}

fn takes(api: &Api, body: ShapeId, key: &str) -> bool {
    api[body].members.get(key).is_some_and(|member| !member.read_only || is_version_token(key))
}

fn untaken(api: &Api, body: ShapeId, object: ShapeId) -> Vec<String> {
    api[object].members.keys().filter(|key| !takes(api, body, key)).map(|key| ApiPath::key(key).to_string()).collect()
}

/// A body with few of the object's members is a change to those, and not a new object.
fn is_whole(calls: &Calls, body: ShapeId) -> bool {
    let api = calls.api;
    let members = calls.create.shape.iter().flat_map(|shape| &api[*shape].members);
    let taken: Vec<bool> =
        members.filter(|(_, member)| !member.read_only).map(|(key, _)| takes(api, body, key)).collect();
    calls.shown.is_some_and(|shown| api.same(body, shown))
        || taken.iter().filter(|taken| **taken).count() * 2 > taken.len()
}

/// Whether each member that the two have in common holds the same in both.
fn agrees(api: &Api, body: ShapeId, object: ShapeId, is_reply: bool) -> bool {
    let mut walk = Walk { api, is_reply, seen: HashSet::new() };
    let mut sent = api[body].members.iter().filter(|(_, member)| !member.read_only);
    sent.all(|(key, member)| api[object].members.get(key).is_none_or(|other| walk.agrees(member.shape, other.shape)))
}

struct Walk<'a> {
    api: &'a Api,
    /// The other shape is a reply's, which cannot be trusted to hold secrets.
    is_reply: bool,
    seen: HashSet<(ShapeId, ShapeId)>,
}

impl Walk<'_> {
    fn agrees(&mut self, sent: ShapeId, other: ShapeId) -> bool {
        const MAX_SHAPES: usize = 500;
        if !self.seen.insert((sent, other)) || self.seen.len() > MAX_SHAPES {
            return self.seen.len() <= MAX_SHAPES;
        }
        let (ours, theirs) = (&self.api[sent], &self.api[other]);
        match (ours.kind, theirs.kind) {
            (Kind::List(sent), Kind::List(other)) | (Kind::Map(sent), Kind::Map(other)) => self.agrees(sent, other),
            (Kind::Object, Kind::Object) => {
                theirs.members.iter().all(|(key, member)| member.read_only || ours.members.contains_key(key))
                    && ours.members.iter().filter(|(_, member)| !member.read_only).all(|(key, member)| {
                        let Some(other) = theirs.members.get(key) else { return false };
                        !(self.is_reply && (other.write_only || member.secret))
                            && self.agrees(member.shape, other.shape)
                    })
            }
            (Kind::Any, _) | (_, Kind::Any) => true,
            (ours, theirs) => ours.is_scalar() && theirs.is_scalar(),
        }
    }
}
