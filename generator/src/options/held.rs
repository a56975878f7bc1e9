//! How the model holds a field's option, and what it means when that changes.

use std::fmt::{Debug, Display};

use heck::ToSnakeCase;

use crate::model::{ApiPath, Expr, Field, Json};

#[derive(Clone, Copy)]
pub enum Held {
    /// As entries whose order does not matter; none if the option is not in use.
    Entries(fn(&Field) -> Vec<Entry>),
    /// As an expression, which lowering type-checks and `diff` follows through renames.
    Formula(Formula),
}

#[derive(Clone, Copy)]
pub struct Formula {
    pub of: fn(&Field) -> Option<Expr>,
    pub scope: Scope,
    pub gives: Gives,
}

/// The object at which a formula's names start.
#[derive(Clone, Copy)]
pub enum Scope {
    Siblings,
    /// The same, with the API's object for them as `reply`.
    Reply,
    Members,
    Resource,
}

#[derive(Clone, Copy)]
pub enum Gives {
    Bool,
    Text,
    /// A value of the field's own type.
    Value,
    Anything,
}

/// What a change to an option means for those who use the provider.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    /// That depends on more than the option, so `diff` has a rule of its own for it.
    Judged,
    /// It hides a difference. Losing it breaks, and gaining it is safe.
    Tolerance,
    /// It hides a difference that may be real. Losing it breaks, and gaining it is notable.
    Leniency,
    /// It takes a stored value away. Gaining it breaks, and losing it is notable.
    Removal,
    /// It decides how a value in the API is understood, so any change breaks.
    Form,
    /// Requests differ, which is notable.
    Encoding,
    /// Plans differ, which is notable.
    Plan,
    /// Only words differ, which is safe.
    Wording,
}

/// An option's value, or one of several.
#[derive(PartialEq)]
pub enum Entry {
    Flag,
    Text(String),
    Literal(Json),
    /// The value of a key inside the option.
    Inner(&'static str, String),
}

impl Entry {
    /// As a spec writes it. Names of breaking changes are made from this, so it must stay as it is.
    pub fn written(&self, key: &str) -> String {
        match self {
            Entry::Flag => key.to_owned(),
            Entry::Text(text) => format!("{key}: {text}"),
            Entry::Literal(value) => format!("{key}: {value}"),
            Entry::Inner(inner, text) => format!("{key}.{inner}: {text}"),
        }
    }
}

pub fn flag(on: bool) -> Vec<Entry> {
    on.then_some(Entry::Flag).into_iter().collect()
}

pub fn texts(texts: impl IntoIterator<Item = impl Display>) -> Vec<Entry> {
    texts.into_iter().map(|text| Entry::Text(text.to_string())).collect()
}

/// Variants of one of the spec's choices.
pub fn words(words: impl IntoIterator<Item = impl Debug>) -> Vec<Entry> {
    texts(words.into_iter().map(|word| format!("{word:?}").to_snake_case()))
}

pub fn literals<'a>(values: impl IntoIterator<Item = &'a Json>) -> Vec<Entry> {
    values.into_iter().cloned().map(Entry::Literal).collect()
}

pub fn constants<'a>(pairs: impl IntoIterator<Item = &'a (ApiPath, Json)>) -> Vec<Entry> {
    pairs.into_iter().map(|(path, value)| Entry::Literal(serde_json::json!({ path.to_string(): value }))).collect()
}
