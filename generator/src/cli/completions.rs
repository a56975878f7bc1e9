//! `specform completions`.

use clap::CommandFactory;
use clap_complete::Shell;

use crate::problem::failure::Failure;

/// Prints a script that makes a shell complete specform's arguments
#[derive(clap::Args)]
#[command(after_help = "For example, in ~/.bashrc: source <(specform completions bash)")]
pub struct Args {
    /// The shell
    shell: Shell,
}

pub fn run(args: Args) -> Result<(), Failure> {
    // Gathered first, since clap_complete panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut super::Cli::command(), "specform", &mut script);
    say!("{}", String::from_utf8_lossy(&script).trim_end());
    Ok(())
}
