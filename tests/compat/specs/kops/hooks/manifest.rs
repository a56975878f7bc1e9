//! Parts of a manifest that no option describes.

use std::time::SystemTime;

use specform_runtime::prelude::*;

use crate::types::external_dns::model::ExternalDns;

/// Answers with the time, as Kubernetes writes it.
pub fn now(run: &Run) -> Result {
    run.set_reply(json!(humantime::format_rfc3339_seconds(SystemTime::now()).to_string()));
    Ok(())
}

/// The provider `none` is stored as `disable: true`.
pub fn expand_external_dns(dns: &ExternalDns, api: &mut Outgoing) {
    if dns.provider.as_deref() == Some("none") {
        specform_runtime::api::path::take(&mut api.json, "provider");
        api.put("disable", &true);
    }
}

pub fn flatten_external_dns(dns: &mut ExternalDns, api: &Incoming) {
    if api.read("disable") == Some(true) {
        dns.provider = Some("none".to_owned());
    }
}
