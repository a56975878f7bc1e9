//! Looks for the original's binary on this machine.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use specform_core::versions::{Constraint, Version, version};

use super::Wanted;
use super::cache::Cache;
use super::folders::{Environment, entries, name_of, pattern};

pub const REGISTRIES: [&str; 2] = ["registry.terraform.io", "registry.opentofu.org"];

#[derive(Debug, Default)]
pub struct Search {
    /// Binaries and archives, the best first.
    pub found: Vec<PathBuf>,
    /// A sentence for each that was passed over.
    pub notes: Vec<String>,
}

pub fn search(wanted: Wanted, environment: &Environment) -> Search {
    if let Some(path) = environment.path(&wanted.path_variable()) {
        // A folder is taken as `dev_overrides` takes one.
        let path = if path.is_dir() { binary_in(wanted, &path).unwrap_or(path) } else { path };
        return Search { found: vec![path], notes: Vec::new() };
    }
    let allowed = Constraint::parse(wanted.versions).unwrap_or_default();
    let (mut found, mut notes) = (Vec::new(), Vec::new());
    for folder in environment.plugin_folders() {
        let mut here: Vec<_> = addresses(wanted).flat_map(|address| releases(wanted, &folder.join(address))).collect();
        here.sort_by_key(|(version, _)| Reverse(*version));
        for (version, path) in here {
            match allowed.allows(version) {
                true => found.push((version, path)),
                false => notes.push(format!("{} is of another version.", path.display())),
            }
        }
    }
    if found.len() > 1 {
        let locked = locked(wanted, environment);
        found.sort_by_key(|(version, _)| Some(*version) != locked);
    }
    Search { found: found.into_iter().map(|(_, path)| path).collect(), notes }
}

/// A file that was found as one that can be run, or the rest of a sentence that says why not.
pub fn runnable(wanted: Wanted, found: &Path, environment: &Environment) -> Result<PathBuf, String> {
    let unpack = || Cache::of(found, environment)?.unpacked(found, |name| is_binary(wanted, name));
    let path = match name_of(found).ends_with(".zip") {
        true => unpack().map_err(|error| format!("cannot be unpacked: {error}"))?,
        false => found.to_owned(),
    };
    let metadata = path.metadata().map_err(|error| format!("cannot be read: {error}"))?;
    if !metadata.is_file() {
        return Err("holds no provider".to_owned());
    }
    let is_running = || -> io::Result<bool> {
        let own = env::current_exe()?;
        Ok(own.metadata()?.len() == metadata.len()
            && (own == path.canonicalize()? || fs::read(own)? == fs::read(&path)?))
    };
    if is_running().unwrap_or(false) { Err(ITSELF.to_owned()) } else { Ok(path) }
}

pub const ITSELF: &str = "is this provider itself";

/// The source with its host. One that names none is in the default registry of either CLI.
pub fn addresses(wanted: Wanted) -> impl Iterator<Item = String> {
    let has_host = wanted.source.matches('/').count() > 1;
    let hosts = if has_host { vec![String::new()] } else { REGISTRIES.map(|host| format!("{host}/")).to_vec() };
    hosts.into_iter().map(move |host| host + wanted.source)
}

/// What a provider's folder in a mirror has for this machine, unpacked or as archives.
fn releases(wanted: Wanted, folder: &Path) -> Vec<(Version, PathBuf)> {
    let (start, end) = (format!("{}_", wanted.binary_name()), format!("_{}.zip", platform()));
    let release = |entry: PathBuf| match version(name_of(&entry)) {
        Some(version) => Some((version, binary_in(wanted, &entry.join(platform()))?)),
        None => Some((version(name_of(&entry).strip_prefix(&start)?.strip_suffix(&end)?)?, entry)),
    };
    entries(folder).into_iter().filter_map(release).collect()
}

fn binary_in(wanted: Wanted, folder: &Path) -> Option<PathBuf> {
    entries(folder).into_iter().find(|file| is_binary(wanted, name_of(file)) && file.is_file())
}

fn is_binary(wanted: Wanted, name: &str) -> bool {
    let is_suffix = |rest: &str| ["", ".exe"].contains(&rest) || rest.starts_with('_');
    name.strip_prefix(&wanted.binary_name()).is_some_and(is_suffix) && !name.ends_with(".json")
}

/// The version that the working folder's lock file has.
fn locked(wanted: Wanted, environment: &Environment) -> Option<Version> {
    let text = fs::read_to_string(environment.working.join(".terraform.lock.hcl")).ok()?;
    let entry = pattern(r#"provider "([^"]+)" \{\s*version\s*= "([^"]+)""#);
    let found = entry.captures_iter(&text).find(|entry| addresses(wanted).any(|address| address == entry[1]))?;
    version(&found[2])
}

/// This machine in Go's words.
pub fn platform() -> String {
    let system = if cfg!(target_os = "macos") { "darwin" } else { env::consts::OS };
    let processor = match env::consts::ARCH {
        "x86_64" => "amd64",
        "aarch64" => "arm64",
        "x86" => "386",
        other => other,
    };
    format!("{system}_{processor}")
}
