//! Does a reply have another type in a field than the spec says?

use crate::model::{ApiStep, Field, Json, Resource, Type};
use crate::probe::driver::Outcome;
use crate::probe::finding::{Edit, Finding, Report, may_be_secret, shown};

/// Options that suit only the type that the field had.
const OF_A_TYPE: &[&str] = &[
    "fields",
    "values",
    "rules",
    "min",
    "max",
    "min_length",
    "max_length",
    "min_items",
    "max_items",
    "pattern",
    "format",
    "equivalent",
    "send_as",
    "unordered",
    "key",
];

/// The provider refuses such a reply, and its error has the path.
pub fn examine(report: &mut Report, resource: &Resource, outcome: &Outcome) {
    let error = outcome.error.as_deref().unwrap_or_default();
    let Some((path, _)) = error.split_once(" at `.").and_then(|(_, rest)| rest.split_once("`, and has something else"))
    else {
        return;
    };
    let path = path.replace("[]", "") + ".";
    let mut found: Option<(&Field, Vec<String>)> = None;
    resource.object.walk(&mut |parents, field| {
        let steps =
            parents.iter().chain([&field]).filter_map(|field| field.wire.read.as_ref()).flat_map(|path| &path.0);
        let keys: Vec<String> =
            steps.filter_map(|step| if let ApiStep::Key(key) = step { Some(key.clone()) } else { None }).collect();
        if field.wire.read.is_some() && path.starts_with(&(keys.join(".") + ".")) {
            found = Some((field, keys));
        }
    });
    let Some(((field, keys), call)) = found.zip(outcome.calls.iter().rfind(|call| call.is_accepted())) else { return };
    let last = &keys[keys.len().saturating_sub(1)..];
    let ty = match (&field.ty, last.first().and_then(|key| member(&call.reply, key))) {
        (Type::Int, Some(Json::Number(_))) => "float",
        (_, Some(Json::String(_))) => "string",
        _ => "json",
    };
    let edits = OF_A_TYPE.iter().filter(|_| ty != "float").map(|key| Edit::remove(&field.site, key));
    let finding = Finding::new(
        format!("`{}` is no {} in replies", keys.join("."), field.ty),
        [shown(call, last, may_be_secret(field))],
    );
    let edits: Vec<Edit> = edits.chain([Edit::set(&field.site, "type", ty)]).collect();
    report.add(finding.remedy(edits));
}

/// The nearest member with this key, at any depth.
fn member<'j>(value: &'j Json, key: &str) -> Option<&'j Json> {
    let inside = value.as_array().into_iter().flatten().chain(value.as_object().into_iter().flat_map(|it| it.values()));
    value.get(key).or_else(|| inside.filter_map(|inner| member(inner, key)).next())
}
