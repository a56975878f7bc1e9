//! Flatten after expand gives back what was written, for generated code of every type and wire form.

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use crate::start;

fn text(pattern: &'static str) -> BoxedStrategy<Value> {
    pattern.prop_map(Value::from).boxed()
}

fn list(element: BoxedStrategy<Value>) -> BoxedStrategy<Value> {
    vec(element, 0..3).prop_map(Value::from).boxed()
}

fn map(element: BoxedStrategy<Value>) -> BoxedStrategy<Value> {
    btree_map("[a-z.é ]{1,4}", element, 0..3).prop_map(Value::from_iter).boxed()
}

/// Members whose names end in `?` may be null.
fn object(members: Vec<(&'static str, BoxedStrategy<Value>)>) -> BoxedStrategy<Value> {
    let member = |(name, value): (&'static str, BoxedStrategy<Value>)| match name.strip_suffix('?') {
        Some(name) => (Just(name), prop_oneof![1 => Just(Value::Null), 3 => value].boxed()),
        None => (Just(name), value),
    };
    members.into_iter().map(member).collect::<Vec<_>>().prop_map(Value::from_iter).boxed()
}

fn words() -> BoxedStrategy<Value> {
    text("[a-zA-Z0-9 \"\\\\\né☃]{0,6}")
}

fn int() -> BoxedStrategy<Value> {
    prop_oneof![Just(0), any::<i64>()].prop_map(Value::from).boxed()
}

fn composite() -> BoxedStrategy<Value> {
    let sized = || object(vec![("size", int())]);
    let pools = map(list(int())).prop_map(|pools| {
        pools.as_object().unwrap().iter().map(|(key, sizes)| json!({ "key": key, "sizes": sizes })).collect()
    });
    object(vec![
        ("headers?", map(list(words()))),
        ("documents?", map(map(int()).prop_map(|data| json!(data.to_string())).boxed())),
        ("volumes?", map(object(vec![("size_gb", int())]))),
        ("quotas?", map(sized())),
        ("grid?", list(list(sized()))),
        ("sole?", sized().prop_map(|only| json!([only])).boxed()),
        ("pools?", pools.boxed()),
        ("budget?", sized()),
        ("counts?", map(list(int()))),
        ("ratios?", list((-999..999).prop_map(|eighths| json!(f64::from(eighths) / 8.0)).boxed())),
        ("scripts?", map(text("#![a-z é\n]{0,9}"))),
        ("level?", (1..4).prop_map(Value::from).boxed()),
        ("tier?", text("basic|gold")),
        ("modes?", list(text("open|shut"))),
        ("pause?", text("[12]m0s")),
        ("port?", text("80|81|web")),
    ])
}

fn shape() -> BoxedStrategy<Value> {
    let flag = || any::<bool>().prop_map(Value::from).boxed();
    let volume = || {
        object(vec![
            ("size_gb", int()),
            ("ratio?", (-999..999).prop_map(|tenths| json!(f64::from(tenths) / 10.0 + 0.05)).boxed()),
        ])
    };
    let mirrors = map(list(words())).prop_map(|hosts| {
        hosts.as_object().unwrap().iter().map(|(host, urls)| json!({ "host": host, "urls": urls })).collect()
    });
    object(vec![
        ("text?", words()),
        ("big?", int()),
        ("enabled?", flag()),
        ("script?", text("#![a-z é\n]{0,9}")),
        ("spot", flag()),
        ("tags?", map(words())),
        ("state?", text("on|off")),
        ("zone?", words()),
        ("port?", text("[1-9][0-9]{0,11}%?")),
        ("grace?", text("[1-9]h[1-9]m[1-9]s")),
        ("memory?", text("[1-9](m|Mi|G)")),
        ("policy?", map(list(int())).prop_map(|data| json!(data.to_string())).boxed()),
        ("matrix?", list(list(int()))),
        ("boot?", volume()),
        ("volumes?", map(volume())),
        ("spares?", list(volume())),
        ("scaling?", object(vec![("most?", int())])),
        ("limit?", object(vec![("value", int())])),
        ("mirrors?", mirrors.boxed()),
        ("network", object(vec![("subnet", text("[a-z]{1,4}"))])),
    ])
}

#[test]
fn each_form_comes_back() {
    import_what_was_created("shape", shape());
}

#[test]
fn forms_on_collections_and_on_each_other_come_back() {
    import_what_was_created("composite", composite());
}

#[test]
fn a_spelling_that_is_not_undone_settles() {
    let (terraform, api) = start!("forms");
    terraform
        .config("resource \"forms_measure\" \"a\" {\nname = \"a\"\nshout = \"hey\"\nnetwork = \"main\"\n}")
        .apply();
    assert_eq!(api.object("measures/a"), json!({ "name": "a", "shout": "HEY", "network": "networks/main" }));
    terraform.assert_empty_plan();
}

#[test]
fn a_flag_may_come_as_text() {
    let (terraform, api) = start!("forms");
    let arguments = "name = \"a\"\nenabled = true\nscaling = { most = 1 }\nnetwork = { subnet = \"s\" }";
    terraform.config(&format!("resource \"forms_shape\" \"a\" {{\n{arguments}\n}}")).apply();
    api.alter("shapes/a", "disabled", json!("false"));
    api.alter("shapes/a", "scaling", json!({ "most": 1, "enabled": "true" }));
    terraform.assert_empty_plan();
}

/// Import knows nothing of the configuration, so what it stores comes from flatten alone.
fn import_what_was_created(resource: &str, strategy: BoxedStrategy<Value>) {
    let (terraform, _api) = start!("forms");
    let mut runner = TestRunner::deterministic();
    let mut named = |index: usize| {
        let mut shape = strategy.new_tree(&mut runner).unwrap().current();
        shape["name"] = json!(format!("s{index}"));
        (format!("s{index}"), shape)
    };
    let shapes: Value = (0..40).map(&mut named).collect();
    terraform
        .write("shapes.tf.json", &json!({ "resource": { format!("forms_{resource}"): shapes } }).to_string())
        .apply();
    let created = terraform.state()["resources"].clone();

    std::fs::remove_file(terraform.path("terraform.tfstate")).unwrap();
    let imports: String = (0..40)
        .map(|index| format!("import {{\nto = forms_{resource}.s{index}\nid = \"{resource}s/s{index}\"\n}}\n"))
        .collect();
    let printed = terraform.config(&imports).apply();
    for (created, imported) in
        created.as_array().unwrap().iter().zip(terraform.state()["resources"].as_array().unwrap())
    {
        assert_eq!(created["instances"][0]["attributes"], imported["instances"][0]["attributes"]);
    }
    crate::assert_has(&printed, "40 imported, 0 added, 0 changed");
}

#[test]
fn each_form_is_what_the_api_wants_and_a_merged_update_keeps_the_rest() {
    let (terraform, api) = start!("forms");
    let config = |most: u8| {
        let arguments = r#"name = "a"; text = "t"; big = 7; enabled = true; script = "ls /"; spot = true; tags = { k = "v" }
            state = "off"; zone = "z"; port = "80"; grace = "90s"; memory = "2048Mi"; policy = "{\"a\": [1]}"; limit = { value = 0 }
            mirrors = [{ host = "h", urls = ["u"] }]; network = { subnet = "s" }; boot = { size_gb = 1 }"#;
        format!(
            "resource \"forms_shape\" \"a\" {{\n{}\nscaling = {{ most = {most} }}\n}}",
            arguments.replace("; ", "\n")
        )
    };
    terraform.config(&config(1)).apply();
    let mut expected = json!({
        "apiVersion": "v1", "metadata": { "name": "a", "annotations": { "example.com/text": "t" } }, "big": "7", "disabled": false,
        "script": "bHMgLw==", "spot": {}, "market": "spot", "tags": [{ "key": "k", "value": "v" }], "state": false, "zones": ["z"],
        "port": 80, "grace": "1m30s", "memory": "2Gi", "policy": { "a": [1] }, "boot": { "kind": "Volume", "sizeGb": 1 },
        "scaling": { "most": 1, "enabled": true }, "limit": 0, "mirrors": { "h": ["u"] }, "net": { "subnet": "s" },
    });
    assert_eq!(api.object("shapes/a"), expected);

    api.alter("shapes/a", "scaling", json!({ "most": 1, "enabled": true, "theirs": 1 }));
    terraform.config(&config(2)).apply();
    expected["scaling"] = json!({ "most": 2, "enabled": true, "theirs": 1 });
    assert_eq!(api.object("shapes/a"), expected);
}
