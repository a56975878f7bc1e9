//! Turns a file into what one edition sees of it, so that nothing after loading knows of the `editions` key.

use std::collections::{BTreeMap, HashSet};

use serde_json::Map;

use crate::problem::{Problem, Site, suggest};
use crate::spec::{Edition, Folder, Json};
use crate::syntax::naming;

pub const KEY: &str = "editions";

/// The mappings of spec keys that have `editions`, by address. In any other mapping, that is a name like any other.
pub type Marks = HashSet<*const Json>;

/// The editions that provider.yaml declares, in order. Without any, the folder has one that has no name.
pub fn declared(path: &str, provider: &Json, problems: &mut Vec<Problem>) -> Vec<Edition> {
    let mut all = Vec::new();
    for (name, site) in names(&provider[KEY], &Site::file(path).at(KEY)) {
        // Each becomes a cargo feature, among which `default` is taken.
        if !naming::is_snake_case(&name) || name == "default" || all.contains(&name) {
            let help = "give each a name of its own in lower-case letters, digits and `_`, such as `beta` or `v2_1`";
            problems.push(Problem::new(&site, format!("an edition cannot be called `{name}`"), help));
        }
        all.extend((!all.contains(&name)).then_some(name));
    }
    (0..all.len().max(1)).map(|index| Edition { all: all.clone(), index }).collect()
}

/// One edition's view of a file.
pub struct View<'a> {
    edition: &'a Edition,
    marks: &'a Marks,
    /// Where each value is written, if that is not where the view has it.
    pub origins: BTreeMap<Site, Site>,
    pub problems: Vec<Problem>,
}

impl<'a> View<'a> {
    pub fn new(edition: &'a Edition, marks: &'a Marks) -> Self {
        View { edition, marks, origins: BTreeMap::new(), problems: Vec::new() }
    }

    /// `None` if the edition does not have the value.
    pub fn of(&mut self, value: &Json, written: &Site, seen: &Site) -> Option<Json> {
        match value {
            Json::Array(items) => {
                let mut kept = Vec::new();
                for (index, item) in items.iter().enumerate() {
                    let (written, seen) = (written.at(index), seen.at(kept.len()));
                    let Some(item) = self.of(item, &written, &seen) else { continue };
                    kept.push(item);
                    self.origins.insert(seen, written);
                }
                Some(Json::Array(kept))
            }
            Json::Object(entries) => {
                let editions = entries.get(KEY).filter(|_| self.marks.contains(&std::ptr::from_ref(value)));
                if editions.is_some_and(|editions| !self.is_among(editions, &written.at(KEY))) {
                    return None;
                }
                let mut kept = Map::new();
                for (key, inner) in entries.iter().filter(|(key, _)| editions.is_none() || *key != KEY) {
                    kept.extend(self.of(inner, &written.at(key), &seen.at(key)).map(|inner| (key.clone(), inner)));
                }
                let name = self.edition.name().unwrap_or_default();
                if let Some(Json::Object(changes)) = editions.and_then(|editions| editions.get(name)) {
                    self.merge(&mut kept, changes, &written.at(KEY).at(name), seen);
                }
                Some(Json::Object(kept))
            }
            scalar => Some(scalar.clone()),
        }
    }

    /// Checks a value of `editions`, and says whether this edition has its owner. With a mapping, all do.
    fn is_among(&mut self, editions: &Json, site: &Site) -> bool {
        let named = names(editions, site);
        if named.is_empty() {
            let help = "name those that have this, as in `editions: beta`, or remove the key";
            self.problems.push(Problem::new(site, "`editions` names no edition", help));
        }
        let mut is_sound = !named.is_empty();
        for (name, site) in &named {
            let changes = editions.get(name).unwrap_or(&Json::Null);
            let (message, help) = if self.edition.all.is_empty() {
                (format!("there is no edition `{name}`"), "declare the editions in provider.yaml".to_owned())
            } else if !self.edition.all.contains(name) {
                (format!("there is no edition `{name}`"), suggest(name, &self.edition.all))
            } else if !changes.is_object() && !changes.is_null() {
                let help = format!("write `{name}: {{ key: value }}`, or `editions: {name}` if only `{name}` has this");
                (format!("`{name}` must be a mapping of the keys that differ"), help)
            } else {
                continue;
            };
            self.problems.push(Problem::new(site, message, help));
            is_sound = false;
        }
        !is_sound || editions.is_object() || named.iter().any(|(name, _)| Some(name.as_str()) == self.edition.name())
    }

    /// As a JSON merge patch does: mappings merge, null removes a key, and anything else replaces its value.
    fn merge(&mut self, base: &mut Map<String, Json>, changes: &Map<String, Json>, written: &Site, seen: &Site) {
        for (key, change) in changes {
            let (written, seen) = (written.at(key), seen.at(key));
            match (base.get_mut(key), change) {
                (Some(Json::Object(inner)), Json::Object(changes)) => self.merge(inner, changes, &written, &seen),
                (Some(Json::Array(items)), Json::Object(edits))
                    if edits.contains_key("add") || edits.contains_key("remove") =>
                {
                    self.edit_list(items, edits, &written);
                }
                (Some(_), Json::Null) => drop(base.shift_remove(key)),
                (None, Json::Null) => {
                    let help = suggest(key, base.keys());
                    self.problems.push(Problem::new(&written, format!("there is no `{key}` to remove"), help));
                }
                _ => {
                    base.insert(key.clone(), change.clone());
                    self.origins.retain(|inside, _| !inside.keys.starts_with(&seen.keys));
                    self.origins.insert(seen, written);
                }
            }
        }
    }

    /// `{ add: [..], remove: [..] }`, so that a long list of names is not written twice.
    fn edit_list(&mut self, items: &mut Vec<Json>, edits: &Map<String, Json>, written: &Site) {
        for (verb, given) in edits {
            let (given, site) = (given.as_array().map_or(std::slice::from_ref(given), Vec::as_slice), written.at(verb));
            match (verb.as_str(), given.iter().find(|item| !items.contains(item))) {
                ("add", _) => items.extend_from_slice(given),
                ("remove", None) => items.retain(|item| !given.contains(item)),
                ("remove", Some(absent)) => {
                    let help = suggest(absent.as_str().unwrap_or_default(), items.iter().filter_map(Json::as_str));
                    self.problems.push(Problem::new(&site, format!("the list has no {absent} to remove"), help));
                }
                _ => self.problems.push(Problem::new(&site, format!("unknown key `{verb}`"), "use `add` or `remove`")),
            }
        }
    }
}

/// Where the value that an edition sees at `site` is written.
pub fn written_at(origins: &BTreeMap<Site, Site>, site: &Site) -> Site {
    let mut parent = site.clone();
    while !origins.contains_key(&parent) && parent.keys.pop().is_some() {}
    let mut origin = origins.get(&parent).unwrap_or(&parent).clone();
    origin.keys.extend_from_slice(&site.keys[parent.keys.len()..]);
    origin
}

/// Puts the edition's own examples, in `NAME@EDITION/`, in place of those in `NAME/`, and drops the other editions'.
pub fn choose_examples(folder: &mut Folder) {
    for name in folder.examples.keys().cloned().collect::<Vec<_>>() {
        let Some((resource, edition)) = name.split_once('@') else { continue };
        if folder.edition.all.iter().any(|known| known == edition)
            && let Some(files) = folder.examples.remove(&name)
            && folder.edition.name() == Some(edition)
        {
            folder.examples.insert(resource.to_owned(), files);
        }
    }
}

fn names(editions: &Json, site: &Site) -> Vec<(String, Site)> {
    let text = |name: &Json| name.as_str().map_or_else(|| name.to_string(), str::to_owned);
    match editions {
        Json::Null => Vec::new(),
        Json::Object(changes) => changes.keys().map(|name| (name.clone(), site.at(name))).collect(),
        Json::Array(names) => names.iter().enumerate().map(|(index, name)| (text(name), site.at(index))).collect(),
        name => vec![(text(name), site.clone())],
    }
}
