//! The command line. Each command is a file here with its `Args` and a `run`.

/// `println!` that strips colours from a pipe and does not panic when the reader has gone.
macro_rules! say {
    ($($text:tt)*) => {{
        use std::io::Write as _;
        let _ = writeln!(anstream::stdout(), $($text)*);
    }};
}

/// The same for standard error, where progress and warnings go.
macro_rules! note {
    ($($text:tt)*) => {{
        use std::io::Write as _;
        let _ = writeln!(anstream::stderr(), $($text)*);
    }};
}

mod build;
mod generate;

use std::path::PathBuf;
use std::process::ExitCode;

use annotate_snippets::renderer::DEFAULT_ERROR_STYLE;
use clap::{Parser, Subcommand};
use include_dir::Dir;

use crate::failure::Failure;
use crate::libraries::Libraries;
use crate::workspace::Workspace;

/// Generates Terraform and OpenTofu providers from the YAML specs in specs/. With no command, runs `generate`.
#[derive(Parser)]
#[command(name = "specform", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Generate(generate::Args),
    Build(build::Args),
}

/// Runs the command that the process was given, on the project in the current folder.
pub fn main(embedded: &'static Dir<'static>) -> ExitCode {
    let command = Cli::parse().command.unwrap_or(Command::Generate(generate::Args::default()));
    let root = PathBuf::new();
    let outcome = Libraries::find(&root, embedded).and_then(|libraries| run(Workspace { root, libraries }, command));
    outcome.map_or_else(fail, |()| ExitCode::SUCCESS)
}

fn run(workspace: Workspace, command: Command) -> Result<(), Failure> {
    match command {
        Command::Generate(args) => generate::run(&workspace, args),
        Command::Build(args) => build::run(&workspace, args),
    }
}

fn fail(failure: Failure) -> ExitCode {
    match &failure {
        Failure::Specs(report) => note!("{}", report.styled()),
        other => note!("{DEFAULT_ERROR_STYLE}error{DEFAULT_ERROR_STYLE:#}: {other}"),
    }
    ExitCode::from(if matches!(failure, Failure::Usage(_)) { 2 } else { 1 })
}
