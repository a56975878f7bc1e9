//! What was written against the first release still works. The data is in `tests/compat/`.

mod commands;
mod programs;
mod recording;
mod state;

// These pass by compiling.
#[allow(warnings, clippy::all)]
#[rustfmt::skip]
#[path = "../../compat/api"]
mod api {
    mod constructs;
    mod generator;
    mod runtime;
}

use std::path::PathBuf;

/// A file or folder in `tests/compat/`.
fn frozen(path: &str) -> PathBuf {
    specform_tests::root().join("tests/compat").join(path)
}

#[track_caller]
fn read(path: &str) -> String {
    std::fs::read_to_string(frozen(path)).unwrap()
}
