//! The checked model: what specs mean once names are resolved and defaults applied. Every output
//! (Rust, docs, the mock, the diff) reads this and never the specs.

mod field;
pub(crate) mod forms;
mod lifecycle;
mod paths;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use field::*;
pub use lifecycle::*;
pub use paths::PathIndex;

use crate::problem::Site;
pub use crate::spec::{Edition, File, Json, Retry, Style, Upgrade};
pub use crate::syntax::{ApiPath, ApiStep, Expr, Function, Operator, Part, Ref, Space, Template};

#[derive(Clone, Debug, Default)]
pub struct Project {
    /// Sorted by name, with a folder's editions in their order.
    pub providers: Vec<Provider>,
}

#[derive(Clone, Debug, Default)]
pub struct Provider {
    pub name: String,
    pub edition: Edition,
    pub description: String,
    /// The registry address, such as `acme/cloud`.
    pub source: String,
    pub version: String,
    pub original: Option<Original>,
    pub style: Style,
    pub constructs: bool,
    /// Crates for the hooks, with their versions.
    pub dependencies: Vec<(String, String)>,
    pub settings: Arc<Object>,
    /// The arguments of a module's `provider_meta` block, if it has any.
    pub provider_meta: Option<Arc<Object>>,
    pub configure: Option<Hook>,
    pub endpoints: Vec<Endpoint>,
    pub auth: Vec<Auth>,
    pub tls: Vec<(String, Expr)>,
    pub headers: Vec<(String, Expr)>,
    pub environment: Vec<(String, Expr)>,
    pub error_message: Vec<ApiPath>,
    pub retry: Vec<Retry>,
    /// By status or `unanswered`, an object of `times` and `pause`.
    pub retry_limits: Vec<(String, Expr)>,
    pub poll_interval: Option<Expr>,
    pub waiters: Vec<Waiter>,
    /// Sorted by kind and name.
    pub resources: Vec<Resource>,
    pub paths: PathIndex,
    /// The files in `hooks/`, by stem.
    pub hook_files: Vec<String>,
    pub acknowledged: Vec<String>,
    /// The path of each spec file from the project's root.
    pub spec_files: BTreeMap<Owner, String>,
}

/// The provider that serves the types which have no spec.
#[derive(Clone, Debug, PartialEq)]
pub struct Original {
    pub source: String,
    /// A constraint as `required_providers` writes one. Empty for any version.
    pub versions: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Endpoint {
    pub name: String,
    pub url: Option<Template>,
    /// The setting that replaces the URL.
    pub setting: Option<String>,
    pub store: bool,
    pub signing: Vec<(String, Template)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Auth {
    pub scheme: Scheme,
    pub parameters: Vec<(String, Expr)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Scheme {
    BuiltIn(String),
    Hook(Hook),
}

/// A function in `hooks/<file>.rs`.
#[derive(Clone, Debug, PartialEq)]
pub struct Hook {
    pub file: String,
    pub function: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    #[default]
    Resource,
    DataSource,
    Ephemeral,
}

#[derive(Clone, Debug, Default)]
pub struct Resource {
    pub kind: Kind,
    /// Without the provider's prefix.
    pub name: String,
    /// With it.
    pub type_name: String,
    pub description: String,
    pub deprecated: Option<String>,
    /// Its fields, `id` and `timeouts` among them.
    pub object: Arc<Object>,
    /// The template of the `id` attribute, if that is not read from the API.
    pub id: Option<Template>,
    /// The top-level fields that the read needs to find the object.
    pub identity: Vec<String>,
    /// The members of its identity that are no fields.
    pub identity_facts: Vec<(String, Expr)>,
    /// The least version of that identity. An upgrade that renames or retypes one of its fields raises it.
    pub identity_version: u32,
    /// The forms of import id, whose placeholders are top-level fields. Empty if it cannot be imported.
    pub imports: Vec<Template>,
    pub lifecycle: Lifecycle,
    pub version: u32,
    pub upgrades: Vec<Upgrade>,
    /// Full type names.
    pub renamed_from: Vec<String>,
    /// Whole configurations from `examples/NAME/` (or `data.NAME`, `ephemeral.NAME`), to apply in order.
    pub examples: Vec<File<String>>,
    pub site: Site,
}

impl Resource {
    /// Every member of the identity that the CLI stores.
    pub(crate) fn identity_names(&self) -> impl Iterator<Item = &String> {
        self.identity.iter().chain(self.identity_facts.iter().map(|(name, _)| name))
    }

    /// The versions of state whose upgrades rename or retype a field of the identity.
    pub(crate) fn identity_upgrades(&self) -> impl Iterator<Item = u32> {
        let reshapes = |upgrade: &&Upgrade| {
            let renamed = upgrade.rename.iter().filter(|(path, _)| !path.contains('.')).map(|(_, name)| name);
            renamed.chain(upgrade.moves.values()).chain(&upgrade.retype).any(|path| self.identity.contains(path))
        };
        self.upgrades.iter().filter(reshapes).map(|upgrade| upgrade.from)
    }
}

impl Provider {
    /// What tells it from the other editions in commands and folders: `NAME`, or `NAME@EDITION` after the first.
    pub fn label(&self) -> String {
        self.edition.later().map_or_else(|| self.name.clone(), |edition| format!("{}@{edition}", self.name))
    }

    /// The last part of its address, after which the CLI expects its binary to be named.
    pub(crate) fn registry_type(&self) -> &str {
        self.source.rsplit('/').next().unwrap_or_default()
    }

    pub fn resource(&self, kind: Kind, name: &str) -> Option<&Resource> {
        let found = self.resources.binary_search_by_key(&(kind, name), |resource| (resource.kind, &resource.name));
        found.ok().map(|position| &self.resources[position])
    }

    pub fn spec_file(&self, owner: &Owner) -> &str {
        self.spec_files.get(owner).map_or("", String::as_str)
    }

    pub fn endpoint(&self, name: &str) -> Option<&Endpoint> {
        self.endpoints.iter().find(|endpoint| endpoint.name == name)
    }

    pub fn waiter(&self, name: &str) -> Option<&Waiter> {
        self.waiters.iter().find(|waiter| waiter.name == name)
    }

    /// Every object once, parents first: the settings, then each resource's, shared types included.
    pub fn objects(&self) -> Vec<&Object> {
        let mut seen = std::collections::HashSet::new();
        let mut objects = Vec::new();
        let mut waiting: Vec<&Object> = self.resources.iter().rev().map(|resource| &*resource.object).collect();
        waiting.push(&self.settings);
        while let Some(object) = waiting.pop() {
            if seen.insert((&object.owner, &object.name)) {
                objects.push(object);
                waiting.extend(object.fields.iter().rev().filter_map(|field| field.ty.object()));
            }
        }
        objects
    }
}
