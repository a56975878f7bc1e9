//! What a Google key file, or the lack of one, says about how to get a token.

use std::env::var_os;
use std::path::PathBuf;

use super::exchange::Exchange;
use super::library::Library;
use super::{Identity, Impersonation, Source};
use crate::auth::{read_file, secret, setting, words};
use crate::{Error, Json, Result, Value};

/// From a key's text, or the path of its file.
pub(super) fn given(key: &str) -> Result<Identity> {
    let text = if key.starts_with('{') { Ok(key.to_owned()) } else { read_file(key) };
    let text = text.map_err(|why| Error::failed(format!("`credentials` is neither JSON nor a file: {why}")))?;
    parse(&text).map_err(|why| Error::failed(format!("`credentials` {why}")))
}

/// Application default credentials: the file that a variable names, gcloud's file, or else the machine's own account.
pub(super) fn default() -> Result<Identity> {
    let variable = |name| var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let gcloud = || {
        let folder = if cfg!(windows) { variable("APPDATA")? } else { variable("HOME")?.join(".config") };
        Some(folder.join("gcloud/application_default_credentials.json")).filter(|file| file.exists())
    };
    let mut identity = match variable("GOOGLE_APPLICATION_CREDENTIALS").or_else(gcloud) {
        None => Identity::of(Source::Library(Library::new(None))),
        Some(file) => read_file(&file.to_string_lossy())
            .map_err(|why| format!("cannot be read: {why}"))
            .and_then(|text| parse(&text))
            .map_err(|why| Error::failed(format!("the file of Google's default credentials {why}")))?,
    };
    identity.quota_project = std::env::var("GOOGLE_CLOUD_QUOTA_PROJECT").ok().filter(|project| !project.is_empty());
    Ok(identity)
}

/// The error goes on from the key's name.
fn parse(text: &str) -> Result<Identity, String> {
    identity(&serde_json::from_str::<Json>(text).map_err(|why| format!("is not valid JSON: {why}"))?.into())
}

fn identity(key: &Value) -> Result<Identity, String> {
    secret(key, "private_key");
    let impersonation = setting(key, "service_account_impersonation_url")
        .map(|url| Impersonation { url, delegates: words(key, "delegates") });
    let exchange = |exchange| Identity::of(Source::Exchange(exchange));
    let (mut identity, impersonation) = match key.member("type").as_str().unwrap_or_default() {
        "authorized_user" => (exchange(Exchange::of_user(key)?), None),
        "external_account_authorized_user" => (exchange(Exchange::of_workforce_user(key)?), None),
        "external_account" => (exchange(Exchange::of_external_account(key)?), impersonation),
        "service_account" => (Identity::of(Source::Library(Library::new(Some(key.to_json())))), None),
        "impersonated_service_account" => {
            let impersonation = impersonation.ok_or("has no `service_account_impersonation_url`")?;
            (identity(key.member("source_credentials"))?, Some(impersonation))
        }
        other => return Err(format!("has the unsupported type {other:?}")),
    };
    identity.chain.extend(impersonation);
    Ok(identity)
}
