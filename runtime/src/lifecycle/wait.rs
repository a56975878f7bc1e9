//! Waits for operations to end and for objects to come to rest.

use std::time::Duration;

use super::absence::not_about_the_object;
use super::private::Operation;
use super::retry::Pauses;
use super::{Call, Endpoint, Job, Run, States, Waiter};
use crate::api::path;
use crate::schema::Derived;
use crate::transport::Answer;
use crate::{Error, ErrorKind, Json, Result, log};

/// How long a new object may go on answering 404.
const TIME_TO_APPEAR: Duration = Duration::from_secs(5 * 60);

fn first_text(json: &Json, paths: &[&str]) -> Option<String> {
    paths.iter().map(|at| path::text(json, at)).find(|text| !["", "{}", "[]"].contains(&text.as_str()))
}

/// Says what was being waited for when time ran out.
fn during(error: Error, waiting: impl FnOnce() -> String) -> Error {
    match error.kind {
        ErrorKind::Stopped | ErrorKind::TimedOut => Error::new(error.kind, format!("{error} while {}", waiting())),
        _ => error,
    }
}

impl Run<'_> {
    /// The duration that a value spells, or else the usual pause.
    pub fn interval(&self, value: crate::Value) -> Duration {
        super::host::duration(&value).filter(|length| !length.is_zero()).unwrap_or(Duration::from_secs(10))
    }

    /// Repeats `step` until it gives true, pausing up to `interval` in between.
    pub fn until(&self, interval: Duration, mut step: impl FnMut() -> Result<bool>) -> Result {
        let mut pauses = Pauses::up_to(interval);
        while !step()? {
            self.job.pause(&mut pauses, None).map_err(|error| match self.reply("stderr").text() {
                Some(said) => during(error, || format!("repeating a program, which last said: {}", said.trim())),
                None => error,
            })?;
        }
        Ok(())
    }

    /// Repeats `step` until its reply is in a ready state.
    pub fn until_ready(&self, states: &States, step: impl Fn() -> Result) -> Result {
        if !self.job.heeds(states) {
            return step();
        }
        let rest = self.job.await_rest(states, || step().map(|()| Some(self.job.reply.borrow().clone())))?;
        rest.broken
            .or(rest.resting)
            .map_or(Ok(()), |state| Err(Error::failed(format!("the object that this one waits for {state}"))))
    }
}

/// Where an object came to rest. With neither member it is ready, or gone.
#[derive(Default)]
pub(super) struct Rest {
    /// Each finishes the sentence "the object ...".
    pub broken: Option<String>,
    resting: Option<String>,
}

impl Job<'_> {
    /// Follows the operation that a call answered with, and gives it as it ended.
    pub(super) fn follow(
        &self,
        endpoint: &'static Endpoint,
        waiter: &'static Waiter,
        answer: Answer,
        creates: bool,
    ) -> Result<Answer> {
        let name = path::text(answer.body(), waiter.operation);
        // A call that had nothing to do may answer with no operation.
        if name.is_empty() {
            return Ok(answer);
        }
        self.private.borrow_mut().operation =
            Some(Operation { endpoint: endpoint.name.into(), waiter: waiter.name.into(), name: name.clone() });
        self.await_operation(endpoint, waiter, &name, Some(answer), creates)
    }

    fn await_operation(
        &self,
        endpoint: &'static Endpoint,
        waiter: &'static Waiter,
        name: &str,
        mut seen: Option<Answer>,
        creates: bool,
    ) -> Result<Answer> {
        let (run, is_resumed) = (self.run(), seen.is_none());
        let call = Call::get(endpoint, (waiter.poll)(&run, &name.into())?);
        let request = call.request(&run)?;
        // An operation from an earlier run may have been forgotten for good.
        let also = if is_resumed { &[] } else { waiter.retry };
        let mut pauses = Pauses::up_to(waiter.interval);
        let answer = loop {
            let has_ended = |operation: &Json| {
                let state = path::text(operation, waiter.state);
                let is_running = state.is_empty()
                    || waiter.pending.contains(&state.as_str())
                    || (waiter.pending.is_empty() && first_text(operation, waiter.error).is_none());
                waiter.target.contains(&state.as_str()) || !is_running
            };
            match seen.take() {
                Some(answer) if has_ended(answer.body()) => break answer,
                Some(answer) => self
                    .pause(&mut pauses, answer.retry_after())
                    .map_err(|error| during(error, || format!("waiting for the operation {name}")))?,
                None => {}
            }
            let polled = self.retrying(also, || self.attempt(endpoint, request.clone()));
            seen = Some(polled.map_err(|error| {
                during(not_about_the_object(error), || format!("waiting for the operation {name}"))
            })?);
        };
        let operation = answer.body();
        self.private.borrow_mut().operation = None;
        self.live.take();
        self.host.forget_cached();
        if creates {
            self.identify(operation)?;
        }
        let state = path::text(operation, waiter.state);
        match first_text(operation, waiter.error) {
            Some(reason) => Err(Error::failed(format!("the operation {name} failed: {reason}"))),
            None if !waiter.target.contains(&state.as_str()) => {
                Err(Error::failed(format!("the operation {name} ended as {state}")))
            }
            None => Ok(answer),
        }
    }

    /// Waits for an operation that an earlier run left. How it ended is only a warning: the object shows what is true.
    pub(super) fn resume_operation(&self) -> Result {
        let (service, lifecycle) = (self.host.provider.service, self.resource.lifecycle);
        let in_field =
            self.resource.block.fields.iter().find(|field| matches!(field.derived, Some(Derived::Operation)));
        let in_field =
            in_field.and_then(|field| self.old.borrow().member(field.name).text()).filter(|name| !name.is_empty());
        let remembered = self.private.borrow().operation.clone();
        let (route, name) = match (remembered, in_field) {
            (Some(operation), _) => {
                let endpoint = service.endpoints.iter().copied().find(|endpoint| endpoint.name == operation.endpoint);
                (
                    endpoint.zip(service.waiters.iter().copied().find(|waiter| waiter.name == operation.waiter)),
                    operation.name,
                )
            }
            // Another provider wrote this state, and does so only for a create.
            (None, Some(name)) => {
                self.private.borrow_mut().steps_done = Some(0);
                (lifecycle.create_operation, name)
            }
            (None, None) => return Ok(()),
        };
        log::info(format_args!("{}: resuming the operation {name}", self.resource.name));
        let creates = self.private.borrow().steps_done == Some(0);
        match route.map(|(endpoint, waiter)| self.await_operation(endpoint, waiter, &name, None, creates)) {
            Some(Err(error)) if matches!(error.kind, ErrorKind::Stopped | ErrorKind::TimedOut) => return Err(error),
            Some(Err(error)) => {
                self.warn(format!("An earlier operation on {} did not end well", self.resource.name), error.message)
            }
            _ => {}
        }
        self.private.borrow_mut().operation = None;
        let cleared = self.with_operation(self.old.borrow().clone());
        self.set_old(cleared);
        Ok(())
    }

    fn heeds(&self, states: &States) -> bool {
        states.condition.is_none_or(|condition| self.holds(condition))
    }

    pub(super) fn states(&self) -> Option<&'static States> {
        self.resource.lifecycle.states.as_ref().filter(|states| self.heeds(states))
    }

    fn await_rest(&self, states: &States, look: impl Fn() -> Result<Option<std::sync::Arc<Json>>>) -> Result<Rest> {
        let mut pauses = Pauses::up_to(states.interval);
        loop {
            let Some(object) = look()? else { return Ok(Rest::default()) };
            let state = path::text(&object, states.state);
            let is = |class: &[&str]| class.contains(&state.as_str());
            let told = || {
                format!(
                    "is in the state {state}{}",
                    first_text(&object, states.reason).map(|reason| format!(": {reason}")).unwrap_or_default()
                )
            };
            if is(states.ready) || is(states.resting) || is(states.error) {
                return Ok(Rest { broken: is(states.error).then(told), resting: is(states.resting).then(told) });
            }
            self.pause(&mut pauses, None).map_err(|error| during(error, || format!("the object {}", told())))?;
        }
    }

    /// Waits out whatever the object is busy with.
    pub(super) fn settle(&self) -> Result<Rest> {
        let Some(states) = self.states() else { return Ok(Rest::default()) };
        let rest = self.await_rest(states, || self.get())?;
        rest.resting.iter().for_each(|state| {
            self.warn(format!("{} is not ready", self.resource.name), format!("The object {state}."))
        });
        Ok(rest)
    }

    pub(super) fn settle_first(&self) -> Result<Rest> {
        if self.states().is_some_and(|states| states.settle_first) { self.settle() } else { Ok(Rest::default()) }
    }

    /// Waits until a new object can be read and is ready.
    pub(super) fn await_ready(&self) -> Result {
        if self.resource.lifecycle.get.is_none() {
            return Ok(());
        }
        let appeared =
            self.limited(TIME_TO_APPEAR, || self.run().until(Duration::from_secs(5), || Ok(self.get()?.is_some())));
        appeared.map_err(|error| during(error, || "waiting for the new object to appear".to_owned()))?;
        self.settle()?.broken.map_or(Ok(()), |state| Err(Error::failed(format!("the object {state}"))))
    }

    pub(super) fn await_gone(&self) -> Result {
        let Some(states) = self.states() else { return Ok(()) };
        let gone = self.run().until(states.interval, || Ok(self.get()?.is_none()));
        gone.map_err(|error| during(error, || "waiting for the object to go".to_owned()))
    }
}
