//! The provider's end of `specform probe`, which only a debug build has.
//!
//! Each line of input is an order in JSON. It is answered with a line for each call that it led to, and then one with
//! its outcome. So the probe plans and applies as the CLI would, without the cost of starting one.

mod tap;

use std::process::ExitCode;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use serde::Deserialize;
use tokio::runtime::Handle;
use tokio_util::sync::CancellationToken;

use self::tap::{Tap, Tweak, say};
use crate::engine::{Engine, ImportKey, Outcome, Stored};
use crate::lifecycle::Host;
use crate::schema::Provider;
use crate::{Error, Json, Result, Severity, Value, json, secrets};

#[derive(Default, Deserialize)]
#[serde(default)]
struct Order {
    verb: String,
    resource: String,
    state: Json,
    private: String,
    config: Json,
    text: String,
    tweak: Tweak,
}

struct Session {
    engine: Arc<Engine>,
    runtime: Handle,
    settings: Value,
    connected: Option<(Arc<Host>, Arc<Tap>)>,
}

pub(crate) fn serve(provider: &'static Provider) -> ExitCode {
    let Ok(runtime) = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build() else {
        return ExitCode::FAILURE;
    };
    let engine = Arc::new(Engine::new(provider, runtime.handle().clone()));
    let ((sender, orders), stopping) = (mpsc::channel::<Order>(), engine.clone());
    std::thread::spawn(move || {
        for line in std::io::stdin().lines().map_while(std::io::Result::ok) {
            match serde_json::from_str::<Order>(&line).unwrap_or_default() {
                order if order.verb == "stop" => stopping.stop(),
                order => drop(sender.send(order)),
            }
        }
        stopping.stop();
    });
    let mut session = Session { engine, runtime: runtime.handle().clone(), settings: Value::Null, connected: None };
    for order in orders {
        let outcome = session.obey(order).unwrap_or_else(|error| json!({ "error": error.message }));
        say(&json!({ "outcome": outcome }));
    }
    ExitCode::SUCCESS
}

impl Session {
    /// A host that has been stopped is replaced, so that what was made can still be removed.
    fn connect(&mut self) -> Result<(Arc<Host>, Arc<Tap>)> {
        if let Some(connected) = self.connected.clone().filter(|(host, _)| !host.stop.is_cancelled()) {
            return Ok(connected);
        }
        let mut host = Host::new(self.engine.provider, &self.settings, self.runtime.clone(), CancellationToken::new())?;
        let tap = Arc::new(Tap::new(host.client()?.clone()));
        host.stand_in = Some(tap.clone());
        let host = Arc::new(host);
        self.engine.adopt(host.clone());
        Ok(self.connected.insert((host, tap)).clone())
    }

    fn obey(&mut self, order: Order) -> Result<Json> {
        let (provider, config) = (self.engine.provider, Value::from(&order.config));
        if order.verb == "redact" {
            return Ok(json!({ "text": secrets::redact(&order.text) }));
        }
        if order.verb == "configure" {
            self.settings = config;
            let (host, _) = self.connect()?;
            let open = provider.settings.fields.iter().filter(|field| !field.is_secret());
            let open = Value::from_members(open.map(|field| (field.name, host.settings.member(field.name).clone())));
            return Ok(json!({ "text": open.to_string() }));
        }
        let (host, tap) = self.connect()?;
        host.set_pause(order.tweak.hasty.then_some(Duration::from_millis(1)));
        host.forget_cached();

        let among = if order.verb == "look_up" { provider.data_sources } else { provider.resources };
        let resource = among.iter().find(|resource| resource.name == order.resource);
        let resource = resource.ok_or_else(|| Error::failed(format!("there is no {}", order.resource)))?;
        let (engine, prior) = (&self.engine, Stored { state: order.state.into(), private: order.private.into() });
        tap.begin(order.tweak, order.verb == "apply" && !prior.state.is_null() && !config.is_null());
        secrets::remember_in(resource.block, &config);
        let Outcome { stored, diagnostics, .. } = match order.verb.as_str() {
            "validate" => Outcome { diagnostics: engine.validate(resource.block, &config), ..Outcome::default() },
            "plan" => engine.plan(resource, prior, &config),
            "apply" => match engine.plan(resource, prior.clone(), &config) {
                plan if !plan.replace.is_empty()
                    || plan.diagnostics.iter().any(|it| it.severity == Severity::Error) =>
                {
                    Outcome { stored: prior, ..plan }
                }
                plan => engine.apply(resource, &prior.state, plan.stored, &config),
            },
            "delete" => engine.apply(resource, &prior.state, Stored { state: Value::Null, ..prior.clone() }, &config),
            "read" => engine.read(resource, prior),
            "import" => engine.import(resource, ImportKey::Id(order.text)),
            "look_up" => engine.look_up(resource, &config),
            other => return Err(Error::failed(format!("there is no order `{other}`"))),
        };
        secrets::remember_in(resource.block, &stored.state);
        let error = diagnostics.iter().find(|diagnostic| diagnostic.severity == Severity::Error);
        Ok(json!({
            "state": stored.state.to_json(),
            "private": String::from_utf8_lossy(&stored.private),
            "error": error.map(|error| format!("{}: {}", error.summary, error.detail)),
        }))
    }
}
