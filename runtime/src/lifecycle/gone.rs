//! What a spec's `gone` takes for an absent object, besides a 404.

use specform_core::number;

use super::Run;
use super::absence::Absence;
use crate::{Error, ErrorKind, Result};

impl Run<'_> {
    /// Runs steps whose reply is the object, and makes a 404 of a reply for which `is_gone` holds. Of the refusals, it is
    /// asked only about those with one of these `statuses`.
    #[doc(hidden)]
    pub fn unless_gone(&self, statuses: &[u16], is_gone: fn(&Run) -> bool, steps: impl FnOnce() -> Result) -> Result {
        let gone = |message| Err(Error::new(ErrorKind::Status(404), message));
        match steps() {
            Ok(()) if is_gone(self) => {
                self.job.absence.replace(Absence::Stated);
                gone("the API says that the object is gone".to_owned())
            }
            Err(error) if statuses.iter().any(|status| error.kind == ErrorKind::Status(*status)) => {
                self.set_reply(number::parse(&error.body).unwrap_or_else(|_| error.body.as_str().into()));
                if is_gone(self) { gone(error.message) } else { Err(error) }
            }
            result => result,
        }
    }

    /// In a delete: it is over only once a read finds the object gone.
    #[doc(hidden)]
    pub fn expect_to_go(&self) {
        self.job.should_go.set(true);
    }
}
