//! The ways to sign in, in the order of hashicorp/azurerm.

use std::time::Duration;

use super::certificate::Certificate;
use super::cli;
use crate::auth::issuer::Issuer;
use crate::auth::{Method, Wire, add_query, escape, read_file, secret, set_body, set_header, setting};
use crate::{Error, ErrorKind, Json, Result, Value, json, secrets};

const MACHINE: &str = "http://169.254.169.254/metadata/identity/oauth2/token";
const ASSERTION: &str = "urn:ietf:params:oauth:client-assertion-type:jwt-bearer";

pub(super) enum Login {
    Application { tenant: String, client: String, proof: Proof },
    ManagedIdentity,
    Cli,
}

pub(super) enum Proof {
    Certificate(Certificate),
    Secret(String),
    /// Another issuer's token. It is read anew for each use, as its file is replaced while we run.
    Federated,
    /// Such a token from GitHub Actions or Azure Pipelines.
    Requested {
        url: String,
        bearer: String,
    },
}

impl Login {
    pub fn of(settings: &Value) -> Result<Option<Login>> {
        let uses_oidc = is_on(settings, "use_oidc") || is_on(settings, "use_aks_workload_identity");
        let request = setting(settings, "oidc_request_url").zip(secret(settings, "oidc_request_token"));
        let proof = match (Certificate::given(settings)?, hidden(agreed(settings, "client_secret", None)?)) {
            (Some(certificate), _) => Some(Proof::Certificate(certificate)),
            (None, Some(secret)) => Some(Proof::Secret(secret)),
            _ if !uses_oidc => None,
            _ if federated_token(settings)?.is_some() => Some(Proof::Federated),
            _ => request.map(|(url, bearer)| Proof::Requested { url, bearer }),
        };
        let tenant = agreed(settings, "tenant_id", from_aks(settings, "AZURE_TENANT_ID"))?;
        Ok(match (proof, tenant.zip(client_id(settings)?)) {
            (Some(proof), Some((tenant, client))) => Some(Login::Application { tenant, client, proof }),
            _ if is_on(settings, "use_msi") => Some(Login::ManagedIdentity),
            _ if setting(settings, "use_cli").is_none_or(|flag| flag == "true") => Some(Login::Cli),
            (Some(_), None) => return Err(Error::failed("an application needs both a tenant id and a client id")),
            (None, _) => None,
        })
    }

    /// A token endpoint's reply, for the login's own tenant unless another is given.
    pub async fn ask(
        &self,
        settings: &Value,
        authority: &str,
        resource: &str,
        other_tenant: Option<&str>,
        wire: &Wire,
    ) -> Result<Json> {
        let scope = format!("{resource}/.default");
        let (tenant, client, proof) = match self {
            Login::Application { tenant, client, proof } => (other_tenant.unwrap_or(tenant), client, proof),
            Login::ManagedIdentity => return from_machine(settings, resource, wire).await,
            Login::Cli => return cli::token(settings, &scope, other_tenant).await,
        };
        let url = format!("{authority}/{}/oauth2/v2.0/token", escape(tenant));
        let mut grant = vec![("grant_type", "client_credentials".to_owned()), ("scope", scope)];
        let asserted = |token| vec![("client_assertion_type", ASSERTION.to_owned()), ("client_assertion", token)];
        grant.extend(match proof {
            Proof::Secret(secret) => vec![("client_secret", secret.clone())],
            Proof::Certificate(certificate) => asserted(certificate.assertion(client, &url)?),
            Proof::Federated => asserted(federated_token(settings)?.unwrap_or_default()),
            Proof::Requested { url, bearer } => asserted(requested_token(settings, url, bearer, wire).await?),
        });
        Issuer::new(url, &json!({ "client_id": client }).into())?.ask(&grant, wire).await
    }
}

fn is_on(settings: &Value, name: &str) -> bool {
    setting(settings, name).is_some_and(|flag| flag == "true")
}

fn hidden(secret: Option<String>) -> Option<String> {
    secret.inspect(|secret| secrets::remember(secret))
}

/// A variable that AKS gives a pod with a workload identity.
fn from_aks(settings: &Value, variable: &str) -> Option<String> {
    std::env::var(variable).ok().filter(|value| !value.is_empty() && is_on(settings, "use_aks_workload_identity"))
}

fn read(path: Option<String>, what: &str) -> Result<Option<String>> {
    let unreadable = |why| Error::failed(format!("cannot read the file of {what}: {why}"));
    path.map(|path| read_file(&path).map_err(unreadable)).transpose()
}

/// The one value that a setting, its `_file_path` and the workload identity give.
fn agreed(settings: &Value, name: &str, from_aks: Option<String>) -> Result<Option<String>> {
    let from_file = read(setting(settings, &format!("{name}_file_path")), &format!("`{name}`"))?;
    let given = [setting(settings, name), from_file, from_aks];
    let mut values = given.iter().flatten().map(|value| value.trim()).filter(|value| !value.is_empty());
    let first = values.next();
    if values.any(|other| Some(other) != first) {
        return Err(Error::failed(format!("`{name}` differs between the setting, its file and the workload identity")));
    }
    Ok(first.map(str::to_owned))
}

fn client_id(settings: &Value) -> Result<Option<String>> {
    agreed(settings, "client_id", from_aks(settings, "AZURE_CLIENT_ID"))
}

fn federated_token(settings: &Value) -> Result<Option<String>> {
    let of_the_pod = read(from_aks(settings, "AZURE_FEDERATED_TOKEN_FILE"), "the workload identity")?;
    agreed(settings, "oidc_token", of_the_pod).map(hidden)
}

async fn requested_token(settings: &Value, url: &str, bearer: &str, wire: &Wire) -> Result<String> {
    let connection = setting(settings, "ado_pipeline_service_connection_id");
    let (method, wanted, member) = match &connection {
        Some(id) => (Method::POST, vec![("api-version", "7.1"), ("serviceConnectionId", id)], "oidcToken"),
        None => (Method::GET, vec![("audience", "api://AzureADTokenExchange")], "value"),
    };
    let mut request = wire.request(method, url, "")?;
    for (name, value) in wanted {
        if request.url().query_pairs().all(|(given, _)| given != name) {
            add_query(&mut request, name, value);
        }
    }
    if connection.is_some() {
        set_body(&mut request, "application/json", Vec::new())?;
        set_header(&mut request, "content-length", "0")?;
    }
    set_header(&mut request, "authorization", &format!("Bearer {bearer}"))?;
    let reply = wire.send(request).await?.json()?;
    secret(&reply.into(), member).ok_or_else(|| Error::failed("`oidc_request_url` gave no token"))
}

async fn from_machine(settings: &Value, resource: &str, wire: &Wire) -> Result<Json> {
    let mut request = wire.request(Method::GET, setting(settings, "msi_endpoint").as_deref().unwrap_or(MACHINE), "")?;
    add_query(&mut request, "api-version", setting(settings, "msi_api_version").as_deref().unwrap_or("2018-02-01"));
    add_query(&mut request, "resource", resource);
    client_id(settings)?.iter().for_each(|id| add_query(&mut request, "client_id", id));
    set_header(&mut request, "metadata", "true")?;
    *request.timeout_mut() = Some(Duration::from_secs(15));
    // The service refuses what comes through a proxy. Off Azure nothing answers, however often it is asked.
    let reply = wire.without_proxy().send(request).await.map_err(|why| match why.kind {
        ErrorKind::Unsent | ErrorKind::Lost => Error::failed(format!("this machine has no managed identity: {why}")),
        _ => why,
    });
    reply?.json()
}
