//! New projects, and the commands that describe specform itself. `.ci/checks/install.sh` also builds one.

use std::fs;

use serde_json::Value;
use specform_tests::{Output, Project, root};

/// Runs the command as one that is installed, with no checkout to turn to.
fn installed(project: &Project, arguments: &[&str]) -> Output {
    project.command().env_remove("SPECFORM_CHECKOUT").args(arguments).output().unwrap().into()
}

#[test]
fn a_new_project_is_fresh_and_its_editor_finds_the_schema() {
    let project = Project::new("");
    installed(&project, &["init", "."]).success();
    installed(&project, &["generate", "--check"]).success();

    let settings: Value = serde_json::from_str(&project.read(".vscode/settings.json")).unwrap();
    let path = settings["yaml.schemas"].as_object().unwrap().keys().next().unwrap();
    assert_eq!(project.read(path), project.run(&["schema"]).success());
}

#[test]
fn init_overwrites_nothing() {
    let project = Project::new("# file: new/README.md\nMine.\n");
    assert!(installed(&project, &["init", "new"]).stderr.contains("kept your README.md"));
    assert_eq!(project.read("new/README.md"), "Mine.\n");
    assert!(project.read("new/.gitignore").contains("/target"));
    assert!(installed(&project, &["init", "new"]).failure(1).contains("already has a specs/ folder"));
}

#[test]
fn a_project_outside_the_repository_gets_the_runtime_and_keeps_it_fresh() {
    let project = crate::minimal("acme");
    project.write("generated/_runtime/src/older.rs", format!("// {}\n", specform::BANNER));
    installed(&project, &[]).success();

    assert!(project.read("generated/Cargo.toml").contains(r#"specform-runtime = { path = "_runtime","#));
    assert!(project.read("generated/_runtime/Cargo.toml").contains(r#"path = "../_core""#));
    for file in ["core/src/scalar/mod.rs", "runtime/src/lib.rs", "runtime/src/protocol/mod.rs"] {
        let original = fs::read_to_string(root().join(file)).unwrap();
        assert!(project.read(&format!("generated/_{file}")).ends_with(&original), "{file}");
    }
    assert!(!project.path("generated/_runtime/src/older.rs").exists());
}

#[test]
fn the_spec_reference_is_fresh() {
    let committed = fs::read_to_string(root().join("docs/spec-reference.md")).unwrap();
    let printed = Project::new("").run(&["reference"]).success();
    assert!(committed == printed, "run `cargo run -- reference > docs/spec-reference.md`");
}

#[test]
fn completions_know_the_arguments() {
    for shell in ["bash", "zsh", "fish"] {
        let script = Project::new("").run(&["completions", shell]).success();
        assert!(script.contains("generate") && script.contains("debug"), "{script}");
    }
}
