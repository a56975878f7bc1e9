//! `specform reference`.

use crate::problem::failure::Failure;
use crate::reference;

/// Prints every key of the spec language, in Markdown
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Result<(), Failure> {
    say!("{}", reference::manual().trim_end());
    Ok(())
}
