//! Gives `gs://` stores a token from the `google` scheme, which knows more kinds of credentials than their library.

use std::collections::BTreeMap;
use std::sync::Arc;

use tokio::sync::Mutex;

use super::client::failure_to_authenticate;
use super::{Authenticator, Method, Url, Wire, google};
use crate::transport::store::Stores;
use crate::transport::{Answer, Pending, Request, Transport};
use crate::{Error, Result, json};

const TOKEN: &str = "GOOGLE_OAUTH_ACCESS_TOKEN";
/// With any of these, the library has been told how to sign in.
const OF_THE_LIBRARY: [&str; 6] = [
    TOKEN,
    "GOOGLE_BEARER_TOKEN",
    "GOOGLE_SERVICE_ACCOUNT",
    "GOOGLE_SERVICE_ACCOUNT_PATH",
    "GOOGLE_SERVICE_ACCOUNT_KEY",
    "GOOGLE_SKIP_SIGNATURE",
];

/// The stores that these variables give access to.
pub(crate) struct SignedIn(pub BTreeMap<String, String>);

impl SignedIn {
    fn variable(&self, name: &str) -> Option<String> {
        self.0.get(name).cloned().into_iter().chain(std::env::var(name)).find(|value| !value.is_empty())
    }
}

impl Transport for SignedIn {
    fn exchange<'a>(&'a self, request: &'a Request) -> Pending<'a, Result<Answer>> {
        Box::pin(async move {
            let mut environment = self.0.clone();
            if request.base.starts_with("gs://") && OF_THE_LIBRARY.iter().all(|name| self.variable(name).is_none()) {
                let token = token(self.variable("GOOGLE_APPLICATION_CREDENTIALS")).await;
                environment.insert(TOKEN.to_owned(), token.map_err(failure_to_authenticate)?);
            }
            Stores(environment).exchange(request).await
        })
    }
}

type Login = Arc<(Box<dyn Authenticator>, Wire)>;

/// From the key in a file, or else from default credentials. The scheme reuses and renews it.
async fn token(file: Option<String>) -> Result<String> {
    static LOGINS: Mutex<BTreeMap<Option<String>, Login>> = Mutex::const_new(BTreeMap::new());
    let mut logins = LOGINS.lock().await;
    let login = match logins.get(&file) {
        Some(login) => login.clone(),
        None => {
            let scheme = google(&json!({ "credentials": file }).into())?;
            let scheme = scheme.ok_or_else(|| Error::failed("no Google credentials were found"))?;
            let wire = Wire::new("specform".to_owned(), &Default::default(), &[])?;
            logins.entry(file).or_insert(Arc::new((scheme, wire))).clone()
        }
    };
    // This request is never sent. It only receives the header.
    let url = Url::parse("https://storage.googleapis.com/").map_err(|why| Error::failed(why.to_string()))?;
    let mut request = super::Request::new(Method::GET, url);
    login.0.authorize(&mut request, &login.1).await?;
    let header = request.headers().get("authorization").and_then(|value| value.to_str().ok());
    Ok(header.unwrap_or_default().trim_start_matches("Bearer ").to_owned())
}
