//! Lifecycles against a server in memory.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use tokio_util::sync::CancellationToken;

use super::*;
use crate::schema::{Block, Field, Identity, Provider, Resource, Style, Type};
use crate::transport::{Answer, Pending, Request, Transport};
use crate::{Error, ErrorKind, Json, Result, Value, json};

static API: Endpoint = Endpoint { name: "api", setting: None, url: Some(|_| Ok("memory:".into())), store: None };
static WAITER: Waiter = Waiter {
    name: "job",
    operation: "job",
    poll: |run, name| run.path("jobs/{}", std::slice::from_ref(name)),
    state: "state",
    pending: &[],
    target: &["done"],
    error: &[],
    retry: &[],
    interval: std::time::Duration::from_millis(1),
};
static PROVIDER: Provider = Provider {
    name: "acme",
    source: "local/acme",
    version: "0.1.0",
    description: "",
    style: Style::Attributes,
    settings: &Block { fields: &[], rules: &[] },
    service: &Service { poll_interval: Some(|_| "1ms".into()), ..Service::NONE },
    resources: &[],
    data_sources: &[],
    ephemeral_resources: &[],
};
static NOTE: Resource = Resource {
    name: "acme_note",
    description: "",
    deprecated: None,
    block: &Block {
        fields: &[Field::required("name", Type::String), Field::optional("text", Type::String)],
        rules: &[],
    },
    version: 0,
    upgrades: &[],
    renamed_from: &[],
    identity: &[Identity { field: "name", required: true }],
    lifecycle: &Lifecycle {
        expand: |value, _| Ok(value.to_json()),
        flatten: |json, _| Ok(json.into()),
        create: Some(|run| run.send(Call::post(&API, "v1/notes".into()).send_object().waiter(&WAITER)).map(drop)),
        get: Some(|run| run.send(Call::get(&API, run.path("v1/notes/{name}", &[])?)).map(drop)),
        read_more: Some(|run| {
            for name in run.live("authors")?.items() {
                let list = Call::get(&API, "v1/people".into()).cache(std::time::Duration::from_secs(60));
                run.attach("text", run.send(list.matching("name", name.clone()))?["says"].clone());
            }
            Ok(())
        }),
        delete: Some(|run| run.send(Call::delete(&API, run.path("v1/notes/{name}", &[])?)).map(drop)),
        ..Lifecycle::NONE
    },
};

/// Expects these calls, in order, and gives each its status and body.
struct Script(Mutex<VecDeque<(&'static str, u16, Json)>>);

impl Transport for Script {
    fn exchange<'a>(&'a self, request: &'a Request) -> Pending<'a, Result<Answer>> {
        let (call, status, body) = self.0.lock().unwrap().pop_front().expect("no more calls are expected");
        assert_eq!(format!("{} {}", request.method, request.path), call);
        let refusal =
            (status >= 400).then(|| Error::new(ErrorKind::Status(status), format!("{call} answered {status}")));
        let url = "http://memory/".parse().ok();
        Box::pin(async move { Ok(Answer { status, body, url, refusal, ..Answer::default() }) })
    }
}

fn note() -> Json {
    json!({ "name": "a", "text": "hello" })
}

/// The state and the error after a phase that makes exactly these calls.
fn perform(phase: fn(&Job) -> Done, old: Json, calls: &[(&'static str, u16, Json)]) -> (Json, String) {
    let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_time().build().unwrap();
    let script = Arc::new(Script(Mutex::new(calls.iter().cloned().collect())));
    let mut host = Host::new(&PROVIDER, &Value::Null, runtime.handle().clone(), CancellationToken::new()).unwrap();
    host.stand_in = Some(script.clone());
    let config = note().into();
    let Done { state, error } = phase(&Job::new(&host, &NOTE, old.into(), note().into(), &config, Private::default()));
    assert_eq!(*script.0.lock().unwrap(), [], "calls are left, after {error:?}");
    (state.to_json(), error.map(|error| error.message).unwrap_or_default())
}

#[test]
fn create_follows_its_operation_and_reads_the_object() {
    let calls = [
        ("GET v1/notes/a", 404, json!({})),
        ("POST v1/notes", 202, json!({ "job": "j" })),
        ("GET jobs/j", 200, json!({ "state": "busy" })),
        ("GET jobs/j", 200, json!({ "state": "done" })),
        ("GET v1/notes/a", 404, json!({})),
        ("GET v1/notes/a", 200, note()),
    ];
    assert_eq!(perform(create, Json::Null, &calls), (note(), String::new()));
}

#[test]
fn a_fresh_read_fetches_a_cached_list_once() {
    let calls = [
        ("GET v1/notes/a", 404, json!({})),
        ("POST v1/notes", 202, json!({ "job": "j", "state": "done" })),
        ("GET v1/notes/a", 200, json!({ "name": "a", "authors": ["ann", "bo"] })),
        ("GET v1/people", 200, json!([{ "name": "bo", "says": "hello" }, { "name": "ann", "says": "hi" }])),
    ];
    assert_eq!(perform(create, Json::Null, &calls), (note(), String::new()));
}

#[test]
fn a_conflict_after_a_lost_reply_is_the_object_itself() {
    let missing = || ("GET v1/notes/a", 404, json!({}));
    let found = || ("GET v1/notes/a", 200, note());
    let post = |status| ("POST v1/notes", status, json!({}));
    let calls = [missing(), post(504), missing(), post(409), missing(), missing(), missing(), found(), found()];
    assert_eq!(perform(create, Json::Null, &calls), (note(), String::new()));
}

#[test]
fn a_404_that_every_path_gets_keeps_the_object() {
    for page in [json!("<html><title>404 Not Found</title></html>"), json!("404 page not found"), Json::Null] {
        for (phase, first) in [(refresh as fn(&Job) -> Done, "GET v1/notes/a"), (delete, "DELETE v1/notes/a")] {
            let calls = [first, "GET v1/notes", "GET v1", "GET "].map(|call| (call, 404, page.clone()));
            let (state, error) = perform(phase, note(), &calls);
            assert_eq!(state, note());
            assert!(error.contains("gateway"), "{error}");
        }
    }
}

#[test]
fn a_gateway_is_known_although_it_repeats_the_path_and_has_a_home_page() {
    let calls = [
        ("GET v1/notes/a", 404, json!("No route for /v1/notes/a, trace 17")),
        ("GET v1/notes", 404, json!("No route for /v1/notes, trace 18")),
        ("GET v1", 403, json!("<title>Forbidden</title>")),
        ("GET ", 200, json!("<title>Welcome</title>")),
    ];
    assert_eq!(perform(refresh, note(), &calls).0, note());
}

#[test]
fn a_404_page_is_believed_once_another_path_answers_as_an_api_does() {
    let page = || json!("<title>404 Not Found</title>");
    for (status, body) in [(200, json!("[]")), (405, page()), (404, json!({})), (404, json!("Cannot GET /v1/notes"))] {
        let calls = [("GET v1/notes/a", 404, page()), ("GET v1/notes", status, body)];
        assert_eq!(perform(refresh, note(), &calls), (Json::Null, String::new()));
    }
    let parent_gone = [("GET v1/notes/a", 404, page()), ("GET v1/notes", 404, page()), ("GET v1", 200, json!("{}"))];
    assert_eq!(perform(refresh, note(), &parent_gone), (Json::Null, String::new()));
}

#[test]
fn a_reply_that_is_not_the_object_is_quoted() {
    for body in [json!({}), json!({ "error": "quota" }), json!({ "status": "maintenance" }), json!("down"), json!([])] {
        let (state, error) = perform(refresh, note(), &[("GET v1/notes/a", 200, body.clone())]);
        assert_eq!(state, note());
        assert!(error.contains("is not the object") && error.contains(&body.to_string()), "{error}");
    }
}

#[test]
fn only_a_reply_with_nothing_else_to_say_is_an_empty_list() {
    let is_empty = |reply: Json, at| absence::is_empty_list(&reply, at);
    assert!(is_empty(json!({}), "items") && is_empty(json!({ "items": null }), "items"));
    assert!(is_empty(json!({ "kind": "List", "requestId": "r", "totalCount": 0 }), "items"));
    assert!(is_empty(json!({ "status": "ok", "data": { "page": 1 } }), "data.items"));
    for reply in [json!({ "status": "maintenance" }), json!({ "error": { "code": 13 } }), json!("down"), Json::Null] {
        assert!(!is_empty(reply.clone(), "items"), "{reply}");
    }
}
