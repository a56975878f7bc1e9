//! A mask in a reply is no drift and is never sent back, and a decimal may come back with more zeros.

use serde_json::{Value, json};

use crate::api::{Api, reply};
use crate::start;

const FEED: &str = "acme_feed.a";
const SECRETS: &str = r#"
password = "secret-1"
options = jsonencode({ host = "db1", login = { password = "secret-2" } })
mirrors = [{ host = "a", token = "secret-3" }, { host = "b", token = "secret-4" }]"#;

fn feed(arguments: &str) -> String {
    format!("resource \"acme_feed\" \"a\" {{\nname = \"a\"\n{arguments}\n}}\n")
}

fn mask(value: &mut Value) {
    match value {
        Value::String(text) if text.starts_with("secret-") => *text = "**********".to_owned(),
        Value::String(text) if text.starts_with("key-") => *text = "key-****d".to_owned(),
        Value::Array(items) => items.iter_mut().for_each(mask),
        Value::Object(members) => members.values_mut().for_each(mask),
        _ => {}
    }
}

/// Reads mask each secret and turn the mirrors round. Only the reply to create shows the key.
fn mask_reads(api: &Api) {
    api.cloud().rewrite = Some(|feed| feed["key"] = json!("key-abcd"));
    api.answer("GET /feeds/a", usize::MAX, |_, cloud| {
        let Some(mut feed) = cloud.objects.get("feeds/a").cloned() else { return reply(404, json!({})) };
        mask(&mut feed);
        feed.get_mut("mirrors").and_then(Value::as_array_mut).into_iter().for_each(|mirrors| mirrors.reverse());
        reply(200, feed)
    });
}

#[test]
fn a_mask_is_no_drift_and_a_put_carries_the_secrets_that_state_has() {
    let (terraform, api) = start!("acme");
    mask_reads(&api);
    terraform.config(&feed(SECRETS)).apply();
    terraform.assert_empty_plan();
    assert_eq!(terraform.attributes(FEED)["key"], "key-abcd");

    api.alter("feeds/a", "options", json!({ "host": "db2", "login": { "password": "secret-2" } }));
    terraform.config(&feed(&SECRETS.replace("secret-4", "secret-5"))).apply();
    let mut sent = api.sent("PUT")[0].body.clone();
    sent["mirrors"].as_array_mut().unwrap().sort_by_key(Value::to_string);
    let expected = json!({
        "name": "a",
        "password": "secret-1",
        "options": { "host": "db1", "login": { "password": "secret-2" } },
        "mirrors": [{ "host": "a", "token": "secret-3" }, { "host": "b", "token": "secret-5" }],
    });
    assert_eq!(sent, expected);
}

#[test]
fn after_import_a_mask_is_not_stored_or_sent_and_replaces_nothing() {
    let (terraform, api) = start!("acme");
    mask_reads(&api);
    let stored = json!({
        "name": "a",
        "password": "secret-1",
        "seed": { "kind": "x", "phrase": "secret-2" },
        "options": { "host": "db1", "password": "secret-3" },
        "key": "key-abcd",
        "undeclared": { "pin": "secret-4", "note": "*** keep this ***" },
    });
    api.cloud().objects.insert("feeds/a".to_owned(), stored);
    let seed = r#"seed = jsonencode({ kind = "x", phrase = "secret-2" })"#;
    terraform.config(&feed(&format!("{seed}\noptions = jsonencode({{ host = \"db2\" }})"))).import(FEED, "a");
    assert!(!terraform.state().to_string().contains("***"));

    assert_eq!(terraform.plan().action(FEED), "update");
    terraform.apply();
    let sent = &api.sent("PUT")[0].body;
    assert_eq!(sent["options"], json!({ "host": "db2" }));
    assert_eq!(sent["undeclared"], json!({ "note": "*** keep this ***" }));
    assert_eq!((sent.get("password"), sent.get("key")), (None, None));
    terraform.assert_empty_plan();
}

#[test]
fn a_decimal_may_come_back_with_more_zeros() {
    let (terraform, api) = start!("acme");
    api.cloud().rewrite = Some(|feed| feed["price"] = json!("9.900"));
    terraform.config(&feed("price = \"9.9\"")).apply();
    terraform.assert_empty_plan();
    // The same double, but another decimal.
    api.alter("feeds/a", "price", json!("9.900000000000000001"));
    assert_eq!(terraform.plan().action(FEED), "update");
}
