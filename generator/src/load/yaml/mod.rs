//! YAML text to JSON values, within limits. No other module knows which parser is used.

mod brackets;
mod outline;
mod spans;
mod value;

use std::borrow::Cow;
use std::fmt::{self, Display};

pub use outline::Outline;
pub(crate) use spans::{Form, Item, Written};

use crate::spec::Json;

pub const MEGABYTE: usize = 1024 * 1024;

pub(super) const QUOTE_TEMPLATE: &str = "YAML reads `{` as the start or end of a mapping; put the whole text in quotes";

/// Why a file cannot be read at all.
#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    pub message: String,
    /// The likely fix.
    pub help: String,
    /// The line and the column, both from 1.
    pub position: Option<(usize, usize)>,
}

impl Error {
    fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        Error { message: message.into(), help: help.into(), position: None }
    }
}

impl Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, _)) = self.position {
            write!(out, "line {line}: ")?;
        }
        write!(out, "{}; {}", self.message, self.help)
    }
}

/// The value in a file of at most `limit` bytes.
pub fn read(bytes: &[u8], limit: usize) -> Result<Json, Error> {
    parse(&decode(bytes, limit)?)
}

/// The text of a file of at most `limit` bytes.
pub fn decode(bytes: &[u8], limit: usize) -> Result<Cow<'_, str>, Error> {
    if bytes.len() > limit {
        return Err(Error::new(format!("the file is larger than {} MB", limit / MEGABYTE), "split it into several"));
    }
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text),
        (text, _, true) => {
            let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
            let position = Some(position_after(before));
            Err(Error { position, ..Error::new("the file is not UTF-8 text", "save it as UTF-8") })
        }
    }
}

/// One document, with aliases expanded and `<<` merged. Keys are text as they are written, and none may repeat.
pub fn parse(text: &str) -> Result<Json, Error> {
    brackets::refuse_if_deep(text)?;
    value::build(text).map_err(|(error, refusal)| {
        let position = error.location().map(|at| (at.line(), at.column()));
        let known = refusal.unwrap_or_else(|| explain(&error, text));
        Error { position: known.position.or(position), ..known }
    })
}

/// Words the parser's complaint, and guesses its cause from the line.
fn explain(error: &serde_yaml::Error, text: &str) -> Error {
    let complaint = error.to_string();
    let (line, column) = error.location().map_or((1, 1), |at| (at.line(), at.column()));
    let source = text.lines().nth(line - 1).unwrap_or_default();
    let from_fault: String = source.chars().skip(column - 1).take(1).collect();
    let says = |words| complaint.contains(words);
    if says("repetition limit") {
        return value::too_many_values();
    }
    if says("more than one document") {
        return Error::new("the file holds more than one YAML document", "give each part between `---` its own file");
    }
    let help = if source.trim_start_matches(' ').starts_with('\t') {
        "indent with spaces, not tabs"
    } else if text.lines().any(|line| line.starts_with("<<<<<<< ")) {
        "resolve the merge conflict in this file"
    } else if text.lines().take(line).skip(line.saturating_sub(2)).any(|line| line.contains('\u{a0}')) {
        "replace the no-break space (U+00A0) on this line or the one before with a plain space"
    } else if source.starts_with("```") {
        "remove the Markdown code fence"
    } else if text.contains('\0') {
        "save the file as UTF-8"
    } else if says("anchor") || says("alias") {
        "quote text that starts with `*` or `&`; an alias needs its anchor earlier in the same file"
    } else if says("unknown escape") {
        "put text that has backslashes in single quotes"
    } else if says("quoted scalar") {
        "close the quotes"
    } else if says("mapping values are not allowed") {
        "check the indentation, and quote text that holds `: `"
    } else if from_fault == "{" || says("invalid type") || starts_a_template(source) {
        QUOTE_TEMPLATE
    } else if says("cannot start any token") {
        "quote text that starts with this character"
    } else if says("flow") {
        "close the bracket, separate its entries with commas, and quote text that holds `,`, `: ` or brackets"
    } else {
        "check the indentation and the quotes on this line and the one before"
    };
    let here = format!(" at line {line} column {column}");
    Error::new(format!("this is not valid YAML: {}", complaint.replacen(&here, "", 1)), help)
}

/// Whether a value on the line starts as `{name}` does, with no quotes before it.
fn starts_a_template(line: &str) -> bool {
    let is_placeholder = |rest: &str| rest.split_once('}').is_some_and(|(name, _)| !name.contains(':'));
    [": {", "- {", "[{", ", {"].iter().any(|start| line.split(start).skip(1).any(is_placeholder))
}

/// The line and column of what follows a text.
fn position_after(before: &str) -> (usize, usize) {
    let last_line = before.rsplit('\n').next().unwrap_or_default();
    (before.matches('\n').count() + 1, last_line.chars().count() + 1)
}

/// Where `part` starts in `text`, if the parser lent it from there.
fn offset_in(text: &str, part: &str) -> Option<usize> {
    part.as_ptr().addr().checked_sub(text.as_ptr().addr()).filter(|offset| offset + part.len() <= text.len())
}

/// A scalar as it is written, whatever its type; lent from the source unless it has escapes or spans lines.
#[derive(serde::Deserialize)]
#[serde(transparent)]
struct Spelling<'a>(#[serde(borrow)] Cow<'a, str>);
