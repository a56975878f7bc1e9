//! Building, and using what was built.

use std::process::Command;

use specform_tests::{Output, Terraform, all_fixture_providers, cli, fixtures};

use crate::minimal;

#[test]
fn every_fixture_compiles() {
    let binaries = all_fixture_providers();
    assert_eq!(binaries.iter().filter(|binary| binary.is_file()).count(), fixtures().providers.len());
}

#[test]
fn the_cli_plans_with_a_built_provider() {
    let Some(terraform) = Terraform::fixture("minimal") else { return };
    let plan = terraform.config(r#"resource "minimal_note" "a" { name = "a" }"#).plan();
    assert_eq!(plan.action("minimal_note.a"), "create");
}

#[test]
fn projects_that_share_a_target_folder_get_their_own_binaries() {
    let (first, second) = (minimal("namesake"), minimal("namesake"));
    let note = second.read("specs/namesake/note.yaml");
    second.write("specs/namesake/note.yaml", note.replace("resource: note", "resource: memo"));
    // Its files are older than the first's binary, which is all that cargo looks at.
    second.run(&[]).success();

    for (project, resource) in [(first, "namesake_note"), (second, "namesake_memo")] {
        assert!(project.run(&["build", "--debug"]).success().contains("TF_CLI_CONFIG_FILE"));
        let Some(mut terraform) = Terraform::new(&project.path("target/providers/terraform-provider-namesake")) else {
            return;
        };
        terraform.env("TF_CLI_CONFIG_FILE", project.path("target/providers/dev.tfrc"));
        let versions = "terraform {\n required_providers {\n namesake = { source = \"local/namesake\" }\n }\n}\n";
        assert!(terraform.write("versions.tf", versions).schema()["resource_schemas"][resource].is_object());
    }
}

#[test]
fn only_a_test_that_reaches_no_real_api_goes_without_tls() {
    if cli().is_none() {
        return;
    }
    let project = minimal("plain");
    let given_a_certificate = |folder: &str| {
        let mut provider = Command::new(project.path(&format!("target/{folder}/terraform-provider-plain")));
        provider.env("TF_PLUGIN_MAGIC_COOKIE", "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2");
        Output::from(provider.env("PLUGIN_CLIENT_CERT", "none").output().unwrap()).failure(1)
    };
    let tested = project.run(&["test"]);
    assert!(!tested.stderr.contains("warning"), "{}", tested.stderr);
    assert!(tested.success().contains("1 passed"));
    assert!(given_a_certificate("test").contains("has no TLS"));

    project.run(&["build", "--debug"]).success();
    assert!(given_a_certificate("providers").contains("holds no certificate"));
}

#[test]
fn a_hook_brings_cryptography_to_every_build() {
    let project = minimal("acme");
    project.write("specs/acme/hooks/digests.rs", "use specform_runtime::auth::aws_lc_rs;\n");
    project.run(&[]).success();
    let manifest = project.read("generated/acme/Cargo.toml");
    assert!(manifest.contains(r#"features = ["tls", "yaml"]"#) && !manifest.contains("[features]"), "{manifest}");
}

/// The fixtures share a workspace with a provider that has a store, so only the manifest can show this.
#[test]
fn a_step_that_reads_yaml_brings_the_parser() {
    let project = minimal("acme");
    let has_parser = || {
        project.run(&[]).success();
        project.read("generated/acme/Cargo.toml").contains(r#"features = ["yaml"]"#)
    };
    assert!(!has_parser());
    let page = "data_source: page\nlifecycle: { read: { get: page, format: yaml } }\nfields: { text: { type: string, output: true } }";
    project.write("specs/acme/page.yaml", page);
    assert!(has_parser());
}
