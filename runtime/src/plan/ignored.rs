//! The CLI applies `ignore_changes` to the configuration that it plans with, but not to the one that it hands to apply.

use super::Request;
use crate::Value;
use crate::schema::{Block, Mode, Type};

/// The configuration as the plan saw it: wherever it would have led to another plan, it takes the planned value.
pub(crate) fn without_ignored_changes(request: &Request, planned: &Value) -> Value {
    let continued = super::elements::replacing(request).prior;
    let request = Request { prior: continued.as_ref().unwrap_or(request.prior), ..*request };
    let expected = request.present(&request.target().value);
    object(request.resource.block, request.config, &expected, planned)
}

fn object(block: &Block, config: &Value, expected: &Value, planned: &Value) -> Value {
    let mut config = config.clone();
    for field in block.fields.iter().filter(|field| field.mode != Mode::Output && field.write_only.is_none()) {
        let name = field.name;
        config.set(name, value(&field.ty, config.member(name), expected.member(name), planned.member(name)));
    }
    config
}

fn value(ty: &Type, config: &Value, expected: &Value, planned: &Value) -> Value {
    match (ty, config, expected, planned) {
        _ if expected == planned || planned.is_unknown() => config.clone(),
        (Type::Object(block), Value::Map(_), Value::Map(_), Value::Map(_)) => object(block, config, expected, planned),
        (Type::List(element), Value::List(config), Value::List(expected), Value::List(planned))
            if config.len() == planned.len() && expected.len() == planned.len() =>
        {
            let sides = config.iter().zip(expected).zip(planned);
            Value::List(sides.map(|((config, expected), planned)| value(element, config, expected, planned)).collect())
        }
        _ => planned.known(),
    }
}
