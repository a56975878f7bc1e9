//! The profiles in AWS's shared `config` and `credentials` files, which the store's library does not read.

use std::collections::BTreeMap;

use super::connect::Variables;
use super::identity::{KEYS, WEB_IDENTITY};
use super::role::{self, Role};
use crate::{Result, settings};

type Profile = BTreeMap<String, String>;

pub(super) struct Profiles(BTreeMap<String, Profile>);

/// Credentials to start from, and the roles that lead on from them.
#[derive(Default)]
pub(super) struct Identity {
    source: Variables,
    roles: Vec<Role>,
}

impl Identity {
    pub async fn apply(self, mut variables: Variables) -> Result<Variables> {
        if !self.source.is_empty() {
            variables.retain(|name, _| !KEYS.contains(&name.as_str()) && name != "AWS_ROLE_ARN");
        }
        variables.extend(self.source);
        for next in &self.roles {
            variables = role::assume(next, variables).await?;
        }
        Ok(variables)
    }
}

impl Profiles {
    pub fn read(variables: &Variables) -> Self {
        let mut profiles = BTreeMap::<String, Profile>::new();
        let files = [("AWS_CONFIG_FILE", "~/.aws/config"), ("AWS_SHARED_CREDENTIALS_FILE", "~/.aws/credentials")];
        for (variable, usual) in files {
            let text = settings::read_file(variables.get(variable).map_or(usual, String::as_str)).unwrap_or_default();
            let mut section = "";
            for line in text.lines().map(str::trim) {
                if let Some((name, _)) = line.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
                    section = name.trim().trim_start_matches("profile ").trim();
                } else if let Some((key, value)) = line.split_once('=') {
                    let uncommented = value.split(" #").flat_map(|part| part.split(" ;")).next().unwrap_or_default();
                    let profile = profiles.entry(section.to_owned()).or_default();
                    profile.insert(key.trim().to_lowercase(), uncommented.trim().to_owned());
                }
            }
        }
        Profiles(profiles)
    }

    /// None if no profile is named, and the default one names no identity.
    pub fn identity(&self, named: Option<&str>) -> Result<Option<Identity>, String> {
        let names_one = |profile: &Profile| {
            let keys = ["aws_access_key_id", "role_arn", "credential_process", "sso_account_id"];
            keys.iter().any(|key| profile.contains_key(*key))
        };
        let name = named.or(self.0.get("default").is_some_and(names_one).then_some("default"));
        name.map(|name| self.follow(name, &[])).transpose()
    }

    /// `through` are the profiles whose `source_profile` led here.
    fn follow(&self, name: &str, through: &[&str]) -> Result<Identity, String> {
        let unusable = |why: &str| {
            format!(
                "the AWS profile {name:?} {why}: set the variables that `aws configure export-credentials --format \
                 env` prints"
            )
        };
        let get = |key: &str| self.0.get(name).and_then(|profile| profile.get(key)).cloned();
        let keys: Variables =
            KEYS.iter().filter_map(|key| Some(((*key).to_owned(), get(&key.to_lowercase())?))).collect();
        // A source with keys of its own ends the chain, so a profile may be its own source.
        let role = get("role_arn").filter(|_| through.is_empty() || !keys.contains_key(KEYS[0]));
        let Some(arn) = role else {
            let has_keys = keys.contains_key(KEYS[0]);
            return has_keys.then_some(Identity { source: keys, roles: Vec::new() }).ok_or(unusable("has no keys"));
        };
        if let Some(file) = get("web_identity_token_file") {
            let source = [(WEB_IDENTITY.to_owned(), file), ("AWS_ROLE_ARN".to_owned(), arn)].into();
            return Ok(Identity { source, roles: Vec::new() });
        }
        let mut identity = match get("source_profile") {
            _ if through.contains(&name) => return Err(format!("the AWS profile {name:?} is its own source")),
            _ if get("mfa_serial").is_some() => return Err(unusable("asks for a second factor")),
            Some(source) => self.follow(&source, &[through, &[name]].concat())?,
            None if get("credential_source").is_some_and(|source| source != "Environment") => Identity::default(),
            None => return Err(unusable("has a role, but no profile or machine to assume it from")),
        };
        let (external_id, session, seconds) = (get("external_id"), get("role_session_name"), get("duration_seconds"));
        identity.roles.push(Role { arn, external_id, session, seconds });
        Ok(identity)
    }
}
