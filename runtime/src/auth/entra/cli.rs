//! The account that the Azure CLI is signed in to.

use crate::auth::setting;
use crate::transport::helper;
use crate::{Error, Json, Result, Value, json, program};

async fn run(arguments: &[&str]) -> Result<Json> {
    let mut command = program::command("az");
    command.args(arguments).arg("-o=json");
    let said = |why| Error::failed(format!("no other credentials were given, and {why}"));
    helper::json(command, "the Azure CLI (`az`)").await.map_err(said)
}

/// The default subscription, with its `id` and its `user`.
pub(super) async fn account() -> Result<Json> {
    run(&["account", "show"]).await
}

/// In the form of a token endpoint's reply.
pub(super) async fn token(settings: &Value, scope: &str, other_tenant: Option<&str>) -> Result<Json> {
    let (subscription, tenant) = (setting(settings, "subscription_id"), setting(settings, "tenant_id"));
    let mut arguments = vec!["account", "get-access-token", "--scope", scope];
    // The CLI takes only one of the two. A subscription also tells it which of several accounts is meant.
    match (other_tenant, &subscription, &tenant) {
        (Some(tenant), ..) => arguments.extend(["--tenant", tenant]),
        (None, Some(subscription), _) => arguments.extend(["--subscription", subscription]),
        (None, None, Some(tenant)) if can_choose_tenant().await? => arguments.extend(["--tenant", tenant]),
        _ => {}
    }
    let printed = run(&arguments).await?;
    Ok(json!({ "access_token": printed["accessToken"], "expires_on": printed["expires_on"] }))
}

/// Not in Cloud Shell, nor as a managed identity.
async fn can_choose_tenant() -> Result<bool> {
    if std::env::var("AZUREPS_HOST_ENVIRONMENT").is_ok_and(|host| host.starts_with("cloud-shell/")) {
        return Ok(false);
    }
    Ok(!matches!(account().await?["user"]["name"].as_str(), Some("systemAssignedIdentity" | "userAssignedIdentity")))
}
