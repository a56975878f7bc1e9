//! Writes values as HCL, laid out as `terraform fmt` would.

use super::LABEL;
use crate::model::{Field, Json, Kind, Object, Provider, Resource, Style, Type};

enum Item {
    /// A name and an expression, which may span lines.
    Attribute(String, String),
    /// A name and a body in braces.
    Block(String, String),
}

/// `references` are expressions that stand in for top-level values.
pub fn resource_block(style: Style, resource: &Resource, values: &Json, references: &[(&str, String)]) -> String {
    let keyword = match resource.kind {
        Kind::Resource => "resource",
        Kind::DataSource => "data",
        Kind::Ephemeral => "ephemeral",
    };
    let mut items = members(style, &resource.object, values);
    for item in &mut items {
        if let Item::Attribute(name, expression) = item
            && let Some((_, reference)) = references.iter().find(|(field, _)| field == name)
        {
            expression.clone_from(reference);
        }
    }
    format!("{keyword} \"{}\" \"{LABEL}\" {}\n", resource.type_name, body(items))
}

/// The provider's block with these settings.
pub fn provider_block(provider: &Provider, settings: &Json) -> String {
    format!("provider \"{}\" {}\n", provider.name, body(members(provider.style, &provider.settings, settings)))
}

fn members(style: Style, object: &Object, values: &Json) -> Vec<Item> {
    let items = |field: &Field| match (&values[&field.name], field.ty.object()) {
        (Json::Null, _) => Vec::new(),
        (value, Some(inner)) if field.is_block(style) => {
            let elements = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
            elements.iter().map(|value| Item::Block(field.name.clone(), body(members(style, inner, value)))).collect()
        }
        (value, _) => vec![Item::Attribute(field.name.clone(), expression(&field.ty, value))],
    };
    object.fields.iter().flat_map(items).collect()
}

fn expression(ty: &Type, value: &Json) -> String {
    let element = ty.element().unwrap_or(&Type::String);
    match (ty, value) {
        (Type::Object(object), _) => {
            let members = object.fields.iter().filter(|field| !value[&field.name].is_null());
            body(members.map(|field| entry(&field.name, &field.ty, &value[&field.name])).collect())
        }
        (Type::Json, Json::String(text)) => match text.parse() {
            Ok(data) => format!("jsonencode({})", expression(&Type::String, &data)),
            Err(_) => quoted(text),
        },
        (_, Json::Array(items)) => {
            format!("[{}]", items.iter().map(|item| expression(element, item)).collect::<Vec<_>>().join(", "))
        }
        (_, Json::Object(entries)) => body(entries.iter().map(|(key, item)| entry(key, element, item)).collect()),
        (_, Json::String(text)) => quoted(text),
        (_, other) => other.to_string(),
    }
}

fn entry(key: &str, ty: &Type, value: &Json) -> Item {
    // At the start of an object, a bare `for` would begin a loop.
    let bare = crate::syntax::naming::is_snake_case(key) && key != "for";
    Item::Attribute(if bare { key.to_owned() } else { quoted(key) }, expression(ty, value))
}

fn quoted(text: &str) -> String {
    Json::from(text).to_string().replace("${", "$${").replace("%{", "%%{")
}

/// One-line attributes come first, aligned; each longer item follows after an empty line.
fn body(items: Vec<Item>) -> String {
    let mut short = Vec::new();
    let mut paragraphs = Vec::new();
    for item in items {
        match item {
            Item::Attribute(name, expression) if !expression.contains('\n') => short.push((name, expression)),
            Item::Attribute(name, expression) => paragraphs.push(format!("{name} = {expression}")),
            Item::Block(name, body) => paragraphs.push(format!("{name} {body}")),
        }
    }
    if let Some(width) = short.iter().map(|(name, _)| name.len()).max() {
        let lines: Vec<String> = short.iter().map(|(name, value)| format!("{name:width$} = {value}")).collect();
        paragraphs.insert(0, lines.join("\n"));
    }
    if paragraphs.is_empty() {
        return "{}".to_owned();
    }
    let indent = |line: &str| if line.is_empty() { "\n".to_owned() } else { format!("  {line}\n") };
    format!("{{\n{}}}", paragraphs.join("\n\n").lines().map(indent).collect::<String>())
}
