//! Lines values up with the target, so that an update can tell which of the server's parts is which of ours.

use super::walk::{Place, Sides, map_objects};
use crate::Value;
use crate::compare::{ownership, pair, without_server_entries};
use crate::schema::{Block, Field, Type};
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

/// The value, with the elements that the server or others have put in its lists, as a list is only ever sent whole.
/// `ours` are the versions of the object that say which elements are the user's.
pub(crate) fn with_others_elements(block: &'static Block, value: &Value, ours: &[&Value], live: &Value) -> Value {
    Value::from_members(block.fields.iter().map(|field| {
        let (value, live) = (value.member(field.name), live.member(field.name));
        let ours: Vec<&Value> = ours.iter().map(|version| version.member(field.name)).collect();
        let value = match field.ty {
            Type::Object(block) if !value.is_null() => with_others_elements(block, value, &ours, live),
            Type::List(_) | Type::Set(_) if is_shared(field) => {
                let drift = if field.own_entries {
                    Value::Null
                } else {
                    without_server_entries(field, live, &NULL).into_owned()
                };
                let claims: Vec<Vec<bool>> =
                    ours.into_iter().chain([&drift]).map(|own| ownership(field, live, own)).collect();
                let others =
                    live.items().iter().enumerate().filter(|(index, _)| !claims.iter().any(|claim| claim[*index]));
                let all: Vec<Value> = value.items().iter().chain(others.map(|(_, item)| item)).cloned().collect();
                if all.is_empty() { value.clone() } else { Value::List(all) }
            }
            _ => value.clone(),
        };
        (field.name, value)
    }))
}

fn is_shared(field: &Field) -> bool {
    field.own_entries || (!field.server_entries.is_empty() && !field.normalized)
}

/// The target, with what it removes put back wherever state would not show that the removal failed: values that are
/// never returned, and entries of collections that others write to as well.
pub(crate) fn with_unseen_removals(block: &'static Block, target: &Value, prior: &Value) -> Value {
    let frame = Frame { block, new: target, old: prior, config: &NULL };
    Value::from_members(block.fields.iter().map(|field| {
        let sides @ Sides { new, old, .. } = frame.sides(field);
        let value = match () {
            () if (field.unread || field.sometimes_read) && new.is_null() && !field.local => old.clone(),
            () if is_shared(field) && !old.is_zero() && !new.has_unknown() => match field.ty {
                Type::Map(_) => Value::merge(&[old.clone(), new.clone()]),
                _ => {
                    let removed = old.items().iter().zip(ownership(field, old, new)).filter(|(_, stays)| !stays);
                    Value::List(new.items().iter().chain(removed.map(|(item, _)| item)).cloned().collect())
                }
            },
            () => map_objects(field, sides, &Place::default(), &mut |inner, _| {
                with_unseen_removals(inner.block, inner.new, inner.old)
            }),
        };
        (field.name, value)
    }))
}

/// The prior state of an imported object, in which the configured entries count as the user's own.
pub(crate) fn claiming_entries(block: &'static Block, prior: &Value, target: &Value) -> Value {
    let frame = Frame { block, new: prior, old: target, config: &NULL };
    Value::from_members(block.fields.iter().map(|field| {
        let sides = frame.sides(field);
        let value = match field.own_entries && sides.new.is_null() {
            true => sides.old.known(),
            false => map_objects(field, sides, &Place::default(), &mut |inner, _| {
                claiming_entries(inner.block, inner.new, inner.old)
            }),
        };
        (field.name, value)
    }))
}
