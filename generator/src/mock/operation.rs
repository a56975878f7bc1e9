//! Long-running operations and the states of objects.

use super::json;
use super::message::{Reply, Request};
use super::route::Pattern;
use super::shape;
use crate::model::{ApiPath, Json, Object, OperationSource, Part, Provider, States, Type, Waiter};

pub struct Operation {
    /// The number of the record that it changes.
    pub record: u64,
    waiter: Waiter,
    poll: Pattern,
    name: String,
    /// What it says apart from its state.
    pub body: Json,
    polls: u32,
    failure: Option<String>,
}

impl Operation {
    pub fn new(provider: &Provider, endpoint: &str, waiter: &Waiter, serial: usize, record: u64) -> Self {
        let is_path = waiter.poll.0.iter().any(|part| matches!(part, Part::Segments(_)));
        let name = format!("{}operation-{serial}", if is_path { "operations/" } else { "" });
        let in_body = (waiter.source == OperationSource::Body).then(|| name.as_str().into());
        Operation {
            record,
            poll: Pattern::path(provider, endpoint, &waiter.poll),
            body: json::wrapped(Some(&waiter.operation), in_body.unwrap_or_default()),
            waiter: waiter.clone(),
            name,
            polls: 0,
            failure: None,
        }
    }

    pub fn lasting(self, polls: u32, failure: Option<String>) -> Self {
        Operation { polls: polls + 1, failure, ..self }
    }

    /// The reply to the call that starts it. Where a header names the operation, the body is the object.
    pub fn announce(&self, object: &Json) -> Reply {
        match &self.waiter.source {
            OperationSource::Body => self.reply(),
            OperationSource::NameIn(headers) => Reply::json(202, object).with(&headers[0], &self.name),
            OperationSource::LinkIn(headers) => Reply::json(202, object).with(&headers[0], self.link()),
        }
    }

    fn link(&self) -> String {
        format!("/{}", self.name)
    }

    pub fn is_polled_by(&self, request: &Request) -> bool {
        if let OperationSource::LinkIn(_) = self.waiter.source {
            return request.method == "GET" && request.path == self.link();
        }
        let captures = self.poll.captures(&request.path, false).filter(|_| request.method == "GET");
        captures.is_some_and(|captures| {
            let in_query = request.query.iter().map(|(_, value)| value);
            captures.iter().map(|capture| &capture.text).chain(in_query).any(|text| *text == self.name)
        })
    }

    /// Counts a poll. Returns whether it ended with this one.
    pub fn advance(&mut self) -> bool {
        let ends = self.polls == 1;
        self.polls = self.polls.saturating_sub(1);
        ends
    }

    pub fn reply(&self) -> Reply {
        let Waiter { pending, target, error, .. } = &self.waiter;
        let running = if target.iter().any(|state| state == "true") { "false" } else { "RUNNING" };
        let failure = self.failure.as_ref().filter(|_| self.polls == 0);
        let state = match failure {
            _ if self.polls > 0 => pending.first().map_or(running, String::as_str),
            Some(_) if !pending.is_empty() => "FAILED",
            _ => target.first().map_or("", String::as_str),
        };
        let mut view = self.body.clone();
        if !target.is_empty() {
            json::put(&mut view, &self.waiter.state, state_value(state));
        }
        if let Some((path, message)) = error.first().zip(failure) {
            json::put(&mut view, path, message.as_str().into());
        }
        match failure {
            // With no states, the status has to say how it stands.
            _ if target.is_empty() && self.polls > 0 => Reply::json(202, &view),
            Some(message) if target.is_empty() && error.is_empty() => Reply::text(400, message),
            _ => Reply::json(200, &view),
        }
    }
}

pub fn state_value(state: &str) -> Json {
    match state {
        "" => Json::Null,
        "true" | "false" => (state == "true").into(),
        _ => state.into(),
    }
}

/// Puts an object in a state that is waited out: one that the field allows, if it is an enum.
pub fn mark_busy(states: &States, object: &Object, json: &mut Json) {
    let listed =
        |state: &&str| [&states.ready, &states.resting, &states.error].iter().any(|it| it.iter().any(|it| it == state));
    let own = enum_at(object, &states.state).into_iter().flatten().map(String::as_str);
    let fallback = if listed(&"true") { "false" } else { "PENDING" };
    let state = own.filter(|state| !state.ends_with("UNSPECIFIED")).find(|state| !listed(state)).unwrap_or(fallback);
    json::put(json, &states.state, state_value(state));
}

pub fn mark_settled(states: &States, json: &mut Json, failure: Option<&str>) {
    let state = failure.and(states.error.first()).or(states.ready.first());
    json::put(json, &states.state, state.map_or(Json::Null, |state| state_value(state)));
    if let Some(path) = states.reason.first() {
        json::put(json, path, failure.into());
    }
}

fn enum_at<'a>(object: &'a Object, path: &ApiPath) -> Option<&'a Vec<String>> {
    shape::members(object).into_iter().find_map(|member| {
        match (&member.field.ty, path.0.strip_prefix(member.read?.0.as_slice())?) {
            (Type::Enum(values), []) => Some(values),
            (Type::Object(inner), rest) => enum_at(inner, &ApiPath(rest.to_vec())),
            _ => None,
        }
    })
}
