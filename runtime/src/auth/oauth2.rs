//! OAuth 2.0: an access token, renewed by the client credentials or the refresh token grant.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use tokio::sync::Mutex;
use url::form_urlencoded;

use super::fixed::basic_value;
use super::token::{Token, now};
use super::{Chosen, Credentials, HeaderMap, Method, Request, Wire, secret, set_body, set_header, setting, words};
use crate::{Error, ErrorKind, Json, Result, Value};

/// `token_url`, `client_id`, `client_secret`, `token`, `refresh_token` and `scopes`.
pub fn oauth2(settings: &Value) -> Chosen {
    let (token_url, client_id) = (setting(settings, "token_url"), setting(settings, "client_id"));
    let client_secret = secret(settings, "client_secret");
    let (token, refresh_token) = (secret(settings, "token"), secret(settings, "refresh_token"));
    if token.is_none() && refresh_token.is_none() && client_secret.is_none() {
        return Ok(None);
    }
    if client_secret.is_some() && client_id.is_none() {
        return Err(Error::failed("a client secret was given without a client id"));
    }

    // Users paste whichever token they have into `token`, so its content decides what it is.
    let exchange_opaque = token_url.is_some() && refresh_token.is_none();
    let mut tokens = Tokens::default();
    for (name, value) in [("token", token), ("refresh_token", refresh_token)] {
        let Some(value) = value else { continue };
        let claims = claims(&value);
        let purpose = claims["token_use"].as_str().or(claims["typ"].as_str()).map(str::to_lowercase);
        let slot = match purpose.as_deref() {
            Some("bearer" | "access") => &mut tokens.access,
            Some("refresh" | "offline") => &mut tokens.refresh,
            Some(other) => {
                return Err(Error::failed(format!("`{name}` has the type {other:?}: give an access or refresh token")));
            }
            None if name == "refresh_token" || (claims.is_null() && exchange_opaque) => &mut tokens.refresh,
            None => &mut tokens.access,
        };
        *slot = Some(Token::given(&value, expiry(&value)));
    }
    if token_url.is_none() && tokens.access.is_none() {
        return Err(Error::failed("a refresh token or client secret was given without a token URL"));
    }
    let scope = words(settings, "scopes").join(" ");
    Ok(Some(OAuth2 { token_url, client_id, client_secret, scope, tokens: Mutex::new(tokens) }.boxed()))
}

struct OAuth2 {
    token_url: Option<String>,
    client_id: Option<String>,
    client_secret: Option<String>,
    scope: String,
    tokens: Mutex<Tokens>,
}

#[derive(Default)]
struct Tokens {
    access: Option<Token>,
    refresh: Option<Token>,
}

impl Tokens {
    fn live_refresh_token(&self) -> Option<&str> {
        self.refresh.as_ref().filter(|token| !token.is_expired()).map(|token| token.value.as_str())
    }
}

impl Credentials for OAuth2 {
    async fn authorize(&self, request: &mut Request, wire: &Wire) -> Result {
        let mut tokens = self.tokens.lock().await;
        let token = match &tokens.access {
            Some(token) if token.is_fresh() => token,
            _ if self.can_renew(&tokens) => self.fetch(&mut tokens, wire).await?,
            Some(token) if !token.is_expired() => token,
            _ => {
                return Err(Error::failed("the token has expired, and no refresh token or client secret can renew it"));
            }
        };
        set_header(request, "authorization", &format!("Bearer {}", token.value))
    }

    async fn renew(&self, rejected: &HeaderMap) -> bool {
        let mut tokens = self.tokens.lock().await;
        let renewable = self.can_renew(&tokens);
        if renewable && let Some(token) = &mut tokens.access {
            token.expire_if_in(rejected);
        }
        renewable
    }
}

impl OAuth2 {
    fn can_renew(&self, tokens: &Tokens) -> bool {
        self.token_url.is_some() && (self.client_secret.is_some() || tokens.live_refresh_token().is_some())
    }

    async fn fetch<'a>(&self, tokens: &'a mut Tokens, wire: &Wire) -> Result<&'a Token> {
        let as_client = || self.grant(wire, "client_credentials", ("scope", &self.scope));
        let refresh = |token| self.grant(wire, "refresh_token", ("refresh_token", token));
        let reply = match tokens.live_refresh_token() {
            None => as_client().await?,
            Some(token) if self.client_secret.is_none() => refresh(token).await?,
            Some(token) => match as_client().await {
                // A client that acts only for users has a secret too.
                Err(Error { kind: ErrorKind::Status(400..=403), .. }) => refresh(token).await?,
                outcome => outcome?,
            },
        };
        let field = |name: &str| reply[name].as_str().filter(|text| !text.is_empty());
        if let Some(rotated) = field("refresh_token") {
            tokens.refresh = Some(Token::issued(rotated, expiry(rotated)));
        }
        let access = field("access_token").ok_or_else(|| Error::failed("the token endpoint sent no access token"))?;
        let lifetime = seconds(&reply["expires_in"]).map(|lifetime| now().saturating_add(lifetime));
        Ok(tokens.access.insert(Token::issued(access, expiry(access).or(lifetime))))
    }

    async fn grant(&self, wire: &Wire, kind: &str, detail: (&str, &str)) -> Result<Json> {
        let client_id = self.client_id.as_deref().unwrap_or_default();
        let fields = [("grant_type", kind), ("client_id", client_id), detail];
        let given = fields.iter().filter(|(_, value)| !value.is_empty());
        let form = form_urlencoded::Serializer::new(String::new()).extend_pairs(given).finish();
        let mut request = wire.request(Method::POST, self.token_url.as_deref().unwrap_or_default(), "")?;
        set_body(&mut request, "application/x-www-form-urlencoded", form.into_bytes())?;
        if let Some(secret) = &self.client_secret {
            set_header(&mut request, "authorization", &basic_value(client_id, secret))?;
        }
        wire.send(request).await?.json()
    }
}

/// The unverified claims of a JWT; null for any other token.
fn claims(token: &str) -> Json {
    let [_, payload, _] = token.split('.').collect::<Vec<_>>()[..] else { return Json::Null };
    let payload = BASE64_URL_SAFE_NO_PAD.decode(payload.trim_end_matches('=')).unwrap_or_default();
    serde_json::from_slice(&payload).map_or(Json::Null, Json::Object)
}

fn expiry(token: &str) -> Option<i64> {
    seconds(&claims(token)["exp"])
}

/// A positive count, which some issuers quote. Zero stands for no end.
fn seconds(count: &Json) -> Option<i64> {
    let count = count.as_f64().or_else(|| count.as_str()?.parse().ok())?;
    (count > 0.0).then_some(count as i64)
}
