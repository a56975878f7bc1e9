//! What the provider remembers about an object that users do not see.

use serde::{Deserialize, Serialize};

use crate::plan::Overwritten;
use crate::plan::elements::Keys;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Private {
    pub imported: bool,
    /// It has not been read since its import.
    pub unread: bool,
    /// It has been applied since its import.
    pub adopted: bool,
    /// An operation that was not seen to end.
    pub operation: Option<Operation>,
    /// Create did not finish, and this many of the steps after it are done.
    pub steps_done: Option<usize>,
    #[serde(skip_serializing_if = "Overwritten::is_empty")]
    pub overwritten: Overwritten,
    /// Of the elements that have calls of their own, those that the configuration has had.
    #[serde(skip_serializing_if = "Keys::is_empty")]
    pub managed: Keys,
}

/// It names an endpoint rather than holding a URL, so that state cannot steer credentials elsewhere.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Operation {
    pub endpoint: String,
    pub waiter: String,
    /// For a link, the path from the root of the endpoint's host, and the query.
    pub name: String,
    #[serde(default, skip_serializing_if = "Source::is_body")]
    pub source: Source,
    /// A header of the reply to a DELETE named it, so it may go when the object does.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub deletes: bool,
    /// Those of its call that polls need too.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub headers: Vec<(String, String)>,
}

/// Where a reply names its operation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Source {
    #[default]
    Body,
    Header,
    /// A header with the URL to poll.
    Link,
}

impl Source {
    fn is_body(&self) -> bool {
        *self == Source::Body
    }
}

impl Private {
    /// Whether state may still lack what import could not read.
    pub fn is_trusting(&self) -> bool {
        self.imported && !self.adopted
    }

    pub fn read(bytes: &[u8]) -> Self {
        serde_json::from_slice(bytes).unwrap_or_default()
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        if *self == Private::default() { Vec::new() } else { serde_json::to_vec(self).unwrap_or_default() }
    }
}
