//! provider.yaml.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
pub use specform_core::auth::SCHEMES as AUTH_SCHEMES;

use super::{Case, Field, IndexMap, Json, Retry, Rule, Zero, choices};

/// `provider.yaml`. The folder's name is the provider's. In its templates, `provider.NAME` is a setting.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Provider {
    /// The version of the spec language: 1.
    pub format: Option<u32>,
    /// What the provider manages.
    pub description: Option<String>,
    /// Its registry address, such as `acme/cloud`. Defaults to `local/NAME`.
    pub source: Option<String>,
    /// Its release version. Defaults to 0.1.0.
    pub version: Option<String>,
    /// The provider that this one takes over from. Where it is installed, it serves every type that has no spec here.
    pub original: Option<Original>,
    /// How nested objects are written in configurations.
    pub style: Style,
    /// How the API spells a field's name.
    pub case: LetterCase,
    /// The default for each field's `zero`. Under `omitted` a single object is `exact`, so an empty block is still sent.
    pub zero: Zero,
    /// As under the old Go SDK, an unset field holds `""`, 0, `false` or an empty collection, and a configured `""`
    /// means unset. Top-level fields that are never read stay null. Needs the `blocks` style.
    pub unset_is_zero: bool,
    /// Also generates a crate of typed constructs.
    pub constructs: bool,
    /// Crates that the hooks use, each with its version, such as `ipnet: "2.12"`.
    pub dependencies: IndexMap<String, String>,

    /// The arguments of the provider block.
    pub settings: IndexMap<String, Field>,
    /// Rules across the settings.
    pub rules: Vec<Rule>,
    /// The arguments of a module's `provider_meta` block, each a `string` or a `list<string>` with at most a
    /// `description`. Their values are added to the `User-Agent` of that module's calls.
    pub provider_meta: IndexMap<String, Field>,
    /// A hook that completes the settings before defaults apply: `fn(&mut Settings) -> Result`.
    pub configure: Option<String>,
    /// The APIs and stores that steps call, by name. The first is the default.
    pub endpoints: IndexMap<String, Endpoint>,
    /// Ways to authenticate, each a scheme's name (or a hook's) with its parameters. The first whose parameters are
    /// set is used. `oauth2` adds `audience` and the mapping `parameters` to its token requests, and `client_auth`
    /// says where the client proves itself: `basic`, `body` or `certificate`.
    pub auth: Vec<IndexMap<String, IndexMap<String, Json>>>,
    /// `insecure`, the `server_name` that the certificate has if not the URL's, and `ca`, `cert` and `key` as PEM text or a file's path.
    pub tls: IndexMap<String, Json>,
    /// Headers for every request. One that comes out null is left out.
    pub headers: IndexMap<String, Vec<Case>>,
    /// Environment variables for stores and programs.
    pub environment: IndexMap<String, Vec<Case>>,
    /// Where an error reply holds its message; the first path that is there is shown.
    pub error_message: Vec<String>,
    /// Errors to retry, besides lost connections, 408, 429, 500, 502, 503 and 504.
    pub retry: Vec<Retry>,
    /// Limits to the retries of one call, by HTTP status or `unanswered`, which is a connection that failed or was lost.
    /// Without one, an error is retried until the timeout.
    pub retry_limits: IndexMap<String, RetryLimit>,
    /// A duration that, when it is not null, replaces every pause between polls and retries.
    pub poll_interval: Option<String>,
    /// Ways to wait for long-running operations, by name.
    pub waiters: IndexMap<String, Waiter>,
    /// Breaking changes that are intended, each as `specform diff` names it.
    pub acknowledged: Vec<String>,
}

/// An existing provider, which speaks plugin protocol 5 or 6.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Original {
    /// Its registry address, such as `hashicorp/google`.
    pub source: String,
    /// The versions to look for, written as in `required_providers`, such as `~> 7.33`. Defaults to any.
    pub versions: Option<String>,
}

/// The base of an API or a document store.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Endpoint {
    /// A template for its URL. It may name the resource's fields, and `session.NAME` for what logging in revealed.
    pub url: Option<String>,
    /// A setting that replaces the URL when it is set. `specform mock` points it at the fake.
    pub setting: Option<String>,
    /// It is a store of YAML documents (`file://`, `s3://`, `gs://`): `get` reads, `post` creates if absent, `put`
    /// writes if unchanged since it was read, `delete` removes, and a path ending in `/` is all below it.
    pub store: bool,
    /// The `service` and `region` that the `sigv4` scheme signs its calls for, if not the scheme's own. They are templates
    /// like `url`, and apply to a URL from `setting` too.
    pub signing: IndexMap<String, String>,
}

/// How often one kind of error is retried, and after how long.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RetryLimit {
    /// The most retries, as a number or a template. One that comes out null is no limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub times: Option<Json>,
    /// A template for the shortest pause before each, unless the reply has a `Retry-After`.
    pub pause: Option<String>,
}

/// How to follow an operation that a call answers with. Paths are in the operation's JSON.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Waiter {
    /// The path of the operation's name. Defaults to `name`.
    pub name: Option<String>,
    /// Headers that name the operation in place of the body; the first that the reply has is used, and `Location` only
    /// in a 202. Without `poll`, it holds the URL to poll, which must be on the host of an endpoint.
    pub header: Vec<String>,
    /// A template for the path to poll, in which `{operation}` is that name; `{+operation}` keeps its slashes.
    pub poll: String,
    /// The path of its state. With a `header` and no state, it is running while the poll answers 202.
    pub state: String,
    /// States in which it is still running. If given, any state that is in neither list is a failure.
    pub pending: Vec<String>,
    /// States in which it has ended. An absent state is `""`.
    pub target: Vec<String>,
    /// Paths of a message whose presence means that it failed.
    pub error: Vec<String>,
    /// Errors while polling that count as still running.
    pub retry: Vec<Retry>,
    /// The longest pause between polls, which start quicker. Defaults to 10s.
    pub interval: Option<String>,
}

choices! {
    #[derive(Default)]
    Style {
        /// Nested attributes, `a = { b = 1 }`, obeying the protocol strictly.
        #[default]
        Attributes,
        /// Blocks, `a { b = 1 }`, stored as the old Go SDK stores them, so that existing configurations and state work.
        Blocks,
    }
    #[derive(Default)]
    LetterCase {
        /// `disk_size`
        #[default]
        Snake,
        /// `diskSize`
        Camel,
        /// `DiskSize`
        Pascal,
        /// `disk-size`
        Kebab,
    }
}
