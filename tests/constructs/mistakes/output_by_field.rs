// E0609.*no field `status`
use otc::resources::cce_node_pool_v3::*;

pub fn mistake(pool: &mut CceNodePoolV3) {
    pool.status = Some("Available".into());
}
