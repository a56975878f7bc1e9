//! The waiter for a call that answers before its work is done.

use super::calls::Calls;
use super::identity::Identity;
use super::parameters::Source;
use crate::import::api::{Call, Kind, Location, ShapeId};
use crate::import::find::polling::Poll;
use crate::import::words::{among, ends_in, is_plain, mentions, snake};
use crate::spec::Waiter;

/// The headers in which a long-running call may name its operation without saying so.
const USUAL_HEADERS: [&str; 3] = ["Operation-Location", "Azure-AsyncOperation", "Location"];

pub struct Wait<'a> {
    pub waiter: Waiter,
    /// The call that it polls, if that is described.
    pub poll: Option<&'a Poll<'a>>,
}

/// A call, and what is needed to see how its work is followed.
struct Waiting<'a, 'c> {
    calls: &'c Calls<'a>,
    identity: &'c Identity,
    call: &'c Call,
}

pub fn of<'a>(calls: &Calls<'a>, identity: &Identity, call: &Call) -> Option<Wait<'a>> {
    let waiting = Waiting { calls, identity, call };
    (waiting.held_in_reply())
        .or_else(|| waiting.named_in_reply())
        .or_else(|| waiting.named_in_header())
        .or_else(|| waiting.linked_in_header())
        .or_else(|| waiting.behind_location())
}

impl<'a> Waiting<'a, '_> {
    fn polls(&self) -> impl Iterator<Item = &'a Poll<'a>> {
        // An object that is itself a job is not the operation that makes it.
        let shown = self.calls.shown;
        self.calls.context.polls.iter().filter(move |poll| Some(poll.shape) != shown)
    }

    /// The wait with the poll nearest to the object's path, among those for which `name` finds the operation.
    fn nearest(&self, name: impl Fn(&Poll) -> Option<String>) -> Option<Wait<'a>> {
        let item = self.calls.found.item.pattern();
        let wait = |poll: &'a Poll<'a>| {
            let name = name(poll)?;
            let is_link = ends_in(&snake(&name), &["url", "href", "link"]);
            let path = self.poll_path(poll, if is_link { "name(operation)" } else { "operation" })?;
            let pattern = poll.call.route.pattern();
            let shared = pattern.split('/').zip(item.split('/')).take_while(|(ours, theirs)| ours == theirs).count();
            let waiter = Waiter { name: Some(name).filter(|name| name != "name"), poll: path, ..poll.progress.clone() };
            Some(((shared, usize::MAX - pattern.len()), Wait { waiter, poll: Some(poll) }))
        };
        self.polls().filter_map(wait).max_by_key(|(nearness, _)| *nearness).map(|(_, wait)| wait)
    }

    fn poll_path(&self, poll: &Poll, operation: &str) -> Option<String> {
        let api = self.calls.api;
        let mut path = match poll.has_full_name(api) {
            true => format!("{}{{+operation}}", poll.call.route.base()),
            false => self.identity.path(api, poll.call, Some(operation))?,
        };
        // One poll may serve an object and its parts, and take a part's key to tell which.
        let key = self.calls.found.item.parameters.last().filter(|key| !poll.call.route.parameters.contains(key));
        let is_key = |name: &String| key == Some(name) && snake(name).contains('_');
        for parameter in poll.call.at(Location::Query).filter(|it| it.member.required || is_key(&it.name)) {
            let value = match Source::of(api, poll.call, parameter) {
                _ if !parameter.member.required => format!("{{{}}}", self.identity.key.as_ref()?.field),
                Some(Source::Handled) => continue,
                Some(Source::Unique) => return None,
                Some(Source::Fixed(value)) if !is_plain(&value) => return None,
                Some(source) => source.template()?,
                None => self.identity.queries.get(&parameter.name)?.clone(),
            };
            path += &format!("{}{}={value}", if path.contains('?') { '&' } else { '?' }, parameter.name);
        }
        Some(path)
    }

    /// The reply is the operation, or has it beside the object.
    fn held_in_reply(&self) -> Option<Wait<'a>> {
        let api = self.calls.api;
        let reply = api.object(self.call.reply).filter(|reply| Some(*reply) != self.calls.shown)?;
        let is_alike = |shape, poll: &Poll| api.same(shape, poll.shape) && !self.is_the_object(shape);
        self.nearest(|poll| poll.held_in(api, reply, |shape| shape == poll.shape))
            .or_else(|| self.nearest(|poll| poll.held_in(api, reply, |shape| is_alike(shape, poll))))
    }

    fn is_the_object(&self, shape: ShapeId) -> bool {
        self.calls.shown.is_some_and(|shown| self.calls.api.same(shape, shown))
    }

    /// The reply has a member such as `task_id`.
    fn named_in_reply(&self) -> Option<Wait<'a>> {
        let (api, calls) = (self.calls.api, self.calls);
        let reply = api.object(self.call.reply)?;
        let is_the_objects = |key: &str| {
            calls.shapes().all().any(|shape| api[*shape].members.contains_key(key)) && !self.call.is_asynchronous()
        };
        let has_states = calls.progress.states.is_some();
        self.nearest(|poll| {
            // The first reply is read as the operation, so the object's own state would be taken for the work's.
            if has_states && self.is_the_object(reply) || poll.noun == "request" && !self.call.is_asynchronous() {
                return None;
            }
            let holders = api[reply].members.iter().filter(|(key, member)| {
                api[member.shape].kind == Kind::Object && among(key, "status meta metadata data result") && !has_states
            });
            let mut nested =
                holders.filter_map(|(key, member)| Some(format!("{key}.{}", poll.named_in(api, member.shape)?)));
            poll.named_in(api, reply).filter(|key| !is_the_objects(key)).cloned().or_else(|| nested.next())
        })
    }

    /// A header such as `X-Job-Id` has the name of an operation that can be polled.
    fn named_in_header(&self) -> Option<Wait<'a>> {
        let mut wait = self.nearest(|poll| {
            let mut names = self.call.reply_headers.iter().map(|(name, _)| name);
            let header = names.find(|name| ends_in(&snake(name), &[&format!("{}_id", poll.noun)]));
            header.filter(|_| self.call.is_asynchronous()).cloned()
        })?;
        wait.waiter.header = wait.waiter.name.take().into_iter().collect();
        Some(wait)
    }

    /// A header such as `Operation-Location` has the operation's URL. A long-running call may leave that unsaid.
    fn linked_in_header(&self) -> Option<Wait<'a>> {
        let is_link = |name: &str| {
            ends_in(name, &["operation", "asyncoperation", "location", "url", "uri", "link"])
                && mentions(name, &["operation", "job", "task", "status", "poll"])
        };
        let declared = self.call.reply_headers.iter().find(|(name, _)| is_link(&snake(name)));
        let (header, poll) = match declared {
            Some((name, prose)) => (vec![name.clone()], self.poll_told_of(&format!("{name} {prose}"))),
            None if self.call.long_running && self.call.location().is_none() => {
                (USUAL_HEADERS.map(str::to_owned).into(), None)
            }
            None => return None,
        };
        let usual = Waiter {
            state: "status".to_owned(),
            target: ["Succeeded", "succeeded"].map(str::to_owned).into(),
            error: vec!["error.message".to_owned()],
            ..Waiter::default()
        };
        Some(Wait { waiter: Waiter { header, ..poll.map_or(usual, |poll| poll.progress.clone()) }, poll })
    }

    /// The `Location` of a 202 shows the operation, or answers 202 for as long as the work goes on.
    fn behind_location(&self) -> Option<Wait<'a>> {
        let prose = self.call.location().or(self.calls.progress.states.is_none().then_some(""));
        let prose = prose.filter(|_| self.call.is_asynchronous())?;
        let poll = self.poll_told_of(prose).filter(|_| !self.call.long_running && is_about_progress(prose));
        let progress = poll.map(|poll| poll.progress.clone()).unwrap_or_default();
        Some(Wait { waiter: Waiter { header: vec!["Location".to_owned()], ..progress }, poll })
    }

    /// The poll that the text names, or else the one that every poll is like.
    fn poll_told_of(&self, text: &str) -> Option<&'a Poll<'a>> {
        let text = text.to_lowercase();
        let named = self.polls().filter_map(|poll| Some((text.find(&poll.noun.replace('_', " "))?, poll)));
        let only = self.polls().next().filter(|first| self.polls().all(|poll| poll.progress == first.progress));
        named.min_by_key(|(position, _)| *position).map(|(_, poll)| poll).or(only)
    }
}

/// Whether the description of a `Location` says that it leads to the work, and not to the object.
pub fn is_about_progress(prose: &str) -> bool {
    prose.is_empty()
        || mentions(prose, &["status", "poll", "operation", "progress", "monitor", "job", "task", "request"])
}
