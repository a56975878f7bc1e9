//! Validators and rules, as the user meets them.

use serde_json::{Value, json};

use crate::api::reply;
use crate::{assert_has, server, start};

fn checked(label: &str, arguments: &str) -> String {
    let name = if arguments.starts_with("name") { "" } else { "name = \"a\"" };
    format!("resource \"acme_checked\" \"{label}\" {{\n{name}\n{}\n}}\n", arguments.replace("; ", "\n"))
}

#[test]
fn each_bad_value_is_refused_with_what_is_wanted() {
    let (terraform, _api) = start!("acme");
    let cases = [
        ("name = \"A\"; replicas = 1", "It must match the pattern ^[a-z]+$"),
        ("name = \"abcdefghi\"; replicas = 1", "It must have at most 8 characters"),
        ("replicas = 0", "It must be at least 1"),
        ("replicas = 10", "It must be at most 9"),
        ("replicas = 1.5", "It must be a whole number"),
        ("replicas = 1; networks = [\"10.0.0.0/33\"]", "It must be a network such as"),
        ("replicas = 1; networks = [\"::/0\", \"::/1\", \"::/2\"]", "It must have at most 2 elements"),
        ("replicas = 1; mode = \"slow\"", "It must be one of \"fast\", \"safe\""),
        ("replicas = 1; grace = \"1d\"", "It must be a duration"),
        ("replicas = 1; memory = \"1 Gi\"", "It must be a quantity"),
        ("replicas = 1; policy = \"{\"", "It must be JSON text"),
        ("replicas = 1; scaling = {}", "Set only one of `replicas`, `scaling`"),
        ("scaling = { least = 0 }", "`least` also needs `most`"),
        ("scaling = { least = 3, most = 2 }", "least cannot be above most."),
        ("mode = \"fast\"", "Set at least one of `replicas`, `scaling`"),
    ];
    let config: String =
        cases.iter().enumerate().map(|(index, (arguments, _))| checked(&format!("c{index}"), arguments)).collect();
    let printed = terraform.config(&config).plan_error();
    cases.iter().for_each(|(_, message)| assert_has(&printed, message));
}

#[test]
fn unknown_values_pass_and_warnings_do_not_stop_a_plan() {
    let (terraform, _api) = start!("acme");
    let late = "resource \"terraform_data\" \"late\" { input = 5 }\n";
    let arguments = "scaling = { least = 3, most = terraform_data.late.output }; old_name = \"b\"";
    assert_has(
        &terraform.config(&(checked("a", &format!("{arguments}; mode = \"safe\"")) + late)).apply(),
        "Use name.",
    );
    assert_has(
        &terraform.config(&(checked("a", &format!("{arguments}; mode = \"fast\"")) + late)).apply(),
        "Leaving safe mode drops the journal.",
    );
}

#[test]
fn a_required_setting_may_come_from_the_environment() {
    let (mut terraform, api) = start!("acme");
    terraform.write("provider.tf", "").config(&checked("a", "replicas = 1"));
    assert_has(&terraform.plan_error(), "`endpoint` is required: add it to the provider block, or set ACME_ENDPOINT");
    terraform.env("ACME_ENDPOINT", &api.url).apply();
    assert_has(
        &terraform.config(&checked("b", "replicas = 1")).run(&["import", "acme_checked.b", "a"]).failure(1),
        "checked/{name}",
    );
}

#[test]
fn an_error_about_a_field_points_at_its_attribute() {
    let (terraform, api) = start!("acme");
    let entry = |field: &str| json!({ "field": field, "description": "is wrong, planted-word" });
    let fields = ["server.ports[1].number", "labels[a.b/c]", "size", "tags[0]", "password", "colour"];
    let violations: Value = fields.map(entry).into();
    let body = json!({ "error": { "message": "Invalid", "details": [{ "fieldViolations": violations }] } });
    api.answer("POST /servers", 1, move |_, _| reply(400, body.clone()));
    let arguments = "ports = [\n{ number = 80 },\n{ number = 70000 },\n]\nlabels = { \"a.b/c\" = \"x\" }\n\
                     tags = [\"t\"]\npassword = \"planted-word\"";
    let error = terraform.config(&server(arguments)).apply_error();
    for path in ["ports[1].number", "labels[\"a.b/c\"]", "size", "tags", "password"] {
        assert_has(&error, &format!("The API refuses `{path}`: is wrong"));
    }
    assert_has(&error, "5: { number = 70000 }");
    assert_has(&error, "colour: is wrong");
    assert!(!error.contains("planted") && !error.contains("refuses `colour`"), "{error}");
}
