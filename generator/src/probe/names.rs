//! Gives each object names that nothing else has, so that not even a create that is an upsert can reach another.

use std::hash::{BuildHasher, RandomState};

use super::data::{at, with};
use crate::model::{Field, Json, Part, Resource, Space, Type};

/// What fields that tell objects apart are called, the likeliest first.
const NAMES: &[&str] = &[
    "name",
    "slug",
    "username",
    "user_name",
    "login",
    "title",
    "display_name",
    "key",
    "email",
    "handle",
    "hostname",
    "host",
    "domain",
    "alias",
    "identifier",
    "uid",
    "code",
    "label",
    "path",
    "external_id",
    "client_id",
];

/// A text field of a configuration, and the keys that lead to it.
pub type Named<'a> = (Vec<String>, &'a Field);

pub struct Names {
    /// Random letters that are in every name of this run.
    pub mark: String,
    count: u64,
}

fn letters(number: u64, length: u32) -> String {
    (0..length).map(|place| char::from(b'a' + (number / 26_u64.pow(place) % 26) as u8)).collect()
}

impl Names {
    pub fn new() -> Self {
        Names { mark: letters(RandomState::new().hash_one(0), 6), count: 0 }
    }

    pub fn is_in(&self, value: &Json) -> bool {
        value.to_string().to_lowercase().contains(&self.mark)
    }

    /// The text with letters added, unless the field's checks allow none.
    pub fn unique(&mut self, field: &Field, text: &str) -> Option<String> {
        self.count += 1;
        let room = field.checks.max_length.unwrap_or(usize::MAX);
        let added = format!("{}{}{}", if room < 16 { "" } else { "probe" }, self.mark, letters(self.count, 2));
        let (start, end) = text.split_at(text.find('@').or(text.find('.')).unwrap_or(text.len()));
        let start = start.split_once(&self.mark).map_or(start, |(before, _)| before.trim_end_matches("probe"));
        let start: String = start.chars().take(room.checked_sub(added.len() + end.chars().count())?).collect();
        let is_upper = text.contains(char::is_uppercase) && !text.contains(char::is_lowercase);
        let added = if is_upper { added.to_uppercase() } else { added };
        let pattern = field.checks.pattern.as_ref().and_then(|pattern| regex_lite::Regex::new(pattern).ok());
        let fits = |name: &String| pattern.as_ref().is_none_or(|pattern| pattern.is_match(name));
        [format!("{start}{added}{end}"), format!("{added}{start}{end}")].into_iter().find(fits)
    }

    /// The configuration with a new name in each of these fields.
    pub fn renamed(&mut self, config: &Json, fields: &[Named]) -> Json {
        fields.iter().fold(config.clone(), |config, (keys, field)| {
            let name = at(&config, keys).as_str().and_then(|text| self.unique(field, text));
            name.map_or(config.clone(), |name| with(&config, keys, name.into()))
        })
    }

    /// The free texts of a configuration: those that look like names, the likeliest first, and then the others.
    pub fn texts<'a>(&mut self, resource: &'a Resource, config: &Json) -> (Vec<Named<'a>>, Vec<Named<'a>>) {
        let (own, mut texts) = (own_key(resource), Vec::new());
        resource.object.walk(&mut |parents, field| {
            let keys: Vec<String> = parents.iter().chain([&field]).map(|field| field.name.clone()).collect();
            let (value, is_own) = (at(config, &keys), parents.is_empty() && own == Some(&field.name));
            let rank =
                if is_own { Some(0) } else { NAMES.iter().position(|name| *name == field.name).map(|it| it + 1) };
            // A value with the mark is a parent's name.
            let is_others =
                is_parent_key(resource, &keys) || self.is_in(value) || (rank.is_none() && is_reference(field));
            let is_free = matches!(field.ty, Type::String) && field.checks.format.is_none() && !field.sensitive;
            if is_free && !is_others && value.as_str().is_some_and(|text| self.unique(field, text).is_some()) {
                texts.push((rank.filter(|rank| parents.is_empty() || *rank == 1), (keys, field)));
            }
        });
        texts.sort_by_key(|(rank, (keys, _))| (keys.len(), *rank));
        let (names, others): (Vec<_>, Vec<_>) = texts.into_iter().partition(|(rank, _)| rank.is_some());
        (names.into_iter().map(|(_, named)| named).collect(), others.into_iter().map(|(_, named)| named).collect())
    }
}

/// Whether it probably holds the id of another object.
pub fn is_reference(field: &Field) -> bool {
    matches!(field.name.rsplit('_').next(), Some("id" | "ids" | "uuid" | "arn" | "ref"))
}

/// The field by which the read picks this object from among its parent's.
pub fn own_key(resource: &Resource) -> Option<&String> {
    let read = resource.read_call()?;
    let last = match read.path.0.iter().rfind(|part| !matches!(part, Part::Text(text) if text == "/")) {
        Some(Part::Value(value) | Part::Segments(value)) => Some(value),
        _ => None,
    };
    let in_query = read.query.iter().map(|(_, value)| value).rfind(|value| !value.refs().is_empty());
    let key = read.matching.last().map(|(_, value)| value).or(last).or(in_query)?;
    key.refs().into_iter().find(|reference| reference.space == Space::New).map(|reference| &reference.path)
}

/// Whether the field says where the object is, so that another value would lead into someone else's.
pub fn is_parent_key(resource: &Resource, keys: &[String]) -> bool {
    let path = keys.join(".");
    let mut in_path = resource.create_calls().flat_map(|call| call.path.values()).flat_map(|value| value.refs());
    own_key(resource) != Some(&path) && (resource.identity.contains(&path) || in_path.any(|field| field.path == path))
}
