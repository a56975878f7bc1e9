//! Waits for conditions to hold and for objects to come to rest.

use std::time::Duration;

use super::retry::Pauses;
use super::{Job, Run, States};
use crate::api::path;
use crate::{Error, ErrorKind, Json, Result};

/// How long a new object may go on answering 404.
const TIME_TO_APPEAR: Duration = Duration::from_secs(5 * 60);
const USUAL_INTERVAL: Duration = Duration::from_secs(10);

pub(super) fn first_text(json: &Json, paths: &[&str]) -> Option<String> {
    paths.iter().map(|at| path::text(json, at)).find(|text| !["", "{}", "[]"].contains(&text.as_str()))
}

/// Says what was being waited for when time ran out.
pub(super) fn during(error: Error, waiting: impl FnOnce() -> String) -> Error {
    match error.kind {
        ErrorKind::Stopped | ErrorKind::TimedOut => Error::new(error.kind, format!("{error} while {}", waiting())),
        _ => error,
    }
}

impl Run<'_> {
    /// The duration that a value spells, or else the usual pause.
    pub fn interval(&self, value: crate::Value) -> Duration {
        super::host::duration(&value).filter(|length| !length.is_zero()).unwrap_or(USUAL_INTERVAL)
    }

    /// Repeats `step` until it gives true, pausing up to `interval` in between.
    pub fn until(&self, interval: Duration, mut step: impl FnMut() -> Result<bool>) -> Result {
        let mut pauses = Pauses::up_to(interval);
        while !step()? {
            self.job.pause(&mut pauses, self.job.retry_after.take()).map_err(|error| {
                match self.reply("stderr").text() {
                    Some(said) => during(error, || format!("repeating a program, which last said: {}", said.trim())),
                    None => error,
                }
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
            self.pause(&mut pauses, self.retry_after.take())
                .map_err(|error| during(error, || format!("the object {}", told())))?;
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
        if self.apply.get().is_some() {
            return self.await_finalizers();
        }
        let unless_told = self.should_go.get().then_some(USUAL_INTERVAL);
        let Some(interval) = self.states().map(|states| states.interval).or(unless_told) else { return Ok(()) };
        let gone = self.run().until(interval, || Ok(self.get()?.is_none()));
        gone.map_err(|error| during(error, || "waiting for the object to go".to_owned()))
    }
}
