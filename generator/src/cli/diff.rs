//! `specform diff`.

use std::path::{Path, PathBuf};

use crate::diff::{self, Changes, revision};
use crate::load::Sources;
use crate::problem::failure::Failure;
use crate::terraform::schema::Schema;
use crate::workspace::{self, Workspace};

/// Says what the changes to specs/ since a git revision mean for the providers' users
#[derive(clap::Args)]
pub struct Args {
    /// The branch, tag or commit to compare the work tree with
    #[arg(value_name = "REV", default_value = "HEAD")]
    revision: String,
    /// Compare with another provider instead: its binary, or the output of `terraform providers schema -json`
    #[arg(long, value_name = "BINARY", conflicts_with = "revision")]
    against: Option<PathBuf>,
    /// With --against: the provider in specs/ to compare [default: the one with the same name]
    #[arg(long, value_name = "NAME", requires = "against")]
    provider: Option<String>,
    /// The form of the report
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Markdown,
    Json,
}

pub fn run(workspace: &Workspace, args: Args) -> Result<(), Failure> {
    let changes = match &args.against {
        Some(other) => against(workspace, other, args.provider.as_deref())?,
        None => {
            let present = Sources::read(&workspace.root)?;
            diff::compare(&args.revision, &revision::read(&workspace.root, &args.revision)?, &present)?
        }
    };
    let report = match args.format {
        Format::Text => diff::text(&changes),
        Format::Markdown => diff::markdown(&changes),
        Format::Json => diff::json(&changes),
    };
    say!("{}", report.trim_end());
    match changes.unacknowledged() {
        0 => Ok(()),
        1 => Err(Failure::finding("1 breaking change is not acknowledged")),
        count => Err(Failure::Finding(format!("{count} breaking changes are not acknowledged"))),
    }
}

fn against(workspace: &Workspace, other: &Path, name: Option<&str>) -> Result<Changes, Failure> {
    let project = workspace.check()?;
    let candidates = workspace::select(&project, name)?;
    let names: Vec<&str> = candidates.iter().map(|provider| provider.registry_type()).collect();
    let theirs = Schema::read(other, &names)?;
    let provider = match candidates.iter().find(|provider| provider.registry_type() == theirs.name) {
        Some(namesake) => namesake,
        None => workspace::select(&project, name.or(Some(&theirs.name)))?[0],
    };
    note!("note: a schema does not show defaults, validators, ids or calls, so also plan with existing state");
    Ok(diff::against::compare(&other.to_string_lossy(), &theirs, provider))
}
