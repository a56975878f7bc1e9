//! Values to msgpack, in which every object carries all of its attributes.

use rmpv::Value as Packed;

use super::decode::scalar;
use super::{Form, Mismatch};
use crate::schema::{Block, Field, Style, Type};
use crate::{Step, Value};

/// Writes an object, less its write-only values.
///
/// A member of the wrong type is reported and written as null: the rest of a state is still worth saving.
pub fn encode(block: &'static Block, style: Style, value: &Value) -> (Vec<u8>, Vec<Mismatch>) {
    let mut encoder = Encoder { mismatches: Vec::new() };
    let packed = encoder.value(&Type::Object(block), style, value);
    (write(&packed), encoder.mismatches)
}

/// Writes some of an object's members as an object of their own.
pub fn encode_fields<'a>(fields: impl Iterator<Item = &'a Field>, value: &Value) -> Vec<u8> {
    write(&Encoder { mismatches: Vec::new() }.object(fields, Style::Attributes, value))
}

fn write(packed: &Packed) -> Vec<u8> {
    let mut bytes = Vec::new();
    rmpv::encode::write_value(&mut bytes, packed).expect("writing to memory cannot fail");
    bytes
}

struct Encoder {
    mismatches: Vec<Mismatch>,
}

impl Encoder {
    fn value(&mut self, ty: &Type, style: Style, value: &Value) -> Packed {
        match (ty, value) {
            (_, Value::Null) => Packed::Nil,
            (_, Value::Unknown) => Packed::Ext(0, vec![0]),
            (Type::Object(block), Value::Map(_)) => self.object(block.fields.iter(), style, value),
            (Type::Map(element), Value::Map(entries)) => {
                let entry = |(key, value): (&String, _)| {
                    (
                        key.as_str().into(),
                        self.under(|| Step::Key(key.clone()), |this| this.element(element, style, value)),
                    )
                };
                Packed::Map(entries.iter().map(entry).collect())
            }
            (Type::List(element) | Type::Set(element), Value::List(items)) => {
                let item = |(index, item)| self.under(|| Step::Index(index), |this| this.element(element, style, item));
                Packed::Array(items.iter().enumerate().map(item).collect())
            }
            _ => match scalar(ty, value.clone()) {
                Ok(Value::Bool(flag)) => flag.into(),
                Ok(Value::Int(number)) => number.into(),
                // The CLI reads a decimal from a string, and loses no digit that way.
                Ok(other) => other.text().map_or(Packed::Nil, Packed::from),
                Err(mismatch) => {
                    self.mismatches.push(mismatch);
                    Packed::Nil
                }
            },
        }
    }

    /// The CLI wants null for a write-only member even where the whole element is unknown.
    fn element(&mut self, ty: &Type, style: Style, value: &Value) -> Packed {
        match ty {
            Type::Object(block) if value.is_unknown() && block.fields.iter().any(|it| it.write_only.is_some()) => {
                self.object(block.fields.iter(), style, value)
            }
            _ => self.value(ty, style, value),
        }
    }

    fn object<'a>(&mut self, fields: impl Iterator<Item = &'a Field>, style: Style, value: &Value) -> Packed {
        let member = |field: &Field| {
            let step = || Step::Attribute(field.name.to_owned());
            (field.name.into(), self.under(step, |this| this.member(field, style, value.member(field.name))))
        };
        Packed::Map(fields.map(member).collect())
    }

    fn member(&mut self, field: &Field, style: Style, value: &Value) -> Packed {
        let form = Form::of(field, style);
        let packed = match field.write_only {
            Some(_) => Packed::Nil,
            None => self.value(&field.ty, form.inner_style(), value),
        };
        match (form, packed) {
            (Form::ListOfOne | Form::Repeated, Packed::Nil) if !field.stays_null() => Packed::Array(Vec::new()),
            (Form::ListOfOne, object @ Packed::Map(_)) => Packed::Array(vec![object]),
            (_, packed) => packed,
        }
    }

    /// Runs `write`, and puts the mismatches that it finds under `step`.
    fn under(&mut self, step: impl Fn() -> Step, write: impl FnOnce(&mut Self) -> Packed) -> Packed {
        let before = self.mismatches.len();
        let packed = write(self);
        self.mismatches[before..].iter_mut().for_each(|mismatch| mismatch.path.0.insert(0, step()));
        packed
    }
}
