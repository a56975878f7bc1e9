//! Prints a spec in its shortest form, with its notes as comments.
//!
//! `Serialize` gives the values, and the spec's JSON Schema says which are defaults and which have a shorter
//! spelling. So a new key of the language needs no work here.

#[cfg(test)]
mod tests;
mod yaml;

use std::sync::LazyLock;

use schemars::{JsonSchema, SchemaGenerator};
use serde::Serialize;
pub use yaml::{Entry, Map, Node, WIDTH, fill};

use super::notes::Noted;
use crate::spec::{self, Json, SHORTHANDS};

/// The order in which keys read best. Those that are not named go at the `*`, as they are declared.
const ORDERS: &[(&str, &str)] = &[
    (
        "Field",
        "type single_block output volatile required computed immutable own_entries unordered sensitive masked_as returned in default env api \
         min_items max_items values min_length max_length pattern format equivalent min max send_as * deprecated \
         description rules fields",
    ),
    (
        "Resource",
        "resource data_source ephemeral description from omit version identity_version id import lifecycle * constants rules fields",
    ),
    ("SharedType", "* constants rules fields"),
    (
        "Lifecycle",
        "paths endpoint headers wait states gone * before_create create after_create read update delete find sweep",
    ),
    (
        "Step",
        "fields if get post put patch delete query headers format wait envelope mask send omit * select pages where into set",
    ),
    ("Waiter", "header name poll *"),
    (
        "Provider",
        "format description original style unset_is_zero case zero error_message poll_interval settings endpoints auth tls * waiters",
    ),
];
/// Lists that keep their brackets around a single item, since more are likely to join it.
const ALWAYS_LISTS: &[&str] = &["values", "rules"];

/// The schema of each of the spec's types, by name.
static DEFINITIONS: LazyLock<Json> = LazyLock::new(|| {
    let mut generator = SchemaGenerator::default();
    generator.subschema_for::<(spec::Provider, spec::Resource, spec::SharedType, spec::SharedSteps)>();
    generator.take_definitions(false).into()
});

impl<T: Serialize + JsonSchema> Noted<T> {
    /// The whole of a spec file, ready to be written.
    pub fn document(&self) -> Map {
        let value = serde_json::to_value(&self.spec).expect("the keys of a spec are text");
        let mut document = members(&T::schema_name(), value);
        self.notes.iter().for_each(|(keys, note)| document.note(keys, note));
        document
    }
}

/// The members of one of the spec's structs that do not have their default.
fn members(name: &str, value: Json) -> Map {
    let (Json::Object(values), schemas) = (value, &DEFINITIONS[name]["properties"]) else { return Map::default() };
    let given = values.into_iter().filter(|(key, value)| schemas[key].get("default") != Some(value));
    let entry = |(key, value): (String, Json)| {
        let value = match node(&schemas[&key], value) {
            list @ Node::List(_) if ALWAYS_LISTS.contains(&key.as_str()) => list,
            other => shortest(&schemas[&key], other),
        };
        Entry::new(key, value)
    };
    let mut entries: Vec<Entry> = given.map(entry).collect();
    let order = ORDERS.iter().find(|(owner, _)| *owner == name).map_or("", |(_, order)| order);
    let place = |key: &str| order.split(' ').position(|known| known == key);
    entries.sort_by_cached_key(|entry| place(&entry.key).or_else(|| place("*")));
    Map(entries)
}

/// A list of one as its bare item, unless it is data, where the two differ.
fn shortest(schema: &Json, node: Node) -> Node {
    match node {
        Node::List(mut items) if items.len() == 1 && schema["items"].is_object() => items.remove(0),
        other => other,
    }
}

fn node(schema: &Json, value: Json) -> Node {
    // An `Option` lists its content first.
    let schema = schema["anyOf"].get(0).unwrap_or(schema);
    let name = schema["$ref"].as_str().and_then(|reference| reference.rsplit('/').next());
    let inner = |schema: &Json, value: Json| shortest(schema, node(schema, value));
    match (value, name) {
        (value @ Json::Object(_), Some(name)) => {
            let mut map = members(name, value);
            match &map.0[..] {
                [only] if SHORTHANDS.contains(&(name, &only.key)) && only.value.is_scalar() => map.0.remove(0).value,
                _ => Node::Map(map),
            }
        }
        (Json::Object(entries), None) => {
            let entry = |(key, value)| Entry::new(key, inner(&schema["additionalProperties"], value));
            Node::Map(Map(entries.into_iter().map(entry).collect()))
        }
        (Json::Array(items), _) => Node::List(items.into_iter().map(|item| node(&schema["items"], item)).collect()),
        (Json::String(word), Some(_)) if word == "true" || word == "false" => Node::Bare(word),
        (Json::String(text), _) => Node::Text(text),
        (Json::Number(number), _) if schema["format"] == "double" => {
            Node::Bare(number.to_string().trim_end_matches(".0").to_owned())
        }
        (other, _) => Node::Bare(other.to_string()),
    }
}
