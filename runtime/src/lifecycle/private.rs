//! What the provider remembers about an object that users do not see.

use serde::{Deserialize, Serialize};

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
}

/// It names an endpoint rather than holding a URL, so that state cannot steer credentials elsewhere.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Operation {
    pub endpoint: String,
    pub waiter: String,
    pub name: String,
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
