//! Upstream's state holds a node's scripts only as hashes.

use specform_runtime::auth::aws_lc_rs::digest::{SHA1_FOR_LEGACY_USE_ONLY, digest};
use specform_runtime::auth::base64::prelude::{BASE64_STANDARD, Engine};
use specform_runtime::auth::hex;

/// Whether either is the other's hash. A read compares them the other way round from a plan.
pub fn same(first: &str, second: &str) -> bool {
    hash(first) == second || hash(second) == first
}

fn hash(script: &str) -> String {
    let plain = BASE64_STANDARD.decode(script.replace(['\r', '\n'], "")).unwrap_or_else(|_| script.into());
    hex(digest(&SHA1_FOR_LEGACY_USE_ONLY, &plain))
}
