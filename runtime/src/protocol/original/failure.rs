//! Why a call got no answer.

use tonic::Status;

use crate::Diagnostic;
use crate::protocol::messages as wire;
use crate::protocol::report;

pub type Fallible<T> = Result<T, Failure>;

#[derive(Clone, Debug)]
pub enum Failure {
    Told(Vec<wire::Diagnostic>),
    /// A refusal by gRPC, which goes to the CLI as it came.
    Status(Status),
    /// What was started as the original is a build of this very provider.
    Ourselves,
}

impl Failure {
    pub fn new(summary: impl Into<String>, detail: impl Into<String>) -> Self {
        Failure::Told(vec![report::diagnostic(&Diagnostic::error(summary.into(), detail.into()))])
    }

    pub fn diagnostics(self) -> Vec<wire::Diagnostic> {
        let detail = match self {
            Failure::Told(diagnostics) => return diagnostics,
            Failure::Status(status) => format!("{}: {}", status.code(), status.message()),
            Failure::Ourselves => "It is a build of this provider itself.".to_owned(),
        };
        Failure::new("The original provider failed", detail).diagnostics()
    }

    /// Passes on diagnostics if none of them is an error.
    pub fn unless_warnings(diagnostics: Vec<wire::Diagnostic>) -> Fallible<Vec<wire::Diagnostic>> {
        let failed = diagnostics.iter().any(|diagnostic| diagnostic.severity == wire::SEVERITY_ERROR);
        if failed { Err(Failure::Told(diagnostics)) } else { Ok(diagnostics) }
    }
}

impl From<Status> for Failure {
    fn from(status: Status) -> Self {
        Failure::Status(status)
    }
}

impl From<prost::DecodeError> for Failure {
    fn from(error: prost::DecodeError) -> Self {
        Status::internal(error.to_string()).into()
    }
}
