//! The spec language as it is written. The doc comments here are the spec reference and the
//! editor's help, so they speak to spec authors.
//!
//! Two conveniences hold throughout: a list of one may be written as the bare item, and the
//! mappings in [`SHORTHANDS`] may be written as their main value.
//!
//! The importer prints these types through `Serialize`. An `Option<Json>` is skipped when it is `None`, since null
//! is one of its values.

mod field;
mod lifecycle;
mod provider;
mod resource;
mod step;

use std::collections::BTreeMap;

pub use field::*;
pub use indexmap::IndexMap;
pub use lifecycle::*;
pub use provider::*;
pub use resource::*;
pub use serde_json::Value as Json;
pub use step::*;

use crate::problem::Site;

/// The only `format` that provider.yaml has had.
pub const FORMAT: u32 = 1;

/// Struct names, each with the key that a lone scalar stands for: `name: string` is `name: { type: string }`.
pub const SHORTHANDS: &[(&str, &str)] = &[
    ("Field", "type"),
    ("ApiPaths", "path"),
    ("Endpoint", "url"),
    ("Case", "value"),
    ("Lock", "key"),
    ("Original", "source"),
];

/// A parsed spec file and its path from the project's root.
#[derive(Clone, Debug, Default)]
pub struct File<T> {
    pub path: String,
    pub spec: T,
}

/// One of the providers that a folder yields.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Edition {
    /// The names that provider.yaml declares, if any.
    pub all: Vec<String>,
    pub index: usize,
}

impl Edition {
    pub fn name(&self) -> Option<&str> {
        self.all.get(self.index).map(String::as_str)
    }

    /// The name, unless this is the first edition, which has the paths of a provider without editions.
    pub fn later(&self) -> Option<&str> {
        self.name().filter(|_| self.index > 0)
    }
}

/// Everything under `specs/<provider>/`, as one edition sees it.
#[derive(Clone, Debug, Default)]
pub struct Folder {
    /// The folder's name, which is the provider's.
    pub name: String,
    pub edition: Edition,
    /// Where each value is written, if `editions` made the edition see it elsewhere.
    pub origins: BTreeMap<Site, Site>,
    pub provider: File<Provider>,
    /// The other YAML files outside `types/`, `steps/` and `examples/`, sorted by path.
    pub resources: Vec<File<Resource>>,
    /// The files at any depth under `types/`, by file stem.
    pub types: BTreeMap<String, File<SharedType>>,
    /// The files at any depth under `steps/`, by file stem.
    pub steps: BTreeMap<String, File<SharedSteps>>,
    /// The text of each `hooks/*.rs`, by file stem.
    pub hooks: BTreeMap<String, File<String>>,
    /// The text of each `examples/<folder>/*.tf`, by folder and sorted by path.
    pub examples: BTreeMap<String, Vec<File<String>>>,
}
