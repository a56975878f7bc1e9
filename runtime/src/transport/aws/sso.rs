//! Keys from the token that `aws sso login` leaves on disk.

use std::io::Write;
use std::path::{Path, PathBuf};

use aws_lc_rs::digest;
use jiff::{SignedDuration, Timestamp};
use reqwest::Method;

use super::config::Config;
use super::sign::Keys;
use crate::settings::{hex, secret, setting};
use crate::transport::wire::{Wire, add_query, set_header};
use crate::{Error, ErrorKind, Json, Result, Value, json, log};

const SIGN_IN: &str = "run `aws sso login`";

pub(super) async fn keys(profile: &Value, config: &Config, wire: &Wire) -> Result<Keys> {
    let name = setting(profile, "sso_session");
    let session = match &name {
        Some(name) => (config.sections.get("sso-session", name))
            .ok_or_else(|| Error::failed(format!("the AWS config has no `[sso-session {name}]`")))?,
        None => profile,
    };
    let needed = |section: &Value, key: &str| {
        setting(section, key).ok_or_else(|| Error::failed(format!("single sign-on needs `{key}` in the AWS config")))
    };
    let region = needed(session, "sso_region")?;
    let file = cache(&name.map_or_else(|| needed(session, "sso_start_url"), Ok)?);

    let base = config.endpoint_at("sso", "portal.sso", &region)?;
    let mut request = wire.request(Method::GET, &base, "federation/credentials")?;
    add_query(&mut request, "account_id", &needed(profile, "sso_account_id")?);
    add_query(&mut request, "role_name", &needed(profile, "sso_role_name")?);
    set_header(&mut request, "x-amz-sso_bearer_token", &token(&file, &region, config, wire).await?)?;
    let reply = wire.send(request).await.map_err(refused)?.json()?;
    let issued = &reply["roleCredentials"];
    let keys = Keys::among(&issued.into(), ["accessKeyId", "secretAccessKey", "sessionToken"]);
    let expires = issued["expiration"].as_i64().and_then(|time| Timestamp::from_millisecond(time).ok());
    Ok(Keys { expires, ..keys.ok_or_else(|| Error::failed("single sign-on gave no keys"))? })
}

fn cache(session: &str) -> PathBuf {
    let name = hex(digest::digest(&digest::SHA1_FOR_LEGACY_USE_ONLY, session.as_bytes()));
    std::env::home_dir().unwrap_or_default().join(".aws/sso/cache").join(name + ".json")
}

fn refused(error: Error) -> Error {
    match error.kind {
        ErrorKind::Status(400 | 401) => Error::failed(format!("single sign-on was refused, so {SIGN_IN}: {error}")),
        _ => error,
    }
}

async fn token(file: &Path, region: &str, config: &Config, wire: &Wire) -> Result<String> {
    let read = std::fs::read_to_string(file).ok().and_then(|text| text.parse::<Json>().ok());
    let mut kept = read.filter(Json::is_object).ok_or_else(|| Error::failed(format!("not signed in: {SIGN_IN}")))?;
    let old = Value::from(&kept);
    // Early versions of the CLI wrote `UTC` for `Z`.
    let end = setting(&old, "expiresAt").and_then(|time| time.replace("UTC", "Z").parse::<Timestamp>().ok());
    if let Some(token) = secret(&old, "accessToken").filter(|_| end.is_some_and(|end| end > Timestamp::now())) {
        return Ok(token);
    }

    let (Some(refresh), Some(client_secret)) = (secret(&old, "refreshToken"), secret(&old, "clientSecret")) else {
        return Err(Error::failed(format!("the single sign-on session has expired: {SIGN_IN}")));
    };
    let grant = json!({
        "grantType": "refresh_token",
        "refreshToken": refresh,
        "clientId": kept["clientId"],
        "clientSecret": client_secret,
    });
    let request = wire.post_json(&config.endpoint_at("sso_oidc", "oidc", region)?, "token", &grant)?;
    let reply = Value::from(wire.send(request).await.map_err(refused)?.json()?);
    let token = secret(&reply, "accessToken").ok_or_else(|| Error::failed("single sign-on gave no token"))?;
    let lifetime = SignedDuration::from_secs(reply.member("expiresIn").as_f64().unwrap_or_default() as i64);
    let end = Timestamp::now().checked_add(lifetime).unwrap_or(Timestamp::MAX);
    kept["accessToken"] = token.as_str().into();
    kept["expiresAt"] = end.strftime("%Y-%m-%dT%H:%M:%SZ").to_string().into();
    kept["refreshToken"] = secret(&reply, "refreshToken").unwrap_or(refresh).into();
    // The old refresh token may be spent, so the CLI and later runs need the new one.
    if let Err(why) = replace(file, &kept) {
        log::info(format_args!("cannot keep the refreshed single sign-on token: {why}"));
    }
    Ok(token)
}

/// Atomically, with a file that only its owner can read.
fn replace(file: &Path, content: &Json) -> std::io::Result<()> {
    let mut new = tempfile::NamedTempFile::new_in(file.parent().unwrap_or(file))?;
    new.write_all(content.to_string().as_bytes())?;
    Ok(new.persist(file).map(drop)?)
}
