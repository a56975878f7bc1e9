//! Arguments, and the Rust types that stand for Terraform's.

use std::fmt;

use crate::{Node, Ref};

/// Anything that can be written as an expression.
pub trait Encode {
    #[doc(hidden)]
    fn encode(&self) -> Node;

    /// Whether the objects in it come from a provider that keeps each single block in a list.
    #[doc(hidden)]
    fn lists_its_blocks(&self) -> bool {
        false
    }
}

/// A Rust type that stands for one of Terraform's.
pub trait Type: Encode {
    /// As a variable's `type` says it.
    fn constraint() -> String;
}

/// A literal, a [`Ref`] or a [`Value`], where any type will do.
pub trait Typed: Encode {
    type Type;
}

/// A type that can stand inside a string.
pub trait Scalar {}

/// A string with a fixed set of values.
pub trait Enum {
    fn as_str(&self) -> &'static str;
}

/// An argument of type `T`: a literal or a reference. Make one with `.into()`.
#[derive(Clone, PartialEq)]
pub struct Value<T>(Content<T>);

#[derive(Clone, PartialEq)]
enum Content<T> {
    // Boxed, so that a resource with a thousand arguments is still cheap to move.
    Literal(Box<T>),
    Reference(Ref<T>),
}

impl<T> Value<T> {
    pub fn literal(&self) -> Option<&T> {
        match &self.0 {
            Content::Literal(literal) => Some(literal),
            Content::Reference(_) => None,
        }
    }

    pub fn literal_mut(&mut self) -> Option<&mut T> {
        match &mut self.0 {
            Content::Literal(literal) => Some(literal),
            Content::Reference(_) => None,
        }
    }

    pub fn reference(&self) -> Option<&Ref<T>> {
        match &self.0 {
            Content::Literal(_) => None,
            Content::Reference(reference) => Some(reference),
        }
    }
}

impl Value<String> {
    /// One part of a [`text!`](crate::text).
    #[doc(hidden)]
    pub fn part<V: Typed<Type: Scalar>>(part: V) -> Node {
        part.encode()
    }

    #[doc(hidden)]
    pub fn joined(parts: Vec<Node>) -> Self {
        match Node::joined(parts) {
            Node::Text(text) => text.into(),
            other => Ref::<String>::new(other, false).into(),
        }
    }
}

/// Joins literal text and references into a `Value<String>`: `text!["https://", cluster.host(), ":", 443]`.
#[macro_export]
macro_rules! text {
    ($($part:expr),* $(,)?) => {
        $crate::Value::<::std::string::String>::joined(::std::vec![$($crate::Value::part($part)),*])
    };
}

/// Makes an [`Enum`] a string type.
#[doc(hidden)]
#[macro_export]
macro_rules! enum_type {
    ($name:ty) => {
        impl $crate::Encode for $name {
            fn encode(&self) -> $crate::Node {
                $crate::Encode::encode(&$crate::Enum::as_str(self))
            }
        }

        impl $crate::Type for $name {
            fn constraint() -> ::std::string::String {
                <::std::string::String as $crate::Type>::constraint()
            }
        }

        impl $crate::Scalar for $name {}
    };
}

/// As an override, removes the argument.
#[derive(Clone, Copy, Debug)]
pub struct Null;

impl Encode for Null {
    fn encode(&self) -> Node {
        Node::Null
    }
}

macro_rules! scalars {
    ($($rust:ty => $variant:ident, $constraint:literal;)*) => {$(
        impl Encode for $rust {
            fn encode(&self) -> Node {
                Node::$variant(self.to_owned())
            }
        }

        impl Type for $rust {
            fn constraint() -> String {
                $constraint.to_owned()
            }
        }

        impl Scalar for $rust {}
    )*};
}

scalars! {
    String => Text, "string";
    i64 => Int, "number";
    f64 => Float, "number";
    bool => Bool, "bool";
}

/// Lets borrowed text stand wherever a `String` does.
macro_rules! borrowed_text {
    ($($rust:ty),*) => {$(
        impl Encode for $rust {
            fn encode(&self) -> Node {
                Node::Text(self.to_string())
            }
        }

        impl Typed for $rust {
            type Type = String;
        }

        impl From<$rust> for Value<String> {
            fn from(text: $rust) -> Self {
                text.to_string().into()
            }
        }
    )*};
}

borrowed_text!(&str, &String);

impl<T: Type> Typed for T {
    type Type = T;
}

impl<T: Encode> Typed for Value<T> {
    type Type = T;
}

impl<T: Encode> Encode for Value<T> {
    fn encode(&self) -> Node {
        match &self.0 {
            Content::Literal(literal) => literal.encode(),
            Content::Reference(reference) => reference.encode(),
        }
    }

    fn lists_its_blocks(&self) -> bool {
        match &self.0 {
            Content::Literal(literal) => literal.lists_its_blocks(),
            Content::Reference(reference) => reference.lists_its_blocks(),
        }
    }
}

impl<T: Encode> Encode for Option<T> {
    fn encode(&self) -> Node {
        self.as_ref().map_or(Node::Null, T::encode)
    }
}

impl<T: Type> From<T> for Value<T> {
    fn from(literal: T) -> Self {
        Value(Content::Literal(Box::new(literal)))
    }
}

impl<T> From<Ref<T>> for Value<T> {
    fn from(reference: Ref<T>) -> Self {
        Value(Content::Reference(reference))
    }
}

impl<T> From<&Ref<T>> for Value<T> {
    fn from(reference: &Ref<T>) -> Self {
        reference.clone().into()
    }
}

impl<E: Enum> From<Ref<E>> for Value<String> {
    fn from(reference: Ref<E>) -> Self {
        reference.cast::<String>().into()
    }
}

impl From<Ref<i64>> for Value<f64> {
    fn from(reference: Ref<i64>) -> Self {
        reference.cast::<f64>().into()
    }
}

impl<T: fmt::Debug> fmt::Debug for Value<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Content::Literal(literal) => literal.fmt(out),
            Content::Reference(reference) => reference.fmt(out),
        }
    }
}
