//! What generated code declares about a provider's service and a resource's lifecycle.

use std::sync::Arc;
use std::time::Duration;

use super::Run;
use crate::plan::Draft;
use crate::schema::{Condition, Expression};
use crate::transport::Transport;
use crate::{Json, Result, Scope, Value, auth};

/// One or more steps.
pub type Steps = fn(&Run) -> Result;

pub type Named = &'static [(&'static str, Expression)];

/// The provider's settings, by name, as a `configure` hook gets them.
pub type Settings = Value;

/// How a provider reaches its APIs.
pub struct Service {
    pub configure: Option<fn(&mut Settings) -> Result>,
    pub endpoints: &'static [&'static Endpoint],
    pub waiters: &'static [&'static Waiter],
    pub auth: &'static [(auth::Scheme, Named)],
    pub tls: Named,
    pub headers: Named,
    pub environment: Named,
    pub error_message: &'static [&'static str],
    pub retry: &'static [Retry],
    /// A duration or, with `retry_limits`, a map of those that has the duration as `poll_interval`.
    pub poll_interval: Option<Expression>,
}

impl Service {
    pub const NONE: Service = Service {
        configure: None,
        endpoints: &[],
        waiters: &[],
        auth: &[],
        tls: &[],
        headers: &[],
        environment: &[],
        error_message: &[],
        retry: &[],
        poll_interval: None,
    };
}

pub struct Endpoint {
    pub name: &'static str,
    /// The setting that replaces `url`.
    pub setting: Option<&'static str>,
    pub url: Option<fn(&Run) -> Result<Value>>,
    /// Only a provider that names `STORE` links the code for stores.
    pub store: Option<Store>,
}

pub type Environment = std::collections::BTreeMap<String, String>;

pub struct Store(pub(super) fn(Environment) -> Arc<dyn Transport>);

#[cfg(feature = "store")]
pub const STORE: Store = Store(|environment| Arc::new(auth::stores::SignedIn(environment)));

/// An error that passes with time.
pub struct Retry {
    pub status: u16,
    pub contains: &'static str,
}

pub struct Waiter {
    pub name: &'static str,
    /// The path of the operation's name.
    pub operation: &'static str,
    pub poll: fn(&Run, &Value) -> Result<String>,
    pub state: &'static str,
    pub pending: &'static [&'static str],
    pub target: &'static [&'static str],
    pub error: &'static [&'static str],
    pub retry: &'static [Retry],
    pub interval: Duration,
}

pub struct States {
    pub state: &'static str,
    pub ready: &'static [&'static str],
    pub resting: &'static [&'static str],
    pub error: &'static [&'static str],
    pub reason: &'static [&'static str],
    pub interval: Duration,
    pub settle_first: bool,
    pub condition: Option<Condition>,
}

pub enum Lock {
    Exclusive(fn(&Run) -> Result<String>),
    Shared(fn(&Run) -> Result<String>),
}

/// How a list goes on.
#[derive(Clone, Copy)]
pub enum Pages {
    /// By the `Link` header.
    Header,
    /// By the URL at this path of the reply.
    Link(&'static str),
    /// By the token at this path, sent as this parameter.
    Token(&'static str, &'static str),
    Number(&'static str),
    Offset(&'static str),
}

/// A member of a resource's identity that no field holds.
pub struct IdentityFact {
    pub resource: &'static str,
    pub name: &'static str,
    pub value: fn(&Run) -> Result<Value>,
}

pub struct Sweep {
    pub list: Steps,
    pub name: &'static str,
    pub parent: Option<&'static str>,
    pub inherit: &'static [(&'static str, &'static str)],
}

pub struct Lifecycle {
    pub expand: fn(&Value, &Scope) -> Result<Json>,
    pub flatten: fn(&Json, &Scope) -> Result<Value>,
    pub plan: Option<fn(Draft)>,
    pub imports: &'static [&'static str],
    pub timeouts: &'static [(&'static str, Duration)],
    pub locks: &'static [Lock],
    pub retry: &'static [Retry],
    pub states: Option<States>,
    pub adopt_if: Option<Condition>,
    pub before_create: Option<Steps>,
    pub create: Option<Steps>,
    /// Sets fields from the reply to create. It runs again when the operation ends.
    pub identify: Option<Steps>,
    /// The endpoint and waiter of create, for an operation that state names in a field.
    pub create_operation: Option<(&'static Endpoint, &'static Waiter)>,
    /// One by one, so that an interrupted create can go on where it stopped.
    pub after_create: &'static [Steps],
    /// Its reply is the object. None for a resource that exists only in state.
    pub get: Option<Steps>,
    /// Adds to the object.
    pub read_more: Option<Steps>,
    pub update: Option<Steps>,
    /// None for an object that is only forgotten.
    pub delete: Option<Steps>,
    pub find: Option<Steps>,
    pub sweep: Option<Sweep>,
}

impl Lifecycle {
    pub const NONE: Lifecycle = Lifecycle {
        expand: |_, _| Ok(Json::Null),
        flatten: |_, _| Ok(Value::object()),
        plan: None,
        imports: &[],
        timeouts: &[],
        locks: &[],
        retry: &[],
        states: None,
        adopt_if: None,
        before_create: None,
        create: None,
        identify: None,
        create_operation: None,
        after_create: &[],
        get: None,
        read_more: None,
        update: None,
        delete: None,
        find: None,
        sweep: None,
    };
}
