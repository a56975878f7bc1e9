//! The one plan engine. It works on schemas and values alone, and never calls an API.
//!
//! A plan has three stages. [`propose`] works out the *target*: what the object should be, in the
//! user's spelling, with unknown for what the API decides. [`effects`] finds what that change
//! replaces or moves. [`present`] turns the target into the planned state that the CLI will hold
//! apply to. Apply runs the first two again and sends the target.

mod align;
mod defaults;
mod effects;
pub(crate) mod elements;
mod hook;
mod ignored;
mod masked;
mod outside;
mod owned;
mod present;
mod propose;
mod reconcile;
mod refusal;
mod sent;
mod settle;
mod validate;
mod walk;
mod write_only;

pub(crate) use align::{
    aligned, claiming_entries, continuing_claimed, with_others_elements, with_unseen_removals, without_unreturned,
};
pub(crate) use defaults::{fill_defaults, fill_environment, from_text};
pub use hook::{Draft, Planning};
pub(crate) use ignored::without_ignored_changes;
pub(crate) use masked::{masked_fields, masks_shown, unmasked};
pub(crate) use outside::{Overwritten, note_overwritten};
pub(crate) use owned::{with_computed, without_computed};
pub(crate) use reconcile::{Reading, reconcile};
use refusal::Refusal;
pub(crate) use sent::{Reported, as_sent, carries_values_over};
pub(crate) use settle::{fill_unknowns, ignored_fields, keep_unchanged, point_at_change};
pub(crate) use validate::validate;
pub(crate) use walk::each_object_mut;
pub(crate) use write_only::with_secrets;

use crate::compare::Compare;
use crate::schema::{Derived, Provider, Resource};
use crate::scope::{Frame, Scope};
use crate::{Diagnostic, Path, Value};

/// What a plan starts from.
#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    pub provider: &'static Provider,
    pub resource: &'static Resource,
    pub settings: &'a Value,
    /// Null at create.
    pub prior: &'a Value,
    pub config: &'a Value,
    pub imported: bool,
    /// It has not been applied since, so state may lack what the API does not return.
    pub trusting: bool,
    /// This may be the plan that the CLI makes again during an apply.
    pub may_be_applying: bool,
    pub overwritten: &'a Overwritten,
}

#[derive(Default)]
pub(crate) struct Target {
    pub value: Value,
    pub replace: Vec<Path>,
    pub refused: Vec<Refusal>,
    /// The lifecycle has `refuse_at_apply`.
    pub refuses_at_apply: bool,
    /// The old elements that are replaced by themselves, each after the change that forces it.
    pub replaced_elements: Vec<(Path, Value)>,
    pub diagnostics: Vec<Diagnostic>,
}

impl<'a> Request<'a> {
    fn frame(&self, new: &'a Value) -> Frame<'a> {
        Frame { block: self.resource.block, new, old: self.prior, config: self.config }
    }

    fn scope(&self, new: &'a Value) -> Scope<'a> {
        Scope::new(self.frame(new), self.settings)
    }

    pub fn target(&self) -> Target {
        let mut target = propose::propose(self);
        if let Some(hook) = self.resource.lifecycle.plan {
            hook(hook::Draft { request: *self, target: &mut target });
        }
        let not_kept = outside::keep(self, &mut target);
        target.diagnostics.extend(validate::check_plan_rules(self.frame(&target.value), self.settings));
        if !self.prior.is_null() {
            effects::add(self, &mut target);
            outside::refuse(&mut target, &not_kept);
        }
        target
    }

    /// The planned state for a target.
    pub fn present(&self, target: &Value) -> Value {
        let mut planned = present::present(self, target);
        let counted = planned.clone();
        for field in self.resource.block.fields {
            match field.derived {
                Some(Derived::Revision) => planned.set(field.name, self.revision(field.name, &counted)),
                Some(Derived::ProviderVersion) => planned.set(field.name, self.provider.version.into()),
                _ => {}
            }
        }
        planned
    }

    fn revision(&self, name: &str, planned: &Value) -> Value {
        let prior = self.prior.member(name);
        let surely_changes =
            |field| !Compare::CHANGES.same(field, planned.member(field.name), self.prior.member(field.name));
        match prior {
            _ if planned == self.prior => prior.clone(),
            // The unknown values may turn out as they were, and a known revision could not be taken back.
            _ if !self.prior.is_null()
                && self.config.has_unknown()
                && !self.resource.block.fields.iter().any(surely_changes) =>
            {
                Value::Unknown
            }
            Value::Int(count) => Value::Int(count.saturating_add(1)),
            _ => Value::Int(1),
        }
    }
}
