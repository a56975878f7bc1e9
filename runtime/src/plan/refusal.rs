//! A change that no call can make. The update fails before its first call, if the plan has not failed already.
//!
//! The CLI asks for the plan of an update before it destroys an object and before it heeds `-replace`, and does not say
//! which it is about to do. An error in that plan blocks both, so a lifecycle can choose to warn there instead.

use crate::{Diagnostic, Path};

#[derive(Clone, PartialEq)]
pub(crate) struct Refusal {
    pub(super) path: Path,
    why: String,
    may_fail_the_plan: bool,
}

impl Refusal {
    pub(super) fn of_immutable(path: Path) -> Self {
        Refusal { path, why: "No call changes it in place.".to_owned(), may_fail_the_plan: true }
    }

    pub(super) fn at_apply(path: Path, why: String) -> Self {
        Refusal { path, why, may_fail_the_plan: false }
    }

    pub fn in_plan(&self, refuses_at_apply: bool) -> Diagnostic {
        let diagnostic = match self.may_fail_the_plan && !refuses_at_apply {
            true => Diagnostic::error(self.summary(), format!("{} {WAYS_PAST_THE_PLAN}", self.why)),
            false => Diagnostic::warning(
                self.summary(),
                format!("{} Applying this as an update will fail. {WAYS_OUT}", self.why),
            ),
        };
        diagnostic.at(self.path.clone())
    }

    pub fn in_apply(&self) -> Diagnostic {
        let detail = format!("{} The object was left as it is. {WAYS_OUT}", self.why);
        Diagnostic::error(self.summary(), detail).at(self.path.clone())
    }

    fn summary(&self) -> String {
        format!("`{}` cannot be changed", self.path)
    }
}

const WAYS_OUT: &str = "Configure the value that the object has or, to destroy and rebuild it, apply with `-replace`.";
const WAYS_PAST_THE_PLAN: &str = "Configure the value that the object has. To destroy and rebuild it, `taint` it and \
                                  apply. To only destroy it, use `destroy -refresh=false`.";
