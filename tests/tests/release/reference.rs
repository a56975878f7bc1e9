//! The spec reference lists every key, and its examples are valid.

use serde_json::{Value as Json, json};
use specform::load::yaml;
use specform::reference::{editor_schema, manual};
use specform::{Sources, pipeline};

const PROVIDER: &str = "{ format: 1, endpoints: { api: 'https://api.example.com/' } }";

#[test]
fn each_key_of_a_field_or_step_has_a_row() {
    let (schema, manual): (Json, _) = (editor_schema(None).parse().unwrap(), manual());
    let tiers = manual.split_once("\n## Files").unwrap().0;
    for mapping in [&schema["definitions"]["Field"]["anyOf"][0], &schema["definitions"]["Step"]] {
        // Every mapping takes `editions`, which has a page of its own.
        for (key, value) in mapping["properties"].as_object().unwrap().iter().filter(|(key, _)| *key != "editions") {
            let meaning = value["description"].as_str().unwrap().replace('|', "\\|");
            let is_its_row = |line: &str| line.starts_with(&format!("| `{key}` |")) && line.contains(&meaning);
            assert!(tiers.lines().any(is_its_row), "the reference lacks `{key}`");
        }
    }
}

/// The first example is a whole resource, to which each of the others adds fields or phases.
#[test]
fn each_group_has_an_example_that_generates() {
    let manual = manual();
    let sections = manual.split_once("\n## Files").unwrap().0.split("\n### ");
    let example = |section: &str| {
        let (_, rest) = section.split_once("```yaml\n").unwrap_or_else(|| panic!("no example in: {section}"));
        yaml::parse(rest.split_once("```").unwrap().0).unwrap()
    };
    let examples: Vec<Json> = sections.map(example).collect();
    for example in &examples {
        let mut resource = examples[0].clone();
        resource["fields"]["protected"] = json!({ "type": "bool", "in": "local" });
        resource["lifecycle"]["delete"] = json!({ "delete": "{id}" });
        for part in ["fields", "lifecycle"] {
            resource[part].as_object_mut().unwrap().extend(example[part].as_object().cloned().unwrap_or_default());
        }
        let files = [
            ("specs/acme/provider.yaml", PROVIDER),
            ("specs/acme/server.yaml", &resource.to_string()),
            ("specs/acme/hooks/schedules.rs", "pub fn check(text: &str) {}"),
        ];
        pipeline::check(&Sources::from_iter(files)).unwrap_or_else(|report| panic!("{report}"));
    }
}
