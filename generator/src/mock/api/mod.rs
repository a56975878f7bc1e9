//! The fake's state, and which route answers a request.

mod adopted;
mod changes;
mod reads;
mod reveal;

use std::cmp::Reverse;
use std::sync::Arc;

use super::message::{Reply, Request};
use super::operation::{self, Operation};
use super::record::{self, Record};
use super::route::{self, Capture, Role, Route};
use super::{Fault, gone, head, json, shape, write};
use crate::example;
use crate::model::{ApiPath, Json, Kind, Provider, Resource};

pub struct Api {
    pub provider: Arc<Provider>,
    pub records: Vec<Record>,
    routes: Arc<Vec<Route>>,
    operations: Vec<Operation>,
    pub base: String,
    polls: u32,
    last_number: u64,
}

/// A route that a request fits.
struct Fit<'a> {
    route: &'a Route,
    resource: &'a Resource,
    captures: Vec<Capture>,
    closeness: usize,
}

/// How a configuration refers to the type, which is also what [`Record::resource`] holds.
pub fn record_type(resource: &Resource) -> String {
    let prefix = match resource.kind {
        Kind::Resource => "",
        Kind::DataSource => "data.",
        Kind::Ephemeral => "ephemeral.",
    };
    format!("{prefix}{}", resource.type_name)
}

impl Api {
    pub fn new(provider: Provider, base: String, polls: u32) -> Self {
        let routes = Arc::new(route::routes(&provider));
        let provider = Arc::new(provider);
        Api { provider, records: Vec::new(), routes, operations: Vec::new(), base, polls, last_number: 0 }
    }

    pub fn answer(&mut self, request: &Request, fault: &Fault) -> Reply {
        if let Some(operation) = self.operations.iter_mut().find(|operation| operation.is_polled_by(request)) {
            let (ended, record, reply) = (operation.advance(), operation.record, operation.reply());
            if ended {
                self.settle(record);
            }
            return reply;
        }

        let (provider, routes) = (self.provider.clone(), self.routes.clone());
        let fits = routes.iter().filter_map(|route| {
            let (captures, closeness) = route.fit(request)?;
            Some(Fit { route, resource: &provider.resources[route.resource], captures, closeness })
        });
        let mut fits: Vec<Fit> = fits.collect();
        let body = request.json();
        // Resources that share a path differ in their constants. Of those whose constants are all there, the one with
        // the most says the most.
        let foreign = |fit: &Fit| {
            let held = |path| json::get(&body, &fit.route.call.envelope.join(path));
            let constants = &fit.resource.object.constants;
            let is_whole = constants.iter().all(|(path, _)| held(path).is_some());
            let differs = constants.iter().any(|(path, value)| held(path).is_some_and(|held| held != *value));
            (differs, Reverse(if is_whole { constants.len() } else { 0 }))
        };
        fits.sort_by_key(|fit| {
            let Route { named_in_body, within, role, .. } = fit.route;
            (Reverse(fit.closeness), named_in_body.is_empty(), within.is_some(), *role, foreign(fit))
        });
        let Some(best) = fits.first().map(|fit| fit.closeness) else {
            return self.error(404, &format!("no spec has a call like {} {}", request.method, request.path));
        };
        fits.retain(|fit| fit.closeness == best);
        self.supply_adopted(&fits);
        // A part of an object can have the same kind of address as another resource.
        if fits.iter().any(|fit| self.names_a_part(fit)) {
            fits.retain(|fit| self.names_a_part(fit));
        }

        for fit in &fits {
            let reply = match fit.route.role {
                Role::Create => Some(self.create(fit, request, fault)),
                Role::Update => self.update(fit, &fits, request, fault),
                Role::Delete => self.delete(fit, request, fault),
                Role::Read => self.read(fit, request),
                Role::Look => self.look(fit, request),
            };
            if let Some(reply) = reply {
                if reply.status < 300 && !fault.ignore && !fault.fail_operation {
                    self.mirror(fit, &fits, request);
                }
                // The status of a read or a change says something of the object, so no wait may choose it.
                let status = fit.route.step.until.as_ref().and_then(head::status);
                let status = status.filter(|_| fit.route.role == Role::Look).unwrap_or(reply.status);
                let waits = fits.iter().filter_map(|fit| fit.route.step.until.as_ref());
                return waits.fold(Reply { status, ..reply }, head::with_headers);
            }
        }
        let mut reads = fits.iter().filter(|fit| fit.route.role == Role::Read && !fit.route.lists);
        let gone = reads.find_map(|fit| gone::reply(fit.resource.lifecycle.gone.as_ref()?, &fit.route.call));
        gone.unwrap_or_else(|| self.error(404, &format!("there is nothing at {}", request.path)))
    }

    /// An error in the provider's shape.
    pub fn error(&self, status: u16, message: &str) -> Reply {
        let path = self.provider.error_message.first().cloned().unwrap_or_else(|| ApiPath::key("message"));
        Reply::json(status, &json::wrapped(Some(&path), message.into()))
    }

    pub fn deletes(&self, resource: &Resource) -> bool {
        let own = |route: &Route| self.provider.resources[route.resource].type_name == resource.type_name;
        self.routes.iter().any(|route| route.role == Role::Delete && own(route))
    }

    pub fn restore(&mut self, records: Vec<Record>) {
        self.last_number = records.iter().map(|record| record.number).max().unwrap_or_default();
        self.records = records;
    }

    pub fn alter(&mut self, number: u64, change: impl FnOnce(&mut Json)) -> bool {
        let provider = self.provider.clone();
        let Some(record) = self.records.iter_mut().find(|record| record.number == number) else { return false };
        change(&mut record.object);
        if let Some(resource) = resource_of(&provider, record) {
            record.readdress(resource);
        }
        true
    }

    pub fn remove(&mut self, number: u64) -> bool {
        let Some(index) = self.records.iter().position(|record| record.number == number) else { return false };
        self.records.remove(index);
        while let Some(child) = self.records.iter().find(|record| record.parent == Some(number)) {
            self.remove(child.number);
        }
        true
    }

    /// Ends the change that is under way.
    fn settle(&mut self, number: u64) {
        let Some(record) = self.records.iter_mut().find(|record| record.number == number) else { return };
        let Some(busy) = record.busy.take() else { return };
        if let Some(states) = resource_of(&self.provider, record).and_then(|it| it.lifecycle.states.as_ref()) {
            operation::mark_settled(states, &mut record.object, busy.failure.as_deref());
        }
        if busy.deletes && busy.failure.is_none() {
            self.remove(number);
        }
    }

    /// The index of the record that a request names.
    fn find(&self, fit: &Fit) -> Option<usize> {
        let names_root = |capture: &&Capture| {
            let in_element = fit.route.within.is_some()
                && route::source(&capture.value).is_some_and(|it| it.space.has_fields() && !it.root);
            !in_element && !write::is_value(fit.route, capture)
        };
        let captures: Vec<Capture> = fit.captures.iter().filter(names_root).cloned().collect();
        let own = record_type(fit.resource);
        self.records.iter().position(|record| record.resource == own && record.agrees(fit.resource, &captures))
    }

    /// The number of the object that the request's path goes through. An error if that is missing.
    fn parent(&self, fit: &Fit) -> Result<Option<u64>, Reply> {
        let Some(parent) = example::parent(&self.provider, fit.resource).filter(|parent| parent.segments > 0) else {
            return Ok(None);
        };
        let call = &fit.route.call;
        let address = record::address_of(&call.endpoint, &call.path, &fit.captures, parent.segments);
        let found = self.records.iter().find(|record| record.address.split('?').next() == Some(&address));
        found
            .map(|record| Some(record.number))
            .ok_or_else(|| self.error(404, &format!("there is nothing at /{address}")))
    }

    /// A record for a request, with the values from its URL.
    fn new_record(&mut self, fit: &Fit, parent: Option<u64>) -> Record {
        self.last_number += 1;
        Record {
            number: self.last_number,
            resource: record_type(fit.resource),
            keys: fit.captures.iter().map(|capture| (route::label(&capture.value), capture.text.clone())).collect(),
            object: serde_json::json!({}),
            parent,
            ..Record::default()
        }
    }

    /// The object as a reply shows it.
    fn view(&self, record: &Record, creating: bool) -> Json {
        let mut view = record.object.clone();
        if let Some(resource) = resource_of(&self.provider, record) {
            shape::withhold(&resource.object, &mut view, creating);
        }
        view
    }
}

fn resource_of<'a>(provider: &'a Provider, record: &Record) -> Option<&'a Resource> {
    provider.resources.iter().find(|resource| record_type(resource) == record.resource)
}

fn seed(record: &Record) -> shape::Seed {
    shape::Seed { number: record.number, revision: record.revision }
}
