//! Google Cloud: a token, a key of any type, a federated identity or default credentials, and
//! optionally a service account to impersonate.

use std::sync::Arc;

use google_cloud_auth::credentials::subject_token::{self, SubjectToken, SubjectTokenProvider};
use google_cloud_auth::credentials::{self as library, CacheableResource};
use google_cloud_auth::errors::CredentialsError;
use tokio::sync::Mutex;

use super::token::{Token, moment};
use super::{Chosen, Credentials, HeaderMap, Request, Wire, escape, read_file, secret, set_header, setting, words};
use crate::transport::{describe, wire::request_timeout};
use crate::{Error, ErrorKind, Json, Result, Value, json, secrets};

const CLOUD_PLATFORM: &str = "https://www.googleapis.com/auth/cloud-platform";
const QUOTA_PROJECT: &str = "x-goog-user-project";

/// Always applies, since default credentials need no setting.
pub fn google(settings: &Value) -> Chosen {
    let external = settings.member("external_credentials");
    let external = external.items().first().unwrap_or(external);
    let source = if let Some(token) = secret(external, "identity_token") {
        let audience = setting(external, "audience");
        Source::External {
            token,
            audience: audience.ok_or_else(|| Error::failed("an identity token needs an audience"))?,
            token_url: setting(external, "token_url"),
        }
    } else if let Some(token) = setting(settings, "access_token") {
        let token = read_file(&token).unwrap_or(token).trim().to_owned();
        secrets::remember(&token);
        Source::Token(token)
    } else if let Some(key) = secret(settings, "credentials") {
        Source::Key(parse_key(&key)?)
    } else {
        Source::Default
    };

    let mut chain = Vec::new();
    if let (Source::External { .. }, Some(account)) = (&source, setting(external, "service_account_email")) {
        chain.push(Impersonation { account, delegates: vec![] });
    }
    if let Some(account) = setting(settings, "impersonate_service_account") {
        chain.push(Impersonation { account, delegates: words(settings, "delegates") });
    }
    let scopes = Some(words(settings, "scopes")).filter(|scopes| !scopes.is_empty());
    let universe = setting(settings, "universe_domain");
    let iam_endpoint = setting(settings, "iam_endpoint")
        .unwrap_or_else(|| format!("https://iamcredentials.{}/v1", universe.as_deref().unwrap_or("googleapis.com")));
    let google = Google {
        source,
        chain,
        scopes: scopes.unwrap_or_else(|| vec![CLOUD_PLATFORM.to_owned()]),
        universe,
        iam_endpoint,
        quota_project: setting(settings, "quota_project"),
        resolved: Mutex::default(),
        impersonated: Mutex::default(),
    };
    Ok(Some(google.boxed()))
}

struct Google {
    source: Source,
    /// Service accounts, each impersonated with the token of the one before.
    chain: Vec<Impersonation>,
    scopes: Vec<String>,
    universe: Option<String>,
    iam_endpoint: String,
    quota_project: Option<String>,
    /// The library caches and renews its own tokens.
    resolved: Mutex<Option<library::Credentials>>,
    impersonated: Mutex<Option<Token>>,
}

enum Source {
    Token(String),
    Key(Json),
    External { token: String, audience: String, token_url: Option<String> },
    Default,
}

struct Impersonation {
    account: String,
    delegates: Vec<String>,
}

impl Credentials for Google {
    async fn authorize(&self, request: &mut Request, wire: &Wire) -> Result {
        if self.chain.is_empty() {
            self.authorize_as_source(request).await?;
        } else {
            let mut token = self.impersonated.lock().await;
            if !token.as_ref().is_some_and(Token::is_fresh) {
                *token = self.impersonate(wire).await?;
            }
            token.iter().try_for_each(|token| set_bearer(request, &token.value))?;
        }
        self.quota_project.iter().try_for_each(|project| set_header(request, QUOTA_PROJECT, project))
    }

    async fn renew(&self, rejected: &HeaderMap) -> bool {
        if let Some(token) = &mut *self.impersonated.lock().await {
            token.expire_if_in(rejected);
            return true;
        }
        self.resolved.lock().await.take().is_some()
    }
}

impl Google {
    async fn authorize_as_source(&self, request: &mut Request) -> Result {
        if let Source::Token(token) = &self.source {
            return set_bearer(request, token);
        }
        let mut resolved = self.resolved.lock().await;
        // Put back only on success, since the library also caches a failure.
        let credentials = resolved.take().map_or_else(|| self.resolve(), Ok)?;
        let outcome = tokio::time::timeout(request_timeout()?, credentials.headers(http::Extensions::new())).await;
        let outcome = outcome.map_err(|_| Error::new(ErrorKind::Unsent, "the token endpoint did not answer"))?;
        if let CacheableResource::New { data: headers, .. } = outcome.map_err(|error| self.explain(&error))? {
            let token = headers.get("authorization").and_then(|value| value.to_str().ok()?.split(' ').next_back());
            token.into_iter().for_each(secrets::remember);
            for (name, value) in &headers {
                request.headers_mut().entry(name).or_insert_with(|| value.clone());
            }
        }
        *resolved = Some(credentials);
        Ok(())
    }

    fn resolve(&self) -> Result<library::Credentials> {
        let scopes = if self.chain.is_empty() { self.scopes.clone() } else { vec![CLOUD_PLATFORM.to_owned()] };
        // The builders share their methods but no trait.
        macro_rules! build {
            ($builder:expr) => {
                self.universe.iter().fold($builder, |builder, domain| builder.with_universe_domain(domain)).build()
            };
        }
        let built = match &self.source {
            Source::Key(key) => match key["type"].as_str().unwrap_or_default() {
                "service_account" => {
                    let access = library::service_account::AccessSpecifier::from_scopes(scopes);
                    build!(library::service_account::Builder::new(key.clone()).with_access_specifier(access))
                }
                // A user's token has the scopes that were granted at login, and asking for others fails.
                "authorized_user" => library::user_account::Builder::new(key.clone()).build(),
                "impersonated_service_account" => {
                    build!(library::impersonated::Builder::new(key.clone()).with_scopes(scopes))
                }
                "external_account" => build!(library::external_account::Builder::new(key.clone()).with_scopes(scopes)),
                "external_account_authorized_user" => {
                    build!(library::external_account_authorized_user::Builder::new(key.clone()))
                }
                other => return Err(Error::failed(format!("`credentials` has the unsupported type {other:?}"))),
            },
            Source::External { token, audience, token_url } => {
                let builder =
                    library::external_account::ProgrammaticBuilder::new(Arc::new(IdentityToken(token.clone())))
                        .with_audience(audience)
                        .with_subject_token_type("urn:ietf:params:oauth:token-type:jwt")
                        .with_scopes(scopes);
                build!(token_url.iter().fold(builder, |builder, url| builder.with_token_url(url)))
            }
            Source::Default | Source::Token(_) => build!(library::Builder::default().with_scopes(scopes)),
        };
        built.map_err(|error| Error::failed(format!("the Google credentials are unusable: {}", describe(&error))))
    }

    fn explain(&self, error: &CredentialsError) -> Error {
        let message = describe(error);
        // Off Google Cloud the last resort, the metadata server, never answers, however long one tries.
        let unreachable =
            crate::transport::causes(error).filter_map(|cause| cause.downcast_ref::<reqwest::Error>()).any(|cause| {
                cause.is_connect() && cause.url().is_some_and(|url| url.path().starts_with("/computeMetadata"))
            });
        if matches!(self.source, Source::Default) && unreachable {
            return Error::failed(
                "no credentials were given and no default credentials were found: \
                 set them in the provider block, or run `gcloud auth application-default login`",
            );
        }
        Error::new(if error.is_transient() { ErrorKind::Unsent } else { ErrorKind::Failed }, message)
    }

    /// Done here because the library's own impersonation has no setting for the endpoint.
    async fn impersonate(&self, wire: &Wire) -> Result<Option<Token>> {
        let resource = |account: &str| {
            format!("projects/-/serviceAccounts/{}", account.trim_start_matches("projects/-/serviceAccounts/"))
        };
        let mut token: Option<Token> = None;
        for (step, Impersonation { account, delegates }) in self.chain.iter().enumerate() {
            let scopes = if step + 1 == self.chain.len() { json!(self.scopes) } else { json!([CLOUD_PLATFORM]) };
            let delegates: Vec<_> = delegates.iter().map(|delegate| resource(delegate)).collect();
            let body = json!({ "scope": scopes, "delegates": delegates, "lifetime": "3600s" });
            let path = format!("{}:generateAccessToken", resource(&escape(account).replace("%40", "@")));
            let mut request = wire.post_json(&self.iam_endpoint, &path, &body)?;
            match &token {
                Some(previous) => set_bearer(&mut request, &previous.value)?,
                None => self.authorize_as_source(&mut request).await?,
            }
            let reply = wire.send(request).await?.json()?;
            let value = reply["accessToken"].as_str();
            let value = value.ok_or_else(|| Error::failed(format!("impersonating {account} gave no access token")))?;
            token = Some(Token::issued(value, moment(&reply["expireTime"])));
        }
        Ok(token)
    }
}

fn set_bearer(request: &mut Request, token: &str) -> Result {
    set_header(request, "authorization", &format!("Bearer {token}"))
}

fn parse_key(given: &str) -> Result<Json> {
    let text = if given.starts_with('{') { Ok(given.to_owned()) } else { read_file(given) };
    let text = text.map_err(|why| Error::failed(format!("`credentials` is neither JSON nor a file: {why}")))?;
    let key: Json =
        serde_json::from_str(&text).map_err(|why| Error::failed(format!("`credentials` is not valid JSON: {why}")))?;
    for holder in [&key, &key["source_credentials"]] {
        let fields = ["private_key", "client_secret", "refresh_token"];
        fields.iter().filter_map(|field| holder[field].as_str()).for_each(secrets::remember);
    }
    Ok(key)
}

struct IdentityToken(String);

impl std::fmt::Debug for IdentityToken {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str("IdentityToken")
    }
}

impl SubjectTokenProvider for IdentityToken {
    type Error = CredentialsError;

    async fn subject_token(&self) -> Result<SubjectToken, CredentialsError> {
        Ok(subject_token::Builder::new(&self.0).build())
    }
}
