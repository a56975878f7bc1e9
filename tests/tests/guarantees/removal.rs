//! What the user removes is removed from the object, and what they leave empty is no change.

use serde_json::json;

use crate::{start, thing};

#[test]
fn a_patch_nulls_the_removals_that_no_reply_could_show() {
    let (terraform, api) = start!("things");
    let before = "labels = { team = \"a\", public = \"yes\" }\nlogin = { user = \"u\", password = \"old\" }";
    terraform.config(&thing("machine", before)).apply();
    terraform.config(&thing("machine", "labels = { team = \"a\" }\nlogin = { user = \"u\" }")).apply();
    let expected = json!({ "labels": { "team": "a", "public": null }, "login": { "user": "u", "password": null } });
    assert_eq!(api.sent("PATCH")[0].body, expected);
}

#[test]
fn an_entry_of_the_users_is_removed_although_it_looks_like_the_servers() {
    let (terraform, api) = start!("things");
    terraform.config(&thing("team", r#"labels = { team = "a", "system/debug" = "on" }"#)).apply();
    api.alter("things/a", "labels", json!({ "team": "a", "system/debug": "on", "system/zone": "north" }));
    terraform.config(&thing("team", r#"labels = { team = "a" }"#)).apply();
    assert_eq!(api.object("things/a")["labels"], json!({ "team": "a", "system/zone": "north" }));
}

#[test]
fn empty_json_and_no_json_are_the_same() {
    let (terraform, api) = start!("things");
    terraform.config(&thing("machine", "")).apply();
    api.alter("things/a", "policy", json!({}));
    terraform.assert_empty_plan();
    terraform.destroy();
    terraform.config(&thing("machine", "policy = jsonencode({})")).apply();
    api.alter("things/a", "policy", json!(null));
    terraform.assert_empty_plan();
}

#[test]
fn an_empty_object_may_be_filled_by_the_api() {
    let (terraform, api) = start!("things");
    terraform.config(&thing("shelf", "")).apply();
    api.cloud().rewrite = Some(|thing| thing["lock"]["tries"] = json!(3));
    terraform.config(&thing("shelf", "lock = {}")).apply();
    assert_eq!(terraform.attributes("things_shelf.a")["lock"]["tries"], 3);
}

#[test]
fn empty_text_is_not_replaced_by_the_default_of_a_field_that_is_never_returned() {
    let (terraform, _api) = start!("things");
    terraform.config(&thing("shelf", r#"code = """#)).apply();
    terraform.assert_empty_plan();
}

#[test]
fn the_message_about_a_member_that_stayed_does_not_show_the_secret_beside_it() {
    let (terraform, api) = start!("things");
    api.cloud().rewrite = Some(|thing| thing["lock"]["hint"] = json!("birthday"));
    terraform.config(&thing("shelf", r#"lock = { pin = "planted-pin", hint = "birthday" }"#)).apply();
    let printed = terraform.config(&thing("shelf", r#"lock = { pin = "planted-pin" }"#)).apply_error();
    assert!(printed.contains("`lock.hint`") && !printed.contains("planted-pin"), "{printed}");
}

#[test]
fn a_patch_nulls_a_write_only_value_and_an_entry_that_is_never_returned() {
    let (terraform, api) = start!("things");
    let before = "codes = { a = \"1\" }\ndoor = { colour = \"red\", key = \"hush\", key_version = 1 }";
    terraform.config(&thing("safe", before)).apply();
    terraform.config(&thing("safe", "codes = {}\ndoor = { colour = \"red\" }")).apply();
    let expected = json!({ "codes": { "a": null }, "door": { "colour": "red", "key": null } });
    assert_eq!(api.sent("PATCH")[0].body, expected);
}
