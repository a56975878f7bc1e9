//! Works out what an object should be from its configuration and its prior state.

use super::walk::{Place, Sides, each_object_mut, map_objects};
use super::{Request, Target, defaults};
use crate::compare::Compare;
use crate::schema::{Change, Derived, Field, Mode, Style, Zero};
use crate::scope::{Frame, Scope};
use crate::{Diagnostic, Value};

pub(super) fn propose(request: &Request) -> Target {
    // Conditions speak of fields as they will be, so a first draft is made without them.
    let mut stored = request.config.clone();
    each_object_mut(request.resource.block, &mut stored, &mut |block, object| {
        block
            .fields
            .iter()
            .filter(|field| field.write_only.is_some())
            .for_each(|field| object.set(field.name, Value::Null));
    });
    let draft = Proposer::run(request, &stored, false).value;
    Proposer::run(request, &draft, true)
}

struct Proposer<'a> {
    /// Sees the draft as the new value.
    scope: Scope<'a>,
    style: Style,
    imported: bool,
    heed_conditions: bool,
    diagnostics: Vec<Diagnostic>,
}

impl<'a> Proposer<'a> {
    fn run(request: &Request<'a>, draft: &'a Value, heed_conditions: bool) -> Target {
        let mut proposer = Proposer {
            scope: request.scope(draft),
            style: request.provider.style,
            imported: request.imported,
            heed_conditions,
            diagnostics: Vec::new(),
        };
        let value = proposer.object(request.frame(draft), &Place::default());
        Target { value, diagnostics: proposer.diagnostics, ..Target::default() }
    }

    fn object(&mut self, frame: Frame<'a>, place: &Place) -> Value {
        let scope = self.scope.within(frame);
        let fields = frame.block.fields.iter().filter(|field| field.write_only.is_none());
        let mut object = Value::from_members(
            fields.map(|field| (field.name, self.field(field, frame, &scope, &place.field(field)))),
        );
        for field in frame.block.fields {
            if let Some(Derived::Combined(own)) = field.derived {
                object
                    .set(field.name, combine(frame.old.member(field.name), frame.old.member(own), object.member(own)));
            }
        }
        object
    }

    fn field(&mut self, field: &Field, frame: Frame<'a>, scope: &Scope, place: &Place) -> Value {
        let sides = frame.sides(field);
        let is_new = frame.old.is_null() || place.is_unsure;
        let is_unset = sides.config.is_null() || (field.unset_is_zero && sides.config.as_str() == Some(""));
        let mut value = match field.derived {
            Some(Derived::Planned(expression)) => scope.evaluate(expression),
            // The old SDK's `id` can be written, to no effect.
            Some(Derived::Read(_)) if field.local => left_to_api(sides, is_new),
            _ if is_unset || field.mode == Mode::Output => self.unset(field, sides, is_new, scope, place),
            // The draft has the shape of the configuration.
            _ if field.ty.block().is_some() => {
                map_objects(field, sides, place, &mut |inner, place| self.object(inner, place))
            }
            _ => sides.config.clone(),
        };
        if let Some((condition, block)) = field.ignore_if.filter(|_| !is_unset).zip(field.ty.block()) {
            let verdict = |object: &Value| self.scope.within(Frame::of(block, object)).decide(condition);
            match &mut value {
                // The draft is walked beside the configuration, so its elements keep their places.
                _ if !self.heed_conditions => {}
                Value::List(items) if items.iter().all(|item| verdict(item).is_some()) => {
                    items.retain(|item| verdict(item) == Some(false));
                }
                Value::Map(_) if verdict(sides.config) == Some(false) => {}
                Value::Map(_) if verdict(sides.config) == Some(true) => value = Value::Null,
                _ => value = Value::Unknown,
            }
        }
        match field.keep_if.filter(|_| self.heed_conditions && !is_new) {
            Some(condition) if value.has_unknown() || !Compare::CHANGES.same(field, &value, sides.old) => {
                match scope.decide(condition) {
                    // Without the legacy flag, the CLI takes no plan that leaves out a configured value.
                    Some(true) if self.style == Style::Attributes && sides.old.is_null() && !sides.config.is_null() => {
                        let detail = field.keep_warning.unwrap_or("It must stay as it is for now, and it is unset.");
                        let error = Diagnostic::error(format!("`{}` cannot be set", place.path), detail);
                        self.diagnostics.push(error.at(place.path.clone()));
                        value
                    }
                    Some(true) => {
                        let warning = field
                            .keep_warning
                            .map(|warning| Diagnostic::warning(format!("`{}` stays as it is", place.path), warning));
                        self.diagnostics.extend(warning.map(|warning| warning.at(place.path.clone())));
                        sides.old.clone()
                    }
                    None if self.style == Style::Blocks || sides.config.is_null() => Value::Unknown,
                    _ => value,
                }
            }
            _ => value,
        }
    }

    fn unset(&mut self, field: &Field, sides: Sides, is_new: bool, scope: &Scope, place: &Place) -> Value {
        let dynamic = defaults::dynamic(field, scope).unwrap_or_else(|error| {
            self.diagnostics.push(Diagnostic::error("Invalid default", error.message).at(place.path.clone()));
            Value::Null
        });
        // Moving the provider to another project must not rebuild what it made before.
        let is_fixed = matches!(field.change, Change::Replace | Change::Refuse) && !is_new && sides.old.is_set();
        let has_dynamic = field.default_from.is_some() || !field.env.is_empty();
        let default = if is_fixed && has_dynamic { sides.old.clone() } else { dynamic.or(defaults::literal(field)) };
        let resets = || {
            self.heed_conditions
                && !is_new
                && field.reset_if.is_some_and(|condition| scope.decide(condition) != Some(false))
        };
        // The CLI writes `""` as null when it generates the configuration of an imported object.
        let was_read = self.imported && !field.may_be_withheld();
        let was_dropped = was_read && self.style == Style::Blocks && sides.old.as_str() == Some("");
        match field.mode {
            _ if !default.is_null() => default,
            Mode::Optional if was_dropped && field.zero == Zero::Exact => sides.old.clone(),
            Mode::Required | Mode::Optional => Value::Null,
            Mode::Computed if resets() => Value::Null,
            Mode::Computed | Mode::Output => left_to_api(sides, is_new),
        }
    }
}

fn left_to_api(sides: Sides, is_new: bool) -> Value {
    if is_new { Value::Unknown } else { sides.old.clone() }
}

/// Everything on the server, with the user's old entries swapped for the new ones.
fn combine(all: &Value, old_own: &Value, new_own: &Value) -> Value {
    if new_own.has_unknown() {
        return Value::Unknown;
    }
    let others = all.entries().iter().filter(|(key, _)| !old_own.entries().contains_key(*key));
    let combined =
        Value::from_members(others.chain(new_own.entries()).map(|(key, value)| (key.as_str(), value.clone())));
    if combined.is_zero() && all.is_null() { Value::Null } else { combined }
}
