//! Running a resource's steps.

pub struct Lifecycle;
pub struct Service;
