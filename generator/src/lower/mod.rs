//! Checks specs and lowers them to the model. Nothing here stops at a problem: it is noted, and
//! lowering goes on with a stand-in, so that one run finds them all.

mod applicable;
mod apply;
mod call;
mod carried;
mod context;
mod coverage;
mod data_source;
mod elements;
mod field;
mod formulas;
mod gone;
mod headers;
mod hooks;
mod identity;
mod lifecycle;
mod literal;
mod moved;
mod object;
mod original;
mod provider;
mod provider_meta;
mod references;
mod resource;
mod retry_limits;
mod rules;
mod secrecy;
mod signing;
mod step;
mod text;
mod typing;
mod waiter;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::model::{self, Object, Owner};
use crate::problem::{Problem, Site};
use crate::spec;

/// The most fields that one resource may have once shared types are expanded.
pub const MAX_FIELDS: usize = 100_000;

/// The model is whole only if no problem was added.
pub fn provider(folder: &spec::Folder, problems: &mut Vec<Problem>) -> model::Provider {
    let mut lowering = Lowering {
        folder,
        problems,
        hooks: hooks::Index::default(),
        types: HashMap::new(),
        open_types: Vec::new(),
        extents: HashMap::new(),
        type_names: HashSet::new(),
        used_steps: HashSet::new(),
        moved: Vec::new(),
    };
    lowering.index_hooks();
    lowering.provider()
}

struct Lowering<'a> {
    folder: &'a spec::Folder,
    problems: &'a mut Vec<Problem>,
    hooks: hooks::Index,
    /// The shared types that have been lowered.
    types: HashMap<String, Arc<Object>>,
    /// Those that are being lowered, outermost first.
    open_types: Vec<String>,
    extents: HashMap<(Owner, String), object::Extent>,
    type_names: HashSet<(Owner, String)>,
    used_steps: HashSet<String>,
    /// Fields with `at`, until the rest of their file has been lowered.
    moved: Vec<moved::Moved>,
}

impl Lowering<'_> {
    fn problem(&mut self, site: &Site, message: impl Into<String>, help: impl Into<String>) {
        self.problems.push(Problem::new(site, message, help));
    }
}
