//! The envelope around the engine's private data.
//!
//! State may pass to and from another provider. Data that one left is ignored here, and ours is a
//! JSON object with a reserved key, which providers written in Go can parse and then pass over.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::{Json, json};

const KEY: &str = ".specform";

pub fn seal(private: &[u8]) -> Vec<u8> {
    if private.is_empty() { Vec::new() } else { json!({ KEY: BASE64_STANDARD.encode(private) }).to_string().into() }
}

pub fn open(sealed: &[u8]) -> Vec<u8> {
    let envelope: Json = serde_json::from_slice(sealed).unwrap_or_default();
    envelope[KEY].as_str().and_then(|text| BASE64_STANDARD.decode(text).ok()).unwrap_or_default()
}
