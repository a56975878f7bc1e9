//! The Rust names that only constructs have: enums, variants and accessors.

use std::collections::HashSet;

use heck::ToUpperCamelCase;

use crate::syntax::naming;

/// Type names that the modules use without a path, or that Rust does not allow.
const TAKEN_TYPES: &str = "Self Option String Box Default Some None";

/// Methods that every `Ref` has, itself or through a standard trait, and `new`.
const TAKEN_METHODS: &str =
    "borrow borrow_mut cast clone clone_from clone_into encode eq equals fmt into ne new to_owned try_into type_id";

fn is_among(list: &str, name: &str) -> bool {
    list.split(' ').any(|taken| taken == name)
}

/// The method that refers to a field. Like a keyword, a name that is taken gets a trailing `_`.
pub fn accessor(field: &str) -> String {
    if is_among(TAKEN_METHODS, field) { format!("{field}_") } else { naming::module(field) }
}

pub fn enumeration(prefix: &str, field: &str, taken: &mut HashSet<String>) -> String {
    let name = format!("{prefix}{}", field.to_upper_camel_case());
    let is_taken = is_among(TAKEN_TYPES, &name) || taken.contains(&name);
    unique(if is_taken { name + "Choice" } else { name }, taken)
}

/// A name for each distinct value.
pub fn variants(values: &[String]) -> Vec<(String, &str)> {
    let (mut seen, mut taken) = (HashSet::new(), HashSet::new());
    let distinct = values.iter().filter(|value| seen.insert(*value));
    distinct.map(|value| (unique(variant(value), &mut taken), value.as_str())).collect()
}

fn variant(value: &str) -> String {
    let mut name = String::new();
    for word in value.split(|character: char| !character.is_ascii_alphanumeric()) {
        // `1.10` and `11.0` must stay apart.
        if name.ends_with(|last: char| last.is_ascii_digit()) && word.starts_with(|first: char| first.is_ascii_digit())
        {
            name.push('_');
        }
        name.push_str(&word.to_upper_camel_case());
    }
    match name.as_str() {
        "" if value.is_empty() => "Empty".to_owned(),
        "" => value.chars().map(spelled).collect(),
        "Self" => "Self_".to_owned(),
        _ if name.starts_with(|first: char| first.is_ascii_digit()) => format!("V{name}"),
        _ => name,
    }
}

fn spelled(symbol: char) -> String {
    match symbol {
        '<' => "Less".to_owned(),
        '>' => "Greater".to_owned(),
        '=' => "Equal".to_owned(),
        '!' => "Not".to_owned(),
        '*' => "Star".to_owned(),
        other => format!("U{:04x}", u32::from(other)),
    }
}

fn unique(wanted: String, taken: &mut HashSet<String>) -> String {
    let stem = wanted.trim_end_matches('_');
    let mut candidates = std::iter::once(wanted.clone()).chain((2..).map(|number| format!("{stem}{number}")));
    candidates.find(|name| taken.insert(name.clone())).expect("the numbers do not run out")
}
