//! What generated types say about themselves, and how that lays an object out as a body.

use crate::body::{Block, Body};
use crate::node::Loop;
use crate::{Encode, Node, Type};

/// A resource's arguments, a provider's, or those of an object nested in one.
pub trait Object {
    const FIELDS: &[Field];

    /// The values of the fields that are not outputs, in their order.
    fn arguments(&self) -> Box<[&dyn Encode]>;
}

/// The settings of a provider.
pub trait Provider: Object {
    const NAME: &str;
    /// Its address in a registry.
    const SOURCE: &str;
}

/// A resource, data source or ephemeral resource.
pub trait Construct: Object {
    type Provider: Provider;
    const KIND: Kind;
    const TYPE: &str;
}

/// A resource that Terraform creates and destroys.
pub trait Managed: Construct {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Resource,
    DataSource,
    Ephemeral,
}

/// A member of an [`Object`], and how it is written.
#[derive(Clone, Copy)]
pub struct Field {
    name: &'static str,
    form: Form,
    members: &'static [Field],
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Output,
    Plain,
    Nested,
    Block,
    Blocks,
}

impl Field {
    pub const fn output(name: &'static str) -> Field {
        Field { name, form: Form::Output, members: &[] }
    }

    /// An attribute. Any object in it must have all its members.
    pub const fn plain(name: &'static str) -> Field {
        Field { name, form: Form::Plain, members: &[] }
    }

    /// Nested attributes: a `T` or a collection of them, whose unset members are left out.
    pub const fn nested<T: Object>(name: &'static str) -> Field {
        Field { name, form: Form::Nested, members: T::FIELDS }
    }

    pub const fn block<T: Object>(name: &'static str) -> Field {
        Field { name, form: Form::Block, members: T::FIELDS }
    }

    pub const fn blocks<T: Object>(name: &'static str) -> Field {
        Field { name, form: Form::Blocks, members: T::FIELDS }
    }

    /// A block of Terraform's own, with the blocks that it may hold.
    pub(crate) const fn built_in(name: &'static str, members: &'static [Field]) -> Field {
        Field { name, form: Form::Blocks, members }
    }
}

impl<T: Object> Encode for T {
    fn encode(&self) -> Node {
        Node::Object(members(T::FIELDS, &self.arguments()))
    }
}

impl<T: Object> Type for T {
    fn constraint() -> String {
        "any".to_owned()
    }
}

pub(crate) fn members(fields: &[Field], arguments: &[&dyn Encode]) -> Vec<(String, Node)> {
    let mut arguments = arguments.iter();
    let mut value = |field: &Field| if field.form == Form::Output { None } else { arguments.next() };
    fields.iter().map(|field| (field.name.to_owned(), value(field).map_or(Node::Null, |it| it.encode()))).collect()
}

/// A member that `fields` does not know, which an override may add, is an attribute.
pub(crate) fn body(fields: &[Field], members: Vec<(String, Node)>) -> Body {
    let mut body = Body::default();
    for (name, value) in members.into_iter().filter(|(_, value)| *value != Node::Null) {
        match fields.iter().find(|field| field.name == name) {
            Some(field) if matches!(field.form, Form::Block | Form::Blocks) => body.blocks.extend(blocks(field, value)),
            field => body.set(&name, trimmed(field, value)),
        }
    }
    body
}

/// The value without the unset members of nested attributes.
fn trimmed(field: Option<&Field>, value: Node) -> Node {
    let Some(Field { form: Form::Nested, members: fields, .. }) = field else { return value };
    match value {
        Node::Object(members) => {
            let set = members.into_iter().filter(|(_, value)| *value != Node::Null);
            let trim = |(name, value): (String, Node)| {
                let value = trimmed(fields.iter().find(|field| field.name == name), value);
                (name, value)
            };
            Node::Object(set.map(trim).collect())
        }
        Node::List(items) => Node::List(items.into_iter().map(|item| trimmed(field, item)).collect()),
        Node::Map(entries) => Node::Map(entries.into_iter().map(|(key, item)| (key, trimmed(field, item))).collect()),
        Node::For(each) => Node::For(Box::new(Loop { value: trimmed(field, each.value), ..*each })),
        other => other,
    }
}

/// Blocks cannot be assigned, so a reference becomes a `dynamic` block that copies each argument.
fn blocks(field: &Field, value: Node) -> Vec<Block> {
    let block = |value| Block::new(field.name, &[], content(field.members, value));
    let dynamic = |id, over, value| vec![Block::dynamic(field.name, id, over, content(field.members, value))];
    let copies = |over| {
        let id = Loop::new_id();
        dynamic(id, over, Node::Item(id))
    };
    match value {
        Node::List(items) => items.into_iter().map(block).collect(),
        Node::Object(_) | Node::Map(_) => vec![block(value)],
        Node::For(each) => dynamic(each.id, each.over, each.value),
        Node::Sole(list) => copies(*list),
        _ if field.form == Form::Block => copies(Node::Splat(Box::new(value))),
        _ => copies(value),
    }
}

fn content(fields: &[Field], value: Node) -> Body {
    if let Node::Object(members) | Node::Map(members) = value {
        return body(fields, members);
    }
    let arguments = fields.iter().filter(|field| field.form != Form::Output);
    let copy = |field: &Field| {
        let member = value.clone().attribute(field.name);
        // Unset, a list of blocks is empty in a resource but null in a variable.
        let member = if field.form == Form::Blocks { Node::Splat(Box::new(member)) } else { member };
        (field.name.to_owned(), member)
    };
    body(fields, arguments.map(copy).collect())
}
