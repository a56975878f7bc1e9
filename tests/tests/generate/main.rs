//! The command, from reading specs to writing and building `generated/`.

mod build;
mod cache;
mod editions;
mod init;
mod loading;
mod lock;
mod writing;

use specform::workspace::Workspace;
use specform_tests::{Project, root};

/// A project with the `minimal` fixture as the provider `name`.
fn minimal(name: &str) -> Project {
    let project = Project::new("");
    project.write(&format!("specs/{name}/provider.yaml"), include_str!("../../fixtures/specs/minimal/provider.yaml"));
    project.write(&format!("specs/{name}/note.yaml"), include_str!("../../fixtures/specs/minimal/note.yaml"));
    project
}

#[test]
fn the_committed_output_is_fresh() {
    let workspace = Workspace::new(root());
    let stale = workspace.stale(&workspace.check().unwrap()).unwrap();
    assert!(stale.is_empty(), "run `cargo run` and commit generated/: {stale:#?}");
}

#[test]
fn ends_with_a_line_for_each_provider() {
    let printed = minimal("acme").run(&[]).success();
    assert_eq!(printed.lines().last(), Some("acme: 1 resource, 3 attributes, 0 need a hook"));
}

#[test]
fn a_bad_spec_is_a_finding_and_nothing_is_written() {
    let project = minimal("acme");
    project.write("specs/acme/page.yaml", "resuorce: page\n");
    assert!(project.run(&[]).failure(1).contains("specs/acme/page.yaml:1:1"));
    assert!(!project.path("generated").exists());
}

#[test]
fn wrong_usage_exits_with_2() {
    assert!(Project::new("").run(&[]).failure(2).contains("specform init"));
    assert!(minimal("acme").run(&["generate", "--chek"]).failure(2).contains("--check"));
    assert!(minimal("acme").run(&["build", "acne"]).failure(2).contains("did you mean `acme`?"));
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    assert_eq!(minimal("acme").command().stdout(writer).status().unwrap().code(), Some(0));
}
