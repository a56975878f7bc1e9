//! A provider's schema as the CLI wants it, in either style.

use super::messages::{self as wire, MARKDOWN, NESTING_LIST, NESTING_MAP, NESTING_SET, NESTING_SINGLE};
use crate::codec::Form;
use crate::schema::{Block, Check, Field, Mode, Provider, Resource, Style, Type};
use crate::{Json, json};

pub fn of_settings(provider: &Provider) -> wire::Schema {
    let place = Place { settings: true, ..Place::root(provider.style) };
    wire::Schema { version: 0, block: Some(place.block(provider.settings, provider.description, None)) }
}

pub fn of_provider_meta(block: &Block, style: Style) -> wire::Schema {
    wire::Schema { version: 0, block: Some(Place { settings: true, ..Place::root(style) }.block(block, "", None)) }
}

/// Only a `managed` resource may declare attributes write-only.
pub fn of_resource(resource: &Resource, style: Style, managed: bool) -> wire::Schema {
    let block =
        Place { managed, ..Place::root(style) }.block(resource.block, resource.description, resource.deprecated);
    wire::Schema { version: resource.version, block: Some(block) }
}

/// What a field inherits from its surroundings.
#[derive(Clone, Copy)]
struct Place {
    style: Style,
    settings: bool,
    managed: bool,
    nested: bool,
    output: bool,
    write_only: bool,
    /// Inside a sensitive block, which has no such flag of its own.
    sensitive: bool,
}

impl Place {
    fn root(style: Style) -> Self {
        Place {
            style,
            settings: false,
            managed: false,
            nested: false,
            output: false,
            write_only: false,
            sensitive: false,
        }
    }

    fn enter(self, field: &Field) -> Self {
        Place {
            nested: true,
            output: self.output || field.mode == Mode::Output,
            write_only: self.write_only || field.write_only.is_some(),
            ..self
        }
    }

    fn block(self, block: &Block, description: &str, deprecated: Option<&str>) -> wire::Block {
        let mut result = wire::Block {
            description: description.to_owned(),
            description_kind: MARKDOWN,
            deprecated: deprecated.is_some(),
            deprecation_message: deprecated.unwrap_or_default().to_owned(),
            ..wire::Block::default()
        };
        for field in block.fields {
            let place = self.enter(field);
            let is_block = !place.output && (field.single_block || Form::of(field, self.style) != Form::Plain);
            match field.ty.block() {
                Some(inner) if is_block => result.block_types.push(place.nested_block(field, inner)),
                // The old SDK lets a resource's `id` be set, and then pays it no heed.
                _ if field.name == "id" && place.output && self.managed && !self.nested => result
                    .attributes
                    .push(wire::Attribute { optional: self.style == Style::Blocks, ..place.attribute(field) }),
                _ => result.attributes.push(place.attribute(field)),
            }
        }
        result
    }

    fn nested_block(self, field: &Field, block: &Block) -> wire::NestedBlock {
        let required = i64::from(field.mode == Mode::Required);
        let (mut min_items, mut max_items) = (required, 0);
        for check in field.checks {
            match *check {
                // A minimum in the schema would make an optional block required.
                Check::MinItems(count) if field.mode == Mode::Required => min_items = min_items.max(count as i64),
                Check::MaxItems(count) => max_items = count as i64,
                _ => {}
            }
        }
        let (nesting, min_items, max_items) = match field.ty {
            Type::Object(_) if field.single_block => (NESTING_SINGLE, required, required),
            Type::Object(_) => (NESTING_LIST, required, 1),
            Type::Set(_) => (NESTING_SET, min_items, max_items),
            _ => (NESTING_LIST, min_items, max_items),
        };
        let inside = Place { sensitive: self.sensitive || field.sensitive, ..self };
        let block = Some(inside.block(block, field.description, field.deprecated));
        wire::NestedBlock { name: field.name.to_owned(), block, nesting, min_items, max_items }
    }

    fn attribute(self, field: &Field) -> wire::Attribute {
        let nested_type = self.nested_type(field);
        let output = self.output && !self.settings;
        let from_elsewhere = self.settings && (!field.env.is_empty() || field.default.is_some());
        let required = !output && field.mode == Mode::Required && !from_elsewhere;
        let write_only = self.write_only && self.managed && !output;
        // The members of a plain type have no flags, so one secret hides the whole. Outputs in the
        // blocks style stay visible as under the old Go SDK, or configurations that use them would fail.
        let hides_members = nested_type.is_none() && Form::of(field, self.style) == Form::Plain;
        wire::Attribute {
            name: field.name.to_owned(),
            ty: if nested_type.is_some() { Vec::new() } else { type_of(field, self.style).to_string().into_bytes() },
            nested_type,
            description: field.description.to_owned(),
            description_kind: MARKDOWN,
            required,
            optional: !required && !output,
            computed: output || (!required && !write_only && !self.settings && self.provider_fills(field)),
            sensitive: self.sensitive || field.sensitive || (hides_members && holds_secret(&field.ty)),
            write_only,
            deprecated: field.deprecated.is_some(),
            deprecation_message: field.deprecated.unwrap_or_default().to_owned(),
        }
    }

    /// Whether a plan may hold a value that is not configured. The legacy flag allows that of any attribute.
    fn provider_fills(self, field: &Field) -> bool {
        let planned = field.default.is_some()
            || field.default_from.is_some()
            || field.keep_if.is_some()
            || field.derived.is_some()
            || field.unset_is_zero;
        field.is_computed() || (planned && self.style == Style::Attributes)
    }

    fn nested_type(self, field: &Field) -> Option<wire::NestedType> {
        let (nesting, block) = match field.ty {
            _ if self.style == Style::Blocks => return None,
            Type::Object(block) => (NESTING_SINGLE, block),
            Type::List(&Type::Object(block)) => (NESTING_LIST, block),
            Type::Set(&Type::Object(block)) => (NESTING_SET, block),
            Type::Map(&Type::Object(block)) => (NESTING_MAP, block),
            _ => return None,
        };
        let attributes = block.fields.iter().map(|member| self.enter(member).attribute(member)).collect();
        Some(wire::NestedType { attributes, nesting })
    }
}

fn holds_secret(ty: &Type) -> bool {
    ty.block().is_some_and(|block| block.fields.iter().any(|field| field.sensitive || holds_secret(&field.ty)))
}

/// A field's type in the CLI's JSON notation.
pub fn type_of(field: &Field, style: Style) -> Json {
    let form = Form::of(field, style);
    let ty = notation(&field.ty, form.inner_style());
    if form == Form::ListOfOne { json!(["list", ty]) } else { ty }
}

fn notation(ty: &Type, style: Style) -> Json {
    match ty {
        Type::String | Type::Json | Type::Duration | Type::Quantity | Type::IntOrString => json!("string"),
        Type::Int | Type::Float => json!("number"),
        Type::Bool => json!("bool"),
        Type::List(element) => json!(["list", notation(element, style)]),
        Type::Set(element) => json!(["set", notation(element, style)]),
        Type::Map(element) => json!(["map", notation(element, style)]),
        Type::Object(block) => {
            let members: Json = block.fields.iter().map(|field| (field.name, type_of(field, style))).collect();
            json!(["object", members])
        }
    }
}
