//! A project on disk.

pub mod build;
mod cache;
pub mod init;
mod lock;

use std::path::PathBuf;

use include_dir::Dir;

use crate::load::Sources;
use crate::model::{Project, Provider};
use crate::output::libraries::Libraries;
use crate::output::{self, Difference};
use crate::problem::failure::Failure;
use crate::problem::suggest;
use crate::{Files, pipeline, reference};

/// The folder that holds `specs/` and `generated/`.
#[derive(Clone, Debug)]
pub struct Workspace {
    /// Empty for the current folder, so that messages show short paths.
    pub root: PathBuf,
    pub libraries: Libraries,
}

impl Workspace {
    /// A project that holds the runtime itself.
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Workspace { root: root.into(), libraries: Libraries::InProject }
    }

    /// Any project. `embedded` is what the command carries.
    pub fn find(root: impl Into<PathBuf>, embedded: &'static Dir<'static>) -> Result<Self, Failure> {
        let root = root.into();
        Ok(Workspace { libraries: Libraries::find(&root, embedded)?, root })
    }

    pub fn generated(&self) -> PathBuf {
        self.root.join("generated")
    }

    /// Where `build` puts providers.
    pub fn binaries(&self) -> PathBuf {
        self.root.join("target").join("providers")
    }

    /// Reads and checks the specs.
    pub fn check(&self) -> Result<Project, Failure> {
        Ok(pipeline::check(&Sources::read(&self.root)?)?)
    }

    /// Brings `generated/` up to date, and returns what that changed.
    pub fn generate(&self, project: &Project) -> Result<Vec<(String, Difference)>, Failure> {
        output::write(&self.generated(), &self.files(project))
    }

    /// What `generate` would change.
    pub fn stale(&self, project: &Project) -> Result<Vec<(String, Difference)>, Failure> {
        output::compare(&self.generated(), &self.files(project))
    }

    /// Everything that its `generated/` should hold.
    pub fn files(&self, project: &Project) -> Files {
        let mut files = pipeline::files(project);
        files.insert("Cargo.toml".into(), pipeline::workspace_manifest(&files, &self.libraries));
        files.insert("spec.schema.json".into(), reference::editor_schema(None));
        if !project.providers.is_empty() {
            files.extend(["core", "runtime"].into_iter().flat_map(|library| self.libraries.copy(library)));
        }
        if project.providers.iter().any(|provider| provider.constructs) {
            files.extend(self.libraries.copy("constructs"));
        }
        files
    }
}

/// What a command's `[PROVIDER]` names: every edition of `NAME`, the one `NAME@EDITION`, or without it all.
pub fn select<'a>(project: &'a Project, name: Option<&str>) -> Result<Vec<&'a Provider>, Failure> {
    let spellings = |provider: &Provider| {
        let in_full = provider.edition.name().map(|edition| format!("{}@{edition}", provider.name));
        (provider.edition.later().is_none().then(|| provider.name.clone()))
            .into_iter()
            .chain(in_full)
            .collect::<Vec<_>>()
    };
    let is_named = |provider: &&Provider| {
        name.is_none_or(|name| provider.name == name || spellings(provider).iter().any(|spelling| spelling == name))
    };
    let selected: Vec<&Provider> = project.providers.iter().filter(is_named).collect();
    match name {
        _ if project.providers.is_empty() => Err(Failure::usage(
            "specs/ has no provider yet: draft one with `specform import`, or write specs/NAME/provider.yaml",
        )),
        Some(name) if selected.is_empty() => {
            let help = suggest(name, project.providers.iter().flat_map(spellings));
            Err(Failure::Usage(format!("specs/ has no provider `{name}`; {help}")))
        }
        _ => Ok(selected),
    }
}
