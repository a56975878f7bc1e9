//! The bare HTTP exchange under both API calls and logins: no credentials are added here.

mod proxy;

use std::time::{Duration, Instant};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use reqwest::header::{self, HeaderMap, HeaderName, HeaderValue};
use reqwest::{Method, Request, Url, redirect};

use self::proxy::Proxies;
use super::{Answer, Format, Version, causes, check_size, describe, reason};
use crate::{Error, ErrorKind, Json, Result, Value, log};

/// Everything but the characters that RFC 3986 leaves unreserved.
const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'~');
const MOST_REDIRECTS: usize = 10;
pub(super) const CONNECT_TIMEOUT: Duration = Duration::from_secs(30);

/// Sends requests with the provider's TLS settings, proxy and user agent.
pub struct Wire {
    proxied: reqwest::Client,
    direct: reqwest::Client,
    proxies: Proxies,
    #[cfg_attr(not(feature = "yaml"), allow(dead_code))]
    tls: Value,
    user_agent: String,
    error_messages: &'static [&'static str],
}

/// A whole 2xx reply.
pub struct Response {
    pub url: Url,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
    status: u16,
    /// Such as `GET /v1/things`, for messages.
    call: String,
    refusal: Option<Error>,
}

impl Wire {
    pub(crate) fn new(user_agent: String, tls: &Value, error_messages: &'static [&'static str]) -> Result<Self> {
        let (proxied, direct) = (client(tls, CONNECT_TIMEOUT, true)?, client(tls, CONNECT_TIMEOUT, false)?);
        Ok(Wire { proxied, direct, proxies: Proxies::from_environment(), tls: tls.clone(), user_agent, error_messages })
    }

    /// A wire with these TLS settings wherever this one has none. A proxy that is named here carries every call.
    #[cfg(feature = "yaml")]
    pub(crate) fn with_fallbacks(&self, tls: &Value, proxy: Option<String>) -> Result<Self> {
        let mut tls = tls.clone();
        if self.tls.member("cert").is_set() {
            tls.set("key", Value::Null);
        }
        self.tls.entries().iter().filter(|(_, own)| own.is_set()).for_each(|(name, own)| tls.set(name, own.clone()));
        let wire = Wire::new(self.user_agent.clone(), &tls, self.error_messages)?;
        let Some(proxy) = proxy else { return Ok(wire) };
        let proxies = Proxies::only("proxy-url", proxy)?;
        let client = client_through(&tls, CONNECT_TIMEOUT, Some(&proxies))?;
        Ok(Wire { proxied: client.clone(), direct: client, proxies, ..wire })
    }

    #[cfg(feature = "entra")]
    pub(crate) fn without_proxy(&self) -> Self {
        let (direct, tls, user_agent) = (self.direct.clone(), self.tls.clone(), self.user_agent.clone());
        Wire { proxied: direct.clone(), direct, proxies: Proxies::default(), tls, user_agent, ..*self }
    }

    /// A request for JSON from `path`, which is percent-escaped, below `base`.
    pub fn request(&self, method: Method, base: &str, path: &str) -> Result<Request> {
        let mut request = Request::new(method, resolve(base, path)?);
        set_header(&mut request, "user-agent", &self.user_agent)?;
        set_header(&mut request, "accept", Format::Json.media_type())?;
        Ok(request)
    }

    pub fn post_json(&self, base: &str, path: &str, body: &Json) -> Result<Request> {
        let mut request = self.request(Method::POST, base, path)?;
        set_body(&mut request, Format::Json.media_type(), Format::Json.encode(body))?;
        Ok(request)
    }

    /// Sends the request once. Any status but 2xx is an error.
    pub async fn send(&self, request: Request) -> Result<Response> {
        let mut response = self.exchange(request).await?;
        response.refusal.take().map_or(Ok(response), Err)
    }

    /// As `send`, but a 4xx or 5xx is a response too.
    pub(crate) async fn exchange(&self, mut request: Request) -> Result<Response> {
        leave_host_to_client(&mut request);
        // The query stays out of messages, since it can hold a key.
        let call = format!("{} {}", request.method(), request.url().path());
        let (target, started) = (request.url().clone(), Instant::now());
        // The client would hand such a call to a proxy in the clear.
        if !cfg!(feature = "tls") && target.scheme() == "https" {
            return Err(Error::failed(format!("{call} is for {}, and this test build has no TLS", origin(&target))));
        }
        let proxy = if is_loopback(&target) { None } else { self.proxies.for_url(&target)? };
        let client = if proxy.is_some() { &self.proxied } else { &self.direct };
        let sent = client.execute(request).await;
        if let Some(refusal) = proxy.and_then(|proxy| proxy.judge(&sent).err()) {
            return Err(Error::failed(format!("{call} could not be sent to {}: {refusal}", origin(&target))));
        }
        let mut response = sent.map_err(|error| fault(error, &call, &target))?;
        let (status, url) = (response.status(), response.url().clone());
        log::debug(format_args!("{call} answered {} in {} ms", status.as_u16(), started.elapsed().as_millis()));
        let body = read(&mut response, &call).await;
        let headers = std::mem::take(response.headers_mut());
        if status.is_success() {
            return Ok(Response { url, headers, body: body?, status: status.as_u16(), call, refusal: None });
        }

        let answered = format!("{call} answered {}", status.as_u16());
        if status.as_u16() < 400 {
            let location = text(&headers, header::LOCATION).and_then(|location| url.join(location).ok());
            return Err(Error::failed(match location {
                Some(to) if to.origin() == url.origin() => format!("{answered} after too many redirects"),
                Some(to) => format!("{answered}, a redirect to {}, which is not the configured host", origin(&to)),
                None => answered,
            }));
        }
        let body = body.unwrap_or_default();
        let text = String::from_utf8_lossy(&body).into_owned();
        let reason = reason::find(&text, self.error_messages);
        let reason = reason.as_deref().or(status.canonical_reason()).unwrap_or("no reason given");
        let refusal = Error {
            body: text,
            retry_after: retry_after(&headers),
            ..Error::new(ErrorKind::Status(status.as_u16()), format!("{answered}: {reason}"))
        };
        Ok(Response { url, headers, body, status: status.as_u16(), call, refusal: Some(refusal) })
    }
}

impl Response {
    pub fn json(&self) -> Result<Json> {
        self.decode(Format::Json)
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        text(&self.headers, name)
    }

    pub(crate) fn status(&self) -> u16 {
        self.status
    }

    pub(crate) fn into_answer(self, format: Format) -> Result<Answer> {
        let body = match &self.refusal {
            None => self.decode(format)?,
            Some(refusal) => self.json().unwrap_or_else(|_| refusal.body.as_str().into()),
        };
        // A weak tag never satisfies If-Match.
        let version = self.header("etag").filter(|tag| !tag.starts_with("W/")).map(Version::tagged);
        let Response { url, headers, status, refusal, .. } = self;
        Ok(Answer { status, headers, body, url: Some(url), version, refusal })
    }

    fn decode(&self, format: Format) -> Result<Json> {
        if self.body.is_empty() {
            return Ok(Json::Null);
        }
        let lost = |why| {
            // Broken data is not quoted, as it may hold secrets that are not known yet.
            let text = Some(String::from_utf8_lossy(&self.body))
                .filter(|text| !text.contains(['{', '[', '=']) || text.starts_with('<'));
            let said = text.and_then(|text| reason::find(&text, &[])).map(|said| format!(". It says: {said}"));
            Error::new(ErrorKind::Lost, format!("the reply to {} is {why}{}", self.call, said.unwrap_or_default()))
        };
        format.decode(&self.body).map_err(lost)
    }
}

/// A signer may set `host` in order to sign it. The client sends the same by itself, over HTTP/2 as `:authority`, and
/// some gateways refuse a request that has both.
fn leave_host_to_client(request: &mut Request) {
    let authority = &request.url()[url::Position::BeforeHost..url::Position::AfterPort];
    if text(request.headers(), header::HOST) == Some(authority) {
        request.headers_mut().remove(header::HOST);
    }
}

/// A client that follows redirects only within the origin.
pub(super) fn client(tls: &Value, connect_timeout: Duration, proxied: bool) -> Result<reqwest::Client> {
    client_through(tls, connect_timeout, proxied.then(Proxies::from_environment).as_ref())
}

fn client_through(tls: &Value, connect_timeout: Duration, proxies: Option<&Proxies>) -> Result<reqwest::Client> {
    let within_origin = redirect::Policy::custom(|attempt| {
        let at_home = attempt.previous().first().is_some_and(|first| first.origin() == attempt.url().origin());
        if at_home && attempt.previous().len() <= MOST_REDIRECTS { attempt.follow() } else { attempt.stop() }
    });
    let timeout = request_timeout()?;
    let builder = reqwest::Client::builder().no_proxy();
    let builder = if let Some(proxies) = proxies { proxies.install(builder) } else { builder };
    secured(builder, tls)?
        .redirect(within_origin)
        .referer(false)
        .timeout(timeout)
        .connect_timeout(connect_timeout.min(timeout / 2))
        .build()
        .map_err(|error| Error::failed(format!("cannot set up HTTP: {}", describe(&error))))
}

#[cfg(feature = "tls")]
fn secured(builder: reqwest::ClientBuilder, tls: &Value) -> Result<reqwest::ClientBuilder> {
    Ok(builder.tls_backend_preconfigured(super::tls::configure(tls)?))
}

#[cfg(not(feature = "tls"))]
fn secured(builder: reqwest::ClientBuilder, _tls: &Value) -> Result<reqwest::ClientBuilder> {
    Ok(builder)
}

/// A proxy cannot reach this machine's own servers, so Go programs bypass it for them, and users expect that.
pub(super) fn is_loopback(url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default();
    host == "localhost" || host.trim_matches(['[', ']']).parse().is_ok_and(|ip: std::net::IpAddr| ip.is_loopback())
}

pub(crate) fn request_timeout() -> Result<Duration> {
    let Some(text) = std::env::var("SPECFORM_REQUEST_TIMEOUT").ok().filter(|text| !text.is_empty()) else {
        return Ok(Duration::from_secs(120));
    };
    match crate::scalar::parse_duration(&text).or_else(|_| crate::scalar::parse_duration(&format!("{text}s"))) {
        Ok(nanoseconds @ 1..) => Ok(Duration::from_nanos(nanoseconds.unsigned_abs())),
        _ => Err(Error::failed(format!("SPECFORM_REQUEST_TIMEOUT is {text:?}, not a duration such as 90s"))),
    }
}

pub(super) fn resolve(base: &str, path: &str) -> Result<Url> {
    let parse = |text: &str| match Url::parse(text) {
        Ok(url) if matches!(url.scheme(), "http" | "https") => Ok(url),
        Ok(_) | Err(url::ParseError::RelativeUrlWithoutBase) => {
            Err(Error::failed(format!("the endpoint {text:?} must start with https:// or http://")))
        }
        Err(error) => Err(Error::failed(format!("{text:?} is not a valid URL: {error}"))),
    };
    let base = base.trim();
    let home = parse(base)?;
    let route = path.split('?').next().unwrap_or_default();
    // A URL parser resolves these, which would aim the call at another object.
    if route.split(['/', '\\']).any(|step| matches!(&*percent_decode_str(step).decode_utf8_lossy(), "." | "..")) {
        return Err(Error::failed(format!("the path {route:?} has a `.` or `..` segment")));
    }
    let is_whole = route.split_once("://").is_some_and(|(scheme, _)| scheme.chars().all(|c| c.is_ascii_alphabetic()));
    let url = match route {
        _ if is_whole => parse(path)?,
        "" => parse(&format!("{base}{path}"))?,
        _ => parse(&format!("{}/{}", base.trim_end_matches('/'), path.trim_start_matches('/')))?,
    };
    if url.origin() != home.origin() {
        let (there, here) = (origin(&url), origin(&home));
        return Err(Error::failed(format!("refusing to follow a link to {there}: the configured host is {here}")));
    }
    Ok(url)
}

fn origin(url: &Url) -> String {
    url.origin().ascii_serialization()
}

async fn read(response: &mut reqwest::Response, call: &str) -> Result<Vec<u8>> {
    let what = format!("the reply to {call}");
    let lost = |error: reqwest::Error| {
        Error::new(ErrorKind::Lost, format!("{what} was cut short: {}", describe(&error.without_url())))
    };
    check_size(response.content_length().unwrap_or(0), &what)?;
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(lost)? {
        check_size((body.len() + chunk.len()) as u64, &what)?;
        body.extend_from_slice(&chunk);
    }
    Ok(body)
}

fn fault(error: reqwest::Error, call: &str, target: &Url) -> Error {
    let redirected = error.url().is_some_and(|url| url.path() != target.path());
    let error = error.without_url();
    let (kind, what) = match error.is_connect() {
        _ if is_tls_refusal(&error) => (ErrorKind::Failed, "could not set up TLS with"),
        _ if error.is_builder() => (ErrorKind::Failed, "could not be sent to"),
        true if !redirected => (ErrorKind::Unsent, "could not connect to"),
        _ => (ErrorKind::Lost, "got no reply from"),
    };
    let cause = causes(&error).last().map(describe).unwrap_or_default();
    Error::new(kind, format!("{call} {what} {}: {cause}", origin(target)))
}

/// Whether one side turned down the other's certificate or protocol, as it will again.
#[cfg(feature = "tls")]
pub(super) fn is_tls_refusal(error: &(dyn std::error::Error + 'static)) -> bool {
    causes(error).any(|cause| match cause.downcast_ref::<rustls::Error>() {
        Some(rustls::Error::DecryptError) => false,
        Some(refusal) if !matches!(refusal, rustls::Error::AlertReceived(_)) => true,
        // HTTP/2 keeps only the text of an error, and TLS 1.3 refuses a client's certificate after the handshake.
        _ => cause.to_string().strip_prefix("received fatal alert: ").is_some_and(|alert| alert != "InternalError"),
    })
}

#[cfg(not(feature = "tls"))]
pub(super) fn is_tls_refusal(_error: &(dyn std::error::Error + 'static)) -> bool {
    false
}

pub(super) fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let text = text(headers, header::RETRY_AFTER)?;
    if let Ok(seconds) = text.trim().parse::<f64>() {
        return Duration::try_from_secs_f64(seconds.min(u32::MAX.into())).ok();
    }
    let moment = jiff::fmt::rfc2822::DateTimeParser::new().parse_timestamp(text).ok()?;
    Some(moment.duration_since(jiff::Timestamp::now()).try_into().unwrap_or_default())
}

fn text(headers: &HeaderMap, name: impl header::AsHeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

/// Sets a header. The error names the header and never its value.
pub fn set_header(request: &mut Request, name: &str, value: &str) -> Result {
    let key = HeaderName::try_from(name).map_err(|_| Error::failed(format!("{name:?} is not a valid header name")))?;
    let value = HeaderValue::try_from(value)
        .map_err(|_| Error::failed(format!("the value of the header {name} has a line break or control character")))?;
    request.headers_mut().insert(key, value);
    Ok(())
}

pub fn set_body(request: &mut Request, media_type: &str, body: Vec<u8>) -> Result {
    *request.body_mut() = Some(body.into());
    set_header(request, "content-type", media_type)
}

pub fn add_query(request: &mut Request, name: &str, value: &str) {
    let pair = format!("{}={}", escape(name), escape(value));
    let query = match request.url().query() {
        None | Some("") => pair,
        // A link to the next page already repeats the query of the first.
        Some(query) if query.split('&').any(|other| other == pair) => return,
        Some(query) => format!("{query}&{pair}"),
    };
    request.url_mut().set_query(Some(&query));
}

/// Percent-escapes all but `A-Z a-z 0-9 - _ . ~`.
pub fn escape(text: &str) -> String {
    utf8_percent_encode(text, RESERVED).to_string()
}
