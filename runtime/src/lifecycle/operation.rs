//! Follows a long-running operation to its end, also in a later run.

use super::absence::not_about_the_object;
use super::link::Link;
use super::private::{Operation, Source};
use super::request::for_reads;
use super::retry::Pauses;
use super::wait::{during, first_text};
use super::{Call, Endpoint, Job, Waiter};
use crate::api::path;
use crate::schema::Derived;
use crate::transport::{Answer, Method, Request};
use crate::{Error, ErrorKind, Result, log, secrets};

/// An operation that is being followed.
struct Watch {
    endpoint: &'static Endpoint,
    waiter: &'static Waiter,
    operation: Operation,
    creates: bool,
}

impl Watch {
    /// A link's query can hold a signature.
    fn name(&self) -> &str {
        let name = &self.operation.name;
        name.split('?').next().filter(|_| self.operation.source == Source::Link).unwrap_or(name)
    }

    /// None where only the status says how it stands, as when a link leads to the result itself.
    fn state(&self, answer: &Answer) -> Option<String> {
        let (waiter, is_link) = (self.waiter, self.operation.source == Source::Link);
        let state = path::text(answer.body(), waiter.state);
        // A flag that is false is often left out.
        let is_missing = state.is_empty() && !waiter.target.contains(&"true");
        let is_result = is_link && (is_missing || answer.was_redirected_from(self.name()));
        (!waiter.target.is_empty() && !is_result).then_some(state)
    }

    fn has_ended(&self, answer: &Answer) -> bool {
        let Some(state) = self.state(answer) else { return answer.status() != 202 };
        let Waiter { pending, target, error, .. } = self.waiter;
        let is_running = state.is_empty()
            || pending.contains(&state.as_str())
            || (pending.is_empty() && first_text(answer.body(), error).is_none());
        target.contains(&state.as_str()) || !is_running
    }

    fn outcome(&self, answer: Answer) -> Result<Answer> {
        let name = self.name();
        let reason = answer.refusal.as_ref().map(ToString::to_string);
        match (reason.or_else(|| first_text(answer.body(), self.waiter.error)), self.state(&answer)) {
            (Some(reason), _) => Err(Error::failed(format!("the operation {name} failed: {reason}"))),
            (None, Some(state)) if !self.waiter.target.contains(&state.as_str()) => {
                Err(Error::failed(format!("the operation {name} ended as {state}")))
            }
            (None, _) => Ok(answer),
        }
    }
}

impl Job<'_> {
    /// Follows the operation that a call answered with, and gives it as it ended. None if the call had nothing to
    /// wait for.
    pub(super) fn follow(&self, call: &Call, answer: &Answer, creates: bool) -> Result<Option<Answer>> {
        let Some(waiter) = call.waiter else { return Ok(None) };
        let named = match call.source {
            Source::Body => path::text(answer.body(), waiter.operation),
            _ => call.operation_header(answer).and_then(|name| answer.header(name)).unwrap_or_default().to_owned(),
        };
        if named.is_empty() {
            return Ok(None);
        }
        let Link { endpoint, target: name } = match call.source {
            Source::Link => self.link(call.endpoint, answer, &named)?,
            _ => Link { endpoint: call.endpoint, target: named },
        };
        let operation = Operation {
            endpoint: endpoint.name.into(),
            waiter: waiter.name.into(),
            name,
            source: call.source,
            deletes: call.source != Source::Body && call.method == Method::DELETE,
            headers: for_reads(&call.headers),
        };
        let watch = Watch { endpoint, waiter, operation, creates };
        self.remember(&watch.operation);
        self.await_operation(watch, Some(answer)).map(Some)
    }

    fn remember(&self, operation: &Operation) {
        let mut operation = operation.clone();
        operation.headers.retain(|(_, value)| secrets::redact(value) == *value);
        self.private.borrow_mut().operation = Some(operation);
    }

    /// `first` is the reply that announced it, unless an earlier run got that.
    fn await_operation(&self, mut watch: Watch, first: Option<&Answer>) -> Result<Answer> {
        let head = self.head.take();
        let ended = self.poll_to_end(&mut watch, first);
        self.head.replace(head);
        let answer = ended.map_err(|error| during(error, || format!("waiting for the operation {}", watch.name())))?;
        self.private.borrow_mut().operation = None;
        self.live.take();
        self.host.forget_cached();
        if let Some(result) = answer.result_location(watch.name()).filter(|_| watch.operation.source == Source::Link) {
            self.head.borrow_mut().headers.insert("location", result);
        }
        if watch.creates {
            self.identify_at_end(&watch, &answer)?;
        }
        watch.outcome(answer)
    }

    fn poll_to_end(&self, watch: &mut Watch, first: Option<&Answer>) -> Result<Answer> {
        let mut pauses = Pauses::up_to(watch.waiter.interval);
        let is_operation = watch.operation.source == Source::Body;
        match first {
            Some(first) if is_operation && watch.has_ended(first) => return Ok(first.clone()),
            Some(first) if is_operation || first.retry_after().is_some() => {
                self.pause(&mut pauses, first.retry_after())?
            }
            _ => {}
        }
        // An operation from an earlier run may have been forgotten for good.
        let also = if first.is_some() { watch.waiter.retry } else { &[] };
        loop {
            let request = self.poll_request(watch)?;
            let polled = self.retrying(also, || {
                let answer = self.attempt(watch.endpoint, request.clone())?;
                if is_operation { Ok(answer) } else { answer.parsed(&request, true) }
            });
            let answer = match polled {
                // The link may be to the object, or go with it. A read will tell.
                Err(error) if error.is_not_found() && watch.operation.deletes => {
                    self.should_go.set(true);
                    return Ok(Answer { status: 204, ..Answer::default() });
                }
                // What would have been the call's own refusal comes from the link.
                Err(error) if matches!(error.kind, ErrorKind::Status(400 | 409 | 422)) && !is_operation => {
                    return Ok(Answer { refusal: Some(error), ..Answer::default() });
                }
                polled => polled.map_err(not_about_the_object)?,
            };
            if watch.has_ended(&answer) {
                return Ok(answer);
            }
            let moves_on = watch.operation.source == Source::Link && watch.state(&answer).is_none();
            if let Some(next) = answer.header("location").filter(|_| moves_on) {
                let Link { endpoint, target } = self.link(watch.endpoint, &answer, next)?;
                (watch.endpoint, watch.operation.endpoint, watch.operation.name) =
                    (endpoint, endpoint.name.into(), target);
                self.remember(&watch.operation);
            }
            self.pause(&mut pauses, answer.retry_after())?;
        }
    }

    fn poll_request(&self, watch: &Watch) -> Result<Request> {
        let (run, Operation { name, source, headers, .. }) = (self.run(), &watch.operation);
        let path = match source {
            Source::Link => self.url_of(watch.endpoint, name)?,
            _ => (watch.waiter.poll)(&run, &name.as_str().into())?,
        };
        let call = Call::get(watch.endpoint, path);
        let request =
            headers.iter().fold(call, |call, (name, value)| call.header(name, value.as_str())).request(&run)?;
        Ok(if *source == Source::Body { request } else { run.unparsed(request, false) })
    }

    fn identify_at_end(&self, watch: &Watch, answer: &Answer) -> Result {
        let before = self.new.borrow().known();
        self.identify(answer.body())?;
        if watch.operation.source == Source::Body {
            return Ok(());
        }
        // The first reply was about the object, and the same path in this one may be the operation's own id.
        for identity in self.resource.identity.iter().filter(|identity| before.member(identity.field).is_set()) {
            self.set(identity.field, before.member(identity.field).clone());
        }
        if !self.is_identified() && watch.state(answer).is_none() {
            self.learn_from(answer.body());
            self.learn_from_location();
        }
        Ok(())
    }

    /// Waits for an operation that an earlier run left. How it ended is only a warning: the object shows what is true.
    pub(super) fn resume_operation(&self) -> Result {
        let Some(operation) = self.unfinished_operation() else { return Ok(()) };
        let service = self.host.provider.service;
        let endpoint = service.endpoints.iter().copied().find(|endpoint| endpoint.name == operation.endpoint);
        let waiter = service.waiters.iter().copied().find(|waiter| waiter.name == operation.waiter);
        let creates = self.private.borrow().steps_done == Some(0);
        let resume = |(endpoint, waiter)| {
            let watch = Watch { endpoint, waiter, operation, creates };
            log::info(format_args!("{}: resuming the operation {}", self.resource.name, watch.name()));
            self.await_operation(watch, None)
        };
        match endpoint.zip(waiter).map(resume) {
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

    fn unfinished_operation(&self) -> Option<Operation> {
        let remembered = self.private.borrow().operation.clone();
        remembered.or_else(|| {
            let fields = self.resource.block.fields;
            let field = fields.iter().find(|field| matches!(field.derived, Some(Derived::Operation)))?;
            let name = self.old.borrow().member(field.name).text().filter(|name| !name.is_empty())?;
            // Another provider wrote this state, and does so only for a create.
            self.private.borrow_mut().steps_done = Some(0);
            let route = self.resource.lifecycle.create_operation;
            let (endpoint, waiter) = route.map(|(endpoint, waiter)| (endpoint.name, waiter.name)).unwrap_or_default();
            Some(Operation { endpoint: endpoint.into(), waiter: waiter.into(), name, ..Operation::default() })
        })
    }
}
