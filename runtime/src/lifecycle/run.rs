//! What a step can see and do.

use std::sync::Arc;
use std::time::Duration;

use super::{Job, host};
use crate::api::path;
use crate::model::{Model, Typed};
use crate::{Error, ErrorKind, Json, Result, Scope, Value, plan, template};

/// A step's view of its job. Field paths are dotted, and start at the object that the step is
/// [`within`](Run::within) or, after a `/`, at the resource.
#[derive(Clone)]
pub struct Run<'a> {
    pub(super) job: &'a Job<'a>,
    pub(super) field: Prefix,
    pub(super) api: Prefix,
    /// The path of the old element that the run is in, if the new object lacks it.
    pub(super) gone: Option<String>,
}

/// Where the run's object is in the resource as it will be, and where it was: an element of a list may have moved.
#[derive(Clone, Default)]
pub(super) struct Prefix {
    pub new: String,
    pub old: String,
}

impl Prefix {
    pub fn join(&self, new: &str, old: &str) -> Prefix {
        Prefix { new: path::join(&self.new, new), old: path::join(&self.old, old) }
    }
}

/// The path from the resource. A `*` stands for the element that the prefix is in.
pub(super) fn absolute(prefix: &str, path: &str) -> String {
    let Some(path) = path.strip_prefix('/') else { return path::join(prefix, path) };
    let mut current = prefix.split('.');
    let steps = path.split('.').map(|step| current.next().filter(|_| step == "*").unwrap_or(step));
    steps.collect::<Vec<_>>().join(".")
}

impl<'a> Run<'a> {
    pub(super) fn new(job: &'a Job<'a>) -> Self {
        Run { job, field: Prefix::default(), api: Prefix::default(), gone: None }
    }

    fn absolute(&self, path: &str) -> String {
        absolute(&self.field.new, path)
    }

    /// A field as it will be. What is left for the API to decide is null.
    pub fn get(&self, path: &str) -> Value {
        let (path, job) = (self.absolute(path), self.job);
        if self.gone.as_ref().is_some_and(|element| format!("{path}.").starts_with(&format!("{element}."))) {
            return job.old.borrow().at(&path).clone();
        }
        let is_secret = |field: &crate::schema::Field| field.sensitive;
        match job.resource.block.field_at(&path).is_some_and(is_secret) {
            true => plan::with_secrets(job.resource.block, &job.new.borrow(), job.config).at(&path).known(),
            false => job.new.borrow().at(&path).known(),
        }
    }

    pub(super) fn is_unread(&self, path: &str) -> bool {
        self.job.resource.block.field_at(&self.absolute(path)).is_some_and(|field| field.unread)
    }

    pub fn old(&self, path: &str) -> Value {
        self.job.old.borrow().at(&absolute(&self.field.old, path)).clone()
    }

    pub fn provider(&self, path: &str) -> Value {
        self.job.host.settings.at(path).known()
    }

    pub fn configured(&self, path: &str) -> bool {
        self.job.config.at(&self.absolute(path)).is_set()
    }

    pub fn creating(&self) -> bool {
        self.job.old.borrow().is_null()
    }

    pub fn changed(&self, paths: &[&str]) -> bool {
        let changes = |scope: &Scope, path| scope.changed_from(&absolute(&self.field.old, path), &self.absolute(path));
        self.job.with_scope(|scope| paths.iter().any(|path| changes(scope, path)))
    }

    /// The object as it will be, typed.
    pub fn model<M: Model>(&self) -> M {
        let whole = plan::with_secrets(self.job.resource.block, &self.job.new.borrow(), self.job.config);
        M::from_value(whole.at(&self.field.new)).unwrap_or_default()
    }

    /// The object as it was; None at create.
    pub fn old_model<M: Model>(&self) -> Option<M> {
        M::from_value(&self.old(""))
    }

    /// Gives a field a value, for later steps and for state. Null changes nothing.
    pub fn set(&self, path: &str, value: impl Into<Value>) {
        let (path, value) = (self.absolute(path), value.into());
        let field = self.job.resource.block.field_at(&path);
        let typed = field.zip(value.text()).and_then(|(field, text)| plan::from_text(&field.ty, &text));
        if !value.is_null() {
            let value = typed.unwrap_or(value);
            crate::secrets::remember_at(self.job.resource.block, &path, &value);
            self.job.set(&path, value);
        }
    }

    /// Part of the new object in the API's form.
    pub fn api(&self, at: &str) -> Result<Value> {
        self.api_json(at, false).map(Value::from)
    }

    pub fn old_api(&self, at: &str) -> Result<Value> {
        self.api_json(at, true).map(Value::from)
    }

    pub(super) fn api_json(&self, at: &str, old: bool) -> Result<Json> {
        let old = old || self.gone.is_some();
        Ok(path::get(&*self.job.expand(old)?, &path::join(if old { &self.api.old } else { &self.api.new }, at))
            .into_owned())
    }

    /// Part of the whole object as the server has it now.
    pub fn live(&self, at: &str) -> Result<Value> {
        Ok(path::get(&*self.object()?, at).as_ref().into())
    }

    /// The whole object as the server has it now; in a read, with what has been attached so far.
    pub fn object(&self) -> Result<Arc<Json>> {
        let known = self.job.live.borrow().clone();
        known.map_or_else(
            || self.job.get()?.ok_or_else(|| Error::new(ErrorKind::Status(404), "the object no longer exists")),
            Ok,
        )
    }

    /// In a read: puts JSON into the object, for flatten to find.
    pub fn attach(&self, at: &str, json: Json) {
        if let Some(object) = &mut *self.job.live.borrow_mut() {
            path::put(Arc::make_mut(object), at, json);
        }
    }

    /// Part of the last step's reply.
    pub fn reply(&self, at: &str) -> Value {
        path::get(&self.job.reply.borrow(), at).as_ref().into()
    }

    /// The HTTP status of the last step's call, or null before any.
    pub fn status(&self) -> Value {
        let status = self.job.head.borrow().status();
        Value::Int(status.into()).when(status != 0)
    }

    /// A header of the reply to the last step's call, or null.
    pub fn header(&self, name: impl Into<Value>) -> Value {
        let head = self.job.head.borrow();
        name.into().as_str().and_then(|name| head.header(name)).map(Value::from).unwrap_or_default()
    }

    /// Lets a hook answer as a call would. As the first step of a read, that is the object.
    pub fn set_reply(&self, json: Json) {
        self.job.reply.replace(Arc::new(json));
    }

    /// Keeps the last reply under a name. A read attaches what it kept to the object.
    pub fn save(&self, name: &str) {
        let reply = Json::clone(&self.job.reply.borrow());
        self.job.saved.borrow_mut()[name] = reply;
    }

    pub fn saved(&self, at: &str) -> Value {
        path::get(&self.job.saved.borrow(), at).as_ref().into()
    }

    /// Something that logging in revealed.
    pub fn session(&self, name: &str) -> Result<Value> {
        let client = self.job.host.client()?;
        self.job.retrying(&[], || self.job.block(client.session(name)))
    }

    /// A service's URL in a region, or in the login's own if that is unset.
    pub fn catalog(&self, service: Value, region: Value) -> Result<Value> {
        self.session(&format!("catalog.{}@{}", service.text().unwrap_or_default(), region.text().unwrap_or_default()))
    }

    /// The path of a file that only this user can read, and that goes when the phase ends.
    pub fn temp(&self, name: &str) -> Result<Value> {
        let folder = self.job.temp.get_or_init(|| {
            #[cfg_attr(not(unix), expect(unused_mut))]
            let mut builder = tempfile::Builder::new();
            #[cfg(unix)]
            builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
            builder.tempdir()
        });
        let folder = folder.as_ref().map_err(|why| Error::failed(format!("cannot make a temporary folder: {why}")))?;
        Ok(folder.path().join(name).display().to_string().into())
    }

    /// A random UUID, such as a request's id.
    pub fn uuid(&self) -> Result<Value> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(|_| Error::failed("the system gives no random numbers"))?;
        // Version 4 of RFC 9562.
        (bytes[6], bytes[8]) = (bytes[6] & 0x0f | 0x40, bytes[8] & 0x3f | 0x80);
        let hex = format!("{:032x}", u128::from_be_bytes(bytes));
        Ok([&hex[..8], &hex[8..12], &hex[12..16], &hex[16..20], &hex[20..]].join("-").into())
    }

    /// Fills in `{field}` by name and `{}` from `values`. Null if any of them is.
    pub fn text(&self, template: &str, values: &[Value]) -> Value {
        template::text(template, values, &|path| self.get(path))
    }

    /// As [`text`](Run::text), with each value escaped for a URL, and an error if one is missing.
    pub fn path(&self, template: &str, values: &[Value]) -> Result<String> {
        template::path(template, values, &|path| self.get(path))
    }

    pub fn fail(&self, template: &str, values: &[Value]) -> Result {
        Err(Error::failed(template::message(template, values, &|path| self.get(path))))
    }

    pub fn warn(&self, template: &str, values: &[Value]) {
        self.job.warn(
            format!("Warning from {}", self.job.resource.name),
            template::message(template, values, &|path| self.get(path)),
        );
    }

    /// Ends the phase with success, when passed up with `?`.
    pub fn stop(&self) -> Result {
        self.job.ended.set(true);
        Err(Error::failed("the phase ended early"))
    }

    /// Gives up on `steps` after `limit`, if that is a duration.
    pub fn with_timeout(&self, limit: Value, steps: impl FnOnce() -> Result) -> Result {
        match host::duration(&limit).filter(|limit| *limit > Duration::ZERO) {
            Some(limit) => self.job.limited(limit, steps),
            None => steps(),
        }
    }

    /// If `tolerated`, a failure of `steps` is only a warning.
    pub fn tolerating(&self, tolerated: bool, steps: impl FnOnce() -> Result) -> Result {
        match steps() {
            Err(error) if tolerated && error.kind != ErrorKind::Stopped && !self.job.ended.get() => {
                self.job
                    .warn(format!("A step of {} failed, and was passed over", self.job.resource.name), error.message);
                Ok(())
            }
            result => result,
        }
    }
}
