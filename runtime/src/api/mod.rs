//! What generated `expand.rs` and `flatten.rs` files build on: moving values between a model and an API's JSON.

mod form;
mod incoming;
pub(crate) mod merge;
mod outgoing;

use std::cell::RefCell;

pub use form::Form;
pub use incoming::{Flatten, FromApi, Incoming, Slot, flatten};
pub use outgoing::{Expand, Outgoing, ToApi, expand};
pub use specform_core::path;

pub use crate::schema::Literal;
use crate::{Error, Result, Scope};

/// What one whole conversion shares. Faults gather here, so generated code has no error paths.
pub struct Context<'a> {
    scope: &'a Scope<'a>,
    faults: RefCell<Vec<String>>,
}

impl<'a> Context<'a> {
    fn new(scope: &'a Scope<'a>) -> Self {
        Context { scope, faults: RefCell::default() }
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
