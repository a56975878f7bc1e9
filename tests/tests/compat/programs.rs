//! The frozen specs and constructs example, generated and compiled by today's code.

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;
use specform::load::Sources;
use specform::{Files, model, output, project};
use specform_tests::{Output, Project, built, generated_workspace, target_dir};

use crate::{frozen, read};

/// The example is named like a provider, so that one run of cargo builds it with them.
const EXAMPLE_MANIFEST: &str = r#"[package]
name = "terraform-provider-frozen-example"
edition = "2024"

[lib]
name = "cce_example"

[dependencies]
otc = { package = "terraform-constructs-frozen-opentelekomcloud", path = "../frozen-opentelekomcloud/constructs" }
specform-constructs.workspace = true
"#;

/// The binary of a provider in `tests/compat/specs/`.
pub fn provider(name: &str) -> &'static Path {
    &BINARIES[name]
}

static BINARIES: LazyLock<BTreeMap<String, PathBuf>> = LazyLock::new(|| {
    let sources = Sources::read(&frozen("")).unwrap();
    let project = project::check(&sources).unwrap_or_else(|report| panic!("{report}"));
    let workspace = generated_workspace("compat", &sources, |workspace| {
        let mut files: Files = workspace.files(&project).into_iter().map(|file| set_apart(&project, file)).collect();
        files.insert("frozen-example/Cargo.toml".into(), EXAMPLE_MANIFEST.into());
        for file in ["src/lib.rs", "src/main.rs"] {
            files.insert(format!("frozen-example/{file}"), read(&format!("constructs/{file}")));
        }
        files
    });

    let names: Vec<&str> = project.providers.iter().map(|provider| provider.name.as_str()).chain(["example"]).collect();
    let crates: Vec<String> = names.iter().map(|name| format!("frozen-{name}")).collect();
    let binaries = built(&workspace, &crates.iter().map(String::as_str).collect::<Vec<_>>());
    let under_own_name = |(name, binary): (&str, PathBuf)| {
        let path = target_dir().join(format!("tmp/compat/providers/terraform-provider-{name}{EXE_SUFFIX}"));
        output::replace(&path, |new| fs::hard_link(binary, new)).unwrap();
        (name.to_owned(), path)
    };
    names.into_iter().zip(binaries).map(under_own_name).collect()
});

/// Renames a provider's crates. Namesakes in one target folder, here and in `specs/`, would be compiled at each run.
fn set_apart(project: &model::Project, (path, mut text): (String, String)) -> (String, String) {
    let mut names = project.providers.iter().map(|provider| &provider.name);
    let Some(name) = names.find(|name| path.starts_with(&format!("{name}/"))) else { return (path, text) };
    if path.ends_with("Cargo.toml") {
        text = text.replacen(&format!("-{name}\""), &format!("-frozen-{name}\""), 1);
    }
    (format!("frozen-{path}"), text)
}

#[test]
fn every_provider_generates_and_builds() {
    for folder in fs::read_dir(frozen("specs")).unwrap() {
        assert!(provider(folder.unwrap().file_name().to_str().unwrap()).is_file());
    }
}

#[test]
fn the_constructs_example_writes_the_same_configuration() {
    let folder = Project::new("");
    let written = |file: &str| {
        Output::from(Command::new(&BINARIES["example"]).arg(folder.path(file)).output().unwrap()).success();
        folder.read(file)
    };
    let json = |text: String| serde_json::from_str::<Value>(&text).unwrap();
    assert_eq!(json(written("main.tf.json")), json(read("constructs/main.tf.json")));

    // The layout is free to change.
    let tokens = |text: String| text.replace(|it: char| it.is_whitespace() || it == ',', "");
    assert_eq!(tokens(written("main.tf")), tokens(read("constructs/main.tf")));
}
