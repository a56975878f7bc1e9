//! `specform import`, on the descriptions in tests/import/ and on made-up ones.

use std::fs;

use proptest::prelude::*;
use proptest::test_runner::{Config, TestRng, TestRunner};
use serde_json::{Value, json};
use specform::import::{Description, Plan, Request};
use specform::load::{Sources, yaml};
use specform_tests::{Project, root};

fn fixture(name: &str) -> String {
    root().join("tests/import").join(name).to_str().unwrap().to_owned()
}

fn empty_project() -> Project {
    Project::new("# file: specs/.keep\n")
}

fn import(project: &Project, file: &str, arguments: &[&str]) -> specform_tests::Output {
    project.run(&[&["import", file, "--provider", "acme"], arguments].concat())
}

fn specs(project: &Project) -> Sources {
    Sources::read(&project.path("")).unwrap()
}

/// Drafts everything in a description, with no project.
fn draft(description: impl AsRef<[u8]>) -> Result<Plan, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, description).unwrap();
    let request = Request { provider: "acme", names: &[], descriptions: true };
    let plan = Description::read(file.path()).and_then(|api| api.draft(&request, &Sources::default()));
    plan.map_err(|failure| failure.to_string())
}

fn text(plan: &Plan) -> String {
    plan.files.iter().map(|file| format!("# file: {}\n{}\n", file.path, file.text)).collect()
}

/// An API with one resource, whose shape is the schema `S0`.
fn api_of(schemas: Vec<Value>) -> String {
    let body = json!({ "content": { "application/json": { "schema": reference(0) } } });
    let item = json!({ "put": { "requestBody": body }, "get": { "responses": { "200": body } }, "delete": {} });
    let schemas: serde_json::Map<_, _> =
        schemas.into_iter().enumerate().map(|(index, schema)| (format!("S{index}"), schema)).collect();
    json!({ "openapi": "3.0.0", "paths": { "/things/{key}": item }, "components": { "schemas": schemas } }).to_string()
}

fn reference(index: usize) -> Value {
    json!({ "$ref": format!("#/components/schemas/S{index}") })
}

#[test]
fn drafts_and_summaries() {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(fixture("snapshots"));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    for file in ["fleet.yaml", "awkward.yaml", "library.json", "crds.yaml", "service-2.json"] {
        let project = empty_project();
        let mut shown = project.run(&["import", &fixture(file), "--list"]).success() + "\n";
        shown += &import(&project, &fixture(file), &["--all"]).success();
        for (path, bytes) in specs(&project).files {
            shown += &format!("\n# file: {path}\n{}", String::from_utf8(bytes).unwrap());
        }
        settings.bind(|| insta::assert_snapshot!(file.split('.').next().unwrap(), shown));
    }
}

#[test]
fn no_descriptions_leaves_the_prose_out() {
    for (arguments, has_prose) in [(&["--all"][..], true), (&["--all", "--no-descriptions"], false)] {
        let project = empty_project();
        import(&project, &fixture("fleet.yaml"), arguments).success();
        let all: String = specs(&project).files.into_values().map(|bytes| String::from_utf8(bytes).unwrap()).collect();
        for prose in ["A yard where", "shown on signs", "Fleet API"] {
            assert_eq!(all.contains(prose), has_prose, "{prose}");
        }
    }
}

#[test]
fn an_edited_spec_is_kept_and_its_gaps_are_listed() {
    let (project, file) = (empty_project(), fixture("fleet.yaml"));
    import(&project, &file, &["--all"]).success();
    assert_eq!(
        import(&project, &file, &["--missing"]).success(),
        "The specs have every resource and field of the API\n"
    );

    let without = |path: &str, key: &str| -> String {
        project.read(path).split_inclusive('\n').filter(|line| !line.trim_start().starts_with(key)).collect()
    };
    project.write("specs/acme/depot.yaml", without("specs/acme/depot.yaml", "capacity:"));
    project.write("specs/acme/types/address.yaml", without("specs/acme/types/address.yaml", "post_code:"));
    project.write("specs/acme/provider.yaml", project.read("specs/acme/provider.yaml").replace(".example/v1", ".test"));
    let before = specs(&project).files;
    assert!(import(&project, &file, &["--all"]).success().contains("Kept specs/acme/depot.yaml"));
    assert_eq!(specs(&project).files, before);

    fs::remove_file(project.path("specs/acme/route.yaml")).unwrap();
    fs::remove_file(project.path("specs/acme/data/route.yaml")).unwrap();
    let expected = "specs/acme/depot.yaml lacks 3 fields:\n  address.postCode\n  billing_address.postCode\n  capacity\n\
        route has no spec\n";
    assert_eq!(
        import(&project, &file, &["--missing", "--resource", "depot", "--resource", "route"]).success(),
        expected
    );
}

#[test]
fn later_imports_only_add_to_a_provider() {
    let project = empty_project();
    import(&project, &fixture("fleet.yaml"), &["--resource", "Depot"]).success();
    let edited = format!("\u{feff}# Ours.\n{}", project.read("specs/acme/provider.yaml")).replace('\n', "\r\n");
    project.write("specs/acme/provider.yaml", &edited);
    import(&project, &fixture("fleet.yaml"), &["--resource", "/depots/{depot}/trucks"]).success();
    import(&project, &fixture("library.json"), &["--all"]).success();

    let amended = project.read("specs/acme/provider.yaml");
    let mut lines = amended.split_inclusive('\n');
    assert!(edited.split_inclusive('\n').all(|old| lines.any(|line| line == old)), "{amended}");
    assert!(amended.split_inclusive('\n').all(|line| line.ends_with("\r\n")));
    let provider = &specform::project::check(&specs(&project)).unwrap().providers[0];
    let create = |name: &str| {
        let resource = provider.resources.iter().find(|resource| resource.name == name).unwrap();
        let call = resource.lifecycle.create.as_ref().unwrap().call().unwrap();
        (call.endpoint.as_str(), provider.waiter(call.waiter.as_ref().unwrap()).unwrap().poll.to_string())
    };
    assert_eq!(create("truck"), ("fleet", "jobs/{operation}".to_owned()));
    assert_eq!(create("shelf"), ("library", "v1/{+operation}".to_owned()));
    assert!(project.read("specs/acme/shelf.yaml").contains("api: woodType"), "the provider's case is not the API's");
}

#[test]
fn a_kind_of_another_group_gets_another_name() {
    let project = empty_project();
    project.write(
        "other.yaml",
        fs::read_to_string(fixture("crds.yaml")).unwrap().replace("garden.example", "park.example"),
    );
    import(&project, &fixture("crds.yaml"), &["--resource", "Shed"]).success();
    import(&project, "other.yaml", &["--resource", "Shed"]).success();
    assert!(project.read("specs/acme/park_shed.yaml").contains("apis/park.example/v1/sheds"));
    assert!(
        import(&project, "other.yaml", &["--resource", "Shed"]).success().contains("Kept specs/acme/park_shed.yaml")
    );
}

#[test]
fn wrong_usage_writes_nothing() {
    let (project, file) = (empty_project(), fixture("fleet.yaml"));
    assert!(import(&project, &file, &["--resource", "depot", "--resource", "trick"]).failure(2).contains("`truck`?"));
    assert!(import(&project, &file, &[]).failure(2).contains("--all"));
    assert!(project.run(&["import", &file, "--all", "--provider", "../x"]).failure(2).contains("no provider named"));
    assert!(import(&project, "absent.yaml", &["--all"]).failure(1).contains("absent.yaml"));
    project.write("bare.yaml", "openapi: 3.0.0\n");
    assert!(import(&project, "bare.yaml", &["--all"]).failure(1).contains("nothing to draft"));
    assert!(specs(&project).files.is_empty());
}

#[test]
fn how_a_file_was_saved_makes_no_difference() {
    for file in ["awkward.yaml", "library.json", "crds.yaml", "service-2.json"] {
        let clean = fs::read_to_string(fixture(file)).unwrap();
        let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
        let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let expected = text(&draft(&clean).unwrap());
        assert_eq!(text(&draft(&windows).unwrap()), expected);
        assert_eq!(text(&draft(utf16).unwrap()), expected);
    }
}

#[test]
fn unreadable_descriptions_are_refused_with_the_cause() {
    let aliases: String =
        (1..12).map(|level| format!("l{level}: &l{level} [{}]\n", format!("*l{}, ", level - 1).repeat(9))).collect();
    let cases = [
        (String::new(), "this is not OpenAPI"),
        ("openapi: 4.0.0".to_owned(), "its version is `4.0.0`"),
        ("kind: A\n---\nkind: B\nspec: a: b\n".to_owned(), "line 4"),
        (format!("openapi: 3.0.0\nl0: &l0 [x]\n{aliases}"), "alias"),
        ("[".repeat(50_000), "deep"),
        (" ".repeat((64 << 20) + 1), "larger than the limit of 64 MB"),
    ];
    for (description, cause) in cases {
        let message = draft(description).err().unwrap();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn shapes_past_the_limits_become_json_text() {
    let object = |members: Vec<Value>| {
        let members = members.into_iter().enumerate().map(|(index, member)| (format!("m{index}"), member));
        json!({ "properties": members.collect::<serde_json::Map<_, _>>() })
    };
    let chain = |length: usize, width: usize| {
        let links = (1..length).map(|next| object(vec![reference(next); width]));
        links.chain([object(vec![json!({ "type": "string" })])]).collect::<Vec<_>>()
    };
    let cases = [
        (vec![object(vec![reference(1)]), reference(2), reference(1)], "is a cycle of `$ref`"),
        (chain(5000, 1), "it nests too deep"),
        (chain(12, 10), "it has too many fields"),
        (vec![object((0..40).map(reference).collect()); 40], "it contains itself"),
        (
            vec![object(vec![reference(1)]), json!({ "type": "array", "items": reference(1) })],
            "collections nest too deep",
        ),
    ];
    for (schemas, note) in cases {
        let plan = draft(api_of(schemas)).unwrap();
        assert_eq!(plan.resources, 1, "{:?}", plan.remarks);
        assert!(plan.files.iter().flat_map(|file| &file.notes).any(|line| line.contains(note)), "{note}");
    }
    let flat = draft(api_of(vec![object(vec![json!({}); 20_001])])).unwrap();
    assert_eq!(flat.remarks, ["Skipped: `thing`, as it has 20001 top-level fields, and a draft is limited to 20000"]);
}

fn run<S: Strategy>(cases: u32, strategy: S, test: impl Fn(S::Value) -> Result<(), TestCaseError>) {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    let seeded = TestRng::deterministic_rng(config.rng_algorithm);
    TestRunner::new_with_rng(config, seeded).run(&strategy, test).unwrap_or_else(|failure| panic!("{failure}"));
}

#[test]
fn any_text_reads_back_the_same() {
    let words = prop::collection::vec(r#"[a-z]{1,30}|[ -~]{0,3}|yes|null|1e3|[\x00\x7f\x85\n\t\u{2028}é😀]"#, 0..14);
    run(150, words.prop_flat_map(|words| prop_oneof![Just(words.join(" ")), Just(words.concat())]), |value| {
        let schema = json!({ "properties": { "a": { "enum": [value, "other"] }, "b": { "type": "string", "description": value } } });
        let plan = draft(api_of(vec![schema])).unwrap();
        let spec =
            yaml::parse(&plan.files.iter().find(|file| file.path == "specs/acme/thing.yaml").unwrap().text).unwrap();
        prop_assert_eq!(&spec["fields"]["a"]["values"][0], &json!(value));
        if value.len() < 240 && !value.contains('\n') {
            let words: Vec<&str> = value.split_whitespace().collect();
            prop_assert_eq!(spec["fields"]["b"]["description"].as_str().unwrap_or_default(), words.join(" "));
        }
        Ok(())
    });
}

fn any_schema() -> impl Strategy<Value = Value> {
    let names =
        ["id", "ID", "key", "name", "status", "metadata", "count", "type", "token", "a.b", "aB", "a_b", "1", "not"];
    let name = prop::sample::select(names.to_vec());
    let leaves = [
        json!({}),
        json!({ "type": "string", "readOnly": true }),
        json!({ "type": "string", "writeOnly": true, "format": "int64", "minimum": 1, "maxLength": 2 }),
        json!({ "type": "integer", "minimum": 0.5, "pattern": "x", "default": 1 }),
        json!({ "enum": ["only"] }),
        json!({ "enum": ["creating", "ready", null] }),
        json!({ "type": "null" }),
        json!({ "type": ["string", "boolean"], "minItems": 1, "uniqueItems": true }),
        json!(true),
    ];
    let leaf = prop_oneof![prop::sample::select(leaves.to_vec()), (0..4_usize).prop_map(reference)];
    leaf.prop_recursive(3, 24, 4, move |inner| {
        let members = prop::collection::btree_map(name.clone(), inner.clone(), 0..5);
        let combinator = prop::sample::select(vec!["allOf", "oneOf", "anyOf"]);
        prop_oneof![
            3 => (members, prop::collection::vec(name.clone(), 0..4))
                .prop_map(|(members, required)| json!({ "properties": members, "required": required })),
            1 => inner.clone().prop_map(|items| json!({ "type": "array", "items": items, "uniqueItems": true, "maxItems": 3 })),
            1 => inner.clone().prop_map(|values| json!({ "additionalProperties": values })),
            2 => (combinator, prop::collection::vec(inner, 0..4)).prop_map(|(key, parts)| json!({ key: parts })),
        ]
    })
}

#[test]
fn any_schemas_give_drafts_that_pass_the_checks() {
    run(300, (prop::collection::vec(any_schema(), 4), any::<bool>()), |(mut schemas, by_post)| {
        let always = json!({ "properties": { "id": { "type": "string" }, "size": { "type": "integer" } } });
        schemas.iter_mut().take(3).for_each(|schema| *schema = json!({ "allOf": [schema, always] }));
        let mut api: Value = serde_json::from_str(&api_of(schemas)).unwrap();
        if by_post {
            let body = |index| json!({ "requestBody": { "content": { "*/*": { "schema": reference(index) } } } });
            api["paths"]["/things"] = json!({ "post": body(1) });
            api["paths"]["/things/{key}"]["patch"] = body(2);
        }
        let plan = draft(api.to_string()).unwrap();
        prop_assert!(plan.resources == 1 && plan.data_sources <= 1, "{:?}", plan.remarks);
        prop_assert!(plan.remarks.iter().all(|remark| !remark.contains("checks")), "{:?}", plan.remarks);
        Ok(())
    });
}
