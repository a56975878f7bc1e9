//! How the hand-written crates, `specform-runtime`, `specform-core` and `specform-constructs`, reach generated ones.

use std::fs;
use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry};
use regex_lite::Regex;

use crate::output::short_digest;
use crate::problem::failure::{Context, Failure};
use crate::{BANNER, Files};

/// Starts the names of the copies' folders under `generated/`. No provider's name starts with it.
pub const COPY_PREFIX: &str = "_";

#[derive(Clone, Debug)]
pub enum Libraries {
    /// The project holds them itself, as specform's own repository does.
    InProject,
    /// They are in a checkout of specform at this absolute path.
    Checkout(PathBuf),
    /// The command carries them, and copies them into `generated/`.
    Embedded(&'static Dir<'static>),
}

impl Libraries {
    /// Those of the project at `root`, else of the checkout that `SPECFORM_CHECKOUT` names, else the command's.
    pub fn find(root: &Path, embedded: &'static Dir<'static>) -> Result<Self, Failure> {
        match std::env::var_os("SPECFORM_CHECKOUT").filter(|path| !path.is_empty()).map(PathBuf::from) {
            _ if holds_runtime(root) => Ok(Libraries::InProject),
            Some(path) if holds_runtime(&path) => {
                Ok(Libraries::Checkout(dunce::canonicalize(&path).cannot("find", &path)?))
            }
            Some(path) => Err(Failure::Usage(format!(
                "SPECFORM_CHECKOUT is {}, which is not a checkout of specform; correct or unset it",
                path.display()
            ))),
            None => Ok(Libraries::Embedded(embedded)),
        }
    }

    /// What comes before `runtime` and `constructs` in their paths from `generated/`.
    pub fn prefix(&self) -> String {
        match self {
            Libraries::InProject => "../".to_owned(),
            Libraries::Checkout(path) => format!("{}/", path.display()),
            Libraries::Embedded(_) => COPY_PREFIX.to_owned(),
        }
    }

    /// The lock file that they were tested with.
    pub fn lock(&self, root: &Path) -> Result<Vec<u8>, Failure> {
        let path = match self {
            Libraries::InProject => root.join("Cargo.lock"),
            Libraries::Checkout(path) => path.join("Cargo.lock"),
            Libraries::Embedded(embedded) => {
                return Ok(embedded.get_file("lock.toml").expect("the lock file is embedded").contents().to_vec());
            }
        };
        fs::read(&path).cannot("read", path)
    }

    /// The files of one library that `generated/` must hold, by path from there.
    pub fn copy(&self, library: &str) -> Files {
        let Libraries::Embedded(embedded) = self else { return Files::new() };
        let folder = embedded.dirs().filter(|folder| folder.path() == Path::new(library));
        let files: Files = folder.flat_map(text_files).collect();
        let digest = short_digest(files.iter().flat_map(|(path, text)| [path, "\0", text, "\0"]).collect::<String>());
        files.iter().map(|(path, text)| as_generated(&format!("{library}/{path}"), text, &digest)).collect()
    }
}

fn holds_runtime(folder: &Path) -> bool {
    fs::read_to_string(folder.join("runtime/Cargo.toml")).is_ok_and(|text| text.contains("\"specform-runtime\""))
}

/// The version of a copy ends in its digest, so that cargo keeps apart what it compiles from different ones.
fn as_generated(path: &str, text: &str, digest: &str) -> (String, String) {
    let text = match path.rsplit('.').next() {
        Some("rs") => format!("// {BANNER}\n\n{text}"),
        Some("toml") => {
            let version = Regex::new(r#"(?m)^version = "[^"]+"#).expect("the pattern is valid");
            let text = version.replace(text, format!("${{0}}+{digest}"));
            format!("# {BANNER}\n\n{}", text.replace("path = \"../", &format!("path = \"../{COPY_PREFIX}")))
        }
        _ => text.to_owned(),
    };
    (format!("{COPY_PREFIX}{}", path.replace("/manifest.toml", "/Cargo.toml")), text)
}

/// The text files at any depth in an embedded folder, by path from there.
pub(crate) fn text_files(folder: &Dir<'_>) -> Files {
    let mut files = Files::new();
    for entry in folder.entries() {
        let name = entry.path().file_name().unwrap_or_default().to_string_lossy();
        match entry {
            DirEntry::Dir(inner) => {
                files.extend(text_files(inner).into_iter().map(|(path, text)| (format!("{name}/{path}"), text)));
            }
            DirEntry::File(file) => {
                files.extend(file.contents_utf8().map(|text| (name.into(), text.replace("\r\n", "\n"))))
            }
        }
    }
    files
}
