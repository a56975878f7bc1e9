//! Holds the result of an apply against its plan.

use super::walk::{Place, map_objects, sorted};
use crate::compare::{Compare, is_sent};
use crate::schema::{Block, Derived, Field, Mode, Type};
use crate::scope::Frame;
use crate::value::NULL;
use crate::{Path, Step, Value};

/// The planned state, with what it left unknown taken from the observed one. The CLI lets nothing
/// else differ; a kept value that did move shows at the next refresh.
pub(crate) fn fill_unknowns(block: &'static Block, planned: &Value, observed: &Value) -> Value {
    let frame = Frame { block, new: planned, old: observed, config: &NULL };
    Value::from_members(block.fields.iter().map(|field| {
        let sides = frame.sides(field);
        let value = match sides.new {
            Value::Unknown => sides.old.clone(),
            known if !known.has_unknown() => known.clone(),
            _ if field.ty.block().is_none() => sides.old.clone(),
            _ => map_objects(field, sides, &Place::default(), &mut |inner, _| {
                fill_unknowns(inner.block, inner.new, inner.old)
            }),
        };
        (field.name, sorted(&field.ty, value))
    }))
}

/// The target, with the old value of each field that the plan showed no change to.
pub(crate) fn keep_unchanged(block: &'static Block, new: &Value, old: &Value) -> Value {
    let frame = Frame { block, new, old, config: &NULL };
    Value::from_members(block.fields.iter().map(|field| {
        let sides = frame.sides(field);
        let value = match !old.is_null() && Compare::CHANGES.same(field, sides.new, sides.old) {
            true => sides.old.clone(),
            false => map_objects(field, sides, &Place::default(), &mut |inner, _| {
                keep_unchanged(inner.block, inner.new, inner.old)
            }),
        };
        (field.name, value)
    }))
}

/// Shortens a path until the two states differ at it. The CLI drops a replacement for a value that is as it was at
/// that position, although another element stands there now.
pub(crate) fn point_at_change(path: &mut Path, planned: &Value, prior: &Value) {
    fn at<'a>(value: &'a Value, steps: &[Step]) -> &'a Value {
        steps.iter().fold(value, |value, step| match step {
            Step::Attribute(name) | Step::Key(name) => value.member(name),
            Step::Index(index) => value.items().get(*index).unwrap_or(&NULL),
        })
    }
    let differs = |length: &usize| at(planned, &path.0[..*length]) != at(prior, &path.0[..*length]);
    if let Some(list) = path.0.iter().position(|step| matches!(step, Step::Index(_))) {
        path.0.truncate((list..=path.0.len()).rev().find(differs).unwrap_or(path.0.len()));
    }
}

/// The fields that an apply set out to change and that the API does not show as changed.
pub(crate) fn ignored_fields(change: Frame, observed: &Value) -> Vec<Path> {
    let mut paths = Vec::new();
    find_ignored(change, observed, &Place::default(), &mut paths);
    paths
}

fn find_ignored(change: Frame, observed: &Value, place: &Place, paths: &mut Vec<Path>) {
    let is_checked = |field: &&Field| {
        is_sent(field) && !field.unread && field.write_only.is_none() && change.block.write_only_for(field).is_none()
    };
    for field in change.block.fields.iter().filter(is_checked) {
        let (sides, observed, place) = (change.sides(field), observed.member(field.name), place.field(field));
        // What the user did not write, the API may decide; only a removal must be seen through.
        let is_asked = !sides.config.is_null()
            || (!change.old.is_null() && field.mode != Mode::Computed && field.keep_if.is_none());
        if !is_asked || Compare::CHANGES.same(field, sides.new, sides.old) || is_met(field, sides.new, observed) {
            continue;
        }
        match field.ty {
            Type::Object(block) if !sides.new.is_null() && !observed.is_null() => {
                find_ignored(
                    Frame { block, new: sides.new, old: sides.old, config: sides.config },
                    observed,
                    &place,
                    paths,
                );
            }
            Type::List(Type::Object(block))
                if !field.unordered && sides.new.items().len() == observed.items().len() =>
            {
                let observed: Vec<&Value> = observed.items().iter().collect();
                let mut index = 0;
                map_objects(field, sides, &place, &mut |inner, place| {
                    find_ignored(Frame { block, ..inner }, observed[index], place, paths);
                    index += 1;
                    Value::Null
                });
            }
            _ => paths.push(place.path),
        }
    }
}

fn is_met(field: &Field, wanted: &Value, observed: &Value) -> bool {
    match field.derived {
        // Others may add entries at any time.
        Some(Derived::Combined(_)) => wanted.entries().iter().all(|(key, value)| observed.member(key) == value),
        _ => Compare::REPLIES.same(field, wanted, observed),
    }
}
