//! The HTTP side: requests to the API, logins, and the control paths under `/_mock/`.

use std::collections::BTreeMap;
use std::io::{Read, Write};
use std::time::Duration;

use serde::Serialize;
use serde_json::json;

use super::api::Reply;
use super::route::Request;
use super::{Fault, Shared, State, json};
use crate::model::Json;

pub const TOKEN_PATH: &str = "/_mock/token";
pub const KEYSTONE_PATH: &str = "/_mock/keystone";
const TOKEN: &str = "mock-access-token";
const MAX_BODY: u64 = 64 << 20;

/// A request to the API and how it was answered.
#[derive(Clone, Debug, Serialize)]
pub struct Exchange {
    pub method: String,
    /// The path and query.
    pub url: String,
    /// By name in lower case.
    pub headers: BTreeMap<String, String>,
    pub body: Json,
    pub status: u16,
}

impl std::fmt::Display for Exchange {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{} {} {}", self.status, self.method, self.url)
    }
}

pub fn serve(server: &tiny_http::Server, state: &Shared) {
    for incoming in server.incoming_requests() {
        let state = state.clone();
        std::thread::spawn(move || exchange(incoming, &state));
    }
}

/// An error means that the client has gone, which needs no answer.
fn exchange(mut incoming: tiny_http::Request, state: &Shared) -> std::io::Result<()> {
    let mut text = String::new();
    incoming.as_reader().take(MAX_BODY).read_to_string(&mut text)?;
    let request = Request::new(incoming.method().as_str(), incoming.url(), text);
    let mut delay = Duration::ZERO;
    let reply = if request.path.starts_with("/_mock/") {
        control(&mut state.lock(), &request)
    } else {
        let mut state = state.lock();
        let mut faults = state.faults.iter_mut();
        let fault = faults.find_map(|fault| fault.strikes(&request.method, incoming.url()).then(|| fault.clone()));
        let fault = fault.unwrap_or_default();
        delay = Duration::from_millis(fault.delay_ms);
        let reply = answer(&mut state, &request, &fault);
        let headers = incoming.headers().iter();
        let exchange = Exchange {
            headers: headers
                .map(|header| (header.field.to_string().to_lowercase(), header.value.to_string()))
                .collect(),
            url: incoming.url().to_owned(),
            body: request.json(),
            method: request.method,
            status: reply.status,
        };
        if state.echo {
            eprintln!("{exchange}");
        }
        state.log.push(exchange);
        reply
    };
    std::thread::sleep(delay);

    // tiny_http cannot be told to close a connection, and one that is kept alive can hold up the next.
    let Reply { status, headers, content_type, body } = reply;
    let reason = tiny_http::StatusCode(status).default_reason_phrase();
    let headers: String = headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
    let framing = format!("Content-Type: {content_type}\r\nContent-Length: {}\r\nConnection: close", body.len());
    let mut writer = incoming.into_writer();
    writer.write_all(format!("HTTP/1.1 {status} {reason}\r\n{headers}{framing}\r\n\r\n{body}").as_bytes())?;
    writer.flush()
}

fn answer(state: &mut State, request: &Request, fault: &Fault) -> Reply {
    let Some(status) = fault.status else { return state.api.answer(request, fault) };
    if fault.applied {
        state.api.answer(request, fault);
    }
    let mut reply = state.api.error(status, &fault.message);
    reply.headers.extend(fault.retry_after.map(|seconds| ("Retry-After", seconds.to_string())));
    reply
}

fn control(state: &mut State, request: &Request) -> Reply {
    let refuse = |status, message: &str| Reply::json(status, &json!({ "message": message }));
    let done = |found| if found { Reply::json(200, &json!({})) } else { refuse(404, "no object has this number") };
    let number = request.path.strip_prefix("/_mock/objects/").and_then(|number| number.parse().ok());
    match (request.method.as_str(), request.path.as_str(), number) {
        ("POST", TOKEN_PATH, _) => {
            Reply::json(200, &json!({ "access_token": TOKEN, "token_type": "Bearer", "expires_in": 3600 }))
        }
        (_, path, _) if path.starts_with(KEYSTONE_PATH) => {
            let project = json!({ "id": "mock-project-id", "name": "mock" });
            let token = json!({ "expires_at": "2099-01-01T00:00:00Z", "project": project, "catalog": [] });
            let reply = Reply::json(201, &json!({ "token": token }));
            Reply { headers: vec![("X-Subject-Token", TOKEN.to_owned())], ..reply }
        }
        ("GET", "/_mock/requests", _) => Reply::json(200, &json!(state.log)),
        ("GET", "/_mock/objects", _) => Reply::json(200, &json!(state.api.records)),
        ("PATCH", _, Some(number)) => match request.json() {
            patch @ Json::Object(_) => done(state.api.alter(number, |object| json::merge(object, patch))),
            _ => refuse(400, "the body must be a JSON object"),
        },
        ("DELETE", _, Some(number)) => done(state.api.remove(number)),
        ("POST", "/_mock/faults", _) => match Fault::from_json(request.json()) {
            Ok(fault) => {
                state.faults.push(fault);
                done(true)
            }
            Err(message) => refuse(400, &message),
        },
        ("DELETE", "/_mock/faults", _) => {
            state.faults.clear();
            done(true)
        }
        _ => refuse(404, "the control paths are /_mock/objects, /_mock/requests and /_mock/faults"),
    }
}
