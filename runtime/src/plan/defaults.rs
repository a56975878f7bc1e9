//! The values that unset fields take: from the environment, from other values, or as written in the spec.

use super::walk::sorted;
use crate::schema::{Block, Field, Rule, Type};
use crate::scope::{Frame, Scope};
use crate::{Error, Result, Value};

/// Text from the environment, a command line or an import id, as a value of the field's type.
pub(crate) fn from_text(ty: &Type, text: &str) -> Option<Value> {
    match ty {
        Type::Int => text.parse().ok().map(Value::Int),
        Type::Float => text.parse::<f64>().ok().filter(|number| number.is_finite()).map(Value::from),
        Type::Bool => match text.to_lowercase().as_str() {
            "true" | "1" => Some(true.into()),
            "false" | "0" => Some(false.into()),
            _ => None,
        },
        Type::List(element) | Type::Set(element) => {
            text.split(',').map(|item| from_text(element, item.trim())).collect::<Option<_>>().map(Value::List)
        }
        Type::Map(_) | Type::Object(_) => {
            text.parse::<crate::Json>().ok().filter(|json| json.is_object()).map(Value::from)
        }
        _ => Some(text.into()),
    }
}

pub(super) fn from_environment(field: &Field) -> Result<Value> {
    let set = field.env.iter().find_map(|name| Some((name, std::env::var(name).ok().filter(|text| !text.is_empty())?)));
    let Some((name, text)) = set else { return Ok(Value::Null) };
    if field.sensitive {
        crate::secrets::remember(&text);
    }
    from_text(&field.ty, &text).ok_or_else(|| {
        Error::failed(format!("the environment variable {name} is not a valid value for `{}`", field.name))
    })
}

/// The default that depends on where the provider runs or on other values, if there is one.
pub(super) fn dynamic(field: &Field, scope: &Scope) -> Result<Value> {
    Ok(match (from_environment(field)?, field.default_from) {
        (Value::Null, Some(expression)) => scope.evaluate(expression),
        (value, _) => value,
    })
}

pub(super) fn literal(field: &Field) -> Value {
    field.default.map_or(Value::Null, |default| sorted(&field.ty, default.value()))
}

/// Fills unset settings from the environment, unless that would clash with one that is configured.
pub(crate) fn fill_environment(block: &'static Block, object: &mut Value) -> Result {
    let configured = object.clone();
    let clashes = |field: &Field| {
        block.rules.iter().any(|rule| match rule {
            Rule::AtMostOneOf(names) | Rule::ExactlyOneOf(names) => {
                names.contains(&field.name) && names.iter().any(|name| configured.at(name).is_set())
            }
            _ => false,
        })
    };
    for field in block.fields.iter().filter(|field| !configured.member(field.name).is_set() && !clashes(field)) {
        let value = from_environment(field)?;
        if !value.is_null() {
            object.set(field.name, value);
        }
    }
    Ok(())
}

/// Gives defaults, in order, to the unset members of one object that `wanted` picks.
pub(crate) fn fill_defaults(
    block: &'static Block,
    object: &mut Value,
    settings: &Value,
    wanted: &dyn Fn(&Field) -> bool,
) -> Result {
    for field in block.fields.iter().filter(|field| wanted(field)) {
        if !object.member(field.name).is_set() {
            let value = dynamic(field, &Scope::new(Frame::of(block, object), settings))?.or(literal(field));
            if !value.is_null() {
                object.set(field.name, value);
            }
        }
    }
    Ok(())
}
