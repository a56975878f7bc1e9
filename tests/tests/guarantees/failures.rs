//! Nothing that the API accepted is lost or made twice, and what passes is retried.

use std::sync::{Arc, Mutex};
use std::time::Instant;

use serde_json::{Value, json};

use crate::api::reply;
use crate::{SERVER, assert_has, server, start};

fn status(terraform: &specform_tests::Terraform) -> Value {
    terraform.state()["resources"][0]["instances"][0]["status"].clone()
}

#[test]
fn after_ctrl_c_the_next_run_resumes_the_operation_and_the_steps_after_it() {
    let (terraform, api) = start!("acme");
    api.cloud().stalled = true;
    let mut applying = terraform.config(&server("started = true")).spawn(&["apply", "-auto-approve"]);
    applying.wait_until(|| !api.sent("GET /operations").is_empty());
    applying.interrupt();
    applying.wait();
    assert_eq!((&terraform.attributes(SERVER)["id"], status(&terraform)), (&json!("n1"), Value::Null));

    api.cloud().stalled = false;
    terraform.apply();
    assert_eq!(api.object("servers/n1")["running"], true);
    assert_eq!(api.cloud().objects.len(), 1);
    terraform.assert_empty_plan();
}

#[test]
fn a_timeout_leaves_the_object_in_state_and_untaint_resumes_it() {
    let (terraform, api) = start!("acme");
    api.cloud().stalled = true;
    let error = terraform.config(&server("started = true\ntimeouts { create = \"2s\" }")).apply_error();
    assert_has(&error, "the time limit ran out while waiting for the operation operations/n1");
    assert_eq!(status(&terraform), "tainted");

    api.cloud().stalled = false;
    terraform.run(&["untaint", SERVER]).success();
    terraform.config(&server("started = true")).apply();
    assert_eq!(api.object("servers/n1")["running"], true);
}

#[test]
fn an_error_state_at_create_fails_with_the_reason_and_taints() {
    let (terraform, api) = start!("acme");
    api.cloud().rewrite =
        Some(|server| (server["status"], server["problem"]) = (json!("BROKEN"), json!("out of disks")));
    assert_has(&terraform.config(&server("")).apply_error(), "the object is in the state BROKEN: out of disks");
    assert_eq!(status(&terraform), "tainted");
}

#[test]
fn an_update_that_fails_half_way_stores_what_is_true() {
    let (terraform, api) = start!("acme");
    terraform.config(&server("size = 1\nnote = \"old\"\npassword = \"first-word\"")).apply();
    api.answer("PATCH", 1, |_, _| reply(400, json!({ "message": "bad note" })));
    assert_has(
        &terraform.config(&server("size = 2\nnote = \"new\"\npassword = \"second-word\"")).apply_error(),
        "bad note",
    );
    let stored = terraform.attributes(SERVER);
    assert_eq!(json!([stored["size"], stored["note"], stored["password"]]), json!([2, "old", "first-word"]));
    terraform.apply();
    assert_eq!(api.sent("POST /servers/n1:resize").len(), 1);
}

#[test]
fn passing_errors_are_retried_and_retry_after_is_heeded() {
    let (terraform, api) = start!("acme");
    terraform.config(&server("note = \"a\"")).apply();
    let times = Arc::new(Mutex::new(Vec::new()));
    let seen = times.clone();
    api.answer("PATCH", 4, move |request, cloud| {
        let mut times = seen.lock().unwrap();
        times.push(Instant::now());
        match times.len() {
            1 => reply(429, json!({})).with("Retry-After", "1"),
            2 => reply(503, json!({})),
            3 => reply(409, json!({ "message": "busy" })),
            _ => cloud.handle(request),
        }
    });
    terraform.config(&server("note = \"b\"")).apply();
    let times = times.lock().unwrap();
    assert_eq!(times.len(), 4);
    assert!((times[1] - times[0]).as_secs() >= 1);

    api.answer("PATCH", usize::MAX, |_, _| reply(503, json!({ "message": "down" })));
    let error = terraform.config(&server("note = \"c\"\ntimeouts { update = \"1s\" }")).apply_error();
    assert_has(&error, "the time limit ran out");
}

#[test]
fn a_create_whose_reply_was_lost_is_looked_for_before_it_is_sent_again() {
    let (terraform, api) = start!("acme");
    let mut tries = 0;
    api.answer("POST /servers", 2, move |request, cloud| {
        tries += 1;
        // The first is lost on its way there, the second on its way back.
        if tries == 2 {
            cloud.handle(request);
            cloud.objects.get_mut("servers/n1").unwrap()["status"] = json!("UP");
        }
        reply(502, json!({}))
    });
    terraform.config(&server("")).apply();
    assert_eq!((api.sent("POST /servers").len(), api.cloud().objects.len()), (2, 1));
    assert_eq!(terraform.attributes(SERVER)["id"], "n1");
}

#[test]
fn without_a_way_to_look_the_error_says_what_to_look_for() {
    let (terraform, api) = start!("acme");
    api.answer("POST /tickets", 1, |_, _| reply(502, json!({})));
    let error = terraform.config("resource \"acme_ticket\" \"a\" { title = \"help\" }").apply_error();
    assert_has(&error, "Look for one with title = \"help\"; if it is there, import it as {id}");
    assert_eq!(api.sent("POST").len(), 1);
}

#[test]
fn an_object_that_is_there_already_is_not_overwritten() {
    let (terraform, api) = start!("acme");
    api.cloud().objects.insert("notes/a".into(), json!({ "name": "a", "text": "theirs" }));
    assert_has(&terraform.config("resource \"acme_note\" \"a\" { name = \"a\" }").apply_error(), "it exists already");
    assert_eq!(api.object("notes/a")["text"], "theirs");
}

#[test]
fn a_404_is_waited_out_after_create_removes_later_and_is_success_on_delete() {
    let (terraform, api) = start!("acme");
    api.answer("GET /tickets", 3, |_, _| reply(404, json!({})));
    terraform.config("resource \"acme_ticket\" \"a\" { title = \"help\" }").apply();
    terraform.run(&["apply", "-refresh-only", "-auto-approve"]).success();
    assert_eq!(terraform.attributes("acme_ticket.a")["key"], "shown-only-once");

    api.cloud().objects.clear();
    assert_eq!(terraform.plan().action("acme_ticket.a"), "create");
    terraform.run(&["destroy", "-auto-approve", "-refresh=false"]).success();
    assert_eq!((api.sent("DELETE").len(), terraform.attributes("acme_ticket.a")), (1, Value::Null));
}

#[test]
fn a_404_from_another_step_of_a_delete_is_success_only_if_the_object_is_gone() {
    let (terraform, api) = start!("acme");
    let destroy = ["destroy", "-auto-approve", "-refresh=false"];
    terraform.config("resource \"acme_lease\" \"a\" { name = \"a\" }").apply();
    api.answer("POST /leases/a:end", 1, |_, _| reply(404, json!({})));
    terraform.run(&destroy).failure(1);
    assert_eq!(terraform.attributes("acme_lease.a")["name"], "a");

    api.cloud().objects.clear();
    terraform.run(&destroy).success();
    assert_eq!((api.sent("POST /leases/a:end").len(), terraform.attributes("acme_lease.a")), (2, Value::Null));
}

#[test]
fn a_reply_that_is_no_object_or_does_not_fit_is_an_error_not_a_change() {
    let (terraform, api) = start!("acme");
    terraform.config(&server("size = 1")).apply();
    api.answer("GET /servers/n1", 1, |_, _| reply(200, Value::Null));
    assert_has(&terraform.plan_error(), "is not the object");
    api.alter("servers/n1", "ports", json!([{ "number": "eighty" }]));
    assert_has(&terraform.plan_error(), "should have a whole number of 64 bits at `.ports[].number`");
}

#[test]
fn a_hook_that_panics_after_create_loses_nothing() {
    let (terraform, _api) = start!("awkward");
    assert_has(
        &terraform.config("resource \"awkward_schema\" \"a\" { type = \"doom\" }").apply_error(),
        "a hook gave up",
    );
    assert_eq!(terraform.attributes("awkward_schema.a")["id"], "schemas/doom");
}
