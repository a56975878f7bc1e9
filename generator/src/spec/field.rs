//! The options of a field.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{IndexMap, Json};

/// One attribute or block. Every option works at every depth. In its conditions and values, a
/// bare name is a sibling.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Field {
    /// `string`, `int`, `float`, `bool`, `enum`, `json`, `duration`, `quantity`, `int_or_string`, `object`, the name
    /// of a file in `types/`, or `list<T>`, `set<T>` or `map<T>`. With `fields` it defaults to `object`, and a bare
    /// `list`, `set` or `map` holds objects; with `values` it defaults to `enum`.
    #[serde(rename = "type")]
    pub ty: Option<String>,
    /// What the field means, in Markdown.
    pub description: Option<String>,
    /// The members of an object.
    pub fields: Option<IndexMap<String, Field>>,
    /// Shared types whose fields become members of this object.
    pub include: Vec<String>,
    /// The values of an enum.
    pub values: Vec<String>,
    /// In either style, users write the object as a block, `a { b = 1 }`, and read it as `a.b`, with no list around it.
    pub single_block: bool,
    /// Where users write it, if not where it is declared: a dotted path from the top of the file's `fields`, which
    /// ends in its name. It keeps its place in the API's object. Conditions and steps name it by the new path.
    pub at: Option<String>,

    /// The user must set it. Without this or `output`, a field is optional.
    pub required: bool,
    /// Only the API sets it.
    pub output: bool,
    /// Left unset, it takes and keeps the API's value.
    pub computed: bool,
    /// Kept out of plans, logs and errors.
    pub sensitive: bool,
    /// Keeps a secret out of state.
    pub write_only: WriteOnly,
    /// A warning for those who still set it, saying what to use instead.
    pub deprecated: Option<String>,
    /// The value when unset, taken literally.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub default: Option<Json>,
    /// Values to try in order when it is unset; the first that is not null wins, then `default`. An immutable
    /// field takes one only at create.
    pub default_from: Vec<Case>,
    /// Environment variables to try in order when it is unset.
    pub env: Vec<String>,

    /// What a change does when no call can make it.
    pub immutable: Immutable,
    /// A condition under which a change replaces the resource.
    pub replace_if: Option<String>,

    /// The smallest number allowed.
    pub min: Option<f64>,
    /// The largest number allowed.
    pub max: Option<f64>,
    /// The fewest characters allowed.
    pub min_length: Option<usize>,
    /// The most characters allowed.
    pub max_length: Option<usize>,
    /// The fewest elements allowed.
    pub min_items: Option<usize>,
    /// The most elements allowed.
    pub max_items: Option<usize>,
    /// A regular expression that the text, or each element, must match. Anchor it yourself.
    pub pattern: Option<String>,
    /// A regular expression that each key of a map must match.
    pub key_pattern: Option<String>,
    /// A form that the text must have.
    pub format: Option<Format>,
    /// Fields that cannot be set together with this one.
    pub conflicts_with: Vec<String>,
    /// Fields that must be set when this one is.
    pub requires: Vec<String>,
    /// Rules across the members of an object.
    pub rules: Vec<Rule>,

    /// Where the value travels.
    #[serde(rename = "in")]
    pub place: Place,
    /// Its path in the API's object, if that is not its name in the provider's `case`. Paths start at the parent,
    /// and look like `a.b`, `a[0]`, `a['b.c']` or, for reading, `a[].b`. An object with the path `.` has no place of
    /// its own, and its members' paths start at its parent.
    pub api: Option<ApiPaths>,
    /// Whether replies hold it.
    pub returned: Returned,
    /// The directions in which a hook maps it, in place of generated code.
    pub by_hook: Vec<Direction>,
    /// How the API treats `false`, 0, `""` and empty collections. Defaults to the provider's `zero`.
    pub zero: Option<Zero>,
    /// Whether it holds its type's zero value when unset. Defaults to the provider's `unset_is_zero`. On a block,
    /// `false` makes an absent output null rather than an empty list.
    pub unset_is_zero: Option<bool>,
    /// The form that the API wants it in.
    pub send_as: Option<SendAs>,
    /// Pairs of a value and what the API calls it; null sends nothing. Other values pass unchanged.
    pub translate: IndexMap<String, Json>,
    /// Works out what a reply stands for, as in `"{extract(reply.range, '^[0-9]+')}"`. Here `reply` is the parent's API
    /// object, the field's own name is the value at its path, and `root.` leads to the resource as planned or stored.
    pub read_as: Vec<Case>,
    /// Values to work out from it and its siblings and to send, by path from the parent; null sends nothing. The field
    /// itself is then sent only if it has an `api` path for that.
    pub send_to: IndexMap<String, Vec<Case>>,
    /// Sends a short name as a link, such as `projects/{project}/networks/`, which the name is appended to.
    /// A full URL is cut down to start as the link does. The name and the link are equivalent.
    pub link: Option<String>,
    /// Sends a list of objects as a map, keyed by this member. Of several with one key, the last wins.
    pub keyed_by: Option<String>,
    /// Sends an object as the bare value of this member.
    pub unwrap: Option<String>,
    /// A flag in the API's object that is sent as true with the block; the block is read only when it is true.
    pub presence: Option<String>,
    /// Values that are sent whenever the field is set (for a bool, true), by path from the parent.
    pub also_send: IndexMap<String, Json>,
    /// Makes it one of several blocks that the API tells apart by these values, by path from the parent. They are sent
    /// with the block, which is read only, and always, when a reply has them.
    pub tag: IndexMap<String, Json>,
    /// What is sent in its place whenever it is unset.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub if_unset: Option<Json>,
    /// What an update that names it, or is `merged`, sends once it has been removed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub if_removed: Option<Json>,
    /// What it reads as when a reply lacks it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub if_missing: Option<Json>,

    /// Ways in which the API may spell the same value.
    pub equivalent: Vec<Equivalence>,
    /// Pairs of a short spelling and the value that is sent for it. The two are equivalent.
    pub aliases: IndexMap<String, String>,
    /// A value that means the same as leaving it unset. With `unset_is_zero`, state holds whichever the API returns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unset_equals: Option<Json>,
    /// Masks that replies hold in place of a secret, also inside JSON. Any text that contains one is hidden, so `***`
    /// covers `********` and `sk-****1234`. It is no drift, is not stored, and is never sent back.
    pub masked_as: Vec<String>,
    /// State holds the API's spelling, so a new value is unknown until apply. Needs the `blocks` style.
    pub normalized: bool,
    /// With `normalized`: a condition without which the API keeps a new value as it is written, so that a plan can show it.
    pub normalized_if: Option<String>,
    /// For an object, or each in a list: a condition on its members under which it counts as not written.
    pub ignore_if: Option<String>,
    /// The API may reorder the list.
    pub unordered: bool,
    /// The member by which a list's objects are told apart. Without one, their configured members decide.
    pub key: Option<String>,
    /// Reads back only the entries that the user set: by key for a map, by `key` or value for a list. With
    /// `server_entries`, an import takes all the others as the user's.
    pub own_entries: bool,
    /// For a list of objects with a `key`: steps with `each` add and remove its elements, so that a change to an
    /// immutable member replaces only that element.
    pub own_calls: bool,
    /// Keys or elements that the server adds, which cause no diff. `*` matches any text; with `*` alone, an import takes them all. In `json`, they are the
    /// dotted paths of members, through any lists.
    pub server_entries: Vec<String>,
    /// A condition under which the stored value stays, whatever the configuration says.
    pub keep_if: Option<String>,
    /// A warning to show when `keep_if` overrides the configuration.
    pub keep_warning: Option<String>,
    /// For a computed field: a condition under which leaving it unset removes it rather than keeping it.
    pub reset_if: Option<String>,
    /// A condition on the object as read, without which the API's value is no drift and state keeps its own.
    /// Import and data sources take it regardless.
    pub read_if: Option<String>,

    /// The API changes this output with every update.
    pub volatile: bool,
    /// A condition under which an update may change this output or unset computed field.
    pub changes_if: Option<String>,
    /// Works the value out from other fields after each read.
    pub value: Vec<Case>,
    /// Makes an output of these maps merged, later ones winning. It is known at plan time. With `computed`, it can be
    /// written to no effect, and is sent at its `api` path.
    pub merges: Vec<Case>,
    /// Makes an output that holds every entry on the server, and is sent with this sibling's entries put in.
    pub combines: Option<String>,
    /// Left unset, it is made up at create from this sibling, if that is set, and a unique suffix.
    pub unique_after: Option<String>,
    /// Makes an output that the provider keeps.
    pub role: Option<Role>,

    /// Rust functions in `hooks/`, for what no option can say.
    pub hooks: Hooks,
}

/// A value, or a value under a condition. Text is a template: `{name}` alone keeps its type.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Case {
    /// The value.
    pub value: Json,
    /// The condition.
    #[serde(rename = "if")]
    pub condition: Option<String>,
}

/// Where the API holds a field. With `send` or `read` alone, it travels in that direction only.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ApiPaths {
    /// The path in both directions.
    pub path: Option<String>,
    /// The path in requests.
    pub send: Option<String>,
    /// The path in replies.
    pub read: Option<String>,
    /// The path in an update that sends `fields` or `changed`, if it differs.
    pub update: Option<String>,
}

/// A rule across fields, named by paths from the object that has the rule. Give one kind per rule.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Rule {
    /// Exactly one of these must be set.
    pub exactly_one_of: Vec<String>,
    /// One or more of these must be set.
    pub at_least_one_of: Vec<String>,
    /// No two of these may be set.
    pub at_most_one_of: Vec<String>,
    /// The condition under which `error` or `warning` is shown: at validation, or at plan if it needs `old`,
    /// `changed`, `creating` or `provider`.
    #[serde(rename = "if")]
    pub condition: Option<String>,
    /// The message that refuses the configuration.
    pub error: Option<String>,
    /// The message that lets it pass.
    pub warning: Option<String>,
}

/// Hooks are named `file::function`, for a `pub fn` in `hooks/file.rs`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Hooks {
    /// On text: `fn(&str) -> Result<(), String>`.
    pub validate: Option<String>,
    /// On text: `fn(configured: &str, stored: &str) -> bool`.
    pub equivalent: Option<String>,
    /// On an object, after the generated mapping: `fn(&Model, &mut Outgoing)`.
    pub expand: Option<String>,
    /// On an object, after the generated mapping: `fn(&mut Model, &Incoming)`.
    pub flatten: Option<String>,
    /// On a resource, before replacement is decided: `fn(&mut Planning<Model>)`.
    pub plan: Option<String>,
}

macro_rules! choices {
    ($($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident),* $(,)? })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
        #[serde(rename_all = "snake_case")]
        pub enum $name { $($(#[$variant_doc])* $variant),* }
    )*};
}
pub(super) use choices;

choices! {
    #[derive(Default)]
    Immutable {
        /// An update call changes it.
        #[default]
        False,
        /// Any change to it, or to anything in it, replaces the resource.
        True,
        /// Adding or removing a block replaces the resource; its members decide for themselves.
        Presence,
        /// The plan fails and names the attribute; with the lifecycle's `refuse_at_apply`, the update does.
        Refuse,
    }
    #[derive(Default)]
    WriteOnly {
        /// It is stored in state.
        #[default]
        False,
        /// It is never stored. Adds `NAME_version`, which the user changes to send it again.
        True,
        /// Adds `NAME_wo`, which can be set in its place and is never stored, and `NAME_wo_version`.
        Twin,
    }
    #[derive(Default)]
    Place {
        /// In requests and replies.
        #[default]
        Body,
        /// Only where a step's path, query or arguments name it.
        Path,
        /// Only in state, where conditions and templates can read it. Changing it needs no call.
        Local,
    }
    #[derive(Default)]
    Returned {
        /// A reply that lacks it means that it is unset.
        #[default]
        True,
        /// Never, so state keeps what was configured.
        False,
        /// Only some do, such as the reply to create; state keeps it when a reply lacks it.
        Sometimes,
    }
    Direction {
        /// To the API.
        Send,
        /// From the API.
        Read,
    }
    #[derive(Default)]
    Zero {
        /// They are sent as written. A reply may leave them out, or put them for what is unset, without causing a diff.
        #[default]
        Sent,
        /// They differ from unset in replies too.
        Exact,
        /// They mean unset, and are left out.
        Omitted,
        /// They mean unset, and the key is always sent.
        Always,
    }
    SendAs {
        /// A number or bool as a string. Reading accepts both forms anyway.
        String,
        /// Text in capitals. Letter case then makes no difference.
        UpperCase,
        /// The opposite bool.
        Negated,
        /// Text in base64, unless it is base64 already.
        Base64,
        /// A bool as an object that is there or not.
        Presence,
        /// A map as a list of `{key, value}`.
        Entries,
        /// A list as its first element, for a block that may be repeated although the API holds one.
        First,
    }
    Format {
        /// A network such as `10.0.0.0/16`.
        Cidr,
        /// An IPv4 or IPv6 address.
        Ip,
        /// An RFC 3339 time.
        Timestamp,
        /// `HH:MM`.
        TimeOfDay,
        /// An absolute URL.
        Url,
    }
    Equivalence {
        /// Letter case does not matter.
        Case,
        /// White space around the text does not matter.
        Whitespace,
        /// A short name equals a link that ends in it. Paths take the short name.
        Link,
        /// A configured `1.33` equals a stored `1.33.4-r1`.
        Version,
        /// `90s` equals `1m30s`.
        Duration,
        /// JSON texts with the same data.
        Json,
        /// RFC 3339 texts for the same instant.
        Timestamp,
        /// `3:00` equals `03:00`.
        TimeOfDay,
        /// `/14` equals any network of that size.
        CidrSize,
        /// `9.9` equals `9.900`. Every digit counts.
        Decimal,
        /// `1000m` equals `1`. Unlike the type `quantity`, the text is sent as it is written.
        Quantity,
    }
    Role {
        /// 1 at create, and one more with each planned change.
        Revision,
        /// The running provider's version, so that a new one plans an update.
        ProviderVersion,
        /// The name of an operation that was left unfinished.
        Operation,
    }
}
