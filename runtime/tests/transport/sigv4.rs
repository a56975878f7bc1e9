//! Each test runs in a process of its own, whose only way to the instance metadata service leads to loopback.

use specform_runtime::auth::{self, aws_lc_rs::digest};
use specform_runtime::{ErrorKind, Json, Result, Value, json};
use tempfile::TempDir;

use crate::support::{Seen, Server, answer, assert_fails, client, in_child};

fn form(seen: &Seen) -> Json {
    url::form_urlencoded::parse(seen.body.as_bytes()).collect()
}

/// The key's id, the region and the service.
fn signed_by(seen: &Seen) -> String {
    let parts: Vec<_> = seen.header("authorization").split(['=', '/']).collect();
    parts.get(1..5).map_or("nobody".to_owned(), |parts| format!("{} {} {}", parts[0], parts[2], parts[3]))
}

/// All of AWS. A role's key is named after the key or token that it was traded for.
fn aws(seen: &Seen) -> crate::support::Answer {
    let keys = |id: &str| json!({ "AccessKeyId": id, "SecretAccessKey": "dummy", "Token": "session" });
    let form = form(seen);
    match (seen.url.split('?').next().unwrap(), form["RoleArn"].as_str()) {
        ("/", None) => answer(200, "<Account>111</Account><Arn>arn:aws:iam::111:user/a</Arn>"),
        ("/", Some("refused")) => answer(403, "<Error><Message>Not yours</Message></Error>"),
        ("/", Some(role)) => {
            let signer = signed_by(seen);
            let from = form["WebIdentityToken"].as_str().unwrap_or(signer.split(' ').next().unwrap());
            let year = if role == "brief" { 2000 } else { 2999 };
            let rest = "<SecretAccessKey>dummy</SecretAccessKey><SessionToken>session</SessionToken>";
            answer(
                200,
                format!(
                    "<AccessKeyId>{from}+{role}</AccessKeyId>{rest}<Expiration>{year}-01-01T00:00:00Z</Expiration>"
                ),
            )
        }
        ("/token", _) if seen.json()["refreshToken"] == "refresh-1" => {
            answer(200, json!({ "accessToken": "refreshed", "refreshToken": "refresh-2", "expiresIn": 3600 }))
        }
        ("/federation/credentials", _) if seen.url.ends_with("?account_id=111&role_name=Admin") => {
            let id = seen.header("x-amz-sso_bearer_token");
            answer(200, json!({ "roleCredentials": { "accessKeyId": id, "secretAccessKey": "dummy" } }))
        }
        ("/container", _) => answer(200, keys(seen.header("authorization"))),
        ("/latest/api/token", _) if seen.method == "PUT" => answer(200, "opened"),
        ("/things", _) => answer(200, "{}"),
        _ if seen.header("x-aws-ec2-metadata-token") != "opened" => answer(401, ""),
        ("/latest/meta-data/iam/security-credentials/", _) => answer(200, "node\n"),
        ("/latest/meta-data/iam/security-credentials/node", _) => answer(200, keys("machine")),
        ("/latest/meta-data/placement/region", _) => answer(200, "ap-south-1"),
        _ => answer(404, ""),
    }
}

const CONFIG: &str = r#"
[default]
region = eu-west-1
[profile keyed] ; its keys are in the other file
region = "eu-north-1"
services = local
[services local]
sqs =
  endpoint_url = http://localhost:1 # nothing listens
[profile admin]
role_arn = admin
source_profile = keyed
[profile deeper]
role_arn = deeper
source_profile = admin
[profile from-variables]
role_arn = varied
credential_source = Environment
[profile web]
role_arn = web
web_identity_token_file = ~/jwt
[profile process]
credential_process = echo '{"Version": 1, "AccessKeyId": "printed", "SecretAccessKey": "dummy"}'
[profile broken]
credential_process = echo locked >&2; false
[profile circle]
role_arn = a
source_profile = circle
[profile mfa]
role_arn = a
source_profile = keyed
mfa_serial = phone
[profile sso]
sso_session = acme
sso_account_id = 111
sso_role_name = Admin
[sso-session acme]
sso_region = us-west-2
"#;

/// Runs the test again with a home folder and these variables, in which `URL` stands for the server. True in that run.
fn at_home(variables: &[(&str, &str)]) -> bool {
    if std::env::var_os("IN_CHILD").is_some() {
        return true;
    }
    let (server, home) = (Server::start(aws), TempDir::new().unwrap());
    let credentials = "[keyed]\naws_access_key_id = filed\naws_secret_access_key = dummy\n";
    std::fs::create_dir_all(home.path().join(".aws/sso/cache")).unwrap();
    for (name, text) in [(".aws/config", CONFIG), (".aws/credentials", credentials), ("jwt", "filed-jwt\n")] {
        std::fs::write(home.path().join(name), text).unwrap();
    }
    let own = [("AWS_ENDPOINT_URL", "URL"), ("AWS_EC2_METADATA_SERVICE_ENDPOINT", "URL"), ("HOME", "")];
    let filled = own.iter().chain(variables).map(|(name, value)| match *name {
        "HOME" => (*name, home.path().display().to_string()),
        _ => (*name, value.replace("URL", &server.url)),
    });
    let filled: Vec<_> = filled.collect();
    in_child(&filled.iter().map(|(name, value)| (*name, value.as_str())).collect::<Vec<_>>())
}

async fn signer(mut settings: Json) -> Result<String> {
    settings["service"] = "things".into();
    let api = Server::ok();
    client(auth::sigv4, settings).send(&api.get("things")).await?;
    Ok(signed_by(&api.seen()[0]).replace(" things", ""))
}

async fn fact(settings: Json, name: &str) -> Result<Value> {
    client(auth::sigv4, settings).session(name).await
}

#[tokio::test]
async fn settings_come_before_variables_and_those_before_a_profile_that_a_variable_names() {
    let variables = [("AWS_ACCESS_KEY_ID", "shell"), ("AWS_SECRET_ACCESS_KEY", "dummy"), ("AWS_PROFILE", "keyed")];
    if !at_home(&variables) {
        return;
    }
    let web = json!([{ "role_arn": "ci", "web_identity_token": "jwt" }]);
    for (settings, expected) in [
        (json!({}), "shell eu-north-1"),
        (json!({ "access_key": "own", "secret_key": "dummy", "profile": "admin", "region": "x-1" }), "own x-1"),
        (json!({ "profile": "keyed" }), "filed eu-north-1"),
        (json!({ "profile": "keyed", "assume_role_with_web_identity": web }), "jwt+ci eu-north-1"),
        (json!({ "assume_role": [{ "role_arn": null }] }), "shell eu-north-1"),
        (json!({ "profile": "from-variables", "region": "x-1" }), "shell+varied x-1"),
    ] {
        assert_eq!(signer(settings).await.unwrap(), expected);
    }
    assert_fails(signer(json!({ "access_key": "half" })).await, ErrorKind::Failed, "and its secret");
}

#[tokio::test]
async fn each_kind_of_profile_is_followed() {
    if !at_home(&[("AWS_DEFAULT_REGION", "x-1"), ("PATH", "/usr/bin:/bin")]) {
        return;
    }
    let profile = async |name: &str| signer(json!({ "profile": name })).await;
    for (name, key) in [("deeper", "filed+admin+deeper"), ("web", "filed-jwt+web"), ("process", "printed")] {
        assert_eq!(profile(name).await.unwrap(), format!("{key} x-1"));
    }
    for (name, words) in [
        ("missing", "in none of the shared files"),
        ("broken", "locked"),
        ("circle", "its own source"),
        ("mfa", "second factor"),
        ("sso", "aws sso login"),
    ] {
        assert_fails(profile(name).await, ErrorKind::Failed, words);
    }
}

#[tokio::test]
async fn a_single_sign_on_token_is_refreshed_and_kept() {
    if !at_home(&[("AWS_REGION", "x-1")]) {
        return;
    }
    let name = auth::hex(digest::digest(&digest::SHA1_FOR_LEGACY_USE_ONLY, b"acme"));
    let file = std::env::home_dir().unwrap().join(format!(".aws/sso/cache/{name}.json"));
    let mut kept = json!({ "accessToken": "first", "refreshToken": "refresh-1", "clientSecret": "dummy", "other": 1 });
    for (end, key) in [("2999-01-01T00:00:00Z", "first x-1"), ("2000-01-01T00:00:00Z", "refreshed x-1")] {
        kept["expiresAt"] = end.into();
        std::fs::write(&file, kept.to_string()).unwrap();
        assert_eq!(signer(json!({ "profile": "sso" })).await.unwrap(), key);
    }
    let kept: Json = std::fs::read_to_string(&file).unwrap().parse().unwrap();
    assert_eq!((&kept["refreshToken"], &kept["other"]), (&json!("refresh-2"), &json!(1)));
    assert_eq!(signer(json!({ "profile": "sso" })).await.unwrap(), "refreshed x-1");
}

#[tokio::test]
async fn a_web_identity_comes_from_variables() {
    if !at_home(&[("AWS_WEB_IDENTITY_TOKEN_FILE", "~/jwt"), ("AWS_ROLE_ARN", "pod")]) {
        return;
    }
    assert_eq!(signer(json!({})).await.unwrap(), "filed-jwt+pod eu-west-1");
}

#[tokio::test]
async fn a_container_comes_before_the_machine() {
    let variables =
        [("AWS_CONTAINER_CREDENTIALS_FULL_URI", "URL/container"), ("AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE", "~/jwt")];
    if !at_home(&variables) {
        return;
    }
    assert_eq!(signer(json!({})).await.unwrap(), "filed-jwt eu-west-1");
}

#[tokio::test]
async fn the_machine_gives_a_role_and_a_region_unless_it_is_turned_off() {
    if !at_home(&[("AWS_CONFIG_FILE", "~/none")]) {
        return;
    }
    assert_eq!(signer(json!({})).await.unwrap(), "machine ap-south-1");
    assert_fails(signer(json!({ "skip_metadata_api_check": "true" })).await, ErrorKind::Failed, "no AWS region");
    let off = json!({ "skip_metadata_api_check": true, "region": "x-1" });
    assert_fails(signer(off).await, ErrorKind::Failed, "no AWS credentials");
    let (_socket, closed) = crate::support::closed_port();
    let absent = json!({ "ec2_metadata_service_endpoint": format!("http://{closed}"), "region": "x-1" });
    assert_fails(signer(absent).await, ErrorKind::Failed, "no AWS credentials");
}

#[tokio::test]
async fn roles_chain_with_their_options_and_are_renewed_when_they_end() {
    if !at_home(&[]) {
        return;
    }
    let (sts, api) = (Server::start(aws), Server::ok());
    let first = json!({
        "role_arn": "a", "session_name": "me", "duration": "1h", "external_id": "shop", "policy": "{}",
        "policy_arns": ["p"], "tags": { "k": "v &" }, "transitive_tag_keys": ["k"], "source_identity": "ann",
    });
    let with = |last: &str| {
        let roles = json!([first, { "role_arn": last }]);
        let settings = json!({ "service": "things", "profile": "keyed", "assume_role": roles, "sts_endpoint": sts.url, "sts_region": "x-2" });
        client(auth::sigv4, settings)
    };
    for (last, calls) in [("b", 2), ("brief", 6)] {
        let client = with(last);
        client.send(&api.get("things")).await.unwrap();
        client.send(&api.get("things")).await.unwrap();
        assert_eq!(sts.seen().len(), calls);
    }
    let expected = json!({
        "Action": "AssumeRole", "Version": "2011-06-15", "RoleArn": "a", "RoleSessionName": "me", "ExternalId": "shop",
        "Policy": "{}", "SourceIdentity": "ann", "DurationSeconds": "3600", "PolicyArns.member.1.arn": "p",
        "Tags.member.1.Key": "k", "Tags.member.1.Value": "v &", "TransitiveTagKeys.member.1": "k",
    });
    assert_eq!((form(&sts.seen()[0]), signed_by(&sts.seen()[0])), (expected, "filed x-2 sts".to_owned()));
    assert_eq!(signed_by(&api.seen()[0]), "filed+a+b eu-north-1 things");
    assert_eq!(api.seen()[0].header("x-amz-security-token"), "session");
    assert_fails(with("refused").send(&api.get("things")).await, ErrorKind::Failed, "Not yours");
}

#[tokio::test]
async fn the_account_is_a_fact_and_can_be_refused() {
    if !at_home(&[("AWS_PROFILE", "keyed")]) {
        return;
    }
    assert_eq!(fact(json!({}), "account_id").await.unwrap(), "111".into());
    assert_eq!(fact(json!({}), "catalog.eks").await.unwrap(), std::env::var("AWS_ENDPOINT_URL").unwrap().into());
    signer(json!({ "allowed_account_ids": ["111"], "forbidden_account_ids": ["222"] })).await.unwrap();
    for lists in [json!({ "allowed_account_ids": ["222"] }), json!({ "forbidden_account_ids": ["111"] })] {
        assert_fails(signer(lists).await, ErrorKind::Failed, "do not allow the AWS account 111");
    }
}

/// These facts take no call.
#[tokio::test]
async fn a_services_url_follows_the_region() {
    if !at_home(&[("AWS_PROFILE", "keyed"), ("AWS_ENDPOINT_URL", "")]) {
        return;
    }
    for (settings, name, expected) in [
        (json!({}), "catalog.eks@", "https://eks.eu-north-1.amazonaws.com"),
        (json!({}), "catalog.sqs", "http://localhost:1"),
        (json!({}), "catalog.eks@cn-north-1", "https://eks.cn-north-1.amazonaws.com.cn"),
        (json!({ "use_fips_endpoint": true }), "catalog.sts@us-east-1", "https://sts-fips.us-east-1.amazonaws.com"),
        (json!({ "use_dualstack_endpoint": true }), "catalog.eks", "https://eks.eu-north-1.api.aws"),
        (json!({ "region": "us-gov-west-1" }), "partition", "aws-us-gov"),
    ] {
        assert_eq!(fact(settings, name).await.unwrap(), expected.into());
    }
    assert_fails(fact(json!({}), "catalog.eks@a.example/").await, ErrorKind::Failed, "not the name of a region");
}
