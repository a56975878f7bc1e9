//! What a draft's reader should check. Notes travel beside the spec, each with the path of the key that it is about.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Note {
    Guess(String),
    Skip(String),
}

impl Note {
    pub fn guess(text: impl Into<String>) -> Self {
        Note::Guess(text.into())
    }

    pub fn skip(text: impl Into<String>) -> Self {
        Note::Skip(text.into())
    }
}

impl fmt::Display for Note {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (label, text) = match self {
            Note::Guess(text) => ("Guessed", text),
            Note::Skip(text) => ("Skipped", text),
        };
        // Names from the description could otherwise end the comment, or drive a terminal.
        write!(out, "{label}: {}", text.replace(is_unprintable, " "))
    }
}

pub fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

/// A spec, or a part of one, with its notes. Paths start at `spec`, and name a list's items by their index.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Noted<T> {
    pub spec: T,
    pub notes: Vec<(Vec<String>, Note)>,
}

impl<T> From<T> for Noted<T> {
    fn from(spec: T) -> Self {
        Noted { spec, notes: Vec::new() }
    }
}

impl<T> Noted<T> {
    pub fn note(&mut self, keys: &[&str], notes: impl IntoIterator<Item = Note>) {
        self.notes.extend(notes.into_iter().map(|note| (keys.iter().map(ToString::to_string).collect(), note)));
    }

    /// Takes over the notes of a part that is to go at `keys`, and gives the bare part.
    pub fn adopt<U>(&mut self, keys: &[&str], part: Noted<U>) -> U {
        let below = |inner: Vec<String>| keys.iter().map(ToString::to_string).chain(inner).collect();
        self.notes.extend(part.notes.into_iter().map(|(inner, note)| (below(inner), note)));
        part.spec
    }

    /// The same for the items of a list that is to go at `key`.
    pub fn adopt_all<U>(&mut self, key: &str, parts: impl IntoIterator<Item = Noted<U>>) -> Vec<U> {
        parts.into_iter().enumerate().map(|(index, part)| self.adopt(&[key, &index.to_string()], part)).collect()
    }
}
