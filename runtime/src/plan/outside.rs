//! Keeps a change that was made outside from replacing the object, for a lifecycle with `keep_outside_changes`.
//!
//! A plan sees only that state and configuration differ, not which of them moved. So a refresh notes the values that it
//! overwrites, and a configuration that still has one of those has not asked for anything.

use std::collections::BTreeMap;

use super::{Refusal, Request, Target, each_object_mut, effects};
use crate::compare::Compare;
use crate::schema::{Block, Change, Field, Style};
use crate::{Diagnostic, Json, Path, Step, Value};

/// By top-level field, the values that it had until a refresh found another.
pub(crate) type Overwritten = BTreeMap<String, Vec<Json>>;

pub(crate) fn note_overwritten(noted: &mut Overwritten, block: &'static Block, before: &Value, after: &Value) {
    let mut public = before.clone();
    each_object_mut(block, &mut public, &mut |block, object| {
        block.fields.iter().filter(|field| field.is_secret()).for_each(|field| object.set(field.name, Value::Null));
    });
    let moved = |field: &&Field| !field.is_secret() && before.member(field.name) != after.member(field.name);
    for field in block.fields.iter().filter(|field| has_fixed_part(field)).filter(moved) {
        let (values, value) = (noted.entry(field.name.to_owned()).or_default(), public.member(field.name).to_json());
        if !values.contains(&value) {
            values.push(value);
        }
    }
}

fn has_fixed_part(field: &Field) -> bool {
    !matches!(field.change, Change::Update) || field.ty.block().is_some_and(|it| it.fields.iter().any(has_fixed_part))
}

/// Gives the target the object's own value wherever it would otherwise be replaced or refused for such a change.
/// Returns the places where the CLI would not take that plan.
pub(super) fn keep(request: &Request, target: &mut Target) -> Vec<Path> {
    if request.overwritten.is_empty() {
        return Vec::new();
    }
    let mut trial = Target { value: target.value.clone(), ..Target::default() };
    effects::add(request, &mut trial);
    let mut not_kept = Vec::new();
    for path in trial.replace.into_iter().chain(trial.refused.into_iter().map(|refusal| refusal.path)) {
        let at = differing_part(&path, &target.value, request.prior);
        if target.value.at(&at) == request.prior.at(&at) || !is_as_before(request, &at, target.value.at(&at)) {
            continue;
        }
        let (actual, configured) = (request.prior.at(&at), request.config.at(&at));
        if request.provider.style == Style::Attributes && (actual.is_null() || configured.is_null()) {
            not_kept.push(path);
            continue;
        }
        target.value.set(&at, actual.clone());
        let detail = "Only a new object could have the configured value again, so it stays as it is. Configure the \
                      value that the object has or, to destroy and rebuild it, apply with `-replace`.";
        let path = Path::parse(&at);
        target.diagnostics.push(Diagnostic::warning(format!("`{path}` was changed outside"), detail).at(path));
    }
    not_kept
}

/// What cannot be kept is refused, rather than replaced.
pub(super) fn refuse(target: &mut Target, not_kept: &[Path]) {
    let refused = target.replace.extract_if(.., |path| not_kept.contains(path));
    target.refused.extend(refused.map(|path| Refusal::at_apply(path, "It was changed outside.".to_owned())));
}

/// The dotted path of the field, or of the one above it that holds an object on only one side.
fn differing_part(path: &Path, target: &Value, prior: &Value) -> String {
    let (mut steps, mut field) = (Vec::new(), String::new());
    for step in &path.0 {
        match step {
            Step::Attribute(name) => {
                steps.push(name.clone());
                field = steps.join(".");
            }
            Step::Index(index) => steps.push(index.to_string()),
            Step::Key(_) => break,
        }
        if [target, prior].iter().any(|side| side.at(&steps.join(".")).is_null()) {
            break;
        }
    }
    field
}

fn is_as_before(request: &Request, at: &str, wanted: &Value) -> bool {
    let top = at.split('.').next().unwrap_or_default();
    let Some((field, values)) = request.resource.block.field_at(at).zip(request.overwritten.get(top)) else {
        return false;
    };
    let compare = Compare { zero_is_unset: true, blank_is_unset: true, ..Compare::CHANGES };
    let was = |value: &Json| compare.same(field, wanted, Value::from_members([(top, value.into())]).at(at));
    !field.is_secret() && !request.config.at(at).has_unknown() && values.iter().any(was)
}
