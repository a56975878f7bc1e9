//! AWS: Signature Version 4, with keys from the standard chain.

use std::time::Duration;

use jiff::Timestamp;
use tokio::sync::{Mutex, OnceCell};

use super::{Authenticator, Chosen, HeaderMap, Pending, Request, Signs, Wire, setting, unknown_fact, words};
use crate::settings::variables;
use crate::transport::aws::chain::Chain;
use crate::transport::aws::config::Config;
use crate::transport::aws::partition::Partition;
use crate::transport::aws::sign::{Keys, Signer};
use crate::transport::aws::sts;
use crate::value::NULL;
use crate::{Error, Result, Value};

/// How many seconds before their end keys are replaced. AWS says that keys have expired with a 403, which is not retried.
const MARGIN: i64 = 300;

/// Always applies. docs/auth.md lists its settings.
pub fn sigv4(settings: &Value) -> Chosen {
    let config = Config::new(settings.clone(), &variables());
    let chain = Chain::of(&config);
    Ok(Some(Box::new(SigV4 { config, chain, keys: Mutex::default(), caller: OnceCell::new() })))
}

struct SigV4 {
    config: Config,
    /// A fault here does not keep the region from being known.
    chain: Result<Chain>,
    /// With the time to replace them, in seconds since 1970.
    keys: Mutex<Option<(Keys, i64)>>,
    caller: OnceCell<Value>,
}

impl SigV4 {
    async fn keys(&self, wire: &Wire) -> Result<Keys> {
        let (mut kept, now) = (self.keys.lock().await, Timestamp::now().as_second());
        if let Some((keys, _)) = kept.as_ref().filter(|(_, renew_at)| now < *renew_at) {
            return Ok(keys.clone());
        }
        let keys = self.chain.as_ref().map_err(Error::clone)?.keys(&self.config, wire).await?;
        // Short-lived keys serve for half their life, not for one request.
        let renew_at = keys.expires.map(|end| end.as_second()).map(|end| (end - MARGIN).max(now.midpoint(end)));
        Ok(kept.insert((keys, renew_at.unwrap_or(i64::MAX))).0.clone())
    }

    async fn region(&self, wire: &Wire) -> Result<String> {
        let region = match &self.chain {
            Ok(chain) => chain.region(&self.config, wire).await,
            Err(error) => Some(self.config.region().ok_or_else(|| error.clone())?),
        };
        region.ok_or_else(|| Error::failed("no AWS region is set in the provider block, AWS_REGION or the profile"))
    }

    async fn caller(&self, wire: &Wire) -> Result<&Value> {
        self.caller.get_or_try_init(async || sts::caller(&self.keys(wire).await?, &self.config, wire).await).await
    }

    async fn check_account(&self, wire: &Wire) -> Result {
        let [allowed, forbidden] =
            ["allowed_account_ids", "forbidden_account_ids"].map(|name| words(&self.config.settings, name));
        if allowed.is_empty() && forbidden.is_empty() {
            return Ok(());
        }
        let account = self.caller(wire).await?.member("Account").text().unwrap_or_default();
        if forbidden.contains(&account) || !(allowed.is_empty() || allowed.contains(&account)) {
            return Err(Error::failed(format!("the provider's settings do not allow the AWS account {account}")));
        }
        Ok(())
    }

    async fn fact(&self, name: &str, wire: &Wire) -> Result<Value> {
        if let Some(wanted) = name.strip_prefix("catalog.") {
            let (service, region) = wanted.split_once('@').unwrap_or((wanted, ""));
            let region = if region.is_empty() { &self.region(wire).await? } else { region };
            return Ok(self.config.endpoint(service, region)?.into());
        }
        Ok(match name {
            "region" => self.region(wire).await?.into(),
            "partition" => Partition::of(&self.region(wire).await?)?.name.into(),
            "dns_suffix" => Partition::of(&self.region(wire).await?)?.domain.into(),
            "account_id" => self.caller(wire).await?.member("Account").clone(),
            "arn" => self.caller(wire).await?.member("Arn").clone(),
            "user_id" => self.caller(wire).await?.member("UserId").clone(),
            _ => return Err(unknown_fact(name)),
        })
    }
}

impl Signs for SigV4 {
    fn sign<'a>(
        &'a self,
        request: &'a mut Request,
        signing: &'a Value,
        lifetime: Option<Duration>,
        wire: &'a Wire,
    ) -> Pending<'a, Result> {
        Box::pin(async move {
            let service = setting(signing, "service").or(setting(&self.config.settings, "service"));
            let service =
                service.ok_or_else(|| Error::failed("neither the scheme nor the endpoint names a `service`"))?;
            let region = match setting(signing, "region") {
                Some(region) => region,
                None => self.region(wire).await?,
            };
            self.check_account(wire).await?;
            let keys = self.keys(wire).await?;
            let signer = Signer { keys: &keys, service: &service, region: &region, time: Timestamp::now() };
            match lifetime {
                Some(lifetime) => signer.presign(request, lifetime),
                None => signer.sign(request),
            }
        })
    }
}

impl Authenticator for SigV4 {
    fn authorize<'a>(&'a self, request: &'a mut Request, wire: &'a Wire) -> Pending<'a, Result> {
        self.sign(request, &NULL, None, wire)
    }

    fn renew<'a>(&'a self, _: &'a HeaderMap) -> Pending<'a, bool> {
        Box::pin(async { false })
    }

    fn session<'a>(&'a self, name: &'a str, wire: &'a Wire) -> Pending<'a, Result<Value>> {
        Box::pin(self.fact(name, wire))
    }

    fn signer(&self) -> Option<&dyn Signs> {
        Some(self)
    }
}
