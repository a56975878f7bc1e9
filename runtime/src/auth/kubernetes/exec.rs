//! Gets credentials from a program, as client.authentication.k8s.io describes.

use std::process::Stdio;

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::auth::token::{Token, moment};
use crate::auth::{read_file, setting};
use crate::{Error, Json, Result, Value, json};

pub(super) struct Issued {
    /// Empty if there is only a certificate, whose end it then holds.
    pub token: Token,
    /// With its key.
    pub certificate: Option<(String, String)>,
}

/// From the settings `command`, `args`, `env` (a map) and `api_version`.
pub(super) fn as_in_kubeconfig(settings: &Value) -> Value {
    let variables = settings.member("env").entries().iter();
    let variables: Json = variables.map(|(name, value)| json!({ "name": name, "value": value.text() })).collect();
    Value::from_members([
        ("command", settings.member("command").clone()),
        ("args", settings.member("args").clone()),
        ("env", variables.into()),
        ("apiVersion", settings.member("api_version").clone()),
    ])
}

/// It does not go through `program::run`, which logs what a program prints.
pub(super) async fn run(plugin: &Value, cluster: &Value) -> Result<Issued> {
    let name = setting(plugin, "command").ok_or_else(|| Error::failed("the exec plugin has no `command`"))?;
    let failed = |why: String| Error::failed(format!("the exec plugin `{name}` {why}"));
    if plugin.member("interactiveMode").equals("Always") {
        return Err(failed("needs a terminal, which a provider does not have".to_owned()));
    }
    let variable = |entry: &Value| Some((setting(entry, "name")?, entry.member("value").text().unwrap_or_default()));
    let mut command = crate::program::command(&name);
    command.args(plugin.member("args").items().iter().filter_map(Value::text));
    command.envs(plugin.member("env").items().iter().filter_map(variable));
    command.env("KUBERNETES_EXEC_INFO", request(plugin, cluster).to_string());
    let output = command.stdin(Stdio::null()).kill_on_drop(true).output().await.map_err(|why| {
        failed(
            format!("cannot be run: {why}. {}", setting(plugin, "installHint").unwrap_or_default()).trim().to_owned(),
        )
    })?;
    if !output.status.success() {
        return Err(failed(format!("failed ({}): {}", output.status, String::from_utf8_lossy(&output.stderr).trim())));
    }
    // What it printed is never quoted, as that may be a credential in another form.
    let status = &serde_json::from_slice::<Json>(&output.stdout).unwrap_or_default()["status"];
    let text = |key: &str| status[key].as_str().filter(|text| !text.is_empty()).map(str::to_owned);
    let (token, certificate) = (text("token"), text("clientCertificateData").zip(text("clientKeyData")));
    if token.is_none() && certificate.is_none() {
        return Err(failed("printed no ExecCredential with a token, or with a certificate and its key".to_owned()));
    }
    Ok(Issued { token: Token::issued(&token.unwrap_or_default(), moment(&status["expirationTimestamp"])), certificate })
}

fn request(plugin: &Value, cluster: &Value) -> Json {
    let version = setting(plugin, "apiVersion").unwrap_or_else(|| "client.authentication.k8s.io/v1".to_owned());
    let mut request = json!({ "apiVersion": version, "kind": "ExecCredential", "spec": { "interactive": false } });
    if plugin.member("provideClusterInfo").equals(true) {
        let from_file = || Some(BASE64_STANDARD.encode(read_file(&setting(cluster, "certificate-authority")?).ok()?));
        let mut extensions = cluster.member("extensions").items().iter();
        let own = extensions.find(|extension| extension.member("name").equals("client.authentication.k8s.io/exec"));
        let told = &mut request["spec"]["cluster"];
        for key in ["server", "tls-server-name", "insecure-skip-tls-verify", "proxy-url"] {
            told[key] = cluster.member(key).to_json();
        }
        told["certificate-authority-data"] = setting(cluster, "certificate-authority-data").or_else(from_file).into();
        told["config"] = own.map(|own| own.member("extension").to_json()).into();
    }
    request
}
