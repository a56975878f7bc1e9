//! State as dotted keys and strings. No schema guides this, as the one that wrote the state is gone.

use std::collections::BTreeMap;

use crate::Value;

/// Deeper than any schema. What lies below is kept flat.
const MAX_DEPTH: usize = 128;

/// The keys below some prefix, less that prefix, and their values.
type Entries<'a> = Vec<(&'a str, &'a str)>;

pub fn expand(flat: &BTreeMap<String, String>) -> Value {
    nest(flat.iter().map(|(key, value)| (key.as_str(), value.as_str())).collect(), 0)
}

fn nest(mut entries: Entries, depth: usize) -> Value {
    if let [("", text)] = entries[..] {
        return text.into();
    }
    // `#` counts the elements of a list or set, and `%` those of a map, though the oldest maps have `#` too.
    let has = |count| entries.iter().any(|(key, _)| *key == count);
    let (has_length, has_size) = (has("#"), has("%"));
    entries.retain(|(key, _)| !matches!(*key, "#" | "%"));
    let is_list = has_length && entries.iter().all(|(key, _)| position(split(key).0).is_some());
    if has_size || (has_length && !is_list) || depth == MAX_DEPTH {
        // A map holds only strings, so any further dots belong to its keys.
        return Value::Map(entries.into_iter().map(|(key, text)| (key.to_owned(), text.into())).collect());
    }
    let mut groups: BTreeMap<_, Entries> = BTreeMap::new();
    for (key, text) in entries {
        let (first, rest) = split(key);
        groups.entry((position(first), first)).or_default().push((rest, text));
    }
    let children = groups.into_iter().map(|((_, name), group)| (name.to_owned(), nest(group, depth + 1)));
    if is_list { Value::List(children.map(|(_, child)| child).collect()) } else { Value::Map(children.collect()) }
}

fn split(key: &str) -> (&str, &str) {
    key.split_once('.').unwrap_or((key, ""))
}

/// An index in a list, or the hash that stands for one in a set.
fn position(step: &str) -> Option<i64> {
    step.trim_start_matches('~').parse().ok()
}
