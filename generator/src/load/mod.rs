//! Reads spec files into the spec structs, finding every fault of form.

pub(crate) mod defaults;
pub(crate) mod editions;
mod follow_on;
mod lenient;
mod locate;
mod sources;
pub mod yaml;

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::de::DeserializeOwned;
pub use sources::{Sources, slashed};

use crate::problem::{Problem, Site};
use crate::spec::{Edition, File, Folder, Json};

/// The most bytes in one file under `specs/`.
pub const SPEC_LIMIT: usize = 8 * yaml::MEGABYTE;

/// A provider's folder as far as it could be read.
#[derive(Debug, Default)]
pub struct Loaded {
    pub folder: Folder,
    pub problems: Vec<Problem>,
    /// A file that others depend on is missing or unreadable, so checking them would mislead.
    pub lacks_shared_file: bool,
    /// A resource's file is unreadable, and left out.
    pub lacks_resource: bool,
}

/// Each provider's folder, sorted by name, once for each of its editions. `strays` gets the problems that belong to none.
pub fn folders(sources: &Sources, strays: &mut Vec<Problem>) -> Vec<Loaded> {
    let mut grouped: BTreeMap<&str, Vec<Source<'_>>> = BTreeMap::new();
    for (path, bytes) in sources.files.iter().filter(|(path, _)| !sources::is_hidden(path)) {
        let Some(inside) = path.strip_prefix("specs/") else { continue };
        match inside.split_once('/') {
            Some((name, inside)) => grouped.entry(name).or_default().extend(Source::new(path, inside, bytes)),
            None if Source::new(path, inside, bytes).is_some() => {
                let help = "move it to specs/NAME/, beside that provider's provider.yaml";
                strays.push(Problem::new(&Site::file(path), "this spec is in no provider's folder", help));
            }
            None => {}
        }
    }
    grouped.retain(|_, files| !files.is_empty());
    grouped.into_par_iter().flat_map(|(name, files)| each_edition(name, &files)).collect()
}

fn each_edition(name: &str, files: &[Source<'_>]) -> Vec<Loaded> {
    let provider = files.iter().find(|file| file.role == Role::Provider);
    // If it cannot be read, loading it says why.
    let (path, value) = provider.and_then(|file| Some((file.path, file.parse().ok()?.1))).unwrap_or_default();
    let mut problems = Vec::new();
    let editions = editions::declared(path, &value, &mut problems);
    let loaded = |edition| {
        let folder = Folder { name: name.to_owned(), edition, ..Folder::default() };
        Loaded { folder, problems: problems.clone(), lacks_shared_file: !problems.is_empty(), ..Loaded::default() }
    };
    editions.into_par_iter().map(|edition| folder(loaded(edition), files)).collect()
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Provider,
    Resource,
    Type,
    Steps,
    Hook,
    Example,
}

struct Source<'a> {
    path: &'a str,
    bytes: &'a [u8],
    role: Role,
    /// What tells it from the others of its role.
    name: &'a str,
}

impl<'a> Source<'a> {
    /// `inside` is the path from the provider's folder. Files that mean nothing to specform give `None`.
    fn new(path: &'a str, inside: &'a str, bytes: &'a [u8]) -> Option<Self> {
        let (name, extension) = inside.rsplit_once('.')?;
        let parts: Vec<&str> = name.split('/').collect();
        let (role, name) = match (parts.as_slice(), extension.to_lowercase().as_str()) {
            (["hooks", stem], "rs") => (Role::Hook, *stem),
            (["examples", _, _], "tf") => (Role::Example, name),
            (["examples" | "hooks", _, ..], _) => return None,
            (["provider"], "yaml" | "yml") => (Role::Provider, name),
            (["types", .., stem], "yaml" | "yml") => (Role::Type, *stem),
            (["steps", .., stem], "yaml" | "yml") => (Role::Steps, *stem),
            (_, "yaml" | "yml") => (Role::Resource, name),
            _ => return None,
        };
        Some(Source { path, bytes, role, name })
    }

    fn unreadable(&self, error: yaml::Error) -> Problem {
        Problem::new(&Site::file(self.path), error.message, error.help)
    }

    fn text(&self, _: &Edition) -> Result<Read<String>, Problem> {
        let text = yaml::decode(self.bytes, SPEC_LIMIT).map_err(|error| self.unreadable(error))?;
        Ok(Read { spec: Some(text.replace("\r\n", "\n")), problems: Vec::new(), origins: BTreeMap::new() })
    }

    fn parse(&self) -> Result<(String, Json), Problem> {
        let text = yaml::decode(self.bytes, SPEC_LIMIT).map_err(|error| self.unreadable(error))?;
        let value = yaml::parse(&text).map_err(|error| self.unreadable(error))?;
        if value.is_null() {
            return Err(Problem::new(&Site::file(self.path), "the file is empty", "write its spec, or delete it"));
        }
        Ok((text.into(), value))
    }

    fn spec<T: DeserializeOwned + Default>(&self, edition: &Edition) -> Result<Read<T>, Problem> {
        let (text, value) = self.parse()?;
        let written = lenient::Written { path: self.path, text: &text, value: &value };
        // Only reading it tells which mappings hold spec keys, so a file with `editions` is read twice.
        let (spec, mut problems, marks) = lenient::read(&written, &value, &BTreeMap::new());
        if let Some(not_a_mapping) = problems.pop_if(|problem| problem.site.keys.is_empty()) {
            return Err(not_a_mapping);
        }
        if matches!(self.role, Role::Resource | Role::Type) {
            problems.extend(defaults::check(self.path, &value));
        }
        if marks.is_empty() {
            return Ok(Read { spec: Some(spec), problems, origins: BTreeMap::new() });
        }
        let (mut view, top) = (editions::View::new(edition, &marks), Site::file(self.path));
        let spec = view.of(&value, &top, &top).map(|seen| {
            let (spec, found, _) = lenient::read(&written, &seen, &view.origins);
            let place =
                |problem: Problem| Problem { site: editions::written_at(&view.origins, &problem.site), ..problem };
            problems.extend(found.into_iter().map(place));
            spec
        });
        problems.extend(view.problems);
        Ok(Read { spec, problems, origins: view.origins })
    }
}

/// A file as one edition sees it.
struct Read<T> {
    /// `None` if the edition does not have it.
    spec: Option<T>,
    problems: Vec<Problem>,
    origins: BTreeMap<Site, Site>,
}

fn folder(mut loaded: Loaded, files: &[Source<'_>]) -> Loaded {
    let files = loaded.without_namesakes(files);
    if let Some((_, provider)) = loaded.read(&files, Role::Provider, Source::spec).pop() {
        loaded.folder.provider = provider;
    }
    loaded.folder.resources =
        loaded.read(&files, Role::Resource, Source::spec).into_iter().map(|(_, file)| file).collect();
    loaded.folder.types = loaded.read(&files, Role::Type, Source::spec).into_iter().collect();
    loaded.folder.steps = loaded.read(&files, Role::Steps, Source::spec).into_iter().collect();
    loaded.folder.hooks = loaded.read(&files, Role::Hook, Source::text).into_iter().collect();
    for (name, file) in loaded.read(&files, Role::Example, Source::text) {
        let folder = name.split('/').nth(1).unwrap_or_default();
        loaded.folder.examples.entry(folder.to_owned()).or_default().push(file);
    }
    editions::choose_examples(&mut loaded.folder);

    let name = loaded.folder.name.clone();
    let site = Site::file(&format!("specs/{name}"));
    if !files.iter().any(|file| file.role == Role::Provider) {
        let help = format!("add specs/{name}/provider.yaml, starting with `format: 1`");
        loaded.problems.push(Problem::new(&site, "this folder has no provider.yaml", help));
        loaded.lacks_shared_file = true;
    }
    if !is_provider_name(&name) {
        let help = "rename the folder: use lower-case letters, digits and single dashes, and start with a letter";
        loaded.problems.push(Problem::new(&site, format!("Terraform takes no provider named `{name}`"), help));
        loaded.lacks_shared_file = true;
    }
    loaded
}

pub fn is_provider_name(name: &str) -> bool {
    !name.contains('_') && crate::syntax::naming::is_snake_case(&name.replace('-', "_"))
}

impl Loaded {
    fn without_namesakes<'a>(&mut self, files: &'a [Source<'a>]) -> Vec<&'a Source<'a>> {
        let mut first_paths = BTreeMap::new();
        let is_first = |file: &&'a Source<'a>| {
            let first = *first_paths.entry((file.role, file.name)).or_insert(file.path);
            if first != file.path {
                let message = format!("this file has the same name as {first}");
                self.problems.push(Problem::new(&Site::file(file.path), message, "rename or remove one of them"));
            }
            first == file.path
        };
        files.iter().filter(is_first).collect()
    }

    /// The readable files that have a role, each with its name.
    fn read<'a, T: Send>(
        &mut self,
        files: &[&Source<'a>],
        role: Role,
        read: impl Fn(&Source<'a>, &Edition) -> Result<Read<T>, Problem> + Sync,
    ) -> Vec<(String, File<T>)> {
        let results: Vec<_> = files
            .par_iter()
            .filter(|file| file.role == role)
            .map(|file| (*file, read(file, &self.folder.edition)))
            .collect();
        let mut readable = Vec::new();
        for (file, result) in results {
            match result {
                Ok(Read { spec, problems, origins }) => {
                    readable.extend(spec.map(|spec| (file.name.to_owned(), File { path: file.path.to_owned(), spec })));
                    self.folder.origins.extend(origins);
                    self.problems.extend(problems);
                }
                Err(problem) => {
                    self.problems.push(problem);
                    self.lacks_resource |= role == Role::Resource;
                    self.lacks_shared_file |= !matches!(role, Role::Resource | Role::Example);
                }
            }
        }
        readable
    }
}
