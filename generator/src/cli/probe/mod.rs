//! `specform probe`.

mod show;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

#[cfg(unix)]
use tokio::signal::unix::{SignalKind, signal};

use self::show::{MAX_SHOWN, clean, correct, progress, show_untried};
use crate::load::{SPEC_LIMIT, Sources, yaml};
use crate::model::{Json, Kind, Provider, Resource};
use crate::probe::configuration::{Configuration, label};
use crate::probe::corrections::Corrections;
use crate::probe::driver::{Budget, Driver, Halt, INTERRUPTED};
use crate::probe::finding::Report;
use crate::probe::lab::Lab;
use crate::probe::ledger::Ledger;
use crate::probe::names::Names;
use crate::probe::{self, custody};
use crate::problem::failure::{Context, Failure};
use crate::problem::suggest;
use crate::workspace::build::{self, Options};
use crate::workspace::{self, Workspace};
use crate::{counted, example, output};

/// One correction can bring the next to light, so a corrected resource is built and probed again.
const MAX_ROUNDS: usize = 6;

/// Finds out how the real server behaves, by experiments on objects of its own, and corrects the specs
#[derive(clap::Args)]
pub struct Args {
    /// The provider to probe
    provider: String,
    /// A file with the provider block [default: the environment's settings alone]
    #[arg(long, value_name = "FILE.tf")]
    settings: Option<PathBuf>,
    /// Probe only this one. May be repeated
    #[arg(long, value_name = "NAME")]
    resource: Vec<String>,
    /// Make the edits, and probe again until nothing is left to correct
    #[arg(long)]
    write: bool,
    /// Create objects without asking first
    #[arg(long)]
    yes: bool,
    /// Stop after this many requests, not counting those that tidy up
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    max_requests: usize,
    /// Stop after this long, not counting builds
    #[arg(long, value_name = "DURATION", default_value = "30m", value_parser = humantime::parse_duration)]
    max_time: Duration,
}

struct Run<'a> {
    workspace: &'a Workspace,
    args: &'a Args,
    settings: Json,
    ledger: Ledger,
    names: Names,
    corrections: Corrections,
    requests: usize,
    spent: Duration,
    found: usize,
    /// Why the command is to fail.
    faults: Vec<String>,
}

pub fn run(workspace: &Workspace, args: Args) -> Result<(), Failure> {
    let project = workspace.check()?;
    let provider = workspace::select(&project, Some(&args.provider))?[0];
    if args.provider != provider.name {
        let name = &provider.name;
        return Err(Failure::Usage(format!("corrections are for all editions, so probe the first, as `{name}`")));
    }
    let settings = args.settings.as_deref().map_or(Ok(Json::Null), |path| read_settings(path, provider))?;
    let mut pending = choose(workspace, provider, &args.resource)?;
    let ledger = Ledger::open(&workspace.root.join("target").join("probe"), &provider.name)?;
    confirm(provider, &pending, &ledger, &args)?;

    watch_for_ctrl_c().map_err(Failure::finding)?;

    let mut sources = Sources::read(&workspace.root)?;
    sources.files.retain(|path, _| path.starts_with(&format!("specs/{}/", provider.name)));
    let (corrections, names, (requests, spent, found, faults)) =
        (Corrections::new(sources), Names::new(), Default::default());
    let mut run = Run { workspace, args: &args, settings, ledger, names, corrections, requests, spent, found, faults };
    for round in 1..=MAX_ROUNDS {
        pending = run.round(&pending, round < MAX_ROUNDS && args.write)?;
        if pending.is_empty() {
            break;
        }
    }
    if args.write {
        workspace.generate(&workspace.check()?)?;
    }
    let (found, requests) = (counted(run.found, "correction"), counted(run.requests, "request"));
    match (run.found, args.write) {
        (0, _) => say!("Found nothing to correct, in {requests}"),
        (_, true) => {
            say!("Made {found}, in {requests}. Review them, then run `specform test {} --real`", provider.name)
        }
        (_, false) => run.faults.push(format!("the specs need {found}; `--write` makes the edits")),
    }
    if run.faults.is_empty() { Ok(()) } else { Err(Failure::Finding(run.faults.join("\n"))) }
}

fn read_settings(path: &Path, provider: &Provider) -> Result<Json, Failure> {
    let bytes = fs::read(path).cannot("read", path)?;
    let file = Configuration::parse(&yaml::decode(&bytes, SPEC_LIMIT).cannot("read", path)?).cannot("read", path)?;
    let is_default = |block: &&hcl::Block| block.body.attributes().all(|attribute| attribute.key() != "alias");
    let block = file.blocks("provider").filter(is_default).find(|block| label(block, 0) == provider.name);
    let block = block.ok_or_else(|| format!("it has no block `provider \"{}\"`", provider.name)).cannot("use", path)?;
    file.values(&block.body, &provider.settings).cannot("use", path)
}

/// The names of the resources to probe. Where they lack an example, it writes one and fails.
fn choose(workspace: &Workspace, provider: &Provider, names: &[String]) -> Result<Vec<String>, Failure> {
    let all = || provider.resources.iter().filter(|resource| resource.kind == Kind::Resource);
    let is_called = |resource: &Resource, name: &String| *name == resource.name || *name == resource.type_name;
    if let Some(name) = names.iter().find(|name| !all().any(|resource| is_called(resource, name))) {
        return Err(Failure::Usage(format!(
            "there is no resource `{name}`; {}",
            suggest(name, all().map(|it| &it.name))
        )));
    }
    let mut chosen: Vec<&Resource> =
        all().filter(|it| names.is_empty() || names.iter().any(|name| is_called(it, name))).collect();
    chosen.retain(|it| {
        custody::obstacle(provider, it).inspect(|why| say!("{}: not tried, as {why}", it.type_name)).is_none()
    });
    let (ready, lacking): (Vec<&Resource>, Vec<&Resource>) = chosen.into_iter().partition(|it| !it.examples.is_empty());
    if lacking.is_empty() || (names.is_empty() && !ready.is_empty()) {
        lacking.iter().for_each(|it| {
            say!("{}: not tried, as it has no example; `--resource {}` writes one", it.type_name, it.name)
        });
        let names: Vec<String> = ready.iter().map(|resource| resource.name.clone()).collect();
        return if names.is_empty() { Err(Failure::finding("nothing could be probed")) } else { Ok(names) };
    }
    for resource in lacking {
        let path = format!("specs/{}/examples/{}/main.tf", provider.name, resource.name);
        output::replace(&workspace.root.join(&path), |staged| fs::write(staged, example::minimal(provider, resource)))?;
        say!("Wrote {path}");
    }
    Err(Failure::finding("nothing was sent: review the examples, put in values that the server takes, and probe again"))
}

fn confirm(provider: &Provider, names: &[String], ledger: &Ledger, args: &Args) -> Result<(), Failure> {
    say!("The probe will create, change and delete objects of its own on the real server, a few at a time:");
    for resource in names.iter().filter_map(|name| provider.resource(Kind::Resource, name)) {
        let parents: String = probe::parents(resource).iter().map(|parent| format!(", with its {parent}")).collect();
        say!("  {}, from {}{parents}", resource.type_name, resource.examples[0].path);
    }
    if !ledger.entries.is_empty() {
        say!("First it will remove what an earlier run left: {}.", counted(ledger.entries.len(), "object"));
    }
    say!("It stops after {} or {}.", counted(args.max_requests, "request"), humantime::format_duration(args.max_time));
    if args.yes {
        return Ok(());
    }
    say!("Go on? [y/N]");
    let answer = std::io::stdin().lines().next().and_then(Result::ok).unwrap_or_default();
    match ["y", "yes"].contains(&answer.trim().to_lowercase().as_str()) {
        true => Ok(()),
        false => Err(Failure::finding("nothing was sent; answer `y`, or pass --yes")),
    }
}

impl Run<'_> {
    /// Builds the provider and probes these resources. Gives those to probe again, if it `may_repeat`.
    fn round(&mut self, names: &[String], may_repeat: bool) -> Result<Vec<String>, Failure> {
        let (project, sources) = (self.workspace.check()?, self.corrections.sources.clone());
        let provider = workspace::select(&project, Some(&self.args.provider))?[0];
        let mut driver = self.start(&project)?;
        let (started, mut again, mut blocked) = (Instant::now(), Vec::new(), Vec::new());
        let (ledger, marks) = (&mut self.ledger, &mut self.names);
        let mut lab = Lab {
            provider,
            sources: &sources,
            driver: &mut driver,
            ledger,
            names: marks,
            report: Report::default(),
            lags: None,
        };
        let mut left = lab.tidy();
        show_untried(&mut lab);
        for resource in names.iter().filter_map(|name| provider.resource(Kind::Resource, name)) {
            (lab.report, lab.lags) = Default::default();
            let ended = probe::run(&mut lab, resource, &mut progress(resource));
            left = lab.tidy();
            note!("");
            say!("{}:", resource.type_name);
            let (made, remarks) = correct(&mut lab, &mut self.corrections);
            self.found += made;
            if made > 0 && may_repeat && !matches!(ended, Err(Halt::Stopped(_))) {
                again.push(resource.name.clone());
            } else {
                remarks.iter().for_each(|remark| say!("{remark}"));
                show_untried(&mut lab);
            }
            match ended {
                Ok(()) => {}
                Err(Halt::Blocked(why)) => {
                    say!("  Cannot go on: {}", clean(&mut lab, &why, 10 * MAX_SHOWN).replace('\n', "\n    "));
                    blocked.push(&resource.name);
                }
                Err(Halt::Stopped(why)) => {
                    self.faults.push(format!("the probe stopped at {}, as {why}", resource.type_name));
                    again.clear();
                    break;
                }
            }
        }
        // Another resource's correction may be what a blocked one needed.
        let is_last = again.is_empty();
        again.extend(blocked.iter().filter(|_| !is_last).map(|name| name.to_string()));
        again.sort();
        again.dedup();
        if is_last {
            self.faults.extend(blocked.iter().map(|name| format!("{name} could not be probed to the end")));
            let left = left.iter().map(|object| clean(&mut lab, object, 3 * MAX_SHOWN));
            self.faults.extend(
                left.map(|object| format!("this is left over, and the next run will try to remove it: {object}")),
            );
        }
        (self.requests, self.spent) = (self.requests + driver.requests, self.spent + started.elapsed());
        for (path, bytes) in self
            .corrections
            .sources
            .files
            .iter()
            .filter(|(path, bytes)| self.args.write && sources.files[*path] != **bytes)
        {
            output::replace(&self.workspace.root.join(path), |staged| fs::write(staged, bytes))?;
        }
        Ok(again)
    }

    fn start(&mut self, project: &crate::model::Project) -> Result<Driver, Failure> {
        self.workspace.generate(project)?;
        let (folder, options) =
            (self.workspace.root.join("target").join("probe"), Options { debug: true, ..Options::default() });
        let binary = build::providers(self.workspace, &[&self.args.provider], &options, &folder)?.remove(0);
        let time = self.args.max_time.saturating_sub(self.spent).min(Duration::from_secs(u32::MAX.into()));
        let budget =
            Budget { requests: self.args.max_requests.saturating_sub(self.requests), deadline: Instant::now() + time };
        let mut driver = Driver::start(&binary, budget).cannot("run", &binary)?;
        let configured =
            driver.configure(&self.settings).map_err(|_| Failure::finding("the provider ended as it started"))?;
        configured.error.map_or(Ok(()), |error| Err(Failure::Finding(error)))?;
        self.ledger.sign_in(&configured.text);
        Ok(driver)
    }
}

/// The first Ctrl-C ends the experiments, and the second the tidying up.
fn watch_for_ctrl_c() -> std::io::Result<()> {
    fn interrupt() {
        match INTERRUPTED.swap(true, Ordering::Relaxed) {
            false => note!("\nRemoving what the probe made. Press Ctrl-C again to leave that to the next run."),
            true => std::process::exit(1),
        }
    }
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let entered = runtime.enter();
    #[cfg(unix)]
    let signals = [SignalKind::interrupt(), SignalKind::terminate()].map(signal);
    #[cfg(windows)]
    let signals = [tokio::signal::windows::ctrl_c()];
    for signal in signals {
        let mut signal = signal?;
        runtime.spawn(async move {
            while signal.recv().await.is_some() {
                interrupt();
            }
        });
    }
    drop(entered);
    std::thread::spawn(move || runtime.block_on(std::future::pending::<()>()));
    Ok(())
}
