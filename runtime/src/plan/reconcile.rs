//! Makes state from what the API returned, keeping the user's spelling wherever it means the same.

use super::defaults;
use super::masked::unmasked;
use super::walk::{Place, Sides, in_order_of, map_objects, sorted};
use crate::Value;
use crate::compare::{Compare, is_blank, only_own, without_server_entries};
use crate::schema::{Block, Derived, Field, Mode, Type, Zero};
use crate::scope::{Frame, Scope};
use crate::value::NULL;

/// Why the object was read, which says how much the basis knows.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reading {
    /// The basis is the stored state.
    Refresh,
    /// The basis is what was just asked for.
    Apply,
    /// The basis only says which object it is.
    Import,
    /// As an import, but all of a map is shown, not only the user's own entries.
    LookUp,
}

pub(crate) fn reconcile(
    block: &'static Block,
    basis: &Value,
    fresh: &Value,
    reading: Reading,
    settings: &Value,
) -> Value {
    let is_new = matches!(reading, Reading::Import | Reading::LookUp);
    let fresh = &unmasked(block, fresh, basis);
    let state = Reconciler { reading }.object(Frame { block, new: fresh, old: basis, config: &NULL }, is_new, false);
    let frame = Frame { block, new: &state, old: basis, config: &NULL };
    derive(frame, &Scope::new(frame, settings), is_new)
}

struct Reconciler {
    reading: Reading,
}

impl Reconciler {
    /// `is_new` says that the basis does not tell what the user left unset.
    fn object(&self, frame: Frame, is_new: bool, in_output: bool) -> Value {
        Value::from_members(frame.block.fields.iter().map(|field| {
            let Sides { new: fresh, old: basis, .. } = frame.sides(field);
            // With the write-only twin in use, the API's copy must not reach state either.
            let is_secret = frame.block.write_only_for(field).is_some() && !basis.is_set();
            let is_output = in_output || field.mode == Mode::Output;
            let value = match () {
                () if field.write_only.is_some() => return (field.name, Value::Null),
                () if field.unread || is_secret || (field.sometimes_read && fresh.is_null()) => {
                    if basis.is_null() && !is_output { defaults::literal(field) } else { basis.clone() }
                }
                () if field.ty.block().is_some() => {
                    self.objects(field, basis, &self.visible(field, basis, fresh), is_new, is_output)
                }
                () => plain(field, basis, self.visible(field, basis, fresh), is_new, is_output),
            };
            // The old SDK leaves null a scalar that it never set, but not a collection.
            let stays_null =
                self.reading == Reading::Refresh && !is_new && basis.is_null() && field.ty.element().is_none();
            (
                field.name,
                if value.is_null() && field.unset_is_zero && !stays_null {
                    field.ty.zero()
                } else {
                    sorted(&field.ty, value)
                },
            )
        }))
    }

    /// The entries of a collection that belong in state.
    fn visible(&self, field: &Field, basis: &Value, fresh: &Value) -> Value {
        match self.reading {
            Reading::LookUp => fresh.clone(),
            Reading::Import if field.takes_any_entry() => fresh.clone(),
            Reading::Import if field.own_entries && !field.server_entries.is_empty() => {
                without_server_entries(field, fresh, basis).into_owned()
            }
            _ if field.own_entries && basis.is_null() => Value::Null,
            _ if field.own_entries => only_own(field, fresh, basis),
            _ if field.normalized => fresh.clone(),
            _ => without_server_entries(field, fresh, basis).into_owned(),
        }
    }

    fn objects(&self, field: &Field, basis: &Value, fresh: &Value, is_new: bool, is_output: bool) -> Value {
        let loose = field.zero != Zero::Exact;
        let holds_nothing = |value: &Value| match field.ty {
            Type::Object(block) => value.is_null() || (loose && is_blank(block, value)),
            _ => value.is_null() || (loose && value.is_zero()),
        };
        // Under `zero: omitted`, an object with nothing in it is no object.
        let is_no_object = matches!(field.ty, Type::Object(_)) && field.zero == Zero::Unset;
        let is_shown = (is_new || is_output || field.is_computed()) && !is_no_object;
        let adds_object = matches!(field.ty, Type::Object(_)) && !fresh.is_null() && (is_shown || !basis.is_null());
        if holds_nothing(fresh) && !adds_object {
            let keeps_basis = holds_nothing(basis) && !(basis.is_null() && is_output);
            return if keeps_basis { basis.clone() } else { fresh.clone().when(is_output && !is_no_object) };
        }
        if field.last_wins && basis.items().len() > fresh.items().len() && Compare::REPLIES.same(field, basis, fresh) {
            return basis.clone();
        }
        // The server's order means nothing for a list that is unordered or was sent as a map.
        let is_unordered = field.unordered || field.has_own_calls() || matches!(field.ty, Type::Set(_));
        let fresh = if is_unordered { in_order_of(field, basis, fresh) } else { fresh.clone() };
        map_objects(field, Sides { new: &fresh, old: basis, config: &NULL }, &Place::default(), &mut |inner, _| {
            self.object(inner, inner.old.is_null(), is_output)
        })
    }
}

fn plain(field: &Field, basis: &Value, fresh: Value, is_new: bool, is_output: bool) -> Value {
    let default = defaults::literal(field);
    // A default that the API does not echo is still in force. A missing bool or number may be a zero, though.
    if fresh.is_null()
        && default.as_str().is_some()
        && !field.unset_is_zero
        && field.zero != Zero::Exact
        && (is_new || *basis == default)
    {
        return default;
    }
    let is_same = Compare { is_open: |_, _| false, ..Compare::REPLIES }.same(field, basis, &fresh);
    match basis {
        _ if !is_same || field.normalized || (field.unset_is_zero && field.unset_equals().is_some()) => fresh,
        Value::Null if is_output || field.is_computed() => fresh,
        Value::Null if is_new && field.takes_any_entry() && !fresh.is_zero() => fresh,
        // An API that returns `false` or 0 was most likely given it; empty text and lists are mere filling.
        Value::Null => {
            fresh.clone().when(is_new && matches!(fresh, Value::Bool(_) | Value::Int(_)) && field.zero != Zero::Unset)
        }
        _ if is_output && !fresh.is_zero() && field.derived.is_none() && !field.unordered => fresh,
        _ => basis.clone(),
    }
}

/// Works out the fields that follow from others.
fn derive<'a>(frame: Frame<'a>, root: &Scope<'a>, is_new: bool) -> Value {
    Value::from_members(frame.block.fields.iter().map(|field| {
        let sides = frame.sides(field);
        let is_unread = !is_new && !frame.old.is_null() && field.read_if.is_some_and(|read| !read(&root.within(frame)));
        let value = match field.derived {
            _ if is_unread && sides.old.is_null() && field.unset_is_zero => field.ty.zero(),
            _ if is_unread => sides.old.clone(),
            Some(Derived::Read(expression)) => match root.within(frame).evaluate(expression) {
                value if !sides.old.is_null() && Compare::REPLIES.same(field, sides.old, &value) => sides.old.clone(),
                Value::Null if field.unset_is_zero => field.ty.zero(),
                value => value,
            },
            // No plan has worked it out yet. Later, a stored value must stay to show what a plan changes.
            Some(Derived::Planned(expression)) if is_new && field.unread => root.within(frame).evaluate(expression),
            _ => map_objects(field, sides, &Place::default(), &mut |inner, _| derive(inner, root, is_new)),
        };
        (field.name, sorted(&field.ty, value))
    }))
}
