//! `generated/Cargo.lock`, as cargo and specform pass it between them.

use std::process::Command;

use specform::build::seed_lock;
use specform::libraries::Libraries;
use specform::workspace::Workspace;
use specform_tests::{Output, Project, root};

use crate::minimal;

fn cargo(project: &Project, arguments: &str) {
    let mut cargo = Command::new(env!("CARGO"));
    Output::from(cargo.args(arguments.split(' ')).current_dir(project.path("generated")).output().unwrap()).success();
}

fn version<'a>(lock: &'a str, name: &str) -> Option<&'a str> {
    lock.split_once(&format!("name = \"{name}\"\nversion = \""))?.1.split('"').next()
}

#[test]
fn an_updated_lock_file_is_kept_and_new_dependencies_get_their_tested_versions() {
    let project = minimal("acme");
    let workspace = Workspace { root: project.path(""), libraries: Libraries::Checkout(root().to_owned()) };
    // All that a build does to the file, without the compiling.
    let resolve = || {
        project.run(&[]).success();
        seed_lock(&workspace).unwrap();
        cargo(&project, "update --workspace");
        project.read("generated/Cargo.lock")
    };
    let tested = std::fs::read_to_string(root().join("Cargo.lock")).unwrap();
    let first = resolve();
    assert_eq!((version(&first, "itoa"), version(&first, "similar")), (version(&tested, "itoa"), None));

    cargo(&project, "update itoa --precise 1.0.15");
    let updated = project.read("generated/Cargo.lock");
    assert_ne!(updated, first);
    assert_eq!(resolve(), updated);

    let provider = project.read("specs/acme/provider.yaml");
    project.write("specs/acme/provider.yaml", provider + "dependencies: { similar: \">=1\" }\n");
    let grown = resolve();
    assert_eq!((version(&grown, "itoa"), version(&grown, "similar")), (Some("1.0.15"), version(&tested, "similar")));
}

#[test]
fn beside_the_runtime_the_providers_follow_its_lock_file() {
    let project = Project::new("");
    for tested in ["1.2.0", "1.1.0"] {
        project.write("Cargo.lock", format!("version = 4\n\n[[package]]\nname = \"a\"\nversion = \"{tested}\"\n"));
        seed_lock(&Workspace::new(project.path(""))).unwrap();
        assert_eq!(version(&project.read("generated/Cargo.lock"), "a"), Some(tested));
    }
}
