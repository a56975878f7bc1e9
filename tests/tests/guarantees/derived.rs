//! A value that is made from others follows them, and is as secret as they are.

use serde_json::json;

use crate::{TOKEN, assert_has, start, thing};

#[test]
fn what_is_made_from_a_secret_is_never_printed() {
    let (terraform, api) = start!("things");
    let secrets = "password = \"planted-password\"\nsecret_env = { KEY = \"planted-entry\" }";
    let created = terraform.config(&thing("database", secrets)).apply();
    let state = terraform.attributes("things_database.a");
    assert_eq!(state["dsn"], "db://user:planted-password@host");
    assert_eq!(state["all_env"], json!({ "KEY": "planted-entry" }));
    assert_eq!(api.object("things/a")["pull_token"], TOKEN);
    let printed = created + &terraform.destroy();
    assert!(!printed.contains("planted-"), "{printed}");
}

#[test]
fn a_step_does_not_copy_a_write_only_value_into_state() {
    let (terraform, api) = start!("things");
    terraform.config(&thing("database", r#"admin_password = "planted-password""#)).apply();
    assert_eq!(api.object("things/a")["admin_password"], "planted-password");
    assert!(!terraform.state().to_string().contains("planted-password"), "{}", terraform.state());
}

#[test]
fn a_value_follows_the_fields_that_it_names_in_one_apply() {
    let (terraform, _api) = start!("things");
    terraform.write("user.tf", r#"resource "terraform_data" "user" { input = things_database.a.url }"#);
    terraform.config(&thing("database", r#"host = "old""#)).apply();
    terraform.config(&thing("database", r#"host = "new""#)).apply();
    assert_eq!(terraform.attributes("terraform_data.user")["input"]["value"], "https://new/");
    terraform.assert_empty_plan();
}

#[test]
fn what_cannot_be_planned_is_refused_by_name() {
    let (terraform, _api) = start!("things");
    assert_has(&terraform.config(&thing("machine", r#"address = "192.0.2.9""#)).plan_error(), "address");
    let nameless = terraform.config(&thing("firewall", "rules = [{ label = null }]")).plan_error();
    assert_has(&nameless, "label");
    terraform.config(&thing("machine", "frozen = true")).apply();
    let kept = terraform.config(&thing("machine", "frozen = true\ntext = \"new\"")).plan_error();
    assert_has(&kept, "`text`");
    assert!(!kept.contains("Provider produced"), "{kept}");
}

#[test]
fn a_value_follows_its_own_element_of_a_set() {
    let (terraform, _api) = start!("things");
    // The addresses sort the other way round from the labels.
    let config = |owner: &str| {
        thing("safe", &format!(r#"drawers = [{{ label = "a", owner = "{owner}" }}, {{ label = "b", owner = "amy" }}]"#))
    };
    terraform.config(&config("zoe")).apply();
    terraform.config(&config("yan")).apply();
    let drawers = terraform.attributes("things_safe.a")["drawers"].to_string();
    assert!(drawers.contains("mailto:yan") && drawers.contains("mailto:amy"), "{drawers}");
}
