//! Where a cluster's arguments and the API's object differ by more than names.

use specform_runtime::api::path;
use specform_runtime::prelude::*;

use super::versions::keep_alias;
use crate::data_sources::container_cluster::model::ContainerCluster as LookedUp;
use crate::resources::container_cluster::model::ContainerCluster;
use crate::types::cluster_security::model::{MasterAuth, MasterAuthClientCertificateConfig};

pub fn expand(cluster: &ContainerCluster, api: &mut Outgoing) {
    // The API counts a zonal cluster's own zone among its locations.
    let own_zone = cluster.location.iter().filter(|location| Value::from(location.as_str()).matches("-[a-z]$"));
    let zones = cluster.node_locations.as_ref().map(|zones| zones.iter().chain(own_zone).cloned().collect::<Vec<_>>());
    api.put("locations", &zones);

    // With inline pools there is no default pool for the default scopes to go to.
    if cluster.node_pool.is_some() && cluster.node_config.is_none() {
        path::take(&mut api.json, "nodeConfig");
    }

    // An update leaves out the defaults for new pools that GKE chose, or that it is about to.
    let parts = [
        ("", ""),
        (".management", ".management"),
        (".upgrade_settings", ".upgradeSettings"),
        (".upgrade_settings.blue_green_settings", ".upgradeSettings.blueGreenSettings"),
    ];
    for (field, at) in parts {
        if !api.scope().creating()
            && !api.scope().configured(&format!("cluster_autoscaling.auto_provisioning_defaults{field}"))
        {
            path::take(&mut api.json, &format!("autoscaling.autoprovisioningNodePoolDefaults{at}"));
        }
    }

    // IP endpoints that are off can have no settings.
    let is_new = api.scope().creating();
    let ip_endpoints = &mut api.json["controlPlaneEndpointsConfig"]["ipEndpointsConfig"];
    if ip_endpoints["enabled"] == false {
        *ip_endpoints = json!({ "enabled": false });
    } else {
        ip_endpoints["enabled"] = json!(true);
        if is_new {
            ip_endpoints["enablePublicEndpoint"] = json!(ip_endpoints["enablePublicEndpoint"] != false);
        }
    }

    // The control plane's range is still in the older message, which must agree with the newer one.
    if api.json.get("privateClusterConfig").is_some() {
        let private_nodes = cluster.private_cluster_config.as_ref().and_then(|config| config.enable_private_nodes);
        api.put("privateClusterConfig.enablePrivateNodes", &private_nodes);
    }
}

pub fn flatten(cluster: &mut ContainerCluster, api: &Incoming) {
    let zones: Vec<String> = api.read("locations").unwrap_or_default();
    cluster.node_locations = Some(zones.into_iter().filter(|zone| Some(zone) != cluster.location.as_ref()).collect());

    keep_alias(&mut cluster.node_version, api.scope().get("node_version"));
    for (index, pool) in cluster.node_pool.iter_mut().flatten().enumerate() {
        keep_alias(&mut pool.version, api.scope().get(&format!("node_pool.{index}.version")));
    }

    // Every cluster has a policy, if only to hold its version.
    cluster
        .maintenance_policy
        .take_if(|policy| policy.daily_maintenance_window.is_none() && policy.recurring_window.is_none());
    let exclusions =
        cluster.maintenance_policy.iter_mut().flat_map(|policy| &mut policy.maintenance_exclusion).flatten();
    for exclusion in exclusions {
        // GKE works this end out, and moves it.
        if exclusion.exclusion_options.as_ref().is_some_and(|options| options.end_time_behavior.is_some()) {
            exclusion.end_time = None;
        }
    }
}

/// Autopilot chooses these itself. Once it has, `keep_if` holds them.
pub fn leave_to_autopilot(plan: &mut Planning<ContainerCluster>) {
    if !plan.scope().creating() || !plan.scope().get("enable_autopilot").is_true() {
        return;
    }
    if !plan.scope().configured("dns_config.additive_vpc_scope_dns_domain") {
        plan.set_unknown("dns_config");
    }
    let chosen: [(&str, &[&str]); 3] = [
        ("dns_config", &["cluster_dns", "cluster_dns_scope", "cluster_dns_domain"]),
        ("cluster_autoscaling", &["autoscaling_profile"]),
        ("cluster_autoscaling.auto_provisioning_defaults", &["disk_size", "disk_type", "image_type"]),
    ];
    for (block, members) in chosen {
        if plan.scope().get(block).is_set() {
            members.iter().for_each(|member| plan.set_unknown(&format!("{block}.{member}")));
        }
    }
}

/// `taint` holds what a configuration sets, and a data source sets none. `effective_taints` has them all.
pub fn own_no_taints(cluster: &mut LookedUp, _: &Incoming) {
    let pools = cluster.node_pool.iter_mut().flatten().map(|pool| &mut pool.node_config);
    pools.chain([&mut cluster.node_config]).flatten().for_each(|config| config.taint = None);
}

/// The request for a certificate is never returned, but the certificate is.
pub fn infer_client_certificate(auth: &mut MasterAuth, _: &Incoming) {
    let issue_client_certificate = Some(auth.client_certificate.is_some());
    auth.client_certificate_config = Some(MasterAuthClientCertificateConfig { issue_client_certificate });
}
