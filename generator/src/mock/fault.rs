//! Trouble on request.

use std::str::FromStr;

use serde::Deserialize;

use crate::model::Json;

/// Which requests go wrong, and how.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Fault {
    /// Only requests with this method.
    pub method: Option<String>,
    /// Only requests whose path and query contain this.
    pub path: Option<String>,
    /// How many such requests pass first.
    pub skip: u32,
    /// How many it applies to.
    pub times: u32,

    /// Answers with this error.
    pub status: Option<u16>,
    /// The message of that error or of the failed operation.
    pub message: String,
    /// Seconds to give in `Retry-After`.
    pub retry_after: Option<u32>,
    /// With `status`: the request takes effect all the same, as when a reply is lost.
    pub applied: bool,
    /// Milliseconds by which the answer is late.
    pub delay_ms: u64,
    /// The request is accepted, but its operation fails or its object ends in an error state.
    pub fail_operation: bool,
    /// An update or delete is answered with success and changes nothing.
    pub ignore: bool,
}

impl Default for Fault {
    fn default() -> Self {
        Fault {
            method: None,
            path: None,
            skip: 0,
            times: 1,
            status: None,
            message: "the mock was asked to fail".to_owned(),
            retry_after: None,
            applied: false,
            delay_ms: 0,
            fail_operation: false,
            ignore: false,
        }
    }
}

impl Fault {
    pub(super) fn from_json(json: Json) -> Result<Fault, String> {
        let fault: Fault = serde_json::from_value(json).map_err(|error| error.to_string())?;
        match fault.status {
            Some(status) if !(400..600).contains(&status) => Err("`status` must be from 400 to 599".to_owned()),
            None if fault.delay_ms == 0 && !fault.fail_operation && !fault.ignore => {
                Err("a fault needs `status`, `delay_ms`, `fail_operation` or `ignore`".to_owned())
            }
            _ => Ok(fault),
        }
    }

    /// Counts a request against the fault, and says whether it is struck.
    pub(super) fn strikes(&mut self, method: &str, url: &str) -> bool {
        let fits = self.method.as_ref().is_none_or(|wanted| wanted.eq_ignore_ascii_case(method))
            && self.path.as_ref().is_none_or(|wanted| url.contains(wanted));
        if !fits || self.times == 0 {
            return false;
        }
        let struck = self.skip == 0;
        *(if struck { &mut self.times } else { &mut self.skip }) -= 1;
        struck
    }
}

/// `status=503,method=POST,times=2`. A key alone is true.
impl FromStr for Fault {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let entry = |pair: &str| match pair.split_once('=').map(|(key, value)| (key.trim(), value.trim())) {
            None => (pair.trim().to_owned(), Json::Bool(true)),
            Some((key @ ("method" | "path" | "message"), value)) => (key.to_owned(), value.into()),
            Some((key, value)) => (key.to_owned(), value.parse().unwrap_or_else(|_| value.into())),
        };
        Fault::from_json(Json::Object(text.split(',').map(entry).collect()))
    }
}
