//! EKS keeps a cluster's log types in groups, each of which is on or off.

use specform_runtime::prelude::*;

use crate::resources::eks_cluster::model::EksCluster;

const LOG_TYPES: [&str; 5] = ["api", "audit", "authenticator", "controllerManager", "scheduler"];

/// A type that is in neither group would stay as it is.
pub fn send_logging(cluster: &EksCluster, api: &mut Outgoing) {
    let is_wanted = |kind: &&str| cluster.enabled_cluster_log_types.iter().flatten().any(|wanted| wanted == kind);
    let (on, off): (Vec<&str>, Vec<&str>) = LOG_TYPES.into_iter().partition(is_wanted);
    let groups = json!([{ "enabled": true, "types": on }, { "enabled": false, "types": off }]);
    api.json["logging"] = json!({ "clusterLogging": groups });
}

pub fn read_logging(cluster: &mut EksCluster, api: &Incoming) {
    let groups = api.json["logging"]["clusterLogging"].as_array().into_iter().flatten();
    let types = groups.filter(|group| group["enabled"] == true).filter_map(|group| group["types"].as_array());
    cluster.enabled_cluster_log_types = Some(types.flatten().filter_map(Json::as_str).map(str::to_owned).collect());
}
