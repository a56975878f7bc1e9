//! Lowers rules across fields.

use super::Lowering;
use crate::model::{Object, Ref, Rule, RuleKind};
use crate::problem::Site;
use crate::spec;

fn anchored(path: &str) -> String {
    match path.strip_prefix("root.") {
        Some(_) => Ref::parse(path).anchored(),
        None => path.to_owned(),
    }
}

impl Lowering<'_> {
    pub(super) fn rules(&mut self, rules: &[spec::Rule], site: &Site) -> Vec<Rule> {
        rules.iter().enumerate().filter_map(|(index, rule)| self.rule(rule, site.at(index))).collect()
    }

    fn rule(&mut self, rule: &spec::Rule, site: Site) -> Option<Rule> {
        let paths = |paths: &[String]| (!paths.is_empty()).then(|| paths.iter().map(|path| anchored(path)).collect());
        let condition = self.condition(&rule.condition, &site.at("if"));
        if rule.condition.is_some() && condition.is_none() {
            return None;
        }
        let kinds = [
            paths(&rule.exactly_one_of).map(RuleKind::ExactlyOneOf),
            paths(&rule.at_least_one_of).map(RuleKind::AtLeastOneOf),
            paths(&rule.at_most_one_of).map(RuleKind::AtMostOneOf),
            condition.clone().zip(rule.error.clone()).map(|(condition, text)| RuleKind::Error(condition, text)),
            condition.clone().zip(rule.warning.clone()).map(|(condition, text)| RuleKind::Warning(condition, text)),
        ];
        let mut kinds: Vec<RuleKind> = kinds.into_iter().flatten().collect();
        if kinds.len() != 1 || condition.is_some() != (rule.error.is_some() || rule.warning.is_some()) {
            let help = "give it one of `exactly_one_of`, `at_least_one_of` and `at_most_one_of`, or `if` with `error` or `warning`";
            self.problem(&site, "a rule must say one thing", help);
            return None;
        }
        Some(Rule { kind: kinds.remove(0), site })
    }

    /// `conflicts_with` and `requires` are short for rules of the parent.
    pub(super) fn add_field_rules(&mut self, object: &mut Object, name: &str, field: &spec::Field, site: &Site) {
        for other in &field.conflicts_with {
            let mirrored = RuleKind::AtMostOneOf(vec![anchored(other), name.to_owned()]);
            if object.rules.iter().all(|rule| rule.kind != mirrored) {
                let kind = RuleKind::AtMostOneOf(vec![name.to_owned(), anchored(other)]);
                object.rules.push(Rule { kind, site: site.at("conflicts_with") });
            }
        }
        for other in &field.requires {
            object
                .rules
                .push(Rule { kind: RuleKind::Requires(name.to_owned(), anchored(other)), site: site.at("requires") });
        }
    }
}
