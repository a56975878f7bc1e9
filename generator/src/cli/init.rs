//! `specform init`.

use std::path::PathBuf;

use include_dir::Dir;

use crate::problem::failure::Failure;
use crate::workspace::Workspace;
use crate::workspace::init;

/// Starts a new, empty project
#[derive(clap::Args)]
pub struct Args {
    /// The project's folder. Files that are already in it are kept
    dir: PathBuf,
}

pub fn run(embedded: &'static Dir<'static>, args: Args) -> Result<(), Failure> {
    let workspace = Workspace::find(args.dir, embedded)?;
    for path in init::project(&workspace.root)? {
        note!("kept your {path}");
    }
    workspace.generate(&workspace.check()?)?;
    say!("Started a project in {}. In that folder, draft specs from an API description:", workspace.root.display());
    say!("  specform import FILE --provider NAME --list");
    say!("Or write them by hand, as docs/tutorial.md in specform's repository shows.");
    Ok(())
}
