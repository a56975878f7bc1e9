//! A resource leaves state only when the API says that it is gone, and is created once.

use serde_json::{Value, json};

use crate::api::{page, reply};
use crate::{assert_has, start, thing};

const NOT_FOUND: &str = "<html><title>404 Not Found</title></html>";

#[test]
fn a_200_that_is_not_the_object_is_an_error_that_quotes_it() {
    let (terraform, api) = start!("things");
    terraform.config(&thing("machine", r#"zone = "north""#)).apply();
    for (body, quoted) in [(json!({ "error": "quota exceeded" }), "quota exceeded"), (json!({}), "{}")] {
        api.answer("GET", usize::MAX, move |_, _| reply(200, body.clone()));
        assert_has(&terraform.plan_error(), quoted);
    }
}

#[test]
fn only_a_whole_list_proves_that_an_object_is_not_in_it() {
    let (terraform, api) = start!("things");
    terraform.config(&thing("listed", "")).apply();
    api.answer("GET /servers", usize::MAX, |_, _| reply(200, json!({ "error": "backend unavailable" })));
    assert_has(&terraform.plan_error(), "backend unavailable");
    api.answer("GET /servers", usize::MAX, |request, _| match request.line.as_str() {
        "GET /servers" => reply(200, json!({ "items": [], "next": "servers?page=1" })),
        _ => reply(404, json!({ "message": "the cursor has expired" })),
    });
    assert_has(&terraform.plan_error(), "the cursor has expired");
    api.answer("GET /servers", usize::MAX, |_, _| reply(200, json!({ "items": [] })));
    assert_eq!(terraform.plan().action("things_listed.a"), "create");
}

#[test]
fn a_404_page_counts_only_if_the_api_itself_answers_another_call() {
    let (terraform, api) = start!("things");
    terraform.config(&thing("machine", "")).apply();
    api.answer("", usize::MAX, |_, _| page(404, NOT_FOUND));
    assert_has(&terraform.plan_error(), "404");
    api.answer("GET /things/a", usize::MAX, |_, _| page(404, NOT_FOUND));
    assert_eq!(terraform.plan().action("things_machine.a"), "create");
}

#[test]
fn a_lost_reply_and_a_lagging_list_make_one_object() {
    let (terraform, api) = start!("things");
    let mut stale_looks = 2;
    api.answer("", usize::MAX, move |request, cloud| match request.line.as_str() {
        "POST /servers" => {
            cloud.handle(request);
            reply(504, Value::Null)
        }
        "GET /servers" if !cloud.objects.is_empty() && stale_looks > 0 => {
            stale_looks -= 1;
            reply(200, json!({ "items": [] }))
        }
        _ => cloud.handle(request),
    });
    terraform.config(&thing("listed", "")).apply();
    assert_eq!(api.sent("POST").len(), 1);
    assert_eq!(terraform.attributes("things_listed.a")["id"], "n1");
}

#[test]
fn the_provider_ends_when_its_cli_is_killed() {
    let (terraform, api) = start!("things");
    api.answer("GET", usize::MAX, |_, _| reply(404, json!({ "message": "not yet" })));
    let mut apply = terraform.config(&thing("machine", "")).spawn(&["apply", "-auto-approve"]);
    apply.wait_until(|| !api.sent("POST").is_empty());
    apply.kill_and_wait_for_providers();
}
