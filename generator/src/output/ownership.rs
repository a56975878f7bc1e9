//! Tells the files that specform generated from anyone else's.
//!
//! Most say so in a comment. Those that cannot are listed in a ledger, with a digest, so that one which somebody has
//! since replaced is left alone.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use crate::load::slashed;
use crate::output::short_digest;
use crate::problem::failure::{Context, Failure};
use crate::{BANNER, Files};

pub const LEDGER: &str = ".unmarked-files";
/// Ends the name of a file that is still being written, or that a killed run left.
pub const STAGED_SUFFIX: &str = ".specform-staged";

/// How far into a file the banner may be, in bytes; a page's front matter comes first.
const HEAD: usize = 2048;
/// The kinds of file that are known by their banner. A copy such as `crud.rs.orig` is not one.
const MARKED: &[&str] = &[".rs", ".toml", ".md", ".tf", ".sh", ".yaml", ".yml", ".json", ".gitignore", LEDGER];

/// The ledger's text, if any file needs one.
pub fn ledger(files: &Files) -> Option<String> {
    let unmarked = files.iter().filter(|(path, text)| !is_marked(path, text.as_bytes()));
    let lines: String = unmarked.map(|(path, text)| ledger_line(path, text.as_bytes()) + "\n").collect();
    (!lines.is_empty()).then(|| format!("# {BANNER}\n# These generated files cannot say so themselves.\n{lines}"))
}

/// The generated files in `folder` that are no longer wanted.
pub fn obsolete(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<String>, Failure> {
    let mut obsolete = Vec::new();
    if !folder.is_dir() {
        return Ok(obsolete);
    }
    let ledger = fs::read_to_string(folder.join(LEDGER)).unwrap_or_default();
    for entry in WalkDir::new(folder).min_depth(1).into_iter().filter_entry(|entry| !is_a_tools_folder(entry)) {
        let entry = entry.cannot("read", folder)?;
        let path = slashed(entry.path(), folder);
        if !entry.file_type().is_file() || is_wanted(&path) {
            continue;
        }
        let is_listed = || {
            ledger.contains(&format!("  {path}"))
                && fs::read(entry.path()).is_ok_and(|bytes| ledger.contains(&ledger_line(&path, &bytes)))
        };
        if path.ends_with(STAGED_SUFFIX) || is_marked(&path, &head(entry.path())) || is_listed() {
            obsolete.push(path);
        }
    }
    Ok(obsolete)
}

/// Cargo's, git's and Terraform's folders may hold copies of generated files.
fn is_a_tools_folder(entry: &DirEntry) -> bool {
    entry.file_type().is_dir()
        && (entry.file_name().to_string_lossy().starts_with('.') || entry.path().join("CACHEDIR.TAG").exists())
}

/// The start of a file; nothing if it cannot be read, which leaves it alone.
fn head(path: &Path) -> Vec<u8> {
    let mut head = Vec::new();
    File::open(path).and_then(|file| file.take(HEAD as u64).read_to_end(&mut head)).map(|_| head).unwrap_or_default()
}

/// Whether a line near the top is a comment that holds the banner and nothing else.
fn is_marked(path: &str, bytes: &[u8]) -> bool {
    let is_banner = |line: &str| {
        let Some((before, after)) = line.split_once(BANNER) else { return false };
        matches!(before.trim(), "//" | "#" | "<!--" | "\"$comment\": \"") && matches!(after.trim(), "" | "-->" | "\",")
    };
    MARKED.iter().any(|ending| path.ends_with(ending))
        && String::from_utf8_lossy(&bytes[..bytes.len().min(HEAD)]).lines().any(is_banner)
}

fn ledger_line(path: &str, bytes: &[u8]) -> String {
    let text: Vec<u8> = bytes.iter().copied().filter(|byte| *byte != b'\r').collect();
    format!("{}  {path}", short_digest(text))
}
