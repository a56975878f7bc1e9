// E0277.*the trait bound `.*Value<i64>: From<.*Ref<String>>`
use otc::prelude::*;
use otc::resources::cce_node_pool_v3::*;

pub fn mistake(pool: CceNodePoolV3, other: Ref<CceNodePoolV3>) {
    pool.with_max_pods(other.name());
}
