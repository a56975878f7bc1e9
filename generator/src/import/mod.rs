//! Drafts specs from an API description.
//!
//! `read` turns each format into an `api::Api`; `find` picks out resources; `draft` compares their calls' shapes
//! and drafts the `spec` types, with `notes`; `print` makes them text; `plan` keeps the files that pass the checks.
//! `merge` brings a draft into a spec that is there already, through `edit`. `takeover` starts from another
//! provider's schema instead. Nothing here writes to disk.

mod api;
mod draft;
pub(crate) mod edit;
mod find;
mod media;
pub(crate) mod merge;
mod missing;
mod notes;
mod offers;
mod plan;
pub(crate) mod print;
mod read;
mod route;
mod select;
pub(crate) mod takeover;
mod words;

use std::path::Path;

pub use plan::{NewFile, Plan};

use crate::load::Sources;
use crate::model::Provider;
use crate::problem::failure::Failure;

/// An API description in any of the formats.
pub struct Description {
    api: api::Api,
}

pub struct Request<'a> {
    pub provider: &'a str,
    /// The resources and data sources to draft. Empty for all that are plainly useful.
    pub names: &'a [String],
    /// Carries the description's prose over.
    pub descriptions: bool,
}

/// Something that can be drafted.
pub struct Offer {
    pub name: String,
    pub is_data_source: bool,
    pub path: String,
    /// Which of create, read, update and delete the API has for it.
    pub calls: Vec<&'static str>,
}

/// How a resource's spec falls short of the API.
pub enum Gap {
    NoSpec { name: String },
    Fields { file: String, paths: Vec<String> },
}

impl Description {
    pub fn read(path: &Path) -> Result<Self, Failure> {
        Ok(Description { api: read::read(path).map_err(Failure::Finding)? })
    }

    /// What can be drafted, and what cannot, with the reason.
    pub fn offers(&self) -> (Vec<Offer>, Vec<String>) {
        offers::of(self)
    }

    /// The files to add to a project, which then passes the checks.
    pub fn draft(&self, request: &Request, project: &Sources) -> Result<Plan, Failure> {
        Ok(self.merge(request, project, &merge::LastDrafts::default())?.0)
    }

    /// The same, with the changes to the specs that have been drafted before.
    pub(crate) fn merge(
        &self,
        request: &Request,
        project: &Sources,
        last: &merge::LastDrafts,
    ) -> Result<(Plan, merge::Changes), Failure> {
        plan::plan(&self.api, request, project, last)
    }

    /// What the API has that the provider lacks, for the named resources or else for all.
    pub fn gaps(&self, provider: &Provider, names: &[String]) -> Result<Vec<Gap>, Failure> {
        let catalog = find::catalog(&self.api);
        let gap = |found: &find::Found| match missing::spec_of(&self.api, found, provider, None) {
            None => Some(Gap::NoSpec { name: found.name.clone() }),
            Some(resource) => {
                let paths = missing::paths(&self.api, found, resource);
                (!paths.is_empty()).then(|| Gap::Fields { file: resource.site.file.to_string(), paths })
            }
        };
        Ok(select::select(&self.api, &catalog, names)?.resources.into_iter().filter_map(gap).collect())
    }
}
