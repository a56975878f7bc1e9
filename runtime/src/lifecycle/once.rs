//! Sends the call that creates so that it takes effect once, although replies get lost and reads lag behind writes.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Job;
use super::absence::Absence;
use super::retry::{Pauses, is_doubtful};
use crate::{ErrorKind, Json, Result};

/// An object that may just have been made counts as absent only after this long, and this many looks.
const LONGEST_LAG: Duration = Duration::from_secs(10);
const FEWEST_LOOKS: usize = 7;

/// What is known while the step that creates is running.
#[derive(Clone, Copy, Default)]
pub(super) struct Creation {
    /// The call that creates has begun.
    pub sent: bool,
    /// Nothing was there before, so whatever is found there now is ours.
    pub was_absent: bool,
    /// The API may have acted.
    pub doubtful: bool,
    /// It has.
    pub accepted: bool,
}

impl Job<'_> {
    /// After a doubtful failure the call is sent again only once that cannot make a second object. Gives the
    /// reply or, where that was lost, None and the object that was found.
    pub(super) fn create_once<T>(&self, is_idempotent: bool, attempt: impl Fn() -> Result<T>) -> Result<Option<T>> {
        let note = |change: &dyn Fn(&mut Creation)| self.creation.borrow_mut().iter_mut().for_each(change);
        let creation = || self.creation.borrow().unwrap_or_default();
        note(&|creation| creation.sent = true);
        let mut pauses = Pauses::for_retries();
        loop {
            self.check_time()?;
            let error = match attempt() {
                Ok(reply) => {
                    note(&|creation| creation.accepted = true);
                    return Ok(Some(reply));
                }
                Err(error) => error,
            };
            // A 503 says that the request was turned away. It is looked into where that is possible, and believed otherwise.
            let is_doubtful = is_doubtful(&error) && (creation().was_absent || error.kind != ErrorKind::Status(503));
            note(&|creation| creation.doubtful |= is_doubtful);
            if is_doubtful && !creation().was_absent && !is_idempotent {
                return Err(error);
            }
            let is_transient = self.is_transient(&error);
            if is_transient {
                self.pause_after(&error, &mut pauses)?;
            }
            if creation().doubtful && creation().was_absent {
                // A name that is the object's address cannot be given twice, but a name in a list can.
                let may_double = || is_doubtful && matches!(*self.absence.borrow(), Absence::Unlisted);
                let is_found = self.locate()?.is_some()
                    || ((may_double() || !is_transient || !self.is_identified()) && self.await_lag()?.is_some());
                if is_found {
                    note(&|creation| creation.accepted = true);
                    return Ok(None);
                }
            }
            if !is_transient {
                // It was refused, so a step that ignores this may be followed by another that creates.
                note(&|creation| creation.sent = false);
                return Err(error);
            }
        }
    }

    /// The object by its id or, without one, by the lifecycle's `find`.
    pub(super) fn locate(&self) -> Result<Option<Arc<Json>>> {
        match self.resource.lifecycle.find {
            _ if self.is_identified() => self.get(),
            Some(find) => Ok(self.fetch_with(find)?.inspect(|object| self.learn_from(object))),
            None => Ok(None),
        }
    }

    /// As `locate`, for an object that may be too new to show.
    pub(super) fn await_lag(&self) -> Result<Option<Arc<Json>>> {
        let lifecycle = self.resource.lifecycle;
        let can_look = if self.is_identified() { lifecycle.get.is_some() } else { lifecycle.find.is_some() };
        let (started, mut pauses, mut looks) = (Instant::now(), Pauses::up_to(LONGEST_LAG / 4), 0);
        loop {
            let found = self.locate()?;
            looks += 1;
            if found.is_some() || !can_look || (looks >= FEWEST_LOOKS && started.elapsed() >= LONGEST_LAG) {
                return Ok(found);
            }
            // However short the user wants pauses to be, the server's lag is not.
            self.pause(&mut pauses, (looks >= FEWEST_LOOKS).then_some(LONGEST_LAG / 20))?;
        }
    }
}
