//! Terraform configuration as typed Rust.
//!
//! specform generates a crate of types for each provider that asks for one. This crate is what they share: a [`Stack`]
//! to put them in, [`Value`] for an argument, [`Ref`] for what is known only when Terraform runs, and the two writers.
//!
//! ```
//! use specform_constructs::prelude::*;
//!
//! let mut stack = Stack::new();
//! let host = stack.variable("host", Variable::<String>::new().with_default("example.com"))?;
//! stack.output("url", text!["https://", &host, "/${literal}"])?;
//!
//! assert!(stack.to_hcl()?.contains(r#"value = "https://${var.host}/$${literal}""#));
//! # Ok::<(), specform_constructs::Error>(())
//! ```

mod blocks;
mod body;
mod collections;
mod error;
mod hcl;
mod json;
mod node;
mod path;
mod provisioner;
mod reference;
mod resource;
mod schema;
mod stack;
mod value;

pub use blocks::{Backend, Output, Variable};
pub use collections::{Keyed, List, Map, Set};
pub use error::Error;
#[doc(hidden)]
pub use node::Node;
pub use path::Address;
pub use provisioner::{Connection, Provisioner};
pub use reference::{Each, Ref, Reference};
pub use resource::{Alias, Resource};
pub use schema::{Construct, Field, Kind, Managed, Object, Provider};
pub use stack::Stack;
pub use value::{Encode, Enum, Null, Scalar, Type, Typed, Value};

/// The HCL writer, which the generator uses for its examples.
#[doc(hidden)]
pub mod layout {
    pub use crate::body::{Block, Body};
    pub use crate::hcl::file;
}

/// What a program needs besides a provider's own types.
pub mod prelude {
    pub use crate::{
        Alias, Backend, Connection, Each, Enum as _, List, Map, Null, Output, Provisioner, Ref, Resource, Set, Stack,
        Value, Variable, text,
    };
}
