//! Where each key of a document is, and how each scalar is spelled.
//!
//! The parser gives no positions for what it accepts, but it lends scalars from the source, and a slice knows
//! where it is. One more pass thus places any number of problems.

use std::collections::HashMap;
use std::fmt;
use std::ops::Range;

use serde::Deserialize;
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use super::{Spelling, offset_in};
use crate::spec::Json;

#[derive(Debug, Default)]
pub struct Outline {
    /// Its key or, in a list, the first scalar in it.
    span: Option<Range<usize>>,
    /// The text of a scalar that is not a string.
    spelling: Option<String>,
    children: HashMap<String, Outline>,
}

impl Outline {
    /// `value` is what `text` parsed to.
    pub fn of(text: &str, value: &Json) -> Self {
        let reader = Reader { text, shape: Some(value) };
        reader.deserialize(serde_yaml::Deserializer::from_str(text)).unwrap_or_default()
    }

    /// The bytes of the deepest of these keys that is there.
    pub fn span(&self, keys: &[String]) -> Option<Range<usize>> {
        self.along(keys).into_iter().rev().find_map(|node| node.span.clone())
    }

    /// How a bool or a number is written, such as `True` or `1.10`.
    pub fn spelling(&self, keys: &[String]) -> Option<&str> {
        self.along(keys).last()?.spelling.as_deref()
    }

    /// How many of these keys are there.
    pub fn depth(&self, keys: &[String]) -> usize {
        self.along(keys).len() - 1
    }

    fn along(&self, keys: &[String]) -> Vec<&Outline> {
        let mut nodes = vec![self];
        for key in keys {
            let node = nodes[nodes.len() - 1];
            match node.children.get(key) {
                Some(child) => nodes.push(child),
                // A list of one may be written as the bare item.
                None if key == "0" => nodes.push(node),
                None => break,
            }
        }
        nodes
    }
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    text: &'a str,
    /// What is about to be read, if that is known.
    shape: Option<&'a Json>,
}

impl Reader<'_> {
    fn span_of(self, part: &str) -> Option<Range<usize>> {
        offset_in(self.text, part).map(|start| start..start + part.len())
    }
}

impl<'de> DeserializeSeed<'de> for Reader<'_> {
    type Value = Outline;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<Outline, D::Error> {
        if !matches!(self.shape, Some(Json::Bool(_) | Json::Number(_))) {
            return deserializer.deserialize_any(self);
        }
        let Spelling(spelling) = Spelling::deserialize(deserializer)?;
        Ok(Outline { span: self.span_of(&spelling), spelling: Some(spelling.into_owned()), ..Outline::default() })
    }
}

macro_rules! unplaced {
    ($($visit:ident($($ty:ty)?)),*) => {$(
        fn $visit<E>(self $(, _: $ty)?) -> Result<Outline, E> {
            Ok(Outline::default())
        }
    )*};
}

impl<'de> Visitor<'de> for Reader<'_> {
    type Value = Outline;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("any value")
    }

    unplaced!(visit_none(), visit_unit(), visit_bool(bool), visit_f64(f64));
    unplaced!(visit_i64(i64), visit_u64(u64), visit_i128(i128), visit_u128(u128));

    fn visit_str<E>(self, value: &str) -> Result<Outline, E> {
        Ok(Outline { span: self.span_of(value), ..Outline::default() })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Outline, A::Error> {
        let mut list = Outline::default();
        for index in 0_usize.. {
            let shape = self.shape.and_then(|shape| shape.get(index));
            let Some(item) = access.next_element_seed(Reader { shape, ..self })? else { break };
            list.span = list.span.or(item.span.clone());
            list.children.insert(index.to_string(), item);
        }
        Ok(list)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Outline, A::Error> {
        let mut mapping = Outline::default();
        while let Some(Spelling(key)) = access.next_key()? {
            let shape = self.shape.and_then(|shape| shape.get(&*key));
            let mut child = access.next_value_seed(Reader { shape, ..self })?;
            child.span = self.span_of(&key).or(child.span);
            mapping.span = mapping.span.or(child.span.clone());
            if key != "<<" {
                mapping.children.insert(key.into_owned(), child);
                continue;
            }
            let listed: Vec<Outline> =
                (0..).map_while(|index: usize| child.children.remove(&index.to_string())).collect();
            for (key, merged) in listed.into_iter().chain([child]).flat_map(|base| base.children) {
                mapping.children.entry(key).or_insert(merged);
            }
        }
        Ok(mapping)
    }
}
