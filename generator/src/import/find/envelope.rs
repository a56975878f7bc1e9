//! Finds the object inside a request or reply that wraps it.

use crate::import::api::{Api, Call, Kind, Member, ShapeId};
use crate::import::words::{among, ends_in, singular, snake};
use crate::syntax::{ApiPath, ApiStep};

#[derive(Clone, Default)]
pub struct Wrapped {
    /// The API path at which the object is.
    pub key: Option<String>,
    pub shape: Option<ShapeId>,
}

impl Wrapped {
    /// A path in the object, as a path in the whole.
    pub fn outer(&self, path: &str) -> String {
        match &self.key {
            Some(envelope) => format!("{envelope}{}{path}", if path.starts_with('[') { "" } else { "." }),
            None => path.to_owned(),
        }
    }
}

/// Members that an envelope has besides its contents.
pub fn is_trimming(key: &str) -> bool {
    const TRIMMINGS: &str = "links meta success ok errors error messages message request_id code status included \
        jsonapi warnings action actions next_actions";
    among(&snake(key), TRIMMINGS)
}

fn names_contents(key: &str, noun: &str) -> bool {
    let name = singular(&snake(key));
    among(&name, "data result item resource") || ends_in(&name, &[noun]) || ends_in(noun, &[&name])
}

/// The members that are not trimmings.
fn payload(api: &Api, outer: ShapeId) -> impl Iterator<Item = (&String, &Member)> {
    api[outer].members.iter().filter(|(key, _)| !is_trimming(key))
}

fn at(path: ApiPath, shape: ShapeId) -> Wrapped {
    Wrapped { key: (!path.is_empty()).then(|| path.to_string()), shape: Some(shape) }
}

/// Whether a member of `outer` has the members of `other`, and `outer` itself has none of them.
fn holds(api: &Api, outer: ShapeId, inner: ShapeId, other: ShapeId) -> bool {
    let smaller = api[inner].members.len().min(api[other].members.len());
    api.overlap(inner, other) * 2 > smaller && payload(api, outer).all(|(key, _)| !api[other].members.contains_key(key))
}

/// `sent` is the body of the create, if the object has one.
pub fn reply(api: &Api, call: &Call, noun: &str, sent: Option<ShapeId>) -> Wrapped {
    let Some(outer) = api.object(call.reply) else { return Wrapped::default() };
    let sent = sent.and_then(|sent| api.object(Some(sent)).or(api.objects(sent)));
    let is_contents = |(key, member): &(&String, &Member)| {
        // What stands beside the contents tells of the reply. It neither names the object nor was sent with it.
        let is_remark = |(other, member): (&String, &Member)| match sent {
            _ if other == *key => true,
            _ if among(&snake(other), "id uuid name") => false,
            Some(sent) => !api[sent].members.contains_key(other),
            None => api[member.shape].kind.is_scalar(),
        };
        api[member.shape].kind == Kind::Object
            && (names_contents(key, noun) || sent.is_some_and(|sent| holds(api, outer, member.shape, sent)))
            && payload(api, outer).all(is_remark)
    };
    match payload(api, outer).find(is_contents) {
        Some((key, member)) => at(ApiPath::key(key), member.shape),
        None => at(ApiPath::default(), outer),
    }
}

/// `shown` is the shape in which the API shows the object.
pub fn contents(api: &Api, outer: Option<ShapeId>, shown: Option<ShapeId>, noun: &str) -> Wrapped {
    let first = ApiPath(vec![ApiStep::First]);
    if let Some(element) = outer.and_then(|outer| api.objects(outer)) {
        return at(first, element);
    }
    let Some(outer) = api.object(outer) else { return Wrapped::default() };
    let alone = payload(api, outer).take(2).count() == 1;
    let is_contents = |key: &str, inner: ShapeId| {
        shown.is_some_and(|shown| api.same(inner, shown) || holds(api, outer, inner, shown))
            || (alone && names_contents(key, noun))
    };
    // A member that the object itself has is part of it.
    let mut foreign =
        (api[outer].members.iter()).filter(|(key, _)| shown.is_none_or(|shown| !api[shown].members.contains_key(*key)));
    let found = foreign.find_map(|(key, member)| match api.objects(member.shape) {
        Some(element) => {
            (alone && shown.is_some() && is_contents(key, element)).then(|| at(ApiPath::key(key).join(&first), element))
        }
        None => api
            .object(Some(member.shape))
            .filter(|inner| is_contents(key, *inner))
            .map(|inner| at(ApiPath::key(key), inner)),
    });
    found.unwrap_or_else(|| at(ApiPath::default(), outer))
}
