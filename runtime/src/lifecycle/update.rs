//! Updates an object, and stores what is true if that fails half way.

use super::{Done, Job};
use crate::plan::Reading;
use crate::{Error, ErrorKind, Result, Value};

pub(crate) fn update(job: &Job) -> Done {
    let prior = job.old.borrow().clone();
    job.begin("update");
    let error = match try_update(job) {
        Ok(state) => return Done::new(state, Ok(())),
        Err(error) => error,
    };
    // With the prior state as the basis, whatever the API cannot show is tried again by the next run.
    let mut basis = prior.clone();
    job.begin_grace();
    job.live.take();
    let observed = job.read().map(|fresh| {
        let fresh = fresh?;
        for identity in job.resource.identity.iter().filter(|identity| fresh.member(identity.field).is_set()) {
            basis.set(identity.field, fresh.member(identity.field).clone());
        }
        Some(job.state(&basis, &fresh, Reading::Refresh))
    });
    Done::new(observed.ok().flatten().unwrap_or_else(|| job.with_operation(prior)), Err(error))
}

fn try_update(job: &Job) -> Result<Value> {
    let _locks = job.take_locks()?;
    job.resume_operation()?;
    if job.private.borrow().steps_done.is_some() {
        let prior = job.old.borrow().clone();
        job.set_old(Value::Null);
        let finished = job.finish_create();
        job.set_old(prior.clone());
        finished?;
        // Those steps may have made some of the changes that the plan shows.
        job.set_old(job.observe(&prior, Reading::Refresh)?.unwrap_or(prior));
    }
    let before = job.settle_first()?;
    job.perform(job.resource.lifecycle.update)?;
    match job.settle()?.broken {
        Some(state) if before.broken.is_none() => Err(Error::new(ErrorKind::Failed, format!("the object {state}"))),
        _ => job.observe_applied(),
    }
}
