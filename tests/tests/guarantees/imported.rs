//! What import could not read is taken on trust by the first apply, and by that one only.

use serde_json::json;

use crate::api::reply;
use crate::{assert_has, start, thing};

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

#[test]
fn elements_that_import_could_not_claim_replace_nothing_and_keep_what_the_api_gave_them() {
    let (terraform, api) = start!("things");
    let volumes = json!([{ "label": "x", "kind": "ssd", "port": 80 }]);
    api.cloud().objects.insert("things/a".into(), json!({ "name": "a", "volumes": volumes }));
    let config = thing("machine", "text = \"new\"\nvolumes = [{ label = \"x\", kind = \"ssd\" }]");
    terraform.config(&config).import(MACHINE, "things/a");
    assert_eq!(terraform.plan().action(MACHINE), "update");
    terraform.apply();
    assert_eq!(api.object("things/a")["volumes"], volumes);
}

#[test]
fn a_replacement_that_could_not_delete_does_not_end_the_trust() {
    let (terraform, api) = start!("things");
    api.cloud().objects.insert("things/a".into(), json!({ "name": "a" }));
    terraform.config(&thing("machine", "seed = \"s\"\nzone = \"north\"")).import(MACHINE, "things/a");
    api.answer("DELETE", 1, |_, _| reply(400, json!({ "message": "it is protected" })));
    assert_has(&terraform.apply_error(), "it is protected");
    assert_eq!(terraform.config(&thing("machine", "seed = \"s\"")).plan().action(MACHINE), "update");
}

#[test]
fn an_object_of_nothing_but_unread_values_is_adopted() {
    let (terraform, api) = start!("things");
    api.cloud().objects.insert("things/a".into(), json!({ "name": "a", "door": {} }));
    terraform.config(&thing("safe", r#"door = { word = "open" }"#)).import("things_safe.a", "things/a");
    terraform.apply();
    assert_eq!(terraform.attributes("things_safe.a")["door"]["word"], "open");
}

#[test]
fn empty_text_that_the_reply_leaves_out_does_not_replace() {
    let (terraform, api) = start!("things");
    api.cloud().objects.insert("things/a".into(), json!({ "name": "a" }));
    terraform.config(&thing("safe", r#"tier = """#)).import("things_safe.a", "things/a");
    terraform.apply();
    assert_eq!(api.sent("").len(), api.sent("GET").len());
    terraform.assert_empty_plan();
}
