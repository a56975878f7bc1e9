//! `specform build`.

use crate::problem::failure::Failure;
use crate::workspace::build::{self, Options};
use crate::workspace::{self, Workspace};

/// Regenerates, then compiles providers into target/providers/
#[derive(clap::Args)]
pub struct Args {
    /// The provider to build, or NAME@EDITION for one edition [default: all]
    provider: Option<String>,
    /// Compile without optimisation, which is quicker
    #[arg(long)]
    debug: bool,
}

pub fn run(workspace: &Workspace, args: Args) -> Result<(), Failure> {
    let project = workspace.check()?;
    let providers = workspace::select(&project, args.provider.as_deref())?;
    workspace.generate(&project)?;

    let options = Options { debug: args.debug, ..Options::default() };
    for binary in build::binaries(workspace, &providers, &options, &workspace.binaries())? {
        say!("built {}", binary.display());
    }
    let config = build::write_cli_config(&project.providers, &workspace.binaries())?;
    let export = specform_core::shell::export("TF_CLI_CONFIG_FILE", &config.to_string_lossy());
    say!("To run Terraform or OpenTofu with these, and no `init`:\n  {export}");
    Ok(())
}
