//! Seeded properties of the codec, over random schemas.

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{SERVER, block};
use crate::Value;
use crate::codec::{Form, decode, encode, parse_json, parse_msgpack};
use crate::protocol::schema::type_of;
use crate::schema::{Block, Field, Style, Type};

fn leak<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

fn blocks_of(types: impl Strategy<Value = Type>) -> impl Strategy<Value = &'static Block> {
    vec((types, prop::bool::weighted(0.2)), 0..4).prop_map(|members| {
        let fields = members.into_iter().zip(["z", "a", "m"]).map(|((ty, single), name)| Field {
            single_block: single && matches!(ty, Type::Object(_)),
            ..Field::optional(name, ty)
        });
        leak(block(Vec::leak(fields.collect())))
    })
}

fn types() -> impl Strategy<Value = Type> {
    let scalars = prop::sample::select(&[Type::String, Type::Int, Type::Float, Type::Bool, Type::Duration][..]);
    scalars.prop_recursive(5, 32, 2, |inner| {
        prop_oneof![
            1 => inner.clone().prop_map(|ty| Type::List(leak(ty))),
            1 => inner.clone().prop_map(|ty| Type::Set(leak(ty))),
            1 => inner.clone().prop_map(|ty| Type::Map(leak(ty))),
            3 => blocks_of(inner).prop_map(Type::Object),
        ]
    })
}

/// Values of a type, in normal form.
fn values(ty: Type, style: Style) -> BoxedStrategy<Value> {
    let known = match ty {
        Type::Bool => any::<bool>().prop_map(Value::Bool).boxed(),
        Type::Int => any::<i64>().prop_map(Value::Int).boxed(),
        Type::Float => (any::<i128>(), 0..u64::MAX).prop_map(|(a, b)| Value::Decimal(format!("{a}.{b}1"))).boxed(),
        Type::List(element) => vec(values(*element, style), 0..3).prop_map(Value::List).boxed(),
        Type::Set(element) => prop::collection::btree_set(values(*element, style), 0..3)
            .prop_map(|items| Value::List(items.into_iter().collect()))
            .boxed(),
        Type::Map(element) => btree_map(texts(), values(*element, style), 0..3).prop_map(Value::Map).boxed(),
        Type::Object(block) => objects(block, style).boxed(),
        _ => texts().prop_map(Value::String).boxed(),
    };
    prop_oneof![8 => known, 1 => Just(Value::Null), 1 => Just(Value::Unknown)].boxed()
}

fn texts() -> impl Strategy<Value = String> {
    vec(any::<char>(), 0..4).prop_map(String::from_iter)
}

fn objects(block: &'static Block, style: Style) -> impl Strategy<Value = Value> {
    let members: Vec<_> =
        block.fields.iter().map(|field| values(field.ty, Form::of(field, style).inner_style())).collect();
    members.prop_map(move |members| {
        let mut object = Value::object();
        for (field, member) in block.fields.iter().zip(members) {
            if Form::of(field, style) != Form::Repeated || member.is_set() {
                object.set(field.name, member);
            }
        }
        object
    })
}

fn cases() -> impl Strategy<Value = (&'static Block, Style, Value)> {
    (blocks_of(types()), styles()).prop_flat_map(|(block, style)| (Just(block), Just(style), objects(block, style)))
}

fn styles() -> impl Strategy<Value = Style> {
    prop::sample::select(&[Style::Attributes, Style::Blocks][..])
}

/// Checks a value against a type in the CLI's notation, as strictly as the CLI does.
fn conforms(ty: &crate::Json, value: &Value) -> bool {
    match (ty.as_str().or(ty[0].as_str()).unwrap(), value) {
        (_, Value::Null | Value::Unknown) | ("bool", Value::Bool(_)) => true,
        ("string", Value::String(_)) | ("number", Value::Int(_)) => true,
        ("number", Value::String(text)) => text.parse::<f64>().is_ok(),
        ("list" | "set", Value::List(items)) => items.iter().all(|item| conforms(&ty[1], item)),
        ("map", Value::Map(entries)) => entries.values().all(|entry| conforms(&ty[1], entry)),
        ("object", Value::Map(members)) => {
            let types = ty[1].as_object().unwrap();
            types.len() == members.len() && types.iter().all(|(name, ty)| conforms(ty, &members[name]))
        }
        _ => false,
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::with_cases(400) })]

    #[test]
    fn a_value_fits_the_served_type_and_comes_back_the_same((block, style, value) in cases()) {
        let (bytes, mismatches) = encode(block, style, &value);
        prop_assert!(mismatches.is_empty());
        let wire = parse_msgpack(&bytes).unwrap();
        for field in block.fields {
            prop_assert!(conforms(&type_of(field, style), &wire.entries()[field.name]));
        }
        if !value.has_unknown() {
            let from_json = parse_json(wire.to_json().to_string().as_bytes()).unwrap();
            prop_assert_eq!(&decode(block, style, from_json).unwrap(), &value);
        }
        prop_assert_eq!(decode(block, style, wire).unwrap(), value);
    }

    #[test]
    fn damaged_bytes_give_an_error_or_a_normal_value(
        (style, value) in styles().prop_flat_map(|style| (Just(style), objects(&SERVER, style))),
        damage in vec(any::<(prop::sample::Index, u8)>(), 1..4),
        noise in vec(any::<u8>(), 0..32),
    ) {
        for mut bytes in [encode(&SERVER, style, &value).0, value.to_json().to_string().into_bytes(), noise] {
            bytes.push(b' ');
            damage.iter().for_each(|(index, byte)| *index.get_mut(&mut bytes) = *byte);
            let parsed = [parse_msgpack(&bytes), parse_json(&bytes)].into_iter().flatten();
            for value in parsed.flat_map(|parsed| decode(&SERVER, style, parsed)) {
                let again = parse_msgpack(&encode(&SERVER, style, &value).0).unwrap();
                prop_assert_eq!(decode(&SERVER, style, again).unwrap(), value);
            }
        }
    }
}
