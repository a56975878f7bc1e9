//! What a value must satisfy, and when two spellings of it are the same.

use super::Literal;
use crate::{Scope, Value};

/// A spec's condition, compiled.
pub type Condition = fn(&Scope) -> bool;

/// A spec's value or template, compiled.
pub type Expression = fn(&Scope) -> Value;

/// A validator. On a collection, all but the item counts apply to each element.
#[derive(Clone, Copy, Debug)]
pub enum Check {
    Min(Literal),
    Max(Literal),
    MinLength(usize),
    MaxLength(usize),
    MinItems(usize),
    MaxItems(usize),
    Pattern(&'static str),
    KeyPattern(&'static str),
    OneOf(&'static [&'static str]),
    Format(Format),
    Hook(fn(&str) -> Result<(), String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Cidr,
    Ip,
    Timestamp,
    TimeOfDay,
    Url,
}

/// A way in which the API may spell a value differently. On a collection it applies to each element.
#[derive(Clone, Copy, Debug)]
pub enum Equivalence {
    Case,
    Whitespace,
    Link,
    Version,
    Duration,
    Json,
    Timestamp,
    TimeOfDay,
    CidrSize,
    /// Text equals its base64.
    Base64,
    /// Pairs of a short spelling and what it stands for.
    Aliases(&'static [(&'static str, &'static str)]),
    /// A value that means the same as leaving the field unset.
    Unset(Literal),
    /// Takes the configured text and the stored one.
    Hook(fn(&str, &str) -> bool),
}

/// A rule across the fields of a block. Paths are dotted and start at the block.
#[derive(Clone, Copy, Debug)]
pub enum Rule {
    ExactlyOneOf(&'static [&'static str]),
    AtLeastOneOf(&'static [&'static str]),
    AtMostOneOf(&'static [&'static str]),
    /// If the first is set, the second must be.
    Requires(&'static str, &'static str),
    Error(Condition, &'static str),
    Warning(Condition, &'static str),
    /// As `Error`, but needs the prior state or the provider's settings.
    PlanError(Condition, &'static str),
    PlanWarning(Condition, &'static str),
}
