//! The two ends of `kops export kubeconfig`.

use specform_runtime::prelude::*;
use specform_runtime::scalar::canonical_duration;

use super::keys;

/// The folder of `temp.kubeconfig`, read as a store for the sake of its YAML.
static TEMPORARY: Endpoint =
    Endpoint { name: "temporary", setting: None, url: Some(|run| run.temp("")), store: Some(STORE) };

/// Gives the arguments their defaults, and answers with `admin` as a duration.
pub fn lifetime(run: &Run) -> Result {
    const USUAL_NANOSECONDS: i64 = 18 * 60 * 60 * 1_000_000_000;
    let admin = run.get("admin");
    let lifetime = if admin.is_zero() { Ok("18h".to_owned()) } else { canonical_duration(&format!("{admin}ns")) };
    run.set_reply(json!(lifetime.map_err(Error::failed)?));
    run.set("admin", admin.or(USUAL_NANOSECONDS));
    Ok(())
}

pub fn read(run: &Run) -> Result {
    let config = run.send(Call::get(&TEMPORARY, "kubeconfig".to_owned()).format(Format::Yaml).ignore(&[404]))?;
    let entry = |kind: &str, name: &Json| {
        let mut entries = config[format!("{kind}s")].as_array().into_iter().flatten();
        let entry = entries.find(|entry| entry["name"] == *name).map(|entry| &entry[kind]);
        entry.ok_or_else(|| Error::failed(format!("the kubeconfig that kOps wrote has no current {kind}")))
    };
    let context = entry("context", &config["current-context"])?;
    let (cluster, user) = (entry("cluster", &context["cluster"])?, entry("user", &context["user"])?);
    let plain = |json: &Json| json.as_str().map(str::to_owned);
    let fields = [
        ("server", plain(&cluster["server"])),
        ("context", plain(&config["current-context"])),
        ("namespace", plain(&context["namespace"])),
        ("ca_certs", keys::decode(&cluster["certificate-authority-data"])),
        ("client_cert", keys::decode(&user["client-certificate-data"])),
        ("client_key", keys::decode(&user["client-key-data"])),
        ("kube_user", plain(&user["username"])),
        ("kube_password", plain(&user["password"])),
    ];
    fields.into_iter().for_each(|(field, text)| run.set(field, text.unwrap_or_default()));
    Ok(())
}
