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
        let mut open: Vec<_> = self.whole.as_array().into_iter().flatten().map(Some).collect();
        let mut found = vec![None; count];
        // Aligning may have changed the keys of a map inside an element, which then has a second, looser turn.
        for depth in [usize::MAX, 1] {
            let mut places: HashMap<String, VecDeque<usize>> = HashMap::new();
            for (index, element) in open.iter().enumerate().filter_map(|(index, it)| Some((index, (*it)?))) {
                places.entry(outline(element, depth)).or_default().push_back(index);
            }
            for (new, partner) in found.iter_mut().enumerate().filter(|(_, partner)| partner.is_none()) {
                let aligned = &self.aligned[new];
                let Some(alike) = places.get_mut(&outline(aligned, depth)) else { continue };
                let at = alike.iter().position(|index| agree(&self.whole[index], aligned));
                let Some(index) = at.and_then(|at| alike.remove(at)) else { continue };
                *partner = open[index].take().map(|whole| (index, View { whole, aligned }));
            }
        }
        found
    }
}

/// An element down to a depth, less the lists inside it, which aligning may have changed.
fn outline(element: &Json, depth: usize) -> String {
    match element {
        Json::Object(members) if depth > 0 => {
            members.iter().map(|(key, member)| format!("{key}({})", outline(member, depth - 1))).collect()
        }
        Json::Object(_) | Json::Array(_) => String::new(),
        scalar => scalar.to_string(),
    }
}

/// Whether two elements are equal in every scalar that both have, outside lists.
fn agree(first: &Json, second: &Json) -> bool {
    match first {
        Json::Object(members) => members.iter().all(|(key, it)| second.get(key).is_none_or(|other| agree(it, other))),
        _ => first.is_array() || first == second,
    }
}

/// Whether a list is a map that is sent as entries. We see those in the order of their keys.
fn is_entries(list: &Json) -> bool {
    let items = list.as_array().map_or(&[][..], Vec::as_slice);
    items.iter().all(|item| item["key"].is_string()) && items.is_sorted_by_key(|item| item["key"].as_str())
}

/// `seen` is what we make of `live`, which may hold more, and `old` what we made of it when it was last read.
pub fn apply(live: &mut Json, seen: View, old: View, new: &Json) {
    if old.whole == new {
        return;
    }
    match (&mut *live, new) {
        (Json::Object(members), Json::Object(wanted)) => {
            members.retain(|key, _| wanted.contains_key(key) || old.whole.get(key).is_none());
            for (key, value) in wanted.iter().filter(|(key, value)| old.whole[key] != **value) {
                apply(members.entry(key).or_insert(Json::Null), seen.member(key), old.member(key), value);
            }
        }
        (Json::Array(items), Json::Array(wanted))
            if seen.whole.as_array().is_some_and(|seen| seen.len() == items.len()) =>
        {
            if is_entries(seen.whole) {
                items.sort_by(|first, second| first["key"].as_str().cmp(&second["key"].as_str()));
            }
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

/// Takes out each text that passes the test, unless `ours` has it at the same place.
pub fn remove_texts(live: &mut Json, ours: &Json, test: &dyn Fn(&str) -> bool) {
    let stays = |value: &mut Json, ours: &Json| {
        remove_texts(value, ours, test);
        value == ours || !value.as_str().is_some_and(test)
    };
    match live {
        Json::Object(members) => members.retain(|key, member| stays(member, &ours[key])),
        Json::Array(items) => {
            let mut places = 0..;
            items.retain_mut(|item| stays(item, &ours[places.next().unwrap_or_default()]));
        }
        _ => {}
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
