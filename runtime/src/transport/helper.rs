//! Runs a program that prints credentials. Unlike that of a step, its output is never logged or quoted.

use std::process::{Output, Stdio};
use std::time::Duration;

use tokio::process::Command;

use super::reason;
use crate::{Error, Json, Result};

/// Enough for a person to touch a key, or to unlock a vault.
const PATIENCE: Duration = Duration::from_secs(60);

/// A command line from the user's own configuration, which AWS's SDKs give to the shell too.
#[cfg(feature = "sigv4")]
pub(crate) fn in_shell(line: &str) -> Command {
    let mut command = Command::new(if cfg!(windows) { "cmd.exe" } else { "sh" });
    // cmd drops the first and last quote of a line that has several, so it gets a pair to drop.
    #[cfg(windows)]
    command.args(["/D", "/S", "/C"]).raw_arg(format!("\"{line}\""));
    #[cfg(not(windows))]
    command.args(["-c", line]);
    command
}

/// `what` names the program in errors.
pub(crate) async fn output(mut command: Command, what: &str, limit: Duration) -> Result<Output> {
    let running = tokio::time::timeout(limit, command.stdin(Stdio::null()).kill_on_drop(true).output());
    let late = |_| Error::failed(format!("{what} did not end in time ({})", humantime::format_duration(limit)));
    running.await.map_err(late)?.map_err(|why| Error::failed(format!("{what} cannot be run: {why}")))
}

pub(crate) async fn json(command: Command, what: &str) -> Result<Json> {
    let failed = |why: String| Error::failed(format!("{what} {why}"));
    let output = output(command, what, PATIENCE).await?;
    if !output.status.success() {
        let said = reason::shortened(&String::from_utf8_lossy(&output.stderr)).unwrap_or_default();
        return Err(failed(format!("failed ({}): {said}", output.status)));
    }
    serde_json::from_slice(&output.stdout).map_err(|_| failed("printed no JSON".to_owned()))
}
