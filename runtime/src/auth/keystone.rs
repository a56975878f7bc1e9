//! OpenStack Identity v3: a password or a token, and optionally an agency to act through.

use tokio::sync::Mutex;

use super::token::{Token, moment};
use super::{Catalog, Chosen, Credentials, HeaderMap, Method, Request, Wire};
use super::{identity_url, password, secret, set_header, setting};
use crate::{Error, Json, Result, Value, json};

const TOKENS: &str = "auth/tokens";

/// Applies when `token` or `password` is given. A token wins.
pub fn keystone(settings: &Value) -> Chosen {
    let proof = match (secret(settings, "token"), password(settings)) {
        (Some(token), _) => Proof::Token(token),
        (None, Some(password)) => Proof::Password(password_login(settings, &password)?),
        (None, None) => return Ok(None),
    };
    let (url, agency) = (identity_url(settings)?, agency_login(settings)?);
    Ok(Some(Keystone { url, proof, agency, settings: settings.clone(), session: Mutex::default() }.boxed()))
}

struct Keystone {
    url: String,
    proof: Proof,
    /// The body of a second login, made with the token of the first.
    agency: Option<Json>,
    settings: Value,
    session: Mutex<Option<Session>>,
}

enum Proof {
    Token(String),
    /// The body of the login.
    Password(Json),
}

struct Session {
    token: Token,
    catalog: Catalog,
}

impl Credentials for Keystone {
    async fn authorize(&self, request: &mut Request, wire: &Wire) -> Result {
        self.with_session(wire, |session| set_header(request, "x-auth-token", &session.token.value)).await
    }

    async fn renew(&self, rejected: &HeaderMap) -> bool {
        if self.can_renew()
            && let Some(session) = &mut *self.session.lock().await
        {
            session.token.expire_if_in(rejected);
        }
        self.can_renew()
    }

    async fn session(&self, name: &str, wire: &Wire) -> Result<Value> {
        self.with_session(wire, |session| session.catalog.fact(name)).await
    }
}

impl Keystone {
    fn can_renew(&self) -> bool {
        let is_allowed = *self.settings.member("renew") != Value::Bool(false);
        is_allowed && (matches!(self.proof, Proof::Password(_)) || self.agency.is_some())
    }

    async fn with_session<T>(&self, wire: &Wire, act: impl FnOnce(&Session) -> Result<T>) -> Result<T> {
        let mut slot = self.session.lock().await;
        match &*slot {
            Some(session) if session.token.is_fresh() || !self.can_renew() => act(session),
            _ => act(slot.insert(self.log_in(wire).await?)),
        }
    }

    async fn log_in(&self, wire: &Wire) -> Result<Session> {
        let own = match &self.proof {
            Proof::Password(login) => self.open(wire, wire.post_json(&self.url, TOKENS, login)?, None).await?,
            Proof::Token(token) => {
                let mut request = wire.request(Method::GET, &self.url, TOKENS)?;
                set_header(&mut request, "x-auth-token", token)?;
                set_header(&mut request, "x-subject-token", token)?;
                self.open(wire, request, Some(token)).await?
            }
        };
        let Some(login) = &self.agency else { return Ok(own) };
        let mut request = wire.post_json(&self.url, TOKENS, login)?;
        set_header(&mut request, "x-auth-token", &own.token.value)?;
        self.open(wire, request, None).await
    }

    async fn open(&self, wire: &Wire, request: Request, given: Option<&str>) -> Result<Session> {
        let response = wire.send(request).await?;
        // The body comes first, so that a gateway's page counts as a fault that passes.
        let about = &response.json()?["token"];
        let token = given.or(response.header("x-subject-token"));
        let token = token.ok_or_else(|| Error::failed("the identity service sent no X-Subject-Token header"))?;
        Ok(Session {
            token: Token::issued(token, moment(&about["expires_at"])),
            catalog: Catalog::new(&self.settings, &about["project"], &about["catalog"]),
        })
    }
}

fn password_login(settings: &Value, password: &str) -> Result<Json> {
    let get = |name| setting(settings, name);
    let domain =
        get("domain_id").map(|id| json!({ "id": id })).or(get("domain_name").map(|name| json!({ "name": name })));
    let named = |name: String, what: &str| match &domain {
        Some(domain) => Ok(json!({ "name": name, "domain": domain })),
        None => Err(Error::failed(format!("a {what} name was given without a domain name or id"))),
    };
    let user = match (get("user_id"), get("user_name")) {
        (Some(id), _) => json!({ "id": id }),
        (None, Some(name)) => named(name, "user")?,
        (None, None) => return Err(Error::failed("a password was given without a user name or id")),
    };
    let proving = |key: &str, value: &str| {
        let mut user = user.clone();
        user[key] = value.into();
        json!({ "user": user })
    };

    let mut identity = json!({ "methods": ["password"], "password": proving("password", password) });
    if let Some(passcode) = secret(settings, "passcode") {
        identity["methods"] = json!(["password", "totp"]);
        identity["totp"] = proving("passcode", &passcode);
    }
    let mut auth = json!({ "identity": identity });
    match (get("project_id"), get("project_name"), &domain) {
        (Some(id), ..) => auth["scope"] = json!({ "project": { "id": id } }),
        (None, Some(name), _) => auth["scope"] = json!({ "project": named(name, "project")? }),
        (None, None, Some(domain)) => auth["scope"] = json!({ "domain": domain }),
        (None, None, None) => {}
    }
    Ok(json!({ "auth": auth }))
}

/// The body of the request that assumes the agency which the settings name, if they name one.
pub fn agency_login(settings: &Value) -> Result<Option<Json>> {
    let (agency, domain) = match (setting(settings, "agency_name"), setting(settings, "agency_domain_name")) {
        (Some(agency), Some(domain)) => (agency, domain),
        (None, None) => return Ok(None),
        _ => return Err(Error::failed("an agency needs both its name and the name of its domain")),
    };
    let scope = match setting(settings, "delegated_project") {
        Some(project) => json!({ "project": { "name": project, "domain": { "name": domain } } }),
        None => json!({ "domain": { "name": domain } }),
    };
    let identity =
        json!({ "methods": ["assume_role"], "assume_role": { "domain_name": domain, "xrole_name": agency } });
    Ok(Some(json!({ "auth": { "identity": identity, "scope": scope } })))
}
