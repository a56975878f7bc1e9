//! How an API shows that work is still going on: by an operation to poll, or by the object's own state.

use crate::import::api::{Api, Call, Kind, Method, ShapeId};
use crate::import::words::{ends_in, singular, snake};
use crate::spec::{States, Waiter};

const READY: &str = "ready running active available healthy succeeded successful success ok online deployed \
    provisioned created completed complete done finished in_use started bound";
const ENDED: &str = "success succeeded successful done completed complete finished";
const BROKEN: &str = "error errored failed failure broken";
const RESTING: &str = "stopped hibernated suspended paused degraded disabled shutoff poweroff off inactive halted";
const STARTING: &str = "creating provisioning pending installing building build starting initializing deploying \
    allocating in_progress";
const UNDER_WAY: &str = "pending running in_progress inprogress queued waiting started starting processing accepted \
    created new aborting initializing scheduled";

/// The calls that read an operation.
pub fn polls(api: &Api) -> Vec<&Call> {
    let is_poll = |call: &&Call| {
        let noun = call.route.nouns().last().map(|noun| singular(&snake(noun))).unwrap_or_default();
        call.method == Method::Get
            && call.route.pattern().ends_with("/{}")
            && ends_in(&noun, &["operation", "job", "task"])
    };
    api.calls.iter().filter(is_poll).collect()
}

/// The path at which a reply names the operation that `poll` reads.
pub fn operation_name(api: &Api, reply: ShapeId, poll: &Call) -> Option<String> {
    if Some(reply) == poll.reply {
        let wants_id = poll.route.parameters.last()?.to_lowercase().ends_with("id");
        let keys = if wants_id { ["id", "uuid", "name"] } else { ["name", "id", "uuid"] };
        return keys.into_iter().find(|key| api[reply].members.contains_key(*key)).map(str::to_owned);
    }
    let key = format!("{}_id", singular(&snake(poll.route.nouns().last()?)));
    api[reply].members.keys().find(|member| snake(member) == key).cloned()
}

/// Whether the operation's name is its whole path, as Google's standard operations have it.
pub fn has_full_name(api: &Api, poll: &Call) -> bool {
    poll.full_names && poll.reply.is_some_and(|reply| api[reply].members.contains_key("done"))
}

/// A waiter's `state`, `pending`, `target` and `error`.
pub fn progress(api: &Api, operation: ShapeId) -> Option<Waiter> {
    let error = owned(api.texts(operation, &["error.message", "error", "error_message", "errorMessage", "reason"]));
    if api.member(operation, "done").is_some_and(|done| api[done.shape].kind == Kind::Bool) {
        return Some(Waiter { state: "done".to_owned(), target: vec!["true".to_owned()], error, ..Waiter::default() });
    }
    let (path, values) = state(api, operation, ENDED)?;
    let (pending, target) = (among(&values, UNDER_WAY), among(&values, ENDED));
    Some(Waiter { state: path.to_owned(), pending, target, error, ..Waiter::default() })
}

fn owned(texts: Vec<&str>) -> Vec<String> {
    texts.into_iter().map(str::to_owned).collect()
}

/// Where an operation holds the key of the object that it made.
pub fn made(api: &Api, operation: ShapeId) -> Option<&'static str> {
    const PATHS: &[&str] =
        &["reference.id", "resource.id", "resource_id", "resourceId", "target_id", "targetId", "entity_id", "id"];
    PATHS.iter().copied().find(|path| api.member(operation, path).is_some())
}

/// A lifecycle's `states`, for an object that starts out unready.
pub fn states(api: &Api, object: ShapeId) -> Option<States> {
    let (path, values) = state(api, object, READY).filter(|(_, values)| !among(values, STARTING).is_empty())?;
    const REASONS: &[&str] = &[
        "status.error.message",
        "status.message",
        "status.reason",
        "statusMessage",
        "status_message",
        "status.description",
    ];
    let [ready, resting, error] = [READY, RESTING, BROKEN].map(|words| among(&values, words));
    let reason = owned(api.texts(object, REASONS));
    Some(States { state: path.to_owned(), ready, resting, error, reason, ..States::default() })
}

/// The path of a state that can take one of the `wanted` values, and all its values.
fn state(api: &Api, object: ShapeId, wanted: &str) -> Option<(&'static str, Vec<String>)> {
    const PATHS: &[&str] = &[
        "state",
        "status",
        "phase",
        "status.phase",
        "status.state",
        "status.aggregated",
        "status.status",
        "State",
        "Status",
        "lifecycleState",
        "provisioningState",
        "provisioning_status",
        "properties.provisioningState",
    ];
    PATHS.iter().find_map(|path| {
        let member = api.member(object, path).filter(|member| api[member.shape].kind == Kind::Text)?;
        let declared = &api[member.shape].values;
        let values = if declared.is_empty() { in_prose(&member.description) } else { declared.clone() };
        (!among(&values, wanted).is_empty()).then_some((*path, values))
    })
}

/// The values that a description lists, one to a line: `- **Available**: it works`.
fn in_prose(description: &str) -> Vec<String> {
    let items = description.lines().filter_map(|line| line.trim().strip_prefix(['-', '*']));
    let labels = items.map(|item| item.split(':').next().unwrap_or(item).trim_matches([' ', '*', '`']));
    labels.filter(|label| !label.is_empty() && !label.contains(' ')).map(str::to_owned).collect()
}

/// The values that are one of these words, perhaps after `STATE_`.
fn among(values: &[String], words: &str) -> Vec<String> {
    let is_among = |value: &&String| {
        let name = snake(value);
        let bare =
            ["state_", "status_"].iter().find_map(|label| name.split_once(label)).map_or(&*name, |(_, rest)| rest);
        words.split(' ').any(|word| word == bare)
    };
    values.iter().filter(is_among).cloned().collect()
}
