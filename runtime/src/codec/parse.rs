//! Bytes to values, before any schema is applied. A number that is no `i64` may come out as a string.

use specform_core::number;

use crate::Value;

/// Ample for the deepest schema: `rmpv` counts two for each list and object.
const MAX_DEPTH: usize = 512;

pub fn parse_msgpack(mut bytes: &[u8]) -> Result<Value, String> {
    let packed = rmpv::decode::read_value_with_max_depth(&mut bytes, MAX_DEPTH).map_err(|error| error.to_string())?;
    unpack(packed).ok_or_else(|| "it holds something that is no Terraform value".to_owned())
}

fn unpack(packed: rmpv::Value) -> Option<Value> {
    use rmpv::Value as Packed;
    Some(match packed {
        Packed::Nil => Value::Null,
        // Any extension is an unknown value, perhaps with refinements that a provider may ignore.
        Packed::Ext(..) => Value::Unknown,
        Packed::Boolean(flag) => Value::Bool(flag),
        Packed::Integer(number) => number.as_i64().map_or_else(|| Value::Decimal(number.to_string()), Value::Int),
        Packed::F32(number) if number.is_finite() => f64::from(number).into(),
        Packed::F64(number) if number.is_finite() => number.into(),
        Packed::String(text) => Value::String(text.into_str()?),
        Packed::Array(items) => Value::List(items.into_iter().map(unpack).collect::<Option<_>>()?),
        Packed::Map(entries) => {
            let entry = |(key, value): (Packed, Packed)| Some((key.try_into().ok()?, unpack(value)?));
            Value::Map(entries.into_iter().map(entry).collect::<Option<_>>()?)
        }
        Packed::F32(_) | Packed::F64(_) | Packed::Binary(_) => return None,
    })
}

/// Whether a value holds a double that has more digits than it takes to name it, as `1234567891 / 1073741824` has.
///
/// The CLI compares numbers by their text. It has all those digits in a configuration, and only the fewer once a plan
/// is saved, so no answer equals both. A plan with such a number must ask it to be lenient.
pub fn has_long_double(mut bytes: &[u8]) -> bool {
    /// The places after the point of the smallest double.
    const ALL_PLACES: usize = 1074;
    fn within(packed: &rmpv::Value) -> bool {
        match packed {
            rmpv::Value::F64(double) => number::read(&format!("{double:.ALL_PLACES$}")) != Some((*double).into()),
            rmpv::Value::Array(items) => items.iter().any(within),
            rmpv::Value::Map(entries) => entries.iter().any(|(_, value)| within(value)),
            _ => false,
        }
    }
    rmpv::decode::read_value_with_max_depth(&mut bytes, MAX_DEPTH).is_ok_and(|packed| within(&packed))
}

pub fn parse_json(bytes: &[u8]) -> Result<Value, String> {
    let text = str::from_utf8(bytes).map_err(|error| error.to_string())?;
    number::parse(text).map(Value::from).map_err(|error| error.to_string())
}
