//! What kOps would work out or refuse for a cluster, as far as that needs no cloud.

use specform_runtime::prelude::*;

use super::paths::{IS_1_36, SUBNETS};
use crate::resources::cluster::model::Cluster;

pub fn plan(plan: &mut Planning<Cluster>) {
    refuse_removing_etcd(plan);
    keep_default_api(plan);
    #[cfg(feature = "v1_36")]
    super::renamed::keep_policies(plan);
    super::ranges::plan(plan);
}

pub fn named<'a>(list: &'a Value, name: &Value) -> Option<&'a Value> {
    list.items().iter().find(|item| item.member("name") == name)
}

fn refuse_removing_etcd(plan: &mut Planning<Cluster>) {
    // Under another name it is another cluster.
    if !plan.is_known("name") || plan.scope().changed(&["name"]) || !plan.is_known("etcd_cluster") {
        return;
    }
    let (old, new) = (plan.scope().old("etcd_cluster"), plan.scope().get("etcd_cluster"));
    for name in old.items().iter().map(|etcd| etcd.member("name")).filter(|name| named(&new, name).is_none()) {
        let name = name.text().unwrap_or_default();
        plan.refuse("etcd_cluster", format!("The etcd cluster `{name}` cannot be removed, as its data would be lost."));
    }
}

/// kOps 1.25 fills in `api` whenever it reads a manifest, and stores that when it next writes one.
fn keep_default_api(plan: &mut Planning<Cluster>) {
    let scope = plan.scope();
    if !plan.is_known("api") || scope.configured("api") {
        return;
    }
    // State from the Go providers has zeros for what is unset.
    let mut stored = without_zeros(&scope.old("api"));
    if stored.at("load_balancer.class").equals("Classic") {
        stored.set("load_balancer.class", Value::Null);
    }
    if IS_1_36 && *stored.member("public_name") == scope.text("api.{name}", &[]) {
        stored.set("public_name", Value::Null);
    }
    let is_for_private = match () {
        () if stored == json!({ "load_balancer": { "type": "Public" } }).into() => true,
        () if stored == json!({ "dns": {} }).into() => false,
        () if IS_1_36 && stored == Value::object() => return plan.keep("api"),
        () => return,
    };
    if !plan.is_known(if IS_1_36 { SUBNETS } else { "topology.masters" }) {
        plan.set_unknown("api");
    } else if is_private(&scope) == Some(is_for_private) {
        plan.keep("api");
    }
}

/// kOps 1.36 goes by the control plane's subnets. Where there are both kinds, only the groups say which those are.
fn is_private(scope: &Scope) -> Option<bool> {
    if !IS_1_36 {
        return Some(scope.get("topology.masters").equals("private"));
    }
    let has = |kind: &str| scope.get(SUBNETS).items().iter().any(|subnet| subnet.member("type").equals(kind));
    (has("Private") != has("Public")).then(|| has("Private"))
}

fn without_zeros(object: &Value) -> Value {
    Value::from_members(object.entries().iter().filter_map(|(name, value)| match value {
        Value::Map(_) => Some((name.as_str(), without_zeros(value))),
        _ => (!value.is_zero()).then(|| (name.as_str(), value.clone())),
    }))
}
