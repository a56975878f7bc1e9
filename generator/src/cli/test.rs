//! `specform test`.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

use crate::lifecycle_test::{self, Outcome, Suite, Target, recording};
use crate::mock::{Fault, record_type};
use crate::model::{Provider, Resource};
use crate::problem::failure::{Context, Failure};
use crate::problem::suggest;
use crate::workspace::build::{self, Options};
use crate::workspace::{self, Workspace};

/// Takes each resource through apply, update, drift, import and destroy with Terraform or OpenTofu
#[derive(clap::Args)]
pub struct Args {
    /// The provider to test, or NAME@EDITION for one edition [default: all]
    provider: Option<String>,
    /// Test only this one; put `data.` or `ephemeral.` before the other kinds. May be repeated
    #[arg(long, value_name = "NAME")]
    resource: Vec<String>,
    /// The program to run [default: terraform, or else tofu]
    #[arg(long, value_name = "PROGRAM")]
    cli: Option<PathBuf>,
    /// Create and destroy objects in the real API, not the mock, from the written examples
    #[arg(long, requires = "provider")]
    real: bool,
    /// With --real: a file with the provider block [default: the environment's settings alone]
    #[arg(long, value_name = "FILE.tf", requires = "real")]
    settings: Option<PathBuf>,
    /// With --real: store the calls in recordings/, without secrets and hosts
    #[arg(long, requires = "real")]
    record: bool,
    /// Answer the provider from recordings/, and fail if it sends anything else
    #[arg(long, conflicts_with_all = ["real", "fault"])]
    replay: bool,
    /// Trouble for the mock to cause, as for `specform mock`. May be repeated
    #[arg(long, conflicts_with = "real")]
    fault: Vec<Fault>,
}

pub fn run(workspace: &Workspace, args: Args) -> Result<(), Failure> {
    let project = workspace.check()?;
    let providers = workspace::select(&project, args.provider.as_deref())?;
    let mut chosen = choose(providers.clone(), &args.resource)?;
    if args.replay {
        providers.iter().try_for_each(|provider| recording::check_all_used(&workspace.root, provider))?;
        chosen.retain(|(provider, _)| recording::folder(&workspace.root, provider).is_dir());
        if chosen.is_empty() {
            return Err(Failure::finding(
                "there is no recording; make some with `specform test PROVIDER --real --record`",
            ));
        }
    }
    let cli = args.cli.or_else(lifecycle_test::find_cli);
    let cli = cli.ok_or_else(|| Failure::usage("neither terraform nor tofu is on the PATH; name one with --cli"))?;
    let target = match (&args.settings, args.real || args.replay) {
        (Some(path), _) => Target::Real(fs::read(path).cannot("read", path)?),
        (None, true) => Target::Real(Vec::new()),
        (None, false) => Target::Mock(args.fault),
    };

    workspace.generate(&project)?;
    let folder = workspace.root.join("target").join("test");
    let mut tested: Vec<&Provider> = chosen.iter().map(|(provider, _)| *provider).collect();
    tested.dedup_by_key(|provider| provider.label());
    match args.real {
        true => build::binaries(workspace, &tested, &Options { debug: true, ..Options::default() }, &folder)?,
        false => build::for_offline_tests(workspace, &tested, &folder)?,
    };

    let (mut passed, mut skipped, mut failed) = (0, 0, Vec::new());
    for (provider, resource) in chosen {
        let suite = Suite { provider, cli: &cli, binaries: &folder, folder: folder.clone(), target: &target };
        let started = Instant::now();
        let edition = provider.edition.later().map(|edition| format!("@{edition}")).unwrap_or_default();
        let title = record_type(resource) + &edition;
        show(&format!("{title}:"));
        let progress = &mut |stage: &str| show(&format!(" {stage},"));
        let outcome = match (args.record, args.replay) {
            (true, _) => suite.record(resource, &workspace.root, progress),
            (_, true) => suite.replay(resource, &workspace.root, progress),
            _ => suite.run(resource, progress),
        };
        match outcome? {
            Outcome::Passed => {
                passed += 1;
                say!(" ok ({:.1}s)", started.elapsed().as_secs_f32());
            }
            Outcome::Skipped(reason) => {
                skipped += 1;
                say!(" skipped: {reason}");
            }
            Outcome::Failed(report) => {
                failed.push(title);
                say!(" FAILED\n\n{report}\n");
            }
        }
    }
    say!("{passed} passed, {} failed, {skipped} skipped", failed.len());
    if args.record && passed > 0 {
        tested.iter().for_each(|provider| say!("Review recordings/{}/ before you commit it.", provider.label()));
    } else if let Target::Mock(_) = target {
        say!("This used only the mock, which believes the specs. --real and --replay test them against the API.");
    }
    match (failed.is_empty(), passed) {
        (false, _) => Err(Failure::Finding(format!("these failed: {}", failed.join(", ")))),
        (true, 0) => Err(Failure::finding("nothing could be tested")),
        _ => Ok(()),
    }
}

/// Adds to the line at once, so that a slow stage shows.
fn show(text: &str) {
    let mut out = anstream::stdout();
    let _ = out.write_all(text.as_bytes()).and_then(|()| out.flush());
}

/// The resources that are named, with or without their provider's prefix; or all.
fn choose<'a>(providers: Vec<&'a Provider>, names: &[String]) -> Result<Vec<(&'a Provider, &'a Resource)>, Failure> {
    let each = |provider: &'a Provider| provider.resources.iter().map(move |resource| (provider, resource));
    let mut all: Vec<(&Provider, &Resource)> = providers.into_iter().flat_map(each).collect();
    let spellings = |resource: &Resource| {
        let full = record_type(resource);
        [full.replacen(&resource.type_name, &resource.name, 1), full]
    };
    let known: Vec<String> = all.iter().flat_map(|(_, resource)| spellings(resource)).collect();
    if let Some(name) = names.iter().find(|name| !known.contains(name)) {
        return Err(Failure::Usage(format!("there is no resource `{name}`; {}", suggest(name, known))));
    }
    all.retain(|(_, resource)| names.is_empty() || spellings(resource).iter().any(|name| names.contains(name)));
    Ok(all)
}
