//! Creates an object so that it is never made twice and never lost.

use std::sync::Arc;

use super::once::Creation;
use super::{Done, Job};
use crate::compare::Compare;
use crate::plan::{self, Reading};
use crate::schema::{Change, Derived, Field, Type};
use crate::scope::Frame;
use crate::{Error, ErrorKind, Json, Result, Value};

pub(crate) fn create(job: &Job) -> Done {
    job.begin("create");
    make_up_names(job);
    let _locks = match job.take_locks() {
        Ok(locks) => locks,
        Err(error) => return Done::new(Value::Null, Err(error)),
    };
    let lifecycle = job.resource.lifecycle;
    if let Err(error) = job.perform(lifecycle.before_create) {
        return Done::new(Value::Null, Err(error));
    }
    if lifecycle.adopt_if.is_some_and(|condition| job.holds(condition)) {
        return adopt(job).unwrap_or_else(|error| Done::new(Value::Null, Err(error)));
    }
    let was_absent = match check_absent(job) {
        Ok(was_absent) => was_absent,
        Err(error) => return Done::new(Value::Null, Err(error)),
    };
    job.creation.replace(Some(Creation { was_absent, ..Creation::default() }));
    job.private.borrow_mut().steps_done = Some(0);
    let made = job.perform(lifecycle.create);
    let mut creation = job.creation.take().unwrap_or_default();
    creation.accepted |= made.is_ok();
    match made.and_then(|()| job.finish_create()).and_then(|()| job.observe_applied()) {
        Ok(state) => Done::new(state, Ok(())),
        Err(error) => salvage(job, creation, error),
    }
}

/// A create that would overwrite or be confused with another object is refused. False if that cannot be told.
fn check_absent(job: &Job) -> Result<bool> {
    let lifecycle = job.resource.lifecycle;
    // An object with no name of its own, or that cannot be deleted, is always there: an account's settings, say.
    if job.is_identified() && lifecycle.get.is_some() && !job.resource.identity.is_empty() {
        return match job.get() {
            Ok(Some(_)) if lifecycle.delete.is_some() => Err(Error::failed(format!(
                "it exists already: {}. Import it, or give this one another name",
                job.describe()
            ))),
            Err(error) if matches!(error.kind, ErrorKind::Stopped | ErrorKind::TimedOut) => Err(error),
            found => Ok(matches!(found, Ok(None))),
        };
    }
    Ok(lifecycle.find.is_some_and(|find| matches!(job.fetch_with(find), Ok(None))))
}

/// Decides what to store after a failure.
fn salvage(job: &Job, creation: Creation, error: Error) -> Done {
    if !creation.accepted && !creation.doubtful {
        return Done::new(Value::Null, Err(error));
    }
    job.begin_grace();
    let was_cut_short =
        matches!(error.kind, ErrorKind::Stopped | ErrorKind::TimedOut) || job.private.borrow().operation.is_some();
    let may_look = creation.was_absent || (creation.accepted && job.is_identified());
    let found = may_look.then(|| job.locate().and_then(|found| found.map(|_| job.observe_applied()).transpose()));
    let can_find_later = job.private.borrow().operation.is_some() || may_look;
    let state = match found {
        Some(Ok(Some(state))) => state,
        Some(Ok(None)) if !was_cut_short && creation.accepted => return Done::new(Value::Null, Err(error)),
        Some(Ok(None)) if !was_cut_short => return not_found(job, error, "no read shows it yet"),
        _ if can_find_later => job.state(&job.new.borrow(), &job.new.borrow().known(), Reading::Apply),
        _ => return not_found(job, error, "the API gives no way to find it"),
    };
    // An error would taint the object, and the next run would rebuild what only needs to be waited for.
    if error.kind == ErrorKind::Stopped {
        job.warn(
            format!("{} is not finished", job.resource.name),
            "It is in state, and the next run will finish creating it.",
        );
        return Done::new(state, Ok(()));
    }
    let advice = "The object is in state, marked as tainted. The next apply replaces it or, after `untaint`, finishes creating it.";
    Done::new(state, Err(Error::new(error.kind, format!("{error}\n\n{advice}"))))
}

fn not_found(job: &Job, error: Error, why: &str) -> Done {
    let form = job.resource.lifecycle.imports.first().copied().unwrap_or("its id");
    let advice = format!(
        "The object may exist all the same, and {why}. Look for one with {}; if it is there, import it as {form} before applying again",
        job.describe()
    );
    Done::new(Value::Null, Err(Error::failed(format!("{error}\n\n{advice}."))))
}

/// Takes over an object that comes with its parent, and brings it in line with the configuration.
fn adopt(job: &Job) -> Result<Done> {
    let target = job.new.borrow().clone();
    let existing = job.observe(&target, Reading::Apply)?;
    let existing =
        existing.ok_or_else(|| Error::failed(format!("it should exist already, and does not: {}", job.describe())))?;
    let frame = Frame { block: job.resource.block, new: &target, old: &existing, config: job.config };
    if let Some((path, actual)) = fixed_difference(frame) {
        return Err(Error::failed(format!(
            "the object exists already with `{path}` = {actual}, and that cannot be changed"
        )));
    }
    job.set("", plan::fill_unknowns(job.resource.block, &target, &existing));
    job.set_old(existing);
    job.perform(job.resource.lifecycle.update)?;
    Ok(Done::new(job.observe_applied()?, Ok(())))
}

/// The first field that no call can change and that is configured otherwise than the object has it, with that value.
fn fixed_difference(frame: Frame<'_>) -> Option<(String, &Value)> {
    frame.block.fields.iter().find_map(|field| {
        let [new, old, config] = [frame.new, frame.old, frame.config].map(|side| side.member(field.name));
        match (field.change, field.ty) {
            _ if config.is_null() => None,
            (Change::Replace | Change::Refuse, _) => {
                (!Compare::REPLIES.same(field, new, old)).then(|| (field.name.to_owned(), old))
            }
            (_, Type::Object(block)) => fixed_difference(Frame { block, new, old, config })
                .map(|(path, actual)| (format!("{}.{path}", field.name), actual)),
            _ => None,
        }
    })
}

/// The suffix is the time and a counter, so that names sort by age.
pub(super) fn make_up_names(job: &Job) {
    static COUNTER: std::sync::atomic::AtomicU32 = std::sync::atomic::AtomicU32::new(1);
    let mut target = job.new.borrow().clone();
    plan::each_object_mut(job.resource.block, &mut target, &mut |block, object| {
        for field in block.fields {
            let Some(Derived::Unique(prefix)) = field.derived.filter(|_| object.member(field.name).is_unknown()) else {
                continue;
            };
            let prefix = object.member(prefix).known().or("terraform-").text().unwrap_or_default();
            let (now, count) = (jiff::Timestamp::now(), COUNTER.fetch_add(1, std::sync::atomic::Ordering::Relaxed));
            let time = format!("{}{:04}", now.strftime("%Y%m%d%H%M%S"), now.subsec_microsecond() / 100);
            let room = field
                .checks
                .iter()
                .find_map(|check| if let crate::schema::Check::MaxLength(most) = check { Some(*most) } else { None });
            let suffix = format!("{time}{count:08}");
            // Where the whole suffix does not fit, its fastest-changing digits do.
            let suffix = match room.map(|room| room.saturating_sub(prefix.len())).filter(|room| *room < suffix.len()) {
                Some(room) => format!("{time}{:02}", count % 100).split_off(20usize.saturating_sub(room)),
                None => suffix,
            };
            object.set(field.name, format!("{prefix}{suffix}").into());
        }
    });
    job.set("", target);
}

impl Job<'_> {
    pub(super) fn identify(&self, reply: &Json) -> Result {
        self.reply.replace(Arc::new(reply.clone()));
        self.resource.lifecycle.identify.map_or(Ok(()), |identify| identify(&self.run()))
    }

    /// Takes from the new object what the read needs, and what no later reply will hold.
    pub(super) fn learn_from(&self, object: &Json) {
        // A reply that does not fit the schema in some other field still has the id.
        let fresh = self.flatten(object).or_else(|_| self.flatten(&only_scalars(object))).unwrap_or_default();
        let fresh = plan::unmasked(self.resource.block, &fresh, &Value::Null);
        let is_shown_once = |field: &Field| field.sometimes_read || (field.is_masked() && field.is_computed());
        for field in
            self.resource.block.fields.iter().filter(|field| is_shown_once(field) || self.resource.is_identity(field))
        {
            if !self.new.borrow().member(field.name).known().is_set() && fresh.member(field.name).is_set() {
                self.set(field.name, fresh.member(field.name).clone());
            }
        }
    }

    pub(super) fn is_identified(&self) -> bool {
        self.resource
            .identity
            .iter()
            .all(|identity| !identity.required || self.new.borrow().member(identity.field).known().is_set())
    }

    /// Waits for the new object and runs the steps after create that are not done yet.
    pub(super) fn finish_create(&self) -> Result {
        let Some(done) = self.private.borrow().steps_done else { return Ok(()) };
        if !self.is_identified() && self.await_lag()?.is_none() {
            return Err(Error::failed("the API's reply does not say which object it made"));
        }
        self.await_ready()?;
        let live = self.live.borrow().clone().filter(|_| done == 0 && !self.resource.lifecycle.after_create.is_empty());
        let fresh = live.and_then(|live| self.flatten(&live).ok());
        self.first_seen.replace(fresh.map(|fresh| self.state(&self.new.borrow(), &fresh, Reading::Apply)));
        for (index, step) in self.resource.lifecycle.after_create.iter().enumerate().skip(done) {
            let last_reply = self.reply.borrow().clone();
            self.perform(Some(*step))?;
            // A step that only looks may have waited for the object to change.
            if !Arc::ptr_eq(&last_reply, &self.reply.borrow()) {
                self.live.take();
            }
            self.private.borrow_mut().steps_done = Some(index + 1);
            if self.ended.get() {
                break;
            }
        }
        if self.live.borrow().is_none() {
            self.await_ready()?;
        }
        self.private.borrow_mut().steps_done = None;
        Ok(())
    }

    /// The state after a change that went through.
    pub(super) fn observe_applied(&self) -> Result<Value> {
        let target = self.new.borrow().clone();
        let mut state = self.observe(&target, Reading::Apply)?;
        // One replica may have shown the object, and the next not have it yet.
        while state.is_none() && self.await_lag()?.is_some() {
            state = self.observe(&target, Reading::Apply)?;
        }
        state.ok_or_else(|| Error::failed("the object is gone already"))
    }

    /// The values by which a person would know the object.
    pub(super) fn describe(&self) -> String {
        let new = self.new.borrow().known();
        let fields = self
            .resource
            .block
            .fields
            .iter()
            .filter(|field| !field.sensitive && new.member(field.name).text().is_some());
        let (telling, others): (Vec<_>, Vec<_>) =
            fields.partition(|field| field.name == "name" || self.resource.is_identity(field));
        let shown = if telling.is_empty() { others } else { telling };
        shown
            .iter()
            .take(5)
            .map(|field| format!("{} = {}", field.name, new.member(field.name)))
            .collect::<Vec<_>>()
            .join(", ")
    }
}

fn only_scalars(object: &Json) -> Json {
    object
        .as_object()
        .into_iter()
        .flatten()
        .filter(|(_, value)| !value.is_object() && !value.is_array())
        .map(|(key, value)| (key, value.clone()))
        .collect()
}
