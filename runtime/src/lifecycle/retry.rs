//! Trying again, and pausing between tries.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use backon::{BackoffBuilder, ExponentialBackoff, ExponentialBuilder};

use super::host::duration;
use super::{Call, Job, Retry};
use crate::{Error, ErrorKind, Result, Value, log};

const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_RETRY_PAUSE: Duration = Duration::from_secs(30);

pub(super) struct Pauses {
    lengths: ExponentialBackoff,
    /// The retries so far, by their key in `retry_limits`.
    retries: HashMap<String, i64>,
}

impl Pauses {
    pub fn up_to(longest: Duration) -> Self {
        let growing =
            ExponentialBuilder::new().with_min_delay(FIRST_PAUSE.min(longest)).with_max_delay(longest).with_factor(1.6);
        Pauses { lengths: growing.without_max_times().build(), retries: HashMap::new() }
    }

    pub fn for_retries() -> Self {
        Pauses::up_to(LONGEST_RETRY_PAUSE)
    }
}

/// Whether the server may have acted although it did not say so.
pub(super) fn is_doubtful(error: &Error) -> bool {
    matches!(
        error.kind,
        ErrorKind::Lost | ErrorKind::Status(408 | 500 | 502 | 503 | 504) | ErrorKind::Stopped | ErrorKind::TimedOut
    )
}

pub(super) fn matches(rules: &[Retry], error: &Error) -> bool {
    rules.iter().any(|rule| error.kind == ErrorKind::Status(rule.status) && error.body.contains(rule.contains))
}

impl Job<'_> {
    pub(super) fn is_transient(&self, error: &Error) -> bool {
        matches!(error.kind, ErrorKind::Unsent | ErrorKind::Lost | ErrorKind::Status(408 | 429 | 500 | 502 | 503 | 504))
            || matches(self.host.provider.service.retry, error)
            || matches(self.resource.lifecycle.retry, error)
    }

    /// `at_least` is what the server asked for.
    pub(super) fn pause(&self, pauses: &mut Pauses, at_least: Option<Duration>) -> Result {
        // A little jitter keeps resources that failed together from retrying together.
        let usual = pauses.lengths.next().unwrap_or(LONGEST_RETRY_PAUSE).mul_f64(0.8 + 0.2 * fastrand::f64());
        let length = self.host.poll_interval().unwrap_or(usual).max(at_least.unwrap_or_default());
        self.block(async {
            tokio::time::sleep(length).await;
            Ok(())
        })
    }

    /// Waits before another try, or gives the reason not to.
    pub(super) fn pause_after(&self, error: &Error, pauses: &mut Pauses) -> Result {
        let key = match error.kind {
            ErrorKind::Status(status) => status.to_string(),
            _ => "unanswered".to_owned(),
        };
        let limit = self.host.pacing().member(&key).clone();
        let retries = pauses.retries.entry(key).or_default();
        if matches!(limit.member("times"), Value::Int(most) if *retries >= *most) {
            // What follows is as when time runs out, so that no caller tries again in its turn.
            return Err(Error::new(ErrorKind::TimedOut, format!("{error} (retries: {retries}, which is the limit)")));
        }
        *retries += 1;
        log::warn(format_args!("{}: trying again after: {error}", self.resource.name));
        let declared = duration(limit.member("pause")).filter(|_| self.host.poll_interval().is_none());
        self.pause(pauses, error.retry_after.or(declared))
            .map_err(|end| Error::new(end.kind, format!("{end} while trying again after: {error}")))
    }

    /// Tries again after any refusal that the call does not take for success, for as long as its `retry_for` says.
    pub(super) fn insisting<T>(&self, call: &Call, attempt: impl Fn() -> Result<T>) -> Result<T> {
        const MOST_TRIES: usize = 15;
        let (started, mut pauses) = (Instant::now(), Pauses::for_retries());
        let is_refusal = |error: &Error| matches!(error.kind, ErrorKind::Status(status) if !error.is_not_found() && !call.ignore.contains(&status));
        for _ in 1..MOST_TRIES {
            match attempt() {
                Err(error) if is_refusal(&error) && started.elapsed() < call.retry_for => {
                    self.pause_after(&error, &mut pauses)?
                }
                result => return result,
            }
        }
        attempt()
    }

    /// Tries until it works, fails for good or runs out of time. `also` are more errors that pass.
    pub(super) fn retrying<T>(&self, also: &[Retry], mut attempt: impl FnMut() -> Result<T>) -> Result<T> {
        let mut pauses = Pauses::for_retries();
        loop {
            match attempt() {
                Err(error) if self.is_transient(&error) || matches(also, &error) => {
                    self.pause_after(&error, &mut pauses)?
                }
                result => return result,
            }
        }
    }
}
