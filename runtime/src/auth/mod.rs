//! Credentials: the standard schemes, and what a hook needs to add one.
//!
//! ```
//! use specform_runtime::auth::{self, Chosen, Credentials, Request, Wire};
//! use specform_runtime::{Result, Value};
//!
//! pub fn path_signature(settings: &Value) -> Chosen {
//!     Ok(auth::secret(settings, "key").map(|key| Signer { key }.boxed()))
//! }
//!
//! struct Signer {
//!     key: String,
//! }
//!
//! impl Credentials for Signer {
//!     async fn authorize(&self, request: &mut Request, _: &Wire) -> Result {
//!         use auth::aws_lc_rs::hmac;
//!         let key = hmac::Key::new(hmac::HMAC_SHA256, self.key.as_bytes());
//!         let signature = auth::hex(hmac::sign(&key, request.url().path().as_bytes()));
//!         auth::set_header(request, "x-signature", &signature)
//!     }
//! }
//! ```

mod catalog;
pub(crate) mod client;
#[cfg(feature = "entra")]
mod entra;
mod fixed;
#[cfg(feature = "google-auth")]
mod google;
mod issuer;
mod keystone;
#[cfg(feature = "yaml")]
mod kubernetes;
mod oauth2;
mod signs;
#[cfg(feature = "sigv4")]
mod sigv4;
#[cfg(feature = "store")]
pub(crate) mod stores;
mod token;

#[cfg(feature = "tls")]
pub use aws_lc_rs;
pub use catalog::{Catalog, identity_url};
#[cfg(feature = "entra")]
pub use entra::entra;
pub use fixed::{api_key, basic, bearer, none};
#[cfg(feature = "google-auth")]
pub use google::google;
pub use keystone::{agency_login, keystone};
#[cfg(feature = "yaml")]
pub use kubernetes::kubernetes;
pub use oauth2::oauth2;
pub use reqwest::header::HeaderMap;
pub use reqwest::{Method, Request, Url};
use signs::Signs;
#[cfg(feature = "sigv4")]
pub use sigv4::sigv4;
pub use tokio::sync::OnceCell;
#[doc(hidden)]
pub use {base64, jiff, percent_encoding, reqwest};

pub use crate::settings::{hex, read_file, secret, setting};
pub use crate::transport::Pending;
pub use crate::transport::wire::{Response, Wire, add_query, escape, set_body, set_header};
use crate::{Error, Result, Value, secrets};

/// Makes an authenticator from a map of settings, without any call.
pub type Scheme = fn(&Value) -> Chosen;

/// `None` says that the scheme's settings are not given, so the next scheme is tried.
pub type Chosen = Result<Option<Box<dyn Authenticator>>>;

/// A way to authenticate. Implementing this makes a type an [`Authenticator`].
pub trait Credentials: Send + Sync + Sized + 'static {
    /// Adds credentials to a request whose method, URL, headers and body are final.
    fn authorize(&self, request: &mut Request, wire: &Wire) -> impl Future<Output = Result> + Send;

    /// Hears that a request with these headers got a 401. Returns whether another try would carry other credentials.
    fn renew(&self, _rejected: &HeaderMap) -> impl Future<Output = bool> + Send {
        async { false }
    }

    /// A fact that comes with logging in, for `{session.NAME}` in a template.
    fn session(&self, name: &str, _wire: &Wire) -> impl Future<Output = Result<Value>> + Send {
        async move { Err(unknown_fact(name)) }
    }

    fn boxed(self) -> Box<dyn Authenticator> {
        Box::new(self)
    }
}

/// The object-safe form of [`Credentials`].
pub trait Authenticator: Send + Sync {
    fn authorize<'a>(&'a self, request: &'a mut Request, wire: &'a Wire) -> Pending<'a, Result>;
    fn renew<'a>(&'a self, rejected: &'a HeaderMap) -> Pending<'a, bool>;
    fn session<'a>(&'a self, name: &'a str, wire: &'a Wire) -> Pending<'a, Result<Value>>;

    /// The connection to use in place of the usual one, for credentials that include certificates.
    #[doc(hidden)]
    fn connection<'a>(&'a self, _usual: &'a Wire) -> Pending<'a, Result<Option<std::sync::Arc<Wire>>>> {
        Box::pin(async { Ok(None) })
    }

    #[doc(hidden)]
    fn signer(&self) -> Option<&dyn Signs> {
        None
    }
}

impl<T: Credentials> Authenticator for T {
    fn authorize<'a>(&'a self, request: &'a mut Request, wire: &'a Wire) -> Pending<'a, Result> {
        Box::pin(Credentials::authorize(self, request, wire))
    }

    fn renew<'a>(&'a self, rejected: &'a HeaderMap) -> Pending<'a, bool> {
        Box::pin(Credentials::renew(self, rejected))
    }

    fn session<'a>(&'a self, name: &'a str, wire: &'a Wire) -> Pending<'a, Result<Value>> {
        Box::pin(Credentials::session(self, name, wire))
    }
}

/// The first scheme whose settings are given.
pub(crate) fn choose(schemes: &[(Scheme, Value)]) -> Result<Box<dyn Authenticator>> {
    if schemes.is_empty() {
        return Ok(fixed::Fixed::Nothing.boxed());
    }
    schemes.iter().find_map(|(scheme, settings)| scheme(settings).transpose()).unwrap_or_else(|| {
        Err(Error::failed("no credentials were given: set them in the provider block or in its environment variables"))
    })
}

fn unknown_fact(name: &str) -> Error {
    Error::failed(format!("these credentials have no session fact `{name}`"))
}

/// Like [`secret`], but spaces count.
fn password(settings: &Value) -> Option<String> {
    setting(settings, "password").inspect(|password| secrets::remember(password))
}

/// A list of strings, or one string of words separated by spaces or commas.
fn words(settings: &Value, name: &str) -> Vec<String> {
    match settings.member(name) {
        Value::String(text) => text.split([' ', ',']).filter(|word| !word.is_empty()).map(str::to_owned).collect(),
        list => list.items().iter().filter_map(Value::text).collect(),
    }
}
