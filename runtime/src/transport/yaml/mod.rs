//! YAML 1.1, which is what Kubernetes tools read and write. The parser underneath knows only 1.2.

mod read;
mod write;

pub(super) use read::read;
pub(super) use write::write;

/// What YAML 1.1 makes of a word without quotes.
fn boolean(word: &str) -> Option<bool> {
    match word {
        "y" | "Y" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" | "true" | "True" | "TRUE" => Some(true),
        "n" | "N" | "no" | "No" | "NO" | "off" | "Off" | "OFF" | "false" | "False" | "FALSE" => Some(false),
        _ => None,
    }
}
