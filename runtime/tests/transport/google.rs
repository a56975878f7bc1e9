//! Every endpoint here is on loopback, and no test can fall through to a real metadata server.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use specform_runtime::ErrorKind::{Failed, Unsent};
use specform_runtime::auth::aws_lc_rs::signature::{RSA_PKCS1_2048_8192_SHA256, UnparsedPublicKey};
use specform_runtime::{Json, auth, json};
use tempfile::NamedTempFile;

use crate::support::*;

fn file(content: impl ToString) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, content.to_string()).unwrap();
    file
}

/// Stands in for the token, federation, impersonation and metadata endpoints.
fn issuer() -> Server {
    Server::start(|seen| match seen.url.rsplit_once("/serviceAccounts/") {
        Some((_, call)) => {
            let token = format!("as-{}", call.split('@').next().unwrap());
            answer(200, json!({ "accessToken": token, "expireTime": "2999-01-01T00:00:00Z" }))
        }
        None => {
            let kind = "urn:ietf:params:oauth:token-type:access_token";
            answer(
                200,
                json!({ "access_token": "exchanged", "token_type": "Bearer", "expires_in": 3600, "issued_token_type": kind }),
            )
        }
    })
}

fn user_key(issuer: &Server) -> Json {
    json!({ "type": "authorized_user", "client_id": "c", "client_secret": "s", "refresh_token": "user-refresh", "token_uri": issuer.url })
}

/// What the API receives. A second call shows whether tokens are kept.
async fn sent(settings: Json) -> Seen {
    let (api, client) = (Server::ok(), client(auth::google, settings));
    client.send(&api.get("x")).await.unwrap();
    client.send(&api.get("x")).await.unwrap();
    api.seen().remove(1)
}

#[tokio::test]
async fn a_token_wins_and_nothing_else_is_asked() {
    let (issuer, token) = (issuer(), file("from-a-file\n"));
    let seen =
        sent(json!({ "access_token": "as-typed", "credentials": user_key(&issuer).to_string(), "quota_project": "q" }))
            .await;
    assert_eq!((seen.header("authorization"), seen.header("x-goog-user-project")), ("Bearer as-typed", "q"));
    assert_eq!(sent(json!({ "access_token": token.path() })).await.header("authorization"), "Bearer from-a-file");
    assert!(issuer.seen().is_empty());
}

#[tokio::test]
async fn a_service_account_key_signs_its_own_token() {
    let (issuer, pair) = (issuer(), rcgen::KeyPair::generate_for(&rcgen::PKCS_RSA_SHA256).unwrap());
    let key = json!({
        "type": "service_account", "client_email": "robot@p.test", "project_id": "p", "private_key_id": "1",
        "private_key": pem("PRIVATE KEY", &pair.serialize_der()), "token_uri": issuer.url,
    });
    let key = file(format!("\u{feff}{key}"));
    let seen = sent(json!({ "credentials": key.path(), "scopes": ["a", "b"] })).await;
    let (signed, signature) = seen.header("authorization").strip_prefix("Bearer ").unwrap().rsplit_once('.').unwrap();
    let decode = |part| BASE64_URL_SAFE_NO_PAD.decode(part).unwrap();
    let public = UnparsedPublicKey::new(&RSA_PKCS1_2048_8192_SHA256, pair.public_key_raw());
    public.verify(signed.as_bytes(), &decode(signature)).unwrap();
    let claims: Json = serde_json::from_slice(&decode(signed.split_once('.').unwrap().1)).unwrap();
    assert_eq!((&claims["iss"], &claims["scope"]), (&json!("robot@p.test"), &json!("a b")));
}

#[tokio::test]
async fn the_other_key_types_are_exchanged() {
    let (issuer, subject) = (issuer(), file("subject-jwt"));
    let federated = json!({
        "type": "external_account", "audience": "pool", "subject_token_type": "urn:ietf:params:oauth:token-type:jwt",
        "token_url": issuer.url, "credential_source": { "file": subject.path() },
    });
    let workforce = json!({
        "type": "external_account_authorized_user", "audience": "pool", "client_id": "c", "client_secret": "s",
        "refresh_token": "workforce-refresh", "token_url": issuer.url,
    });
    let url = format!("{}/v1/projects/-/serviceAccounts/filed@p.test:generateAccessToken", issuer.url);
    let impersonated = json!({
        "type": "impersonated_service_account", "service_account_impersonation_url": url, "source_credentials": user_key(&issuer),
    });
    for (key, proof, expected) in [
        (user_key(&issuer), "user-refresh", "Bearer exchanged"),
        (federated, "subject-jwt", "Bearer exchanged"),
        (workforce, "workforce-refresh", "Bearer exchanged"),
        (impersonated, "user-refresh", "Bearer as-filed"),
    ] {
        let before = issuer.seen().len();
        assert_eq!(sent(json!({ "credentials": key.to_string() })).await.header("authorization"), expected);
        assert_eq!(issuer.seen()[before..].iter().filter(|seen| seen.body.contains(proof)).count(), 1, "{key}");
    }
}

#[tokio::test]
async fn no_exchange_follows_a_redirect_to_another_host() {
    let (other, api, subject) = (issuer(), Server::ok(), file("subject-jwt"));
    let elsewhere = other.url.clone();
    let home = Server::start(move |_| answer(307, "").header("Location", &elsewhere));
    let federated = |source: Json| {
        json!({
            "type": "external_account", "audience": "pool", "subject_token_type": "jwt", "token_url": home.url,
            "credential_source": source,
        })
    };
    let mut workforce = user_key(&home);
    (workforce["type"], workforce["token_url"]) = ("external_account_authorized_user".into(), home.url.clone().into());
    let impersonated = json!({
        "type": "impersonated_service_account", "service_account_impersonation_url": home.url,
        "source_credentials": user_key(&issuer()),
    });
    let sources = [json!({ "file": subject.path() }), json!({ "url": home.url })];
    let keys = [user_key(&home), workforce, impersonated].into_iter().chain(sources.map(federated));
    let external =
        json!({ "external_credentials": { "audience": "a", "identity_token": "ci-jwt", "token_url": home.url } });
    for settings in keys.map(|key| json!({ "credentials": key.to_string() })).chain([external]) {
        assert_fails(client(auth::google, settings).send(&api.get("x")).await, Failed, "not the configured host");
    }
    assert!(other.seen().is_empty() && api.seen().is_empty());
}

#[tokio::test]
async fn a_subject_token_may_come_from_a_url() {
    let (issuer, source) = (issuer(), Server::start(|_| answer(200, json!({ "value": "fetched-jwt" }))));
    let key = json!({
        "type": "external_account", "audience": "pool", "subject_token_type": "jwt", "token_url": issuer.url,
        "service_account_impersonation_url": format!("{}/serviceAccounts/ci@p.test:generateAccessToken", issuer.url),
        "quota_project_id": "payer", "workforce_pool_user_project": "7",
        "credential_source": {
            "url": format!("{}/token?audience=pool", source.url), "headers": { "Authorization": "Bearer job" },
            "format": { "type": "json", "subject_token_field_name": "value" },
        },
    });
    let seen = sent(json!({ "credentials": key.to_string() })).await;
    assert_eq!((seen.header("authorization"), seen.header("x-goog-user-project")), ("Bearer as-ci", ""));
    assert_eq!(source.headers("authorization"), ["Bearer job"]);
    assert!(issuer.seen()[0].body.ends_with("subject_token=fetched-jwt&options=%7B%22userProject%22%3A%227%22%7D"));
}

fn federated(token_url: &str, source: Json) -> Json {
    let key = json!({
        "type": "external_account", "audience": "pool", "subject_token_type": "jwt", "token_url": token_url,
        "credential_source": source,
    });
    json!({ "credentials": key.to_string() })
}

async fn assert_stays_home(source: Json) {
    let (other, api) = (issuer(), Server::ok());
    let elsewhere = other.url.clone();
    let home = Server::start(move |_| answer(307, "").header("Location", &elsewhere));
    let outcome = client(auth::google, federated(&home.url, source)).send(&api.get("x")).await;
    assert_fails(outcome, Failed, "not the configured host");
    assert!(other.seen().is_empty());
}

#[tokio::test]
async fn a_program_gives_the_subject_token_if_that_is_allowed() {
    let (issuer, reply) = (issuer(), file(json!({ "version": 1, "success": true, "id_token": "printed-jwt" })));
    let source = json!({ "executable": { "command": format!("cat {}", reply.path().display()) } });
    if in_child(&[("GOOGLE_EXTERNAL_ACCOUNT_ALLOW_EXECUTABLES", "1")]) {
        assert_eq!(sent(federated(&issuer.url, source.clone())).await.header("authorization"), "Bearer exchanged");
        assert!(issuer.seen()[0].body.ends_with("subject_token=printed-jwt"));
        assert_stays_home(source).await;
    } else {
        let outcome = client(auth::google, federated(&issuer.url, source)).send(&issuer.get("x")).await;
        assert_fails(outcome, Failed, "ALLOW_EXECUTABLES=1");
    }
}

#[tokio::test]
async fn an_aws_machine_signs_the_subject_token() {
    let machine = Server::start(|seen| match (seen.url.as_str(), seen.header("x-aws-ec2-metadata-token")) {
        ("/session", _) => answer(200, "opened"),
        ("/zone", "opened") => answer(200, "eu-west-1b"),
        ("/roles", "opened") => answer(200, "ci"),
        ("/roles/ci", "opened") => answer(200, json!({ "AccessKeyId": "AKID", "SecretAccessKey": "dummy-secret" })),
        _ => answer(404, ""),
    });
    let (issuer, at) = (issuer(), |path| format!("{}/{path}", machine.url));
    let source = json!({
        "environment_id": "aws1", "region_url": at("zone"), "url": at("roles"), "imdsv2_session_token_url": at("session"),
    });
    if in_child(&[("AWS_REGION", ""), ("AWS_DEFAULT_REGION", ""), ("AWS_ACCESS_KEY_ID", "")]) {
        assert_eq!(sent(federated(&issuer.url, source.clone())).await.header("authorization"), "Bearer exchanged");
        let body = &issuer.seen()[0].body;
        assert!(
            body.contains("sts.eu-west-1.amazonaws.com") && body.contains("AKID") && !body.contains("dummy-secret")
        );
        assert_stays_home(source).await;
    }
}

#[tokio::test]
async fn impersonation() {
    let issuer = issuer();
    let settings = json!({
        "access_token": "own-token", "impersonate_service_account": "target@p.test", "delegates": ["via@p.test"],
        "scopes": ["a"], "iam_endpoint": format!("{}/v1/", issuer.url),
    });
    assert_eq!(sent(settings).await.header("authorization"), "Bearer as-target");
    assert_eq!(issuer.headers("authorization"), ["Bearer own-token"]);
    let call = &issuer.seen()[0];
    assert_eq!(call.url, "/v1/projects/-/serviceAccounts/target@p.test:generateAccessToken");
    assert_eq!(
        call.json(),
        json!({ "scope": ["a"], "delegates": ["projects/-/serviceAccounts/via@p.test"], "lifetime": "3600s" })
    );
}

#[tokio::test]
async fn an_identity_token_is_federated_and_then_impersonates() {
    let issuer = issuer();
    let external = json!({
        "audience": "pool", "service_account_email": "first@p.test", "identity_token": "ci-jwt", "token_url": issuer.url,
    });
    let settings = json!({ "external_credentials": external, "impersonate_service_account": "second@p.test", "iam_endpoint": issuer.url });
    assert_eq!(sent(settings).await.header("authorization"), "Bearer as-second");
    assert!(issuer.seen()[0].body.contains("subject_token=ci-jwt"));
    assert_eq!(issuer.headers("authorization"), ["", "Bearer exchanged", "Bearer as-first"]);
}

#[tokio::test]
async fn a_passing_fault_is_not_remembered_and_a_refusal_is_final() {
    let mut statuses = [503, 404].into_iter();
    let (issuer, api) = (Server::start(move |_| answer(statuses.next().unwrap_or(404), "invalid_grant")), Server::ok());
    let client = client(auth::google, json!({ "credentials": user_key(&issuer).to_string() }));
    assert_fails(client.send(&api.get("x")).await, Unsent, "cannot authenticate");
    assert_fails(client.send(&api.get("x")).await, Failed, "invalid_grant");
    let error = assert_fails(
        try_client(auth::google, json!({ "credentials": "bWlzcGxhY2Vk" })),
        Failed,
        "neither JSON nor a file",
    );
    assert!(!error.message.contains("bWlz"));
}

#[tokio::test]
async fn default_credentials_from_a_file() {
    let (issuer, (_reserved, metadata)) = (issuer(), closed_port());
    let key = file(user_key(&issuer));
    if in_child(&[("GOOGLE_APPLICATION_CREDENTIALS", key.path().to_str().unwrap()), ("GCE_METADATA_HOST", &metadata)]) {
        assert_eq!(sent(json!({})).await.header("authorization"), "Bearer exchanged");
    }
}

#[tokio::test]
async fn default_credentials_from_the_machine() {
    let issuer = issuer();
    if in_child(&[("GCE_METADATA_HOST", issuer.url.trim_start_matches("http://"))]) {
        assert_eq!(sent(json!({})).await.header("authorization"), "Bearer exchanged");
    }
}

#[tokio::test]
async fn having_no_credentials_is_not_retried() {
    let (_reserved, metadata) = closed_port();
    if in_child(&[("GCE_METADATA_HOST", &metadata)]) {
        let outcome = client(auth::google, json!({})).send(&Server::ok().get("x")).await;
        assert_fails(outcome, Failed, "no default credentials were found");
    }
}
