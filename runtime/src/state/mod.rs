//! Stored state, which any earlier version of a provider may have written.

mod flatmap;
#[cfg(test)]
mod tests;
mod upgrade;

use std::collections::BTreeMap;

use crate::Value;
use crate::codec;
use crate::schema::{Resource, Style};

pub enum Source<'a> {
    Json(&'a [u8]),
    /// As Terraform wrote state before 0.12.
    Flatmap(&'a BTreeMap<String, String>),
}

/// Brings state of `version` to the resource's present shape, or says why that would lose a value.
pub fn open(resource: &Resource, style: Style, version: i64, source: Source) -> Result<Value, String> {
    if version > resource.version {
        return Err(format!(
            "A newer provider wrote it: the state has version {version}, and this provider reads up to version {}. \
             Upgrade the provider.",
            resource.version
        ));
    }
    let mut state = match source {
        Source::Json(bytes) => codec::parse_json(bytes).map_err(|error| format!("It is not valid JSON: {error}."))?,
        Source::Flatmap(entries) => flatmap::expand(entries),
    };
    let failed = |reason| format!("Going from version {version} to {} would lose a value: {reason}.", resource.version);
    upgrade::run(resource, version, &mut state).map_err(failed)?;
    codec::decode(resource.block, style, state).map_err(|mismatch| failed(mismatch.to_string()))
}
