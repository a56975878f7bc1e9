//! Makes the changes between two versions of our object to the server's, leaving the rest of it alone.

use crate::Json;

/// `old` is our view of `live`, which may hold more.
pub fn apply(live: &mut Json, old: &Json, new: &Json) {
    if old == new {
        return;
    }
    match (&mut *live, new) {
        (Json::Object(members), Json::Object(wanted)) => {
            let removed = old.as_object().into_iter().flatten().filter(|(key, _)| !wanted.contains_key(*key));
            for (key, _) in removed {
                members.shift_remove(key);
            }
            for (key, value) in wanted.iter().filter(|(key, value)| old[key] != **value) {
                apply(members.entry(key).or_insert(Json::Null), &old[key], value);
            }
        }
        (Json::Array(items), Json::Array(wanted)) if old.as_array().is_some_and(|old| old.len() == items.len()) => {
            let olds = old.as_array().map_or(&[][..], Vec::as_slice);
            let merged = origins(olds, wanted).into_iter().zip(wanted).map(|(origin, wanted)| match origin {
                Some(index) if wanted.is_object() && is_view(&olds[index], &items[index]) => {
                    let mut item = items[index].take();
                    apply(&mut item, &olds[index], wanted);
                    item
                }
                _ => wanted.clone(),
            });
            *live = merged.collect();
        }
        _ => *live = new.clone(),
    }
}

/// Whether the two are the same element, as they are unless the server keeps the list in another order.
fn is_view(old: &Json, live: &Json) -> bool {
    old["name"] == live["name"] || old["name"].is_null()
}

/// For each new element, the old one that it is: an equal one, else one of the same `name`, else
/// the one in its place if the list has kept its length.
fn origins(olds: &[Json], news: &[Json]) -> Vec<Option<usize>> {
    let mut origins = vec![None; news.len()];
    let mut taken = vec![false; olds.len()];
    let tests: [&dyn Fn(usize, usize) -> bool; 3] = [
        &|old, new| olds[old] == news[new],
        &|old, new| !news[new]["name"].is_null() && olds[old]["name"] == news[new]["name"],
        &|old, new| old == new && olds.len() == news.len(),
    ];
    for test in tests {
        for (new, origin) in origins.iter_mut().enumerate().filter(|(_, origin)| origin.is_none()) {
            // Starting at its own place makes an unchanged list linear.
            *origin = (new..olds.len()).chain(0..new.min(olds.len())).find(|old| !taken[*old] && test(*old, new));
            origin.iter().for_each(|old| taken[*old] = true);
        }
    }
    origins
}
