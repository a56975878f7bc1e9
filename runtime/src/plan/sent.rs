//! What an update sends for fields that hold a zero value when they are unset, as under the old Go SDK.

use super::align::partners;
use super::walk::{Place, Sides, map_objects};
use crate::Value;
use crate::compare::is_sent;
use crate::schema::{Field, Type};
use crate::scope::Frame;

/// The object as the server has it now.
#[derive(Default)]
pub(crate) struct Reported {
    /// What the reply holds.
    pub stated: Value,
    /// The same, with what `if_missing` takes for granted.
    pub implied: Value,
}

/// Whether the value is in the target only because state has it.
fn is_carried_over(field: &Field, frame: Frame) -> bool {
    let Sides { new, old, config } = frame.sides(field);
    let is_read = !field.may_be_withheld() && field.derived.is_none();
    let has_default = !frame.config.is_null() && field.default.is_some();
    field.unset_is_zero && is_read && config.is_null() && !has_default && !new.is_null() && new == old
}

/// Whether [`as_sent`] needs to know what the server reports.
pub(crate) fn carries_values_over(frame: Frame) -> bool {
    frame.block.fields.iter().any(|field| {
        let mut found = is_sent(field) && is_carried_over(field, frame);
        map_objects(field, frame.sides(field), &Place::default(), &mut |inner, _| {
            found = found || (is_sent(field) && carries_values_over(inner));
            Value::Null
        });
        found
    })
}

/// The target without the values that nobody wrote and the server does not report, and with `false` for each flag
/// that was removed. To the API, a `false` may differ from a flag that is left out in both cases.
pub(crate) fn as_sent(frame: Frame, reported: Option<(&Value, &Value)>) -> Value {
    Value::from_members(frame.block.fields.iter().map(|field| {
        let sides @ Sides { new, old, .. } = frame.sides(field);
        let reported = reported.map(|(stated, implied)| (stated.member(field.name), implied.member(field.name)));
        let is_made_up = |(stated, implied): (&Value, &Value)| stated.is_null() && (new.is_zero() || new == implied);
        let value = match field.ty {
            Type::Bool if field.unset_is_zero && new.is_null() && old.is_true() => false.into(),
            _ if is_carried_over(field, frame) && reported.is_some_and(is_made_up) => Value::Null,
            _ => {
                let mut inside = reported.map(|(stated, implied)| {
                    partners(field, new, stated).into_iter().zip(partners(field, new, implied))
                });
                map_objects(field, sides, &Place::default(), &mut |inner, _| {
                    as_sent(inner, inside.as_mut().and_then(Iterator::next))
                })
            }
        };
        (field.name, value)
    }))
}
