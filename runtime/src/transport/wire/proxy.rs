//! The proxies that the environment names, and whether a failure is theirs.

use std::sync::atomic::{AtomicBool, Ordering};

use hyper_util::client::proxy::matcher::Matcher;
use reqwest::{ClientBuilder, NoProxy, Response, StatusCode, Url};

use crate::transport::{causes, describe, wire};
use crate::{Error, Result, secrets};

const SCHEMES: &[&str] = &["http", "https", "socks5", "socks5h", "socks4", "socks4a"];

/// How a working proxy says that it cannot reach the server. The HTTP library keeps only the text of these.
const SERVER_IS_AWAY: &[&str] = &[
    "tunnel error: unsuccessful",
    "SOCKS error: general server failure",
    "SOCKS error: network unreachable",
    "SOCKS error: host unreachable",
    "SOCKS error: connection refused",
    "SOCKS error: ttl expired",
];

#[derive(Default)]
pub(super) struct Proxies {
    http: Option<Proxy>,
    https: Option<Proxy>,
    no_proxy: String,
}

pub(super) struct Proxy {
    variable: String,
    /// None if the variable holds no proxy's URL.
    url: Option<Url>,
    has_worked: AtomicBool,
}

/// The name and the value of a variable, in upper or else lower case, unless it is empty.
fn variable(name: &str) -> Option<(String, String)> {
    [name.to_owned(), name.to_lowercase()].into_iter().find_map(|name| {
        let value = std::env::var(&name).ok()?.trim().to_owned();
        (!value.is_empty()).then_some((name, value))
    })
}

impl Proxies {
    pub fn from_environment() -> Self {
        let named = |name| variable(name).or_else(|| variable("ALL_PROXY")).map(Proxy::new);
        let no_proxy = variable("NO_PROXY").unwrap_or_default().1;
        Proxies { http: named("HTTP_PROXY"), https: named("HTTPS_PROXY"), no_proxy }
    }

    /// One proxy for every host. `origin` names where its URL is written.
    #[cfg(feature = "yaml")]
    pub fn only(origin: &str, url: String) -> Result<Self> {
        let proxy = || Proxy::new((origin.to_owned(), url.clone()));
        proxy().usable()?;
        Ok(Proxies { http: Some(proxy()), https: Some(proxy()), no_proxy: String::new() })
    }

    pub fn install(&self, builder: ClientBuilder) -> ClientBuilder {
        let url = |proxy: &Option<Proxy>| proxy.as_ref()?.url.clone();
        let usable = [url(&self.http).map(reqwest::Proxy::http), url(&self.https).map(reqwest::Proxy::https)];
        let usable = usable.into_iter().flatten().flatten();
        usable.fold(builder, |builder, proxy| builder.proxy(proxy.no_proxy(NoProxy::from_string(&self.no_proxy))))
    }

    /// A variable that cannot be understood is an error, since passing it over would send the call around the proxy.
    pub fn for_url(&self, url: &Url) -> Result<Option<&Proxy>> {
        let is_exempt = || {
            let matcher = Matcher::builder().all("http://proxy").no(&self.no_proxy).build();
            url.as_str().parse().is_ok_and(|uri| matcher.intercept(&uri).is_none())
        };
        let proxy = if url.scheme() == "https" { &self.https } else { &self.http };
        proxy.as_ref().filter(|_| !is_exempt()).map(Proxy::usable).transpose()
    }
}

impl Proxy {
    fn new((variable, value): (String, String)) -> Self {
        // As in Go programs, a SOCKS 5 proxy looks names up: a tunnel's far end knows hosts that this machine does not.
        let value = match value.split_once("://") {
            Some((scheme, rest)) if scheme.eq_ignore_ascii_case("socks5") => format!("socks5h://{rest}"),
            Some(_) => value,
            None => format!("http://{value}"),
        };
        let mut url = Url::parse(&value).ok().filter(|url| SCHEMES.contains(&url.scheme()) && url.has_host());
        if let Some(url) = &mut url {
            url.password().into_iter().for_each(secrets::remember);
            if url.port_or_known_default().is_none() {
                url.set_port(Some(1080)).ok();
            }
        }
        Proxy { variable, url, has_worked: AtomicBool::new(false) }
    }

    /// The error does not quote the value, as that may hold a password.
    fn usable(&self) -> Result<&Self> {
        let advice = "write it like http://HOST:PORT or socks5://HOST:PORT";
        let unusable = || Error::failed(format!("{} is not the URL of a proxy: {advice}", self.variable));
        self.url.as_ref().map(|_| self).ok_or_else(unusable)
    }

    /// Fails if the proxy is of no use. One that has carried a call may come back, so its faults are left to be retried.
    pub fn judge(&self, sent: &reqwest::Result<Response>) -> Result {
        let why = match sent {
            Ok(response) if response.status() == StatusCode::PROXY_AUTHENTICATION_REQUIRED => {
                "it wants a user name and password that it knows".to_owned()
            }
            Ok(_) => {
                self.has_worked.store(true, Ordering::Relaxed);
                return Ok(());
            }
            Err(error) if self.has_worked.load(Ordering::Relaxed) || !is_the_proxys(error) => return Ok(()),
            Err(error) => causes(error).last().map(describe).unwrap_or_default(),
        };
        let place = self.url.as_ref().and_then(|url| Some(format!("{}:{}", url.host()?, url.port_or_known_default()?)));
        Err(Error::failed(format!("the proxy {} in {} is unusable: {why}", place.unwrap_or_default(), self.variable)))
    }
}

fn is_the_proxys(error: &reqwest::Error) -> bool {
    let is_away = causes(error).any(|cause| SERVER_IS_AWAY.contains(&cause.to_string().as_str()));
    error.is_connect() && !is_away && !wire::is_tls_refusal(error)
}
