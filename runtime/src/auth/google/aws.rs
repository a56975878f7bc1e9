//! Proves an AWS identity to Google, with a signed request that Google sends on to AWS.

use aws_lc_rs::{digest, hmac};

use crate::auth::{Method, Url, Wire, escape, hex, set_header, setting};
use crate::{Error, Json, Result, Value, json, secrets};

const VERIFICATION_URL: &str = "https://sts.{region}.amazonaws.com?Action=GetCallerIdentity&Version=2011-06-15";

struct Keys {
    id: String,
    secret: String,
    token: Option<String>,
}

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
        (Some(id), Some(secret)) => Keys { id, secret, token: variable("AWS_SESSION_TOKEN") },
        _ => machine.keys().await?,
    };
    keys.token.iter().chain([&keys.secret]).for_each(|secret| secrets::remember(secret));

    let address = setting(source, "regional_cred_verification_url").unwrap_or(VERIFICATION_URL.to_owned());
    let address = address.replace("{region}", &region);
    let url =
        Url::parse(&address).map_err(|why| Error::failed(format!("the key's verification URL is invalid: {why}")))?;
    let time = jiff::Timestamp::now().strftime("%Y%m%dT%H%M%SZ").to_string();
    let mut headers = vec![("host", url.authority().to_owned()), ("x-amz-date", time.clone())];
    headers.extend(keys.token.clone().map(|token| ("x-amz-security-token", token)));
    headers.push(("x-goog-cloud-target-resource", setting(key, "audience").unwrap_or_default()));
    headers.insert(0, ("Authorization", authorization(&url, &headers, &keys, &time, [&region, "sts"])));
    let headers: Vec<Json> = headers.iter().map(|(name, value)| json!({ "key": name, "value": value })).collect();
    Ok(escape(&json!({ "url": address, "method": "POST", "headers": headers }).to_string()))
}

/// Signature Version 4 of a POST without a body. `headers` are in order.
fn authorization(
    url: &Url,
    headers: &[(&str, String)],
    keys: &Keys,
    time: &str,
    [region, service]: [&str; 2],
) -> String {
    let hash = |text: &str| hex(digest::digest(&digest::SHA256, text.as_bytes()));
    let sign = |key: Vec<u8>, text: &str| {
        hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, &key), text.as_bytes()).as_ref().to_vec()
    };
    let mut query: Vec<_> = url.query_pairs().map(|(name, value)| (escape(&name), escape(&value))).collect();
    query.sort();
    let query = query.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join("&");
    let lines: String = headers.iter().map(|(name, value)| format!("{name}:{value}\n")).collect();
    let names = headers.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(";");
    let request = format!("POST\n{}\n{query}\n{lines}\n{names}\n{}", url.path(), hash(""));
    let parts = [&time[..8], region, service, "aws4_request"];
    let (scope, key) = (parts.join("/"), parts.into_iter().fold(format!("AWS4{}", keys.secret).into_bytes(), sign));
    let signature = hex(sign(key, &format!("AWS4-HMAC-SHA256\n{time}\n{scope}\n{}", hash(&request))));
    format!("AWS4-HMAC-SHA256 Credential={}/{scope}, SignedHeaders={names}, Signature={signature}", keys.id)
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
        match (setting(&reply, "AccessKeyId"), setting(&reply, "SecretAccessKey")) {
            (Some(id), Some(secret)) => Ok(Keys { id, secret, token: setting(&reply, "Token") }),
            _ => Err(Error::failed(format!("AWS gave no keys for the role {role}"))),
        }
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

    async fn text(&self, request: reqwest::Request) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.wire.send(request).await?.body).trim().to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `post-vanilla-query` of AWS's test suite.
    #[test]
    fn the_signature_is_the_published_one() {
        let secret = "wJalrXUtnFEMI/K7MDENG+bPxRfiCYEXAMPLEKEY".to_owned();
        let (keys, time) = (Keys { id: "AKIDEXAMPLE".to_owned(), secret, token: None }, "20150830T123600Z");
        let url = Url::parse("https://example.amazonaws.com/?Param1=value1").unwrap();
        let headers = [("host", url.authority().to_owned()), ("x-amz-date", time.to_owned())];
        let signed = authorization(&url, &headers, &keys, time, ["us-east-1", "service"]);
        assert!(signed.ends_with("=28038455d6de14eafc1f9222cf5aa6f1a96197d7deb8263271d420d138af7f11"), "{signed}");
    }
}
