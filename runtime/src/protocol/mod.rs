//! Plugin protocol 6: the conversation between the CLI and the engine.

mod calls;
mod facts;
mod grpc;
mod identity;
mod listener;
mod messages;
mod meta;
#[cfg(feature = "original")]
pub(crate) mod original;
mod private;
mod report;
mod resources;
mod schema;
mod server;
#[cfg(test)]
pub(crate) mod tests;
#[cfg_attr(not(feature = "tls"), path = "no_tls.rs")]
mod tls;

pub use server::serve;
pub(crate) use server::serve_with;
