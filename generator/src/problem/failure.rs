//! Why a command failed.

use std::fmt::{self, Display};
use std::path::Path;

use crate::problem::report::Report;

#[derive(Debug)]
pub enum Failure {
    /// The specs are bad. Exit status 1.
    Specs(Report),
    /// Something else is wrong, such as stale output or a failed test. Exit status 1.
    Finding(String),
    /// The command was used wrongly. Exit status 2.
    Usage(String),
}

impl Failure {
    pub fn finding(message: impl Display) -> Self {
        Failure::Finding(message.to_string())
    }

    pub fn usage(message: impl Display) -> Self {
        Failure::Usage(message.to_string())
    }
}

impl Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Failure::Specs(report) => report.fmt(out),
            Failure::Finding(message) | Failure::Usage(message) => out.write_str(message),
        }
    }
}

impl std::error::Error for Failure {}

impl From<Report> for Failure {
    fn from(report: Report) -> Self {
        Failure::Specs(report)
    }
}

/// Says what was being done to which file: `fs::read(path).cannot("read", path)?`.
pub trait Context<T> {
    fn cannot(self, verb: &str, path: impl AsRef<Path>) -> Result<T, Failure>;
}

impl<T, E: Display> Context<T> for Result<T, E> {
    fn cannot(self, verb: &str, path: impl AsRef<Path>) -> Result<T, Failure> {
        self.map_err(|error| Failure::Finding(format!("cannot {verb} {}: {error}", path.as_ref().display())))
    }
}
