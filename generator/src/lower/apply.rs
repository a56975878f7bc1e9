//! Lowers how a Kubernetes object is applied.

use super::Lowering;
use super::typing::{Shape, View};
use crate::model::*;
use crate::problem::Site;
use crate::spec;

impl Lowering<'_> {
    pub(super) fn apply(
        &mut self,
        written: &spec::Lifecycle,
        lowered: &Lifecycle,
        view: View,
        site: &Site,
    ) -> Option<Apply> {
        let mut calls = lowered.steps().flat_map(Step::flattened).filter_map(Step::call);
        if !calls.any(|call| call.send == Send::Applied) {
            if written.apply.is_some() {
                let help = "write create and update like `{ patch: \"{id}\", send: applied }`";
                self.problem(site, "no step applies the object", help);
            }
            return None;
        }
        let written = written.apply.clone().unwrap_or_default();
        let mut value = |text: &Option<String>, key: &str, shape: Shape| {
            let value = self.template(text.as_ref()?, &site.at(key)).into_expr();
            self.expect(&value, shape, view, &site.at(key));
            Some(value)
        };
        let manager = value(&written.manager, "manager", Shape::Text);
        let wait_for = value(&written.wait_for, "wait_for", Shape::Any);
        let force = self.condition(&written.force, &site.at("force"));
        self.check_condition(force.as_ref(), view, &site.at("force"));
        Some(Apply { manager, force, wait_for })
    }
}
