//! The address ranges that kOps would pick. They are stored, as it would pick anew at each update.

use ipnet::Ipv4Net;
use specform_runtime::prelude::*;

use super::cluster::named;
use crate::resources::cluster::model::Cluster;

/// Each field's path with its range, or why there is none.
type Assigned = Result<Vec<(String, Ipv4Net)>, String>;

const ALIAS_RANGES: [(&str, u8); 2] = [("pod_cidr", 14), ("service_cluster_ip_range", 20)];

pub fn plan(plan: &mut Planning<Cluster>) {
    let scope = plan.scope();
    let is_on = |cloud: &str| scope.configured(&format!("cloud_provider.{cloud}"));
    let (network, subnets) = (scope.get("network_cidr"), scope.get("subnet"));
    let inputs = ["cloud_provider", "network_id", "network_cidr", "subnet", "pod_cidr", "service_cluster_ip_range"];
    if !inputs.iter().all(|path| plan.is_known(path)) {
        let is_open = |path: &&str| needs_alias_range(&scope, path);
        let open: Vec<_> = ALIAS_RANGES.map(|(path, _)| path).into_iter().filter(is_open).collect();
        return open.into_iter().for_each(|path| plan.set_unknown(path));
    }
    let is_unstored = scope.old("subnet").items().iter().any(lacks_range) && subnets.items().iter().any(lacks_range);
    let is_gce = is_on("gce");
    let assigned = match () {
        () if is_gce => on_gce(&scope),
        () if !["aws", "azure", "openstack"].into_iter().any(is_on) => return,
        () if !network.is_set() || scope.get("network_id").is_set() => return,
        () => in_eighths(&network, &subnets, &scope.old("subnet"), |path| scope.configured(path)),
    };
    match assigned {
        Ok(ranges) => ranges.into_iter().for_each(|(path, range)| plan.set(&path, Some(range.to_string()))),
        Err(why) if plan.prior().is_some() => plan.refuse("subnet", why),
        Err(why) => plan.error("subnet", why),
    }
    if is_gce && is_unstored {
        plan.warn(
            "subnet",
            "A subnet has no stored range, so kOps will try to move it. Set its `cidr` to the one it has.",
        );
    }
}

fn range(value: &Value) -> Option<Ipv4Net> {
    value.as_str()?.parse().ok()
}

fn is_free(candidate: &Ipv4Net, used: &[Ipv4Net]) -> bool {
    !used.iter().any(|range| range.contains(candidate) || candidate.contains(range))
}

fn lacks_range(subnet: &Value) -> bool {
    let is_ipv6_only = subnet.member("type").equals("Private") && subnet.member("ipv6_cidr").is_set();
    !subnet.member("cidr").is_set() && !subnet.member("provider_id").is_set() && !is_ipv6_only
}

fn needs_alias_range(scope: &Scope, path: &str) -> bool {
    let has_aliases = scope.configured("cloud_provider.gce") && scope.configured("networking.gce");
    has_aliases && scope.creating() && !scope.get(path).is_set()
}

/// The new subnets that need a range, by index.
fn waiting<'a>(subnets: &'a Value, old: &Value) -> Vec<(usize, &'a Value)> {
    let is_waiting = |(_, subnet): &(usize, &Value)| lacks_range(subnet) && named(old, subnet.member("name")).is_none();
    subnets.items().iter().enumerate().filter(is_waiting).collect()
}

/// Takes the first free parts of 10.0.0.0/8 but for the lowest. In an existing network only GCE knows what is free.
fn on_gce(scope: &Scope) -> Assigned {
    let subnets = scope.get("subnet");
    let is_new = |path: &str| needs_alias_range(scope, path);
    let aliases = ALIAS_RANGES.into_iter().filter(|(path, _)| is_new(path)).map(|(path, size)| (path.to_owned(), size));
    let nodes = waiting(&subnets, &scope.old("subnet")).into_iter().map(|(at, _)| (format!("subnet.{at}.cidr"), 20));
    let given = subnets.items().iter().map(|subnet| subnet.member("cidr").clone());
    let mut used: Vec<_> =
        given.chain(ALIAS_RANGES.map(|(path, _)| scope.get(path))).filter_map(|it| range(&it)).collect();
    let assign = |(path, size): (String, u8)| {
        let parts = range(&"10.0.0.0/8".into()).and_then(|all| all.subnets(size).ok());
        let part = parts.into_iter().flatten().skip(1).find(|part| is_free(part, &used));
        let part = part.filter(|_| !scope.get("network_id").is_set());
        used.extend(part);
        let advice = format!("Set {path} to a range that is free in the network.");
        part.map(|part| (path, part)).ok_or(advice)
    };
    aliases.chain(nodes).map(assign).collect()
}

fn eighths(range: Ipv4Net) -> Vec<Ipv4Net> {
    range.subnets(range.prefix_len() + 3).map(Iterator::collect).unwrap_or_default()
}

/// Cuts the network in eight, and its first free part in eight again for utility subnets. A subnet keeps the range
/// that it was given. `is_chosen` says which ranges did not come from here.
fn in_eighths(network: &Value, subnets: &Value, old: &Value, is_chosen: impl Fn(&str) -> bool) -> Assigned {
    let mut waiting = waiting(subnets, old);
    // Where kOps gave out ranges that were not stored, only it knows which are taken.
    if waiting.is_empty() || waiting.len() < subnets.items().iter().filter(|subnet| lacks_range(subnet)).count() {
        return Ok(Vec::new());
    }
    waiting.sort_by_key(|(_, subnet)| subnet.member("zone"));

    let ranges = || subnets.items().iter().enumerate().filter_map(|(at, it)| Some((at, range(it.member("cidr"))?)));
    let chosen: Vec<_> = ranges().filter(|(at, _)| is_chosen(&format!("subnet.{at}.cidr"))).map(|it| it.1).collect();
    let mut used: Vec<_> = ranges().map(|(_, range)| range).collect();
    let mut large = range(network).map(eighths).unwrap_or_default();
    large.retain(|part| is_free(part, &chosen));
    let small = if large.is_empty() { Vec::new() } else { eighths(large.remove(0)) };

    let assign = |(at, subnet): (usize, &Value)| {
        let parts = if subnet.member("type").equals("Utility") { &small } else { &large };
        let part = parts.iter().find(|part| is_free(part, &used)).copied();
        used.extend(part);
        let why = format!("{network} has no free part for the subnet {}. Give it a cidr.", subnet.member("name"));
        part.map(|part| (format!("subnet.{at}.cidr"), part)).ok_or(why)
    };
    waiting.into_iter().map(assign).collect()
}

/// Asks EC2 for the range of an existing VPC, and gives new subnets parts of it that the cluster's others do not have.
pub fn fill_from_vpc(run: &Run) -> Result {
    if !run.get("network_cidr").is_set() {
        run.set("network_cidr", ask_range(run, "DescribeVpcs", "VpcId.1", &run.get("network_id"))?);
    }
    let (mut subnets, old) = (run.get("subnet"), run.old("subnet"));
    if waiting(&subnets, &old).is_empty() {
        return Ok(());
    }
    for (at, subnet) in run.get("subnet").items().iter().enumerate() {
        let id = subnet.member("provider_id");
        if id.is_set() && !subnet.member("cidr").is_set() {
            subnets.set(&format!("{at}.cidr"), ask_range(run, "DescribeSubnets", "SubnetId.1", id)?);
        }
    }
    let is_chosen = |path: &str| run.configured(path) || run.configured(&path.replace("cidr", "provider_id"));
    let assigned = in_eighths(&run.get("network_cidr"), &subnets, &old, is_chosen).map_err(Error::failed)?;
    assigned.into_iter().for_each(|(path, range)| run.set(&path, range.to_string()));
    Ok(())
}

fn ask_range(run: &Run, action: &str, parameter: &str, id: &Value) -> Result<Value> {
    let (id, region) = (id.text().unwrap_or_default(), run.get("subnet.0.zone").extract(r"^[a-z-]+-\d+").text());
    let form = [("Action", action), ("Version", "2016-11-15"), (parameter, &id)];
    let failure = |why: &str| Error::failed(format!("cannot look up the range of {id}, so configure it: {why}"));
    let xml = run.with_timeout("1m".into(), || {
        run.ask_aws("ec2", region.as_deref(), &form).map(|xml| run.set_reply(xml.into()))
    });
    xml.map_err(|error| failure(&error.message))?;
    // A VPC lists its further ranges in the same kind of element.
    let xml = run.reply("").text().unwrap_or_default();
    let (before, rest) = xml.split_once("<cidrBlockAssociationSet>").unwrap_or((&xml, ""));
    let own = before.to_owned() + rest.split_once("</cidrBlockAssociationSet>").map_or("", |(_, after)| after);
    Some(Value::from(own).extract("<cidrBlock>([^<]+)<")).filter(Value::is_set).ok_or_else(|| failure("EC2 gave none"))
}
