//! Lifecycles and their steps, with named paths and shared steps expanded.

use std::time::Duration;

use super::{ApiPath, Expr, Hook, Json, Retry, Template};
pub use crate::spec::{BodyFormat, Each, Pages};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lifecycle {
    /// Each lock's name, and whether it is shared.
    pub locks: Vec<(Template, bool)>,
    pub retry: Vec<Retry>,
    pub states: Option<States>,
    pub gone: Option<Gone>,
    pub keep_outside_changes: bool,
    pub refuse_at_apply: bool,
    /// It is there whenever a step sends the object by server-side apply, or the read is of such an object.
    pub apply: Option<Apply>,
    /// By `create`, `read`, `update`, `delete` or `default`.
    pub timeouts: Vec<(String, Duration)>,
    pub plan_hook: Option<Hook>,
    pub adopt_if: Option<Expr>,
    pub before_create: Vec<Step>,
    pub create: Option<Step>,
    pub after_create: Vec<Step>,
    /// Empty for a resource that exists only in state.
    pub read: Vec<Step>,
    pub update: Vec<Step>,
    pub delete: Vec<Step>,
    pub find: Option<Step>,
    pub sweep: Option<Sweep>,
    /// Its `paths`, after `collection` and `id`. Each may use those before it.
    pub paths: Vec<NamedPath>,
    /// See [`Lifecycle::by_name`].
    pub unexpanded: Option<Box<Lifecycle>>,
}

/// What the read gives for an object that is gone, besides a 404.
#[derive(Clone, Debug, PartialEq)]
pub struct Gone {
    pub condition: Expr,
    /// The error statuses for which the condition is asked.
    pub statuses: Vec<u16>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Apply {
    pub manager: Option<Expr>,
    pub force: Option<Expr>,
    pub wait_for: Option<Expr>,
}

/// An entry of `paths` or `with`.
#[derive(Clone, Debug, PartialEq)]
pub struct NamedPath {
    pub name: String,
    /// What it stands for in a path.
    pub path: Template,
    /// What it stands for elsewhere.
    pub value: Expr,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// In an update: the dotted paths of the fields whose change makes it run.
    pub fields: Vec<String>,
    pub condition: Option<Expr>,
    pub action: Action,
    pub until: Option<Expr>,
    pub states: Option<States>,
    pub interval: Option<Expr>,
    pub timeout: Option<Expr>,
    pub tolerate_if: Option<Expr>,
    pub into: Option<String>,
    /// Fields that get a value afterwards, by dotted path.
    pub set: Vec<(String, Expr)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Call(Box<Call>),
    Program(Program),
    Hook(Hook),
    Group(Group),
    Fail(Template),
    Warn(Template),
    Stop,
    /// The step only sets fields.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Get,
    Post,
    Put,
    Patch,
    Delete,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub method: Method,
    pub endpoint: String,
    /// It may end in a query.
    pub path: Template,
    pub query: Vec<(String, Expr)>,
    /// Its own, after those that it has from the lifecycle.
    pub headers: Vec<(String, Expr)>,
    pub send: Send,
    /// With a merged object: the fields that have an `if_removed`.
    pub removals: Vec<Carried>,
    /// Where `send` goes in the body; empty for the top.
    pub envelope: ApiPath,
    /// Taken out of what `send` gives.
    pub omit: Vec<ApiPath>,
    /// Put in after `send`. An empty path is the whole body. Fields have become `api.` references.
    pub body: Vec<(ApiPath, Expr)>,
    pub mask: Option<String>,
    pub etag: Option<ApiPath>,
    /// It sends the object's `ETag` header as `If-Match`.
    pub if_match: bool,
    /// Numbers in a merged object, each with the part whose changes it counts.
    pub counters: Vec<(ApiPath, ApiPath)>,
    pub format: BodyFormat,
    pub waiter: Option<String>,
    pub select: Option<ApiPath>,
    pub pages: Option<Pages>,
    pub matching: Vec<(ApiPath, Expr)>,
    pub cache: Option<Duration>,
    pub retry_for: Option<Duration>,
    pub idempotent: bool,
    pub ignore: Vec<u16>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Send {
    Nothing,
    Object,
    Merged,
    Applied,
    Fields(Vec<Carried>),
    Changed(Vec<Carried>),
}

/// A field that an update copies from the API form of the new object into its body.
#[derive(Clone, Debug, PartialEq)]
pub struct Carried {
    /// Its dotted path.
    pub field: String,
    pub from: ApiPath,
    pub to: ApiPath,
    /// What is sent once it has been removed.
    pub cleared: Option<Json>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Program {
    pub arguments: Vec<Template>,
    pub environment: Vec<(String, Expr)>,
    pub ignore: Vec<u16>,
}

/// The steps of a file in `steps/`.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub name: String,
    /// The file's path from the project's root.
    pub file: String,
    pub description: String,
    pub within: Option<Within>,
    pub with: Vec<NamedPath>,
    pub steps: Vec<Step>,
}

/// The object, or list of objects, at which a group's field names and `api.` paths start.
#[derive(Clone, Debug, PartialEq)]
pub struct Within {
    pub field: String,
    pub api: ApiPath,
    pub each: Each,
}

#[derive(Clone, Debug, PartialEq)]
pub struct States {
    pub state: ApiPath,
    pub ready: Vec<String>,
    pub resting: Vec<String>,
    pub error: Vec<String>,
    pub reason: Vec<ApiPath>,
    pub interval: Option<Duration>,
    pub settle_first: bool,
    pub condition: Option<Expr>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Waiter {
    pub name: String,
    pub source: OperationSource,
    /// The path of the operation's name.
    pub operation: ApiPath,
    /// The operation's name is a reference in [`Space::Operation`](super::Space::Operation).
    pub poll: Template,
    pub state: ApiPath,
    pub pending: Vec<String>,
    pub target: Vec<String>,
    pub error: Vec<ApiPath>,
    pub retry: Vec<Retry>,
    pub interval: Option<Duration>,
}

/// Where a reply names its operation.
#[derive(Clone, Debug, PartialEq)]
pub enum OperationSource {
    Body,
    /// The first of these headers has its name.
    NameIn(Vec<String>),
    /// The first of these headers has the URL to poll.
    LinkIn(Vec<String>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sweep {
    pub list: Step,
    pub name: String,
    /// The parent's full type name.
    pub parent: Option<String>,
    pub inherit: Vec<(String, String)>,
}

impl Step {
    pub fn call(&self) -> Option<&Call> {
        match &self.action {
            Action::Call(call) => Some(call),
            _ => None,
        }
    }

    /// The conditions and values of this step, but not of the steps inside it.
    pub fn values(&self) -> Vec<&Expr> {
        fn values_of<K>(pairs: &[(K, Expr)]) -> impl Iterator<Item = &Expr> {
            pairs.iter().map(|(_, value)| value)
        }
        let own = [&self.condition, &self.until, &self.interval, &self.timeout, &self.tolerate_if];
        let mut values: Vec<&Expr> = own.into_iter().flatten().chain(values_of(&self.set)).collect();
        match &self.action {
            Action::Call(call) => {
                values.extend(call.path.values().chain(values_of(&call.query)).chain(values_of(&call.headers)));
                values.extend(values_of(&call.body).chain(values_of(&call.matching)));
            }
            Action::Program(program) => {
                values
                    .extend(program.arguments.iter().flat_map(Template::values).chain(values_of(&program.environment)));
            }
            Action::Fail(message) | Action::Warn(message) => values.extend(message.values()),
            Action::Hook(_) | Action::Group(_) | Action::Stop | Action::Nothing => {}
        }
        values
    }

    /// This step and, if it is a group, all the steps inside it.
    pub fn flattened(&self) -> Vec<&Step> {
        let inner = match &self.action {
            Action::Group(group) => group.steps.as_slice(),
            _ => &[],
        };
        std::iter::once(self).chain(inner.iter().flat_map(Step::flattened)).collect()
    }
}

impl Lifecycle {
    /// The same lifecycle with named paths left as their names, which generated code keeps. Whatever asks where a
    /// call goes wants them expanded instead.
    pub fn by_name(&self) -> &Lifecycle {
        self.unexpanded.as_deref().unwrap_or(self)
    }

    /// The top-level steps of every phase.
    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        let lists = [&self.before_create, &self.after_create, &self.read, &self.update, &self.delete];
        let singles = self.create.iter().chain(&self.find).chain(self.sweep.iter().map(|sweep| &sweep.list));
        singles.chain(lists.into_iter().flatten())
    }
}
