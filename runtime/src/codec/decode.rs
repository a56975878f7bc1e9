//! Fits a parsed value to a schema, giving the normal form of [`Value`].
//!
//! Stored state may predate a change of type, so whatever converts without loss is converted.

use std::collections::BTreeMap;

use specform_core::number;

use super::{Form, Mismatch};
use crate::schema::{Block, Style, Type};
use crate::{Step, Value};

/// Reads an object. Members that the block lacks are dropped.
pub fn decode(block: &'static Block, style: Style, parsed: Value) -> Result<Value, Mismatch> {
    fit(&Type::Object(block), style, parsed)
}

fn fit(ty: &Type, style: Style, value: Value) -> Result<Value, Mismatch> {
    match (ty, value) {
        (_, value @ (Value::Null | Value::Unknown)) => Ok(value),
        (Type::List(element) | Type::Set(element), Value::List(items)) => {
            let item = |(index, item)| fit(element, style, item).map_err(|error| error.under(Step::Index(index)));
            let mut items = items.into_iter().enumerate().map(item).collect::<Result<Vec<_>, _>>()?;
            if matches!(ty, Type::Set(_)) {
                items.sort();
                // Two unknown elements may yet turn out to differ.
                items.dedup_by(|one, other| one == other && !one.has_unknown());
            }
            Ok(Value::List(items))
        }
        // The old Go SDK stores this for a string that is unset.
        (_, Value::String(text)) if text.is_empty() && ty.zero() != Value::from("") => Ok(Value::Null),
        (Type::List(_) | Type::Set(_), single) => fit(ty, style, Value::List(vec![single])),
        (_, Value::List(mut items)) if items.len() <= 1 => fit(ty, style, items.pop().unwrap_or_default()),
        (Type::Object(block), Value::Map(members)) => fit_object(block, style, members),
        (Type::Object(block @ Block { fields: [only], .. }), bare) if bare.text().is_some() => {
            fit_object(block, style, BTreeMap::from([(only.name.to_owned(), bare)]))
        }
        (Type::Map(element), Value::Map(entries)) => {
            let entry = |(key, value)| match fit(element, style, value) {
                Ok(value) => Ok((key, value)),
                Err(error) => Err(error.under(Step::Key(key))),
            };
            entries.into_iter().map(entry).collect::<Result<_, _>>().map(Value::Map)
        }
        (_, value) => scalar(ty, value),
    }
}

fn fit_object(block: &Block, style: Style, mut members: BTreeMap<String, Value>) -> Result<Value, Mismatch> {
    let mut object = BTreeMap::new();
    for field in block.fields {
        let Some((name, member)) = members.remove_entry(field.name) else { continue };
        let form = Form::of(field, style);
        match fit(&field.ty, form.inner_style(), member) {
            Err(error) => return Err(error.under(Step::Attribute(name))),
            Ok(Value::Null) => {}
            Ok(Value::List(items)) if items.is_empty() && form == Form::Repeated => {}
            Ok(member) => {
                object.insert(name, member);
            }
        }
    }
    Ok(Value::Map(object))
}

/// Converts between strings, numbers and bools.
pub(super) fn scalar(ty: &Type, value: Value) -> Result<Value, Mismatch> {
    let converted = match (ty, &value) {
        (Type::List(_) | Type::Set(_) | Type::Map(_) | Type::Object(_), _) => None,
        (Type::Int | Type::Float, Value::Int(_)) | (Type::Bool, Value::Bool(_)) => return Ok(value),
        (Type::Int | Type::Float, Value::Bool(flag)) => Some(Value::Int(i64::from(*flag))),
        (Type::Int | Type::Float, _) => value.text().as_deref().and_then(number::read),
        (Type::Bool, _) => match value.text().as_deref() {
            Some("true" | "1") => Some(Value::Bool(true)),
            Some("false" | "0") => Some(Value::Bool(false)),
            _ => None,
        },
        (_, Value::String(_)) => return Ok(value),
        _ => value.text().map(Value::String),
    };
    converted.ok_or_else(|| Mismatch::new(ty, &value))
}
