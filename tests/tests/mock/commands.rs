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
