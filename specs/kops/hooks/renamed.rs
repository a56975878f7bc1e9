//! Settings that kOps 1.36 shows in a new form and stores in the old one. A configuration may use either.
#![cfg(feature = "v1_36")]

use specform_runtime::prelude::*;

use crate::resources::cluster::model::Cluster;
use crate::types::oidc::model::Oidc;

const OLD_ROLE: &str = "master";
const NEW_ROLE: &str = "control-plane";
/// The members of `kube_api_server` that are stored where those of `authentication.oidc` are.
const OIDC_FLAGS: [&str; 7] = [
    "oidc_issuer_url",
    "oidc_client_id",
    "oidc_username_claim",
    "oidc_username_prefix",
    "oidc_groups_claim",
    "oidc_groups_prefix",
    "oidc_required_claim",
];

pub fn expand_claims(oidc: &Oidc, api: &mut Outgoing) {
    let groups = oidc.groups_claims.as_ref().filter(|claims| !claims.is_empty());
    api.put("oidcGroupsClaim", &groups.map(|claims| claims.join(",")));
    let required = oidc.required_claims.iter().flatten().map(|(claim, value)| format!("{claim}={value}"));
    api.put("oidcRequiredClaim", &Some(required.collect::<Vec<_>>()).filter(|claims| !claims.is_empty()));
}

pub fn flatten_claims(oidc: &mut Oidc, api: &Incoming) {
    oidc.groups_claims = api.read::<String>("oidcGroupsClaim").map(|all| all.split(',').map(str::to_owned).collect());
    let entry = |text: &String| {
        let (claim, value) = text.split_once('=').unwrap_or((text, ""));
        (claim.to_owned(), value.to_owned())
    };
    oidc.required_claims = api.read::<Vec<String>>("oidcRequiredClaim").map(|all| all.iter().map(entry).collect());
}

pub fn expand_cluster(cluster: &Cluster, api: &mut Outgoing) {
    if let Some(policy) = cluster.additional_policies.as_ref().and_then(|policies| policies.get(NEW_ROLE)) {
        specform_runtime::api::path::take(&mut api.json["spec"]["additionalPolicies"], NEW_ROLE);
        api.put(&format!("spec.additionalPolicies.{OLD_ROLE}"), policy);
    }
}

/// Shows each setting in the form that state has it in, and otherwise in the new one.
pub fn flatten_cluster(cluster: &mut Cluster, api: &Incoming) {
    let before = |path: &str| api.scope().get(path);
    if !before("additional_policies").member(OLD_ROLE).is_set()
        && let Some(policies) = &mut cluster.additional_policies
        && let Some(policy) = policies.remove(OLD_ROLE)
    {
        policies.insert(NEW_ROLE.to_owned(), policy);
    }

    let has_flags = OIDC_FLAGS.iter().any(|flag| before("kube_api_server").member(flag).is_set());
    if !has_flags && let Some(server) = &mut cluster.kube_api_server {
        server.oidc_issuer_url = None;
        server.oidc_client_id = None;
        server.oidc_username_claim = None;
        server.oidc_username_prefix = None;
        server.oidc_groups_claim = None;
        server.oidc_groups_prefix = None;
        server.oidc_required_claim = None;
    }
    if let Some(authentication) = &mut cluster.authentication {
        let is_unwanted = |oidc: &mut Oidc| has_flags || *oidc == Oidc::default();
        authentication.oidc.take_if(|oidc| is_unwanted(oidc) && !before("authentication.oidc").is_set());
    }
    // It has no place of its own in the manifest, so it would always be there.
    cluster.authentication.take_if(|authentication| *authentication == Default::default());
}

/// Writing the control plane's other name is no change.
pub fn keep_policies(plan: &mut Planning<Cluster>) {
    let renamed = |policies: Value| {
        let entries = policies.entries().iter();
        Value::from_members(entries.map(|(role, it)| (if role == OLD_ROLE { NEW_ROLE } else { role }, it.clone())))
    };
    let path = "additional_policies";
    if plan.is_known(path) && renamed(plan.scope().old(path)) == renamed(plan.scope().get(path)) {
        plan.keep(path);
    }
}
