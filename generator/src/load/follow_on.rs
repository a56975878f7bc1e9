//! What could not be loaded has a stand-in value, and complaints about that would only mislead.

use std::collections::{BTreeMap, BTreeSet};

use super::yaml::{self, Outline};
use super::{Loaded, SPEC_LIMIT, Sources};
use crate::problem::{Problem, Site};

impl Loaded {
    /// Removes those of the checks' problems that may only follow from a fault of form.
    pub fn drop_follow_ons(&self, sources: &Sources, problems: &mut Vec<Problem>) {
        if self.problems.is_empty() {
            return;
        }
        let faults: BTreeSet<_> =
            self.problems.iter().map(|Problem { site, .. }| first(site, site.keys.len())).collect();
        let parents: BTreeSet<_> =
            faults.iter().filter_map(|(file, keys)| Some((*file, keys.split_last()?.1))).collect();
        let files: BTreeSet<&str> = parents.iter().map(|(file, _)| *file).collect();
        let outlines: BTreeMap<_, _> =
            files.into_iter().filter_map(|file| Some((file, outline(sources, file)?))).collect();
        let types = self.folder.types.values().map(|file| file.path.as_str());
        let shared: BTreeSet<&str> = types.chain(self.folder.steps.values().map(|file| file.path.as_str())).collect();

        problems.retain(|Problem { site, .. }| {
            let is_at_fault = (0..=site.keys.len()).any(|length| faults.contains(&first(site, length)));
            // A key that is missing may be the one that was misspelt.
            let written = outlines.get(&*site.file).map(|outline| first(site, outline.depth(&site.keys)));
            let is_on_parent = written.is_some_and(|written| parents.contains(&written));
            let may_have_lost_its_user = site.keys.is_empty() && shared.contains(&*site.file);
            let names_a_resource = site.keys.last().is_some_and(|key| key == "from" || key == "parent");
            !(is_at_fault || is_on_parent || may_have_lost_its_user || (self.lacks_resource && names_a_resource))
        });
    }
}

/// A site's file and its first keys.
fn first(site: &Site, length: usize) -> (&str, &[String]) {
    (&site.file, &site.keys[..length])
}

fn outline(sources: &Sources, file: &str) -> Option<Outline> {
    let text = yaml::decode(sources.files.get(file)?, SPEC_LIMIT).ok()?;
    Some(Outline::of(&text, &yaml::parse(&text).ok()?))
}
