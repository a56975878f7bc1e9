//! Prints YAML as a person would write it: one line where that fits, and with comments.

use std::fmt::Write;

const WIDTH: usize = 120;
/// A longer list of scalars fills its lines, rather than taking one for each.
const MAX_LISTED: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Node {
    Text(String),
    /// A number or a bool.
    Bare(String),
    List(Vec<Node>),
    Map(Map),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Map(pub Vec<Entry>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Entry {
    pub key: String,
    pub value: Node,
    pub notes: Vec<Note>,
}

/// Something that the draft's reader should check.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Note {
    Guess(String),
    Skip(String),
}

impl std::fmt::Display for Note {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (label, text) = match self {
            Note::Guess(text) => ("Guessed", text),
            Note::Skip(text) => ("Skipped", text),
        };
        // Names from the description could otherwise end the comment, or drive a terminal.
        write!(out, "{label}: {}", text.replace(is_unprintable, " "))
    }
}

impl From<&str> for Node {
    fn from(text: &str) -> Self {
        Node::Text(text.to_owned())
    }
}

impl From<String> for Node {
    fn from(text: String) -> Self {
        Node::Text(text)
    }
}

impl From<bool> for Node {
    fn from(flag: bool) -> Self {
        Node::Bare(flag.to_string())
    }
}

impl From<Map> for Node {
    fn from(map: Map) -> Self {
        Node::Map(map)
    }
}

impl Node {
    pub fn list<T: Into<Node>>(items: impl IntoIterator<Item = T>) -> Node {
        Node::List(items.into_iter().map(Into::into).collect())
    }

    /// A list, or its only item.
    pub fn one_or_list<T: Into<Node>>(items: impl IntoIterator<Item = T>) -> Node {
        let mut items: Vec<Node> = items.into_iter().map(Into::into).collect();
        if items.len() == 1 { items.remove(0) } else { Node::List(items) }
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
    fn write(&self, out: &mut String, indent: usize, used: usize, block: bool) {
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
    pub fn of(key: &str, value: impl Into<Node>) -> Self {
        Map::default().with(key, value)
    }

    pub fn with(mut self, key: &str, value: impl Into<Node>) -> Self {
        self.set(key, value);
        self
    }

    /// Adds or replaces an entry, and gives its notes.
    pub fn set(&mut self, key: &str, value: impl Into<Node>) -> &mut Vec<Note> {
        let entry = Entry { key: key.to_owned(), value: value.into(), notes: Vec::new() };
        let index = self.0.iter().position(|entry| entry.key == key).unwrap_or(self.0.len());
        self.0.splice(index..self.0.len().min(index + 1), [entry]);
        &mut self.0[index].notes
    }

    pub fn set_some(&mut self, key: &str, value: Option<impl Into<Node>>) {
        if let Some(value) = value {
            self.set(key, value);
        }
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.0.iter().find(|entry| entry.key == key).map(|entry| &entry.value)
    }

    pub fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    pub fn remove(&mut self, keys: &[&str]) {
        self.0.retain(|entry| !keys.contains(&entry.key.as_str()));
    }

    /// Every note, with the key that it stands above.
    pub fn notes(&self) -> Vec<(&str, &Note)> {
        let mut notes = Vec::new();
        for entry in &self.0 {
            notes.extend(entry.notes.iter().map(|note| (entry.key.as_str(), note)));
            if let Node::Map(inner) = &entry.value {
                notes.extend(inner.notes());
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
            for note in &entry.notes {
                fill(out, &format!("{:indent$}#", ""), note.to_string().split_whitespace());
            }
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

/// Writes words on as few lines as they fit, each of which starts with `margin` and a space.
fn fill<'w>(out: &mut String, margin: &str, words: impl Iterator<Item = &'w str>) {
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

fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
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
