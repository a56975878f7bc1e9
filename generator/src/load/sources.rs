//! The bytes of a project's specs, wherever they come from.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use walkdir::WalkDir;

use super::SPEC_LIMIT;
use crate::problem::failure::{Context, Failure};

/// Every file under `specs/`, by path from the project's root with `/` between its parts.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    pub files: BTreeMap<String, Vec<u8>>,
}

impl Sources {
    /// Reads the project at `root`.
    pub fn read(root: &Path) -> Result<Self, Failure> {
        let specs = root.join("specs");
        if !specs.is_dir() {
            return Err(Failure::usage(
                "there is no specs/ folder here; go to a project's root, or start one with `specform init DIR`",
            ));
        }
        let mut sources = Sources::default();
        let walk = WalkDir::new(&specs).follow_links(true).min_depth(1).into_iter();
        for entry in walk.filter_entry(|entry| !is_hidden(&entry.file_name().to_string_lossy())) {
            let entry = match entry {
                // An editor's lock file is a link to nowhere.
                Err(error) if error.path().is_some_and(|path| is_hidden(&slashed(path, root))) => continue,
                entry => entry.cannot("read", &specs)?,
            };
            if entry.file_type().is_file() {
                // One byte past the limit is enough to refuse the file.
                let mut bytes = Vec::new();
                let file = File::open(entry.path()).cannot("read", entry.path())?;
                file.take(SPEC_LIMIT as u64 + 1).read_to_end(&mut bytes).cannot("read", entry.path())?;
                sources.files.insert(slashed(entry.path(), root), bytes);
            }
        }
        Ok(sources)
    }
}

impl<P: Into<String>, B: Into<Vec<u8>>> FromIterator<(P, B)> for Sources {
    fn from_iter<I: IntoIterator<Item = (P, B)>>(files: I) -> Self {
        Sources { files: files.into_iter().map(|(path, bytes)| (path.into(), bytes.into())).collect() }
    }
}

pub(super) fn is_hidden(path: &str) -> bool {
    path.split('/').any(|part| part.starts_with('.'))
}

/// The path from `root`, with `/` between its parts on every system.
pub fn slashed(path: &Path, root: &Path) -> String {
    let parts: Vec<_> = path.strip_prefix(root).unwrap_or(path).iter().map(|part| part.to_string_lossy()).collect();
    parts.join("/")
}
