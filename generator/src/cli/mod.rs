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

mod generate;

use std::process::ExitCode;

use annotate_snippets::renderer::DEFAULT_ERROR_STYLE;
use clap::{Parser, Subcommand};

use crate::failure::Failure;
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
}

/// Runs the command that the process was given, on the project in the current folder.
pub fn main() -> ExitCode {
    let workspace = Workspace::new("");
    let outcome = match Cli::parse().command.unwrap_or(Command::Generate(generate::Args::default())) {
        Command::Generate(args) => generate::run(&workspace, args),
    };
    let Err(failure) = outcome else { return ExitCode::SUCCESS };
    match &failure {
        Failure::Specs(report) => note!("{}", report.styled()),
        other => note!("{DEFAULT_ERROR_STYLE}error{DEFAULT_ERROR_STYLE:#}: {other}"),
    }
    ExitCode::from(if matches!(failure, Failure::Usage(_)) { 2 } else { 1 })
}
