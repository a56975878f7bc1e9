//! Gets another issuer's token from the program that an `external_account` key names.

use std::time::Duration;

use crate::auth::token::now;
use crate::auth::{read_file, setting};
use crate::transport::helper;
use crate::{Error, Json, Result, Value, program};

const CONSENT: &str = "GOOGLE_EXTERNAL_ACCOUNT_ALLOW_EXECUTABLES";
const USUAL_MILLISECONDS: f64 = 30_000.0;

pub(super) async fn subject_token(key: &Value) -> Result<String> {
    if std::env::var(CONSENT).as_deref() != Ok("1") {
        return Err(Error::failed(format!("the key names a program to run; set {CONSENT}=1 to allow that")));
    }
    let executable = key.at("credential_source.executable");
    let file = setting(executable, "output_file");
    let kept = file.as_ref().and_then(|file| token_in(&read_file(file).ok()?).ok());
    if let Some(token) = kept {
        return Ok(token);
    }

    let account = key.member("service_account_impersonation_url").extract("/([^/]+):generateAccessToken$");
    let variables = [
        ("AUDIENCE", setting(key, "audience")),
        ("TOKEN_TYPE", setting(key, "subject_token_type")),
        ("INTERACTIVE", Some("0".to_owned())),
        ("IMPERSONATED_EMAIL", account.text()),
        ("OUTPUT_FILE", file),
    ];
    let named = |(name, value): (&str, Option<String>)| Some((format!("GOOGLE_EXTERNAL_ACCOUNT_{name}"), value?));
    let line = setting(executable, "command").unwrap_or_default();
    let mut words = line.split_whitespace();
    let mut command = program::command(words.next().unwrap_or_default());
    command.args(words).envs(variables.into_iter().filter_map(named));
    let limit = executable.member("timeout_millis").as_f64().unwrap_or(USUAL_MILLISECONDS);
    let output = helper::output(command, "the key's program", Duration::from_millis(limit as u64)).await?;
    match (output.status.success(), token_in(&String::from_utf8_lossy(&output.stdout))) {
        (true, Ok(token)) => Ok(token),
        (_, Err(why)) => Err(Error::failed(format!("the key's program {why}"))),
        (_, Ok(_)) => Err(Error::failed("the key's program failed")),
    }
}

/// The error never quotes the output, which may hold a token.
fn token_in(output: &str) -> Result<String, String> {
    let reply: Json = output.parse().map_err(|_| "printed no JSON")?;
    if reply["success"] != true {
        return Err(format!("failed: {}", reply["message"].as_str().unwrap_or("it gave no reason")));
    }
    if reply["expiration_time"].as_i64().is_some_and(|end| end <= now()) {
        return Err("gave a token that has expired".to_owned());
    }
    let token = reply["id_token"].as_str().or(reply["saml_response"].as_str());
    token.map(str::to_owned).ok_or_else(|| "gave no token".to_owned())
}
