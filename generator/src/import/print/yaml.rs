//! Prints YAML as a person would write it: one line where that fits, and with comments.

use std::fmt::Write;

use crate::import::notes::{Note, is_unprintable};
use crate::spec::Json;

pub const WIDTH: usize = 120;
/// A longer list of scalars fills its lines, rather than taking one for each.
const MAX_LISTED: usize = 6;

#[derive(Clone, Debug)]
pub enum Node {
    Text(String),
    /// A number, a bool or null.
    Bare(String),
    List(Vec<Node>),
    Map(Map),
}

#[derive(Clone, Debug, Default)]
pub struct Map(pub Vec<Entry>);

#[derive(Clone, Debug)]
pub struct Entry {
    pub key: String,
    pub value: Node,
    pub notes: Vec<Note>,
}

impl Entry {
    pub fn new(key: String, value: Node) -> Self {
        Entry { key, value, notes: Vec::new() }
    }
}

impl From<&Json> for Node {
    fn from(value: &Json) -> Self {
        match value {
            Json::String(text) => Node::Text(text.clone()),
            Json::Array(items) => Node::List(items.iter().map(Node::from).collect()),
            Json::Object(members) => {
                Node::Map(Map(members.iter().map(|(key, value)| Entry::new(key.clone(), value.into())).collect()))
            }
            other => Node::Bare(other.to_string()),
        }
    }
}

impl Node {
    /// The node on one line, however long, without its comments.
    pub fn flow(&self) -> String {
        match self {
            Node::Text(text) => scalar(text),
            Node::Bare(text) => text.clone(),
            Node::List(items) => format!("[{}]", items.iter().map(Node::flow).collect::<Vec<_>>().join(", ")),
            Node::Map(map) if map.0.is_empty() => "{}".to_owned(),
            Node::Map(map) => {
                let pair = |entry: &Entry| format!("{}: {}", scalar(&entry.key), entry.value.flow());
                format!("{{ {} }}", map.0.iter().map(pair).collect::<Vec<_>>().join(", "))
            }
        }
    }

    pub fn is_scalar(&self) -> bool {
        matches!(self, Node::Text(_) | Node::Bare(_))
    }

    /// Whether the keys lead to a place in it, which then has the note.
    fn note(&mut self, keys: &[String], note: &Note) -> bool {
        let index = keys.first().and_then(|key| key.parse::<usize>().ok());
        match (self, index) {
            (Node::List(items), Some(index)) => match items.get_mut(index) {
                Some(Node::Map(item)) if !item.0.is_empty() => {
                    item.note(&keys[1..], note);
                    true
                }
                _ => false,
            },
            // A list of one is written as the bare item.
            (Node::Map(map), _) => map.place(keys, note) || (index == Some(0) && map.place(&keys[1..], note)),
            _ => false,
        }
    }

    fn is_nested(&self) -> bool {
        match self {
            Node::List(items) => items.iter().any(Node::is_nested),
            other => matches!(other, Node::Map(_)),
        }
    }

    /// The node on one line, unless it holds comments or is a mapping of the kind that reads better as a block.
    fn inline(&self) -> Option<String> {
        match self {
            Node::Text(text) => Some(scalar(text)),
            Node::Bare(text) => Some(text.clone()),
            Node::List(items) => {
                let flat = |item: &Node| if matches!(item, Node::Map(_)) { None } else { item.inline() };
                Some(format!("[{}]", items.iter().map(flat).collect::<Option<Vec<_>>>()?.join(", ")))
            }
            Node::Map(map) if map.0.is_empty() => Some("{}".to_owned()),
            Node::Map(map) => {
                let pair = |entry: &Entry| match &entry.value {
                    _ if !entry.notes.is_empty() => None,
                    Node::Map(inner) if !inner.0.is_empty() && entry.key == "fields" => None,
                    value => Some(format!("{}: {}", scalar(&entry.key), value.inline()?)),
                };
                Some(format!("{{ {} }}", map.0.iter().map(pair).collect::<Option<Vec<_>>>()?.join(", ")))
            }
        }
    }

    /// Writes the node after a `key:` or a `-` that is already there and is `used` wide.
    pub fn write(&self, out: &mut String, indent: usize, used: usize, block: bool) {
        let line = if block { None } else { self.inline() };
        match (self, line) {
            (Node::Text(text), Some(line)) if used + 1 + line.len() > WIDTH && can_fold(text) => {
                out.push_str(" >-\n");
                fill(out, &" ".repeat(indent + 1), text.split(' '));
            }
            (Node::Text(_) | Node::Bare(_), Some(line)) => _ = writeln!(out, " {line}"),
            (_, Some(line)) if used + 1 + line.len() <= WIDTH || line.len() == 2 => _ = writeln!(out, " {line}"),
            (Node::Map(map), _) => {
                out.push('\n');
                map.write(out, indent + 2);
            }
            (Node::List(items), Some(_)) if items.len() > MAX_LISTED => {
                let words: Vec<String> = items.iter().filter_map(Node::inline).map(|item| item + ",").collect();
                out.push_str(" [\n");
                fill(out, &" ".repeat(indent + 3), words.iter().map(String::as_str));
                _ = writeln!(out, "{:indent$}  ]", "");
            }
            (Node::List(items), _) => {
                out.push('\n');
                for item in items {
                    // The notes of its first key go above the dash.
                    let mut item = item.clone();
                    if let Node::Map(Map(entries)) = &mut item
                        && let Some(first) = entries.first_mut()
                    {
                        comment(out, indent + 2, &std::mem::take(&mut first.notes));
                    }
                    let mut text = String::new();
                    item.write(&mut text, indent + 2, indent + 3, false);
                    // A block's first line goes after the dash.
                    _ = write!(out, "{:indent$}  - {}", "", text.trim_start());
                }
            }
            (Node::Text(_) | Node::Bare(_), None) => self.write(out, indent, used, false),
        }
    }
}

impl Map {
    /// Puts a note above the key at a path, or above the nearest one that is there.
    pub fn note(&mut self, keys: &[String], note: &Note) {
        if !self.place(keys, note)
            && let Some(first) = self.0.first_mut()
        {
            first.notes.push(note.clone());
        }
    }

    fn place(&mut self, keys: &[String], note: &Note) -> bool {
        let Some(entry) = self.0.iter_mut().find(|entry| Some(&entry.key) == keys.first()) else { return false };
        if !entry.value.note(&keys[1..], note) {
            entry.notes.push(note.clone());
        }
        true
    }

    /// The entries under a key.
    pub fn section(&self, key: &str) -> Option<&Map> {
        match &self.0.iter().find(|entry| entry.key == key)?.value {
            Node::Map(section) => Some(section),
            _ => None,
        }
    }

    pub fn keys(&self) -> Vec<&str> {
        self.0.iter().map(|entry| entry.key.as_str()).collect()
    }

    /// Every note, with the key that it stands above.
    pub fn notes(&self) -> Vec<(&str, &Note)> {
        let mut notes = Vec::new();
        for entry in &self.0 {
            notes.extend(entry.notes.iter().map(|note| (entry.key.as_str(), note)));
            let inside = if let Node::List(items) = &entry.value { items } else { std::slice::from_ref(&entry.value) };
            for node in inside {
                if let Node::Map(inner) = node {
                    notes.extend(inner.notes());
                }
            }
        }
        notes
    }

    /// The entries as a block. Unindented, its sections are set apart by blank lines.
    pub fn write(&self, out: &mut String, indent: usize) {
        for entry in &self.0 {
            let section = indent == 0 && entry.value.is_nested();
            if section && !out.is_empty() {
                out.push('\n');
            }
            comment(out, indent, &entry.notes);
            let key = scalar(&entry.key);
            _ = write!(out, "{:indent$}{key}:", "");
            let filled = matches!(&entry.value, Node::Map(map) if !map.0.is_empty());
            entry.value.write(out, indent, indent + key.len() + 1, filled && (section || entry.key == "fields"));
        }
    }

    pub fn text(&self) -> String {
        let mut out = String::new();
        self.write(&mut out, 0);
        out
    }
}

fn comment(out: &mut String, indent: usize, notes: &[Note]) {
    for note in notes {
        fill(out, &format!("{:indent$}#", ""), note.to_string().split_whitespace());
    }
}

/// Writes words on as few lines as they fit, each of which starts with `margin` and a space.
pub fn fill<'w>(out: &mut String, margin: &str, words: impl Iterator<Item = &'w str>) {
    let mut line = margin.to_owned();
    for word in words {
        if line.len() + 1 + word.len() > WIDTH && line.len() > margin.len() {
            _ = writeln!(out, "{line}");
            line.truncate(margin.len());
        }
        _ = write!(line, " {word}");
    }
    _ = writeln!(out, "{line}");
}

/// Whether the text is words with single spaces between them, which line breaks can stand for.
fn can_fold(text: &str) -> bool {
    text.contains(' ') && text.split(' ').all(|word| !word.is_empty()) && !text.contains(is_unprintable)
}

/// Text that reads back the same in a block and between brackets, in YAML 1.1 too.
fn scalar(text: &str) -> String {
    const OTHER_TYPES: &[&str] = &["true", "false", "null", "yes", "no", "on", "off", "y", "n"];
    let plain = text.starts_with(|first: char| first.is_ascii_alphabetic())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || " _-./<>()'`;=+*:".contains(c))
        && !text.ends_with([' ', ':'])
        && !text.contains(": ")
        && !OTHER_TYPES.contains(&text.to_lowercase().as_str());
    if plain {
        return text.to_owned();
    }
    if text.contains(['\\', '"']) && !text.contains(is_unprintable) {
        return format!("'{}'", text.replace('\'', "''"));
    }
    let escape = |character: char| match character {
        '"' | '\\' => format!("\\{character}"),
        _ if is_unprintable(character) => format!("\\u{:04x}", character as u32),
        _ => character.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}
