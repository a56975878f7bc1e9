//! A pool's size, which only Compute Engine knows.

use specform_runtime::prelude::*;

use super::versions::keep_alias;
use crate::provider::COMPUTE_ENDPOINT;
use crate::resources::container_node_pool::model::ContainerNodePool;
use crate::types::cluster_nodes::model::NodePool;

/// The key under which a pool's instance group managers are attached to it.
const MANAGERS: &str = "instanceGroupManagers";

pub fn of_pool(run: &Run) -> Result {
    run.attach(MANAGERS, managers(run, &*run.object()?)?);
    Ok(())
}

pub fn of_cluster(run: &Run) -> Result {
    for (index, pool) in run.object()?["nodePools"].as_array().into_iter().flatten().enumerate() {
        run.attach(&format!("nodePools[{index}].{MANAGERS}"), managers(run, pool)?);
    }
    Ok(())
}

/// One list serves all the pools in a zone. A group that it lacks is gone.
fn managers(run: &Run, pool: &Json) -> Result<Json> {
    let mut found = Vec::new();
    let payer = run.provider("billing_project").or(run.get("project"));
    let payer = payer.when(run.provider("user_project_override").is_true());
    for url in pool["instanceGroupUrls"].as_array().into_iter().flatten().map(Value::from) {
        let name = url.name();
        // Autopilot's groups are hidden from the project.
        if name.matches("^gk3-") {
            continue;
        }
        let place = [url.extract("/projects/([^/]+)"), url.extract("/zones/([^/]+)")];
        let list = Call::get(&COMPUTE_ENDPOINT, run.path("projects/{}/zones/{}/instanceGroupManagers", &place)?)
            .header("X-Goog-User-Project", payer.clone())
            .select("items")
            .pages(Pages::Token("nextPageToken", "pageToken"))
            .cache(Duration::from_secs(5 * 60));
        match run.send(list.matching("name", name)) {
            Err(error) if error.is_not_found() && run.status().equals(200) => {}
            manager => found.push(json!({ "url": url.to_json(), "manager": *manager? })),
        }
    }
    Ok(found.into())
}

pub fn fill_pool(pool: &mut ContainerNodePool, api: &Incoming) {
    (pool.node_count, pool.instance_group_urls, pool.managed_instance_group_urls) = summary(api);
    keep_alias(&mut pool.version, api.scope().get("version"));
}

pub fn fill_inline_pool(pool: &mut NodePool, api: &Incoming) {
    (pool.node_count, pool.instance_group_urls, pool.managed_instance_group_urls) = summary(api);
}

type Urls = Option<Vec<String>>;

/// The mean size of the groups, their managers' URLs, and their own.
fn summary(api: &Incoming) -> (Option<i64>, Urls, Urls) {
    let urls: Urls = api.read(&format!("{MANAGERS}[].url"));
    let sizes: Vec<i64> = api.read(&format!("{MANAGERS}[].manager.targetSize")).unwrap_or_default();
    let zones = urls.as_ref().map_or(0, Vec::len) as i64;
    (Some(sizes.iter().sum::<i64>() / zones.max(1)), urls, api.read(&format!("{MANAGERS}[].manager.instanceGroup")))
}
