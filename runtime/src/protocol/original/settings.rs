//! One block that serves both providers: the provider block, or `provider_meta`.

use prost::Message;
use rmpv::Value as Packed;

use super::failure::Fallible;
use super::fields::Fields;
use crate::protocol::messages::{Attribute, Block, NESTING_LIST, NESTING_MAP, NESTING_SET, Schema};
use crate::{Json, Value, codec, json, secrets};

/// None where a side has no such block.
pub struct Shared {
    pub ours: Option<Block>,
    pub theirs: Option<Block>,
}

impl Shared {
    /// What the CLI is shown.
    pub fn schema(&self) -> Vec<u8> {
        let [ours, theirs] = [&self.ours, &self.theirs].map(|side| side.clone().unwrap_or_default());
        Schema { version: 0, block: Some(union(theirs, ours)) }.encode_to_vec()
    }
}

/// Where both have a name, the original's type stands, since users wrote their configurations for it.
fn union(mut theirs: Block, ours: Block) -> Block {
    let is_block = |name: &String| theirs.block_types.iter().any(|block| block.name == *name);
    let our_attributes = ours.attributes.into_iter().filter(|ours| !is_block(&ours.name)).collect();
    let our_blocks: Vec<String> = ours.block_types.iter().map(|block| block.name.clone()).collect();
    theirs.attributes = attributes(theirs.attributes, our_attributes);
    theirs
        .block_types
        .iter_mut()
        .filter(|block| !our_blocks.contains(&block.name))
        .for_each(|block| block.min_items = 0);
    for mut block in ours.block_types {
        if let Some(same) = theirs.block_types.iter_mut().find(|theirs| theirs.name == block.name) {
            same.block = Some(union(same.block.take().unwrap_or_default(), block.block.unwrap_or_default()));
        } else if !theirs.attributes.iter().any(|theirs| theirs.name == block.name) {
            block.min_items = 0;
            theirs.block_types.push(block);
        }
    }
    theirs
}

/// The CLI requires only what both do. Each side checks its own, once it is used.
fn attributes(mut all: Vec<Attribute>, mut ours: Vec<Attribute>) -> Vec<Attribute> {
    let require = |attribute: &mut Attribute, by_the_other: bool| {
        attribute.optional |= attribute.required && !by_the_other;
        attribute.required &= by_the_other;
    };
    for theirs in &mut all {
        let same = ours.iter().position(|ours| ours.name == theirs.name).map(|at| ours.remove(at)).unwrap_or_default();
        require(theirs, same.required);
        theirs.sensitive |= same.sensitive;
        if let (Some(nested), Some(ours)) = (&mut theirs.nested_type, same.nested_type) {
            nested.attributes = attributes(std::mem::take(&mut nested.attributes), ours.attributes);
        }
    }
    ours.iter_mut().for_each(|attribute| require(attribute, false));
    all.extend(ours);
    all
}

/// A request whose field `number` holds only what one side's block has.
pub fn share(request: Fields, number: u32, side: Option<&Block>) -> Fallible<Fields> {
    let Some(block) = side else { return Ok(request.without(number)) };
    let Some(whole) = unpack(&request.nested(number)?) else { return Ok(request) };
    Ok(request.with(number, pack(&fit(whole, &type_of(block)))))
}

/// What a `DynamicValue` holds. The CLI always sends MessagePack.
pub fn unpack(value: &Fields) -> Option<Packed> {
    rmpv::decode::read_value(&mut &value.bytes(1)[..]).ok()
}

pub fn pack(value: &Packed) -> bytes::Bytes {
    let mut bytes = Vec::new();
    rmpv::encode::write_value(&mut bytes, value).expect("a vector takes any bytes");
    Fields::default().and(1, bytes).to_bytes()
}

/// A block's type in the CLI's JSON notation.
fn type_of(block: &Block) -> Json {
    let nested = |nesting, element: Json| match nesting {
        NESTING_LIST => json!(["list", element]),
        NESTING_SET => json!(["set", element]),
        NESTING_MAP => json!(["map", element]),
        _ => element,
    };
    let attributes = block.attributes.iter().map(|attribute| {
        let ty = attribute.nested_type.as_ref().map(|inner| {
            nested(inner.nesting, type_of(&Block { attributes: inner.attributes.clone(), ..Block::default() }))
        });
        (&attribute.name, ty.unwrap_or_else(|| serde_json::from_slice(&attribute.ty).unwrap_or_default()))
    });
    let blocks = block.block_types.iter().filter_map(|inner| {
        let element = type_of(inner.block.as_ref()?);
        // The CLI sends such a collection together with its type.
        let is_dynamic =
            element.to_string().contains(":\"dynamic\"") && [NESTING_LIST, NESTING_MAP].contains(&inner.nesting);
        Some((&inner.name, if is_dynamic { json!("dynamic") } else { nested(inner.nesting, element) }))
    });
    json!(["object", attributes.chain(blocks).collect::<Json>()])
}

/// Leaves out the members that a type lacks, and converts as the CLI would have for that type.
fn fit(value: Packed, ty: &Json) -> Packed {
    let inner = &ty[1];
    match (ty[0].as_str().or(ty.as_str()).unwrap_or_default(), value) {
        ("object", Packed::Map(entries)) => {
            let given = |name: &str| entries.iter().find(|(key, _)| key.as_str() == Some(name));
            let member = |(name, ty): (&String, &Json)| {
                (name.as_str().into(), given(name).map_or(Packed::Nil, |(_, value)| fit(value.clone(), ty)))
            };
            Packed::Map(inner.as_object().into_iter().flatten().map(member).collect())
        }
        ("object", Packed::Array(items)) if items.len() <= 1 => {
            items.into_iter().next().map_or(Packed::Nil, |item| fit(item, ty))
        }
        ("map", Packed::Map(entries)) => {
            Packed::Map(entries.into_iter().map(|(key, entry)| (key, fit(entry, inner))).collect())
        }
        ("list" | "set", Packed::Array(items)) => items.into_iter().map(|item| fit(item, inner)).collect(),
        ("list" | "set", object @ Packed::Map(_)) => Packed::Array(vec![fit(object, inner)]),
        ("string", value) if value.is_bool() || value.is_number() => value.to_string().into(),
        ("bool", value) => value.as_str().and_then(|text| text.parse().ok()).map_or(value, Packed::Boolean),
        (_, value) => value,
    }
}

/// Keeps the original's sensitive settings out of what is shown of its output.
pub fn remember_secrets(block: &Block, config: &Fields) {
    fn within(block: &Block, value: &Value) {
        value.items().iter().for_each(|item| within(block, item));
        for attribute in &block.attributes {
            let member = value.member(&attribute.name);
            member.as_str().filter(|_| attribute.sensitive).into_iter().for_each(secrets::remember);
            if let Some(nested) = &attribute.nested_type {
                within(&Block { attributes: nested.attributes.clone(), ..Block::default() }, member);
            }
        }
        for nested in &block.block_types {
            nested.block.iter().for_each(|inner| within(inner, value.member(&nested.name)));
        }
    }
    within(block, &codec::parse_msgpack(&config.bytes(1)).unwrap_or_default());
}
