//! What can be wrong with a stack that compiles.

use std::path::PathBuf;
use std::{fmt, io};

#[non_exhaustive]
pub enum Error {
    /// Terraform does not take this as a name.
    InvalidName(String),
    /// A name that Terraform keeps for itself.
    ReservedName(String),
    /// The stack already has this.
    Duplicate(String),
    /// This is not the address of a resource, or of one instance of it.
    InvalidAddress(String),
    InvalidOverride {
        path: String,
        reason: &'static str,
    },
    /// A value that cannot be written in this place.
    InvalidValue {
        place: String,
        reason: &'static str,
    },
    /// A file name that tells no format.
    UnknownFormat(PathBuf),
    Write(PathBuf, io::Error),
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::InvalidName(name) => write!(
                out,
                "{name:?} is not a valid name: use ASCII letters, digits, `_` and `-`, and start with a letter or `_`"
            ),
            Error::ReservedName(name) => write!(out, "Terraform reserves the name `{name}` here; choose another"),
            Error::Duplicate(what) => write!(out, "the stack already has {what}"),
            Error::InvalidAddress(address) => write!(
                out,
                "`{address}` is not the address of a resource, such as `TYPE.NAME`, `TYPE.NAME[0]` or `TYPE.NAME[\"key\"]`"
            ),
            Error::InvalidOverride { path, reason } => write!(out, "cannot override `{path}`: {reason}"),
            Error::InvalidValue { place, reason } => write!(out, "{place}: {reason}"),
            Error::UnknownFormat(path) => write!(out, "{} must end in `.tf` or `.tf.json`", path.display()),
            Error::Write(path, error) => write!(out, "cannot write {}: {error}", path.display()),
        }
    }
}

/// The same as `Display`, because this is what `main` and `unwrap` print.
impl fmt::Debug for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl std::error::Error for Error {}

pub(crate) fn is_name(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_') && text.chars().all(is_in_name)
}

pub(crate) fn is_in_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '_' | '-')
}

pub(crate) fn check_name(name: &str) -> Result<(), Error> {
    if is_name(name) { Ok(()) } else { Err(Error::InvalidName(name.to_owned())) }
}
