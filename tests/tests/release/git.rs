//! `specform diff` in real repositories.

use std::fs;
use std::process::Command;

use specform_tests::{Output, Project};

use crate::cases::Case;

fn git(project: &Project, arguments: &str) -> String {
    let mut git = Command::new("git");
    git.current_dir(project.path("")).env("GIT_CONFIG_GLOBAL", "/dev/null").env("GIT_CONFIG_NOSYSTEM", "1");
    git.args(["-c", "user.name=Test", "-c", "user.email=test@example.com"]).args(arguments.split(' '));
    Output::from(git.output().unwrap()).success()
}

fn commit(project: &Project) {
    git(project, "add --all");
    git(project, "commit --allow-empty --message=Change");
}

fn repository() -> Project {
    let project = Project::new("");
    git(&project, "init");
    project
}

fn write(project: &Project, folder: &str, mark: char) {
    for (path, text) in Case::named("breaking-made-immutable").files(mark) {
        project.write(&format!("{folder}specs/acme/{path}"), text);
    }
}

#[test]
fn a_break_fails_until_it_is_acknowledged_and_nothing_is_touched() {
    let project = repository();
    write(&project, "", '-');
    commit(&project);
    assert_eq!(project.run(&["diff"]).success(), "Nothing that users would see has changed since HEAD.\n");

    write(&project, "", '+');
    let status = git(&project, "status --porcelain --ignored");
    let output = project.run(&["diff"]);
    assert!(output.stdout.contains("Changing `disk_size` now replaces the node pool."), "{output}");
    assert_eq!(output.failure(1), "error: 1 breaking change is not acknowledged\n");
    assert_eq!(git(&project, "status --porcelain --ignored"), status);

    commit(&project);
    let output = project.run(&["diff", "HEAD~1", "--format", "json"]);
    let report: serde_json::Value = serde_json::from_str(&output.stdout).unwrap();
    assert_eq!(output.code, Some(1));
    let name = report["providers"][0]["changes"][0]["name"].as_str().unwrap();
    let provider = project.read("specs/acme/provider.yaml");
    project.write("specs/acme/provider.yaml", format!("{provider}acknowledged: [{name}]\n"));
    assert!(project.run(&["diff", "HEAD~1", "--format", "markdown"]).success().contains("*(acknowledged)*"));
}

#[test]
fn a_project_may_be_in_a_subfolder() {
    let project = repository();
    write(&project, "infra/naïve providers/", '-');
    commit(&project);
    write(&project, "infra/naïve providers/", '+');
    let output = project.command().current_dir(project.path("infra/naïve providers")).arg("diff").output().unwrap();
    assert!(Output::from(output).stdout.contains("made-immutable:node_pool.disk_size"));
}

#[test]
fn a_provider_is_new_before_the_first_commit_and_at_a_revision_without_specs() {
    let project = repository();
    write(&project, "", '-');
    assert!(project.run(&["diff"]).success().contains("The provider `acme` is new."));
    git(&project, "commit --allow-empty --message=Start");
    assert!(project.run(&["diff"]).success().contains("The provider `acme` is new."));
}

#[test]
fn a_provider_that_is_gone_is_acknowledged_by_another() {
    let project = repository();
    write(&project, "", '-');
    project.write("specs/other/provider.yaml", "format: 1\n");
    commit(&project);
    fs::remove_dir_all(project.path("specs/acme")).unwrap();
    project.run(&["diff"]).failure(1);
    project.write("specs/other/provider.yaml", "format: 1\nacknowledged: provider-removed:acme\n");
    assert!(project.run(&["diff"]).success().contains("(acknowledged)"));
}

#[test]
fn line_endings_a_byte_order_mark_and_a_new_file_name_are_no_change() {
    let project = repository();
    write(&project, "", '-');
    commit(&project);
    let text = project.read("specs/acme/node_pool.yaml");
    fs::remove_file(project.path("specs/acme/node_pool.yaml")).unwrap();
    project.write("specs/acme/compute/pool.yml", format!("\u{feff}{}", text.replace('\n', "\r\n")));
    assert!(project.run(&["diff"]).success().starts_with("Nothing"));
}

#[test]
fn links_are_followed_at_the_revision() {
    let project = repository();
    write(&project, "elsewhere/", '-');
    fs::create_dir(project.path("specs")).unwrap();
    std::os::unix::fs::symlink("../elsewhere/specs/acme", project.path("specs/acme")).unwrap();
    commit(&project);
    write(&project, "elsewhere/", '+');
    assert!(project.run(&["diff"]).stdout.contains("made-immutable:node_pool.disk_size"));
}

#[test]
fn what_cannot_be_compared_is_named() {
    let project = Project::new("");
    write(&project, "", '-');
    let outside = project.command().env("GIT_CEILING_DIRECTORIES", project.path("..")).arg("diff").output().unwrap();
    assert!(Output::from(outside).failure(2).contains("compares with a git revision"));

    git(&project, "init");
    project.write("specs/acme/node_pool.yaml", "resource: [");
    commit(&project);
    assert!(project.run(&["diff", "v9"]).failure(2).contains("git knows no revision `v9`"));
    assert!(project.run(&["diff", "--", "--all"]).failure(2).contains("git knows no revision `--all`"));
    assert!(project.run(&["diff"]).failure(1).contains("specs/acme/node_pool.yaml"));
    write(&project, "", '-');
    assert!(project.run(&["diff"]).failure(1).contains("the specs at HEAD have errors"));
}
