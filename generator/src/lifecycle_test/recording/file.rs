//! A recording as it is stored.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::model::Json;
use crate::output;
use crate::problem::failure::{Context, Failure};

#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Recording {
    /// The provider's settings, with those from the environment and the defaults.
    pub settings: Json,
    /// The values that `TF_VAR_name` gave to the examples' variables.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub variables: BTreeMap<String, String>,
    pub stages: Vec<Stage>,
}

#[derive(Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    pub stage: String,
    pub calls: Vec<Exchange>,
}

#[derive(Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Exchange {
    /// `call`, which is the method and the URL, and any `headers` and `body`.
    pub request: Json,
    /// How many more times the request got this reply.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub repeats: u32,
    pub reply: Json,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

/// Such as `GET https://example.com/things`.
pub fn call(request: &Json) -> &str {
    request["call"].as_str().unwrap_or_default()
}

impl Exchange {
    pub fn is_read(&self) -> bool {
        matches!(call(&self.request).split(' ').next(), Some("GET" | "HEAD" | "SESSION"))
    }
}

impl Recording {
    pub fn read(path: &Path) -> Result<Self, Failure> {
        let text = fs::read_to_string(path).cannot("read", path)?;
        serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|why| {
            Failure::Finding(format!("{} is no recording: {why}; make it again with --real --record", path.display()))
        })
    }

    pub fn write(&self, path: &Path) -> Result<(), Failure> {
        output::replace(path, |new| fs::write(new, serde_json::to_string_pretty(self)? + "\n"))
    }
}
