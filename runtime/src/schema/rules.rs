//! What a value must satisfy, and when two spellings of it are the same.

use specform_core::number;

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

// Hooks may match the enum exhaustively, so what is newer than it is spelled with the variants that it has.
#[doc(hidden)]
impl Equivalence {
    /// Texts for the same number.
    #[allow(non_upper_case_globals)]
    pub const Decimal: Self = Equivalence::Hook(|configured, stored| {
        number::read(configured).is_some_and(|number| Some(number) == number::read(stored))
    });

    /// Texts for the same Kubernetes quantity.
    #[allow(non_upper_case_globals)]
    pub const Quantity: Self = Equivalence::Hook(crate::scalar::same_quantity);

    /// On a list of objects: each element is made and deleted by calls of its own.
    pub const OWN_CALLS: Self = Equivalence::Aliases(&[(OWN_CALLS, OWN_CALLS)]);

    /// On an output block: the CLI gets null for an absent one, and not an empty list.
    pub const STAYS_NULL: Self = Equivalence::Aliases(&[(STAYS_NULL, STAYS_NULL)]);

    /// A pair for `Aliases`, which says that this text stands for a hidden value.
    pub const fn mask(mask: &'static str) -> (&'static str, &'static str) {
        (mask, HIDDEN)
    }
}

/// Starts with a character that Unicode reserves for use inside a program, so no spec's alias is this.
pub(super) const HIDDEN: &str = "\u{fdd1}hidden";
pub(super) const OWN_CALLS: &str = "\u{fdd1}own calls";
pub(super) const STAYS_NULL: &str = "\u{fdd1}stays null";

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
