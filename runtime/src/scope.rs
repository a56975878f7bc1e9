//! The values that a spec's conditions and templates can see.

pub struct Scope;
