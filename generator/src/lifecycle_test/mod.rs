//! Takes a resource through its life with the real CLI: apply, empty plan, update, drift, import, destroy, and
//! a new object with every field.

mod drift;
mod import;
pub(crate) mod recording;
mod terraform;

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

pub(crate) use import::import_id;

use self::terraform::{Instance, Terraform};
use crate::mock::{self, Fault, Mock};
use crate::model::{Kind, Provider, Resource};
use crate::problem::failure::Failure;
pub use crate::terraform::find_cli;
use crate::terraform::folder::Module;
use crate::{emit, example};

/// The mock answers at once, so a provider that is still waiting after this long would wait until its timeout.
const PATIENCE: Duration = Duration::from_secs(180);
const REQUESTS_SHOWN: usize = 6;
const CLEAN_UP: &str = "clean up";

/// What the provider talks to.
pub enum Target {
    /// A new mock for each resource, with these faults.
    Mock(Vec<Fault>),
    /// The real API. The text is a configuration file with the provider's block, or empty.
    Real(Vec<u8>),
}

pub struct Suite<'a> {
    pub provider: &'a Provider,
    pub cli: &'a Path,
    /// The folder that holds the built provider.
    pub binaries: &'a Path,
    /// Each resource gets a folder in this one.
    pub folder: PathBuf,
    pub target: &'a Target,
}

pub enum Outcome {
    Passed,
    Skipped(String),
    Failed(String),
}

/// What recording or replaying adds to a test.
#[derive(Default)]
struct Setup {
    /// Variables to set for the CLI, or with None to remove.
    environment: Vec<(String, Option<String>)>,
    /// In a replay, the provider's block.
    replay_settings: Option<String>,
}

impl Suite<'_> {
    /// `progress` hears of each stage as it begins.
    pub fn run(&self, resource: &Resource, progress: &mut dyn FnMut(&str)) -> Result<Outcome, Failure> {
        self.attempt(resource, &Setup::default(), progress)
    }

    fn attempt(&self, resource: &Resource, setup: &Setup, progress: &mut dyn FnMut(&str)) -> Result<Outcome, Failure> {
        let parent = example::parent(self.provider, resource);
        // A written example may look up an object that it does not make, and a new mock has none.
        let is_made =
            |name: &str| resource.examples.iter().any(|file| file.spec.contains(&format!("resource \"{name}\"")));
        // Several resources may be kinds of that parent, and any of them will do.
        let address = |resource: &Resource| resource.read_call().map(|read| (read.endpoint.clone(), read.shape()));
        let lacks_parent = parent.as_ref().is_some_and(|parent| {
            let mut kinds = self.provider.resources.iter().filter(|other| address(other) == address(parent.resource));
            !kinds.any(|other| is_made(&other.type_name))
        });
        let derived = resource.examples.is_empty() || (lacks_parent && matches!(self.target, Target::Mock(_)));
        let examples: Vec<String> = if derived {
            // An ephemeral resource is opened while planning, so its parent must be there already.
            let before = parent.filter(|_| resource.kind == Kind::Ephemeral).map(|parent| parent.resource);
            before
                .into_iter()
                .chain([resource])
                .map(|resource| example::minimal(self.provider, resource))
                .chain(example::updated(self.provider, resource))
                .collect()
        } else {
            resource.examples.iter().map(|file| file.spec.clone()).collect()
        };
        if let Some(reason) = self.obstacle(derived, &examples) {
            return Ok(Outcome::Skipped(reason));
        }

        let place = match self.target {
            _ if setup.replay_settings.is_some() => "replay",
            Target::Real(_) => "real",
            Target::Mock(_) => "mock",
        };
        let folder = self.folder.join(place).join(mock::record_type(resource));
        let mut module = Module::open(&folder, self.provider, self.binaries)?;
        let mock = match (&setup.replay_settings, self.target) {
            (Some(settings), _) => {
                module.write("terraform.tfstate", "")?;
                module.write("replay_override.tf", settings).map(|()| None)?
            }
            (None, Target::Real(settings)) => module.write("provider.tf", settings).map(|()| None)?,
            (None, Target::Mock(faults)) => {
                let mock = Mock::start(self.provider, &mock::Options::default())
                    .map_err(|error| Failure::Finding(format!("cannot start the mock: {error}")))?;
                faults.iter().for_each(|fault| mock.inject(fault.clone()));
                module.write("terraform.tfstate", "")?;
                module.point_at(&mock, self.provider)?;
                Some(mock)
            }
        };
        let mut environment = setup.environment.clone();
        if place != "real" && !emit::always_needs_tls(self.provider) {
            environment.push(("TF_DISABLE_PLUGIN_TLS".into(), Some("1".into())));
        }
        let terraform = Terraform { cli: self.cli, module: &module, environment: &environment };
        let mut trial = Trial { resource, terraform, mock: mock.as_ref(), stage: "", progress };
        let full = example::full(self.provider, resource).filter(|_| derived);
        let outcome = with_patience(mock.as_ref(), || {
            trial.run(&examples, derived)?;
            full.iter().try_for_each(|configuration| trial.create_whole(configuration))
        });
        let Err(reason) = outcome else { return Ok(Outcome::Passed) };

        let mut report = format!("{} failed: {reason}\n", trial.stage);
        if let Some(mock) = &mock {
            let requests = mock.requests();
            let last = &requests[requests.len().saturating_sub(REQUESTS_SHOWN)..];
            report += if last.is_empty() { "" } else { "\nThe last requests:\n" };
            report.extend(last.iter().map(|request| format!("  {request}\n")));
        }
        report += &format!("\nThe configuration is {}.", folder.join("main.tf").display());
        // What is in a mock or a replay ends with it.
        if place == "real"
            && let Err(reason) = trial.clean_up()
        {
            report +=
                &format!("\n\nObjects may be left over, and the next run will try again to destroy them: {reason}");
        }
        Ok(Outcome::Failed(report))
    }

    fn obstacle(&self, derived: bool, examples: &[String]) -> Option<String> {
        if let Target::Real(_) = self.target {
            // A derived name such as `example` could be that of something real.
            return derived.then(|| "only written examples are run against a real API".to_owned());
        }
        let is_used = |name: &String| examples.iter().any(|text| text.contains(&format!("\"{name}\"")));
        let mut gaps = mock::gaps(self.provider).into_iter();
        gaps.find(|gap| gap.escapes && gap.resource.as_ref().is_none_or(is_used)).map(|gap| gap.to_string())
    }
}

/// Ends a wait that the mock will never satisfy, by having it refuse all requests.
fn with_patience<T>(mock: Option<&Mock>, work: impl FnOnce() -> T) -> T {
    let Some(mock) = mock else { return work() };
    let (running, finished) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            if finished.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                let message = format!("specform test gave up after {}s", PATIENCE.as_secs());
                mock.clear_faults();
                mock.inject(Fault { status: Some(400), message, times: u32::MAX, ..Fault::default() });
            }
        });
        let _running = running;
        work()
    })
}

struct Trial<'a> {
    resource: &'a Resource,
    terraform: Terraform<'a>,
    mock: Option<&'a Mock>,
    stage: &'static str,
    progress: &'a mut dyn FnMut(&str),
}

impl Trial<'_> {
    fn begin(&mut self, stage: &'static str) {
        self.stage = stage;
        (self.progress)(stage);
    }

    fn run(&mut self, examples: &[String], derived: bool) -> Result<(), String> {
        for (index, text) in examples.iter().enumerate() {
            self.configure(text)?;
            if index == 0 {
                // An earlier run may have been interrupted.
                self.clean_up()?;
                self.begin("apply");
                self.terraform.apply()?;
            } else {
                self.begin("update");
                let plan = self.terraform.plan(&[])?;
                if derived && plan.as_ref().is_some_and(|plan| plan.destroys()) {
                    return Err(format!(
                        "fields that can be updated force a replacement\n\n{}",
                        plan.unwrap_or_default().text
                    ));
                }
                self.terraform.apply_plan()?;
            }
            self.begin("plan");
            self.terraform.expect_no_change("the plan is not empty after apply")?;
        }
        let last = examples.last().map_or("", String::as_str);
        if self.resource.kind != Kind::Ephemeral {
            self.instance()?;
        }
        if self.resource.kind == Kind::Resource {
            if let Some(mock) = self.mock {
                self.drift(mock, last)?;
            }
            if !self.resource.imports.is_empty() {
                self.begin("import");
                // Drift may have given the object another id.
                import::check(&self.terraform, self.resource, &self.instance()?)?;
            }
        }
        self.destroy()
    }

    fn configure(&self, text: &str) -> Result<(), String> {
        self.terraform.module.write("main.tf", text).map_err(|failure| failure.to_string())
    }

    /// An update reaches neither the fields that only a new object can have, nor what create does with the others.
    fn create_whole(&mut self, configuration: &str) -> Result<(), String> {
        self.begin("all fields");
        // Destroying may have left objects that no call deletes, and this mock is not used again.
        self.mock.inspect(|mock| mock.restore(Vec::new()));
        self.configure(configuration)?;
        self.terraform.apply()?;
        self.terraform.expect_no_change("the plan is not empty after creating it with all its fields")
    }

    fn instance(&self) -> Result<Instance, String> {
        let own = mock::record_type(self.resource);
        let found = self.terraform.instances()?.into_iter().find(|instance| instance.ty == own);
        found.ok_or_else(|| format!("the example has no {own}"))
    }

    fn drift(&mut self, mock: &Mock, configuration: &str) -> Result<(), String> {
        let Some(change) = drift::cause(mock, self.resource, configuration) else { return Ok(()) };
        self.begin("drift");
        if self.terraform.plan(&[])?.is_none() {
            return Err(format!("the plan is empty although {change}"));
        }
        self.terraform.apply_plan()?;
        self.terraform.expect_no_change(&format!("apply did not put things right after {change}"))
    }

    fn destroy(&mut self) -> Result<(), String> {
        self.begin("destroy");
        self.terraform.destroy()?;
        let is_left = |mock: &Mock| mock.objects().into_iter().find(|it| it.resource == self.resource.type_name);
        match self.mock.filter(|mock| mock.deletes(self.resource)).and_then(is_left) {
            Some(record) => Err(format!("the API still has /{}", record.address)),
            None => Ok(()),
        }
    }

    fn clean_up(&mut self) -> Result<(), String> {
        if self.terraform.instances()?.is_empty() {
            return Ok(());
        }
        self.begin(CLEAN_UP);
        self.terraform.destroy()
    }
}
