//! The spec reference, in Markdown.

use std::fmt::Debug;

use clap::ValueEnum;
use heck::{ToKebabCase, ToSnakeCase};
use minijinja::context;
use schemars::JsonSchema;

use super::{FileKind, description, entries, type_of, unwrapped};
use crate::output::template::{render, template};
use crate::spec::{self, IndexMap, Json};

/// The text of `docs/spec-reference.md`.
pub fn manual() -> String {
    let roots: Vec<Json> = FileKind::value_variants().iter().map(|kind| kind.strict_schema()).collect();
    let files = roots.iter().map(|root| (root["title"].as_str().unwrap_or_default(), root));
    let parts = roots.iter().flat_map(|root| entries(&root["definitions"])).map(|(name, body)| (name.as_str(), body));
    let shapes: IndexMap<&str, &Json> = files.chain(parts).collect();
    let (mappings, choices): (Vec<_>, Vec<_>) = shapes.into_iter().partition(|(_, body)| body["oneOf"].is_null());

    let scheme = |(name, parameters): &(&str, &[&str])| {
        let parameters: Vec<String> = parameters.iter().map(|parameter| format!("`{parameter}`")).collect();
        row(&[&format!("`{name}`"), &parameters.join(", ")])
    };
    let values = context! {
        contents => mappings.iter().map(|(name, _)| link(name)).collect::<Vec<_>>().join(", "),
        mappings => mappings.iter().map(|(name, body)| mapping(name, body)).collect::<String>(),
        choices => choices.iter().map(|(name, body)| choice(name, body)).collect::<String>(),
        schemes => spec::AUTH_SCHEMES.iter().map(scheme).collect::<String>(),
    };
    render(template!("spec-reference.md.jinja"), values)
}

fn mapping(name: &str, schema: &Json) -> String {
    let mut text = format!("## {}\n\n{}", title(name), description(schema));
    if let Some((_, key)) = spec::SHORTHANDS.iter().find(|(owner, _)| *owner == name) {
        text += &format!(" A single value in place of the mapping is its `{key}`.");
    }
    text += "\n\n| Key | Takes | Meaning |\n|---|---|---|\n";
    for (key, value) in entries(&schema["properties"]) {
        text += &row(&[&format!("`{key}`"), &takes(value), &description(value)]);
    }
    text + "\n"
}

fn choice(name: &str, schema: &Json) -> String {
    use spec::{Immutable, LetterCase, Place, Returned, Style, WriteOnly, Zero};
    let defaults = [default::<Immutable>, default::<LetterCase>, default::<Place>, default::<Returned>];
    let defaults =
        defaults.into_iter().chain([default::<Style>, default::<WriteOnly>, default::<Zero>, default::<spec::Clear>]);
    let default_word = defaults.filter_map(|default| default(name)).next();

    let mut text = format!("### {}\n\n| Word | Meaning |\n|---|---|\n", title(name));
    for variant in schema["oneOf"].as_array().into_iter().flatten() {
        let word = variant["const"].as_str().unwrap_or_default();
        let mark = if default_word.as_deref() == Some(word) { " (default)" } else { "" };
        text += &row(&[&format!("`{word}`{mark}"), &description(variant)]);
    }
    text + "\n"
}

/// The word for `T`'s default, if `T` is the enum of this name.
fn default<T: Default + Debug + JsonSchema>(name: &str) -> Option<String> {
    (T::schema_name() == name).then(|| format!("{:?}", T::default()).to_snake_case())
}

fn takes(schema: &Json) -> String {
    let schema = unwrapped(schema);
    if let Some(reference) = schema["$ref"].as_str() {
        return link(reference.rsplit('/').next().unwrap_or_default());
    }
    match type_of(schema) {
        Some("array") => format!("list of {}", takes(&schema["items"])),
        Some("object") => format!("mapping to {}", takes(&schema["additionalProperties"])),
        Some("string") => "text".to_owned(),
        Some("boolean") => "bool".to_owned(),
        Some(other) => other.to_owned(),
        None => "any value".to_owned(),
    }
}

fn title(name: &str) -> String {
    let words = name.to_snake_case().replace('_', " ").replace("api", "API");
    words[..1].to_uppercase() + &words[1..]
}

fn link(name: &str) -> String {
    format!("[{}](#{})", title(name), name.to_kebab_case())
}

fn row(cells: &[&str]) -> String {
    cells.iter().map(|cell| format!("| {} ", cell.replace('|', "\\|"))).collect::<String>() + "|\n"
}
