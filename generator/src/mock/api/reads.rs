//! Calls that change nothing: reads, lists, data sources and waits.

use serde_json::json;

use super::reveal::{reveal, reveal_outside_json};
use super::{Api, Fit, record_type, seed};
use crate::example;
use crate::mock::message::{Reply, Request};
use crate::mock::route::{self, Capture, Role};
use crate::mock::{json, operation, pages, shape, write};
use crate::model::{ApiPath, BodyFormat, Expr, Function, Json, Kind, Operator, Ref, Resource, Space, Step};

impl Api {
    pub(super) fn read(&mut self, fit: &Fit, request: &Request) -> Option<Reply> {
        match fit.resource.kind {
            Kind::Resource if fit.route.lists => {
                let items = self.list(fit.resource, &fit.captures);
                Some(pages::reply(&fit.route.call, request, &self.base, items))
            }
            Kind::Resource => {
                let number = self.records[self.find(fit)?].number;
                let index = self.count_read(number)?;
                let record = &self.records[index];
                Some(self.reply(fit, request, index, self.view(record, false)).with("ETag", record.etag()))
            }
            _ => self.source(fit, request),
        }
    }

    /// A call that is neither the read of an object nor a change to it.
    pub(super) fn look(&mut self, fit: &Fit, request: &Request) -> Option<Reply> {
        let Fit { route, resource, .. } = fit;
        let is_same = |other: &route::Route| other.call.method == route.call.method && other.path.is_like(&route.path);
        let owns_path = |other: &route::Route| other.role == Role::Read && !other.lists && is_same(other);
        if self.routes.iter().any(owns_path) {
            return None;
        }
        let subject = example::parent(&self.provider, resource).filter(|_| resource.kind != Kind::Resource);
        // A data source that repeats a resource's reads is answered by that resource's routes.
        let repeated = subject.is_some_and(|parent| {
            let of_parent =
                |other: &&route::Route| std::ptr::eq(&self.provider.resources[other.resource], parent.resource);
            self.routes.iter().filter(of_parent).any(is_same)
        });
        if repeated {
            return None;
        }
        let index = self.find(fit);
        let attached = route.step.into.as_ref().zip(index);
        let attached = attached.and_then(|(key, index)| self.view(&self.records[index], false).get(key).cloned());
        let mut part = attached.unwrap_or_else(|| if route.lists { json!([]) } else { json!({}) });
        meet(&route.step, &mut part);
        match index {
            Some(index) => Some(self.reply(fit, request, index, part)),
            None if resource.lifecycle.read.contains(&route.step) => None,
            None => Some(Reply::json(200, &json::wrapped(route.call.select.as_ref(), part))),
        }
    }

    /// Gives an object what the steps that wait on its path look for.
    pub(super) fn meet_waits(&self, fit: &Fit, object: &mut Json) {
        let mut reads = self.routes.iter().filter(|it| it.resource == fit.route.resource && it.role == Role::Read);
        let Some(read) = reads.find(|read| !read.lists) else { return };
        self.routes.iter().filter(|it| it.path.is_like(&read.path)).for_each(|route| meet(&route.step, object));
    }

    /// A data source or an ephemeral resource.
    fn source(&mut self, fit: &Fit, request: &Request) -> Option<Reply> {
        let provider = self.provider.clone();
        let Fit { route, resource, .. } = fit;
        let managed = |other: &route::Route| provider.resources[other.resource].kind == Kind::Resource;
        let same_read = |other: &route::Route| {
            other.role == Role::Read
                && !other.lists
                && other.call.method == route.call.method
                && other.path.is_like(&route.path)
        };
        if self.routes.iter().any(|other| managed(other) && same_read(other)) {
            return None;
        }
        let listed = example::collected(&provider, resource);
        let parent = match self.parent(fit) {
            Ok(parent) => parent,
            Err(reply) => return Some(reply),
        };
        let index = self.find(fit).unwrap_or_else(|| self.make_up(fit, parent));
        let mut view = self.view(&self.records[index], true);
        if let Some(listed) = listed {
            let items = self.list(listed, &renamed(fit, listed));
            if route.lists {
                return Some(pages::reply(&route.call, request, &self.base, items));
            }
            let members = shape::members(&resource.object);
            let list = members.iter().find(|it| it.field.ty.element().is_some() && it.field.ty.object().is_some());
            json::put(&mut view, &list.and_then(|member| member.read.clone()).unwrap_or_default(), items.into());
        }
        // Fields find a reply that is a list under `items`.
        let part = if route.lists && route.call.matching.is_empty() { view["items"].take() } else { view };
        Some(self.reply(fit, request, index, part))
    }

    /// Stores an object that no call of the specs creates.
    pub(super) fn make_up(&mut self, fit: &Fit, parent: Option<u64>) -> usize {
        let Fit { route, resource, .. } = fit;
        let mut record = self.new_record(fit, parent);
        for (label, text) in &record.keys {
            if let Some((field, path)) = shape::locate(&resource.object, label) {
                json::put(&mut record.object, &path, shape::typed(field, text));
            }
        }
        // The server never hears what `where` looks for, so it offers what the derived example asks.
        for (path, expr) in &route.call.matching {
            let value = match (expr, resource.object.field(&route::label(expr))) {
                (Expr::Literal(value), _) => value.clone(),
                (_, Some(field)) => match record.keys.get(&field.name) {
                    Some(text) => shape::typed(field, text),
                    None => example::scalar(field, 0),
                },
                _ => Json::Null,
            };
            json::put(&mut record.object, path, value);
        }
        let seed = seed(&record);
        shape::complete(&resource.object, &mut record.object, seed, false);
        meet(&route.step, &mut record.object);
        record.address = format!("{}#{}", record.resource, record.number);
        self.records.push(record);
        self.records.len() - 1
    }

    fn list(&mut self, resource: &Resource, captures: &[Capture]) -> Vec<Json> {
        let own = record_type(resource);
        let listed = self.records.iter().filter(|record| record.resource == own && record.agrees(resource, captures));
        let numbers: Vec<u64> = listed.map(|record| record.number).collect();
        let item = |number| self.count_read(number).map(|index| self.view(&self.records[index], false));
        numbers.into_iter().filter_map(item).collect()
    }

    /// Lets a read pass for a busy object. Returns its index, unless it is now gone.
    fn count_read(&mut self, number: u64) -> Option<usize> {
        let record = self.records.iter_mut().find(|record| record.number == number)?;
        match &mut record.busy {
            Some(busy) if busy.reads > 0 => busy.reads -= 1,
            _ => self.settle(number),
        }
        self.records.iter().position(|record| record.number == number)
    }

    fn reply(&self, fit: &Fit, request: &Request, index: usize, mut part: Json) -> Reply {
        let route::Route { call, step, lists, .. } = fit.route;
        let record = &self.records[index];
        if *lists {
            if let Json::Array(items) = part {
                return pages::reply(call, request, &self.base, items);
            }
            for (path, expr) in &call.matching {
                let known = if let Expr::Literal(value) = expr { Some(value.clone()) } else { None };
                let known = known.or_else(|| record.value(fit.resource, &route::label(expr)).map(Json::from));
                if !json::has(&part, path) {
                    json::put(&mut part, path, known.unwrap_or_default());
                }
            }
            return pages::reply(call, request, &self.base, vec![part]);
        }
        if call.format == BodyFormat::Text {
            return Reply::text(200, part.as_str().unwrap_or_default());
        }
        let mut whole = json::wrapped(call.select.as_ref(), part);
        reveal(step, call, fit.resource, record, &mut whole);
        reveal_outside_json(step, fit.resource, record, Reply::json(200, &whole))
    }
}

/// A data source's path values under the names that the listed resource has for them.
fn renamed(fit: &Fit, listed: &Resource) -> Vec<Capture> {
    let theirs = listed.create_calls().take(1).flat_map(|call| call.path.values());
    let in_path = fit.captures.iter().filter(|capture| !capture.in_query);
    in_path.zip(theirs).map(|(capture, value)| Capture { value: value.clone(), ..capture.clone() }).collect()
}

/// Makes a reply one that ends the step's wait.
fn meet(step: &Step, reply: &mut Json) {
    if let Some(states) = &step.states {
        operation::mark_settled(states, reply, None);
    }
    for (reference, value) in step.until.iter().flat_map(|until| write::implied(until, true)) {
        if let (Space::Reply, Ok(path)) = (reference.space, ApiPath::parse(&reference.path)) {
            json::put(reply, &path, value);
        }
    }
    for (follower, leader) in step.until.iter().flat_map(equal_parts) {
        json::put(reply, &follower, json::get(reply, &leader).unwrap_or_default());
    }
    // A wait for something to be there, such as a list's first element.
    if let Some(Expr::Call(Function::Set, arguments)) = &step.until
        && let [Expr::Ref(Ref { space: Space::Reply, path, .. })] = &arguments[..]
        && let Ok(path) = ApiPath::parse(path)
        && !json::has(reply, &path)
    {
        json::put(reply, &path, "mock".into());
    }
}

/// The pairs of paths in a reply that must be equal, such as an actual count and a wanted one.
fn equal_parts(condition: &Expr) -> Vec<(ApiPath, ApiPath)> {
    let path = |side: &Expr| match side.refs()[..] {
        [Ref { space: Space::Reply, path, .. }] => ApiPath::parse(path).ok(),
        _ => None,
    };
    match condition {
        Expr::Binary(left, Operator::And, right) => [equal_parts(left), equal_parts(right)].concat(),
        Expr::Binary(left, Operator::Or, _) => equal_parts(left),
        Expr::Binary(left, Operator::Equal, right) => path(left).zip(path(right)).into_iter().collect(),
        _ => Vec::new(),
    }
}
