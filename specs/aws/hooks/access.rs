//! Tokens for a cluster, and the times of its access policies.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use specform_runtime::api::timestamp;
use specform_runtime::prelude::*;

use crate::provider::STS_ENDPOINT;
use crate::resources::eks_access_policy_association::model::EksAccessPolicyAssociation;

/// A token is a signed question to STS, which the cluster sends on to learn who signed it.
pub fn make_token(run: &Run) -> Result {
    let call =
        Call::get(&STS_ENDPOINT, "/".to_owned()).query("Action", "GetCallerIdentity").query("Version", "2011-06-15");
    // The cluster takes it for 15 minutes, whatever this says.
    let url = run.presign(call.header("x-k8s-aws-id", run.get("name")), Duration::from_secs(60))?;
    run.set_reply(json!({ "token": format!("k8s-aws-v1.{}", BASE64_URL_SAFE_NO_PAD.encode(url)) }));
    Ok(())
}

pub fn read_times(association: &mut EksAccessPolicyAssociation, api: &Incoming) {
    association.associated_at = api.read("associatedAt").and_then(as_go_prints);
    association.modified_at = api.read("modifiedAt").and_then(as_go_prints);
}

/// hashicorp/aws stores these two as `2026-01-01 00:00:00.25 +0000 UTC`.
fn as_go_prints(seconds: f64) -> Option<String> {
    let whole = timestamp(seconds.into()).text()?.replace('T', " ").replace('Z', "");
    let fraction = format!(".{:03}", (seconds * 1000.0) as i64 % 1000);
    Some(format!("{whole}{} +0000 UTC", fraction.trim_end_matches('0').trim_end_matches('.')))
}
