//! Fields that the API holds in other shapes, and what a lifecycle adds to each of its calls.

use serde_json::json;

use crate::{start, thing};

#[test]
fn formulas_map_fields_both_ways() {
    let (terraform, api) = start!("things");
    terraform.config(&thing("timer", "unit = \"days\"\nlength = 3")).apply();
    assert_eq!(api.sent("POST")[0].body, json!({ "name": "a", "every": { "days": 3 }, "summary": "3 days" }));
    terraform.assert_empty_plan();

    terraform.config(&thing("timer", "unit = \"weeks\"\nlength = 3")).apply();
    assert_eq!(api.object("things/a")["every"], json!({ "weeks": 3 }));

    api.alter("things/a", "summary", json!("12 weeks"));
    terraform.config(&thing("timer", "unit = \"weeks\"\nlength = 12")).assert_empty_plan();
}

#[test]
fn a_merged_update_says_what_was_removed() {
    let (terraform, api) = start!("things");
    terraform.config(&thing("timer", r#"alarm = { tone = "bell", volume = 2 }"#)).apply();
    terraform.config(&thing("timer", "alarm = { volume = 2 }")).apply();
    assert_eq!(api.sent("PUT")[0].body["alarm"], json!({ "enabled": true, "tone": "", "volume": 2 }));
    terraform.config(&thing("timer", "")).apply();
    assert_eq!(api.sent("PUT")[1].body["alarm"], json!({ "enabled": false }));
}

#[test]
fn a_step_has_the_lifecycles_query_unless_it_has_its_own() {
    let (terraform, api) = start!("things");
    terraform.config(&thing("timer", "")).apply();
    assert_eq!(api.sent("POST")[0].line, "POST /things?version=1");
    assert_eq!(api.sent("GET")[0].line, "GET /things/a?version=2");
}
