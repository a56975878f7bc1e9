//! Finds an element of a cached list without reading the others, since each of a thousand resources may look in it.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use crate::Json;
use crate::api::path;

/// The positions of a list's elements, by the text that each has at one path.
#[derive(Default)]
struct Index {
    by_text: HashMap<String, Vec<usize>>,
    /// A number or a bool may equal text too.
    others: Vec<usize>,
}

impl Index {
    fn of(list: &Json, at: &str) -> Self {
        let mut index = Index::default();
        for (position, item) in list.as_array().into_iter().flatten().enumerate() {
            match path::get(item, at).as_str() {
                Some(text) => index.by_text.entry(text.to_owned()).or_default().push(position),
                None => index.others.push(position),
            }
        }
        index
    }
}

/// By a list's address and a path. The weak reference keeps the address from being used again.
#[derive(Default)]
pub(super) struct Indexes(HashMap<(usize, String), (Weak<Json>, Index)>);

impl Indexes {
    /// The positions of the elements that may have this text at the path.
    pub fn candidates(&mut self, list: &Arc<Json>, at: &str, text: &str) -> Vec<usize> {
        let key = (Arc::as_ptr(list).addr(), at.to_owned());
        if !self.0.contains_key(&key) {
            self.0.retain(|_, (list, _)| list.strong_count() > 0);
        }
        let (_, index) = self.0.entry(key).or_insert_with(|| (Arc::downgrade(list), Index::of(list, at)));
        index.by_text.get(text).into_iter().flatten().chain(&index.others).copied().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::json;

    #[test]
    fn only_the_elements_that_can_match_are_candidates() {
        let list = Arc::new(json!([{ "id": "1" }, { "id": "2" }, { "id": 2 }, { "id": "2" }]));
        let (other, mut indexes) = (Arc::new(json!([{ "id": "2" }])), Indexes::default());
        assert_eq!(indexes.candidates(&list, "id", "2"), [1, 3, 2]);
        assert_eq!(indexes.candidates(&list, "id", "3"), [2]);
        assert_eq!(indexes.candidates(&other, "id", "2"), [0]);
    }
}
