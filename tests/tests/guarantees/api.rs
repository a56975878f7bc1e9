//! A small API that is not derived from the specs, so that it shares no mistake with them or the mock.

use std::collections::BTreeMap;
use std::io::Write;
use std::sync::{Arc, Mutex, MutexGuard};

use serde_json::{Value, json};

#[derive(Clone, Debug)]
pub struct Request {
    /// The method and the URL as sent, such as `GET /notes/a%20b`.
    pub line: String,
    pub body: Value,
    pub authorization: Option<String>,
    /// The body as sent.
    pub text: String,
    /// By name in lower case.
    pub headers: BTreeMap<String, String>,
}

pub struct Reply {
    status: u16,
    body: String,
    /// Each on a line.
    headers: String,
}

pub fn reply(status: u16, body: Value) -> Reply {
    text_reply(status, &body.to_string())
}

pub fn text_reply(status: u16, body: &str) -> Reply {
    Reply { status, body: body.to_owned(), headers: String::new() }
}

/// A reply in HTML, as a gateway gives.
pub fn page(status: u16, html: &str) -> Reply {
    text_reply(status, html).with("Content-Type", "text/html")
}

impl Reply {
    pub fn with(self, name: &'static str, value: impl Into<String>) -> Self {
        Reply { headers: format!("{}{name}: {}\r\n", self.headers, value.into()), ..self }
    }
}

type Script = Box<dyn FnMut(&Request, &mut Cloud) -> Option<Reply> + Send>;

#[derive(Default)]
pub struct Cloud {
    /// By path, without the first slash.
    pub objects: BTreeMap<String, Value>,
    pub requests: Vec<Request>,
    /// Operations do not end while this is set.
    pub stalled: bool,
    /// What the server does to each object that it stores.
    pub rewrite: Option<fn(&mut Value)>,
    script: Option<Script>,
    made: usize,
}

pub struct Api {
    pub url: String,
    cloud: Arc<Mutex<Cloud>>,
    server: Arc<tiny_http::Server>,
}

impl Api {
    pub fn start() -> Api {
        let server = Arc::new(tiny_http::Server::http("127.0.0.1:0").unwrap());
        let api =
            Api { url: format!("http://{}", server.server_addr()), cloud: Arc::default(), server: server.clone() };
        let cloud = api.cloud.clone();
        std::thread::spawn(move || server.incoming_requests().for_each(|request| serve(&cloud, request)));
        api
    }

    pub fn cloud(&self) -> MutexGuard<'_, Cloud> {
        self.cloud.lock().unwrap()
    }

    /// Answers the next requests that start with `line` in another way.
    pub fn answer(
        &self,
        line: &'static str,
        mut times: usize,
        mut how: impl FnMut(&Request, &mut Cloud) -> Reply + Send + 'static,
    ) {
        self.cloud().script = Some(Box::new(move |request, cloud| {
            (times > 0 && request.line.starts_with(line)).then(|| {
                times -= 1;
                how(request, cloud)
            })
        }));
    }

    pub fn sent(&self, line: &str) -> Vec<Request> {
        self.cloud().requests.iter().filter(|request| request.line.starts_with(line)).cloned().collect()
    }

    pub fn object(&self, path: &str) -> Value {
        self.cloud().objects.get(path).cloned().unwrap_or_default()
    }

    pub fn alter(&self, path: &str, key: &str, value: Value) {
        merge(self.cloud().objects.get_mut(path).unwrap(), &json!({ key: value }));
    }
}

impl Drop for Api {
    fn drop(&mut self) {
        self.server.unblock();
    }
}

fn serve(cloud: &Mutex<Cloud>, mut raw: tiny_http::Request) {
    let text = std::io::read_to_string(raw.as_reader()).unwrap_or_default();
    let header = |header: &tiny_http::Header| (header.field.to_string().to_lowercase(), header.value.to_string());
    let headers: BTreeMap<String, String> = raw.headers().iter().map(header).collect();
    let request = Request {
        line: format!("{} {}", raw.method(), raw.url()),
        authorization: headers.get("authorization").cloned(),
        body: serde_json::from_str(&text).unwrap_or_default(),
        text,
        headers,
    };
    let mut cloud = cloud.lock().unwrap();
    cloud.requests.push(request.clone());
    let mut script = cloud.script.take();
    let reply =
        script.as_mut().and_then(|script| script(&request, &mut cloud)).unwrap_or_else(|| cloud.handle(&request));
    cloud.script = script;
    // tiny_http cannot be told to close a connection, and one that is kept alive can hold up the next.
    let Reply { status, body, headers } = reply;
    let framing = format!("Content-Length: {}\r\nConnection: close", body.len());
    let mut writer = raw.into_writer();
    // A provider that was interrupted has hung up.
    write!(writer, "HTTP/1.1 {status} Reply\r\n{headers}{framing}\r\n\r\n{body}").and_then(|()| writer.flush()).ok();
}

fn merge(object: &mut Value, patch: &Value) {
    for (key, value) in patch.as_object().unwrap() {
        match value {
            Value::Null => drop(object.as_object_mut().unwrap().remove(key)),
            value => object[key] = value.clone(),
        }
    }
}

impl Cloud {
    pub fn handle(&mut self, request: &Request) -> Reply {
        let (method, url) = request.line.split_once(" /").unwrap();
        let (path, verb) = url.split_once([':', '?']).unwrap_or((url, ""));
        let path = percent_encoding::percent_decode_str(path).decode_utf8().unwrap().into_owned();
        let mut body = request.body.clone();
        match (method, path.as_str(), self.objects.get(&path).cloned()) {
            ("POST", "logins", _) => {
                reply(200, json!({ "secret": format!("opensesame-{}", body["user"].as_str().unwrap()) }))
            }
            ("POST", "servers" | "tickets", _) => {
                self.made += 1;
                let id = format!("n{}", self.made);
                merge(&mut body, &json!({ "id": id, "status": "STARTING", "address": "10.0.0.1", "revision": 0 }));
                let answer = self.store(format!("{path}/{id}"), body);
                if path == "tickets" { reply(201, json!({ "id": id, "key": "shown-only-once" })) } else { answer }
            }
            ("POST", _, None) if verb.is_empty() || verb.starts_with("version=") => {
                self.store(format!("{path}/{}", body["name"].as_str().or(body["type"].as_str()).unwrap()), body)
            }
            ("PUT", ..) => self.store(path, body),
            // One server to a page.
            ("GET", "servers", _) => {
                let page: usize = verb.trim_start_matches("page=").parse().unwrap_or(0);
                let item = self
                    .objects
                    .iter()
                    .filter(|(path, _)| path.starts_with("servers/"))
                    .nth(page)
                    .map(|(_, server)| server);
                reply(
                    200,
                    json!({ "items": Vec::from_iter(item), "next": item.map(|_| format!("servers?page={}", page + 1)) }),
                )
            }
            ("GET", operation, _) if operation.starts_with("operations/") => {
                let target = operation.trim_start_matches("operations/");
                if let Some(server) = self
                    .objects
                    .get_mut(&format!("servers/{target}"))
                    .filter(|server| !self.stalled && server["status"] == "STARTING")
                {
                    server["status"] = json!("UP");
                }
                reply(
                    200,
                    json!({ "name": operation, "target": target, "status": if self.stalled { "RUNNING" } else { "DONE" } }),
                )
            }
            (_, _, None) => reply(404, json!({ "message": "no such thing" })),
            ("GET", _, Some(object)) => reply(200, object),
            ("DELETE", ..) => reply(200, self.objects.remove(&path).map(|_| json!({})).unwrap()),
            (_, _, Some(mut object)) => {
                merge(&mut object, &if verb == "start" { json!({ "running": true }) } else { body });
                self.objects.remove(&path);
                let renamed = path.starts_with("notes/").then(|| format!("notes/{}", object["name"].as_str().unwrap()));
                self.store(renamed.unwrap_or(path), object)
            }
        }
    }

    fn store(&mut self, path: String, mut object: Value) -> Reply {
        self.rewrite.iter().for_each(|rewrite| rewrite(&mut object));
        let answer = match path.strip_prefix("servers/") {
            Some(id) => {
                let revision = object["revision"].as_i64().unwrap() + 1;
                merge(&mut object, &json!({ "image": null, "password": null, "revision": revision }));
                json!({ "name": format!("operations/{id}"), "target": id, "status": "RUNNING" })
            }
            None => object.clone(),
        };
        self.objects.insert(path, object);
        reply(200, answer)
    }
}
