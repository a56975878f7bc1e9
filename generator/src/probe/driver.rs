//! The built provider as a process that plans and applies on order, within a budget.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::model::{Json, Resource};

/// Set by Ctrl-C.
pub static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Why experiments cannot go on.
#[derive(Debug)]
pub enum Halt {
    /// Those on this resource.
    Blocked(String),
    /// Any at all.
    Stopped(String),
}

pub type Result<T = (), E = Halt> = std::result::Result<T, E>;

#[derive(Clone, Copy)]
pub struct Budget {
    pub requests: usize,
    pub deadline: Instant,
}

/// One request and its reply. The status is 0 if none came.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Call {
    pub method: String,
    pub path: String,
    pub body: Json,
    pub status: u16,
    pub reply: Json,
}

impl Call {
    pub fn is_accepted(&self) -> bool {
        (200..300).contains(&self.status)
    }
}

/// What the CLI would keep of an object.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Stored {
    pub state: Json,
    pub private: String,
}

/// How the first call that changes something differs from what the spec says. The runtime's `Tweak` explains each.
#[derive(Clone, Default, Serialize)]
pub struct Tweak {
    pub take: Vec<String>,
    pub put: Vec<(String, Json)>,
    pub rehearse: bool,
    pub blind: bool,
    pub hasty: bool,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Outcome {
    #[serde(flatten)]
    pub stored: Stored,
    pub error: Option<String>,
    pub text: String,
    pub calls: Vec<Call>,
}

impl Outcome {
    /// The call that was refused for good, or else the first that changed something.
    pub fn change(&self) -> Option<&Call> {
        let mut changes = self.calls.iter().filter(|call| call.method != "GET");
        let refused = changes.clone().next_back().filter(|call| self.error.is_some() && !call.is_accepted());
        refused.or_else(|| changes.find(|call| call.is_accepted()))
    }
}

pub struct Driver {
    process: Child,
    messages: Receiver<Json>,
    pub budget: Budget,
    pub requests: usize,
    /// What was made is being removed, which neither the budget nor Ctrl-C stops.
    pub is_tidying: bool,
}

impl Driver {
    pub fn start(binary: &Path, budget: Budget) -> std::io::Result<Self> {
        let mut command = Command::new(binary);
        command.arg("--probe").stdin(Stdio::piped()).stdout(Stdio::piped());
        // Ctrl-C must not reach it, as it is needed to tidy up.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(&mut command, 0x200);
        let mut process = command.spawn()?;
        let (output, (sender, messages)) = (process.stdout.take().map(BufReader::new), mpsc::channel());
        std::thread::spawn(move || {
            let lines = output.into_iter().flat_map(BufRead::lines).map_while(std::io::Result::ok);
            lines.filter_map(|line| line.parse::<Json>().ok()).try_for_each(|message| sender.send(message))
        });
        Ok(Driver { process, messages, budget, requests: 0, is_tidying: false })
    }

    /// Fails once the user or the budget says that it is enough.
    pub fn may_go_on(&self) -> Result {
        Err(Halt::Stopped(match () {
            () if self.is_tidying => return Ok(()),
            () if INTERRUPTED.load(Ordering::Relaxed) => "it was interrupted".to_owned(),
            () if self.requests >= self.budget.requests => "its requests are used up; raise --max-requests".to_owned(),
            () if Instant::now() >= self.budget.deadline => "its time is up; raise --max-time".to_owned(),
            () => return Ok(()),
        }))
    }

    fn write(&mut self, order: &Json) {
        // If the process has ended, its messages end too.
        let _ = self.process.stdin.as_mut().map(|input| input.write_all(format!("{order}\n").as_bytes()));
    }

    /// An order that is under way is stopped as Ctrl-C stops an apply, so its outcome still says what was made.
    fn order(&mut self, order: Json) -> Result<Outcome> {
        self.write(&order);
        let (mut calls, mut is_stopping) = (Vec::new(), false);
        loop {
            match self.messages.recv_timeout(Duration::from_millis(50)) {
                Ok(mut message) if message.get("outcome").is_some() => {
                    return Ok(Outcome {
                        calls,
                        ..serde_json::from_value(message["outcome"].take()).unwrap_or_default()
                    });
                }
                Ok(mut message) => {
                    calls.extend(serde_json::from_value::<Call>(message["call"].take()));
                    self.requests += 1;
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(Halt::Stopped("the provider has ended".to_owned())),
            }
            if !is_stopping && self.may_go_on().is_err() {
                is_stopping = true;
                self.write(&json!({ "verb": "stop" }));
            }
        }
    }

    /// Its text tells one server and account from another.
    pub fn configure(&mut self, settings: &Json) -> Result<Outcome> {
        self.order(json!({ "verb": "configure", "config": settings }))
    }

    /// The text without any secret that the provider has seen.
    pub fn redact(&mut self, text: &str) -> Result<String> {
        let was_tidying = std::mem::replace(&mut self.is_tidying, true);
        let outcome = self.order(json!({ "verb": "redact", "text": text }));
        self.is_tidying = was_tidying;
        Ok(outcome?.text)
    }

    /// The caller must ask [`Driver::may_go_on`] before it believes the outcome.
    pub fn apply(&mut self, resource: &Resource, prior: &Stored, config: &Json, tweak: &Tweak) -> Result<Outcome> {
        self.may_go_on()?;
        self.order(json!({
            "verb": "apply", "resource": resource.type_name, "state": prior.state, "private": prior.private,
            "config": config, "tweak": tweak,
        }))
    }

    /// `verb` is `validate`, `plan`, `read`, `delete`, `look_up`, or `import` with the id as its configuration.
    pub fn ask(&mut self, verb: &str, resource: &Resource, prior: &Stored, config: &Json) -> Result<Outcome> {
        self.may_go_on()?;
        let outcome = self.order(json!({
            "verb": verb, "resource": resource.type_name, "state": prior.state, "private": prior.private,
            "config": config, "text": config.as_str().unwrap_or_default(),
        }))?;
        self.may_go_on().map(|()| outcome)
    }

    pub fn pause(&self, length: Duration) -> Result {
        std::thread::sleep(length);
        self.may_go_on()
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        let _ = self.process.wait();
    }
}
