//! One step of a lifecycle.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Case, IndexMap, Json, States, choices};

/// A step does one thing: `get`, `post`, `put`, `patch`, `delete`, `run`, `hook`, `use`, `fail`,
/// `warn` or `stop`; or it only has `set`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Step {
    /// In an update: the fields that it carries, so that it runs when one of them changed. One call may leave
    /// this out to carry every other field that can change.
    pub fields: Vec<String>,
    /// A condition without which it is skipped.
    #[serde(rename = "if")]
    pub condition: Option<String>,

    /// A template for the path to GET. Values are escaped; `{+name}` keeps slashes.
    pub get: Option<String>,
    /// The path to POST to.
    pub post: Option<String>,
    /// The path to PUT to.
    pub put: Option<String>,
    /// The path to PATCH.
    pub patch: Option<String>,
    /// The path to DELETE. A 404 is success.
    pub delete: Option<String>,
    /// A program and its arguments, run without a shell. An argument that names a null value is left out.
    /// Its `reply` has `code`, `stdout` and `stderr`.
    pub run: Vec<String>,
    /// A hook: `fn(&Run) -> Result`.
    pub hook: Option<String>,
    /// The name of a file in `steps/`, whose steps run here.
    #[serde(rename = "use")]
    pub uses: Option<String>,
    /// Fails with this message.
    pub fail: Option<String>,
    /// Shows this warning.
    pub warn: Option<String>,
    /// Ends the phase with success; in delete, the object is only forgotten.
    pub stop: bool,

    /// With `use`: an object field, or a list of objects, that the steps' field names start at. They run once for
    /// each element.
    pub within: Option<String>,
    /// With `within` a list that has `own_calls`, in an update: the elements that the steps run for.
    pub each: Option<Each>,
    /// With `use`: named templates, which the steps use as `{NAME}`.
    pub with: IndexMap<String, String>,

    /// The endpoint to call, if not the lifecycle's.
    pub endpoint: Option<String>,
    /// Query parameters. One that comes out null is left out, and a list repeats it.
    pub query: IndexMap<String, Vec<Case>>,
    /// Headers, besides the lifecycle's and the provider's. One that comes out null is left out. `Content-Type` and
    /// `Accept` choose the media type.
    pub headers: IndexMap<String, Vec<Case>>,
    /// What of the object to send. Defaults to `object` in create and to `fields` in an update (`changed` for a
    /// patch `format`), unless there is a `body`.
    pub send: Option<Send>,
    /// The path in the body that `send` goes to. `[0]` makes the body a list of one.
    pub envelope: Option<String>,
    /// Paths in the API's object that `send` leaves out, such as what only a later step may set.
    pub omit: Vec<String>,
    /// Values to put in the body, by path; null ones are left out. `{field}` alone is the field in the API's form.
    /// A lone template is the whole body.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub body: Option<Json>,
    /// What is sent for a field that was removed and has no `if_removed`. A patch `format` defaults to `null`.
    pub clear: Option<Clear>,
    /// The query parameter that lists the changed fields' paths.
    pub mask: Option<String>,
    /// A path whose value is read afresh from the object and sent back; or `If-Match`, which sends the `ETag` header
    /// of that read.
    pub etag: Option<String>,
    /// With `send: merged`: pairs of the path of a number and of the part whose every change adds one to it.
    pub counters: IndexMap<String, String>,
    /// The format of the body and the reply. Defaults to JSON, or YAML in a store.
    pub format: Option<BodyFormat>,
    /// The waiter for the operation that it answers with, or `none`.
    pub wait: Option<String>,

    /// The path of the part of the reply that matters.
    pub select: Option<String>,
    /// Follows pages, joining the lists at `select`.
    pub pages: Option<Pages>,
    /// Picks the one element of a list that has these values, by path. None is a 404.
    #[serde(rename = "where")]
    pub matching: IndexMap<String, Json>,
    /// How long other resources may reuse the reply, unless something is changed meanwhile.
    pub cache: Option<String>,
    /// Repeats the step until this condition on `reply` holds.
    pub until: Option<String>,
    /// Repeats the step until the reply is in a ready state.
    pub states: Option<States>,
    /// A template for the longest pause between repeats. Defaults to 10s.
    pub interval: Option<String>,
    /// A template for a duration after which this step gives up, if sooner than the phase does.
    pub timeout: Option<String>,
    /// For a call that changes an existing object: how long it is tried again after any refusal, up to 15 times.
    pub retry_for: Option<String>,
    /// For create: the API acts once on a request that is sent again, as when it holds a `uuid()` as a token. A lost
    /// reply is then asked for again, and needs no `find`.
    pub idempotent: bool,
    /// HTTP statuses or exit codes that are no failure.
    pub ignore: Vec<u16>,
    /// A condition under which a failure is only a warning.
    pub tolerate_if: Option<String>,
    /// Keeps the reply as `saved.NAME`. In a read, it is also attached to the object under that key.
    pub into: Option<String>,
    /// Values to give to fields afterwards, such as `id: "{reply.reference.id}"`.
    pub set: IndexMap<String, Vec<Case>>,
    /// With `run`: environment variables, besides the provider's. `{temp.NAME}` is the path of a private file that
    /// lasts as long as the phase.
    pub environment: IndexMap<String, Vec<Case>>,
}

/// How a list goes on. With none of these keys, the `Link` header leads to the next page.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Pages {
    /// The path in the reply of the next page's URL, of a list of `{rel, href}` links or, with `token`, of its token.
    pub next: Option<String>,
    /// The query parameter that takes the token.
    pub token: Option<String>,
    /// The query parameter that takes the page's number, from 1. An empty page is the end.
    pub number: Option<String>,
    /// The query parameter that takes the count of elements so far. An empty page is the end.
    pub offset: Option<String>,
}

/// A file in `steps/`, which lifecycles run with `use`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SharedSteps {
    /// What the steps do.
    pub description: Option<String>,
    /// The steps, in order.
    pub steps: Vec<Step>,
}

choices! {
    Each {
        /// Those that stay, as without `each`.
        Kept,
        /// Those that are new, and the successors of those that are replaced.
        Added,
        /// Those that go. Their fields are as they were.
        Removed,
        /// Those that go in order to be made again, because an immutable member changes.
        Replaced,
    }
    Send {
        /// The whole object.
        Object,
        /// The step's `fields`, changed or not.
        Fields,
        /// Those of the step's `fields` that changed.
        Changed,
        /// The object as it is on the server with the changes made, so that keys which the spec does not know survive.
        Merged,
        /// What the user wrote, as a `patch` under Kubernetes' server-side apply. See the lifecycle's `apply`.
        Applied,
        /// Nothing.
        None,
    }
    #[derive(Default)]
    Clear {
        /// `""`, `false` or an empty collection; null for a number or an object. With a `mask`, nothing.
        #[default]
        Empty,
        /// Null.
        Null,
        /// Nothing.
        Omit,
    }
    #[derive(Default)]
    BodyFormat {
        /// JSON.
        #[default]
        Json,
        /// YAML.
        Yaml,
        /// Text, as it is.
        Text,
        /// The body is a URL-encoded form, and the reply JSON. A member of an object is `a[b]`, and a list repeats its key.
        Form,
        /// The body is a JSON merge patch (RFC 7396), with null for each key that was removed. The reply is JSON.
        MergePatch,
        /// The body is a JSON Patch (RFC 6902) against the object as the server has it. The reply is JSON.
        JsonPatch,
    }
}

impl BodyFormat {
    pub(crate) fn is_patch(self) -> bool {
        matches!(self, BodyFormat::MergePatch | BodyFormat::JsonPatch)
    }

    /// Whether it says only how a request's body is written.
    pub(crate) fn is_for_requests(self) -> bool {
        self == BodyFormat::Form || self.is_patch()
    }
}
