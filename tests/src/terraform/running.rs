//! The CLI while it runs.

use std::fs;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::NamedTempFile;

use crate::Output;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(300);

/// Dropping it kills the CLI and its provider.
pub struct Running {
    child: Child,
    stdout: NamedTempFile,
    stderr: NamedTempFile,
}

impl Running {
    pub(super) fn start(mut command: Command) -> Self {
        let (stdout, stderr) = (NamedTempFile::new().unwrap(), NamedTempFile::new().unwrap());
        command.stdin(Stdio::null()).stdout(stdout.reopen().unwrap()).stderr(stderr.reopen().unwrap());
        Running { child: command.process_group(0).spawn().unwrap(), stdout, stderr }
    }

    /// Presses Ctrl-C, which a terminal sends to the CLI and the provider alike.
    pub fn interrupt(&mut self) {
        self.signal(libc::SIGINT);
    }

    /// Kills the CLI alone, as a cancelled job does, and returns once nothing that it started is running.
    #[track_caller]
    pub fn kill_and_wait_for_providers(mut self) {
        let group = self.child.id().to_string();
        let running = || {
            let listed = Output::from(Command::new("ps").args(["-A", "-o", "pgid=,stat="]).output().unwrap()).success();
            listed.lines().filter(|line| line.split_whitespace().next() == Some(&group) && !line.contains('Z')).count()
        };
        assert!(running() > 1, "the CLI has started no provider");
        self.child.kill().unwrap();
        let start = Instant::now();
        while running() > 0 {
            assert!(start.elapsed() < PATIENCE, "a provider outlives its CLI");
            std::thread::sleep(Duration::from_millis(100));
        }
    }

    /// Returns once something has happened, such as a request reaching a fake.
    #[track_caller]
    pub fn wait_until(&mut self, mut happened: impl FnMut() -> bool) {
        let mut seen = false;
        self.poll(|| {
            seen = happened();
            seen
        });
        assert!(seen || happened(), "the CLI ended first{}", self.output());
    }

    #[track_caller]
    pub fn wait(mut self) -> Output {
        self.poll(|| false);
        self.output()
    }

    #[track_caller]
    fn poll(&mut self, mut is_done: impl FnMut() -> bool) {
        let start = Instant::now();
        while self.child.try_wait().unwrap().is_none() && !is_done() {
            assert!(start.elapsed() < PATIENCE, "the CLI hangs{}", self.output());
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    fn output(&mut self) -> Output {
        let text = |file: &NamedTempFile| String::from_utf8_lossy(&fs::read(file).unwrap()).into_owned();
        let code = self.child.try_wait().unwrap().and_then(|status| status.code());
        Output { code, stdout: text(&self.stdout), stderr: text(&self.stderr) }
    }

    fn signal(&mut self, signal: i32) {
        if matches!(self.child.try_wait(), Ok(None)) {
            // SAFETY: no memory is involved, and the group is still ours since its leader has not been reaped.
            unsafe { libc::killpg(self.child.id().cast_signed(), signal) };
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.signal(libc::SIGKILL);
        let _ = self.child.wait();
    }
}
