//! What a change to the specs means for the people who already use the providers.
//!
//! Models are compared, so whatever lowers to the same model, such as moving fields into a shared type, is no change.

mod added;
pub(crate) mod against;
mod calls;
mod carrying;
mod changes;
mod checks;
mod cross_field;
mod field;
mod finding;
mod original;
mod outline;
mod pair;
mod pairing;
mod path;
mod payload;
mod provider;
mod render;
mod resource;
pub mod revision;
mod rule;
mod sameness;
mod state;
mod tree;
mod upgrades;
mod version;
mod wire;

use std::collections::{BTreeMap, BTreeSet};

pub use changes::{Changes, ProviderChanges};
pub use finding::Finding;
use rayon::prelude::*;
pub use render::{json, markdown, text};
pub use rule::{Rule, Severity};
pub use version::Bump;

use self::finding::Findings;
use crate::load::Sources;
use crate::model::{Project, Provider};
use crate::pipeline;
use crate::problem::failure::Failure;

/// Compares the specs at a revision with the present ones.
pub fn compare(revision: &str, old_sources: &Sources, new_sources: &Sources) -> Result<Changes, Failure> {
    let differs = |name: &str| !files_of(old_sources, name).eq(files_of(new_sources, name));
    let mut names: Vec<&str> =
        old_sources.files.keys().chain(new_sources.files.keys()).filter_map(|path| folder_of(path)).collect();
    names.sort_unstable();
    names.dedup();
    names.retain(|name| differs(name));

    let edited: Sources = names.iter().flat_map(|name| files_of(old_sources, name)).collect();
    let (old, new) = rayon::join(|| pipeline::check(&edited), || pipeline::check(new_sources));
    let new = new?;
    let old = old.map_err(|report| {
        Failure::Finding(format!("the specs at {revision} have errors, so choose another revision:\n\n{report}"))
    })?;

    let edited = new.providers.iter().chain(&old.providers).filter(|provider| names.contains(&provider.name.as_str()));
    let labels: BTreeMap<String, &str> = edited.map(|provider| (provider.label(), provider.name.as_str())).collect();
    let changes = |(label, name): (&String, &&str)| {
        let (before, after) = (labelled(&old, label), labelled(&new, label));
        let mut findings = Findings::new(after.map_or(&[], |provider| &provider.acknowledged));
        provider::compare(before, after, &mut findings);
        provider::compare_hooks(name, old_sources, new_sources, &mut findings);
        acknowledge(findings.into_sorted(), before, after, &new)
    };
    let mut providers: Vec<ProviderChanges> = labels.par_iter().filter_map(changes).collect();

    // Editions share `acknowledged`, so an entry is stray only if it matches in none of them.
    let findings = providers.iter().flat_map(|changes| changes.findings.iter().map(|finding| (&changes.name, finding)));
    let matched: BTreeSet<(&str, String)> =
        findings.filter(|(_, it)| it.acknowledged).map(|(label, it)| (labels[label], it.name.clone())).collect();
    for changes in &mut providers {
        changes.unmatched.retain(|entry| !matched.contains(&(labels[&changes.name], entry.clone())));
    }
    providers.retain(|changes| !changes.findings.is_empty() || !changes.unmatched.is_empty());
    Ok(Changes { revision: revision.to_owned(), providers })
}

fn folder_of(path: &str) -> Option<&str> {
    Some(path.strip_prefix("specs/")?.split_once('/')?.0)
}

fn files_of<'a>(sources: &'a Sources, provider: &'a str) -> impl Iterator<Item = (&'a str, &'a [u8])> {
    let files = sources.files.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice()));
    files.filter(move |(path, _)| folder_of(path) == Some(provider))
}

fn labelled<'a>(project: &'a Project, label: &str) -> Option<&'a Provider> {
    project.providers.iter().find(|provider| provider.label() == label)
}

fn acknowledge(
    mut findings: Vec<Finding>,
    old: Option<&Provider>,
    new: Option<&Provider>,
    project: &Project,
) -> Option<ProviderChanges> {
    // A provider that is gone has no provider.yaml left to say so.
    let speakers: Vec<&Provider> = new.map_or_else(|| project.providers.iter().chain(old).collect(), |new| vec![new]);
    for finding in findings.iter_mut().filter(|finding| finding.severity == Severity::Breaking) {
        finding.acknowledged = speakers.iter().any(|provider| provider.acknowledged.contains(&finding.name));
    }
    let is_unmatched = |name: &&String| {
        !old.is_some_and(|old| old.acknowledged.contains(name))
            && !name.starts_with(&Rule::ProviderRemoved.name())
            && !findings.iter().any(|finding| finding.acknowledged && finding.name == **name)
    };
    let unmatched: Vec<String> = new.iter().flat_map(|new| &new.acknowledged).filter(is_unmatched).cloned().collect();
    Some(ProviderChanges {
        name: new.or(old)?.label(),
        old_version: old.map(|provider| provider.version.clone()),
        new_version: new.map(|provider| provider.version.clone()),
        findings,
        unmatched,
    })
}
