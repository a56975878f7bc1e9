use serde_json::json;

use crate::{Draft, describe, draft};

const POLL: &str = "get /jobs/{id} -> 200 Job";
const JOB: &str = "Job: { id: string, thing_id: string, status: [queued, executing, succeeded, failed] }";

fn with_status(status: &str) -> Draft {
    draft("", &format!("Thing: {{ id: output, name: string, {status} }}"))
}

fn with_jobs(calls: &str, schemas: &str) -> Draft {
    draft(&format!("{POLL}\n{calls}"), &format!("{JOB}\n{schemas}"))
}

#[test]
fn states_are_known_by_their_names() {
    let cases = [
        ("[creating, ready, error]", "ready: ready, error: error"),
        ("[IDLE, CREATING, DELETING]", "ready: IDLE"),
        ("[CREATE_IN_PROGRESS, CREATE_COMPLETE, CREATE_FAILED]", "ready: CREATE_COMPLETE, error: CREATE_FAILED"),
        ("[created, provisioning, running]", "ready: running"),
        ("[provisioning, provisioned]", "ready: provisioned"),
        (
            "[STATE_REBUILDING, STATE_ACTIVE, STATE_POWEROFF, STATE_SOLD]",
            "ready: STATE_ACTIVE, resting: [STATE_POWEROFF, STATE_SOLD]",
        ),
        ("[creating, serviceable]", "ready: serviceable"),
    ];
    for (values, meanings) in cases {
        with_status(&format!("status: {values}")).has("lifecycle.states", &format!("{{ state: status, {meanings} }}"));
    }
    with_status("status: [active, suspended]").has("lifecycle.states", "~");
}

#[test]
fn the_state_is_found_under_other_names_and_in_holders() {
    let values = "[creating, ready]";
    with_status(&format!("stateName: {values}")).has("lifecycle.states.state", "stateName");
    with_status(&format!("thing_status: {values}")).has("lifecycle.states.state", "thing_status");
    with_status(&format!("metadata: {{ state: {values} }}")).has("lifecycle.states.state", "metadata.state");
    with_status(&format!("backup_status: {values}")).has("lifecycle.states", "~");
}

#[test]
fn values_are_gleaned_where_no_enum_lists_them() {
    let tellings = [
        "x-extensible-enum: [booting, up]",
        "description: 'One of `booting` or `up`.'",
        "description: 'It can be booting, up or broken.'",
        "description: \"- booting: not yet\\n- **up**: now\"",
        "examples: [booting, up]",
    ];
    for telling in tellings {
        with_status(&format!("status: {{ type: string, {telling} }}")).has("lifecycle.states.ready", "up");
    }
    let mut description = describe("", "Thing: { id: output, name: string, status: string }");
    let examples = json!({ "new": { "value": { "status": "booting" } }, "old": { "value": { "status": "up" } } });
    description["paths"]["/things/{id}"]["get"]["responses"]["200"]["content"]["application/json"]["examples"] =
        examples;
    Draft::of(&description).has("lifecycle.states.ready", "up");
}

#[test]
fn a_state_that_users_choose_is_not_waited_for() {
    let schemas = |values| format!("New: {{ status: {values} }}\nThing: {{ id: output, status: {values} }}");
    draft("", &schemas("[available, pending, sold]")).has("lifecycle.states", "~").has("fields.status.output", "~");
    draft("", &schemas("[available, installing]"))
        .has("lifecycle.states.ready", "available")
        .has("fields.status.output", "true");
}

#[test]
fn a_deleted_object_that_is_still_shown_is_gone() {
    with_status("status: [active, deleted]").has("lifecycle.gone", "reply.status == 'deleted'");
    with_status("deleted: boolean").has("lifecycle.gone", "reply.deleted == true");
    with_status("status: [running, terminating, terminated]").has("lifecycle.gone", "reply.status == 'terminated'");
    with_status("status: [running, stopping, terminated]").has("lifecycle.gone", "~");
}

#[test]
fn a_delete_that_is_only_accepted_waits() {
    draft("delete /things/{id} -> 202", "").has("lifecycle.gone", "status() == 404");
    draft("", "").has("lifecycle.gone", "~");
}

#[test]
fn a_reply_that_is_an_operation_is_followed() {
    let waiter =
        "{ name: id, poll: 'jobs/{operation}', state: status, pending: [queued, executing], target: succeeded }";
    with_jobs("post /things New -> 202 Job", "")
        .has("provider.waiters.job", waiter)
        .has("lifecycle.create", "{ post: things, wait: job, set: { id: '{reply.thing_id}' } }");
}

#[test]
fn each_call_has_its_own_wait() {
    with_jobs("patch /things/{id} New -> 202 Job", "")
        .has("lifecycle.update.wait", "job")
        .has("lifecycle.create.wait", "~");
}

#[test]
fn an_operation_beside_the_object_is_followed() {
    with_jobs("post /things New -> 201 Both", "Both: { thing: Thing, action: Job }")
        .has("provider.waiters.job.name", "action.id")
        .has("lifecycle.create.set.id", "'{reply.thing.id ?? reply.thing_id}'");
}

#[test]
fn a_named_operation_does_not_lend_its_id_to_the_object() {
    with_jobs("post /things New -> 202 Ids", "Ids: { id: string, jobId: string }")
        .has("provider.waiters.job.name", "jobId")
        .has("lifecycle.create.set.id", "'{id ?? reply.id ?? reply.thing_id}'");
}

#[test]
fn operations_in_headers_are_followed() {
    let answering = |header: &str| with_jobs(&format!("post /things New -> 202 Thing | headers: {{ {header} }}"), "");
    answering("Operation-Location: {}").has("provider.waiters.operation_location.target", "succeeded");
    answering("Location: { description: The job to poll. }").has("provider.waiters.location.state", "status");
    answering("Location: { description: The new thing. }").has("provider.waiters.location", "{ header: Location }");
    answering("X-Job-Id: {}").has("provider.waiters.x_job_id.poll", "jobs/{operation}");
}

#[test]
fn a_long_running_mark_brings_the_usual_headers_and_states() {
    let schemas = "Thing: { id: output, name: string, properties: { provisioningState: output } }";
    draft("post /things New -> 201 Thing | x-acme-long-running: true", schemas)
        .has("lifecycle.create.wait", "operation_location")
        .has("lifecycle.states.ready", "Succeeded");
}
