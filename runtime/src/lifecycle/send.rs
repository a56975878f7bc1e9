//! Makes a call: tries, waits for its operation, and picks the part of the reply that matters.

use std::sync::Arc;

use super::call::Content;
use super::{Call, Job, Retry, Run};
use crate::api::path;
use crate::transport::{Format, Method, Reply, Request};
use crate::{Error, ErrorKind, Json, Result, Value};

impl Run<'_> {
    /// The reply, which [`Run::reply`] shows too. It is null for a status that the call ignores.
    pub fn send(&self, call: Call) -> Result<Arc<Json>> {
        let answered = if call.method == Method::GET { self.fetch(&call) } else { self.change(&call) };
        let is_ignored = |error: &Error| {
            (call.method == Method::DELETE && error.is_not_found())
                || call.ignore.iter().any(|status| error.kind == ErrorKind::Status(*status))
        };
        let reply = match answered.and_then(|reply| pick(&call, reply)) {
            Err(error) if is_ignored(&error) => Arc::default(),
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
            let reply = job.attempt(call, request);
            job.live.take();
            job.host.forget_cached();
            reply.map(|reply| {
                if is_needed {
                    reply.body
                } else {
                    reply.body.as_str().and_then(|text| text.parse().ok()).unwrap_or(reply.body)
                }
            })
        };
        // A merged write starts from a fresh read each time, so it can be tried again after a conflict.
        let conflicts = [Retry { status: 412, contains: "" }];
        let mut reply = match creates {
            true => match job.create_once(attempt)? {
                Some(reply) => reply,
                None => return self.object(),
            },
            false => job.retrying(if matches!(call.content, Content::Merged) { &conflicts } else { &[] }, attempt)?,
        };
        if creates {
            job.identify(&reply)?;
        }
        if let Some(waiter) = call.waiter {
            reply = job.follow(call.endpoint, waiter, reply, creates)?;
        }
        let reply = selected(call, reply);
        if creates && (call.waiter.is_none() || call.select.is_some()) {
            job.learn_from(&reply);
        }
        Ok(Arc::new(reply))
    }
}

impl Job<'_> {
    /// One try.
    pub(super) fn attempt(&self, call: &Call, mut request: Request) -> Result<Reply> {
        let reads = request.method == Method::GET;
        let Some(store) = &call.endpoint.store else {
            let sending = self.host.client()?.send(&request);
            return if reads { self.block(sending) } else { self.block_politely(sending) };
        };
        let document = format!("{} {}", request.base, request.path);
        request.version = self.versions.borrow_mut().remove(&document).filter(|_| request.method == Method::PUT);
        let reply = self.block_politely(store.0(&request, &self.environment()?))?;
        self.versions.borrow_mut().extend(reply.version.clone().map(|version| (document, version)));
        Ok(reply)
    }
}

pub(super) fn selected(call: &Call, reply: Json) -> Json {
    match call.select {
        Some(at) => path::get(&reply, at).into_owned(),
        None => reply,
    }
}

/// The one element that the call's `where` matches.
fn pick(call: &Call, reply: Arc<Json>) -> Result<Arc<Json>> {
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
    let wanted = || call.matching.iter().map(|(at, value)| format!("{at} = {value}")).collect::<Vec<_>>().join(" and ");
    // An object where a list should be must not read as "not found", which would drop the resource from state.
    if !reply.is_array() && !reply.is_null() {
        return Err(Error::failed(format!("{} did not answer with a list", call.path)));
    }
    match reply.as_array().into_iter().flatten().filter(is_match).collect::<Vec<_>>()[..] {
        [item] => Ok(Arc::new(item.clone())),
        [] => Err(Error::new(ErrorKind::Status(404), format!("nothing in {} has {}", call.path, wanted()))),
        ref several => Err(Error::failed(format!("{} objects in {} have {}", several.len(), call.path, wanted()))),
    }
}
