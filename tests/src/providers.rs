//! Unoptimised builds of the shipped providers and of the fixtures.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::PathBuf;
use std::sync::{LazyLock, Mutex, PoisonError};

use specform::build::{self, Options};
use specform::libraries::Libraries;
use specform::load::Sources;
use specform::workspace::Workspace;
use specform::{Files, model, output, project};

use crate::{root, target_dir};

/// The binary of a provider in `specs/`, built from `generated/` as it stands.
pub fn provider(name: &str) -> PathBuf {
    built(&Workspace::new(root()), &[name]).remove(0)
}

/// The binary of a provider in `tests/fixtures/specs/`.
pub fn fixture_provider(name: &str) -> PathBuf {
    built(&FIXTURE_WORKSPACE, &[name]).remove(0)
}

/// The binaries of all the fixtures, built in one run of cargo.
pub fn all_fixture_providers() -> Vec<PathBuf> {
    let names: Vec<&str> = fixtures().providers.iter().map(|provider| provider.name.as_str()).collect();
    built(&FIXTURE_WORKSPACE, &names)
}

/// The files in `tests/fixtures/specs/`, as a project of their own.
pub fn fixture_sources() -> Sources {
    Sources::read(&root().join("tests/fixtures")).unwrap()
}

/// The model of the fixtures.
pub fn fixtures() -> &'static model::Project {
    static FIXTURES: LazyLock<model::Project> = LazyLock::new(|| project::check(&fixture_sources()).unwrap());
    &FIXTURES
}

/// The binaries of providers in a workspace. Cargo runs once for those that this process has not built yet.
pub fn built(workspace: &Workspace, names: &[&str]) -> Vec<PathBuf> {
    static BUILT: Mutex<BTreeMap<String, PathBuf>> = Mutex::new(BTreeMap::new());
    let mut built = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
    let missing: Vec<&str> = names.iter().copied().filter(|name| !built.contains_key(*name)).collect();
    let options = Options { debug: true, quiet: true, target_dir: Some(target_dir()), ..Options::default() };
    let binaries = build::providers(workspace, &missing, &options, &target_dir().join("tmp/providers")).unwrap();
    built.extend(missing.into_iter().map(str::to_owned).zip(binaries));
    names.iter().map(|name| built[*name].clone()).collect()
}

static FIXTURE_WORKSPACE: LazyLock<Workspace> =
    LazyLock::new(|| generated_workspace("fixtures", &fixture_sources(), |workspace| workspace.files(fixtures())));

/// A project in `target/tmp/FOLDER` with these specs, and with what `generate` returns in its `generated/`. Files
/// that are already right stay untouched, so cargo compiles only what changed since the last run.
pub fn generated_workspace(folder: &str, sources: &Sources, generate: impl FnOnce(&Workspace) -> Files) -> Workspace {
    let libraries = Libraries::Checkout(root().to_owned());
    let workspace = Workspace { root: target_dir().join("tmp").join(folder), libraries };
    // Test binaries may run side by side.
    fs::create_dir_all(&workspace.root).unwrap();
    let turn = File::create(workspace.root.join("lock")).unwrap();
    turn.lock().unwrap();

    // Hooks are compiled from where the specs are.
    for (path, bytes) in &sources.files {
        let path = workspace.root.join(path);
        if !fs::read(&path).is_ok_and(|found| found == *bytes) {
            output::replace(&path, |new| fs::write(new, bytes)).unwrap();
        }
    }
    let mut files = generate(&workspace);
    files.extend(shipped_manifests());
    files.insert("Cargo.toml".into(), project::workspace_manifest(&files, &workspace.libraries));
    output::write(&workspace.generated(), &files).unwrap();
    workspace
}

/// Empty crates with the manifests of those in `generated/`. With them as members, dependencies get the same
/// features in both workspaces, and are compiled once.
fn shipped_manifests() -> Files {
    let mut files = Files::new();
    for provider in fs::read_dir(root().join("generated")).into_iter().flatten() {
        let name = provider.unwrap().file_name().into_string().unwrap();
        for member in [format!("{name}/constructs"), name] {
            if let Ok(manifest) = fs::read_to_string(root().join("generated").join(&member).join("Cargo.toml")) {
                files.insert(format!("{member}/Cargo.toml"), manifest);
                files.insert(format!("{member}/src/lib.rs"), format!("// {}\n", specform::BANNER));
            }
        }
    }
    files
}
