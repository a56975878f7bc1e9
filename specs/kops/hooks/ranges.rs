//! The address ranges that kOps would pick. They are stored, as it would pick anew at each update.

use ipnet::Ipv4Net;
use specform_runtime::prelude::*;

use super::cluster::named;
use super::paths::*;
use crate::resources::cluster::model::Cluster;

/// Each field's path with its range, or why there is none.
type Assigned = Result<Vec<(String, Ipv4Net)>, String>;

/// On GCE, with their prefix lengths.
const ALIAS_RANGES: [(&str, u8); 2] = [(POD_RANGE, 14), (SERVICE_RANGE, if IS_1_36 { 16 } else { 20 })];
const ALIAS_PLUGINS: &[&str] = if IS_1_36 { &["networking.gcp", "networking.kindnet"] } else { &["networking.gce"] };

pub fn plan(plan: &mut Planning<Cluster>) {
    let scope = plan.scope();
    let is_on = |cloud: &str| scope.configured(&format!("cloud_provider.{cloud}"));
    let (network, subnets) = (scope.get(NETWORK_RANGE), scope.get(SUBNETS));
    let inputs = ["cloud_provider", NETWORK_ID, NETWORK_RANGE, SUBNETS, POD_RANGE, SERVICE_RANGE];
    if !inputs.iter().all(|path| plan.is_known(path)) {
        let is_open = |path: &&str| needs_alias_range(&scope, path);
        let open: Vec<_> = ALIAS_RANGES.map(|(path, _)| path).into_iter().filter(is_open).collect();
        return open.into_iter().for_each(|path| plan.set_unknown(path));
    }
    let is_unstored = scope.old(SUBNETS).items().iter().any(lacks_range) && subnets.items().iter().any(lacks_range);
    let is_gce = is_on("gce");
    let assigned = match () {
        () if is_gce => on_gce(&scope),
        () if !["aws", "azure", "openstack"].into_iter().any(is_on) => return,
        () if !network.is_set() || scope.get(NETWORK_ID).is_set() => return,
        () => in_parts(&network, &subnets, &scope.old(SUBNETS), |path| scope.configured(path)),
    };
    match assigned {
        Ok(ranges) => ranges.into_iter().for_each(|(path, range)| plan.set(&path, Some(range.to_string()))),
        Err(why) if plan.prior().is_some() => plan.refuse(SUBNETS, why),
        Err(why) => plan.error(SUBNETS, why),
    }
    if is_gce && is_unstored {
        plan.warn(
            SUBNETS,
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
    !subnet.member("cidr").is_set() && !subnet.member(SUBNET_ID).is_set() && !is_ipv6_only
}

fn has_aliases(scope: &Scope) -> bool {
    scope.configured("cloud_provider.gce") && ALIAS_PLUGINS.iter().any(|plugin| scope.configured(plugin))
}

fn needs_alias_range(scope: &Scope, path: &str) -> bool {
    has_aliases(scope) && scope.creating() && !scope.get(path).is_set()
}

/// The new subnets that need a range, by index.
fn waiting<'a>(subnets: &'a Value, old: &Value) -> Vec<(usize, &'a Value)> {
    let is_waiting = |(_, subnet): &(usize, &Value)| lacks_range(subnet) && named(old, subnet.member("name")).is_none();
    subnets.items().iter().enumerate().filter(is_waiting).collect()
}

/// Takes the first free parts of 10.0.0.0/8 but for the lowest. In an existing network only GCE knows what is free.
fn on_gce(scope: &Scope) -> Assigned {
    let subnets = scope.get(SUBNETS);
    let is_new = |path: &str| needs_alias_range(scope, path);
    let aliases = ALIAS_RANGES.into_iter().filter(|(path, _)| is_new(path)).map(|(path, size)| (path.to_owned(), size));
    let size = if IS_1_36 && has_aliases(scope) { 19 } else { 20 };
    let nodes =
        waiting(&subnets, &scope.old(SUBNETS)).into_iter().map(|(at, _)| (format!("{SUBNETS}.{at}.cidr"), size));
    let given = subnets.items().iter().map(|subnet| subnet.member("cidr").clone());
    let mut used: Vec<_> =
        given.chain(ALIAS_RANGES.map(|(path, _)| scope.get(path))).filter_map(|it| range(&it)).collect();
    let assign = |(path, size): (String, u8)| {
        let parts = range(&"10.0.0.0/8".into()).and_then(|all| all.subnets(size).ok());
        let part = parts.into_iter().flatten().skip(1).find(|part| is_free(part, &used));
        let part = part.filter(|_| !scope.get(NETWORK_ID).is_set());
        used.extend(part);
        let advice = format!("Set {path} to a range that is free in the network.");
        part.map(|part| (path, part)).ok_or(advice)
    };
    aliases.chain(nodes).map(assign).collect()
}

fn cut(range: Ipv4Net, parts: usize) -> Vec<Ipv4Net> {
    range.subnets(range.prefix_len() + parts.ilog2() as u8).map(Iterator::collect).unwrap_or_default()
}

fn is_utility(subnet: &Value) -> bool {
    subnet.member("type").equals("Utility")
}

/// How many parts the network is cut in, and whether the utility subnets get one. kOps 1.36 makes no more than it needs.
fn layout(network: Option<Ipv4Net>, subnets: &Value) -> (usize, bool) {
    if !IS_1_36 {
        return (8, true);
    }
    let is_inside =
        |subnet: &&Value| range(subnet.member("cidr")).zip(network).is_none_or(|(own, all)| all.contains(&own));
    let (small, large): (Vec<_>, Vec<_>) = subnets.items().iter().filter(is_inside).partition(|it| is_utility(it));
    ((large.len() + small.len().min(1)).next_power_of_two().min(8), !small.is_empty())
}

/// Cuts the network up, and its first free part in eight again for utility subnets. A subnet keeps the range that it
/// was given. `is_chosen` says which ranges did not come from here.
fn in_parts(network: &Value, subnets: &Value, old: &Value, is_chosen: impl Fn(&str) -> bool) -> Assigned {
    let mut waiting = waiting(subnets, old);
    // Where kOps gave out ranges that were not stored, only it knows which are taken.
    if waiting.is_empty() || waiting.len() < subnets.items().iter().filter(|subnet| lacks_range(subnet)).count() {
        return Ok(Vec::new());
    }
    waiting.sort_by_key(|(_, subnet)| subnet.member("zone"));

    let ranges = || subnets.items().iter().enumerate().filter_map(|(at, it)| Some((at, range(it.member("cidr"))?)));
    let chosen: Vec<_> = ranges().filter(|(at, _)| is_chosen(&format!("{SUBNETS}.{at}.cidr"))).map(|it| it.1).collect();
    let mut used: Vec<_> = ranges().map(|(_, range)| range).collect();
    let (parts, has_utility) = layout(range(network), subnets);
    let mut large = range(network).map(|all| cut(all, parts)).unwrap_or_default();
    large.retain(|part| is_free(part, &chosen));
    let small = if large.is_empty() || !has_utility { Vec::new() } else { cut(large.remove(0), 8) };

    let assign = |(at, subnet): (usize, &Value)| {
        let parts = if is_utility(subnet) { &small } else { &large };
        let part = parts.iter().find(|part| is_free(part, &used)).copied();
        used.extend(part);
        let why = format!("{network} has no free part for the subnet {}. Give it a cidr.", subnet.member("name"));
        part.map(|part| (format!("{SUBNETS}.{at}.cidr"), part)).ok_or(why)
    };
    waiting.into_iter().map(assign).collect()
}

/// Asks EC2 for the range of an existing VPC, and gives new subnets parts of it that the cluster's others do not have.
pub fn fill_from_vpc(run: &Run) -> Result {
    if !run.get(NETWORK_RANGE).is_set() {
        run.set(NETWORK_RANGE, ask_range(run, "DescribeVpcs", "VpcId.1", &run.get(NETWORK_ID))?);
    }
    let (mut subnets, old) = (run.get(SUBNETS), run.old(SUBNETS));
    if waiting(&subnets, &old).is_empty() {
        return Ok(());
    }
    for (at, subnet) in run.get(SUBNETS).items().iter().enumerate() {
        let id = subnet.member(SUBNET_ID);
        if id.is_set() && !subnet.member("cidr").is_set() {
            subnets.set(&format!("{at}.cidr"), ask_range(run, "DescribeSubnets", "SubnetId.1", id)?);
        }
    }
    let is_chosen = |path: &str| run.configured(path) || run.configured(&path.replace("cidr", SUBNET_ID));
    let assigned = in_parts(&run.get(NETWORK_RANGE), &subnets, &old, is_chosen).map_err(Error::failed)?;
    assigned.into_iter().for_each(|(path, range)| run.set(&path, range.to_string()));
    Ok(())
}

fn ask_range(run: &Run, action: &str, parameter: &str, id: &Value) -> Result<Value> {
    let (id, region) =
        (id.text().unwrap_or_default(), run.get(&format!("{SUBNETS}.0.zone")).extract(r"^[a-z-]+-\d+").text());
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
