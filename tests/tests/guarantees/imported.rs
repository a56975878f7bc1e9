//! What import could not read is taken on trust by the first apply, and by that one only.

use serde_json::json;

use crate::{start, thing};

const MACHINE: &str = "things_machine.a";

#[test]
fn the_first_apply_adopts_what_no_reply_shows_without_a_call() {
    let (terraform, api) = start!("things");
    let stored = json!({ "name": "a", "labels": { "team": "a", "other": "b" } });
    api.cloud().objects.insert("things/a".into(), stored);
    let config = |encrypted: bool| {
        thing(
            "machine",
            &format!("image = \"gpu\"\nseed = \"s\"\nlabels = {{ team = \"a\" }}\nencrypted = {encrypted}"),
        )
    };
    terraform.config(&config(false)).import(MACHINE, "things/a");
    terraform.apply();
    assert_eq!(api.sent("").len(), api.sent("GET").len());
    assert_eq!(terraform.attributes(MACHINE)["labels"], json!({ "team": "a" }));
    terraform.assert_empty_plan();
    assert_eq!(terraform.config(&config(true)).plan().action(MACHINE), "replace");
}

#[test]
fn a_value_that_is_first_set_after_that_apply_is_an_ordinary_change() {
    let (terraform, api) = start!("things");
    api.cloud().objects.insert("things/a".into(), json!({ "name": "a" }));
    terraform.config(&thing("machine", r#"text = "one""#)).import(MACHINE, "things/a");
    terraform.apply();
    assert_eq!(terraform.config(&thing("machine", "text = \"one\"\nseed = \"s\"")).plan().action(MACHINE), "replace");
}
