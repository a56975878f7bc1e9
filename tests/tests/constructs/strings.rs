//! Any string survives both formats, as the CLI itself reads them.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::json;
use specform_constructs::prelude::*;

use crate::in_both_formats;

const PIECES: &[&str] = &[
    "$",
    "%",
    "{",
    "}",
    "${",
    "%{",
    "$${",
    "%%{",
    "~",
    "\"",
    "\\",
    "\\n",
    "\n",
    "\r",
    "\t",
    "\0",
    " ",
    "//",
    "#",
    "/*",
    "for",
    "null",
    "<<E",
    "=",
    "a",
    "\u{feff}",
    "\u{600}",
    "\u{d4e}",
    "\u{301}",
    "\u{200d}",
    "\u{2028}",
    "\u{1f600}",
];

fn strings() -> Vec<String> {
    let piece = prop_oneof![4 => prop::sample::select(PIECES).prop_map(String::from), 1 => any::<char>().prop_map(String::from)];
    let string = prop::collection::vec(piece, 0..7).prop_map(|pieces| pieces.concat());
    let mut runner = TestRunner::deterministic();
    let random = (0..1000).map(|_| string.new_tree(&mut runner).unwrap().current());
    PIECES.iter().map(|piece| piece.to_string()).chain(random).collect()
}

#[test]
fn any_string_survives_both_formats() {
    let strings = strings();
    let mut stack = Stack::new();
    let gap = stack.local("gap", "|").unwrap();
    let list = || strings.iter().collect::<List<String>>();
    let keys = strings.iter().map(|text| Map::<bool>::from_iter([(text, true), (&"other".to_owned(), false)]));
    let keys: List<Map<bool>> = keys.collect();
    let defaults = stack.variable("texts", Variable::<List<String>>::new().with_default(list())).unwrap();
    let default_keys = stack.variable("keys", Variable::<List<Map<bool>>>::new().with_default(keys.clone())).unwrap();
    let joined: List<String> = strings.iter().map(|text| text![text, &gap, text, &gap, text]).collect();
    stack.output("literal", list()).unwrap();
    stack.output("in_call", Ref::<List<String>>::call("concat", &[&list()])).unwrap();
    stack.output("default", defaults).unwrap();
    stack.output("joined", joined).unwrap();
    stack.output("key", keys).unwrap();
    stack.output("default_key", default_keys).unwrap();

    // Terraform puts strings in Unicode's composed form. Spelling out each code point shows what that gives.
    let spell = |text: &String| text.chars().map(|it| format!("\\U{:08x}", u32::from(it))).collect::<String>();
    let spelled: String = strings.iter().map(|text| format!("\"{}\",", spell(text))).collect();

    for terraform in in_both_formats(&stack) {
        terraform.write("spelled.tf", &format!("output \"spelled\" {{ value = [{spelled}] }}")).apply();
        let outputs = terraform.outputs();
        for (index, original) in strings.iter().enumerate() {
            let text = outputs["spelled"][index].as_str().unwrap();
            assert!(text == original || !original.is_ascii());
            for place in ["literal", "in_call", "default"] {
                assert_eq!(outputs[place][index], text, "{place}");
            }
            assert_eq!(outputs["joined"][index], format!("{text}|{text}|{text}"));
            for place in ["key", "default_key"] {
                assert_eq!(outputs[place][index], json!({ text: true, "other": false }), "{place}");
            }
        }
    }
}
