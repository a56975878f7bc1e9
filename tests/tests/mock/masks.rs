//! The mock masks secrets as the spec says, and `specform test` expects that.

use specform::mock::{Mock, Options};
use specform_tests::{Project, cli};

const SPECS: &str = concat!(
    "# file: specs/masked/provider.yaml\n",
    "format: 1\nsettings: { endpoint: string }\nendpoints: { api: { setting: endpoint } }\n",
    "# file: specs/masked/feed.yaml\n",
    include_str!("../../fixtures/specs/acme/feed.yaml"),
);

#[test]
fn a_read_shows_masks() {
    let mock = Mock::start(&crate::provider(SPECS), &Options::default()).unwrap();
    let send = |line: &str, body: &str| crate::api::raw(&mock, line, body);
    let created = send("POST /api/feeds", r#"{"name":"a","password":"secret","options":{"pin":"secret"}}"#);
    assert!(created.contains(r#""key":"mock-key-"#), "{created}");
    let read = send("GET /api/feeds/a", "");
    for masked in [r#""password":"***""#, r#""pin":"***""#, r#""key":"***""#] {
        assert!(read.contains(masked), "{read}");
    }
}

#[test]
fn masked_fields_pass_every_stage() {
    let Some(cli) = cli() else { return };
    let printed = Project::new(SPECS).run(&["test", "--cli", cli.to_str().unwrap()]).success();
    assert!(printed.contains("1 passed, 0 failed, 0 skipped"), "{printed}");
}
