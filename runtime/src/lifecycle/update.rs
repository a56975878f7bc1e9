//! Updates an object, and stores what is true if that fails half way.

use std::time::Duration;

use super::job::guarded;
use super::retry::Pauses;
use super::{Done, Job};
use crate::plan::{self, Reading, Reported};
use crate::scope::Frame;
use crate::{Diagnostic, Error, ErrorKind, Result, Value};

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
    let observed = job.read_against(Some(&prior)).map(|fresh| {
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
    let is_trusting = job.private.borrow().is_trusting();
    if is_trusting {
        claim_entries(job)?;
    }
    let before = job.settle_first()?;
    note_reported(job)?;
    super::create::make_up_names(job);
    job.perform(job.resource.lifecycle.update)?;
    let state = match job.settle()?.broken {
        Some(state) if before.broken.is_none() => Err(Error::new(ErrorKind::Failed, format!("the object {state}"))),
        _ => observe_updated(job),
    }?;
    job.private.borrow_mut().adopted |= is_trusting;
    Ok(state)
}

/// State cannot tell a zero that the server reported from one that stands for nothing.
fn note_reported(job: &Job) -> Result {
    let (block, lifecycle) = (job.resource.block, job.resource.lifecycle);
    let is_needed =
        plan::carries_values_over(Frame { block, new: &job.new.borrow(), old: &job.old.borrow(), config: job.config });
    if !is_needed || lifecycle.get.is_none() || lifecycle.update.is_none() {
        return Ok(());
    }
    let object = job.run().object()?;
    let stated = guarded(|| job.with_scope(|scope| (lifecycle.flatten)(&object, &scope.without_presumptions())));
    // The mapping may need what later steps of a read attach.
    if let (Ok(stated), Ok(implied)) = (stated, job.flatten(&object)) {
        job.reported.replace(Some(Reported { stated, implied }));
        job.expanded[0].take();
    }
    Ok(())
}

/// Import cannot tell which entries are the user's, so those that the server has already need no call.
fn claim_entries(job: &Job) -> Result {
    let prior = job.old.borrow().clone();
    let claimed = plan::claiming_entries(job.resource.block, &prior, &job.new.borrow());
    if claimed != prior {
        job.set_old(job.observe(&claimed, Reading::Refresh)?.unwrap_or(prior));
        let target = plan::continuing_claimed(job.resource.block, &job.new.borrow(), &job.old.borrow());
        job.set("", target);
    }
    Ok(())
}

/// The state after an update. One that does not show the change is read again, as reads may lag behind writes.
fn observe_updated(job: &Job) -> Result<Value> {
    const LOOKS: usize = 5;
    let block = job.resource.block;
    let (target, prior) = (job.new.borrow().clone(), job.old.borrow().clone());
    let change = Frame { block, new: &target, old: &prior, config: job.config };
    let (mut pauses, mut state) = (Pauses::up_to(Duration::from_secs(2)), job.observe_applied()?);
    for _ in 1..LOOKS {
        if plan::ignored_fields(change, &state).is_empty() || job.pause(&mut pauses, None).is_err() {
            break;
        }
        state = job.observe_applied()?;
    }
    // State shows only the user's entries, so it would not show that a removed one is still there.
    let restored = plan::with_unseen_removals(block, &target, &prior);
    if restored != target {
        let shown = job.observe(&restored, Reading::Apply)?.unwrap_or_default();
        let ignored = plan::ignored_fields(change, &state);
        for path in plan::ignored_fields(change, &shown).into_iter().filter(|path| !ignored.contains(path)) {
            let detail = "The object still has it, and state no longer shows it. The server may have put it back.";
            let warning = Diagnostic::warning(format!("The API kept what was removed from `{path}`"), detail);
            job.warnings.borrow_mut().push(warning.at(path));
        }
    }
    Ok(state)
}
