//! Each of the importer's rules, on the smallest description that calls for it.

mod fields;
mod requests;
mod updates;
mod waits;

use serde_json::{Map, Value, json};
use specform::import::{Description, Request};
use specform::load::{Sources, yaml};

const CALLS: &str = "
    post /things New -> 201 Thing
    get /things/{id} -> 200 Thing
    delete /things/{id} -> 204";
const SCHEMAS: &str = "
New: { name!: string, size: integer }
Thing: { id: output, name: string, size: integer }";

/// A description of `/things`, with these calls and schemas added or put in place of the usual ones.
///
/// A call is `METHOD PATH [BODY] -> STATUS [REPLY]`, and after a `|` any more of the operation. There, `sends` and
/// `gets` are media types and `headers` are the reply's. A schema maps members to types, with `!` for required ones.
fn describe(calls: &str, schemas: &str) -> Value {
    let mut paths = json!({});
    for line in CALLS.lines().chain(calls.lines()).filter(|line| !line.trim().is_empty()) {
        let (call, more) = line.split_once('|').unwrap_or((line, ""));
        let (request, reply) = call.split_once("->").unwrap();
        let [request, reply] = [request, reply].map(|part| part.split_whitespace().collect::<Vec<_>>());
        let mut operation = parse(&format!("{{ {more} }}"));
        let content = |media: &Value, name: Option<&&str>| {
            name.map(|name| json!({ media.as_str().unwrap_or("application/json"): { "schema": schema(&json!(name)) } }))
        };
        operation["requestBody"] = json!(content(&operation["sends"], request.get(2)).map(|c| json!({ "content": c })));
        operation["responses"][reply[0]] =
            json!({ "content": content(&operation["gets"], reply.get(1)), "headers": operation["headers"] });
        paths[request[1]][request[0]] = operation;
    }
    let written = [parse(SCHEMAS), parse(schemas)];
    let named = written.iter().filter_map(Value::as_object).flatten();
    let schemas: Map<_, _> = named.map(|(name, written)| (name.clone(), schema(written))).collect();
    json!({ "openapi": "3.1.0", "info": { "version": "2025-01" }, "paths": paths, "components": { "schemas": schemas } })
}

fn schema(written: &Value) -> Value {
    let name = written.as_str().unwrap_or_default();
    match written {
        Value::Object(members) if ["type", "allOf", "anyOf"].iter().any(|key| members.contains_key(*key)) => {
            written.clone()
        }
        Value::Object(members) => {
            let required: Vec<&str> = members.keys().filter_map(|key| key.strip_suffix('!')).collect();
            let member = |(key, member): (&String, &Value)| (key.trim_end_matches('!').to_owned(), schema(member));
            json!({ "properties": members.iter().map(member).collect::<Map<_, _>>(), "required": required })
        }
        Value::Array(values) => json!({ "type": "string", "enum": values }),
        _ if name.ends_with('*') => json!({ "type": "array", "items": schema(&json!(name[..name.len() - 1])) }),
        _ if name == "output" => json!({ "type": "string", "readOnly": true }),
        _ if name == "map" => json!({ "additionalProperties": { "type": "string" } }),
        _ if name.starts_with(char::is_uppercase) => json!({ "$ref": format!("#/components/schemas/{name}") }),
        _ => json!({ "type": name }),
    }
}

fn parse(text: &str) -> Value {
    yaml::parse(text).unwrap_or_else(|error| panic!("{error} in {text}"))
}

fn read(description: &Value) -> Description {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, description.to_string()).unwrap();
    Description::read(file.path()).unwrap()
}

/// The draft of `thing`, with provider.yaml under the key `provider`.
struct Draft(Value);

impl Draft {
    fn of(description: &Value) -> Draft {
        let request = Request { provider: "acme", names: &[], descriptions: false };
        let plan = read(description).draft(&request, &Sources::default()).unwrap();
        let file = |name: &str| {
            let file = plan.files.iter().find(|file| file.path == format!("specs/acme/{name}.yaml"));
            parse(&file.unwrap_or_else(|| panic!("{:?}", plan.remarks)).text)
        };
        let mut spec = file("thing");
        spec["provider"] = file("provider");
        Draft(spec)
    }

    /// Checks what is at a dotted path. `~` stands for nothing.
    #[track_caller]
    fn has(&self, path: &str, expected: &str) -> &Self {
        let found = self.0.pointer(&format!("/{}", path.replace('.', "/")));
        let expected = (expected != "~").then(|| parse(expected));
        assert_eq!(found, expected.as_ref(), "{path} in {:#}", self.0);
        self
    }
}

fn draft(calls: &str, schemas: &str) -> Draft {
    Draft::of(&describe(calls, schemas))
}

#[test]
fn only_what_can_be_drafted_is_offered() {
    let calls = "
        post /boxes Box -> 201 Box
        get /boxes/{id} -> 200 Box
        get /health -> 200 string";
    let (offers, skipped) = read(&describe(calls, "Box: { width: integer }")).offers();
    assert_eq!(offers.iter().map(|offer| &offer.name).collect::<Vec<_>>(), ["thing"]);
    assert_eq!(skipped, ["Skipped: `box`, as no field of it matches the last part of /boxes/{id}"]);
}
