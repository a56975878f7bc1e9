//! Makes a call: tries, waits for its operation, and picks the part of the reply that matters.

use std::sync::Arc;

use super::absence::Absence;
use super::call::Content;
use super::pages::not_a_list;
use super::{Call, Endpoint, Job, Retry, Run};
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
        let request = call.request(self)?;
        let fetch = || self.job.all_pages(call, request.clone()).map(Arc::new);
        match call.cache.filter(|_| self.job.may_use_cache.get()) {
            Some(life) => self.job.host.cached(
                format!("{} {} {:?} {:?}", request.base, request.path, request.query, call.select),
                life,
                fetch,
            ),
            None => fetch(),
        }
    }

    fn change(&self, call: &Call) -> Result<Arc<Json>> {
        let job = self.job;
        let creates = job.creation.borrow().as_ref().is_some_and(|creation| !creation.sent);
        let attempt = || {
            let mut request = call.request(self)?;
            // Some APIs answer `OK`, or nothing. That is no fault while nobody needs the reply.
            let is_needed = creates || call.waiter.is_some() || call.select.is_some() || request.format != Format::Json;
            if !is_needed {
                request.format = Format::Text;
            }
            let answer = job.attempt(call.endpoint, request);
            job.live.take();
            job.host.forget_cached();
            answer.map(|answer| {
                match answer
                    .body
                    .as_str()
                    .filter(|_| !is_needed)
                    .and_then(|text| specform_core::number::parse(text).ok())
                {
                    Some(body) => Answer { body, ..answer },
                    None => answer,
                }
            })
        };
        // A merged write starts from a fresh read each time, so it can be tried again after a conflict.
        let conflicts = [Retry { status: 412, contains: "" }];
        let mut answer = match creates {
            true => match job.create_once(attempt)? {
                Some(answer) => answer,
                None => return self.object(),
            },
            false => job.retrying(if matches!(call.content, Content::Merged) { &conflicts } else { &[] }, attempt)?,
        };
        if creates {
            job.identify(answer.body())?;
        }
        if let Some(waiter) = call.waiter {
            answer = job.follow(call.endpoint, waiter, answer, creates)?;
        }
        let reply = selected(call, answer.body);
        if creates && (call.waiter.is_none() || call.select.is_some()) {
            job.learn_from(&reply);
        }
        Ok(Arc::new(reply))
    }
}

impl Job<'_> {
    /// One try. Any status but 2xx is an error.
    pub(super) fn attempt(&self, endpoint: &'static Endpoint, request: Request) -> Result<Answer> {
        let answer = self.exchange(endpoint, request.clone())?;
        if answer.refusal.as_ref().is_some_and(Error::is_not_found) {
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
        let transport = self.host.transport(endpoint)?;
        let sending = transport.exchange(&request);
        let answer = if request.method == Method::GET { self.block(sending) } else { self.block_politely(sending) }?;
        self.versions.borrow_mut().extend(document.zip(answer.version.clone()));
        Ok(answer)
    }

    /// The one element that the call's `where` matches.
    fn pick(&self, call: &Call, reply: Arc<Json>) -> Result<Arc<Json>> {
        if call.matching.is_empty() {
            return Ok(reply);
        }
        let is_match = |item: &&Json| {
            call.matching.iter().all(|(at, wanted)| match (path::get(item, at).as_ref(), wanted.as_str()) {
                // Each of a thousand resources may look through the same list, so text is compared without copies.
                (Json::String(found), Some(wanted)) => found == wanted,
                (found, _) => Value::from(found).equals(wanted.clone()),
            })
        };
        let wanted =
            || call.matching.iter().map(|(at, value)| format!("{at} = {value}")).collect::<Vec<_>>().join(" and ");
        let Some(items) = reply.as_array().map(Vec::as_slice).or(reply.is_null().then_some(&[])) else {
            return Err(not_a_list(call, &reply));
        };
        match items.iter().filter(is_match).collect::<Vec<_>>()[..] {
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
