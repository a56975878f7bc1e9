//! Deletes an object.

use super::{Done, Job};
use crate::{Error, ErrorKind, Result, Value};

pub(crate) fn delete(job: &Job) -> Done {
    job.begin("delete");
    match try_delete(job) {
        Ok(()) => Done::new(Value::Null, Ok(())),
        Err(error) => Done::new(job.with_operation(job.old.borrow().clone()), Err(error)),
    }
}

fn try_delete(job: &Job) -> Result {
    if job.resource.lifecycle.delete.is_none() {
        return Ok(());
    }
    job.resume_operation()?;
    // A create whose reply was lost may have left state without the object's id.
    if job.private.borrow().steps_done.is_some() && !job.is_identified() && job.await_lag()?.is_none() {
        return job.prove_absence();
    }
    let _locks = job.take_locks()?;
    job.settle_first()?;
    let warnings = job.warnings.borrow().len();
    // An API that has its own way to say "gone" may refuse to delete such an object in any way.
    let may_be_gone =
        |error: &Error| error.is_not_found() || (job.should_go.get() && matches!(error.kind, ErrorKind::Status(_)));
    match job.perform(job.resource.lifecycle.delete) {
        // A step that looks at the object or its parent may find it gone.
        Err(error) if may_be_gone(&error) && job.resource.lifecycle.get.is_some() && job.get()?.is_none() => {
            return job.prove_absence();
        }
        result => result?,
    }
    // It will not go if it was only forgotten, or if its failure to go was passed over.
    if job.ended.get() || job.warnings.borrow().len() > warnings { Ok(()) } else { job.await_gone() }
}
