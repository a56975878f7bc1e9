//! Calls to AWS APIs that take a form and answer in XML, and the roles that STS gives that way.

use jiff::Timestamp;
use reqwest::Method;

use super::config::Config;
use super::sign::{Keys, Signer};
use crate::settings::{read_file, secret, setting};
use crate::transport::wire::{Wire, set_body, set_header};
use crate::{Error, ErrorKind, Result, Value, json, scalar, secrets};

pub(super) const KEYS: [&str; 3] = ["AccessKeyId", "SecretAccessKey", "SessionToken"];
pub(super) const TOKEN_FILE: &str = "web_identity_token_file";

type Form = Vec<(String, String)>;

/// The XML that a service answers. Without keys the call is not signed.
pub(crate) async fn query(
    [service, region]: [&str; 2],
    form: &[(impl AsRef<str>, impl AsRef<str>)],
    keys: Option<&Keys>,
    config: &Config,
    wire: &Wire,
) -> Result<String> {
    let mut request = wire.request(Method::POST, &config.endpoint(service, region)?, "")?;
    let body = url::form_urlencoded::Serializer::new(String::new()).extend_pairs(form).finish();
    set_body(&mut request, "application/x-www-form-urlencoded", body.into_bytes())?;
    // Asked for JSON, STS would give that.
    set_header(&mut request, "accept", "*/*")?;
    if let Some(keys) = keys {
        Signer { keys, service, region, time: Timestamp::now() }.sign(&mut request)?;
    }
    let reply = wire.send(request).await.map_err(|error| {
        let kind = match (error.kind, element(&error.body, "Code").as_deref()) {
            (_, Some("Throttling" | "RequestLimitExceeded" | "IDPCommunicationError")) => ErrorKind::Status(429),
            // A 404 here says nothing of the resource that is being managed.
            (ErrorKind::Status(404 | 410), _) => ErrorKind::Failed,
            (kind, _) => kind,
        };
        Error::new(kind, format!("{}: {error}", service.to_uppercase()))
    })?;
    Ok(String::from_utf8_lossy(&reply.body).into_owned())
}

/// The text of the first element with this name.
fn element(xml: &str, name: &str) -> Option<String> {
    let (_, rest) = xml.split_once(&format!("<{name}>"))?;
    Some(rest.split_once('<')?.0.trim().to_owned())
}

/// These elements of the reply to an action.
async fn ask(
    action: &str,
    mut form: Form,
    wanted: &[&str],
    keys: Option<&Keys>,
    config: &Config,
    wire: &Wire,
) -> Result<Value> {
    form.splice(..0, [("Action".to_owned(), action.to_owned()), ("Version".to_owned(), "2011-06-15".to_owned())]);
    let region = setting(&config.settings, "sts_region").or(config.region());
    let xml = query(["sts", region.as_deref().unwrap_or("us-east-1")], &form, keys, config, wire).await?;
    Ok(Value::from_members(wanted.iter().map(|name| (*name, json!(element(&xml, name)).into()))))
}

/// The `Account`, `Arn` and `UserId` of whoever has these keys.
pub(crate) async fn caller(keys: &Keys, config: &Config, wire: &Wire) -> Result<Value> {
    let caller = ask("GetCallerIdentity", Form::new(), &["Account", "Arn", "UserId"], Some(keys), config, wire).await?;
    if caller.member("Account").is_set() { Ok(caller) } else { Err(Error::failed("STS named no account")) }
}

/// Trades keys, or else the role's web identity, for the role's keys.
pub(super) async fn assume(role: &Value, keys: Option<&Keys>, config: &Config, wire: &Wire) -> Result<Keys> {
    let trade = async {
        let mut form = form(role)?;
        if keys.is_none() {
            form.push(("WebIdentityToken".to_owned(), identity_token(role)?));
        }
        let action = if keys.is_some() { "AssumeRole" } else { "AssumeRoleWithWebIdentity" };
        let issued = ask(action, form, &[&KEYS[..], &["Expiration"]].concat(), keys, config, wire).await?;
        Keys::among(&issued, KEYS).ok_or_else(|| Error::failed("STS gave no keys"))
    };
    let arn = setting(role, "role_arn").unwrap_or_default();
    trade.await.map_err(|why| Error::new(why.kind, format!("cannot assume the role {arn}: {why}")))
}

/// The file is read each time, as its token is replaced while we run.
fn identity_token(role: &Value) -> Result<String> {
    if let Some(token) = secret(role, "web_identity_token") {
        return Ok(token);
    }
    let path = setting(role, TOKEN_FILE).ok_or_else(|| Error::failed("no web identity token or file was given"))?;
    let token = read_file(&path).map_err(|why| Error::failed(format!("cannot read the web identity's file: {why}")))?;
    secrets::remember(token.trim());
    Ok(token.trim().to_owned())
}

fn form(role: &Value) -> Result<Form> {
    let mut form = Form::new();
    let mut add = |name: &str, value: Option<String>| form.extend(value.map(|value| (name.to_owned(), value)));
    add("RoleArn", setting(role, "role_arn"));
    add("RoleSessionName", setting(role, "session_name").or(Some("terraform".to_owned())));
    add("ExternalId", setting(role, "external_id"));
    add("Policy", setting(role, "policy"));
    add("SourceIdentity", setting(role, "source_identity"));
    if let Some(text) = setting(role, "duration") {
        let wrong = |_| Error::failed(format!("{text:?} is not a duration such as 1h"));
        add("DurationSeconds", Some((scalar::parse_duration(&text).map_err(wrong)? / 1_000_000_000).to_string()));
    }
    for (arn, number) in role.member("policy_arns").items().iter().zip(1..) {
        add(&format!("PolicyArns.member.{number}.arn"), arn.text());
    }
    for ((key, value), number) in role.member("tags").entries().iter().zip(1..) {
        add(&format!("Tags.member.{number}.Key"), Some(key.clone()));
        add(&format!("Tags.member.{number}.Value"), Some(value.text().unwrap_or_default()));
    }
    for (key, number) in role.member("transitive_tag_keys").items().iter().zip(1..) {
        add(&format!("TransitiveTagKeys.member.{number}"), key.text());
    }
    Ok(form)
}
