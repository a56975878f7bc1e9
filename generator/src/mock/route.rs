//! Turns each call of the specs into a pattern for the requests that it makes.

use percent_encoding::percent_decode_str;
use regex_lite::Regex;

use super::json;
use super::message::Request;
use crate::model::{
    Action, ApiPath, Call, Expr, Kind, Method, Operator, Part, Provider, Ref, Resource, Space, Step, Template, Within,
};

/// What a call does. Of the routes that fit a request equally well, the earlier role is tried first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Delete,
    Update,
    Create,
    /// It gives the object, or a list that holds it.
    Read,
    /// Any other call that changes nothing, such as a further read or a wait for the parent.
    Look,
}

pub struct Route {
    /// Its index in the provider.
    pub resource: usize,
    pub role: Role,
    /// Whether its reply is a list to choose from.
    pub lists: bool,
    pub step: Step,
    pub call: Call,
    /// The fields whose change makes it run, if it is part of an update.
    pub fields: Vec<String>,
    pub within: Option<Within>,
    pub path: Pattern,
    query: Vec<(String, Pattern)>,
    /// The parts of the object's identity that only the body gives, as in an update that goes through its parent.
    pub named_in_body: Vec<(ApiPath, Expr)>,
}

/// A placeholder's value in a request.
#[derive(Clone)]
pub struct Capture {
    pub value: Expr,
    pub text: String,
    pub in_query: bool,
}

pub struct Pattern {
    regex: Regex,
    values: Vec<Expr>,
    /// How much of it is fixed text. Of two patterns that fit, the one with more says more.
    pub fixed: usize,
}

impl Pattern {
    /// A path, without any query, on an endpoint.
    pub fn path(provider: &Provider, endpoint: &str, path: &Template) -> Self {
        let mut whole = Template(vec![Part::Text(format!("/{endpoint}"))]);
        let prefix = provider.endpoint(endpoint).map(super::settings::prefix).unwrap_or_default();
        for piece in [prefix, split_query(path).0].into_iter().filter(|piece| !piece.0.is_empty()) {
            if let Some(Part::Text(last)) = whole.0.last_mut() {
                last.truncate(last.trim_end_matches('/').len());
            }
            if !matches!(piece.0.first(), Some(Part::Text(text)) if text.starts_with('/')) {
                whole.push(Part::Text("/".to_owned()));
            }
            piece.0.into_iter().for_each(|part| whole.push(part));
        }
        Pattern::new(&whole, "([^/]+)")
    }

    fn new(template: &Template, value: &str) -> Self {
        let mut source = String::new();
        let mut fixed = 0;
        for part in &template.0 {
            match part {
                Part::Text(text) => {
                    fixed += text.len();
                    source += &regex_lite::escape(text);
                }
                Part::Value(_) => source += value,
                Part::Segments(_) => source += "(.+)",
            }
        }
        let regex = Regex::new(&format!("(?s)^{source}$")).expect("all text is escaped");
        Pattern { regex, values: template.values().cloned().collect(), fixed }
    }

    pub fn is_like(&self, other: &Pattern) -> bool {
        self.regex.as_str() == other.regex.as_str()
    }

    pub fn captures(&self, text: &str, in_query: bool) -> Option<Vec<Capture>> {
        let found = self.regex.captures(text)?;
        let capture = |(index, value): (usize, &Expr)| {
            let raw = &found[index + 1];
            let text = if in_query { raw.to_owned() } else { percent_decode_str(raw).decode_utf8_lossy().into_owned() };
            Capture { value: value.clone(), text, in_query }
        };
        Some(self.values.iter().enumerate().map(capture).collect())
    }
}

impl Route {
    /// The request's values for the placeholders and how well it fits, if it is a request of this call.
    pub fn fit(&self, request: &Request) -> Option<(Vec<Capture>, usize)> {
        if !format!("{:?}", self.call.method).eq_ignore_ascii_case(&request.method) {
            return None;
        }
        let mut captures = self.path.captures(&request.path, false)?;
        let mut closeness = self.path.fixed;
        for (name, pattern) in &self.query {
            match request.parameter(name).and_then(|text| pattern.captures(text, true)) {
                Some(found) if found.is_empty() => closeness += 1,
                found => captures.extend(found.unwrap_or_default()),
            }
        }
        for (path, value) in &self.named_in_body {
            let text = json::text(&json::get(&request.json(), path)?)?;
            captures.push(Capture { value: value.clone(), text, in_query: false });
        }
        Some((captures, closeness))
    }
}

pub fn routes(provider: &Provider) -> Vec<Route> {
    let mut routes = Vec::new();
    for (index, resource) in provider.resources.iter().enumerate() {
        let mut builder = Builder { provider, resource, index, routes: &mut routes };
        resource.lifecycle.steps().for_each(|step| builder.add(step, &[], None));
    }
    let is_kept: Vec<bool> = routes.iter().map(|route| !is_for_a_sibling(route, &routes)).collect();
    routes.into_iter().zip(is_kept).filter_map(|(route, is_kept)| is_kept.then_some(route)).collect()
}

/// Whether it makes one of the resource's usual calls under a name that a step has worked out, as for a temporary copy.
/// The usual route then answers it, as a call about another object.
fn is_for_a_sibling(route: &Route, all: &[Route]) -> bool {
    let is_worked_out = |route: &Route| route.call.path.values().filter_map(source).any(|it| it.space == Space::Saved);
    let is_usual = |other: &Route| {
        (other.resource, other.call.method) == (route.resource, route.call.method)
            && other.path.is_like(&route.path)
            && !is_worked_out(other)
    };
    is_worked_out(route) && all.iter().any(is_usual)
}

struct Builder<'a> {
    provider: &'a Provider,
    resource: &'a Resource,
    index: usize,
    routes: &'a mut Vec<Route>,
}

impl Builder<'_> {
    fn add(&mut self, step: &Step, fields: &[String], within: Option<&Within>) {
        let fields = if step.fields.is_empty() { fields } else { &step.fields };
        let call = match &step.action {
            Action::Call(call) if self.provider.endpoint(&call.endpoint).is_some_and(|it| !it.store) => &**call,
            Action::Group(group) => {
                let inner = group.within.as_ref().map(|inner| match within {
                    Some(outer) => Within {
                        field: format!("{}.{}", outer.field, inner.field),
                        api: outer.api.join(&inner.api),
                        each: inner.each,
                    },
                    None => inner.clone(),
                });
                return group.steps.iter().for_each(|step| self.add(step, fields, inner.as_ref().or(within)));
            }
            _ => return,
        };
        let written = split_query(&call.path).1.into_iter();
        let given = call.query.iter().flat_map(|(name, value)| forms(value).into_iter().map(|it| (name.clone(), it)));
        let sweeps = self.resource.lifecycle.sweep.as_ref().is_some_and(|sweep| std::ptr::eq(&sweep.list, step));
        let role = if sweeps { Role::Read } else { self.role(call) };
        let names_object = |(_, value): &&(ApiPath, Expr)| {
            let Expr::Ref(field) = value else { return false };
            let is_elsewhere =
                call.path.values().chain(call.query.iter().map(|(_, it)| it)).any(|it| label(it) == field.path);
            let is_identity = field.space.has_fields()
                && (field.root || within.is_none())
                && self.resource.identity.contains(&field.path);
            role == Role::Update && is_identity && !is_elsewhere && !fields.contains(&field.path)
        };
        self.routes.push(Route {
            resource: self.index,
            role,
            named_in_body: call.body.iter().filter(names_object).cloned().collect(),
            lists: sweeps || !call.matching.is_empty() || call.pages.is_some(),
            step: step.clone(),
            call: call.clone(),
            fields: fields.to_vec(),
            within: within.cloned(),
            path: Pattern::path(self.provider, &call.endpoint, &call.path),
            query: written.chain(given).map(|(name, form)| (name, Pattern::new(&form, "(.*?)"))).collect(),
        });
    }

    fn role(&self, call: &Call) -> Role {
        let lifecycle = &self.resource.lifecycle;
        let is = |other: Option<&Call>| other.is_some_and(|other| std::ptr::eq(other, call));
        let read = self.resource.read_call();
        let deleting = lifecycle.delete.iter().flat_map(Step::flattened).filter_map(Step::call);
        let deleting: Vec<&Call> = deleting.filter(|call| call.method != Method::Get).collect();
        let path = |call: &Call| Pattern::path(self.provider, &call.endpoint, &call.path);
        let removes =
            |call: &Call| call.method == Method::Delete && read.is_some_and(|it| path(it).is_like(&path(call)));
        let reads = lifecycle.read.iter().flat_map(Step::flattened).any(|step| is(step.call()));
        if self.resource.create_calls().any(|call| is(Some(call))) {
            Role::Create
        } else if is(read) || lifecycle.find.iter().flat_map(Step::flattened).any(|step| is(step.call())) {
            Role::Read
        } else if call.method == Method::Get || reads || self.resource.kind != Kind::Resource {
            Role::Look
        } else if removes(call) || (is(deleting.last().copied()) && !deleting.iter().any(|call| removes(call))) {
            Role::Delete
        } else {
            Role::Update
        }
    }
}

/// A path template's path, and its query's names and values.
pub fn split_query(template: &Template) -> (Template, Vec<(String, Template)>) {
    let mut pieces = vec![Template::default()];
    for part in &template.0 {
        let Part::Text(text) = part else {
            pieces.last_mut().expect("there is a first").push(part.clone());
            continue;
        };
        for (index, text) in text.split(['?', '&']).enumerate() {
            pieces.extend((index > 0).then(Template::default));
            pieces.last_mut().expect("there is a first").push(Part::Text(text.to_owned()));
        }
    }
    let parameter = |piece: Template| {
        let (Part::Text(first), rest) = piece.0.split_first()? else { return None };
        let (name, start) = first.split_once('=').unwrap_or((first, ""));
        let start = Part::Text(percent_decode_str(start).decode_utf8_lossy().into_owned());
        Some((name.to_owned(), Template([&[start], rest].concat())))
    };
    (pieces.remove(0), pieces.into_iter().filter_map(parameter).collect())
}

/// The forms that a query parameter can take.
fn forms(value: &Expr) -> Vec<Template> {
    match value {
        Expr::Text(template) => vec![template.clone()],
        Expr::Literal(value) => json::text(value).map(|text| Template(vec![Part::Text(text)])).into_iter().collect(),
        Expr::When(_, value) => forms(value),
        Expr::Binary(left, Operator::Fallback, right) if matches!(**left, Expr::When(..)) => {
            [forms(left), forms(right)].concat()
        }
        other => vec![Template(vec![Part::Value(other.clone())])],
    }
}

/// The reference that a value comes from, looking through conditions, fallbacks and functions.
pub fn source(value: &Expr) -> Option<&Ref> {
    match value {
        Expr::When(_, value) => source(value),
        Expr::Ref(reference) => Some(reference),
        other => other.children().into_iter().find_map(source),
    }
}

/// What a placeholder stands for, the same in each call: a field's path, or a reference with its prefix.
pub fn label(value: &Expr) -> String {
    match source(value) {
        Some(reference) if reference.space.has_fields() => reference.path.clone(),
        Some(Ref { space: Space::Api | Space::OldApi | Space::Live, path, .. }) => format!("api.{path}"),
        _ => value.to_string(),
    }
}
