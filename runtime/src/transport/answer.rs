//! All that a server said to one request, and the one trait through which a lifecycle reaches a server.

use std::time::Duration;

use reqwest::Url;
use reqwest::header::{self, HeaderMap, HeaderValue};

use super::{Format, Pending, Reply, Request, Version};
use crate::{Error, ErrorKind, Json, Result};

/// An HTTP API with its credentials, or a store.
pub(crate) trait Transport: Send + Sync {
    /// Makes one attempt. A refusal is an answer too; an error means that none came.
    fn exchange<'a>(&'a self, request: &'a Request) -> Pending<'a, Result<Answer>>;
}

/// A reply with its status and headers.
#[derive(Clone, Debug, Default)]
pub struct Answer {
    pub(crate) status: u16,
    pub(crate) headers: HeaderMap,
    pub(crate) body: Json,
    /// Where it came from, after any redirects. None for a store.
    pub(crate) url: Option<Url>,
    pub(crate) version: Option<Version>,
    /// What the user is told of a status that is no success.
    pub(crate) refusal: Option<Error>,
}

impl Answer {
    pub fn status(&self) -> u16 {
        self.status
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        str::from_utf8(self.headers.get(name)?.as_bytes()).ok()
    }

    /// Null if it is empty. A refusal that is not JSON has its text here.
    pub fn body(&self) -> &Json {
        &self.body
    }

    /// The status and the headers alone.
    pub(crate) fn head(&self) -> Answer {
        Answer { status: self.status, headers: self.headers.clone(), ..Answer::default() }
    }

    /// Reads as JSON a body that was taken as text. With `may_be_text`, a plain line stays text.
    pub(crate) fn parsed(self, request: &Request, may_be_text: bool) -> Result<Answer> {
        let Some(text) = self.body.as_str() else { return Ok(self) };
        let line = text.trim_start_matches('\u{feff}').trim();
        let is_plain =
            may_be_text && !line.is_empty() && !line.starts_with(['{', '[', '"', '<']) && !line.contains('\n');
        let body = match Format::Json.decode(text.as_bytes()) {
            // An id such as `12e3` is no number unless the server says that it sends JSON.
            Ok(body) if !is_plain || body.is_null() || body.is_boolean() || self.is_labelled_json() => body,
            Err(why) if !is_plain => {
                let (method, route) = (&request.method, request.path.split('?').next().unwrap_or_default());
                return Err(Error::new(ErrorKind::Lost, format!("the reply to {method} {route} is {why}")));
            }
            _ => line.into(),
        };
        Ok(Answer { body, ..self })
    }

    /// Whether a request for this path was sent on to something of another name.
    pub(crate) fn was_redirected_from(&self, path: &str) -> bool {
        fn last(path: &str) -> Option<&str> {
            path.trim_end_matches('/').rsplit('/').next()
        }
        self.url.as_ref().is_some_and(|url| last(url.path()) != last(path))
    }

    /// Where the last poll of `path` says that the result is, by a redirect or by a header.
    pub(crate) fn result_location(&self, path: &str) -> Option<HeaderValue> {
        let moved_to = self.url.as_ref().filter(|url| url.path().trim_end_matches('/') != path.trim_end_matches('/'));
        moved_to.and_then(|url| url.as_str().parse().ok()).or_else(|| self.headers.get(header::LOCATION).cloned())
    }

    fn is_labelled_json(&self) -> bool {
        self.header("content-type").is_some_and(|kind| kind.contains("json"))
    }

    /// The answer if it is a success, and otherwise the refusal.
    pub(crate) fn accepted(mut self) -> Result<Answer> {
        self.refusal.take().map_or(Ok(self), Err)
    }

    /// Whether it is in the API's own format. A page, a line of text or nothing could also come from a gateway.
    pub(crate) fn is_data(&self) -> bool {
        let is_labelled = self.is_labelled_json();
        self.url.is_none() || self.body.is_object() || self.body.is_array() || (self.body.is_null() && is_labelled)
    }

    pub(crate) fn retry_after(&self) -> Option<Duration> {
        super::wire::retry_after(&self.headers)
    }

    /// The whole URL of the next page, from a `Link` header.
    pub(crate) fn next_page(&self) -> Option<String> {
        let is_next = |parameter: &str| {
            parameter.split_once('=').is_some_and(|(name, relations)| {
                name.trim().eq_ignore_ascii_case("rel")
                    && relations.split(['"', ' ']).any(|relation| relation.eq_ignore_ascii_case("next"))
            })
        };
        let lines = self.headers.get_all(header::LINK).iter().filter_map(|line| line.to_str().ok());
        let mut links = lines.flat_map(|line| line.split('<')).filter_map(|link| link.split_once('>'));
        let (target, _) = links.find(|(_, parameters)| parameters.split([';', ',']).any(is_next))?;
        self.url.as_ref()?.join(target).ok().map(String::from)
    }

    pub(crate) fn into_reply(self) -> Reply {
        Reply { next: self.next_page(), body: self.body, version: self.version }
    }
}
