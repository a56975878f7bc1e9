//! Shows the probe every call, and alters one where an experiment asks for that.

use std::io::Write;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Deserialize;

use crate::api::path;
use crate::transport::{Answer, Method, Pending, Request, Transport};
use crate::{Error, ErrorKind, Json, Result, json};

/// How often one order's calls may meet a passing fault. A provider would go on until its timeout.
const MAX_FAULTS: usize = 6;

/// How an order's first call that changes something differs from what the spec says.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tweak {
    /// Paths to take out of its body.
    take: Vec<String>,
    /// Values to put in its body.
    put: Vec<(String, Json)>,
    /// Its path is only read, and the order ends there.
    rehearse: bool,
    /// Reads before it find nothing.
    blind: bool,
    /// Nothing is waited for.
    pub hasty: bool,
}

#[derive(Default)]
struct Course {
    tweak: Tweak,
    is_update: bool,
    faults: usize,
}

pub(super) struct Tap {
    real: Arc<dyn Transport>,
    course: Mutex<Course>,
}

/// The probe may have gone, and the order is finished all the same.
pub(super) fn say(message: &Json) {
    let _ = writeln!(std::io::stdout(), "{message}");
}

impl Tap {
    pub fn new(real: Arc<dyn Transport>) -> Self {
        Tap { real, course: Mutex::default() }
    }

    pub fn begin(&self, tweak: Tweak, is_update: bool) {
        *self.course() = Course { tweak, is_update, faults: 0 };
    }

    fn course(&self) -> MutexGuard<'_, Course> {
        self.course.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn send(&self, request: &Request) -> Result<Answer> {
        let answer = self.real.exchange(request).await;
        let (status, reply) = answer.as_ref().map_or((0, &Json::Null), |answer| (answer.status, &answer.body));
        // A call that did not have to be read is taken as text.
        let reply = reply.as_str().and_then(|text| text.parse().ok()).unwrap_or_else(|| reply.clone());
        let (method, path, body) = (request.method.as_str(), &request.path, &request.body);
        say(&json!({ "call": { "method": method, "path": path, "body": body, "status": status, "reply": reply } }));
        answer
    }

    /// Ends the retries. Many servers answer 500 to a value that they did not expect.
    fn is_hopeless(&self, error: &Error) -> bool {
        let mut course = self.course();
        course.faults += match error.kind {
            ErrorKind::Status(500) if course.is_update => MAX_FAULTS,
            ErrorKind::Status(500) => MAX_FAULTS / 2,
            ErrorKind::Status(502..) | ErrorKind::Unsent | ErrorKind::Lost => 1,
            _ => return false,
        };
        course.faults >= MAX_FAULTS
    }
}

impl Transport for Tap {
    fn exchange<'a>(&'a self, request: &'a Request) -> Pending<'a, Result<Answer>> {
        Box::pin(async move {
            let mut request = request.clone();
            if request.method == Method::GET && self.course().tweak.blind {
                return Err(Error::new(ErrorKind::Status(404), "nothing was looked for"));
            }
            if request.method != Method::GET {
                if self.course().tweak.rehearse {
                    self.send(&Request::new(Method::GET, request.base, request.path)).await.ok();
                    return Err(Error::failed("it was only a rehearsal"));
                }
                let tweak = std::mem::take(&mut self.course().tweak);
                if let Some(body) = request.body.as_mut().filter(|body| body.is_object()) {
                    tweak
                        .take
                        .iter()
                        .chain(tweak.put.iter().map(|(at, _)| at))
                        .for_each(|at| drop(path::take(body, at)));
                    tweak.put.into_iter().for_each(|(at, value)| path::put(body, &at, value));
                }
            }
            let answer = self.send(&request).await;
            match answer.as_ref().map_or_else(Some, |answer| answer.refusal.as_ref()) {
                Some(error) if self.is_hopeless(error) => Err(Error::failed(error.message.clone())),
                _ => answer,
            }
        })
    }
}
