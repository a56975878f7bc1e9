//! OAuth 2.0: an access token, renewed by the client credentials, password or refresh token grant of RFC 6749.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use tokio::sync::Mutex;

use super::issuer::{Issuer, access_token, seconds};
use super::token::{Token, now};
use super::{Chosen, Credentials, HeaderMap, Request, Wire, password, secret, set_header, setting, words};
use crate::{Error, ErrorKind, Json, Result, Value};

/// `token_url`, `client_id`, `client_secret`, `client_auth`, `username`, `password`, `token`, `refresh_token`,
/// `scopes`, `audience` and `parameters`.
pub fn oauth2(settings: &Value) -> Chosen {
    let (token, refresh_token) = (secret(settings, "token"), secret(settings, "refresh_token"));
    let (token_url, login) = (setting(settings, "token_url"), login(settings)?);
    if token.is_none() && refresh_token.is_none() && login.is_none() {
        return Ok(None);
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
        return Err(Error::failed("a refresh token, password or client secret was given without a token URL"));
    }
    let issuer = token_url.map(|url| Issuer::new(url, settings)).transpose()?;
    Ok(Some(OAuth2 { issuer, login, tokens: Mutex::new(tokens) }.boxed()))
}

/// The fields of a grant.
type Grant = Vec<(&'static str, String)>;

/// The grant that needs no earlier token, if the settings allow one.
fn login(settings: &Value) -> Result<Option<Grant>> {
    let (client_id, client_secret) = (setting(settings, "client_id"), secret(settings, "client_secret"));
    if client_secret.is_some() && client_id.is_none() {
        return Err(Error::failed("a client secret was given without a client id"));
    }
    let has_certificate = client_id.is_some() && settings.member("client_auth").as_str() == Some("certificate");
    let mut grant = match (setting(settings, "username"), password(settings)) {
        (Some(name), Some(password)) => {
            vec![("grant_type", "password".into()), ("username", name), ("password", password)]
        }
        (None, Some(_)) => return Err(Error::failed("a password was given without a user name")),
        _ if client_secret.is_some() || has_certificate => vec![("grant_type", "client_credentials".into())],
        _ => return Ok(None),
    };
    // Some services have a name of their own for the client's grant.
    if let Some(kind) = setting(settings.member("parameters"), "grant_type") {
        grant[0].1 = kind;
    }
    grant.push(("scope", words(settings, "scopes").join(" ")));
    Ok(Some(grant))
}

struct OAuth2 {
    issuer: Option<Issuer>,
    login: Option<Grant>,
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
        let token = match (&tokens.access, self.renewer(&tokens)) {
            (Some(token), _) if token.is_fresh() => token,
            (_, Some(issuer)) => self.fetch(issuer, &mut tokens, wire).await?,
            (Some(token), _) if !token.is_expired() => token,
            _ => {
                return Err(Error::failed("the token has expired, and no refresh token or client secret can renew it"));
            }
        };
        set_header(request, "authorization", &format!("Bearer {}", token.value))
    }

    async fn renew(&self, rejected: &HeaderMap) -> bool {
        let mut tokens = self.tokens.lock().await;
        let renewable = self.renewer(&tokens).is_some();
        if renewable && let Some(token) = &mut tokens.access {
            token.expire_if_in(rejected);
        }
        renewable
    }
}

impl OAuth2 {
    /// The issuer, if there is anything to ask it with.
    fn renewer(&self, tokens: &Tokens) -> Option<&Issuer> {
        self.issuer.as_ref().filter(|_| self.login.is_some() || tokens.live_refresh_token().is_some())
    }

    async fn fetch<'a>(&self, issuer: &Issuer, tokens: &'a mut Tokens, wire: &Wire) -> Result<&'a Token> {
        let refresh = tokens
            .live_refresh_token()
            .map(|token| vec![("grant_type", "refresh_token".to_owned()), ("refresh_token", token.to_owned())]);
        let reply = match (&self.login, &refresh) {
            (Some(login), Some(refresh)) => match issuer.ask(login, wire).await {
                // A client that acts only for users has a secret too.
                Err(Error { kind: ErrorKind::Status(400..=403), .. }) => issuer.ask(refresh, wire).await?,
                outcome => outcome?,
            },
            (Some(grant), None) | (None, Some(grant)) => issuer.ask(grant, wire).await?,
            (None, None) => return Err(Error::failed("the refresh token has expired")),
        };
        let field = |name: &str| reply[name].as_str().filter(|text| !text.is_empty());
        if let Some(rotated) = field("refresh_token") {
            tokens.refresh = Some(Token::issued(rotated, expiry(rotated)));
        }
        let access = access_token(&reply)?;
        let lifetime = seconds(&reply["expires_in"]).map(|lifetime| now().saturating_add(lifetime));
        Ok(tokens.access.insert(Token::issued(access, expiry(access).or(lifetime))))
    }
}

/// The unverified claims of a JWT; null for any other token.
pub(super) fn claims(token: &str) -> Json {
    let [_, payload, _] = token.split('.').collect::<Vec<_>>()[..] else { return Json::Null };
    let payload = BASE64_URL_SAFE_NO_PAD.decode(payload.trim_end_matches('=')).unwrap_or_default();
    serde_json::from_slice(&payload).map_or(Json::Null, Json::Object)
}

pub(super) fn expiry(token: &str) -> Option<i64> {
    seconds(&claims(token)["exp"])
}
