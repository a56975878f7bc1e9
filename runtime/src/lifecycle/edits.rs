//! The bodies of updates that must leave alone what is not ours.

use super::Run;
use crate::api::merge::{self, View};
use crate::api::path;
use crate::compare::masks::is_bare_mask;
use crate::{Error, Json, Result, Value, plan};

impl Run<'_> {
    /// The object as the server has it, with the secrets in state in the place of masks, and without any other mask.
    pub(super) fn unmasked(&self) -> Result<Json> {
        let (block, mut object) = (self.job.resource.block, Json::clone(&*self.object()?));
        let fields = plan::masked_fields(block);
        if fields.is_empty() {
            return Ok(object);
        }
        let shown = self.job.flatten(&object).unwrap_or_default();
        let known = self.in_api_form(plan::unmasked(block, &shown, &self.job.old.borrow()))?;
        let masked = self.in_api_form(shown.clone())?;
        let view = View { whole: &masked, aligned: &masked };
        merge::apply(&mut object, view, view, &known);
        // What is left is in outputs, or in members that no field reads.
        let masks = plan::masks_shown(block, shown);
        let is_mask =
            |text: &str| masks.iter().any(|mask| mask == text) || fields.iter().any(|field| is_bare_mask(field, text));
        merge::remove_texts(&mut object, &known, &is_mask);
        Ok(object)
    }

    /// The object as the server has it, with the user's changes made.
    pub(super) fn merged(&self, live: &Json) -> Result<Json> {
        let (job, block) = (self.job, self.job.resource.block);
        let seen = job.flatten(live);
        // Later steps of a read may attach what the mapping needs.
        let seen = if job.resource.lifecycle.read_more.is_none() {
            seen.and_then(|seen| job.expect_object(live, &seen).map(|()| seen))?
        } else {
            seen.unwrap_or_default()
        };
        let old = job.old.borrow().clone();
        // What only differs in spelling is no change, and stays as the server has it.
        let edited = plan::with_secrets(block, &plan::keep_unchanged(block, &job.new.borrow(), &old), job.config);
        // What the server does not return is sent again, or the PUT would wipe it.
        let old = plan::without_unreturned(block, &old, &edited);
        let [new, old] = [&edited, &old].map(|ours| plan::with_others_elements(block, ours, &[&edited, &old], &seen));
        let in_api_form = |value| self.in_api_form(value);
        let views = |value: &Value| {
            Ok::<_, Error>((in_api_form(value.clone())?, in_api_form(plan::aligned(block, &new, value))?))
        };
        let (seen, old) = (views(&seen).unwrap_or_default(), views(&old)?);
        let mut object = live.clone();
        merge::apply(
            &mut object,
            View { whole: &seen.0, aligned: &seen.1 },
            View { whole: &old.0, aligned: &old.1 },
            &in_api_form(new)?,
        );
        Ok(object)
    }

    /// The new object, with what it removes put back wherever no read would show that the removal failed.
    pub(super) fn with_unseen_removals(&self) -> Result<Json> {
        let job = self.job;
        let restored = plan::with_unseen_removals(job.resource.block, &job.new.borrow(), &job.old.borrow());
        self.in_api_form(restored)
    }

    fn in_api_form(&self, value: Value) -> Result<Json> {
        Ok(path::get(&self.job.expand_value(value)?, &self.api.new).into_owned())
    }
}
