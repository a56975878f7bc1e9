//! JSON Schemas that take a spec as people write it.

use clap::ValueEnum;
use serde_json::json;

use super::{FileKind, description, entries, type_of, unwrapped};
use crate::BANNER;
use crate::load::editions;
use crate::spec::{Json, SHORTHANDS};

const EDITIONS: &str = "The editions that have this, or a mapping from editions to the keys that differ in each.";

/// The JSON Schema (draft 7) of one kind of file or of any, as text. Editors' globs cannot reliably tell the kinds
/// apart, but their keys do.
pub fn editor_schema(kind: Option<FileKind>) -> String {
    let kinds = kind.as_ref().map_or(FileKind::value_variants(), std::slice::from_ref);
    let roots: Vec<Json> = kinds.iter().map(|kind| kind.strict_schema()).collect();
    let file = |strict: &Json| {
        let mut file = lenient(strict);
        file["patternProperties"] = json!({ "^x-": { "description": "Ignored, so it can hold YAML anchors." } });
        file
    };
    let parts = roots.iter().flat_map(|root| entries(&root["definitions"]));
    let schema = json!({
        "$comment": BANNER,
        "$schema": roots[0]["$schema"],
        "title": "specform spec",
        "anyOf": roots.iter().map(file).collect::<Json>(),
        "definitions": parts.map(|(name, body)| (name, definition(name, body))).collect::<Json>(),
    });
    format!("{schema:#}\n")
}

fn definition(name: &str, strict: &Json) -> Json {
    let Some((_, main_key)) = SHORTHANDS.iter().find(|(owner, _)| *owner == name) else { return lenient(strict) };
    let types = match type_of(&strict["properties"][main_key]) {
        Some(only) => json!(only),
        None => json!(["string", "number", "boolean", "null"]),
    };
    json!({ "anyOf": [lenient(strict), { "type": types, "description": format!("Its `{main_key}`.") }] })
}

fn lenient(strict: &Json) -> Json {
    let inner = unwrapped(strict);
    let mut schema = match type_of(inner) {
        // Draft 7 ignores a description that stands beside a reference.
        _ if inner["$ref"].is_string() => json!({ "allOf": [{ "$ref": inner["$ref"] }] }),
        _ if inner["oneOf"].is_array() => {
            json!({ "anyOf": inner["oneOf"].as_array().into_iter().flatten().map(choice).collect::<Json>() })
        }
        Some("array") => {
            let item = element(&inner["items"]);
            json!({ "anyOf": [{ "type": "array", "items": item }, item] })
        }
        Some("object") if inner["properties"].is_object() => {
            let mut properties: Json =
                entries(&inner["properties"]).map(|(key, value)| (key, lenient(value))).collect();
            properties[editions::KEY] = json!({ "type": ["string", "array", "object"], "description": EDITIONS });
            json!({ "type": "object", "properties": properties, "additionalProperties": false })
        }
        Some("object") => json!({ "type": "object", "additionalProperties": element(&inner["additionalProperties"]) }),
        Some("integer") if inner["minimum"].is_number() => json!({ "type": "integer", "minimum": inner["minimum"] }),
        Some(scalar) => json!({ "type": scalar }),
        None => json!({}),
    };
    if strict["description"].is_string() {
        schema["description"] = description(strict).into();
    }
    schema
}

/// In a list or a mapping, text such as `true` or `404` needs no quotes.
fn element(strict: &Json) -> Json {
    match type_of(strict) {
        Some("string") => json!({ "type": ["string", "integer", "boolean"] }),
        _ if strict["$ref"].is_string() => json!({ "$ref": strict["$ref"] }),
        _ => lenient(strict),
    }
}

/// One of an enum's words. YAML reads `true`, `false` and `null` as values of their own.
fn choice(strict: &Json) -> Json {
    let word = &strict["const"];
    let unquoted = word.as_str().and_then(|word| serde_json::from_str::<Json>(word).ok());
    json!({ "enum": unquoted.iter().chain([word]).collect::<Vec<_>>(), "description": description(strict) })
}
