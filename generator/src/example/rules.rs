//! Makes values obey the rules across fields, by trying one small edit at a time.

use std::cmp::Ordering;

use serde_json::json;

use super::values;
use crate::model::{
    Action, Expr, Field, Function, Json, Mode, Object, Operator, Resource, RuleKind, Space, Step, Type,
};

/// One edit can break another rule, so mending goes round a few times.
const PASSES: usize = 8;

/// A rule, at one of the objects that it holds for.
struct Applied<'a> {
    rule: RuleKind,
    root: &'a Object,
    object: &'a Object,
    /// The object's JSON pointer.
    at: String,
}

/// A JSON pointer and its new value, which is null to unset it.
type Edit = (String, Json);

/// Sets and unsets fields until the rules hold, as far as it can.
pub fn satisfy(resource: &Resource, values: &mut Json) {
    mend(resource, values, &|applied, values| {
        let mut edits = Vec::new();
        for path in applied.paths() {
            let Some((pointer, field)) = applied.locate(&path).filter(|(_, field)| field.is_settable()) else {
                continue;
            };
            let own = (0..3).map(|variant| values::value(field, variant));
            let literals = applied.literals().into_iter().filter(|literal| suits(field, literal));
            let unset = (field.mode != Mode::Required).then_some(Json::Null);
            let choices = unset.into_iter().chain(own).chain(literals);
            let choices = choices.filter(|value| values.pointer(&pointer).unwrap_or(&Json::Null) != value);
            edits.extend(choices.map(|value| applied.with_parents(&path, value, values)));
        }
        edits
    });
}

/// Takes back changes until the rules hold. Returns whether they do.
pub fn hold_back(resource: &Resource, values: &mut Json, first: &Json) -> bool {
    mend(resource, values, &|applied, _| {
        let restore = |pointer: String| {
            let before = first.pointer(&pointer).cloned().unwrap_or_default();
            (pointer, before)
        };
        let located = applied.paths().into_iter().filter_map(|path| applied.locate(&path));
        let optional =
            located.filter(|(pointer, field)| field.mode != Mode::Required || first.pointer(pointer).is_some());
        let singles: Vec<Edit> = optional.map(|(pointer, _)| restore(pointer)).collect();
        // From the last, so that of several alternatives the first stays.
        let mut edits: Vec<Vec<Edit>> = (0..singles.len()).rev().map(|from| singles[from..].to_vec()).collect();
        let mut whole = applied.at.as_str();
        while let Some((above, _)) = whole.rsplit_once('/').filter(|(above, _)| first.pointer(above).is_none()) {
            whole = above;
        }
        edits.push(vec![restore(whole.to_owned())]);
        edits
    })
}

fn mend(resource: &Resource, values: &mut Json, edits: &dyn Fn(&Applied, &Json) -> Vec<Vec<Edit>>) -> bool {
    for _ in 0..PASSES {
        let mut broken = rules(resource, values);
        broken.retain(|applied| applied.is_broken(values));
        if broken.is_empty() {
            return true;
        }
        for applied in broken {
            if applied.is_broken(values) {
                let mut tried = edits(&applied, values).into_iter().map(|edits| edited(values, edits));
                if let Some(mended) = tried.find(|values| !applied.is_broken(values)) {
                    *values = mended;
                }
            }
        }
    }
    false
}

fn edited(values: &Json, edits: Vec<Edit>) -> Json {
    let mut values = values.clone();
    for (pointer, value) in edits {
        let Some((parent, key)) = pointer.rsplit_once('/') else { return value };
        if let Some(Json::Object(members)) = values.pointer_mut(parent) {
            if value.is_null() {
                members.shift_remove(key)
            } else {
                members.insert(key.to_owned(), value)
            };
        }
    }
    values
}

fn rules<'a>(resource: &'a Resource, values: &Json) -> Vec<Applied<'a>> {
    let root = &*resource.object;
    // A guard against deletion counts as a rule, or the example could not be destroyed.
    let guards = resource.lifecycle.delete.iter().flat_map(Step::flattened);
    let guards = guards.filter(|step| matches!(step.action, Action::Fail(_))).filter_map(|step| step.condition.clone());
    let guard =
        |condition| Applied { rule: RuleKind::Error(condition, String::new()), root, object: root, at: "".into() };
    let mut found: Vec<Applied> = guards.map(guard).collect();
    let mut waiting = vec![(Type::Object(resource.object.clone()), root, values, String::new())];
    while let Some((ty, object, value, at)) = waiting.pop() {
        let below = |key: &str| format!("{at}/{}", key.replace('~', "~0").replace('/', "~1"));
        match (ty.element(), value) {
            (Some(element), Json::Array(items)) => waiting.extend(
                items
                    .iter()
                    .enumerate()
                    .map(|(index, item)| (element.clone(), object, item, below(&index.to_string()))),
            ),
            (Some(element), Json::Object(entries)) => {
                waiting.extend(entries.iter().map(|(key, item)| (element.clone(), object, item, below(key))));
            }
            (None, Json::Object(members)) => {
                let rules = object.rules.iter().map(|rule| rule.kind.clone());
                found.extend(rules.map(|rule| Applied { rule, root, object, at: at.clone() }));
                waiting.extend(object.fields.iter().filter_map(|field| {
                    Some((field.ty.clone(), field.ty.object()?, members.get(&field.name)?, below(&field.name)))
                }));
            }
            _ => {}
        }
    }
    found
}

fn suits(field: &Field, literal: &Json) -> bool {
    match &field.ty {
        Type::Int => literal.is_i64(),
        Type::Float => literal.is_number(),
        Type::Enum(values) => values.iter().any(|value| literal == value),
        other => other.is_text() && literal.is_string(),
    }
}

impl<'a> Applied<'a> {
    fn paths(&self) -> Vec<String> {
        match &self.rule {
            RuleKind::ExactlyOneOf(paths) | RuleKind::AtLeastOneOf(paths) | RuleKind::AtMostOneOf(paths) => {
                paths.clone()
            }
            RuleKind::Requires(first, second) => vec![second.clone(), first.clone()],
            RuleKind::Error(condition, _) | RuleKind::Warning(condition, _) => {
                let fields = condition.refs().into_iter().filter(|reference| reference.space == Space::New);
                fields.map(|reference| reference.anchored()).collect()
            }
        }
    }

    fn literals(&self) -> Vec<Json> {
        fn within(expr: &Expr) -> Vec<Json> {
            match expr {
                Expr::Literal(value) => vec![value.clone()],
                other => other.children().into_iter().flat_map(within).collect(),
            }
        }
        if let RuleKind::Error(condition, _) = &self.rule { within(condition) } else { Vec::new() }
    }

    /// The pointer of each field on the way to a path. A list stands for its first element.
    fn route(&self, path: &str) -> Option<Vec<(String, &'a Field)>> {
        let (mut pointer, mut object, path) = match path.strip_prefix('/') {
            Some(path) => (String::new(), Some(self.root), path),
            None => (self.at.clone(), Some(self.object), path),
        };
        let step = |name| {
            let field = object?.field(name)?;
            let own = format!("{pointer}/{name}");
            pointer = if field.ty.element().is_some() { format!("{own}/0") } else { own.clone() };
            object = field.ty.object();
            Some((own, field))
        };
        path.split('.').map(step).collect()
    }

    fn locate(&self, path: &str) -> Option<(String, &'a Field)> {
        self.route(path)?.pop()
    }

    /// The edits that give a path a value, making the blocks that lead to it.
    fn with_parents(&self, path: &str, value: Json, values: &Json) -> Vec<Edit> {
        let mut route = self.route(path).unwrap_or_default();
        let last = route.pop().map(|(pointer, _)| (pointer, value));
        let missing = route.into_iter().filter(|(pointer, _)| values.pointer(pointer).is_none());
        missing.map(|(pointer, field)| (pointer, values::value(field, 0))).chain(last).collect()
    }

    fn configured<'v>(&self, path: &str, values: &'v Json) -> Option<&'v Json> {
        values.pointer(&self.locate(path)?.0).filter(|value| !value.is_null())
    }

    fn is_broken(&self, values: &Json) -> bool {
        let is_set = |path: &String| self.configured(path, values).is_some();
        let count = |paths: &[String]| paths.iter().filter(|path| is_set(path)).count();
        values.pointer(&self.at).is_some()
            && match &self.rule {
                RuleKind::ExactlyOneOf(paths) => count(paths) != 1,
                RuleKind::AtLeastOneOf(paths) => count(paths) == 0,
                RuleKind::AtMostOneOf(paths) => count(paths) > 1,
                RuleKind::Requires(first, second) => is_set(first) && !is_set(second),
                RuleKind::Error(condition, _) => self.holds(condition, values) == Some(true),
                RuleKind::Warning(..) => false,
            }
    }

    fn holds(&self, condition: &Expr, values: &Json) -> Option<bool> {
        self.evaluate(condition, values).map(|value| !value.is_null() && value != false)
    }

    /// None if the configuration alone does not decide it.
    fn evaluate(&self, expr: &Expr, values: &Json) -> Option<Json> {
        let value = |inner| self.evaluate(inner, values);
        Some(match expr {
            Expr::Literal(value) => value.clone(),
            Expr::List(items) => items.iter().map(value).collect::<Option<_>>()?,
            Expr::Ref(reference) if reference.space == Space::New => {
                let path = reference.anchored();
                let default = self.locate(&path)?.1.default.as_ref();
                self.configured(&path, values).or(default).cloned().unwrap_or_default()
            }
            Expr::Not(inner) => json!(!self.holds(inner, values)?),
            Expr::Binary(left, operator @ (Operator::And | Operator::Or), right) => {
                let decisive = *operator == Operator::Or;
                let sides = [self.holds(left, values), self.holds(right, values)];
                json!(if sides.contains(&Some(decisive)) { decisive } else { sides[0].and(sides[1])? })
            }
            Expr::Binary(left, operator, right) => compare(value(left)?, *operator, value(right)?)?,
            Expr::Call(function, arguments) => match (function, arguments.as_slice()) {
                (Function::Creating, []) => json!(true),
                (Function::Configured, [Expr::Ref(field)]) => {
                    json!(self.configured(&field.anchored(), values).is_some())
                }
                (Function::Set, [inner]) => json!(!value(inner)?.is_null()),
                (Function::Count, [inner]) => json!(match value(inner)? {
                    Json::Array(items) => items.len(),
                    Json::Object(entries) => entries.len(),
                    _ => 0,
                }),
                (Function::Matches, [text, pattern]) => {
                    json!(regex_lite::Regex::new(value(pattern)?.as_str()?).ok()?.is_match(value(text)?.as_str()?))
                }
                _ => return None,
            },
            _ => return None,
        })
    }
}

fn compare(left: Json, operator: Operator, right: Json) -> Option<Json> {
    let order = left.as_f64().zip(right.as_f64()).and_then(|(left, right)| left.partial_cmp(&right));
    Some(json!(match operator {
        Operator::Fallback => return Some(if left.is_null() { right } else { left }),
        Operator::Equal => left == right,
        Operator::NotEqual => left != right,
        Operator::Less => order.is_some_and(Ordering::is_lt),
        Operator::LessOrEqual => order.is_some_and(Ordering::is_le),
        Operator::Greater => order.is_some_and(Ordering::is_gt),
        Operator::GreaterOrEqual => order.is_some_and(Ordering::is_ge),
        Operator::In => right.as_array().is_some_and(|items| items.contains(&left)),
        Operator::And | Operator::Or => return None,
    }))
}
