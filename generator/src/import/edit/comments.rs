//! Finds, adds and removes the comments above keys.

use std::ops::Range;

use super::{Document, Splice};
use crate::import::print::{WIDTH, fill};
use crate::load::yaml::{Form, Item};

/// A comment line, with those that its text was wrapped onto.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment {
    /// The outermost key on the line below it.
    pub keys: Vec<String>,
    pub words: String,
}

impl Document {
    pub fn comments(&self) -> Vec<Comment> {
        self.placed_comments().into_iter().map(|(comment, _)| comment).collect()
    }

    pub fn without_comments(self, goes: impl Fn(&Comment) -> bool) -> Result<Self, String> {
        let going = self.placed_comments().into_iter().filter(|(comment, _)| goes(comment));
        self.recommented(going.map(|(_, span)| (span, String::new())).collect())
    }

    /// Each goes above its key, or above the nearest one that starts a line.
    pub fn with_comments(self, comments: &[Comment]) -> Result<Self, String> {
        let starts = self.line_starters();
        let splice = |comment: &Comment| {
            let (_, item) = starts.iter().rfind(|(keys, _)| comment.keys.starts_with(keys))?;
            let (start, mut text) = (self.line_start(item.head.start), String::new());
            fill(&mut text, &format!("{}#", self.margin(start)), comment.words.split_whitespace());
            Some((start..start, text))
        };
        self.recommented(comments.iter().filter_map(splice).collect())
    }

    fn recommented(&self, splices: Vec<Splice>) -> Result<Self, String> {
        let edited = self.spliced(splices)?;
        if edited.value == self.value { Ok(edited) } else { Err("a comment would change its value".to_owned()) }
    }

    /// The items that are the first thing on their line.
    fn line_starters(&self) -> Vec<(Vec<String>, &Item)> {
        let is_first = |start: usize| self.line_start(start) + self.margin(start).len() == start;
        let all = self.written.all().into_iter();
        all.filter(|(_, item, _)| is_first(item.head.start)).map(|(keys, item, _)| (keys, item)).collect()
    }

    fn placed_comments(&self) -> Vec<(Comment, Range<usize>)> {
        let (scalars, mut placed) = (self.scalars(), Vec::<(Comment, Range<usize>)>::new());
        for (keys, item) in self.line_starters() {
            let mut lines = Vec::new();
            let mut end = self.line_start(item.head.start);
            while end > 0 {
                let start = self.line_start(end - 1);
                if !self.text[start..end].trim_start().starts_with('#') || is_inside(&scalars, start) {
                    break;
                }
                lines.push(start..end);
                end = start;
            }
            let mut used = 0;
            for line in lines.into_iter().rev() {
                let words = self.text[line.clone()].trim().trim_start_matches('#').trim();
                let first = words.split(' ').next().unwrap_or_default();
                match placed.last_mut() {
                    // A label such as `Guessed:` starts a new one.
                    Some((comment, span)) if used > 0 && used + first.len() > WIDTH && !first.ends_with("ed:") => {
                        comment.words.extend([" ", words]);
                        span.end = line.end;
                    }
                    _ => placed.push((Comment { keys: keys.clone(), words: words.to_owned() }, line.clone())),
                }
                used = line.len();
            }
        }
        placed
    }

    /// Each comment that starts in the span, with its `#`.
    pub(super) fn comments_in(&self, span: &Range<usize>) -> Vec<&str> {
        let marks: Vec<usize> = self.text[span.clone()].match_indices('#').map(|(at, _)| span.start + at).collect();
        let scalars = if marks.is_empty() { Vec::new() } else { self.scalars() };
        let mut starts: Vec<usize> = marks.into_iter().filter(|mark| !is_inside(&scalars, *mark)).collect();
        starts.dedup_by_key(|mark| self.line_start(*mark));
        starts.into_iter().map(|start| self.text[start..self.line_end(start)].trim_end()).collect()
    }

    /// Where a `#` is text, in order.
    fn scalars(&self) -> Vec<Range<usize>> {
        let mut spans = Vec::new();
        for (_, Item { head, value, .. }, _) in self.written.all() {
            spans.push(head.clone());
            if value.form == Form::Scalar {
                // The line that opens a block of text may have a comment.
                let is_block = self.text[value.span.clone()].starts_with(['|', '>']);
                spans.push(if is_block { self.line_end(value.span.start) } else { value.span.start }..value.span.end);
            }
        }
        spans
    }
}

fn is_inside(spans: &[Range<usize>], offset: usize) -> bool {
    spans[..spans.partition_point(|span| span.start <= offset)].last().is_some_and(|span| span.contains(&offset))
}
