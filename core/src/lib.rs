//! The one meaning of each construct in a spec. It does no I/O.
//!
//! Providers run this code, and the generator calls it to derive examples and the mock, so the two cannot drift
//! apart. Hooks reach what they need of it through `specform-runtime`.

pub mod auth;
mod entries;
mod form;
mod functions;
pub mod number;
pub mod original;
pub mod path;
pub mod scalar;
#[doc(hidden)]
pub mod shell;
pub mod template;
pub mod value;
pub mod versions;

pub use form::Form;
pub use serde_json::{Value as Json, json};
pub use value::Value;
