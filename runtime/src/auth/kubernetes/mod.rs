//! Finds a Kubernetes API server and its credentials where kubectl would.

mod config;
mod exec;

use std::sync::Arc;

use tokio::sync::{Mutex, OnceCell};

use self::exec::Issued;
use super::fixed::basic_value;
use super::{
    Authenticator, Chosen, HeaderMap, Pending, Request, Wire, password, read_file, secret, set_header, setting,
};
use crate::{Error, Result, Value};

/// Always applies. `path` or `config` is a kubeconfig and `context` a context in it; `server`, `token` and `exec`
/// replace what that says. Its session fact is `server`.
pub fn kubernetes(settings: &Value) -> Chosen {
    let (mut cluster, mut user) = config::locate(settings)?;
    if let Some(server) = setting(settings, "server") {
        cluster.set("server", server.into());
    }
    if let Some(token) = secret(settings, "token") {
        user = Value::from_members([("token", token.into())]);
    } else if setting(settings.member("exec"), "command").is_some() {
        user = Value::from_members([("exec", exec::as_in_kubeconfig(settings.member("exec")))]);
    }
    if user.member("auth-provider").is_set() {
        return Err(Error::failed("the kubeconfig's user has an `auth-provider`; replace it with an `exec` plugin"));
    }
    Ok(Some(Box::new(Kubernetes { cluster, user, wire: OnceCell::new(), issued: Mutex::default() })))
}

struct Kubernetes {
    /// Both are as a kubeconfig has them.
    cluster: Value,
    user: Value,
    wire: OnceCell<Arc<Wire>>,
    /// What the exec plugin gave last.
    issued: Mutex<Option<Login>>,
}

struct Login {
    issued: Issued,
    /// Shows the plugin's certificate, if it gave one.
    wire: Option<Arc<Wire>>,
}

/// A certificate or key that an entry of a kubeconfig holds, or else names the file of.
fn material(entry: &Value, name: &str) -> Value {
    entry.member(&format!("{name}-data")).clone().or(entry.member(name).clone())
}

impl Kubernetes {
    fn connect(&self, usual: &Wire, cert: Value, key: Value) -> Result<Arc<Wire>> {
        let tls = Value::from_members([
            ("ca", material(&self.cluster, "certificate-authority")),
            ("insecure", self.cluster.member("insecure-skip-tls-verify").clone()),
            ("server_name", self.cluster.member("tls-server-name").clone()),
            ("cert", cert),
            ("key", key),
        ]);
        usual.with_fallbacks(&tls, setting(&self.cluster, "proxy-url")).map(Arc::new)
    }

    /// The token, if there is one. Calls that need new credentials at once wait for one run of the plugin.
    async fn log_in(&self, usual: &Wire) -> Result<Option<String>> {
        let plugin = self.user.member("exec");
        if plugin.is_null() {
            return self.stored_token();
        }
        let mut held = self.issued.lock().await;
        let login = match held.take().filter(|login| login.issued.token.is_fresh()) {
            Some(login) => login,
            None => {
                let issued = exec::run(plugin, &self.cluster).await?;
                let wire = issued.certificate.clone().map(|(cert, key)| self.connect(usual, cert.into(), key.into()));
                Login { wire: wire.transpose()?, issued }
            }
        };
        Ok(Some(held.insert(login).issued.token.value.clone()).filter(|token| !token.is_empty()))
    }

    /// A token's file is read for each call, as the kubelet replaces it from time to time.
    fn stored_token(&self) -> Result<Option<String>> {
        let Some(path) = setting(&self.user, "tokenFile") else { return Ok(secret(&self.user, "token")) };
        let text = read_file(&path).map_err(|why| Error::failed(format!("cannot read the token in {path}: {why}")))?;
        Ok(secret(&Value::from_members([("token", text.into())]), "token"))
    }

    fn impersonate(&self, request: &mut Request) -> Result {
        let single = [("impersonate-user", "as"), ("impersonate-uid", "as-uid")]
            .map(|(header, key)| (header.to_owned(), std::slice::from_ref(self.user.member(key))));
        let groups = ("impersonate-group".to_owned(), self.user.member("as-groups").items());
        let extras = (self.user.member("as-user-extra").entries().iter())
            .map(|(name, values)| (format!("impersonate-extra-{}", super::escape(name)), values.items()));
        for (header, values) in single.into_iter().chain([groups]).chain(extras) {
            for text in values.iter().filter_map(Value::text).filter(|text| !text.is_empty()) {
                let pair = reqwest::header::HeaderName::try_from(&header).ok().zip(text.try_into().ok());
                let (name, value) = pair.ok_or_else(|| Error::failed(format!("{header} cannot hold that value")))?;
                request.headers_mut().append(name, value);
            }
        }
        Ok(())
    }
}

impl Authenticator for Kubernetes {
    fn authorize<'a>(&'a self, request: &'a mut Request, wire: &'a Wire) -> Pending<'a, Result> {
        Box::pin(async move {
            let token = self.log_in(wire).await?;
            let basic = || Some(basic_value(&setting(&self.user, "username")?, &password(&self.user)?));
            if let Some(credentials) = token.map(|token| format!("Bearer {token}")).or_else(basic) {
                set_header(request, "authorization", &credentials)?;
            }
            self.impersonate(request)
        })
    }

    fn renew<'a>(&'a self, rejected: &'a HeaderMap) -> Pending<'a, bool> {
        Box::pin(async move {
            let mut held = self.issued.lock().await;
            held.iter_mut().for_each(|login| login.issued.token.expire_if_in(rejected));
            held.take_if(|login| login.issued.token.value.is_empty());
            self.user.member("exec").is_set()
        })
    }

    fn session<'a>(&'a self, name: &'a str, _: &'a Wire) -> Pending<'a, Result<Value>> {
        Box::pin(async move {
            if name == "server" { Ok(self.cluster.member(name).clone()) } else { Err(super::unknown_fact(name)) }
        })
    }

    fn connection<'a>(&'a self, usual: &'a Wire) -> Pending<'a, Result<Option<Arc<Wire>>>> {
        Box::pin(async move {
            if let Some(wire) = self.issued.lock().await.as_ref().and_then(|login| login.wire.clone()) {
                return Ok(Some(wire));
            }
            let [cert, key] = ["client-certificate", "client-key"].map(|name| material(&self.user, name));
            Ok(Some(self.wire.get_or_try_init(|| async { self.connect(usual, cert, key) }).await?.clone()))
        })
    }
}
