//! Serves on loopback what an API answered to the released provider.

use std::collections::BTreeMap;
use std::io::Write;
use std::sync::Arc;

use serde_json::{Value, json};
use tiny_http::{Request, Server};

pub struct Recording {
    /// The host and port that the API had.
    recorded_address: String,
    server: Arc<Server>,
}

impl Recording {
    /// Takes the text of an `api.json`.
    pub fn serve(text: &str) -> Self {
        let parse = |text: &str| serde_json::from_str::<Value>(text).unwrap();
        let server = Arc::new(Server::http("127.0.0.1:0").unwrap());
        let recorded_address = parse(text)["address"].as_str().unwrap().to_owned();
        let recording = Recording { recorded_address, server: server.clone() };
        let replies = parse(&recording.readdress(text))["replies"].take();
        std::thread::spawn(move || server.incoming_requests().for_each(|request| answer(request, &replies)));
        recording
    }

    /// The text with this server's address in place of the API's.
    pub fn readdress(&self, text: &str) -> String {
        text.replace(&self.recorded_address, &self.server.server_addr().to_string())
    }
}

impl Drop for Recording {
    fn drop(&mut self) {
        self.server.unblock();
    }
}

fn answer(mut request: Request, replies: &Value) {
    std::io::copy(request.as_reader(), &mut std::io::sink()).unwrap();
    // No provider retries this status, or takes it to mean that an object is gone.
    let unknown = json!({ "status": 418, "body": { "message": "the release did not make this request" } });
    let reply = replies.get(format!("{} {}", request.method(), request.url())).unwrap_or(&unknown);
    let headers: Option<BTreeMap<String, String>> = serde_json::from_value(reply["headers"].clone()).unwrap();
    let headers: String = headers.iter().flatten().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
    let (status, body) = (&reply["status"], reply["body"].to_string());
    // tiny_http can leave one open connection waiting behind another, and will not write this header itself.
    let fixed = format!("Connection: close\r\nContent-Type: application/json\r\nContent-Length: {}", body.len());
    let mut connection = request.into_writer();
    write!(connection, "HTTP/1.1 {status} \r\n{headers}{fixed}\r\n\r\n{body}")
        .and_then(|()| connection.flush())
        .unwrap();
}
