//! The mock speaks each way of calling that a spec can describe.

use specform_tests::{Project, cli, fixture_sources};

#[test]
fn headers_forms_patches_and_links_pass_every_stage() {
    let Some(cli) = cli() else { return };
    let project = Project::new("");
    // Under the fixture's name, the two builds would overwrite each other's binary.
    for (path, bytes) in fixture_sources().files {
        if let Some(file) = path.strip_prefix("specs/calls/") {
            project.write(&format!("specs/mocked/{file}"), bytes);
        }
    }
    let printed = project.run(&["test", "--cli", cli.to_str().unwrap()]).success();
    assert!(printed.contains("4 passed, 0 failed, 0 skipped"), "{printed}");
}
