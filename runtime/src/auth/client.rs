//! Authenticated calls to an HTTP API.

use std::sync::Arc;
use std::time::Duration;

use crate::auth::{self, Authenticator};
use crate::transport::wire::{Response, Wire, add_query, set_body, set_header};
use crate::transport::{Answer, Format, Method, Pending, Reply, Request, Transport, tape};
use crate::value::NULL;
use crate::{Error, ErrorKind, Result, Value};

#[derive(Default)]
pub struct Options {
    pub user_agent: String,
    /// `insecure`, and `ca`, `cert` and `key` as PEM text or the path of a file.
    pub tls: Value,
    /// Sent with every call to the API, but not to token endpoints.
    pub headers: Vec<(String, String)>,
    /// Dotted paths to the reason in an error reply. Common shapes are tried after them.
    pub error_messages: &'static [&'static str],
    /// The schemes to try in order, each with its settings.
    pub auth: Vec<(auth::Scheme, Value)>,
}

pub struct Client {
    wire: Wire,
    headers: Vec<(String, String)>,
    authenticator: Box<dyn Authenticator>,
}

impl Client {
    /// Checks the settings. It makes no call: credentials are resolved on first use.
    pub fn new(options: Options) -> Result<Client> {
        // A replay has no credentials or certificates to check.
        let options = if tape::is_replaying() { Options::default() } else { options };
        Ok(Client {
            authenticator: auth::choose(&options.auth)?,
            wire: Wire::new(options.user_agent, &options.tls, options.error_messages)?,
            headers: options.headers,
        })
    }

    /// Makes one attempt. Any status but 2xx is an error.
    pub async fn send(&self, request: &Request) -> Result<Reply> {
        Ok(self.exchange(request).await?.accepted()?.into_reply())
    }

    /// A fact that comes with logging in, such as a project's id or a service's URL.
    pub async fn session(&self, name: &str) -> Result<Value> {
        tape::fact(name, async { self.authenticator.session(name, &self.wire).await.map_err(failure_to_authenticate) })
            .await
    }

    pub(crate) fn signs(&self) -> bool {
        self.authenticator.signer().is_some()
    }

    /// The call's URL with a signature in it, which covers no header but the call's own.
    pub(crate) async fn presign(&self, request: &Request, signing: &Value, lifetime: Duration) -> Result<String> {
        let signer = self.authenticator.signer();
        let signer = signer.ok_or_else(|| Error::failed("the provider's credentials cannot sign a URL"))?;
        let mut outgoing = self.addressed(request)?;
        outgoing.headers_mut().clear();
        request.headers.iter().try_for_each(|(name, value)| set_header(&mut outgoing, name, value))?;
        signer.sign(&mut outgoing, signing, Some(lifetime), &self.wire).await.map_err(failure_to_authenticate)?;
        Ok(outgoing.url().to_string())
    }

    async fn deliver(&self, request: reqwest::Request) -> Result<Response> {
        let own = self.authenticator.connection(&self.wire).await.map_err(failure_to_authenticate)?;
        own.as_deref().unwrap_or(&self.wire).exchange(request).await
    }

    fn addressed(&self, request: &Request) -> Result<reqwest::Request> {
        let mut outgoing = self.wire.request(request.method.clone(), &request.base, &request.path)?;
        for (name, value) in &request.query {
            add_query(&mut outgoing, name, value);
        }
        Ok(outgoing)
    }

    async fn authorized(&self, request: &Request, signing: &Value) -> Result<reqwest::Request> {
        let mut outgoing = self.addressed(request)?;
        match request.format {
            Format::Json => {}
            Format::Yaml => set_header(&mut outgoing, "accept", Format::Yaml.media_type())?,
            Format::Text => set_header(&mut outgoing, "accept", "*/*")?,
        }
        if let Some(body) = &request.body {
            let format =
                if request.format == Format::Text && !body.is_string() { Format::Json } else { request.format };
            set_body(&mut outgoing, format.media_type(), format.encode(body))?;
        } else if matches!(request.method, Method::POST | Method::PUT | Method::PATCH) {
            // Some front ends answer 411 without it.
            set_header(&mut outgoing, "content-length", "0")?;
        }
        if let Some(etag) = request.version.as_ref().and_then(|version| version.etag.as_ref()) {
            set_header(&mut outgoing, "if-match", etag)?;
        }
        for (name, value) in self.headers.iter().chain(&request.headers) {
            set_header(&mut outgoing, name, value)?;
        }
        let authorizing = match self.authenticator.signer() {
            Some(signer) => signer.sign(&mut outgoing, signing, None, &self.wire),
            None => self.authenticator.authorize(&mut outgoing, &self.wire),
        };
        authorizing.await.map_err(failure_to_authenticate)?;
        Ok(outgoing)
    }

    /// After a 401 it tries once more, if the credentials can be renewed.
    async fn attempt(&self, request: &Request, signing: &Value) -> Result<Answer> {
        let first = self.authorized(request, signing).await?;
        let headers = first.headers().clone();
        let mut response = self.deliver(first).await?;
        if response.status() == 401 && self.authenticator.renew(&headers).await {
            response = self.deliver(self.authorized(request, signing).await?).await?;
        }
        response.into_answer(request.format)
    }
}

impl Transport for Client {
    fn exchange<'a>(&'a self, request: &'a Request) -> Pending<'a, Result<Answer>> {
        Box::pin(self.attempt(request, &NULL))
    }
}

/// The client, with the `signing` of one endpoint.
pub(crate) struct Signing(pub Arc<Client>, pub Value);

impl Transport for Signing {
    fn exchange<'a>(&'a self, request: &'a Request) -> Pending<'a, Result<Answer>> {
        Box::pin(self.0.attempt(request, &self.1))
    }
}

/// The call itself never left, and a token endpoint's status must not pass for the API's.
pub(super) fn failure_to_authenticate(error: Error) -> Error {
    let kind = match error.kind {
        ErrorKind::Lost | ErrorKind::Status(408 | 429 | 500..) => ErrorKind::Unsent,
        ErrorKind::Status(_) => ErrorKind::Failed,
        kind => kind,
    };
    Error { retry_after: error.retry_after, ..Error::new(kind, format!("cannot authenticate: {error}")) }
}
