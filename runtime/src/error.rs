//! Why a call or a step failed, in enough detail to decide whether to try again.

use std::fmt;
use std::time::Duration;

pub type Result<T = (), E = Error> = std::result::Result<T, E>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// The API answered with this HTTP status.
    Status(u16),
    /// A passing fault kept the request from leaving, so sending it again is safe.
    Unsent,
    /// The request left and no usable reply came, so the API may have acted on it.
    Lost,
    /// The user pressed Ctrl-C.
    Stopped,
    /// The operation's timeout ran out.
    TimedOut,
    /// Anything that trying again will not mend.
    Failed,
}

#[derive(Clone, Debug)]
pub struct Error {
    pub kind: ErrorKind,
    pub message: String,
    /// The body of an error reply, for retry rules to match. Never shown.
    pub body: String,
    pub retry_after: Option<Duration>,
}

impl Error {
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Error { kind, message: message.into(), body: String::new(), retry_after: None }
    }

    pub fn failed(message: impl Into<String>) -> Self {
        Error::new(ErrorKind::Failed, message)
    }

    pub fn is_not_found(&self) -> bool {
        matches!(self.kind, ErrorKind::Status(404 | 410))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
