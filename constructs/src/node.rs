//! Expressions without their Rust types.

use std::sync::atomic::{AtomicUsize, Ordering};

#[derive(Clone, Debug, PartialEq)]
pub enum Node {
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(String),
    List(Vec<Node>),
    Map(Vec<(String, Node)>),
    /// Every member of a generated type, with null for those that are unset.
    Object(Vec<(String, Node)>),
    /// Text and expressions, with no two texts in a row.
    Template(Vec<Node>),
    /// Source that is written as it is.
    Raw(String),
    /// The address of a resource, data source or ephemeral resource.
    Resource(String),
    Attribute(Box<Node>, String),
    Index(Box<Node>, Box<Node>),
    /// The block in a list that holds one at most.
    Sole(Box<Node>),
    /// A list as it is, an object as a list of one, and null as an empty list.
    Splat(Box<Node>),
    Call(String, Vec<Node>),
    Equals(Box<Node>, Box<Node>),
    For(Box<Loop>),
    /// The current element of the loop with this id.
    Item(usize),
}

/// Gives a list, or a map if it has a key.
#[derive(Clone, Debug, PartialEq)]
pub struct Loop {
    /// Never written: a writer names each loop's variable by its depth.
    pub id: usize,
    pub over: Node,
    pub key: Option<Node>,
    pub value: Node,
}

impl Loop {
    pub fn new_id() -> usize {
        static NEXT: AtomicUsize = AtomicUsize::new(0);
        NEXT.fetch_add(1, Ordering::Relaxed)
    }
}

impl Node {
    pub(crate) fn raw(source: impl Into<String>) -> Node {
        Node::Raw(source.into())
    }

    pub(crate) fn attribute(self, name: &str) -> Node {
        Node::Attribute(Box::new(self), name.to_owned())
    }

    pub(crate) fn index(self, key: Node) -> Node {
        Node::Index(Box::new(self), Box::new(key))
    }

    pub(crate) fn through(self, function: &str) -> Node {
        Node::Call(function.to_owned(), vec![self])
    }

    /// The values inside a literal collection or object.
    pub(crate) fn elements(&self) -> Vec<&Node> {
        match self {
            Node::List(items) => items.iter().collect(),
            Node::Map(entries) | Node::Object(entries) => entries.iter().map(|(_, value)| value).collect(),
            _ => Vec::new(),
        }
    }

    /// Whether it needs no evaluation, at any depth.
    pub(crate) fn is_literal(&self) -> bool {
        match self {
            Node::Null | Node::Bool(_) | Node::Int(_) | Node::Float(_) | Node::Text(_) => true,
            Node::List(_) | Node::Map(_) | Node::Object(_) => self.elements().into_iter().all(Node::is_literal),
            _ => false,
        }
    }

    /// The resource that a reference starts at.
    pub(crate) fn resource(&self) -> Option<&Node> {
        match self {
            Node::Resource(_) => Some(self),
            Node::Attribute(inner, _) | Node::Index(inner, _) | Node::Sole(inner) => inner.resource(),
            Node::Call(_, arguments) if arguments.len() == 1 => arguments[0].resource(),
            _ => None,
        }
    }

    /// The parts as one string.
    pub(crate) fn joined(parts: impl IntoIterator<Item = Node>) -> Node {
        let flattened = parts.into_iter().flat_map(|part| match part {
            Node::Template(inner) => inner,
            Node::Int(number) => vec![Node::Text(number.to_string())],
            Node::Bool(truth) => vec![Node::Text(truth.to_string())],
            other => vec![other],
        });
        let mut merged = Vec::new();
        for part in flattened {
            match (merged.last_mut(), part) {
                (_, Node::Text(text)) if text.is_empty() => {}
                (Some(Node::Text(last)), Node::Text(text)) => last.push_str(&text),
                (_, part) => merged.push(part),
            }
        }
        match merged.as_slice() {
            [] => Node::Text(String::new()),
            [Node::Text(_)] => merged.remove(0),
            // Alone in a template, a number would stay a number.
            [_] => merged.remove(0).through("tostring"),
            _ => Node::Template(merged),
        }
    }
}
