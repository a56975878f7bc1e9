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
