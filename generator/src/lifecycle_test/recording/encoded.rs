//! Finds the words that give a secret away when they are decoded, even as a small part of a script or document.

use std::collections::BTreeSet;

use base64::alphabet::STANDARD;
use base64::engine::{DecodePaddingMode, Engine, GeneralPurpose, GeneralPurposeConfig};
use percent_encoding::percent_decode_str;

use super::placeholder::SHORTEST;

/// How many encodings may lie on top of each other.
const DEPTH: usize = 3;

struct Encoding {
    /// The characters of an encoded word.
    has: fn(char) -> bool,
    /// What such a word may stand for.
    readings: fn(&str) -> Vec<Vec<u8>>,
}

/// Those that take the least around a secret come first, except that whole base64 text must stay whole.
const ENCODINGS: &[Encoding] = &[
    Encoding { has: |c| c.is_ascii_alphanumeric() || "+/-_=".contains(c), readings: base64_text },
    Encoding { has: |c| c.is_ascii_hexdigit(), readings: hexadecimal },
    Encoding { has: |c| c.is_ascii_alphanumeric() || "+-_".contains(c), readings: base64_anywhere },
    Encoding { has: |c| c.is_ascii_alphanumeric() || "+/".contains(c), readings: base64_anywhere },
    Encoding { has: |c| !c.is_whitespace() && !"/?&=\"".contains(c), readings: percent },
    Encoding { has: |c| !c.is_whitespace() && c != '"', readings: percent },
    Encoding { has: |c| c != '"', readings: json },
    Encoding { has: |_| true, readings: json },
    // Base64 that is broken into lines.
    Encoding { has: |c| c.is_ascii_alphanumeric() || "+/\r\n".contains(c), readings: base64_anywhere },
];

pub fn secrets_in(text: &str, secrets: &BTreeSet<String>) -> Vec<String> {
    search(text, secrets, DEPTH)
}

fn search(text: &str, secrets: &BTreeSet<String>, depth: usize) -> Vec<String> {
    let (mut pieces, mut found) = (vec![text], Vec::new());
    for encoding in ENCODINGS.iter().filter(|_| depth > 0) {
        let gives_away = |word: &&str| {
            (encoding.readings)(word).iter().any(|bytes| {
                let decoded = String::from_utf8_lossy(bytes);
                let is_new =
                    |secret: &String| secret.len() >= SHORTEST && decoded.contains(secret) && !word.contains(secret);
                let deeper = || search(&decoded, secrets, depth - 1).iter().any(|inner| !word.contains(inner));
                secrets.iter().any(is_new) || (str::from_utf8(bytes).is_ok() && deeper())
            })
        };
        let words = pieces.iter().flat_map(|piece| piece.split(|c| !(encoding.has)(c)));
        for word in words.filter(|word| word.len() > SHORTEST).filter(gives_away).collect::<Vec<_>>() {
            pieces = pieces.iter().flat_map(|piece| piece.split(word)).collect();
            found.push(word.to_owned());
        }
    }
    found
}

fn base64(word: &str) -> Option<Vec<u8>> {
    let config = GeneralPurposeConfig::new().with_decode_allow_trailing_bits(true);
    GeneralPurpose::new(&STANDARD, config.with_decode_padding_mode(DecodePaddingMode::Indifferent)).decode(word).ok()
}

fn base64_text(word: &str) -> Vec<Vec<u8>> {
    base64(&word.replace('-', "+").replace('_', "/"))
        .filter(|bytes| str::from_utf8(bytes).is_ok())
        .into_iter()
        .collect()
}

/// The word may start with something else, such as a prefix or a path.
fn base64_anywhere(word: &str) -> Vec<Vec<u8>> {
    let word = word.replace('-', "+").replace('_', "/").replace(['\r', '\n'], "");
    let starts = (0..4).filter_map(|start| word.get(start..));
    starts.filter_map(|rest| base64(&rest[..rest.len() - usize::from(rest.len() % 4 == 1)])).collect()
}

fn hexadecimal(word: &str) -> Vec<Vec<u8>> {
    let byte = |at: usize| u8::from_str_radix(word.get(at..at + 2)?, 16).ok();
    [0, 1].map(|start| (start..word.len()).step_by(2).filter_map(byte).collect()).into()
}

fn percent(word: &str) -> Vec<Vec<u8>> {
    let readings = [word.to_owned(), word.replace('+', " ")].map(|word| percent_decode_str(&word).collect::<Vec<u8>>());
    readings.into_iter().filter(|bytes| bytes != word.as_bytes()).collect()
}

/// The escapes of JSON and of quoted strings like it.
fn json(word: &str) -> Vec<Vec<u8>> {
    let quoted = word.replace("\\\\", "\\u005c").replace("\\\"", "\"").replace('"', "\\\"").replace('\n', "\\n");
    let decoded = word.contains('\\').then(|| serde_json::from_str::<String>(&format!("\"{quoted}\"")).ok());
    decoded.flatten().map(String::into_bytes).into_iter().collect()
}
