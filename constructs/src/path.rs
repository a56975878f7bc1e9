//! Paths written as text: addresses, and the places that overrides change.

use crate::error::{is_in_name, is_name};
use crate::{Encode, Error, Node, Ref, hcl};

enum Step {
    Name(String),
    Key(String),
    Index(u32),
}

/// Reads `name.name[0]["key"]`.
fn parse(path: &str) -> Option<Vec<Step>> {
    let dotted = format!(".{path}");
    let (mut rest, mut steps) = (dotted.as_str(), Vec::new());
    while !rest.is_empty() {
        if let Some(inside) = rest.strip_prefix('[') {
            let mut values = serde_json::Deserializer::from_str(inside).into_iter::<serde_json::Value>();
            steps.push(match values.next()?.ok()? {
                serde_json::Value::String(key) => Step::Key(key),
                other => Step::Index(other.as_u64()?.try_into().ok()?),
            });
            rest = inside[values.byte_offset()..].strip_prefix(']')?;
        } else {
            let after = rest.strip_prefix('.')?;
            rest = after.trim_start_matches(is_in_name);
            let name = &after[..after.len() - rest.len()];
            steps.push(Step::Name(is_name(name).then(|| name.to_owned())?));
        }
    }
    Some(steps)
}

/// A resource or one of its instances: a reference that the stack gave, or text such as `module.old.TYPE.NAME[0]`.
pub trait Address {
    #[doc(hidden)]
    fn address(&self) -> Result<Node, Error>;
}

impl Address for &str {
    fn address(&self) -> Result<Node, Error> {
        let steps = parse(self).filter(|steps| matches!(steps[..], [_, Step::Name(_), ..]));
        let steps = steps.ok_or_else(|| Error::InvalidAddress(self.to_string()))?;
        Ok(steps.into_iter().fold(Node::raw(""), |node, step| match step {
            Step::Name(name) => node.attribute(&name),
            Step::Key(key) => node.index(Node::Text(key)),
            Step::Index(index) => node.index(Node::Int(index.into())),
        }))
    }
}

impl<T> Address for &Ref<T> {
    fn address(&self) -> Result<Node, Error> {
        let node = self.encode();
        let whole = match &node {
            Node::Index(whole, key) if key.is_literal() => whole,
            whole => whole,
        };
        match whole {
            Node::Resource(address) if !address.starts_with("data.") && !address.starts_with("ephemeral.") => Ok(node),
            _ => Err(Error::InvalidAddress(hcl::describe(&node))),
        }
    }
}

/// Puts `value` at `path` in an object, and makes the objects on the way.
pub(crate) fn put(object: &mut Node, path: &str, value: Node) -> Result<(), Error> {
    let error = |reason| Error::InvalidOverride { path: path.to_owned(), reason };
    let steps = parse(path).ok_or(error("write a path like `disks[0].size` or `labels[\"a.b\"]`"))?;
    *steps.iter().try_fold(object, enter).map_err(error)? = value;
    Ok(())
}

fn enter<'a>(node: &'a mut Node, step: &Step) -> Result<&'a mut Node, &'static str> {
    match (&*node, step) {
        (Node::Null, Step::Name(_)) => *node = Node::Object(Vec::new()),
        (Node::Null, Step::Key(_)) => *node = Node::Map(Vec::new()),
        (Node::Null, Step::Index(_)) => *node = Node::List(Vec::new()),
        // A single block is addressed with or without `[0]`.
        (Node::Object(_), Step::Index(0)) => return Ok(node),
        _ => {}
    }
    match (node, step) {
        (Node::Object(entries) | Node::Map(entries), Step::Name(key) | Step::Key(key)) => {
            let position = entries.iter().position(|(other, _)| other == key).unwrap_or_else(|| {
                entries.push((key.clone(), Node::Null));
                entries.len() - 1
            });
            Ok(&mut entries[position].1)
        }
        (Node::List(items), Step::Index(index)) => {
            if *index as usize == items.len() {
                items.push(Node::Null);
            }
            items.get_mut(*index as usize).ok_or("the index is past the end of the list")
        }
        (Node::List(_), _) => Err("it passes through a list, so it needs an index such as `[0]`"),
        (Node::Object(_) | Node::Map(_), _) => Err("it has an index for something that is not a list"),
        _ => Err("it passes through a single value or a reference; override that as a whole"),
    }
}
