//! Resource identity: the few top-level fields by which the CLI can name and import an object.

use super::facts::Facts;
use super::messages::{DynamicValue, IdentityAttribute, IdentityData, IdentitySchema};
use super::schema::type_of;
use crate::Value;
use crate::codec::encode_fields;
use crate::schema::{Field, Resource, Style, Type, UpgradeStep};

/// Each member, and whether an import must give it.
fn members(resource: &Resource, facts: &Facts) -> Vec<(Field, bool)> {
    let fields = resource.identity.iter().filter_map(|member| {
        let field = resource.block.field(member.field)?;
        Some((Field { description: field.description, ..Field::optional(field.name, field.ty) }, member.required))
    });
    fields.chain(facts.iter().map(|(name, _)| (Field::optional(name, Type::String), false))).collect()
}

pub fn schema(resource: &Resource, facts: &Facts) -> IdentitySchema {
    let attributes = members(resource, facts).into_iter().map(|(field, required)| IdentityAttribute {
        name: field.name.to_owned(),
        ty: type_of(&field, Style::Attributes).to_string().into_bytes(),
        required_for_import: required,
        optional_for_import: !required,
        description: field.description.to_owned(),
    });
    IdentitySchema { version: version(resource), attributes: attributes.collect() }
}

/// The state version since which the identity's fields have had their names and types.
///
/// The CLI asks for an upgrade only when this grows, and the state's upgrades then apply.
fn version(resource: &Resource) -> i64 {
    let reshapes = |step: &UpgradeStep| match *step {
        UpgradeStep::Move { to: path, .. } | UpgradeStep::Retype(path) => {
            resource.identity.iter().any(|member| member.field == path)
        }
        _ => false,
    };
    let upgrades = resource.upgrades.iter().filter(|upgrade| upgrade.steps.iter().any(reshapes));
    upgrades.map(|upgrade| upgrade.from + 1).max().unwrap_or(0)
}

/// The identity in a state. There is none until it is known, as after a create that failed early.
pub fn of(resource: &Resource, state: &Value, facts: impl FnOnce() -> Facts) -> Option<IdentityData> {
    let members = || resource.identity.iter().map(|member| (member.required, state.member(member.field)));
    let complete = members().all(|(required, value)| !(value.has_unknown() || required && value.is_null()));
    (complete && members().any(|(_, value)| !value.is_null())).then(|| pack(resource, state, &facts()))
}

/// The identity's fields, null where `state` lacks them.
pub fn pack(resource: &Resource, state: &Value, facts: &Facts) -> IdentityData {
    let members = members(resource, facts);
    let own = resource.identity.iter().map(|member| (member.field, state.member(member.field).clone()));
    let (fields, state) = (members.iter().map(|(field, _)| field), &Value::from_members(own.chain(facts.clone())));
    IdentityData { data: Some(DynamicValue { msgpack: encode_fields(fields, state), json: Vec::new() }) }
}
