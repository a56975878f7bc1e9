//! Trades AWS credentials for those of the role in `AWS_ASSUME_ROLE_ARN`, for stores and programs alike.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use object_store::ClientOptions;
use object_store::aws::AwsAuthorizer;
use object_store::client::HttpConnector;
use tokio::sync::Mutex;

use super::connect::{self, AWS_KEYS, Connector, Variables};
use crate::transport::describe;
use crate::{Error, Result, Value, secrets};

const ROLE: &str = "AWS_ASSUME_ROLE_ARN";
/// The keys last an hour, and a program that starts with them should have most of it.
const REUSE: Duration = Duration::from_secs(5 * 60);

/// The provider's variables with the role's keys in place of its own, if they name a role.
pub async fn assume_role(mut given: Variables) -> Result<Variables> {
    static KEYS: Mutex<BTreeMap<Variables, (Instant, Variables)>> = Mutex::const_new(BTreeMap::new());
    let Some(role) = given.get(ROLE).filter(|role| !role.is_empty()) else { return Ok(given) };
    let mut cache = KEYS.lock().await;
    let keys = match cache.get(&given) {
        Some((fetched, keys)) if fetched.elapsed() < REUSE => keys.clone(),
        _ => {
            let keys = fetch(role, connect::variables(&given)).await;
            let keys = keys.map_err(|why| Error::failed(format!("cannot assume the role {role}: {why}")))?;
            cache.insert(given.clone(), (Instant::now(), keys.clone()));
            keys
        }
    };
    // Some SDKs put a named profile before keys.
    given.insert("AWS_PROFILE".to_owned(), String::new());
    given.remove(ROLE);
    given.extend(keys);
    Ok(given)
}

async fn fetch(role: &str, mut variables: Variables) -> Result<Variables, String> {
    connect::use_profile(&mut variables).map_err(|error| error.message)?;
    let first = |names: [&str; 2]| names.iter().find_map(|name| variables.get(*name)).cloned();
    let region = first(["AWS_REGION", "AWS_DEFAULT_REGION"]).unwrap_or_else(|| "us-east-1".to_owned());
    let domain = if region.starts_with("cn-") { "amazonaws.com.cn" } else { "amazonaws.com" };
    let url = first(["AWS_ENDPOINT_URL_STS", "AWS_ENDPOINT_URL"]).unwrap_or(format!("https://sts.{region}.{domain}"));
    let connector = || Connector::new(Some(&url), variables.get("AWS_CA_BUNDLE")).map_err(|error| error.message);

    // Only a bucket's client gives access to the library's search for credentials.
    let source = connect::s3_builder(&variables).with_bucket_name("unused").with_http_connector(connector()?);
    let source = source.build().map_err(|error| describe(&error))?;
    let credential = source.credentials().get_credential().await.map_err(|error| describe(&error))?;

    let form =
        [("Action", "AssumeRole"), ("Version", "2011-06-15"), ("RoleArn", role), ("RoleSessionName", "terraform")];
    let body = url::form_urlencoded::Serializer::new(String::new()).extend_pairs(form).finish();
    let request = http::Request::post(&url).header("content-type", "application/x-www-form-urlencoded");
    let mut request = request.body(body.into()).map_err(|error| describe(&error))?;
    AwsAuthorizer::new(&credential, "sts", &region)
        .try_authorize(&mut request, None)
        .map_err(|error| describe(&error))?;

    let client = connector()?.connect(&ClientOptions::new()).map_err(|error| describe(&error))?;
    let reply = client.execute(request).await.map_err(|error| describe(&error))?;
    let status = reply.status();
    let bytes = reply.into_body().bytes().await.map_err(|error| describe(&error))?;
    let xml = Value::from(String::from_utf8_lossy(&bytes).into_owned());
    let element = |name: &str| xml.extract(&format!(r"<{name}>\s*([^<]*?)\s*</")).text();
    let keys = AWS_KEYS.iter().zip(["AccessKeyId", "SecretAccessKey", "SessionToken"]).map(|(variable, name)| {
        let value = element(name).ok_or_else(|| element("Message").unwrap_or(format!("STS answered {status}")))?;
        secrets::remember(&value);
        Ok(((*variable).to_owned(), value))
    });
    keys.collect()
}
