//! The `lifecycle` section of a resource.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Case, IndexMap, Step};

/// The calls that manage an object. Each phase is one step or a list of them.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Lifecycle {
    /// The endpoint that its steps call. Defaults to the provider's first.
    pub endpoint: Option<String>,
    /// The waiter for each call that changes something.
    pub wait: Option<String>,
    /// Headers for the calls of its steps. One that comes out null is left out.
    pub headers: IndexMap<String, Vec<Case>>,
    /// Query parameters for the calls of its steps, such as the API's version. A step's own of the same name wins.
    pub query: IndexMap<String, Vec<Case>>,
    /// Named pieces of path, which its templates use as `{NAME}`.
    pub paths: IndexMap<String, String>,
    /// Locks that are held, in this order, while it is created, updated or deleted.
    pub lock: Vec<Lock>,
    /// Errors to retry, besides the provider's.
    pub retry: Vec<Retry>,
    /// The states that the object goes through. They are waited out after create and update, and delete waits
    /// until the object is gone.
    pub states: Option<States>,
    /// A condition on the read's `reply` and `status()` under which the object is gone, as it always is after a 404 or
    /// 410. An error status counts only if the condition names it. Delete waits until the object is gone.
    pub gone: Option<String>,
    /// An immutable field that was changed outside stays as it is, with a warning, where it would replace the object or
    /// be refused. A change to the configuration still does that.
    pub keep_outside_changes: bool,
    /// A change to a field with `immutable: refuse` only warns at plan, and fails the update. A plain destroy and
    /// `-replace` then work, which a failing plan would block.
    pub refuse_at_apply: bool,
    /// For a Kubernetes object whose steps have `send: applied`: how it is applied.
    pub apply: Option<Apply>,
    /// Time limits for `create`, `read`, `update` and `delete`, and a `default` for the others (20m, and 2m for a
    /// read). Each one given here becomes an argument of the `timeouts` block.
    pub timeouts: IndexMap<String, String>,
    /// Keeps those limits out of the `timeouts` block, for a resource whose own fields give its steps a `timeout`.
    pub fixed_timeouts: bool,

    /// A condition under which the object already exists, and create updates it instead.
    pub adopt_if: Option<String>,
    /// Steps that come before create, such as waiting for the parent.
    pub before_create: Vec<Step>,
    /// The step that makes the object. It sends the whole object unless told otherwise.
    pub create: Option<Step>,
    /// Steps that follow once the object is ready. The next run finishes those that were interrupted.
    pub after_create: Vec<Step>,
    /// The first step gives the object; later ones attach their replies to it with `into`. Defaults to getting `{id}`.
    pub read: Vec<Step>,
    /// Steps in order, each of which runs when one of its `fields` changed.
    pub update: Vec<Step>,
    /// Steps that remove it. Defaults to deleting the path that is read.
    pub delete: Vec<Step>,
    /// A step that finds the object without its id, for when the reply to create was lost, or an import gives its name.
    pub find: Option<Step>,
    /// How the `sweep` command finds leftover objects.
    pub sweep: Option<Sweep>,
}

/// Kubernetes' server-side apply. State holds only what the user wrote, with outputs and computed fields, and delete
/// waits out finalizers.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Apply {
    /// A template for the field manager's name. Defaults to `Terraform`.
    pub manager: Option<String>,
    /// A condition under which an apply takes fields over from other managers, where it would fail on a conflict.
    pub force: Option<String>,
    /// A template for a condition in `status`, or a list of them, such as `Ready` or `Paused=False`. Create and update
    /// wait until each holds at the object's current generation.
    pub wait_for: Option<String>,
}

/// A lock within one run of the provider.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Lock {
    /// A template for its name.
    pub key: String,
    /// Others may hold it at once if they share it too.
    pub shared: bool,
}

/// An error that passes with time.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Retry {
    /// Its HTTP status.
    pub status: u16,
    /// Text that the reply must contain.
    pub contains: Option<String>,
}

/// An object's states. Any state that is not listed is waited out; an absent one is `""`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct States {
    /// The path of the state in the API's object.
    pub state: String,
    /// States in which it works.
    pub ready: Vec<String>,
    /// States that it stays in without being ready or broken. They end a wait with a warning.
    pub resting: Vec<String>,
    /// States in which it is broken. One at create fails at once and taints the resource.
    pub error: Vec<String>,
    /// Paths of the reason for an error.
    pub reason: Vec<String>,
    /// The longest pause between polls. Defaults to 10s.
    pub interval: Option<String>,
    /// Also waits before an update or delete.
    pub settle_first: bool,
    /// A condition without which nothing is waited for.
    #[serde(rename = "if")]
    pub condition: Option<String>,
}

/// How `terraform-provider-NAME sweep` lists objects.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Sweep {
    /// A step whose reply is the list of objects.
    pub list: Step,
    /// The field that must start with the prefix. Defaults to `name`.
    pub name: Option<String>,
    /// The resource that holds these objects. All of a swept parent's children go first.
    pub parent: Option<String>,
    /// Pairs of a field and the parent's field that gives its value.
    pub inherit: IndexMap<String, String>,
}
