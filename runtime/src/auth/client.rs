//! Authenticated calls to an HTTP API.

use reqwest::header;

use crate::auth::{self, Authenticator};
use crate::transport::wire::{Response, Wire, add_query, set_body, set_header};
use crate::transport::{Format, Method, Reply, Request, Version};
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
        Ok(Client {
            authenticator: auth::choose(&options.auth)?,
            wire: Wire::new(options.user_agent, &options.tls, options.error_messages)?,
            headers: options.headers,
        })
    }

    /// Makes one attempt, and one more if the answer is 401 and the credentials can be renewed.
    pub async fn send(&self, request: &Request) -> Result<Reply> {
        let first = self.authorized(request).await?;
        let headers = first.headers().clone();
        let response = match self.wire.send(first).await {
            Err(error) if error.kind == ErrorKind::Status(401) && self.authenticator.renew(&headers).await => {
                self.wire.send(self.authorized(request).await?).await?
            }
            outcome => outcome?,
        };
        Ok(Reply {
            body: response.decode(request.format)?,
            // A weak tag never satisfies If-Match.
            version: response.header("etag").filter(|tag| !tag.starts_with("W/")).map(Version::tagged),
            next: next_page(&response),
        })
    }

    /// A fact that comes with logging in, such as a project's id or a service's URL.
    pub async fn session(&self, name: &str) -> Result<Value> {
        self.authenticator.session(name, &self.wire).await.map_err(failure_to_authenticate)
    }

    async fn authorized(&self, request: &Request) -> Result<reqwest::Request> {
        let mut outgoing = self.wire.request(request.method.clone(), &request.base, &request.path)?;
        for (name, value) in &request.query {
            add_query(&mut outgoing, name, value);
        }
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
        self.authenticator.authorize(&mut outgoing, &self.wire).await.map_err(failure_to_authenticate)?;
        Ok(outgoing)
    }
}

/// The call itself never left, and a token endpoint's status must not pass for the API's.
fn failure_to_authenticate(error: Error) -> Error {
    let kind = match error.kind {
        ErrorKind::Lost | ErrorKind::Status(408 | 429 | 500..) => ErrorKind::Unsent,
        ErrorKind::Status(_) => ErrorKind::Failed,
        kind => kind,
    };
    Error { retry_after: error.retry_after, ..Error::new(kind, format!("cannot authenticate: {error}")) }
}

fn next_page(response: &Response) -> Option<String> {
    let is_next = |parameter: &str| {
        parameter.split_once('=').is_some_and(|(name, relations)| {
            name.trim().eq_ignore_ascii_case("rel")
                && relations.split(['"', ' ']).any(|relation| relation.eq_ignore_ascii_case("next"))
        })
    };
    let lines = response.headers.get_all(header::LINK).iter().filter_map(|line| line.to_str().ok());
    let mut links = lines.flat_map(|line| line.split('<')).filter_map(|link| link.split_once('>'));
    let (target, _) = links.find(|(_, parameters)| parameters.split([';', ',']).any(is_next))?;
    response.url.join(target).ok().map(String::from)
}
