//! Finds the API's own words in the body of an error reply.

pub(crate) mod complaint;

use self::complaint::Complaint;
use crate::{Json, Value, secrets};

const COMMON_PATHS: &[&str] = &[
    "error.message",
    "message",
    "Message",
    "error_description",
    "detail",
    "errorMessage",
    "error_msg",
    "errors.0.message",
    "errors.0.detail",
    "reason",
    "error",
    "title",
];
const LONGEST: usize = 2000;

/// The text at the first of `paths` that has any, else at a common place, else whatever text there is.
pub(crate) fn find(body: &str, paths: &[&str]) -> Option<String> {
    let text = match serde_json::from_str::<Json>(body).map(Value::from) {
        Ok(body) => summary(&body, paths),
        Err(_) if body.trim_start().starts_with('<') => markup_summary(body)?.to_owned(),
        Err(_) => body.to_owned(),
    };
    shortened(&text)
}

/// The message, and what is said of each field unless the message says that already.
fn summary(body: &Value, paths: &[&str]) -> String {
    let complaints = complaint::all(body);
    let mut found = paths.iter().chain(COMMON_PATHS).filter_map(|path| body.at(path).as_str());
    let message = found.find(|text| !text.trim().is_empty());
    let is_lacking = |text: &str| complaints.iter().any(|it| it.text == text && !text.contains(&it.place));
    let message = message.filter(|text| !is_lacking(text));
    let is_new = |it: &&Complaint| !message.is_some_and(|text| text.contains(&it.text) && text.contains(&it.place));
    let details = complaints.iter().filter(is_new).map(|it| format!("{}: {}", it.place, it.text));
    let parts: Vec<String> = message.map(str::to_owned).into_iter().chain(details).collect();
    if parts.is_empty() { strings(body).join("; ") } else { parts.join("; ") }
}

/// A reply as a message quotes it.
pub(crate) fn quote(reply: &Json) -> String {
    if reply.is_null() {
        "it is empty".to_owned()
    } else {
        shortened(&specform_core::number::print(reply)).unwrap_or_default()
    }
}

pub(crate) fn shortened(text: &str) -> Option<String> {
    // Redacted before it is cut, or half a secret could get through.
    let text = secrets::redact(text);
    let text = text.trim();
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => Some(format!("{}...", &text[..end])),
        None => (!text.is_empty()).then(|| text.to_owned()),
    }
}

fn strings(value: &Value) -> Vec<&str> {
    match value {
        Value::String(text) => vec![text],
        _ => value.items().iter().chain(value.entries().values()).flat_map(strings).collect(),
    }
}

/// The message of an XML error, or the title of a gateway's error page.
fn markup_summary(page: &str) -> Option<&str> {
    let (_, rest) = page.split_once("<Message>").or_else(|| page.split_once("<title>"))?;
    rest.split('<').next()
}
