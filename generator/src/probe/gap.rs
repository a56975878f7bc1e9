//! Where a plan differs from state: what the server made of a configuration, if that is not what the spec expects.

use super::data::{at, same};
use crate::model::{Field, Json, Mode, Object, Type};

#[derive(Clone, Debug)]
pub struct Gap<'a> {
    pub field: &'a Field,
    /// Field names, with indexes and map keys between them.
    pub keys: Vec<String>,
    pub wanted: Json,
    pub got: Json,
}

pub fn between<'a>(object: &'a Object, planned: &Json, state: &Json) -> Vec<Gap<'a>> {
    let mut gaps = Vec::new();
    add(object, &[], planned, state, &mut gaps);
    gaps
}

fn add<'a>(object: &'a Object, parent: &[String], planned: &Json, state: &Json, gaps: &mut Vec<Gap<'a>>) {
    for field in object.fields.iter().filter(|field| field.is_settable()) {
        let keys = [parent, std::slice::from_ref(&field.name)].concat();
        let (wanted, got) = (at(planned, &keys), at(state, &keys));
        // What a plan leaves unknown arrives as null.
        if same(wanted, got) || (wanted.is_null() && field.mode == Mode::Computed) {
            continue;
        }
        let elements: Option<Vec<String>> = match (field.ty.element(), wanted, got) {
            (Some(Type::Object(_)), Json::Array(ours), Json::Array(theirs)) if ours.len() == theirs.len() => {
                Some((0..ours.len()).map(|index| index.to_string()).collect())
            }
            (Some(Type::Object(_)), Json::Object(ours), Json::Object(theirs)) if ours.keys().eq(theirs.keys()) => {
                Some(ours.keys().cloned().collect())
            }
            _ => None,
        };
        match (&field.ty, field.ty.object().zip(elements)) {
            (Type::Object(inner), _) if !wanted.is_null() => add(inner, &keys, planned, state, gaps),
            (_, Some((inner, elements))) if !is_shuffled(wanted, got) => {
                elements.into_iter().for_each(|key| add(inner, &[&keys[..], &[key]].concat(), planned, state, gaps));
            }
            _ => gaps.push(Gap { field, keys, wanted: wanted.clone(), got: got.clone() }),
        }
    }
}

/// Whether a list has the same elements in another order. The server may have added members to them.
pub fn is_shuffled(wanted: &Json, got: &Json) -> bool {
    let (Json::Array(wanted), Json::Array(got)) = (wanted, got) else { return false };
    wanted.len() == got.len()
        && wanted.iter().all(|ours| got.iter().any(|theirs| is_within(ours, theirs)))
        && !wanted.iter().zip(got).all(|(ours, theirs)| is_within(ours, theirs))
}

/// Whether all that was sent is there, whatever members were added.
pub fn is_within(ours: &Json, theirs: &Json) -> bool {
    match (ours, theirs) {
        (Json::Object(members), Json::Object(_)) => {
            members.iter().all(|(key, it)| it.is_null() || is_within(it, &theirs[key]))
        }
        (Json::Array(ours), Json::Array(theirs)) => {
            ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(ours, theirs)| is_within(ours, theirs))
        }
        _ => same(ours, theirs),
    }
}
