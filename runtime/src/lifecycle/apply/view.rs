//! Cuts an object down to what the user wrote or still owns. Defaults and other writers' fields are left out.
//!
//! A field that another writer has taken over stays, since its new value is drift.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Json, Value};

/// What an entry of `managedFields` says about the user.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Claim {
    /// The user wrote these fields.
    Written,
    /// The user wrote some of them, and the server filled in the rest.
    WithDefaults,
    Foreign,
}

/// Each manager's fields at one place in the object, as FieldsV1: `f:` leads to a member, and `k:` or `v:` to an element.
#[derive(Default)]
pub(super) struct Owners<'a>(pub Vec<(&'a Json, Claim)>);

impl<'a> Owners<'a> {
    fn member(&self, name: &str) -> Self {
        let step = format!("f:{name}");
        Owners(self.0.iter().filter_map(|(fields, claim)| Some((fields.get(&step)?, *claim))).collect())
    }

    /// By each element's key, or by its value in a set.
    fn elements(&self) -> BTreeMap<Value, Self> {
        let mut elements: BTreeMap<Value, Self> = BTreeMap::new();
        for (fields, claim) in &self.0 {
            for (step, below) in fields.as_object().into_iter().flatten() {
                let key = step.strip_prefix("k:").or(step.strip_prefix("v:")).and_then(|key| key.parse::<Json>().ok());
                key.into_iter().for_each(|key| elements.entry(key.into()).or_default().0.push((below, *claim)));
            }
        }
        elements
    }

    fn has(&self, wanted: Claim) -> bool {
        self.0.iter().any(|(_, claim)| *claim == wanted)
    }

    fn include_the_user(&self) -> bool {
        self.has(Claim::Written) || self.has(Claim::WithDefaults)
    }

    /// Whether nobody owns a part of the value by itself.
    fn own_it_whole(&self) -> bool {
        self.0.iter().all(|(fields, _)| fields.as_object().into_iter().flatten().all(|(step, _)| step == "."))
    }
}

pub(super) fn own_part(live: &Json, written: &Json, owners: &Owners) -> Json {
    match live {
        _ if owners.own_it_whole() && owners.has(Claim::Foreign) && !owners.include_the_user() => live.clone(),
        _ if owners.own_it_whole() => without_filling(live, written, owners.include_the_user()),
        Json::Object(members) => {
            let own = members.iter().filter_map(|(name, live)| {
                let owners = owners.member(name);
                let is_own = !written[name].is_null() || owners.has(Claim::Written);
                is_own.then(|| (name.clone(), own_part(live, &written[name], &owners)))
            });
            let is_kept = |(name, value): &(String, Json)| {
                value.is_object() || value.is_array() || owners.member(name).include_the_user()
            };
            own.chain(omitted(live, written).filter(is_kept)).collect()
        }
        Json::Array(items) => own_elements(items, written.as_array().map_or(&[], Vec::as_slice), owners),
        _ => live.clone(),
    }
}

fn own_elements(live: &[Json], written: &[Json], owners: &Owners) -> Json {
    let (owners, nobody) = (owners.elements(), Owners::default());
    let names: BTreeSet<&String> = owners.keys().flat_map(|key| key.entries().keys()).collect();
    let key_of = |element: &Json| match element {
        Json::Object(members) => {
            Value::from(members.iter().filter(|(name, _)| names.contains(name)).map(cloned).collect::<Json>())
        }
        value => value.into(),
    };
    let by_key: BTreeMap<Value, &Json> = written.iter().map(|element| (key_of(element), element)).collect();
    let own = live.iter().filter_map(|element| {
        let key = key_of(element);
        let owners = owners.get(&key).unwrap_or(&nobody);
        // The server may have filled in a part of the key, such as a port's protocol.
        let is_part = |part: &Value| part.entries().iter().all(|(name, value)| key.member(name) == value);
        let by_part = || by_key.iter().find(|(part, _)| owners.include_the_user() && part.is_set() && is_part(part));
        match by_key.get(&key).or_else(|| Some(by_part().filter(|_| element.is_object())?.1)) {
            Some(written) => Some(own_part(element, written, owners)),
            None => owners.has(Claim::Written).then(|| own_part(element, &Json::Null, owners)),
        }
    });
    own.collect()
}

/// A value that is owned as a whole, less what the server has filled in. If it `is_ours`, nobody else has added to it.
fn without_filling(live: &Json, written: &Json, is_ours: bool) -> Json {
    match (live, written) {
        (Json::Object(members), Json::Object(_)) => {
            let own = members.iter().filter(|(name, _)| !written[name].is_null());
            let own = own.map(|(name, live)| (name.clone(), without_filling(live, &written[name], is_ours)));
            own.chain(omitted(live, written)).collect()
        }
        (Json::Array(items), Json::Array(own)) => {
            let is_filled_in = |index: usize| is_ours && index >= own.len() && items[index].is_object();
            let kept = (0..items.len()).filter(|index| !is_filled_in(*index));
            kept.map(|index| without_filling(&items[index], &written[index], is_ours)).collect()
        }
        _ => live.clone(),
    }
}

/// What was written as `false`, 0 or empty, which the built-in kinds do not store.
fn omitted<'a>(live: &'a Json, written: &'a Json) -> impl Iterator<Item = (String, Json)> + 'a {
    let members = written.as_object().into_iter().flatten();
    members.filter(|(name, value)| live[name].is_null() && Value::from(*value).is_zero()).map(cloned)
}

fn cloned((name, value): (&String, &Json)) -> (String, Json) {
    (name.clone(), value.clone())
}
