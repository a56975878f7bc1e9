//! What the tests share: built providers, the command, and a Terraform or OpenTofu workspace.

mod output;
mod project;
mod providers;
mod terraform;

use std::path::{Path, PathBuf};

pub use output::Output;
pub use project::{Project, sources};
pub use providers::{
    all_fixture_providers, built, fixture_provider, fixture_sources, fixtures, generated_workspace, provider,
};
pub use terraform::{Plan, Running, Terraform, cli};

/// The repository's root.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The folder in which cargo put this test's profile, such as `target/debug`.
fn profile_dir() -> PathBuf {
    std::env::current_exe().unwrap().ancestors().nth(2).unwrap().to_owned()
}

/// Cargo's target folder.
pub fn target_dir() -> PathBuf {
    profile_dir().parent().unwrap().to_owned()
}
