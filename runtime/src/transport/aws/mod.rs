//! AWS's signatures, and the one chain of credentials behind the `sigv4` scheme, S3 stores and programs.

#[cfg(feature = "sigv4")]
pub(crate) mod chain;
#[cfg(feature = "sigv4")]
pub(crate) mod config;
#[cfg(feature = "sigv4")]
mod machine;
#[cfg(feature = "sigv4")]
pub(crate) mod partition;
#[cfg(feature = "sigv4")]
mod profile;
// The `google` scheme needs only this, to prove an AWS identity.
#[cfg_attr(not(feature = "sigv4"), allow(dead_code))]
pub(crate) mod sign;
#[cfg(feature = "sigv4")]
mod sso;
#[cfg(feature = "sigv4")]
pub(crate) mod sts;
