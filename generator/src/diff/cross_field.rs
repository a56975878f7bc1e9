//! Rules across fields. A new one breaks only if a configuration that was valid can fail it.

use std::collections::BTreeSet;

use super::finding::{Findings, listed};
use super::pairing::{Pairing, Side};
use super::path::{below, inside};
use super::rule::Rule;
use super::tree::Node;
use crate::docs::markdown::code;
use crate::model::{self, Expr, Function, Json, Mode, Operator, RuleKind, Space};

/// What a rule demands, with whole paths in the new version's spelling.
#[derive(PartialEq)]
enum Demand {
    AtMostOne(BTreeSet<String>),
    /// Wherever the object at the first path is set.
    AtLeastOne(String, BTreeSet<String>),
    Requires(String, String),
    Never(Expr),
    Warning(Expr),
}

struct Stated<'p, 'a> {
    rule: &'a model::Rule,
    holder: Option<&'p Node<'a>>,
    demands: Vec<Demand>,
}

pub fn compare(pairing: &Pairing, findings: &mut Findings) {
    let (old_rules, new_rules) = (stated(pairing, Side::Old), stated(pairing, Side::New));
    let [old_demands, new_demands] =
        [&old_rules, &new_rules].map(|rules| rules.iter().flat_map(|rule| &rule.demands).collect::<Vec<_>>());

    for Stated { rule, holder, demands } in &new_rules {
        let was_there = holder.is_none_or(|holder| pairing.predecessor(holder).is_some_and(Node::is_settable));
        let is_reworded = |old: &Stated| old.demands == *demands && message(old.rule) != message(rule);
        if old_rules.iter().any(is_reworded) && !old_rules.iter().any(|old| message(old.rule) == message(rule)) {
            let message = format!("The message that is shown {} changed.", described(&rule.kind).1);
            findings.safe(Rule::Reworded, &pairing.new.spot_in(&rule.site.file, *holder), message);
        }
        if !was_there || demands.iter().all(|demand| always_held(pairing, demand, &old_demands)) {
            continue;
        }
        let spot = pairing.new.spot_in(&rule.site.file, *holder);
        let (name, text) = described(&rule.kind);
        match rule.kind {
            RuleKind::Warning(..) => {
                findings.notable(Rule::RuleAdded, &spot.becoming(name), format!("There is now a warning {text}."))
            }
            _ => findings.breaking(Rule::RuleAdded, &spot.becoming(name), format!("A configuration now fails {text}.")),
        }
    }
    for Stated { rule, holder, demands } in &old_rules {
        let is_there = holder.is_none_or(|holder| pairing.successor(holder).is_some_and(Node::is_settable));
        if is_there && !demands.iter().all(|demand| new_demands.iter().any(|new| implies(new, demand))) {
            let verb = if matches!(rule.kind, RuleKind::Warning(..)) { "gets a warning" } else { "fails" };
            let message = format!("A configuration no longer {verb} {}.", described(&rule.kind).1);
            findings.safe(Rule::RuleRemoved, &pairing.old.spot_in(&rule.site.file, *holder), message);
        }
    }
}

fn stated<'p, 'a>(pairing: &'p Pairing<'a>, side: Side) -> Vec<Stated<'p, 'a>> {
    let tree = pairing.tree(side);
    let nested = tree
        .nodes
        .iter()
        .filter(|node| node.is_settable())
        .filter_map(|node| Some((Some(node), node.field.ty.object()?)));
    let mut all = Vec::new();
    for (holder, object) in [(None, tree.root)].into_iter().chain(nested) {
        let scope = holder.map_or("", |node| &node.path);
        let whole =
            |path: &String| pairing.path(side, &path.strip_prefix('/').map_or(below(scope, path), str::to_owned));
        let at_most_one = |paths: &[String]| Demand::AtMostOne(paths.iter().map(whole).collect());
        let at_least_one =
            |paths: &[String]| Demand::AtLeastOne(pairing.path(side, scope), paths.iter().map(whole).collect());
        all.extend(object.rules.iter().map(|rule| {
            let demands = match &rule.kind {
                RuleKind::ExactlyOneOf(paths) => vec![at_most_one(paths), at_least_one(paths)],
                RuleKind::AtLeastOneOf(paths) => vec![at_least_one(paths)],
                RuleKind::AtMostOneOf(paths) => vec![at_most_one(paths)],
                RuleKind::Requires(first, second) => vec![Demand::Requires(whole(first), whole(second))],
                RuleKind::Error(condition, _) => vec![Demand::Never(pairing.value(side, scope, condition))],
                RuleKind::Warning(condition, _) => vec![Demand::Warning(pairing.value(side, scope, condition))],
            };
            Stated { rule, holder, demands }
        }));
    }
    all
}

fn message(rule: &model::Rule) -> Option<&str> {
    match &rule.kind {
        RuleKind::Error(_, message) | RuleKind::Warning(_, message) => Some(message),
        _ => None,
    }
}

fn implies(stronger: &Demand, weaker: &Demand) -> bool {
    match (stronger, weaker) {
        (Demand::AtMostOne(more), Demand::AtMostOne(fewer)) => more.is_superset(fewer),
        (Demand::AtLeastOne(wider, fewer), Demand::AtLeastOne(scope, more)) => {
            (wider.is_empty() || inside(scope, wider).is_some()) && fewer.is_subset(more)
        }
        (Demand::Never(error), Demand::Warning(warning)) => error == warning,
        _ => stronger == weaker,
    }
}

/// Whether every configuration that the old version took meets the demand.
fn always_held(pairing: &Pairing, demand: &Demand, old_demands: &[&Demand]) -> bool {
    let implied = |demand: &Demand| old_demands.iter().any(|old| implies(old, demand));
    // Whether the field had to be set wherever the object at `scope` is.
    let was_required = |path: &String, scope: &str| {
        pairing.new.at(path).is_some_and(|node| {
            let mut line = pairing.new.line(node).take_while(|node| inside(scope, &node.path).is_none());
            line.all(|node| pairing.predecessor(node).is_some_and(|old| old.mode == Mode::Required))
        })
    };
    implied(demand)
        || match demand {
            Demand::AtMostOne(paths) => {
                let settable: Vec<&String> = paths.iter().filter(|path| !was_unset(pairing, path)).collect();
                let exclude =
                    |one: &String, other: &String| implied(&Demand::AtMostOne([one.clone(), other.clone()].into()));
                settable
                    .iter()
                    .enumerate()
                    .all(|(index, one)| settable[..index].iter().all(|other| exclude(one, other)))
            }
            Demand::AtLeastOne(scope, paths) => paths.iter().any(|path| was_required(path, scope)),
            Demand::Requires(first, second) => was_unset(pairing, first) || was_required(second, first),
            Demand::Never(condition) | Demand::Warning(condition) => needs_new_field(pairing, condition),
        }
}

/// Whether no old configuration can have given the field a value.
fn was_unset(pairing: &Pairing, path: &str) -> bool {
    pairing.new.at(path).is_some_and(|node| !pairing.predecessor(node).is_some_and(Node::is_settable))
}

/// Whether a condition is false for as long as the new fields are left out.
fn needs_new_field(pairing: &Pairing, condition: &Expr) -> bool {
    let is_null = |value: &Expr| {
        let Expr::Ref(reference) = value else { return false };
        let stays_null = |node: &Node| {
            let field = node.field;
            pairing.predecessor(node).is_none()
                && field.mode == Mode::Optional
                && field.default.is_none()
                && field.default_from.is_none()
                && field.env.is_empty()
        };
        reference.space == Space::New
            && pairing.new.at(&reference.path).is_some_and(|node| pairing.new.line(node).any(stays_null))
    };
    let is_something = |value: &Expr| match value {
        Expr::Literal(Json::String(text)) => !text.is_empty(),
        Expr::Literal(Json::Number(number)) => number.as_f64() != Some(0.0),
        Expr::Literal(value) => value == true,
        _ => false,
    };
    // In a comparison of sizes, what is unset counts as 0.
    let number = |value: &Expr| match value {
        Expr::Literal(literal) => literal.as_f64(),
        other => is_null(other).then_some(0.0),
    };
    match condition {
        Expr::Binary(left, Operator::And, right) => needs_new_field(pairing, left) || needs_new_field(pairing, right),
        Expr::Binary(left, Operator::Or, right) => needs_new_field(pairing, left) && needs_new_field(pairing, right),
        Expr::Binary(left, Operator::Equal, right) => is_null(left) && is_something(right),
        Expr::Binary(left, Operator::Greater, right) | Expr::Binary(right, Operator::Less, left) => {
            number(left).zip(number(right)).is_some_and(|(left, right)| left <= right)
        }
        Expr::Binary(left, Operator::GreaterOrEqual, right) | Expr::Binary(right, Operator::LessOrEqual, left) => {
            number(left).zip(number(right)).is_some_and(|(left, right)| left < right)
        }
        Expr::Call(Function::Set | Function::Configured, arguments) => arguments.iter().all(is_null),
        other => is_null(other),
    }
}

/// What tells a rule from the object's others, and when it is broken.
fn described(kind: &RuleKind) -> (String, String) {
    let plain = |path: &String| path.trim_start_matches('/').to_owned();
    let group = |key: &str, how: &str, paths: &[String]| {
        let sorted: BTreeSet<String> = paths.iter().map(plain).collect();
        (format!("{key}.{}", Vec::from_iter(sorted).join("-")), format!("{how} {}", listed(paths.iter().map(plain))))
    };
    match kind {
        RuleKind::ExactlyOneOf(paths) => group("one", "unless it sets exactly one of", paths),
        RuleKind::AtLeastOneOf(paths) => group("any", "if it sets none of", paths),
        RuleKind::AtMostOneOf(paths) => group("conflict", "if it sets more than one of", paths),
        RuleKind::Requires(first, second) => {
            let (first, second) = (plain(first), plain(second));
            (format!("{first}-requires-{second}"), format!("if it sets `{first}` without `{second}`"))
        }
        RuleKind::Error(condition, _) | RuleKind::Warning(condition, _) => {
            (condition.to_string(), format!("if {}", code(condition)))
        }
    }
}
