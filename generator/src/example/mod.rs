//! Derives configurations from the model, for docs and for `specform test`.

mod hcl;
mod parents;
mod pattern;
mod rules;
mod values;

pub use hcl::provider_block;
pub use parents::{Parent, collected, parent};
pub use values::{other_than, scalar, value};

use crate::model::{Change, Field, Json, Kind, Mode, Object, Place, Provider, Resource, Space, Type};

/// The label of every block in a derived configuration.
pub const LABEL: &str = "example";

/// The least that the resource needs, after the resources that its path goes through.
pub fn minimal(provider: &Provider, resource: &Resource) -> String {
    configuration(provider, resource, &first_values(resource))
}

/// [`minimal`], with a new value for all that can change in place. None if nothing can.
pub fn updated(provider: &Provider, resource: &Resource) -> Option<String> {
    if resource.kind != Kind::Resource {
        return None;
    }
    let first = first_values(resource);
    let mut fixed = resource.identity.clone();
    fixed.extend(path_fields(resource));
    let mut second = first.clone();
    change(&resource.object, &mut second, &fixed, 0);
    (rules::hold_back(resource, &mut second, &first) && second != first)
        .then(|| configuration(provider, resource, &second))
}

fn configuration(provider: &Provider, resource: &Resource, values: &Json) -> String {
    let mut blocks = Vec::new();
    let mut seen = Vec::new();
    let mut next = Some((resource, values.clone()));
    while let Some((resource, mut values)) = next.take() {
        seen.push((resource.kind, &resource.name));
        let mut references = Vec::new();
        let parent = parent(provider, resource);
        if let Some(parent) = parent.filter(|parent| !seen.contains(&(parent.resource.kind, &parent.resource.name))) {
            let parent_values = first_values(parent.resource);
            for (own, theirs) in parent.shared {
                // Where both take the provider's default, they agree already.
                let defaults = resource.object.field(own).is_some_and(has_default);
                if !defaults || !values[own].is_null() || !parent_values[theirs].is_null() {
                    values[own] = Json::from(LABEL);
                    references.push((own, format!("{}.{LABEL}.{theirs}", parent.resource.type_name)));
                }
            }
            next = Some((parent.resource, parent_values));
        }
        blocks.push(hcl::resource_block(provider.style, resource, &values, &references));
    }
    blocks.reverse();
    blocks.join("\n")
}

fn first_values(resource: &Resource) -> Json {
    let mut values = values::required(&resource.object);
    for field in path_fields(resource).iter().filter_map(|name| resource.object.field(name)) {
        if field.is_settable() && !has_default(field) {
            values[&field.name] = values::value(field, 0);
        }
    }
    rules::satisfy(resource, &mut values);
    values
}

/// The fields without which the first call cannot be made.
fn path_fields(resource: &Resource) -> Vec<String> {
    let Some(call) = resource.first_call() else { return Vec::new() };
    let needed = call.path.values().chain(call.matching.iter().map(|(_, value)| value));
    let references = needed.filter_map(|value| value.refs().into_iter().next());
    references.filter(|reference| reference.space == Space::New).map(|reference| reference.path.clone()).collect()
}

fn has_default(field: &Field) -> bool {
    field.default.is_some() || field.default_from.is_some() || field.derived.is_some()
}

/// Whether any new value that passes the field's checks is sent in an update and read back.
pub fn is_updatable(field: &Field) -> bool {
    let hooked = field.ty.object().is_some_and(|object| object.expand_hook.is_some() || object.flatten_hook.is_some());
    field.is_settable()
        && matches!(field.change, Change::Update | Change::ReplaceOnPresence)
        && field.wire.place == Place::Body
        && !(field.needs_hook() || hooked || field.single_block)
        && field.write_only.is_none()
        && field.deprecated.is_none()
        && field.derived.is_none()
        && field.diff.keep_if.is_none()
}

/// Whether giving an unset field its least value leaves the resource in place.
fn can_be_added(field: &Field) -> bool {
    let members = field.ty.object().map_or(&[][..], |object| &object.fields);
    is_updatable(field)
        && field.change == Change::Update
        && members.iter().filter(|member| member.mode == Mode::Required || has_default(member)).all(can_be_added)
}

/// New values are sought from the variant `start` on.
fn change(object: &Object, values: &mut Json, fixed: &[String], start: usize) {
    for field in object.fields.iter().filter(|field| is_updatable(field) && !fixed.contains(&field.name)) {
        let was_unset = values[&field.name].is_null();
        if was_unset && !can_be_added(field) {
            continue;
        }
        let Some(inner) = field.ty.object() else {
            let before = if was_unset { field.default.as_ref() } else { values.get(&field.name) };
            // The first value is the one that the mock takes as the server's default.
            let start = start.max(usize::from(field.mode == Mode::Computed && !matches!(field.ty, Type::Bool)));
            let mut choices = (start..start + 4).map(|variant| values::value(field, variant));
            let differs = |value: &Json| Some(value) != before && Some(value) != field.diff.unset_equals.as_ref();
            if let Some(value) = choices.find(differs) {
                values[&field.name] = value;
            }
            continue;
        };
        let mut value = if was_unset { values::value(field, 0) } else { values[&field.name].take() };
        // Each element moves on from its own variant, so that they stay distinct.
        for (index, element) in objects_in(&field.ty, &mut value).into_iter().enumerate() {
            change(inner, element, field.diff.key.as_slice(), start + index);
        }
        let says_nothing = objects_in(&field.ty, &mut value).iter().all(|element| **element == serde_json::json!({}));
        if !(was_unset && says_nothing) {
            values[&field.name] = value;
        }
    }
}

/// The objects at the bottom of a value's lists, sets and maps.
pub(crate) fn objects_in<'a>(ty: &Type, value: &'a mut Json) -> Vec<&'a mut Json> {
    match (ty.element(), value) {
        (None, value) if value.is_object() => vec![value],
        (Some(element), Json::Array(items)) => items.iter_mut().flat_map(|item| objects_in(element, item)).collect(),
        (Some(element), Json::Object(entries)) => {
            entries.values_mut().flat_map(|item| objects_in(element, item)).collect()
        }
        _ => Vec::new(),
    }
}
