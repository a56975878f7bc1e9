//! Recordings of made-up traffic, and replays of them.

use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD, Engine};
use serde_json::json;

use super::file::{Exchange, Recording, Stage};
use super::line::Listener;
use super::player::Player;
use super::recorder::masked;
use crate::model::Json;

const SECRET: &str = "pl4nted \"wörd\"/&?";

fn request(call: &str, body: Json) -> Json {
    json!({ "call": call.replacen(' ', " https://api.example.com:8443/", 1), "body": body })
}

fn recorded(calls: &[(Json, u16, Json)], secrets: &[&str]) -> Recording {
    let exchange = |(request, status, body): &(Json, u16, Json)| {
        let headers =
            json!({ "set-cookie": "id=planted", "retry-after": "60", "x-job": "7", "x-served-by": "planted" });
        Exchange {
            request: request.clone(),
            repeats: 0,
            reply: json!({ "status": status, "headers": headers, "body": body }),
        }
    };
    let stages = vec![Stage { stage: "apply".into(), calls: calls.iter().map(exchange).collect() }];
    let raw = Recording { settings: json!({}), stages, ..Recording::default() };
    masked(raw, secrets.iter().map(|secret| secret.to_string()).collect(), "header('X-Job') facade")
}

fn player(calls: &[(Json, u16, Json)], secrets: &[&str]) -> Player {
    let mut player = Player::new(recorded(calls, secrets));
    player.begin("apply");
    player
}

fn send(player: &mut Player, request: Json) -> Json {
    player.answer(json!({ "request": request, "secrets": ["planted-now"] }))
}

fn stored(body: Json, secrets: &[&str]) -> Json {
    recorded(&[(request("GET a", Json::Null), 200, body)], secrets).stages[0].calls[0].reply.clone()
}

#[test]
fn a_secret_is_hidden_in_every_encoding() {
    let script = |indent: usize| format!("{}login {SECRET}\n{}", " ".repeat(indent), "echo ???>>>\n".repeat(9));
    let quoted = Json::from(SECRET).to_string();
    let lines: Vec<String> =
        BASE64_STANDARD.encode(script(44)).as_bytes().chunks(76).map(|line| line.escape_ascii().to_string()).collect();
    for text in [
        SECRET.to_owned(),
        quoted.replace('ö', "\\u00f6").replace('&', "\\u0026").replace('/', "\\/"),
        "pl4nted%20%22w%C3%B6rd%22%2F%26%3F".to_owned(),
        "pl4nted+%22w%c3%b6rd%22/%26?".to_owned(),
        SECRET.bytes().map(|byte| format!("{byte:02X}")).collect(),
        BASE64_STANDARD.encode(script(0)),
        BASE64_STANDARD.encode(script(1)),
        BASE64_URL_SAFE_NO_PAD.encode(script(2)),
        BASE64_STANDARD.encode(BASE64_STANDARD.encode(&quoted)),
        lines.join("\n"),
    ] {
        let hidden = stored(text.as_str().into(), &[SECRET])["body"].to_string();
        let left = hidden.replace("<secret-1>", "").replace("<encoded-1>", "");
        assert!(!left.contains(char::is_alphanumeric), "{text} became {hidden}");
    }
}

#[test]
fn secrets_that_no_spec_declares_are_hidden_too() {
    let body = json!({
        "clientSecret": "planted-1", "auth": { "value": "planted-2-is-a-long-one" }, "api_key": "planted-3-is-a-long-one",
        "pem": "-----BEGIN PRIVATE KEY-----\nplanted\n", "note": "Use eyJhIjoxfQ.planted.c2ln", "raw": r#"{"token":"planted-4"}"#,
        "link": "https://me:planted-5@files.example.org/a?X-Signature=planted-6&page=2", "ssh": "git@api.example.com:a",
        "codes": ["planted-7", "planted-8"], "part": "planted-part-of-a-config", "inner": "planted-9", "pin": 918273, "tiny": "ab",
        "token_type": "bearer", "password": "******", "size": 1, "tab": "table",
    });
    let reply =
        stored(body, &["planted-7", "key: planted-part-of-a-config", r#"{"a": "planted-9"}"#, "918273", "ab", "1"]);
    for text in ["planted", "example", "918273", "\"ab\"", "retry-after"] {
        assert!(!reply.to_string().contains(text), "{text} is in {reply:#}");
    }
    let kept = ["token_type", "password", "size", "tab"].map(|name| reply["body"][name].clone());
    assert_eq!((json!(kept), &reply["headers"]), (json!(["bearer", "******", 1, "table"]), &json!({ "x-job": "7" })));
}

#[test]
fn a_placeholder_stands_for_one_value() {
    let put = |password: &str| request("PUT a", json!({ "password": password }));
    let calls =
        ["first-one", "second-one"].map(|password| (put(password), 200, json!({ "echo": format!("is {password}") })));
    let mut sound = player(&calls, &["first-one", "second-one"]);
    assert_eq!(send(&mut sound, put("other"))["body"]["echo"], "is other");
    assert_eq!(send(&mut sound, put("another"))["body"]["echo"], "is another");
    assert_eq!(sound.difference(true), None);

    let mut stale = player(&calls, &["first-one", "second-one"]);
    send(&mut stale, put("planted-now"));
    send(&mut stale, put("planted-now"));
    let report = stale.difference(false).unwrap();
    assert!(
        report.ends_with("body.password\n    recorded: \"<secret-2>\"\n    sent:     \"(sensitive value)\""),
        "{report}"
    );
}

#[test]
fn objects_with_made_up_names_may_be_made_in_any_order() {
    let get = |name: &str| request(&format!("GET things/web-{name}"), Json::Null);
    let post = |name: &str, size: u8| request("POST things", json!({ "name": format!("web-{name}"), "size": size }));
    let life = |name, size| {
        [(get(name), 404, Json::Null), (post(name, size), 201, Json::Null), (get(name), 200, json!([name, size]))]
    };
    let mut player = player(&[life("0a1b2c3d", 1), life("20260101", 2)].concat(), &[]);
    for (name, size) in [("ffff0000", 2), ("1234abcd", 1)] {
        assert_eq!(send(&mut player, get(name))["status"], 404);
        assert_eq!(send(&mut player, post(name, size))["status"], 201);
        let mut replies = std::iter::repeat_with(|| send(&mut player, get(name))).take(2);
        assert_eq!(replies.find(|reply| reply["status"] == 200).unwrap()["body"], json!([name, size]));
    }
    assert_eq!(player.difference(true), None);
}

#[test]
fn reads_may_be_fewer_or_more_but_changes_may_not() {
    let (get, delete) = (|| request("GET facade", Json::Null), || request("DELETE facade", Json::Null));
    let calls = [(get(), 200, json!(1)), (get(), 200, json!(1)), (delete(), 204, Json::Null), (get(), 404, Json::Null)];
    assert_eq!(recorded(&calls, &[]).stages[0].calls.len(), 3);
    let outcome = |requests: &[Json]| {
        let mut player = player(&calls, &[]);
        let statuses: Json =
            requests.iter().map(|request| send(&mut player, request.clone())["status"].take()).collect();
        (statuses, player.difference(true).unwrap_or_default())
    };
    assert_eq!(outcome(&[get(), get(), delete(), get(), get()]), (json!([200, 200, 204, 404, 404]), String::new()));
    assert_eq!(outcome(&[delete()]).1, "");
    assert!(outcome(&[get()]).1.ends_with("did not send\n\n  DELETE https://<host-1>/facade"));
    assert!(outcome(&[delete(), delete()]).1.contains("not in the recording"));
    assert!(
        outcome(&[request("DELETE decade", Json::Null)]).1.contains("recorded: \"DELETE https://<host-1>/facade\"")
    );
}
