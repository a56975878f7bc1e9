//! The options of a step. `diff/outline.rs` takes the model's steps apart, so it needs no entry here.

use super::group::Group::{self, *};
use super::options;
use crate::spec::{Send, Step};

/// In the order in which the reference lists each group.
pub static STEP_OPTIONS: &[StepOption] = options!(Step {
    get: option(Basic, ANY),
    post: option(Basic, ANY),
    put: option(Basic, ANY),
    patch: option(Basic, ANY),
    delete: option(Basic, ANY),
    fields: option(Basic, ANY),
    condition: option(Basic, ANY).key("if"),

    send: option(Request, CALLS),
    body: option(Request, CALLS),
    envelope: option(Request, CALLS),
    omit: option(Request, CALLS),
    clear: option(Request, CALLS),
    mask: option(Request, CALLS),
    etag: option(Request, CALLS),
    counters: option(Request, |step, kind| CALLS(step, kind) && step.send == Some(Send::Merged)),
    query: option(Request, CALLS),
    headers: option(Request, CALLS),
    endpoint: option(Request, CALLS),
    format: option(Request, CALLS),

    select: option(Reply, CALLS),
    matching: option(Reply, CALLS).key("where"),
    pages: option(Reply, CALLS),
    into: option(Reply, WORK),
    set: option(Reply, |_, kind| !matches!(kind, "fail" | "stop")),
    ignore: option(Reply, |step, kind| CALLS(step, kind) || kind == "run"),
    tolerate_if: option(Reply, |step, kind| WORK(step, kind) || kind == "use"),
    cache: option(Reply, |step, kind| kind == "get" && step.until.is_none() && step.states.is_none()),

    wait: option(Repeating, CALLS),
    retry_for: option(Repeating, |step, kind| CALLS(step, kind) && kind != "get"),
    idempotent: option(Repeating, |step, kind| CALLS(step, kind) && kind != "get"),
    until: option(Repeating, |step, kind| WORK(step, kind) && step.states.is_none()),
    interval: option(Repeating, |step, _| step.until.is_some()),
    states: option(Repeating, WORK),
    timeout: option(Repeating, |step, kind| WORK(step, kind) || kind == "use"),

    uses: option(Actions, ANY).key("use"),
    within: option(Actions, |_, kind| kind == "use"),
    each: option(Actions, |step, kind| kind == "use" && step.within.is_some()),
    with: option(Actions, |_, kind| kind == "use"),
    run: option(Actions, ANY),
    environment: option(Actions, |_, kind| kind == "run"),
    hook: option(Actions, ANY),
    fail: option(Actions, ANY),
    warn: option(Actions, ANY),
    stop: option(Actions, ANY),
});

pub struct StepOption {
    /// As a spec writes it.
    pub key: &'static str,
    pub group: Group,
    pub is_written: fn(&Step) -> bool,
    pub suits: Suits,
}

/// Whether an option does something in a step, given the key that says what the step does.
type Suits = fn(&Step, &str) -> bool;

const ANY: Suits = |_, _| true;
const CALLS: Suits = |_, kind| matches!(kind, "get" | "post" | "put" | "patch" | "delete");
/// The steps that have a reply.
const WORK: Suits = |step, kind| CALLS(step, kind) || matches!(kind, "run" | "hook");

const fn option(group: Group, suits: Suits) -> StepOption {
    StepOption { key: "", group, is_written: |_| false, suits }
}

impl StepOption {
    /// For an option whose key is no Rust name.
    const fn key(self, key: &'static str) -> Self {
        StepOption { key, ..self }
    }

    const fn of(self, member: &'static str, is_written: fn(&Step) -> bool) -> Self {
        StepOption { key: if self.key.is_empty() { member } else { self.key }, is_written, ..self }
    }
}
