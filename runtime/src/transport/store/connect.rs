//! Clients for buckets, set up from environment variables.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use object_store::aws::{AmazonS3Builder, AmazonS3ConfigKey, resolve_bucket_region};
use object_store::client::{HttpClient, HttpConnector};
use object_store::gcp::GoogleCloudStorageBuilder;
use object_store::{ClientConfigKey, ClientOptions, ObjectStore, RetryConfig};
use tokio::sync::Mutex;

use super::identity;
use crate::transport::aws::chain::KEYS;
use crate::transport::{describe, wire};
use crate::{Error, Result, Value, secrets};

pub(super) type Variables = BTreeMap<String, String>;
/// By scheme, bucket and variables.
type Clients = BTreeMap<(String, String, Variables), Arc<dyn ObjectStore>>;

pub(super) async fn open(scheme: &str, bucket: &str, given: &Variables) -> Result<Arc<dyn ObjectStore>> {
    static CLIENTS: Mutex<Clients> = Mutex::const_new(BTreeMap::new());
    let mut variables = identity::variables(given);
    let is_anonymous = variables.get("AWS_SKIP_SIGNATURE").is_some_and(|skip| skip == "true");
    if scheme == "s3" && !variables.contains_key("S3_ENDPOINT") && !is_anonymous {
        variables = identity::resolve(given).await?;
    }
    let mut clients = CLIENTS.lock().await;
    let key = (scheme.to_owned(), bucket.to_owned(), variables.clone());
    if let Some(client) = clients.get(&key) {
        return Ok(client.clone());
    }
    let is_name = !bucket.is_empty() && bucket.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c));
    let client = match scheme {
        "s3" | "gs" if !is_name => return Err(Error::failed(format!("{bucket:?} is not the name of a bucket"))),
        "s3" => s3(bucket, variables).await?,
        "gs" => gcs(bucket, &variables)?,
        _ => return Err(Error::failed("a store is a path, or starts with file://, s3:// or gs://")),
    };
    Ok(clients.entry(key).or_insert(client).clone())
}

async fn s3(bucket: &str, mut variables: Variables) -> Result<Arc<dyn ObjectStore>> {
    if variables.contains_key("S3_ENDPOINT") {
        use_other_server(&mut variables)?;
    }
    KEYS[1..].iter().filter_map(|name| variables.get(*name)).for_each(|secret| secrets::remember(secret));

    let mut builder = s3_builder(&variables);
    let endpoints = [AmazonS3ConfigKey::Endpoint, AmazonS3ConfigKey::S3Endpoint];
    let endpoints: Vec<_> = endpoints.iter().filter_map(|key| builder.get_config_value(key)).collect();
    let connector = Connector::new(endpoints.last(), variables.get("AWS_CA_BUNDLE"))?;
    // If the bucket does not say where it is, the configured region stands.
    if endpoints.is_empty()
        && variables.get("SKIP_REGION_CHECK").is_none_or(|skip| skip == "false")
        && let Ok(region) = resolve_bucket_region(bucket, &ClientOptions::new()).await
    {
        builder = builder.with_region(region);
    }
    let builder = builder.with_bucket_name(bucket).with_config(AmazonS3ConfigKey::DisableBulkDelete, "true");
    Ok(Arc::new(builder.with_retry(one_attempt()).with_http_connector(connector).build().map_err(unusable)?))
}

fn s3_builder(variables: &Variables) -> AmazonS3Builder {
    let mut builder = AmazonS3Builder::new();
    for (name, value) in variables.iter().filter(|(name, _)| name.starts_with("AWS_")) {
        if let Ok(key) = name.to_ascii_lowercase().parse() {
            builder = builder.with_config(key, value);
        }
    }
    builder
}

/// With `S3_ENDPOINT`, only the `S3_` keys apply: that server must not be sent the user's AWS identity.
fn use_other_server(variables: &mut Variables) -> Result {
    variables.retain(|name, _| !name.starts_with("AWS_") || name == "AWS_CA_BUNDLE");
    variables.entry("S3_REGION".to_owned()).or_insert_with(|| "us-east-1".to_owned());
    for name in ["ENDPOINT", "REGION", "ACCESS_KEY_ID", "SECRET_ACCESS_KEY"] {
        let value = variables.remove(&format!("S3_{name}"));
        let value = value.ok_or_else(|| Error::failed(format!("S3_ENDPOINT is set, so S3_{name} must be too")))?;
        let scheme = if name == "ENDPOINT" && !value.contains("://") { "https://" } else { "" };
        variables.insert(format!("AWS_{name}"), format!("{scheme}{}", value.trim()));
    }
    Ok(())
}

fn gcs(bucket: &str, variables: &Variables) -> Result<Arc<dyn ObjectStore>> {
    let mut builder = GoogleCloudStorageBuilder::new();
    for (name, value) in variables.iter().filter(|(name, _)| name.starts_with("GOOGLE_")) {
        if let Ok(key) = name.to_ascii_lowercase().parse() {
            builder = builder.with_config(key, value);
        }
    }
    if let Some(token) = variables.get("GOOGLE_OAUTH_ACCESS_TOKEN").or(variables.get("GOOGLE_BEARER_TOKEN")) {
        secrets::remember(token.trim());
        builder = builder.with_bearer_token(token.trim());
    }
    let connector = Connector::new(variables.get("GOOGLE_BASE_URL"), None)?;
    let builder = builder.with_bucket_name(bucket).with_retry(one_attempt());
    Ok(Arc::new(builder.with_http_connector(connector).build().map_err(unusable)?))
}

/// The lifecycle does the retrying, since it knows what is safe to repeat.
fn one_attempt() -> RetryConfig {
    RetryConfig { max_retries: 0, ..RetryConfig::default() }
}

fn unusable(error: object_store::Error) -> Error {
    Error::failed(format!("the store's settings are unusable: {}", describe(&error)))
}

/// Gives the library the same rules for redirects, TLS and timeouts as calls to an API have.
#[derive(Debug)]
struct Connector {
    tls: Value,
    proxied: bool,
}

impl Connector {
    fn new(endpoint: Option<&String>, ca: Option<&String>) -> Result<Self> {
        let tls = crate::json!({ "ca": ca }).into();
        let Some(endpoint) = endpoint else { return Ok(Connector { tls, proxied: true }) };
        // The library panics on an endpoint that it cannot parse.
        match (url::Url::parse(endpoint), endpoint.parse::<http::Uri>()) {
            (Ok(url), Ok(_)) if matches!(url.scheme(), "http" | "https") => {
                Ok(Connector { tls, proxied: !wire::is_loopback(&url) })
            }
            _ => Err(Error::failed(format!("the store's endpoint {endpoint:?} is not an http or https URL"))),
        }
    }
}

impl HttpConnector for Connector {
    fn connect(&self, options: &ClientOptions) -> object_store::Result<HttpClient> {
        // The library asks for a short one when it looks for a machine's own identity.
        let asked = options.get_config_value(&ClientConfigKey::ConnectTimeout);
        let timeout: Option<Duration> = asked.and_then(|text| humantime::parse_duration(&text).ok());
        let client = wire::client(&self.tls, timeout.unwrap_or(wire::CONNECT_TIMEOUT), self.proxied);
        client
            .map(HttpClient::new)
            .map_err(|error| object_store::Error::Generic { store: "HTTP", source: error.into() })
    }
}
