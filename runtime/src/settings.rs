//! Reads the provider's settings as credentials, TLS and stores take them.

use crate::{Value, secrets};

/// A setting as text. An empty one counts as unset.
pub fn setting(settings: &Value, name: &str) -> Option<String> {
    settings.member(name).text().filter(|text| !text.trim().is_empty())
}

/// A token or key, which is kept out of logs from now on, without the line end that `file()` leaves on it.
pub fn secret(settings: &Value, name: &str) -> Option<String> {
    let secret = setting(settings, name)?.trim_start_matches('\u{feff}').trim().to_owned();
    secrets::remember(&secret);
    Some(secret)
}

/// The path, with the home folder for a leading `~/`.
pub(crate) fn expanded(path: &str) -> std::path::PathBuf {
    let in_home = path.strip_prefix('~').and_then(|rest| rest.strip_prefix(std::path::is_separator));
    match (in_home, std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}

/// Reads a text file, whose path may start with `~/`. The error omits the path, which may be a misplaced secret.
pub fn read_file(path: &str) -> std::io::Result<String> {
    Ok(std::fs::read_to_string(expanded(path))?.trim_start_matches('\u{feff}').to_owned())
}

/// The process's variables that are not empty.
#[cfg(feature = "sigv4")]
pub(crate) fn variables() -> std::collections::BTreeMap<String, String> {
    let all = std::env::vars_os().filter_map(|(name, value)| name.into_string().ok().zip(value.into_string().ok()));
    all.filter(|(_, value)| !value.is_empty()).collect()
}

/// Lower-case hexadecimal.
pub fn hex(bytes: impl AsRef<[u8]>) -> String {
    bytes.as_ref().iter().map(|byte| format!("{byte:02x}")).collect()
}
