//! Create, update and delete.

use super::reveal::{reveal, reveal_outside_json};
use super::{Api, Fit, seed};
use crate::mock::message::{Reply, Request};
use crate::mock::operation::{self, Operation};
use crate::mock::record::{Busy, Record};
use crate::mock::route::{self, Capture, Role};
use crate::mock::shape::{self, Layout};
use crate::mock::write::{Write, is_own_field};
use crate::mock::{Fault, body, json};
use crate::model::{ApiPath, BodyFormat, Expr, Json, Resource, Send, Step};

impl Api {
    pub(super) fn create(&mut self, fit: &Fit, request: &Request, fault: &Fault) -> Reply {
        let Fit { route, resource, captures, .. } = fit;
        let (parent, body) = match (self.parent(fit), self.body(fit, request)) {
            (Ok(parent), Ok(body)) => (parent, body),
            (Err(reply), _) | (_, Err(reply)) => return reply,
        };
        let mut record = self.new_record(fit, parent);
        Write { route, request, body: &body, captures, sole: true }.apply(&resource.object, &mut record.object);
        for (path, expr) in &route.call.body {
            let text = json::get(&body, path).as_ref().and_then(json::text).filter(|_| matches!(expr, Expr::Ref(_)));
            record.keys.extend(text.map(|text| (route::label(expr), text)));
        }
        revise(&mut record, resource);
        self.meet_waits(fit, &mut record.object);
        for (name, _) in &route.step.set {
            if let Some(field) = resource.object.field(name).filter(|_| record.value(resource, name).is_none()) {
                let id = json::text(&shape::made_up(field, seed(&record), true));
                record.keys.extend(id.map(|id| (name.clone(), id)));
            }
        }
        record.readdress(resource);
        if self.records.iter().any(|other| other.address == record.address) {
            return self.error(409, &format!("/{} already exists", record.address));
        }
        self.records.push(record);
        self.accept(fit, self.records.len() - 1, fault)
    }

    /// Several steps may share a path, so each is given the chance to recognise its part of the request.
    pub(super) fn update(&mut self, fit: &Fit, all: &[Fit], request: &Request, fault: &Fault) -> Option<Reply> {
        let index = self.find(fit)?;
        let body = match self.body(fit, request) {
            Ok(body) => body,
            Err(reply) => return Some(reply),
        };
        let record = &self.records[index];
        if let Some(refusal) = self.refuse_stale(fit, request, record) {
            return Some(refusal);
        }
        if let Some(path) = &fit.route.call.etag {
            let sent = json::get(&body, &fit.route.call.envelope.join(path));
            if sent.is_some_and(|sent| Some(sent) != json::get(&record.object, path)) {
                return Some(self.error(409, "the object has changed since its etag was read"));
            }
        }
        if !fault.fail_operation && !fault.ignore {
            self.rewrite(fit, all, request, &body, index);
        }
        Some(self.accept(fit, index, fault))
    }

    /// An object can also be an element of its parent's list, which a change to it then changes too.
    pub(super) fn mirror(&mut self, answered: &Fit, all: &[Fit], request: &Request) {
        let is_parents = |fit: &&Fit| fit.route.role == Role::Update && fit.route.resource != answered.route.resource;
        let Some((fit, within)) = all.iter().filter(is_parents).find_map(|fit| Some((fit, fit.route.within.as_ref()?)))
        else {
            return;
        };
        let holds_list =
            |index: &usize| json::get(&self.records[*index].object, &within.api).is_some_and(|it| it.is_array());
        if let (Some(index), Ok(body)) = (self.find(fit).filter(holds_list), self.body(fit, request)) {
            self.rewrite(fit, all, request, &body, index);
        }
    }

    /// Whether the request changes a single object inside a stored one, which its path calls by name.
    pub(super) fn names_a_part(&self, fit: &Fit) -> bool {
        let Some(within) = fit.route.within.as_ref().filter(|_| fit.route.role == Role::Update) else { return false };
        let Some(record) = self.find(fit).map(|index| &self.records[index]) else { return false };
        let is_own = |capture: &&Capture| route::source(&capture.value).is_some_and(is_own_field);
        let agrees = |capture: &Capture| {
            let path = format!("{}.{}", within.field, route::label(&capture.value));
            record.value(fit.resource, &path).is_some_and(|held| held == capture.text)
        };
        let mut own = fit.captures.iter().filter(is_own).peekable();
        own.peek().is_some() && own.all(agrees)
    }

    fn rewrite(&mut self, fit: &Fit, all: &[Fit], request: &Request, body: &Json, index: usize) {
        let alike = all.iter().filter(|it| it.route.role == Role::Update && fit.shares_object_with(it));
        let writes = alike.map(|it| Write { route: it.route, request, body, captures: &it.captures, sole: false });
        let writes: Vec<Write> = writes.filter(Write::has_literals).collect();
        let sends_all = |write: &Write| matches!(write.route.call.send, Send::Object | Send::Merged | Send::Applied);
        let sole = writes.len() == 1 || writes.iter().all(sends_all);
        let mut record = self.records[index].clone();
        shape::convert(&fit.resource.object, &mut record.object, Layout::Sent);
        for write in writes {
            let resource = &self.provider.resources[write.route.resource];
            Write { sole, ..write }.apply(&resource.object, &mut record.object);
        }
        revise(&mut record, fit.resource);
        self.meet_waits(fit, &mut record.object);
        record.readdress(fit.resource);
        self.records[index] = record;
    }

    pub(super) fn delete(&mut self, fit: &Fit, request: &Request, fault: &Fault) -> Option<Reply> {
        let index = self.find(fit)?;
        Some(self.refuse_stale(fit, request, &self.records[index]).unwrap_or_else(|| self.accept(fit, index, fault)))
    }

    fn refuse_stale(&self, fit: &Fit, request: &Request, record: &Record) -> Option<Reply> {
        let is_stale = fit.route.call.if_match && request.headers.get("if-match") != Some(&record.etag());
        is_stale.then(|| self.error(412, "If-Match is not the object's ETag"))
    }

    fn body(&self, fit: &Fit, request: &Request) -> Result<Json, Reply> {
        let call = &fit.route.call;
        let is_derived_patch = call.format == BodyFormat::JsonPatch && call.body.iter().all(|(at, _)| !at.is_empty());
        request
            .body(call.format)
            .and_then(|sent| if is_derived_patch { body::merge_patch(&sent) } else { Ok(sent) })
            .map_err(|reason| self.error(400, &format!("the body is malformed: {reason}")))
    }

    /// Starts the operation or change of state that follows a call, and answers the call.
    fn accept(&mut self, fit: &Fit, index: usize, fault: &Fault) -> Reply {
        let Fit { route, resource, .. } = fit;
        let waiter = route.call.waiter.as_ref().and_then(|name| self.provider.waiter(name));
        let states = resource.lifecycle.states.as_ref();
        let failure = fault.fail_operation.then(|| fault.message.clone());
        let record = &mut self.records[index];
        let (number, deletes) = (record.number, route.role == Role::Delete && !fault.ignore);
        record.busy = Some(Busy { reads: self.polls, deletes, failure: failure.clone() });
        if let Some(states) = states {
            operation::mark_busy(states, &resource.object, &mut record.object);
        }

        let record = &self.records[index];
        let view = self.view(record, route.role == Role::Create);
        let select = route.call.select.as_ref();
        let revealed = |mut body| {
            reveal(&route.step, &route.call, resource, record, &mut body);
            body
        };
        let object = revealed(json::wrapped(select, view.clone()));
        let reply = match waiter {
            Some(waiter) => {
                let serial = self.operations.len() + 1;
                let mut operation = Operation::new(&self.provider, &route.call.endpoint, waiter, serial, number)
                    .lasting(self.polls, failure);
                select.into_iter().for_each(|path| json::put(&mut operation.body, path, view.clone()));
                operation.body = revealed(operation.body);
                let reply = operation.announce(&object);
                self.operations.push(operation);
                reply
            }
            None => Reply::json(200, &object),
        };
        let reply = reveal_outside_json(&route.step, resource, record, reply);
        if waiter.is_none() && states.is_none() {
            self.settle(number);
        }
        reply
    }
}

/// Turns an object that was just sent into the one that the server keeps.
fn revise(record: &mut Record, resource: &Resource) {
    record.revision += 1;
    let seed = seed(record);
    shape::convert(&resource.object, &mut record.object, Layout::Read);
    // A list must show the values by which the object is picked from it.
    let finds = resource.read_call().into_iter().chain(resource.lifecycle.find.iter().filter_map(Step::call));
    for (path, expr) in finds.flat_map(|call| &call.matching) {
        let value = match expr {
            Expr::Literal(value) => Some(value.clone()),
            other => record.value(resource, &route::label(other)).map(Json::from),
        };
        if !json::has(&record.object, path) {
            json::put(&mut record.object, path, value.unwrap_or_default());
        }
    }
    shape::complete(&resource.object, &mut record.object, seed, false);
    // No request says which conditions are waited for, so the mock's objects have the usual two.
    if resource.lifecycle.apply.as_ref().is_some_and(|apply| apply.wait_for.is_some()) {
        let conditions = ["Available", "Ready"].map(|name| serde_json::json!({ "type": name, "status": "True" }));
        json::put(&mut record.object, &ApiPath::key("status").join(&ApiPath::key("conditions")), conditions.into());
    }
    for path in resource.lifecycle.steps().flat_map(Step::flattened).filter_map(|step| step.call()?.etag.as_ref()) {
        json::put(&mut record.object, path, format!("{}", record.revision).into());
    }
}
