//! What a resource's `plan` hook can see and do.

use std::marker::PhantomData;

use super::{Refusal, Request, Target};
use crate::model::{Model, Typed};
use crate::{Diagnostic, Path, Scope, Value};

/// A plan in the making, before it is given its model's type.
pub struct Draft<'a> {
    pub(super) request: Request<'a>,
    pub(super) target: &'a mut Target,
}

impl Draft<'_> {
    pub fn refusing_at_apply(self) -> Self {
        self.target.refuses_at_apply = true;
        self
    }
}

/// The hook runs at plan and again at apply, and must decide the same both times. Paths are dotted,
/// with a number for a list's element.
pub struct Planning<'a, M> {
    draft: Draft<'a>,
    model: PhantomData<M>,
}

impl<'a, M: Model> Planning<'a, M> {
    pub fn of(draft: Draft<'a>) -> Self {
        Planning { draft, model: PhantomData }
    }

    /// The stored object; None at create.
    pub fn prior(&self) -> Option<M> {
        M::from_value(self.draft.request.prior)
    }

    pub fn configured(&self) -> M {
        M::from_value(self.draft.request.config).unwrap_or_default()
    }

    /// The object as it will be, with defaults and kept values.
    pub fn planned(&self) -> M {
        M::from_value(&self.draft.target.value).unwrap_or_default()
    }

    /// Whether the configured value is known yet. A model shows one that is not as `None`.
    pub fn is_known(&self, path: &str) -> bool {
        !self.draft.request.config.at(path).has_unknown()
    }

    /// What conditions see, `changed` and the provider's settings among it.
    pub fn scope(&self) -> Scope<'_> {
        self.draft.request.scope(&self.draft.target.value)
    }

    pub fn set<T: Typed>(&mut self, path: &str, value: Option<T>) {
        self.draft.target.value.set(path, value.map_or(Value::Null, T::into_value));
    }

    /// Plans no change to this field.
    pub fn keep(&mut self, path: &str) {
        self.draft.target.value.set(path, self.draft.request.prior.at(path).clone());
    }

    /// Leaves the field for the API to decide.
    pub fn set_unknown(&mut self, path: &str) {
        self.draft.target.value.set(path, Value::Unknown);
    }

    /// Makes a change to this field replace the resource.
    pub fn replace(&mut self, path: &str) {
        self.draft.target.replace.push(Path::parse(path));
    }

    /// Refuses to update the object, and says why. The plan warns and the apply fails, so that destroying or replacing
    /// the object still works.
    pub fn refuse(&mut self, path: &str, why: impl Into<String>) {
        if !self.draft.request.prior.is_null() {
            self.draft.target.refused.push(Refusal::at_apply(Path::parse(path), why.into()));
        }
    }

    /// Fails the plan, also that of a destroy or a replacement. For a change that cannot be made, use
    /// [`refuse`](Self::refuse).
    pub fn error(&mut self, path: &str, message: impl Into<String>) {
        self.draft
            .target
            .diagnostics
            .push(Diagnostic::error(format!("Invalid `{path}`"), message).at(Path::parse(path)));
    }

    pub fn warn(&mut self, path: &str, message: impl Into<String>) {
        self.draft
            .target
            .diagnostics
            .push(Diagnostic::warning(format!("Check `{path}`"), message).at(Path::parse(path)));
    }
}
