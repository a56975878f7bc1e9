//! Turns a target into the planned state: the prior value wherever nothing changes in meaning, and
//! otherwise only what apply can be held to.

use super::Request;
use super::walk::{Place, Sides, map_objects, sorted};
use crate::Value;
use crate::compare::equivalence::has_spellings;
use crate::compare::{Compare, without_server_entries};
use crate::schema::{Block, Change, Derived, Field, Style, Zero};
use crate::scope::{Frame, Scope};

pub(super) fn present(request: &Request, target: &Value) -> Value {
    let block = request.resource.block;
    let planned = |is_idle: bool| {
        // An import cannot tell a value that was set to zero from one that the API filled with it.
        let is_lenient = is_idle && request.trusting && !has_value_to_adopt(request.frame(target));
        let compare = Compare { zero_is_unset: is_lenient, blank_is_unset: is_lenient, ..Compare::CHANGES };
        let presenter = Presenter { style: request.provider.style, compare, is_idle, scope: request.scope(target) };
        presenter.object(request.frame(target), &Place::default(), false)
    };
    // A plan with unknown values shows the configuration as it is written, and the plan that the CLI makes again
    // during apply must agree with it. So only a plan that changes nothing may keep all of the prior spelling.
    if !request.prior.is_null() && !request.may_be_applying && is_idle(request, &planned(true)) {
        return request.prior.clone();
    }
    let mut planned = planned(false);
    while !request.prior.is_null() {
        let frame = Frame::of(block, &planned);
        let before = Frame::of(block, request.prior);
        let scopes = [frame, before].map(|frame| Scope::new(frame, request.settings));
        // One value may be made from another, so this goes on until none is left.
        match with_stale_unknown(request.frame(&planned), &scopes) {
            followed if followed == planned => break,
            followed => planned = followed,
        }
    }
    with_sorted_sets(block, &planned)
}

/// As under the old Go SDK, a `timeouts` block alone is no reason to update what was just imported.
fn is_idle(request: &Request, planned: &Value) -> bool {
    let block = request.resource.block;
    let mut planned = with_sorted_sets(block, planned);
    let has_timeouts = block.field("timeouts").is_some_and(|field| field.local && field.single_block);
    if has_timeouts && request.trusting && request.provider.style == Style::Blocks {
        planned.set("timeouts", request.prior.member("timeouts").clone());
    }
    planned == *request.prior
}

/// Whether a value is configured that import could not read. An object of nothing else would count as blank.
fn has_value_to_adopt(frame: Frame) -> bool {
    frame.block.fields.iter().any(|field| {
        let sides @ Sides { new, old, config } = frame.sides(field);
        let is_unread = (field.unread || field.sometimes_read) && !config.is_zero();
        let mut found = is_unread && !Compare::CHANGES.same(field, new, old);
        map_objects(field, sides, &Place::default(), &mut |inner, _| {
            found |= has_value_to_adopt(inner);
            Value::Null
        });
        found
    })
}

/// Comes last, since until then each element must stand where the configuration has it.
fn with_sorted_sets(block: &'static Block, object: &Value) -> Value {
    Value::from_members(block.fields.iter().map(|field| {
        let sides = Frame::of(block, object).sides(field);
        let value =
            map_objects(field, sides, &Place::default(), &mut |inner, _| with_sorted_sets(inner.block, inner.new));
        (field.name, sorted(&field.ty, value))
    }))
}

/// Makes unknown each value that is worked out from fields that change.
fn with_stale_unknown<'a>(frame: Frame<'a>, scopes: &[Scope<'a>; 2]) -> Value {
    let [after, before] = scopes;
    Value::from_members(frame.block.fields.iter().map(|field| {
        let sides = frame.sides(field);
        let is_stale = |expression| {
            let value = |scope: &Scope<'a>, object| scope.within(Frame::of(frame.block, object)).evaluate(expression);
            !frame.old.is_null() && sides.config.is_null() && value(after, frame.new) != value(before, frame.old)
        };
        let value = match field.derived {
            Some(Derived::Read(expression)) if is_stale(expression) => Value::Unknown,
            _ => map_objects(field, sides, &Place::default(), &mut |inner, _| with_stale_unknown(inner, scopes)),
        };
        (field.name, value)
    }))
}

struct Presenter<'a> {
    style: Style,
    compare: Compare,
    /// The plan is used only if it comes out as the prior state.
    is_idle: bool,
    scope: Scope<'a>,
}

impl<'a> Presenter<'a> {
    fn object(&self, frame: Frame<'a>, place: &Place, in_collection: bool) -> Value {
        let fields = frame.block.fields.iter().filter(|field| field.write_only.is_none());
        Value::from_members(fields.map(|field| (field.name, self.field(field, frame, place, in_collection))))
    }

    fn field(&self, field: &Field, frame: Frame<'a>, place: &Place, in_collection: bool) -> Value {
        let (sides, is_new) = (frame.sides(field), frame.old.is_null());
        let Sides { new, old, config } = sides;
        let in_collection = in_collection || field.ty.element().is_some();
        // With the legacy flag the final plan may keep a prior spelling, so this one must leave room for it.
        let is_open = place.is_unsure || (!is_new && new.has_unknown());
        if self.style == Style::Blocks && is_open && field.ty.block().is_none() && may_be_respelled(field, new) {
            return Value::Unknown;
        }
        // What is taken on trust is stored, so that a later change to it counts.
        let compare =
            if field.unread && !matches!(field.change, Change::Update) { Compare::CHANGES } else { self.compare };
        let may_differ = is_new || new.has_unknown() || (place.is_unsure && field.ty.block().is_some());
        if !may_differ && self.may_keep(field, sides, in_collection) && compare.same(field, new, old) {
            return old.clone();
        }
        let is_reset = field.reset_if.is_some() && new.is_null() && config.is_null();
        let server_may_add = !new.is_null() || !field.server_entries.is_empty() || field.unset_equals().is_some();
        let is_respelled = field.normalized
            && server_may_add
            && field.normalized_if.is_none_or(|condition| self.scope.within(frame).decide(condition) != Some(false));
        // State holds whichever of the two the API returns.
        let may_swap = field.unset_is_zero && field.unset_equals().is_some_and(|unset| new.is_null() || unset == *new);
        if is_reset || may_swap || is_respelled || matches!(field.derived, Some(Derived::Combined(_))) {
            return Value::Unknown;
        }
        let has_entries = matches!(old, Value::Map(_));
        match new {
            Value::Null | Value::Map(_) if field.normalized && has_entries && !field.server_entries.is_empty() => {
                with_server_entries(field, new, old)
            }
            Value::Null if field.unset_is_zero => field.ty.zero(),
            _ => map_objects(field, sides, place, &mut |inner, place| self.object(inner, place, in_collection)),
        }
    }

    /// Without the legacy flag, the CLI takes the prior value only in place of a configured one, or for a computed attribute.
    fn may_keep(&self, field: &Field, sides: Sides, in_collection: bool) -> bool {
        let is_computed =
            field.is_computed() || field.default.is_some() || field.default_from.is_some() || field.keep_if.is_some();
        let holds_objects = field.ty.block().is_some();
        match self.style {
            Style::Blocks => self.is_idle || !holds_unordered_objects(field) || sides.config.is_null(),
            Style::Attributes if sides.config.is_null() => is_computed || sides.old.is_null(),
            // It compares elements by their position, and they may have moved.
            Style::Attributes => !sides.old.is_null() && (self.is_idle || !(in_collection || holds_objects)),
        }
    }
}

/// Whether state may hold another value that means the same.
fn may_be_respelled(field: &Field, value: &Value) -> bool {
    let zero_is_unset = field.zero == Zero::Unset || field.unset_is_zero;
    let has_others = field.unordered || !field.server_entries.is_empty() || has_spellings(field);
    (has_others && !value.is_null()) || (zero_is_unset && value.is_zero())
}

/// A plan with unknown values shows those in the configured order, so the final plan must too.
fn holds_unordered_objects(field: &Field) -> bool {
    field.ty.block().is_some_and(|block| field.unordered || block.fields.iter().any(holds_unordered_objects))
}

/// The new map, with the keys that the server put in the old one.
fn with_server_entries(field: &Field, new: &Value, old: &Value) -> Value {
    let own = without_server_entries(field, old, new);
    let added = old.entries().iter().filter(|(key, _)| !own.entries().contains_key(*key));
    Value::Map(added.chain(new.entries()).map(|(key, value)| (key.clone(), value.clone())).collect())
}
