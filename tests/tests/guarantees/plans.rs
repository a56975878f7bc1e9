//! Plans are empty unless something changed, and then say exactly what.

use serde_json::{Value, json};

use crate::api::reply;
use crate::{SERVER, assert_has, server, start};

fn meddle(server: &mut Value) {
    server["zone"] = json!(server["zone"].as_str().unwrap_or("west").to_uppercase());
    server["labels"]["acme/owner"] = json!("robot");
    for list in ["tags", "ports"] {
        server[list].as_array_mut().into_iter().for_each(|items| items.reverse());
    }
    server["tags"]
        .as_array_mut()
        .into_iter()
        .flatten()
        .for_each(|tag| *tag = json!(tag.as_str().unwrap().to_uppercase()));
    server["ports"]
        .as_array_mut()
        .into_iter()
        .flatten()
        .for_each(|port| port["uid"] = json!(format!("u{}", port["number"])));
}

#[test]
fn order_spelling_and_added_keys_cause_no_diff_but_drift_does() {
    let (terraform, api) = start!("acme");
    api.cloud().rewrite = Some(meddle);
    let arguments = "zone = \"east\"\ntags = [\"a\", \"b\"]\nlabels = { team = \"x\" }\nports = [{ number = 80 }, { number = 53, protocol = \"udp\" }]";
    terraform.config(&server(arguments)).apply();
    assert_eq!(api.object("servers/n1")["tags"], json!(["B", "A"]));
    assert_eq!(terraform.attributes(SERVER)["ports"][0], json!({ "number": 80, "protocol": "tcp", "uid": "u80" }));
    terraform.assert_empty_plan();

    terraform.forget(SERVER);
    terraform.import(SERVER, "n1");
    terraform.assert_empty_plan();

    api.alter("servers/n1", "labels", json!({ "team": "y", "acme/owner": "robot" }));
    terraform.run(&["apply", "-refresh-only", "-auto-approve"]).success();
    assert_eq!(terraform.attributes(SERVER)["labels"], json!({ "team": "y" }));
    assert_eq!(terraform.plan().action(SERVER), "update");
    terraform.apply();
    assert_eq!(api.object("servers/n1")["labels"]["team"], "x");
}

#[test]
fn zero_values_stay_apart_from_null_and_integers_stay_exact() {
    let (terraform, api) = start!("acme");
    terraform
        .config(&server("enabled = false\nweight = 0\nnote = \"\"\naliases = []\nserial = 9007199254740993"))
        .apply();
    let zeros = json!({ "name": "web", "serial": "9007199254740993", "enabled": false, "weight": 0, "note": "", "aliases": [] });
    assert_eq!(api.sent("POST /servers")[0].body, zeros);
    assert_eq!(terraform.attributes(SERVER)["serial"], 9_007_199_254_740_993_i64);

    terraform.config(&server("")).apply();
    assert_eq!(
        api.sent("PATCH")[0].body,
        json!({ "serial": null, "enabled": null, "weight": null, "note": null, "aliases": null })
    );

    ["enabled", "weight", "note", "aliases"]
        .into_iter()
        .for_each(|key| api.alter("servers/n1", key, zeros[key].clone()));
    let plan = terraform.plan();
    for key in ["enabled", "weight", "note", "aliases"] {
        assert_eq!(
            (&plan.change(SERVER)["before"][key], &plan.change(SERVER)["after"][key]),
            (&zeros[key], &Value::Null)
        );
    }
}

#[test]
fn only_a_real_change_replaces() {
    let (mut terraform, api) = start!("acme");
    terraform.env("ACME_ZONE", "east").config(&server("image = \"a\"\nsize = 4")).apply();
    terraform.env("ACME_ZONE", "west").assert_empty_plan();
    let action = |arguments: &str| terraform.config(&server(arguments)).plan().action(SERVER).to_owned();
    assert_eq!(action("image = \"a\"\nsize = 4\nzone = \"EAST\""), "no-op");
    assert_eq!(action("image = \"a\"\nsize = 8"), "update");
    assert_eq!(action("image = \"a\"\nsize = 2"), "replace");
    assert_eq!(action("image = \"b\"\nsize = 4"), "replace");

    terraform.config(&server("image = \"a\"\nsize = 4")).forget(SERVER);
    terraform.import(SERVER, "n1");
    assert_has(&terraform.apply(), "`image` is taken on trust");
    assert_eq!((api.sent("POST /servers").len(), api.sent("PATCH").len()), (1, 0));
    assert_eq!(action("image = \"b\"\nsize = 4"), "replace");
}

#[test]
fn no_update_silently_does_nothing() {
    let (terraform, api) = start!("acme");
    terraform.config(&server("tier = \"basic\"\nnote = \"old\"")).apply();
    api.answer("PATCH", 1, |_, _| reply(200, json!({})));
    assert_has(&terraform.config(&server("tier = \"basic\"\nnote = \"new\"")).apply_error(), "The API ignored `note`");
    assert_eq!(terraform.attributes(SERVER)["note"], "old");
}

#[test]
fn a_refused_change_fails_the_plan_and_names_commands_that_work() {
    let (terraform, api) = start!("acme");
    terraform.config(&server("tier = \"basic\"")).apply();
    let failure = terraform.config(&server("tier = \"premium\"")).plan_error();
    for words in ["`tier` cannot be changed", "`taint`", "-refresh=false"] {
        assert_has(&failure, words);
    }

    terraform.run(&["taint", SERVER]);
    terraform.apply();
    assert_eq!(api.object("servers/n2")["tier"], "premium");
    terraform.config(&server("tier = \"basic\"")).run(&["destroy", "-auto-approve", "-refresh=false"]);
    assert!(api.object("servers/n2").is_null());
}

#[test]
fn a_change_that_is_refused_at_apply_blocks_neither_replacing_nor_destroying() {
    let (terraform, api) = start!("things");
    let pool = |tier: &str, size: u8| super::thing("pool", &format!("tier = \"{tier}\"\nsize = {size}"));
    terraform.config(&pool("basic", 1)).apply();
    let failure = terraform.config(&pool("premium", 2)).apply_error();
    assert_has(&failure, "Warning: `tier` cannot be changed");
    assert_has(&failure, "Error: `tier` cannot be changed");
    assert_eq!((api.sent("PATCH").len(), &terraform.attributes("things_pool.a")["tier"]), (0, &json!("basic")));

    terraform.run(&["apply", "-auto-approve", "-replace", "things_pool.a"]);
    assert_eq!(api.object("things/a")["tier"], "premium");
    terraform.config(&pool("basic", 2)).destroy();
    assert!(api.object("things/a").is_null());
}

#[test]
fn a_change_made_outside_replaces_nothing_where_the_spec_says_so() {
    const POOL: &str = "things_pool.a";
    let (terraform, api) = start!("things");
    let pool = |image: &str, size: u8| super::thing("pool", &format!("image = \"{image}\"\nsize = {size}"));
    terraform.config(&pool("first", 1)).apply();
    api.alter("things/a", "image", json!("second"));
    assert_has(&terraform.config(&pool("first", 2)).apply(), "`image` was changed outside");
    assert_eq!(api.object("things/a"), json!({ "name": "a", "image": "second", "size": 2 }));

    api.alter("things/a", "image", json!("third"));
    for image in ["first", "second", "third"] {
        terraform.config(&pool(image, 2)).assert_empty_plan();
    }
    assert_eq!(terraform.config(&pool("fourth", 2)).plan().action(POOL), "replace");

    // The CLI takes no plan with a value for what is not configured.
    api.alter("things/a", "zone", json!("north"));
    assert_has(&terraform.config(&pool("third", 2)).apply_error(), "`zone` cannot be changed");
    assert!(api.sent("DELETE").is_empty());
}

#[test]
fn outputs_keep_their_value_unless_declared_to_change() {
    let (terraform, _api) = start!("acme");
    terraform.config(&server("note = \"a\"")).apply();
    let plan = terraform.config(&server("note = \"b\"")).plan();
    assert_eq!(plan.change(SERVER)["after"]["address"], "10.0.0.1");
    assert_eq!(plan.change(SERVER)["after_unknown"], json!({ "revision": true }));
    // A change that the API never sees moves nothing.
    assert_eq!(
        terraform.config(&server("note = \"a\"\nstarted = false")).plan().change(SERVER)["after_unknown"],
        json!({})
    );
}

#[test]
fn values_that_are_unknown_at_plan_are_sent_at_apply() {
    let (terraform, api) = start!("acme");
    let config = |input: u8| {
        let late = "note = terraform_data.late.output\ntags = [terraform_data.late.output, \"b\"]\nports = [{ number = terraform_data.late.output }]";
        format!("resource \"terraform_data\" \"late\" {{ input = \"{input}\" }}\n{}", server(late))
    };
    terraform.config(&config(1)).apply();
    terraform.config(&config(2)).apply();
    assert_eq!(api.object("servers/n1")["ports"], json!([{ "number": 2, "protocol": "tcp" }]));
    terraform.assert_empty_plan();
}

#[test]
fn a_renamed_object_is_addressed_by_its_old_name_until_it_is_renamed() {
    let (terraform, api) = start!("acme");
    let note = |name: &str| format!("resource \"acme_note\" \"a\" {{ name = \"{name}\" }}");
    terraform.config(&note("first")).apply();
    terraform.config(&note("second")).apply();
    assert_eq!(api.sent("PATCH")[0].line, "PATCH /notes/first");
    assert_eq!(terraform.attributes("acme_note.a")["id"], "notes/second");
    terraform.assert_empty_plan();
}

#[test]
fn a_data_source_finds_its_object_on_any_page() {
    let (terraform, api) = start!("acme");
    api.cloud().objects.extend(
        ["a", "b", "c"].map(|name| (format!("servers/{name}"), json!({ "id": name, "name": name, "size": 3 }))),
    );
    terraform.config("data \"acme_server\" \"a\" { name = \"c\" }").apply();
    assert_eq!(terraform.attributes("data.acme_server.a")["size"], 3);
    assert_has(
        &terraform.config("data \"acme_server\" \"a\" { name = \"d\" }").plan_error(),
        "there is no such object: name = \"d\"",
    );
}

#[test]
fn hooks_take_part_in_validation_planning_and_both_mappings() {
    let (terraform, api) = start!("awkward");
    let schema = |name: &str, number: u8| {
        format!("resource \"awkward_schema\" \"a\" {{\ntype = \"{name}\"\nmatch = {number}\n}}\n")
    };
    assert_has(&terraform.config(&schema("odd", 1)).plan_error(), "It must have an even length.");
    assert_has(&terraform.config(&schema("even", 13)).plan_error(), "Thirteen is unlucky.");
    let lookup = "data \"awkward_types\" \"a\" { type = awkward_schema.a.type }";
    assert_has(&terraform.config(&(schema("even", 4) + lookup)).apply(), "Made even.");
    assert_eq!(api.object("schemas/even")["doubled"], 8);
    assert_eq!(terraform.attributes("data.awkward_types.a")["match"], 4);
}

#[test]
fn a_key_that_the_server_adds_to_an_immutable_value_replaces_nothing() {
    const POOL: &str = "things_pool.a";
    let (terraform, api) = start!("things");
    let pool = |marks: &str| super::thing("pool", &format!("marks = jsonencode({{ {marks} }})"));
    terraform.config(&pool("team = \"red\"")).apply();
    api.alter("things/a", "marks", json!({ "team": "red", "added": 1 }));
    terraform.assert_empty_plan();
    assert_eq!(terraform.config(&pool("")).plan().action(POOL), "replace");

    terraform.config(&pool("team = \"red\"")).forget(POOL);
    terraform.import(POOL, "things/a");
    terraform.assert_empty_plan();
    assert_eq!(terraform.config(&pool("team = \"blue\"")).plan().action(POOL), "replace");
}
