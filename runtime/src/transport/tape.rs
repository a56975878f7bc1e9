//! The provider's end of `specform test --record` and `--replay`. Only a debug build has one.
//!
//! The command listens on the loopback port that a variable names. Each message is a line of JSON with one line in
//! answer, and carries the secrets that are known so far. The command hides those, stores the calls and matches them.

use std::io::{BufRead, BufReader, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::sync::{Arc, LazyLock};

use super::wire::{escape, resolve};
use super::{Answer, Format, Pending, Request, Transport, Version};
use crate::{Error, ErrorKind, Json, Result, Value, json, secrets};

#[derive(Clone, Copy)]
struct Tape {
    port: u16,
    replays: bool,
}

static TAPE: LazyLock<Option<Tape>> = LazyLock::new(|| {
    let tape = |name, replays| Some(Tape { port: std::env::var(name).ok()?.parse().ok()?, replays });
    tape("SPECFORM_REPLAY", true).or_else(|| tape("SPECFORM_RECORD", false))
});

fn tape() -> Option<Tape> {
    if cfg!(debug_assertions) { *TAPE } else { None }
}

pub(crate) fn is_replaying() -> bool {
    tape().is_some_and(|tape| tape.replays)
}

/// The settings as they are worked out or, in a replay, as they were.
pub(crate) fn settings(work_out: impl FnOnce() -> Result<Value>) -> Result<Value> {
    match tape() {
        None => work_out(),
        Some(tape) if tape.replays => Ok(tape.tell(json!({ "settings": null }))?.into()),
        Some(tape) => {
            let settings = work_out()?;
            tape.tell(json!({ "settings": settings.to_json() })).map(|_| settings)
        }
    }
}

/// A secret that the server made is known as one only after the reply that held it.
pub(crate) fn share_secrets() -> Result {
    tape().map_or(Ok(()), |tape| tape.tell(json!({})).map(drop))
}

/// A fact that comes with logging in.
pub(crate) async fn fact(name: &str, log_in: impl Future<Output = Result<Value>>) -> Result<Value> {
    let Some(tape) = tape() else { return log_in.await };
    let request = json!({ "call": format!("SESSION {name}") });
    if tape.replays {
        return Ok(tape.replay(request)?["body"].take().into());
    }
    let fact = log_in.await;
    tape.record(request, fact.as_ref().map(|fact| json!({ "body": fact.to_json() })))?;
    fact
}

/// The transport as it is, one that records it, or one that replays and never makes it.
pub(crate) fn around(is_store: bool, make: impl FnOnce() -> Result<Arc<dyn Transport>>) -> Result<Arc<dyn Transport>> {
    Ok(match tape() {
        None => make()?,
        Some(tape) if tape.replays => Arc::new(Replaying { tape, is_store }),
        Some(tape) => Arc::new(Recording { tape, real: make()? }),
    })
}

impl Tape {
    fn tell(self, mut message: Json) -> Result<Json> {
        message["secrets"] = secrets::remembered().into();
        let talk = || -> std::io::Result<Json> {
            let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port))?;
            stream.write_all(format!("{message}\n").as_bytes())?;
            let mut line = String::new();
            BufReader::new(stream).read_line(&mut line)?;
            Ok(line.parse()?)
        };
        talk().map_err(|why| Error::failed(format!("`specform test` does not answer: {why}")))
    }

    fn record(self, request: Json, reply: Result<Json, &Error>) -> Result {
        let reply = reply.unwrap_or_else(|error| match error.kind {
            ErrorKind::Unsent => json!({ "unsent": error.message }),
            ErrorKind::Lost => json!({ "lost": error.message }),
            _ => json!({ "failed": error.message }),
        });
        self.tell(json!({ "request": request, "reply": reply })).map(drop)
    }

    fn replay(self, request: Json) -> Result<Json> {
        let reply = self.tell(json!({ "request": request }))?;
        let kinds = [("unsent", ErrorKind::Unsent), ("lost", ErrorKind::Lost), ("failed", ErrorKind::Failed)];
        let failure = kinds.iter().find_map(|(key, kind)| Some(Error::new(*kind, reply[key].as_str()?)));
        failure.map_or(Ok(reply), Err)
    }
}

struct Recording {
    tape: Tape,
    real: Arc<dyn Transport>,
}

impl Transport for Recording {
    fn exchange<'a>(&'a self, request: &'a Request) -> Pending<'a, Result<Answer>> {
        Box::pin(async move {
            let answer = self.real.exchange(request).await;
            self.tape.record(written(request), answer.as_ref().map(|answer| written_answer(answer, request)))?;
            answer
        })
    }
}

struct Replaying {
    tape: Tape,
    is_store: bool,
}

impl Transport for Replaying {
    fn exchange<'a>(&'a self, request: &'a Request) -> Pending<'a, Result<Answer>> {
        Box::pin(async move {
            let asked = (!self.is_store).then(|| resolve(&request.base, &request.path)).transpose()?;
            let mut reply = self.tape.replay(written(request))?;
            let status = reply["status"].as_u64().and_then(|status| status.try_into().ok()).unwrap_or_default();
            let text = specform_core::path::text(&reply, "body");
            let refusal = reply["refusal"].as_str().map(|message| Error::new(ErrorKind::Status(status), message));
            let refusal = refusal.map(|error| Error { body: text.clone(), ..error });
            let is_text = request.format == Format::Text && refusal.is_none() && !reply["body"].is_null();
            let headers = reply["headers"].as_object().into_iter().flatten();
            let header = |(name, value): (&String, &Json)| Some((name.parse().ok()?, value.as_str()?.parse().ok()?));
            Ok(Answer {
                status,
                headers: headers.filter_map(header).collect(),
                url: reply["moved_to"].as_str().and_then(|url| url.parse().ok()).or(asked),
                version: reply["headers"]["etag"].as_str().map(Version::tagged),
                body: if is_text { text.into() } else { reply["body"].take() },
                refusal,
            })
        })
    }
}

fn written(request: &Request) -> Json {
    let mut url = resolve(&request.base, &request.path).map_or_else(
        |_| format!("{}/{}", request.base.trim_end_matches('/'), request.path.trim_start_matches('/')),
        String::from,
    );
    for (name, value) in &request.query {
        url += &format!("{}{}={}", if url.contains('?') { '&' } else { '?' }, escape(name), escape(value));
    }
    let headers = request.headers.iter().map(|(name, value)| (name.to_lowercase(), value.as_str())).collect();
    let call = format!("{} {url}", request.method);
    present([("call", call.into()), ("headers", headers), ("body", request.body.clone().unwrap_or_default())])
}

fn written_answer(answer: &Answer, request: &Request) -> Json {
    let joined = |name| {
        let lines = answer.headers.get_all(name).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
        lines.collect::<Vec<_>>().join(", ")
    };
    let asked = resolve(&request.base, &request.path).ok();
    let moved_to = answer.url.as_ref().filter(|url| asked.is_some_and(|asked| asked.path() != url.path()));
    // JSON that was taken as text is easier to review, and to search for secrets, as JSON.
    let text =
        answer.body.as_str().filter(|_| request.format == Format::Text && joined("content-type").contains("json"));
    let parsed =
        text.and_then(|text| specform_core::number::parse(text).ok()).filter(|it| it.is_object() || it.is_array());
    present([
        ("status", answer.status.into()),
        ("refusal", answer.refusal.as_ref().map(|error| error.message.as_str()).into()),
        ("moved_to", moved_to.map(|url| url.as_str()).into()),
        ("headers", answer.headers.keys().map(|name| (name.as_str(), joined(name.as_str()))).collect()),
        ("body", parsed.unwrap_or_else(|| answer.body.clone())),
    ])
}

/// An object without the members that have nothing to say.
fn present<const N: usize>(members: [(&str, Json); N]) -> Json {
    let is_empty = |(name, value): &(&str, Json)| value.is_null() || (*name == "headers" && *value == json!({}));
    members.into_iter().filter(|member| !is_empty(member)).collect()
}
