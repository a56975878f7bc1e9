//! A case is a file: each fixture's Rust, and the report for each file in `errors/`.
//! To accept changes, run with `INSTA_UPDATE=always` and read the diff.

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};

use specform::{emit, project};
use specform_tests::{fixtures, root, sources};

/// Compares each named text with `tests/FOLDER/NAME.snap`, and goes on after a difference so that all are shown.
fn assert_snapshots(folder: &str, cases: Vec<(String, String)>) {
    assert!(!cases.is_empty());
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(root().join("tests").join(folder));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    let differs = |(name, text): &&(String, String)| {
        catch_unwind(AssertUnwindSafe(|| settings.bind(|| insta::assert_snapshot!(name.as_str(), text)))).is_err()
    };
    let differing: Vec<&String> = cases.iter().filter(differs).map(|(name, _)| name).collect();
    assert!(differing.is_empty(), "these snapshots in tests/{folder} differ: {differing:?}");

    for name in stems(folder, ".snap") {
        assert!(cases.iter().any(|case| case.0 == name), "tests/{folder}/{name}.snap has no case; remove it");
    }
}

fn stems(folder: &str, ending: &str) -> Vec<String> {
    let entries = fs::read_dir(root().join("tests").join(folder)).unwrap();
    entries.filter_map(|entry| Some(entry.ok()?.file_name().to_str()?.strip_suffix(ending)?.to_owned())).collect()
}

#[test]
fn emitted_rust() {
    let case = |provider: &specform::model::Provider| {
        let files = emit::provider(provider).into_iter().map(|(path, text)| format!("// file: {path}\n{text}\n"));
        (provider.name.clone(), files.collect())
    };
    assert_snapshots("fixtures/snapshots", fixtures().providers.iter().map(case).collect());
}

#[test]
fn error_reports() {
    let case = |name: String| {
        let text = fs::read_to_string(root().join(format!("tests/errors/{name}.txt"))).unwrap();
        let Err(report) = project::check(&sources(&text)) else { panic!("tests/errors/{name}.txt passes the checks") };
        (name, report.to_string())
    };
    assert_snapshots("errors", stems("errors", ".txt").into_iter().map(case).collect());
}
