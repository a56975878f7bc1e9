//! Access keys (AK/SK): every request is signed, unless the keys only serve to assume an agency.

use std::sync::{Arc, Mutex, PoisonError};

use specform_runtime::auth::{self, Catalog, Chosen, Credentials, HeaderMap, Method, OnceCell, Request, Wire};
use specform_runtime::prelude::*;

use super::signature::KeyPair;

pub fn credentials(settings: &Value) -> Chosen {
    let keys = match (auth::secret(settings, "access_key"), auth::secret(settings, "secret_key")) {
        _ if auth::setting(settings, "token").is_some() => return Ok(None),
        (Some(access_key), Some(secret_key)) => KeyPair { access_key, secret_key },
        _ => return Ok(None),
    };
    let (url, agency) = (auth::identity_url(settings)?, auth::agency_login(settings)?);
    Ok(Some(AccessKey { keys, url, agency, settings: settings.clone(), login: Mutex::default() }.boxed()))
}

struct AccessKey {
    keys: KeyPair,
    url: String,
    /// The body of the request that assumes the agency.
    agency: Option<Json>,
    settings: Value,
    /// Replaced by an empty cell when the agency's token is rejected.
    login: Mutex<Arc<OnceCell<Login>>>,
}

struct Login {
    catalog: Catalog,
    agency_token: Option<String>,
}

impl Credentials for AccessKey {
    async fn authorize(&self, request: &mut Request, wire: &Wire) -> Result {
        let cell = self.cell();
        let login = cell.get_or_try_init(|| self.log_in(wire)).await?;
        match &login.agency_token {
            Some(token) => auth::set_header(request, "x-auth-token", token),
            None => self.sign(request, "x-project-id", login.catalog.fact("project_id")?.text()),
        }
    }

    async fn renew(&self, _: &HeaderMap) -> bool {
        let renews = self.agency.is_some() && self.settings.member("renew").is_true();
        if renews {
            *self.login.lock().unwrap_or_else(PoisonError::into_inner) = Arc::default();
        }
        renews
    }

    async fn session(&self, name: &str, wire: &Wire) -> Result<Value> {
        self.cell().get_or_try_init(|| self.log_in(wire)).await?.catalog.fact(name)
    }
}

impl AccessKey {
    fn cell(&self) -> Arc<OnceCell<Login>> {
        self.login.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// The scope's header and the security token are added afterwards, unsigned.
    fn sign(&self, request: &mut Request, scope: &str, id: Option<String>) -> Result {
        self.keys.sign(request, &auth::jiff::Timestamp::now().strftime("%Y%m%dT%H%M%SZ").to_string())?;
        let unsigned = [(scope, id), ("x-security-token", auth::secret(&self.settings, "security_token"))];
        unsigned
            .into_iter()
            .try_for_each(|(name, value)| value.map_or(Ok(()), |it| auth::set_header(request, name, &it)))
    }

    async fn get(&self, wire: &Wire, path: &str, project_id: Option<String>) -> Result<Json> {
        let mut request = wire.request(Method::GET, &self.url, path)?;
        self.sign(&mut request, "x-project-id", project_id)?;
        wire.send(request).await?.json()
    }

    async fn log_in(&self, wire: &Wire) -> Result<Login> {
        let setting = |name| auth::setting(&self.settings, name);
        if let Some(agency) = &self.agency {
            let mut request = wire.post_json(&self.url, "auth/tokens", agency)?;
            self.sign(&mut request, "x-domain-id", setting("domain_id"))?;
            let response = wire.send(request).await?;
            let token = response.header("x-subject-token").ok_or_else(|| Error::failed("the agency gave no token"))?;
            specform_runtime::secrets::remember(token);
            let about = &response.json()?["token"];
            let catalog = Catalog::new(&self.settings, &about["project"], &about["catalog"]);
            return Ok(Login { catalog, agency_token: Some(token.to_owned()) });
        }
        let id = match (setting("project_id"), setting("project_name")) {
            (Some(id), _) => id,
            (None, Some(name)) => {
                let found = self.get(wire, &format!("projects?name={}", auth::escape(&name)), None).await?;
                let id = found["projects"][0]["id"].as_str();
                id.ok_or_else(|| Error::failed(format!("the access key reaches no project named {name}")))?.to_owned()
            }
            (None, None) => return Err(Error::failed("an access key needs `tenant_name` or `tenant_id`")),
        };
        let listed = self.get(wire, "auth/catalog", Some(id.clone())).await?;
        Ok(Login {
            catalog: Catalog::new(&self.settings, &json!({ "id": id }), &listed["catalog"]),
            agency_token: None,
        })
    }
}
