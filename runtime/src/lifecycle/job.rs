//! The work on one object during one protocol call: its values, its deadline and what it has learnt.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::absence::Absence;
use super::host::{Fetched, duration};
use super::once::Creation;
use super::{Host, Lock, Private, Run, Steps};
use crate::plan::elements::Keys;
use crate::plan::{self, Reading, Reported};
use crate::schema::{Condition, Derived, Resource};
use crate::scope::{Frame, Scope};
use crate::transport::{Answer, Version};
use crate::{Diagnostic, Error, ErrorKind, Json, Result, Value};

/// How long a job may go on after Ctrl-C or its timeout, to learn what to store.
const GRACE: Duration = Duration::from_secs(5);

/// The end of a job. There can be both a state and an error.
pub(crate) struct Done {
    pub state: Value,
    pub error: Option<Error>,
}

pub(crate) struct Job<'a> {
    pub host: &'a Host,
    pub resource: &'static Resource,
    pub config: &'a Value,
    /// What the object's module adds to the user agent.
    pub module: &'a str,
    /// Null at create.
    pub old: RefCell<Value>,
    /// The target, or the state when nothing is to change.
    pub new: RefCell<Value>,
    pub private: RefCell<Private>,
    pub warnings: RefCell<Vec<Diagnostic>>,
    /// The elements that an update deletes and makes again.
    pub replaced: RefCell<Keys>,
    /// The elements that the plan saw. `old` may be read again, and what came or went since is not to be undone.
    pub(super) planned_from: Keys,
    /// What the server had when an update began, if that decides what is sent.
    pub(super) reported: RefCell<Option<Reported>>,
    /// The new object as it was before the steps after create.
    pub first_seen: RefCell<Option<Value>>,
    /// `new` and `old` in the API's form, once asked for.
    pub(super) expanded: [RefCell<Option<Arc<Json>>>; 2],
    /// The object as last read, until something may have changed it.
    pub(super) live: RefCell<Option<Arc<Json>>>,
    pub(super) reply: RefCell<Arc<Json>>,
    /// The status and headers of the reply to the last step's call.
    pub(super) head: RefCell<Answer>,
    /// The `ETag` header that came with `live`.
    pub(super) etag: RefCell<Option<String>>,
    /// The pause that the last reply of any kind asked for.
    pub(super) retry_after: Cell<Option<Duration>>,
    pub(super) saved: RefCell<Json>,
    /// The version of each document that was read from a store.
    pub(super) versions: RefCell<HashMap<String, Version>>,
    pub(super) temp: OnceCell<std::io::Result<tempfile::TempDir>>,
    pub(super) creation: RefCell<Option<Creation>>,
    pub(super) absence: RefCell<Absence>,
    pub(super) may_use_cache: Cell<bool>,
    /// While a read's further steps run: their cached calls so far. Even a read that must be fresh makes each once.
    pub(super) read_so_far: RefCell<Option<HashMap<String, Fetched>>>,
    /// A `stop` step has ended the phase.
    pub(super) ended: Cell<bool>,
    /// The delete is over only once a read finds the object gone.
    pub(super) should_go: Cell<bool>,
    /// The lifecycle has `keep_outside_changes`.
    pub(super) keeps_outside_changes: Cell<bool>,
    /// The object is under server-side apply.
    pub(super) apply: Cell<Option<&'static super::Apply>>,
    pub(super) deadline: Cell<Instant>,
    in_grace: Cell<bool>,
}

impl<'a> Job<'a> {
    pub fn new(
        host: &'a Host,
        resource: &'static Resource,
        old: Value,
        new: Value,
        config: &'a Value,
        private: Private,
    ) -> Self {
        Job {
            host,
            resource,
            config,
            module: "",
            planned_from: plan::elements::keys_in(resource.block, &old),
            old: old.into(),
            new: new.into(),
            private: private.into(),
            warnings: RefCell::default(),
            replaced: RefCell::default(),
            reported: RefCell::default(),
            first_seen: RefCell::default(),
            expanded: Default::default(),
            live: RefCell::default(),
            reply: RefCell::default(),
            head: RefCell::default(),
            etag: RefCell::default(),
            retry_after: Cell::new(None),
            saved: RefCell::default(),
            versions: RefCell::default(),
            temp: OnceCell::new(),
            creation: RefCell::default(),
            absence: RefCell::default(),
            may_use_cache: Cell::new(false),
            read_so_far: RefCell::default(),
            ended: Cell::new(false),
            should_go: Cell::new(false),
            keeps_outside_changes: Cell::new(false),
            apply: Cell::new(None),
            deadline: Cell::new(Instant::now()),
            in_grace: Cell::new(false),
        }
    }

    /// Starts the clock for `create`, `read`, `update` or `delete`.
    pub(super) fn begin(&self, phase: &str) {
        let limit = |name: &str| {
            let declared =
                self.resource.lifecycle.timeouts.iter().find(|(phase, _)| *phase == name).map(|(_, limit)| *limit);
            duration(self.new.borrow().member("timeouts").member(name)).or(declared)
        };
        let usual = Duration::from_secs(if phase == "read" { 2 * 60 } else { 20 * 60 });
        self.deadline.set(Instant::now() + limit(phase).or_else(|| limit("default")).unwrap_or(usual));
    }

    /// Runs `work` with a deadline that is no later than `limit` from now.
    pub(super) fn limited<T>(&self, limit: Duration, work: impl FnOnce() -> T) -> T {
        let outer = self.deadline.replace(self.deadline.get().min(Instant::now() + limit));
        let result = work();
        self.deadline.set(outer);
        result
    }

    /// Allows a few more seconds, whatever has ended the job.
    pub(super) fn begin_grace(&self) {
        self.in_grace.set(true);
        self.deadline.set(Instant::now() + GRACE);
    }

    /// Waits for a future until Ctrl-C or the deadline.
    pub(super) fn block<T>(&self, work: impl Future<Output = Result<T>>) -> Result<T> {
        self.block_for(Duration::ZERO, work)
    }

    /// As `block`, but a request that has left gets a moment to be answered, as its reply says what to resume.
    pub(super) fn block_politely<T>(&self, work: impl Future<Output = Result<T>>) -> Result<T> {
        self.block_for(GRACE, work)
    }

    pub(super) fn check_time(&self) -> Result {
        match () {
            () if self.host.stop.is_cancelled() && !self.in_grace.get() => Err(interrupted()),
            () if Instant::now() >= self.deadline.get() => Err(timed_out()),
            () => Ok(()),
        }
    }

    fn block_for<T>(&self, grace: Duration, work: impl Future<Output = Result<T>>) -> Result<T> {
        self.check_time()?;
        let stopped = async {
            self.host.stop.cancelled().await;
            tokio::time::sleep(grace).await;
        };
        self.host.runtime.block_on(async {
            tokio::select! {
                biased;
                result = work => result,
                () = stopped, if !self.in_grace.get() => Err(interrupted()),
                () = tokio::time::sleep_until(self.deadline.get().into()) => Err(timed_out()),
            }
        })
    }

    /// The variables for programs.
    pub(super) fn environment(&self) -> Result<super::Environment> {
        let environment = self.host.environment()?;
        #[cfg(feature = "store")]
        let environment = self.block(crate::transport::store::for_program(environment))?;
        Ok(environment)
    }

    pub(super) fn run(&self) -> Run<'_> {
        Run::new(self)
    }

    /// Runs a phase, which a `stop` step may end early.
    pub(super) fn perform(&self, steps: Option<Steps>) -> Result {
        self.ended.set(false);
        steps
            .map_or(Ok(()), |steps| guarded(|| steps(&self.run())))
            .or_else(|error| if self.ended.get() { Ok(()) } else { Err(error) })
    }

    /// The locks are held until what this returns is dropped.
    pub(super) fn take_locks(&self) -> Result<Vec<Box<dyn Send>>> {
        let take = |lock: &Lock| {
            let (Lock::Exclusive(name) | Lock::Shared(name)) = lock;
            let named = self.host.lock(name(&self.run())?);
            self.block(async {
                Ok::<Box<dyn Send>, _>(match lock {
                    Lock::Exclusive(_) => Box::new(named.write_owned().await),
                    Lock::Shared(_) => Box::new(named.read_owned().await),
                })
            })
        };
        self.resource.lifecycle.locks.iter().map(take).collect()
    }

    pub(super) fn with_scope<T>(&self, look: impl FnOnce(&Scope) -> T) -> T {
        let frame =
            Frame { block: self.resource.block, new: &self.new.borrow(), old: &self.old.borrow(), config: self.config };
        look(&Scope::new(frame, &self.host.settings))
    }

    pub(super) fn holds(&self, condition: Condition) -> bool {
        self.with_scope(condition)
    }

    pub(super) fn set(&self, path: &str, value: Value) {
        self.new.borrow_mut().set(path, value);
        self.expanded[0].take();
    }

    pub(super) fn set_old(&self, old: Value) {
        self.old.replace(old);
        self.expanded[1].take();
    }

    /// The new object, or the old one, in the API's form.
    pub(super) fn expand(&self, old: bool) -> Result<Arc<Json>> {
        let cache = &self.expanded[usize::from(old)];
        if let Some(json) = &*cache.borrow() {
            return Ok(json.clone());
        }
        let block = self.resource.block;
        let value =
            if old { self.old.borrow().clone() } else { plan::with_secrets(block, &self.as_sent(), self.config) };
        let json = Arc::new(self.expand_value(value)?);
        Ok(cache.borrow_mut().insert(json).clone())
    }

    fn as_sent(&self) -> Value {
        let (new, old, reported) = (self.new.borrow(), self.old.borrow(), self.reported.borrow());
        if old.is_null() || self.config.is_null() {
            return new.clone();
        }
        let frame = Frame { block: self.resource.block, new: &new, old: &old, config: self.config };
        plan::as_sent(frame, reported.as_ref().map(|it| (&it.stated, &it.implied)))
    }

    pub(super) fn expand_value(&self, mut value: Value) -> Result<Json> {
        let block = self.resource.block;
        // Where `""` stands for unset, it is not a value to send.
        plan::each_object_mut(block, &mut value, &mut |block, object| {
            for field in block.fields.iter().filter(|field| field.unset_is_zero) {
                if object.member(field.name).as_str() == Some("") {
                    object.set(field.name, Value::Null);
                }
            }
        });
        let frame = Frame { block, new: &value, old: &self.old.borrow(), config: self.config };
        (self.resource.lifecycle.expand)(&value, &Scope::new(frame, &self.host.settings))
    }

    pub(super) fn flatten(&self, json: &Json) -> Result<Value> {
        let fresh = guarded(|| self.with_scope(|scope| (self.resource.lifecycle.flatten)(json, scope)))?;
        crate::secrets::remember_in(self.resource.block, &fresh);
        Ok(fresh)
    }

    /// State made of what the API returned, with `basis` for what it did not.
    pub(super) fn state(&self, basis: &Value, fresh: &Value, reading: Reading) -> Value {
        let mut state = plan::reconcile(self.resource.block, &basis.known(), fresh, reading, &self.host.settings);
        for identity in
            self.resource.identity.iter().filter(|identity| !state.member(identity.field).is_set()).collect::<Vec<_>>()
        {
            state.set(identity.field, basis.member(identity.field).known());
        }
        self.with_operation(state)
    }

    /// Shows the unfinished operation, or that there is none, in the field that has that role.
    pub(super) fn with_operation(&self, mut state: Value) -> Value {
        for field in self.resource.block.fields.iter().filter(|field| matches!(field.derived, Some(Derived::Operation)))
        {
            let name = self.private.borrow().operation.as_ref().map(|operation| Value::from(operation.name.as_str()));
            if name.is_some() || state.member(field.name).is_set() {
                state.set(field.name, name.unwrap_or_default());
            }
        }
        state
    }

    pub(super) fn warn(&self, summary: impl Into<String>, detail: impl Into<String>) {
        self.warnings.borrow_mut().push(Diagnostic::warning(summary, detail));
    }
}

/// Makes an error of a hook's panic, so that an object which was made meanwhile still reaches state.
pub(super) fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Err(Error::failed(format!("the provider has a bug: {}", message.unwrap_or("it panicked"))))
    })
}

fn interrupted() -> Error {
    Error::new(ErrorKind::Stopped, "interrupted")
}

fn timed_out() -> Error {
    Error::new(ErrorKind::TimedOut, "the time limit ran out")
}

impl Done {
    pub(super) fn new(state: Value, result: Result) -> Self {
        Done { state, error: result.err() }
    }
}
