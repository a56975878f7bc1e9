//! Write-only values, which exist only in the configuration.

use super::walk::{Place, map_objects};
use crate::Value;
use crate::schema::{Block, Field};
use crate::scope::Frame;
use crate::value::NULL;

/// The value with each configured write-only secret in the field that it stands for.
pub(crate) fn with_secrets(block: &'static Block, value: &Value, config: &Value) -> Value {
    if value.is_null() {
        return Value::Null;
    }
    // Elements are paired with the configuration's, as the value may have them in another order.
    let frame = Frame { block, new: value, old: config, config: &NULL };
    Value::from_members(block.fields.iter().map(|field| {
        let secret =
            block.write_only_for(field).map(|twin| config.member(twin.name)).filter(|secret| !secret.is_null());
        let value = match secret {
            Some(secret) if !value.member(field.name).is_set() => secret.clone(),
            _ if !field.ty.block().is_some_and(has_write_only) => value.member(field.name).clone(),
            _ => map_objects(field, frame.sides(field), &Place::default(), &mut |inner, _| {
                with_secrets(inner.block, inner.new, inner.old)
            }),
        };
        (field.name, value)
    }))
}

fn has_write_only(block: &Block) -> bool {
    block.fields.iter().any(|field| field.write_only.is_some() || field.ty.block().is_some_and(has_write_only))
}

/// Whether a stored secret, or the version beside it, changes only because its write-only twin takes over.
pub(super) fn is_moving_to_twin(frame: Frame, field: &Field) -> bool {
    let name = field.versions().unwrap_or(field.name);
    let twin = frame.block.field(name).and_then(|secret| frame.block.write_only_for(secret));
    twin.is_some_and(|twin| frame.old.member(name).is_set() && !frame.config.member(twin.name).is_null())
}
