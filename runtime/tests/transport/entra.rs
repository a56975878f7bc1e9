//! Each login names a loopback `metadata_host`, and only a stand-in for the Azure CLI is ever on the path.

use std::os::unix::fs::PermissionsExt;

use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD, Engine};
use specform_runtime::auth::{self, aws_lc_rs::signature};
use specform_runtime::transport::http::Client;
use specform_runtime::{ErrorKind, Json, Result, json};
use tempfile::TempDir;

use crate::support::{Seen, Server, answer, assert_fails, in_child, try_client};

/// `openssl pkcs12 -export` made these from one dummy key: by default, with `-legacy`, and with triple DES alone.
const BUNDLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/transport/bundles");
const THUMBPRINT: &str = "mG-0MImSWmY91wBh9BPCrAwln4k";

fn form(seen: &Seen) -> Json {
    url::form_urlencoded::parse(seen.body.as_bytes()).collect()
}

/// All of Azure. A token names its tenant and what it was traded for.
fn azure() -> Server {
    let mut has_refused = false;
    Server::start(move |seen| {
        let (base, form) = (format!("http://{}/", seen.header("host")), form(seen));
        match (seen.method.as_str(), seen.url.as_str()) {
            ("GET", "/metadata/endpoints?api-version=2022-09-01") => {
                answer(200, json!({ "resourceManager": base, "authentication": { "loginEndpoint": base } }))
            }
            ("POST", _) if form["client_secret"] == "not-its-secret" => {
                answer(401, json!({ "error_description": "AADSTS1" }))
            }
            ("POST", url) if let Some(tenant) = url.strip_suffix("/oauth2/v2.0/token") => {
                let proof = form["client_secret"].as_str().or(form["client_assertion"].as_str()).unwrap();
                answer(200, json!({ "access_token": format!("{}:{proof}", &tenant[1..]), "expires_in": 3600 }))
            }
            ("GET", "/job?run=1&audience=api%3A%2F%2FAzureADTokenExchange") => {
                answer(200, json!({ "value": seen.header("authorization").replace("Bearer ", "github-") }))
            }
            ("POST", "/job?run=1&api-version=7.1&serviceConnectionId=link") => {
                answer(200, json!({ "oidcToken": seen.header("authorization").replace("Bearer ", "pipeline-") }))
            }
            ("GET", url) if url.starts_with("/machine?") && seen.header("metadata") == "true" => {
                answer(200, json!({ "access_token": url, "expires_in": "3600" }))
            }
            (_, "/once-refused") if !std::mem::replace(&mut has_refused, true) => answer(401, "{}"),
            _ => answer(200, json!({ "token": seen.header("authorization").strip_prefix("Bearer ") })),
        }
    })
}

fn login(azure: &Server, more: Json) -> Result<Client> {
    let mut settings = json!({ "metadata_host": azure.url, "tenant_id": "home", "client_id": "app", "use_cli": false });
    settings["msi_endpoint"] = format!("{}/machine", azure.url).into();
    more.as_object().unwrap().iter().for_each(|(name, value)| settings[name] = value.clone());
    try_client(auth::entra, settings)
}

async fn token(azure: &Server, more: Json) -> Result<String> {
    Ok(login(azure, more)?.send(&azure.get("things")).await?.body["token"].as_str().unwrap().to_owned())
}

#[tokio::test]
async fn a_secret_is_traded_once_for_each_tenant_and_again_after_a_401() {
    let azure = azure();
    let client = login(&azure, json!({ "client_secret": "dummy", "auxiliary_tenant_ids": "b;c" })).unwrap();
    assert_eq!(client.session("resource_manager").await.unwrap(), azure.url.as_str().into());
    client.send(&azure.get("things")).await.unwrap();
    client.send(&azure.get("once-refused")).await.unwrap();
    let seen = azure.seen();
    let steps: Vec<_> = seen.iter().map(|seen| seen.url.split('/').nth(1).unwrap()).collect();
    assert_eq!(steps[..7], ["metadata", "home", "b", "c", "things", "once-refused", "home"]);
    let scope = format!("{}/.default", azure.url);
    let grant =
        json!({ "grant_type": "client_credentials", "scope": scope, "client_secret": "dummy", "client_id": "app" });
    assert_eq!(form(&seen[1]), grant);
    assert_eq!(seen[4].header("x-ms-authorization-auxiliary"), "Bearer b:dummy, Bearer c:dummy");
    assert_fails(token(&azure, json!({ "client_secret": "not-its-secret" })).await, ErrorKind::Failed, "AADSTS1");
}

#[tokio::test]
async fn the_first_way_that_is_given_is_used() {
    let (azure, file) = (azure(), tempfile::NamedTempFile::new().unwrap());
    std::fs::write(&file, "filed\n").unwrap();
    let mut settings = json!({
        "client_secret_file_path": file.path(), "use_oidc": true, "oidc_token": "given", "use_msi": true,
        "oidc_request_url": format!("{}/job?run=1", azure.url), "oidc_request_token": "job",
        "ado_pipeline_service_connection_id": "link", "resource": "api://acme",
    });
    for (expected, then_without) in [
        ("home:filed", "client_secret_file_path"),
        ("home:given", "oidc_token"),
        ("home:pipeline-job", "ado_pipeline_service_connection_id"),
        ("home:github-job", "use_oidc"),
        ("/machine?api-version=2018-02-01&resource=api%3A%2F%2Facme&client_id=app", "use_msi"),
    ] {
        assert_eq!(token(&azure, settings.clone()).await.unwrap(), expected);
        settings[then_without] = Json::Null;
    }
    assert_fails(token(&azure, settings).await, ErrorKind::Failed, "no credentials were given");
    let both = json!({ "client_secret": "other", "client_secret_file_path": file.path() });
    assert_fails(token(&azure, both).await, ErrorKind::Failed, "`client_secret` differs");
}

#[tokio::test]
async fn a_certificate_signs_an_assertion() {
    let (azure, read) = (azure(), |name: &str| std::fs::read(format!("{BUNDLES}/{name}")).unwrap());
    let by_path = |name: &str, password: &str| json!({ "client_certificate_path": format!("{BUNDLES}/{name}"), "client_certificate_password": password });
    let encoded = json!({ "client_certificate": BASE64_STANDARD.encode(read("des.pfx")), "client_secret": "unused" });
    for settings in [by_path("aes.pfx", "pässword"), by_path("rc2.pfx", "pässword"), encoded] {
        let token = token(&azure, settings).await.unwrap();
        let (signed, signature) = token.strip_prefix("home:").unwrap().rsplit_once('.').unwrap();
        let decode = |part: &str| BASE64_URL_SAFE_NO_PAD.decode(part).unwrap();
        let key = signature::UnparsedPublicKey::new(&signature::RSA_PKCS1_2048_8192_SHA256, read("public.der"));
        key.verify(signed.as_bytes(), &decode(signature)).unwrap();
        let parts: Vec<Json> = signed.split('.').map(|part| serde_json::from_slice(&decode(part)).unwrap()).collect();
        assert_eq!((&parts[0]["x5t"], &parts[1]["sub"]), (&json!(THUMBPRINT), &json!("app")));
        assert_eq!(parts[1]["aud"], format!("{}/home/oauth2/v2.0/token", azure.url));
    }
    for (name, words) in [("aes.pfx", "this password"), ("rc2.pfx", "this password"), ("public.der", "not a PKCS #12")]
    {
        assert_fails(login(&azure, by_path(name, "not-its-password")), ErrorKind::Failed, words);
    }
    let bundle = read("des.pfx");
    for length in (1..bundle.len()).step_by(97) {
        let cut = json!({ "client_certificate": BASE64_STANDARD.encode(&bundle[..length]) });
        assert_fails(login(&azure, cut), ErrorKind::Failed, "not a PKCS #12");
    }
}

#[tokio::test]
async fn a_pods_workload_identity_is_read_for_each_token() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("jwt").display().to_string();
    if !in_child(&[("AZURE_FEDERATED_TOKEN_FILE", &file), ("AZURE_CLIENT_ID", "app"), ("AZURE_TENANT_ID", "pod")]) {
        return;
    }
    let (azure, file) = (azure(), std::env::var("AZURE_FEDERATED_TOKEN_FILE").unwrap());
    std::fs::write(&file, "first").unwrap();
    let client = login(&azure, json!({ "use_aks_workload_identity": true, "tenant_id": null })).unwrap();
    assert_eq!(client.send(&azure.get("things")).await.unwrap().body["token"], "pod:first");
    std::fs::write(&file, "second").unwrap();
    assert_eq!(client.send(&azure.get("once-refused")).await.unwrap().body["token"], "pod:second");
}

#[tokio::test]
async fn the_cli_gives_a_token_and_the_subscription() {
    let folder = TempDir::new().unwrap();
    let az = folder.path().join("az");
    std::fs::write(&az, "#!/bin/sh\necho \"{\\\"id\\\": \\\"usual\\\", \\\"accessToken\\\": \\\"$*\\\"}\"\n").unwrap();
    std::fs::set_permissions(&az, PermissionsExt::from_mode(0o755)).unwrap();
    if !in_child(&[("PATH", folder.path().to_str().unwrap())]) {
        return;
    }
    let azure = azure();
    for (subscription, choice) in [(None, "--tenant home"), (Some("other"), "--subscription other")] {
        let settings = json!({ "use_cli": null, "subscription_id": subscription, "resource": "api://acme" });
        let expected = format!("account get-access-token --scope api://acme/.default {choice} -o=json");
        assert_eq!(token(&azure, settings.clone()).await.unwrap(), expected);
        let found = login(&azure, settings).unwrap().session("subscription_id").await.unwrap();
        assert_eq!(found, subscription.unwrap_or("usual").into());
    }
}

/// These facts take no call.
#[tokio::test]
async fn an_environment_names_its_hosts() {
    let azure = azure();
    let fact = async |environment: &str, name: &str| {
        let settings = json!({ "metadata_host": null, "client_secret": "dummy", "environment": environment });
        login(&azure, settings)?.session(name).await
    };
    assert_eq!(fact("", "resource_manager").await.unwrap(), "https://management.azure.com".into());
    assert_eq!(fact("china", "resource_manager").await.unwrap(), "https://management.chinacloudapi.cn".into());
    assert_eq!(fact("USGovernment", "login_endpoint").await.unwrap(), "https://login.microsoftonline.us".into());
    assert_fails(fact("german", "login_endpoint").await, ErrorKind::Failed, "not public, usgovernment or china");
}
