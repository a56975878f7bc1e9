//! Signs a call for the service and region that its endpoint names.
//!
//! `Endpoint` can gain no member, so one with `signing` gives a map in place of its URL, which is then the member `url`.

use std::time::Duration;

use super::{Call, Endpoint, Job, Run};
use crate::transport::tape;
use crate::{Result, Value, secrets};

impl Job<'_> {
    /// Null unless the scheme has a use for it, since working out a URL that a setting replaces may take a login.
    pub(super) fn signing(&self, endpoint: &Endpoint) -> Result<Value> {
        let is_sent = endpoint.store.is_none() && self.host.stand_in.is_none() && !tape::is_replaying();
        match endpoint.url {
            Some(url) if is_sent && self.host.client().is_ok_and(|client| client.signs()) => url(&self.run()),
            _ => Ok(Value::Null),
        }
    }
}

impl Run<'_> {
    /// A URL with which anyone can make this call for a while, if they send the call's headers. It needs a scheme that
    /// signs, such as `sigv4`.
    pub fn presign(&self, call: Call, lifetime: Duration) -> Result<String> {
        let (job, mut request) = (self.job, call.request(self)?);
        request.headers = call.headers.clone();
        let (client, signing) = (job.host.client()?, job.signing(call.endpoint)?);
        let presign = async || {
            let url = client.presign(&request, &signing, lifetime).await?;
            secrets::remember(&url);
            Ok(url.into())
        };
        let url = job.retrying(&[], || job.block(tape::fact("presigned", presign())))?;
        Ok(url.text().unwrap_or_default())
    }
}
