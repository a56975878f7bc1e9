//! The provider's side of each protocol call. Every method blocks, so call it off the async threads.

use crate::schema::{Block, Provider, Resource};
use crate::{Diagnostic, Path, Value};

/// What the CLI keeps for one object.
#[derive(Clone, Debug, Default)]
pub struct Stored {
    pub state: Value,
    pub private: Vec<u8>,
}

#[derive(Debug, Default)]
pub struct Outcome {
    pub stored: Stored,
    /// The changes that force a replacement; only a plan has any.
    pub replace: Vec<Path>,
    pub diagnostics: Vec<Diagnostic>,
}

pub enum ImportKey {
    Id(String),
    Identity(Value),
}

pub struct Engine {
    pub provider: &'static Provider,
}

#[allow(unused)]
impl Engine {
    pub fn new(provider: &'static Provider, runtime: tokio::runtime::Handle) -> Self { Engine { provider } }
    pub fn validate(&self, block: &'static Block, config: &Value) -> Vec<Diagnostic> { Vec::new() }
    pub fn configure(&self, config: &Value) -> Vec<Diagnostic> { Vec::new() }
    pub fn plan(&self, resource: &'static Resource, prior: Stored, config: &Value) -> Outcome { Outcome::default() }
    pub fn apply(&self, resource: &'static Resource, prior: &Value, planned: Stored, config: &Value) -> Outcome { Outcome::default() }
    pub fn read(&self, resource: &'static Resource, prior: Stored) -> Outcome { Outcome::default() }
    pub fn import(&self, resource: &'static Resource, key: ImportKey) -> Outcome { Outcome::default() }
    /// Reads a data source or opens an ephemeral resource.
    pub fn look_up(&self, resource: &'static Resource, config: &Value) -> Outcome { Outcome::default() }
    pub fn stop(&self) {}
}
