//! A stored object, and how requests name it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::route::{self, Capture};
use super::{json, shape};
use crate::model::{ApiPath, Json, Part, Resource, Space, Template};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Record {
    /// Counts from 1 in order of creation. Ids that the server assigns are made from it.
    pub number: u64,
    /// The full type name, after `data.` or `ephemeral.` for what was made up to answer one of those.
    pub resource: String,
    /// Where it is read: the endpoint's name and the path.
    pub address: String,
    /// The object as the API gives it.
    pub object: Json,
    /// The values that came in its path and query.
    pub(super) keys: BTreeMap<String, String>,
    pub(super) parent: Option<u64>,
    pub(super) revision: u64,
    #[serde(skip)]
    pub(super) busy: Option<Busy>,
}

/// A change that is under way.
#[derive(Clone, Debug)]
pub struct Busy {
    /// The reads that will still find it so.
    pub reads: u32,
    pub deletes: bool,
    /// Why it will fail.
    pub failure: Option<String>,
}

impl Record {
    /// What a placeholder with this label is for this object. The object wins, since an update can rename it.
    pub(super) fn value(&self, resource: &Resource, label: &str) -> Option<String> {
        let at = |path: ApiPath| json::get(&self.object, &path);
        let held = match shape::locate(&resource.object, label) {
            Some((field, path)) => {
                at(path).and_then(|held| json::text(&shape::as_read(field, held))).map(|text| field.in_path(text))
            }
            None => label.strip_prefix("api.").and_then(|path| json::text(&at(ApiPath::parse(path).ok()?)?)),
        };
        held.or_else(|| self.keys.get(label).cloned())
    }

    pub(super) fn etag(&self) -> String {
        format!("\"{}\"", self.revision)
    }

    /// Whether no value in the request names another object.
    pub(super) fn agrees(&self, resource: &Resource, captures: &[Capture]) -> bool {
        captures.iter().all(|capture| {
            let value = self.value(resource, &route::label(&capture.value));
            value.is_none_or(|value| value == capture.text || value.ends_with(&format!("/{}", capture.text)))
        })
    }

    pub(super) fn readdress(&mut self, resource: &Resource) {
        let Some(read) = resource.read_call() else {
            return self.address = format!("{}#{}", self.resource, self.number);
        };
        // What the mock cannot know must still tell two objects apart.
        let value = |expr| self.value(resource, &route::label(expr)).unwrap_or_else(|| format!("#{}", self.number));
        let parts = read.path.0.iter().map(|part| match part {
            Part::Text(text) => text.clone(),
            Part::Value(expr) | Part::Segments(expr) => value(expr),
        });
        let mut address = format!("{}/{}", read.endpoint, parts.collect::<String>().trim_start_matches('/'));
        let filters = read.query.iter().map(|(name, expr)| (name.clone(), expr));
        for (name, expr) in filters.chain(read.matching.iter().map(|(path, expr)| (path.to_string(), expr))) {
            let names_it = |it: &crate::model::Ref| it.space == Space::New && resource.identity.contains(&it.path);
            if route::source(expr).is_some_and(names_it) {
                address += &format!("{}{name}={}", if address.contains('?') { '&' } else { '?' }, value(expr));
            }
        }
        self.address = address;
    }
}

/// The address that a request's values give to the first segments of a path.
pub fn address_of(endpoint: &str, path: &Template, captures: &[Capture], segments: usize) -> String {
    let text = |expr| captures.iter().find(|capture| &capture.value == expr).map_or("", |capture| &capture.text);
    let parts = path.0.iter().map(|part| match part {
        Part::Text(text) => text.clone(),
        // A slash in a value starts no segment.
        Part::Value(expr) | Part::Segments(expr) => text(expr).replace('/', "\0"),
    });
    let whole: String = parts.collect();
    let start: Vec<&str> = whole.trim_start_matches('/').split(['/', '?']).take(segments).collect();
    format!("{endpoint}/{}", start.join("/").replace('\0', "/"))
}
