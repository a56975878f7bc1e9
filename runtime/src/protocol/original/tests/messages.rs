use prost::Message;

use crate::protocol::messages::{Attribute, Block, NESTING_LIST, NESTING_SINGLE, NestedBlock, NestedType, Schema};
use crate::protocol::original::catalog::from_protocol_5;
use crate::protocol::original::fields::Fields;
use crate::protocol::original::generate::configuration;
use crate::protocol::original::output::Output;
use crate::protocol::original::settings::{Shared, pack, remember_secrets, share, unpack};
use crate::{Json, json};

fn attribute(name: &str, ty: &str) -> Attribute {
    Attribute { name: name.to_owned(), ty: format!("\"{ty}\"").into(), optional: true, ..Attribute::default() }
}

fn required(name: &str) -> Attribute {
    Attribute { required: true, optional: false, ..attribute(name, "string") }
}

fn block(attributes: Vec<Attribute>, blocks: Vec<(&str, Block)>) -> Block {
    let nested = |(name, block): (&str, Block)| NestedBlock {
        name: name.to_owned(),
        block: Some(block),
        nesting: NESTING_LIST,
        ..NestedBlock::default()
    };
    Block { attributes, block_types: blocks.into_iter().map(nested).collect(), ..Block::default() }
}

/// `?` is an unknown value.
fn packed(value: &Json) -> rmpv::Value {
    match value {
        Json::Null => rmpv::Value::Nil,
        Json::Bool(flag) => (*flag).into(),
        Json::Number(number) => number.as_i64().unwrap().into(),
        Json::String(text) if text == "?" => rmpv::Value::Ext(0, vec![0]),
        Json::String(text) => text.as_str().into(),
        Json::Array(items) => items.iter().map(packed).collect(),
        Json::Object(all) => {
            rmpv::Value::Map(all.iter().map(|(key, one)| (key.as_str().into(), packed(one))).collect())
        }
    }
}

#[test]
fn fields_of_every_kind_come_out_as_they_went_in() {
    let bytes = bytes::Bytes::from_static(b"\x08\xac\x02\x12\x02hi\x1d1234\xa1\x0612345678\x12\x00");
    assert_eq!(Fields::parse(bytes.clone()).unwrap().to_bytes(), bytes);
    assert!(Fields::parse(bytes.slice(..6)).is_err());
}

#[test]
fn write_only_and_deprecation_keep_their_meaning_from_protocol_5() {
    let message = |number, inner: Fields| Fields::default().and(number, inner.to_bytes());
    let attribute = Fields::default().and(1, "pin").and_flag(10, true).and(11, "Old.");
    let schema = message(2, message(3, message(2, message(2, attribute))));
    let mut response = message(2, message(2, schema.clone()));
    response.0.extend(message(11, message(2, message(1, schema))).0);

    let response = from_protocol_5(response).unwrap();
    let of_resource = response.nested(2).unwrap().messages::<Schema>(2);
    let of_action = response.nested(11).unwrap().nested(2).unwrap().messages::<Schema>(1);
    let pin =
        Attribute { name: "pin".into(), write_only: true, deprecation_message: "Old.".into(), ..Attribute::default() };
    for schemas in [of_resource, of_action] {
        let inner = schemas.unwrap().remove(0).block.unwrap().block_types.remove(0).block.unwrap();
        assert_eq!(inner.attributes, std::slice::from_ref(&pin));
    }
}

fn sides() -> Shared {
    let login = NestedType { attributes: vec![attribute("user", "string")], nesting: NESTING_SINGLE };
    let ours = vec![
        required("url"),
        required("zone"),
        Attribute { sensitive: true, ..attribute("pause", "string") },
        Attribute { nested_type: Some(login), ..attribute("login", "") },
    ];
    let theirs = vec![required("url"), required("realm"), attribute("pause", "number")];
    let their_blocks = vec![
        ("login", block(vec![attribute("user", "string"), attribute("otp", "string")], vec![])),
        ("retry", block(vec![attribute("times", "number")], vec![])),
    ];
    Shared {
        ours: Some(block(ours, vec![("retry", block(vec![attribute("jitter", "bool")], vec![]))])),
        theirs: Some(block(theirs, their_blocks)),
    }
}

#[test]
fn the_provider_block_takes_both_sides_settings() {
    let attributes = vec![
        required("url"),
        attribute("realm", "string"),
        Attribute { sensitive: true, ..attribute("pause", "number") },
        attribute("zone", "string"),
    ];
    let blocks = vec![
        ("login", block(vec![attribute("user", "string"), attribute("otp", "string")], vec![])),
        ("retry", block(vec![attribute("times", "number"), attribute("jitter", "bool")], vec![])),
    ];
    assert_eq!(Schema::decode(&sides().schema()[..]).unwrap().block, Some(block(attributes, blocks)));
}

#[test]
fn each_side_gets_its_own_settings_in_its_own_types() {
    let whole = json!({
        "url": "?", "realm": "r", "zone": null, "pause": 5,
        "login": [{ "user": "u", "otp": "1" }], "retry": [{ "times": 2, "jitter": true }],
    });
    let request = Fields::default().and(1, "1.15.5").and(2, pack(&packed(&whole)));
    let given = |side: Option<Block>| {
        let request = share(request.clone(), 2, side.as_ref()).unwrap();
        assert_eq!(request.text(1), "1.15.5");
        unpack(&request.nested(2).unwrap())
    };
    let ours =
        json!({ "url": "?", "zone": null, "pause": "5", "login": { "user": "u" }, "retry": [{ "jitter": true }] });
    let theirs = json!({ "url": "?", "realm": "r", "pause": 5, "login": whole["login"], "retry": [{ "times": 2 }] });
    assert_eq!(given(sides().ours), Some(packed(&ours)));
    assert_eq!(given(sides().theirs), Some(packed(&theirs)));
    assert_eq!(given(None), None);
}

#[test]
fn a_drafted_configuration_has_only_what_may_be_written() {
    let output = Attribute { optional: false, computed: true, ..attribute("ip", "string") };
    let id = Attribute { computed: true, ..attribute("id", "string") };
    let inner = block(vec![output.clone(), id.clone()], vec![]);
    let schema = block(vec![output, id, required("name"), attribute("note", "string")], vec![("disk", inner)]);
    let state = json!({ "ip": "a", "id": "b", "name": "", "note": "", "disk": [{ "ip": "c", "id": "d" }] });
    let drafted = json!({ "ip": null, "id": null, "name": "", "note": null, "disk": [{ "ip": null, "id": "d" }] });
    assert_eq!(configuration(&schema, packed(&state)), packed(&drafted));
}

#[test]
fn the_last_output_has_the_reason_of_a_panic_and_no_secret() {
    let settings = block(vec![Attribute { sensitive: true, ..attribute("key", "string") }], vec![]);
    remember_secrets(&settings, &Fields::parse(pack(&packed(&json!({ "key": "their-own-key" })))).unwrap());
    let output = Output::default();
    (0..100).for_each(|_| output.add("chatter"));
    output.add("panic: bad their-own-key");
    output.add(r#"{"@level":"debug","@message":"a request"}"#);
    (0..100).for_each(|_| output.add("stack"));
    let last = output.last();
    assert!(last.starts_with("Its last output was:\n\npanic: bad (sensitive value)\nstack\n"), "{last}");
}
