//! Kubernetes' server-side apply, under which the user owns what they wrote and nothing else.

mod conditions;
mod managers;
mod secret;
#[cfg(test)]
mod tests;
mod view;

use std::time::Duration;

use self::managers::Managers;
use super::request::base_url;
use super::wait::during;
use super::{Call, Job, Retry, Run};
use crate::api::path;
use crate::schema::{Condition, Expression};
use crate::transport::{Method, Request};
use crate::{Error, ErrorKind, Json, Result, Value, json, plan};

/// hashicorp/kubernetes applies under this name too, so its objects need no handover.
const USUAL_MANAGER: &str = "Terraform";
const POLL_INTERVAL: Duration = Duration::from_secs(5);

/// The spec reference explains each option under the same name.
pub struct Apply {
    manager: Option<Expression>,
    /// With its text, for the message about a conflict.
    force: Option<(&'static str, Condition)>,
    wait_for: Option<Expression>,
}

impl Apply {
    pub const PLAIN: Apply = Apply { manager: None, force: None, wait_for: None };

    pub const fn manager(self, manager: Expression) -> Self {
        Apply { manager: Some(manager), ..self }
    }

    pub const fn force(self, text: &'static str, force: Condition) -> Self {
        Apply { force: Some((text, force)), ..self }
    }

    pub const fn wait_for(self, wait_for: Expression) -> Self {
        Apply { wait_for: Some(wait_for), ..self }
    }
}

impl Run<'_> {
    /// Says how the object is applied, for the rest of the job.
    #[doc(hidden)]
    pub fn apply_as(&self, apply: &'static Apply) {
        self.job.apply.set(Some(apply));
    }

    /// Waits until the object has the conditions that the user asked for.
    #[doc(hidden)]
    pub fn await_conditions(&self, apply: &Apply) -> Result {
        let wanted = self.job.value_of(apply.wait_for);
        let wanted: Vec<String> = wanted.items().iter().chain([&wanted]).filter_map(Value::text).collect();
        if wanted.is_empty() {
            return Ok(());
        }
        let mut unmet = None;
        let waited = self.until(POLL_INTERVAL, || {
            let object = self.job.get()?.ok_or_else(|| Error::failed("the object is gone already"))?;
            unmet = wanted.iter().find_map(|wanted| conditions::unmet(&object, wanted));
            Ok(unmet.is_none())
        });
        waited.map_err(|error| during(error, || format!("waiting for {}", unmet.unwrap_or(wanted.join(" and ")))))
    }

    /// The body of an apply, whose query this adds to the request.
    pub(super) fn applied(&self, request: &mut Request) -> Result<Json> {
        let (job, block) = (self.job, self.job.resource.block);
        request.query.push(("fieldManager".to_owned(), job.manager()));
        if job.applying().force.is_some_and(|(_, force)| job.holds(force)) {
            request.query.push(("force".to_owned(), "true".to_owned()));
        }
        request.default_header("content-type", "application/apply-patch+yaml");
        let written = plan::without_computed(block, &job.new.borrow(), job.config);
        let mut object = job.expand_value(plan::with_secrets(block, &written, job.config))?;
        secret::encode(&mut object);
        Ok(object)
    }

    /// Makes what the object's earlier authors wrote ours, so that the user can change it and remove it.
    pub(super) fn take_over(&self, call: &Call) -> Result {
        let job = self.job;
        // The version makes the server refuse the patch if anyone has written since the read.
        job.retrying(&[Retry { status: 409, contains: "" }], || {
            let Some(object) = job.get()? else { return Ok(()) };
            let Some(entries) = job.managers(&object).handed_over() else { return Ok(()) };
            let version = &object["metadata"]["resourceVersion"];
            let mut request = Request::new(Method::PATCH, base_url(call.endpoint, self)?, call.path.clone());
            request.body = Some(json!({ "metadata": { "resourceVersion": version, "managedFields": entries } }));
            request.headers = super::request::for_reads(&call.headers);
            request.default_header("content-type", "application/merge-patch+json");
            job.attempt(call.endpoint, request).map(drop)
        })
    }

    /// The server names the other manager and the fields. This adds what to do about it.
    pub(super) fn explain_conflict(&self, mut error: Error) -> Error {
        if error.kind == ErrorKind::Status(409) && error.body.contains("FieldManagerConflict") {
            let force = self.job.applying().force.map(|(text, _)| format!(" To take them over, set `{text}`."));
            error.message += "\n\nTo leave those fields to the other manager, remove them from the configuration.";
            error.message += &force.unwrap_or_default();
        }
        error
    }
}

impl Job<'_> {
    fn applying(&self) -> &'static Apply {
        self.apply.get().unwrap_or(&Apply::PLAIN)
    }

    fn value_of(&self, expression: Option<Expression>) -> Value {
        expression.map(|expression| self.with_scope(|scope| scope.evaluate(expression))).unwrap_or_default()
    }

    fn manager(&self) -> String {
        self.value_of(self.applying().manager).known().or(USUAL_MANAGER).text().unwrap_or_default()
    }

    fn managers<'j>(&self, object: &'j Json) -> Managers<'j> {
        Managers::of(object, self.manager(), self.private.borrow().imported)
    }

    /// The part of an applied object, which flattens to `fresh`, that belongs in state. Without a `basis`, that is
    /// every writer's.
    pub(super) fn own_part(&self, object: &Json, fresh: Value, basis: Option<&Value>) -> Result<Value> {
        let mut live = object.clone();
        let mut written = managers::take_last_applied(&mut live);
        let whole = if live["metadata"] == object["metadata"] { fresh } else { self.flatten(&live)? };
        let Some(basis) = basis else { return Ok(whole) };
        let managers = self.managers(object);
        if managers.is_empty() && self.private.borrow().unread {
            return Ok(whole);
        }
        if !managers.includes_client_side_apply() {
            written = Json::Null;
        }
        let mut known = self.expand_value(basis.known())?;
        let plain = secret::encode(&mut known);
        path::put(&mut written, "", known);
        let mut own = view::own_part(&live, &written, &managers.owners());
        secret::decode(&mut own, &plain);
        Ok(plan::with_computed(self.resource.block, &self.flatten(&own)?, &whole))
    }

    /// Waits out the finalizers. An object that is not being deleted is a new one, which a controller has put back.
    pub(super) fn await_finalizers(&self) -> Result {
        let mut holders = Vec::new();
        let waited = self.run().until(POLL_INTERVAL, || {
            let Some(object) = self.get()? else { return Ok(true) };
            let finalizers = ["metadata", "spec"].iter().filter_map(|part| object[part]["finalizers"].as_array());
            holders = finalizers.flatten().map(|name| path::text(name, "")).collect();
            Ok(object["metadata"]["deletionTimestamp"].is_null())
        });
        let held = if holders.is_empty() { "" } else { ". These finalizers hold it: " };
        waited.map_err(|error| during(error, || format!("waiting for the object to go{held}{}", holders.join(", "))))
    }
}
