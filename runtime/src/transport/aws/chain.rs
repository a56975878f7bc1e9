//! Which credentials to start from and which roles lead on from them, in the order of hashicorp/aws.

use super::config::Config;
use super::sign::Keys;
use super::{machine, sso, sts};
use crate::settings::setting;
use crate::transport::helper;
use crate::transport::wire::Wire;
use crate::value::NULL;
use crate::{Error, Json, Result, Value, json};

pub(crate) const KEYS: [&str; 3] = ["AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN"];
pub(crate) const WEB_IDENTITY: &str = "AWS_WEB_IDENTITY_TOKEN_FILE";

pub(crate) enum Source {
    Keys(Keys),
    /// A role with its token, as in the scheme's `assume_role_with_web_identity`.
    WebIdentity(Value),
    /// The profile.
    SingleSignOn(Value),
    /// A command for the shell.
    Process(String),
    Container,
    Machine,
}

pub(crate) struct Chain {
    pub source: Source,
    /// Each as in the scheme's `assume_role`.
    pub roles: Vec<Value>,
}

impl From<Source> for Chain {
    fn from(source: Source) -> Self {
        Chain { source, roles: Vec::new() }
    }
}

impl Chain {
    /// Makes no call.
    pub fn of(config: &Config) -> Result<Chain> {
        let mut chain = start(config)?;
        let roles = blocks(config.settings.member("assume_role"));
        for (index, role) in roles.iter().enumerate() {
            match setting(role, "role_arn") {
                Some(_) => chain.roles.push(role.clone()),
                // Modules often pass on a role that may be null.
                None if roles.len() == 1 => {}
                None => return Err(Error::failed(format!("role {} in `assume_role` has no `role_arn`", index + 1))),
            }
        }
        Ok(chain)
    }

    /// Asks each link anew.
    pub async fn keys(&self, config: &Config, wire: &Wire) -> Result<Keys> {
        let mut keys = match &self.source {
            Source::Keys(keys) => keys.clone(),
            Source::WebIdentity(role) => sts::assume(role, None, config, wire).await?,
            Source::SingleSignOn(profile) => sso::keys(profile, config, wire).await?,
            Source::Process(command) => from_process(command).await?,
            Source::Container => machine::container_keys(config, wire).await?,
            Source::Machine => machine::keys(config, wire).await?,
        };
        for role in &self.roles {
            keys = sts::assume(role, Some(&keys), config, wire).await?;
        }
        Ok(keys)
    }

    /// The configured region, or else that of the machine whose role is used.
    pub async fn region(&self, config: &Config, wire: &Wire) -> Option<String> {
        match (config.region(), &self.source) {
            (None, Source::Machine) => machine::region(config, wire).await.ok(),
            (region, _) => region,
        }
    }
}

/// A block may come as an object or as a list of them.
fn blocks(value: &Value) -> &[Value] {
    if matches!(value, Value::Map(_)) { std::slice::from_ref(value) } else { value.items() }
}

fn start(config: &Config) -> Result<Chain> {
    let (settings, names) = (&config.settings, ["access_key", "secret_key", "token"]);
    if names.iter().any(|name| setting(settings, name).is_some()) {
        let keys =
            Keys::among(settings, names).ok_or_else(|| Error::failed("give both an access key and its secret"))?;
        return Ok(Source::Keys(keys).into());
    }
    if let Some(role) = blocks(settings.member("assume_role_with_web_identity")).first() {
        return web_identity(role.clone(), config);
    }
    if setting(settings, "profile").is_none() {
        if let Some(keys) = from_variables(config) {
            return Ok(Source::Keys(keys).into());
        }
        if config.variable(WEB_IDENTITY).is_some() {
            return web_identity(Value::object(), config);
        }
    }
    match config.profile_name() {
        None if config.sections.get("profile", "default").is_none() => Ok(surroundings(config).into()),
        name => follow(name.as_deref().unwrap_or("default"), &[], config),
    }
}

fn from_variables(config: &Config) -> Option<Keys> {
    let older = ["AWS_ACCESS_KEY", "AWS_SECRET_KEY", KEYS[2]];
    Keys::among(&config.variables, KEYS).or_else(|| Keys::among(&config.variables, older))
}

fn surroundings(config: &Config) -> Source {
    if machine::is_container(config) { Source::Container } else { Source::Machine }
}

/// Variables give what the role leaves out.
fn web_identity(mut role: Value, config: &Config) -> Result<Chain> {
    let members =
        [("role_arn", "AWS_ROLE_ARN"), ("session_name", "AWS_ROLE_SESSION_NAME"), (sts::TOKEN_FILE, WEB_IDENTITY)];
    for (name, variable) in members {
        role.set(name, json!(setting(&role, name).or(config.variable(variable))).into());
    }
    match setting(&role, "role_arn") {
        Some(_) => Ok(Source::WebIdentity(role).into()),
        None => Err(Error::failed("a web identity needs a role: set `role_arn` or AWS_ROLE_ARN")),
    }
}

/// `through` are the profiles whose `source_profile` led here.
fn follow(name: &str, through: &[&str], config: &Config) -> Result<Chain> {
    let unusable = |why: &str| Error::failed(format!("the AWS profile {name:?} {why}"));
    let profile = config.sections.get("profile", name).unwrap_or(&NULL);
    let get = |key: &str| setting(profile, key);
    let keys = Keys::among(profile, ["aws_access_key_id", "aws_secret_access_key", "aws_session_token"]);
    let role = get("role_arn").map(|arn| {
        Value::from(json!({
            "role_arn": arn,
            "session_name": get("role_session_name"),
            "external_id": get("external_id"),
            "duration": get("duration_seconds").map(|seconds| seconds + "s"),
            sts::TOKEN_FILE: get(sts::TOKEN_FILE),
        }))
    });
    let mut chain: Chain = match (keys, get("source_profile").filter(|_| role.is_some()), get("credential_source")) {
        _ if profile.is_null() => return Err(unusable("has no keys: it is in none of the shared files")),
        // A source with keys of its own ends the chain, so a profile may be its own source.
        (Some(keys), ..) if !through.is_empty() => return Ok(Source::Keys(keys).into()),
        _ if through.contains(&name) => return Err(unusable("is its own source")),
        (_, Some(source), _) => follow(&source, &[through, &[name]].concat(), config)?,
        (Some(keys), ..) => Source::Keys(keys).into(),
        (.., Some(source)) => match source.as_str() {
            "Environment" => Source::Keys(from_variables(config).ok_or_else(|| unusable("needs keys in variables"))?),
            "Ec2InstanceMetadata" => Source::Machine,
            "EcsContainer" => Source::Container,
            _ => return Err(unusable(&format!("has the unknown `credential_source` {source:?}"))),
        }
        .into(),
        _ if get(sts::TOKEN_FILE).is_some() => {
            return Ok(Source::WebIdentity(role.ok_or_else(|| unusable("has a web identity, but no role"))?).into());
        }
        _ if ["sso_session", "sso_start_url", "sso_account_id"].iter().any(|key| get(key).is_some()) => {
            Source::SingleSignOn(profile.clone()).into()
        }
        _ if let Some(command) = get("credential_process") => Source::Process(command).into(),
        _ if get("aws_access_key_id").is_some() => return Err(unusable("has an access key without its secret")),
        _ if !through.is_empty() => return Err(unusable("has no keys")),
        _ => surroundings(config).into(),
    };
    if role.is_some() && get("mfa_serial").is_some() {
        return Err(unusable(
            "asks for a second factor: set the variables that `aws configure export-credentials --format env` prints",
        ));
    }
    chain.roles.extend(role);
    Ok(chain)
}

async fn from_process(command: &str) -> Result<Keys> {
    let what = "the profile's `credential_process`";
    let printed: Json = helper::json(helper::in_shell(command), what).await?;
    let keys = Keys::among(&(&printed).into(), sts::KEYS).filter(|_| printed["Version"] == 1);
    keys.ok_or_else(|| Error::failed(format!("{what} printed no keys with `Version` 1")))
}
