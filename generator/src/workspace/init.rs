//! The skeleton of a new project.

use std::fs;
use std::path::Path;

use include_dir::{Dir, include_dir};
use minijinja::context;

use crate::output::libraries::text_files;
use crate::output::template::render;
use crate::problem::failure::{Context, Failure};
use crate::{Files, output};

/// A name's leading `dot.` stands for a dot, which packaging would drop. Only `.jinja` files are rendered.
static SKELETON: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/$CARRIED/templates/init");

/// Writes the skeleton in `root`, and returns those of its files that were there already and are left as they were.
pub fn project(root: &Path) -> Result<Vec<String>, Failure> {
    if root.join("specs").exists() {
        return Err(Failure::Finding(format!("{} already has a specs/ folder", root.display())));
    }
    fs::create_dir_all(root).cannot("create", root)?;
    let whole_path = root.canonicalize().cannot("find", root)?;
    let mut kept = Vec::new();
    for (path, text) in skeleton(&whole_path.file_name().unwrap_or_default().to_string_lossy()) {
        if root.join(&path).symlink_metadata().is_ok() {
            kept.push(path);
        } else {
            output::replace(&root.join(path), |new| fs::write(new, text))?;
        }
    }
    Ok(kept)
}

fn skeleton(name: &str) -> Files {
    let file = |(path, text): (String, String)| {
        let path = format!("/{path}").replace("/dot.", "/.").split_off(1);
        match path.strip_suffix(".jinja") {
            Some(path) => {
                (path.to_owned(), render(&text, context! { name => name, version => env!("CARGO_PKG_VERSION") }))
            }
            None => (path, text),
        }
    };
    text_files(&SKELETON).into_iter().map(file).collect()
}
