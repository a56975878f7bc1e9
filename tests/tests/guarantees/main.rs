//! What every generated provider promises, through the real CLI.

mod absence;
mod api;
mod blocks;
mod calls;
mod clouds;
mod derived;
mod elements;
mod failures;
mod formulas;
mod generator;
mod imported;
mod masks;
mod merged;
mod numbers;
mod plans;
mod polling;
mod removal;
mod round_trip;
mod secrets;
mod validation;

use specform_tests::Terraform;

use api::Api;

const TOKEN: &str = "planted-token";

/// A fixture's provider and an empty API. Returns from the test if there is no CLI.
macro_rules! start {
    ($fixture:literal) => {{
        let Some(pair) = crate::connect($fixture) else { return };
        pair
    }};
}
use start;

fn connect(fixture: &str) -> Option<(Terraform, Api)> {
    let (mut terraform, api) = (Terraform::fixture(fixture)?, Api::start());
    terraform
        .env("ACME_TOKEN", TOKEN)
        .write("provider.tf", &format!("provider \"{fixture}\" {{ endpoint = \"{}\" }}", api.url));
    Some((terraform, api))
}

const SERVER: &str = "acme_server.a";

fn server(arguments: &str) -> String {
    format!("resource \"acme_server\" \"a\" {{\nname = \"web\"\n{arguments}\n}}\n")
}

/// A resource of the `things` fixture.
fn thing(kind: &str, arguments: &str) -> String {
    format!("resource \"things_{kind}\" \"a\" {{\nname = \"a\"\n{arguments}\n}}\n")
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in: {text}");
}
