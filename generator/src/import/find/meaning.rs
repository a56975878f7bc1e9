//! What the name of a state says about it.

use crate::import::words::{among, ends_in, snake};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    /// The object is being made.
    Starting,
    /// It waits for something, which may be the API or a person.
    Waiting,
    /// Other work is going on, or the state says nothing.
    Busy,
    /// It exists, and may have more to go through.
    Made,
    Running,
    Ready,
    /// The work has ended well.
    Ended,
    Resting,
    Failed,
    Gone,
    Unknown,
}

const FAILED: &str = "error errored errors failed failure broken fault faulted canceled cancelled aborted timeout \
    timedout timed rejected expired";
const ENDED: &str = "success succeeded successful done completed complete finished";
const GONE: &str = "deleted destroyed removed purged deprovisioned terminated";
const READY: &str = "ready active available healthy ok online up live idle normal stable operational serving enabled \
    in_use inuse in_service bound unbound attached detached unattached assigned unassigned connected established issued synced";
const MADE: &str = "created provisioned deployed started initialized installed allocated built updated";
const RESTING: &str = "stopped hibernated suspended paused degraded disabled shutoff poweroff powered_off off \
    offline inactive halted archived trialing expiring missing failing warning";
const WAITING: &str = "pending queued waiting accepted new requested scheduled submitted not_started";
const BUSY: &str = "unknown unspecified unhealthy unavailable not_ready busy maintenance deleting destroying removing \
    terminating stopping uninstalling shutting_down canceling cancelling";
const STARTING: &str = "build rebuild init setup provision in_progress inprogress";

pub fn of(value: &str) -> Meaning {
    let name = snake(value);
    let name = ["state_", "status_", "phase_"].iter().find_map(|label| name.split_once(label)).map_or(&*name, |s| s.1);
    let has = |words: &str| name.split('_').any(|word| among(word, words));
    let is_removal = has("delete deletion destroy");
    match name {
        _ if value.is_empty() => Meaning::Ready,
        _ if has(FAILED) => Meaning::Failed,
        _ if among(name, GONE) || (is_removal && has(ENDED)) => Meaning::Gone,
        // A stack that was rolled back from its create never worked.
        "rollback_complete" | "rolled_back" => Meaning::Failed,
        "running" => Meaning::Running,
        _ if among(name, ENDED) => Meaning::Ended,
        _ if among(name, READY) || name.rsplit('_').next().is_some_and(|last| among(last, ENDED)) => Meaning::Ready,
        _ if among(name, MADE) => Meaning::Made,
        _ if among(name, RESTING) => Meaning::Resting,
        _ if among(name, BUSY) || is_removal || has("unspecified") => Meaning::Busy,
        _ if among(name, WAITING) || has("pending waiting awaiting") => Meaning::Waiting,
        _ if among(name, STARTING) || ends_in(name, &["in_progress"]) => Meaning::Starting,
        _ if name.split('_').any(|word| word.contains("ing") && word.len() > 5) => Meaning::Starting,
        _ => Meaning::Unknown,
    }
}

/// The values that mean one of these things.
pub fn having(values: &[String], meanings: &[Meaning]) -> Vec<String> {
    values.iter().filter(|value| meanings.contains(&of(value))).cloned().collect()
}
