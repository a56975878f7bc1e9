//! Brings a folder in line with a set of generated files.

pub mod libraries;
mod ownership;
pub mod template;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use rayon::prelude::*;
use sha2::{Digest, Sha256};

use crate::Files;
use crate::problem::failure::{Context, Failure};

/// How a file on disk differs from what is generated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    Missing,
    Changed,
    LineEndings,
    /// It was generated once and no longer is.
    Obsolete,
}

/// The files in `folder` that are not as they should be, sorted by path. Writes nothing.
pub fn compare(folder: &Path, files: &Files) -> Result<Vec<(String, Difference)>, Failure> {
    differences(folder, files, ownership::ledger(files).as_deref())
}

/// Writes what differs and removes what is obsolete, and returns those files.
pub fn write(folder: &Path, files: &Files) -> Result<Vec<(String, Difference)>, Failure> {
    let _turn = take_turn(folder)?;
    let ledger = ownership::ledger(files);
    let differences = differences(folder, files, ledger.as_deref())?;
    let (obsolete, outdated): (Vec<_>, Vec<_>) = differences.iter().partition(|(_, how)| *how == Difference::Obsolete);
    for (path, _) in obsolete {
        remove(folder, path)?;
    }
    // Nothing is replaced until everything is on disk, so a full disk leaves the old files as they were.
    let stage = |(path, _): &&(String, Difference)| {
        let text = files.get(path).or(ledger.as_ref()).expect("an outdated file is a generated one or the ledger");
        Staged::new(&folder.join(path), |temporary| fs::write(temporary, text))
    };
    let staged: Vec<Staged> = outdated.par_iter().map(stage).collect::<Result<_, _>>()?;
    staged.into_iter().try_for_each(Staged::commit)?;
    Ok(differences)
}

/// Waits for other runs that write in `folder`, whose unfinished files would look like a killed run's.
/// Not every file system has locks, and there the runs go side by side.
pub fn take_turn(folder: &Path) -> Result<Option<File>, Failure> {
    fs::create_dir_all(folder).cannot("create", folder)?;
    Ok(lockable(folder).ok().filter(|file| file.lock().is_ok()))
}

/// The folder itself. Windows locks only files, so there it is a temporary one that is named after the folder.
fn lockable(folder: &Path) -> std::io::Result<File> {
    if !cfg!(windows) {
        return File::open(folder);
    }
    let digest = Sha256::digest(folder.canonicalize()?.as_os_str().as_encoded_bytes());
    let name = format!("specform-{}.lock", BASE64_URL_SAFE_NO_PAD.encode(digest));
    File::options().write(true).create(true).truncate(false).open(std::env::temp_dir().join(name))
}

/// Puts a file in place in one step. `fill` makes it under another name.
pub fn replace(path: &Path, fill: impl FnOnce(&Path) -> std::io::Result<()>) -> Result<(), Failure> {
    Staged::new(path, fill)?.commit()
}

/// Sixteen hexadecimal digits that stand for some contents.
pub(crate) fn short_digest(contents: impl AsRef<[u8]>) -> String {
    Sha256::digest(contents)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn differences(folder: &Path, files: &Files, ledger: Option<&str>) -> Result<Vec<(String, Difference)>, Failure> {
    let mut wanted: Vec<(&str, &str)> = files.iter().map(|(path, text)| (path.as_str(), text.as_str())).collect();
    wanted.extend(ledger.map(|text| (ownership::LEDGER, text)));
    let differing = |(path, text): &(&str, &str)| Some((path.to_string(), difference(&folder.join(path), text)?));
    let mut differences: Vec<_> = wanted.par_iter().filter_map(differing).collect();

    let is_wanted = |path: &str| files.contains_key(path) || (path == ownership::LEDGER && ledger.is_some());
    differences.extend(ownership::obsolete(folder, is_wanted)?.into_iter().map(|path| (path, Difference::Obsolete)));
    differences.sort_by(|one, other| one.0.cmp(&other.0));
    Ok(differences)
}

fn difference(path: &Path, wanted: &str) -> Option<Difference> {
    match fs::read(path) {
        Ok(found) if found == wanted.as_bytes() => None,
        Ok(found) if String::from_utf8_lossy(&found).replace("\r\n", "\n") == wanted => Some(Difference::LineEndings),
        Ok(_) => Some(Difference::Changed),
        Err(_) => Some(Difference::Missing),
    }
}

/// Removes a file, and the folders that this empties.
fn remove(folder: &Path, path: &str) -> Result<(), Failure> {
    let file = folder.join(path);
    fs::remove_file(&file).cannot("remove", &file)?;
    for parent in file.ancestors().skip(1).take_while(|parent| *parent != folder) {
        if fs::remove_dir(parent).is_err() {
            break;
        }
    }
    Ok(())
}

/// A whole file beside its destination, removed again unless it is committed.
struct Staged {
    temporary: PathBuf,
    path: PathBuf,
}

impl Staged {
    fn new(path: &Path, fill: impl FnOnce(&Path) -> std::io::Result<()>) -> Result<Self, Failure> {
        static STAGED: AtomicUsize = AtomicUsize::new(0);
        let parent = path.parent().unwrap_or(Path::new(""));
        fs::create_dir_all(parent).cannot("create", parent)?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let temporary = parent.join(format!(
            ".{name}.{}-{}{}",
            std::process::id(),
            STAGED.fetch_add(1, Ordering::Relaxed),
            ownership::STAGED_SUFFIX
        ));
        let staged = Staged { temporary, path: path.to_owned() };
        fill(&staged.temporary).cannot("write", path)?;
        Ok(staged)
    }

    fn commit(self) -> Result<(), Failure> {
        let rename = || fs::rename(&self.temporary, &self.path);
        match rename() {
            // Windows does not replace a program that is running, but lets it be moved aside.
            Err(_) if cfg!(windows) && self.path.is_file() => {
                let aside = Staged::new(&self.path, |aside| fs::rename(&self.path, aside))?;
                rename().inspect_err(|_| drop(fs::rename(&aside.temporary, &self.path)))
            }
            outcome => outcome,
        }
        .cannot("write", &self.path)
    }
}

impl Drop for Staged {
    fn drop(&mut self) {
        // After a commit there is nothing to remove, and the next run removes what this cannot.
        let _ = fs::remove_file(&self.temporary);
    }
}

/// The name of a provider's crate, from its label. No provider's own name has an underscore.
pub(crate) fn package_name(label: &str) -> String {
    format!("terraform-provider-{}", label.replace('@', "_"))
}
