//! Secrets stay out of logs, errors and state, and users' text stays text.

use serde_json::json;

use crate::api::{Api, reply};
use crate::{SERVER, TOKEN, assert_has, server, start};

#[test]
fn a_sensitive_value_is_in_no_log_or_error() {
    let (mut terraform, api) = start!("acme");
    let mut tries = 0;
    api.answer("POST /servers", 2, move |request, _| {
        tries += 1;
        reply(
            if tries == 1 { 429 } else { 400 },
            json!({ "message": format!("echo {} {:?}", request.body, request.authorization) }),
        )
    });
    let log = terraform.path("trace.log");
    terraform.env("TF_LOG", "trace").env("TF_LOG_PATH", &log).env("TF_VAR_word", "planted \"word\"");
    let error = terraform.config(&format!("variable \"word\" {{}}\n{}", server("password = var.word"))).apply_error();
    let log = std::fs::read_to_string(log).unwrap();
    for text in [error, log] {
        assert_has(&text, "echo {");
        assert!(!text.contains("planted"), "{text}");
    }
}

#[test]
fn an_error_about_a_secret_does_not_have_the_cli_print_its_line() {
    let (terraform, _api) = start!("acme");
    let error = terraform.config(&server(&format!("password = \"{}\"", "planted".repeat(6)))).plan_error();
    assert_has(&error, "Invalid value for `password`");
    assert!(!error.contains("planted"), "{error}");
}

#[test]
fn a_write_only_secret_from_an_ephemeral_resource_is_sent_and_never_stored() {
    let (terraform, api) = start!("acme");
    let config = |user: &str, version: u8| {
        let arguments = format!("password_wo = ephemeral.acme_login.a.secret\npassword_wo_version = {version}");
        format!("ephemeral \"acme_login\" \"a\" {{ user = \"{user}\" }}\n{}", server(&arguments))
    };
    terraform.config(&config("first", 1)).apply();
    assert_eq!(api.sent("POST /servers")[0].body["password"], "opensesame-first");
    terraform.config(&config("second", 1)).assert_empty_plan();
    terraform.config(&config("second", 2)).apply();
    assert_eq!(api.sent("PATCH")[0].body, json!({ "password": "opensesame-second" }));
    assert!(!terraform.state().to_string().contains("opensesame"));
    assert_has(
        &terraform.config(&server("password = \"a\"\npassword_wo = \"b\"")).plan_error(),
        "Set only one of `password`, `password_wo`",
    );
}

#[test]
fn text_is_escaped_in_a_path() {
    let (terraform, api) = start!("acme");
    terraform.config("resource \"acme_note\" \"a\" { name = \"a/../b?c#d é%\" }").apply();
    assert_eq!(api.sent("GET")[0].line, "GET /notes/a%2F..%2Fb%3Fc%23d%20%C3%A9%25");
    let before = api.cloud().requests.len();
    terraform.config("resource \"acme_note\" \"b\" { name = \"..\" }").run(&["import", "acme_note.b", ".."]).failure(1);
    assert_eq!(api.cloud().requests.len(), before);
}

#[test]
fn credentials_go_only_to_the_configured_host() {
    let (terraform, api) = start!("acme");
    let other = Api::start();
    let link = format!("{}/servers", other.url);
    terraform.config(&server("")).apply();
    assert_eq!(api.sent("POST")[0].authorization, Some(format!("Bearer {TOKEN}")));

    let target = link.clone();
    api.answer("GET /servers/n1", 1, move |_, _| reply(307, json!({})).with("Location", &target));
    terraform.plan_error();
    let target = link.clone();
    api.answer("PATCH", 1, move |_, _| reply(200, json!({ "name": target, "status": "RUNNING" })));
    terraform.config(&server("note = \"a\"")).apply_error();
    api.answer("GET /servers", 9, move |_, _| reply(200, json!({ "items": [], "next": link })));
    terraform.config("data \"acme_server\" \"a\" { name = \"web\" }").forget(SERVER);
    terraform.plan_error();
    assert!(other.cloud().requests.is_empty());
}
