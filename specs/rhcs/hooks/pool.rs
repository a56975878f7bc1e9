//! Where a pool's nodes are placed, and which of its tags are its own.

use specform_runtime::model::Map;
use specform_runtime::prelude::*;

use crate::resources::hcp_machine_pool::model::HcpMachinePool;
use crate::resources::machine_pool::model::MachinePool;

pub fn read_placement_and_tags(pool: &mut MachinePool, api: &Incoming) {
    (pool.availability_zone, pool.availability_zones) = one_or_many(api.read("availability_zones"));
    (pool.subnet_id, pool.subnet_ids) = one_or_many(api.read("subnets"));
    pool.aws_tags = own_tags(api, "aws.tags", "aws_tags");
}

pub fn read_node_pool_tags(pool: &mut HcpMachinePool, api: &Incoming) {
    if let Some(machines) = &mut pool.aws_node_pool {
        machines.tags = own_tags(api, "aws_node_pool.tags", "aws_node_pool.tags");
    }
}

/// A pool also shows the tags that it inherits from its cluster.
fn own_tags(api: &Incoming, path: &str, field: &str) -> Option<Map<String>> {
    let (inherited, own) = (&api.json["parent"]["aws"]["tags"], api.scope().get(field));
    let mut tags: Map<String> = api.read(path).unwrap_or_default();
    tags.retain(|key, _| inherited[key].is_null() || own.entries().contains_key(key));
    Some(tags).filter(|tags| !tags.is_empty())
}

/// A list of one goes into the singular attribute, and any other into the plural.
fn one_or_many(list: Option<Vec<String>>) -> (Option<String>, Option<Vec<String>>) {
    match list.unwrap_or_default() {
        mut one if one.len() == 1 => (one.pop(), None),
        many => (Some(String::new()), Some(many)),
    }
}

/// Before create, with the cluster as the last reply: OCM spreads a pool evenly over three zones.
pub fn check_spread(run: &Run) -> Result {
    let is_pinned = run.get("availability_zone").is_set() || run.get("subnet_id").is_set();
    let is_uneven = matches!(run.get("replicas"), Value::Int(replicas) if replicas % 3 != 0);
    if is_uneven && !is_pinned && run.reply("multi_az").is_true() {
        return Err(Error::failed("`replicas` must be a multiple of 3 for a pool that spans three zones"));
    }
    Ok(())
}
