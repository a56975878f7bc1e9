//! The README and `docs/`: their spec samples and links. `.ci/checks/tutorial.sh` runs their commands.

mod links;
mod samples;

use std::fs;

use specform_tests::root;

/// Each page's path from the repository's root, and its text.
fn pages() -> Vec<(String, String)> {
    let names = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().file_name());
    let paths = names.map(|name| format!("docs/{}", name.display())).chain(["README.md".to_owned()]);
    let read = |path: String| (path.clone(), fs::read_to_string(root().join(path)).unwrap());
    paths.filter(|path| path.ends_with(".md")).map(read).collect()
}
