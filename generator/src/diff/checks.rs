//! The values that a field allows.

use heck::ToSnakeCase;

use super::finding::{Findings, lacking, listed};
use super::pair::Pair;
use super::rule::Rule;
use super::tree::Node;
use crate::docs::markdown::code;
use crate::model::Type;

/// A limit on a number, a length or a count.
struct Bound {
    option: &'static str,
    rule: Rule,
    is_upper: bool,
    unit: Option<&'static str>,
    of: fn(&Node) -> Option<f64>,
}

const BOUNDS: [Bound; 6] = {
    const fn bound(
        option: &'static str,
        is_upper: bool,
        unit: Option<&'static str>,
        of: fn(&Node) -> Option<f64>,
    ) -> Bound {
        Bound { option, rule: Rule::BoundTightened, is_upper, unit, of }
    }
    [
        bound("min", false, None, |node| node.field.checks.min),
        bound("max", true, None, |node| node.field.checks.max),
        bound("min_length", false, Some("character"), |node| least(node.field.checks.min_length)),
        bound("max_length", true, Some("character"), |node| Some(node.field.checks.max_length? as f64)),
        Bound {
            rule: Rule::ItemsTightened,
            ..bound("min_items", false, Some("item"), |node| least(node.field.checks.min_items))
        },
        Bound { rule: Rule::ItemsTightened, ..bound("max_items", true, Some("item"), most_items) },
    ]
};

fn least(count: Option<usize>) -> Option<f64> {
    count.filter(|count| *count > 0).map(|count| count as f64)
}

/// In the blocks style, a list may become one object with no change of shape.
fn most_items(node: &Node) -> Option<f64> {
    if matches!(node.field.ty, Type::Object(_)) { Some(1.0) } else { Some(node.field.checks.max_items? as f64) }
}

impl Pair<'_, '_> {
    pub(super) fn checks(&self, findings: &mut Findings) {
        BOUNDS.iter().for_each(|bound| self.bound(bound, findings));
        self.forms(findings);
        self.values(findings);
    }

    fn bound(&self, bound: &Bound, findings: &mut Findings) {
        let (before, after, name) = ((bound.of)(self.old), (bound.of)(self.new), &self.name);
        if before == after {
            return;
        }
        let Some(limit) = after else { return self.loosened(&format!("no longer has a `{}`", bound.option), findings) };
        let side = if bound.is_upper { "at most" } else { "at least" };
        let rule = match bound.unit {
            Some(unit) => format!("have {side} {}", crate::counted(limit as usize, unit)),
            None => format!("be {side} {limit}"),
        };
        match before {
            Some(before) if (limit > before) == bound.is_upper => {
                self.loosened(&format!("has a `{}` of {limit} instead of {before}", bound.option), findings);
            }
            _ => {
                let was = before.map(|before| format!(" instead of {before}")).unwrap_or_default();
                let message = format!("{name} must now {rule}{was}, or validation fails.");
                findings.breaking(bound.rule, &self.spot.becoming(format!("{}.{limit}", bound.option)), message);
            }
        }
    }

    /// Whether a new pattern allows all that the old one did is not worked out: any other one counts as tighter.
    fn forms(&self, findings: &mut Findings) {
        let forms = |node: &Node| {
            let checks = &node.field.checks;
            [
                ("match", checks.pattern.clone()),
                ("have keys that match", checks.key_pattern.clone()),
                ("have the format", checks.format.map(|format| format!("{format:?}").to_snake_case())),
                ("pass the hook", checks.hook.as_ref().map(|hook| format!("{}::{}", hook.file, hook.function))),
            ]
        };
        for ((verb, before), (_, after)) in forms(self.old).into_iter().zip(forms(self.new)) {
            match (before, after) {
                (Some(before), None) => self.loosened(&format!("no longer has to {verb} {}", code(before)), findings),
                (before, Some(after)) if before.as_ref() != Some(&after) => {
                    let was = before.map(|before| format!(" instead of {}", code(before))).unwrap_or_default();
                    let message = format!("{} must now {verb} {}{was}, or validation fails.", self.name, code(&after));
                    findings.breaking(Rule::PatternTightened, &self.spot.becoming(after), message);
                }
                _ => {}
            }
        }
    }

    fn values(&self, findings: &mut Findings) {
        let name = &self.name;
        let spot = |values: &[String]| {
            let mut values = values.to_vec();
            values.sort();
            self.spot.becoming(values.join("."))
        };
        match (self.old.field.ty.innermost(), self.new.field.ty.innermost()) {
            (Type::Enum(before), Type::Enum(after)) => {
                let (gone, added) = (lacking(before, after), lacking(after, before));
                if !gone.is_empty() {
                    findings.breaking(
                        Rule::EnumTightened,
                        &spot(after),
                        format!("{name} now refuses {}.", listed(gone)),
                    );
                }
                if !added.is_empty() {
                    self.loosened(&format!("now also takes {}", listed(added)), findings);
                }
            }
            (_, Type::Enum(after)) => {
                findings.breaking(
                    Rule::EnumTightened,
                    &spot(after),
                    format!("{name} now takes only {}.", listed(after)),
                );
            }
            (Type::Enum(_), Type::String) => self.loosened("now takes any text", findings),
            (Type::Int, Type::Float) => self.loosened("now takes fractions", findings),
            _ => {}
        }
    }

    fn loosened(&self, how: &str, findings: &mut Findings) {
        findings.safe(Rule::CheckLoosened, &self.spot, format!("{} {how}.", self.name));
    }
}
