//! The versions that GKE offers, and its aliases for them.

use specform_runtime::prelude::*;

use crate::data_sources::container_engine_versions::model::ContainerEngineVersions;

/// These two say nothing about the version that they led to, so state holds the alias itself.
pub fn keep_alias(version: &mut Option<String>, wanted: Value) {
    if matches!(wanted.as_str(), Some("latest" | "-")) {
        *version = wanted.text();
    }
}

/// GKE lists versions newest first.
pub fn filter(versions: &mut ContainerEngineVersions, api: &Incoming) {
    let prefix = api.scope().get("version_prefix").text().unwrap_or_default();
    let matching = |list: &Json| -> Vec<String> {
        let all = list.as_array().into_iter().flatten().filter_map(Json::as_str);
        all.filter(|version| version.starts_with(&prefix)).map(str::to_owned).collect()
    };
    let by_channel = |pick: &dyn Fn(&Json) -> Option<String>| {
        let channels = api.json["channels"].as_array().into_iter().flatten();
        Some(channels.filter_map(|channel| Some((text(&channel["channel"])?, pick(channel)?))).collect())
    };
    versions.valid_master_versions = Some(matching(&api.json["validMasterVersions"]));
    versions.valid_node_versions = Some(matching(&api.json["validNodeVersions"]));
    versions.release_channel_latest_version =
        by_channel(&|channel| matching(&channel["validVersions"]).into_iter().next());
    versions.release_channel_default_version = by_channel(&|channel| text(&channel["defaultVersion"]));
    versions.release_channel_upgrade_target_version = by_channel(&|channel| text(&channel["upgradeTargetVersion"]));
}

fn text(json: &Json) -> Option<String> {
    json.as_str().map(str::to_owned)
}
