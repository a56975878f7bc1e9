//! Picks the calls that change an object.

use super::{Paths, envelope};
use crate::import::api::{Api, Call, Kind, Method};
use crate::import::media::Media;
use crate::import::words::{among, ends_in, mentions, snake};

/// Whether a call's body is a list of JSON Patch operations, whatever its media type says.
pub fn is_json_patch(api: &Api, call: &Call) -> bool {
    match call.body.and_then(|body| api.objects(body)) {
        Some(step) => ["op", "path"].iter().all(|key| api[step].members.contains_key(*key)),
        None => call.sends == Media::JsonPatch && api.object(call.body).is_none(),
    }
}

/// Whether it is a patch that lists no members of the object, and so may have any.
pub fn is_open_patch(api: &Api, call: &Call) -> bool {
    let is_free = call.body.is_none_or(|body| matches!(api[body].kind, Kind::Any | Kind::Map(_)));
    is_json_patch(api, call) || (call.sends == Media::MergePatch && is_free)
}

/// Whether it is about the tags of whatever object an ARN names.
pub fn tags_anything(call: &Call) -> bool {
    call.route.nouns() == ["tags"] && matches!(&call.route.parameters[..], [only] if ends_in(&snake(only), &["arn"]))
}

fn says_it_updates(call: &Call) -> bool {
    mentions(&call.prose, &["or update", "or replace", "upsert", "update or", "updates or", "/update", "orupdate"])
}

impl<'a> Paths<'a> {
    /// The main update of the object at `pattern`.
    pub(super) fn update(&self, pattern: &str, create: &'a Call) -> Option<&'a Call> {
        let in_place = create.route.pattern() == pattern;
        let methods: &[Method] = match create.method {
            Method::Put => &[Method::Put, Method::Patch],
            _ if in_place => &[Method::Patch, Method::Put],
            _ => &[Method::Patch, Method::Put, Method::Post],
        };
        // A POST to the object's own path may well write it again, unless it says that it would conflict.
        let upserts = in_place && (says_it_updates(create) || !create.statuses.contains(&409));
        (self.sender(pattern, methods))
            .or_else(|| self.call(pattern, Method::Patch).filter(|patch| is_open_patch(self.api, patch)))
            .or_else(|| self.on_collection(pattern, create))
            .or(Some(create).filter(|_| upserts && self.api.object(create.body).is_some()))
    }

    /// A call on the collection whose body says which object it means.
    fn on_collection(&self, pattern: &str, create: &'a Call) -> Option<&'a Call> {
        let (collection, api) = (pattern.strip_suffix("/{}")?, self.api);
        let item = &self.calls.get(pattern)?.first()?.route;
        let key = snake(item.parameters.last()?);
        let has_key = |call: &&Call| {
            let is_key = |name: &str| name == key || key.ends_with(&format!("_{name}")) || among(name, "id uuid");
            let inside = envelope::contents(api, call.body, None, &super::noun(item)).shape;
            inside.is_some_and(|shape| api[shape].members.keys().any(|member| is_key(&snake(member))))
        };
        // A PUT of a list would replace every other object too.
        let upsert = Some(create).filter(|create| says_it_updates(create) && api.object(create.body).is_some());
        self.sender(collection, &[Method::Patch, Method::Put]).into_iter().chain(upsert).find(has_key)
    }
}

/// The pattern of the object that a call such as `:scale` or `/actions/resize` acts on.
pub(super) fn acted_on(pattern: &str) -> Option<&str> {
    let (parent, last) = pattern.rsplit_once(['/', ':'])?;
    let group = parent.rsplit_once('/').filter(|(_, group)| among(group, "action actions operation operations ops"));
    (!last.contains("{}")).then_some(group.map_or(parent, |(object, _)| object))
}
