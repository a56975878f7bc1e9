//! Numbers that keep every digit.
//!
//! [`Json`] holds a 64-bit integer or a double, and rounds anything longer. Such a number therefore travels inside a
//! `Json` as marked text, which [`parse`] makes and [`print`] writes as a number again. `serde_json`'s own
//! `arbitrary_precision` is not used: it would turn each number that a hook hands to another serialiser into a map.

use std::borrow::Cow;

use crate::{Json, Value};

/// Unicode reserves this character for use inside a program.
const MARK: char = '\u{fdd0}';
/// Beyond any double. A larger exponent could fill the memory with zeros.
const MAX_EXPONENT: i32 = 1100;

/// The one spelling that a number has: no exponent, and no needless zero. None if the text is no number.
pub fn read(text: &str) -> Option<Value> {
    if let Ok(whole) = text.parse() {
        return Some(Value::Int(whole));
    }
    let (negative, rest) = crate::scalar::sign(text);
    let (whole, fraction, rest) = crate::scalar::decimal(rest);
    let exponent: i32 = if rest.is_empty() { 0 } else { rest.strip_prefix(['e', 'E'])?.parse().ok()? };
    if whole.len() + fraction.len() == 0 || !(-MAX_EXPONENT..=MAX_EXPONENT).contains(&exponent) {
        return None;
    }
    let [before, after] = [-exponent, exponent].map(|count| "0".repeat(count.max(0) as usize));
    let digits = format!("0{before}{whole}{fraction}{after}");
    let (whole, fraction) = digits.split_at(1 + whole.len() + after.len());
    let whole = &whole[whole.find(|digit| digit != '0').unwrap_or(whole.len() - 1)..];
    let text = format!("{}{whole}.{}", if negative { "-" } else { "" }, fraction.trim_end_matches('0'));
    let text = text.trim_end_matches('.');
    Some(text.parse().map_or_else(|_| Value::Decimal(text.to_owned()), Value::Int))
}

/// A number in the spelling that [`read`] gives, as JSON.
pub(crate) fn to_json(digits: &str) -> Json {
    let is_double = |double: &f64| {
        // Some servers print every double with 17 digits, so that 0.1 is 0.10000000000000001.
        let spellings = [double.to_string(), format!("{double:.16e}")];
        digits.contains('.')
            && spellings.iter().any(|text| read(text).and_then(|it| it.text()).as_deref() == Some(digits))
    };
    let whole = digits.parse::<i64>().map(Json::from).or_else(|_| digits.parse::<u64>().map(Json::from));
    whole
        .ok()
        .or_else(|| digits.parse().ok().filter(is_double).map(Json::from))
        .unwrap_or_else(|| format!("{MARK}{digits}").into())
}

/// The digits of a number that is too long for [`Json`].
pub fn long(json: &Json) -> Option<&str> {
    json.as_str()?.strip_prefix(MARK).filter(|digits| is_canonical(digits))
}

fn is_canonical(digits: &str) -> bool {
    matches!(read(digits), Some(Value::Decimal(same)) if same == digits)
}

/// Reads JSON text without rounding.
pub fn parse(text: &str) -> serde_json::Result<Json> {
    let marked = rewrite(text, |token| {
        // A double holds any 15 digits.
        let may_be_long = !token.starts_with('"') && (token.len() > 15 || token.contains(['e', 'E']));
        let json = may_be_long.then(|| read(token))??.to_json();
        json.is_string().then(|| json.to_string())
    });
    if let Cow::Owned(_) = marked {
        // Marking must neither mend a malformed text nor move the column of its error.
        serde_json::from_str::<serde::de::IgnoredAny>(text)?;
    }
    serde_json::from_str(&marked)
}

/// Writes JSON text without rounding.
pub fn print(json: &Json) -> String {
    let text = json.to_string();
    if !text.contains(MARK) {
        return text;
    }
    let unmarked = |token: &str| {
        let digits = token.strip_prefix('"')?.strip_suffix('"')?.strip_prefix(MARK)?;
        is_canonical(digits).then(|| digits.to_owned())
    };
    rewrite(&text, unmarked).into_owned()
}

/// Offers each number and each string of a JSON text, keys apart, to `change`.
fn rewrite(text: &str, change: impl Fn(&str) -> Option<String>) -> Cow<'_, str> {
    let (bytes, mut changed, mut copied, mut at) = (text.as_bytes(), String::new(), 0, 0);
    while let Some(first) = bytes.get(at) {
        let start = at;
        at += 1;
        match first {
            b'"' => {
                while bytes.get(at).is_some_and(|byte| *byte != b'"') {
                    at += if bytes[at] == b'\\' { 2 } else { 1 };
                }
                at = bytes.len().min(at + 1);
            }
            b'-' | b'0'..=b'9' => at += bytes[at..].iter().take_while(|byte| b"0123456789+-.eE".contains(byte)).count(),
            _ => continue,
        }
        if let Some(new) = change(&text[start..at]).filter(|_| bytes.get(at) != Some(&b':')) {
            changed.extend([&text[copied..start], &new]);
            copied = at;
        }
    }
    if copied == 0 { text.into() } else { (changed + &text[copied..]).into() }
}

/// Whether two values are equal, but for fractions that are the same double. Most APIs keep no more of a fraction
/// than that, while a whole number that comes back rounded is another number.
pub fn same(first: &Value, second: &Value) -> bool {
    match (first, second) {
        (Value::Decimal(text), _) | (_, Value::Decimal(text)) if text.contains('.') => {
            first.as_f64() == second.as_f64()
        }
        (Value::List(first), Value::List(second)) => {
            first.len() == second.len() && first.iter().zip(second).all(|(first, second)| same(first, second))
        }
        (Value::Map(first), Value::Map(second)) => {
            first.keys().eq(second.keys())
                && first.values().zip(second.values()).all(|(first, second)| same(first, second))
        }
        _ => first == second,
    }
}
