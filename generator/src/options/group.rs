//! The tiers in which the language is learnt.

/// The section of the reference that lists an option. templates/spec-reference.md.jinja introduces each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Basic,

    // Of fields.
    Checks,
    WireForm,
    Absent,
    Sameness,
    Planning,
    Derived,
    Hooks,

    // Of steps.
    Request,
    Reply,
    Repeating,
    Actions,
}
