//! Proves an AWS identity to Google, with a signed request that Google sends on to AWS.

use crate::auth::{Method, Request, Url, Wire, escape, set_header, setting};
use crate::transport::aws::sign::{Keys, Signer};
use crate::{Error, Json, Result, Value, json, secrets};

const VERIFICATION_URL: &str = "https://sts.{region}.amazonaws.com?Action=GetCallerIdentity&Version=2011-06-15";

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

pub(super) async fn subject_token(key: &Value, wire: &Wire) -> Result<String> {
    let source = key.member("credential_source");
    if setting(source, "environment_id").as_deref() != Some("aws1") {
        return Err(Error::failed("the key's `environment_id` is not `aws1`"));
    }
    let machine = Machine { source, wire };
    let region = match variable("AWS_REGION").or(variable("AWS_DEFAULT_REGION")) {
        Some(region) => region,
        None => machine.get("region_url", "").await?.trim_end_matches(char::is_alphabetic).to_owned(),
    };
    let keys = match (variable("AWS_ACCESS_KEY_ID"), variable("AWS_SECRET_ACCESS_KEY")) {
        (Some(id), Some(secret)) => Keys { id, secret, token: variable("AWS_SESSION_TOKEN"), expires: None },
        _ => machine.keys().await?,
    };
    keys.token.iter().chain([&keys.secret]).for_each(|secret| secrets::remember(secret));

    let address = setting(source, "regional_cred_verification_url").unwrap_or(VERIFICATION_URL.to_owned());
    let address = address.replace("{region}", &region);
    let url =
        Url::parse(&address).map_err(|why| Error::failed(format!("the key's verification URL is invalid: {why}")))?;
    let mut request = Request::new(Method::POST, url.clone());
    set_header(&mut request, "host", url.authority())?;
    set_header(&mut request, "x-goog-cloud-target-resource", &setting(key, "audience").unwrap_or_default())?;
    Signer { keys: &keys, service: "sts", region: &region, time: jiff::Timestamp::now() }.sign(&mut request)?;
    let names = ["Authorization", "host", "x-amz-date", "x-amz-security-token", "x-goog-cloud-target-resource"];
    let entry = |name| Some(json!({ "key": name, "value": request.headers().get(name)?.to_str().ok()? }));
    let headers: Vec<Json> = names.into_iter().filter_map(entry).collect();
    Ok(escape(&json!({ "url": address, "method": "POST", "headers": headers }).to_string()))
}

/// The instance metadata service, at the addresses that the key gives.
struct Machine<'a> {
    source: &'a Value,
    wire: &'a Wire,
}

impl Machine<'_> {
    async fn keys(&self) -> Result<Keys> {
        let role = self.get("url", "").await?;
        let reply: Value = self.get("url", &escape(&role)).await?.parse::<Json>().unwrap_or_default().into();
        Keys::among(&reply, ["AccessKeyId", "SecretAccessKey", "Token"])
            .ok_or_else(|| Error::failed(format!("AWS gave no keys for the role {role}")))
    }

    async fn get(&self, name: &str, path: &str) -> Result<String> {
        let missing = || Error::failed(format!("the AWS variables are not set, and the key has no `{name}`"));
        let mut request = self.wire.request(Method::GET, &setting(self.source, name).ok_or_else(missing)?, path)?;
        if let Some(url) = setting(self.source, "imdsv2_session_token_url") {
            let mut opening = self.wire.request(Method::PUT, &url, "")?;
            set_header(&mut opening, "x-aws-ec2-metadata-token-ttl-seconds", "300")?;
            set_header(&mut request, "x-aws-ec2-metadata-token", &self.text(opening).await?)?;
        }
        self.text(request).await
    }

    async fn text(&self, request: Request) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.wire.send(request).await?.body).trim().to_owned())
    }
}
