//! Between the CLI's values, which follow the schema style, and the runtime's, which do not.

mod decode;
mod encode;
mod parse;

use std::fmt;

pub use decode::decode;
pub use encode::{encode, encode_fields};
pub use parse::{has_long_double, parse_json, parse_msgpack};

use crate::schema::{Field, Style, Type};
use crate::{Path, Step, Value};

/// How the CLI sees a field's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// As the runtime does, all the way down.
    Plain,
    /// An object or null, which holds blocks.
    Single,
    /// An object in a list, which is empty for null.
    ListOfOne,
    /// A list or set of objects, which is empty for null.
    Repeated,
}

impl Form {
    pub fn of(field: &Field, style: Style) -> Form {
        match (style, field.ty) {
            (Style::Blocks, Type::Object(_)) if field.single_block => Form::Single,
            (Style::Blocks, Type::Object(_)) => Form::ListOfOne,
            (Style::Blocks, Type::List(Type::Object(_)) | Type::Set(Type::Object(_))) => Form::Repeated,
            _ => Form::Plain,
        }
    }

    /// The style of the objects inside.
    pub fn inner_style(self) -> Style {
        if self == Form::Plain { Style::Attributes } else { Style::Blocks }
    }
}

/// A value that does not fit its type. It names kinds and never the value, which may be a secret.
#[derive(Debug)]
pub struct Mismatch {
    pub path: Path,
    problem: String,
}

impl Mismatch {
    fn new(ty: &Type, found: &Value) -> Self {
        let expected = match ty {
            Type::Int | Type::Float => "a number",
            Type::Bool => "a bool",
            Type::List(_) => "a list",
            Type::Set(_) => "a set",
            Type::Map(_) => "a map",
            Type::Object(_) => "one object",
            _ => "a string",
        };
        let found = match found {
            Value::List(items) => format!("a list of {}", items.len()),
            Value::Map(_) => "a map or object".to_owned(),
            Value::String(_) => "a string".to_owned(),
            Value::Bool(_) => "a bool".to_owned(),
            _ => "a number".to_owned(),
        };
        Mismatch { path: Path::default(), problem: format!("holds {found} that cannot be read as {expected}") }
    }

    fn under(mut self, step: Step) -> Self {
        self.path.0.insert(0, step);
        self
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.path.0.as_slice() {
            [] => write!(out, "the value {}", self.problem),
            _ => write!(out, "`{}` {}", self.path, self.problem),
        }
    }
}
