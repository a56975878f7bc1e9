//! YAML to JSON, resolving plain scalars as Go's YAML 1.1 parser does.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Map;

use super::boolean;
use crate::{Json, Value};

/// The one document in `source`. Empty ones, as a stray `---` makes, do not count.
pub fn read(source: &str) -> Result<Json, String> {
    let mut found = Json::Null;
    for document in serde_yaml::Deserializer::from_str(source) {
        match (Node { source }).deserialize(document).map_err(|error| error.to_string())? {
            Json::Null => {}
            document if found.is_null() => found = document,
            _ => return Err("it holds more than one document".to_owned()),
        }
    }
    Ok(found)
}

#[derive(Clone, Copy)]
struct Node<'a> {
    source: &'a str,
}

impl Node<'_> {
    /// The parser does not say how a scalar was written, but it lends a slice of the source, so what precedes it tells.
    fn is_plain(self, scalar: &str) -> bool {
        let before =
            scalar.as_ptr().addr().checked_sub(self.source.as_ptr().addr()).and_then(|end| self.source.get(..end));
        before.is_some_and(|before| !before.ends_with(['"', '\'']) && !before.trim_end().ends_with("!!str"))
    }
}

/// The numbers that only YAML 1.1 has: `0644` is octal, and `_` separates digits.
fn number(word: &str) -> Option<Json> {
    let word = word.starts_with(|c: char| c.is_ascii_digit() || c == '-' || c == '+').then(|| word.replace('_', ""))?;
    let digits = word.strip_prefix(['-', '+']).unwrap_or(&word);
    let octal = digits.starts_with('0').then(|| i64::from_str_radix(&word, 8).ok()).flatten();
    match octal.or_else(|| word.parse().ok()) {
        Some(whole) => Some(whole.into()),
        None => serde_json::Number::from_f64(word.parse().ok()?).map(Json::Number),
    }
}

impl<'de> DeserializeSeed<'de> for Node<'_> {
    type Value = Json;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Json, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Node<'_> {
    type Value = Json;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a value that JSON can hold, without a custom tag")
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_none<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Json, E> {
        Ok(flag.into())
    }

    fn visit_i64<E>(self, number: i64) -> Result<Json, E> {
        Ok(number.into())
    }

    fn visit_u64<E>(self, number: u64) -> Result<Json, E> {
        Ok(number.into())
    }

    fn visit_i128<E>(self, number: i128) -> Result<Json, E> {
        Ok(Value::Decimal(number.to_string()).to_json())
    }

    fn visit_u128<E>(self, number: u128) -> Result<Json, E> {
        Ok(Value::Decimal(number.to_string()).to_json())
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Json, E> {
        let finite = serde_json::Number::from_f64(number).map(Json::Number);
        finite.ok_or_else(|| E::invalid_value(de::Unexpected::Float(number), &self))
    }

    fn visit_str<E>(self, text: &str) -> Result<Json, E> {
        Ok(text.into())
    }

    fn visit_borrowed_str<E>(self, text: &'de str) -> Result<Json, E> {
        let resolved = boolean(text).map(Json::Bool).or_else(|| number(text));
        Ok(resolved.filter(|_| self.is_plain(text)).unwrap_or_else(|| text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Json, A::Error> {
        std::iter::from_fn(|| access.next_element_seed(self).transpose()).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Json, A::Error> {
        let (mut entries, mut inherited) = (Map::new(), Vec::new());
        while let Some((key, merges)) = access.next_key_seed(Key(self))? {
            match access.next_value_seed(self)? {
                Json::Array(maps) if merges => inherited.extend(maps),
                map if merges => inherited.push(map),
                _ if entries.contains_key(&key) => {
                    return Err(de::Error::custom(format!("the key {key:?} is repeated")));
                }
                value => drop(entries.insert(key, value)),
            }
        }
        for map in inherited {
            let Json::Object(map) = map else { return Err(de::Error::custom("`<<` takes a map or a list of maps")) };
            for (key, value) in map {
                entries.entry(key).or_insert(value);
            }
        }
        Ok(entries.into())
    }
}

/// A key as it is written, and whether it is the merge key.
struct Key<'a>(Node<'a>);

impl<'de> DeserializeSeed<'de> for Key<'_> {
    type Value = (String, bool);

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl Visitor<'_> for Key<'_> {
    type Value = (String, bool);

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a scalar key")
    }

    fn visit_str<E>(self, key: &str) -> Result<Self::Value, E> {
        Ok((key.to_owned(), key == "<<" && self.0.is_plain(key)))
    }
}
