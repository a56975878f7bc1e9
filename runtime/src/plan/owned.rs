//! The fields that the API supplies, in an object of which the user owns only what they wrote.

use super::walk::{Place, map_objects};
use crate::Value;
use crate::schema::{Block, Mode};
use crate::scope::Frame;
use crate::value::NULL;

/// The target, less the values that it only keeps from the server. Sending those would claim them.
pub(crate) fn without_computed(block: &'static Block, target: &Value, config: &Value) -> Value {
    let frame = Frame { block, new: target, old: &NULL, config };
    Value::from_members(block.fields.iter().map(|field| {
        let sides = frame.sides(field);
        let has_default = field.default.is_some() || field.default_from.is_some() || !field.env.is_empty();
        let is_kept = field.mode == Mode::Computed && sides.config.is_null() && !has_default && field.derived.is_none();
        let inside = map_objects(field, sides, &Place::default(), &mut |inner, _| {
            without_computed(inner.block, inner.new, inner.config)
        });
        (field.name, inside.when(!is_kept))
    }))
}

/// The user's part of an object, with the outputs and the unset computed fields of the whole.
pub(crate) fn with_computed(block: &'static Block, own: &Value, whole: &Value) -> Value {
    let frame = Frame { block, new: own, old: whole, config: &NULL };
    Value::from_members(block.fields.iter().map(|field| {
        let sides = frame.sides(field);
        let value = match field.mode == Mode::Output || (field.mode == Mode::Computed && sides.new.is_null()) {
            true => sides.old.clone(),
            false => map_objects(field, sides, &Place::default(), &mut |inner, _| {
                with_computed(inner.block, inner.new, inner.old)
            }),
        };
        (field.name, value)
    }))
}
