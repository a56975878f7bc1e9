//! Runs one of the user's programs as a step of a lifecycle.

#[cfg(windows)]
pub(crate) mod windows;

use std::collections::BTreeMap;
use std::io;
use std::process::Stdio;
use std::time::Duration;

use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, BufReader};
use tokio::process::{Child, Command};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use crate::transport::SIZE_LIMIT;
use crate::{Error, ErrorKind, Result, log};

/// How long an interrupted program has to tidy up.
const GRACE: Duration = Duration::from_secs(10);
/// How long to keep reading after the program has ended, as something that it started may hold its pipes open.
const LINGER: Duration = Duration::from_secs(1);

#[derive(Clone, Debug)]
pub struct Output {
    /// None if a signal ended the program.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// Runs `arguments` with no shell and no input, adding `environment` to the provider's own.
/// Any exit status is `Ok`.
pub async fn run(
    arguments: &[String],
    environment: &BTreeMap<String, String>,
    stop: &CancellationToken,
) -> Result<Output> {
    if crate::transport::tape::is_replaying() {
        return Err(Error::failed("a replay runs no program, since that could change real objects"));
    }
    run_with_grace(arguments, environment, stop, GRACE).await
}

async fn run_with_grace(
    arguments: &[String],
    environment: &BTreeMap<String, String>,
    stop: &CancellationToken,
    grace: Duration,
) -> Result<Output> {
    let (name, arguments) = arguments.split_first().ok_or_else(|| Error::failed("the step names no program"))?;
    let stopped = || Error::new(ErrorKind::Stopped, format!("`{name}` was interrupted"));
    if stop.is_cancelled() {
        return Err(stopped());
    }
    log::info(format_args!("running {name} {}", arguments.join(" ")));
    let mut group = Group::spawn(name, arguments, environment).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => {
            Error::failed(format!("the program `{name}` was not found: install it, and check its path or PATH"))
        }
        _ => Error::failed(format!("cannot run `{name}`: {error}")),
    })?;

    let pipes = (group.leader.stdout.take(), group.leader.stderr.take());
    let (mut stdout, mut stderr) = (String::new(), String::new());
    let ended = CancellationToken::new();
    let reading = async {
        tokio::select! {
            _ = async { tokio::join!(relay(name, pipes.0, &mut stdout), relay(name, pipes.1, &mut stderr)) } => {}
            _ = async { ended.cancelled().await; sleep(LINGER).await } => {}
        }
    };
    let waiting = async {
        let status = stop.run_until_cancelled(group.leader.wait()).await;
        if status.is_none() {
            group.interrupt();
            let _ = timeout(grace, group.leader.wait()).await;
            group.kill();
            let _ = group.leader.wait().await;
        }
        // What a finished program left running, such as a credential agent, is its own affair.
        group.id = None;
        ended.cancel();
        status
    };
    let ((), status) = tokio::join!(reading, waiting);
    let status = status.ok_or_else(stopped)?.map_err(|error| Error::failed(format!("lost `{name}`: {error}")))?;
    if stdout.len() > SIZE_LIMIT {
        return Err(Error::failed(format!("`{name}` printed more than the limit of {} MB", SIZE_LIMIT >> 20)));
    }
    Ok(Output { code: status.code(), stdout, stderr })
}

/// A command for the program that a shell would find by this name.
pub(crate) fn command(name: &str) -> Command {
    // By itself, `Command` finds only an `.exe`, while `az` and `gcloud` are `.cmd` files.
    #[cfg(windows)]
    let name = which::which(name).unwrap_or_else(|_| name.into());
    Command::new(name)
}

/// Logs each line as it comes, and keeps the text until it passes the limit.
async fn relay(name: &str, pipe: Option<impl AsyncRead + Unpin>, kept: &mut String) {
    let Some(mut pipe) = pipe.map(BufReader::new) else { return };
    let mut line = Vec::new();
    while let Ok(1..) = (&mut pipe).take(SIZE_LIMIT as u64).read_until(b'\n', &mut line).await {
        let text = String::from_utf8_lossy(&line);
        log::info(format_args!("{name}: {}", text.trim_end()));
        if kept.len() <= SIZE_LIMIT {
            kept.push_str(&text);
        }
        line.clear();
    }
}

/// A program and all that it starts. They are killed if this is dropped while they run.
struct Group {
    leader: Child,
    id: Option<u32>,
    #[cfg(windows)]
    job: Option<windows::Job>,
}

impl Group {
    fn spawn(name: &str, arguments: &[String], environment: &BTreeMap<String, String>) -> io::Result<Self> {
        let mut command = command(name);
        command.args(arguments).envs(environment).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // In the terminal's group it would get Ctrl-C twice, which many programs take as "quit at once".
        #[cfg(unix)]
        command.process_group(0);
        #[cfg(windows)]
        windows::give_own_group(&mut command);
        // A shell's background job ignores SIGINT, and a program would inherit that.
        // SAFETY: `signal` may be called between fork and exec.
        #[cfg(unix)]
        unsafe {
            command.pre_exec(|| {
                libc::signal(libc::SIGINT, libc::SIG_DFL);
                Ok(())
            });
        }
        let leader = command.spawn()?;
        Ok(Group {
            id: leader.id(),
            #[cfg(windows)]
            job: windows::Job::of(&leader),
            leader,
        })
    }

    fn interrupt(&mut self) {
        #[cfg(unix)]
        self.signal(libc::SIGINT);
        #[cfg(windows)]
        self.id.into_iter().for_each(windows::interrupt);
    }

    fn kill(&mut self) {
        #[cfg(unix)]
        self.signal(libc::SIGKILL);
        #[cfg(windows)]
        self.job.iter().filter(|_| self.id.is_some()).for_each(windows::Job::kill);
        let _ = self.leader.start_kill();
    }

    #[cfg(unix)]
    fn signal(&self, signal: libc::c_int) {
        if let Some(id) = self.id.and_then(|id| libc::pid_t::try_from(id).ok()) {
            // SAFETY: killpg takes no pointer, and `id` names the group that was made for this program.
            unsafe { libc::killpg(id, signal) };
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::path::Path;

    use super::*;

    /// Runs a script in `$DIR`, which must make the file `ready` there.
    fn script(text: &str, folder: &Path) -> (Vec<String>, BTreeMap<String, String>) {
        let arguments = ["sh", "-c", &format!("cd \"$DIR\"; {text}")].map(String::from).to_vec();
        (arguments, [("DIR".to_owned(), folder.display().to_string())].into())
    }

    async fn ready(folder: &Path) {
        while !folder.join("ready").exists() {
            sleep(Duration::from_millis(5)).await;
        }
    }

    async fn interrupt(text: &str, folder: &Path, grace: Duration) -> Error {
        let ((arguments, environment), stop) = (script(text, folder), CancellationToken::new());
        let stopping = async {
            ready(folder).await;
            stop.cancel();
        };
        tokio::join!(run_with_grace(&arguments, &environment, &stop, grace), stopping).0.unwrap_err()
    }

    #[tokio::test]
    async fn arguments_stay_text_and_any_exit_is_a_result() {
        let folder = tempfile::tempdir().unwrap();
        let (mut arguments, environment) =
            script(r#"cat; printf '%s\n\377' "$0"; echo oops >&2; exit 3"#, folder.path());
        arguments.push("$(id); a  b".to_owned());
        let output = run(&arguments, &environment, &CancellationToken::new()).await.unwrap();
        assert_eq!((output.code, &*output.stdout, &*output.stderr), (Some(3), "$(id); a  b\n\u{fffd}", "oops\n"));
    }

    #[tokio::test]
    async fn a_missing_program_is_named() {
        let error =
            run(&["no-such-program".to_owned()], &BTreeMap::new(), &CancellationToken::new()).await.unwrap_err();
        assert!(error.message.starts_with("the program `no-such-program` was not found"), "{error}");
    }

    #[tokio::test]
    async fn stopping_lets_the_program_tidy_up() {
        let folder = tempfile::tempdir().unwrap();
        let text = "trap 'touch tidied; exit' INT; : > ready; while :; do sleep 0.05; done";
        assert_eq!(interrupt(text, folder.path(), GRACE).await.kind, ErrorKind::Stopped);
        assert!(folder.path().join("tidied").exists());
    }

    #[tokio::test]
    async fn a_program_that_ignores_the_interrupt_is_killed() {
        let folder = tempfile::tempdir().unwrap();
        let text = "trap '' INT; : > ready; sleep 30; touch survived";
        assert_eq!(interrupt(text, folder.path(), Duration::from_millis(50)).await.kind, ErrorKind::Stopped);
        assert!(!folder.path().join("survived").exists());
    }

    #[tokio::test]
    async fn dropping_the_step_kills_the_programs_children_too() {
        let folder = tempfile::tempdir().unwrap();
        let text = "mkfifo pipe; (exec 3<>pipe; : > ready; sleep 30; echo survived >&3) & wait";
        let ((arguments, environment), stop) = (script(text, folder.path()), CancellationToken::new());
        let opening = async {
            ready(folder.path()).await;
            std::fs::File::open(folder.path().join("pipe")).unwrap()
        };
        let pipe = tokio::select! {
            ended = run(&arguments, &environment, &stop) => panic!("{ended:?}"),
            pipe = opening => pipe,
        };
        assert_eq!(io::read_to_string(pipe).unwrap(), "");
    }
}
