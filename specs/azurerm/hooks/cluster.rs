//! Spellings that Azure treats as one.

use specform_runtime::prelude::*;

use crate::resources::kubernetes_cluster::model::KubernetesCluster;

/// Each add-on with the keys of its `config`, as the spec spells them.
const ADDONS: &[(&str, &[&str])] = &[
    ("ACCSGXDevicePlugin", &["ACCSGXQuoteHelperEnabled"]),
    ("aciConnectorLinux", &["SubnetName"]),
    ("azureKeyvaultSecretsProvider", &["enableSecretRotation", "rotationPollInterval"]),
    ("azurepolicy", &[]),
    ("httpApplicationRouting", &["HTTPApplicationRoutingZoneName"]),
    (
        "ingressApplicationGateway",
        &["applicationGatewayId", "applicationGatewayName", "effectiveApplicationGatewayId", "subnetCIDR", "subnetId"],
    ),
    ("omsagent", &["logAnalyticsWorkspaceResourceID", "useAADAuth"]),
    ("openServiceMesh", &[]),
];

/// `West Europe` is `westeurope`.
pub fn short_location(location: &str) -> String {
    location.replace(' ', "").to_lowercase()
}

pub fn same_location(configured: &str, stored: &str) -> bool {
    short_location(configured) == short_location(stored)
}

/// State holds the short names, which is what configurations that refer to them expect.
pub fn plan_short_locations(plan: &mut Planning<KubernetesCluster>) {
    let cluster = plan.planned();
    for (field, location) in [("location", cluster.location), ("edge_zone", cluster.edge_zone)] {
        if let Some(location) = location {
            plan.set(field, Some(short_location(&location)));
        }
    }
}

/// AKS keeps these keys in whatever letter case the tool that turned the add-on on has used.
pub fn respell_addons(run: &Run) -> Result {
    let cluster = run.object()?;
    for (name, keys) in ADDONS {
        let Some(addon) = member(&cluster["properties"]["addonProfiles"], name) else { continue };
        let at = format!("properties.addonProfiles.{name}");
        run.attach(&at, addon.clone());
        for (key, value) in keys.iter().filter_map(|key| Some((key, member(&addon["config"], key)?))) {
            run.attach(&format!("{at}.config.{key}"), value.clone());
        }
    }
    Ok(())
}

fn member<'a>(object: &'a Json, name: &str) -> Option<&'a Json> {
    let mut members = object.as_object()?.iter();
    object.get(name).or_else(|| members.find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value))
}
