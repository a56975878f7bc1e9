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
    let (project, checkout) = (minimal("acme"), Project::new(""));
    checkout.write("Cargo.lock", std::fs::read(root().join("Cargo.lock")).unwrap());
    let workspace = Workspace { root: project.path(""), libraries: Libraries::Checkout(checkout.path("")) };
    let provider = project.read("specs/acme/provider.yaml");
    // All that a build does to the file, without the compiling.
    let resolve = |dependencies: &str| {
        project.write("specs/acme/provider.yaml", format!("{provider}dependencies: {{ {dependencies} }}\n"));
        project.run(&[]).success();
        seed_lock(&workspace).unwrap();
        cargo(&project, "update --workspace");
        project.read("generated/Cargo.lock")
    };

    // A tested version that cargo would not pick by itself, of a crate that is then pruned.
    resolve("similar: '2'");
    cargo(&project, "update similar --precise 2.5.0");
    checkout.write("Cargo.lock", project.read("generated/Cargo.lock").replace("# Seeded", "#"));
    assert_eq!(version(&resolve(""), "similar"), None);

    cargo(&project, "update itoa --precise 1.0.15");
    let updated = project.read("generated/Cargo.lock");
    assert_eq!(resolve(""), updated);

    let grown = resolve("similar: '2'");
    assert_eq!((version(&grown, "itoa"), version(&grown, "similar")), (Some("1.0.15"), Some("2.5.0")));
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
