//! Cargo's target folder, which a user's projects share.
//!
//! Cargo tells a workspace's crates apart by their names, versions and paths inside it, and takes one for unchanged if
//! its files are older than its last build. Left alone, it would compile each project's copy of the runtime again, or
//! give one project what another compiled.

use std::env;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf, absolute};
use std::time::{Duration, SystemTime};

use etcetera::BaseStrategy;

use crate::output::libraries::Libraries;
use crate::problem::failure::{Context, Failure};
use crate::workspace::Workspace;
use crate::workspace::build::Options;

/// Where to compile, as an absolute path.
pub fn target_dir(workspace: &Workspace, options: &Options) -> Result<PathBuf, Failure> {
    let variable = |name| env::var_os(name).filter(|path| !path.is_empty()).map(PathBuf::from);
    let shared = || match workspace.libraries {
        // Its own `cargo test` has compiled the dependencies in target/.
        Libraries::InProject => None,
        _ => variable("SPECFORM_BUILD_CACHE").or_else(users_cache),
    };
    let chosen = options.target_dir.clone().or_else(|| variable("CARGO_TARGET_DIR")).or_else(shared);
    let folder = chosen.unwrap_or(workspace.root.join("target"));
    fs::create_dir_all(&folder).cannot("create", &folder)?;
    absolute(&folder).cannot("find", folder)
}

/// None if it cannot be written, as in a container whose user has no home.
fn users_cache() -> Option<PathBuf> {
    let folder = etcetera::choose_base_strategy().ok()?.cache_dir().join("specform").join("builds");
    fs::create_dir_all(&folder).and_then(|()| tempfile::tempfile_in(&folder)).is_ok().then_some(folder)
}

/// Explains the wait, if nothing was compiled there yet for this target and profile.
pub fn announce_if_cold(target_dir: &Path, options: &Options) {
    let folder = target_dir.join(options.target.as_deref().unwrap_or_default()).join(options.profile());
    if !folder.exists() {
        options.show(&format!("Compiling the dependencies into {}. Later builds reuse them.", folder.display()));
    }
}

/// Dates the copied libraries before any build, so that one compilation serves every project. That is safe because a
/// copy's version names its contents.
pub fn share_libraries(workspace: &Workspace) {
    // Some file systems know no time before 1980.
    let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
    for path in ["core", "runtime"].into_iter().flat_map(|library| workspace.libraries.copy(library).into_keys()) {
        // A file that keeps its time only costs a compilation.
        set_modified(&workspace.generated().join(path), long_ago).ok();
    }
}

/// Locks a provider's name in the target folder until the file is dropped, and has cargo compile the provider again if
/// the last one of that name was another project's.
pub fn claim(target_dir: &Path, generated: &Path, name: &str, options: &Options) -> Result<File, Failure> {
    let folder = target_dir.join("specform");
    let path = folder.join(format!("{name}.{}.{}", options.target.as_deref().unwrap_or("host"), options.profile()));
    let take = || {
        fs::create_dir_all(&folder)?;
        let mut file = File::options().read(true).write(true).create(true).truncate(false).open(&path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => {
                options.show(&format!("Waiting for another build of `{name}` in {}.", target_dir.display()));
                file.lock()?;
            }
            locked => locked?,
        }
        // The folder's age tells apart projects that are at one path in turn, as in containers.
        let this = format!("{:?}\n{}", fs::metadata(generated)?.created().ok(), generated.display());
        let mut last = String::new();
        file.read_to_string(&mut last)?;
        if last != this {
            let touch = |folder: &Path| set_modified(&folder.join(name).join("src/main.rs"), SystemTime::now());
            touch(generated)?;
            // Cargo goes on watching the last project's files if they are inside the target folder.
            let last = Path::new(last.lines().last().unwrap_or_default());
            if last.starts_with(target_dir) {
                touch(last).ok();
            }
            file.set_len(0)?;
            file.rewind()?;
            file.write_all(this.as_bytes())?;
        }
        io::Result::Ok(file)
    };
    take().cannot("prepare to build", generated.join(name))
}

fn set_modified(path: &Path, time: SystemTime) -> io::Result<()> {
    File::options().write(true).open(path)?.set_modified(time)
}
