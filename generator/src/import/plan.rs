//! Decides which files an import adds to a project. Drafts that do not pass the checks are left out.

use std::collections::{BTreeMap, HashMap};

use indexmap::IndexMap;

use super::amend::amend;
use super::api::Api;
use super::draft::provider::{Sections, Waiters, letter_case};
use super::draft::tree::Objects;
use super::draft::{Context, Draft, data_source, layout, resource};
use super::find::{self, Found};
use super::notes::Note;
use super::print::Map;
use super::select::select;
use super::words::{listed, snake, unique};
use super::{Request, missing};
use crate::load::{self, Sources};
use crate::model::{self, Kind};
use crate::problem::failure::Failure;
use crate::{pipeline, spec};

/// `--all` drafts no data source with more fields than this, since each adds to the build.
const MAX_DATA_SOURCE: usize = 60;

#[derive(Default)]
pub struct Plan {
    pub files: Vec<NewFile>,
    pub resources: usize,
    pub data_sources: usize,
    /// Specs that are there already, and stay as they are.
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
struct Existing {
    sources: Sources,
    folder: Option<spec::Folder>,
    model: Option<model::Provider>,
}

impl Existing {
    fn read(project: &Sources, prefix: &str) -> Result<Self, Failure> {
        let own = project.files.iter().filter(|(path, _)| path.starts_with(prefix));
        let sources: Sources = own.map(|(path, bytes)| (path.clone(), bytes.clone())).collect();
        let model = pipeline::check(&sources)?.providers.pop();
        let folder = load::folders(&sources, &mut Vec::new()).pop().map(|loaded| loaded.folder);
        Ok(Existing { sources, folder, model })
    }

    fn text(&self, path: &str) -> String {
        self.sources.files.get(path).map(|bytes| String::from_utf8_lossy(bytes).into_owned()).unwrap_or_default()
    }

    fn data_source(&self, name: &str) -> Option<&model::Resource> {
        self.model
            .iter()
            .flat_map(|model| &model.resources)
            .find(|known| known.kind == Kind::DataSource && known.name == name)
    }

    fn types(&self) -> BTreeMap<String, String> {
        self.folder
            .iter()
            .flat_map(|folder| &folder.types)
            .map(|(name, file)| (name.clone(), self.text(&file.path)))
            .collect()
    }
}

struct Planner<'a> {
    api: &'a Api,
    request: &'a Request<'a>,
    /// The provider's folder, with a final `/`.
    prefix: String,
    existing: Existing,
    objects: Objects,
    plan: Plan,
}

pub fn plan(api: &Api, request: &Request, project: &Sources) -> Result<Plan, Failure> {
    let prefix = format!("specs/{}/", request.provider);
    let existing = Existing::read(project, &prefix)?;
    let mut planner = Planner { api, request, prefix, existing, objects: Objects::default(), plan: Plan::default() };
    let mut drafts = planner.drafts()?;
    // Each round leaves out at least one draft.
    while !drafts.is_empty() && !planner.accept(&mut drafts)? {}
    let mut plan = planner.plan;
    plan.data_sources = drafts.iter().filter(|draft| draft.is_data_source).count();
    plan.resources = drafts.len() - plan.data_sources;
    if !plan.files.iter().any(|file| !file.amended && file.path.ends_with("/provider.yaml")) {
        plan.remarks.splice(..0, api.notes.iter().map(|why| Note::Skip(why.clone()).to_string()));
    }
    Ok(plan)
}

impl Planner<'_> {
    fn provider(&self) -> Option<&spec::Provider> {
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
            if let Some(known) =
                self.existing.model.as_ref().and_then(|model| missing::spec_of(api, found, model, home.as_deref()))
            {
                self.plan.kept.push(known.site.file.to_string());
                continue;
            }
            let name = self.free_name(found, home.as_deref());
            match resource::draft(&context, found, &name, &mut self.objects, &mut waiters) {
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
            if let Some(known) = self.existing.data_source(&lookup.name) {
                self.plan.kept.push(known.site.file.to_string());
                continue;
            }
            match data_source::lookup(&context, lookup, &mut self.objects) {
                Ok(draft) if all && self.objects.size(&draft.object) > MAX_DATA_SOURCE => self.plan.undrafted += 1,
                Ok(draft) => drafts.push(draft),
                Err(why) => self.skip(format!("`{}`, as {why}", lookup.name)),
            }
        }
        Ok(drafts)
    }

    /// Puts the drafts' files in the plan if they pass the checks. Otherwise removes the drafts that are to blame.
    fn accept(&mut self, drafts: &mut Vec<Draft>) -> Result<bool, Failure> {
        let laid_out = layout::files(drafts, &self.objects, &self.existing.types());
        let mut files: Vec<NewFile> = self.provider_file(drafts)?.into_iter().collect();
        let mut indexes = HashMap::new();
        for (index, file) in laid_out.iter().enumerate() {
            // A file of that name may declare something else.
            let is_taken = |stem: &str| {
                ["yaml", "yml"]
                    .iter()
                    .any(|ending| self.existing.sources.files.contains_key(&format!("{stem}.{ending}")))
            };
            let path = unique(&format!("{}{}", self.prefix, file.path.trim_end_matches(".yaml")), is_taken) + ".yaml";
            indexes.insert(path.clone(), index);
            let document = file.contents.document();
            files.push(NewFile { path, text: document.text(), amended: false, notes: notes(&document) });
        }
        let mut sources = self.existing.sources.clone();
        sources.files.extend(files.iter().map(|file| (file.path.clone(), file.text.clone().into_bytes())));
        let Err(report) = pipeline::check(&sources) else {
            self.plan.files = files;
            return Ok(true);
        };

        let mut reasons: BTreeMap<usize, String> = BTreeMap::new();
        for problem in report.problems() {
            let Some(index) = indexes.get(&*problem.site.file).copied() else { continue };
            let uses = |draft: &Draft| {
                laid_out[index].object.is_some_and(|id| self.objects.inside([&draft.object]).contains(&id))
            };
            for (blamed, _) in drafts.iter().enumerate().filter(|(position, draft)| *position == index || uses(draft)) {
                reasons
                    .entry(blamed)
                    .or_insert_with(|| format!("{} (at {})", problem.message, problem.site.keys.join(".")));
            }
        }
        if reasons.is_empty() {
            return Err(report.into());
        }
        for (index, reason) in reasons.into_iter().rev() {
            let draft = drafts.remove(index);
            self.skip(format!("{}, whose draft does not pass the checks: {reason}", draft.path()));
        }
        Ok(false)
    }

    fn provider_file(&self, drafts: &[Draft]) -> Result<Option<NewFile>, Failure> {
        let sections = Sections::new(self.request.provider, self.api, self.provider()).with_needs_of(drafts);
        let Some(folder) = &self.existing.folder else {
            let file = sections.file(letter_case(self.api), self.request.descriptions).document();
            return Ok(Some(NewFile {
                path: format!("{}provider.yaml", self.prefix),
                text: file.text(),
                amended: false,
                notes: notes(&file),
            }));
        };
        let path = folder.provider.path.clone();
        let mut file = NewFile { text: self.existing.text(&path), path, amended: true, notes: Vec::new() };
        let added = sections.added.document();
        for (section, entries) in added.keys().into_iter().filter_map(|key| Some((key, added.section(key)?))) {
            file.text = amend(&file.text, section, entries).ok_or_else(|| {
                let mut lines = format!("{section}:\n");
                entries.write(&mut lines, 2);
                Failure::Finding(format!(
                    "{} has `{section}` on one line; add this to it, and import again:\n{lines}",
                    file.path
                ))
            })?;
            file.notes.push(format!("Added to `{section}`: {}", listed(&entries.keys())));
            file.notes.extend(notes(entries));
        }
        Ok(Some(file).filter(|file| !file.notes.is_empty()))
    }
}

/// A file's notes, each once, with the keys that it is about.
fn notes(file: &Map) -> Vec<String> {
    let mut keys: IndexMap<&Note, Vec<&str>> = IndexMap::new();
    file.notes().into_iter().for_each(|(key, note)| keys.entry(note).or_default().push(key));
    keys.into_iter().map(|(note, keys)| format!("{note} [{}]", listed(&keys).replace('`', ""))).collect()
}
