//! What all the resources of one running provider share: settings, the client, locks and cached replies.

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use tokio::runtime::Handle;
use tokio::sync::RwLock;
use tokio_util::sync::CancellationToken;

use super::index::Indexes;
use super::{Endpoint, Environment, Named, learned};
use crate::auth::client::{Client, Options, Signing};
use crate::schema::{Mode, Provider};
use crate::scope::{Frame, Scope};
use crate::transport::{Answer, Transport, tape};
use crate::{Error, Json, Result, Value, plan, scalar, secrets, template};

/// A reply's status and headers, and what a step took from its body.
pub(super) type Fetched = (Answer, Arc<Json>);
type Cached = Arc<Mutex<Option<(Instant, Fetched)>>>;

pub(crate) struct Host {
    pub provider: &'static Provider,
    pub settings: Value,
    pub runtime: Handle,
    pub stop: CancellationToken,
    /// The CLI has had an object refreshed, which it does while it plans and never while it applies.
    pub has_refreshed: AtomicBool,
    /// Made on first use, so that a plan that calls nothing needs no credentials.
    client: OnceLock<Result<Arc<Client>>>,
    /// Takes every call in place of the APIs and stores.
    pub stand_in: Option<Arc<dyn Transport>>,
    /// Replaces every pause while it is set.
    pause: Mutex<Option<Duration>>,
    locks: Mutex<HashMap<String, Arc<RwLock<()>>>>,
    cache: Mutex<HashMap<String, Cached>>,
    indexes: Mutex<Indexes>,
}

/// A panic in one call is reported there, and must not take the other calls with it.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Host {
    pub fn new(provider: &'static Provider, config: &Value, runtime: Handle, stop: CancellationToken) -> Result<Self> {
        let settings = tape::settings(|| completed(provider, config, &runtime))?;
        secrets::remember_in(provider.settings, &settings);
        Ok(Host {
            provider,
            settings,
            runtime,
            stop,
            has_refreshed: AtomicBool::new(false),
            client: OnceLock::new(),
            stand_in: None,
            pause: Mutex::default(),
            locks: Mutex::default(),
            cache: Mutex::default(),
            indexes: Mutex::default(),
        })
    }

    fn scope(&self) -> Scope<'_> {
        Scope::new(Frame::of(self.provider.settings, &self.settings), &self.settings)
    }

    fn values(&self, named: Named) -> Result<Value> {
        let scope = self.scope();
        let values = Value::from_members(named.iter().map(|(name, expression)| (*name, scope.evaluate(*expression))));
        if values.has_unknown() { Err(not_known_yet()) } else { Ok(values) }
    }

    fn texts(&self, named: Named) -> Result<Environment> {
        Ok(self
            .values(named)?
            .entries()
            .iter()
            .filter_map(|(name, value)| Some((name.clone(), template::words(value)?)))
            .collect())
    }

    pub fn environment(&self) -> Result<Environment> {
        self.texts(self.provider.service.environment)
    }

    pub fn transport(&self, endpoint: &Endpoint, signing: Value) -> Result<Arc<dyn Transport>> {
        tape::around(endpoint.store.is_some(), || {
            Ok(match (&self.stand_in, &endpoint.store) {
                (Some(stand_in), _) => stand_in.clone(),
                (None, Some(store)) => store.0(self.environment()?),
                (None, None) => Arc::new(Signing(self.client()?.clone(), signing)),
            })
        })
    }

    pub fn client(&self) -> Result<&Arc<Client>> {
        let service = self.provider.service;
        let make = || {
            let _entered = self.runtime.enter();
            Client::new(Options {
                user_agent: self.user_agent(),
                tls: self.values(service.tls)?,
                headers: self.texts(service.headers)?.into_iter().collect(),
                error_messages: service.error_message,
                auth: service
                    .auth
                    .iter()
                    .map(|(scheme, parameters)| Ok((*scheme, self.values(parameters)?)))
                    .collect::<Result<_>>()?,
            })
            .map(Arc::new)
        };
        self.client.get_or_init(make).as_ref().map_err(Error::clone)
    }

    pub fn user_agent(&self) -> String {
        let own = self.provider.service.headers.iter().find(|(name, _)| name.eq_ignore_ascii_case("user-agent"));
        let own = own.and_then(|(_, value)| self.scope().evaluate(*value).text());
        own.unwrap_or_else(|| format!("terraform-provider-{}/{}", self.provider.name, self.provider.version))
    }

    /// The pause that the user wants in place of all others.
    pub fn poll_interval(&self) -> Option<Duration> {
        if tape::is_replaying() {
            return Some(Duration::from_millis(1));
        }
        let set = *locked(&self.pause);
        set.or_else(|| duration(self.pacing().member("poll_interval")))
    }

    /// The spec's `poll_interval` under that key, beside the entries of its `retry_limits`.
    pub(super) fn pacing(&self) -> Value {
        match self.provider.service.poll_interval.map(|expression| self.scope().evaluate(expression)) {
            Some(pacing @ Value::Map(_)) => pacing,
            interval => Value::from_members([("poll_interval", interval.unwrap_or_default())]),
        }
    }

    pub fn set_pause(&self, pause: Option<Duration>) {
        *locked(&self.pause) = pause;
    }

    pub fn lock(&self, name: String) -> Arc<RwLock<()>> {
        locked(&self.locks).entry(name).or_default().clone()
    }

    /// Those who ask while a reply is being fetched wait for that one.
    pub fn cached(&self, key: String, life: Duration, fetch: impl FnOnce() -> Result<Fetched>) -> Result<Fetched> {
        let slot = locked(&self.cache).entry(key).or_default().clone();
        let mut slot = locked(&slot);
        match &*slot {
            Some((fetched, reply)) if fetched.elapsed() < life => Ok(reply.clone()),
            _ => fetch().inspect(|reply| *slot = Some((Instant::now(), reply.clone()))),
        }
    }

    /// The positions in a cached list of the elements that may have this text at the path.
    pub fn candidates(&self, list: &Arc<Json>, at: &str, text: &str) -> Vec<usize> {
        locked(&self.indexes).candidates(list, at, text)
    }

    pub fn forget_cached(&self) {
        locked(&self.cache).clear();
        *locked(&self.indexes) = Indexes::default();
    }
}

/// The settings, with what the environment, the `configure` hook, the defaults and the scheme add to the configuration.
fn completed(provider: &Provider, config: &Value, runtime: &Handle) -> Result<Value> {
    let block = provider.settings;
    let mut settings = if config.is_null() { Value::object() } else { config.clone() };
    let mut filled = Ok(());
    plan::each_object_mut(block, &mut settings, &mut |block, object| {
        filled = filled.clone().and(plan::fill_environment(block, object))
    });
    provider.service.configure.map_or(Ok(()), |hook| hook(&mut settings))?;
    let given = settings.clone();
    plan::each_object_mut(block, &mut settings, &mut |block, object| {
        filled = filled.clone().and(plan::fill_defaults(block, object, &given, &|field| {
            field.default.is_some() || field.default_from.is_some()
        }));
    });
    filled?;
    learned::fill(provider, &mut settings, runtime);
    if let Some(field) =
        block.fields.iter().find(|field| field.mode == Mode::Required && settings.member(field.name).is_null())
    {
        let variable = field.env.first().map(|name| format!(", or set {name}")).unwrap_or_default();
        return Err(Error::failed(format!("`{}` is required: add it to the provider block{variable}", field.name)));
    }
    Ok(settings)
}

pub(super) fn duration(value: &Value) -> Option<Duration> {
    Some(Duration::from_nanos(scalar::parse_duration(value.as_str()?).ok()?.try_into().ok()?))
}

pub(super) fn not_known_yet() -> Error {
    Error::failed(
        "the provider's settings depend on values that are not known yet; apply what they depend on first, with -target",
    )
}
