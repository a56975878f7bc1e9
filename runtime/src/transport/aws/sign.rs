//! Signature Version 4, in a request's headers or in its URL.

use std::collections::BTreeMap;
use std::time::Duration;

use aws_lc_rs::{digest, hmac};
use jiff::Timestamp;
use reqwest::Request;

use crate::settings::{hex, secret, setting};
use crate::transport::wire::{add_query, escape, set_header};
use crate::{Result, Value};

const ALGORITHM: &str = "AWS4-HMAC-SHA256";
/// Proxies and clients may change these on the way.
const UNSIGNED: [&str; 6] =
    ["authorization", "connection", "expect", "transfer-encoding", "user-agent", "x-amzn-trace-id"];

#[derive(Clone)]
pub(crate) struct Keys {
    pub id: String,
    pub secret: String,
    pub token: Option<String>,
    pub expires: Option<Timestamp>,
}

impl Keys {
    /// From the members with these names: the id, the secret and the session token.
    pub fn among(members: &Value, [id, key, token]: [&str; 3]) -> Option<Keys> {
        let (id, expires) = (setting(members, id)?.trim().to_owned(), setting(members, "Expiration"));
        let expires = expires.and_then(|time| time.parse().ok());
        Some(Keys { id, secret: secret(members, key)?, token: secret(members, token), expires })
    }
}

pub(crate) struct Signer<'a> {
    pub keys: &'a Keys,
    pub service: &'a str,
    pub region: &'a str,
    pub time: Timestamp,
}

impl Signer<'_> {
    pub fn sign(&self, request: &mut Request) -> Result {
        let payload = payload_hash(request);
        set_header(request, "x-amz-date", &self.stamp())?;
        if let Some(token) = &self.keys.token {
            set_header(request, "x-amz-security-token", token)?;
        }
        if self.is_for_s3() {
            set_header(request, "x-amz-content-sha256", &payload)?;
        }
        let (names, signature) = (header_names(request), self.signature(request, &payload));
        let credential = format!("{}/{}", self.keys.id, self.scope().join("/"));
        let value = format!("{ALGORITHM} Credential={credential}, SignedHeaders={names}, Signature={signature}");
        set_header(request, "authorization", &value)
    }

    /// Puts the signature in the URL, which anyone can then use for this long.
    pub fn presign(&self, request: &mut Request, lifetime: Duration) {
        let parameters = [
            ("X-Amz-Algorithm", Some(ALGORITHM.to_owned())),
            ("X-Amz-Credential", Some(format!("{}/{}", self.keys.id, self.scope().join("/")))),
            ("X-Amz-Date", Some(self.stamp())),
            ("X-Amz-Expires", Some(lifetime.as_secs().to_string())),
            ("X-Amz-Security-Token", self.keys.token.clone()),
            ("X-Amz-SignedHeaders", Some(header_names(request))),
        ];
        for (name, value) in parameters {
            value.iter().for_each(|value| add_query(request, name, value));
        }
        let payload = if self.is_for_s3() { "UNSIGNED-PAYLOAD".to_owned() } else { payload_hash(request) };
        let signature = self.signature(request, &payload);
        add_query(request, "X-Amz-Signature", &signature);
    }

    fn is_for_s3(&self) -> bool {
        self.service == "s3"
    }

    fn stamp(&self) -> String {
        self.time.strftime("%Y%m%dT%H%M%SZ").to_string()
    }

    fn scope(&self) -> [String; 4] {
        [&self.time.strftime("%Y%m%d").to_string(), self.region, self.service, "aws4_request"].map(str::to_owned)
    }

    /// S3 takes a path as it is. Other services drop empty segments, and escape what is escaped already.
    fn path(&self, path: &str) -> String {
        if self.is_for_s3() {
            return path.to_owned();
        }
        let segments = path.split('/').filter(|segment| !segment.is_empty());
        let joined: String = segments.map(|segment| format!("/{}", escape(segment))).collect();
        if path.ends_with('/') { joined + "/" } else { joined }
    }

    fn signature(&self, request: &Request, payload: &str) -> String {
        let url = request.url();
        let mut query: Vec<_> = url.query_pairs().map(|(name, value)| (escape(&name), escape(&value))).collect();
        query.sort();
        let query = query.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join("&");
        let lines: String = headers(request).iter().map(|(name, value)| format!("{name}:{value}\n")).collect();
        let (method, path, names) = (request.method(), self.path(url.path()), header_names(request));
        let canonical = format!("{method}\n{path}\n{query}\n{lines}\n{names}\n{payload}");

        let text = format!("{ALGORITHM}\n{}\n{}\n{}", self.stamp(), self.scope().join("/"), hash(canonical.as_bytes()));
        let sign = |key: Vec<u8>, text: String| {
            hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, &key), text.as_bytes()).as_ref().to_vec()
        };
        hex(self.scope().into_iter().chain([text]).fold(format!("AWS4{}", self.keys.secret).into_bytes(), sign))
    }
}

fn headers(request: &Request) -> BTreeMap<&str, String> {
    let host = &request.url()[url::Position::BeforeHost..url::Position::AfterPort];
    let mut signed = BTreeMap::from([("host", host.to_owned())]);
    for name in request.headers().keys().filter(|name| !UNSIGNED.contains(&name.as_str())) {
        let values = request.headers().get_all(name).iter().map(|value| String::from_utf8_lossy(value.as_bytes()));
        let values = values.map(|value| value.split_ascii_whitespace().collect::<Vec<_>>().join(" "));
        signed.insert(name.as_str(), values.collect::<Vec<_>>().join(","));
    }
    signed
}

fn header_names(request: &Request) -> String {
    headers(request).into_keys().collect::<Vec<_>>().join(";")
}

fn payload_hash(request: &Request) -> String {
    hash(request.body().and_then(reqwest::Body::as_bytes).unwrap_or_default())
}

fn hash(bytes: &[u8]) -> String {
    hex(digest::digest(&digest::SHA256, bytes))
}

#[cfg(test)]
mod tests;
