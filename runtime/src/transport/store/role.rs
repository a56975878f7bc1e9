//! Trades AWS credentials for those of a role.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use tokio::sync::Mutex;

use super::connect::Variables;
use super::identity::{self, KEYS};
use super::query;
use crate::{Error, Result, Value, secrets};

/// The keys usually last an hour, and a program that starts with them should have most of it.
const REUSE: Duration = Duration::from_secs(5 * 60);

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Role {
    pub arn: String,
    pub external_id: Option<String>,
    pub session: Option<String>,
    pub seconds: Option<String>,
}

/// The variables with the role's keys in place of their own credentials.
pub(super) async fn assume(role: &Role, mut variables: Variables) -> Result<Variables> {
    static ISSUED: Mutex<BTreeMap<(Role, Variables), (Instant, Variables)>> = Mutex::const_new(BTreeMap::new());
    let (mut issued, asked) = (ISSUED.lock().await, (role.clone(), variables.clone()));
    let keys = match issued.get(&asked) {
        Some((fetched, keys)) if fetched.elapsed() < REUSE => keys.clone(),
        _ => {
            let failure = |why| Error::failed(format!("cannot assume the role {}: {why}", role.arn));
            let keys = fetch(role, &variables).await.map_err(failure)?;
            issued.insert(asked, (Instant::now(), keys.clone()));
            keys
        }
    };
    variables.retain(|name, _| name == "AWS_PROFILE" || !identity::is_part(name));
    variables.extend(keys);
    Ok(variables)
}

async fn fetch(role: &Role, variables: &Variables) -> Result<Variables> {
    let mut form = vec![("Action", "AssumeRole"), ("Version", "2011-06-15"), ("RoleArn", &role.arn)];
    form.push(("RoleSessionName", role.session.as_deref().unwrap_or("terraform")));
    form.extend(role.external_id.as_deref().map(|id| ("ExternalId", id)));
    form.extend(role.seconds.as_deref().map(|seconds| ("DurationSeconds", seconds)));
    let xml = Value::from(query::signed(variables, "sts", None, &form).await?);
    let keys = KEYS.iter().zip(["AccessKeyId", "SecretAccessKey", "SessionToken"]).map(|(variable, name)| {
        let value = query::element(&xml, name).ok_or_else(|| Error::failed(format!("STS gave no {name}")))?;
        secrets::remember(&value);
        Ok(((*variable).to_owned(), value))
    });
    keys.collect()
}
