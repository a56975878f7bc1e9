use super::{SERVER, block, provider, resource};
use crate::protocol::messages as wire;
use crate::protocol::schema::{of_resource, of_settings};
use crate::schema::{Block, Field, Literal, Style, Type};

/// A line for each attribute and block.
fn outline(block: &wire::Block, prefix: &str) -> Vec<String> {
    let nesting = |number: i32| ["", "single", "list", "set", "map"][number as usize];
    let mut lines = Vec::new();
    for attribute in &block.attributes {
        let wire::Attribute { name, required, optional, computed, sensitive, write_only, .. } = attribute;
        let flags = [required, optional, computed, sensitive, write_only].into_iter();
        let flags = flags.zip([" required", " optional", " computed", " sensitive", " write-only"]);
        let flags: String = flags.filter_map(|(set, word)| set.then_some(word)).collect();
        let ty = String::from_utf8_lossy(&attribute.ty).replace('"', "");
        let nested = attribute.nested_type.clone().unwrap_or_default();
        lines.push(format!("{prefix}{name}: {ty}{}{flags}", nesting(nested.nesting)));
        let inner = wire::Block { attributes: nested.attributes, ..wire::Block::default() };
        lines.extend(outline(&inner, &format!("{prefix}{name}.")));
    }
    for nested in &block.block_types {
        let wire::NestedBlock { name, min_items, max_items, .. } = nested;
        lines.push(format!("{prefix}{name}: {} block {min_items}..{max_items}", nesting(nested.nesting)));
        lines.extend(outline(nested.block.as_ref().unwrap(), &format!("{prefix}{name}.")));
    }
    lines
}

#[track_caller]
fn check(schema: wire::Schema, expected: &[&str]) {
    let lines = outline(&schema.block.unwrap(), "");
    for line in expected {
        assert!(lines.iter().any(|found| found == line), "no `{line}` in {lines:#?}");
    }
}

#[test]
fn the_attributes_style_nests_attributes() {
    let expected = [
        "grid: [map,[list,[set,number]]] optional",
        "boot: single required",
        "boot.kind: string optional computed",
        "boot.key.id: string optional sensitive",
        "disks: list required",
        "spares: set optional sensitive",
        "named: map optional",
        "status: single computed",
        "status.size: number computed",
        "timeouts: single block 0..0",
        "timeouts.create: string optional",
    ];
    check(of_resource(&resource(&SERVER), Style::Attributes, true), &expected);
}

#[test]
fn the_blocks_style_matches_the_old_sdk() {
    let expected = [
        "boot: list block 1..1",
        "boot.kind: string optional",
        "boot.key: list block 0..1",
        "disks: list block 2..4",
        "spares: set block 0..0",
        "spares.size: number required sensitive",
        "named: [map,[object,{size:number,key:[object,{id:string}],kind:string}]] optional sensitive",
        "status: [list,[object,{size:number,key:[list,[object,{id:string}]],kind:string}]] computed",
        "timeouts: single block 0..0",
    ];
    check(of_resource(&resource(&SERVER), Style::Blocks, true), &expected);
}

#[test]
fn settings_are_never_computed_and_only_resources_are_write_only() {
    static LOGIN: Block = block(&[
        Field::required("user", Type::String).env(&["ACME_USER"]),
        Field::computed("zone", Type::String),
        Field::optional("port", Type::Int).default(Literal::Int(22)),
        Field::optional("pin", Type::String).write_only("pin"),
    ]);
    let settings = ["user: string optional", "zone: string optional", "port: number optional", "pin: string optional"];
    check(of_settings(&provider(Style::Attributes, &LOGIN, &[])), &settings);
    check(of_resource(&resource(&LOGIN), Style::Attributes, true), &["pin: string optional write-only"]);
    check(of_resource(&resource(&LOGIN), Style::Attributes, false), &["pin: string optional"]);
}
