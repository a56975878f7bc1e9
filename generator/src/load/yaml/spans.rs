//! Where each part of a document starts and ends, for editing it.

use std::ops::Range;

use libyaml_safer::{EventData, MappingStyle, Parser, SequenceStyle};

/// A value as it is written, with its anchor.
#[derive(Debug, Default)]
pub struct Written {
    pub span: Range<usize>,
    pub anchor: Option<String>,
    pub form: Form,
    /// It is a collection between brackets.
    pub flow: bool,
    pub items: Vec<Item>,
}

#[derive(Debug, Default, PartialEq)]
pub enum Form {
    #[default]
    Scalar,
    Alias(String),
    List,
    Map,
}

/// An entry of a mapping, or an element of a list.
#[derive(Debug)]
pub struct Item {
    /// In a list, its index.
    pub key: String,
    /// Its key with the colon, or its dash. In a list between brackets it is empty.
    pub head: Range<usize>,
    pub value: Written,
}

impl Written {
    /// `text` must be one that `parse` accepts, which bounds its depth.
    pub fn of(text: &str) -> Option<Self> {
        let mut parser = Parser::new();
        parser.set_input(text.as_bytes());
        let mut open: Vec<(Written, Vec<Written>)> = Vec::new();
        for event in parser {
            let event = event.ok()?;
            let span = event.start_mark.index as usize..event.end_mark.index as usize;
            let part = |anchor, form, flow| Written { span: span.clone(), anchor, form, flow, items: Vec::new() };
            let done = match event.data {
                EventData::MappingStart { anchor, style, .. } => {
                    open.push((part(anchor, Form::Map, style == MappingStyle::Flow), Vec::new()));
                    continue;
                }
                EventData::SequenceStart { anchor, style, .. } => {
                    open.push((part(anchor, Form::List, style == SequenceStyle::Flow), Vec::new()));
                    continue;
                }
                EventData::MappingEnd | EventData::SequenceEnd => {
                    let (collection, parts) = open.pop()?;
                    collection.closed(text, parts, span.end)?
                }
                EventData::Alias { anchor } => part(None, Form::Alias(anchor), false),
                EventData::Scalar { anchor, .. } => {
                    // A block of text takes in the blank lines after it.
                    let end = span.start + text.get(span.clone())?.trim_end().len();
                    Written { span: span.start..end, ..part(anchor, Form::Scalar, false) }
                }
                _ => continue,
            };
            match open.last_mut() {
                Some((_, parts)) => parts.push(done),
                None => return Some(done),
            }
        }
        None
    }

    /// Fills a collection with its parts, which in a mapping are keys and values in turn.
    fn closed(mut self, text: &str, parts: Vec<Written>, end: usize) -> Option<Self> {
        let mut parts = parts.into_iter();
        while let Some(first) = parts.next() {
            let Range { start, end } = first.span;
            let item = if self.form == Form::Map {
                let value = parts.next()?;
                let colon = text.get(end..value.span.start)?.find(':').map_or(end, |gap| end + gap + 1);
                Item { key: serde_yaml::from_str(&text[start..end]).ok()?, head: start..colon, value }
            } else {
                let head = if self.flow { start..start } else { text[..start].rfind('-').map(|at| at..at + 1)? };
                Item { key: self.items.len().to_string(), head, value: first }
            };
            self.items.push(item);
        }
        // The parser ends a block where the next thing starts, after any comments.
        self.span.end = if self.flow { end } else { self.items.last()?.value.span.end };
        Some(self)
    }

    /// Every item at any depth, in the order of the text, with the keys that lead to it and its collection.
    pub fn all(&self) -> Vec<(Vec<String>, &Item, &Written)> {
        let mut all = Vec::new();
        for item in &self.items {
            let below = |keys: Vec<String>| [vec![item.key.clone()], keys].concat();
            all.push((below(Vec::new()), item, self));
            all.extend(item.value.all().into_iter().map(|(keys, inner, holder)| (below(keys), inner, holder)));
        }
        all
    }
}
