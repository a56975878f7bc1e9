//! Changes a YAML file's value with the smallest edits to its text, so that its comments and layout stay.
//!
//! No edit is trusted: the text is loaded again after each round, and what still differs is edited in the next. That
//! also puts right an alias whose anchor was changed.

mod comments;
mod splices;
#[cfg(test)]
mod tests;

use std::ops::Range;

use crate::load::yaml::{self, Written};
use crate::spec::Json;

const BOM: &str = "\u{feff}";
const MAX_ROUNDS: usize = 40;

/// A YAML file that loads.
#[derive(Debug)]
pub struct Document {
    /// Without a byte order mark, and with `\n` where every line had `\r\n`.
    text: String,
    value: Json,
    written: Written,
    has_bom: bool,
    has_crlf: bool,
}

/// A part of the text, and what takes its place.
type Splice = (Range<usize>, String);

impl Document {
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let text = yaml::decode(bytes, crate::load::SPEC_LIMIT).map_err(|error| error.to_string())?;
        let has_crlf = text.contains('\n') && text.matches("\r\n").count() == text.matches('\n').count();
        let text = if has_crlf { text.replace("\r\n", "\n") } else { text.into_owned() };
        Ok(Document { has_bom: bytes.starts_with(BOM.as_bytes()), has_crlf, ..Document::parse(text)? })
    }

    fn parse(text: String) -> Result<Self, String> {
        let value = yaml::parse(&text).map_err(|error| error.to_string())?;
        let written = Written::of(&text).ok_or("it is written in a way that cannot be edited")?;
        Ok(Document { text, value, written, has_bom: false, has_crlf: false })
    }

    pub fn value(&self) -> &Json {
        &self.value
    }

    /// The file's text, saved as it was.
    pub fn text(&self) -> String {
        let text = if self.has_crlf { self.text.replace('\n', "\r\n") } else { self.text.clone() };
        if self.has_bom { BOM.to_owned() + &text } else { text }
    }

    /// The document edited to hold `wanted`. A new key goes after the one that it follows there. The comments of
    /// what is removed stay behind.
    pub fn holding(mut self, wanted: &Json) -> Result<Self, String> {
        for _ in 0..MAX_ROUNDS {
            if self.value == *wanted {
                return Ok(self);
            }
            self = self.spliced(splices::toward(&self, wanted))?;
        }
        Err("its edits do not give the value that they should".to_owned())
    }

    /// Of splices that overlap, only the first is made.
    fn spliced(&self, mut splices: Vec<Splice>) -> Result<Self, String> {
        splices.sort_by_key(|(span, _)| (span.start, span.end));
        let (mut text, mut done) = (String::new(), 0);
        for (span, replacement) in splices {
            if span.start >= done {
                text.extend([&self.text[done..span.start], &replacement]);
                done = span.end;
            }
        }
        Ok(Document { has_bom: self.has_bom, has_crlf: self.has_crlf, ..Document::parse(text + &self.text[done..])? })
    }

    fn line_start(&self, offset: usize) -> usize {
        self.text[..offset].rfind('\n').map_or(0, |newline| newline + 1)
    }

    fn line_end(&self, offset: usize) -> usize {
        self.text[offset..].find('\n').map_or(self.text.len(), |newline| offset + newline)
    }

    /// The spaces that the line starts with.
    fn margin(&self, offset: usize) -> &str {
        let line = &self.text[self.line_start(offset)..];
        &line[..line.len() - line.trim_start_matches(' ').len()]
    }
}

/// What is at these keys, where a list's are its indexes.
pub fn at<'a>(value: &'a Json, keys: &[String]) -> Option<&'a Json> {
    keys.iter().try_fold(value, |value, key| value.get(key).or_else(|| value.get(key.parse::<usize>().ok()?)))
}
