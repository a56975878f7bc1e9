//! `specform diff --against`.

use std::path::Path;

use serde_json::{Value, json};
use specform::workspace::Workspace;
use specform_tests::{Project, all_fixture_providers, built, cli, root};

use crate::{attribute, block, findings, text, with_schema};

/// A provider whose resource has these lines, against one whose resource has this schema.
fn compared(provider: &str, spec: &str, theirs: Value) -> Vec<String> {
    let project = Project::new(&format!(
        "# file: specs/acme/provider.yaml
format: 1
endpoints: {{ api: 'https://example.com/' }}
{provider}
# file: specs/acme/thing.yaml
resource: thing
lifecycle: {{ create: {{ post: thing }}, read: {{ get: thing }}, update: {{ put: thing }} }}
{spec}"
    ));
    findings(&with_schema(project, theirs), "schema.json")
}

fn thing(block: Value) -> Value {
    json!({ "resource_schemas": { "acme_thing": { "block": block } } })
}

#[test]
fn each_difference_of_an_attribute_has_its_rule() {
    for (theirs, ours, expected) in [
        (text("optional"), "string", ""),
        (text("optional"), "int", "breaking field-retyped"),
        (text("optional"), "{ type: string, required: true }", "breaking made-required"),
        (text("required"), "string", "safe made-optional"),
        (text("optional"), "{ type: string, output: true }", "breaking made-output"),
        (text("optional computed"), "string", "breaking api-default-lost"),
        (text("optional"), "{ type: string, default: x }", "notable made-computed"),
        (text("optional sensitive"), "string", "breaking sensitivity-changed"),
        (text("optional write_only"), "string", "breaking write-only-changed"),
        (text("optional"), "{ type: string, deprecated: Old. }", "notable deprecated"),
        (attribute(json!(["set", "string"]), "optional"), "list<string>", "breaking field-retyped"),
    ] {
        let found = compared("", &format!("fields: {{ a: {ours} }}"), thing(json!({ "attributes": { "a": theirs } })));
        assert_eq!(found.concat().trim_end_matches(":thing.a"), expected, "{ours}");
    }
}

#[test]
fn blocks_are_compared_at_every_depth() {
    let theirs = thing(json!({ "block_types": { "a": block("list", 0, json!({ "b": text("optional") })) } }));
    let spec = "fields: { a: { fields: { c: { type: string, required: true } } } }";
    let inside = ["breaking field-removed:thing.a.b", "breaking required-field-added:thing.a.c"];
    let found = compared("style: blocks", spec, theirs.clone());
    assert_eq!(found, [&["breaking items-tightened:thing.a"], &inside[..]].concat());
    assert_eq!(
        compared("", "fields: { a: { type: list, fields: { b: string } } }", theirs),
        ["breaking style-changed:thing.a"]
    );
}

#[test]
fn state_must_open() {
    let mut theirs = thing(json!({}));
    theirs["resource_schemas"]["acme_thing"]["version"] = 1.into();
    assert_eq!(compared("", "", theirs.clone()), ["breaking upgrade-dropped:thing=0"]);
    assert_eq!(compared("", "version: 2", theirs.clone()), ["notable state-upgraded:thing"]);
    theirs["resource_identity_schemas"] = json!({ "acme_thing": { "attributes": { "name": {} } } });
    assert_eq!(compared("", "version: 1\nupgrades: { from: 0 }", theirs), ["breaking identity-changed:thing"]);
}

#[test]
fn what_has_no_spec_breaks_users_unless_an_original_serves_it() {
    let mut theirs = thing(json!({}));
    theirs["provider"] = json!({ "block": { "attributes": { "proxy": text("optional") } } });
    theirs["functions"] = json!({ "parse": {} });
    let alone = ["breaking field-removed:provider.proxy", "breaking resource-removed:others"];
    assert_eq!(compared("", "", theirs.clone()), alone);
    assert_eq!(
        compared("acknowledged: [field-removed:provider.proxy, resource-removed:others]", "", theirs.clone()),
        alone
    );
    let passed_on = ["notable connection-changed:provider", "safe resource-removed:others"];
    assert_eq!(compared("original: former/acme", "", theirs), passed_on);
}

/// The comparison works our schema out from the specs. This holds that to what the runtime really serves.
#[test]
fn no_provider_differs_from_its_own_binary() {
    let Some(_) = cli() else { return };
    let shipped = Workspace::new(root()).check().unwrap();
    let names: Vec<&str> = shipped.providers.iter().map(|provider| provider.name.as_str()).collect();
    let same = |project: &Path, binary: &Path| {
        let name = binary.file_stem().unwrap().to_str().unwrap().trim_start_matches("terraform-provider-");
        let mut command = Project::new("").command();
        command.current_dir(project).env(format!("SPECFORM_ORIGINAL_{}", name.to_uppercase()), "off");
        let output = command.args(["diff", "--format", "json", "--against"]).arg(binary).output().unwrap();
        let report: Value = specform_tests::Output::from(output).success().parse().unwrap();
        let mut changes = report["providers"][0]["changes"].as_array().unwrap().clone();
        changes.retain(|change| change["rule"] != "state-not-upgraded");
        assert_eq!(changes, [Value::Null; 0], "{name}");
    };
    built(&Workspace::new(root()), &names).iter().for_each(|binary| same(root(), binary));
    all_fixture_providers().iter().for_each(|binary| same(&root().join("tests/fixtures"), binary));
}
