//! URLs that replies give in their headers. They are kept without a host, and lead only to configured ones.

use url::{Position, Url};

use super::request::base_url;
use super::{Endpoint, Job};
use crate::transport::Answer;
use crate::{Error, Result, Value};

pub(super) struct Link {
    pub endpoint: &'static Endpoint,
    /// The path from the host's root, and the query.
    pub target: String,
}

impl Job<'_> {
    /// Finds the endpoint whose host a header of `answer` leads to. `first` is preferred.
    pub(super) fn link(&self, first: &'static Endpoint, answer: &Answer, header: &str) -> Result<Link> {
        let url = Url::options().base_url(answer.url.as_ref()).parse(header.trim());
        let url = url.map_err(|why| Error::failed(format!("the API's link to its operation is not a URL: {why}")))?;
        // A server behind a proxy that does its TLS often writes `http` in links to itself.
        let is_plain = url.scheme() == "http" && url.port().is_none();
        let is_home = |home: Url| home.origin() == url.origin() || (is_plain && home.host() == url.host());
        let others = self.host.provider.service.endpoints.iter().copied().filter(|other| other.store.is_none());
        let endpoint = [first].into_iter().chain(others).find(|endpoint| self.home(endpoint).is_ok_and(is_home));
        let endpoint = endpoint.ok_or_else(|| {
            let there = &url[Position::BeforeHost..Position::AfterPort];
            Error::failed(format!("refusing to follow an operation to {there}, which is not a configured host"))
        })?;
        Ok(Link { endpoint, target: url[Position::BeforePath..Position::AfterQuery].to_owned() })
    }

    /// The whole URL of a link's target.
    pub(super) fn url_of(&self, endpoint: &Endpoint, target: &str) -> Result<String> {
        let home = self.home(endpoint)?;
        Ok(format!("{}/{}", &home[..Position::BeforePath], target.strip_prefix('/').unwrap_or(target)))
    }

    fn home(&self, endpoint: &Endpoint) -> Result<Url> {
        Url::parse(base_url(endpoint, &self.run())?.trim())
            .map_err(|why| Error::failed(format!("the address of `{}` is not a URL: {why}", endpoint.name)))
    }

    /// Takes a new object's id from the end of `Location`, if the spec gives no better way to learn it.
    pub(super) fn learn_from_location(&self) {
        let new = self.new.borrow().known();
        let identity = self.resource.identity.iter();
        let missing: Vec<_> = identity.filter(|part| part.required && !new.member(part.field).is_set()).collect();
        let location = self.head.borrow().header("location").map(Value::from);
        if let ([id], Some(location), None) = (&missing[..], location, self.resource.lifecycle.find) {
            self.run().set(id.field, location.name());
        }
    }
}
