//! Values that pass a field's checks. Each `variant` gives another one, as far as the checks allow.

use serde_json::json;

use super::pattern;
use crate::model::{Checks, Equivalence, Field, Format, Json, Mode, Object, Type};

/// An object with its required members only.
pub fn required(object: &Object) -> Json {
    members(object, 0)
}

fn members(object: &Object, variant: usize) -> Json {
    let required = object.fields.iter().filter(|field| field.mode == Mode::Required);
    Json::Object(required.map(|field| (field.name.clone(), value(field, variant))).collect())
}

pub fn value(field: &Field, variant: usize) -> Json {
    of_type(field, &field.ty, variant)
}

pub fn of_type(field: &Field, ty: &Type, variant: usize) -> Json {
    let count = field.checks.min_items.unwrap_or(1).max(1).min(field.checks.max_items.unwrap_or(usize::MAX));
    match ty {
        Type::Object(object) => members(object, variant),
        Type::List(_) | Type::Set(_) | Type::Map(_) => collection(field, ty, count, variant),
        _ => scalar(field, variant),
    }
}

/// A list, set or map of `count` elements.
pub fn collection(field: &Field, ty: &Type, count: usize, variant: usize) -> Json {
    let elements = (0..count).filter_map(|index| Some(of_type(field, ty.element()?, variant + index)));
    let checks = Checks { pattern: field.checks.key_pattern.clone(), ..Checks::default() };
    let keys = (0..).map(|index| pattern::fitting(&numbered("key", index), &checks, index));
    if let Type::Map(_) = ty { keys.zip(elements).collect() } else { elements.collect() }
}

/// A value of the type at the bottom of the field's collections.
pub fn scalar(field: &Field, variant: usize) -> Json {
    match field.ty.innermost() {
        Type::Bool => Json::from(variant.is_multiple_of(2)),
        Type::Int => {
            let (min, max) = (field.checks.min.map(f64::ceil), field.checks.max.map(f64::floor));
            Json::from(number(1.0, min, max, variant) as i64)
        }
        Type::Float => Json::from(number(1.5, field.checks.min, field.checks.max, variant)),
        Type::Enum(values) => {
            // Such a value stands for "unset", so an API would not keep it.
            let real: Vec<&String> = values.iter().filter(|v| !v.is_empty() && !v.ends_with("UNSPECIFIED")).collect();
            real.get(variant % real.len().max(1)).copied().or(values.first()).map_or(Json::Null, |value| json!(value))
        }
        Type::Json => json!({ "key": numbered("value", variant) }).to_string().into(),
        _ => pattern::fitting(&text(field, variant), &field.checks, variant).into(),
    }
}

/// A scalar that the field allows and that is not this one, if there is any.
pub fn other_than(field: &Field, present: &Json) -> Option<Json> {
    let spelled = |value: &Json| value.as_str().map_or_else(|| value.to_string(), str::to_lowercase);
    (0..4).map(|variant| scalar(field, variant)).find(|value| spelled(value) != spelled(present))
}

/// Counts up from the nearest allowed number to `usual`, or down where there is no room above.
fn number(usual: f64, min: Option<f64>, max: Option<f64>, variant: usize) -> f64 {
    let (min, max) = (min.unwrap_or(f64::MIN), max.unwrap_or(f64::MAX));
    let (start, step) = (usual.max(min).min(max), variant as f64);
    if start + step <= max { start + step } else { (start - step).max(min) }
}

fn text(field: &Field, variant: usize) -> String {
    let named = |word: &str| field.name.split('_').any(|part| part == word);
    let compared_as = |equivalence| field.diff.equivalent.contains(&equivalence);
    let count = variant + 1;
    match (field.checks.format, field.ty.innermost()) {
        (Some(Format::Cidr), _) => format!("10.{}.0.0/16", variant % 256),
        (Some(Format::Ip), _) => format!("192.0.2.{}", count % 256),
        (Some(Format::Timestamp), _) => format!("{}-01-01T00:00:00Z", 2030 + variant),
        (Some(Format::TimeOfDay), _) => format!("{:02}:00", count % 24),
        (Some(Format::Url), _) => format!("https://example.com/{}", numbered("path", variant)),
        (None, Type::Quantity) => format!("{count}Gi"),
        (None, Type::IntOrString) => format!("{}%", count * 10),
        (None, Type::Duration) => format!("{}s", count * 60),
        _ if compared_as(Equivalence::Duration) => format!("{}s", count * 60),
        _ if compared_as(Equivalence::Json) => json!({ "key": numbered("value", variant) }).to_string(),
        _ if compared_as(Equivalence::Quantity) => format!("{count}Gi"),
        _ if compared_as(Equivalence::Decimal) => format!("{count}.5"),
        _ if named("cidr") => format!("10.{}.0.0/16", variant % 256),
        _ if named("email") => format!("{}@example.com", numbered("user", variant)),
        _ if named("version") => format!("1.{variant}.0"),
        _ if field.name == "name" => numbered("example", variant),
        _ => numbered(&format!("example-{}", field.name.replace('_', "-")), variant),
    }
}

fn numbered(text: &str, variant: usize) -> String {
    if variant == 0 { text.to_owned() } else { format!("{text}{}", variant + 1) }
}
