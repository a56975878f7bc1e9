//! Diagnostics and attribute paths for the CLI.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::messages::{self as wire, AttributePath, PathStep};
use crate::codec::Form;
use crate::schema::{Block, Field, Style, Type};
use crate::secrets::redact;
use crate::{Diagnostic, Path, Severity, Step};

/// A diagnostic with its secrets masked, less its path.
pub fn diagnostic(diagnostic: &Diagnostic) -> wire::Diagnostic {
    wire::Diagnostic {
        severity: match diagnostic.severity {
            Severity::Error => wire::SEVERITY_ERROR,
            Severity::Warning => wire::SEVERITY_WARNING,
        },
        summary: redact(&diagnostic.summary),
        detail: redact(&diagnostic.detail),
        attribute: None,
    }
}

/// Follows a path as far as the CLI can address it, which is no further than a set.
pub fn path(block: &'static Block, mut style: Style, path: &Path) -> AttributePath {
    let index = |index| PathStep { index: Some(index), ..PathStep::default() };
    let key = |key| PathStep { key: Some(key), ..PathStep::default() };
    let mut steps = Vec::new();
    let mut ty = Type::Object(block);
    let mut form = Form::Plain;
    for step in &path.0 {
        let (step, inner) = match (ty, step) {
            (Type::Object(block), Step::Attribute(name)) => {
                let Some(field) = block.field(name) else { break };
                steps.extend((form == Form::ListOfOne).then(|| index(0)));
                form = Form::of(field, style);
                style = form.inner_style();
                (PathStep { attribute: Some(name.clone()), ..PathStep::default() }, field.ty)
            }
            (Type::List(element), Step::Index(position)) => (index(*position as i64), *element),
            // A dotted path does not tell keys from names and indexes.
            (Type::Map(element), Step::Key(name) | Step::Attribute(name)) => (key(name.clone()), *element),
            (Type::Map(element), Step::Index(number)) => (key(number.to_string()), *element),
            _ => break,
        };
        steps.push(step);
        ty = inner;
    }
    AttributePath { steps }
}

/// Whether the path starts at a field that is or holds a secret. The CLI may print all of that field, wherever in it
/// the path leads.
pub fn points_at_secret(block: &'static Block, path: &AttributePath) -> bool {
    let field = path.steps.first().and_then(|step| block.field(step.attribute.as_deref()?));
    field.is_some_and(holds_secret)
}

fn holds_secret(field: &Field) -> bool {
    field.is_secret() || field.ty.block().is_some_and(|block| block.fields.iter().any(holds_secret))
}

/// Runs a call, and turns a panic into an error: the CLI would show only "Request cancelled".
pub fn guard<T>(call: impl FnOnce() -> Result<T, Diagnostic>) -> Result<T, wire::Diagnostic> {
    let result = catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
        let detail = format!("This is a bug in the provider: {}", message.unwrap_or("it gave no reason"));
        Err(Diagnostic::error("The provider panicked", detail))
    });
    result.map_err(|error| diagnostic(&error))
}
