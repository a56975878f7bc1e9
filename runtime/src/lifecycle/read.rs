//! Reads an object: to refresh it, for a data source, and on the way through the other phases.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::absence::{not_about_the_object, not_the_object};
use super::host::not_known_yet;
use super::job::guarded;
use super::{Done, Job, Run, Steps};
use crate::plan::{self, Reading};
use crate::schema::Field;
use crate::{Error, Json, Result, Value, json};

impl Run<'_> {
    /// In a read: what it finds changed must not lead to a replacement.
    #[doc(hidden)]
    pub fn keep_outside_changes(&self) {
        self.job.keeps_outside_changes.set(true);
    }
}

impl Job<'_> {
    pub(crate) fn evaluate(&self, value: fn(&Run) -> Result<Value>) -> Result<Value> {
        self.begin("read");
        guarded(|| value(&self.run()))
    }

    /// Runs steps whose reply is the object, without disturbing what the current step sees as the last reply.
    pub(super) fn fetch_with(&self, steps: Steps) -> Result<Option<Arc<Json>>> {
        let (reply, head, creation) = (self.reply.take(), self.head.take(), self.creation.take());
        let result = guarded(|| steps(&self.run()));
        self.creation.replace(creation);
        let object = self.reply.replace(reply);
        self.etag.replace(self.head.replace(head).header("etag").map(str::to_owned));
        self.live.take();
        match result {
            Err(error) if error.is_not_found() => return Ok(None),
            result => result?,
        }
        let object = match &*object {
            Json::Object(_) => object,
            Json::Array(items) => Arc::new(json!({ "items": items })),
            Json::Null if self.resource.lifecycle.create.is_none() => Arc::new(json!({})),
            // Taking this for an object with nothing set would plan to rebuild it.
            other => return Err(not_the_object(other)),
        };
        Ok(self.live.borrow_mut().insert(object).clone().into())
    }

    /// The object as the server has it, or None if it is gone.
    pub(super) fn get(&self) -> Result<Option<Arc<Json>>> {
        let Some(get) = self.resource.lifecycle.get else { return Ok(None) };
        let is_renamed = |field: &&str| matches!(self.old.borrow().member(field), old if old.is_set() && old != self.new.borrow().member(field));
        let renamed: Vec<&str> =
            self.resource.identity.iter().map(|identity| identity.field).filter(is_renamed).collect();
        // Until a rename has gone through, the object is under its old name, and the new one may be another's.
        if !renamed.is_empty() {
            let new = self.new.borrow().clone();
            renamed.iter().for_each(|field| self.new.borrow_mut().set(field, self.old.borrow().member(field).clone()));
            let found = self.fetch_with(get);
            self.new.replace(new);
            if !matches!(found, Ok(None)) {
                return found;
            }
        }
        self.fetch_with(get)
    }

    /// Everything that the API says of the object, or None if it is gone.
    pub(super) fn read(&self) -> Result<Option<Value>> {
        self.read_against(None)
    }

    /// As `read`. Of an object that others write to as well, `basis` says which part is the user's.
    pub(super) fn read_against(&self, basis: Option<&Value>) -> Result<Option<Value>> {
        let known = self.live.borrow().clone();
        if known.is_none() && self.get()?.is_none() {
            return Ok(None);
        }
        let kept = self.saved.take();
        self.read_so_far.replace(Some(Default::default()));
        let more = self.perform(self.resource.lifecycle.read_more).map_err(not_about_the_object);
        self.read_so_far.take();
        let attachments = self.saved.replace(kept);
        more?;
        let mut object = self.run().object()?;
        self.live.take();
        if !attachments.is_null() {
            crate::api::path::put(Arc::make_mut(&mut object), "", attachments);
        }
        let fresh = self.flatten(&object)?;
        if self.resource.lifecycle.create.is_some() {
            self.expect_object(&object, &fresh)?;
        }
        Ok(Some(if self.apply.get().is_some() { self.own_part(&object, fresh, basis)? } else { fresh }))
    }

    /// The state that is true now; for a resource that exists only in state, `basis`.
    pub(super) fn observe(&self, basis: &Value, reading: Reading) -> Result<Option<Value>> {
        let before = self.new.borrow().clone();
        let fresh =
            if self.resource.lifecycle.get.is_some() { self.read_against(Some(basis))? } else { Some(basis.known()) };
        // What the read's own steps `set` belongs in state too.
        let mut basis = basis.clone();
        for (name, value) in self.new.borrow().entries().iter().filter(|(name, value)| before.member(name) != *value) {
            basis.set(name, value.clone());
        }
        Ok(fresh.map(|fresh| self.state(&basis, &fresh, reading)))
    }

    /// Fills in what a read needs or cannot give, and state may lack after an import or a new release.
    pub(super) fn fill_unread_defaults(&self) -> Result {
        let mut state = self.new.borrow().clone();
        let stored = state.clone();
        let is_lacking = |field: &Field| stored.member(field.name).is_null() || field.unset_is_zero;
        let is_needed = |field: &Field| (field.unread && is_lacking(field)) || self.resource.is_identity(field);
        plan::fill_defaults(self.resource.block, &mut state, &self.host.settings, &is_needed)?;
        self.set_old(state.clone());
        self.set("", state);
        Ok(())
    }
}

pub(crate) fn refresh(job: &Job) -> Done {
    job.host.has_refreshed.store(true, Ordering::Relaxed);
    let prior = job.old.borrow().clone();
    match try_refresh(job).and_then(|state| state.map_or_else(|| job.prove_absence().map(|()| Value::Null), Ok)) {
        Ok(state) => Done::new(state, Ok(())),
        // The API's address may come from a resource that this plan is yet to make or change.
        Err(error) if error.message == not_known_yet().message && !job.private.borrow().unread => {
            let detail = "The provider's settings depend on values that are not known yet, so the plan goes by state.";
            job.warn(format!("{} was not refreshed", job.resource.name), detail);
            Done::new(prior, Ok(()))
        }
        Err(error) => Done::new(prior, Err(error)),
    }
}

fn try_refresh(job: &Job) -> Result<Option<Value>> {
    job.fill_unread_defaults()?;
    job.begin("create");
    job.resume_operation()?;
    let private = job.private.borrow().clone();
    if private.steps_done.is_some() {
        // The run that was cut short may have ended a moment ago.
        if job.resource.lifecycle.get.is_some() && job.await_lag()?.is_none() {
            return Ok(None);
        }
        job.settle()?;
    }
    if private.unread {
        job.settle_first()?;
    }
    job.begin("read");
    job.may_use_cache.set(private.steps_done.is_none());
    let basis = job.new.borrow().clone();
    let state = job.observe(&basis, if private.unread { Reading::Import } else { Reading::Refresh })?;
    let mut private = job.private.borrow_mut();
    if let Some(state) = state.as_ref().filter(|_| job.keeps_outside_changes.get() && !private.unread) {
        plan::note_overwritten(&mut private.overwritten, job.resource.block, &basis, state);
    }
    if let Some(state) = state.as_ref().filter(|_| !private.unread) {
        private.managed = plan::elements::managed(job.resource.block, &private.managed, &basis, &Value::Null, state);
    }
    private.unread = false;
    private.steps_done = private.steps_done.filter(|done| *done < job.resource.lifecycle.after_create.len());
    Ok(state)
}

/// Reads a data source or an ephemeral resource.
pub(crate) fn look_up(job: &Job) -> Done {
    let found = || {
        job.fill_unread_defaults()?;
        let mut arguments = job.new.borrow().clone();
        plan::fill_defaults(job.resource.block, &mut arguments, &job.host.settings, &|_| true)?;
        job.set("", arguments);
        job.set_old(Value::Null);
        job.begin("read");
        job.may_use_cache.set(true);
        let fresh = job.read()?.ok_or_else(|| Error::failed(format!("there is no such object: {}", job.describe())))?;
        let mut state = job.state(&job.new.borrow(), &fresh, Reading::LookUp);
        job.config
            .entries()
            .iter()
            .filter(|(name, value)| value.is_set() && !job.resource.block.field(name).is_some_and(|it| it.normalized))
            .for_each(|(name, value)| state.set(name, value.clone()));
        Ok(state)
    };
    found().map_or_else(|error| Done::new(Value::Null, Err(error)), |state| Done::new(state, Ok(())))
}
