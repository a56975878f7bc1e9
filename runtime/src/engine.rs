//! The provider's side of each protocol call. Every method blocks, so call it off the async threads.

mod blame;

use std::sync::atomic::Ordering;
use std::sync::{Arc, PoisonError, RwLock};

use tokio::runtime::Handle;
use tokio_util::sync::CancellationToken;

use self::blame::Mapping;
use crate::lifecycle::{self, Done, Host, Job, Private};
use crate::plan::elements;
use crate::schema::{Block, Derived, Field, Provider, Resource};
use crate::scope::Frame;
use crate::value::NULL;
use crate::{Diagnostic, Error, Path, Result, Severity, Value, plan};

/// What the CLI keeps for one object.
#[derive(Clone, Debug, Default)]
pub struct Stored {
    pub state: Value,
    pub private: Vec<u8>,
}

#[derive(Debug, Default)]
pub struct Outcome {
    pub stored: Stored,
    /// The changes that force a replacement; only a plan has any.
    pub replace: Vec<Path>,
    pub diagnostics: Vec<Diagnostic>,
}

pub enum ImportKey {
    Id(String),
    Identity(Value),
}

#[derive(Clone)]
pub struct Engine {
    pub provider: &'static Provider,
    runtime: Handle,
    /// In debug mode one process is configured, and perhaps stopped, once for each command.
    host: Arc<RwLock<Option<Arc<Host>>>>,
    /// What the module that it works for adds to the user agent.
    module: String,
}

impl Engine {
    pub fn new(provider: &'static Provider, runtime: Handle) -> Self {
        Engine { provider, runtime, host: Arc::default(), module: String::new() }
    }

    pub(crate) fn for_module(&self, module: String) -> Self {
        Engine { module, ..self.clone() }
    }

    pub fn validate(&self, block: &'static Block, config: &Value) -> Vec<Diagnostic> {
        plan::validate(block, config)
    }

    pub fn configure(&self, config: &Value) -> Vec<Diagnostic> {
        match Host::new(self.provider, config, self.runtime.clone(), CancellationToken::new()) {
            Ok(host) => self.adopt(Arc::new(host)),
            Err(error) => return vec![Diagnostic::error("Invalid provider configuration", error.message)],
        }
        Vec::new()
    }

    pub(crate) fn adopt(&self, host: Arc<Host>) {
        *self.host.write().unwrap_or_else(PoisonError::into_inner) = Some(host);
    }

    pub fn stop(&self) {
        self.host().iter().for_each(|host| host.stop.cancel());
    }

    fn host(&self) -> Result<Arc<Host>> {
        let host = self.host.read().unwrap_or_else(PoisonError::into_inner).clone();
        host.ok_or_else(|| Error::failed("the provider has not been configured"))
    }

    pub fn plan(&self, resource: &'static Resource, prior: Stored, config: &Value) -> Outcome {
        let host = self.host().ok();
        let mut private = Private::read(&prior.private);
        // The CLI hands what is planned for a replacement to the delete too, and stores it if that fails.
        if prior.state.is_null() {
            private = Private { imported: private.imported, adopted: private.adopted, ..Private::default() };
        }
        let settings = host.as_ref().map_or(&Value::Unknown, |host| &host.settings);
        let request = plan::Request {
            provider: self.provider,
            resource,
            settings,
            prior: &prior.state,
            config,
            imported: private.imported,
            trusting: private.is_trusting(),
            may_be_applying: !host.as_ref().is_some_and(|host| host.has_refreshed.load(Ordering::Relaxed)),
            overwritten: &private.overwritten,
        };
        let whole = elements::with_others(&request, &private.managed);
        let request = plan::Request { config: whole.as_ref().unwrap_or(config), ..request };
        let replacing = elements::replacing(&request);
        let request = plan::Request { prior: replacing.prior.as_ref().unwrap_or(&prior.state), ..request };
        let plan::Target { value, mut replace, refused, refuses_at_apply, mut diagnostics, .. } = request.target();
        diagnostics.extend(replacing.warnings);
        diagnostics
            .extend(refused.iter().filter(|_| replace.is_empty()).map(|refusal| refusal.in_plan(refuses_at_apply)));
        let mut state = request.present(&value);
        replace.iter_mut().for_each(|path| plan::point_at_change(path, &state, &prior.state));
        if private.steps_done.is_some() && replace.is_empty() {
            leave_open(resource, config, &mut state);
            diagnostics.push(Diagnostic::warning(
                format!("{} is not finished", resource.name),
                "Its creation was cut short. Applying finishes it.",
            ));
        }
        Outcome { stored: Stored { state, private: private.to_bytes() }, replace, diagnostics }
    }

    pub fn apply(&self, resource: &'static Resource, prior: &Value, planned: Stored, config: &Value) -> Outcome {
        let stored =
            Stored { state: prior.clone(), private: if prior.is_null() { Vec::new() } else { planned.private } };
        if planned.state.is_null() {
            return self.work(resource, "delete", &stored, prior.clone(), &NULL, lifecycle::delete);
        }
        let (host, private) = (self.host().ok(), Private::read(&stored.private));
        let (imported, trusting) = (private.imported, private.is_trusting());
        let settings = host.as_ref().map_or(&NULL, |host| &host.settings);
        let request = plan::Request {
            provider: self.provider,
            resource,
            settings,
            prior,
            config,
            imported,
            trusting,
            may_be_applying: true,
            overwritten: &private.overwritten,
        };
        let (written, whole) = (config, elements::with_others(&request, &private.managed));
        let config = whole.as_ref().unwrap_or(config);
        let request = plan::Request { config, ..request };
        let heeded = (!prior.is_null()).then(|| plan::without_ignored_changes(&request, &planned.state));
        let config = heeded.as_ref().unwrap_or(config);
        let replacing = elements::replacing(&plan::Request { config, ..request });
        let continued = replacing.prior.as_ref().unwrap_or(prior);
        let plan::Target { value: mut target, refused, .. } =
            plan::Request { config, prior: continued, ..request }.target();
        if !refused.is_empty() {
            let diagnostics = refused.iter().map(|refusal| refusal.in_apply()).collect();
            return Outcome { stored, replace: Vec::new(), diagnostics };
        }
        for field in resource
            .block
            .fields
            .iter()
            .filter(|field| matches!(field.derived, Some(Derived::Revision | Derived::ProviderVersion)))
        {
            target.set(field.name, planned.state.member(field.name).known().or(prior.member(field.name).clone()));
        }
        let creates = prior.is_null();
        let (verb, phase): (_, fn(&Job) -> Done) =
            if creates { ("create", lifecycle::create) } else { ("update", lifecycle::update) };
        let mut first_seen = None;
        let mut outcome = self.work(resource, verb, &stored, target.clone(), config, |job| {
            job.replaced.replace(replacing.keys.clone());
            let done = phase(job);
            first_seen = job.first_seen.take();
            job.private.borrow_mut().managed =
                elements::managed(resource.block, &private.managed, prior, written, &done.state);
            done
        });
        if outcome.diagnostics.iter().any(|diagnostic| diagnostic.severity == Severity::Error) {
            return outcome;
        }
        let is_finished = Private::read(&outcome.stored.private).steps_done.is_none();
        let change = Frame { block: resource.block, new: &target, old: continued, config };
        let mut ignored = plan::ignored_fields(change, &outcome.stored.state);
        // What the API took and a later step undid was not ignored.
        if let Some(at_first) = first_seen.map(|first_seen| plan::ignored_fields(change, &first_seen)) {
            ignored.retain(|path| at_first.iter().any(|outer| path.0.starts_with(&outer.0)));
        }
        // An error at create would taint an object that is otherwise sound; the next plan shows the difference.
        let report = if creates { Diagnostic::warning } else { Diagnostic::error };
        for path in ignored.iter().filter(|_| is_finished) {
            let detail =
                "The API accepted the request, but the object does not have the value that was asked for.".to_owned();
            outcome.diagnostics.push(report(format!("The API ignored `{path}`"), detail).at(path.clone()));
        }
        if creates || ignored.is_empty() {
            outcome.stored.state = plan::fill_unknowns(resource.block, &planned.state, &outcome.stored.state);
        }
        outcome
    }

    pub fn read(&self, resource: &'static Resource, prior: Stored) -> Outcome {
        self.work(resource, "read", &prior, prior.state.clone(), &NULL, lifecycle::refresh)
    }

    /// The CLI reads the object next, and reports it if it is not there.
    pub fn import(&self, resource: &'static Resource, key: ImportKey) -> Outcome {
        let state = match key {
            ImportKey::Id(id) => lifecycle::import(resource, &id),
            ImportKey::Identity(identity) => Ok(identity),
        };
        let private = Private { imported: true, unread: true, ..Private::default() }.to_bytes();
        let is_identity = |field: &Field| resource.is_identity(field);
        let completed = state.and_then(|mut state| {
            plan::fill_defaults(resource.block, &mut state, &self.host()?.settings, &is_identity).map(|()| state)
        });
        match completed {
            Ok(state) => {
                let given = Stored { state: state.clone(), private };
                self.work(resource, "import", &given, state, &NULL, lifecycle::complete_import)
            }
            Err(error) => Outcome { diagnostics: vec![failure(resource, "import", error)], ..Outcome::default() },
        }
    }

    /// Reads a data source or opens an ephemeral resource.
    pub fn look_up(&self, resource: &'static Resource, config: &Value) -> Outcome {
        self.work(resource, "read", &Stored::default(), config.clone(), config, lifecycle::look_up)
    }

    /// Works out a value as a step of the object's read would.
    pub(crate) fn evaluate(
        &self,
        resource: &'static Resource,
        state: &Value,
        value: fn(&lifecycle::Run) -> Result<Value>,
    ) -> Result<Value> {
        Job::new(&*self.host()?, resource, state.clone(), state.clone(), &NULL, Private::default()).evaluate(value)
    }

    fn work(
        &self,
        resource: &'static Resource,
        verb: &str,
        prior: &Stored,
        new: Value,
        config: &Value,
        phase: impl FnOnce(&Job) -> Done,
    ) -> Outcome {
        let host = match self.host() {
            Ok(host) => host,
            Err(error) => {
                return Outcome {
                    stored: prior.clone(),
                    replace: Vec::new(),
                    diagnostics: vec![failure(resource, verb, error)],
                };
            }
        };
        let mut job = Job::new(&host, resource, prior.state.clone(), new, config, Private::read(&prior.private));
        job.module = &self.module;
        let Done { state, error } = phase(&job);
        let mut diagnostics = job.warnings.take();
        if let Some(error) = error {
            let sent = plan::with_secrets(resource.block, &job.new.borrow(), config).known();
            let mapping = Mapping { resource, old: &prior.state, config, settings: &host.settings };
            let refused = if config.is_null() { Vec::new() } else { mapping.refused(&sent, &error.body) };
            diagnostics.extend(blame::pointed(failure(resource, verb, error), refused));
        }
        Outcome {
            stored: Stored { state: state.known(), private: job.private.take().to_bytes() },
            replace: Vec::new(),
            diagnostics,
        }
    }
}

fn failure(resource: &Resource, verb: &str, error: Error) -> Diagnostic {
    Diagnostic::error(format!("Cannot {verb} {}", resource.name), error.message)
}

/// Makes a plan of an unfinished create an update, by leaving open what its last steps may change.
fn leave_open(resource: &Resource, config: &Value, planned: &mut Value) {
    let unset =
        || resource.block.fields.iter().filter(|field| field.is_computed() && config.member(field.name).is_null());
    let is_fixed = |field: &&Field| field.name == "id" || field.local || resource.is_identity(field);
    let open: Vec<_> = unset().filter(|field| !is_fixed(field)).collect();
    for field in if open.is_empty() { unset().collect() } else { open } {
        planned.set(field.name, Value::Unknown);
    }
}
