//! The mock, derived examples and `specform test`.

mod api;
mod calls;
mod commands;
mod examples;
mod masks;
mod recording;

use specform::model::Provider;

const SPECS: &str = include_str!("specs.txt");

fn provider(specs: &str) -> Provider {
    specform::project::check(&specform_tests::sources(specs)).unwrap().providers.remove(0)
}
