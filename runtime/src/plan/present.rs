//! Turns a target into the planned state: the prior value wherever nothing changes in meaning, and
//! otherwise only what apply can be held to.

use super::Request;
use super::walk::{Place, Sides, map_objects, sorted};
use crate::Value;
use crate::compare::{Compare, without_server_entries};
use crate::schema::{Derived, Field, Style};
use crate::scope::{Frame, Scope};

pub(super) fn present(request: &Request, target: &Value) -> Value {
    // An import cannot tell a value that was set to zero from one that the API filled with it.
    let compare = Compare { zero_is_unset: request.imported, blank_is_unset: request.imported, ..Compare::CHANGES };
    Presenter { style: request.provider.style, compare, scope: request.scope(target) }.object(request.frame(target))
}

struct Presenter<'a> {
    style: Style,
    compare: Compare,
    scope: Scope<'a>,
}

impl<'a> Presenter<'a> {
    fn object(&self, frame: Frame<'a>) -> Value {
        let fields = frame.block.fields.iter().filter(|field| field.write_only.is_none());
        Value::from_members(fields.map(|field| (field.name, self.field(field, frame))))
    }

    fn field(&self, field: &Field, frame: Frame<'a>) -> Value {
        let (sides, is_new) = (frame.sides(field), frame.old.is_null());
        let Sides { new, old, config } = sides;
        if !is_new && !new.has_unknown() && self.may_keep(field, sides) && self.compare.same(field, new, old) {
            return old.clone();
        }
        let is_reset = field.reset_if.is_some() && new.is_null() && config.is_null();
        let server_may_add = !new.is_null() || !field.server_entries.is_empty() || field.unset_equals().is_some();
        let is_respelled = field.normalized
            && server_may_add
            && field.normalized_if.is_none_or(|condition| self.scope.within(frame).decide(condition) != Some(false));
        let may_vanish = field.unset_is_zero && field.unset_equals().as_ref() == Some(new);
        if is_reset || may_vanish || is_respelled || matches!(field.derived, Some(Derived::Combined(_))) {
            return Value::Unknown;
        }
        match new {
            Value::Null | Value::Map(_) if field.normalized && old.is_set() && !field.server_entries.is_empty() => {
                with_server_entries(field, new, old)
            }
            Value::Null if field.unset_is_zero => field.ty.zero(),
            _ => sorted(&field.ty, map_objects(field, sides, &Place::default(), &mut |inner, _| self.object(inner))),
        }
    }

    /// Without the legacy flag, the CLI takes the prior value only in place of a configured one, or for a computed attribute.
    fn may_keep(&self, field: &Field, sides: Sides) -> bool {
        let is_computed =
            field.is_computed() || field.default.is_some() || field.default_from.is_some() || field.keep_if.is_some();
        self.style == Style::Blocks
            || if sides.config.is_null() { is_computed || sides.old.is_null() } else { !sides.old.is_null() }
    }
}

/// The new map, with the keys that the server put in the old one.
fn with_server_entries(field: &Field, new: &Value, old: &Value) -> Value {
    let own = without_server_entries(field, old, new);
    let added = old.entries().iter().filter(|(key, _)| !own.entries().contains_key(*key));
    Value::Map(added.chain(new.entries()).map(|(key, value)| (key.clone(), value.clone())).collect())
}
