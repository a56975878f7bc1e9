//! Reads kubeconfig files, and what Kubernetes gives a pod in their place.

use std::path::{Path, PathBuf};

use crate::auth::{read_file, setting};
use crate::transport::Format;
use crate::{Error, Result, Value};

const SERVICE_ACCOUNT: &str = "/var/run/secrets/kubernetes.io/serviceaccount";

/// The `cluster` and the `user` to connect with.
pub(super) fn locate(settings: &Value) -> Result<(Value, Value)> {
    let context = setting(settings, "context");
    let files = match (setting(settings, "config"), setting(settings, "path")) {
        (Some(_), Some(_)) => return Err(Error::failed("give a kubeconfig as text or by its path, not both")),
        (Some(text), None) => vec![File::parse(&text, Path::new("the given kubeconfig"))?],
        (None, Some(paths)) => read_all(&paths, true)?,
        // Credentials that happen to be on this machine must not go to a server that is named elsewhere.
        (None, None) if setting(settings, "server").is_some() && context.is_none() => {
            return Ok((Value::object(), Value::object()));
        }
        (None, None) => read_all(&variable("KUBECONFIG").unwrap_or_else(|| "~/.kube/config".to_owned()), false)?,
    };
    if !files.is_empty() {
        return choose(&files, context);
    }
    in_cluster().filter(|_| context.is_none()).ok_or_else(|| {
        Error::failed(
            "no cluster was named: there is no file at KUBECONFIG or ~/.kube/config, and this is no pod. \
             Give the provider a kubeconfig, or the API server's address",
        )
    })
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

struct File {
    contents: Value,
    /// Where its relative paths start.
    folder: PathBuf,
}

/// The files in a list that is written as `KUBECONFIG` is.
fn read_all(paths: &str, must_exist: bool) -> Result<Vec<File>> {
    let read = |path: PathBuf| match read_file(&path.to_string_lossy()) {
        Ok(text) => Some(File::parse(&text, &path)),
        Err(why) if why.kind() == std::io::ErrorKind::NotFound && !must_exist => None,
        // A kubeconfig in the place of its path must not be quoted.
        Err(_) if paths.contains('\n') => Some(Err(Error::failed("the path of the kubeconfig holds its text"))),
        Err(why) => Some(Err(Error::failed(format!("cannot read the kubeconfig {}: {why}", path.display())))),
    };
    std::env::split_paths(paths).filter(|path| !path.as_os_str().is_empty()).filter_map(read).collect()
}

impl File {
    fn parse(text: &str, path: &Path) -> Result<File> {
        let contents = Format::Yaml.decode(text.as_bytes());
        let contents = contents.map_err(|why| Error::failed(format!("{} is {why}", path.display())))?;
        let path = match (path.strip_prefix("~"), std::env::home_dir()) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => path.to_owned(),
        };
        Ok(File { contents: contents.into(), folder: path.parent().unwrap_or(&path).to_owned() })
    }

    fn entries(&self, kind: &str) -> impl Iterator<Item = (String, &Value)> {
        self.contents.member(&format!("{kind}s")).items().iter().filter_map(|it| Some((setting(it, "name")?, it)))
    }

    fn with_whole_paths(&self, mut entry: Value) -> Value {
        for key in ["certificate-authority", "client-certificate", "client-key", "tokenFile", "exec.command"] {
            // A bare command is looked up in PATH.
            let is_path = |text: &&str| !text.is_empty() && (key != "exec.command" || text.contains(['/', '\\']));
            if let Some(path) = entry.at(key).as_str().filter(is_path).map(|path| self.folder.join(path)) {
                entry.set(key, path.display().to_string().into());
            }
        }
        entry
    }
}

/// Of several files, the first that has a name or a current context decides.
fn choose(files: &[File], context: Option<String>) -> Result<(Value, Value)> {
    let find = |kind: &str, name: &str| {
        let all = || files.iter().flat_map(|file| file.entries(kind).map(move |(name, entry)| (name, entry, file)));
        let found = all().find(|(known, ..)| known == name);
        found.map(|(_, entry, file)| file.with_whole_paths(entry.member(kind).clone())).ok_or_else(|| {
            let names: Vec<String> = all().map(|(name, ..)| name).collect();
            Error::failed(format!("the kubeconfig has no {kind} {name:?}; its {kind}s are {names:?}"))
        })
    };
    let name = context.or_else(|| files.iter().find_map(|file| setting(&file.contents, "current-context")));
    let name = name.ok_or_else(|| Error::failed("the kubeconfig has no current context; name one to the provider"))?;
    let context = find("context", &name)?;
    let user = setting(&context, "user").map(|name| find("user", &name)).transpose()?;
    Ok((find("cluster", &setting(&context, "cluster").unwrap_or_default())?, user.unwrap_or_default()))
}

fn in_cluster() -> Option<(Value, Value)> {
    let (host, port) = (variable("KUBERNETES_SERVICE_HOST")?, variable("KUBERNETES_SERVICE_PORT")?);
    let host = if host.contains(':') { format!("[{host}]") } else { host };
    let cluster = [
        ("server", format!("https://{host}:{port}").into()),
        ("certificate-authority", format!("{SERVICE_ACCOUNT}/ca.crt").into()),
    ];
    Some((
        Value::from_members(cluster),
        Value::from_members([("tokenFile", format!("{SERVICE_ACCOUNT}/token").into())]),
    ))
}
