//! What kOps would work out or refuse for a cluster, as far as that needs no cloud.

use specform_runtime::prelude::*;

use crate::resources::cluster::model::Cluster;

pub fn plan(plan: &mut Planning<Cluster>) {
    refuse_removing_etcd(plan);
    keep_default_api(plan);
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

/// kOps fills in `api` whenever it reads a manifest, and stores that when it next writes one.
fn keep_default_api(plan: &mut Planning<Cluster>) {
    let scope = plan.scope();
    let mut stored = scope.old("api");
    if stored.at("load_balancer.class").equals("Classic") {
        stored.set("load_balancer.class", Value::Null);
    }
    let default = match scope.get("topology.masters").as_str() {
        Some("private") => json!({ "load_balancer": { "type": "Public" } }),
        _ => json!({ "dns": {} }),
    };
    if plan.is_known("api") && plan.is_known("topology.masters") && !scope.configured("api") && stored == default.into()
    {
        plan.keep("api");
    }
}
