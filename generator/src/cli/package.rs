//! `specform package`.

use crate::package::target::Wanted;
use crate::package::toolchain::Toolchain;
use crate::package::{self, Release};
use crate::problem::failure::Failure;
use crate::workspace::{self, Workspace};

/// Regenerates, compiles, and writes release files and a filesystem mirror in target/dist/
#[derive(clap::Args)]
pub struct Args {
    /// The provider to package, or NAME@EDITION for one edition [default: all]
    provider: Option<String>,
    /// Compile for Linux and macOS on amd64 and arm64, and for Windows on amd64
    #[arg(long)]
    all_platforms: bool,
    /// A Rust target to compile for. May be repeated [default: this machine's platform]
    #[arg(long, value_name = "TRIPLE")]
    target: Vec<String>,
    /// Sign the checksums with this key of gpg's
    #[arg(long, value_name = "KEY")]
    gpg_key: Option<String>,
    /// Neither optimise nor compress, which is quicker for a trial
    #[arg(long)]
    debug: bool,
}

pub fn run(workspace: &Workspace, args: Args) -> Result<(), Failure> {
    let wanted = Wanted::new(&args.target, args.all_platforms)?;
    let project = workspace.check()?;
    let providers = workspace::select(&project, args.provider.as_deref())?;
    let destination = workspace.root.join("target").join("dist");
    let releases: Vec<Release> =
        providers.iter().map(|provider| Release::new(provider, &destination)).collect::<Result<_, _>>()?;
    let (targets, warning) = wanted.targets(&Toolchain::find()?)?;
    workspace.generate(&project)?;

    for target in targets {
        for (release, binary) in releases.iter().zip(target.build(workspace, &providers, args.debug)?) {
            say!("wrote {}", release.add(&binary, target.platform, !args.debug)?.display());
        }
    }
    for release in &releases {
        release.finish(args.gpg_key.as_deref())?.iter().for_each(|path| say!("wrote {}", path.display()));
    }
    let config = package::write_cli_config(&project.providers, &destination)?;
    say!("To have `init` install from {}:", destination.join("mirror").display());
    say!("  {}", specform_core::shell::export("TF_CLI_CONFIG_FILE", &config.to_string_lossy()));
    warning.inspect(|warning| note!("warning: {warning}"));
    Ok(())
}
