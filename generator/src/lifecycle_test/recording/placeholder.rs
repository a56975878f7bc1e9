//! Placeholders such as `<secret-1>`: putting them into a recording, and giving them values in a replay.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use specform_core::{number, path};

use crate::model::Json;

/// A shorter secret turns up in ordinary words, so it is hidden only where it is a whole text.
pub const SHORTEST: usize = 4;
/// A key with a shorter secret in it is taken for one of the API's own names.
const SHORTEST_IN_KEY: usize = 9;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Secret,
    /// A secret of digits.
    Number,
    /// A word that has a secret in it once it is decoded.
    Encoded,
    Host,
    Random,
    Time,
    /// A secret in a report. It has no number, and is in no recording.
    Hidden,
}

const NAMES: [(Kind, &str); 6] = [
    (Kind::Secret, "secret"),
    (Kind::Number, "number"),
    (Kind::Encoded, "encoded"),
    (Kind::Host, "host"),
    (Kind::Random, "random"),
    (Kind::Time, "time"),
];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Placeholder(pub Kind, usize);

impl std::fmt::Display for Placeholder {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match NAMES.iter().find(|(kind, _)| *kind == self.0) {
            Some((_, name)) => write!(out, "<{name}-{}>", self.1),
            None => out.write_str("(sensitive value)"),
        }
    }
}

impl Placeholder {
    /// The first one in a text, with what is before and after it.
    fn split(text: &str) -> Option<(&str, Placeholder, &str)> {
        text.match_indices('<').find_map(|(start, _)| {
            let (kind, rest) =
                NAMES.iter().find_map(|(kind, name)| Some((*kind, text[start + 1..].strip_prefix(name)?)))?;
            let (number, after) = rest.strip_prefix('-')?.split_once('>')?;
            Some((&text[..start], Placeholder(kind, number.parse().ok()?), after))
        })
    }

    /// Its value while the provider has sent none.
    fn dummy(self) -> String {
        match self.0 {
            Kind::Host => format!("host-{}.invalid", self.1),
            Kind::Number => format!("9{:05}", self.1),
            Kind::Time => "2000-01-01T00:00:00Z".to_owned(),
            Kind::Random => format!("{:08x}", self.1),
            // It needs no escaping anywhere, and passes for base64.
            Kind::Secret => format!("{DUMMY_SECRET}{:06}", self.1),
            Kind::Encoded | Kind::Hidden => format!("ReplayedEncoded{:05}", self.1),
        }
    }

    fn may_have(self, c: char) -> bool {
        match self.0 {
            Kind::Host => c != '/',
            Kind::Random => c.is_ascii_hexdigit() || c == '-',
            _ => true,
        }
    }
}

const DUMMY_SECRET: &str = "ReplayedSecret";

/// Replaces private texts, and numbers each kind in the order of appearance.
pub struct Masker {
    private: BTreeMap<String, Kind>,
    given: BTreeMap<String, Placeholder>,
}

impl Masker {
    pub fn new(private: BTreeMap<String, Kind>) -> Self {
        Masker { private, given: BTreeMap::new() }
    }

    /// A request or a reply, whose status is never a secret.
    pub fn message(&mut self, message: &Json) -> Json {
        let members = message.as_object().into_iter().flatten();
        members.map(|(key, value)| (key, if key == "status" { value.clone() } else { self.json(value) })).collect()
    }

    pub fn json(&mut self, json: &Json) -> Json {
        match json {
            Json::Array(items) => items.iter().map(|item| self.json(item)).collect(),
            Json::Object(members) => {
                members.iter().map(|(key, member)| (self.mask(key, SHORTEST_IN_KEY), self.json(member))).collect()
            }
            Json::String(text) if number::long(json).is_none() => self.text(text).into(),
            _ => {
                let digits = path::text(json, "");
                let is_secret = !json.is_boolean() && digits.len() >= SHORTEST && self.private.contains_key(&digits);
                if is_secret { self.text(&digits).into() } else { json.clone() }
            }
        }
    }

    pub fn text(&mut self, text: &str) -> String {
        let is_whole = self.private.get(text).is_some_and(|kind| *kind != Kind::Number);
        self.mask(text, if is_whole { text.len().clamp(1, SHORTEST) } else { SHORTEST })
    }

    fn mask(&mut self, text: &str, shortest: usize) -> String {
        let is_word = |start: usize, end: usize| {
            !text[..start].ends_with(char::is_alphanumeric) && !text[end..].starts_with(char::is_alphanumeric)
        };
        let mut found = Vec::new();
        for (private, kind) in self.private.iter().filter(|(private, _)| private.len() >= shortest) {
            let places = text.match_indices(private).map(|(start, _)| (start, start + private.len()));
            let places =
                places.filter(|(start, end)| *kind != Kind::Host || private.contains('.') || is_word(*start, *end));
            found.extend(places.map(|(start, end)| (start, Reverse(end), *kind)));
        }
        // All are found before any is replaced, since they may overlap.
        found.sort_unstable();
        let (mut masked, mut done) = (String::new(), 0);
        for (start, Reverse(end), kind) in found {
            if end > done {
                let next = Placeholder(kind, 1 + self.given.values().filter(|given| given.0 == kind).count());
                let placeholder = self.given.entry(text[start.max(done)..end].to_owned()).or_insert(next);
                masked += &format!("{}{placeholder}", &text[done.min(start)..start]);
                done = end;
            }
        }
        masked + &text[done..]
    }
}

/// What the provider has sent for each placeholder.
#[derive(Clone, Default)]
pub struct Values(BTreeMap<Placeholder, String>);

impl Values {
    pub fn fill(&self, text: &str) -> String {
        let (mut filled, mut rest) = (String::new(), text);
        while let Some((before, placeholder, after)) = Placeholder::split(rest) {
            filled += before;
            filled += &self.0.get(&placeholder).cloned().unwrap_or_else(|| placeholder.dummy());
            rest = after;
        }
        filled + rest
    }

    pub fn fill_json(&self, json: &Json) -> Json {
        match json {
            Json::Array(items) => items.iter().map(|item| self.fill_json(item)).collect(),
            Json::Object(members) => members.iter().map(|(key, it)| (self.fill(key), self.fill_json(it))).collect(),
            Json::String(text) => self.fill(text).into(),
            other => other.clone(),
        }
    }

    /// Whether the recorded text can stand for the sent one. If so, its new placeholders get their values.
    pub fn fit(&mut self, recorded: &str, sent: &str) -> bool {
        let Some((before, placeholder, after)) = Placeholder::split(recorded) else { return recorded == sent };
        let Some(sent) = sent.strip_prefix(before) else { return false };
        // Two times that were the same in one run may differ in the next.
        let known = self.0.get(&placeholder).filter(|_| placeholder.0 != Kind::Time).cloned();
        let expected = known.clone().unwrap_or_else(|| placeholder.dummy());
        if sent.strip_prefix(&expected).is_some_and(|rest| self.fit(after, rest)) {
            return true;
        }
        let mut ends =
            sent.char_indices().take_while(|(_, c)| placeholder.may_have(*c)).map(|(at, c)| at + c.len_utf8());
        let literal = Placeholder::split(after).map_or(after, |(literal, ..)| literal);
        known.is_none()
            && ends.any(|end| {
                if !sent[end..].starts_with(literal) || self.is_anothers(placeholder, &sent[..end]) {
                    return false;
                }
                let mut tried = self.clone();
                tried.0.insert(placeholder, sent[..end].to_owned());
                tried.fit(after, &sent[end..]).then(|| *self = tried).is_some()
            })
    }

    /// Secrets and names that differed in the recording must differ in the replay.
    fn is_anothers(&self, placeholder: Placeholder, value: &str) -> bool {
        let is_taken = self.0.iter().any(|(other, taken)| other.0 == placeholder.0 && taken == value);
        match placeholder.0 {
            Kind::Secret => is_taken || value.starts_with(DUMMY_SECRET),
            Kind::Random | Kind::Number => is_taken,
            _ => false,
        }
    }

    /// The made-up names that have a value here and none in `earlier`.
    pub fn names_since(&self, earlier: &Values) -> Vec<String> {
        let new = self.0.keys().filter(|it| it.0 == Kind::Random && !earlier.0.contains_key(it));
        new.map(Placeholder::to_string).collect()
    }
}
