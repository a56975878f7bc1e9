//! `specform package`.

use crate::package::{self, Platform, Release};
use crate::problem::failure::Failure;
use crate::workspace::build::{self, Options};
use crate::workspace::{self, Workspace};

/// Regenerates, compiles, and writes release files and a filesystem mirror in target/dist/
#[derive(clap::Args)]
pub struct Args {
    /// The provider to package, or NAME@EDITION for one edition [default: all]
    provider: Option<String>,
    /// A Rust target to compile for. May be repeated [default: this machine]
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
    let platforms = platforms(&args.target)?;
    let project = workspace.check()?;
    let providers = workspace::select(&project, args.provider.as_deref())?;
    let destination = workspace.root.join("target").join("dist");
    let releases: Vec<Release> =
        providers.iter().map(|provider| Release::new(provider, &destination)).collect::<Result<_, _>>()?;
    workspace.generate(&project)?;

    for (target, platform) in platforms {
        let options = Options { debug: args.debug, target: target.map(str::to_owned), ..Options::default() };
        // Apart from target/providers/, whose binaries must run on this machine.
        let folder = workspace.root.join("target").join("packaging").join(platform.to_string());
        for (release, binary) in releases.iter().zip(build::binaries(workspace, &providers, &options, &folder)?) {
            say!("wrote {}", release.add(&binary, platform, !args.debug)?.display());
        }
    }
    for release in &releases {
        release.finish(args.gpg_key.as_deref())?.iter().for_each(|path| say!("wrote {}", path.display()));
    }
    let config = package::write_cli_config(&project.providers, &destination)?;
    let quoted = config.to_string_lossy().replace('\'', r"'\''");
    say!("To have `init` install from {}:", destination.join("mirror").display());
    say!("  export TF_CLI_CONFIG_FILE='{quoted}'");
    Ok(())
}

fn platforms(targets: &[String]) -> Result<Vec<(Option<&str>, Platform)>, Failure> {
    let mut platforms: Vec<(Option<&str>, Platform)> = Vec::new();
    for target in targets.iter().map(|target| Some(target.as_str())).chain(targets.is_empty().then_some(None)) {
        let platform = Platform::of(target).map_err(Failure::Usage)?;
        if platforms.iter().any(|(_, earlier)| *earlier == platform) {
            return Err(Failure::Usage(format!("two of the targets are `{platform}` to Terraform; keep one")));
        }
        platforms.push((target, platform));
    }
    Ok(platforms)
}
