//! One attempt at one call, to an HTTP API or to a document store. Retries and waiting sit above.

mod answer;
#[cfg(feature = "sigv4")]
pub(crate) mod aws;
pub(crate) mod format;
#[cfg(any(feature = "entra", feature = "sigv4"))]
pub(crate) mod helper;
pub(crate) mod reason;
#[cfg(feature = "store")]
pub mod store;
pub(crate) mod tape;
#[cfg(feature = "tls")]
mod tls;
pub(crate) mod wire;
#[cfg(feature = "yaml")]
mod yaml;

#[doc(hidden)]
pub mod http {
    pub use crate::auth::client::{Client, Options};
}

use std::pin::Pin;

pub use answer::Answer;
pub(crate) use answer::Transport;
pub use reqwest::Method;

use crate::{Error, Json, Result};

/// The largest reply, document or program output that is read.
pub(crate) const SIZE_LIMIT: usize = 64 << 20;

pub type Pending<'a, T> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;

/// How a body is written and read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Json,
    Yaml,
    Text,
}

#[derive(Clone, Debug)]
pub struct Request {
    pub method: Method,
    /// The endpoint, or the root of the store.
    pub base: String,
    /// Percent-escaped. Over HTTP it may hold a query, or be a whole URL with the origin of `base`.
    pub path: String,
    pub query: Vec<(String, String)>,
    pub headers: Vec<(String, String)>,
    pub body: Option<Json>,
    pub format: Format,
    /// Write only if the object is still as it was when this was read.
    pub version: Option<Version>,
}

impl Request {
    /// A JSON call with no body.
    pub fn new(method: Method, base: impl Into<String>, path: impl Into<String>) -> Self {
        let (base, path) = (base.into(), path.into());
        Request { method, base, path, query: vec![], headers: vec![], body: None, format: Format::Json, version: None }
    }

    /// Adds a header, unless the request has one of that name.
    pub(crate) fn default_header(&mut self, name: &str, value: &str) {
        if !self.headers.iter().any(|(given, _)| given.eq_ignore_ascii_case(name)) {
            self.headers.push((name.to_owned(), value.to_owned()));
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Reply {
    pub body: Json,
    pub version: Option<Version>,
    /// The whole URL of the next page, from a `Link` header.
    pub next: Option<String>,
}

/// One state of an object, for a conditional write.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Version {
    pub(crate) etag: Option<String>,
    generation: Option<String>,
}

impl Version {
    pub(crate) fn tagged(etag: impl Into<String>) -> Self {
        Version { etag: Some(etag.into()), generation: None }
    }
}

fn check_size(size: u64, what: &str) -> Result {
    if size > SIZE_LIMIT as u64 {
        return Err(Error::failed(format!("{what} is larger than the limit of {} MB", SIZE_LIMIT >> 20)));
    }
    Ok(())
}

/// An error and its causes, outermost first.
pub(crate) fn causes<'a>(
    error: &'a (dyn std::error::Error + 'static),
) -> impl Iterator<Item = &'a (dyn std::error::Error + 'static)> {
    // An `io::Error` skips the error that it wraps when asked for its source.
    std::iter::successors(Some(error), |error| match error.downcast_ref::<std::io::Error>() {
        Some(io) => io.get_ref().map(|inner| inner as _),
        None => error.source(),
    })
}

/// An error and its causes on one line, without repeats or secrets.
pub(crate) fn describe(error: &(dyn std::error::Error + 'static)) -> String {
    let mut line = error.to_string();
    for cause in causes(error).map(ToString::to_string) {
        if !line.contains(&cause) {
            line = format!("{line}: {cause}");
        }
    }
    crate::secrets::redact(&line)
}
