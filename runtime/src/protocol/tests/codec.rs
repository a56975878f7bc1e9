use super::{SERVER, block};
use crate::codec::{decode, encode, parse_json, parse_msgpack};
use crate::protocol::report;
use crate::schema::{Block, Field, Style, Type};
use crate::{Json, Path, Value, json};

/// What the CLI would see.
fn sent(style: Style, value: Json) -> Json {
    let (bytes, mismatches) = encode(&SERVER, style, &value.into());
    assert!(mismatches.is_empty(), "{mismatches:?}");
    parse_msgpack(&bytes).unwrap().to_json()
}

fn received(style: Style, json: &str) -> Value {
    decode(&SERVER, style, parse_json(json.as_bytes()).unwrap()).unwrap()
}

#[test]
fn blocks_are_lists_except_in_maps_and_single_blocks() {
    let value = json!({"boot": {"size": 1}, "named": {"a": {"key": {}}}, "status": {}, "timeouts": {}});
    let expected = json!({
        "name": null, "ratio": null, "on": null, "tags": null, "grid": null, "disks": [], "spares": [],
        "boot": [{"size": 1, "key": [], "kind": null}],
        "named": {"a": {"size": null, "key": {"id": null}, "kind": null}},
        "status": [{"size": null, "key": [], "kind": null}],
        "timeouts": {"create": null},
    });
    assert_eq!(sent(Style::Blocks, value), expected);
}

#[test]
fn nested_attributes_keep_null_and_empty_apart() {
    let wire = sent(Style::Attributes, json!({"boot": {"size": 1}, "disks": []}));
    assert_eq!(wire["boot"], json!({"size": 1, "key": null, "kind": null}));
    assert_eq!((&wire["disks"], &wire["spares"]), (&json!([]), &Json::Null));
}

#[test]
fn decoding_gives_the_normal_form() {
    let wire = r#"{"name": "", "on": null, "tags": ["b", "a"], "boot": [{"key": []}], "disks": [], "extra": 1}"#;
    assert_eq!(received(Style::Blocks, wire), json!({"name": "", "tags": ["a", "b"], "boot": {}}).into());
    assert_eq!(received(Style::Attributes, r#"{"disks": [], "tags": []}"#), json!({"disks": [], "tags": []}).into());
}

#[test]
fn numbers_keep_every_digit() {
    for text in ["0.1", "-1.5", "18446744073709551615", "1000000000000000000000000000001", "0.30000000000000000001"] {
        let value = received(Style::Blocks, &format!(r#"{{"name": "a \"1.5\" \\", "ratio": {text}}}"#));
        assert_eq!(value.member("name"), &Value::from(r#"a "1.5" \"#));
        assert_eq!(value.member("ratio"), &Value::Decimal(text.to_owned()));
        let wire = parse_msgpack(&encode(&SERVER, Style::Blocks, &value).0).unwrap();
        assert_eq!(wire.member("ratio"), &Value::from(text));
    }
    for text in ["2.00", "2e0", "\"02\""] {
        assert_eq!(received(Style::Blocks, &format!(r#"{{"ratio": {text}}}"#)).member("ratio"), &Value::Int(2));
    }
    assert_eq!(parse_msgpack(b"\xcb\x3f\xf8\0\0\0\0\0\0"), Ok(Value::Decimal("1.5".into())));
    assert_eq!(parse_msgpack(b"\xcf\xff\xff\xff\xff\xff\xff\xff\xff"), Ok(Value::Decimal(u64::MAX.to_string())));
}

#[test]
fn any_extension_is_unknown_and_unknown_elements_stay_apart() {
    let wire = b"\x82\xa4boot\xc7\x03\x0c\x81\x01\xc2\xa4tags\x92\xd4\0\0\xd4\0\0";
    let value = decode(&SERVER, Style::Blocks, parse_msgpack(wire).unwrap()).unwrap();
    assert_eq!(value.member("boot"), &Value::Unknown);
    assert_eq!(value.member("tags").items(), [Value::Unknown, Value::Unknown]);
    assert_eq!(encode(&SERVER, Style::Blocks, &Value::Unknown).0, b"\xd4\0\0");
}

#[test]
fn a_wrong_type_costs_only_its_own_member() {
    let value = json!({"name": "kept", "disks": [{"size": 1}, {"size": "hunter2"}]}).into();
    let (bytes, mismatches) = encode(&SERVER, Style::Attributes, &value);
    assert_eq!(mismatches[0].to_string(), "`disks[1].size` holds a string that cannot be read as a number");
    let saved = decode(&SERVER, Style::Attributes, parse_msgpack(&bytes).unwrap()).unwrap();
    assert_eq!(saved, json!({"name": "kept", "disks": [{"size": 1}, {}]}).into());
}

#[test]
fn a_write_only_value_is_never_sent_back() {
    static LOGIN: Block = block(&[Field::optional("pin", Type::String).write_only("pin")]);
    assert_eq!(encode(&LOGIN, Style::Attributes, &json!({"pin": "1"}).into()).0, b"\x81\xa3pin\xc0");
}

#[test]
fn endless_nesting_and_huge_lengths_are_errors() {
    assert!(parse_msgpack(&[0x91; 100_000]).is_err());
    assert!(parse_msgpack(b"\xdd\xff\xff\xff\xff").is_err());
    assert!(parse_msgpack(b"\xdb\xff\xff\xff\xff").is_err());
    assert!(parse_json(&[b'['; 100_000]).is_err());
}

#[test]
fn paths_gain_indexes_for_blocks_and_end_at_sets() {
    let steps = |style, path| {
        let steps = report::path(&SERVER, style, &Path::parse(path)).steps.into_iter();
        let text = steps.map(|step| match (step.attribute, step.key, step.index) {
            (Some(name), None, None) => format!(".{name}"),
            (None, Some(key), None) => format!("[{key:?}]"),
            (None, None, Some(index)) => format!("[{index}]"),
            other => panic!("{other:?}"),
        });
        text.collect::<String>()
    };
    assert_eq!(steps(Style::Attributes, "boot.key.id"), ".boot.key.id");
    assert_eq!(steps(Style::Blocks, "boot.key.id"), ".boot[0].key[0].id");
    assert_eq!(steps(Style::Blocks, "disks.1.key"), ".disks[1].key");
    assert_eq!(steps(Style::Blocks, "spares.0.size"), ".spares");
    assert_eq!(steps(Style::Blocks, "named.7.key.id"), r#".named["7"].key.id"#);
    assert_eq!(steps(Style::Blocks, "timeouts.create"), ".timeouts.create");
}
