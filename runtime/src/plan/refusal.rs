//! A change that no call can make. The plan only warns of it, and the update fails before its first call.
//!
//! The CLI asks for the plan of an update before it destroys an object and before it heeds `-replace`, and does not say
//! which it is about to do. An error in that plan would block both.

use crate::{Diagnostic, Path};

#[derive(Clone, PartialEq)]
pub(crate) struct Refusal {
    pub(super) path: Path,
    pub(super) why: String,
}

impl Refusal {
    pub(super) fn of_immutable(path: Path) -> Self {
        Refusal { path, why: "No call changes it in place.".to_owned() }
    }

    pub fn warning(&self) -> Diagnostic {
        let detail = format!("{} Applying this as an update will fail. {WAYS_OUT}", self.why);
        Diagnostic::warning(self.summary(), detail).at(self.path.clone())
    }

    pub fn error(&self) -> Diagnostic {
        let detail = format!("{} The object was left as it is. {WAYS_OUT}", self.why);
        Diagnostic::error(self.summary(), detail).at(self.path.clone())
    }

    fn summary(&self) -> String {
        format!("`{}` cannot be changed", self.path)
    }
}

const WAYS_OUT: &str = "Configure the value that the object has or, to destroy and rebuild it, apply with `-replace`.";
