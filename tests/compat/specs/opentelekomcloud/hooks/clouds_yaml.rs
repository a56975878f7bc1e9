//! Fills the provider's unset settings from an entry in OpenStack's `clouds.yaml`, and its secrets from `secure.yaml`.

use std::io::ErrorKind::NotFound;

use serde_yaml::Value as Yaml;
use specform_runtime::auth::{read_file, setting};
use specform_runtime::{Error, Result, Value};

const FOLDERS: [&str; 3] = [".", "~/.config/openstack", "/etc/openstack"];

/// Each setting, and its names in an entry or in the entry's `auth`.
const KEYS: &[(&str, &[&str])] = &[
    ("auth_url", &["auth_url"]),
    ("region", &["region_name"]),
    ("endpoint_type", &["interface", "endpoint_type"]),
    ("tenant_name", &["project_name", "tenant_name"]),
    ("tenant_id", &["project_id", "tenant_id"]),
    ("domain_name", &["user_domain_name", "project_domain_name", "domain_name", "default_domain"]),
    ("domain_id", &["user_domain_id", "project_domain_id", "domain_id"]),
    ("token", &["token"]),
    ("access_key", &["ak", "access_key"]),
    ("secret_key", &["sk", "secret_key"]),
    ("security_token", &["security_token"]),
    ("user_name", &["username"]),
    ("user_id", &["user_id"]),
    ("password", &["password"]),
    ("passcode", &["passcode"]),
    ("agency_name", &["target_agency_name", "agency_name"]),
    ("agency_domain_name", &["target_domain_name", "agency_domain_name"]),
    ("delegated_project", &["target_project_name", "delegated_project"]),
    ("cacert_file", &["cacert"]),
    ("cert", &["cert"]),
    ("key", &["key"]),
];

pub fn fill_settings(settings: &mut Value) -> Result {
    let Some(cloud) = setting(settings, "cloud") else { return Ok(()) };
    let files = [load("secure", "OS_CLIENT_SECURE_FILE")?, load("clouds", "OS_CLIENT_CONFIG_FILE")?];
    let entries: Vec<&Yaml> = files.iter().filter_map(|file| file["clouds"].get(&cloud)).collect();
    if entries.is_empty() {
        let places = FOLDERS.join(", ");
        return Err(Error::failed(format!(
            "no clouds.yaml in {places} or OS_CLIENT_CONFIG_FILE has the cloud `{cloud}`"
        )));
    }
    let find = |key: &str| entries.iter().flat_map(|entry| [&entry["auth"][key], &entry[key]]).find(|it| !it.is_null());
    for (name, keys) in KEYS {
        match keys.iter().find_map(|key| Some((key, find(key)?))).filter(|_| !settings.member(name).is_set()) {
            Some((_, Yaml::String(text))) => settings.set(name, text.as_str().into()),
            // YAML reads 1e5 or 0x1F as a number, whose spelling is lost.
            Some((key, _)) => return Err(Error::failed(format!("put `{key}` of the cloud `{cloud}` in quotes"))),
            None => {}
        }
    }
    if settings.member("insecure").is_null() && find("verify") == Some(&Yaml::Bool(false)) {
        settings.set("insecure", true.into());
    }
    Ok(())
}

/// The file that the variable names, or else the first that is in a usual place; null if there is none.
fn load(stem: &str, variable: &str) -> Result<Yaml> {
    let named = std::env::var(variable).ok().filter(|path| !path.is_empty());
    let usual = FOLDERS.iter().flat_map(|folder| ["yaml", "yml"].map(|end| format!("{folder}/{stem}.{end}")));
    for path in named.clone().into_iter().chain(usual) {
        let cannot = |why: &dyn std::fmt::Display| Error::failed(format!("cannot read {path}: {why}"));
        let text = match read_file(&path) {
            Err(why) if why.kind() == NotFound && named.is_none() => continue,
            text => text.map_err(|why| cannot(&why))?,
        };
        let mut file: Yaml = serde_yaml::from_str(&text).map_err(|why| cannot(&why))?;
        return file.apply_merge().map(|()| file).map_err(|why| cannot(&why));
    }
    Ok(Yaml::Null)
}
