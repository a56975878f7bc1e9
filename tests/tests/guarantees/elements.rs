//! An element of a list or set keeps what is its own, wherever it moves.

use serde_json::{Value, json};

use crate::api::reply;
use crate::{start, thing};

/// Gives each rule a uid and a port that go with its label.
fn number_rules(thing: &mut Value) {
    let lists = thing.as_object_mut().unwrap().iter_mut().filter(|(name, _)| name.contains("rule"));
    for rule in lists.filter_map(|(_, list)| list.as_array_mut()).flatten() {
        let label = rule["label"].as_str().unwrap().to_owned();
        rule["uid"] = json!(format!("uid-{label}"));
        rule.as_object_mut().unwrap().entry("port").or_insert(json!(label.as_bytes()[0]));
    }
}

fn late(value: &str) -> String {
    format!("resource \"terraform_data\" \"late\" {{ input = \"{value}\" }}")
}

#[test]
fn the_next_element_inherits_nothing_from_one_that_is_removed() {
    let (terraform, api) = start!("things");
    api.cloud().rewrite = Some(number_rules);
    terraform.config(&thing("firewall", r#"rules = [{ label = "a" }, { label = "b" }]"#)).apply();
    terraform.config(&thing("firewall", r#"rules = [{ label = "b" }]"#)).apply();
    let expected = json!([{ "label": "b", "port": b'b', "uid": "uid-b" }]);
    assert_eq!(api.object("things/a")["rules"], expected);
    assert_eq!(terraform.attributes("things_firewall.a")["rules"], expected);
}

#[test]
fn an_immutable_member_goes_with_its_key() {
    let (terraform, _api) = start!("things");
    let disks = |[(first, first_kind), (second, second_kind)]: [(&str, &str); 2]| {
        let first = format!(r#"{{ label = "{first}", kind = "{first_kind}" }}"#);
        thing("firewall", &format!(r#"disks = [{first}, {{ label = "{second}", kind = "{second_kind}" }}]"#))
    };
    terraform.config(&disks([("x", "ssd"), ("y", "hdd")])).apply();
    assert_eq!(terraform.config(&disks([("y", "hdd"), ("x", "ssd")])).plan().action("things_firewall.a"), "update");
    assert_eq!(terraform.config(&disks([("y", "ssd"), ("x", "hdd")])).plan().action("things_firewall.a"), "replace");
}

#[test]
fn reordered_users_do_not_swap_passwords() {
    let (terraform, api) = start!("things");
    let (x, y) = (r#"{ label = "x", password = "of-x" }"#, r#"{ label = "y", password = "of-y" }"#);
    terraform.config(&thing("team", &format!("users = [{x}, {y}]"))).apply();
    terraform.config(&thing("team", &format!("users = [{y}, {x}]\ntext = \"edited\""))).apply();
    let stored = api.object("things/a");
    assert_eq!(stored["text"], "edited");
    let mut users = stored["users"].as_array().unwrap().clone();
    users.sort_by_key(|user| user["label"].to_string());
    assert_eq!(users, [json!({ "label": "x", "password": "of-x" }), json!({ "label": "y", "password": "of-y" })]);
}

#[test]
fn elements_are_known_again_in_a_reply_that_adds_hides_and_reorders() {
    let (terraform, api) = start!("things");
    api.cloud().rewrite = Some(|thing| {
        number_rules(thing);
        thing["logins"] = json!([{ "label": "y" }, { "label": "x" }]);
    });
    let logins = r#"logins = [{ label = "x", password = "px" }, { label = "y", password = "py" }]"#;
    terraform.config(&thing("firewall", &format!("{logins}\nown_rules = [{{ label = \"x\" }}]"))).apply();
    let state = terraform.attributes("things_firewall.a");
    assert_eq!(state["logins"], json!([{ "label": "x", "password": "px" }, { "label": "y", "password": "py" }]));
    assert_eq!(state["own_rules"], json!([{ "label": "x", "uid": "uid-x" }]));
    terraform.assert_empty_plan();
}

#[test]
fn unknown_values_in_sets_and_unordered_lists_give_valid_plans() {
    let (terraform, api) = start!("things");
    api.cloud().rewrite = Some(number_rules);
    let config = |source: &str, zones: &str, pauses: &str| {
        let rules = format!(r#"rule_set = [{{ label = "a", sources = [{source}] }}]"#);
        thing("firewall", &format!("{rules}\nzones = [{zones}]\npauses = [{pauses}]"))
    };
    terraform.config(&config(r#""old""#, r#""5s", "b""#, r#""60s", "5s""#)).apply();
    let unknown = "terraform_data.late.output";
    let changed = config(unknown, &format!(r#""b", {unknown}"#), &format!(r#""1m", {unknown}"#));
    terraform.config(&(changed + &late("5s"))).apply();
    assert_eq!(api.object("things/a")["rule_set"][0]["sources"], json!(["5s"]));
    terraform.assert_empty_plan();
}

#[test]
fn an_element_with_a_write_only_member_may_be_unknown_as_a_whole() {
    let (terraform, api) = start!("things");
    let element = r#"[{ label = "a", token = "hush", token_version = 1 }][terraform_data.late.output]"#;
    terraform.config(&(thing("shelf", &format!("boxes = [{element}]")) + &late("0"))).apply();
    assert_eq!(api.object("things/a")["boxes"], json!([{ "label": "a", "token": "hush" }]));
}

#[test]
fn an_unknown_element_that_may_bring_an_immutable_value_replaces() {
    let (terraform, api) = start!("things");
    terraform.config(&thing("firewall", "")).apply();
    let disks = r#"disks = [[{ label = "x", kind = "ssd" }][terraform_data.late.output]]"#;
    terraform.config(&(thing("firewall", disks) + &late("0"))).apply();
    assert_eq!(api.sent("DELETE").len(), 1);
}

#[test]
fn an_element_with_calls_of_its_own_comes_goes_and_is_replaced_alone() {
    let (terraform, api) = start!("things");
    let fleet = |ships: &str| thing("fleet", &format!("ships = [{ships}]"));
    terraform.config(&fleet(r#"{ name = "x", hull = "oak" }, { name = "y" }, { name = "z", crew = 1 }"#)).apply();
    for ship in api.object("things/a")["ships"].as_array().unwrap() {
        api.cloud().objects.insert(format!("things/a/ships/{}", ship["name"].as_str().unwrap()), ship.clone());
    }
    api.answer("GET /things/a", usize::MAX, |_, cloud| {
        let ships = cloud.objects.iter().filter(|(path, _)| path.contains("/ships/")).map(|(_, ship)| ship);
        reply(200, json!({ "name": "a", "ships": Vec::from_iter(ships) }))
    });
    api.cloud().requests.clear();
    terraform.config(&fleet(r#"{ name = "z", crew = 2 }, { name = "x", hull = "steel" }, { name = "w" }"#)).apply();
    let changes = api.sent("").into_iter().filter(|request| !request.line.starts_with("GET"));
    let expected = [
        "DELETE /things/a/ships/x null",
        r#"POST /things/a/ships {"name":"x","hull":"steel"}"#,
        r#"POST /things/a/ships {"name":"w"}"#,
        "DELETE /things/a/ships/y null",
        r#"PATCH /things/a/ships/z {"crew":2}"#,
    ];
    assert_eq!(Vec::from_iter(changes.map(|request| format!("{} {}", request.line, request.body))), expected);
    terraform.assert_empty_plan();
}
