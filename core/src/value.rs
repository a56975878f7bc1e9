//! Terraform values, in the one form that the runtime works on.
//!
//! The protocol layer hides the schema style. Whichever style a provider has, a single object is
//! a map or null, never a list of one; an omitted block is null; an object holds no null members;
//! and a set is sorted. Two values that mean the same are therefore `==`.

use std::collections::BTreeMap;
use std::fmt;

use crate::{Json, number};

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    #[default]
    Null,
    /// Known only after apply.
    Unknown,
    Bool(bool),
    Int(i64),
    /// A number that is no `i64`, as decimal text so that no digit is lost.
    Decimal(String),
    String(String),
    /// A list or a set.
    List(Vec<Value>),
    /// A map or an object.
    Map(BTreeMap<String, Value>),
}

pub static NULL: Value = Value::Null;

impl Value {
    pub fn object() -> Self {
        Value::Map(BTreeMap::new())
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Value::Null)
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self, Value::Unknown)
    }

    pub fn is_true(&self) -> bool {
        matches!(self, Value::Bool(true))
    }

    /// Whether this is neither null, `""` nor an empty list.
    pub fn is_set(&self) -> bool {
        match self {
            Value::Null => false,
            Value::String(text) => !text.is_empty(),
            Value::List(items) => !items.is_empty(),
            _ => true,
        }
    }

    /// Whether this is null, `false`, 0, `""` or empty.
    pub fn is_zero(&self) -> bool {
        match self {
            Value::Bool(false) | Value::Int(0) => true,
            Value::Map(entries) => entries.is_empty(),
            other => !other.is_set(),
        }
    }

    pub fn has_unknown(&self) -> bool {
        match self {
            Value::Unknown => true,
            Value::List(items) => items.iter().any(Value::has_unknown),
            Value::Map(entries) => entries.values().any(Value::has_unknown),
            _ => false,
        }
    }

    /// The value with what is unknown left out.
    pub fn known(&self) -> Value {
        match self {
            Value::Unknown => Value::Null,
            Value::List(items) => Value::List(items.iter().map(Value::known).collect()),
            Value::Map(entries) => Value::Map(
                entries
                    .iter()
                    .filter(|(_, value)| !value.is_unknown())
                    .map(|(key, value)| (key.clone(), value.known()))
                    .collect(),
            ),
            other => other.clone(),
        }
    }

    /// An object of the members that are not null.
    pub fn from_members<'a>(members: impl IntoIterator<Item = (&'a str, Value)>) -> Value {
        Value::Map(
            members
                .into_iter()
                .filter(|(_, value)| !value.is_null())
                .map(|(name, value)| (name.to_owned(), value))
                .collect(),
        )
    }

    pub fn as_str(&self) -> Option<&str> {
        match self {
            Value::String(text) => Some(text),
            _ => None,
        }
    }

    pub fn as_f64(&self) -> Option<f64> {
        match self {
            Value::Int(number) => Some(*number as f64),
            Value::Decimal(text) => text.parse().ok(),
            _ => None,
        }
    }

    /// A string, number or bool as it would stand in a URL or an argument.
    pub fn text(&self) -> Option<String> {
        match self {
            Value::Bool(flag) => Some(flag.to_string()),
            Value::Int(number) => Some(number.to_string()),
            Value::Decimal(text) | Value::String(text) => Some(text.clone()),
            _ => None,
        }
    }

    /// The elements of a list; none for anything else.
    pub fn items(&self) -> &[Value] {
        match self {
            Value::List(items) => items,
            _ => &[],
        }
    }

    /// The entries of a map or object; none for anything else.
    pub fn entries(&self) -> &BTreeMap<String, Value> {
        static NONE: BTreeMap<String, Value> = BTreeMap::new();
        match self {
            Value::Map(entries) => entries,
            _ => &NONE,
        }
    }

    /// A member of an object. The members of an unknown object are unknown.
    pub fn member(&self, name: &str) -> &Value {
        match self {
            Value::Unknown => self,
            _ => self.entries().get(name).unwrap_or(&NULL),
        }
    }

    /// The value at a dotted path, in which a number picks an element of a list.
    pub fn at(&self, path: &str) -> &Value {
        path.split_terminator('.').fold(self, |value, step| match (value, step.parse::<usize>()) {
            (Value::List(items), Ok(index)) => items.get(index).unwrap_or(&NULL),
            _ => value.member(step),
        })
    }

    /// Sets the value at a dotted path, making objects on the way. Null removes a member.
    pub fn set(&mut self, path: &str, value: Value) {
        if path.is_empty() {
            *self = value;
            return;
        }
        let (step, rest) = path.split_once('.').unwrap_or((path, ""));
        match self {
            Value::List(items) => {
                if let Some(item) = step.parse().ok().and_then(|index: usize| items.get_mut(index)) {
                    item.set(rest, value);
                }
            }
            Value::Map(entries) => {
                let mut member = entries.remove(step).unwrap_or_default();
                member.set(rest, value);
                if !member.is_null() {
                    entries.insert(step.to_owned(), member);
                }
            }
            _ if value.is_null() => {}
            _ => {
                *self = Value::object();
                self.set(path, value);
            }
        }
    }

    /// The value as JSON, with null for what is unknown. A number that is too long for [`Json`] becomes marked text,
    /// which is a number again in a request and in a `Value`.
    pub fn to_json(&self) -> Json {
        match self {
            Value::Null | Value::Unknown => Json::Null,
            Value::Bool(flag) => Json::Bool(*flag),
            Value::Int(number) => Json::from(*number),
            Value::Decimal(text) => match number::read(text) {
                Some(Value::Decimal(digits)) => number::to_json(&digits),
                other => other.unwrap_or_default().to_json(),
            },
            Value::String(text) => Json::from(text.as_str()),
            Value::List(items) => items.iter().map(Value::to_json).collect(),
            Value::Map(entries) => entries.iter().map(|(key, value)| (key.as_str(), value.to_json())).collect(),
        }
    }
}

impl From<&Json> for Value {
    fn from(json: &Json) -> Self {
        match json {
            Json::Null => Value::Null,
            Json::Bool(flag) => Value::Bool(*flag),
            Json::Number(number) => match (number.as_i64(), number.as_f64()) {
                (Some(whole), _) => Value::Int(whole),
                (None, Some(float)) if number.is_f64() => Value::from(float),
                _ => Value::Decimal(number.to_string()),
            },
            Json::String(_) if let Some(digits) = number::long(json) => Value::Decimal(digits.to_owned()),
            Json::String(text) => Value::from(text.as_str()),
            Json::Array(items) => Value::List(items.iter().map(Value::from).collect()),
            Json::Object(entries) => {
                Value::Map(entries.iter().map(|(key, value)| (key.clone(), value.into())).collect())
            }
        }
    }
}

impl From<Json> for Value {
    fn from(json: Json) -> Self {
        Value::from(&json)
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        let text = number.to_string();
        text.parse().map_or(Value::Decimal(text), Value::Int)
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Value::Int(number)
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Value::Bool(flag)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Value::String(text.to_owned())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Value::String(text)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Unknown => out.write_str("(known after apply)"),
            known => number::print(&known.to_json()).fmt(out),
        }
    }
}
