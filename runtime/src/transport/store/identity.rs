//! Works out one AWS identity from the provider's variables and the process's, for stores and programs alike.
//!
//! The order is that of AWS's own SDKs: keys, a web identity, a profile, and last the machine's role.

use super::connect::{Variables, inherited};
use super::profile::Profiles;
use super::role::{self, Role};
use crate::{Error, Result};

pub(super) const KEYS: [&str; 3] = ["AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN"];
pub(super) const WEB_IDENTITY: &str = "AWS_WEB_IDENTITY_TOKEN_FILE";
const PROFILE: &str = "AWS_PROFILE";
const ROLE: &str = "AWS_ASSUME_ROLE_ARN";
/// Older names that the SDKs still take, each with its usual one.
const ALIASES: [(&str, &str); 3] =
    [("AWS_ACCESS_KEY", KEYS[0]), ("AWS_SECRET_KEY", KEYS[1]), ("AWS_DEFAULT_PROFILE", PROFILE)];

/// Whether the variable says who the caller is.
pub(super) fn is_part(name: &str) -> bool {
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

/// Those variables, with the keys of the profile or role that they name.
pub(super) async fn resolve(given: &Variables) -> Result<Variables> {
    let mut all = variables(given);
    if let Some(found) = from_profile(&all).map_err(Error::failed)? {
        all = found.apply(all).await?;
    }
    match given.get(ROLE).filter(|arn| !arn.is_empty()) {
        Some(arn) => {
            all.remove(ROLE);
            let mut all = role::assume(&Role { arn: arn.clone(), ..Role::default() }, all).await?;
            // Some SDKs put a named profile before keys.
            all.remove(PROFILE);
            Ok(all)
        }
        None => Ok(all),
    }
}

fn from_profile(all: &Variables) -> Result<Option<super::profile::Identity>, String> {
    if all.contains_key(KEYS[0]) || all.contains_key(WEB_IDENTITY) {
        return Ok(None);
    }
    Profiles::read(all).identity(all.get(PROFILE).map(String::as_str))
}

/// What to add to a program's environment so that it acts as the stores do. An empty value hides the process's.
pub async fn for_program(given: Variables) -> Result<Variables> {
    let all = variables(&given);
    // A program finds the default identity by itself, and may know kinds of profile that a store does not.
    let is_left = !all.contains_key(PROFILE) || from_profile(&all).is_err();
    let has_role = given.get(ROLE).is_some_and(|arn| !arn.is_empty());
    let mut wanted = if is_left && !has_role { all } else { resolve(&given).await? };
    let inherited = inherited();
    for name in inherited.keys().chain(given.keys()) {
        wanted.entry(name.clone()).or_default();
    }
    wanted.retain(|name, value| given.contains_key(name) || inherited.get(name) != Some(value));
    Ok(wanted)
}
