//! The facts about each option of a field or a step, declared once for lowering, `diff` and the reference.
//! docs/adding-an-option.md says how to add one.

pub mod field;
pub mod group;
pub mod held;
pub mod requirement;
pub mod step;

/// Lists an option for each member of a spec struct, and does not compile if one is left out.
macro_rules! options {
    ($spec:ident { $($member:ident: $option:expr),* $(,)? }) => {{
        const _: fn(&$spec) = |$spec { $($member: _),* }| {};
        &[$($option.of(stringify!($member), |written| $crate::options::is_given(&written.$member))),*]
    }};
}
use options;

fn is_given<T: Default + PartialEq>(value: &T) -> bool {
    *value != T::default()
}
