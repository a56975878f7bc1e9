//! Reads the output of `terraform providers schema -json`.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{Element, Identity, Member, Schema, Syntax, TypeSchema};
use crate::model::{Json, Kind};

type ByName<T> = BTreeMap<String, T>;

#[derive(Deserialize)]
struct Printed {
    #[serde(default)]
    provider_schemas: ByName<Provider>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Provider {
    provider: Versioned,
    resource_schemas: ByName<Versioned>,
    data_source_schemas: ByName<Versioned>,
    ephemeral_resource_schemas: ByName<Versioned>,
    resource_identity_schemas: ByName<PrintedIdentity>,
    list_resource_schemas: ByName<IgnoredAny>,
    action_schemas: ByName<IgnoredAny>,
    functions: ByName<IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Versioned {
    version: u32,
    block: Block,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct PrintedIdentity {
    version: u32,
    attributes: ByName<IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Block {
    attributes: ByName<Attribute>,
    block_types: ByName<Nesting>,
    description: String,
    deprecated: bool,
    deprecation_message: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Attribute {
    #[serde(rename = "type")]
    ty: Json,
    nested_type: Option<Nesting>,
    required: bool,
    optional: bool,
    computed: bool,
    sensitive: bool,
    write_only: bool,
    description: String,
    deprecated: bool,
    deprecation_message: String,
}

/// A nested block, which has a `block`, or a nested attribute, which has `attributes`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Nesting {
    nesting_mode: String,
    block: Block,
    attributes: ByName<Attribute>,
    min_items: usize,
    max_items: usize,
}

pub fn read(bytes: &[u8], wanted: &[&str]) -> Result<Schema, String> {
    let printed: Printed = serde_json::from_slice(bytes)
        .map_err(|error| format!("this is neither a provider nor the output of `providers schema -json`: {error}"))?;
    let mut providers: Vec<(String, Provider)> = printed.provider_schemas.into_iter().collect();
    let name_of = |address: &str| address.rsplit('/').next().unwrap_or_default().to_owned();
    let all: Vec<String> = providers.iter().map(|(address, _)| address.escape_debug().to_string()).collect();
    providers.retain(|(address, _)| all.len() == 1 || wanted.contains(&name_of(address).as_str()));
    let Ok([(address, provider)]) = <[_; 1]>::try_from(providers) else {
        return Err(match all.is_empty() {
            true => "it has no `provider_schemas`; print it in a folder that uses the provider".to_owned(),
            false => format!("it holds {}; choose one by its name with `--provider`", all.join(", ")),
        });
    };

    let mut types = BTreeMap::new();
    let mut identities = provider.resource_identity_schemas;
    for (kind, section) in [
        (Kind::Resource, provider.resource_schemas),
        (Kind::DataSource, provider.data_source_schemas),
        (Kind::Ephemeral, provider.ephemeral_resource_schemas),
    ] {
        for (name, Versioned { version, block }) in section {
            let identity = identities.remove(&name).filter(|_| kind == Kind::Resource);
            let identity =
                identity.map(|it| Identity { version: it.version, names: it.attributes.into_keys().collect() });
            let members = members(block.attributes, block.block_types).map_err(|why| format!("in {name:?}, {why}"))?;
            let (description, deprecated) = (block.description, block.deprecated.then_some(block.deprecation_message));
            types.insert((kind, name), TypeSchema { version, description, deprecated, members, identity });
        }
    }
    let others = [
        ("function ", provider.functions),
        ("action.", provider.action_schemas),
        ("list.", provider.list_resource_schemas),
    ];
    let others = others.iter().flat_map(|(kind, names)| names.keys().map(move |name| format!("{kind}{name}")));
    let settings = members(provider.provider.block.attributes, provider.provider.block.block_types)?;
    Ok(Schema {
        name: name_of(&address),
        source: Some(address),
        version: None,
        settings,
        types,
        others: others.collect(),
    })
}

fn members(attributes: ByName<Attribute>, blocks: ByName<Nesting>) -> Result<Vec<Member>, String> {
    attributes.into_iter().map(attribute).chain(blocks.into_iter().map(block)).collect()
}

fn attribute((name, printed): (String, Attribute)) -> Result<Member, String> {
    let member = Member {
        name,
        required: printed.required,
        settable: printed.required || printed.optional,
        computed: printed.computed,
        sensitive: printed.sensitive,
        write_only: printed.write_only,
        description: printed.description,
        deprecated: printed.deprecated.then_some(printed.deprecation_message),
        ..Member::default()
    };
    match printed.nested_type {
        Some(nested) => Ok(Member {
            syntax: Syntax::Nested,
            collections: collection(&nested.nesting_mode).into_iter().collect(),
            element: Element::Object(members(nested.attributes, ByName::new())?),
            ..member
        }),
        None => with_type(member, &printed.ty),
    }
}

fn block((name, printed): (String, Nesting)) -> Result<Member, String> {
    Ok(Member {
        name,
        syntax: Syntax::Block,
        collections: collection(&printed.nesting_mode).into_iter().collect(),
        element: Element::Object(members(printed.block.attributes, printed.block.block_types)?),
        required: printed.min_items > 0,
        settable: true,
        min_items: printed.min_items,
        max_items: Some(printed.max_items).filter(|count| *count > 0),
        description: printed.block.description,
        deprecated: printed.block.deprecated.then_some(printed.block.deprecation_message),
        ..Member::default()
    })
}

fn collection(word: &str) -> Option<&'static str> {
    ["list", "set", "map"].into_iter().find(|known| *known == word)
}

fn with_type(mut member: Member, ty: &Json) -> Result<Member, String> {
    let word = ty.as_str().or(ty[0].as_str()).unwrap_or_default();
    if let Some(collection) = collection(word) {
        member.collections.push(collection);
        return with_type(member, &ty[1]);
    }
    member.element = match (word, ty[1].as_object()) {
        ("string", _) => Element::String,
        ("number", _) => Element::Number,
        ("bool", _) => Element::Bool,
        ("dynamic" | "tuple", _) => Element::Dynamic,
        ("object", Some(parts)) => {
            Element::Object(parts.iter().map(|(name, ty)| with_type(member.part(name), ty)).collect::<Result<_, _>>()?)
        }
        _ => return Err(format!("{:?} has the type {ty}, which Terraform does not know", member.name)),
    };
    Ok(member)
}
