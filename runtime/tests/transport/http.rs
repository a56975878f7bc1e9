use std::io::{BufRead, BufReader, Write};
use std::time::Duration;

use specform_runtime::ErrorKind::{Failed, Lost, Status, Unsent};
use specform_runtime::transport::http::{Client, Options};
use specform_runtime::transport::{Format, Method, Request};
use specform_runtime::{Json, auth, json};

use crate::support::*;

/// A call to a server that answers with these bytes and hangs up.
fn raw(head: &'static str, megabytes: usize) -> Request {
    let (listener, port) = listen();
    std::thread::spawn(move || {
        let (mut stream, _) = listener.accept().unwrap();
        BufReader::new(&stream).lines().find(|line| line.as_ref().unwrap().is_empty());
        stream.write_all(head.as_bytes())?;
        (0..megabytes).try_for_each(|_| stream.write_all(&vec![b' '; 1 << 20]))
    });
    Request::new(Method::GET, format!("http://127.0.0.1:{port}"), "x")
}

#[tokio::test]
async fn a_request_is_sent_as_described() {
    let server = Server::start(|_| answer(200, "\u{feff}{\"n\": 9007199254740993}").header("ETag", "\"7\""));
    let headers = vec![("X-Team".into(), "a".into())];
    let client = Client::new(Options { user_agent: "demo/1".into(), headers, ..Options::default() }).unwrap();
    let mut request = Request::new(Method::PATCH, format!("{}/v1/", server.url), "/things/a%2Fb?x=1");
    request.query = vec![("mask".into(), "a b&c".into())];
    request.body = Some(json!({ "on": false }));
    let reply = client.send(&request).await.unwrap();
    assert_eq!(reply.body, json!({ "n": 9007199254740993_i64 }));
    client.send(&Request { version: reply.version, ..request }).await.unwrap();

    let seen = &server.seen()[0];
    assert_eq!((&*seen.method, &*seen.url), ("PATCH", "/v1/things/a%2Fb?x=1&mask=a%20b%26c"));
    assert_eq!(seen.body, r#"{"on":false}"#);
    assert_eq!(
        ["user-agent", "x-team", "content-type"].map(|name| seen.header(name)),
        ["demo/1", "a", "application/json"]
    );
    assert_eq!(server.headers("if-match"), ["", "\"7\""]);
}

#[tokio::test]
async fn text_and_empty_bodies() {
    let echo = Server::start(|seen| answer(200, &seen.body));
    let post = Request { method: Method::POST, ..echo.get("") };
    assert_eq!(anonymous().send(&post).await.unwrap().body, Json::Null);
    assert_eq!(echo.headers("content-length"), ["0"]);
    let text = Request { format: Format::Text, body: Some("a \"b\"\n".into()), ..post };
    assert_eq!(anonymous().send(&text).await.unwrap().body, "a \"b\"\n");
}

#[tokio::test]
async fn an_error_gives_the_apis_reason() {
    let echo = Server::start(|seen| answer(400, &seen.body));
    let auth = vec![(auth::bearer as auth::Scheme, json!({ "token": "echoed-token" }).into())];
    let client = Client::new(Options { error_messages: &["faults.0.why"], auth, ..Options::default() }).unwrap();
    for (body, reason) in [
        (r#"{"faults": [{"why": "declared"}], "message": "common"}"#, "declared"),
        (r#"{"error": {"code": 400, "message": "nested"}}"#, "nested"),
        (r#"{"reason": "BadRequest", "message": "the detail"}"#, "the detail"),
        (r#"{"odd": ["shape", 1]}"#, "odd: shape"),
        ("<html><title>Blocked</title></html>", "Blocked"),
        ("echoed-token is wrong\n", "(sensitive value) is wrong"),
        ("", "Bad Request"),
    ] {
        let request =
            Request { method: Method::PATCH, format: Format::Text, body: Some(body.into()), ..echo.get("v1/x?k=v") };
        let error = assert_fails(client.send(&request).await, Status(400), "");
        assert_eq!((error.message, &*error.body), (format!("PATCH /v1/x answered 400: {reason}"), body));
    }
}

#[tokio::test]
async fn retry_after_is_seconds_or_a_date() {
    let wait = async |header: &'static str| {
        let server = Server::start(move |_| answer(429, "").header("Retry-After", header));
        assert_fails(anonymous().send(&server.get("x")).await, Status(429), "").retry_after
    };
    assert_eq!(wait("7").await, Some(Duration::from_secs(7)));
    assert_eq!(wait("Sun, 06 Nov 1994 08:49:37 GMT").await, Some(Duration::ZERO));
    assert!(wait("Fri, 01 Jan 2100 00:00:00 GMT").await > Some(Duration::from_secs(3600)));
    assert_eq!((wait("soon").await, wait("-1").await), (None, None));
}

#[tokio::test]
async fn faults_say_whether_the_request_left() {
    let (_reserved, address) = closed_port();
    let client = anonymous();
    assert_fails(client.send(&Request::new(Method::GET, format!("http://{address}"), "x")).await, Unsent, &address);
    assert_fails(client.send(&raw("", 0)).await, Lost, "got no reply");
    assert_fails(client.send(&raw("HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n{}", 0)).await, Lost, "cut short");
    assert_fails(client.send(&raw("HTTP/1.1 200 OK\r\n\r\n<html>", 0)).await, Lost, "not valid JSON");
    assert_fails(client.send(&raw("HTTP/1.1 503 No\r\nContent-Length: 9\r\n\r\n", 0)).await, Status(503), "");
    assert_fails(client.send(&raw("HTTP/1.1 200 OK\r\nContent-Length: 99999999\r\n\r\n", 0)).await, Failed, "64 MB");
    assert_fails(client.send(&raw("HTTP/1.1 200 OK\r\n\r\n", 65)).await, Failed, "64 MB");
}

#[tokio::test]
async fn a_hang_ends_at_the_request_timeout() {
    if in_child(&[("SPECFORM_REQUEST_TIMEOUT", "1s")]) {
        let (_silent, port) = listen();
        let request = Request::new(Method::GET, format!("http://127.0.0.1:{port}"), "x");
        assert_fails(anonymous().send(&request).await, Lost, "timed out");
    }
}

#[tokio::test]
async fn bad_input_is_refused_before_it_leaves() {
    let (server, client) = (Server::ok(), anonymous());
    for path in ["things/..", "things/%2E%2e/x", "things/.?a=b"] {
        assert_fails(client.send(&server.get(path)).await, Failed, "`..` segment");
    }
    assert_fails(client.send(&Request::new(Method::GET, "localhost:1", "x")).await, Failed, "must start with https://");
    let request = Request { headers: vec![("X-Note".into(), "a\r\nb: c".into())], ..server.get("x") };
    assert_fails(client.send(&request).await, Failed, "X-Note has a line break");
    assert!(server.seen().is_empty());
}

#[tokio::test]
async fn credentials_never_reach_a_second_origin() {
    let other = Server::ok();
    let elsewhere = other.url.clone();
    let home = Server::start(move |seen| match &*seen.url {
        "/moved" => answer(307, "").header("Location", "/here"),
        "/away" => answer(307, "").header("Location", &elsewhere),
        "/loop" => answer(307, "").header("Location", "/loop"),
        _ => answer(200, "true"),
    });
    let keyed = client(auth::api_key, json!({ "key": "origin-key", "header": "X-Key" }));
    assert_eq!(keyed.send(&home.get(&format!("{}/moved", home.url))).await.unwrap().body, true);
    assert_eq!(home.headers("x-key"), ["origin-key", "origin-key"]);
    assert_fails(keyed.send(&home.get("away")).await, Failed, "not the configured host");
    assert_fails(keyed.send(&home.get("loop")).await, Failed, "too many redirects");
    assert_fails(keyed.send(&home.get(&format!("{}/op", other.url))).await, Failed, "refusing to follow");
    keyed.send(&home.get(other.url.trim_start_matches("http:"))).await.unwrap();

    let settings = json!({ "token_url": format!("{}/away", home.url), "refresh_token": "origin-refresh" });
    assert_fails(client(auth::oauth2, settings).send(&home.get("x")).await, Failed, "not the configured host");
    assert!(other.seen().is_empty());
}

#[tokio::test]
async fn the_next_page_comes_from_the_link_header() {
    let links = r#"</v1/x?page=9>; rel="last", </v1/x?f=a,b&page=2>; title="more"; rel="prefetch next""#;
    let server = Server::start(move |_| answer(200, "[]").header("Link", links));
    let next = anonymous().send(&server.get("v1/x")).await.unwrap().next;
    assert_eq!(next, Some(format!("{}/v1/x?f=a,b&page=2", server.url)));
}

#[tokio::test]
async fn a_proxy_is_used_except_for_this_machine() {
    let proxy = Server::start(|_| answer(200, "\"proxied\""));
    if in_child(&[("HTTP_PROXY", &proxy.url)]) {
        let own = Server::ok();
        let named = Request::new(Method::GET, own.url.replace("127.0.0.1", "api.localhost"), "x");
        assert_eq!(anonymous().send(&named).await.unwrap().body, "proxied");
        assert_eq!(anonymous().send(&own.get("x")).await.unwrap().body, json!({}));
    }
}
