//! Transports, credentials and scalars, against loopback servers.

mod auth;
#[cfg(all(feature = "entra", unix))]
mod entra;
#[cfg(feature = "google-auth")]
mod google;
mod http;
mod keystone;
#[cfg(all(feature = "yaml", unix))]
mod kubernetes;
mod oauth2;
mod proxy;
mod scalar;
#[cfg(all(feature = "sigv4", unix))]
mod sigv4;
#[cfg(feature = "store")]
mod store;
mod support;
mod tls;
#[cfg(feature = "store")]
mod yaml;
