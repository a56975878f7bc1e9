//! Keeps the masks in a reply out of state and out of requests.

use super::walk::{Place, each_object_mut, map_objects};
use crate::Value;
use crate::compare::masks;
use crate::schema::{Block, Field};
use crate::scope::Frame;
use crate::value::NULL;

/// The fields at any depth that replies may mask.
pub(crate) fn masked_fields(block: &'static Block) -> Vec<&'static Field> {
    let inner = block.fields.iter().filter_map(|field| field.ty.block()).flat_map(masked_fields);
    block.fields.iter().filter(|field| field.is_masked()).chain(inner).collect()
}

/// What a reply shows, with the values of `known` in the place of masks.
pub(crate) fn unmasked(block: &'static Block, shown: &Value, known: &Value) -> Value {
    if shown.is_null() || masked_fields(block).is_empty() {
        return shown.clone();
    }
    let frame = Frame { block, new: shown, old: known, config: &NULL };
    Value::from_members(block.fields.iter().map(|field| {
        let sides = frame.sides(field);
        let value = match field.is_masked() {
            true => masks::unmasked(field, sides.new, sides.old),
            false => map_objects(field, sides, &Place::default(), &mut |inner, _| {
                unmasked(inner.block, inner.new, inner.old)
            }),
        };
        (field.name, value)
    }))
}

/// Each text of a reply that is a mask where it stands.
pub(crate) fn masks_shown(block: &'static Block, mut shown: Value) -> Vec<String> {
    let mut found = Vec::new();
    each_object_mut(block, &mut shown, &mut |block, object| {
        found.extend(block.fields.iter().flat_map(|field| masks::masks_in(field, object.member(field.name))));
    });
    found
}
