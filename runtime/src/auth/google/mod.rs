//! Google Cloud: a token, a key of any type, a federated identity or default credentials, and
//! optionally a service account to impersonate.

mod aws;
mod exchange;
mod executable;
mod key;
mod library;

use tokio::sync::Mutex;

use self::exchange::Exchange;
use self::library::Library;
use super::token::{Token, moment};
use super::{Chosen, Credentials, HeaderMap, Request, Wire, escape, read_file, secret, set_header, setting, words};
use crate::{Error, Result, Value, json, secrets};

const CLOUD_PLATFORM: &str = "https://www.googleapis.com/auth/cloud-platform";
const QUOTA_PROJECT: &str = "x-goog-user-project";
const ACCOUNTS: &str = "projects/-/serviceAccounts/";

/// Always applies, since default credentials need no setting.
pub fn google(settings: &Value) -> Chosen {
    let universe = setting(settings, "universe_domain");
    let service = |name: &str| format!("https://{name}.{}/v1", universe.as_deref().unwrap_or("googleapis.com"));
    let iam_endpoint = setting(settings, "iam_endpoint").unwrap_or_else(|| service("iamcredentials"));
    let impersonation = |account: String, delegates| {
        let account = escape(account.trim_start_matches(ACCOUNTS)).replace("%40", "@");
        let url = format!("{}/{ACCOUNTS}{account}:generateAccessToken", iam_endpoint.trim_end_matches('/'));
        Impersonation { url, delegates }
    };

    let external = settings.member("external_credentials");
    let external = external.items().first().unwrap_or(external);
    let mut identity = if let Some(token) = secret(external, "identity_token") {
        let audience = setting(external, "audience");
        let audience = audience.ok_or_else(|| Error::failed("an identity token needs an audience"))?;
        let url = setting(external, "token_url").unwrap_or_else(|| service("sts") + "/token");
        let mut identity = Identity::of(Source::Exchange(Exchange::of_identity_token(url, audience, token)?));
        identity.chain.extend(setting(external, "service_account_email").map(|account| impersonation(account, vec![])));
        identity
    } else if let Some(token) = setting(settings, "access_token") {
        let token = read_file(&token).unwrap_or(token).trim().to_owned();
        secrets::remember(&token);
        Identity::of(Source::Token(token))
    } else if let Some(given) = secret(settings, "credentials") {
        key::given(&given)?
    } else {
        key::default()?
    };
    let target = setting(settings, "impersonate_service_account");
    identity.chain.extend(target.map(|account| impersonation(account, words(settings, "delegates"))));
    identity.quota_project = setting(settings, "quota_project").or(identity.quota_project);

    let scopes = Some(words(settings, "scopes")).filter(|scopes| !scopes.is_empty());
    let scopes = scopes.unwrap_or_else(|| vec![CLOUD_PLATFORM.to_owned()]);
    Ok(Some(Google { identity, scopes, universe, issued: Mutex::default() }.boxed()))
}

struct Google {
    identity: Identity,
    scopes: Vec<String>,
    universe: Option<String>,
    /// The token of the last exchange or impersonation.
    issued: Mutex<Option<Token>>,
}

struct Identity {
    source: Source,
    /// Service accounts, each impersonated with the token of the one before.
    chain: Vec<Impersonation>,
    quota_project: Option<String>,
}

impl Identity {
    fn of(source: Source) -> Self {
        Identity { source, chain: Vec::new(), quota_project: None }
    }
}

enum Source {
    Token(String),
    Exchange(Exchange),
    Library(Library),
}

struct Impersonation {
    url: String,
    delegates: Vec<String>,
}

impl Credentials for Google {
    async fn authorize(&self, request: &mut Request, wire: &Wire) -> Result {
        let mut issued = self.issued.lock().await;
        let token = match issued.as_ref().filter(|token| token.is_fresh()) {
            Some(token) => token.value.clone(),
            None => {
                let token = self.fetch(wire).await?;
                let value = token.value.clone();
                // The library keeps its own tokens, and knows when they end.
                let is_ours = matches!(self.identity.source, Source::Exchange(_)) || !self.identity.chain.is_empty();
                *issued = is_ours.then_some(token);
                value
            }
        };
        set_bearer(request, &token)?;
        let payer = self.identity.quota_project.as_ref().filter(|_| !request.headers().contains_key(QUOTA_PROJECT));
        payer.into_iter().try_for_each(|project| set_header(request, QUOTA_PROJECT, project))
    }

    async fn renew(&self, rejected: &HeaderMap) -> bool {
        if let Some(token) = &mut *self.issued.lock().await {
            token.expire_if_in(rejected);
            return true;
        }
        match &self.identity.source {
            Source::Library(library) => library.forget().await,
            _ => false,
        }
    }
}

impl Google {
    async fn fetch(&self, wire: &Wire) -> Result<Token> {
        let Identity { source, chain, .. } = &self.identity;
        // A token that only impersonates the next account must be good for that, whatever the user's scopes are.
        let broad = [CLOUD_PLATFORM.to_owned()];
        let scopes = |step: usize| if step == chain.len() { &self.scopes[..] } else { &broad[..] };
        let mut token = match source {
            Source::Token(token) => Token::given(token, None),
            Source::Exchange(exchange) => exchange.token(scopes(0), wire).await?,
            Source::Library(library) => library.token(scopes(0), self.universe.as_deref()).await?,
        };
        for (step, Impersonation { url, delegates }) in chain.iter().enumerate() {
            let named = |delegate: &String| format!("{ACCOUNTS}{}", delegate.trim_start_matches(ACCOUNTS));
            let delegates: Vec<_> = delegates.iter().map(named).collect();
            let body = json!({ "scope": scopes(step + 1), "delegates": delegates, "lifetime": "3600s" });
            let mut request = wire.post_json(url, "", &body)?;
            set_bearer(&mut request, &token.value)?;
            let reply = wire.send(request).await?.json()?;
            let value = reply["accessToken"].as_str();
            let value = value.ok_or_else(|| Error::failed("impersonating a service account gave no access token"))?;
            token = Token::issued(value, moment(&reply["expireTime"]));
        }
        Ok(token)
    }
}

fn set_bearer(request: &mut Request, token: &str) -> Result {
    set_header(request, "authorization", &format!("Bearer {token}"))
}
