//! All that a server said to one request, and the one trait through which a lifecycle reaches a server.

use std::time::Duration;

use reqwest::Url;
use reqwest::header::{self, HeaderMap};

use super::{Pending, Reply, Request, Version};
use crate::{Error, Json, Result};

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
        self.headers.get(name)?.to_str().ok()
    }

    /// Null if it is empty. A refusal that is not JSON has its text here.
    pub fn body(&self) -> &Json {
        &self.body
    }

    /// The answer if it is a success, and otherwise the refusal.
    pub(crate) fn accepted(mut self) -> Result<Answer> {
        self.refusal.take().map_or(Ok(self), Err)
    }

    /// Whether it is in the API's own format. A page, a line of text or nothing could also come from a gateway.
    pub(crate) fn is_data(&self) -> bool {
        let is_labelled = self.header("content-type").is_some_and(|kind| kind.contains("json"));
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
