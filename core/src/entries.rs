//! The functions of a spec's conditions that take lists and maps apart.

use std::collections::BTreeSet;

use crate::Value;

impl Value {
    /// The elements or entries that `other` lacks, or null if there are none. For a map, `other` may list keys.
    pub fn without(&self, other: Value) -> Value {
        let listed: BTreeSet<&Value> = other.items().iter().collect();
        match self {
            Value::Map(_) => self.entries_where(|key, value| {
                other.entries().get(key) != Some(value) && !listed.contains(&Value::from(key))
            }),
            _ => self.items_where(|item| !listed.contains(item)),
        }
    }

    /// As [`without`](Value::without), for lists of objects that are told apart by these members.
    pub fn without_by(&self, other: Value, members: Value) -> Value {
        let key = |item: &Value| -> Vec<Value> {
            members.items().iter().filter_map(Value::as_str).map(|name| item.member(name).clone()).collect()
        };
        let others: BTreeSet<Vec<Value>> = other.items().iter().map(key).collect();
        self.items_where(|item| !others.contains(&key(item)))
    }

    /// The entries whose keys start with none of these, or null if there are none.
    pub fn without_prefixes(&self, prefixes: Value) -> Value {
        let prefixes = || prefixes.items().iter().filter_map(Value::as_str);
        self.entries_where(|key, _| !prefixes().any(|prefix| key.starts_with(prefix)))
    }

    /// A map's keys. A list stays as it is.
    pub fn keys(&self) -> Value {
        match self {
            Value::Map(entries) => Value::List(entries.keys().map(|key| key.as_str().into()).collect()),
            other => other.clone(),
        }
    }

    fn entries_where(&self, keep: impl Fn(&str, &Value) -> bool) -> Value {
        let kept = self.entries().iter().filter(|(key, value)| keep(key, value));
        let left = Value::from_members(kept.map(|(key, value)| (key.as_str(), value.clone())));
        if left.entries().is_empty() { Value::Null } else { left }
    }

    fn items_where(&self, keep: impl Fn(&Value) -> bool) -> Value {
        let left = Value::List(self.items().iter().filter(|item| keep(item)).cloned().collect());
        if left.is_set() { left } else { Value::Null }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_map_loses_equal_entries_listed_keys_or_prefixed_keys() {
        let tags = Value::data(r#"{"a": "1", "b": "2", "sys:c": ""}"#);
        assert_eq!(tags.without(Value::data(r#"{"a": "1", "b": "3"}"#)), Value::data(r#"{"b": "2", "sys:c": ""}"#));
        assert_eq!(tags.without(Value::data(r#"["b", "sys:"]"#)).keys(), Value::data(r#"["a", "sys:c"]"#));
        assert_eq!(tags.without_prefixes(Value::data(r#"["b", "sys:"]"#)), Value::data(r#"{"a": "1"}"#));
        assert_eq!(tags.without(tags.clone()), Value::Null);
        assert_eq!(tags.without(Value::Null), tags);
    }

    #[test]
    fn objects_are_told_apart_by_the_named_members() {
        let old = Value::data(r#"[{"key": "a", "value": "1"}, {"key": "b", "value": "1"}]"#);
        let left = old.without_by(Value::data(r#"[{"key": "a", "value": "2"}]"#), Value::data(r#"["key"]"#));
        assert_eq!(left, Value::data(r#"[{"key": "b", "value": "1"}]"#));
    }
}
