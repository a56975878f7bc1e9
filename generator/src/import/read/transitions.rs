//! The rules in CEL by which a Kubernetes definition forbids a change. Only the usual spellings are understood, and
//! the server refuses the rest when they are broken.

use crate::import::api::Shape;

/// Marks the members that `self == oldSelf`, `self.a == oldSelf.a` or `has(self.a) == has(oldSelf.a)` is about.
pub fn mark(shapes: &mut [Shape]) {
    let clauses: Vec<Vec<String>> =
        shapes.iter().map(|shape| shape.transitions.iter().flat_map(|rule| clauses(rule)).collect()).collect();
    for (shape, own) in shapes.iter_mut().zip(&clauses) {
        for (name, member) in &mut shape.members {
            let (new, old) = (format!("self.{name}"), format!("oldSelf.{name}"));
            let is_guarded = |clause: &String| {
                clause.strip_prefix(&format!("!has({old})||")).is_some_and(|rest| equates(rest, &new, &old))
            };
            member.keeps_value |= clauses[member.shape.0].iter().any(|clause| equates(clause, "self", "oldSelf"))
                || own.iter().any(|clause| equates(clause, &new, &old) || is_guarded(clause));
            member.keeps_presence |=
                own.iter().any(|clause| equates(clause, &format!("has({new})"), &format!("has({old})")));
        }
    }
}

/// The parts of a rule that must each hold, without white space.
fn clauses(rule: &str) -> Vec<String> {
    let rule: String = rule.split_whitespace().collect();
    let has_alternatives = rule.contains("||") || rule.contains('?');
    if has_alternatives { vec![rule] } else { rule.split("&&").map(str::to_owned).collect() }
}

fn equates(clause: &str, one: &str, other: &str) -> bool {
    clause.split_once("==").is_some_and(|sides| sides == (one, other) || sides == (other, one))
}
