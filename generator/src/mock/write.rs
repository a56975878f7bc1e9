//! Runs a call's mapping backwards: from a request to the object that the provider had in mind.

use super::message::Request;
use super::route::{self, Capture, Role, Route};
use super::{body, json, shape};
use crate::model::{
    ApiPath, BodyFormat, Carried, Each, Expr, Function, Json, Method, Mode, Object, Operator, Ref, Send, Space,
};

/// A request that fits a route.
pub struct Write<'a> {
    pub route: &'a Route,
    pub request: &'a Request,
    pub body: &'a Json,
    pub captures: &'a [Capture],
    /// No other call of the resource means something else by such a request, so what the body lacks is telling.
    pub sole: bool,
}

impl Write<'_> {
    /// Whether the body has the fixed values that this call always sends.
    pub fn has_literals(&self) -> bool {
        self.route.call.body.iter().all(|(path, value)| match value {
            // An empty object only makes sure that there is one, and fields may fill it.
            Expr::Literal(Json::Object(members)) if members.is_empty() => json::has(self.body, path),
            Expr::Literal(literal) if !literal.is_null() => json::get(self.body, path).is_some_and(|sent| {
                // A form holds only text.
                sent == *literal
                    || (self.route.call.format == BodyFormat::Form && json::text(&sent) == json::text(literal))
            }),
            _ => true,
        })
    }

    /// `json` is the stored object in the form that is sent.
    pub fn apply(&self, object: &Object, json: &mut Json) {
        let Some(within) = &self.route.within else { return self.apply_to(object, json) };
        let Some(inner) = shape::locate_sent(object, &within.field).and_then(|(field, _)| field.ty.object()) else {
            return;
        };
        let mut part = json::get(json, &within.api).unwrap_or_default();
        if within.each == Each::Added && part.is_null() {
            part = Json::Array(Vec::new());
        }
        if let Json::Array(items) = &mut part {
            let own = || self.captures.iter().filter(|it| route::source(&it.value).is_some_and(is_own_field));
            let named = |item: &Json| {
                own().all(|capture| {
                    let place = shape::locate_sent(inner, &route::label(&capture.value));
                    let held = place.and_then(|(_, path)| json::text(&json::get(item, &path)?));
                    held.is_none_or(|held| held == capture.text)
                })
            };
            match items.iter().position(named).filter(|_| own().count() > 0) {
                Some(index) if self.route.call.method == Method::Delete => drop(items.remove(index)),
                Some(index) => self.apply_to(inner, &mut items[index]),
                None if self.route.call.send == Send::Object => items.extend(self.payload()),
                None => {}
            }
        } else {
            self.apply_to(inner, &mut part);
        }
        json::put(json, &within.api, part);
    }

    fn payload(&self) -> Option<Json> {
        json::get(self.body, &self.route.call.envelope).filter(Json::is_object)
    }

    fn apply_to(&self, object: &Object, json: &mut Json) {
        let Route { call, step, fields, .. } = self.route;
        let payload = self.payload().unwrap_or_else(|| serde_json::json!({}));
        let mask = call.mask.as_ref().map(|name| self.request.parameter(name).unwrap_or_default());
        match (&call.send, mask) {
            (Send::Nothing, _) => {}
            (Send::Fields(carried) | Send::Changed(carried), _) => {
                let sent = carried.iter().filter(|carried| !call.omit.contains(&carried.to));
                sent.for_each(|carried| self.carry(carried, &payload, mask, json));
            }
            _ if self.route.role == Role::Create => json::merge(json, payload),
            _ if call.format.is_patch() => json::merge(json, payload),
            (Send::Object | Send::Merged | Send::Applied, Some(mask)) => {
                for path in mask.split(',').filter_map(|path| ApiPath::parse(path).ok()) {
                    json::put(json, &path, json::get(&payload, &path).unwrap_or_default());
                }
            }
            (Send::Object | Send::Merged | Send::Applied, None) => {
                for member in shape::members(object) {
                    // What the call does not take, it cannot erase.
                    let Some(path) = member.send.as_ref().filter(|path| !call.omit.contains(path)) else { continue };
                    if json::has(&payload, path) || (self.sole && member.field.mode != Mode::Computed) {
                        json::take(json, path);
                    }
                }
                for field in object.fields.iter().filter(|field| self.sole && field.mode != Mode::Computed) {
                    field.wire.send_to.iter().for_each(|(path, _)| drop(json::take(json, path)));
                }
                json::merge(json, payload);
            }
        }
        for (path, expr) in &call.body {
            if let Some(value) = json::get(self.body, path) {
                unbind(object, expr, value, json);
            }
        }
        self.edit_lists(json);
        let mut in_part = call.query.iter().filter(|(_, value)| is_difference(value)).peekable();
        let changes_in_part = in_part.peek().is_some();
        for (name, expr) in in_part {
            let values = self.request.query.iter().filter(|(key, _)| key == name);
            unbind(object, expr, values.map(|(_, value)| value.as_str()).collect(), json);
        }
        if call.format == BodyFormat::Form {
            body::retype(object, json);
        }
        for capture in self.captures.iter().filter(|it| is_value(self.route, it) && !is_difference(&it.value)) {
            if let Some((field, path)) = shape::locate_sent(object, &route::label(&capture.value)) {
                json::put(json, &path, shape::typed(field, &capture.text));
            }
        }

        // A call such as `POST {id}/stop` says what it does only in its condition.
        if self.route.role == Role::Update && self.body_is_fixed() && self.sole && !changes_in_part {
            let carried = |reference: &Ref| reference.space == Space::New && fields.contains(&reference.path);
            let place = |reference: &Ref| shape::locate_sent(object, &reference.path).filter(|_| carried(reference));
            for (reference, value) in step.condition.iter().flat_map(|condition| implied(condition, true)) {
                if let Some((field, path)) = place(reference) {
                    json::put(json, &path, shape::as_sent(field, value));
                }
            }
            if call.method == Method::Delete && step.condition.iter().all(|it| implied(it, true).is_empty()) {
                for (_, path) in fields.iter().filter_map(|field| shape::locate_sent(object, field)) {
                    json::take(json, &path);
                }
            }
        }
    }

    /// Follows `without(api.a, old.api.a)`, which adds to a list, and its reverse, which removes from it.
    fn edit_lists(&self, json: &mut Json) {
        let edits = self.route.call.body.iter().filter_map(|(at, value)| {
            let Expr::Call(Function::Without, arguments) = value else { return None };
            let Expr::Ref(list @ Ref { space: Space::Api | Space::OldApi, .. }) = arguments.first()? else {
                return None;
            };
            Some((at, list, arguments.get(2)))
        });
        for (at, list, _) in edits.clone() {
            let (Ok(path), Some(Json::Array(sent))) = (ApiPath::parse(&list.path), json::get(self.body, at)) else {
                continue;
            };
            // The members by which an element is removed are those by which the server knows it.
            let removal = edits.clone().find(|(_, other, _)| other.space == Space::OldApi && other.path == list.path);
            let names = removal.and_then(|(.., members)| members).map(Expr::children).unwrap_or_default();
            let names =
                names.iter().filter_map(|name| if let Expr::Literal(name) = name { name.as_str() } else { None });
            let is_same = |one: &Json, other: &Json| match names.clone().next() {
                Some(_) => names.clone().all(|name| one[name] == other[name]),
                None => one == other,
            };
            let mut items = json::get(json, &path).and_then(|held| held.as_array().cloned()).unwrap_or_default();
            items.retain(|item| !sent.iter().any(|other| is_same(item, other)));
            items.extend(sent.into_iter().filter(|_| list.space == Space::Api));
            json::put(json, &path, items.into());
        }
    }

    fn body_is_fixed(&self) -> bool {
        let call = &self.route.call;
        (call.send == Send::Nothing || self.body.is_null())
            && call.body.iter().all(|(_, value)| value.refs().is_empty())
    }

    fn carry(&self, carried: &Carried, payload: &Json, mask: Option<&str>, json: &mut Json) {
        let plain = |path: &str| format!("{}.", path.replace('_', "").to_lowercase());
        let own = plain(&carried.to.to_string());
        let masked = mask.map(|mask| mask.split(',').map(plain).any(|it| it.starts_with(&own) || own.starts_with(&it)));
        let always_sent = self.sole && matches!(self.route.call.send, Send::Fields(_)) && carried.cleared.is_none();
        match json::get(payload, &carried.to) {
            _ if masked == Some(false) => {}
            Some(patch @ Json::Object(_)) if self.route.call.format.is_patch() => {
                let mut held = json::get(json, &carried.from).unwrap_or_else(|| serde_json::json!({}));
                json::merge(&mut held, patch);
                json::put(json, &carried.from, held);
            }
            Some(value) => json::put(json, &carried.from, value),
            None if self.route.call.format.is_patch() => {}
            None if masked.unwrap_or(always_sent) => drop(json::take(json, &carried.from)),
            None => {}
        }
    }
}

fn is_difference(value: &Expr) -> bool {
    matches!(value, Expr::Call(Function::Added | Function::Removed, _))
}

pub fn is_own_field(reference: &Ref) -> bool {
    reference.space.has_fields() && !reference.root
}

/// Whether a placeholder carries a new value, rather than naming the object.
pub fn is_value(route: &Route, capture: &Capture) -> bool {
    let carried = |field: &Ref| field.space == Space::New && route.fields.contains(&field.path);
    route.role == Role::Create || (capture.in_query && route::source(&capture.value).is_some_and(carried))
}

/// Puts a value that `expr` gave back where `expr` took it from.
fn unbind(object: &Object, expr: &Expr, value: Json, json: &mut Json) {
    let place = |expr: &Expr| match expr {
        Expr::Ref(Ref { space: Space::Api, path, .. }) if path.is_empty() => Some(ApiPath::default()),
        Expr::Ref(Ref { space: Space::Api, path, .. }) => ApiPath::parse(path).ok(),
        Expr::Ref(Ref { space: Space::New, path, .. }) => shape::locate_sent(object, path).map(|(_, path)| path),
        _ => None,
    };
    match (expr, value) {
        (Expr::Ref(_), value) => place(expr).into_iter().for_each(|path| json::put(json, &path, value.clone())),
        (Expr::When(_, inner) | Expr::Binary(inner, Operator::Fallback, _), value) => {
            unbind(object, inner, value, json)
        }
        (Expr::Not(inner), Json::Bool(value)) => unbind(object, inner, (!value).into(), json),
        (Expr::List(items), Json::Array(values)) => {
            items.iter().zip(values).for_each(|(item, value)| unbind(object, item, value, json));
        }
        (Expr::Object(entries), value) => {
            for (inner, value) in entries.iter().filter_map(|(key, inner)| Some((inner, value.get(key)?))) {
                unbind(object, inner, value.clone(), json);
            }
        }
        (Expr::Call(function @ (Function::Added | Function::Removed), arguments), value) => {
            let Some(path) = arguments.first().and_then(place) else { return };
            let mut held = json::get(json, &path).unwrap_or_default();
            match (*function == Function::Added, &mut held, value) {
                (true, Json::Array(items), Json::Array(added)) => items.extend(added),
                (true, held, added) => json::merge(held, added),
                (false, Json::Array(items), Json::Array(gone)) => items.retain(|item| !gone.contains(item)),
                (false, Json::Object(entries), gone) => entries.retain(|key, _| {
                    gone.get(key).is_none() && !gone.as_array().is_some_and(|keys| keys.iter().any(|it| it == key))
                }),
                _ => {}
            }
            json::put(json, &path, held);
        }
        _ => {}
    }
}

/// Values that make a condition come out as `wanted`, as far as it is that plain.
pub fn implied(condition: &Expr, wanted: bool) -> Vec<(&Ref, Json)> {
    match condition {
        Expr::Ref(reference) => vec![(reference, wanted.into())],
        Expr::Not(inner) => implied(inner, !wanted),
        Expr::Binary(left, operator, right) => match (&**left, operator, &**right, wanted) {
            (_, Operator::And, _, true) | (_, Operator::Or, _, false) => {
                [implied(left, wanted), implied(right, wanted)].concat()
            }
            (_, Operator::And | Operator::Or, ..) => implied(left, wanted),
            (Expr::Ref(reference), Operator::Equal, Expr::Literal(value), true)
            | (Expr::Ref(reference), Operator::NotEqual, Expr::Literal(value), false) => {
                vec![(reference, value.clone())]
            }
            (Expr::Ref(reference), Operator::In, Expr::List(values), true) => match values.first() {
                Some(Expr::Literal(value)) => vec![(reference, value.clone())],
                _ => Vec::new(),
            },
            _ => Vec::new(),
        },
        _ => Vec::new(),
    }
}
