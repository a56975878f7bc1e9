//! The role of the container or the EC2 instance that the provider runs on.

use std::time::Duration;

use reqwest::{Method, Request};

use super::config::Config;
use super::sign::Keys;
use crate::settings::{read_file, secret, setting};
use crate::transport::wire::{Wire, escape, is_loopback, set_header};
use crate::{Error, ErrorKind, Json, Result, secrets};

const RELATIVE: &str = "AWS_CONTAINER_CREDENTIALS_RELATIVE_URI";
const FULL: &str = "AWS_CONTAINER_CREDENTIALS_FULL_URI";
/// The agents of ECS and of EKS.
const AGENTS: [&str; 3] = ["169.254.170.2", "169.254.170.23", "[fd00:ec2::23]"];
/// Off EC2 nothing answers, and the user should soon hear that there are no credentials.
const PATIENCE: Duration = Duration::from_secs(2);

pub(super) fn is_container(config: &Config) -> bool {
    config.variable(RELATIVE).or(config.variable(FULL)).is_some()
}

pub(super) async fn container_keys(config: &Config, wire: &Wire) -> Result<Keys> {
    let mut request = match (config.variable(RELATIVE), config.variable(FULL)) {
        (Some(path), _) => wire.request(Method::GET, &format!("http://{}", AGENTS[0]), &path)?,
        (None, Some(url)) => wire.request(Method::GET, &url, "")?,
        (None, None) => return Err(Error::failed(format!("the container's role needs {RELATIVE} or {FULL}"))),
    };
    let url = request.url();
    if url.scheme() != "https" && !is_loopback(url) && !AGENTS.contains(&url.host_str().unwrap_or_default()) {
        return Err(Error::failed(format!("{FULL} must use https, or lead to this machine or its container agent")));
    }
    let token = match config.variable("AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE").map(|path| read_file(&path)) {
        Some(read) => Some(read.map_err(|why| Error::failed(format!("cannot read the container's token: {why}")))?),
        None => secret(&config.variables, "AWS_CONTAINER_AUTHORIZATION_TOKEN"),
    };
    if let Some(token) = token {
        secrets::remember(token.trim());
        set_header(&mut request, "authorization", token.trim())?;
    }
    keys_in(&text(request, wire).await?, "the container's agent")
}

pub(super) async fn keys(config: &Config, wire: &Wire) -> Result<Keys> {
    let found = async {
        let (metadata, folder) = (Metadata::open(config, wire).await?, "iam/security-credentials/");
        let roles = metadata.get(folder).await?;
        metadata.get(&format!("{folder}{}", escape(roles.lines().next().unwrap_or_default()))).await
    };
    let reply = found.await.map_err(|why| {
        // Only a service that answers is worth asking again.
        let kind = if matches!(why.kind, ErrorKind::Status(429 | 500..)) { why.kind } else { ErrorKind::Failed };
        let places = "the provider's settings, the variables or a profile";
        Error::new(kind, format!("no AWS credentials are in {places}, and this machine has no role: {why}"))
    })?;
    keys_in(&reply, "the instance metadata service")
}

pub(super) async fn region(config: &Config, wire: &Wire) -> Result<String> {
    Metadata::open(config, wire).await?.get("placement/region").await
}

fn keys_in(reply: &str, sender: &str) -> Result<Keys> {
    Keys::among(&reply.parse::<Json>().unwrap_or_default().into(), ["AccessKeyId", "SecretAccessKey", "Token"])
        .ok_or_else(|| Error::failed(format!("{sender} gave no keys")))
}

async fn text(request: Request, wire: &Wire) -> Result<String> {
    Ok(String::from_utf8_lossy(&wire.send(request).await?.body).trim().to_owned())
}

struct Metadata<'a> {
    base: String,
    /// None for version 1 of the service.
    token: Option<String>,
    wire: &'a Wire,
}

impl<'a> Metadata<'a> {
    async fn open(config: &Config, wire: &'a Wire) -> Result<Self> {
        let is_off =
            setting(&config.settings, "skip_metadata_api_check").or(config.variable("AWS_EC2_METADATA_DISABLED"));
        if is_off.is_some_and(|flag| flag.eq_ignore_ascii_case("true") || flag == "1") {
            return Err(Error::failed("the instance metadata service is turned off"));
        }
        let mode = config.option("ec2_metadata_service_endpoint_mode").unwrap_or_default();
        let usual = if mode.eq_ignore_ascii_case("ipv6") { "http://[fd00:ec2::254]" } else { "http://169.254.169.254" };
        let older = || config.variable("AWS_METADATA_URL").or(config.variable("AWS_METADATA_ENDPOINT"));
        let base = config.option("ec2_metadata_service_endpoint").or_else(older).unwrap_or(usual.to_owned());
        let base = base.trim_end_matches('/').trim_end_matches("/latest").to_owned();
        let metadata = Metadata { base, token: None, wire };

        let mut request = metadata.request(Method::PUT, "api/token")?;
        set_header(&mut request, "x-aws-ec2-metadata-token-ttl-seconds", "300")?;
        set_header(&mut request, "content-length", "0")?;
        match text(request, wire).await {
            Ok(token) => Ok(Metadata { token: Some(token), ..metadata }),
            // In a container, the reply to a PUT may be one hop too far away to arrive.
            Err(Error { kind: ErrorKind::Status(403..=405) | ErrorKind::Lost, .. })
                if !config.is_on("ec2_metadata_v1_disabled") =>
            {
                Ok(metadata)
            }
            Err(error) => Err(error),
        }
    }

    fn request(&self, method: Method, path: &str) -> Result<Request> {
        let mut request = self.wire.request(method, &self.base, &format!("latest/{path}"))?;
        *request.timeout_mut() = Some(PATIENCE);
        set_header(&mut request, "accept", "*/*")?;
        self.token.iter().try_for_each(|token| set_header(&mut request, "x-aws-ec2-metadata-token", token))?;
        Ok(request)
    }

    async fn get(&self, path: &str) -> Result<String> {
        text(self.request(Method::GET, &format!("meta-data/{path}"))?, self.wire).await
    }
}
