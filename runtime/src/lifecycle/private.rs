//! What the provider remembers about an object that users do not see.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Private {
    /// It was imported, so state may lack what the API does not return.
    pub imported: bool,
    /// It has not been read since.
    pub unread: bool,
    /// An operation that was not seen to end.
    pub operation: Option<Operation>,
    /// Create did not finish, and this many of the steps after it are done.
    pub steps_done: Option<usize>,
}

/// It names an endpoint rather than holding a URL, so that state cannot steer credentials elsewhere.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Operation {
    pub endpoint: String,
    pub waiter: String,
    pub name: String,
}

impl Private {
    pub fn read(bytes: &[u8]) -> Self {
        serde_json::from_slice(bytes).unwrap_or_default()
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        if *self == Private::default() { Vec::new() } else { serde_json::to_vec(self).unwrap_or_default() }
    }
}
