//! A provider and its resources.

use super::{Block, Field, Literal};
#[doc(hidden)]
pub use crate::lifecycle::IdentityFact;
pub use crate::lifecycle::Lifecycle;
use crate::lifecycle::Service;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Nested attributes, obeying the protocol strictly.
    Attributes,
    /// Blocks as the old Go SDK has them, planned under the legacy flag.
    Blocks,
}

pub struct Provider {
    pub name: &'static str,
    /// The registry address, such as `acme/cloud` or `example.com/acme/cloud`.
    pub source: &'static str,
    pub version: &'static str,
    pub description: &'static str,
    pub style: Style,
    pub settings: &'static Block,
    pub service: &'static Service,
    pub resources: &'static [&'static Resource],
    pub data_sources: &'static [&'static Resource],
    pub ephemeral_resources: &'static [&'static Resource],
}

/// What a provider declares besides its [`Provider`], which can gain no members.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Extras {
    /// The arguments of a module's `provider_meta` block.
    pub provider_meta: &'static Block,
    pub(crate) identity_facts: &'static [IdentityFact],
}

impl Extras {
    pub const NONE: Extras = Extras { provider_meta: &Block { fields: &[], rules: &[] }, identity_facts: &[] };

    #[doc(hidden)]
    pub const fn identity_facts(mut self, facts: &'static [IdentityFact]) -> Self {
        self.identity_facts = facts;
        self
    }

    pub const fn provider_meta(mut self, block: &'static Block) -> Self {
        self.provider_meta = block;
        self
    }
}

/// A managed resource, a data source or an ephemeral resource.
pub struct Resource {
    /// The type name, with the provider's prefix.
    pub name: &'static str,
    pub description: &'static str,
    pub deprecated: Option<&'static str>,
    pub block: &'static Block,
    /// The version of the state's shape.
    pub version: i64,
    pub upgrades: &'static [Upgrade],
    /// Earlier type names, whose state a `moved` block may bring here.
    pub renamed_from: &'static [&'static str],
    /// The top-level fields that tell one object from another. Empty if it has no identity.
    pub identity: &'static [Identity],
    pub lifecycle: &'static Lifecycle,
}

impl Resource {
    pub(crate) fn is_identity(&self, field: &Field) -> bool {
        self.identity.iter().any(|identity| identity.field == field.name)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Identity {
    pub field: &'static str,
    /// False if an import may leave it to the provider's settings.
    pub required: bool,
}

/// Takes stored state from version `from` to the next.
#[derive(Clone, Copy, Debug)]
pub struct Upgrade {
    pub from: i64,
    pub steps: &'static [UpgradeStep],
}

/// Paths are dotted, and pass through every element of the lists on their way.
#[derive(Clone, Copy, Debug)]
pub enum UpgradeStep {
    /// As a move, to a field that was there already.
    Fold {
        from: &'static str,
        to: &'static str,
    },
    /// Renames or moves a value.
    Move {
        from: &'static str,
        to: &'static str,
    },
    /// Converts a value to the type that the field has now.
    Retype(&'static str),
    /// Gives a value to a field that has none.
    Default(&'static str, Literal),
    Remove(&'static str),
}
