//! Where one of Azure's clouds has its login and its resource manager.

use crate::auth::{Method, Wire, setting};
use crate::{Error, ErrorKind, Result, Value};

/// Neither URL ends in a slash.
pub(super) struct Cloud {
    pub login: String,
    pub resource_manager: String,
}

impl Cloud {
    pub async fn of(settings: &Value, wire: &Wire) -> Result<Cloud> {
        if let Some(host) = setting(settings, "metadata_host") {
            return Cloud::described_by(host.trim(), wire).await;
        }
        let name = setting(settings, "environment").unwrap_or_default().to_lowercase();
        let (login, resource_manager) = match name.as_str() {
            "" | "public" | "global" | "canary" => ("microsoftonline.com", "azure.com"),
            "usgovernment" | "usgovernmentl4" | "usgovernmentl5" | "dod" => ("microsoftonline.us", "usgovcloudapi.net"),
            "china" => ("chinacloudapi.cn", "chinacloudapi.cn"),
            _ => return Err(Error::failed(format!("`environment` is {name:?}, not public, usgovernment or china"))),
        };
        Ok(Cloud {
            login: format!("https://login.{login}"),
            resource_manager: format!("https://management.{resource_manager}"),
        })
    }

    async fn described_by(host: &str, wire: &Wire) -> Result<Cloud> {
        let base = if host.contains("://") { host.to_owned() } else { format!("https://{host}") };
        let request = wire.request(Method::GET, &base, "metadata/endpoints?api-version=2022-09-01")?;
        // A host that is not there is more likely misspelt than down.
        let reply = wire.send(request).await.map_err(|why| match why.kind {
            ErrorKind::Unsent => Error::failed(format!("`metadata_host` does not answer: {why}")),
            _ => why,
        })?;
        let described = Value::from(reply.json()?);
        let url = |path: &str| {
            let url = described.at(path).as_str().map(|url| url.trim_end_matches('/').to_owned());
            url.ok_or_else(|| Error::failed(format!("`metadata_host` gave no `{path}`")))
        };
        Ok(Cloud { login: url("authentication.loginEndpoint")?, resource_manager: url("resourceManager")? })
    }
}
