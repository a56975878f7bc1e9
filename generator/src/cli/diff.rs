//! `specform diff`.

use crate::diff::{self, revision};
use crate::load::Sources;
use crate::problem::failure::Failure;
use crate::workspace::Workspace;

/// Says what the changes to specs/ since a git revision mean for the providers' users
#[derive(clap::Args)]
pub struct Args {
    /// The branch, tag or commit to compare the work tree with
    #[arg(value_name = "REV", default_value = "HEAD")]
    revision: String,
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
    let present = Sources::read(&workspace.root)?;
    let changes = diff::compare(&args.revision, &revision::read(&workspace.root, &args.revision)?, &present)?;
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
