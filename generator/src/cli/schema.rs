//! `specform schema`.

use crate::problem::failure::Failure;
use crate::reference::{self, FileKind};

/// Prints the JSON Schema of spec files, for editors
#[derive(clap::Args)]
pub struct Args {
    /// The kind of file [default: any]
    kind: Option<FileKind>,
}

pub fn run(args: Args) -> Result<(), Failure> {
    say!("{}", reference::editor_schema(args.kind).trim_end());
    Ok(())
}
