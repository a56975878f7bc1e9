// E0277.*the trait bound `.*Value<.*Runtime>: From<&str>`
use otc::resources::cce_node_pool_v3::*;

pub fn mistake(pool: CceNodePoolV3) {
    pool.with_runtime("docker");
}
