//! The `blocks` style, which keeps configurations and state from the old Go SDK working.

use serde_json::json;

use crate::{assert_has, start};

const DISK: &str = "legacy_disk.a";

fn disk(arguments: &str) -> String {
    format!("resource \"legacy_disk\" \"a\" {{\nname = \"d\"\n{arguments}\n}}\n")
}

#[test]
fn unset_reads_as_zero_and_a_computed_block_is_kept() {
    let (terraform, api) = start!("legacy");
    api.cloud().rewrite = Some(|disk| disk["backup"]["copies"] = json!(2));
    terraform
        .config(&(disk("network = \"lan\"") + "output \"copies\" { value = legacy_disk.a.backup[0].copies }"))
        .apply();
    assert_eq!(api.sent("PUT")[0].body, json!({ "name": "d", "network": "networks/lan" }));
    let stored = terraform.attributes(DISK);
    assert_eq!(
        json!([stored["description"], stored["labels"], stored["lock"], stored["network"]]),
        json!(["", {}, [], "networks/lan"])
    );
    assert_eq!(terraform.outputs()["copies"], 2);
    terraform.assert_empty_plan();
    assert_eq!(
        terraform.config(&disk("network = \"lan\"\ndescription = \"\"\nbackup {}")).plan().action(DISK),
        "no-op"
    );
}

#[test]
fn blocks_replace_by_their_presence_or_by_an_immutable_member() {
    let (terraform, _api) = start!("legacy");
    terraform.config(&disk("snapshot { hour = 1 }")).apply();
    let action = |arguments: &str| terraform.config(&disk(arguments)).plan().action(DISK).to_owned();
    assert_eq!(action("snapshot { hour = 2 }"), "update");
    assert_eq!(action(""), "replace");
    assert_eq!(action("snapshot { hour = 1 }\nbackup { copies = 3 }"), "update");
    assert_eq!(action("snapshot { hour = 1 }\nbackup { vault = \"v\" }"), "replace");
}

#[test]
fn labels_are_shared_with_the_provider_and_the_server() {
    let (terraform, api) = start!("legacy");
    terraform.write(
        "provider.tf",
        &format!("provider \"legacy\" {{\nendpoint = \"{}\"\ndefault_labels = {{ env = \"test\" }}\n}}", api.url),
    );
    terraform.config(&disk("labels = { a = \"1\" }")).apply();
    api.alter("disks/d", "labels", json!({ "env": "test", "a": "1", "theirs": "x" }));
    terraform.assert_empty_plan();
    terraform.config(&disk("labels = { b = \"2\" }")).apply();
    assert_eq!(api.object("disks/d")["labels"], json!({ "env": "test", "b": "2", "theirs": "x" }));
    assert_eq!(terraform.attributes(DISK)["labels"], json!({ "b": "2" }));
}

#[test]
fn a_kept_value_comes_with_its_warning() {
    let (terraform, api) = start!("legacy");
    terraform.config(&disk("lock { held = true }")).apply();
    assert_has(&terraform.config(&disk("")).apply(), "Set held = false before removing the block.");
    assert!(api.sent("PATCH").is_empty());
}

#[test]
fn a_name_is_made_up_from_its_prefix() {
    let (terraform, _api) = start!("legacy");
    terraform.config("resource \"legacy_disk\" \"a\" { name_prefix = \"tmp-\" }").apply();
    let name = terraform.attributes(DISK)["name"].as_str().unwrap().to_owned();
    assert!(name.starts_with("tmp-20") && name.len() == 30, "{name}");
    terraform.assert_empty_plan();
}

#[test]
fn the_final_plan_agrees_with_one_that_did_not_know_an_elements_key() {
    let (terraform, _api) = start!("legacy");
    let router = |routes: [&str; 2]| {
        let routes = routes.map(|route| format!("route {{\n{route}\n}}")).join("\n");
        format!("resource \"legacy_router\" \"a\" {{\nname = \"a\"\ntable {{\n{routes}\n}}\n}}\n")
    };
    terraform.config(&router(["label = \"x\"\npause = \"60s\"", "label = \"y\""])).apply();
    let late = "resource \"terraform_data\" \"late\" { input = \"x\" }";
    terraform.config(&(router(["label = \"y\"", "label = terraform_data.late.output\npause = \"1m\""]) + late)).apply();
    terraform.assert_empty_plan();
}
