//! Dotted paths of fields.

use crate::model::Ref;

pub fn whole_path(scope: &str, reference: &Ref) -> String {
    if reference.root { reference.path.clone() } else { below(scope, &reference.path) }
}

pub fn below(scope: &str, path: &str) -> String {
    if scope.is_empty() { path.to_owned() } else { format!("{scope}.{path}") }
}

/// What follows `start` in a path that is it or is inside it.
pub fn inside<'p>(path: &'p str, start: &str) -> Option<&'p str> {
    path.strip_prefix(start).filter(|rest| rest.is_empty() || rest.starts_with('.'))
}
