//! What an option can ask of the field that has it.

use crate::model::{Field, Mode, SendAs, Style, Type};
use crate::spec::{self, Immutable, Role};

/// A field as it is written and as it was lowered.
pub struct Subject<'a> {
    pub written: &'a spec::Field,
    pub field: &'a Field,
    pub style: Style,
}

/// Whether the field meets it, and what an error calls it.
pub type Requirement = fn(&Subject) -> (bool, &'static str);

pub const NOTHING: Requirement = |_| (true, "");

pub const TEXT: Requirement = |it| (it.field.ty.innermost().is_text(), "text");
pub const STRING: Requirement = |it| (matches!(it.field.ty, Type::String), "a string");
pub const ENUMS: Requirement = |it| (matches!(it.field.ty.innermost(), Type::Enum(_)), "enums");
pub const NUMBERS: Requirement = |it| (matches!(it.field.ty.innermost(), Type::Int | Type::Float), "numbers");
pub const SCALARS: Requirement = |it| (it.field.ty.object().is_none(), "text, numbers and bools");
pub const COLLECTIONS: Requirement = |it| (it.field.ty.element().is_some(), "lists, sets and maps");
pub const LISTS: Requirement = |it| (matches!(it.field.ty, Type::List(_)), "lists");
pub const MAPS: Requirement = |it| (matches!(it.field.ty, Type::Map(_)), "maps");
pub const OBJECTS: Requirement = |it| (it.field.ty.object().is_some(), "objects");
pub const ONE_OBJECT: Requirement = |it| (matches!(it.field.ty, Type::Object(_)), "a single object");
pub const LISTED_OBJECTS: Requirement = |it| {
    let fits = matches!(&it.field.ty, Type::List(of) | Type::Set(of) if matches!(**of, Type::Object(_)));
    (fits, "lists and sets of objects")
};
pub const BLOCKS: Requirement =
    |it| (ONE_OBJECT(it).0 || LISTED_OBJECTS(it).0, "a single object, and lists and sets of objects");
pub const DECLARED_MEMBERS: Requirement = |it| {
    let declares = it.written.fields.is_some() || !it.written.include.is_empty();
    (declares, "the field or file that declares an object's members")
};
pub const SECRETS: Requirement =
    |it| (SCALARS(it).0 && !matches!(it.field.ty, Type::Set(_)), "anything but objects and sets");

pub const BLOCKS_STYLE: Requirement = |it| (it.style == Style::Blocks, "`style: blocks` in provider.yaml");
pub const SET_BY_THE_API: Requirement =
    |it| (matches!(it.field.mode, Mode::Computed | Mode::Output), "`output: true` or `computed: true`");

// Where the type depends on the option's value.

pub const BY_PATH: Requirement = |it| {
    let in_place = [&it.field.wire.send, &it.field.wire.read].into_iter().flatten().any(|path| path.is_empty());
    (!in_place || ONE_OBJECT(it).0 || MAPS(it).0, "a single object or a map, when it is `.`")
};
pub const BY_IMMUTABILITY: Requirement =
    |it| if it.written.immutable == Immutable::Presence { OBJECTS(it) } else { NOTHING(it) };
pub const BY_ROLE: Requirement = |it| match it.written.role {
    Some(Role::Revision) => (matches!(it.field.ty, Type::Int), "an int"),
    _ => STRING(it),
};
pub const BY_FORM: Requirement = |it| match it.written.send_as {
    None => NOTHING(it),
    Some(SendAs::String) => (NUMBERS(it).0 || matches!(it.field.ty.innermost(), Type::Bool), "numbers and bools"),
    Some(SendAs::UpperCase | SendAs::Base64) => TEXT(it),
    Some(SendAs::Negated | SendAs::Presence) => (matches!(it.field.ty, Type::Bool), "a bool"),
    Some(SendAs::Entries) => MAPS(it),
    Some(SendAs::First) => LISTED_OBJECTS(it),
};
