//! Specs as people save and type them, and input past the limits.

use serde_json::json;
use specform::load::{self, SPEC_LIMIT, Sources, yaml};
use specform::spec::Resource;

fn resource(file: &str, bytes: impl Into<Vec<u8>>) -> Resource {
    let files = [("specs/a/provider.yaml".to_owned(), "format: 1".into()), (format!("specs/a/{file}"), bytes.into())];
    let mut loaded = load::folders(&Sources::from_iter(files), &mut Vec::new()).remove(0);
    assert_eq!(loaded.problems, []);
    loaded.folder.resources.remove(0).spec
}

#[track_caller]
fn assert_same(one: &str, other: &str) {
    assert_eq!(format!("{:#?}", resource("r.yaml", one)), format!("{:#?}", resource("r.yaml", other)));
}

#[test]
fn how_a_file_is_saved_does_not_matter() {
    let clean = "resource: café\ndescription: |\n  One.\n  Two.\n";
    let utf16: Vec<u8> = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let saved = [format!("\u{feff}{clean}").into_bytes(), clean.replace('\n', "\r\n").into_bytes(), utf16];
    for (file, bytes) in ["r.yaml", "r.yml", "r.YAML"].into_iter().zip(saved) {
        let read = resource(file, bytes);
        assert_eq!((read.resource.unwrap().as_str(), read.description.unwrap().as_str()), ("café", "One.\nTwo.\n"));
    }
}

#[test]
fn quotes_around_numbers_and_bools_do_not_matter() {
    assert_same(
        r#"fields: { a: { min: "1.5", max_items: "3", required: "True", immutable: "true", values: ["1", "true"] } }"#,
        "fields: { a: { min: 1.5, max_items: 3, required: true, immutable: true, values: [1, true] } }",
    );
}

#[test]
fn text_keeps_its_spelling() {
    let field = &resource("r.yaml", "fields: { a: { values: [True, 0x1F, 007], translate: { 1.10: x } } }").fields["a"];
    assert_eq!(field.values, ["True", "0x1F", "007"]);
    assert_eq!(field.translate["1.10"], "x");
}

#[test]
fn bare_items_and_shorthands_stand_for_the_long_forms() {
    assert_same(
        "fields: { a: int, b: { api: x.y, env: B, value: 1, merges: { if: c, value: d } } }",
        "fields: { a: { type: int }, b: { api: { path: x.y }, env: [B], value: [{ value: 1 }], merges: [{ if: c, value: d }] } }",
    );
}

#[test]
fn defaults_go_by_type_to_any_depth_and_own_keys_win() {
    let with_defaults = "
defaults:
  bool: { zero: exact, computed: true }
  list< int >: { unordered: true }
  enum: { default: 007, values: [007, x] }
  object: { immutable: true }
fields:
  a: bool
  b: { fields: { c: { type: bool, zero: sent, computed: false }, d: list<int>, e: list<bool> } }
  f: enum
  g: { values: [007] }";
    let written_out = "
fields:
  a: { type: bool, zero: exact, computed: true }
  b:
    immutable: true
    fields: { c: { type: bool, zero: sent }, d: { type: list<int>, unordered: true }, e: list<bool> }
  f: { type: enum, default: 007, values: [007, x] }
  g: { default: 007, values: [007] }";
    assert_eq!(resource("r.yaml", with_defaults).fields, resource("r.yaml", written_out).fields);
}

#[test]
fn null_is_a_value() {
    assert_eq!(resource("r.yaml", "fields: { a: { if_removed: null } }").fields["a"].if_removed, Some(json!(null)));
}

#[test]
fn merges_chain_and_own_keys_win() {
    assert_same(
        "x-a: &a { type: int, min: 0 }\nx-b: &b { <<: *a, max: 9 }\nfields: { n: { max: 5, <<: *b, min: 1 } }",
        "fields: { n: { type: int, min: 1, max: 5 } }",
    );
}

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, reason: &str) {
    let error = yaml::read(bytes.as_ref(), SPEC_LIMIT).map(drop).unwrap_err();
    assert!(error.message.contains(reason), "{error}");
}

#[test]
fn input_past_a_limit_is_refused() {
    assert_refused(vec![b' '; SPEC_LIMIT + 1], "larger than 8 MB");
    assert_refused(b"description: caf\xe9\n", "not UTF-8");
    assert_refused("[".repeat(1_000_000), "nests more than");
    assert_refused(r#"["]", "#.repeat(200_000), "nests more than");
    assert_refused("- ".repeat(10_000), "nests more than");
}

#[test]
fn brackets_in_prose_are_not_nesting() {
    let ranges = yaml::parse(&"- in [0, 1)\n".repeat(5000)).unwrap();
    assert_eq!(ranges[4999], "in [0, 1)");
}

#[test]
fn alias_bombs_are_refused() {
    let level = |n: usize| format!("a{n}: &a{n} [{}]\n", format!("*a{}, ", n - 1).repeat(9));
    assert_refused(format!("a0: &a0 x\n{}", (1..12).map(level).collect::<String>()), "aliases");
    // These use too few aliases for the parser's own guard.
    assert_refused(format!("a: &a [{}]\nb: [{}]", "1, ".repeat(2000), "*a, ".repeat(2000)), "aliases");
    assert_refused(format!("a: &a {}\nb: [{}]", "x".repeat(100_000), "*a, ".repeat(20_000)), "aliases");
}

#[test]
fn each_of_thousands_of_problems_has_its_line() {
    let fields: String = (0..3000).map(|n| format!("  f{n}: {{ tpye: int }}\n")).collect();
    let sources = Sources::from_iter([("specs/a/types/t.yaml", format!("fields:\n{fields}"))]);
    let report = specform::project::check(&sources).unwrap_err().to_string();
    assert_eq!(report.matches("unknown key `tpye`").count(), 3000);
    assert!(report.contains("specs/a/types/t.yaml:3001:12"));
}
