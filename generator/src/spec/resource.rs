//! The files that describe resources and shared types.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Case, Field, Hooks, IndexMap, Json, Lifecycle, Rule};

/// A file in the provider's folder. It has one of `resource`, `data_source` and `ephemeral`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Resource {
    /// The name of a managed resource, without the provider's prefix.
    pub resource: Option<String>,
    /// The name of a data source.
    pub data_source: Option<String>,
    /// The name of an ephemeral resource: a data source whose result is never stored.
    pub ephemeral: Option<String>,
    /// What it is, in Markdown.
    pub description: Option<String>,
    /// A warning for those who still use it.
    pub deprecated: Option<String>,

    /// A resource whose fields this data source has as outputs, and whose `id` and read it uses unless it has its own.
    pub from: Option<String>,
    /// With `from`: the fields that the user sets. Defaults to those that the read needs.
    pub arguments: Vec<String>,
    /// With `from`: the fields to leave out.
    pub omit: Vec<String>,

    /// A template for the `id` attribute. In paths, `{id}` stands for it and `{collection}` for all but its last
    /// segment. Where the API assigns the id, declare an output named `id` instead.
    pub id: Option<String>,
    /// The forms of id that import takes besides `id`, such as `{location}/{name}`. What a form leaves out needs a
    /// default, unless the form has all that the lifecycle's `find` needs.
    /// The first that fits is taken, with each value held to its field's `pattern` if any form allows that.
    pub import: Vec<String>,
    /// Members that its identity has besides the fields that the read needs: a field, as in `region: "{region}"`, or
    /// text that no field holds, as in `account: "{session.account_id}"`. That text is worked out once.
    pub identity: IndexMap<String, Vec<Case>>,
    /// The calls that manage it.
    pub lifecycle: Lifecycle,
    /// Options for each field in this file, at any depth, by its `type` as written: `{ bool: { zero: exact } }`. A key
    /// that the field has itself wins. Without a `type`, a field is an `object` or an `enum`.
    pub defaults: IndexMap<String, Field>,
    /// Its attributes and blocks.
    pub fields: IndexMap<String, Field>,
    /// Shared types whose fields become its own.
    pub include: Vec<String>,
    /// Rules across its fields.
    pub rules: Vec<Rule>,
    /// Values that the API's object always has, by path.
    pub constants: IndexMap<String, Json>,
    /// Rust functions in `hooks/`.
    pub hooks: Hooks,

    /// The version of its state's shape. Raise it with each entry in `upgrades`.
    pub version: u32,
    /// How stored state gets from each earlier version to the next.
    pub upgrades: Vec<Upgrade>,
    /// The version of its identity, for state that another provider wrote with a version above 0.
    pub identity_version: u32,
    /// Its earlier names, without the provider's prefix. A `moved` block brings their state here.
    pub renamed_from: Vec<String>,
}

/// A file in `types/`, named after the type. Fields use it as their `type`, or `include` it.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SharedType {
    /// What it is. A field of this type that has no description takes this one.
    pub description: Option<String>,
    /// The API path that its members' paths start at, such as `spec` for a type that a Kubernetes object includes.
    pub under: Option<String>,
    /// Options for each field in this file, at any depth, by its `type` as written: `{ bool: { zero: exact } }`. A key
    /// that the field has itself wins. Without a `type`, a field is an `object` or an `enum`.
    pub defaults: IndexMap<String, Field>,
    /// Its members.
    pub fields: IndexMap<String, Field>,
    /// Other shared types whose fields become its members.
    pub include: Vec<String>,
    /// Rules across its members.
    pub rules: Vec<Rule>,
    /// Values that its API object always has, by path.
    pub constants: IndexMap<String, Json>,
    /// Rust functions in `hooks/`. A type that is included cannot have any.
    pub hooks: Hooks,
}

/// The step from one state version to the next, done in the order below. Paths are dotted and pass
/// through every element of a list.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Upgrade {
    /// The version that it starts from.
    pub from: u32,
    /// Pairs of a path and the new name of its last part.
    pub rename: IndexMap<String, String>,
    /// Pairs of an old path and a new one.
    #[serde(rename = "move")]
    pub moves: IndexMap<String, String>,
    /// Pairs of a field that is gone and one that was there beside it, which takes its value. Unlike a move, this leaves
    /// the version of the resource's identity alone.
    pub fold: IndexMap<String, String>,
    /// Fields whose values are converted to the type that they have now.
    pub retype: Vec<String>,
    /// Values for fields that have none.
    pub default: IndexMap<String, Json>,
    /// Fields that are gone.
    pub remove: Vec<String>,
}
