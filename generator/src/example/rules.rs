//! Makes values obey the rules across fields, by trying one small edit at a time.

use serde_json::json;
use specform_core::Value;

use super::evaluate::Seen;
use super::values;
use crate::model::{Action, Expr, Field, Json, Mode, Object, Resource, RuleKind, Space, Step, Type};

/// One edit can break another rule, so mending goes round a few times.
const PASSES: usize = 8;
/// A larger number in a rule is not taken for a count of elements.
const MAX_ELEMENTS: u64 = 32;

/// A rule, at one of the objects that it holds for.
struct Applied<'a> {
    rule: RuleKind,
    root: &'a Object,
    object: &'a Object,
    /// The object's JSON pointer.
    at: String,
    /// It is the condition of a step that refuses to delete.
    is_guard: bool,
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
            let literals = applied.literals().into_iter().flat_map(|literal| around(field, &field.ty, &literal));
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
    let guard = |condition| Applied {
        rule: RuleKind::Error(condition, String::new()),
        root,
        object: root,
        at: "".into(),
        is_guard: true,
    };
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
                found.extend(rules.map(|rule| Applied { rule, root, object, at: at.clone(), is_guard: false }));
                waiting.extend(object.fields.iter().filter_map(|field| {
                    Some((field.ty.clone(), field.ty.object()?, members.get(&field.name)?, below(&field.name)))
                }));
            }
            _ => {}
        }
    }
    found
}

/// Values of the field's type that are, hold or lie next to a literal of a rule.
fn around(field: &Field, ty: &Type, literal: &Json) -> Vec<Json> {
    let count = || literal.as_u64().filter(|count| *count < MAX_ELEMENTS).map(|count| count as usize + 1);
    match (ty, literal) {
        (Type::Int, _) if let Some(number) = literal.as_i64() => {
            [0, 1, -1].map(|step| number.saturating_add(step).into()).into()
        }
        (Type::Float, _) if let Some(number) = literal.as_f64() => {
            [0.0, 1.0, -1.0].map(|step| json!(number + step)).into()
        }
        (Type::List(_) | Type::Set(_) | Type::Map(_), _) if let Some(count) = count() => {
            [count - 1, count].map(|count| values::collection(field, ty, count, 0)).into()
        }
        (Type::List(element) | Type::Set(element), _) => {
            around(field, element, literal).into_iter().map(|item| json!([item])).collect()
        }
        (Type::Map(element), Json::String(key)) => vec![json!({ key: values::of_type(field, element, 0) })],
        (Type::Enum(values), Json::String(text)) if !values.contains(text) => Vec::new(),
        (_, Json::String(_)) if ty.is_text() => vec![literal.clone()],
        _ => Vec::new(),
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

    fn configured(&self, path: &str, values: &Json) -> Value {
        let (start, path) = path.strip_prefix('/').map_or((self.at.as_str(), path), |path| ("", path));
        values.pointer(start).map_or(Value::Null, |object| Value::from(object).at(path).clone())
    }

    fn is_broken(&self, values: &Json) -> bool {
        let is_set = |path: &String| self.configured(path, values).is_set();
        // `false` clashes with nothing.
        let is_on = |path: &String| is_set(path) && self.configured(path, values) != Value::Bool(false);
        let none = |paths: &[String]| !paths.iter().any(is_set);
        let several = |paths: &[String]| paths.iter().filter(|path| is_on(path)).count() > 1;
        values.pointer(&self.at).is_some()
            && match &self.rule {
                RuleKind::ExactlyOneOf(paths) => none(paths) || several(paths),
                RuleKind::AtLeastOneOf(paths) => none(paths),
                RuleKind::AtMostOneOf(paths) => several(paths),
                RuleKind::Requires(first, second) => is_on(first) && !is_set(second),
                RuleKind::Error(condition, _) => {
                    // Validation sees the configuration alone. Defaults come in with the plan.
                    let default = |path: &str| {
                        let field = self.locate(path).filter(|_| self.is_guard || condition.needs_plan());
                        field.and_then(|(_, field)| field.default.as_ref()).map_or(Value::Null, Value::from)
                    };
                    let seen = Seen { configured: &|path| self.configured(path, values), default: &default };
                    seen.holds(condition) == Some(true)
                }
                RuleKind::Warning(..) => false,
            }
    }
}
