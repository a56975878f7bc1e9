mod disk;
mod messages;

use std::fs;
use std::path::{Path, PathBuf};

use super::Wanted;
use super::folders::Environment;
use crate::protocol::tests::{block, provider, resource};
use crate::schema::{Provider, Style};

static PROVIDER: Provider = provider(Style::Blocks, &block(&[]), &[&resource(&block(&[]))]);
static WANTED: Wanted = Wanted { provider: &PROVIDER, source: "former/acme", versions: "~> 2.1" };

/// With everything in one folder, and variables that hold paths in it.
fn environment(root: &Path, variables: &[(&str, &str)]) -> Environment {
    let all = [("HOME", "home"), ("XDG_DATA_DIRS", "shared")].iter().chain(variables);
    let variables = all.map(|(name, path)| (name.to_string(), root.join(path).into())).collect();
    Environment { variables, working: root.join("work") }
}

fn write(path: PathBuf, text: &str) -> PathBuf {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, text).unwrap();
    path
}
