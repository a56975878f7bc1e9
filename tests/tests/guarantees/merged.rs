//! A merged update makes the user's changes, and leaves all else as the server has it.

use serde_json::json;

use crate::{start, thing};

#[test]
fn what_no_reply_shows_is_sent_again() {
    let (terraform, api) = start!("things");
    api.cloud().rewrite = Some(|thing| drop(thing.as_object_mut().unwrap().remove("code")));
    terraform.config(&thing("shelf", r#"code = "1234""#)).apply();
    terraform.config(&thing("shelf", "code = \"1234\"\ntext = \"edited\"")).apply();
    assert_eq!(api.sent("PUT")[0].body["code"], "1234");
}

#[test]
fn an_edited_element_keeps_what_others_put_in_it() {
    let (terraform, api) = start!("things");
    let config = |notes: &str, slots: &str| {
        thing("shelf", &format!(r#"boxes = [{{ label = "a", notes = [{notes}], slots = {{ {slots} }} }}]"#))
    };
    terraform.config(&config(r#""old""#, "x = { size = 1 }")).apply();
    let stored = json!({ "label": "a", "colour": "red", "notes": ["theirs", "old"], "slots": { "x": { "size": 1 } } });
    api.alter("things/a", "boxes", json!([stored]));
    terraform.config(&config(r#""new""#, "y = { size = 2 }")).apply();
    let expected =
        json!({ "label": "a", "colour": "red", "notes": ["new", "theirs"], "slots": { "y": { "size": 2 } } });
    assert_eq!(api.object("things/a")["boxes"], json!([expected]));
}

#[test]
fn a_map_that_is_sent_as_a_list_loses_only_the_removed_entry() {
    let (terraform, api) = start!("things");
    let entry = |key: &str| json!({ "key": key, "value": key });
    terraform.config(&thing("shelf", r#"tags = { a = "a", b = "b" }"#)).apply();
    api.alter("things/a", "tags", json!([entry("theirs"), entry("b"), entry("a")]));
    terraform.config(&thing("shelf", r#"tags = { a = "a" }"#)).apply();
    assert_eq!(api.object("things/a")["tags"], json!([entry("a"), entry("theirs")]));
}
