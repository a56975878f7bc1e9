//! Decides a condition for an object that is about to be created, with the operators that generated code calls.

use specform_core::{Value, template};

use crate::model::{Expr, Function, Operator, Part, Ref, Space};

/// A configuration, as a condition sees it. Paths are those of [`Ref::anchored`].
pub struct Seen<'a> {
    pub configured: &'a dyn Fn(&str) -> Value,
    /// What a field is if it is not configured.
    pub default: &'a dyn Fn(&str) -> Value,
}

impl Seen<'_> {
    /// None if the configuration alone does not decide it.
    pub fn holds(&self, condition: &Expr) -> Option<bool> {
        self.value(condition).map(|value| value.is_true())
    }

    fn value(&self, expr: &Expr) -> Option<Value> {
        Some(match expr {
            Expr::Literal(value) => value.into(),
            Expr::Ref(field @ Ref { space: Space::New, .. }) => match (self.configured)(&field.anchored()) {
                Value::Null => (self.default)(&field.anchored()),
                configured => configured,
            },
            Expr::Ref(Ref { space: Space::Old, .. }) => Value::Null,
            Expr::Ref(_) | Expr::Object(_) => return None,
            Expr::Text(text) => {
                let words = text.0.iter().map(|part| match part {
                    Part::Text(text) => Some(Some(text.clone())),
                    Part::Value(value) | Part::Segments(value) => Some(template::words(&self.value(value)?)),
                });
                words.collect::<Option<Option<String>>>()?.map_or(Value::Null, Value::from)
            }
            Expr::List(items) => Value::list(&self.values(items)?),
            Expr::Not(inner) => (!self.holds(inner)?).into(),
            Expr::When(condition, value) => self.value(value)?.when(self.holds(condition)?),
            Expr::Binary(left, operator, right) => self.binary(left, *operator, right)?,
            Expr::Call(function, arguments) => self.call(*function, arguments)?,
        })
    }

    fn values(&self, exprs: &[Expr]) -> Option<Vec<Value>> {
        exprs.iter().map(|expr| self.value(expr)).collect()
    }

    fn binary(&self, left: &Expr, operator: Operator, right: &Expr) -> Option<Value> {
        let holds = match (self.value(left), operator, self.value(right)) {
            // One side may be enough.
            (Some(side), Operator::Or, _) | (_, Operator::Or, Some(side)) if side.is_true() => true,
            (Some(side), Operator::And, _) | (_, Operator::And, Some(side)) if !side.is_true() => false,
            (None, ..) | (.., None) => return None,
            (Some(left), operator, Some(right)) => match operator {
                Operator::Or => false,
                Operator::And => true,
                Operator::Equal => left.equals(right),
                Operator::NotEqual => !left.equals(right),
                Operator::Less => left.number() < right.number(),
                Operator::LessOrEqual => left.number() <= right.number(),
                Operator::Greater => left.number() > right.number(),
                Operator::GreaterOrEqual => left.number() >= right.number(),
                Operator::In => left.is_in(right),
                Operator::Fallback => return Some(left.or(right)),
            },
        };
        Some(holds.into())
    }

    fn call(&self, function: Function, arguments: &[Expr]) -> Option<Value> {
        Some(match (function, &self.values(arguments)?[..]) {
            (Function::Creating, _) => true.into(),
            (Function::Configured, _) => {
                (self.configured)(&arguments.first()?.refs().first()?.anchored()).is_set().into()
            }
            (Function::Set, [value]) => value.is_set().into(),
            (Function::Newer, [first, second]) => first.is_newer_than(second.clone()).into(),
            (Function::Matches, [text, pattern]) => text.matches(pattern.as_str()?).into(),
            (Function::Extract, [text, pattern]) => text.extract(pattern.as_str()?),
            (Function::Count, [value]) => value.count(),
            (Function::Name, [value]) => value.name(),
            (Function::Without, [all, other]) => all.without(other.clone()),
            (Function::Without, [all, other, members]) => all.without_by(other.clone(), members.clone()),
            (Function::WithoutPrefixes, [all, prefixes]) => all.without_prefixes(prefixes.clone()),
            (Function::Keys, [map]) => map.keys(),
            (Function::Union, lists) => Value::union(lists),
            (Function::Merge, maps) => Value::merge(maps),
            _ => return None,
        })
    }
}
