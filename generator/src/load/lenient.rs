//! Fills the spec structs from a parsed file. A fault becomes a problem and a stand-in value, so one pass finds all.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::str::FromStr;

use serde::de::value::{Error, MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Error as _, IntoDeserializer, Visitor};

use super::defaults;
use super::editions::{self, Marks};
use super::yaml::{Outline, QUOTE_TEMPLATE};
use crate::problem::{Problem, Site, suggest};
use crate::spec::{Json, SHORTHANDS};

/// A file as it is written.
pub struct Written<'a> {
    pub path: &'a str,
    pub text: &'a str,
    pub value: &'a Json,
}

/// Reads `value`, which is the written one or an edition's view of it with its `origins`.
pub fn read<T: DeserializeOwned + Default>(
    written: &Written<'_>,
    value: &Json,
    origins: &BTreeMap<Site, Site>,
) -> (T, Vec<Problem>, Marks) {
    let (outline, problems, marks) = Default::default();
    let file = File { written, value, origins, outline, problems, marks };
    let node = Node { file: &file, site: Site::file(written.path), value };
    let spec = T::deserialize(node.clone()).unwrap_or_else(|error| {
        node.report(error.to_string(), "see the spec reference");
        T::default()
    });
    let mut problems = file.problems.into_inner();
    // A faulty default is met again in each field that takes it.
    let mut seen = BTreeSet::new();
    problems.retain(|problem| seen.insert(problem.clone()));
    (spec, problems, file.marks.into_inner())
}

struct File<'a> {
    written: &'a Written<'a>,
    value: &'a Json,
    origins: &'a BTreeMap<Site, Site>,
    marks: RefCell<Marks>,
    outline: OnceCell<Outline>,
    problems: RefCell<Vec<Problem>>,
}

#[derive(Clone)]
struct Node<'a> {
    file: &'a File<'a>,
    site: Site,
    value: &'a Json,
}

impl<'a> Node<'a> {
    fn child(&self, key: impl std::fmt::Display, value: &'a Json) -> Self {
        Node { file: self.file, site: self.site.at(key), value }
    }

    fn report(&self, message: impl Into<String>, help: impl Into<String>) {
        self.file.problems.borrow_mut().push(Problem::new(&self.site, message, help));
    }

    /// What messages call it: the nearest key that is no index.
    fn name(&self) -> String {
        let key = self.site.keys.iter().rfind(|key| key.parse::<usize>().is_err());
        key.map_or("the file".to_owned(), |key| format!("`{key}`"))
    }

    fn outline(&self) -> &'a Outline {
        self.file.outline.get_or_init(|| Outline::of(self.file.written.text, self.file.written.value))
    }

    fn written_keys(&self) -> Vec<String> {
        editions::written_at(self.file.origins, &self.site).keys
    }

    /// A bool or a number as it is written.
    fn spelling(&self) -> String {
        self.outline().spelling(&self.written_keys()).map_or_else(|| self.value.to_string(), str::to_owned)
    }

    /// Whether it is written between commas or braces with no colon, which YAML reads as a key with no value.
    fn is_bare_key(&self) -> bool {
        let has_colon = self.site.keys.last().is_some_and(|key| key.contains(':'));
        let ends_bare = |span: Range<usize>| self.file.written.text[span.end..].trim_start().starts_with([',', '}']);
        self.value.is_null() && !has_colon && self.outline().span(&self.written_keys()).is_some_and(ends_bare)
    }

    /// Reports `{name}` written without quotes.
    fn is_unquoted_template(&self) -> bool {
        let entries = self.value.as_object().filter(|entries| entries.len() == 1);
        let bare = entries.into_iter().flatten().find(|(name, value)| self.child(name, value).is_bare_key());
        if let Some((name, _)) = bare {
            self.report(format!("the template `{{{name}}}` has no quotes"), QUOTE_TEMPLATE);
        }
        bare.is_some()
    }

    fn mismatch(&self, wanted: &str, help: &str) {
        let found = match self.value {
            Json::Null => {
                return self.report(format!("{} has no value", self.name()), format!("give it {wanted}, or remove it"));
            }
            Json::Object(_) if self.is_unquoted_template() => return,
            Json::Object(_) => "a mapping".to_owned(),
            Json::Array(_) => "a list".to_owned(),
            Json::String(text) if text.len() > 40 || text.contains('\n') => "text".to_owned(),
            Json::String(text) => format!("`{text}`"),
            _ => format!("`{}`", self.spelling()),
        };
        self.report(format!("{} must be {wanted}, not {found}", self.name()), help);
    }

    /// A number or a bool, in quotes or not.
    fn scalar<T: FromStr + Default>(&self, wanted: &str, help: &str) -> T {
        let text = match self.value {
            Json::String(text) => text.trim().to_lowercase(),
            Json::Number(number) => number.to_string().trim_end_matches(".0").to_owned(),
            other => other.to_string(),
        };
        let is_finite = text.parse().map_or(true, f64::is_finite);
        text.parse().ok().filter(|_| is_finite).unwrap_or_else(|| {
            self.mismatch(wanted, help);
            T::default()
        })
    }

    fn whole<T: FromStr + Default>(&self, range: &str) -> T {
        self.scalar("a whole number", &format!("write one {range}"))
    }

    /// The options that this field takes from the file's `defaults`, each at the place where it is written.
    fn inherited(&self, keys: &[&str]) -> Vec<(&'a str, Self)> {
        let mut options = defaults::inherited(self.file.value, self.value);
        options.retain(|(_, key, _)| keys.contains(key));
        let site = |name, key| Site::file(&self.site.file).at(defaults::KEY).at(name).at(key);
        let node = |(name, key, value)| (key, Node { file: self.file, site: site(name, key), value });
        options.into_iter().map(node).collect()
    }

    /// The entries of a mapping that a struct with these keys knows.
    fn known_entries(&self, entries: &'a serde_json::Map<String, Json>, keys: &[&str]) -> Vec<(&'a str, Self)> {
        let mut known = Vec::new();
        let mut last_text = None;
        let mut after_comma = false;
        for (key, value) in entries {
            let child = self.child(key, value);
            if keys.contains(&key.as_str()) {
                (last_text, after_comma) = (value.is_string().then_some(key), false);
                known.push((key.as_str(), child));
            } else if self.site.keys.is_empty() && key.starts_with("x-") {
                // A home for anchors.
            } else if key == editions::KEY {
                self.file.marks.borrow_mut().insert(self.value);
                if !std::ptr::eq(self.file.value, self.file.written.value) {
                    child.report(
                        "`editions` cannot be inside `editions`",
                        "remove it, as this is for one edition already",
                    );
                }
            } else if let Some(cut) = last_text.filter(|_| child.is_bare_key()) {
                if !std::mem::replace(&mut after_comma, true) {
                    let help = format!("put the whole text of `{cut}` in quotes");
                    child.report(format!("inside `{{ }}` a comma ends `{cut}`, so `{key}` is read as a key"), help);
                }
            } else if let Some((name, rest)) = key.split_once(':').filter(|(name, _)| keys.contains(name)) {
                child.report(format!("unknown key `{key}`"), format!("put a space after the colon: `{name}: {rest}`"));
            } else {
                let is_near = strsim::damerau_levenshtein(key, editions::KEY) == 1;
                child.report(
                    format!("unknown key `{key}`"),
                    suggest(key, if is_near { &[editions::KEY] } else { keys }),
                );
            }
        }
        known
    }
}

impl<'de> IntoDeserializer<'de, Error> for Node<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> de::Deserializer<'de> for Node<'de> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.value {
            Json::Array(_) => self.deserialize_seq(visitor),
            Json::Object(_) => self.deserialize_map(visitor),
            scalar => scalar.deserialize_any(visitor).map_err(Error::custom),
        }
    }

    /// A key that is there has a value, even null: `if_removed: null` sends null.
    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_some(self)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_bool(self.scalar("true or false", "write `true` or `false`"))
    }

    fn deserialize_u16<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_u16(self.whole("from 0 to 65535"))
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_u32(self.whole("from 0 to 4294967295"))
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_u64(self.whole("that is 0 or more"))
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_i64(self.whole("such as 3 or -1"))
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_f64(self.scalar("a number", "write one such as 3 or 0.5"))
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.value {
            Json::String(text) => return visitor.visit_str(text),
            Json::Number(number) if number.is_f64() => {
                let written = self.spelling();
                let message =
                    format!("{} must be text, and YAML reads `{written}` as the number {number}", self.name());
                self.report(message, format!("put it in quotes: \"{written}\""));
            }
            Json::Bool(_) | Json::Number(_) => return visitor.visit_string(self.spelling()),
            Json::Array(_) => self.mismatch("text", "give one value, in quotes if it starts with `[`"),
            _ => self.mismatch("text", "put it in quotes if it holds `: ` or starts with `{`"),
        }
        visitor.visit_str("")
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let word = self.value.as_str().map_or_else(|| self.value.to_string(), str::to_owned);
        // `"True"` is as good as `True`.
        let is_bool = |variant: &str| matches!(variant, "true" | "false") && variant.eq_ignore_ascii_case(&word);
        let variant = variants.iter().find(|variant| **variant == word || is_bool(variant)).unwrap_or_else(|| {
            match self.value {
                Json::String(_) => self.report(format!("{} cannot be `{word}`", self.name()), suggest(&word, variants)),
                _ => self.mismatch("one word", &suggest("", variants)),
            }
            // The likeliest word misleads the checks that follow least.
            let distance = |variant: &&&str| strsim::levenshtein(variant, &word.to_lowercase());
            variants.iter().min_by_key(distance).expect("an enum has variants")
        });
        visitor.visit_enum(variant.into_deserializer())
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let items = match self.value {
            Json::Array(items) => items.as_slice(),
            Json::Null => &[],
            item => std::slice::from_ref(item),
        };
        visitor.visit_seq(SeqDeserializer::new(items.iter().enumerate().map(|(index, item)| self.child(index, item))))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let entries = self.value.as_object().filter(|_| !self.is_unquoted_template());
        if !self.value.is_object() && !self.value.is_null() {
            self.mismatch("a mapping", MAPPING);
        }
        let entries = entries.into_iter().flatten().map(|(key, value)| (key.as_str(), self.child(key, value)));
        visitor.visit_map(MapDeserializer::new(entries))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let main_key = SHORTHANDS.iter().find(|(owner, _)| *owner == name).map(|(_, key)| *key);
        let mut entries = match (self.value, main_key) {
            (Json::Null, _) => Vec::new(),
            (Json::Object(_), _) if self.is_unquoted_template() => Vec::new(),
            (Json::Object(entries), _) => self.known_entries(entries, keys),
            (Json::Array(_), _) | (_, None) => {
                self.mismatch("a mapping", MAPPING);
                Vec::new()
            }
            (_, Some(key)) => vec![(key, self.clone())],
        };
        if name == "Field" && self.site.keys.first().is_some_and(|key| key == "fields") {
            entries.extend(self.inherited(keys));
        }
        visitor.visit_map(MapDeserializer::new(entries.into_iter()))
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i128 u8 u128 f32 char str bytes byte_buf unit unit_struct newtype_struct tuple tuple_struct
        identifier ignored_any
    }
}

const MAPPING: &str = "write `key: value` pairs, with a space after each colon and no `-` before them";
