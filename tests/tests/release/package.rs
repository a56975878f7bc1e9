//! `specform package`, and installing what it writes.

use std::fs;
use std::path::Path;
use std::process::Command;

use specform::mock::Mock;
use specform::package::{Platform, Release};
use specform::project;
use specform_tests::{Output, Project, cli, sources};
use tempfile::TempDir;

const SPECS: &str = "
# file: specs/notes/provider.yaml
format: 1
source: acme/notes
version: 1.4.0
settings: { endpoint: string }
endpoints: { api: { url: 'https://api.example.com/', setting: endpoint } }
# file: specs/notes/note.yaml
resource: note
id: notes/{name}
lifecycle: { create: { post: notes } }
fields: { name: { type: string, required: true, immutable: true } }
";

const CONFIG: &str = r#"
terraform {
  required_providers {
    notes = { source = "acme/notes", version = "~> 1.4" }
  }
}
resource "notes_note" "it" { name = "one" }
"#;

const SUMS: &str = "terraform-provider-notes_1.4.0_SHA256SUMS";

fn run(folder: &Path, program: &str, arguments: &[&str]) -> String {
    Output::from(Command::new(program).args(arguments).current_dir(folder).output().unwrap()).success()
}

fn is_installed(program: &str) -> bool {
    let found = Command::new(program).arg("--version").env("CHECKPOINT_DISABLE", "1").output().is_ok();
    assert!(found || std::env::var_os("CI").is_none(), "CI needs {program}");
    found
}

#[test]
fn both_clis_install_from_the_mirror_and_apply() {
    let Some(_) = cli() else { return };
    let project = Project::new(SPECS);
    project.run(&["package", "--debug"]).success();
    let model = project::check(&sources(SPECS)).unwrap();

    for program in ["terraform", "tofu"].into_iter().filter(|program| is_installed(program)) {
        let (folder, mock) = (TempDir::new().unwrap(), Mock::start(&model.providers[0], &Default::default()).unwrap());
        fs::write(folder.path().join("main.tf"), format!("{CONFIG}{}", mock.provider_block())).unwrap();
        let run = |arguments: &[&str]| {
            let mut command = Command::new(program);
            command.args(arguments).arg("-no-color").current_dir(&folder).env_clear();
            command
                .env("PATH", std::env::var_os("PATH").unwrap())
                .env("HOME", folder.path())
                .env("CHECKPOINT_DISABLE", "1");
            command
                .env("HTTPS_PROXY", "http://127.0.0.1:9")
                .env("TF_CLI_CONFIG_FILE", project.path("target/dist/mirror.tfrc"));
            Output::from(command.output().unwrap()).success()
        };
        run(&["init"]);
        let lock = fs::read_to_string(folder.path().join(".terraform.lock.hcl")).unwrap();
        assert!(lock.contains("/acme/notes\"") && lock.contains("\"1.4.0\"") && lock.contains("\"h1:"), "{lock}");

        // As on a colleague's machine, which has only the lock file.
        fs::remove_dir_all(folder.path().join(".terraform")).unwrap();
        run(&["init", "-lockfile=readonly"]);
        assert!(run(&["apply", "-auto-approve"]).contains("1 added"));
        assert_eq!(mock.objects().len(), 1);
    }
}

#[test]
fn a_release_gathers_its_platforms_and_is_reproducible() {
    let model = project::check(&sources(SPECS)).unwrap();
    let packaged = |modified| {
        let folder = TempDir::new().unwrap();
        let binary = folder.path().join("binary");
        fs::write(&binary, "machine code ".repeat(1000)).unwrap();
        fs::File::open(&binary).unwrap().set_modified(modified).unwrap();
        for target in ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"] {
            let release = Release::new(&model.providers[0], folder.path()).unwrap();
            release.add(&binary, Platform::of(Some(target)).unwrap(), true).unwrap();
            release.finish(None).unwrap();
        }
        (fs::read_to_string(folder.path().join("notes-1.4.0").join(SUMS)).unwrap(), folder)
    };
    let (sums, folder) = packaged(std::time::SystemTime::now());
    assert_eq!(sums, packaged(std::time::UNIX_EPOCH).0);
    let names: Vec<&str> =
        sums.lines().map(|line| line.split_once("  terraform-provider-notes_1.4.0_").unwrap().1).collect();
    assert_eq!(names, ["darwin_arm64.zip", "windows_amd64.zip", "manifest.json"]);

    if is_installed("sha256sum") {
        run(&folder.path().join("notes-1.4.0"), "sha256sum", &["--check", "--strict", SUMS]);
    }
    let mirrored =
        folder.path().join("mirror/registry.opentofu.org/acme/notes/terraform-provider-notes_1.4.0_windows_amd64.zip");
    let zip = fs::read(mirrored).unwrap();
    assert!(zip.len() < 1000 && String::from_utf8_lossy(&zip).contains("terraform-provider-notes_v1.4.0.exe"));
}

#[test]
fn a_signature_does_not_outlive_the_checksums_that_it_signed() {
    let (model, folder) = (project::check(&sources(SPECS)).unwrap(), TempDir::new().unwrap());
    let (release, binary) = (Release::new(&model.providers[0], folder.path()).unwrap(), folder.path().join("binary"));
    let signature = folder.path().join(format!("notes-1.4.0/{SUMS}.sig"));
    let package = |contents| {
        fs::write(&binary, contents).unwrap();
        release.add(&binary, Platform::of(None).unwrap(), true).unwrap();
        release.finish(None).unwrap();
    };
    package("first");
    fs::write(&signature, "signed elsewhere").unwrap();
    package("first");
    assert!(signature.exists());
    package("second");
    assert!(!signature.exists());
}

#[test]
fn targets_get_the_registrys_names() {
    for (target, platform) in [
        ("x86_64-unknown-linux-musl", "linux_amd64"),
        ("armv7-unknown-linux-gnueabihf", "linux_arm"),
        ("i686-pc-windows-gnu", "windows_386"),
        ("aarch64-unknown-freebsd", "freebsd_arm64"),
    ] {
        assert_eq!(Platform::of(Some(target)).unwrap().to_string(), platform);
    }
}

#[test]
fn wrong_usage_is_refused_before_anything_is_built() {
    let project = Project::new(SPECS);
    assert!(project.run(&["package", "--target", "linux_amd64"]).failure(2).contains("is not a Rust target"));
    let twice = ["package", "--target", "x86_64-unknown-linux-gnu", "--target", "x86_64-unknown-linux-musl"];
    assert!(project.run(&twice).failure(2).contains("two of the targets are `linux_amd64`"));
    assert!(project.run(&["package", "note"]).failure(2).contains("did you mean `notes`?"));
    project.write("specs/notes/provider.yaml", project.read("specs/notes/provider.yaml").replace("acme/", "../"));
    assert!(project.run(&["package"]).failure(1).contains("source"));
    assert!(!project.path("generated").exists());
}
