//! Fits a value written in a spec to a field's type.

use super::Lowering;
use crate::model::{Json, Type};
use crate::problem::{Site, suggest};

impl Lowering<'_> {
    pub(super) fn literal(&mut self, value: Option<&Json>, ty: &Type, site: &Site) -> Option<Json> {
        let value = value?;
        fit(value, ty).map_err(|help| self.problem(site, format!("{value} does not fit the type `{ty}`"), help)).ok()
    }
}

/// The value as the type holds it, so that `"3"` is 3 for an int; or else how to mend it.
pub(super) fn fit(value: &Json, ty: &Type) -> Result<Json, String> {
    let unquoted = || value.as_str().and_then(|text| text.parse::<Json>().ok()).unwrap_or_else(|| value.clone());
    let scalar = |test: fn(&Json) -> bool, help: &str| Some(unquoted()).filter(test).ok_or(help.to_owned());
    match (ty, value) {
        (Type::Int, _) => scalar(Json::is_i64, "write a whole number"),
        (Type::Float, _) => scalar(Json::is_number, "write a number"),
        (Type::Bool, _) => scalar(Json::is_boolean, "write `true` or `false`"),
        (Type::List(element) | Type::Set(element), Json::Array(items)) => {
            items.iter().map(|item| fit(item, element)).collect()
        }
        (Type::List(_) | Type::Set(_), _) => Err("write a list, such as `[a, b]`".to_owned()),
        (Type::Map(element), Json::Object(entries)) => {
            entries.iter().map(|(key, item)| Ok((key, fit(item, element)?))).collect()
        }
        (Type::Object(object), Json::Object(entries)) => entries
            .iter()
            .map(|(key, item)| match object.field(key) {
                Some(field) => Ok((key, fit(item, &field.ty)?)),
                None => Err(suggest(key, object.fields.iter().map(|field| &field.name))),
            })
            .collect(),
        (Type::Map(_) | Type::Object(_), _) => Err("write a mapping, such as `{ a: b }`".to_owned()),
        (Type::Enum(values), Json::String(text)) if !values.contains(text) => Err(suggest(text, values)),
        (_, Json::String(_)) => Ok(value.clone()),
        (Type::Json, _) => Ok(value.to_string().into()),
        // 1.10 has been read as 1.1 by now, so only whole numbers and bools can become text.
        _ if value.is_i64() || value.is_boolean() => fit(&value.to_string().into(), ty),
        _ => Err("write it as text, in quotes".to_owned()),
    }
}
