//! The service catalog of OpenStack Identity v3, and the session facts that follow from it.

use super::{Url, setting, unknown_fact};
use crate::{Error, Json, Result, Value};

/// The root of Identity v3, from the setting `auth_url` with or without its `/v3`.
pub fn identity_url(settings: &Value) -> Result<String> {
    let url =
        setting(settings, "auth_url").ok_or_else(|| Error::failed("credentials were given without `auth_url`"))?;
    let url = url.trim().trim_end_matches('/');
    Ok(format!("{}/v3", url.strip_suffix("/v3").unwrap_or(url)))
}

pub struct Catalog {
    project_id: Option<String>,
    region: Option<String>,
    interface: String,
    endpoints: Vec<Endpoint>,
}

struct Endpoint {
    service: String,
    interface: String,
    /// None for a service that is the same everywhere.
    region: Option<String>,
    url: String,
}

impl Catalog {
    /// From the API's `project` object and `catalog` list, and the settings `region`, `interface`,
    /// `project_name` and `auth_url`.
    pub fn new(settings: &Value, project: &Json, catalog: &Json) -> Self {
        let (project, catalog) = (Value::from(project), Value::from(catalog));
        let mut endpoints = Vec::new();
        for service in catalog.items() {
            endpoints.extend(service.member("endpoints").items().iter().filter_map(|endpoint| {
                let region = setting(endpoint, "region").or_else(|| setting(endpoint, "region_id"));
                Some(Endpoint {
                    service: setting(service, "type")?,
                    interface: setting(endpoint, "interface")?,
                    region: region.filter(|region| region != "*"),
                    url: setting(endpoint, "url")?,
                })
            }));
        }
        let interface = setting(settings, "interface").unwrap_or_else(|| "public".to_owned());
        Catalog {
            project_id: setting(&project, "id"),
            region: setting(settings, "region").or_else(|| implied_region(settings, &project, &endpoints)),
            interface: interface.trim_end_matches("URL").to_owned(),
            endpoints,
        }
    }

    /// `project_id`, `region`, `catalog.TYPE`, or `catalog.TYPE@REGION` for another region's endpoint.
    pub fn fact(&self, name: &str) -> Result<Value> {
        let known = |fact: &Option<String>, why| fact.clone().map(Value::from).ok_or_else(|| Error::failed(why));
        match (name, name.strip_prefix("catalog.")) {
            ("project_id", _) => known(&self.project_id, "the login is not scoped to a project: name one"),
            ("region", _) => known(&self.region, "the region is not known: set it"),
            (_, Some(service)) => {
                let (service, region) = service.split_once('@').unwrap_or((service, ""));
                self.url(service, if region.is_empty() { self.region.as_deref() } else { Some(region) })
                    .map(Value::from)
            }
            _ => Err(unknown_fact(name)),
        }
    }

    fn url(&self, service: &str, region: Option<&str>) -> Result<String> {
        let offered = || self.endpoints.iter().filter(|it| it.service == service && it.interface == self.interface);
        let found = offered().find(|it| it.region.as_deref() == region);
        let Some(endpoint) = found.or_else(|| offered().find(|it| it.region.is_none())) else {
            let regions: Vec<_> = offered().filter_map(|it| it.region.as_deref()).collect();
            let mut message = format!("the service catalog has no {} endpoint of type {service}", self.interface);
            if !regions.is_empty() {
                message += &format!(" in region {}; it has {}", region.unwrap_or("(not set)"), regions.join(", "));
            }
            return Err(Error::failed(message));
        };
        // A catalog that was not issued with a token still has its placeholders.
        let project = self.project_id.as_deref().unwrap_or_default();
        let url = endpoint.url.replace("$(tenant_id)s", project).replace("$(project_id)s", project);
        Ok(url.trim_end_matches('/').to_owned())
    }
}

/// Clouds name projects `REGION_name` and hosts `iam.REGION.…`. The catalog tells whether this one does.
fn implied_region(settings: &Value, project: &Value, endpoints: &[Endpoint]) -> Option<String> {
    let project = setting(project, "name").or_else(|| setting(settings, "project_name"));
    let url = setting(settings, "auth_url").and_then(|url| Url::parse(&url).ok());
    let hints = [
        project.as_deref().and_then(|name| name.split('_').next()),
        url.as_ref().and_then(|url| url.domain()?.split('.').nth(1)),
    ];
    let listed: Vec<_> = endpoints.iter().filter_map(|endpoint| endpoint.region.as_deref()).collect();
    let only = listed.first().copied().filter(|first| listed.iter().all(|region| region == first));
    let hinted = hints.into_iter().flatten().find(|hint| listed.is_empty() || listed.contains(hint));
    hinted.or(only).map(str::to_owned)
}
