//! The values that a spec's conditions and templates can see.

use std::cell::Cell;

use crate::compare::Compare;
use crate::schema::{Block, Condition, Derived, Expression};
use crate::value::NULL;
use crate::{Json, Value, template};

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
    /// What the API has for `here`, while that is being read.
    reply: &'a Json,
    saw_unknown: Cell<bool>,
    /// Whether a reply is read with each field's `if_missing`.
    pub(crate) presumes: bool,
}

impl<'a> Scope<'a> {
    pub(crate) fn new(root: Frame<'a>, settings: &'a Value) -> Self {
        Scope { root, here: root, settings, reply: &Json::Null, saw_unknown: Cell::new(false), presumes: true }
    }

    pub(crate) fn without_presumptions(&self) -> Self {
        Scope { presumes: false, ..self.within(self.here) }
    }

    pub(crate) fn within(&self, here: Frame<'a>) -> Self {
        Scope { here, ..Scope::new(self.root, self.settings) }
    }

    /// A scope in which bare names are the members of this value.
    pub(crate) fn about<'v>(&self, value: &'v Value, reply: &'v Json) -> Scope<'v>
    where
        'a: 'v,
    {
        Scope { here: Frame::of(self.root.block, value), reply, ..Scope::new(self.root, self.settings) }
    }

    #[doc(hidden)]
    pub fn reply(&self, at: &str) -> Value {
        specform_core::path::get(self.reply, at).as_ref().into()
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
        paths.iter().any(|path| self.changed_from(path, path))
    }

    /// The same for one field, which was at another path if its element has moved.
    pub(crate) fn changed_from(&self, old_path: &str, path: &str) -> bool {
        let ((frame, path), (_, old_path)) = (self.frame(path), self.frame(old_path));
        let (new, old) = (frame.new.at(path), frame.old.at(old_path));
        self.note(frame.config.at(path));
        let is_element = path.rsplit('.').next().is_some_and(|last| last.parse::<usize>().is_ok());
        let Some(field) = frame.block.field_at(path).filter(|_| !is_element) else { return new != old };
        if matches!(field.derived, Some(Derived::Planned(_) | Derived::Combined(_))) {
            self.note(new);
        }
        // A write-only value is never stored, so its version says when it changed.
        let [parent, old_parent] = [path, old_path].map(|path| path.rsplit_once('.').map_or("", |(parent, _)| parent));
        let is_resent = || {
            let block = frame.block.field_at(parent).and_then(|parent| parent.ty.block()).unwrap_or(frame.block);
            let mut versions = block.fields.iter().filter(|version| version.versions() == Some(field.name));
            versions.any(|version| {
                frame.new.at(parent).member(version.name) != frame.old.at(old_parent).member(version.name)
            })
        };
        (field.sensitive && is_resent()) || !Compare::CHANGES.same(field, new, old)
    }

    /// Fills in `{field}` by name and `{}` from `values`. Null if any of them is.
    pub fn text(&self, template: &str, values: &[Value]) -> Value {
        template::text(template, values, &|path| self.get(path))
    }
}
