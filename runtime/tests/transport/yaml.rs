use std::collections::BTreeMap;

use proptest::prelude::*;
use specform_runtime::ErrorKind::Failed;
use specform_runtime::transport::{Format, Method, Request, store};
use specform_runtime::{Json, Result, json};

use crate::support::*;

/// Stores a body in one format and reads it in another.
fn convert(body: Json, from: Format, to: Format) -> Result<Json> {
    let folder = tempfile::tempdir().unwrap();
    let request = Request::new(Method::GET, folder.path().to_str().unwrap(), "document");
    tokio::runtime::Builder::new_current_thread().build().unwrap().block_on(async {
        let put = Request { method: Method::PUT, body: Some(body), format: from, ..request.clone() };
        store::send(&put, &BTreeMap::new()).await?;
        Ok(store::send(&Request { format: to, ..request }, &BTreeMap::new()).await?.body)
    })
}

fn read(text: &str) -> Result<Json> {
    convert(text.into(), Format::Text, Format::Yaml)
}

fn write(document: &Json) -> String {
    convert(document.clone(), Format::Yaml, Format::Text).unwrap().as_str().unwrap().to_owned()
}

const TRAPS: &[&str] = &[
    "on",
    "Off",
    "y",
    "N",
    "yes",
    "null",
    "~",
    "",
    "12:30",
    "190:20:30.15",
    "0042",
    "0o17",
    "0x1F",
    "0b1",
    "1_000",
    "1e3",
    ".5",
    "+1",
    "-.inf",
    ".NaN",
    "2001-12-14",
    "2001-12-14T21:59:43Z",
    "2001-12-14 21:59:43.10 -5",
    "<<",
    "=",
    "- a",
    "a: b",
    "a #b",
    "a:",
    "---",
];

#[test]
fn documents_are_read_as_people_save_them() {
    let text = "\u{feff}---\r\n# note\r\nbase: &base {a: 1, b: 2}\r\nmore:\r\n  <<: *base\r\n  b: 3\r\ntext: |\r\n  x\r\n---\r\n";
    assert_eq!(read(text).unwrap(), json!({ "base": { "a": 1, "b": 2 }, "more": { "a": 1, "b": 3 }, "text": "x\n" }));
}

#[test]
fn plain_scalars_follow_version_1_1() {
    let text = "on: [yes, Off, 0644, 089, 1_000, 3.5, 12:30, 2001-12-14, 1.2.3, +inf]\n80: ['yes', \"0644\", !!str on]\nz: >-\n  no";
    let plain = json!([true, false, 420, 89, 1000, 3.5, "12:30", "2001-12-14", "1.2.3", "+inf"]);
    assert_eq!(read(text).unwrap(), json!({ "on": plain, "80": ["yes", "0644", "on"], "z": "no" }));
}

#[test]
fn what_is_ambiguous_or_broken_is_refused() {
    assert_fails(read("a: 1\na: 2"), Failed, "\"a\" is repeated");
    assert_fails(read("a: 1\n---\nb: 2"), Failed, "more than one document");
    assert_fails(read("a: [1\nb: 2"), Failed, "line 2");
    assert_fails(read("a: &a [*a]"), Failed, "recursion limit");
    let bomb: String = (1..30).map(|n| format!("k{n}: &a{n} [*a{0}, *a{0}, *a{0}]\n", n - 1)).collect();
    assert_fails(read(&format!("k0: &a0 x\n{bomb}")), Failed, "repetition limit");
}

#[test]
fn documents_are_written_readably_with_every_trap_quoted() {
    let document = json!({ "spec": { "zones": [{ "cidr": "10.0.0.0/8", "size": "20Gi" }], "run": "a\n  b\n", "dns": {}, "big": 1e21 } });
    let expected =
        "spec:\n  zones:\n  - cidr: 10.0.0.0/8\n    size: 20Gi\n  run: |\n    a\n      b\n  dns: {}\n  big: 1.0e+21\n";
    assert_eq!(write(&document), expected);
    for trap in TRAPS {
        assert_eq!(write(&json!({ *trap: trap })), format!("{trap:?}: {trap:?}\n"));
    }
}

fn documents() -> impl Strategy<Value = Json> {
    let text = prop_oneof![
        8 => prop::sample::select(TRAPS).prop_map(String::from),
        8 => "[-0-9:._eExX+TZ ]{1,8}",
        8 => "[a-c \n#:-]{1,10}",
        8 => "[ -~\t\r\n\u{0}\u{7f}\u{85}\u{a0}\u{2028}\u{feff}é😀]{0,8}",
        1 => Just("k".repeat(1100)),
    ]
    .boxed();
    let leaf = prop_oneof![
        1 => any::<Option<bool>>().prop_map(Json::from),
        1 => any::<i64>().prop_map(Json::from),
        1 => any::<f64>().prop_map(Json::from),
        6 => text.clone().prop_map(Json::from),
    ];
    let tree = leaf.prop_recursive(3, 20, 4, move |inner| {
        let map = prop::collection::vec((text.clone(), inner.clone()), 0..4).prop_map(Json::from_iter);
        prop_oneof![prop::collection::vec(inner, 0..4).prop_map(Json::from), map]
    });
    prop::collection::vec(tree, 1..20).prop_map(Json::from)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn what_is_written_reads_the_same_in_both_versions(document in documents()) {
        let text = write(&document);
        prop_assert_eq!(&read(&text).unwrap(), &document, "{}", text);
        prop_assert_eq!(&serde_yaml::from_str::<Json>(&text).unwrap(), &document, "{}", text);
    }
}

#[test]
#[ignore = "needs python3 with PyYAML, an independent reader of YAML 1.1"]
fn pyyaml_reads_the_same() {
    use proptest::strategy::ValueTree;
    let (mut runner, documents) = (proptest::test_runner::TestRunner::deterministic(), documents());
    let all: Json = (0..100).map(|_| documents.new_tree(&mut runner).unwrap().current()).collect();
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("yaml"), write(&all)).unwrap();
    std::fs::write(folder.path().join("json"), all.to_string()).unwrap();
    let check = "import json, yaml; assert yaml.safe_load(open('yaml', 'rb')) == json.load(open('json', 'rb'))";
    assert!(std::process::Command::new("python3").args(["-c", check]).current_dir(&folder).status().unwrap().success());
}
