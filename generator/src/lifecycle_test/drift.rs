//! Changes an object in the mock in a way that a plan must notice.

use crate::example;
use crate::mock::{Mock, json};
use crate::model::{ApiPath, Field, Json, Mode, Object, Resource, Type};

/// Changes one configured field, or else removes the object, and says what it did.
/// None if the mock does not hold the object or nothing reads it.
pub fn cause(mock: &Mock, resource: &Resource, configuration: &str) -> Option<String> {
    resource.read_call()?;
    let record = mock.objects().into_iter().rfind(|record| record.resource == resource.type_name)?;
    let mut candidates = Vec::new();
    collect(&resource.object, &ApiPath::default(), &mut candidates);
    // A computed field shows drift only if it is configured, which the text can only hint at.
    let is_named = |field: &Field| configuration.split_whitespace().any(|word| word == field.name);
    candidates.retain(|(field, _)| is_named(field) && !resource.identity.contains(&field.name));
    candidates.sort_by_key(|(field, _)| field.mode == Mode::Computed);
    let change = candidates.into_iter().find_map(|(field, path)| {
        let present = json::get(&record.object, &path).filter(|value| !value.is_null())?;
        Some((field, path, example::other_than(field, &present)?))
    });
    Some(match change {
        Some((field, path, value)) => {
            mock.alter(record.number, |object: &mut Json| json::put(object, &path, value));
            format!("`{}` was changed on the server", field.name)
        }
        None => {
            mock.remove(record.number);
            "the object was removed from the server".to_owned()
        }
    })
}

/// The scalars that can be updated and are read back as they are, with their paths in the API's object.
fn collect<'a>(object: &'a Object, above: &ApiPath, found: &mut Vec<(&'a Field, ApiPath)>) {
    for field in object.fields.iter().filter(|field| example::is_updatable(field)) {
        let wire = &field.wire;
        let is_converted = wire.send_as.is_some() || !wire.translate.is_empty() || wire.read_as.is_some();
        let plain = field.is_always_shown() && !is_converted;
        let Some(path) = wire.read.as_ref().filter(|_| plain && wire.unwrap.is_none()) else { continue };
        match &field.ty {
            Type::Object(inner) => collect(inner, &above.join(path), found),
            Type::String | Type::Enum(_) | Type::Int | Type::Float | Type::Bool => {
                found.push((field, above.join(path)))
            }
            _ => {}
        }
    }
}
