//! Drafts specs for what was found.

mod actions;
mod applied;
mod body;
mod calls;
mod clearing;
mod create;
pub mod data_source;
mod fields;
mod hoist;
mod identity;
mod key;
pub mod layout;
mod lifecycle;
mod matching;
mod options;
mod parameters;
pub mod provider;
mod replacing;
mod request;
pub mod resource;
mod roles;
mod setters;
mod slot;
mod tagging;
pub mod tree;
mod update;
mod waits;

pub use options::as_timestamp;

use super::api::Api;
use super::find::polling::{self, Poll};
use super::notes::Noted;
use crate::spec::{self, LetterCase};

/// What all of an import's drafts have in common.
pub struct Context<'a> {
    pub api: &'a Api,
    pub case: LetterCase,
    pub descriptions: bool,
    /// The endpoint to name, unless it is the provider's first.
    pub endpoint: Option<String>,
    pub polls: Vec<Poll<'a>>,
}

impl<'a> Context<'a> {
    pub fn new(api: &'a Api, case: LetterCase, descriptions: bool, endpoint: Option<String>) -> Self {
        Context { api, case, descriptions, endpoint, polls: polling::polls(api) }
    }
}

/// What a field's options settle for everything inside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Manner {
    output: bool,
    fixed: bool,
    unread: bool,
    /// It is below the resource's own fields, where servers fill in more than their descriptions say.
    deep: bool,
    /// It is in a Kubernetes value that has one owner as a whole.
    atomic: bool,
    /// It is in a Kubernetes value that an object need not have.
    may_vanish: bool,
}

impl Manner {
    const OUTPUT: Manner =
        Manner { output: true, fixed: true, unread: false, deep: true, atomic: false, may_vanish: false };
}

pub struct Draft {
    pub name: String,
    pub is_data_source: bool,
    /// The spec, apart from what `object` holds.
    pub head: Noted<spec::Resource>,
    pub object: tree::Object,
    /// The waiters that it needs in provider.yaml, by their names there.
    pub waiters: spec::IndexMap<String, spec::Waiter>,
}

impl Draft {
    /// From the provider's folder.
    pub fn path(&self) -> String {
        format!("{}{}.yaml", if self.is_data_source { "data/" } else { "" }, self.name)
    }
}

/// A value with no condition.
fn always(template: impl Into<String>) -> Vec<spec::Case> {
    vec![spec::Case { value: template.into().into(), ..spec::Case::default() }]
}
