//! The release's commands and flags, of specform and of a provider.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use specform_tests::{Output, Project};

use crate::{frozen, programs, read};

/// The exit status and arguments on each line of a file.
fn lines(text: &str) -> impl Iterator<Item = (i32, Vec<&str>)> {
    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(|line| {
        let mut words = line.split_whitespace();
        (words.next().unwrap().parse().unwrap(), words.collect())
    })
}

#[test]
fn specform_takes_every_command_and_flag() {
    let project = Project::new("");
    project.write("library.json", std::fs::read(frozen("commands/library.json")).unwrap());
    let git = |arguments: &str| {
        let mut git = Command::new("git");
        git.current_dir(project.path("")).args(["-c", "user.name=test", "-c", "user.email=test@example.com"]);
        Output::from(git.args(arguments.split(' ')).output().unwrap()).success();
    };
    git("init");
    git("commit --allow-empty --no-gpg-sign --message start");

    // Wrong usage of any kind has status 2, but only the parser of arguments points to --help.
    let is_refused = |output: &Output| output.stderr.contains("try '--help'");
    assert!(is_refused(&project.run(&["build", "--no-such-flag"])));
    for (status, arguments) in lines(&read("commands/specform.txt")) {
        let output = project.run(&arguments);
        assert!(output.code == Some(status) && !is_refused(&output), "specform {}{output}", arguments.join(" "));
    }
}

#[test]
fn a_provider_takes_every_command_and_flag() {
    for (status, arguments) in lines(&read("commands/provider.txt")) {
        let output = Output::from(forms().args(&arguments).output().unwrap());
        assert_eq!(output.code, Some(status), "{}{output}", arguments.join(" "));
    }
    for flag in ["--debug", "-debug"] {
        let mut serving = forms().arg(flag).stdout(Stdio::piped()).spawn().unwrap();
        let mut printed = BufReader::new(serving.stdout.take().unwrap()).lines().map(Result::unwrap);
        let can_attach = printed.any(|line| line.contains("TF_REATTACH_PROVIDERS="));
        serving.kill().and_then(|()| serving.wait()).unwrap();
        assert!(can_attach, "{flag} did not say how to attach");
    }
}

/// A provider with nothing to sweep, which therefore calls no API.
fn forms() -> Command {
    let mut command = Command::new(programs::provider("forms"));
    command.env_clear();
    command
}
