//! The HTTP side: requests to the API, logins, and the control paths under `/_mock/`.

use std::collections::BTreeMap;
use std::error::Error;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;
use std::{io, net};

use http_body_util::{BodyExt, Limited};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use serde::Serialize;
use serde_json::json;
use tokio::net::TcpListener;
use tokio::sync::oneshot;

use super::api::Api;
use super::fault::Fault;
use super::json;
use super::message::{Reply, Request};
use crate::model::Json;

pub const TOKEN_PATH: &str = "/_mock/token";
pub const KEYSTONE_PATH: &str = "/_mock/keystone";
/// After it comes the name of the endpoint that is the resource manager.
pub const ENTRA_PATH: &str = "/_mock/entra";
pub const STS_PATH: &str = "/_mock/sts";
const TOKEN: &str = "mock-access-token";
/// Answers both who the caller is and a request for a role's keys.
const CALLER: &str = "<Result><Account>123456789012</Account><Arn>arn:aws:iam::123456789012:user/mock</Arn>\
    <UserId>mock</UserId><AccessKeyId>mock-role-key</AccessKeyId><SecretAccessKey>mock-role-secret</SecretAccessKey></Result>";
const MAX_BODY: usize = 64 << 20;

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

pub struct State {
    pub api: Api,
    pub faults: Vec<Fault>,
    pub log: Vec<Exchange>,
    /// Whether to print each exchange.
    pub echo: bool,
}

#[derive(Clone)]
pub struct Shared(Arc<Mutex<State>>);

impl Shared {
    pub fn new(api: Api) -> Self {
        Shared(Arc::new(Mutex::new(State { api, faults: Vec::new(), log: Vec::new(), echo: false })))
    }

    pub fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Serves on a thread of its own until it is dropped.
pub struct Server {
    running: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl Server {
    pub fn start(listener: net::TcpListener, state: Shared) -> io::Result<Server> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let listener = {
            let _inside = runtime.enter();
            TcpListener::from_std(listener)?
        };
        runtime.spawn(accept(listener, state));
        let (running, stopped) = oneshot::channel();
        let thread = std::thread::spawn(move || drop(runtime.block_on(stopped)));
        Ok(Server { running: Some(running), thread: Some(thread) })
    }

    pub fn wait(mut self) {
        self.thread.take().map(JoinHandle::join);
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.running = None;
        self.thread.take().map(JoinHandle::join);
    }
}

async fn accept(listener: TcpListener, state: Shared) {
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            // The client gave up, or this process is short of files for now.
            tokio::time::sleep(Duration::from_millis(10)).await;
            continue;
        };
        let state = state.clone();
        let service = service_fn(move |incoming| exchange(incoming, state.clone()));
        tokio::spawn(
            http1::Builder::new()
                .half_close(true)
                .title_case_headers(true)
                .serve_connection(TokioIo::new(stream), service),
        );
    }
}

async fn exchange(
    incoming: hyper::Request<Incoming>,
    state: Shared,
) -> Result<hyper::Response<String>, Box<dyn Error + Send + Sync>> {
    let (head, body) = incoming.into_parts();
    let body = Limited::new(body, MAX_BODY).collect().await?.to_bytes();
    let url = head.uri.to_string();
    let headers = (head.headers.iter())
        .map(|(name, value)| (name.to_string(), String::from_utf8_lossy(value.as_bytes()).into_owned()))
        .collect();
    let request = Request::new(head.method.as_str(), &url, headers, String::from_utf8_lossy(&body).into_owned());
    let (reply, delay) = if request.path.starts_with("/_mock/") {
        (control(&mut state.lock(), &request), 0)
    } else {
        let mut state = state.lock();
        let fault =
            state.faults.iter_mut().find_map(|fault| fault.strikes(&request.method, &url).then(|| fault.clone()));
        let fault = fault.unwrap_or_default();
        let reply = answer(&mut state, &request, &fault);
        let body = request.json();
        let exchange = Exchange { url, body, headers: request.headers, method: request.method, status: reply.status };
        if state.echo {
            eprintln!("{exchange}");
        }
        state.log.push(exchange);
        (reply, fault.delay_ms)
    };
    if delay > 0 {
        tokio::time::sleep(Duration::from_millis(delay)).await;
    }
    let response = hyper::Response::builder().status(reply.status).header("Content-Type", reply.content_type);
    let response = reply.headers.into_iter().fold(response, |response, (name, value)| response.header(name, value));
    Ok(response.body(reply.body)?)
}

fn answer(state: &mut State, request: &Request, fault: &Fault) -> Reply {
    let Some(status) = fault.status else { return state.api.answer(request, fault) };
    if fault.applied {
        state.api.answer(request, fault);
    }
    let mut reply = state.api.error(status, &fault.message);
    reply.headers.extend(fault.retry_after.map(|seconds| ("Retry-After".to_owned(), seconds.to_string())));
    reply
}

fn control(state: &mut State, request: &Request) -> Reply {
    let refuse = |status, message: &str| Reply::json(status, &json!({ "message": message }));
    let done = |found| if found { Reply::json(200, &json!({})) } else { refuse(404, "no object has this number") };
    let number = request.path.strip_prefix("/_mock/objects/").and_then(|number| number.parse().ok());
    match (request.method.as_str(), request.path.as_str(), number) {
        ("GET", path, _) if let Some(name) = path.strip_prefix(ENTRA_PATH) => {
            let (base, name) = (&state.api.base, name.trim_end_matches("/metadata/endpoints"));
            let login = json!({ "loginEndpoint": format!("{base}{TOKEN_PATH}") });
            Reply::json(200, &json!({ "resourceManager": format!("{base}{name}"), "authentication": login }))
        }
        ("POST", path, _) if path.starts_with(TOKEN_PATH) => {
            Reply::json(200, &json!({ "access_token": TOKEN, "token_type": "Bearer", "expires_in": 3600 }))
        }
        (_, path, _) if path.starts_with(KEYSTONE_PATH) => {
            let project = json!({ "id": "mock-project-id", "name": "mock" });
            let token = json!({ "expires_at": "2099-01-01T00:00:00Z", "project": project, "catalog": [] });
            Reply::json(201, &json!({ "token": token })).with("X-Subject-Token", TOKEN)
        }
        ("POST", STS_PATH, _) => Reply::text(200, CALLER),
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
