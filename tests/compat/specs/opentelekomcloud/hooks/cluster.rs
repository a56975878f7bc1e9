//! What a cluster's replies say in ways that no path can reach.

use specform_runtime::api::path;
use specform_runtime::auth::Url;
use specform_runtime::prelude::*;

use crate::ephemeral::cce_cluster_credentials_v3::model::CceClusterCredentialsV3;
use crate::resources::cce_cluster_v3::model::CceClusterV3;

pub fn read_details(cluster: &mut CceClusterV3, api: &Incoming) {
    let endpoints = &api.json["status"]["endpoints"];
    cluster.internal = endpoint(endpoints, "internal");
    cluster.external = endpoint(endpoints, "external");
    cluster.external_otc = endpoint(endpoints, "external_otc");
    cluster.eip = cluster
        .external
        .as_deref()
        .and_then(|url| Some(Url::parse(url).ok()?.host_str()?.trim_matches(['[', ']']).to_owned()));

    // Only their descriptions tie the groups to the cluster, and the masters' may speak of nodes too.
    let id = path::text(api.json, "metadata.uid");
    let group = |is_wanted: fn(&str) -> bool| {
        let mut groups = api.json["security_groups"].as_array()?.iter();
        let is_ours = |text: &str| text.contains(&id) && is_wanted(text);
        groups.find(|group| is_ours(&path::text(group, "description"))).map(|group| path::text(group, "id"))
    };
    cluster.security_group_control = group(|text| text.contains("master port"));
    cluster.security_group_node = group(|text| text.contains("node") && !text.contains("master port"));
}

/// Endpoints come as one object, a list of one-key objects or a list of `{type, url}`, in any letter case.
fn endpoint(endpoints: &Json, kind: &str) -> Option<String> {
    let found = match endpoints {
        Json::Array(items) => return items.iter().find_map(|item| endpoint(item, kind)),
        typed if path::text(typed, "type").eq_ignore_ascii_case(kind) => &typed["url"],
        _ => endpoints.as_object()?.iter().find(|(key, _)| key.eq_ignore_ascii_case(kind))?.1,
    };
    found.as_str().map(str::to_owned)
}

/// The deprecated `authenticating_proxy_ca` takes the place of the whole block.
pub fn prefer_lone_ca(cluster: &CceClusterV3, api: &mut Outgoing) {
    if cluster.authenticating_proxy_ca.as_ref().is_some_and(|ca| !ca.is_empty()) {
        path::take(&mut api.json, "spec.authentication.authenticatingProxy.cert");
        path::take(&mut api.json, "spec.authentication.authenticatingProxy.privateKey");
    }
}

/// Two versions are the same if they agree as far as both go.
pub fn same_version(configured: &str, stored: &str) -> bool {
    let split = |version| str::split_once(version, '-').map_or((version, None), |(head, tail)| (head, Some(tail)));
    let ((ours, our_suffix), (theirs, their_suffix)) = (split(configured), split(stored));
    ours.split('.').zip(theirs.split('.')).chain(our_suffix.zip(their_suffix)).all(|(ours, theirs)| ours == theirs)
}

/// The reply is a kubeconfig as it stands, since JSON is YAML.
pub fn read_kubeconfig(credentials: &mut CceClusterCredentialsV3, api: &Incoming) {
    credentials.kubeconfig = Some(api.json.to_string());
}
