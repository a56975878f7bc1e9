//! Operations that a header leads to or names.

use std::time::{Duration, Instant};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use specform_tests::Terraform;

use crate::api::{Api, Reply, reply, text_reply};
use crate::{TOKEN, assert_has, start};

const SITE: &str = "calls_site.a";
const ADDRESS: &str = "192.0.2.7";

fn site(arguments: &str) -> String {
    format!("resource \"calls_site\" \"a\" {{\n{arguments}\n}}\n")
}

fn accepted(header: &'static str, link: &str) -> Reply {
    reply(202, json!({ "id": "s1", "name": "a" })).with(header, link)
}

fn operation(status: &str) -> Reply {
    reply(200, json!({ "id": "o1", "status": status }))
}

/// Gives `replies` in turn to the calls that are not reads of the site, and the last again and again. The site gets its
/// address with that last one, which is held back while the cloud is stalled.
fn script(api: &Api, replies: impl Fn() -> Vec<Reply> + Send + 'static) {
    let mut turn = 0;
    api.answer("", usize::MAX, move |request, cloud| {
        if request.headers.get("acme-version").is_none_or(|version| version != "v2") {
            return reply(400, json!({ "message": "no version" }));
        }
        if request.line == "GET /sites/s1" {
            return cloud.handle(request);
        }
        let mut replies = replies();
        let index = turn.min(replies.len() - 1 - usize::from(cloud.stalled));
        turn += 1;
        let site = cloud.objects.entry("sites/s1".into()).or_insert(json!({ "id": "s1", "name": "a" }));
        if index == replies.len() - 1 {
            site["address"] = json!(ADDRESS);
        }
        replies.swap_remove(index)
    });
}

fn assert_finished(terraform: &Terraform) {
    let state = terraform.attributes(SITE);
    assert_eq!((&state["id"], &state["address"]), (&json!("s1"), &json!(ADDRESS)));
}

#[test]
fn a_link_is_polled_for_its_state_and_no_sooner_than_asked() {
    let (terraform, api) = start!("calls");
    let link = format!("{}/operations/o1?sig=a%2Fb", api.url);
    script(&api, move || {
        let first = accepted("Azure-AsyncOperation", &link).with("Location", "/elsewhere");
        vec![first, operation("Running").with("Retry-After", "2"), operation("Succeeded")]
    });
    let started = Instant::now();
    terraform.config(&site("name = \"a\"")).apply();
    assert!(started.elapsed() >= Duration::from_secs(2));
    assert_eq!(api.sent("GET /operations/o1?sig=a%2Fb").len(), 2);
    assert_finished(&terraform);
}

#[test]
fn a_location_is_polled_while_it_answers_202_and_may_redirect_to_the_object() {
    let (terraform, api) = start!("calls");
    script(&api, || {
        let moved = |status, to| text_reply(status, "Please wait").with("Location", to);
        vec![moved(202, "/queue/1"), moved(202, "2"), moved(303, "/sites/s1")]
    });
    terraform.config(&site("name = \"a\"")).apply();
    assert_eq!(api.sent("GET /queue/2").len(), 1);
    assert_finished(&terraform);
}

#[test]
fn a_failed_operation_gives_its_reason_and_keeps_the_object() {
    for status in [200, 409] {
        let (terraform, api) = start!("calls");
        let failure = json!({ "status": "Failed", "error": { "message": "the quota is used up" } });
        script(&api, move || vec![accepted("Operation-Location", "/o1?sig=hush"), reply(status, failure.clone())]);
        let error = terraform.config(&site("name = \"a\"")).apply_error();
        assert_has(&error, "the operation /o1 failed");
        assert_has(&error, "the quota is used up");
        assert_eq!(terraform.attributes(SITE)["id"], "s1");
    }
}

#[test]
fn a_link_is_followed_only_to_a_configured_host() {
    let (terraform, api) = start!("calls");
    let other = Api::start();
    other.answer("GET", usize::MAX, |_, _| operation("Succeeded"));
    let link = format!("{}/o1", other.url);
    script(&api, move || vec![accepted("Operation-Location", &link)]);
    assert_has(&terraform.config(&site("name = \"a\"")).apply_error(), "which is not a configured host");
    assert!(other.sent("").is_empty());
    assert_eq!(terraform.attributes(SITE)["id"], "s1");

    terraform.forget(SITE);
    let settings = format!("endpoint = \"{}\"\njobs_endpoint = \"{}/v1\"", api.url, other.url);
    terraform.write("provider.tf", &format!("provider \"calls\" {{\n{settings}\n}}")).apply();
    assert_eq!(other.sent("GET /o1")[0].authorization, Some(format!("Bearer {TOKEN}")));
}

#[test]
fn after_ctrl_c_the_next_run_polls_the_link_which_state_holds_without_its_host() {
    let (terraform, api) = start!("calls");
    api.cloud().stalled = true;
    let link = format!("{}/operations/o1", api.url);
    script(&api, move || vec![accepted("Operation-Location", &link), operation("Running"), operation("Succeeded")]);
    let mut applying = terraform.config(&site("name = \"a\"")).spawn(&["apply", "-auto-approve"]);
    applying.wait_until(|| !api.sent("GET /operations").is_empty());
    applying.interrupt();
    applying.wait();
    let decoded = |text: &Value| String::from_utf8(BASE64_STANDARD.decode(text.as_str().unwrap()).unwrap()).unwrap();
    let private: Value = decoded(&terraform.state()["resources"][0]["instances"][0]["private"]).parse().unwrap();
    let private = decoded(&private[".specform"]);
    assert!(private.contains("/operations/o1") && !private.contains("127.0.0.1"), "{private}");
    assert_eq!(terraform.attributes(SITE)["address"], Value::Null);

    api.cloud().stalled = false;
    assert!(!terraform.apply().contains("did not end well"));
    assert_eq!(api.sent("POST").len(), 1);
    assert_finished(&terraform);
}

#[test]
fn a_step_waits_on_status_and_headers_and_outputs_are_read_after_it() {
    let (terraform, api) = start!("calls");
    script(&api, || {
        let cache = |status, state| reply(status, json!({})).with("X-Cache", state);
        vec![reply(201, json!({ "id": "s1" })), cache(202, "warm"), cache(200, "cold"), cache(200, "warm")]
    });
    terraform.config(&site("name = \"a\"\nwarm = true")).apply();
    assert_finished(&terraform);
}

#[test]
fn an_update_polls_the_job_that_a_header_names_and_a_delete_its_location() {
    let (terraform, api) = start!("calls");
    script(&api, || vec![reply(201, json!({ "id": "s1" }))]);
    terraform.config(&site("name = \"a\"")).apply();
    api.answer("", usize::MAX, |request, cloud| {
        let times = cloud.requests.iter().filter(|earlier| earlier.line == request.line).count();
        match request.line.as_str() {
            "PATCH /sites/s1" => text_reply(200, "").with("X-Job-Id", "j/1"),
            "GET /jobs/j%2F1" if times < 3 => operation("Running"),
            "GET /jobs/j%2F1" => {
                cloud.objects.get_mut("sites/s1").unwrap()["name"] = json!("b");
                operation("Succeeded")
            }
            "DELETE /sites/s1" => text_reply(202, "").with("Location", "/results/1"),
            "GET /results/1" if times < 3 => text_reply(202, ""),
            "GET /results/1" => {
                cloud.objects.clear();
                reply(404, json!({}))
            }
            _ => cloud.handle(request),
        }
    });
    terraform.config(&site("name = \"b\"")).apply();
    terraform.destroy();
    assert!(api.cloud().objects.is_empty());
}
