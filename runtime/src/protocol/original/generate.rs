//! Drafts the configuration of one of our resources, for `plan -generate-config-out`.
//!
//! The CLI does this by itself, unless a provider offers to. Where the original offers, this one must for every type.

use rmpv::Value as Packed;

use crate::protocol::messages::{Attribute, Block, NESTING_MAP};

/// A state, less what a configuration cannot or should not say.
pub fn configuration(block: &Block, mut state: Packed) -> Packed {
    trim(block, &mut state, true);
    state
}

fn trim(block: &Block, object: &mut Packed, is_root: bool) {
    let Packed::Map(members) = object else { return };
    for (name, value) in members {
        let name = name.as_str().unwrap_or_default();
        if let Some(attribute) = block.attributes.iter().find(|attribute| attribute.name == name) {
            if is_left_out(attribute, value) || (is_root && name == "id" && attribute.computed) {
                *value = Packed::Nil;
            } else if let Some(nested) = &attribute.nested_type {
                trim_each(&Block { attributes: nested.attributes.clone(), ..Block::default() }, nested.nesting, value);
            }
        } else if let Some(nested) = block.block_types.iter().find(|nested| nested.name == name) {
            match &nested.block {
                Some(inner) if inner.deprecated && value.is_array() => *value = Packed::Array(Vec::new()),
                Some(inner) => trim_each(inner, nested.nesting, value),
                None => {}
            }
        }
    }
}

fn is_left_out(attribute: &Attribute, value: &Packed) -> bool {
    !attribute.required && (!attribute.optional || attribute.deprecated || value.as_str() == Some(""))
}

fn trim_each(block: &Block, nesting: i32, value: &mut Packed) {
    match value {
        Packed::Array(items) => items.iter_mut().for_each(|item| trim(block, item, false)),
        Packed::Map(entries) if nesting == NESTING_MAP => {
            entries.iter_mut().for_each(|(_, entry)| trim(block, entry, false))
        }
        object => trim(block, object, false),
    }
}
