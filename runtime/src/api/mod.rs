//! What generated `expand.rs` and `flatten.rs` files build on: moving values between a model and an API's JSON.

mod digits;
mod form;
mod incoming;
pub(crate) mod merge;
mod outgoing;

use std::cell::{RefCell, RefMut};

pub use form::Form;
pub use incoming::{Flatten, FromApi, Incoming, Slot, flatten};
pub use outgoing::{Expand, Outgoing, ToApi, expand};
pub use specform_core::path;

use self::digits::Digits;
pub use crate::schema::Literal;
use crate::{Error, Result, Scope, Value};

/// What one whole conversion shares. Faults gather here, so generated code has no error paths.
pub struct Context<'a> {
    scope: &'a Scope<'a>,
    faults: RefCell<Vec<String>>,
    digits: RefCell<Option<Digits>>,
    /// What is being sent, or null when a reply is read.
    source: &'a Value,
}

impl<'a> Context<'a> {
    fn new(scope: &'a Scope<'a>, source: &'a Value) -> Self {
        Context { scope, source, faults: RefCell::default(), digits: RefCell::default() }
    }

    /// Made on first use, since most resources have no float.
    fn digits(&self) -> RefMut<'_, Digits> {
        RefMut::map(self.digits.borrow_mut(), |digits| digits.get_or_insert_with(|| Digits::of(self.source)))
    }

    fn fail(&self, message: String) {
        self.faults.borrow_mut().push(message);
    }

    fn finish<T>(self, result: T) -> Result<T> {
        let mut faults = self.faults.into_inner();
        faults.dedup();
        if faults.is_empty() { Ok(result) } else { Err(Error::failed(faults.join("\n"))) }
    }
}
