//! Trades a refresh token or another system's token for one of Google's.
//!
//! Google's library can do this too, but with a client that would follow a redirect to any host, secret and all.

use tokio::sync::Mutex;

use super::{aws, executable};
use crate::auth::issuer::{Issuer, access_token, seconds};
use crate::auth::token::{Token, now};
use crate::auth::{Method, Wire, read_file, secret, set_header, setting};
use crate::{Error, Json, Result, Value, json, secrets};

const USER_TOKEN_URL: &str = "https://oauth2.googleapis.com/token";
const WORKFORCE_TOKEN_URL: &str = "https://sts.googleapis.com/v1/oauthtoken";

pub(super) struct Exchange {
    issuer: Issuer,
    proof: Proof,
}

enum Proof {
    /// The server may replace it.
    RefreshToken(Mutex<String>),
    /// RFC 8693. `origin` is an `external_account` key, or the token itself.
    Subject { audience: String, kind: String, origin: Value },
}

fn required(key: &Value, name: &str) -> Result<String, String> {
    setting(key, name).ok_or(format!("has no `{name}`"))
}

fn issuer(url: String, key: &Value, client_auth: &str, parameters: Json) -> Result<Issuer, String> {
    let (id, secret) = (setting(key, "client_id"), setting(key, "client_secret"));
    let client =
        json!({ "client_id": id, "client_secret": secret, "client_auth": client_auth, "parameters": parameters });
    Issuer::new(url, &client.into()).map_err(|error| error.message)
}

impl Exchange {
    pub fn of_user(key: &Value) -> Result<Self, String> {
        Exchange::refreshing(setting(key, "token_uri").unwrap_or(USER_TOKEN_URL.to_owned()), key, "body")
    }

    pub fn of_workforce_user(key: &Value) -> Result<Self, String> {
        Exchange::refreshing(setting(key, "token_url").unwrap_or(WORKFORCE_TOKEN_URL.to_owned()), key, "basic")
    }

    fn refreshing(url: String, key: &Value, client_auth: &str) -> Result<Self, String> {
        let token = secret(key, "refresh_token").ok_or("has no `refresh_token`")?;
        Ok(Exchange { issuer: issuer(url, key, client_auth, Json::Null)?, proof: Proof::RefreshToken(token.into()) })
    }

    pub fn of_external_account(key: &Value) -> Result<Self, String> {
        let sources = ["file", "url", "executable", "environment_id"];
        if !sources.iter().any(|name| key.member("credential_source").member(name).is_set()) {
            return Err("has no `file`, `url`, `executable` or `environment_id` to take a token from".to_owned());
        }
        // A client's own project pays, where there is a client.
        let project = setting(key, "workforce_pool_user_project").filter(|_| setting(key, "client_id").is_none());
        let options = project.map(|project| json!({ "userProject": project }).to_string());
        Ok(Exchange {
            issuer: issuer(required(key, "token_url")?, key, "basic", json!({ "options": options }))?,
            proof: Proof::Subject {
                audience: required(key, "audience")?,
                kind: required(key, "subject_token_type")?,
                origin: key.clone(),
            },
        })
    }

    pub fn of_identity_token(url: String, audience: String, token: String) -> Result<Self> {
        let kind = "urn:ietf:params:oauth:token-type:jwt".to_owned();
        Ok(Exchange {
            issuer: Issuer::new(url, &Value::Null)?,
            proof: Proof::Subject { audience, kind, origin: token.into() },
        })
    }

    pub async fn token(&self, scopes: &[String], wire: &Wire) -> Result<Token> {
        let reply = match &self.proof {
            // A user's token has the scopes that were granted at login, and asking for others fails.
            Proof::RefreshToken(token) => {
                let mut token = token.lock().await;
                let grant = [("grant_type", "refresh_token".to_owned()), ("refresh_token", token.clone())];
                let reply = self.issuer.ask(&grant, wire).await?;
                if let Some(rotated) = secret(&Value::from(&reply), "refresh_token") {
                    *token = rotated;
                }
                reply
            }
            Proof::Subject { audience, kind, origin } => {
                let grant = [
                    ("grant_type", "urn:ietf:params:oauth:grant-type:token-exchange".to_owned()),
                    ("requested_token_type", "urn:ietf:params:oauth:token-type:access_token".to_owned()),
                    ("audience", audience.clone()),
                    ("scope", scopes.join(" ")),
                    ("subject_token_type", kind.clone()),
                    ("subject_token", subject_token(origin, wire).await?),
                ];
                self.issuer.ask(&grant, wire).await?
            }
        };
        let end = seconds(&reply["expires_in"]).map(|lifetime| now().saturating_add(lifetime));
        Ok(Token::issued(access_token(&reply)?, end))
    }
}

/// Fetched anew for each exchange, since its owner renews it.
async fn subject_token(key: &Value, wire: &Wire) -> Result<String> {
    let origin = key.member("credential_source");
    let text = match (setting(origin, "file"), setting(origin, "url")) {
        _ if origin.member("environment_id").is_set() => aws::subject_token(key, wire).await?,
        _ if origin.member("executable").is_set() => executable::subject_token(key).await?,
        (Some(file), _) => {
            read_file(&file).map_err(|why| Error::failed(format!("cannot read the identity token in {file}: {why}")))?
        }
        (None, Some(url)) => {
            let mut request = wire.request(Method::GET, &url, "")?;
            for (name, value) in origin.member("headers").entries() {
                set_header(&mut request, name, value.as_str().unwrap_or_default())?;
            }
            String::from_utf8_lossy(&wire.send(request).await?.body).into_owned()
        }
        (None, None) => key.text().unwrap_or_default(),
    };
    let token = match origin.at("format.type").as_str() {
        Some("json") => {
            let name = origin.at("format.subject_token_field_name").as_str().unwrap_or_default();
            let token = text.parse::<Json>().unwrap_or_default()[name].as_str().map(str::to_owned);
            token
                .ok_or_else(|| Error::failed(format!("the source of the identity token gave no JSON with `{name}`")))?
        }
        _ => text.trim().to_owned(),
    };
    secrets::remember(&token);
    Ok(token)
}
