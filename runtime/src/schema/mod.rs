//! The static description of a provider, which generated `schema.rs` files fill in.

mod field;
mod provider;
mod rules;

pub use field::{Block, Change, Derived, Field, Literal, Mode, Type, Zero};
#[doc(hidden)]
pub use provider::IdentityFact;
pub use provider::{Extras, Identity, Lifecycle, Provider, Resource, Style, Upgrade, UpgradeStep};
pub use rules::{Check, Condition, Equivalence, Expression, Format, Rule};
