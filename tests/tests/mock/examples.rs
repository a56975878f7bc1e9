//! What derived examples look like. `commands` has the CLI judge them.

use specform::example;
use specform::model::Provider;

use crate::{SPECS, provider};

fn all(provider: &Provider) -> String {
    let texts = provider.resources.iter().flat_map(|resource| {
        let titled = |title, text| format!("# {:?} {}, {title}\n{text}", resource.kind, resource.name);
        let updated = example::updated(provider, resource).map(|text| titled("updated", text));
        [titled("minimal", example::minimal(provider, resource))].into_iter().chain(updated)
    });
    texts.collect::<Vec<_>>().join("\n")
}

#[test]
fn attributes() {
    insta::assert_snapshot!(all(&provider(SPECS)));
}

#[test]
fn blocks() {
    let provider = provider(&SPECS.replace("case: camel", "style: blocks"));
    let pen = provider.resources.iter().find(|resource| resource.name == "pen").unwrap();
    insta::assert_snapshot!(example::updated(&provider, pen).unwrap());
}
