//! AWS's signatures, and the one chain of credentials behind the `sigv4` scheme, S3 stores and programs.

pub(crate) mod chain;
pub(crate) mod config;
mod machine;
pub(crate) mod partition;
mod profile;
pub(crate) mod sign;
mod sso;
pub(crate) mod sts;
