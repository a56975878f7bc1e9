//! The files beside a cluster's manifest: the SSH key, the Docker secret and the authority's keyset.

use base64::prelude::*;
use specform_runtime::prelude::*;

use super::keys;
use super::paths::{CONFIG_BASE, KEY_STORE, SECRET_STORE};

static KEYS: Endpoint = Endpoint {
    name: "key_store",
    setting: None,
    url: Some(|run| folder(run, "spec.keyStore", "pki")),
    store: Some(STORE),
};
static SECRETS: Endpoint = Endpoint {
    name: "secret_store",
    setting: None,
    url: Some(|run| folder(run, "spec.secretStore", "secrets")),
    store: Some(STORE),
};

const SSH_KEYS: &str = "ssh/public/admin/";
const DOCKER_CONFIG: &str = "dockerconfig";
const KEYSET: &str = "private/kubernetes-ca/keyset.yaml";
const OLDER_KEYSET: &str = "private/ca/keyset.yaml";

/// The folder that the manifest names at `setting`, or else the usual one under its `configBase`.
fn folder(run: &Run, setting: &str, usual: &str) -> Result<Value> {
    let below = |base: Value, name: Value| run.text("{}/{}", &[base.extract("^(.*?)/*$"), name]);
    let base = run.live("spec.configBase")?.or(below(run.provider("state_store"), run.get("name")));
    Ok(run.live(setting)?.or(below(base, usual.into())))
}

/// kOps has more kinds of store than the provider. A cluster that keeps its keys in one can still be managed.
fn is_readable(endpoint: &Endpoint, run: &Run) -> Result<bool> {
    let url = endpoint.url.map_or(Ok(Value::Null), |url| url(run))?;
    Ok(url.matches("^(file|s3|gs)://") || !url.matches("://"))
}

/// Null if there is no such file.
fn get(run: &Run, endpoint: &'static Endpoint, path: &str, format: Format) -> Result<Json> {
    Ok(Json::clone(&*run.send(Call::get(endpoint, path.to_owned()).format(format).ignore(&[404]))?))
}

fn put(run: &Run, endpoint: &'static Endpoint, path: &str, format: Format, content: Json) -> Result {
    run.send(Call::put(endpoint, path.to_owned()).format(format).body("", content)).map(drop)
}

fn ssh_key_paths(run: &Run) -> Result<Vec<String>> {
    let names = Value::from(get(run, &KEYS, SSH_KEYS, Format::Text)?);
    names.items().iter().map(|name| run.path("{+}{+}", &[SSH_KEYS.into(), name.clone()])).collect()
}

fn keyset(run: &Run) -> Result<Json> {
    match get(run, &KEYS, KEYSET, Format::Yaml)? {
        Json::Null => get(run, &KEYS, OLDER_KEYSET, Format::Yaml),
        keyset => Ok(keyset),
    }
}

/// Attaches what the files hold to the manifest, under `files`.
pub fn read(run: &Run) -> Result {
    let attach = |path: &str, text: Option<String>| text.into_iter().for_each(|text| run.attach(path, text.into()));
    let mut has_docker_config = false;
    if is_readable(&SECRETS, run)? {
        let docker_config = keys::decode(&get(run, &SECRETS, DOCKER_CONFIG, Format::Json)?["Data"]);
        has_docker_config = docker_config.is_some();
        attach("files.secrets.dockerConfig", docker_config);
    }
    if !is_readable(&KEYS, run)? {
        return Ok(());
    }
    if let Some(path) = ssh_key_paths(run)?.first() {
        attach("files.sshKey", get(run, &KEYS, path, Format::Text)?.as_str().map(|key| key.trim().to_owned()));
    }
    // The key of an authority that kOps made stays out of the state of a resource that has no `secrets`.
    let is_managed = run.old("revision").is_set();
    if !is_managed || has_docker_config || run.get("secrets").is_set() {
        let spec = &keyset(run)?["spec"];
        // Without a `primaryId`, the highest id is in use.
        let rank = |key: &&Json| {
            let id = Value::from(&key["id"]).text().unwrap_or_default();
            (key["id"] == spec["primaryId"], id.len(), id)
        };
        if let Some(key) = spec["keys"].as_array().and_then(|keys| keys.iter().max_by_key(rank)) {
            attach("files.secrets.clusterCaCert", keys::decode(&key["publicMaterial"]));
            attach("files.secrets.clusterCaKey", keys::decode(&key["privateMaterial"]));
        }
    }
    Ok(())
}

/// Writes the files whose contents or place changed.
pub fn write(run: &Run) -> Result {
    let text = |path: &str| run.get(path).text().filter(|text| !text.is_empty());
    let is_due = |path: &str, place: &str| {
        (run.changed(&[path]) && run.old(path).is_set())
            || (text(path).is_some() && run.changed(&[path, place, CONFIG_BASE]))
    };
    if is_due("admin_ssh_key", KEY_STORE) {
        write_ssh_key(run, text("admin_ssh_key"))?;
    }
    if is_due("secrets.docker_config", SECRET_STORE) {
        match text("secrets.docker_config") {
            Some(config) => {
                put(run, &SECRETS, DOCKER_CONFIG, Format::Json, json!({ "Data": BASE64_STANDARD.encode(config) }))?
            }
            None => drop(run.send(Call::delete(&SECRETS, DOCKER_CONFIG.to_owned()))?),
        }
    }
    match (text("secrets.cluster_ca_cert"), text("secrets.cluster_ca_key")) {
        (Some(certificate), Some(key))
            if is_due("secrets.cluster_ca_cert", KEY_STORE) || is_due("secrets.cluster_ca_key", KEY_STORE) =>
        {
            add_authority(run, &certificate, &key)
        }
        _ => Ok(()),
    }
}

fn write_ssh_key(run: &Run, key: Option<String>) -> Result {
    let mut stale = ssh_key_paths(run)?;
    if let Some(key) = key {
        let path = format!("{SSH_KEYS}{}", keys::ssh_key_id(&key).map_err(Error::failed)?);
        put(run, &KEYS, &path, Format::Text, key.into())?;
        stale.retain(|other| *other != path);
    }
    stale.into_iter().try_for_each(|path| run.send(Call::delete(&KEYS, path)).map(drop))
}

/// Makes it the one that signs. Earlier ones stay trusted, as running machines have certificates from them.
fn add_authority(run: &Run, certificate: &str, key: &str) -> Result {
    let id = keys::serial_number(certificate).map_err(Error::failed)?;
    let mut entries = keyset(run)?["spec"]["keys"].as_array().cloned().unwrap_or_default();
    entries.retain(|entry| entry["id"] != id);
    entries.push(json!({
        "id": id,
        "privateMaterial": BASE64_STANDARD.encode(key),
        "publicMaterial": BASE64_STANDARD.encode(certificate),
    }));
    let keyset = json!({
        "apiVersion": "kops.k8s.io/v1alpha2",
        "kind": "Keyset",
        "metadata": { "name": "kubernetes-ca" },
        "spec": { "keys": entries, "primaryId": id, "type": "Keypair" },
    });
    put(run, &KEYS, KEYSET, Format::Yaml, keyset)
}
