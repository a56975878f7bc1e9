//! Writes `.tf.json`.

use serde_json::{Map, Value as Json, json};

use crate::body::{Block, Reading};
use crate::hcl::{Scope, Written, finite, inert, is_invisible, quoted};
use crate::{Error, Node};

pub(crate) fn file(blocks: &[Block]) -> Result<String, Error> {
    let mut root = Map::new();
    for block in blocks {
        insert(&mut root, block, &Scope::default())
            .map_err(|reason| Error::InvalidValue { place: block.heading(), reason })?;
    }
    Ok(in_ascii(&format!("{:#}\n", Json::Object(root))))
}

/// Terraform finds the end of a string by grapheme clusters, so some letters would swallow the closing quote.
fn in_ascii(text: &str) -> String {
    let unit = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    text.encode_utf16().map(unit).collect()
}

fn insert(parent: &mut Map<String, Json>, block: &Block, scope: &Scope) -> Written<()> {
    let mut body = Json::Object(body(block, scope)?);
    let mut labels = block.labels.as_slice();
    // Provisioners run in order, which grouping them by label would lose.
    if let ("provisioner", [label]) = (block.kind.as_str(), labels) {
        (body, labels) = (json!({ label: body }), &[]);
    }
    let kind = parent.entry(&block.kind).or_insert(Json::Null);
    let slot = labels.iter().fold(kind, |slot, label| &mut slot[label]);
    match slot {
        Json::Null => *slot = body,
        Json::Array(earlier) => earlier.push(body),
        first => *first = Json::Array(vec![first.take(), body]),
    }
    Ok(())
}

fn body(block: &Block, scope: &Scope) -> Written<Map<String, Json>> {
    let mut members = Map::new();
    for (name, node, reading) in &block.body.arguments {
        members.insert(name.clone(), value(node, *reading, scope)?);
    }
    let dynamic = block.iterator.map(|id| scope.enter(id, ".value"));
    members.extend(dynamic.iter().map(|(name, _)| ("iterator".to_owned(), json!(name))));
    for block in &block.body.blocks {
        insert(&mut members, block, dynamic.as_ref().map_or(scope, |(_, inner)| inner))?;
    }
    Ok(members)
}

fn value(node: &Node, reading: Reading, scope: &Scope) -> Written<Json> {
    Ok(match node {
        Node::Null => Json::Null,
        Node::Bool(truth) => json!(truth),
        Node::Int(number) => json!(number),
        Node::Float(number) => Json::Number(finite(*number)?),
        Node::Text(text) => Json::String(string(text, reading)?),
        Node::List(items) => items.iter().map(|item| value(item, reading, scope)).collect::<Written<_>>()?,
        Node::Map(entries) | Node::Object(entries) => {
            let entry = |(key, item): &(String, Node)| Ok((string(key, reading)?, value(item, reading, scope)?));
            Json::Object(entries.iter().map(entry).collect::<Written<_>>()?)
        }
        _ if reading == Reading::Source => Json::String(scope.inline(node)?),
        Node::Template(parts) => Json::String(scope.template(parts, template_text)?),
        _ => Json::String(format!("${{{}}}", scope.inline(node)?)),
    })
}

/// A string or a key.
fn string(text: &str, reading: Reading) -> Written {
    match reading {
        Reading::Evaluated => Ok(template_text(text)),
        Reading::Disputed if template_text(text) != text => Err(
            "in JSON, Terraform and OpenTofu read `${`, `%{` and control characters in a backend differently; write HCL",
        ),
        Reading::Literal | Reading::Source | Reading::Disputed => Ok(text.to_owned()),
    }
}

/// A template outside quotes has no escapes, and its parser trips on a lone CR or a byte order mark.
fn template_text(text: &str) -> String {
    let is_awkward = |character| is_invisible(character) && !matches!(character, '\n' | '\t');
    if text.contains(is_awkward) { format!("${{{}}}", quoted(text)) } else { inert(text) }
}
