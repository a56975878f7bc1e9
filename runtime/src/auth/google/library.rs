//! The tokens that Google's library gets: those of a service account's key, and of the machine.

use google_cloud_auth::credentials::{AccessTokenCredentials, mds, service_account};
use google_cloud_auth::errors::CredentialsError;
use tokio::sync::Mutex;

use crate::auth::token::Token;
use crate::transport::{causes, describe, wire::request_timeout};
use crate::{Error, ErrorKind, Json, Result};

pub(super) struct Library {
    /// None for the machine's own account.
    key: Option<Json>,
    /// It caches and renews its tokens.
    resolved: Mutex<Option<AccessTokenCredentials>>,
}

impl Library {
    pub fn new(key: Option<Json>) -> Self {
        Library { key, resolved: Mutex::default() }
    }

    pub async fn token(&self, scopes: &[String], universe: Option<&str>) -> Result<Token> {
        let mut resolved = self.resolved.lock().await;
        // Put back only on success, since the library also caches a failure.
        let credentials = resolved.take().map_or_else(|| self.resolve(scopes, universe), Ok)?;
        let outcome = tokio::time::timeout(request_timeout()?, credentials.access_token()).await;
        let outcome = outcome.map_err(|_| Error::new(ErrorKind::Unsent, "the token endpoint did not answer"))?;
        let token = outcome.map_err(|error| self.explain(&error))?.token;
        *resolved = Some(credentials);
        Ok(Token::given(&token, None))
    }

    /// Whether there was a token to forget.
    pub async fn forget(&self) -> bool {
        self.resolved.lock().await.take().is_some()
    }

    fn resolve(&self, scopes: &[String], universe: Option<&str>) -> Result<AccessTokenCredentials> {
        // The builders share their methods but no trait.
        macro_rules! build {
            ($builder:expr) => {
                universe
                    .iter()
                    .fold($builder, |builder, domain| builder.with_universe_domain(*domain))
                    .build_access_token_credentials()
            };
        }
        let built = match self.key.clone() {
            None => build!(mds::Builder::default().with_scopes(scopes)),
            Some(key) => {
                let access = service_account::AccessSpecifier::from_scopes(scopes);
                build!(service_account::Builder::new(key).with_access_specifier(access))
            }
        };
        built.map_err(|error| Error::failed(format!("the Google credentials are unusable: {}", describe(&error))))
    }

    fn explain(&self, error: &CredentialsError) -> Error {
        // Off Google Cloud the last resort, the metadata server, never answers, however long one tries.
        let mut requests = causes(error).filter_map(|cause| cause.downcast_ref::<reqwest::Error>());
        if self.key.is_none() && requests.any(reqwest::Error::is_connect) {
            return Error::failed(
                "no credentials were given and no default credentials were found: \
                 set them in the provider block, or run `gcloud auth application-default login`",
            );
        }
        Error::new(if error.is_transient() { ErrorKind::Unsent } else { ErrorKind::Failed }, describe(error))
    }
}
