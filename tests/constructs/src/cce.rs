//! The example's cluster, moved and imported.

use cce_example::add_platform;
use otc::prelude::*;
use otc::provider::Settings;
use otc::resources::cce_cluster_v3::CceClusterV3;
use specform_constructs::Error;

pub fn moved(stack: &mut Stack) -> Result<(), Error> {
    let platform = add_platform(stack, "renamed")?;
    stack.moved("opentelekomcloud_cce_cluster_v3.demo", &platform.cluster)
}

/// Undoes [`moved`], with the new address as text.
pub fn moved_away(stack: &mut Stack) -> Result<(), Error> {
    let before = add_platform(&mut Stack::new(), "renamed")?;
    add_platform(stack, "demo")?;
    stack.moved(&before.cluster, "opentelekomcloud_cce_cluster_v3.demo")
}

pub fn imported(stack: &mut Stack) -> Result<(), Error> {
    let platform = add_platform(stack, "demo")?;
    let ids = stack.variable("ids", Variable::<Map<String>>::new())?;
    stack.import(&platform.cluster, ids.get("demo"))?;
    for pool in ["batch", "web"] {
        stack.import(&platform.pools.get(pool), text![ids.get("demo"), "/", ids.get(format!("demo-{pool}"))])?;
    }
    Ok(())
}

pub fn generated(stack: &mut Stack) -> Result<(), Error> {
    stack.provider(Settings::new())?;
    let ids = stack.variable("ids", Variable::<Map<String>>::new())?;
    stack.import_unconfigured::<CceClusterV3>("found", ids.get("demo"), None).map(drop)
}
