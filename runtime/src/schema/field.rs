//! Blocks, their fields, and how each field takes part in a plan.

use super::rules::{HIDDEN, OWN_CALLS, STAYS_NULL};
use super::{Check, Condition, Equivalence, Expression, Rule};
use crate::{Json, Value};

/// The fields of a resource or of an object nested in one.
#[derive(Debug)]
pub struct Block {
    pub fields: &'static [Field],
    pub rules: &'static [Rule],
}

impl Block {
    pub fn field(&self, name: &str) -> Option<&'static Field> {
        self.fields.iter().find(|field| field.name == name)
    }

    /// The write-only field that can be set in place of this one, which may be itself.
    pub fn write_only_for(&self, field: &Field) -> Option<&'static Field> {
        field.sensitive.then(|| self.fields.iter().find(|twin| twin.write_only == Some(field.name))).flatten()
    }

    /// The field at a dotted path, in which list indexes are passed over.
    pub fn field_at(&self, path: &str) -> Option<&'static Field> {
        let mut names = path.split('.').filter(|step| step.parse::<usize>().is_err());
        let first = self.field(names.next()?)?;
        names.try_fold(first, |field, name| field.ty.block()?.field(name))
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Type {
    String,
    Int,
    Float,
    Bool,
    /// JSON text.
    Json,
    /// A Go duration such as `1m30s`.
    Duration,
    /// A Kubernetes quantity such as `512Mi`.
    Quantity,
    IntOrString,
    List(&'static Type),
    Set(&'static Type),
    Map(&'static Type),
    Object(&'static Block),
}

impl Type {
    pub fn element(&self) -> Option<&'static Type> {
        match self {
            Type::List(element) | Type::Set(element) | Type::Map(element) => Some(element),
            _ => None,
        }
    }

    /// The type at the bottom of any lists, sets and maps.
    pub fn innermost(&self) -> &Type {
        self.element().map_or(self, Type::innermost)
    }

    /// The block of an object, or of the objects in a collection.
    pub fn block(&self) -> Option<&'static Block> {
        match self.innermost() {
            Type::Object(block) => Some(block),
            _ => None,
        }
    }

    /// `false`, 0, `""` or an empty collection; null for objects and lists of objects.
    pub fn zero(&self) -> Value {
        match self {
            _ if self.block().is_some() => Value::Null,
            Type::Int | Type::Float => Value::Int(0),
            Type::Bool => Value::Bool(false),
            Type::List(_) | Type::Set(_) => Value::List(Vec::new()),
            Type::Map(_) => Value::object(),
            _ => Value::from(""),
        }
    }
}

/// Who gives a field its value. Everything inside an output is an output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Required,
    Optional,
    /// The user, or else the API.
    Computed,
    Output,
}

/// What changing a field does.
#[derive(Clone, Copy, Debug)]
pub enum Change {
    Update,
    Replace,
    /// Adding or removing an object replaces; its members decide for themselves.
    ReplaceOnPresence,
    ReplaceIf(Condition),
    Refuse,
}

/// How the API treats `false`, 0, `""` and empty collections.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zero {
    /// They are sent as written, but a reply may leave them out or put them for what is unset.
    Sent,
    /// They differ from unset in both directions.
    Exact,
    /// They mean the same as unset.
    Unset,
}

/// A value that the provider works out by itself.
#[derive(Clone, Copy, Debug)]
pub enum Derived {
    /// Follows from other fields once they have been read.
    Read(Expression),
    /// Follows from other fields at plan time.
    Planned(Expression),
    /// A map with all that the server holds, to which the named sibling adds its own entries.
    Combined(&'static str),
    /// Made up at create from the named sibling, if that is set, and a unique suffix.
    Unique(&'static str),
    /// Counts the changes to the resource.
    Revision,
    ProviderVersion,
    /// The name of an unfinished operation.
    Operation,
}

#[derive(Clone, Copy, Debug)]
pub enum Literal {
    Bool(bool),
    Int(i64),
    Text(&'static str),
    Json(&'static str),
}

impl Literal {
    pub fn value(&self) -> Value {
        match *self {
            Literal::Bool(flag) => flag.into(),
            Literal::Int(number) => number.into(),
            Literal::Text(text) => text.into(),
            Literal::Json(text) => text.parse::<Json>().unwrap_or_default().into(),
        }
    }
}

/// One attribute or block. The spec reference explains each option under the same name.
#[derive(Debug)]
pub struct Field {
    pub name: &'static str,
    pub ty: Type,
    pub mode: Mode,
    pub description: &'static str,
    pub deprecated: Option<&'static str>,
    pub sensitive: bool,
    /// Set on a write-only field: the sibling that it stands for, which may be itself.
    pub write_only: Option<&'static str>,
    /// Written as one block and stored as an object in either style, as `timeouts` is.
    pub single_block: bool,
    pub env: &'static [&'static str],
    pub default: Option<Literal>,
    pub default_from: Option<Expression>,
    pub derived: Option<Derived>,
    pub change: Change,
    pub checks: &'static [Check],
    pub equivalent: &'static [Equivalence],
    pub zero: Zero,
    /// Unset, it holds its type's zero value, as under the old Go SDK.
    pub unset_is_zero: bool,
    /// The API never sees it, so changing it moves no output.
    pub local: bool,
    /// No reply holds it.
    pub unread: bool,
    /// Only some replies hold it.
    pub sometimes_read: bool,
    pub normalized: bool,
    pub normalized_if: Option<Condition>,
    pub ignore_if: Option<Condition>,
    pub unordered: bool,
    /// The list is sent as a map, so only the last object with each `key` counts.
    pub last_wins: bool,
    pub own_entries: bool,
    /// The member by which the objects of a list are told apart. On a scalar, see [`Field::version_of`].
    pub key: Option<&'static str>,
    pub server_entries: &'static [&'static str],
    pub volatile: bool,
    pub changes_if: Option<Condition>,
    pub keep_if: Option<Condition>,
    pub keep_warning: Option<&'static str>,
    pub reset_if: Option<Condition>,
    pub read_if: Option<Condition>,
}

macro_rules! flags {
    ($($name:ident),*) => {$(
        pub const fn $name(mut self) -> Self {
            self.$name = true;
            self
        }
    )*};
}

macro_rules! setters {
    ($($name:ident: $ty:ty $(as $wrap:ident)?),*) => {$(
        pub const fn $name(mut self, $name: $ty) -> Self {
            self.$name = $($wrap)?($name);
            self
        }
    )*};
}

impl Field {
    const fn new(name: &'static str, ty: Type, mode: Mode) -> Self {
        Field {
            name,
            ty,
            mode,
            description: "",
            deprecated: None,
            sensitive: false,
            write_only: None,
            single_block: false,
            env: &[],
            default: None,
            default_from: None,
            derived: None,
            change: Change::Update,
            checks: &[],
            equivalent: &[],
            zero: Zero::Sent,
            unset_is_zero: false,
            local: false,
            unread: false,
            sometimes_read: false,
            normalized: false,
            normalized_if: None,
            ignore_if: None,
            unordered: false,
            last_wins: false,
            own_entries: false,
            key: None,
            server_entries: &[],
            volatile: false,
            changes_if: None,
            keep_if: None,
            keep_warning: None,
            reset_if: None,
            read_if: None,
        }
    }

    pub const fn required(name: &'static str, ty: Type) -> Self {
        Field::new(name, ty, Mode::Required)
    }

    pub const fn optional(name: &'static str, ty: Type) -> Self {
        Field::new(name, ty, Mode::Optional)
    }

    pub const fn computed(name: &'static str, ty: Type) -> Self {
        Field::new(name, ty, Mode::Computed)
    }

    pub const fn output(name: &'static str, ty: Type) -> Self {
        Field::new(name, ty, Mode::Output)
    }

    pub const fn immutable(self) -> Self {
        self.change(Change::Replace)
    }

    /// Makes this the version that tells one value of a write-only sibling from the next.
    pub const fn version_of(self, secret: &'static str) -> Self {
        self.key(secret)
    }

    /// The sibling that this is the version of.
    pub(crate) fn versions(&self) -> Option<&'static str> {
        self.key.filter(|_| self.ty.element().is_none())
    }

    flags!(
        sensitive,
        single_block,
        unset_is_zero,
        local,
        unread,
        sometimes_read,
        normalized,
        unordered,
        last_wins,
        own_entries,
        volatile
    );

    setters!(
        description: &'static str,
        deprecated: &'static str as Some,
        write_only: &'static str as Some,
        env: &'static [&'static str],
        default: Literal as Some,
        default_from: Expression as Some,
        derived: Derived as Some,
        change: Change,
        checks: &'static [Check],
        equivalent: &'static [Equivalence],
        zero: Zero,
        key: &'static str as Some,
        server_entries: &'static [&'static str],
        normalized_if: Condition as Some,
        ignore_if: Condition as Some,
        changes_if: Condition as Some,
        keep_if: Condition as Some,
        keep_warning: &'static str as Some,
        read_if: Condition as Some,
        reset_if: Condition as Some
    );

    /// The value that means the same as leaving it unset.
    pub fn unset_equals(&self) -> Option<Value> {
        self.equivalent
            .iter()
            .find_map(|kind| if let Equivalence::Unset(unset) = kind { Some(unset.value()) } else { None })
    }

    /// What replies hold in place of its secrets.
    pub(crate) fn masks(&self) -> impl Iterator<Item = &'static str> {
        self.marked(HIDDEN)
    }

    /// Whether any entry may be the server's, so that an import cannot tell which are the user's.
    pub(crate) fn takes_any_entry(&self) -> bool {
        self.server_entries == ["*"] && !self.own_entries
    }

    pub(crate) fn has_own_calls(&self) -> bool {
        self.marked(OWN_CALLS).next().is_some()
    }

    pub(crate) fn stays_null(&self) -> bool {
        self.marked(STAYS_NULL).next().is_some()
    }

    fn marked(&self, mark: &'static str) -> impl Iterator<Item = &'static str> {
        let pairs =
            self.equivalent.iter().flat_map(|kind| if let Equivalence::Aliases(pairs) = kind { *pairs } else { &[] });
        pairs.filter(move |(_, meaning)| *meaning == mark).map(|(text, _)| *text)
    }

    pub(crate) fn is_masked(&self) -> bool {
        self.masks().next().is_some()
    }

    /// Whether state may lack it although the object has it.
    pub(crate) fn may_be_withheld(&self) -> bool {
        self.unread || self.sometimes_read || self.is_masked()
    }

    pub fn is_secret(&self) -> bool {
        self.sensitive || self.write_only.is_some()
    }

    /// Whether the API may supply the value.
    pub fn is_computed(&self) -> bool {
        matches!(self.mode, Mode::Computed | Mode::Output)
    }
}
