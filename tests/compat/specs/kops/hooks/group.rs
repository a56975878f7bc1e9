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

/// Answers whether this is the cluster's only control-plane group.
pub fn is_last_master(run: &Run) -> Result {
    let mut is_last = run.get("role").equals("Master");
    let folder = run.path("{cluster_name}/instancegroup/", &[])?;
    let names = Value::from(&*run.send(Call::get(&STATE_STORE_ENDPOINT, folder))?);
    for name in names.items().iter().filter(|name| **name != run.get("name")) {
        let path = run.path("{cluster_name}/instancegroup/{+}", std::slice::from_ref(name))?;
        is_last = is_last
            && run.send(Call::get(&STATE_STORE_ENDPOINT, path).format(Format::Yaml).ignore(&[404]))?["spec"]["role"]
                != "Master";
    }
    run.set_reply(json!(is_last));
    Ok(())
}
