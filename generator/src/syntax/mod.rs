//! The small languages inside a spec's strings: types, API paths, conditions and templates.
//! Each parser gives a value or a message, and knows nothing of fields.

mod api_path;
mod expr;
pub mod naming;
mod parser;
mod template;
mod type_name;

pub use api_path::{ApiPath, ApiStep};
pub use expr::{Expr, Function, Operator, Ref, Space};
pub use template::{Part, Template};
pub use type_name::{Collection, TypeName};

/// How deep objects, types and conditions may nest.
pub const MAX_NESTING: usize = 32;
