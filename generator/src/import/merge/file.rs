//! Merges a new draft into one spec file, with its notes.

use super::values::{Difference, Merge};
use crate::import::edit::{Document, at};
use crate::import::print::Node;
use crate::spec::Json;

/// The most characters of a value that a summary shows.
const MAX_SHOWN: usize = 100;

/// What became of a spec that was there.
#[derive(Debug, Default)]
pub struct Merged {
    pub text: String,
    pub changes: Vec<String>,
    pub conflicts: Vec<String>,
}

/// `held` are the keys at which the spec must stay as it is.
pub fn merge(last: &[u8], new: &str, own: &[u8], held: &[Vec<String>]) -> Result<Merged, String> {
    let is_unedited = last == own && held.is_empty();
    let last = Document::read(last).map_err(|why| format!("its last draft cannot be read: {why}"))?;
    let (new, own) = (Document::read(new.as_bytes())?, Document::read(own)?);
    let mut merge = Merge { held, ..Merge::default() };
    let value = merge.value(&[], Some(last.value()), Some(new.value()), Some(own.value())).unwrap_or_default();

    let (last_notes, new_notes, present) = (last.comments(), new.comments(), own.comments());
    let is_disputed = |keys: &[String]| merge.conflicts.iter().any(|conflict| keys.starts_with(&conflict.keys));
    let is_kept = |keys: &[String]| !is_disputed(keys) && at(&value, keys).is_some();
    let added: Vec<_> = (new_notes.iter().filter(|note| !last_notes.contains(note) && !present.contains(note)))
        .filter(|note| is_kept(&note.keys))
        .cloned()
        .collect();
    let text = match is_unedited {
        true => new.text(),
        false => own
            .without_comments(|note| {
                last_notes.contains(note) && !new_notes.contains(note) && !is_disputed(&note.keys)
            })?
            .holding(&value)?
            .with_comments(&added)?
            .text(),
    };
    let notes = added.iter().map(|note| format!("{} [{}]", note.words, note.keys.join(".")));
    let changes = merge.taken.iter().map(change).chain(notes).collect();
    Ok(Merged { text, changes, conflicts: merge.conflicts.iter().map(conflict).collect() })
}

/// With no last draft, an edit cannot be told from a change of the API. So all that differs is a conflict.
pub fn compare(new: &str, own: &[u8]) -> Result<Merged, String> {
    let (new, own) = (Document::read(new.as_bytes())?, Document::read(own)?);
    let mut merge = Merge::default();
    merge.value(&[], Some(own.value()), Some(new.value()), Some(own.value()));
    Ok(Merged { text: own.text(), changes: Vec::new(), conflicts: merge.taken.iter().map(conflict).collect() })
}

fn change(Difference { keys, new, own }: &Difference) -> String {
    match (own, new) {
        (None, _) => format!("Added {}", keys.join(".")),
        (_, None) => format!("Removed {}", keys.join(".")),
        _ => format!("Changed {} to {}", keys.join("."), shown(new)),
    }
}

fn conflict(Difference { keys, new, own }: &Difference) -> String {
    format!("Conflict at {}: the spec keeps {}, and the new draft has {}", keys.join("."), shown(own), shown(new))
}

fn shown(value: &Option<Json>) -> String {
    let Some(text) = value.as_ref().map(|value| Node::from(value).flow()) else { return "nothing".to_owned() };
    let cut = text.char_indices().nth(MAX_SHOWN).map_or(text.len(), |(offset, _)| offset);
    format!("`{}{}`", &text[..cut], if cut < text.len() { " ..." } else { "" })
}
