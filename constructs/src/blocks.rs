//! Variables, outputs and the backend.

use std::marker::PhantomData;

use crate::body::{Block, Body, Reading};
use crate::{Encode, Node, Type, Typed, Value};

/// An input of type `T`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Variable<T> {
    pub(crate) body: Body,
    of: PhantomData<fn() -> T>,
}

impl<T: Type> Variable<T> {
    pub fn new() -> Self {
        let mut body = Body::default();
        body.set_as(Reading::Source, "type", Node::raw(T::constraint()));
        Variable { body, of: PhantomData }
    }

    /// It must be a literal.
    pub fn with_default(self, value: impl Into<Value<T>>) -> Self {
        self.with("default", value.into())
    }

    pub fn with_description(self, description: &str) -> Self {
        self.with("description", description)
    }

    pub fn sensitive(self) -> Self {
        self.with("sensitive", true)
    }

    /// Keeps it out of state and plan files, as a write-only argument allows.
    pub fn ephemeral(self) -> Self {
        self.with("ephemeral", true)
    }

    fn with(mut self, name: &str, value: impl Encode) -> Self {
        self.body.set_as(Reading::Literal, name, value.encode());
        self
    }
}

impl<T: Type> Default for Variable<T> {
    fn default() -> Self {
        Variable::new()
    }
}

/// An output with options. One without them is just its value.
#[derive(Clone, Debug)]
#[must_use]
pub struct Output {
    pub(crate) body: Body,
}

impl Output {
    pub fn new(value: impl Typed) -> Self {
        let mut body = Body::default();
        body.set("value", value.encode());
        Output { body }
    }

    pub fn with_description(mut self, description: &str) -> Self {
        self.body.set_as(Reading::Literal, "description", description.encode());
        self
    }

    pub fn sensitive(mut self) -> Self {
        self.body.set_as(Reading::Literal, "sensitive", Node::Bool(true));
        self
    }
}

impl<V: Typed> From<V> for Output {
    fn from(value: V) -> Self {
        Output::new(value)
    }
}

/// Where state is kept.
#[derive(Clone, Debug)]
#[must_use]
pub struct Backend {
    pub(crate) block: Block,
}

impl Backend {
    /// A backend such as `s3`, `gcs` or `local`.
    pub fn new(kind: &str) -> Self {
        Backend { block: Block::new("backend", &[kind], Body::default()) }
    }

    /// Sets an argument to a literal.
    pub fn with(mut self, name: &str, value: impl Typed) -> Self {
        self.block.body.set_as(Reading::Disputed, name, value.encode());
        self
    }
}
