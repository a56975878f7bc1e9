use super::{Source, open};
use crate::protocol::tests::{block, resource};
use crate::schema::UpgradeStep::{Default, Move, Remove, Retype};
use crate::schema::{Block, Field, Literal, Resource, Style, Type, Upgrade, UpgradeStep};
use crate::{Json, Value, json};

static LIMITS: Block = block(&[Field::optional("gb", Type::Int), Field::optional("hard", Type::Bool)]);

static DISK: Block = block(&[Field::optional("kind", Type::String), Field::optional("size", Type::Object(&LIMITS))]);

static FLAG: Block = block(&[Field::optional("value", Type::Bool)]);

static SERVER: Block = block(&[
    Field::optional("name", Type::String),
    Field::optional("count", Type::Int),
    Field::optional("on", Type::Bool),
    Field::optional("flag", Type::Object(&FLAG)),
    Field::optional("ports", Type::List(&Type::Int)),
    Field::optional("zones", Type::Set(&Type::String)),
    Field::optional("labels", Type::Map(&Type::String)),
    Field::optional("boot", Type::Object(&DISK)),
    Field::optional("disks", Type::Set(&Type::Object(&DISK))),
    Field::optional("named", Type::Map(&Type::Object(&DISK))),
]);

fn opened(resource: &Resource, version: i64, stored: &Json) -> Result<Json, String> {
    open(resource, Style::Blocks, version, Source::Json(stored.to_string().as_bytes())).map(|state| state.to_json())
}

fn upgraded(steps: &'static [UpgradeStep], stored: Json) -> Result<Json, String> {
    let upgrades = Vec::leak(vec![Upgrade { from: 0, steps }]);
    opened(&Resource { version: 1, upgrades, ..resource(&SERVER) }, 0, &stored)
}

#[test]
fn upgrades_chain_from_the_stored_version() {
    let upgrades = &[
        Upgrade { from: 2, steps: &[Move { from: "title", to: "name" }, Default("on", Literal::Bool(true))] },
        Upgrade { from: 1, steps: &[Remove("count"), Move { from: "label", to: "title" }] },
    ];
    let server = Resource { version: 3, upgrades, ..resource(&SERVER) };
    let expected = json!({"name": "a", "on": true});
    assert_eq!(opened(&server, 1, &json!({"label": "a", "count": "x", "gone": 1})), Ok(expected));
    let expected = json!({"name": "a", "count": 2, "on": false});
    assert_eq!(opened(&server, 2, &json!({"title": "a", "count": 2, "on": false})), Ok(expected));
    assert_eq!(opened(&server, 3, &json!({"title": "a"})), Ok(json!({})));
    assert!(opened(&server, 4, &json!({})).unwrap_err().starts_with("A newer provider wrote it"));
}

#[test]
fn steps_pass_through_every_element() {
    let steps = &[
        Move { from: "disks.size", to: "disks.size.gb" },
        Default("disks.size.hard", Literal::Bool(true)),
        Default("boot.kind", Literal::Text("ssd")),
    ];
    let stored = json!({"disks": [{"size": 2}, {"kind": "hdd", "size": null}], "boot": []});
    let expected = json!({"disks": [{"kind": "hdd"}, {"size": {"gb": 2, "hard": true}}]});
    assert_eq!(upgraded(steps, stored), Ok(expected));
}

#[test]
fn steps_pass_through_a_map_that_is_renamed_later() {
    let steps = &[Move { from: "old.class", to: "old.kind" }, Move { from: "old", to: "named" }];
    let stored = json!({"old": {"class": {"class": "ssd"}}});
    assert_eq!(upgraded(steps, stored), Ok(json!({"named": {"class": {"kind": "ssd"}}})));
}

#[test]
fn a_move_enters_and_leaves_blocks() {
    let steps = &[Move { from: "gb", to: "boot.size.gb" }, Move { from: "meta.name", to: "name" }];
    let stored = json!({"gb": 5, "boot": [{"kind": "ssd", "size": []}], "meta": [{"name": "a"}]});
    assert_eq!(upgraded(steps, stored), Ok(json!({"name": "a", "boot": {"kind": "ssd", "size": {"gb": 5}}})));
    assert_eq!(upgraded(steps, json!({"name": "a", "meta": [{"name": ""}]})), Ok(json!({"name": "a"})));
    let error = upgraded(steps, json!({"meta": [{"name": "a"}, {"name": "b"}]})).unwrap_err();
    assert!(error.ends_with("`meta.name` holds 2 values, and `name` has room for one."), "{error}");
}

#[test]
fn a_zero_does_not_bring_in_an_absent_block() {
    let steps = &[Move { from: "hard", to: "boot.size.hard" }];
    assert_eq!(upgraded(steps, json!({"hard": false, "boot": []})), Ok(json!({})));
    assert_eq!(upgraded(steps, json!({"hard": true, "boot": []})), Ok(json!({"boot": {"size": {"hard": true}}})));
    assert_eq!(upgraded(steps, json!({"hard": false})), Ok(json!({"boot": {"size": {"hard": false}}})));
}

#[test]
fn a_member_takes_the_place_of_its_block() {
    let steps = &[Move { from: "name.text", to: "name" }];
    assert_eq!(upgraded(steps, json!({"name": [{"text": "a"}]})), Ok(json!({"name": "a"})));
    assert_eq!(upgraded(steps, json!({"name": [{"text": null}]})), Ok(json!({})));
    assert_eq!(upgraded(steps, json!({"name": "a"})), Ok(json!({"name": "a"})));
}

#[test]
fn retyping_converts_without_loss() {
    for (name, stored, expected) in [
        ("name", json!(1.5), json!("1.5")),
        ("name", json!([true]), json!("true")),
        ("count", json!("9007199254740993"), json!(9_007_199_254_740_993_i64)),
        ("count", json!(""), Json::Null),
        ("count", json!(true), json!(1)),
        ("on", json!("false"), json!(false)),
        ("on", json!(1), json!(true)),
        ("ports", json!("80"), json!([80])),
        ("zones", json!(["b", "a", "b"]), json!(["a", "b"])),
        ("disks", json!({"kind": "ssd"}), json!([{"kind": "ssd"}])),
        ("boot", json!([{"kind": "ssd"}]), json!({"kind": "ssd"})),
        ("flag", json!(false), json!({"value": false})),
        ("flag", json!([{"value": true}]), json!({"value": true})),
    ] {
        let state = upgraded(Vec::leak(vec![Retype(name)]), json!({ name: stored })).unwrap();
        assert_eq!(state[name], expected, "{name}");
    }
}

#[test]
fn retyping_refuses_to_lose_a_value() {
    for (name, stored, reason) in [
        ("name", json!(["a", "b"]), "`name` holds a list of 2 that cannot be read as a string."),
        ("ports", json!(["80", "http"]), "`ports[1]` holds a string that cannot be read as a number."),
        ("on", json!(2), "`on` holds a number that cannot be read as a bool."),
        ("boot", json!("ssd"), "`boot` holds a string that cannot be read as one object."),
        ("boot", json!([{}, {}]), "`boot` holds a list of 2 that cannot be read as one object."),
    ] {
        let error = upgraded(Vec::leak(vec![Retype(name)]), json!({ name: stored })).unwrap_err();
        assert_eq!(error, format!("Going from version 0 to 1 would lose a value: {reason}"));
    }
}

#[test]
fn flatmap_state_opens() {
    let flat = "title=web count=3 on=true ports.#=3 ports.0=1 ports.2=2 ports.10=3 zones.#=2 zones.991=a zones.17=b \
                labels.%=1 labels.a.b/c=x boot.#=1 boot.0.kind=ssd boot.0.size.#=1 boot.0.size.0.gb=5 disks.#=0";
    let flat = flat.split(' ').filter_map(|pair| pair.split_once('=')).map(|(key, text)| (key.into(), text.into()));
    let upgrades = &[Upgrade { from: 0, steps: &[Move { from: "title", to: "name" }] }];
    let server = Resource { version: 1, upgrades, ..resource(&SERVER) };
    let expected = json!({
        "name": "web", "count": 3, "on": true, "ports": [1, 2, 3], "zones": ["a", "b"], "labels": {"a.b/c": "x"},
        "boot": {"kind": "ssd", "size": {"gb": 5}},
    });
    assert_eq!(open(&server, Style::Blocks, 0, Source::Flatmap(&flat.collect())), Ok(Value::from(expected)));
}
