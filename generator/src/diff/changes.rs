//! The outcome of a comparison.

use super::finding::Finding;
use super::rule::Severity;
use super::version::{self, Bump};

/// The providers that changed, sorted by name.
#[derive(Debug)]
pub struct Changes {
    pub revision: String,
    pub providers: Vec<ProviderChanges>,
}

#[derive(Debug)]
pub struct ProviderChanges {
    pub name: String,
    /// None for a new provider.
    pub old_version: Option<String>,
    /// None for one that is gone.
    pub new_version: Option<String>,
    /// The most severe first.
    pub findings: Vec<Finding>,
    /// New entries of `acknowledged` that name no breaking change.
    pub unmatched: Vec<String>,
}

impl Changes {
    /// The number of breaking changes that the specs do not acknowledge.
    pub fn unacknowledged(&self) -> usize {
        self.providers.iter().flat_map(ProviderChanges::unacknowledged).count()
    }
}

impl ProviderChanges {
    pub fn unacknowledged(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|finding| finding.severity == Severity::Breaking && !finding.acknowledged)
    }

    pub fn bump(&self) -> Option<Bump> {
        self.findings.iter().map(Bump::of).max()
    }

    /// The version to release these changes as. A provider that is new or gone needs none.
    pub fn suggested_version(&self) -> Option<String> {
        version::suggest(self.old_version.as_ref()?, self.new_version.as_ref()?, self.bump()?)
    }
}
