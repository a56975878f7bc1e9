//! Turns values into the blocks that a provider's style asks for. The constructs crate lays them out.

use specform_constructs::Node;
use specform_constructs::layout::{self, Block, Body};

use super::LABEL;
use crate::model::{Json, Kind, Object, Provider, Resource, Style, Type};

/// `references` are expressions that stand in for top-level values.
pub fn resource_block(style: Style, resource: &Resource, values: &Json, references: &[(&str, String)]) -> String {
    let keyword = match resource.kind {
        Kind::Resource => "resource",
        Kind::DataSource => "data",
        Kind::Ephemeral => "ephemeral",
    };
    let mut body = body(style, &resource.object, values);
    for (name, value, _) in &mut body.arguments {
        if let Some((_, reference)) = references.iter().find(|(field, _)| field == name) {
            *value = Node::Raw(reference.clone());
        }
    }
    written(Block::new(keyword, &[&resource.type_name, LABEL], body))
}

/// The provider's block with these settings.
pub fn provider_block(provider: &Provider, settings: &Json) -> String {
    written(Block::new("provider", &[&provider.name], body(provider.style, &provider.settings, settings)))
}

fn written(block: Block) -> String {
    layout::file(&[block]).expect("only floats and loops can fail to be written, and these blocks have neither")
}

fn body(style: Style, object: &Object, values: &Json) -> Body {
    let mut body = Body::default();
    for field in &object.fields {
        match (&values[&field.name], field.ty.object()) {
            (Json::Null, _) => {}
            (value, Some(inner)) if field.is_block(style) => {
                let elements = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
                let block = |value| Block::new(&field.name, &[], self::body(style, inner, value));
                body.blocks.extend(elements.iter().map(block));
            }
            (value, _) => body.set(&field.name, expression(&field.ty, value)),
        }
    }
    body.arguments.sort_by_key(|(_, value, _)| spans_lines(value));
    body
}

/// Such values go last, so that the others line up.
fn spans_lines(node: &Node) -> bool {
    matches!(node, Node::Map(entries) if !entries.is_empty())
        || matches!(node, Node::List(items) if items.iter().any(spans_lines))
}

fn expression(ty: &Type, value: &Json) -> Node {
    let element = ty.element().unwrap_or(&Type::String);
    match (ty, value) {
        (Type::Object(object), _) => {
            let members = body(Style::Attributes, object, value).arguments;
            Node::Map(members.into_iter().map(|(name, value, _)| (name, value)).collect())
        }
        (Type::Json, Json::String(text)) if let Ok(data) = text.parse() => {
            Node::Call("jsonencode".to_owned(), vec![expression(&Type::String, &data)])
        }
        (_, Json::Array(items)) => Node::List(items.iter().map(|item| expression(element, item)).collect()),
        (_, Json::Object(entries)) => {
            Node::Map(entries.iter().map(|(key, item)| (key.clone(), expression(element, item))).collect())
        }
        (_, Json::String(text)) => Node::Text(text.clone()),
        (_, other) => Node::Raw(other.to_string()),
    }
}
