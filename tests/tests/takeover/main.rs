//! `specform import` of a provider's schema, and `specform diff --against` one.

mod comparing;
mod drafting;

use serde_json::{Value, json};
use specform_tests::{Output, Project, root};

/// An attribute. `flags` are words such as `optional computed`.
fn attribute(ty: impl Into<Value>, flags: &str) -> Value {
    let flags = flags.split(' ').map(|flag| (flag.to_owned(), Value::Bool(true)));
    flags.chain([("type".to_owned(), ty.into())]).collect()
}

fn text(flags: &str) -> Value {
    attribute("string", flags)
}

fn block(nesting: &str, max_items: u32, attributes: Value) -> Value {
    json!({ "nesting_mode": nesting, "max_items": max_items, "block": { "attributes": attributes } })
}

/// Puts the schema of the provider former/acme in `schema.json`, as the CLI prints one.
fn with_schema(project: Project, provider: Value) -> Project {
    let printed =
        json!({ "format_version": "1.0", "provider_schemas": { "registry.terraform.io/former/acme": provider } });
    project.write("schema.json", printed.to_string());
    project
}

fn fleet() -> String {
    root().join("tests/import/fleet.yaml").to_str().unwrap().to_owned()
}

fn import(project: &Project, arguments: &[&str]) -> Output {
    project.run(&[&["import", "schema.json", "--provider", "acme"], arguments].concat())
}

/// Each finding as its severity and name.
fn findings(project: &Project, against: &str) -> Vec<String> {
    let output = project.run(&["diff", "--against", against, "--format", "json"]);
    let report: Value = output.stdout.parse().unwrap_or_else(|_| panic!("{output}"));
    assert_eq!(output.code, Some(i32::from(report["unacknowledged"] != 0)), "{output}");
    let line =
        |change: &Value| format!("{} {}", change["severity"].as_str().unwrap(), change["name"].as_str().unwrap());
    report["providers"][0]["changes"].as_array().unwrap().iter().map(line).collect()
}
