//! Finds what an interrupted rotation has left, so that the next run can finish it.
//!
//! A rotation makes a *stand-in* under `temporary_name_for_rotation`, deletes the pool, makes it again and deletes the
//! stand-in. While one is left, state has a note after that name, which makes the next plan an update. The stand-in has
//! a tag that names its pool, so that no other pool is taken for one.

use specform_runtime::prelude::*;

use crate::provider::RESOURCE_MANAGER_ENDPOINT;

const FIELD: &str = "temporary_name_for_rotation";
const NOTE: &str = " (rotation unfinished)";
const TAG: &str = "stands-in-for-";

#[derive(Default)]
struct Rotation {
    pool: String,
    stand_in: Option<String>,
    is_unfinished: bool,
}

impl Rotation {
    /// As state and configuration have it. `within` leads to the pool's fields.
    fn of(run: &Run, within: &str) -> Self {
        let text = |value: Value| value.text().filter(|text| !text.is_empty());
        let (field, pool) = (format!("{within}{FIELD}"), text(run.get(&format!("{within}name"))).unwrap_or_default());
        let noted = text(run.old(&field)).and_then(|stored| Some(stored.strip_suffix(NOTE)?.to_owned()));
        let configured = text(run.get(&field)).filter(|name| *name != pool);
        Rotation { pool, is_unfinished: noted.is_some(), stand_in: noted.or(configured) }
    }

    fn is_tagged(&self, properties: &Json) -> bool {
        properties["tags"].get(format!("{TAG}{}", self.pool)).is_some()
    }

    /// What the steps of a rotation go by.
    fn answer(&self, run: &Run) {
        let tag = json!({ format!("{TAG}{}", self.pool): "" });
        run.set_reply(json!({ "stand_in": self.stand_in, "is_unfinished": self.is_unfinished, "tag": tag }));
    }

    /// What state is to hold: the name with the note, or else as the user wrote it.
    fn stored(&self, written: Value) -> Json {
        match self.stand_in.as_ref().filter(|_| self.is_unfinished) {
            Some(stand_in) => json!(format!("{stand_in}{NOTE}")),
            None => json!(written.as_str().map(|name| name.trim_end_matches(NOTE))),
        }
    }
}

fn of_pool(run: &Run) -> Result<Rotation> {
    let mut rotation = Rotation::of(run, "");
    let Some(name) = rotation.stand_in.clone() else { return Ok(rotation) };
    let get = |name: &str| {
        let path = run.path("{+kubernetes_cluster_id}/agentPools/{}", &[name.into()])?;
        run.send(Call::get(&RESOURCE_MANAGER_ENDPOINT, path).query("api-version", "2025-10-01").ignore(&[404]))
    };
    let stand_in = get(&name)?;
    rotation.is_unfinished = !stand_in.is_null()
        && (rotation.is_unfinished || rotation.is_tagged(&stand_in["properties"]) || get(&rotation.pool)?.is_null());
    Ok(rotation)
}

/// The default pool's rotation, and the pool that shows how the default pool is now.
fn of_default_pool<'a>(run: &Run, within: &str, pools: &'a [Json]) -> (Rotation, Option<&'a Json>) {
    let mut rotation = Rotation::of(run, within);
    let named = |name: &str| pools.iter().find(|pool| pool["name"] == name);
    let (own, tagged) = (named(&rotation.pool), pools.iter().find(|pool| rotation.is_tagged(pool)));
    // Once the pool itself has been deleted, state has the stand-in under the pool's name.
    let is_named = |_: &&Json| rotation.is_unfinished || own.is_none();
    let stand_in = tagged.or(rotation.stand_in.as_deref().and_then(named).filter(is_named));
    rotation.is_unfinished = stand_in.is_some();
    rotation.stand_in = stand_in.and_then(|pool| pool["name"].as_str()).map(str::to_owned).or(rotation.stand_in);
    (rotation, own.or(stand_in).or(pools.iter().find(|pool| pool["mode"] == "System")))
}

fn pools_of(cluster: &Json) -> &[Json] {
    cluster["properties"]["agentPoolProfiles"].as_array().map_or(&[], Vec::as_slice)
}

pub fn begin_for_pool(run: &Run) -> Result {
    of_pool(run)?.answer(run);
    Ok(())
}

pub fn begin_for_default_pool(run: &Run) -> Result {
    of_default_pool(run, "", pools_of(&*run.object()?)).0.answer(run);
    Ok(())
}

pub fn note_for_pool(run: &Run) -> Result {
    let stored = of_pool(run)?.stored(run.get(FIELD));
    run.attach("rotation", stored);
    Ok(())
}

/// AKS does not mark the default pool. It is the one with that name or, as after an import, the first system pool.
pub fn put_default_pool_first(run: &Run) -> Result {
    let cluster = run.object()?;
    let (rotation, shown) = of_default_pool(run, "default_node_pool.", pools_of(&cluster));
    let mut shown = shown.cloned().ok_or_else(|| Error::failed("the cluster has no system pool"))?;
    shown["rotation"] = rotation.stored(run.get(&format!("default_node_pool.{FIELD}")));
    run.attach("properties.agentPoolProfiles", json!([shown]));
    Ok(())
}
