//! A project in a temporary folder, and the command that acts on it.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use specform::load::Sources;
use tempfile::TempDir;

use crate::{Output, profile_dir, root, target_dir};

/// The files in a text, each of which starts after a line `# file: PATH`. What comes before the first is a comment.
pub fn sources(text: &str) -> Sources {
    let mut files: Vec<(&str, String)> = Vec::new();
    for line in text.split_inclusive('\n') {
        match (line.strip_prefix("# file: "), files.last_mut()) {
            (Some(path), _) => files.push((path.trim(), String::new())),
            (None, Some((_, text))) => text.push_str(line),
            (None, None) => {}
        }
    }
    files.into_iter().collect()
}

pub struct Project {
    folder: TempDir,
}

impl Project {
    /// Holds the files of a text that [`sources`] takes.
    pub fn new(text: &str) -> Self {
        let project = Project { folder: TempDir::new().unwrap() };
        for (path, bytes) in sources(text).files {
            project.write(&path, bytes);
        }
        project
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.folder.path().join(path)
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), contents).unwrap();
    }

    #[track_caller]
    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    /// The `specform` command in this project. It builds with the repository's runtime and target folder, so that
    /// only the provider's own crate is compiled.
    pub fn command(&self) -> Command {
        let mut command = Command::new(profile_dir().join(format!("specform-under-test{EXE_SUFFIX}")));
        command.current_dir(self.folder.path()).env("NO_COLOR", "1");
        command.env("SPECFORM_CHECKOUT", root()).env("CARGO_TARGET_DIR", target_dir());
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Output {
        self.command().args(arguments).output().unwrap().into()
    }
}
