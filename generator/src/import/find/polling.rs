//! Operations: work that goes on after a call has answered, and that another call reports on.

use super::meaning::{self, Meaning, having};
use super::{envelope, states, values};
use crate::import::api::{Api, Call, Kind, Method, ShapeId};
use crate::import::words::{among, ends_in, is_plain, singular, snake};
use crate::spec::Waiter;

const NOUNS: &[&str] = &["operation", "job", "task", "action", "request", "activity", "execution", "update"];
const ERRORS: &[&str] = &[
    "error.message",
    "error.errors[0].message",
    "errors[0].message",
    "errors[0].errorMessage",
    "error",
    "error_message",
    "errorMessage",
    "failure_reason",
    "reason",
    "status.reason",
];

/// A call that reads an operation.
pub struct Poll<'a> {
    pub call: &'a Call,
    /// What the path calls an operation.
    pub noun: String,
    pub shape: ShapeId,
    /// The path of the operation in the reply, with a final dot unless it is empty.
    within: String,
    /// The waiter's `state`, `pending`, `target` and `error`.
    pub progress: Waiter,
}

pub fn polls(api: &Api) -> Vec<Poll<'_>> {
    let accepted: Vec<&Call> = api.calls.iter().filter(|call| call.is_asynchronous()).collect();
    let poll = |call| {
        let call: &Call = call;
        let pattern = call.route.pattern();
        let collection = pattern.strip_suffix("/status").unwrap_or(&pattern).strip_suffix("/{}")?;
        let noun = singular(&snake(collection.rsplit('/').next()?));
        let reply = envelope::reply(api, call, &noun, None);
        let shape = reply.shape?;
        // Whatever it is called, it is an operation if calls on other things answer with it.
        let answers_others = || {
            let mut senders = accepted.iter().filter(|other| other.reply == Some(shape));
            senders.any(|other| !other.route.pattern().starts_with(collection))
                && !api.calls.iter().any(|other| other.method != Method::Get && other.route.pattern() == pattern)
        };
        if !ends_in(&noun, NOUNS) && !answers_others() {
            return None;
        }
        let within = reply.key.map(|key| key + ".").unwrap_or_default();
        Some(Poll { progress: progress(api, call, shape, &noun, &within)?, call, noun, shape, within })
    };
    api.calls.iter().filter(|call| call.method == Method::Get).filter_map(poll).collect()
}

fn progress(api: &Api, call: &Call, operation: ShapeId, noun: &str, within: &str) -> Option<Waiter> {
    let error: Vec<String> = api.texts(operation, ERRORS).iter().map(|path| format!("{within}{path}")).collect();
    if api.member(operation, "done").is_some_and(|done| api[done.shape].kind == Kind::Bool) {
        let (state, target) = (format!("{within}done"), vec!["true".to_owned()]);
        return Some(Waiter { state, target, error, ..Waiter::default() });
    }
    let examples: Vec<_> =
        call.examples.iter().map(|reply| specform_core::path::get(reply, within).into_owned()).collect();
    states::candidates(api, operation, noun).into_iter().find_map(|(path, member)| {
        let values = values::of(api, operation, &path, member, &examples);
        let ends = [[Meaning::Ended], [Meaning::Ready]].map(|meanings| having(&values.all, &meanings));
        let target = ends.into_iter().find(|target| !target.is_empty())?;
        let is_over = |value: &String| target.contains(value) || meaning::of(value) == Meaning::Failed;
        let mut pending: Vec<String> = values.all.iter().filter(|value| !is_over(value)).cloned().collect();
        // A state in neither list is a failure, so a list with gaps would fail work that is going well.
        if !values.listed && !error.is_empty() && having(&values.all, &[Meaning::Failed]).is_empty() {
            pending.clear();
        }
        Some(Waiter { state: format!("{within}{path}"), pending, target, error: error.clone(), ..Waiter::default() })
    })
}

impl Poll<'_> {
    /// The member of an operation by which the poll asks for it.
    fn key(&self, api: &Api) -> Option<String> {
        let parameter = snake(self.call.route.parameters.last()?);
        let usual = if parameter.ends_with("id") { ["id", "uuid", "name"] } else { ["name", "id", "uuid"] };
        let names = usual.map(str::to_owned).into_iter().chain([parameter, format!("{}_id", self.noun)]);
        let members = &api[self.shape].members;
        names.into_iter().find_map(|name| members.keys().find(|key| snake(key) == name).cloned())
    }

    /// The path of the operation's name in a reply that is the operation, or holds it beside other things.
    pub fn held_in(&self, api: &Api, reply: ShapeId, is_same: impl Fn(ShapeId) -> bool) -> Option<String> {
        if is_same(reply) {
            return self.key(api);
        }
        let (holder, _) = api[reply].members.iter().find(|(key, member)| is_same(member.shape) && is_plain(key))?;
        Some(format!("{holder}.{}", self.key(api)?))
    }

    /// The member of an object that only names the operation, as `task_id` does.
    pub fn named_in<'k>(&self, api: &'k Api, object: ShapeId) -> Option<&'k String> {
        let scalars = api[object].members.iter().filter(|(_, member)| api[member.shape].kind.is_scalar());
        scalars.map(|(key, _)| key).find(|key| {
            let name = snake(key);
            let subject = name.rsplit_once('_').filter(|(_, last)| among(last, "id uuid name url href link"));
            ends_in(&self.noun, &[subject.map_or(&name, |(subject, _)| subject)]) && is_plain(key)
        })
    }

    /// Whether the operation's name is its whole path, as Google's standard operations have it.
    pub fn has_full_name(&self, api: &Api) -> bool {
        self.call.full_names && api[self.shape].members.contains_key("done")
    }

    /// The value, in the poll's reply, of the key of the object that the operation made.
    pub fn made(&self, api: &Api, noun: &str) -> Option<String> {
        made(api, self.shape, noun, &format!("reply.{}", self.within))
    }
}

/// The value of a new object's key in something that is not that object. `at` leads to it, and ends in a dot.
pub fn made(api: &Api, holder: ShapeId, noun: &str, at: &str) -> Option<String> {
    let is_subject =
        |name: &str| ends_in(noun, &[name]) || among(name, "reference resource target entity object result");
    let members = || api[holder].members.iter().filter(|(key, _)| is_plain(key));
    let named = |lasts: &str| {
        let fits =
            |name: &str| name.rsplit_once('_').is_some_and(|(subject, last)| is_subject(subject) && among(last, lasts));
        members().find(|(key, member)| api[member.shape].kind.is_scalar() && fits(&snake(key))).map(|(key, _)| key)
    };
    let nested = members().filter(|(key, _)| is_subject(&singular(&snake(key)))).find_map(|(key, _)| {
        [format!("{key}.id"), format!("{key}[0].id")].into_iter().find(|path| api.member(holder, path).is_some())
    });
    let id = named("id uuid").cloned().or(nested).map(|path| format!("{at}{path}"));
    // A numeric id beside a link is often not what paths take, but a lone link ends in it.
    id.or_else(|| named("link url uri href location").map(|key| format!("name({at}{key})")))
}
