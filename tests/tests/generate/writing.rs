//! What `generate` writes, leaves and removes.

use std::fs::{self, File};
use std::time::SystemTime;

use specform::output::{self, Difference};
use specform::{BANNER, Files};
use specform_tests::Project;

use crate::minimal;

const MANIFEST: &str = "generated/acme/Cargo.toml";

fn generated() -> Project {
    let project = minimal("acme");
    project.run(&[]).success();
    project
}

#[test]
fn unchanged_files_are_untouched_and_broken_ones_repaired() {
    let project = generated();
    let manifest = project.read(MANIFEST);
    let untouched = project.path("generated/Cargo.toml");
    File::options().write(true).open(&untouched).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    project.write(MANIFEST, b"\xff\0");

    assert!(project.run(&[]).success().contains("wrote 1 file\n"));
    assert_eq!(project.read(MANIFEST), manifest);
    assert_eq!(fs::metadata(untouched).unwrap().modified().unwrap(), SystemTime::UNIX_EPOCH);
}

#[test]
fn obsolete_files_go_and_other_peoples_stay() {
    let project = generated();
    let theirs = [
        ("generated/acme/notes.md", format!("Each file says: {BANNER}")),
        ("generated/acme/Cargo.toml.orig", project.read(MANIFEST)),
        ("generated/acme/scratch.rs", "fn main() {}".to_owned()),
    ];
    theirs.iter().for_each(|(path, text)| project.write(path, text));
    project.write("generated/acme/src/.main.rs.7-0.specform-staged", "// Gener");
    fs::rename(project.path("specs/acme"), project.path("specs/zenith")).unwrap();

    project.run(&[]).success();
    assert_eq!(fs::read_dir(project.path("generated/acme")).unwrap().count(), theirs.len());
    theirs.iter().for_each(|(path, text)| assert_eq!(&project.read(path), text));
}

#[test]
fn check_lists_what_is_stale_and_writes_nothing() {
    let project = generated();
    project.run(&["generate", "--check"]).success();
    project.write(MANIFEST, project.read(MANIFEST).replace('\n', "\r\n"));
    project.write("generated/old.rs", format!("// {BANNER}\n"));
    fs::remove_file(project.path("generated/rustfmt.toml")).unwrap();

    let message = project.run(&["generate", "--check"]).failure(1);
    for part in [
        "acme/Cargo.toml differs only in its line endings",
        "old.rs is no longer generated",
        "rustfmt.toml is missing",
        "Run `specform generate`",
    ] {
        assert!(message.contains(part), "{message}");
    }
    assert_eq!(project.run(&["generate", "--check"]).failure(1), message);
}

fn files(entries: &[(&str, &str)]) -> Files {
    entries.iter().map(|(path, text)| (path.to_string(), text.to_string())).collect()
}

#[test]
fn a_file_without_comments_is_removed_only_as_it_was_written() {
    let project = Project::new("");
    output::write(&project.path("out"), &files(&[("a/one.json", "1"), ("two.json", "2")])).unwrap();
    project.write("out/two.json", "mine now");

    let changes = output::write(&project.path("out"), &Files::new()).unwrap();
    assert!(changes.contains(&("a/one.json".to_owned(), Difference::Obsolete)));
    assert_eq!(fs::read_dir(project.path("out")).unwrap().count(), 1);
    assert_eq!(project.read("out/two.json"), "mine now");
}

#[test]
fn a_write_that_fails_replaces_nothing() {
    let project = Project::new("# file: out/a.json\nold\n# file: out/blocked\n");
    let failure = output::write(&project.path("out"), &files(&[("a.json", "new"), ("blocked/b.json", "new")]));
    assert!(failure.unwrap_err().to_string().contains("blocked"));
    assert_eq!(project.read("out/a.json"), "old\n");
    assert_eq!(fs::read_dir(project.path("out")).unwrap().count(), 2);
}

/// A limit on the size of files stops the command in the middle of one: by a kill or, with that signal ignored, by the
/// error that a full disk gives.
#[cfg(unix)]
#[test]
fn a_kill_or_a_full_disk_leaves_no_half_written_file() {
    use std::os::unix::process::{CommandExt, ExitStatusExt};

    let contents = |project: &Project| -> Vec<(std::path::PathBuf, Vec<u8>)> {
        let entries = walkdir::WalkDir::new(project.path("generated")).sort_by_file_name().into_iter();
        let files = entries.map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file());
        files.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
    };
    for (on_signal, ending) in [(libc::SIG_DFL, (None, Some(libc::SIGXFSZ))), (libc::SIG_IGN, (Some(1), None))] {
        let project = generated();
        let (before, spec) = (contents(&project), project.read("specs/acme/note.yaml"));
        project.write("specs/acme/note.yaml", format!("{spec}  extra: string\n"));

        let limit = move || {
            // SAFETY: these calls are safe between fork and exec.
            unsafe {
                libc::signal(libc::SIGXFSZ, on_signal);
                libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 });
                libc::setrlimit(libc::RLIMIT_FSIZE, &libc::rlimit { rlim_cur: 400, rlim_max: 400 });
            }
            Ok(())
        };
        // SAFETY: see `limit`.
        let status = unsafe { project.command().pre_exec(limit).output() }.unwrap().status;
        assert_eq!((status.code(), status.signal()), ending);
        let after = contents(&project);
        assert!(before.iter().all(|file| after.contains(file)));

        project.write("specs/acme/note.yaml", spec);
        project.run(&[]).success();
        assert!(contents(&project) == before, "the next run leaves nothing of the one that was stopped");
    }
}

#[test]
fn runs_side_by_side_take_turns() {
    let project = minimal("acme");
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| project.run(&[]).success());
        }
    });
    project.run(&["generate", "--check"]).success();
}
