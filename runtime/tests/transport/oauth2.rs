//! What a token endpoint is sent. The encoded secret is the example in appendix B of RFC 6749.

use base64::prelude::{BASE64_STANDARD, Engine};
use specform_runtime::ErrorKind::Failed;
use specform_runtime::{Json, Result, auth, json};

use crate::support::*;

const SECRET: &str = " %&+£€";
const ENCODED: &str = "+%25%26%2B%C2%A3%E2%82%AC";

/// Issues tokens that are spent at once, to the requests that it likes.
fn issuer(likes: fn(&Seen) -> bool) -> Server {
    Server::start(move |seen| match likes(seen) {
        true => answer(200, json!({ "access_token": "e30.eyJleHAiOjF9.c2ln" })),
        false => answer(401, json!({ "error": "invalid_client" })),
    })
}

fn basic(seen: &Seen) -> String {
    let encoded = seen.header("authorization").trim_start_matches("Basic ");
    String::from_utf8(BASE64_STANDARD.decode(encoded).unwrap()).unwrap()
}

/// The Basic credentials and the form of each request that two calls cause.
async fn asked(tokens: Server, mut settings: Json) -> Result<Vec<(String, String)>> {
    settings["token_url"] = tokens.url.as_str().into();
    let (api, client) = (Server::ok(), try_client(auth::oauth2, settings)?);
    client.send(&api.get("x")).await?;
    client.send(&api.get("x")).await?;
    Ok(tokens.seen().into_iter().map(|seen| (basic(&seen), seen.body)).collect())
}

fn confidential() -> Json {
    json!({ "client_id": "a:b", "client_secret": format!("s{SECRET}") })
}

#[tokio::test]
async fn basic_credentials_are_form_encoded_and_not_repeated() {
    let asked = asked(issuer(|_| true), confidential()).await.unwrap();
    assert_eq!(asked[0], (format!("a%3Ab:s{ENCODED}"), "grant_type=client_credentials".into()));
}

#[tokio::test]
async fn the_way_that_a_server_takes_is_found_and_kept() {
    let in_body = (String::new(), format!("grant_type=client_credentials&client_id=a%3Ab&client_secret=s{ENCODED}"));
    let wants_body = || issuer(|seen| seen.body.contains("client_secret"));
    assert_eq!(asked(wants_body(), confidential()).await.unwrap()[1..], [in_body.clone(), in_body.clone()]);
    assert_eq!(asked(issuer(|seen| basic(seen).contains(SECRET)), confidential()).await.unwrap().len(), 4);

    let mut settings = confidential();
    settings["client_auth"] = "body".into();
    assert_eq!(asked(wants_body(), settings.clone()).await.unwrap()[0], in_body);
    settings["client_auth"] = "basic".into();
    assert_fails(asked(wants_body(), settings.clone()).await, Failed, "invalid_client");
    settings["client_auth"] = "post".into();
    assert_fails(asked(wants_body(), settings).await, Failed, "not one of basic, body");
}

#[tokio::test]
async fn each_grant_has_its_form() {
    let extra = json!({ "resource": ["x", "y&z"], "unset": null, "client_id": "other" });
    for (settings, form) in [
        (
            json!({ "client_id": "c", "client_auth": "certificate", "audience": "api", "parameters": extra }),
            "grant_type=client_credentials&client_id=c&audience=api&resource=x&resource=y%26z",
        ),
        (
            json!({ "username": "ada", "password": "a b&c", "scopes": "read" }),
            "grant_type=password&username=ada&password=a+b%26c&scope=read",
        ),
        (json!({ "client_id": "c", "client_secret": "s", "parameters": { "grant_type": "own" } }), "grant_type=own"),
    ] {
        assert_eq!(asked(issuer(|_| true), settings).await.unwrap()[0].1, form);
    }
}

#[tokio::test]
async fn an_error_with_the_status_200_is_quoted() {
    let tokens = Server::start(|_| answer(200, json!({ "error": "bad_refresh_token" })));
    assert_fails(asked(tokens, confidential()).await, Failed, "no access token: bad_refresh_token");
}
