//! What the original prints: log lines for the CLI, and last words for the report of a crash.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use tokio::io::{AsyncBufRead, AsyncBufReadExt, AsyncReadExt};

use crate::log;

const KEPT_LINES: usize = 30;
const KEPT_LETTERS: usize = 400;
const LONGEST_LINE: u64 = 16 << 20;

#[derive(Clone, Default)]
pub struct Output(Arc<Mutex<VecDeque<String>>>);

pub async fn next_line(pipe: &mut (impl AsyncBufRead + Unpin)) -> Option<String> {
    let mut line = Vec::new();
    pipe.take(LONGEST_LINE).read_until(b'\n', &mut line).await.ok().filter(|length| *length > 0)?;
    Some(String::from_utf8_lossy(line.trim_ascii_end()).into_owned())
}

impl Output {
    pub async fn follow(self, mut pipe: impl AsyncBufRead + Unpin) {
        while let Some(line) = next_line(&mut pipe).await {
            self.add(&line);
        }
    }

    pub fn add(&self, line: &str) {
        log::relay(line);
        // The detailed log has whole requests in it, and is not for those who did not ask.
        let is_entry = line.starts_with("{\"@");
        let is_detail = || ["[TRACE]", "[DEBUG]"].iter().any(|level| line.contains(level));
        if (is_entry && !line.contains(r#""@level":"error""#)) || is_detail() {
            return;
        }
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        // Go prints the reason first, and then any number of stacks.
        let starts_panic =
            |line: &String| ["panic: ", "fatal error: ", "SIG"].iter().any(|start| line.starts_with(start));
        if kept.len() == KEPT_LINES {
            if kept.front().is_some_and(starts_panic) {
                return;
            }
            kept.pop_front();
        }
        // Masked before it is cut, since half a secret would not be recognised.
        kept.push_back(crate::secrets::redact(line).chars().take(KEPT_LETTERS).collect());
    }

    pub fn last(&self) -> String {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        match kept.make_contiguous().join("\n").trim() {
            "" => "It printed nothing.".to_owned(),
            text => format!("Its last output was:\n\n{text}"),
        }
    }
}
