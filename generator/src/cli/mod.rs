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
mod completions;
mod diff;
mod generate;
mod import;
mod init;
mod mock;
mod package;
mod probe;
mod reference;
mod schema;
mod test;

use std::process::ExitCode;

use annotate_snippets::renderer::DEFAULT_ERROR_STYLE;
use clap::{Parser, Subcommand};
use include_dir::Dir;

use crate::problem::failure::Failure;
use crate::workspace::Workspace;

/// What Linux gives a main thread. Windows gives an eighth of that, too little for deeply nested specs.
const STACK_BYTES: usize = 8 << 20;

/// Generates Terraform and OpenTofu providers from the YAML specs in specs/. With no command, runs `generate`.
#[derive(Parser)]
#[command(name = "specform", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Init(init::Args),
    Import(import::Args),
    Generate(generate::Args),
    Build(build::Args),
    Mock(mock::Args),
    Probe(probe::Args),
    Test(test::Args),
    Diff(diff::Args),
    Package(package::Args),
    Reference(reference::Args),
    Schema(schema::Args),
    Completions(completions::Args),
}

/// Runs the command that the process was given, on the project in the current folder.
pub fn main(embedded: &'static Dir<'static>) -> ExitCode {
    let command = Cli::parse().command.unwrap_or(Command::Generate(generate::Args::default()));
    let work = move || run(command, embedded).map_or_else(fail, |()| ExitCode::SUCCESS);
    let thread = std::thread::Builder::new().name("main".into()).stack_size(STACK_BYTES).spawn(work);
    thread.expect("a thread can be started").join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

fn run(command: Command, embedded: &'static Dir<'static>) -> Result<(), Failure> {
    let workspace = Workspace::find("", embedded)?;
    match command {
        Command::Init(args) => init::run(embedded, args),
        Command::Import(args) => import::run(&workspace, args),
        Command::Generate(args) => generate::run(&workspace, args),
        Command::Build(args) => build::run(&workspace, args),
        Command::Mock(args) => mock::run(&workspace, args),
        Command::Probe(args) => probe::run(&workspace, args),
        Command::Test(args) => test::run(&workspace, args),
        Command::Diff(args) => diff::run(&workspace, args),
        Command::Package(args) => package::run(&workspace, args),
        Command::Reference(args) => reference::run(args),
        Command::Schema(args) => schema::run(args),
        Command::Completions(args) => completions::run(args),
    }
}

fn fail(failure: Failure) -> ExitCode {
    match &failure {
        Failure::Specs(report) => note!("{}", report.styled()),
        other => note!("{DEFAULT_ERROR_STYLE}error{DEFAULT_ERROR_STYLE:#}: {other}"),
    }
    ExitCode::from(if matches!(failure, Failure::Usage(_)) { 2 } else { 1 })
}
