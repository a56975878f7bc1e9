//! One round of edits: where a document differs from the value that is wanted, and the text to put there.

use std::ops::Range;

use super::{Document, Splice, at};
use crate::import::print::{Entry, Map, Node};
use crate::load::yaml::{Form, Item, Written};
use crate::spec::Json;

pub fn toward(document: &Document, wanted: &Json) -> Vec<Splice> {
    let mut round = Round { document, splices: Vec::new() };
    if !round.edit_inside(&document.written, &document.value, wanted) {
        round.overwrite(document.written.span.clone(), Node::from(wanted).flow());
    }
    let unaliased = round.aliases_left_dangling();
    if unaliased.is_empty() { round.splices } else { unaliased }
}

struct Round<'a> {
    document: &'a Document,
    splices: Vec<Splice>,
}

/// A wanted item's key and value, and the index of the written item that becomes it.
type Pair<'a> = (String, &'a Json, Option<usize>);

impl Round<'_> {
    /// False if nothing of what is written can stay.
    fn edit_inside(&mut self, written: &Written, now: &Json, wanted: &Json) -> bool {
        let Some(pairs) = pairs(written, now, wanted) else { return false };
        let stays = |index: usize| written.items[index].key == "<<" || pairs.iter().any(|pair| pair.2 == Some(index));
        let staying: Vec<usize> = (0..written.items.len()).filter(|index| stays(*index)).collect();
        let (Some(&first), Some(&last)) = (staying.first(), staying.last()) else { return false };

        let old = |key: &String| at(now, std::slice::from_ref(key));
        for (item, value) in pairs.iter().filter_map(|(_, value, index)| Some((&written.items[(*index)?], *value))) {
            if old(&item.key).is_some_and(|old| old != value && !self.edit_inside(&item.value, old, value)) {
                self.replace(written, item, value);
            }
        }
        // These come second, since what is added inside an item may go to the same place as what is added after it.
        // A block mapping's first key may share its line with a dash, so nothing goes before it.
        let mut previous = (written.form == Form::Map && !written.flow).then_some(last);
        for (key, value, index) in &pairs {
            let is_merged_in = written.form == Form::Map && old(key) == Some(value);
            if index.is_none() && !is_merged_in {
                self.insert(written, previous, first, key, value);
            }
            previous = index.or(previous);
        }
        (0..written.items.len())
            .filter(|index| !staying.contains(index))
            .for_each(|gone| self.remove(written, gone, last));
        true
    }

    fn column(&self, item: &Item) -> usize {
        item.head.start - self.document.line_start(item.head.start)
    }

    /// The text of an item that goes beside `neighbour`, from its key or dash on.
    fn print(&self, holder: &Written, neighbour: &Item, key: &str, value: &Json) -> String {
        let (node, column, mut text) = (Node::from(value), self.column(neighbour), String::new());
        match (&holder.form, holder.flow) {
            (Form::Map, true) => text = format!("{}: {}", Node::Text(key.to_owned()).flow(), node.flow()),
            (Form::Map, false) => Map(vec![Entry::new(key.to_owned(), node)]).write(&mut text, column),
            (_, true) => text = node.flow(),
            (_, false) => {
                node.write(&mut text, column, column + 1, false);
                text = format!("- {}", text.trim_start());
            }
        }
        text.trim().to_owned()
    }

    fn replace(&mut self, holder: &Written, item: &Item, value: &Json) {
        let text = self.print(holder, item, &item.key, value);
        // A comment after it could become part of a folded text.
        let end = if text.contains('\n') { self.document.line_end(item.value.span.end) } else { item.value.span.end };
        self.overwrite(item.head.start..end, text);
    }

    fn insert(&mut self, holder: &Written, after: Option<usize>, first: usize, key: &str, value: &Json) {
        let neighbour = &holder.items[after.unwrap_or(first)];
        let (text, margin) = (self.print(holder, neighbour, key, value), " ".repeat(self.column(neighbour)));
        let (offset, text) = match (after.is_some(), holder.flow) {
            (true, true) => (neighbour.value.span.end, format!(", {text}")),
            (false, true) => (neighbour.head.start, format!("{text}, ")),
            (true, false) => (self.document.line_end(neighbour.value.span.end), format!("\n{margin}{text}")),
            (false, false) => (neighbour.head.start, format!("{text}\n{margin}")),
        };
        self.splices.push((offset..offset, text));
    }

    fn remove(&mut self, holder: &Written, index: usize, last_staying: usize) {
        let (document, item) = (self.document, &holder.items[index]);
        let has_own_line = !holder.flow && document.margin(item.head.start).len() == self.column(item);
        let span = if has_own_line {
            document.line_start(item.head.start)..document.text.len().min(document.line_end(item.value.span.end) + 1)
        } else if index < last_staying {
            item.head.start..holder.items[index + 1].head.start
        } else {
            holder.items[index - 1].value.span.end..item.value.span.end
        };
        self.overwrite(span, String::new());
    }

    /// The comments in the span move above its line.
    fn overwrite(&mut self, span: Range<usize>, text: String) {
        let (document, start) = (self.document, self.document.line_start(span.start));
        let line = |comment: &str| format!("{}{comment}\n", document.margin(start));
        let comments: String = document.comments_in(&span).into_iter().map(line).collect();
        self.splices.push(match comments.is_empty() {
            true => (span, text),
            false => (start..span.end, comments + &document.text[start..span.start] + &text),
        });
    }

    /// Splices that spell out each alias whose anchor this round would remove. They have to come first.
    fn aliases_left_dangling(&self) -> Vec<Splice> {
        let all = self.document.written.all();
        let spelled_out = |alias: &Written| {
            let Form::Alias(name) = &alias.form else { return None };
            let is_anchor =
                |value: &Written| value.anchor.as_ref() == Some(name) && value.span.start < alias.span.start;
            let (keys, anchor, _) = all.iter().rfind(|(_, item, _)| is_anchor(&item.value))?;
            self.splices.iter().find(|(span, _)| span.contains(&anchor.value.span.start))?;
            Some((alias.span.clone(), Node::from(at(&self.document.value, keys)?).flow()))
        };
        all.iter().filter_map(|(_, item, _)| spelled_out(&item.value)).collect()
    }
}

/// None unless both are mappings or both are lists, and what has to go is written here rather than merged in by `<<`.
fn pairs<'a>(written: &Written, now: &Json, wanted: &'a Json) -> Option<Vec<Pair<'a>>> {
    match (&written.form, now, wanted) {
        (Form::Map, Json::Object(now), Json::Object(wanted)) => {
            let index = |key: &String| written.items.iter().position(|item| item.key == *key);
            let can_go = now.keys().all(|key| wanted.contains_key(key) || index(key).is_some());
            can_go.then(|| wanted.iter().map(|(key, value)| (key.clone(), value, index(key))).collect())
        }
        (Form::List, Json::Array(now), Json::Array(wanted)) => {
            let mut next = 0;
            let pair = |(position, value): (usize, &'a Json)| {
                let same_place = now.len() == wanted.len();
                let index = (next..now.len()).find(|index| same_place || is_alike(&now[*index], value));
                next = index.map_or(next, |index| index + 1);
                (position.to_string(), value, index)
            };
            Some(wanted.iter().enumerate().map(pair).collect())
        }
        _ => None,
    }
}

/// Equal, or mappings of which half is the same.
fn is_alike(one: &Json, other: &Json) -> bool {
    let (Json::Object(one), Json::Object(other)) = (one, other) else { return one == other };
    2 * one.iter().filter(|(key, value)| other.get(*key) == Some(value)).count() >= one.len()
}
