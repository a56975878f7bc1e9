//! Blocks and arguments, ready for either writer.

use crate::Node;

#[derive(Clone, Debug, Default)]
pub struct Body {
    pub arguments: Vec<(String, Node, Reading)>,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug)]
pub struct Block {
    pub kind: String,
    pub labels: Vec<String>,
    pub body: Body,
    /// In a `dynamic` block: the id of its loop.
    pub iterator: Option<usize>,
}

/// How Terraform reads an argument's strings in JSON. In HCL they are all alike.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    /// As templates.
    Evaluated,
    /// As they are.
    Literal,
    /// As source: a keyword, a type or an address.
    Source,
    /// Terraform takes them as they are, and OpenTofu as templates.
    Disputed,
}

impl Body {
    pub fn is_empty(&self) -> bool {
        self.arguments.is_empty() && self.blocks.is_empty()
    }

    pub fn set(&mut self, name: &str, value: Node) {
        self.set_as(Reading::Evaluated, name, value);
    }

    pub fn set_as(&mut self, reading: Reading, name: &str, value: Node) {
        self.arguments.retain(|(other, ..)| other != name);
        self.arguments.push((name.to_owned(), value, reading));
    }

    /// Says how the arguments with these names are read.
    pub fn read_as(&mut self, reading: Reading, names: &[&str]) {
        for argument in self.arguments.iter_mut().filter(|(name, ..)| names.contains(&name.as_str())) {
            argument.2 = reading;
        }
    }
}

impl Block {
    pub fn new(kind: &str, labels: &[&str], body: Body) -> Block {
        let labels = labels.iter().map(|label| label.to_string()).collect();
        Block { kind: kind.to_owned(), labels, body, iterator: None }
    }

    pub fn dynamic(kind: &str, id: usize, over: Node, content: Body) -> Block {
        let mut body = Body { blocks: vec![Block::new("content", &[], content)], ..Body::default() };
        body.set("for_each", over);
        Block { iterator: Some(id), ..Block::new("dynamic", &[kind], body) }
    }

    /// As its first line has it, such as `variable "size"`.
    pub fn heading(&self) -> String {
        self.labels.iter().fold(self.kind.clone(), |heading, label| format!("{heading} \"{label}\""))
    }
}
