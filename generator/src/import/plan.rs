//! Decides which files an import adds to a project. Drafts that do not pass the checks are left out.

use std::collections::BTreeMap;

use indexmap::IndexMap;

use super::api::Api;
use super::draft::provider::{Sections, Waiters, letter_case};
use super::draft::tree::Objects;
use super::draft::{Context, Draft, data_source, layout, resource};
use super::edit::Document;
use super::find::{self, Found};
use super::merge::{Changes, LastDrafts, Merger};
use super::notes::Note;
use super::print::Map;
use super::select::select;
use super::words::{listed, snake, unique};
use super::{Request, missing};
use crate::load::{self, Sources};
use crate::model::{self, Kind};
use crate::problem::failure::Failure;
use crate::problem::report::Report;
use crate::{lower, pipeline, spec};

/// `--all` drafts no data source with more fields than this, since each adds to the build.
const MAX_DATA_SOURCE: usize = 60;

#[derive(Default)]
pub struct Plan {
    pub files: Vec<NewFile>,
    pub resources: usize,
    pub data_sources: usize,
    /// Specs that are there already.
    pub kept: Vec<String>,
    /// What has no draft and why, and guesses that concern no file.
    pub remarks: Vec<String>,
    /// Data sources that `--resource` would draft.
    pub undrafted: usize,
}

pub struct NewFile {
    /// From the project's root.
    pub path: String,
    pub text: String,
    /// It is there already, and `text` is that with lines added.
    pub amended: bool,
    /// What its comments say was guessed or skipped.
    pub notes: Vec<String>,
}

/// The provider as it is before the import.
pub(super) struct Existing {
    pub sources: Sources,
    pub folder: Option<spec::Folder>,
    pub model: Option<model::Provider>,
    /// What is wrong with it. Drafting a deleted spec again may put that right.
    problems: Option<Report>,
}

impl Existing {
    pub fn read(project: &Sources, prefix: &str) -> Result<Self, Failure> {
        let own = project.files.iter().filter(|(path, _)| path.starts_with(prefix));
        let sources: Sources = own.map(|(path, bytes)| (path.clone(), bytes.clone())).collect();
        let loaded = load::folders(&sources, &mut Vec::new()).into_iter().next();
        let (model, problems) = match (pipeline::check(&sources), &loaded) {
            (Ok(mut project), _) => (project.providers.pop(), None),
            (Err(report), Some(loaded)) if loaded.problems.is_empty() => {
                (Some(lower::provider(&loaded.folder, &mut Vec::new())), Some(report))
            }
            (Err(report), _) => return Err(report.into()),
        };
        Ok(Existing { sources, folder: loaded.map(|loaded| loaded.folder), model, problems })
    }

    pub fn had_any_of(&self, report: &Report) -> bool {
        let mut before = self.problems.iter().flat_map(Report::problems);
        before.any(|old| report.problems().any(|new| new.site.file == old.site.file && new.message == old.message))
    }

    fn data_source(&self, name: &str) -> Option<&model::Resource> {
        self.model
            .iter()
            .flat_map(|model| &model.resources)
            .find(|known| known.kind == Kind::DataSource && known.name == name)
    }

    /// Its provider.yaml with these entries in its sections, if there are any.
    pub fn with_additions(&self, added: &Map) -> Result<Option<NewFile>, Failure> {
        let Some(path) = self.folder.as_ref().map(|folder| folder.provider.path.clone()) else { return Ok(None) };
        let mut lines = Vec::new();
        for (section, entries) in added.keys().into_iter().filter_map(|key| Some((key, added.section(key)?))) {
            lines.push(format!("Added to `{section}`: {}", listed(&entries.keys())));
            lines.extend(notes(entries));
        }
        let plain = added.keys().into_iter().filter(|key| added.section(key).is_none());
        lines.extend(plain.map(|key| format!("Added `{key}`")));
        if lines.is_empty() {
            return Ok(None);
        }
        let text = amended(&self.sources.files[&path], added)
            .map_err(|why| Failure::Finding(format!("nothing can be added to {path}, as {why}")))?;
        Ok(Some(NewFile { path, text, amended: true, notes: lines }))
    }

    /// The path of each type, by name.
    pub fn types(&self) -> BTreeMap<String, String> {
        self.folder
            .iter()
            .flat_map(|folder| &folder.types)
            .map(|(name, file)| (name.clone(), file.path.clone()))
            .collect()
    }
}

struct Planner<'a> {
    api: &'a Api,
    request: &'a Request<'a>,
    /// The provider's folder, with a final `/`.
    prefix: String,
    existing: &'a Existing,
    merger: Merger<'a>,
    /// For each draft that has a spec already: its path from the provider's folder, and that of the spec.
    redrafts: BTreeMap<String, String>,
    objects: Objects,
    plan: Plan,
}

pub fn plan(api: &Api, request: &Request, project: &Sources, last: &LastDrafts) -> Result<(Plan, Changes), Failure> {
    let prefix = format!("specs/{}/", request.provider);
    let existing = &Existing::read(project, &prefix)?;
    let merger = Merger { specs: &existing.sources, last, types: existing.types(), held: BTreeMap::new() };
    let (redrafts, objects, plan) = Default::default();
    let mut planner = Planner { api, request, prefix, existing, merger, redrafts, objects, plan };
    let mut drafts = planner.drafts()?;
    // Each round leaves out at least one draft, or one of the changes to a spec.
    let mut changes = None;
    while !drafts.is_empty() && changes.is_none() {
        changes = planner.accept(&mut drafts)?;
    }
    if drafts.is_empty() && existing.problems.is_some() {
        pipeline::check(&existing.sources)?;
    }
    drafts.retain(|draft| !planner.redrafts.contains_key(&draft.path()));
    let mut plan = planner.plan;
    plan.data_sources = drafts.iter().filter(|draft| draft.is_data_source).count();
    plan.resources = drafts.len() - plan.data_sources;
    if !plan.files.iter().any(|file| !file.amended && file.path.ends_with("/provider.yaml")) {
        plan.remarks.splice(..0, api.notes.iter().map(|why| Note::Skip(why.clone()).to_string()));
    }
    Ok((plan, changes.unwrap_or_default()))
}

impl<'a> Planner<'a> {
    fn provider(&self) -> Option<&'a spec::Provider> {
        self.existing.folder.as_ref().map(|folder| &folder.provider.spec)
    }

    fn skip(&mut self, why: String) {
        self.plan.remarks.push(Note::Skip(why).to_string());
    }

    /// The resource's name, or where another API's resource has that, one that starts with its group or endpoint.
    fn free_name(&self, found: &Found, endpoint: Option<&str>) -> String {
        let is_taken =
            |name: &str| self.existing.model.as_ref().is_some_and(|model| missing::named(model, name).is_some());
        if !is_taken(&found.name) {
            return found.name.clone();
        }
        let group = found
            .item
            .nouns()
            .get(1)
            .filter(|_| self.api.kubernetes)
            .and_then(|group| group.split('.').next())
            .map(snake);
        unique(&format!("{}_{}", group.as_deref().or(endpoint).unwrap_or("other"), found.name), is_taken)
    }

    /// The name that a spec was drafted under, which its author may have changed since.
    fn drafted_name(&self, found: &Found, known: &model::Resource) -> String {
        let has_draft = |name: &str| self.merger.last.get(&format!("{name}.yaml")).is_some();
        let is_free = self.existing.model.as_ref().is_none_or(|model| missing::named(model, &found.name).is_none());
        if !has_draft(&known.name) && has_draft(&found.name) && is_free { &found.name } else { &known.name }.clone()
    }

    /// Notes that a draft is for a spec that is there. False if another draft has that spec.
    fn redraft(&mut self, draft: &Draft, known: &model::Resource) -> bool {
        let is_first = !self.redrafts.values().any(|path| **path == *known.site.file);
        if is_first {
            self.redrafts.insert(draft.path(), known.site.file.to_string());
        }
        is_first
    }

    fn drafts(&mut self) -> Result<Vec<Draft>, Failure> {
        let (api, all) = (self.api, self.request.names.is_empty());
        let Sections { endpoint, note, .. } = Sections::new(self.request.provider, api, self.provider());
        self.plan.remarks.extend(note.map(|note| note.to_string()));
        let first = self.provider().and_then(|provider| provider.endpoints.keys().next().cloned());
        let home = endpoint.clone().or(first);
        let catalog = find::catalog(api);
        let selection = select(api, &catalog, self.request.names)?;
        let case = self.provider().map_or_else(|| letter_case(api), |provider| provider.case);
        let context = Context::new(api, case, self.request.descriptions, endpoint);
        catalog.skipped.iter().filter(|_| all).for_each(|why| self.skip(why.clone()));
        let mut waiters = Waiters::of(self.provider());
        let mut drafts = Vec::new();
        for found in selection.resources {
            let known =
                self.existing.model.as_ref().and_then(|model| missing::spec_of(api, found, model, home.as_deref()));
            self.plan.kept.extend(known.map(|known| known.site.file.to_string()));
            let name =
                known.map_or_else(|| self.free_name(found, home.as_deref()), |known| self.drafted_name(found, known));
            match resource::draft(&context, found, &name, &mut self.objects, &mut waiters) {
                Ok(draft) if let Some(known) = known => drafts.extend(self.redraft(&draft, known).then_some(draft)),
                Ok(draft) => {
                    let wanted = all
                        && self.objects.size(&draft.object) <= MAX_DATA_SOURCE
                        && self.existing.data_source(&draft.name).is_none();
                    let lookup = data_source::from(&draft).filter(|_| wanted);
                    drafts.extend([draft].into_iter().chain(lookup));
                }
                Err(why) => self.skip(format!("`{}`, as {why}", found.name)),
            }
        }
        self.plan.undrafted = if all { catalog.lookups.len() - selection.lookups.len() } else { 0 };
        for lookup in selection.lookups {
            let known = self.existing.data_source(&lookup.name);
            self.plan.kept.extend(known.map(|known| known.site.file.to_string()));
            match data_source::lookup(&context, lookup, &mut self.objects) {
                Ok(draft) if let Some(known) = known => drafts.extend(self.redraft(&draft, known).then_some(draft)),
                Ok(draft) if all && self.objects.size(&draft.object) > MAX_DATA_SOURCE => self.plan.undrafted += 1,
                Ok(draft) => drafts.push(draft),
                Err(why) => self.skip(format!("`{}`, as {why}", lookup.name)),
            }
        }
        Ok(drafts)
    }

    /// Puts the drafts' files in the plan if they pass the checks. Otherwise leaves out what is to blame.
    fn accept(&mut self, drafts: &mut Vec<Draft>) -> Result<Option<Changes>, Failure> {
        self.redrafts.retain(|path, _| drafts.iter().any(|draft| draft.path() == *path));
        let merger = &self.merger;
        let text_of =
            |name: &String| Some((name.clone(), String::from_utf8_lossy(merger.drafted_type(name)?).into_owned()));
        let types = merger.types.keys().filter_map(text_of).collect();
        let laid_out = layout::files(drafts, &self.objects, &types, &merger.types_of(self.redrafts.iter()));
        let mut files: Vec<NewFile> = self.provider_file(drafts)?.into_iter().collect();
        let (mut indexes, mut changes) = (BTreeMap::new(), Changes::default());
        for (index, file) in laid_out.iter().enumerate() {
            let (stem, document) = (file.path.trim_end_matches(".yaml"), file.contents.document());
            let text = document.text();
            let known =
                stem.strip_prefix("types/").map_or(self.redrafts.get(&file.path), |name| merger.types.get(name));
            if let Some(path) = known {
                merger.merge(&file.path, &text, path, &mut changes)?;
                indexes.insert(path.clone(), index);
            } else {
                // A file of that name may declare something else.
                let is_taken = |stem: &str| {
                    ["yaml", "yml"].iter().any(|ending| merger.specs.files.contains_key(&format!("{stem}.{ending}")))
                };
                let path = unique(&format!("{}{stem}", self.prefix), is_taken) + ".yaml";
                indexes.insert(path.clone(), index);
                files.push(NewFile { path, text: text.clone(), amended: false, notes: notes(&document) });
            }
            changes.drafts.insert(file.path.clone(), text);
        }
        let mut sources = self.existing.sources.clone();
        let merged = changes.merged.iter().map(|(path, merged)| (path, &merged.text));
        let texts = files.iter().map(|file| (&file.path, &file.text)).chain(merged);
        sources.files.extend(texts.map(|(path, text)| (path.clone(), text.clone().into_bytes())));
        if !self.redrafts.is_empty() {
            merger.drop_unused(&self.prefix, &mut sources, &mut changes);
            files.retain(|file| sources.files.contains_key(&file.path));
        }
        let Err(report) = pipeline::check(&sources) else {
            self.plan.files = files;
            return Ok(Some(changes));
        };
        if self.existing.had_any_of(&report) {
            return Err(report.into());
        }
        let in_merges = report.problems().filter(|problem| changes.merged.contains_key(&*problem.site.file));
        if in_merges.filter(|problem| self.merger.hold(&problem.site)).count() > 0 {
            return Ok(None);
        }

        let reasons = layout::blamed(&report, &indexes, &laid_out, drafts, &self.objects);
        if reasons.is_empty() {
            return Err(report.into());
        }
        for (index, reason) in reasons.into_iter().rev() {
            let draft = drafts.remove(index);
            self.skip(format!("{}, whose draft does not pass the checks: {reason}", draft.path()));
        }
        Ok(None)
    }

    fn provider_file(&self, drafts: &[Draft]) -> Result<Option<NewFile>, Failure> {
        // A spec with no last draft is left as it is, and so needs nothing new.
        let stays =
            |draft: &Draft| self.redrafts.contains_key(&draft.path()) && self.merger.last.get(&draft.path()).is_none();
        let sections = Sections::new(self.request.provider, self.api, self.provider());
        let sections = drafts.split(stays).filter(|run| !run.is_empty()).fold(sections, Sections::with_needs_of);
        if self.existing.folder.is_none() {
            let file = sections.file(letter_case(self.api), self.request.descriptions).document();
            return Ok(Some(NewFile {
                path: format!("{}provider.yaml", self.prefix),
                text: file.text(),
                amended: false,
                notes: notes(&file),
            }));
        }
        self.existing.with_additions(&sections.added.document())
    }
}

/// A file with these entries, and their notes, at the ends of its sections.
fn amended(file: &[u8], added: &Map) -> Result<String, String> {
    let (file, added) = (Document::read(file)?, Document::read(added.text().as_bytes())?);
    let mut value = file.value().clone();
    for (section, entries) in added.value().as_object().into_iter().flatten() {
        match entries.as_object() {
            Some(entries) => entries.iter().for_each(|(key, entry)| value[section][key] = entry.clone()),
            None => value[section] = entries.clone(),
        }
    }
    Ok(file.holding(&value)?.with_comments(&added.comments())?.text())
}

/// A file's notes, each once, with the keys that it is about.
pub(super) fn notes(file: &Map) -> Vec<String> {
    let mut keys: IndexMap<&Note, Vec<&str>> = IndexMap::new();
    file.notes().into_iter().for_each(|(key, note)| keys.entry(note).or_default().push(key));
    keys.into_iter().map(|(note, keys)| format!("{note} [{}]", listed(&keys).replace('`', ""))).collect()
}
