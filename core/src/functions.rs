//! The operators and functions of a spec's conditions, as generated code calls them.

use std::cmp::Ordering;

use regex_lite::Regex;

use crate::{Value, number, template};

impl Value {
    /// `??`: this unless it is unset. `false` and 0 count as set.
    pub fn or(self, other: impl Into<Value>) -> Value {
        let other = other.into();
        if self.is_set() || other.is_null() { self } else { other }
    }

    /// This if the condition holds, otherwise null.
    pub fn when(self, condition: bool) -> Value {
        if condition { self } else { Value::Null }
    }

    /// `==`. Null equals `""`, and a number equals its text, as APIs send large ones so.
    pub fn equals(&self, other: impl Into<Value>) -> bool {
        let other = other.into();
        *self == other
            || (!self.is_set() && !other.is_set())
            || self.text().is_some_and(|text| Some(text) == other.text())
    }

    /// For `<` and `>`. What is no number counts as 0.
    pub fn number(&self) -> f64 {
        self.text().and_then(|text| text.parse().ok()).unwrap_or(0.0)
    }

    /// `in`: among a list's elements or a map's keys.
    pub fn is_in(&self, collection: Value) -> bool {
        collection.items().iter().any(|item| item.equals(self.clone()))
            || self.as_str().is_some_and(|key| collection.entries().contains_key(key))
    }

    /// Compares the numbers in two versions, as far as both go.
    pub fn is_newer_than(&self, other: Value) -> bool {
        let numbers = |value: &Value| -> Vec<u64> {
            value
                .text()
                .unwrap_or_default()
                .split(|character: char| !character.is_ascii_digit())
                .filter_map(|part| part.parse().ok())
                .collect()
        };
        let order = numbers(self)
            .into_iter()
            .zip(numbers(&other))
            .map(|(ours, theirs)| ours.cmp(&theirs))
            .find(|order| order.is_ne());
        order == Some(Ordering::Greater)
    }

    /// Whether the text matches or, for a list, any element does.
    pub fn matches(&self, pattern: &str) -> bool {
        self.items().iter().chain([self]).any(|text| !text.extract(pattern).is_null())
    }

    /// What the pattern's first group matched, or else the whole pattern; null if it did not.
    pub fn extract(&self, pattern: &str) -> Value {
        let found = self.text().zip(Regex::new(pattern).ok()).and_then(|(text, pattern)| {
            let groups = pattern.captures(&text)?;
            Some(groups.get(1).or(groups.get(0))?.as_str().into())
        });
        found.unwrap_or_default()
    }

    /// The last segment of a link. That of a URL, or of a path from a host's root, is unescaped and has no query.
    pub fn name(&self) -> Value {
        let Some(link) = self.as_str() else { return self.clone() };
        let is_url = ["/", "http://", "https://"].iter().any(|start| link.starts_with(start));
        let route = if is_url { link.split(['?', '#']).next().unwrap_or_default().trim_end_matches('/') } else { link };
        let last = route.rsplit('/').next().unwrap_or_default();
        if is_url {
            percent_encoding::percent_decode_str(last).decode_utf8_lossy().as_ref().into()
        } else {
            last.into()
        }
    }

    /// The text as one segment of a URL.
    pub fn escaped(&self) -> Value {
        self.text().map_or(Value::Null, |text| template::escape(&text).into())
    }

    /// This URL with a label before its host. An address or `localhost` has no names below it, and stays as it is.
    /// Null for a label that could lead to another domain.
    pub fn with_subdomain(&self, label: Value) -> Value {
        let below = || {
            let mut url = url::Url::parse(self.as_str()?).ok()?;
            let label = label.extract("^[A-Za-z0-9-]+$").text()?;
            if let Some(domain) = url.domain().filter(|domain| *domain != "localhost") {
                url.set_host(Some(&format!("{label}.{domain}"))).ok()?;
            }
            Some(url.as_str().trim_end_matches('/').into())
        };
        below().unwrap_or_default()
    }

    pub fn count(&self) -> Value {
        Value::Int((self.items().len() + self.entries().len()) as i64)
    }

    /// The elements of all the lists, each once.
    pub fn union(lists: &[Value]) -> Value {
        let mut seen = std::collections::BTreeSet::new();
        Value::List(lists.iter().flat_map(Value::items).filter(|item| seen.insert(*item)).cloned().collect())
    }

    /// The entries of all the maps, later ones winning.
    pub fn merge(maps: &[Value]) -> Value {
        Value::from_members(maps.iter().flat_map(Value::entries).map(|(key, value)| (key.as_str(), value.clone())))
    }

    /// The values that are not null.
    pub fn list(values: &[Value]) -> Value {
        Value::List(values.iter().filter(|value| !value.is_null()).cloned().collect())
    }

    /// Data written as JSON text.
    pub fn data(json: &'static str) -> Value {
        number::parse(json).unwrap_or_default().into()
    }
}
