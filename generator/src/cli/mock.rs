//! `specform mock`.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use crate::mock::{self, Fault, Mock};
use crate::model::{Project, Provider};
use crate::problem::failure::{Context, Failure};
use crate::terraform::folder::{Module, configuration_files};
use crate::workspace::build;
use crate::workspace::{self, Workspace};

/// Serves a fake of a provider's API on loopback, and prints the settings that point at it
#[derive(clap::Args)]
pub struct Args {
    /// The provider whose API to fake, or NAME@EDITION if not its first edition
    provider: String,
    /// The port to listen on [default: any that is free]
    #[arg(long)]
    port: Option<u16>,
    /// How many polls find an operation still running
    #[arg(long, default_value_t = mock::Options::default().polls)]
    polls: u32,
    /// Trouble to cause, such as `status=503,times=2`, `delay_ms=500` or `fail_operation,method=POST`. May be repeated
    #[arg(long)]
    fault: Vec<Fault>,
    /// The folder of a configuration for COMMAND [default: the current one]
    #[arg(long, value_name = "DIR", requires = "command")]
    config: Option<PathBuf>,
    /// Build the provider and run this, such as `terraform apply`, on a copy of the configuration. The copy's
    /// state and the fake's objects are kept in target/mock/ for the next command
    #[arg(last = true)]
    command: Vec<OsString>,
}

pub fn run(workspace: &Workspace, args: Args) -> Result<(), Failure> {
    let project = workspace.check()?;
    let provider = workspace::select(&project, Some(&args.provider))?[0];
    for gap in mock::gaps(provider) {
        note!("note: {gap}");
    }
    let folder = std::path::absolute(workspace.root.join("target").join("mock")).cannot("find", "target")?;
    let store = folder.join(provider.label()).join("store");
    let options = mock::Options { port: args.port.unwrap_or_default(), polls: args.polls, store: Some(store) };
    let mock = Mock::start(provider, &options)
        .map_err(|error| Failure::Finding(format!("cannot listen on port {}: {error}", options.port)))?;
    args.fault.iter().for_each(|fault| mock.inject(fault.clone()));
    if !args.command.is_empty() {
        return run_command(workspace, &project, provider, &mock, &folder, &args);
    }
    say!("{}", mock.provider_block().trim_end());
    note!("\nServing on http://{}; put the block above in your configuration. Ctrl-C stops it.", mock.address());
    mock.serve_forever();
    Ok(())
}

fn run_command(
    workspace: &Workspace,
    project: &Project,
    provider: &Provider,
    mock: &Mock,
    binaries: &Path,
    args: &Args,
) -> Result<(), Failure> {
    let files = read_configuration(args.config.as_deref().unwrap_or(Path::new(".")))?;
    workspace.generate(project)?;
    build::binaries(workspace, &[provider], &build::Options { debug: true, ..Default::default() }, binaries)?;
    let mut module = Module::open(&binaries.join(provider.label()), provider, binaries)?;
    files.iter().try_for_each(|(name, bytes)| module.write(name, bytes))?;
    module.point_at(mock, provider)?;

    let objects = module.folder.join("objects.json");
    if objects.exists() {
        mock.restore(serde_json::from_slice(&fs::read(&objects).cannot("read", &objects)?).cannot("read", &objects)?);
    }
    let program = &args.command[0];
    let status = module.command(program)?.args(&args.command[1..]).status().cannot("run", program)?;
    module.write("objects.json", &serde_json::to_string_pretty(&mock.objects()).cannot("write", &objects)?)?;
    if status.success() { Ok(()) } else { Err(Failure::Finding(format!("{} ended with {status}", program.display()))) }
}

fn read_configuration(folder: &Path) -> Result<Vec<(String, Vec<u8>)>, Failure> {
    let backend = regex_lite::Regex::new(r#"(?m)^\s*"?(backend"?\s*[":]|cloud\s*\{)"#).expect("it is valid");
    let mut files = Vec::new();
    for path in configuration_files(folder)? {
        let bytes = fs::read(&path).cannot("read", &path)?;
        // The fake has none of the objects in a real state, so a refresh would drop them all.
        if backend.is_match(&String::from_utf8_lossy(&bytes)) {
            return Err(Failure::Usage(format!(
                "{} has a backend, whose state must not meet the mock",
                path.display()
            )));
        }
        files.push((path.file_name().unwrap_or_default().to_string_lossy().into_owned(), bytes));
    }
    if files.is_empty() {
        return Err(Failure::Usage(format!("{} has no .tf file; name a folder with --config", folder.display())));
    }
    Ok(files)
}
