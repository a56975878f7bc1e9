//! Imports an object into a copy of the state, so that a failure cannot lose it.

use super::terraform::{Instance, Terraform};
use crate::mock::json;
use crate::model::{Expr, Field, Json, Object, Part, Resource, Template};

const STATE: &str = "imported.tfstate";

/// After import, the plan may change only what no read can give.
pub fn check(terraform: &Terraform, resource: &Resource, instance: &Instance) -> Result<(), String> {
    let id = import_id(resource, &instance.attributes);
    let id = id.ok_or("state lacks a value that every form of import id needs")?;

    let option = format!("-state={STATE}");
    terraform.module.write(STATE, &terraform.state()?.to_string()).map_err(|failure| failure.to_string())?;
    terraform.run(&["state", "rm", &option, "-backup=-", &instance.address])?;
    terraform.run(&["import", &option, "-backup=-", &instance.address, &id])?;
    let Some(plan) = terraform.plan(&[&option])? else { return Ok(()) };
    let own = plan.changes.iter().find(|change| change["address"] == instance.address.as_str());
    let change = own.map_or(&Json::Null, |own| &own["change"]);
    if plan.destroys() || differs(&resource.object, &change["before"], &change["after"]) {
        return Err(format!("the plan is not empty after importing `{id}`\n\n{}", plan.text));
    }
    Ok(())
}

/// The id that imports an object with this state.
pub fn import_id(resource: &Resource, attributes: &Json) -> Option<String> {
    resource.imports.iter().find_map(|form| render(resource, form, attributes))
}

fn render(resource: &Resource, form: &Template, attributes: &Json) -> Option<String> {
    let parts = form.0.iter().map(|part| match part {
        Part::Text(text) => Some(text.clone()),
        Part::Segments(Expr::Ref(field)) => json::text(&attributes[&field.path]),
        Part::Value(Expr::Ref(field)) => {
            Some(resource.object.field(&field.path)?.in_path(json::text(&attributes[&field.path])?))
        }
        _ => None,
    });
    parts.collect()
}

fn differs(object: &Object, before: &Json, after: &Json) -> bool {
    let importable =
        |field: &&Field| field.is_settable() && field.is_read() && field.is_always_shown() && !field.diff.own_entries;
    object.fields.iter().filter(importable).any(|field| {
        // A value that is unknown in the plan is absent from it.
        let Some(after) = after.get(&field.name) else { return false };
        match (field.ty.object(), &before[&field.name], after) {
            (Some(inner), Json::Array(old), Json::Array(new)) if old.len() == new.len() => {
                old.iter().zip(new).any(|(old, new)| differs(inner, old, new))
            }
            (Some(inner), Json::Object(old), Json::Object(new)) if field.ty.element().is_some() => {
                old.len() != new.len()
                    || old.iter().any(|(key, old)| new.get(key).is_none_or(|new| differs(inner, old, new)))
            }
            (Some(inner), old @ Json::Object(_), new @ Json::Object(_)) => differs(inner, old, new),
            (_, old, new) => old != new,
        }
    })
}
