//! Derives configurations from the model, for docs and for `specform test`.

mod evaluate;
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
    varied(provider, resource, Reach::InPlace)
}

/// [`minimal`], with a value for all that can be set, also what only a new object can have. None if that adds nothing.
pub(crate) fn full(provider: &Provider, resource: &Resource) -> Option<String> {
    varied(provider, resource, Reach::NewObject)
}

/// Which fields may get a new value.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    InPlace,
    NewObject,
}

fn varied(provider: &Provider, resource: &Resource, reach: Reach) -> Option<String> {
    if resource.kind != Kind::Resource {
        return None;
    }
    let first = first_values(resource);
    let mut fixed = resource.identity.clone();
    fixed.extend(path_fields(resource));
    let mut second = first.clone();
    change(&resource.object, &mut second, &fixed, 0, reach);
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
    is_plain(field) && matches!(field.change, Change::Update | Change::ReplaceOnPresence)
}

/// Whether any value that passes the field's checks is sent as it is.
fn is_plain(field: &Field) -> bool {
    let hooked = field.ty.object().is_some_and(|object| object.expand_hook.is_some() || object.flatten_hook.is_some());
    field.is_settable()
        && field.wire.place == Place::Body
        && !(field.needs_hook() || hooked || field.is_timeouts())
        && field.write_only.is_none()
        && field.deprecated.is_none()
        && field.derived.is_none()
        && field.diff.keep_if.is_none()
}

/// Whether an unset field can be given its least value.
fn can_be_added(field: &Field, reach: Reach) -> bool {
    let members = field.ty.object().map_or(&[][..], |object| &object.fields);
    is_plain(field)
        && (field.change == Change::Update || reach == Reach::NewObject)
        && members
            .iter()
            .filter(|member| member.mode == Mode::Required || has_default(member))
            .all(|member| can_be_added(member, reach))
}

/// New values are sought from the variant `start` on.
fn change(object: &Object, values: &mut Json, fixed: &[String], start: usize, reach: Reach) {
    let may_change = if reach == Reach::NewObject { is_plain } else { is_updatable };
    for field in object.fields.iter().filter(|field| may_change(field) && !fixed.contains(&field.name)) {
        let was_unset = values[&field.name].is_null();
        if was_unset && !can_be_added(field, reach) {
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
            change(inner, element, field.diff.key.as_slice(), start + index, reach);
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
