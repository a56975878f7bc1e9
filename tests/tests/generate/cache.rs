//! Projects that share a target folder.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, SystemTime};

use include_dir::{Dir, DirEntry};
use specform::build::{self, Options};
use specform::libraries::Libraries;
use specform::workspace::Workspace;
use specform::{Files, output, project};
use specform_tests::Output;
use tempfile::TempDir;

use crate::minimal;

/// What a specform would carry whose runtime is one constant, and so compiles at once.
macro_rules! carried {
    ($release:literal) => {
        Dir::new("", &[
            DirEntry::File(include_dir::File::new("lock.toml", b"version = 4\n")),
            DirEntry::Dir(Dir::new("runtime", &[
                DirEntry::File(include_dir::File::new(
                    "manifest.toml",
                    b"[package]\nname = \"specform-runtime\"\nversion = \"0.1.0\"\nedition = \"2024\"\n[lib]\npath = \"lib.rs\"\n",
                )),
                DirEntry::File(include_dir::File::new(
                    "lib.rs",
                    concat!("pub const RELEASE: &str = \"", $release, "\";").as_bytes(),
                )),
            ])),
        ])
    };
}

static OLD: Dir<'_> = carried!("old");
static NEW: Dir<'_> = carried!("new");

/// A project whose provider `acme` prints `word` and its runtime's release.
fn project(root: &Path, word: &str, carried: &'static Dir<'static>) -> Workspace {
    let workspace = Workspace { root: root.to_owned(), libraries: Libraries::Embedded(carried) };
    let manifest = "[package]\nname = \"terraform-provider-acme\"\nedition = \"2024\"\n\
                    [dependencies]\nspecform-runtime.workspace = true\n";
    let main = format!(r#"fn main() {{ print!("{word} {{}}", specform_runtime::RELEASE) }}"#);
    let mut files = Files::from([("acme/Cargo.toml".into(), manifest.into()), ("acme/src/main.rs".into(), main)]);
    files.insert("Cargo.toml".into(), project::workspace_manifest(&files, &workspace.libraries));
    files.extend(workspace.libraries.copy("runtime"));
    output::write(&workspace.generated(), &files).unwrap();
    workspace
}

fn build_and_run(workspace: &Workspace, cache: &Path) -> String {
    let options = Options { debug: true, quiet: true, target_dir: Some(cache.to_owned()), target: None };
    let binary = build::providers(workspace, &["acme"], &options, &workspace.binaries()).unwrap().remove(0);
    Output::from(Command::new(binary).output().unwrap()).success()
}

/// When each runtime in the cache was compiled.
fn runtimes(cache: &Path) -> Vec<SystemTime> {
    let files = fs::read_dir(cache.join("debug/deps")).unwrap().map(|entry| entry.unwrap().path());
    let libraries = files.filter(|path| path.extension().is_some_and(|extension| extension == "rlib"));
    libraries.map(|path| path.metadata().unwrap().modified().unwrap()).collect()
}

#[test]
fn a_second_project_does_not_compile_the_runtime_again() {
    let folder = TempDir::new().unwrap();
    let (cache, path) = (folder.path().join("cache"), |name| folder.path().join(name));
    assert_eq!(build_and_run(&project(&path("first"), "first", &OLD), &cache), "first old");
    let compiled = runtimes(&cache);
    assert_eq!(compiled.len(), 1);
    assert_eq!(build_and_run(&project(&path("second"), "second", &OLD), &cache), "second old");
    assert_eq!(runtimes(&cache), compiled);
}

#[test]
fn namesakes_that_build_at_once_get_their_own_code_and_their_own_runtime() {
    let folder = TempDir::new().unwrap();
    let cache = &folder.path().join("cache");
    let projects = [("a", &OLD, "a old"), ("b", &NEW, "b new"), ("c", &OLD, "c old")]
        .map(|(word, carried, printed)| (project(&folder.path().join(word), word, carried), printed));
    std::thread::scope(|scope| {
        for (workspace, printed) in &projects {
            scope.spawn(move || (0..2).for_each(|_| assert_eq!(build_and_run(workspace, cache), *printed)));
        }
    });
    assert_eq!(runtimes(cache).len(), 2);
}

#[test]
fn an_older_project_in_the_place_of_another_is_compiled() {
    let folder = TempDir::new().unwrap();
    let (cache, path) = (folder.path().join("cache"), |name| folder.path().join(name));
    let workspace = project(&path("here"), "first", &OLD);
    assert_eq!(build_and_run(&workspace, &cache), "first old");

    let main = project(&path("backup"), "restored", &OLD).generated().join("acme/src/main.rs");
    let yesterday = SystemTime::now() - Duration::from_secs(86_400);
    File::options().write(true).open(main).unwrap().set_modified(yesterday).unwrap();
    fs::remove_dir_all(path("here")).unwrap();
    fs::rename(path("backup"), path("here")).unwrap();
    assert_eq!(build_and_run(&workspace, &cache), "restored old");
}

#[test]
#[cfg(unix)]
fn the_first_folder_that_is_set_is_used_and_named() {
    let project = minimal("acme");
    project.write("file", "");
    let chosen = |variables: &[(&str, &str)]| {
        let mut command = project.command();
        command.args(["build", "--debug"]).env("CARGO", "false").env("HOME", project.path("home"));
        command.env_remove("CARGO_TARGET_DIR").env_remove("SPECFORM_BUILD_CACHE").env_remove("XDG_CACHE_HOME");
        command.envs(variables.iter().map(|(name, path)| (name, project.path(path))));
        Output::from(command.output().unwrap()).failure(1)
    };
    let variables = [("CARGO_TARGET_DIR", "cargo"), ("SPECFORM_BUILD_CACHE", "own"), ("XDG_CACHE_HOME", "xdg")];
    for (first, folder) in ["cargo", "own", "xdg/specform/builds", "home/.cache/specform/builds"].iter().enumerate() {
        assert!(chosen(&variables[first..]).contains(&format!("/{folder}/debug. Later builds")), "{folder}");
    }
    assert!(chosen(&[("HOME", "file")]).contains("/target/debug. Later builds"));
    assert!(chosen(&[("SPECFORM_BUILD_CACHE", "file")]).contains("cannot create"));
}
