//! A resource's upgrade steps, run on state as it was stored.
//!
//! The old schemas are gone, so a single object may be a map or a list of one. Steps accept both
//! and make maps; fitting the result to the present schema sorts that out.

use std::collections::BTreeMap;

use crate::Value;
use crate::schema::{Block, Resource, Type, UpgradeStep};

type Object = BTreeMap<String, Value>;
type Visit<'a> = &'a mut dyn FnMut(&mut Object) -> Result<(), String>;

/// Runs every step from `version` on.
pub fn run(resource: &Resource, version: i64, state: &mut Value) -> Result<(), String> {
    let mut upgrades: Vec<_> = resource.upgrades.iter().filter(|upgrade| upgrade.from >= version).collect();
    upgrades.sort_by_key(|upgrade| upgrade.from);
    let steps: Vec<_> = upgrades.iter().flat_map(|upgrade| upgrade.steps).copied().collect();
    for (index, step) in steps.iter().enumerate() {
        Walker { block: resource.block, later: &steps[index + 1..] }.apply(*step, state)?;
    }
    Ok(())
}

struct Walker<'a> {
    block: &'static Block,
    later: &'a [UpgradeStep],
}

impl Walker<'_> {
    fn apply(&self, step: UpgradeStep, state: &mut Value) -> Result<(), String> {
        match step {
            UpgradeStep::Move { from, to } | UpgradeStep::Fold { from, to } => {
                let ((from_parents, from_name), (to_parents, to_name)) = (split(from), split(to));
                let shared = from_parents.iter().zip(&to_parents).take_while(|(one, other)| one == other).count();
                self.each(state, &from_parents[..shared], &mut |object| {
                    let mut found = Vec::new();
                    take(object, &from_parents[shared..], from_name, &mut found);
                    if found.windows(2).any(|pair| pair[0] != pair[1]) {
                        return Err(format!("`{from}` holds {} values, and `{to}` has room for one", found.len()));
                    }
                    // A member that takes its own object's place does so even if it is unset.
                    let ousts = from.strip_prefix(to).is_some_and(|rest| rest.starts_with('.'));
                    if ousts && object.get_mut(to_name).is_some_and(|old| !members(old).is_empty()) {
                        object.remove(to_name);
                    }
                    found.iter().take(1).for_each(|value| put(object, &to_parents[shared..], to_name, value));
                    Ok(())
                })
            }
            UpgradeStep::Default(path, literal) => {
                let (parents, name) = split(path);
                self.each(state, &parents, &mut |object| {
                    if object.get(name).is_none_or(Value::is_null) {
                        object.insert(name.to_owned(), literal.value());
                    }
                    Ok(())
                })
            }
            UpgradeStep::Remove(path) => {
                let (parents, name) = split(path);
                self.each(state, &parents, &mut |object| {
                    object.remove(name);
                    Ok(())
                })
            }
            // Later steps may still rename the value or its members, so it is converted after the
            // last of them, when the whole state is fitted to the schema.
            UpgradeStep::Retype(_) => Ok(()),
        }
    }

    /// Visits every object at `path`.
    fn each(&self, state: &mut Value, path: &[&str], visit: Visit) -> Result<(), String> {
        let Some((name, parents)) = path.split_last() else { return objects(state, None, visit) };
        let ty = self.present_type(path.join("."));
        self.each(state, parents, &mut |parent| parent.get_mut(*name).map_or(Ok(()), |value| objects(value, ty, visit)))
    }

    /// The type of what is at `path` once the later steps have moved it.
    fn present_type(&self, path: String) -> Option<&'static Type> {
        let moved = self.later.iter().fold(path, |path, step| match step {
            UpgradeStep::Move { from, to } => match path.strip_prefix(from) {
                Some(rest) if rest.is_empty() || rest.starts_with('.') => format!("{to}{rest}"),
                _ => path,
            },
            _ => path,
        });
        self.block.field_at(&moved).map(|field| &field.ty)
    }
}

/// Visits an object, or those in a collection. Only its type tells a map of objects from an object.
fn objects(value: &mut Value, ty: Option<&Type>, visit: Visit) -> Result<(), String> {
    match (value, ty) {
        (Value::List(items), _) => {
            items.iter_mut().try_for_each(|item| objects(item, ty.and_then(Type::element), visit))
        }
        (Value::Map(entries), Some(Type::Map(element))) if element.block().is_some() => {
            entries.values_mut().try_for_each(|entry| objects(entry, Some(element), visit))
        }
        (Value::Map(object), _) => visit(object),
        _ => Ok(()),
    }
}

/// Removes the member `name` from every object below `parents`.
fn take(object: &mut Object, parents: &[&str], name: &str, found: &mut Vec<Value>) {
    let Some((first, rest)) = parents.split_first() else {
        return found.extend(object.remove(name).filter(|value| !value.is_null()));
    };
    for child in object.get_mut(*first).into_iter().flat_map(members) {
        take(child, rest, name, found);
    }
}

/// Gives the member `name` to every object below `parents`, making one where there is none.
fn put(object: &mut Object, parents: &[&str], name: &str, value: &Value) {
    let Some((first, rest)) = parents.split_first() else {
        // The old Go SDK stores zero values for unset fields, and one of those must not displace a real value.
        if !value.is_zero() || object.get(name).is_none_or(Value::is_zero) {
            object.insert(name.to_owned(), value.clone());
        }
        return;
    };
    let parent = object.entry((*first).to_owned()).or_default();
    // Nor must it bring in a block that was stored as absent.
    if value.is_zero() && matches!(parent, Value::List(blocks) if blocks.is_empty()) {
        return;
    }
    if members(parent).is_empty() {
        *parent = Value::object();
    }
    members(parent).into_iter().for_each(|child| put(child, rest, name, value));
}

/// An object, or the objects of a list.
fn members(value: &mut Value) -> Vec<&mut Object> {
    match value {
        Value::Map(object) => vec![object],
        Value::List(items) => items.iter_mut().flat_map(members).collect(),
        _ => Vec::new(),
    }
}

/// A dotted path's parents and last name.
fn split(path: &str) -> (Vec<&str>, &str) {
    path.rsplit_once('.').map_or((Vec::new(), path), |(parents, name)| (parents.split('.').collect(), name))
}
