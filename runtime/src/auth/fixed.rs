//! Schemes whose credentials never change.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::{Chosen, Credentials, Request, Wire, add_query, password, secret, set_header, setting};
use crate::{Error, Result, Value, secrets};

pub(super) enum Fixed {
    Nothing,
    Header(String, String),
    Query(String, String),
}

impl Credentials for Fixed {
    async fn authorize(&self, request: &mut Request, _: &Wire) -> Result {
        match self {
            Fixed::Nothing => {}
            Fixed::Header(name, value) => set_header(request, name, value)?,
            Fixed::Query(name, value) => add_query(request, name, value),
        }
        Ok(())
    }
}

/// Always applies, and adds nothing. Last in a list, it makes credentials optional.
pub fn none(_: &Value) -> Chosen {
    Ok(Some(Fixed::Nothing.boxed()))
}

/// `token`, and `prefix` (`Bearer` unless given).
pub fn bearer(settings: &Value) -> Chosen {
    let prefix = settings.member("prefix").as_str().unwrap_or("Bearer");
    Ok(secret(settings, "token").map(|token| authorization(prefixed(prefix, &token)).boxed()))
}

/// `key`, the `header` or `query` parameter that carries it, and an optional `prefix`.
pub fn api_key(settings: &Value) -> Chosen {
    let Some(key) = secret(settings, "key") else { return Ok(None) };
    let value = prefixed(settings.member("prefix").as_str().unwrap_or_default(), &key);
    match (setting(settings, "header"), setting(settings, "query")) {
        (Some(name), None) => Ok(Some(Fixed::Header(name, value).boxed())),
        (None, Some(name)) => Ok(Some(Fixed::Query(name, value).boxed())),
        _ => Err(Error::failed("the api_key scheme needs exactly one of `header` and `query`")),
    }
}

/// `username` and `password`. Some APIs take a key as one of them and leave the other empty.
pub fn basic(settings: &Value) -> Chosen {
    Ok(match (setting(settings, "username"), password(settings)) {
        (None, None) => None,
        (name, password) => {
            Some(authorization(basic_value(&name.unwrap_or_default(), &password.unwrap_or_default())).boxed())
        }
    })
}

pub(super) fn basic_value(name: &str, password: &str) -> String {
    let encoded = BASE64_STANDARD.encode(format!("{name}:{password}"));
    secrets::remember(&encoded);
    format!("Basic {encoded}")
}

fn authorization(value: String) -> Fixed {
    Fixed::Header("authorization".to_owned(), value)
}

/// A space follows a prefix that is a word, but not one such as `token=`.
fn prefixed(prefix: &str, secret: &str) -> String {
    let space = if prefix.ends_with(char::is_alphanumeric) { " " } else { "" };
    format!("{prefix}{space}{secret}")
}
