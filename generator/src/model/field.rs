//! Objects, fields and types.

use std::sync::Arc;

use super::{ApiPath, Expr, Hook, Json, Kind, Template};
use crate::problem::Site;
pub use crate::spec::{Equivalence, Format, Place, Returned, SendAs, Zero};

/// The spec file that declares an object, and so the module that it is emitted in.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Owner {
    #[default]
    Settings,
    Resource(Kind, String),
    /// A file in `types/`.
    Type(String),
}

#[derive(Clone, Debug, Default)]
pub struct Object {
    pub owner: Owner,
    /// A valid Rust type name, unique within the owner.
    pub name: String,
    pub description: String,
    pub fields: Vec<Field>,
    pub rules: Vec<Rule>,
    pub constants: Vec<(ApiPath, Json)>,
    pub expand_hook: Option<Hook>,
    pub flatten_hook: Option<Hook>,
    /// The flatten hook of the resource that a data source is derived from, which takes that resource's model.
    pub inherited_hook: Option<Hook>,
}

#[derive(Clone, Debug, Default)]
pub enum Type {
    #[default]
    String,
    Int,
    Float,
    Bool,
    Enum(Vec<String>),
    Json,
    Duration,
    Quantity,
    IntOrString,
    List(Box<Type>),
    Set(Box<Type>),
    Map(Box<Type>),
    Object(Arc<Object>),
}

/// Who gives a field its value. Everything inside an output is an output, whatever its own mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    Required,
    #[default]
    Optional,
    /// The user, or else the API.
    Computed,
    Output,
}

/// What changing a field does. `Replace` and `Refuse` hold for everything inside it too.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Change {
    #[default]
    Update,
    Replace,
    ReplaceOnPresence,
    ReplaceIf(Expr),
    Refuse,
}

/// A value that the provider works out by itself.
#[derive(Clone, Debug, PartialEq)]
pub enum Derived {
    /// From other fields, after each read.
    Read(Expr),
    /// From other fields, at plan time.
    Planned(Expr),
    /// All the server's entries, with this sibling's put in.
    Combined(String),
    /// This sibling as a prefix, and a unique suffix.
    Unique(String),
    Revision,
    ProviderVersion,
    Operation,
}

#[derive(Clone, Debug, Default)]
pub struct Field {
    pub name: String,
    pub description: String,
    pub ty: Type,
    pub mode: Mode,
    pub sensitive: bool,
    /// Set on a write-only field: the sibling that it stands for, which may be itself.
    pub write_only: Option<String>,
    /// Set on the number that says when a write-only value changed: the sibling that the secret stands for.
    pub version_of: Option<String>,
    pub deprecated: Option<String>,
    /// One block stored as an object in either style, as `timeouts` is.
    pub single_block: bool,
    pub default: Option<Json>,
    pub default_from: Option<Expr>,
    pub env: Vec<String>,
    pub derived: Option<Derived>,
    pub change: Change,
    pub checks: Checks,
    pub wire: Wire,
    pub diff: Diff,
    pub site: Site,
}

/// Validators. On a collection, all but the item counts apply to each element.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Checks {
    pub min: Option<f64>,
    pub max: Option<f64>,
    pub min_length: Option<usize>,
    pub max_length: Option<usize>,
    pub min_items: Option<usize>,
    pub max_items: Option<usize>,
    pub pattern: Option<String>,
    pub key_pattern: Option<String>,
    pub format: Option<Format>,
    pub hook: Option<Hook>,
}

/// How a field travels. Paths start at the parent's API object; an empty one is that object itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wire {
    pub place: Place,
    /// Where generated code puts it in the object, if anywhere.
    pub send: Option<ApiPath>,
    /// Where generated code reads it from, if anywhere.
    pub read: Option<ApiPath>,
    /// Where an update that sends fields puts it, if not at `send`.
    pub update: Option<ApiPath>,
    pub returned: Returned,
    pub sent_by_hook: bool,
    pub read_by_hook: bool,
    pub zero: Zero,
    pub send_as: Option<SendAs>,
    pub translate: Vec<(String, Json)>,
    /// What is made of the value once it has been read.
    pub read_as: Option<Expr>,
    /// Where the `reply` of that formula is, if it looks at one.
    pub reply_at: Option<ApiPath>,
    /// What is sent for it, beside or in place of `send`.
    pub send_to: Vec<(ApiPath, Expr)>,
    pub link: Option<Template>,
    /// The member that keys the API's map, by its path in the element.
    pub keyed_by: Option<ApiPath>,
    /// The member that stands for the whole object, by its path in it.
    pub unwrap: Option<ApiPath>,
    pub presence: Option<ApiPath>,
    pub also_send: Vec<(ApiPath, Json)>,
    /// What a reply must hold for the block to be read. `also_send` has these too.
    pub tag: Vec<(ApiPath, Json)>,
    pub if_unset: Option<Json>,
    pub if_removed: Option<Json>,
    pub if_missing: Option<Json>,
}

/// When a field counts as changed, and what a plan says of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Diff {
    pub equivalent: Vec<Equivalence>,
    pub aliases: Vec<(String, String)>,
    pub masked_as: Vec<String>,
    pub unset_equals: Option<Json>,
    pub hook: Option<Hook>,
    pub unset_is_zero: bool,
    pub normalized: bool,
    pub normalized_if: Option<Expr>,
    /// Written in the scope of an element.
    pub ignore_if: Option<Expr>,
    pub unordered: bool,
    pub key: Option<String>,
    pub own_entries: bool,
    pub own_calls: bool,
    /// As an output, an absent block is null and not an empty list.
    pub stays_null: bool,
    pub server_entries: Vec<String>,
    pub keep_if: Option<Expr>,
    pub keep_warning: Option<String>,
    pub reset_if: Option<Expr>,
    pub read_if: Option<Expr>,
    pub volatile: bool,
    pub changes_if: Option<Expr>,
}

#[derive(Clone, Debug)]
pub struct Rule {
    pub kind: RuleKind,
    pub site: Site,
}

/// Paths are dotted and start at the object that has the rule, or at the resource after a `/`.
#[derive(Clone, Debug, PartialEq)]
pub enum RuleKind {
    ExactlyOneOf(Vec<String>),
    AtLeastOneOf(Vec<String>),
    AtMostOneOf(Vec<String>),
    /// If the first is set, the second must be.
    Requires(String, String),
    Error(Expr, String),
    Warning(Expr, String),
}

impl Wire {
    /// Whether a formula or a hook sends it, which has no one path.
    pub(crate) fn is_sent_indirectly(&self) -> bool {
        self.sent_by_hook || !self.send_to.is_empty()
    }
}

impl Object {
    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }

    /// Calls `visit` with each field at any depth, parents first, and the fields that lead to it.
    pub fn walk<'a>(&'a self, visit: &mut dyn FnMut(&[&'a Field], &'a Field)) {
        self.walk_below(&mut Vec::new(), visit);
    }

    fn walk_below<'a>(&'a self, parents: &mut Vec<&'a Field>, visit: &mut dyn FnMut(&[&'a Field], &'a Field)) {
        for field in &self.fields {
            visit(parents, field);
            if let Some(object) = field.ty.object() {
                parents.push(field);
                object.walk_below(parents, visit);
                parents.pop();
            }
        }
    }
}

impl Type {
    pub fn element(&self) -> Option<&Type> {
        match self {
            Type::List(element) | Type::Set(element) | Type::Map(element) => Some(element),
            _ => None,
        }
    }

    /// The type at the bottom of any lists, sets and maps.
    pub fn innermost(&self) -> &Type {
        self.element().map_or(self, Type::innermost)
    }

    /// The object that this is, or is a collection of.
    pub fn object(&self) -> Option<&Object> {
        match self.innermost() {
            Type::Object(object) => Some(object),
            _ => None,
        }
    }

    /// Whether Terraform sees a string.
    pub fn is_text(&self) -> bool {
        matches!(self, Type::String | Type::Enum(_) | Type::Json | Type::Duration | Type::Quantity | Type::IntOrString)
    }
}

/// The type as a spec writes it, with `object` for any object.
impl std::fmt::Display for Type {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Type::String => out.write_str("string"),
            Type::Int => out.write_str("int"),
            Type::Float => out.write_str("float"),
            Type::Bool => out.write_str("bool"),
            Type::Enum(_) => out.write_str("enum"),
            Type::Json => out.write_str("json"),
            Type::Duration => out.write_str("duration"),
            Type::Quantity => out.write_str("quantity"),
            Type::IntOrString => out.write_str("int_or_string"),
            Type::List(element) => write!(out, "list<{element}>"),
            Type::Set(element) => write!(out, "set<{element}>"),
            Type::Map(element) => write!(out, "map<{element}>"),
            Type::Object(_) => out.write_str("object"),
        }
    }
}

impl Field {
    /// One of its values as it stands in a path, where a link is cut to its name.
    pub fn in_path(&self, text: String) -> String {
        match text.rsplit_once('/') {
            Some((_, name)) if self.diff.equivalent.contains(&Equivalence::Link) => name.to_owned(),
            _ => text,
        }
    }
    pub fn is_settable(&self) -> bool {
        self.mode != Mode::Output
    }

    /// Whether a read gives it a value, so that drift shows and import fills it in.
    pub fn is_read(&self) -> bool {
        self.wire.read.is_some()
            || self.wire.read_as.is_some()
            || self.wire.read_by_hook
            || matches!(self.derived, Some(Derived::Read(_)))
    }

    /// Whether every reply shows its value.
    pub(crate) fn is_always_shown(&self) -> bool {
        self.wire.returned == Returned::True && self.diff.masked_as.is_empty()
    }

    /// Whether this field's entries come in part from that sibling's.
    pub fn merges_in(&self, sibling: &Field) -> bool {
        match &self.derived {
            Some(Derived::Combined(name)) => *name == sibling.name,
            Some(Derived::Planned(value)) => value
                .refs()
                .iter()
                .any(|reference| reference.space == super::Space::New && reference.path == sibling.name),
            _ => false,
        }
    }

    pub fn needs_hook(&self) -> bool {
        self.wire.sent_by_hook || self.wire.read_by_hook || self.checks.hook.is_some() || self.diff.hook.is_some()
    }

    /// Whether it is written as a block, given the provider's style and that no parent is an output.
    pub fn is_block(&self, style: super::Style) -> bool {
        let nests = match &self.ty {
            Type::List(element) | Type::Set(element) => matches!(**element, Type::Object(_)),
            other => matches!(other, Type::Object(_)),
        };
        self.is_settable() && (self.single_block || (style == super::Style::Blocks && nests))
    }

    /// Whether it is the block that `lifecycle.timeouts` makes.
    pub(crate) fn is_timeouts(&self) -> bool {
        self.single_block && self.site.keys == ["lifecycle", "timeouts"]
    }
}
