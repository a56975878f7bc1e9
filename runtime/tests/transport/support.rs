use std::collections::BTreeMap;
use std::net::TcpListener;
use std::sync::{Arc, Mutex};

use base64::prelude::{BASE64_STANDARD, Engine};
use proptest::test_runner::{Config, RngSeed};
use specform_runtime::auth::Scheme;
use specform_runtime::transport::http::{Client, Options};
use specform_runtime::transport::{Method, Request};
use specform_runtime::{Error, ErrorKind, Json, Result};

#[derive(Clone, Debug)]
pub struct Seen {
    pub method: String,
    pub url: String,
    pub headers: BTreeMap<String, String>,
    pub body: String,
}

impl Seen {
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", String::as_str)
    }

    pub fn json(&self) -> Json {
        serde_json::from_str(&self.body).unwrap()
    }
}

pub struct Answer(tiny_http::Response<std::io::Cursor<Vec<u8>>>);

pub fn answer(status: u16, body: impl ToString) -> Answer {
    Answer(tiny_http::Response::from_data(body.to_string()).with_status_code(status))
}

impl Answer {
    pub fn header(self, name: &str, value: &str) -> Self {
        Answer(self.0.with_header(tiny_http::Header::from_bytes(name, value).unwrap()))
    }
}

pub struct Server {
    pub url: String,
    seen: Arc<Mutex<Vec<Seen>>>,
}

impl Server {
    pub fn start(mut handle: impl FnMut(&Seen) -> Answer + Send + 'static) -> Self {
        let listener = tiny_http::Server::http("127.0.0.1:0").unwrap();
        let server = Server { url: format!("http://{}", listener.server_addr()), seen: Arc::default() };
        let log = server.seen.clone();
        std::thread::spawn(move || {
            for mut request in listener.incoming_requests() {
                let headers =
                    request.headers().iter().map(|it| (it.field.to_string().to_lowercase(), it.value.to_string()));
                let seen = Seen {
                    method: request.method().to_string(),
                    url: request.url().to_owned(),
                    headers: headers.collect(),
                    body: std::io::read_to_string(request.as_reader()).unwrap(),
                };
                let Answer(response) = handle(&seen);
                log.lock().unwrap().push(seen);
                let _ = request.respond(response);
            }
        });
        server
    }

    pub fn ok() -> Self {
        Server::start(|_| answer(200, "{}"))
    }

    pub fn seen(&self) -> Vec<Seen> {
        self.seen.lock().unwrap().clone()
    }

    /// One header of every request so far.
    pub fn headers(&self, name: &str) -> Vec<String> {
        self.seen().iter().map(|seen| seen.header(name).to_owned()).collect()
    }

    pub fn get(&self, path: &str) -> Request {
        Request::new(Method::GET, &self.url, path)
    }
}

/// A loopback address that refuses connections. It stays reserved while the socket lives.
pub fn closed_port() -> (tokio::net::TcpSocket, String) {
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let address = socket.local_addr().unwrap().to_string();
    (socket, address)
}

pub fn listen() -> (TcpListener, u16) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    (listener, port)
}

pub fn anonymous() -> Client {
    Client::new(Options::default()).unwrap()
}

pub fn try_client(scheme: Scheme, settings: Json) -> Result<Client> {
    Client::new(Options { auth: vec![(scheme, settings.into())], ..Options::default() })
}

pub fn client(scheme: Scheme, settings: Json) -> Client {
    try_client(scheme, settings).unwrap()
}

#[track_caller]
pub fn assert_fails<T>(outcome: Result<T>, kind: ErrorKind, words: &str) -> Error {
    let error = outcome.err().expect("it should have failed");
    assert!(error.kind == kind && error.message.contains(words), "expected {kind:?} with {words:?}, got {error:?}");
    error
}

pub fn pem(label: &str, der: &[u8]) -> String {
    format!("-----BEGIN {label}-----\n{}\n-----END {label}-----\n", BASE64_STANDARD.encode(der))
}

/// Runs the current test again in a process with only these variables. True in that process.
pub fn in_child(variables: &[(&str, &str)]) -> bool {
    if std::env::var_os("IN_CHILD").is_some() {
        return true;
    }
    let mut child = std::process::Command::new(std::env::current_exe().unwrap());
    child.args(["--exact", std::thread::current().name().unwrap()]).env_clear().env("IN_CHILD", "1");
    let output = child.envs(variables.iter().copied()).output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(report.contains("ok. 1 passed"), "{report}");
    false
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
