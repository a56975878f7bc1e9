// E0277.*`.*Ref<String>` doesn't implement `std::fmt::Display`
use otc::prelude::*;
use otc::resources::cce_node_pool_v3::*;

pub fn mistake(pool: Ref<CceNodePoolV3>) {
    let _ = format!("{}", pool.name());
}
