//! Checks the provider's settings once the environment has filled them.

use specform_runtime::prelude::*;

pub fn check(settings: &mut Value) -> Result {
    if let Some(url) = settings.member("url").text() {
        settings.set("url", url.trim_end_matches('/').into());
    }
    if ["token", "refresh_token", "client_secret"].iter().any(|name| settings.member(name).is_set()) {
        return Ok(());
    }
    Err(Error::failed(
        "set `token` (RHCS_TOKEN), or `client_id` and `client_secret` (RHCS_CLIENT_ID, RHCS_CLIENT_SECRET)",
    ))
}
