//! Microsoft Entra: tokens for Azure's resource manager, or for another of its APIs.

mod certificate;
mod cli;
mod cloud;
mod login;

use std::collections::BTreeMap;

use tokio::sync::{Mutex, OnceCell};

use self::cloud::Cloud;
use self::login::Login;
use super::issuer::seconds;
use super::oauth2::{claims, expiry};
use super::token::{Token, now};
use super::{Chosen, Credentials, HeaderMap, Request, Wire, set_header, setting, unknown_fact, words};
use crate::{Result, Value};

/// Applies unless `use_cli` is false and no other way to sign in is given. docs/auth.md lists its settings.
pub fn entra(settings: &Value) -> Chosen {
    let with = |login| Entra { settings: settings.clone(), login, cloud: OnceCell::new(), tokens: Mutex::default() };
    Ok(Login::of(settings)?.map(|login| with(login).boxed()))
}

struct Entra {
    settings: Value,
    login: Login,
    cloud: OnceCell<Cloud>,
    /// By auxiliary tenant. None is the login's own.
    tokens: Mutex<BTreeMap<Option<String>, Token>>,
}

impl Entra {
    async fn cloud(&self, wire: &Wire) -> Result<&Cloud> {
        self.cloud.get_or_try_init(|| Cloud::of(&self.settings, wire)).await
    }

    async fn token(&self, tenant: Option<&str>, wire: &Wire) -> Result<String> {
        let (mut tokens, key) = (self.tokens.lock().await, tenant.map(str::to_owned));
        if let Some(token) = tokens.get(&key).filter(|token| token.is_fresh()) {
            return Ok(token.value.clone());
        }
        let cloud = self.cloud(wire).await?;
        let resource = setting(&self.settings, "resource").unwrap_or_else(|| cloud.resource_manager.clone());
        let reply = self.login.ask(&self.settings, &cloud.login, &resource, tenant, wire).await?;
        let value = super::issuer::access_token(&reply)?;
        let lifetime = || seconds(&reply["expires_in"]).map(|lifetime| now().saturating_add(lifetime));
        tokens.insert(key, Token::issued(value, expiry(value).or(seconds(&reply["expires_on"])).or_else(lifetime)));
        Ok(value.to_owned())
    }
}

impl Credentials for Entra {
    async fn authorize(&self, request: &mut Request, wire: &Wire) -> Result {
        set_header(request, "authorization", &format!("Bearer {}", self.token(None, wire).await?))?;
        // A managed identity has a token in its own tenant only.
        if matches!(self.login, Login::ManagedIdentity) {
            return Ok(());
        }
        let mut others = Vec::new();
        for tenant in words(&self.settings, "auxiliary_tenant_ids").iter().flat_map(|ids| ids.split_terminator(';')) {
            others.push(format!("Bearer {}", self.token(Some(tenant), wire).await?));
        }
        if others.is_empty() { Ok(()) } else { set_header(request, "x-ms-authorization-auxiliary", &others.join(", ")) }
    }

    async fn renew(&self, rejected: &HeaderMap) -> bool {
        self.tokens.lock().await.values_mut().for_each(|token| token.expire_if_in(rejected));
        true
    }

    async fn session(&self, name: &str, wire: &Wire) -> Result<Value> {
        let claim = async |name: &str| Ok(Value::from(&claims(&self.token(None, wire).await?)[name]));
        match name {
            "resource_manager" => Ok(self.cloud(wire).await?.resource_manager.as_str().into()),
            "login_endpoint" => Ok(self.cloud(wire).await?.login.as_str().into()),
            "subscription_id" => match (setting(&self.settings, name), &self.login) {
                (Some(id), _) => Ok(id.into()),
                (None, Login::Cli) => Ok((&cli::account().await?["id"]).into()),
                (None, _) => Ok(Value::Null),
            },
            "tenant_id" => claim("tid").await,
            "client_id" => claim("appid").await,
            "object_id" => claim("oid").await,
            _ => Err(unknown_fact(name)),
        }
    }
}
