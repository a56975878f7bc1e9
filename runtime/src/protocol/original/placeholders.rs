//! Schemas for the types that a configuration uses and only the missing original has.
//!
//! The CLI refuses a type that is not in the schema without asking the provider, which then cannot say what is missing.
//! A placeholder takes whatever the configuration wrote, so that the CLI asks for it to be validated, and that fails.

use std::collections::BTreeMap;
use std::fs;

use hcl_edit::structure::{Body, Structure};
use prost::Message;

use super::Wanted;
use super::fields::Fields;
use super::folders::{Environment, entries, name_of};
use super::rpc::{DATA_SOURCE, EPHEMERAL, Kind, RESOURCE};
use crate::Json;
use crate::protocol::messages::{Attribute, Block, NESTING_LIST, NestedBlock, Schema};

const KEYWORDS: [(&str, Kind); 3] = [("resource", RESOURCE), ("data", DATA_SOURCE), ("ephemeral", EPHEMERAL)];
const META_ARGUMENTS: [&str; 7] =
    ["count", "for_each", "provider", "depends_on", "lifecycle", "provisioner", "connection"];

/// As entries of a schema response.
pub fn placeholders(wanted: Wanted, environment: &Environment) -> Fields {
    let prefix = format!("{}_", wanted.provider.name);
    let lacking = |keyword: &str, name: &str| {
        let (_, kind) = KEYWORDS.iter().find(|(word, _)| *word == keyword)?;
        (name.starts_with(&prefix) && is_name(name) && !wanted.has_spec(*kind, name)).then_some(*kind)
    };
    // Most files have no such type, and are not worth parsing.
    let starts_one = |line: &str| {
        let mut words = line.split([' ', '\t', '"']).filter(|word| !word.is_empty());
        words.next().zip(words.next()).is_some_and(|(keyword, name)| lacking(keyword, name).is_some())
    };
    let mut found: BTreeMap<(u32, String), Block> = BTreeMap::new();
    for text in files(environment).filter(|text| text.lines().any(starts_one)) {
        for block in text.parse::<Body>().unwrap_or_default().blocks() {
            let Some(name) = block.labels.first().map(|label| label.as_str()) else { continue };
            if let Some(kind) = lacking(block.ident.as_str(), name) {
                admit(found.entry((kind.in_schema, name.to_owned())).or_default(), &block.body, &META_ARGUMENTS);
            }
        }
    }
    found.into_iter().fold(Fields::default(), |fields, ((number, name), block)| {
        let schema = Schema { version: 0, block: Some(Block { description: wanted.advice(&[]), ..block }) };
        fields.and(number, Fields::default().and(1, name).and(2, schema.encode_to_vec()).to_bytes())
    })
}

/// The text of the root module, and of each module that `init` has installed.
fn files(environment: &Environment) -> impl Iterator<Item = String> {
    let manifest = fs::read(environment.data().join("modules/modules.json")).unwrap_or_default();
    let manifest: Json = serde_json::from_slice(&manifest).unwrap_or_default();
    let modules = manifest["Modules"].as_array().into_iter().flatten().filter_map(|module| module["Dir"].as_str());
    let folders: std::collections::BTreeSet<_> =
        modules.chain(["."]).map(|folder| environment.working.join(folder)).collect();
    let files = folders.into_iter().flat_map(|folder| entries(&folder));
    let files = files.filter(|file| [".tf", ".tofu"].iter().any(|ending| name_of(file).ends_with(ending)));
    files.filter_map(|file| fs::read_to_string(file).ok())
}

/// Widens a schema so that it takes a body.
fn admit(schema: &mut Block, body: &Body, reserved: &[&str]) {
    for item in body {
        let (name, content) = match item {
            Structure::Attribute(attribute) => (attribute.key.as_str(), None),
            Structure::Block(block) => match (block.labels.first(), block.body.get_blocks("content").next()) {
                (Some(name), Some(content)) if block.has_ident("dynamic") => (name.as_str(), Some(&content.body)),
                _ => (block.ident.as_str(), Some(&block.body)),
            },
        };
        // The CLI would refuse the whole schema for a bad name, or one that is there twice.
        if reserved.contains(&name) || !is_name(name) || schema.attributes.iter().any(|known| known.name == name) {
            continue;
        }
        let (name, known) = (name.to_owned(), schema.block_types.iter_mut().find(|known| known.name == name));
        match (content, known) {
            (None, Some(_)) => {}
            (None, None) => schema.attributes.push(Attribute {
                name,
                ty: br#""dynamic""#.to_vec(),
                optional: true,
                ..Attribute::default()
            }),
            (Some(content), Some(known)) => admit(known.block.get_or_insert_default(), content, &[]),
            (Some(content), None) => {
                let mut block = Block::default();
                admit(&mut block, content, &[]);
                let block = Some(block);
                schema.block_types.push(NestedBlock { name, block, nesting: NESTING_LIST, ..NestedBlock::default() });
            }
        }
    }
}

fn is_name(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'))
}
