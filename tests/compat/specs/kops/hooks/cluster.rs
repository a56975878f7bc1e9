//! What kOps would work out or refuse for a cluster, as far as that needs no cloud.

use ipnet::Ipv4Net;
use specform_runtime::prelude::*;

use crate::resources::cluster::model::Cluster;

pub fn plan(plan: &mut Planning<Cluster>) {
    refuse_removing_etcd(plan);
    keep_default_api(plan);
    if ["cloud_provider", "network_id", "network_cidr", "subnet"].iter().all(|path| plan.is_known(path))
        && let Err(why) = assign_subnet_ranges(plan)
    {
        plan.error("subnet", format!("{why}. Give each subnet a cidr."));
    }
}

fn named<'a>(list: &'a Value, name: &Value) -> Option<&'a Value> {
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
        plan.error("etcd_cluster", format!("The etcd cluster `{name}` cannot be removed, as its data would be lost."));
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

fn range(value: &Value) -> Option<Ipv4Net> {
    value.as_str()?.parse().ok()
}

fn is_free(candidate: &Ipv4Net, used: &[Ipv4Net]) -> bool {
    !used.iter().any(|range| range.contains(candidate) || candidate.contains(range))
}

fn eighths(range: Ipv4Net) -> Vec<Ipv4Net> {
    range.subnets(range.prefix_len() + 3).map(Iterator::collect).unwrap_or_default()
}

/// Cuts the network in eight, and its first free part in eight again for utility subnets. A subnet keeps the range
/// that it was given. In an existing network only the cloud knows what is free, so that is left to kOps.
fn assign_subnet_ranges(plan: &mut Planning<Cluster>) -> Result<(), String> {
    let scope = plan.scope();
    let has_ranges =
        ["aws", "azure", "openstack"].iter().any(|cloud| scope.configured(&format!("cloud_provider.{cloud}")));
    let (network, subnets, old) = (scope.get("network_cidr"), scope.get("subnet"), scope.old("subnet"));
    let needs_range = |(_, subnet): &(usize, &Value)| {
        let is_ipv6_only = subnet.member("type").equals("Private") && subnet.member("ipv6_cidr").is_set();
        let is_given = subnet.member("cidr").is_set() || subnet.member("provider_id").is_set();
        !is_given && !is_ipv6_only && named(&old, subnet.member("name")).is_none()
    };
    let mut waiting: Vec<_> = subnets.items().iter().enumerate().filter(needs_range).collect();
    if waiting.is_empty() || !has_ranges || !network.is_set() || scope.get("network_id").is_set() {
        return Ok(());
    }
    waiting.sort_by_key(|(_, subnet)| subnet.member("zone"));

    let ranges = || {
        subnets.items().iter().enumerate().filter_map(|(index, subnet)| Some((index, range(subnet.member("cidr"))?)))
    };
    let chosen: Vec<_> = ranges()
        .filter(|(index, _)| scope.configured(&format!("subnet.{index}.cidr")))
        .map(|(_, range)| range)
        .collect();
    let mut used: Vec<_> = ranges().map(|(_, range)| range).collect();
    let mut large = eighths(range(&network).ok_or(format!("network_cidr {network} is not an IPv4 range"))?);
    large.retain(|part| is_free(part, &chosen));
    let small = if large.is_empty() { Vec::new() } else { eighths(large.remove(0)) };

    for (index, subnet) in waiting {
        let parts = if subnet.member("type").equals("Utility") { &small } else { &large };
        let part = parts.iter().find(|part| is_free(part, &used));
        let part = part.ok_or(format!("{network} has no free part for the subnet {}", subnet.member("name")))?;
        used.push(*part);
        plan.set(&format!("subnet.{index}.cidr"), Some(part.to_string()));
    }
    Ok(())
}
