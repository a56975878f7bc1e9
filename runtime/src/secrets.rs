//! The secrets that this process has seen, so that no log line or diagnostic repeats one.

use std::collections::BTreeSet;
use std::sync::{PoisonError, RwLock};

use base64::prelude::{BASE64_STANDARD_NO_PAD, BASE64_URL_SAFE_NO_PAD, Engine};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::schema::{Block, Type};
use crate::{Json, Value};

const MASK: &str = "(sensitive value)";

/// Anything shorter turns up in ordinary words, and masking those would give it away.
const MIN_LENGTH: usize = 4;

const URL_ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

static SPELLINGS: RwLock<BTreeSet<String>> = RwLock::new(BTreeSet::new());

/// The secrets as they were given, however short, for keeping them out of a recording.
static ORIGINALS: RwLock<BTreeSet<String>> = RwLock::new(BTreeSet::new());

pub(crate) fn remembered() -> Vec<String> {
    ORIGINALS.read().unwrap_or_else(PoisonError::into_inner).iter().cloned().collect()
}

/// Makes [`redact`] mask `text`, also where it is escaped for JSON or a URL, or is in base64.
pub fn remember(text: &str) {
    ORIGINALS.write().unwrap_or_else(PoisonError::into_inner).insert(text.to_owned());
    if text.trim().len() < MIN_LENGTH {
        return;
    }
    let quoted = Json::from(text).to_string();
    let escaped = &quoted[1..quoted.len() - 1];
    let spellings = [
        text.trim().to_owned(),
        escaped.to_owned(),
        // Servers written in Go escape these three as well.
        escaped.replace('<', "\\u003c").replace('>', "\\u003e").replace('&', "\\u0026"),
        utf8_percent_encode(text, URL_ESCAPED).to_string(),
        url::form_urlencoded::byte_serialize(text.as_bytes()).collect(),
        BASE64_STANDARD_NO_PAD.encode(text),
        BASE64_URL_SAFE_NO_PAD.encode(text),
    ];
    SPELLINGS.write().unwrap_or_else(PoisonError::into_inner).extend(spellings);
}

/// Remembers every sensitive or write-only value in an object, at any depth.
pub fn remember_in(block: &Block, value: &Value) {
    for field in block.fields {
        if field.is_secret() {
            remember_all(value.member(field.name));
        } else if field.ty.block().is_some() {
            remember_below(&field.ty, value.member(field.name));
        }
    }
}

/// As [`remember_in`], for the value of one field at any depth.
pub(crate) fn remember_at(block: &Block, path: &str, value: &Value) {
    let mut ends = path.match_indices('.').map(|(end, _)| end).chain([path.len()]);
    if path.is_empty() {
        remember_in(block, value);
    } else if ends.any(|end| block.field_at(&path[..end]).is_some_and(|field| field.is_secret())) {
        remember_all(value);
    } else if let Some(field) = block.field_at(path) {
        // The path may end in one element of that field.
        remember_below(&field.ty, value);
        field.ty.block().into_iter().for_each(|element| remember_in(element, value));
    }
}

fn remember_below(ty: &Type, value: &Value) {
    match ty {
        _ if value.is_null() || value.is_unknown() => {}
        Type::Object(block) => remember_in(block, value),
        Type::List(element) | Type::Set(element) | Type::Map(element) => {
            children(value).for_each(|child| remember_below(element, child));
        }
        _ => {}
    }
}

fn remember_all(value: &Value) {
    match value {
        Value::String(text) | Value::Decimal(text) => remember(text),
        Value::Int(number) => remember(&number.to_string()),
        _ => children(value).for_each(remember_all),
    }
}

fn children(value: &Value) -> impl Iterator<Item = &Value> {
    value.items().iter().chain(value.entries().values())
}

/// Masks every remembered secret in `text`.
pub fn redact(text: &str) -> String {
    let spellings = SPELLINGS.read().unwrap_or_else(PoisonError::into_inner);
    // Find all before masking any: secrets may overlap, or occur in the mask itself.
    let mut found: Vec<_> = spellings.iter().flat_map(|secret| text.match_indices(secret.as_str())).collect();
    found.sort_unstable();
    let mut redacted = String::with_capacity(text.len());
    let mut done = 0;
    for (start, secret) in found {
        if start >= done {
            redacted.push_str(&text[done..start]);
            redacted.push_str(MASK);
        }
        done = done.max(start + secret.len());
    }
    redacted + &text[done..]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::json;
    use crate::schema::Field;

    #[test]
    fn masks_every_spelling() {
        remember("p@ss \"w<rd\"\n");
        for spelling in [
            "p@ss \"w<rd\"",
            r#"p@ss \"w<rd\"\n"#,
            r#"p@ss \"w\u003crd\"\n"#,
            "p%40ss%20%22w%3Crd%22%0A",
            "p%40ss+%22w%3Crd%22%0A",
            "cEBzcyAidzxyZCIK",
        ] {
            assert_eq!(redact(&format!("é {spelling}.")), "é (sensitive value).");
        }
    }

    #[test]
    fn masks_overlapping_secrets_whole_and_leaves_short_ones() {
        ["left-middle", "middle-right", "and"].into_iter().for_each(remember);
        assert_eq!(redact("left-middle-right and more"), "(sensitive value) and more");
    }

    #[test]
    fn finds_secrets_at_any_depth() {
        static USER: Block = Block {
            fields: &[
                Field::optional("name", Type::String),
                Field::optional("keys", Type::Map(&Type::String)).sensitive(),
                Field::optional("pin_wo", Type::Int).write_only("pin_wo"),
            ],
            rules: &[],
        };
        static ROOT: Block =
            Block { fields: &[Field::optional("users", Type::List(&Type::Object(&USER)))], rules: &[] };
        remember_in(
            &ROOT,
            &json!({"users": [{"name": "ada-l", "keys": {"ssh": "deep-key"}, "pin_wo": 918273}]}).into(),
        );
        assert_eq!(redact("ada-l deep-key 918273"), "ada-l (sensitive value) (sensitive value)");
    }
}
