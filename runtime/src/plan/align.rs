//! Lines values up with the target, so that an update can tell which of the server's parts is which of ours.

use std::borrow::Cow;

use super::defaults;
use super::walk::{Place, Sides, in_order_of, map_objects};
use crate::Value;
use crate::compare::{not_own, pair, without_server_entries};
use crate::schema::{Block, Field, Mode, Type, Zero};
use crate::scope::Frame;
use crate::value::NULL;

/// `other`, with each collection in the order of the target's. An element that it lacks is the target's own.
pub(crate) fn aligned(block: &'static Block, target: &Value, other: &Value) -> Value {
    fn inside(field: &Field, ty: &Type, target: &Value, other: &Value) -> Value {
        let or_own = |element: &Type, own: &Value, found: Option<&Value>| {
            found.map_or_else(|| own.clone(), |found| inside(field, element, own, found))
        };
        match (ty, target, other) {
            (Type::Object(block), Value::Map(_), Value::Map(_)) => aligned(block, target, other),
            (Type::Map(element), Value::Map(owns), Value::Map(others)) if ty.block().is_some() => {
                Value::Map(owns.iter().map(|(key, own)| (key.clone(), or_own(element, own, others.get(key)))).collect())
            }
            (Type::List(element) | Type::Set(element), Value::List(owns), Value::List(others)) => {
                let partners = pair(field, ty, owns, others).into_iter().map(|partner| Some(&others[partner?.index]));
                Value::List(owns.iter().zip(partners).map(|(own, found)| or_own(element, own, found)).collect())
            }
            _ => other.clone(),
        }
    }
    let member = |field: &Field| inside(field, &field.ty, target.member(field.name), other.member(field.name));
    Value::from_members(block.fields.iter().map(|field| (field.name, member(field))))
}

/// The value, with the entries that the server or others have put in its collections, as a list is only ever sent
/// whole. `ours` are the versions of the object that say which entries are the user's.
pub(crate) fn with_others_elements(block: &'static Block, value: &Value, ours: &[&Value], live: &Value) -> Value {
    Value::from_members(block.fields.iter().map(|field| {
        let (value, live) = (value.member(field.name), live.member(field.name));
        let ours: Vec<&Value> = ours.iter().map(|version| version.member(field.name)).collect();
        let mut ours_inside: Vec<_> = ours.iter().map(|version| partners(field, value, version).into_iter()).collect();
        let sides = Sides { new: value, old: live, config: &NULL };
        let mut result = map_objects(field, sides, &Place::default(), &mut |inner, _| {
            let ours: Vec<&Value> = ours_inside.iter_mut().filter_map(Iterator::next).collect();
            with_others_elements(inner.block, inner.new, &ours, inner.old)
        });
        if is_shared(field) {
            let drift =
                if field.own_entries { Cow::Borrowed(&NULL) } else { without_server_entries(field, live, &NULL) };
            let others = ours.into_iter().chain([&*drift]).fold(live.clone(), |left, own| not_own(field, &left, own));
            result = joined(&result, &others);
        }
        (field.name, result)
    }))
}

/// The partner in `other` of each object in a value, in the order in which a walk meets them.
pub(super) fn partners<'a>(field: &Field, value: &'a Value, other: &'a Value) -> Vec<&'a Value> {
    let mut found = Vec::new();
    map_objects(field, Sides { new: value, old: other, config: &NULL }, &Place::default(), &mut |inner, _| {
        found.push(inner.old);
        Value::Null
    });
    found
}

/// A collection with the entries of another added.
fn joined(collection: &Value, more: &Value) -> Value {
    match more {
        _ if more.is_zero() => collection.clone(),
        Value::Map(_) => Value::merge(&[more.clone(), collection.clone()]),
        _ => Value::List([collection.items(), more.items()].concat()),
    }
}

fn is_shared(field: &Field) -> bool {
    field.own_entries || (!field.server_entries.is_empty() && !field.normalized && field.ty.element().is_some())
}

/// The target, with what it removes put back wherever state would not show that the removal failed: values that are
/// never returned, and entries of collections that others write to as well.
pub(crate) fn with_unseen_removals(block: &'static Block, target: &Value, prior: &Value) -> Value {
    let frame = Frame { block, new: target, old: prior, config: &NULL };
    Value::from_members(block.fields.iter().map(|field| {
        let sides @ Sides { new, old, .. } = frame.sides(field);
        let inside = || {
            map_objects(field, sides, &Place::default(), &mut |inner, _| {
                with_unseen_removals(inner.block, inner.new, inner.old)
            })
        };
        let is_withheld = field.may_be_withheld() && !field.local;
        let hides_entries = is_shared(field) || (is_withheld && matches!(field.ty, Type::Map(_)));
        let loses_version = |version: &Field| {
            let Sides { new, old, .. } = frame.sides(version);
            version.versions() == Some(field.name) && new.is_null() && !old.is_null()
        };
        let is_text = field.sensitive && matches!(field.ty, Type::String);
        let value = match () {
            // Only its version shows that there was a write-only value. Any text can stand for it.
            () if is_text && new.is_null() && block.fields.iter().any(loses_version) => "write-only".into(),
            () if is_withheld && new.is_null() => old.clone(),
            () if hides_entries && !new.is_unknown() => joined(&inside(), &not_own(field, old, new)),
            () => inside(),
        };
        (field.name, value)
    }))
}

/// The prior state, less the values that stay and that the server's copy of the object may lack.
pub(crate) fn without_unreturned(block: &'static Block, prior: &Value, target: &Value) -> Value {
    let frame = Frame { block, new: prior, old: target, config: &NULL };
    Value::from_members(block.fields.iter().map(|field| {
        let sides = frame.sides(field);
        // Where a reply leaves out a zero, sending none would let the API choose another value.
        let may_be_left_out = field.mode == Mode::Computed && field.zero == Zero::Sent && !field.unset_is_zero;
        let may_lack = field.unread || field.sometimes_read || (may_be_left_out && sides.new.is_zero());
        let value = match may_lack && !field.local && !sides.old.is_null() {
            true => Value::Null,
            false => map_objects(field, sides, &Place::default(), &mut |inner, _| {
                without_unreturned(inner.block, inner.new, inner.old)
            }),
        };
        (field.name, value)
    }))
}

/// The prior state of an imported object, with what is configured and import could not recognise in the reply.
pub(crate) fn claiming_entries(block: &'static Block, prior: &Value, target: &Value) -> Value {
    let frame = Frame { block, new: prior, old: target, config: &NULL };
    Value::from_members(block.fields.iter().map(|field| {
        let sides @ Sides { new: prior, old: target, .. } = frame.sides(field);
        let mut value = map_objects(field, sides, &Place::default(), &mut |inner, _| {
            claiming_entries(inner.block, inner.new, inner.old)
        });
        // Import reads a default where the reply has nothing, as it may for empty text.
        let may_be_empty =
            target.as_str() == Some("") && field.zero == Zero::Sent && *prior == defaults::literal(field);
        if (field.own_entries && prior.is_null()) || (may_be_empty && prior.is_set()) {
            value = target.known();
        } else if is_shared(field) {
            let missed = not_own(field, target, &without_server_entries(field, target, prior));
            if !missed.is_zero() {
                value = in_order_of(field, target, &joined(&value, &missed.known()));
            }
        }
        (field.name, value)
    }))
}

/// The target, with what it left to the API in claimed elements as the server has it.
pub(crate) fn continuing_claimed(block: &'static Block, target: &Value, claimed: &Value) -> Value {
    let frame = Frame { block, new: target, old: claimed, config: &NULL };
    Value::from_members(block.fields.iter().map(|field| {
        let inside = if is_shared(field) { super::fill_unknowns } else { continuing_claimed };
        let mut visit = |inner: Frame, _: &Place| match inner.old.is_null() {
            true => inner.new.clone(),
            false => inside(inner.block, inner.new, inner.old),
        };
        (field.name, map_objects(field, frame.sides(field), &Place::default(), &mut visit))
    }))
}
