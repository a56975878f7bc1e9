//! Wire forms as static data, which is how generated code and hooks write them. The core says what they mean.

use super::Literal;
use crate::Json;
use crate::schema::Expression;

/// A field's forms apply in order when it is sent, and in reverse when it is read.
#[derive(Clone, Copy, Debug)]
pub enum Form {
    /// `false`, 0, `""` and empty collections are left out.
    OmitZero,
    /// Sent in place of null.
    IfUnset(Literal),
    /// Read in place of null.
    IfMissing(Literal),
    /// Pairs of a short spelling and what is sent for it.
    Aliases(&'static [(&'static str, &'static str)]),
    /// Pairs of a value and what the API calls it.
    Translate(&'static [(Literal, Literal)]),
    UpperCase,
    Base64,
    /// A number or bool as a string.
    String,
    Negated,
    /// A short name is appended to this link.
    Link(Expression),
    /// A bool as an object that is there or not.
    Presence,
    /// An object that counts only while the flag at this path is true.
    Flagged(&'static str),
    /// A map as a list of `{key, value}`.
    Entries,
    /// A list as its first element.
    First,
    /// A list of objects as a map, keyed by the member at this path.
    KeyedBy(&'static str),
    /// An object as the bare member at this path.
    Unwrap(&'static str),
    /// The same for each object of a list or map. Each `[]` before the path goes one collection deeper.
    UnwrapEach(&'static str),
}

impl Form {
    pub(super) fn meaning(&self) -> specform_core::Form<Expression> {
        use specform_core::Form as Meaning;
        let json = |literal: &Literal| -> Json { literal.value().to_json() };
        match *self {
            Form::OmitZero => Meaning::OmitZero,
            Form::IfUnset(value) => Meaning::IfUnset(json(&value)),
            Form::IfMissing(value) => Meaning::IfMissing(json(&value)),
            Form::Aliases(pairs) => {
                Meaning::Aliases(pairs.iter().map(|&(short, long)| (short.into(), long.into())).collect())
            }
            Form::Translate(pairs) => {
                Meaning::Translate(pairs.iter().map(|(ours, theirs)| (json(ours), json(theirs))).collect())
            }
            Form::UpperCase => Meaning::UpperCase,
            Form::Base64 => Meaning::Base64,
            Form::String => Meaning::String,
            Form::Negated => Meaning::Negated,
            Form::Link(link) => Meaning::Link(link),
            Form::Presence => Meaning::Presence,
            Form::Flagged(flag) => Meaning::Flagged(flag.into()),
            Form::Entries => Meaning::Entries,
            Form::First => Meaning::First,
            Form::KeyedBy(key) => Meaning::KeyedBy(key.into()),
            Form::Unwrap(member) => Meaning::Unwrap(member.into()),
            Form::UnwrapEach(member) => Meaning::UnwrapEach(member.into()),
        }
    }
}
