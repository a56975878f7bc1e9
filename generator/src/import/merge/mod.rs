//! Brings drafts into specs that are there already, keeping what their author changed.
//!
//! Every draft is also kept in [`LAST_DRAFTS`]. What differs between that and the spec is the author's edit, and what
//! differs between that and the next draft is the API's change.

mod file;
mod types;
mod values;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

pub use file::Merged;
pub use values::longhand;
use walkdir::WalkDir;

use crate::load::{Sources, slashed};
use crate::problem::Site;
use crate::problem::failure::{Context, Failure};

/// From the project's root. It has a folder for each provider, laid out as the importer lays out specs.
pub const LAST_DRAFTS: &str = ".specform/drafts";

/// A provider's last drafts, by path from its folder.
#[derive(Debug, Default)]
pub struct LastDrafts(pub BTreeMap<String, Vec<u8>>);

impl LastDrafts {
    pub fn read(root: &Path, provider: &str) -> Result<Self, Failure> {
        let (folder, mut drafts) = (root.join(LAST_DRAFTS).join(provider), BTreeMap::new());
        for entry in WalkDir::new(&folder).into_iter().filter(|_| folder.is_dir()) {
            let path = entry.cannot("read", &folder)?.into_path();
            if path.is_file() {
                drafts.insert(slashed(&path, &folder), std::fs::read(&path).cannot("read", &path)?);
            }
        }
        Ok(LastDrafts(drafts))
    }

    pub fn get(&self, path: &str) -> Option<&[u8]> {
        self.0.get(path).map(Vec::as_slice)
    }

    pub fn of_type(&self, name: &str) -> Option<&[u8]> {
        self.get(&format!("types/{name}.yaml"))
    }
}

/// What an import does to files other than the ones that it adds.
#[derive(Debug, Default)]
pub struct Changes {
    /// By path from the project's root.
    pub merged: BTreeMap<String, Merged>,
    /// Specs that were only compared, for lack of a last draft.
    pub compared: BTreeSet<String>,
    /// Types that nothing uses any more, each with whether the author had edited it.
    pub unused: Vec<(String, bool)>,
    /// The last drafts of the next import, by path from the provider's folder.
    pub drafts: BTreeMap<String, String>,
}

/// A provider's specs, as drafts are merged into them.
pub struct Merger<'a> {
    pub specs: &'a Sources,
    pub last: &'a LastDrafts,
    /// The path of each type that is there.
    pub types: BTreeMap<String, String>,
    /// For each file, the keys whose merge did not pass the checks.
    pub held: BTreeMap<String, Vec<Vec<String>>>,
}

impl Merger<'_> {
    fn own(&self, path: &str) -> Option<&[u8]> {
        self.specs.files.get(path).map(Vec::as_slice)
    }

    /// A type as the importer last wrote it, or else as it is.
    pub fn drafted_type(&self, name: &str) -> Option<&[u8]> {
        self.last.of_type(name).or_else(|| self.own(self.types.get(name)?))
    }

    /// The types of these specs, which their new drafts take over. Each is given by its draft's path and its own.
    pub fn types_of<'p>(&self, specs: impl Iterator<Item = (&'p String, &'p String)>) -> BTreeSet<String> {
        let files = specs.filter_map(|(draft, path)| self.last.get(draft).or(self.own(path)));
        types::used_by(files.collect(), |name| self.drafted_type(name))
    }

    /// Merges the draft at `draft`, from the provider's folder, into the spec at `path`.
    pub fn merge(&self, draft: &str, text: &str, path: &str, changes: &mut Changes) -> Result<(), Failure> {
        let (own, held) = (self.own(path).unwrap_or_default(), self.held.get(path).map_or(&[][..], Vec::as_slice));
        let merged = match self.last.get(draft) {
            Some(last) if last == text.as_bytes() => return Ok(()),
            Some(last) => file::merge(last, text, own, held),
            None => file::compare(text, own).inspect(|_| _ = changes.compared.insert(path.to_owned())),
        };
        let merged = merged.map_err(|why| Failure::Finding(format!("nothing can be merged into {path}, as {why}")))?;
        changes.merged.insert(path.to_owned(), merged);
        Ok(())
    }

    /// Leaves the field or phase with this problem as the author has it from now on. False if that is nothing new.
    pub fn hold(&mut self, site: &Site) -> bool {
        let fields = site.keys.chunks_exact(2).take_while(|pair| pair[0] == "fields").count();
        let keys: Vec<String> = site.keys.iter().take(2 * fields.max(1)).cloned().collect();
        let held = self.held.entry(site.file.to_string()).or_default();
        let is_new = !held.contains(&keys);
        held.push(keys);
        is_new
    }

    /// Takes the types that nothing uses out of the merged specs. `prefix` is the provider's folder.
    pub fn drop_unused(&self, prefix: &str, merged: &mut Sources, changes: &mut Changes) {
        let folder = format!("{prefix}types/");
        let path_of = |name: &str| self.types.get(name).cloned().unwrap_or_else(|| format!("{folder}{name}.yaml"));
        let users = merged.files.iter().filter(|(path, _)| !path.starts_with(&folder)).map(|(_, bytes)| &bytes[..]);
        let used = types::used_by(users.collect(), |name| merged.files.get(&path_of(name)).map(Vec::as_slice));
        let drafted = self.last.0.keys().chain(changes.drafts.keys());
        let names = drafted.filter_map(|draft| draft.strip_prefix("types/")?.strip_suffix(".yaml"));
        for name in names.filter(|name| !used.contains(*name)) {
            let path = path_of(name);
            changes.merged.remove(&path);
            if let (Some(_), Some(own)) = (merged.files.remove(&path), self.own(&path)) {
                changes.unused.push((path, self.last.of_type(name) != Some(own)));
            }
        }
    }
}
