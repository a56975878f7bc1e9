//! Makes the findings' edits in a copy of the specs. An edit stays only if the specs then pass the checks.

use std::collections::BTreeMap;

use super::data::{at, with};
use super::finding::{Change, Edit, Finding};
use crate::import::edit::Document;
use crate::import::merge::longhand;
use crate::load::editions::written_at;
use crate::load::{self, Sources};
use crate::model::Json;
use crate::pipeline;
use crate::problem::Site;

/// Words of the importer's guesses about how a server behaves. A test of the place settles those.
const BEHAVIOUR: &[&str] = &["computed", "change", "clear", "default", "ignores", "reply holds", "update", "remov"];
/// Words of guesses that no experiment settles.
const MEANING: &[&str] = &["secret", "this name"];

pub struct Corrections {
    /// One provider's files.
    pub sources: Sources,
    made: Vec<Edit>,
    /// Where the values are written that the first edition sees elsewhere.
    origins: BTreeMap<Site, Site>,
}

impl Corrections {
    pub fn new(sources: Sources) -> Self {
        let first = load::folders(&sources, &mut Vec::new()).into_iter().next().unwrap_or_default();
        Corrections { sources, made: Vec::new(), origins: first.folder.origins }
    }

    /// Gives the edits that it made, or why it made none.
    pub fn make<'f>(&mut self, finding: &'f Finding) -> Result<Vec<&'f Edit>, String> {
        let mut why = "no option of the spec says that".to_owned();
        for remedy in &finding.remedies {
            match self.edited(remedy) {
                Ok((sources, edits)) => {
                    self.sources = sources;
                    self.made.extend(remedy.iter().cloned());
                    remedy.iter().for_each(|edit| self.drop_guesses(&edit.site, &|_| true));
                    return Ok(edits);
                }
                Err(reason) => why = reason,
            }
        }
        Err(why)
    }

    /// The specs with the remedy's edits, and those of them that change something.
    fn edited<'f>(&self, remedy: &'f [Edit]) -> Result<(Sources, Vec<&'f Edit>), String> {
        let (mut sources, mut edits) = (self.sources.clone(), Vec::new());
        for edit in remedy {
            let is_undone =
                |made: &Edit| (&made.site, &made.key) == (&edit.site, &edit.key) && made.change != Change::Remove;
            if edit.change == Change::Remove && self.made.iter().any(is_undone) {
                return Err(format!("another finding needs `{}`", edit.key));
            }
            let file = sources.files.entry(edit.site.file.to_string()).or_default();
            let document = Document::read(file)?;
            let value = applied(document.value(), &written_at(&self.origins, &edit.site), edit);
            if value != *document.value() {
                *file = document.holding(&value)?.text().into_bytes();
                edits.push(edit);
            }
        }
        if edits.is_empty() || remedy.iter().all(|edit| self.made.contains(edit)) {
            return Err("the option for that does not help".to_owned());
        }
        let problem = |report: crate::Report| report.problems().map(|problem| problem.message.clone()).next();
        pipeline::check(&sources).map(|_| (sources, edits)).map_err(|report| problem(report).unwrap_or_default())
    }

    /// Drops the guesses about behaviour at a place that was tested.
    pub fn confirm(&mut self, site: &Site) {
        self.drop_guesses(site, &|words| BEHAVIOUR.iter().any(|word| words.contains(word)));
    }

    fn drop_guesses(&mut self, site: &Site, is_settled: &dyn Fn(&str) -> bool) {
        let site = written_at(&self.origins, site);
        let Some(file) = self.sources.files.get_mut(&*site.file) else { return };
        let unindexed = |keys: &[String]| keys.iter().filter(|key| *key != "0").cloned().collect::<Vec<_>>();
        // A note above one of the site's own keys is about the site, unless that key holds other fields.
        let (own, depth) = (unindexed(&site.keys), usize::from(site.keys.len() > 1));
        let is_here = |keys: &[String]| keys.starts_with(&own) && keys.len() <= own.len() + depth;
        let edited = Document::read(file).and_then(|document| {
            document.without_comments(|note| {
                let is_guess = note.words.starts_with("Guessed:") && !MEANING.iter().any(|it| note.words.contains(it));
                is_guess && is_here(&unindexed(&note.keys)) && is_settled(&note.words)
            })
        });
        if let Some(text) = edited.ok().map(|edited| edited.text()).filter(|_| str::from_utf8(file).is_ok()) {
            *file = text.into_bytes();
        }
    }
}

/// The keys as the file has them, where a list of one may be written as its item.
pub fn written_keys(spec: &Json, site: &Site) -> Vec<String> {
    let mut keys = Vec::new();
    for key in &site.keys {
        if key != "0" || at(spec, &keys).is_array() {
            keys.push(key.clone());
        }
    }
    keys
}

fn applied(spec: &Json, site: &Site, edit: &Edit) -> Json {
    let keys = written_keys(spec, site);
    let before = longhand(&keys, at(spec, &keys)).unwrap_or_default();
    let mut members = before.clone();
    let value = match (&edit.change, members.get(&edit.key)) {
        (Change::Remove, _) => None,
        (Change::Set(value), _) | (Change::Add(value), None) => Some(value.clone()),
        (Change::Add(item), Some(old)) => {
            let items = old.as_array().map_or(std::slice::from_ref(old), Vec::as_slice);
            Some(if items.contains(item) { old.clone() } else { items.iter().chain([item]).cloned().collect() })
        }
    };
    // Options read best before what is long, and a lifecycle in its order.
    let later = |key: &String| ["description", "fields", "read", "update"].contains(&key.as_str());
    let place = members.keys().position(|key| later(key) && edit.key != "gone").unwrap_or(members.len());
    match value {
        None => drop(members.shift_remove(&edit.key)),
        Some(value) if members.contains_key(&edit.key) => members[&edit.key] = value,
        Some(value) => drop(members.shift_insert(place, edit.key.clone(), value)),
    }
    if members == before { spec.clone() } else { with(spec, &keys, members.into()) }
}
