//! An OAuth 2 token endpoint, and how a client proves itself there (RFC 6749, section 2.3).

use std::sync::OnceLock;

use specform_core::auth::CLIENT_AUTH;
use url::form_urlencoded;

use super::fixed::basic_value;
use super::{Method, Request, Wire, secret, set_body, set_header, setting};
use crate::transport::reason;
use crate::{Error, ErrorKind, Json, Result, Value};

#[derive(Clone, Copy)]
enum Proof {
    Basic,
    Body,
    /// Basic without the form encoding that the RFC asks for, which some servers do not undo.
    UnencodedBasic,
    /// A public client, or one that its TLS certificate vouches for.
    NameOnly,
}

pub(super) struct Issuer {
    url: String,
    client_id: String,
    client_secret: String,
    /// Servers seldom say which they take, so these are tried in order.
    proofs: Vec<Proof>,
    accepted: OnceLock<Proof>,
    extra: Vec<(String, String)>,
}

impl Issuer {
    /// From the settings `client_id`, `client_secret`, `client_auth`, `audience` and `parameters`.
    pub fn new(url: String, settings: &Value) -> Result<Self> {
        let client_id = setting(settings, "client_id").unwrap_or_default();
        let client_secret = secret(settings, "client_secret").unwrap_or_default();
        let mut proofs = match setting(settings, "client_auth").as_deref() {
            Some(other) if !CLIENT_AUTH.contains(&other) => {
                return Err(Error::failed(format!(
                    "`client_auth` is {other:?}, not one of {}",
                    CLIENT_AUTH.join(", ")
                )));
            }
            _ if client_secret.is_empty() => vec![Proof::NameOnly],
            None => vec![Proof::Basic, Proof::Body, Proof::UnencodedBasic],
            Some("basic") => vec![Proof::Basic, Proof::UnencodedBasic],
            Some("body") => vec![Proof::Body],
            Some(_) => vec![Proof::NameOnly],
        };
        if [&client_id, &client_secret].iter().all(|text| encoded(text) == **text) {
            proofs.retain(|proof| !matches!(proof, Proof::UnencodedBasic));
        }

        let mut extra = Vec::new();
        let parameters = settings.member("parameters").entries().iter().map(|(name, value)| (name.as_str(), value));
        for (name, value) in [("audience", settings.member("audience"))].into_iter().chain(parameters) {
            // A list repeats the parameter, as `resource` does in RFC 8707.
            let values = std::iter::once(value).chain(value.items());
            extra.extend(values.filter_map(Value::text).map(|text| (name.to_owned(), text)));
        }
        Ok(Issuer { url, client_id, client_secret, proofs, accepted: OnceLock::new(), extra })
    }

    /// The reply to a grant. If every proof is turned down, the error is that of the first.
    pub async fn ask(&self, grant: &[(&str, String)], wire: &Wire) -> Result<Json> {
        let mut first_refusal = None;
        for proof in self.accepted.get().map_or(&self.proofs[..], std::slice::from_ref) {
            match wire.send(self.request(grant, *proof, wire)?).await {
                Err(error) if may_concern_the_client(&error) => drop(first_refusal.get_or_insert(error)),
                outcome => {
                    let response = outcome?;
                    self.accepted.get_or_init(|| *proof);
                    return response.json();
                }
            }
        }
        Err(first_refusal.unwrap_or_else(|| Error::failed("the client has no way to prove itself")))
    }

    fn request(&self, grant: &[(&str, String)], proof: Proof, wire: &Wire) -> Result<Request> {
        let (id, secret) = (self.client_id.as_str(), self.client_secret.as_str());
        let mut request = wire.request(Method::POST, &self.url, "")?;
        let mut own: Vec<(&str, &str)> = grant.iter().map(|(name, value)| (*name, value.as_str())).collect();
        match proof {
            Proof::Basic => set_header(&mut request, "authorization", &basic_value(&encoded(id), &encoded(secret)))?,
            Proof::UnencodedBasic => set_header(&mut request, "authorization", &basic_value(id, secret))?,
            Proof::Body => own.extend([("client_id", id), ("client_secret", secret)]),
            Proof::NameOnly => own.push(("client_id", id)),
        }
        own.retain(|(_, value)| !value.is_empty());
        let extra = self.extra.iter().filter(|(name, value)| !value.is_empty() && own.iter().all(|it| it.0 != name));
        let form = form_urlencoded::Serializer::new(String::new()).extend_pairs(&own).extend_pairs(extra).finish();
        set_body(&mut request, "application/x-www-form-urlencoded", form.into_bytes())?;
        Ok(request)
    }
}

fn encoded(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes()).collect()
}

/// Servers differ in what they call a client that they cannot make out, but agree on the other errors.
fn may_concern_the_client(error: &Error) -> bool {
    let code = error.body.parse::<Json>().unwrap_or_default()["error"].as_str().unwrap_or_default().to_owned();
    let is_about_the_grant = ["invalid_grant", "invalid_scope", "invalid_target", "unsupported_grant_type"];
    matches!(error.kind, ErrorKind::Status(400 | 401 | 403 | 422)) && !is_about_the_grant.contains(&code.as_str())
}

/// Some endpoints send their errors with the status 200.
pub(super) fn access_token(reply: &Json) -> Result<&str> {
    reply["access_token"].as_str().filter(|token| !token.is_empty()).ok_or_else(|| {
        let said = reply["error_description"].as_str().or(reply["error"].as_str()).and_then(reason::shortened);
        let said = said.map(|said| format!(": {said}")).unwrap_or_default();
        Error::failed(format!("the token endpoint sent no access token{said}"))
    })
}

/// A positive count, which some issuers quote. Zero stands for no end.
pub(super) fn seconds(count: &Json) -> Option<i64> {
    let count = count.as_f64().or_else(|| count.as_str()?.parse().ok())?;
    (count > 0.0).then_some(count as i64)
}
