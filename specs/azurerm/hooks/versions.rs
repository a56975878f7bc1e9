//! The versions of Kubernetes that AKS offers.

use specform_runtime::prelude::*;

use super::cluster::short_location;
use crate::data_sources::kubernetes_service_versions::model::KubernetesServiceVersions;

pub fn set_id(run: &Run) -> Result {
    let location = short_location(&run.get("location").text().unwrap_or_default());
    let parts = [run.provider("subscription_id"), location.into()];
    run.set("id", run.text("/subscriptions/{}/providers/Microsoft.ContainerService/locations/{}", &parts));
    Ok(())
}

pub fn filter(found: &mut KubernetesServiceVersions, api: &Incoming) {
    let prefix = api.scope().get("version_prefix").text().unwrap_or_default();
    let takes_previews = api.scope().get("include_preview").is_true();
    let offers = api.json["orchestrators"].as_array().into_iter().flatten();
    let wanted: Vec<(&str, bool)> = offers
        .filter(|offer| offer["orchestratorType"].as_str().is_some_and(|kind| kind.eq_ignore_ascii_case("kubernetes")))
        .filter(|offer| takes_previews || offer["isPreview"] != true)
        .filter_map(|offer| Some((offer["orchestratorVersion"].as_str()?, offer["default"] == true)))
        .filter(|(version, _)| version.starts_with(&prefix))
        .collect();
    found.versions = Some(wanted.iter().map(|(version, _)| (*version).to_owned()).collect());
    found.latest_version = Some(newest(wanted.iter()));
    found.default_version = Some(newest(wanted.iter().filter(|(_, is_default)| *is_default)));
}

fn newest<'a>(offers: impl Iterator<Item = &'a (&'a str, bool)>) -> String {
    let newer = |best: &'a str, next: &'a str| if Value::from(next).is_newer_than(best.into()) { next } else { best };
    offers.map(|(version, _)| *version).fold("0.0.0", newer).to_owned()
}

/// The last reply lists the versions that the cluster offers its pools.
pub fn check_offered(run: &Run) -> Result {
    let (wanted, offered) = (run.get("orchestrator_version").text().unwrap_or_default(), run.reply(""));
    let running = if run.creating() { Value::Null } else { run.live("currentOrchestratorVersion")? };
    let fits = |version: &str| version == wanted || version.rsplit_once('.').is_some_and(|(minor, _)| minor == wanted);
    if offered.items().iter().chain([&running]).filter_map(Value::as_str).any(fits) {
        return Ok(());
    }
    let message = "The Kubernetes version \"{orchestrator_version}\" is not available for the node pool \"{name}\". \
                   A pool cannot be newer than its control plane, so upgrade that first. The cluster offers {}.";
    run.fail(message, &[offered])
}
