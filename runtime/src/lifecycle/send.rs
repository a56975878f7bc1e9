//! Makes a call: tries, waits for its operation, and picks the part of the reply that matters.

use std::sync::Arc;

use super::absence::Absence;
use super::call::{Content, Encoding};
use super::host::Fetched;
use super::pages::not_a_list;
use super::private::Source;
use super::retry::is_doubtful;
use super::{Call, Endpoint, Job, Retry, Run, Waiter};
use crate::api::path;
use crate::transport::{Answer, Format, Method, Request};
use crate::{Error, ErrorKind, Json, Result, Value};

impl Run<'_> {
    /// The reply, which [`Run::reply`] shows too. It is null for a status that the call ignores.
    pub fn send(&self, call: Call) -> Result<Arc<Json>> {
        let answered = if call.method == Method::GET { self.fetch(&call) } else { self.change(&call) };
        let is_ignored = |error: &Error| call.ignore.iter().any(|status| error.kind == ErrorKind::Status(*status));
        let reply = match answered.and_then(|reply| self.job.pick(&call, reply)) {
            Err(error) if is_ignored(&error) => Arc::default(),
            Err(error) if call.method == Method::DELETE && error.is_not_found() => {
                self.job.prove_absence().map(|()| Arc::default())?
            }
            result => result?,
        };
        self.job.reply.replace(reply.clone());
        Ok(reply)
    }

    fn fetch(&self, call: &Call) -> Result<Arc<Json>> {
        let (job, request) = (self.job, call.request(self)?);
        let fetch = || job.all_pages(call, request.clone()).map(|reply| (job.head.take(), Arc::new(reply)));
        let Request { base, path, query, headers, .. } = &request;
        let key = || format!("{base} {path} {query:?} {headers:?} {:?}", call.select);
        let (head, reply) = match call.cache {
            Some(life) if job.may_use_cache.get() => job.host.cached(key(), life, fetch),
            Some(_) => job.once_in_a_read(key(), fetch),
            None => fetch(),
        }?;
        job.head.replace(head);
        Ok(reply)
    }

    fn change(&self, call: &Call) -> Result<Arc<Json>> {
        let job = self.job;
        let creates = job.creation.borrow().as_ref().is_some_and(|creation| !creation.sent);
        let answer = match creates {
            true => match job.create_once(call.idempotent, || self.try_change(call, true))? {
                Some(answer) => answer,
                None => return self.object(),
            },
            false if matches!(call.content, Content::Applied) => {
                self.take_over(call)?;
                job.insisting(call, || self.change_existing(call)).map_err(|error| self.explain_conflict(error))?
            }
            false => job.insisting(call, || self.change_existing(call))?,
        };
        // That header is the waiter's, and must not be taken for the object's address.
        if call.operation_header(&answer).is_some() && answer.status() == 202 {
            job.head.borrow_mut().headers.remove("location");
        }
        if creates {
            self.learn_from_first(call, &answer)?;
        }
        let Some(ended) = job.follow(call, &answer, creates)? else { return Ok(Arc::new(selected(call, answer.body))) };
        let reply = selected(call, ended.body);
        if creates && call.select.is_some() {
            job.learn_from(&reply);
        }
        Ok(Arc::new(if reply.is_null() { selected(call, answer.body) } else { reply }))
    }

    /// Learns which object was made before waiting for it, so that an interruption cannot lose it.
    fn learn_from_first(&self, call: &Call, answer: &Answer) -> Result {
        let job = self.job;
        job.identify(answer.body())?;
        // Where a header names the operation the body may be either, and a `set` that found nothing decides.
        let awaits_id = job.resource.lifecycle.identify.is_some() && !job.is_identified();
        let is_operation = call.waiter.is_some_and(|waiter| match call.source {
            Source::Body => true,
            _ => awaits_id && call.operation_header(answer).is_some() && has_state(waiter, answer),
        });
        if !is_operation || call.select.is_some() {
            job.learn_from(&path::get(answer.body(), call.select.unwrap_or_default()));
        }
        if answer.status() == 201 && !is_operation {
            job.learn_from_location();
        }
        Ok(())
    }

    /// A write that starts from a fresh read each time can be tried again after a conflict.
    fn change_existing(&self, call: &Call) -> Result<Answer> {
        const MOST_CONFLICTS: usize = 8;
        let conflict = [Retry { status: 412, contains: "" }];
        let (is_merged, mut conflicts) = (matches!(call.content, Content::Merged), 0);
        let mut may_have_acted = false;
        self.job.retrying(if is_merged || call.if_match { &conflict } else { &[] }, || {
            let mut outcome = self.try_change(call, false);
            // A try whose reply was lost may have spent the etag just after it was read again.
            let is_stale = |error: &Error| {
                matches!(error.kind, ErrorKind::Status(400 | 409 | 412)) && !self.job.is_transient(error)
            };
            if may_have_acted && call.etag.is_some() && outcome.as_ref().is_err_and(is_stale) {
                outcome = self.try_change(call, false);
            }
            outcome.map_err(|error| {
                may_have_acted |= is_doubtful(&error);
                conflicts += usize::from(call.if_match && error.kind == ErrorKind::Status(412));
                // A server that never takes its own ETag would otherwise be asked until the timeout.
                if conflicts < MOST_CONFLICTS { error } else { Error::failed(error.message) }
            })
        })
    }

    fn try_change(&self, call: &Call, creates: bool) -> Result<Answer> {
        let (job, mut request) = (self.job, call.request(self)?);
        // Some APIs answer `OK`, or nothing. That is no fault while nobody needs the reply.
        let is_needed = creates || call.waiter.is_some() || call.select.is_some();
        // A line of text can be the new id, or stand beside a header that says all.
        let may_be_text = match call.waiter {
            Some(waiter) => call.source != Source::Body || waiter.operation.is_empty(),
            None => creates && call.select.is_none() && job.resource.lifecycle.identify.is_some(),
        };
        let is_form = call.encoding == Some(Encoding::Form);
        let is_parsed_here = call.format == Format::Json && (!is_needed || may_be_text || is_form);
        if is_parsed_here {
            request =
                if is_needed { self.unparsed(request, is_form) } else { Request { format: Format::Text, ..request } };
        }
        let answer = job.attempt(call.endpoint, request.clone());
        job.live.take();
        job.host.forget_cached();
        job.read_so_far.borrow_mut().iter_mut().for_each(|calls| calls.clear());
        match answer? {
            answer if !is_parsed_here => Ok(answer),
            answer if is_needed => answer.parsed(&request, may_be_text),
            answer => Ok(answer.clone().parsed(&request, true).unwrap_or(answer)),
        }
    }
}

fn has_state(waiter: &Waiter, answer: &Answer) -> bool {
    !waiter.target.is_empty() && !path::get(answer.body(), waiter.state).is_null()
}

impl Job<'_> {
    /// One try. Any status but 2xx is an error.
    pub(super) fn attempt(&self, endpoint: &'static Endpoint, request: Request) -> Result<Answer> {
        let answer = self.exchange(endpoint, request.clone())?;
        self.head.replace(answer.head());
        self.retry_after.set(answer.retry_after());
        // A spec's `gone` can take any of these for a 404.
        if (400..500).contains(&answer.status()) {
            let doubt = || Absence::Doubtful(endpoint, Box::new(request), Box::new(answer.clone()));
            self.absence.replace(if answer.is_data() { Absence::Stated } else { doubt() });
        }
        answer.accepted()
    }

    /// One try, whatever its status.
    pub(super) fn exchange(&self, endpoint: &Endpoint, mut request: Request) -> Result<Answer> {
        // A document is written only if it is still as this job read it.
        let document = endpoint.store.as_ref().map(|_| format!("{} {}", request.base, request.path));
        let version = document.as_ref().and_then(|document| self.versions.borrow_mut().remove(document));
        request.version = version.filter(|_| request.method == Method::PUT);
        let transport = self.host.transport(endpoint, self.signing(endpoint)?)?;
        let sending = transport.exchange(&request);
        let answer = if request.method == Method::GET { self.block(sending) } else { self.block_politely(sending) }?;
        self.versions.borrow_mut().extend(document.zip(answer.version.clone()));
        Ok(answer)
    }

    fn once_in_a_read(&self, key: String, fetch: impl FnOnce() -> Result<Fetched>) -> Result<Fetched> {
        let known = self.read_so_far.borrow().as_ref().and_then(|calls| calls.get(&key).cloned());
        let fetched = known.map_or_else(fetch, Ok)?;
        if let Some(calls) = &mut *self.read_so_far.borrow_mut() {
            calls.insert(key, fetched.clone());
        }
        Ok(fetched)
    }

    /// The one element that the call's `where` matches.
    fn pick(&self, call: &Call, reply: Arc<Json>) -> Result<Arc<Json>> {
        if call.matching.is_empty() {
            return Ok(reply);
        }
        let is_match = |item: &&Json| {
            call.matching.iter().all(|(at, wanted)| match (path::get(item, at).as_ref(), wanted.as_str()) {
                (Json::String(found), Some(wanted)) => found == wanted,
                (found, _) => Value::from(found).equals(wanted.clone()),
            })
        };
        let wanted =
            || call.matching.iter().map(|(at, value)| format!("{at} = {value}")).collect::<Vec<_>>().join(" and ");
        let Some(items) = reply.as_array().map(Vec::as_slice).or(reply.is_null().then_some(&[])) else {
            return Err(not_a_list(call, &reply));
        };
        let is_shared = call.method == Method::GET && call.cache.is_some();
        let positions = match call.matching.iter().find_map(|(at, wanted)| Some((at, wanted.as_str()?))) {
            Some((at, text)) if is_shared => self.host.candidates(&reply, at, text),
            _ => (0..items.len()).collect(),
        };
        match positions.into_iter().map(|position| &items[position]).filter(is_match).collect::<Vec<_>>()[..] {
            [item] => Ok(Arc::new(item.clone())),
            [] => {
                self.absence.replace(Absence::Unlisted);
                Err(Error::new(ErrorKind::Status(404), format!("nothing in {} has {}", call.path, wanted())))
            }
            ref several => Err(Error::failed(format!("{} objects in {} have {}", several.len(), call.path, wanted()))),
        }
    }
}

pub(super) fn selected(call: &Call, reply: Json) -> Json {
    match call.select {
        Some(at) => path::get(&reply, at).into_owned(),
        None => reply,
    }
}
