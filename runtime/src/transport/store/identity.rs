//! Works out one AWS identity from the provider's variables and the process's, for stores and programs alike.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use tokio::sync::Mutex;

use super::connect::Variables;
use crate::settings::variables as inherited;
use crate::transport::aws::chain::{Chain, KEYS, Source, WEB_IDENTITY};
use crate::transport::aws::config::Config;
use crate::transport::aws::sign::Keys;
use crate::transport::aws::sts;
use crate::transport::wire::Wire;
use crate::{Error, Result, json};

/// Keys usually last an hour, and a program that starts with them should have most of it.
const REUSE: Duration = Duration::from_secs(5 * 60);
const PROFILE: &str = "AWS_PROFILE";
const ROLE: &str = "AWS_ASSUME_ROLE_ARN";
/// Older names that the SDKs still take, each with its usual one.
const ALIASES: [(&str, &str); 3] =
    [("AWS_ACCESS_KEY", KEYS[0]), ("AWS_SECRET_KEY", KEYS[1]), ("AWS_DEFAULT_PROFILE", PROFILE)];

/// Whether the variable says who the caller is.
fn is_part(name: &str) -> bool {
    KEYS.contains(&name)
        || [PROFILE, WEB_IDENTITY, "AWS_ROLE_ARN", "AWS_SECURITY_TOKEN"].contains(&name)
        || ALIASES.iter().any(|(alias, _)| *alias == name)
}

/// The process's variables under the provider's. Half of one identity is never mixed with half of another.
pub(super) fn variables(given: &Variables) -> Variables {
    let mut given = given.clone();
    given.retain(|_, value| !value.is_empty());
    let mut all = inherited();
    if given.contains_key(KEYS[0]) || given.contains_key(PROFILE) {
        all.retain(|name, _| !is_part(name));
    }
    if let Some((region, given)) = all.get_mut("AWS_REGION").zip(given.get("AWS_DEFAULT_REGION")) {
        region.clone_from(given);
    }
    for (alias, name) in ALIASES {
        if let Some(value) = all.remove(alias) {
            all.entry(name.to_owned()).or_insert(value);
        }
    }
    all.extend(given);
    all
}

/// The `sigv4` scheme's view of those variables. Only the provider's can name a role to go on to.
fn config(given: &Variables) -> Config {
    Config::new(json!({ "assume_role": { "role_arn": given.get(ROLE) } }).into(), &variables(given))
}

fn wire(all: &Variables) -> Result<Wire> {
    Wire::new("specform".to_owned(), &json!({ "ca": all.get("AWS_CA_BUNDLE") }).into(), &[])
}

async fn keys(given: &Variables) -> Result<Keys> {
    static ISSUED: Mutex<BTreeMap<Variables, (Instant, Keys)>> = Mutex::const_new(BTreeMap::new());
    let (mut issued, all) = (ISSUED.lock().await, variables(given));
    let lasts = |keys: &Keys| keys.expires.is_none_or(|end| end.duration_since(Timestamp::now()).as_mins() > 0);
    if let Some((_, keys)) = issued.get(given).filter(|(fetched, keys)| fetched.elapsed() < REUSE && lasts(keys)) {
        return Ok(keys.clone());
    }
    if all.contains_key("AWS_ROLE_ARN") && !all.contains_key(WEB_IDENTITY) {
        return Err(Error::failed("the store can assume AWS_ROLE_ARN only with a web identity"));
    }
    let config = config(given);
    let keys = Chain::of(&config)?.keys(&config, &wire(&all)?).await?;
    issued.insert(given.clone(), (Instant::now(), keys.clone()));
    Ok(keys)
}

/// The variables, with the keys that they lead to in place of their own credentials.
pub(super) async fn resolve(given: &Variables) -> Result<Variables> {
    let (Keys { id, secret, token, .. }, mut all) = (keys(given).await?, variables(given));
    // Some SDKs put a named profile before keys, and the profile is not the role.
    let keeps_profile = given.get(ROLE).is_none_or(String::is_empty);
    all.retain(|name, _| if name == PROFILE { keeps_profile } else { !is_part(name) && name != ROLE });
    all.extend(KEYS.into_iter().map(str::to_owned).zip([id, secret].into_iter().chain(token)));
    Ok(all)
}

/// One call to an API that takes a form and answers in XML, as EC2 does.
pub(crate) async fn query(
    given: &Variables,
    service: &str,
    region: Option<&str>,
    form: &[(&str, &str)],
) -> Result<String> {
    let (config, keys) = (config(given), keys(given).await?);
    let region = region.map(str::to_owned).or(config.region()).unwrap_or_else(|| "us-east-1".to_owned());
    sts::query([service, &region], form, Some(&keys), &config, &wire(&variables(given))?).await
}

/// What to add to a program's environment so that it acts as the stores do. An empty value hides the process's.
pub async fn for_program(given: Variables) -> Result<Variables> {
    let all = variables(&given);
    // A program finds the default identity by itself, and can itself renew what it gets by signing in.
    let is_plain = |chain: Chain| match chain.source {
        Source::Keys(_) => true,
        Source::Container | Source::Machine => !chain.roles.is_empty(),
        _ => false,
    };
    let is_left = !all.contains_key(PROFILE) || !Chain::of(&config(&given)).is_ok_and(is_plain);
    let has_role = given.get(ROLE).is_some_and(|arn| !arn.is_empty());
    let mut wanted = if is_left && !has_role { all } else { resolve(&given).await? };
    let inherited = inherited();
    for name in inherited.keys().chain(given.keys()) {
        wanted.entry(name.clone()).or_default();
    }
    wanted.retain(|name, value| given.contains_key(name) || inherited.get(name) != Some(value));
    Ok(wanted)
}
