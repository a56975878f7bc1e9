//! Moves values between a model and an API's JSON, for hooks and for the generated `expand.rs` and `flatten.rs`.

mod digits;
mod form;
mod incoming;
pub(crate) mod merge;
mod outgoing;

use std::cell::{RefCell, RefMut};

pub use form::Form;
#[doc(hidden)]
pub use incoming::{Flatten, Slot, flatten};
pub use incoming::{FromApi, Incoming};
#[doc(hidden)]
pub use outgoing::{Expand, expand};
pub use outgoing::{Outgoing, ToApi};
pub use specform_core::path;

use self::digits::Digits;
pub use crate::schema::Literal;
use crate::{Error, Result, Scope, Value};

/// Seconds since 1970 as an RFC 3339 time in UTC, without their fraction. Anything else stays as it is.
#[doc(hidden)]
pub fn timestamp(value: Value) -> Value {
    let seconds = value.text().and_then(|text| text.parse::<f64>().ok()).filter(|seconds| seconds.is_finite());
    let time = seconds.and_then(|seconds| jiff::Timestamp::from_second(seconds.floor() as i64).ok());
    time.map_or(value, |time| time.to_string().into())
}

/// What one whole conversion shares. Faults gather here, so generated code has no error paths.
#[doc(hidden)]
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
