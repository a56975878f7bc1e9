//! Runs a resource's steps: what generated `crud.rs` files and hooks call, and the order in which
//! create, read, update and delete use them.
//!
//! Steps are plain blocking functions. Each protocol call has a thread of its own, and only the
//! network runs on the async runtime.

mod absence;
mod apply;
#[cfg(feature = "store")]
mod aws;
mod call;
mod create;
mod declared;
mod delete;
mod edits;
mod gone;
mod host;
mod import;
mod index;
mod job;
mod learned;
mod link;
mod once;
mod operation;
mod pages;
mod patch;
mod private;
mod program;
mod read;
mod request;
mod retry;
mod run;
mod send;
mod signing;
pub(crate) mod sweep;
#[cfg(test)]
mod tests;
mod update;
mod wait;
mod within;

#[doc(hidden)]
pub use apply::Apply;
pub use call::Call;
#[doc(hidden)]
pub use call::Carried;
pub(crate) use create::create;
pub use declared::Endpoint;
#[doc(hidden)]
pub use declared::*;
pub(crate) use delete::delete;
pub(crate) use host::Host;
pub(crate) use import::{complete_import, import};
pub(crate) use job::{Done, Job};
pub(crate) use private::Private;
pub use program::Program;
pub(crate) use read::{look_up, refresh};
pub use run::Run;
pub(crate) use update::update;
