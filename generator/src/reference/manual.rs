//! The spec reference, in Markdown.

use std::collections::BTreeMap;
use std::fmt::Debug;

use clap::ValueEnum;
use heck::{ToKebabCase, ToSnakeCase};
use minijinja::context;
use schemars::JsonSchema;

use super::{FileKind, description, entries, type_of, unwrapped};
use crate::options::field::FIELD_OPTIONS;
use crate::options::group::Group;
use crate::options::step::STEP_OPTIONS;
use crate::output::template::{render, template};
use crate::spec::{self, IndexMap, Json};

const KEY_COLUMNS: &str = "| Key | Takes | Meaning |\n|---|---|---|\n";

/// The text of `docs/spec-reference.md`.
pub fn manual() -> String {
    let roots: Vec<Json> = FileKind::value_variants().iter().map(|kind| kind.strict_schema()).collect();
    let files = roots.iter().map(|root| (root["title"].as_str().unwrap_or_default(), root));
    let parts = roots.iter().flat_map(|root| entries(&root["definitions"])).map(|(name, body)| (name.as_str(), body));
    let mut shapes: IndexMap<&str, &Json> = files.chain(parts).collect();
    let mut in_groups = |name, keys| groups(name, shapes.shift_remove(name).expect("a resource has both"), keys);
    let field = in_groups("Field", FIELD_OPTIONS.iter().map(|option| (option.key, option.group)).collect());
    let step = in_groups("Step", STEP_OPTIONS.iter().map(|option| (option.key, option.group)).collect());
    let (mappings, choices): (Vec<_>, Vec<_>) = shapes.into_iter().partition(|(_, body)| body["oneOf"].is_null());

    let scheme = |(name, parameters): &(&str, &[&str])| {
        let parameters: Vec<String> = parameters.iter().map(|parameter| format!("`{parameter}`")).collect();
        row(&[&format!("`{name}`"), &parameters.join(", ")])
    };
    let values = context! {
        field,
        step,
        contents => mappings.iter().map(|(name, _)| link(name)).collect::<Vec<_>>().join(", "),
        mappings => mappings.iter().map(|(name, body)| mapping(name, body)).collect::<String>(),
        choices => choices.iter().map(|(name, body)| choice(name, body)).collect::<String>().trim().to_owned(),
        schemes => spec::AUTH_SCHEMES.iter().map(scheme).collect::<String>(),
    };
    render(template!("spec-reference.md.jinja"), values)
}

fn mapping(name: &str, schema: &Json) -> String {
    let rows: String = entries(&schema["properties"]).map(|(key, value)| key_row(key, value)).collect();
    format!("{}\n\n{KEY_COLUMNS}{rows}\n", heading(name, schema))
}

/// A mapping's `heading`, and a table under the name of each group of its keys.
fn groups(name: &str, schema: &Json, keys: Vec<(&str, Group)>) -> BTreeMap<String, String> {
    let mut parts = BTreeMap::from([("heading".to_owned(), heading(name, schema))]);
    for (key, group) in keys {
        let table = parts.entry(format!("{group:?}").to_snake_case()).or_insert_with(|| KEY_COLUMNS.to_owned());
        *table += &key_row(key, &schema["properties"][key]);
    }
    parts
}

fn heading(name: &str, schema: &Json) -> String {
    let main_key = spec::SHORTHANDS.iter().find(|(owner, _)| *owner == name);
    let shorthand = main_key.map(|(_, key)| format!(" A single value in place of the mapping is its `{key}`."));
    format!("## {}\n\n{}{}", title(name), description(schema), shorthand.unwrap_or_default())
}

fn key_row(key: &str, value: &Json) -> String {
    row(&[&format!("`{key}`"), &takes(value), &description(value)])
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
