//! Signature Version 4, in a request's headers or in its URL.

use std::time::{Duration, UNIX_EPOCH};

use aws_credential_types::Credentials;
use aws_sigv4::http_request::{
    self, PayloadChecksumKind, PercentEncodingMode, SignableBody, SignableRequest, SignatureLocation,
    SigningInstructions, SigningSettings, UriPathNormalizationMode,
};
use aws_sigv4::sign::v4::SigningParams;
use jiff::Timestamp;
use reqwest::Request;

use crate::settings::{secret, setting};
use crate::transport::wire::{add_query, set_header};
use crate::{Error, Result, Value};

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
        self.instructions(request, None)?.headers().try_for_each(|(name, value)| set_header(request, name, value))
    }

    /// Puts the signature in the URL, which anyone can then use for this long.
    pub fn presign(&self, request: &mut Request, lifetime: Duration) -> Result {
        let instructions = self.instructions(request, Some(lifetime))?;
        instructions.params().iter().for_each(|(name, value)| add_query(request, name, value));
        Ok(())
    }

    fn instructions(&self, request: &Request, lifetime: Option<Duration>) -> Result<SigningInstructions> {
        let mut settings = SigningSettings::default();
        let mut body = SignableBody::Bytes(request.body().and_then(reqwest::Body::as_bytes).unwrap_or_default());
        if lifetime.is_some() {
            (settings.signature_location, settings.expires_in) = (SignatureLocation::QueryParams, lifetime);
        }
        // S3 takes a path as it is, and is told the body's hash unless the signature is in a link.
        if self.service == "s3" {
            settings.percent_encoding_mode = PercentEncodingMode::Single;
            settings.uri_path_normalization_mode = UriPathNormalizationMode::Disabled;
            match lifetime {
                Some(_) => body = SignableBody::UnsignedPayload,
                None => settings.payload_checksum_kind = PayloadChecksumKind::XAmzSha256,
            }
        }

        let Keys { id, secret, token, .. } = self.keys;
        let identity = Credentials::new(id, secret, token.clone(), None, "specform").into();
        let parameters = SigningParams::builder().identity(&identity).region(self.region).name(self.service);
        let parameters = parameters
            .time(UNIX_EPOCH + self.time.as_duration().unsigned_abs())
            .settings(settings)
            .build()
            .map_err(unsigned)?;
        let headers = request.headers().iter();
        let headers = headers.filter_map(|(name, value)| Some((name.as_str(), str::from_utf8(value.as_bytes()).ok()?)));
        let signable = SignableRequest::new(request.method().as_str(), request.url().as_str(), headers, body);
        let signed = http_request::sign(signable.map_err(unsigned)?, &parameters.into()).map_err(unsigned)?;
        Ok(signed.into_parts().0)
    }
}

fn unsigned(why: impl std::fmt::Display) -> Error {
    Error::failed(format!("cannot sign the request: {why}"))
}

#[cfg(test)]
mod tests;
