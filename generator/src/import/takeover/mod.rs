//! Drafts specs with the schema of an existing provider, the original, so that they can take its types over.
//!
//! The schema gives each field's name, its type and who sets it. An API's description is drafted as usual, and that
//! draft gives the calls and each field's place in them.

mod attributes;
mod calls;
mod likeness;
mod pairing;
mod provider;
mod renaming;
mod select;
mod spec;

use std::collections::{BTreeMap, BTreeSet};

use self::select::Chosen;
use self::spec::{Drafted, Drafter};
use super::api::Api;
use super::draft::provider::{Sections, Waiters, letter_case};
use super::draft::tree::Objects;
use super::draft::{Context, Draft, data_source, layout, resource};
use super::notes::{Note, Noted};
use super::plan::{Existing, notes};
use super::words::unique;
use super::{Description, NewFile, Plan, Request, find};
use crate::diff::{Rule, Severity, against};
use crate::load::Sources;
use crate::model::{self, Kind};
use crate::problem::failure::Failure;
use crate::spec::{FORMAT, Field, Provider};
use crate::syntax::naming::is_snake_case;
use crate::terraform::schema::Schema;
use crate::{counted, pipeline};

/// A type that is being drafted, and its draft from the API alone.
type Subject<'a> = (Chosen<'a>, Option<Draft>);

struct Planner<'a> {
    original: &'a Schema,
    api: Option<&'a Api>,
    request: &'a Request<'a>,
    /// The provider's folder, with a final `/`.
    prefix: String,
    existing: Existing,
    /// provider.yaml as it is, or else what a new one says of style and letter case.
    provider: Provider,
    objects: Objects,
    plan: Plan,
}

/// The files to add to a project, which then passes the checks. Specs that are there stay as they are.
pub fn plan(
    original: &Schema,
    api: Option<&Description>,
    request: &Request,
    project: &Sources,
) -> Result<Plan, Failure> {
    let (api, prefix) = (api.map(|description| &description.api), format!("specs/{}/", request.provider));
    let mut chosen = select::types(original, request.provider, request.names)?;
    if let Some(it) = chosen.iter().find(|it| it.in_api.is_some() && api.is_none()) {
        return Err(Failure::Usage(format!("`{}=` names a resource of the API, so it needs `--api`", it.label())));
    }
    let existing = Existing::read(project, &prefix)?;
    let provider = existing.folder.as_ref().map(|folder| folder.provider.spec.clone()).unwrap_or_else(|| {
        let (style, unset_is_zero) = provider::style(original, &chosen.iter().map(|it| it.schema).collect::<Vec<_>>());
        Provider {
            format: Some(FORMAT),
            style,
            unset_is_zero,
            case: api.map(letter_case).unwrap_or_default(),
            ..Provider::default()
        }
    });
    let mut plan = Plan::default();
    chosen.retain(|it| {
        let known = existing.model.as_ref().and_then(|model| model.resource(it.kind, it.name));
        plan.kept.extend(known.map(|known| known.site.file.to_string()));
        // Its name becomes a file's, so this cannot wait for the checks.
        let is_valid = is_snake_case(it.name);
        plan.remarks.extend(
            (!is_valid).then(|| Note::Skip(format!("`{}`, as no spec can have that name", it.label())).to_string()),
        );
        known.is_none() && is_valid
    });
    let mut planner = Planner { original, api, request, prefix, existing, provider, objects: Objects::default(), plan };
    let mut subjects = planner.subjects(chosen)?;
    // Each round leaves out at least one type, or its calls.
    while !subjects.is_empty() && !planner.accept(&mut subjects)? {}
    planner.plan.resources = subjects.iter().filter(|(it, _)| it.kind == Kind::Resource).count();
    planner.plan.data_sources = subjects.len() - planner.plan.resources;
    Ok(planner.plan)
}

impl<'a> Planner<'a> {
    fn skip(&mut self, why: String) {
        self.plan.remarks.push(Note::Skip(why).to_string());
    }

    fn existing_provider(&self) -> Option<&Provider> {
        self.existing.folder.as_ref().map(|folder| &folder.provider.spec)
    }

    /// With an API, `--all` leaves the types that it lacks to the original.
    fn subjects(&mut self, chosen: Vec<Chosen<'a>>) -> Result<Vec<Subject<'a>>, Failure> {
        let Some(api) = self.api else { return Ok(chosen.into_iter().map(|it| (it, None)).collect()) };
        let Sections { endpoint, note, .. } = Sections::new(self.request.provider, api, self.existing_provider());
        self.plan.remarks.extend(note.map(|note| note.to_string()));
        let (catalog, context) = (find::catalog(api), Context::new(api, self.provider.case, false, endpoint));
        let (mut waiters, were_named) = (Waiters::of(self.existing_provider()), !self.request.names.is_empty());
        let (mut subjects, mut unmatched) = (Vec::new(), 0);
        for it in chosen {
            let selection = match select::in_api(api, &catalog, &it, were_named) {
                Ok(selection) => selection,
                Err(failure) if were_named => return Err(failure),
                Err(_) => {
                    unmatched += 1;
                    continue;
                }
            };
            let drafted = match (selection.resources.first(), selection.lookups.first()) {
                (Some(found), _) => resource::draft(&context, found, &found.name, &mut self.objects, &mut waiters),
                (_, Some(lookup)) if it.kind != Kind::Resource => {
                    data_source::lookup(&context, lookup, &mut self.objects)
                }
                _ => Err("the API can only read it".to_owned()),
            };
            match drafted {
                Ok(draft) => subjects.push((it, Some(draft))),
                Err(why) => self.skip(format!("`{}`, as {why}", it.label())),
            }
        }
        if unmatched > 0 {
            self.skip(format!(
                "{} with no namesake in the API; `--resource` looks further",
                counted(unmatched, "type")
            ));
        }
        Ok(subjects)
    }

    /// Puts the files in the plan if they pass the checks. Otherwise takes out what is to blame, and is false.
    fn accept(&mut self, subjects: &mut Vec<Subject>) -> Result<bool, Failure> {
        let drafter =
            Drafter { original: self.original, provider: &self.provider, descriptions: self.request.descriptions };
        let (mut drafts, mut settings, mut remarks) = (Vec::new(), BTreeSet::new(), Vec::new());
        for (it, api) in subjects.iter() {
            let Drafted { draft, settings: named, remarks: said } = drafter.draft(it, api.as_ref(), &mut self.objects);
            drafts.push(draft);
            settings.extend(named);
            remarks.extend(said);
        }
        let mut sources = self.existing.sources.clone();
        let text_of =
            |(name, path): (String, String)| (name, String::from_utf8_lossy(&sources.files[&path]).into_owned());
        let types = self.existing.types().into_iter().map(text_of).collect();
        let laid_out = layout::files(&drafts, &self.objects, &types, &BTreeSet::new());
        let mut files: Vec<NewFile> = self.provider_file(&drafts, &settings)?.into_iter().collect();
        let mut indexes = BTreeMap::new();
        for (index, file) in laid_out.iter().enumerate() {
            // A file of that name may declare something else, and `provider` is never a resource's.
            let is_taken = |stem: &str| {
                let is_there = |ending: &&str| sources.files.contains_key(&format!("{stem}.{ending}"));
                ["yaml", "yml"].iter().any(is_there) || stem == format!("{}provider", self.prefix)
            };
            let path = unique(&format!("{}{}", self.prefix, file.path.trim_end_matches(".yaml")), is_taken) + ".yaml";
            let document = file.contents.document();
            let notes = notes(&document).into_iter().filter(|note| !note.contains(pairing::UNPAIRED)).collect();
            indexes.insert(path.clone(), index);
            files.push(NewFile { path, text: document.text(), amended: false, notes });
        }
        sources.files.extend(files.iter().map(|file| (file.path.clone(), file.text.clone().into_bytes())));
        let report = match pipeline::check(&sources) {
            Ok(project) => {
                self.plan.remarks.extend(remarks);
                project.providers.iter().for_each(|provider| self.report_differences(provider, &files));
                self.plan.files = files;
                return Ok(true);
            }
            Err(report) if self.existing.had_any_of(&report) => return Err(report.into()),
            Err(report) => report,
        };

        let reasons = layout::blamed(&report, &indexes, &laid_out, &drafts, &self.objects);
        if reasons.is_empty() {
            return Err(report.into());
        }
        for (index, reason) in reasons.into_iter().rev() {
            let label = subjects[index].0.label();
            if subjects[index].1.take().is_some() && !self.request.names.is_empty() {
                self.skip(format!("the calls of `{label}`, with which its draft does not pass the checks: {reason}"));
            } else {
                subjects.remove(index);
                self.skip(format!("`{label}`, whose draft does not pass the checks: {reason}"));
            }
        }
        Ok(false)
    }

    fn provider_file(&self, drafts: &[Draft], settings: &BTreeSet<String>) -> Result<Option<NewFile>, Failure> {
        let existing = self.existing_provider();
        let sections = self.api.map(|api| Sections::new(self.request.provider, api, existing).with_needs_of(drafts));
        let mut file = match (sections, existing) {
            (Some(sections), None) => sections.file(self.provider.case, self.request.descriptions),
            (Some(sections), Some(_)) => sections.added,
            (None, _) => Noted::default(),
        };
        for name in settings.iter().filter(|name| !self.provider.settings.contains_key(*name)) {
            file.spec
                .settings
                .entry(name.clone())
                .or_insert(Field { ty: Some("string".to_owned()), ..Field::default() });
        }
        if self.provider.original.is_none() {
            provider::name_original(&mut file, self.original);
        }
        if existing.is_some() {
            return self.existing.with_additions(&file.document());
        }
        provider::adopt_setting_names(&mut file, self.original);
        let Provider { format, style, unset_is_zero, .. } = self.provider;
        file.spec = Provider { format, style, unset_is_zero, ..file.spec };
        let (path, document) = (format!("{}provider.yaml", self.prefix), file.document());
        Ok(Some(NewFile { path, text: document.text(), amended: false, notes: notes(&document) }))
    }

    /// What specs cannot say as the original does.
    fn report_differences(&mut self, provider: &model::Provider, files: &[NewFile]) {
        let written: BTreeSet<&String> = files.iter().map(|file| &file.path).collect();
        let has_calls = self.api.is_some();
        for finding in against::findings(self.original, provider) {
            // The notes have said that calls are missing, and an identity comes with them.
            let is_news = finding.rule != Rule::StepsChanged && (has_calls || finding.rule != Rule::IdentityChanged);
            if finding.severity == Severity::Breaking && is_news && written.contains(&finding.file) {
                let line = format!("Differs: {}: {}", finding.places.join(", "), finding.message);
                self.plan.remarks.push(line.replace(super::notes::is_unprintable, " "));
            }
        }
    }
}
