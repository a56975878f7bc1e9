//! Refuses options that would do nothing on a field or a step, or that contradict each other.

use super::Lowering;
use super::literal::fit;
use crate::model::Field;
use crate::options::field::{FIELD_OPTIONS, FieldOption};
use crate::options::requirement::Subject;
use crate::options::step::{STEP_OPTIONS, StepOption};
use crate::problem::Site;
use crate::spec;

impl Lowering<'_> {
    pub(super) fn check_applicable(&mut self, written: &spec::Field, field: &Field, site: &Site) {
        self.check_options(written, field, site);
        self.check_bounds(field, site);
        let inline = written.fields.is_some() || !written.include.is_empty();
        let hooks: &[&str] = match field.ty.innermost() {
            text if text.is_text() => &["validate", "equivalent"],
            _ if inline => &["expand", "flatten"],
            _ => &[],
        };
        self.check_hook_kinds(&written.hooks, hooks, "this field", site);
        for (value, _) in &field.wire.translate {
            if let Err(help) = fit(&value.as_str().into(), field.ty.innermost()) {
                self.problem(&site.at("translate").at(value), format!("`{value}` is not a value of this field"), help);
            }
        }
    }

    pub(super) fn check_hook_kinds(&mut self, hooks: &spec::Hooks, allowed: &[&str], what: &str, site: &Site) {
        let spec::Hooks { validate, equivalent, expand, flatten, plan } = hooks;
        let kinds = [
            ("validate", validate, "a text field"),
            ("equivalent", equivalent, "a text field"),
            ("expand", expand, "the file or field that declares an object's `fields`"),
            ("flatten", flatten, "the file or field that declares an object's `fields`"),
            ("plan", plan, "a managed resource"),
        ];
        for (kind, _, home) in kinds.iter().filter(|(kind, hook, _)| hook.is_some() && !allowed.contains(kind)) {
            self.problem(
                &site.at("hooks").at(kind),
                format!("{what} cannot have a `{kind}` hook"),
                format!("move it to {home}"),
            );
        }
    }

    /// `kind` is the key that says what the step does.
    pub(super) fn check_step_options(&mut self, written: &spec::Step, kind: &str, site: &Site) {
        let is_idle = |option: &&StepOption| (option.is_written)(written) && !(option.suits)(written, kind);
        for StepOption { key, .. } in STEP_OPTIONS.iter().filter(is_idle) {
            self.problem(&site.at(key), format!("`{key}` does nothing in this `{kind}` step"), "remove it");
        }
    }

    fn check_options(&mut self, written: &spec::Field, field: &Field, site: &Site) {
        let subject = Subject { written, field, style: self.folder.provider.spec.style };
        let used: Vec<&FieldOption> = FIELD_OPTIONS.iter().filter(|option| (option.is_written)(written)).collect();
        for FieldOption { key, suits, needs, excludes, .. } in &used {
            if let (false, wanted) = suits(&subject) {
                let message = format!("this `{key}` does not apply to a field of type `{}`", field.ty);
                self.problem(&site.at(key), message, format!("remove it; it is for {wanted}"));
            }
            if let Some(other) = excludes.iter().find(|other| used.iter().any(|option| option.key == **other)) {
                self.problem(&site.at(key), format!("`{key}` cannot be used with `{other}`"), "remove one of them");
            }
            if let (false, needed) = needs(&subject) {
                self.problem(&site.at(key), format!("`{key}` needs {needed}"), format!("add that, or remove `{key}`"));
            }
        }
    }

    fn check_bounds(&mut self, field: &Field, site: &Site) {
        let checks = &field.checks;
        let count = |bound: Option<usize>| bound.map(|bound| bound as f64);
        let ranges = [
            ("min", checks.min, "max", checks.max),
            ("min_length", count(checks.min_length), "max_length", count(checks.max_length)),
            ("min_items", count(checks.min_items), "max_items", count(checks.max_items)),
        ];
        for (low_key, low, high_key, high) in ranges {
            if low.zip(high).is_some_and(|(low, high)| low > high) {
                self.problem(
                    &site.at(low_key),
                    format!("`{low_key}` is more than `{high_key}`, so no value can pass"),
                    "swap or correct them",
                );
            }
            for (key, _) in [(low_key, low), (high_key, high)]
                .iter()
                .filter(|(_, bound)| bound.is_some_and(|bound| !bound.is_finite()))
            {
                self.problem(&site.at(key), format!("`{key}` is not a finite number"), "remove it to have no bound");
            }
        }
        let outside =
            |number: f64| checks.min.is_some_and(|min| number < min) || checks.max.is_some_and(|max| number > max);
        if field.default.as_ref().and_then(|default| default.as_f64()).is_some_and(outside) {
            self.problem(
                &site.at("default"),
                "the default is outside `min` and `max`",
                "correct the default or the bounds",
            );
        }
    }
}
