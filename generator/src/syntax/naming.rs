//! Turns a spec's names into Rust's and the API's.

use heck::{ToKebabCase, ToLowerCamelCase, ToShoutySnakeCase, ToUpperCamelCase};
use proc_macro2::{Ident, Span};

use crate::spec::LetterCase;

/// Type names that generated modules use, or that Rust does not allow.
const TAKEN_TYPES: &str =
    "Self Option String Vec Box Default Some None Map Model Members Value JsonText Duration Quantity IntOrString";

/// Whether Terraform takes this as the name of an attribute or a type.
pub fn is_snake_case(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_lowercase())
        && name.chars().all(|character| matches!(character, 'a'..='z' | '0'..='9' | '_'))
        && !name.ends_with('_')
        && !name.contains("__")
}

/// A field, function or module. A keyword gets a trailing `_`, which no spec's name has.
pub fn ident(name: &str) -> Ident {
    Ident::new(&module(name), Span::call_site())
}

/// The text of [`ident`], for file names.
pub fn module(name: &str) -> String {
    #[rustfmt::skip]
    const KEYWORDS: &[&str] = &[
        "abstract", "as", "async", "await", "become", "box", "break", "const", "continue", "crate", "do", "dyn",
        "else", "enum", "extern", "false", "final", "fn", "for", "gen", "if", "impl", "in", "let", "loop", "macro",
        "match", "mod", "move", "mut", "override", "priv", "pub", "ref", "return", "self", "static", "struct",
        "super", "trait", "true", "try", "type", "typeof", "unsafe", "unsized", "use", "virtual", "where", "while",
        "yield",
    ];
    if KEYWORDS.contains(&name) { format!("{name}_") } else { name.to_owned() }
}

/// The name of the type for an object, from the names that lead to it.
pub fn type_name(path: &str) -> String {
    let name = path.to_upper_camel_case();
    if TAKEN_TYPES.split(' ').any(|taken| taken == name) { name + "Block" } else { name }
}

/// The name of a static for a type or a spec's name.
pub fn constant(name: &str) -> Ident {
    Ident::new(&name.to_shouty_snake_case(), Span::call_site())
}

/// The key that a field has in the API unless its spec says otherwise.
pub fn api_key(name: &str, case: LetterCase) -> String {
    match case {
        LetterCase::Snake => name.to_owned(),
        LetterCase::Camel => name.to_lower_camel_case(),
        LetterCase::Pascal => name.to_upper_camel_case(),
        LetterCase::Kebab => name.to_kebab_case(),
    }
}
