//! Drafts from a schema, alone and with tests/import/fleet.yaml.

use serde_json::{Value, json};
use specform::load::Sources;
use specform_tests::{Project, cli, root};

use crate::{attribute, block, findings, fleet, import, text, with_schema};

/// As the old Go SDK would serve the API in fleet.yaml, with some names of its own.
fn original() -> Value {
    let id = text("optional computed");
    let depot = json!({
        "attributes": {
            "id": id, "name": text("required"), "capacity": attribute("number", "optional computed"),
            "labels": attribute(json!(["map", "string"]), "optional"), "town": text("optional computed"),
            "gate_code": text("optional sensitive"), "force_destroy": attribute("bool", "optional"), "url": text("computed"),
        },
        "block_types": {
            "billing_address": block("single", 0, json!({ "town": text("required"), "postcode": text("optional") })),
            "timeouts": block("single", 0, json!({ "create": text("optional") })),
        },
    });
    let truck = json!({ "attributes": {
        "id": id, "depot": text("required"), "plate": text("required"), "axle": attribute("number", "optional computed"),
        "home": attribute(json!(["list", ["object", { "town": "string" }]]), "computed"),
    } });
    let route = json!({
        "attributes": { "id": id, "name": text("required"), "stops": attribute(json!(["list", "string"]), "optional") },
        "block_types": { "fuel": block("list", 1, json!({ "litres": attribute("number", "optional") })) },
    });
    let key = json!({
        "attributes": {
            "id": text("computed"), "secret": text("optional sensitive"), "secret_wo": text("optional sensitive write_only"),
            "secret_wo_version": attribute("number", "optional"),
        },
        "block_types": { "grant": block("set", 3, json!({ "door": text("required") })) },
    });
    let lookup = json!({ "attributes": { "id": id, "name": text("required"), "state": text("computed") } });
    json!({
        "provider": { "block": { "attributes": { "base_url": text("optional"), "proxy": text("optional") } } },
        "resource_schemas": {
            "acme_depot": { "version": 2, "block": depot }, "acme_fleet_truck": { "block": truck },
            "acme_tour": { "block": route }, "acme_key": { "block": key },
        },
        "data_source_schemas": { "acme_route": { "block": lookup } },
        "ephemeral_resource_schemas": { "acme_pass": { "block": { "attributes": { "code": text("computed sensitive") } } } },
        "resource_identity_schemas": { "acme_tour": { "version": 1, "attributes": { "name": { "type": "string" } } } },
    })
}

fn project() -> Project {
    with_schema(Project::new("# file: specs/.keep\n"), original())
}

fn breaks(project: &Project) -> Vec<String> {
    findings(project, "schema.json").into_iter().filter(|finding| finding.starts_with("breaking")).collect()
}

#[test]
fn drafts_have_the_originals_schema_and_the_apis_calls() {
    let (project, api) = (project(), fleet());
    let names = ["acme_depot", "fleet_truck", "tour=route", "data.route"].map(|name| ["--resource", name]);
    let mut shown = import(&project, &[&["--api", &api], names.as_flattened()].concat()).success();
    shown += &import(&project, &["--resource", "key", "--resource", "ephemeral.pass"]).success();
    for (path, bytes) in Sources::read(&project.path("")).unwrap().files {
        shown += &format!("\n# file: {path}\n{}", String::from_utf8_lossy(&bytes));
    }
    insta::with_settings!({ snapshot_path => root().join("tests/import/snapshots"), prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("takeover", shown);
    });
    assert_eq!(breaks(&project), ["breaking steps-changed:key", "breaking steps-changed:ephemeral.pass"]);

    let Some(cli) = cli() else { return };
    // With an original, the runtime has a feature more and would be compiled again.
    let provider = project.read("specs/acme/provider.yaml");
    project.write("specs/acme/provider.yaml", provider.replace("original: former/acme\n", ""));
    project.run(&["build", "--debug"]).success();
    let unwritten = findings(&project, "target/providers/terraform-provider-acme");
    assert!(
        unwritten.iter().all(|it| it.contains("steps-changed") || it.contains("state-not-upgraded")),
        "{unwritten:?}"
    );
    let test = |name: &str| project.run(&["test", "--cli", cli.to_str().unwrap(), "--resource", name]);
    assert!(test("depot").success().contains("1 passed"));
    assert!(test("key").words().contains("The create of acme_key is not written yet"));
}

#[test]
fn with_an_api_all_leaves_the_other_types_to_the_original() {
    let project = project();
    let said = import(&project, &["--all", "--api", &fleet()]).success();
    assert!(
        said.contains("4 types with no namesake") && said.contains("Drafted 1 resource and 1 data source"),
        "{said}"
    );
    assert_eq!(breaks(&project), [""; 0]);
}

#[test]
fn specs_that_are_there_stay_and_provider_yaml_gains_the_original() {
    let project = project();
    project.write("specs/acme/provider.yaml", "# Mine.\nformat: 1\nstyle: blocks\n");
    import(&project, &["--resource", "key"]).success();
    let provider = project.read("specs/acme/provider.yaml");
    assert!(provider.starts_with("# Mine.\nformat: 1\n") && provider.contains("former/acme"), "{provider}");

    let edited = project.read("specs/acme/key.yaml") + "# Mine too.\n";
    project.write("specs/acme/key.yaml", &edited);
    assert!(import(&project, &["--resource", "key"]).success().contains("Kept specs/acme/key.yaml"));
    assert_eq!(project.read("specs/acme/key.yaml"), edited);
}

#[test]
fn nested_attributes_keep_their_style_and_what_specs_cannot_say_is_named() {
    let nested =
        json!({ "optional": true, "nested_type": { "nesting_mode": "map", "attributes": { "a": text("required") } } });
    let empty = block("single", 0, json!({}));
    let thing = json!({
        "attributes": { "parts": nested, "anything": attribute("dynamic", "optional") },
        "block_types": { "wait": block("single", 0, json!({ "until": text("optional") })), "on": empty, "off": empty },
    });
    let odd = json!({ "attributes": { "../Up": text("optional") } });
    let types = json!({ "acme_thing": { "block": thing }, "acme_odd": { "block": odd }, "acme_../../x": {} });
    let project = with_schema(Project::new("# file: specs/.keep\n"), json!({ "resource_schemas": types }));
    let said = import(&project, &["--all"]).success();
    assert!(said.contains("Differs: acme_thing.anything: `anything` was a `dynamic` and is now a `string`."), "{said}");
    assert!(said.contains("Skipped: `acme_odd`") && said.contains("Skipped: `acme_../../x`"), "{said}");
    assert_eq!(breaks(&project), ["breaking field-retyped:thing.anything", "breaking steps-changed:thing"]);
}

#[test]
fn wrong_input_is_explained() {
    let (project, api) = (project(), fleet());
    assert!(project.run(&["import", "schema.json", "--list"]).success().contains("acme_tour\ndata.acme_route\n"));
    for (arguments, expected) in [
        (&["--resource", "depto"][..], "did you mean `depot`?"),
        (&["--resource", "tour", "--api", &api], "name it with `--resource acme_tour=NAME`"),
        (&["--resource", "tour=route"], "needs `--api`"),
        (&["--missing"], "specform diff --against"),
    ] {
        let said = import(&project, arguments).failure(2);
        assert!(said.contains(expected), "{said}");
    }
    assert!(
        project.run(&["import", "schema.json", "--provider", "other", "--all"]).failure(2).contains("--provider acme")
    );
    assert!(
        project.run(&["import", &api, "--api", &api, "--provider", "acme", "--all"]).failure(2).contains("is neither")
    );
    let two = r#"{"provider_schemas": {"a/b/one": {}, "a/b/two": {}}}"#;
    for (file, code, expected) in [
        (r#"{"format_version": "1.0"}"#, 1, "has no `provider_schemas`"),
        (r#"{"format_version": "1.0", "provider_schemas": {"#, 1, "EOF while parsing"),
        (two, 1, "it holds a/b/one, a/b/two"),
        ("#!/bin/sh\n", 2, "a provider is named terraform-provider-NAME"),
    ] {
        project.write("schema.json", file);
        let said = import(&project, &["--all"]).failure(code);
        assert!(said.contains(expected), "{said}");
    }
}

#[test]
fn an_attribute_finds_the_field_that_has_its_words() {
    let (flag, word) = (json!({ "type": "boolean" }), json!({ "type": "string" }));
    let object = |properties: Value| json!({ "type": "object", "properties": properties });
    let properties = json!({
        "enableFIPS": flag, "disableRunCommand": flag, "scaleSetPriority": word, "mode": word,
        "gpuProfile": object(json!({ "driver": word, "mode": word })), "issuerProfile": object(json!({ "enabled": flag })),
    });
    let pool =
        json!({ "content": { "application/json": { "schema": object(json!({ "properties": object(properties) })) } } });
    let replies = json!({ "200": pool });
    let calls = json!({
        "parameters": [{ "name": "name", "in": "path", "required": true, "schema": word }],
        "get": { "responses": replies }, "put": { "requestBody": pool, "responses": replies }, "delete": { "responses": {} },
    });
    let (switch, setting) = (attribute("bool", "optional"), text("optional"));
    let attributes = json!({
        "name": text("required"), "fips_enabled": switch, "run_command_enabled": switch, "issuer_enabled": switch,
        "priority": setting, "mode": setting, "gpu_driver": setting, "command": switch,
    });
    let schema = json!({ "resource_schemas": { "acme_pool": { "block": { "attributes": attributes } } } });
    let project = with_schema(Project::new("# file: specs/.keep\n"), schema);
    project.write("api.json", json!({ "openapi": "3.0.0", "paths": { "/pools/{name}": calls } }).to_string());
    import(&project, &["--api", "api.json", "--resource", "pool"]).success();
    let draft = project.read("specs/acme/pool.yaml");
    for line in [
        "fips_enabled: { type: bool, api: properties.enableFIPS }",
        "run_command_enabled: { type: bool, api: properties.disableRunCommand, send_as: negated }",
        "issuer_enabled: { type: bool, api: properties.issuerProfile.enabled }",
        "priority: { type: string, api: properties.scaleSetPriority }",
        "mode: { type: string, api: properties.mode }",
        "gpu_driver: { type: string, api: properties.gpuProfile.driver }",
        " command: { type: bool, immutable: refuse, returned: false }",
    ] {
        assert!(draft.contains(line), "no `{line}` in:\n{draft}");
    }
}
