//! The values that a spec's conditions and templates can see.

use std::cell::Cell;

use crate::compare::Compare;
use crate::schema::{Block, Condition, Derived, Expression};
use crate::value::NULL;
use crate::{Value, template};

/// One object as it will be, as it was, and as it is configured.
#[derive(Clone, Copy)]
pub(crate) struct Frame<'a> {
    pub block: &'static Block,
    pub new: &'a Value,
    pub old: &'a Value,
    pub config: &'a Value,
}

impl<'a> Frame<'a> {
    /// For a value that is all there is to see, such as a configuration.
    pub fn of(block: &'static Block, value: &'a Value) -> Self {
        Frame { block, new: value, old: &NULL, config: value }
    }
}

/// Paths are dotted. They start at the object that the condition is written in or, after a `/`, at the resource.
pub struct Scope<'a> {
    root: Frame<'a>,
    here: Frame<'a>,
    settings: &'a Value,
    saw_unknown: Cell<bool>,
}

impl<'a> Scope<'a> {
    pub(crate) fn new(root: Frame<'a>, settings: &'a Value) -> Self {
        Scope { root, here: root, settings, saw_unknown: Cell::new(false) }
    }

    pub(crate) fn within(&self, here: Frame<'a>) -> Self {
        Scope { here, ..Scope::new(self.root, self.settings) }
    }

    /// None if the answer depends on what is not known yet.
    pub(crate) fn decide(&self, condition: Condition) -> Option<bool> {
        self.saw_unknown.set(false);
        let holds = condition(self);
        (!self.saw_unknown.get()).then_some(holds)
    }

    pub(crate) fn evaluate(&self, expression: Expression) -> Value {
        self.saw_unknown.set(false);
        let value = expression(self);
        if self.saw_unknown.get() { Value::Unknown } else { value }
    }

    fn frame<'p>(&self, path: &'p str) -> (Frame<'a>, &'p str) {
        path.strip_prefix('/').map_or((self.here, path), |path| (self.root, path))
    }

    fn note(&self, source: &Value) {
        self.saw_unknown.set(self.saw_unknown.get() || source.has_unknown());
    }

    /// A field as it will be. What is left for the API to decide is null.
    pub fn get(&self, path: &str) -> Value {
        let (frame, path) = self.frame(path);
        self.note(frame.config.at(path));
        frame.new.at(path).known()
    }

    pub fn old(&self, path: &str) -> Value {
        let (frame, path) = self.frame(path);
        frame.old.at(path).clone()
    }

    pub fn provider(&self, path: &str) -> Value {
        self.note(self.settings.at(path));
        self.settings.at(path).known()
    }

    /// Whether the user wrote it, rather than a default or the API giving it.
    pub fn configured(&self, path: &str) -> bool {
        let (frame, path) = self.frame(path);
        let value = frame.config.at(path);
        self.saw_unknown.set(self.saw_unknown.get() || value.is_unknown());
        value.is_set()
    }

    pub fn creating(&self) -> bool {
        self.root.old.is_null()
    }

    /// Whether any of these fields changes in meaning.
    pub fn changed(&self, paths: &[&str]) -> bool {
        paths.iter().any(|path| {
            let (frame, path) = self.frame(path);
            let (new, old) = (frame.new.at(path), frame.old.at(path));
            self.note(frame.config.at(path));
            let is_element = path.rsplit('.').next().is_some_and(|last| last.parse::<usize>().is_ok());
            let Some(field) = frame.block.field_at(path).filter(|_| !is_element) else { return new != old };
            if matches!(field.derived, Some(Derived::Planned(_) | Derived::Combined(_))) {
                self.note(new);
            }
            // A write-only value is never stored, so its version says when it changed.
            let versions = || [format!("{path}_version"), format!("{path}_wo_version")];
            let resent = field.sensitive && versions().iter().any(|path| frame.new.at(path) != frame.old.at(path));
            resent || !Compare::CHANGES.same(field, new, old)
        })
    }

    /// Fills in `{field}` by name and `{}` from `values`. Null if any of them is.
    pub fn text(&self, template: &str, values: &[Value]) -> Value {
        template::text(template, values, &|path| self.get(path))
    }
}
