//! Makes the changes between two versions of our object to the server's, leaving the rest of it alone.

use std::collections::{HashMap, VecDeque};

use crate::Json;

/// One of our views of the object, in the API's form.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub whole: &'a Json,
    /// The same with each list's elements where their partners stand in the new object.
    pub aligned: &'a Json,
}

impl<'a> View<'a> {
    fn member(self, key: &str) -> Self {
        View { whole: &self.whole[key], aligned: &self.aligned[key] }
    }

    /// For each of the new list's elements: its place in this list, and the view of it.
    fn partners(self, count: usize) -> Vec<Option<(usize, View<'a>)>> {
        let mut places: HashMap<String, VecDeque<usize>> = HashMap::new();
        for (index, element) in self.whole.as_array().into_iter().flatten().enumerate() {
            places.entry(outline(element)).or_default().push_back(index);
        }
        let partner = |aligned: &'a Json| {
            let index = places.get_mut(&outline(aligned))?.pop_front()?;
            Some((index, View { whole: &self.whole[index], aligned }))
        };
        (0..count).map(|new| &self.aligned[new]).map(partner).collect()
    }
}

/// An element less the lists inside it, which aligning may have changed.
fn outline(element: &Json) -> String {
    match element {
        Json::Array(_) => String::new(),
        Json::Object(members) => members.iter().map(|(key, member)| format!("{key}({})", outline(member))).collect(),
        scalar => scalar.to_string(),
    }
}

/// `seen` is what we make of `live`, which may hold more, and `old` what we made of it when it was last read.
pub fn apply(live: &mut Json, seen: View, old: View, new: &Json) {
    if old.whole == new {
        return;
    }
    match (&mut *live, new) {
        (Json::Object(members), Json::Object(wanted)) => {
            let removed = old.whole.as_object().into_iter().flatten().filter(|(key, _)| !wanted.contains_key(*key));
            for (key, was) in removed {
                // Others may have entries beside ours in a map that we no longer write to.
                let left = members.get_mut(key).and_then(Json::as_object_mut).filter(|_| was.is_object());
                let others = seen.whole[key].as_object().into_iter().flatten().any(|(name, _)| was[name].is_null());
                match left.filter(|_| others) {
                    Some(left) => left.retain(|name, _| was[name].is_null()),
                    None => drop(members.shift_remove(key)),
                }
            }
            for (key, value) in wanted.iter().filter(|(key, value)| old.whole[key] != **value) {
                apply(members.entry(key).or_insert(Json::Null), seen.member(key), old.member(key), value);
            }
        }
        (Json::Array(items), Json::Array(wanted))
            if seen.whole.as_array().is_some_and(|seen| seen.len() == items.len()) =>
        {
            let partners = seen.partners(wanted.len()).into_iter().zip(old.partners(wanted.len()));
            let merged = wanted.iter().zip(partners).map(|(wanted, partners)| match partners {
                (Some((index, seen)), old) if wanted.is_object() => {
                    let mut item = items[index].take();
                    apply(&mut item, seen, old.map_or(seen, |(_, old)| old), wanted);
                    item
                }
                _ => wanted.clone(),
            });
            *live = merged.collect();
        }
        _ => *live = new.clone(),
    }
}

/// Writes null for each member that `before` has and `body` lacks, which is how a patch removes one.
pub fn null_removed(body: &mut Json, before: &Json) {
    for (key, was) in before.as_object().into_iter().flatten() {
        let Json::Object(members) = body else { return };
        match members.get_mut(key) {
            Some(member) => null_removed(member, was),
            None if was.is_object() => null_removed(members.entry(key).or_insert(crate::json!({})), was),
            None => drop(members.insert(key.clone(), Json::Null)),
        }
    }
}
