//! JSON to block-style YAML that means the same in versions 1.1 and 1.2.

use specform_core::number;

use super::boolean;
use crate::Json;

/// Parsers look only 1024 characters ahead for the colon after a key.
const LONGEST_SIMPLE_KEY: usize = 1000;

pub fn write(document: &Json) -> String {
    let mut out = String::new();
    node(document, 0, &mut out);
    out
}

/// Writes from where `out` stands to the end of a line. Further lines start at `indent`.
fn node(value: &Json, indent: usize, out: &mut String) {
    let margin = " ".repeat(indent);
    match value {
        _ if let Some(digits) = number::long(value) => out.extend([digits, "\n"]),
        Json::Array(items) if !items.is_empty() => {
            for (index, item) in items.iter().enumerate() {
                out.extend([if index > 0 { &margin } else { "" }, "- "]);
                node(item, indent + 2, out);
            }
        }
        Json::Object(entries) if !entries.is_empty() => {
            for (index, (key, member)) in entries.iter().enumerate() {
                let key = scalar(key);
                let key = if key.len() > LONGEST_SIMPLE_KEY { format!("? {key}\n{margin}") } else { key };
                let (gap, inner) = match member {
                    Json::Array(items) if !items.is_empty() => (format!("\n{margin}"), indent),
                    Json::Object(entries) if !entries.is_empty() => (format!("\n{margin}  "), indent + 2),
                    _ => (" ".to_owned(), indent + 2),
                };
                out.extend([if index > 0 { &margin } else { "" }, &key, ":", &gap]);
                node(member, inner, out);
            }
        }
        Json::String(text) if indent > 0 && suits_a_block(text) => {
            out.push_str(if text.ends_with('\n') { "|\n" } else { "|-\n" });
            for line in text.lines() {
                out.extend([if line.is_empty() { "" } else { &margin }, line, "\n"]);
            }
        }
        Json::String(text) => out.extend([&scalar(text), "\n"]),
        Json::Number(number) if number.is_f64() => out.extend([&float(&number.to_string()), "\n"]),
        other => out.extend([&other.to_string(), "\n"]),
    }
}

/// YAML 1.1 wants a point in a float, and a sign on its exponent.
fn float(text: &str) -> String {
    let Some((mantissa, exponent)) = text.split_once('e') else { return text.to_owned() };
    let point = if mantissa.contains('.') { "" } else { ".0" };
    let sign = if exponent.starts_with(['-', '+']) { "" } else { "+" };
    format!("{mantissa}{point}e{sign}{exponent}")
}

fn scalar(text: &str) -> String {
    if is_safe_unquoted(text) {
        return text.to_owned();
    }
    let mut quoted = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => quoted.extend(['\\', character]),
            '\n' => quoted.push_str("\\n"),
            _ if is_printable(character) => quoted.push(character),
            _ => quoted.push_str(&format!("\\u{:04X}", u32::from(character))),
        }
    }
    quoted + "\""
}

fn is_safe_unquoted(text: &str) -> bool {
    // Every number, date and time is spelled with these alone.
    let numeric = |c: char| c.is_ascii_hexdigit() || "xXoOpPtTzZ_.,:+- ".contains(c);
    let reads_as_text = match text.chars().next() {
        Some('0'..='9') => !text.chars().all(numeric),
        Some('a'..='z' | 'A'..='Z' | '/') => {
            let word = text.to_ascii_lowercase();
            boolean(&word).is_none() && word != "null"
        }
        _ => false,
    };
    reads_as_text
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "._-/:=@+,%* ".contains(c))
        && !text.contains(": ")
        && !text.ends_with([':', ' '])
}

fn suits_a_block(text: &str) -> bool {
    text.contains('\n')
        && !text.starts_with([' ', '\n'])
        && !text.ends_with("\n\n")
        && text.lines().all(|line| !line.ends_with(' '))
        && text.chars().all(|c| c == '\n' || is_printable(c))
}

/// Leaves out what YAML forbids, and what 1.1 takes for a line break.
fn is_printable(character: char) -> bool {
    !character.is_control() && !matches!(character, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}
