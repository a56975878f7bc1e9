//! Running Terraform or OpenTofu on a provider.

pub mod folder;
pub mod schema;

use std::env;
use std::path::PathBuf;

/// `terraform` or else `tofu`, on the PATH.
pub fn find_cli() -> Option<PathBuf> {
    let folders: Vec<PathBuf> = env::split_paths(&env::var_os("PATH")?).collect();
    let files = ["terraform", "tofu"].map(|name| format!("{name}{}", env::consts::EXE_SUFFIX));
    files.iter().flat_map(|file| folders.iter().map(move |folder| folder.join(file))).find(|path| path.is_file())
}
