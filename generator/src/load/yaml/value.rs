//! Builds a value from the parser's events, counting as it goes so that aliases cannot exhaust memory.

use std::collections::HashSet;
use std::fmt;

use serde::de::{self, DeserializeSeed, EnumAccess, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Number};

use super::{Error, MEGABYTE, Spelling, offset_in, position_after};
use crate::spec::Json;

/// Room for 32 levels of fields, each of which is two levels of YAML.
const MAX_DEPTH: usize = 100;

/// On failure: the parser's error, which has the position, and our reason if it was we who refused.
pub fn build(text: &str) -> Result<Json, (serde_yaml::Error, Option<Error>)> {
    let mut builder = Builder {
        text,
        values_left: 1_000_000 + text.len() / 16,
        bytes_left: 32 * MEGABYTE + 2 * text.len(),
        depth: 0,
        refusal: None,
    };
    let built = (&mut builder).deserialize(serde_yaml::Deserializer::from_str(text));
    built.map_err(|error| (error, builder.refusal))
}

pub fn too_many_values() -> Error {
    Error::new(
        "the file holds too much, counting what its aliases repeat",
        "use fewer aliases of aliases, or split the file",
    )
}

struct Builder<'a> {
    text: &'a str,
    values_left: usize,
    bytes_left: usize,
    depth: usize,
    refusal: Option<Error>,
}

impl Builder<'_> {
    fn refuse<T, E: de::Error>(&mut self, refusal: Error) -> Result<T, E> {
        self.refusal = Some(refusal);
        Err(E::custom("refused"))
    }

    fn spend<E: de::Error>(&mut self, values: usize, bytes: usize) -> Result<(), E> {
        if values > self.values_left || bytes > self.bytes_left {
            return self.refuse(too_many_values());
        }
        self.values_left -= values;
        self.bytes_left -= bytes;
        Ok(())
    }

    fn descend<E: de::Error>(&mut self) -> Result<(), E> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            let message = format!("the file nests more than {MAX_DEPTH} levels deep");
            return self.refuse(Error::new(message, "flatten it, and check that no anchor holds an alias of itself"));
        }
        // A collection takes several times a scalar's memory.
        self.spend(1, 0)
    }

    fn refuse_key<T, E: de::Error>(&mut self, key: &str, refusal: Error) -> Result<T, E> {
        let position = offset_in(self.text, key).map(|offset| position_after(&self.text[..offset]));
        self.refuse(Error { position, ..refusal })
    }
}

impl<'de> DeserializeSeed<'de> for &mut Builder<'_> {
    type Value = Json;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<Json, D::Error> {
        self.spend(1, 0)?;
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Builder<'_> {
    type Value = Json;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("any value")
    }

    fn visit_none<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Json, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, value: i64) -> Result<Json, E> {
        Ok(value.into())
    }

    fn visit_u64<E>(self, value: u64) -> Result<Json, E> {
        Ok(value.into())
    }

    // Numbers that JSON cannot hold stay exact as text.
    fn visit_i128<E>(self, value: i128) -> Result<Json, E> {
        Ok(value.to_string().into())
    }

    fn visit_u128<E>(self, value: u128) -> Result<Json, E> {
        Ok(value.to_string().into())
    }

    fn visit_f64<E>(self, value: f64) -> Result<Json, E> {
        Ok(Number::from_f64(value).map_or_else(|| value.to_string().into(), Json::Number))
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<Json, E> {
        self.spend(0, value.len())?;
        Ok(value.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Json, A::Error> {
        self.descend()?;
        let mut items = Vec::new();
        while let Some(item) = access.next_element_seed(&mut *self)? {
            items.push(item);
        }
        self.depth -= 1;
        Ok(Json::Array(items))
    }

    /// Merging here, from the leaves up, also follows a merge of a merge and keeps the order that was written.
    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Json, A::Error> {
        self.descend()?;
        let mut entries = Map::new();
        let mut merged = HashSet::new();
        while let Some(Spelling(key)) = access.next_key()? {
            self.spend(0, key.len())?;
            let value = access.next_value_seed(&mut *self)?;
            if key != "<<" {
                if entries.insert(key.to_string(), value).is_some() && !merged.remove(&*key) {
                    return self.refuse_key(&key, Error::new(format!("`{key}` is given twice"), "keep one of them"));
                }
                continue;
            }
            let bases = if let Json::Array(bases) = value { bases } else { vec![value] };
            for base in bases {
                let Json::Object(base) = base else {
                    let help = "give it the alias of a mapping, as in `<<: *name`, or a list of them";
                    return self.refuse_key(&key, Error::new("`<<` merges only mappings", help));
                };
                for (key, value) in base {
                    if !entries.contains_key(&key) {
                        merged.insert(key.clone());
                        entries.insert(key, value);
                    }
                }
            }
        }
        self.depth -= 1;
        Ok(Json::Object(entries))
    }

    fn visit_enum<A: EnumAccess<'de>>(self, _: A) -> Result<Json, A::Error> {
        self.refuse(Error::new("YAML reads a leading `!` as a tag", "put the text in quotes, or remove the tag"))
    }
}
