//! The provider's settings, and the one kind of token that is not OAuth's.

use specform_runtime::auth::{self, Chosen};
use specform_runtime::prelude::*;

/// A pull secret, `UUID:BASE64`, is sent as it is.
pub fn pull_secret(settings: &Value) -> Chosen {
    let token = settings.member("token").extract(r"^[0-9a-fA-F-]{36}:[A-Za-z0-9+/=]+\s*$");
    auth::bearer(&Value::from_members([("token", token), ("prefix", "AccessToken".into())]))
}

/// Runs once the environment has filled the settings.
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
