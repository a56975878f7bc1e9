//! The mock over plain HTTP, with requests written from the specs and no generated code.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};
use specform::mock::{self, Fault, Mock, Options};

use crate::{SPECS, provider};

const PARK: &str = "/api/regions/north/parks/AB12345";

pub fn raw(mock: &Mock, line: &str, body: &str) -> String {
    let mut stream = TcpStream::connect(mock.address()).unwrap();
    write!(stream, "{line} HTTP/1.1\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}", body.len()).unwrap();
    let mut reply = String::new();
    stream.read_to_string(&mut reply).unwrap();
    reply
}

struct Zoo(Mock);

impl Zoo {
    fn new() -> Self {
        Zoo(Mock::start(&provider(SPECS), &Options::default()).unwrap())
    }

    fn raw(&self, method: &str, url: &str, body: &str) -> String {
        raw(&self.0, &format!("{method} {url}"), body)
    }

    fn send(&self, method: &str, url: &str, body: Value) -> (u16, Value) {
        let reply = self.raw(method, url, &if body.is_null() { String::new() } else { body.to_string() });
        (reply[9..12].parse().unwrap(), reply.split_once("\r\n\r\n").unwrap().1.parse().unwrap())
    }

    fn status(&self, method: &str, url: &str) -> u16 {
        self.send(method, url, Value::Null).0
    }

    #[track_caller]
    fn ok(&self, method: &str, url: &str, body: Value) -> Value {
        let (status, reply) = self.send(method, url, body);
        assert_eq!(status, 200, "{reply}");
        reply
    }

    #[track_caller]
    fn get(&self, url: &str) -> Value {
        self.ok("GET", url, Value::Null)
    }

    /// The operation as each of three polls finds it.
    fn polls(&self, started: &Value) -> [Value; 3] {
        [(); 3].map(|()| self.get(&format!("/api/jobs/{}", started["job"]["id"].as_str().unwrap()))["job"].take())
    }

    /// The path of a new pen.
    fn pen(&self, pen: Value) -> String {
        self.ok("PUT", PARK, json!({ "area": 20 }));
        let started = self.ok("POST", &format!("{PARK}/pens"), json!({ "pen": pen }));
        assert_eq!(self.polls(&started).map(|job| job["state"].clone()), ["queued", "queued", "done"]);
        format!("{PARK}/pens/{}", started["target"]["id"].as_str().unwrap())
    }
}

#[test]
fn settings_point_everything_at_the_mock() {
    let zoo = Zoo::new();
    let base = format!("http://{}", zoo.0.address());
    let expected = json!({
        "endpoint": format!("{base}/api/"), "token_url": format!("{base}/_mock/token"), "pause": "10ms",
        "client_id": "mock-client-id", "client_secret": "mock-client-secret", "region": "example-region",
    });
    assert_eq!(zoo.0.settings(), &expected);
    assert!(zoo.ok("POST", "/_mock/token", Value::Null)["access_token"].is_string());
}

#[test]
fn put_creates_and_then_replaces_and_states_take_several_reads() {
    let zoo = Zoo::new();
    let phases = || [(); 3].map(|()| zoo.send("GET", PARK, Value::Null).1["status"]["phase"].take());
    assert_eq!(
        zoo.send("GET", PARK, Value::Null),
        (404, json!({ "error": { "text": format!("there is nothing at {PARK}") } }))
    );
    zoo.ok("PUT", PARK, json!({ "area": 20, "motto": "hi" }));
    assert_eq!(phases(), ["BUILDING", "BUILDING", "OPEN"]);
    zoo.ok("PUT", PARK, json!({ "area": 21 }));
    assert_eq!(phases(), ["BUILDING", "BUILDING", "OPEN"]);
    assert_eq!(zoo.get(PARK), json!({ "area": 21, "status": { "phase": "OPEN" } }));
    assert_eq!(zoo.status("GET", "/api/regions/south/parks/AB12345"), 404);
    zoo.ok("DELETE", PARK, Value::Null);
    assert_eq!(phases(), [json!("BUILDING"), json!("BUILDING"), Value::Null]);
    assert_eq!(zoo.status("DELETE", PARK), 404);
}

#[test]
fn a_read_has_defaults_and_outputs_but_not_what_is_never_returned() {
    let zoo = Zoo::new();
    let pen = zoo.pen(json!({ "size": 2, "keeperName": "Ada", "doorCode": "1234", "feeds": [{ "at": "08:00" }] }));
    let feeds = json!([{ "at": "08:00", "serial": "mock-serial-2" }]);
    let expected = json!({ "id": "mock-id-2", "size": 2, "keeper": { "name": "Ada" }, "floor": "SAND", "feeds": feeds, "etag": "1" });
    assert_eq!(zoo.get(&pen), json!({ "pen": expected }));
}

#[test]
fn updates_follow_masks_etags_bodies_and_verbs() {
    let zoo = Zoo::new();
    let pen = zoo.pen(json!({ "size": 2, "note": "old", "keeperName": "Ada" }));
    let patch = json!({ "pen": { "etag": "1", "keeperName": "Bo", "floor": "STRAW" } });
    zoo.ok("PATCH", &format!("{pen}?mask=note,keeperName"), patch.clone());
    assert_eq!(zoo.send("PATCH", &format!("{pen}?mask=floor"), patch).0, 409);
    zoo.ok("POST", &format!("{pen}:resize"), json!({ "desired": { "count": 5 } }));
    zoo.ok("PUT", &format!("{pen}/sign"), json!({ "text": "Otters" }));
    zoo.ok("POST", &format!("{pen}:lock"), Value::Null);
    let read = zoo.get(&pen)["pen"].take();
    assert_eq!([&read["note"], &read["keeper"]["name"], &read["floor"]], [&Value::Null, &json!("Bo"), &json!("SAND")]);
    assert_eq!([&read["size"], &read["locked"]], [&json!(5), &json!(true)]);
    assert_eq!(zoo.get(&format!("{pen}/sign")), json!({ "text": "Otters" }));
    zoo.ok("POST", &format!("{pen}:unlock"), Value::Null);
    assert_eq!(zoo.get(&pen)["pen"]["locked"], false);
}

#[test]
fn a_child_needs_its_parent_and_goes_with_it() {
    let zoo = Zoo::new();
    assert_eq!(zoo.send("POST", &format!("{PARK}/pens"), json!({ "pen": {} })).0, 404);
    let pen = zoo.pen(json!({ "size": 1 }));
    assert_eq!(zoo.status("DELETE", "/_mock/objects/1"), 200);
    assert_eq!(zoo.status("GET", &pen), 404);
}

#[test]
fn lists_come_in_pages_and_a_name_is_taken_once() {
    let zoo = Zoo::new();
    for name in ["a", "b", "c/d"] {
        assert!(zoo.ok("POST", "/api/badges", json!({ "name": name }))["secret"].is_string());
    }
    assert_eq!(zoo.send("POST", "/api/badges", json!({ "name": "b" })).0, 409);
    assert_eq!(zoo.get("/api/badges"), json!({ "items": [{ "name": "a" }, { "name": "b" }], "more": "2" }));
    assert_eq!(zoo.get("/api/badges?after=2"), json!({ "items": [{ "name": "c/d" }] }));
    zoo.ok("POST", "/api/badges/c%2Fd:revoke", Value::Null);
    assert_eq!(zoo.0.objects().iter().map(|record| &record.object["name"]).collect::<Vec<_>>(), ["a", "b"]);
}

#[test]
fn faults_strike_as_often_as_asked() {
    let zoo = Zoo::new();
    zoo.0.inject("status=429,method=post,path=badges,skip=1,times=2,retry_after=7".parse().unwrap());
    let create = |name: &str| zoo.raw("POST", "/api/badges", &json!({ "name": name }).to_string());
    let replies = ["a", "b", "c", "d"].map(create);
    assert_eq!(replies.each_ref().map(|reply| &reply[9..12]), ["200", "429", "429", "200"]);
    assert!(replies[1].contains("Retry-After: 7\r\n"));

    zoo.ok("POST", "/_mock/faults", json!({ "status": 502, "applied": true }));
    assert_eq!([&create("e")[9..12], &create("e")[9..12]], ["502", "409"]);
    assert_eq!(zoo.get("/_mock/requests")[5]["body"], json!({ "name": "e" }));
}

#[test]
fn a_failed_operation_changes_nothing() {
    let zoo = Zoo::new();
    let pen = zoo.pen(json!({ "size": 2 }));
    zoo.0.inject("fail_operation,message=no room,times=1".parse().unwrap());
    let started = zoo.ok("POST", &format!("{pen}:resize"), json!({ "desired": { "count": 9 } }));
    let [.., last] = zoo.polls(&started);
    assert_eq!([&last["state"], &last["reason"]], ["FAILED", "no room"]);
    assert_eq!(zoo.get(&pen)["pen"]["size"], 2);

    zoo.0.inject("fail_operation,message=flooded".parse().unwrap());
    zoo.ok("PUT", PARK, json!({ "area": 21 }));
    let [.., last] = [(); 3].map(|()| zoo.get(PARK));
    assert_eq!(last, json!({ "area": 20, "status": { "phase": "BROKEN", "why": "flooded" } }));
}

#[test]
fn bad_requests_and_bad_faults_are_refused() {
    let zoo = Zoo::new();
    assert!(zoo.raw("POST", "/api/badges", "{").starts_with("HTTP/1.1 400"));
    assert!(
        zoo.send("GET", "/api/lions", Value::Null).1.to_string().contains("no spec has a call like GET /api/lions")
    );
    assert_eq!(zoo.send("POST", "/_mock/faults", json!({ "status": 200 })).0, 400);
    assert_eq!(zoo.send("PATCH", "/_mock/objects/9", json!({})).0, 404);
    assert!("stauts=500".parse::<Fault>().unwrap_err().contains("unknown field `stauts`"));
    assert!("times=2".parse::<Fault>().unwrap_err().contains("needs `status`"));
}

#[test]
fn what_would_reach_a_real_service_is_named() {
    assert!(mock::gaps(&provider(SPECS)).is_empty());
    let reasons = |from: &str, to: &str| {
        let gaps = mock::gaps(&provider(&SPECS.replace(from, to)));
        gaps.iter().filter(|gap| gap.escapes).map(ToString::to_string).collect::<Vec<_>>().join("\n")
    };
    assert!(reasons(", setting: endpoint", "").contains("zoo_park calls the endpoint `api`, which has no `setting`"));
    assert!(reasons("\"{provider.token_url}\"", "https://login.invalid").contains("the provider logs in at a place"));
    assert_eq!(
        reasons("post: \"badges/{name}:revoke\"", "run: [shred, \"{name}\"]"),
        "zoo_badge runs a program, which the mock cannot replace"
    );
}

#[test]
fn resources_on_one_path_are_told_apart_by_their_constants_and_share_what_comes_with_them() {
    let site = |name: &str, constants: &str| {
        format!(
            "# file: specs/web/{name}.yaml\nresource: {name}\nid: sites/{{name}}\nconstants: {constants}\n\
             lifecycle: {{ create: {{ post: sites }} }}\nfields: {{ name: {{ type: string, immutable: true }} }}\n"
        )
    };
    let front = |field: &str| {
        format!(
            "# file: specs/web/{field}.yaml\nresource: {field}\nid: sites/{{site}}/front\n\
             lifecycle: {{ adopt_if: 'true', create: {{ patch: '{{id}}' }}, update: {{ patch: '{{id}}' }}, delete: {{ stop: true }} }}\n\
             fields: {{ site: {{ type: string, required: true, immutable: true, in: path }}, {field}: string }}\n"
        )
    };
    let specs = [
        "# file: specs/web/provider.yaml\nformat: 1\nendpoints: { api: 'https://web.invalid' }\n".to_owned(),
        site("plain", "{ kind: Site }"),
        site("shop", "{ kind: Site, sells: true }"),
        front("banner"),
        front("colour"),
    ];
    let web = Zoo(Mock::start(&provider(&specs.concat()), &Options::default()).unwrap());
    assert_eq!(web.status("GET", "/api/sites/b/front"), 404);
    web.ok("POST", "/api/sites", json!({ "kind": "Site", "name": "a" }));
    web.ok("POST", "/api/sites", json!({ "kind": "Site", "name": "b", "sells": true }));
    assert_eq!(Vec::from_iter(web.0.objects().into_iter().map(|it| it.resource)), ["web_plain", "web_shop"]);
    web.ok("PATCH", "/api/sites/b/front", json!({ "colour": "red" }));
    assert_eq!(web.get("/api/sites/b/front")["colour"], "red");
}
