//! A step that runs a program.

use super::Run;
use crate::program::Output;
use crate::{Error, Result, Value, json, template};

#[must_use]
pub struct Program<'a> {
    arguments: Vec<String>,
    environment: Vec<(&'a str, Value)>,
    ignore: &'a [i32],
}

impl<'a> Program<'a> {
    /// The program and its arguments. Null ones are left out.
    pub fn new(arguments: &[Value]) -> Self {
        Program {
            arguments: arguments.iter().filter_map(template::words).collect(),
            environment: Vec::new(),
            ignore: &[],
        }
    }

    pub fn environment(mut self, name: &'a str, value: impl Into<Value>) -> Self {
        self.environment.push((name, value.into()));
        self
    }

    /// Exit codes, besides 0, that are no failure.
    pub fn ignore(self, ignore: &'a [i32]) -> Self {
        Program { ignore, ..self }
    }
}

impl Run<'_> {
    /// The output is also the step's reply, as `code`, `stdout` and `stderr`.
    pub fn program(&self, program: Program) -> Result<Output> {
        const LINES_SHOWN: usize = 20;
        let (job, arguments) = (self.job, &program.arguments);
        let mut environment = job.environment()?;
        environment.extend(
            program.environment.iter().filter_map(|(name, value)| Some(((*name).to_owned(), template::words(value)?))),
        );
        job.check_time()?;
        // The program is asked to stop, at Ctrl-C or at the deadline, and gets time to clean up.
        let stop = job.host.stop.child_token();
        let ran = job.host.runtime.block_on(async {
            let timer = async {
                tokio::time::sleep_until(job.deadline.get().into()).await;
                stop.cancel();
                std::future::pending().await
            };
            tokio::select! { result = crate::program::run(arguments, &environment, &stop) => result, never = timer => never }
        });
        job.live.take();
        let command = arguments.iter().take(3).map(String::as_str).collect::<Vec<_>>().join(" ");
        let output = ran.map_err(|error| {
            job.check_time().err().map_or(error, |end| Error::new(end.kind, format!("{end} while running `{command}`")))
        })?;
        if !output.code.is_some_and(|code| code == 0 || program.ignore.contains(&code)) {
            let said: Vec<&str> = output.stdout.lines().chain(output.stderr.lines()).collect();
            let ending = output.code.map_or("was killed".to_owned(), |code| format!("exited with {code}"));
            return Err(Error::failed(format!(
                "`{command}` {ending}:\n{}",
                said[said.len().saturating_sub(LINES_SHOWN)..].join("\n")
            )));
        }
        self.set_reply(json!({ "code": output.code, "stdout": output.stdout, "stderr": output.stderr }));
        Ok(output)
    }
}
