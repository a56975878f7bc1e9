//! Instance groups.

use specform_runtime::prelude::*;

use crate::provider::STATE_STORE_ENDPOINT;
use crate::resources::instance_group::model::InstanceGroup;

/// kOps labels each group with its cluster, and that label must not go with the last of the user's.
pub fn keep_cluster_label(group: &InstanceGroup, api: &mut Outgoing) {
    if api.json["metadata"]["labels"].is_null() && !api.scope().old("labels").is_zero() {
        api.put("metadata.labels['kops.k8s.io/cluster']", &group.cluster_name);
    }
}

/// eddycharly/kops stored the cluster's `kubelet` in each group, with the label of its role. Dropping that copy would
/// start an update after a move, so it stays until it would hide a change to the group's own labels or taints.
pub fn keep_merged_kubelet(plan: &mut Planning<InstanceGroup>) {
    let scope = plan.scope();
    let stored = scope.old("kubelet");
    let is_copy = stored.member("node_labels").entries().keys().any(|key| key.starts_with("node-role.kubernetes.io/"));
    if !is_copy || !plan.is_known("kubelet") || scope.configured("kubelet") {
        return;
    }
    if !plan.is_known("node_labels") || !plan.is_known("taints") {
        return plan.set_unknown("kubelet");
    }
    if scope.changed(&["node_labels", "taints"]) {
        return;
    }
    plan.keep("kubelet");
    let mut settings = stored.entries().iter().filter(|(name, _)| !["node_labels", "taints"].contains(&name.as_str()));
    if settings.any(|(_, value)| !value.is_zero()) {
        let advice = "The manifest has a copy of kubelet settings, which win over the cluster's. Write `kubelet {}` in \
                      this group to remove them.";
        plan.warn("kubelet", advice);
    }
}

fn names(run: &Run) -> Result<Vec<Value>> {
    let folder = run.path("{cluster_name}/instancegroup/", &[])?;
    Ok(Value::from(&*run.send(Call::get(&STATE_STORE_ENDPOINT, folder))?).items().to_vec())
}

/// Answers whether this is the cluster's only control-plane group.
pub fn is_last_master(run: &Run) -> Result {
    let is_master = |role: Value| role.matches("^(Master|ControlPlane)$");
    let mut is_last = is_master(run.get("role"));
    for name in names(run)?.into_iter().filter(|name| *name != run.get("name")) {
        let path = run.path("{cluster_name}/instancegroup/{+}", &[name])?;
        let read = || run.send(Call::get(&STATE_STORE_ENDPOINT, path).format(Format::Yaml).ignore(&[404]));
        is_last = is_last && !is_master(Value::from(&read()?["spec"]["role"]));
    }
    run.set_reply(json!(is_last));
    Ok(())
}

/// Answers with the names of the groups that an updater may roll.
#[cfg(feature = "v1_36")]
pub fn not_excluded(run: &Run) -> Result {
    let mut names = names(run)?;
    names.retain(|name| !run.get("rolling_update.exclude_instance_groups").items().contains(name));
    run.set_reply(Value::List(names).to_json());
    Ok(())
}
