//! `specform test` and `specform mock`, through the real CLI.

use std::sync::LazyLock;

use specform_tests::{Output, Project, cli};

use crate::SPECS;

/// One project for the tests that build, so that its provider is compiled once.
fn built() -> &'static Project {
    static PROJECT: LazyLock<Project> = LazyLock::new(|| Project::new(SPECS));
    &PROJECT
}

fn test(arguments: &[&str]) -> Option<Output> {
    Some(built().run(&[&["test", "--cli", cli()?.to_str().unwrap()], arguments].concat()))
}

#[test]
fn derived_examples_pass_every_stage() {
    let Some(output) = test(&[]) else { return };
    let printed = output.success();
    assert!(
        printed.contains("zoo_pen: apply, plan, update, plan, drift, import, destroy, all fields, ok"),
        "{printed}"
    );
    assert!(printed.contains("8 passed, 0 failed, 0 skipped"), "{printed}");
    assert!(printed.lines().last().unwrap().contains("only the mock"), "{printed}");
}

#[test]
fn an_api_that_misbehaves_fails_the_test() {
    for (resource, fault, expected) in [
        ("park", "status=400,method=PUT,message=no such region", ["apply failed", "no such region"]),
        ("zoo_pen", "ignore,path=:resize", ["update failed", "size"]),
        ("badge", "ignore,path=:revoke", ["destroy failed", "the API still has /api/badges?name=example"]),
    ] {
        let Some(output) = test(&["--resource", resource, "--fault", fault]) else { return };
        let printed = output.words();
        output.failure(1);
        assert!(expected.iter().all(|text| printed.contains(text)), "{printed}");
    }
}

#[test]
fn a_derived_example_never_meets_a_real_api() {
    let Some(output) = test(&["zoo", "--real", "--resource", "park"]) else { return };
    assert!(output.stdout.contains("zoo_park: skipped: only written examples"), "{}", output.stdout);
    assert!(output.failure(1).contains("nothing could be tested"));
}

#[test]
fn wrong_usage_is_explained() {
    let project = Project::new(SPECS);
    assert!(project.run(&["test", "--resource", "pem"]).failure(2).contains("did you mean `pen`?"));
    assert!(project.run(&["mock", "zoo", "--", "terraform", "apply"]).failure(2).contains("has no .tf file"));
    project.write("main.tf", "terraform {\n  backend \"s3\" {}\n}\n");
    assert!(project.run(&["mock", "zoo", "--", "terraform", "init"]).failure(2).contains("has a backend"));
}

/// A provider with a resource for each name, which has these fields and top-level keys.
fn things(provider: &str, resources: &[(&str, &str, &str)]) -> Project {
    let settings = "format: 1\nsettings: { endpoint: string }\nendpoints: { api: { setting: endpoint } }";
    let project = Project::new(&format!("# file: specs/{provider}/provider.yaml\n{settings}\n"));
    for (name, fields, rest) in resources {
        let key = "name: { type: string, required: true, immutable: true }";
        let spec = format!("resource: {name}\nid: {name}s/{{name}}\nfields: {{ {key}, {fields} }}\n{rest}\n");
        project.write(&format!("specs/{provider}/{name}.yaml"), spec);
    }
    project
}

#[test]
fn a_field_that_can_never_settle_fails_the_test() {
    let Some(cli) = cli() else { return };
    let fixed = "{ type: string, immutable: true, api: place }";
    let project = things(
        "unsettled",
        &[
            ("unsent", &format!("zone: {fixed}"), "lifecycle: { create: { post: unsents, omit: place } }"),
            ("crowded", &format!("zone: {fixed}, region: {fixed}"), "lifecycle: { create: { post: crowdeds } }"),
        ],
    );
    let output = project.run(&["test", "--cli", cli.to_str().unwrap()]);
    let printed = output.words();
    output.failure(1);
    assert_eq!(printed.matches("all fields failed").count(), 2, "{printed}");
}

/// The provider is the judge: it refuses a configuration that breaks a rule.
#[test]
fn derived_examples_obey_rules_as_the_provider_reads_them() {
    let Some(cli) = cli() else { return };
    let cases = [
        ("number", "low: { type: int, required: true }, high: int", "low > high"),
        ("bound", "size: int", "size <= 10"),
        ("text", "owner: string", "owner == ''"),
        ("key", "labels: { type: map<string>, default: { team: a } }", "not ('team' in labels)"),
        ("element", "zones: list<string>", "not ('a' in zones) or count(zones) == 0"),
        ("count", "zones: list<string>", "count(zones) < 3"),
        ("pattern", "owner: string", "not matches(owner, 'owner')"),
        ("version", "version: string", "not newer(version, '0.9')"),
    ];
    let rests = cases.map(|(name, _, condition)| {
        let lifecycle = format!("lifecycle: {{ create: {{ post: {name}s }}, update: {{ put: '{{id}}' }} }}");
        format!("{lifecycle}\nrules: [{{ if: \"{condition}\", error: It is not allowed. }}]")
    });
    let resources: Vec<_> = cases.iter().zip(&rests).map(|(case, rest)| (case.0, case.1, rest.as_str())).collect();
    let printed = things("ruled", &resources).run(&["test", "--cli", cli.to_str().unwrap()]).success();
    assert!(printed.contains("8 passed, 0 failed, 0 skipped"), "{printed}");
}
