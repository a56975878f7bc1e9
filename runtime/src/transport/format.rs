//! Bodies to bytes and back.

use specform_core::{number, path};

use super::Format;
use crate::Json;

impl Format {
    pub(crate) fn media_type(self) -> &'static str {
        match self {
            Format::Json => "application/json",
            Format::Yaml => "application/yaml",
            Format::Text => "text/plain; charset=utf-8",
        }
    }

    pub(crate) fn encode(self, body: &Json) -> Vec<u8> {
        match (self, body) {
            (Format::Text, Json::String(_)) => path::text(body, "").into_bytes(),
            #[cfg(feature = "store")]
            (Format::Yaml, _) => super::yaml::write(body).into_bytes(),
            _ => number::print(body).into_bytes(),
        }
    }

    /// The error completes "the reply is".
    pub(crate) fn decode(self, bytes: &[u8]) -> Result<Json, String> {
        let whole = str::from_utf8(bytes).map_err(|error| format!("not UTF-8 text: {error}"))?;
        let text = whole.trim_start_matches('\u{feff}');
        match self {
            Format::Text => Ok(whole.into()),
            _ if text.trim().is_empty() => Ok(Json::Null),
            #[cfg(feature = "store")]
            Format::Yaml => super::yaml::read(text).map_err(|error| format!("not valid YAML: {error}")),
            _ => number::parse(text).map_err(|error| format!("not valid JSON: {error}")),
        }
    }
}
