// E0599.*no method named `with_status`
use otc::resources::cce_node_pool_v3::*;

pub fn mistake(pool: CceNodePoolV3) {
    pool.with_status("Available");
}
