//! Headers, bodies other than a JSON object, ids outside the body, and what means gone.

use serde_json::{Value, json};
use specform_tests::Terraform;

use crate::api::{Api, Reply, page, reply, text_reply};
use crate::{assert_has, start};

fn resource(kind: &str, arguments: &str) -> String {
    format!("resource \"calls_{kind}\" \"a\" {{\n{arguments}\n}}\n")
}

/// Answers the next call that starts with `line` with `answer`, and has the object at `path` from then on.
fn on(api: &Api, line: &'static str, answer: fn() -> Reply, path: &'static str, object: Value) {
    api.answer(line, 1, move |_, cloud| {
        cloud.objects.insert(path.into(), object.clone());
        answer()
    });
}

fn create_account(terraform: &Terraform, api: &Api, arguments: &str, object: Value) {
    let created = || text_reply(201, "Created").with("Location", "/accounts/a%201?fresh=1");
    on(api, "POST /accounts", created, "accounts/a 1", object);
    terraform.config(&resource("account", arguments)).apply();
}

#[test]
fn an_id_comes_from_location_and_each_call_has_its_headers() {
    let (terraform, api) = start!("calls");
    create_account(&terraform, &api, "name = \"a\"\nteam = \"red, {blue}\"", json!({ "name": "a" }));
    assert_eq!(terraform.attributes("calls_account.a")["id"], "a 1");
    for request in api.sent("") {
        assert_eq!(request.headers["accept"], "application/vnd.acme+json");
        assert_eq!(request.headers["x-team"], "red, {blue}");
    }
    let created = &api.sent("POST")[0].headers;
    assert_eq!(created["content-type"], "application/vnd.acme+json");
    assert_eq!(created["idempotency-key"].split('-').map(str::len).collect::<Vec<_>>(), [8, 4, 4, 4, 12]);

    terraform.destroy();
    assert_eq!(api.sent("DELETE")[0].body, json!({ "confirm": "a" }));
}

#[test]
fn a_line_break_cannot_add_a_header() {
    let (terraform, api) = start!("calls");
    let error = terraform.config(&resource("account", "name = \"a\"\nteam = \"a\\r\\nX-Admin: 1\"")).apply_error();
    assert_has(&error, "the value of the header X-Team has a line break");
    assert!(api.sent("").is_empty());
}

#[test]
fn a_merge_patch_nulls_what_was_removed_and_is_sent_again_with_a_fresh_etag() {
    let (terraform, api) = start!("calls");
    let before = "name = \"a\"\nnote = \"n\"\nlabels = { x = \"1\", y = \"2\" }\nlimits = { cores = 1 }";
    let stored = json!({ "name": "a", "note": "n", "labels": { "x": "1", "y": "2" }, "limits": { "cores": 1 } });
    create_account(&terraform, &api, before, stored);
    let mut revision = 1;
    api.answer("", usize::MAX, move |request, cloud| {
        if !request.line.starts_with("PATCH") {
            return cloud.handle(request).with("ETag", format!("W/\"{revision}\""));
        }
        // Someone else has written since the first read.
        revision = 2;
        if request.headers["if-match"] != "W/\"2\"" {
            return reply(412, json!({}));
        }
        cloud.objects.insert("accounts/a 1".into(), json!({ "name": "a", "labels": { "x": "3" } }));
        text_reply(204, "")
    });
    terraform.config(&resource("account", "name = \"a\"\nlabels = { x = \"3\" }")).apply();
    let patches = api.sent("PATCH");
    assert_eq!(patches.len(), 2);
    assert_eq!(patches[1].headers["content-type"], "application/merge-patch+json");
    assert_eq!(patches[1].body, json!({ "note": null, "labels": { "x": "3", "y": null }, "limits": null }));

    api.answer("PATCH", usize::MAX, |_, _| reply(412, json!({ "message": "never" })));
    assert_has(&terraform.config(&resource("account", "name = \"b\"")).apply_error(), "412: never");
}

#[test]
fn an_object_is_gone_when_its_spec_says_so_and_only_then() {
    let (terraform, api) = start!("calls");
    create_account(&terraform, &api, "name = \"a\"", json!({ "name": "a" }));
    for (status, body) in [(200, r#"{"name":"a","state":"deleted"}"#), (200, ""), (403, r#"{"code":"missing"}"#)] {
        api.answer("GET", usize::MAX, move |_, _| text_reply(status, body));
        assert_has(&terraform.run(&["plan"]).success(), "1 to add");
    }
    for (status, body) in [(403, json!({ "code": "denied" })), (400, json!({ "state": "deleted" }))] {
        api.answer("GET", usize::MAX, move |_, _| reply(status, body.clone()));
        assert_has(&terraform.plan_error(), &format!("answered {status}"));
    }
}

#[test]
fn delete_waits_for_the_state_that_means_gone() {
    let (terraform, api) = start!("calls");
    create_account(&terraform, &api, "name = \"a\"", json!({ "name": "a" }));
    api.answer("", usize::MAX, |_, cloud| {
        let since_delete = cloud.requests.iter().skip_while(|request| !request.line.starts_with("DELETE")).count();
        reply(200, json!({ "name": "a", "state": if since_delete > 3 { "deleted" } else { "busy" } }))
    });
    terraform.destroy();
    assert_eq!(api.sent("").iter().rev().take_while(|request| request.line.starts_with("GET")).count(), 3);
}

#[test]
fn a_form_keeps_text_as_text_and_the_reply_may_be_a_bare_id() {
    let (terraform, api) = start!("calls");
    let queue = |size| json!({ "name": "a&size=9", "size": size, "zones": ["n", "s"], "labels": { "k": "1+1" } });
    let config = |size| {
        resource(
            "queue",
            &format!("name = \"a&size=9\"\nsize = {size}\nzones = [\"n\", \"s\"]\nlabels = {{ k = \"1+1\" }}"),
        )
    };
    on(&api, "POST", || text_reply(201, "12e3\n"), "queues/12e3", queue(1));
    terraform.config(&config(1)).apply();
    on(&api, "POST", || text_reply(200, "OK"), "queues/12e3", queue(2));
    terraform.config(&config(2)).apply();
    let sent = api.sent("POST");
    assert_eq!(sent[0].text, "name=a%26size%3D9&size=1&zones=n&zones=s&labels%5Bk%5D=1%2B1");
    assert_eq!((sent[1].line.as_str(), sent[1].text.as_str()), ("POST /queues/12e3", "size=2"));
    assert!(sent.iter().all(|request| request.headers["content-type"] == "application/x-www-form-urlencoded"));
}

#[test]
fn a_list_creates_and_a_json_patch_updates() {
    let (terraform, api) = start!("calls");
    let stored = json!({ "id": "r1", "name": "a", "labels": { "a/b": "1", "c": "2" } });
    on(&api, "POST", || reply(201, json!([{ "id": "r1" }])), "routes/r1", stored);
    terraform.config(&resource("route", "name = \"a\"\nkey = \"k\"\nlabels = { \"a/b\" = \"1\", c = \"2\" }")).apply();
    assert_eq!(api.sent("POST")[0].body, json!([{ "name": "a", "key": "k", "labels": { "a/b": "1", "c": "2" } }]));

    let stored = json!({ "id": "r1", "name": "b", "weight": 5, "labels": { "c": "2" } });
    on(&api, "PATCH", || reply(200, json!({})), "routes/r1", stored);
    terraform.config(&resource("route", "name = \"b\"\nweight = 5\nlabels = { c = \"2\" }")).apply();
    let patch = &api.sent("PATCH")[0];
    assert_eq!(patch.headers["content-type"], "application/json-patch+json");
    let expected = json!([
        { "op": "replace", "path": "/name", "value": "b" },
        { "op": "add", "path": "/weight", "value": 5 },
        { "op": "remove", "path": "/key" },
        { "op": "remove", "path": "/labels/a~1b" },
    ]);
    assert_eq!(patch.body, expected);
}

#[test]
fn a_201_with_no_body_gives_the_id_in_location_unasked() {
    let (terraform, api) = start!("calls");
    on(&api, "POST", || text_reply(201, "").with("Location", "r7"), "routes/r7", json!({ "id": "r7", "name": "a" }));
    terraform.config(&resource("route", "name = \"a\"")).apply();
    assert_eq!(terraform.attributes("calls_route.a")["id"], "r7");
}

#[test]
fn a_refusal_that_a_gateway_gives_for_every_path_is_not_taken_for_gone() {
    let (terraform, api) = start!("calls");
    create_account(&terraform, &api, "name = \"a\"\nteam = \"red\"", json!({ "name": "a" }));
    api.answer("GET", usize::MAX, |_, _| page(403, "<title>Blocked</title>"));
    assert_has(&terraform.plan_error(), "Blocked");
    assert!(api.sent("GET").iter().all(|request| request.headers["x-team"] == "red"));
}
