//! Collections that the API holds in a shape of its own.

use specform_runtime::api::path;
use specform_runtime::prelude::*;

use crate::data_sources::kubernetes_cluster::model::Identity as LookedUp;
use crate::types::identity::model::Identity;
use crate::types::node_network::model::NodeNetwork;
use crate::types::service_mesh::model::ServiceMesh;

const GATEWAYS: &str = "istio.components.ingressGateways";

/// The ids are the keys of a map, whose values AKS fills in.
pub fn send_identity_ids(identity: &Identity, api: &mut Outgoing) {
    for id in identity.identity_ids.iter().flatten() {
        api.json["userAssignedIdentities"][id] = json!({});
    }
}

pub fn read_identity_ids(identity: &mut Identity, api: &Incoming) {
    identity.identity_ids = identity_ids(api);
}

pub fn look_up_identity_ids(identity: &mut LookedUp, api: &Incoming) {
    identity.identity_ids = identity_ids(api);
}

fn identity_ids(api: &Incoming) -> Option<Vec<String>> {
    let ids = api.json["userAssignedIdentities"].as_object()?.keys();
    Some(ids.map(|id| id.replace("/resourcegroups/", "/resourceGroups/")).collect())
}

pub fn send_ip_tags(network: &NodeNetwork, api: &mut Outgoing) {
    let tags = network.node_public_ip_tags.iter().flatten();
    let tags: Vec<Json> = tags.map(|(kind, tag)| json!({ "ipTagType": kind, "tag": tag })).collect();
    api.put("nodePublicIPTags", &Some(tags).filter(|tags| !tags.is_empty()));
}

pub fn read_ip_tags(network: &mut NodeNetwork, api: &Incoming) {
    let entry = |tag: &Json| Some((tag["ipTagType"].as_str()?.to_owned(), tag["tag"].as_str()?.to_owned()));
    network.node_public_ip_tags =
        api.json["nodePublicIPTags"].as_array().map(|tags| tags.iter().filter_map(entry).collect());
}

pub fn send_gateways(mesh: &ServiceMesh, api: &mut Outgoing) {
    let gateway = |mode: &str, enabled: Option<bool>| json!({ "mode": mode, "enabled": enabled.unwrap_or_default() });
    let internal = gateway("Internal", mesh.internal_ingress_gateway_enabled);
    api.put(GATEWAYS, &vec![internal, gateway("External", mesh.external_ingress_gateway_enabled)]);
}

pub fn read_gateways(mesh: &mut ServiceMesh, api: &Incoming) {
    let gateways = path::get(api.json, GATEWAYS);
    let enabled =
        |mode: &str| gateways.as_array()?.iter().find(|gateway| gateway["mode"] == mode)?["enabled"].as_bool();
    mesh.internal_ingress_gateway_enabled = enabled("Internal");
    mesh.external_ingress_gateway_enabled = enabled("External");
}
