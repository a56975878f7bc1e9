//! A store on the local disk.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use aws_lc_rs::digest::{SHA256, digest};

use super::{Action, Outcome, absent, changed, present};
use crate::transport::{Version, check_size};
use crate::{Error, Result, settings};

/// Within a provider, nothing comes between comparing and replacing, or between making a folder and filling it.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

pub(super) async fn perform(root: PathBuf, name: String, action: Action) -> Result<Outcome> {
    let work = tokio::task::spawn_blocking(move || {
        let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        act(&root, &root.join(name), action)
    });
    work.await.map_err(|error| Error::failed(error.to_string()))?
}

fn act(root: &Path, path: &Path, action: Action) -> Result<Outcome> {
    match action {
        Action::Read => {
            let content = read(path)?.ok_or_else(absent)?;
            let version = version_of(&content);
            Ok(Outcome::Document(content, version))
        }
        Action::List => Ok(Outcome::Names(list(path).map_err(failed)?)),
        Action::Create(content) => match stage(path, &content).map_err(failed)?.persist_noclobber(path) {
            Ok(_) => Ok(Outcome::Written(version_of(&content))),
            Err(refusal) if refusal.error.kind() == io::ErrorKind::AlreadyExists => Err(present()),
            Err(refusal) => Err(failed(refusal.error)),
        },
        Action::Replace(content, expected) => {
            if expected.is_some() && read(path)?.as_deref().map(version_of) != expected {
                return Err(changed());
            }
            stage(path, &content).map_err(failed)?.persist(path).map_err(|refusal| failed(refusal.error))?;
            Ok(Outcome::Written(version_of(&content)))
        }
        Action::Remove => {
            if_present(fs::remove_file(path)).map_err(failed)?.ok_or_else(absent)?;
            prune(root, path);
            Ok(Outcome::Removed)
        }
        Action::RemoveAll => {
            if_present(fs::remove_dir_all(path)).map_err(failed)?;
            prune(root, path);
            Ok(Outcome::Removed)
        }
    }
}

fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    let Some(about) = if_present(fs::metadata(path)).map_err(failed)? else { return Ok(None) };
    check_size(about.len(), "the document")?;
    if_present(fs::read(path)).map_err(failed)
}

fn list(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in if_present(fs::read_dir(folder))?.into_iter().flatten() {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.file_type()?.is_dir() {
            names.extend(list(&entry.path())?.iter().map(|below| format!("{name}/{below}")));
        } else {
            names.push(name);
        }
    }
    Ok(names)
}

/// The content in a file beside `path`, ready to be renamed. A new document is private, as it may be a secret.
fn stage(path: &Path, content: &[u8]) -> io::Result<tempfile::NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut staged = tempfile::NamedTempFile::new_in(folder)?;
    staged.write_all(content)?;
    if let Some(old) = if_present(fs::metadata(path))? {
        staged.as_file().set_permissions(old.permissions())?;
    }
    staged.as_file().sync_all()?;
    Ok(staged)
}

/// Removes the folders above `path` that are now empty, which a bucket would not have.
fn prune(root: &Path, path: &Path) {
    for folder in path.ancestors().skip(1).take_while(|folder| *folder != root) {
        if if_present(fs::remove_dir(folder)).is_err() {
            break;
        }
    }
}

fn version_of(content: &[u8]) -> Version {
    Version::tagged(settings::hex(digest(&SHA256, content)))
}

fn if_present<T>(outcome: io::Result<T>) -> io::Result<Option<T>> {
    match outcome {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        outcome => outcome.map(Some),
    }
}

fn failed(error: io::Error) -> Error {
    Error::failed(error.to_string())
}
