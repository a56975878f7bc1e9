use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use specform_runtime::ErrorKind::{Failed, Status, Unsent};
use specform_runtime::auth::{self, Credentials, Scheme, Wire};
use specform_runtime::transport::http::{Client, Options};
use specform_runtime::transport::{Method, Request};
use specform_runtime::{Json, Result, Value, json, secrets};

use crate::support::*;

fn jwt(claims: Json) -> String {
    format!("e30.{}.c2ln", BASE64_URL_SAFE_NO_PAD.encode(claims.to_string()))
}

fn from_now(seconds: i64) -> i64 {
    auth::jiff::Timestamp::now().as_second() + seconds
}

/// A token endpoint that answers with `reply(1)`, `reply(2)` and so on.
fn issuer(reply: impl Fn(usize) -> Json + Send + 'static) -> Server {
    let mut count = 0;
    Server::start(move |_| {
        count += 1;
        answer(200, reply(count))
    })
}

fn numbered() -> Server {
    issuer(|count| json!({ "access_token": format!("issued-{count}"), "expires_in": "900" }))
}

#[tokio::test]
async fn fixed_schemes() {
    let sent = async |scheme: Scheme, settings| {
        let api = Server::ok();
        client(scheme, settings).send(&api.get("x?a=1")).await.unwrap();
        api.seen().remove(0)
    };
    for (scheme, settings, expected) in [
        (auth::bearer as Scheme, json!({ "token": "t0k\n" }), "Bearer t0k"),
        (auth::bearer, json!({ "token": "t0k", "prefix": "token" }), "token t0k"),
        (auth::bearer, json!({ "token": "t0k", "prefix": "" }), "t0k"),
        (auth::api_key, json!({ "key": "k3y", "header": "Authorization", "prefix": "Token key=" }), "Token key=k3y"),
        (
            auth::basic,
            json!({ "username": "Aladdin", "password": "open sesame" }),
            "Basic QWxhZGRpbjpvcGVuIHNlc2FtZQ==",
        ),
        (auth::none, json!({}), ""),
    ] {
        assert_eq!(sent(scheme, settings).await.header("authorization"), expected);
    }
    assert_eq!(sent(auth::api_key, json!({ "key": "k&y", "query": "key" })).await.url, "/x?a=1&key=k%26y");
}

#[tokio::test]
async fn the_first_scheme_with_settings_is_used() {
    let mut schemes: Vec<(Scheme, Value)> =
        vec![(auth::bearer, json!({ "token": "" }).into()), (auth::oauth2, Value::Null)];
    assert_fails(
        Client::new(Options { auth: schemes.clone(), ..Options::default() }),
        Failed,
        "no credentials were given",
    );
    schemes.extend([(auth::bearer as Scheme, json!({ "token": "3rd" }).into()), (auth::none, Value::Null)]);
    let api = Server::start(|_| answer(401, ""));
    let outcome = Client::new(Options { auth: schemes, ..Options::default() }).unwrap().send(&api.get("x")).await;
    assert_fails(outcome, Status(401), "");
    assert_eq!(api.headers("authorization"), ["Bearer 3rd"]);
}

#[tokio::test]
async fn client_credentials_are_exchanged_once_on_first_use() {
    let (tokens, api) = (numbered(), Server::ok());
    let settings =
        json!({ "token_url": tokens.url, "client_id": "id", "client_secret": "s3cr3t", "scopes": ["a", "b"] });
    let (client, request) = (client(auth::oauth2, settings), api.get("x"));
    assert!(tokens.seen().is_empty());
    tokio::try_join!(client.send(&request), client.send(&request)).unwrap();
    assert_eq!(tokens.headers("authorization"), ["Basic aWQ6czNjcjN0"]);
    assert_eq!(tokens.seen()[0].body, "grant_type=client_credentials&scope=a+b");
    assert_eq!(api.headers("authorization"), ["Bearer issued-1"; 2]);
    assert!(!secrets::redact("issued-1").contains("issued"));
}

#[tokio::test]
async fn a_refresh_token_is_rotated() {
    let spent = |count| jwt(json!({ "exp": 1, "n": count }));
    let tokens = issuer(
        move |n| json!({ "access_token": spent(n), "expires_in": 900, "refresh_token": format!("rotated-{n}") }),
    );
    let (api, offline) = (Server::ok(), jwt(json!({ "typ": "Offline", "exp": 0 })));
    let client = client(auth::oauth2, json!({ "token_url": tokens.url, "client_id": "id", "token": offline }));
    client.send(&api.get("x")).await.unwrap();
    client.send(&api.get("x")).await.unwrap();
    let forms: Vec<_> = tokens.seen().into_iter().map(|seen| seen.body).collect();
    assert_eq!(
        forms,
        [&*offline, "rotated-1"].map(|it| format!("grant_type=refresh_token&refresh_token={it}&client_id=id"))
    );
    assert_eq!(api.headers("authorization"), [1, 2].map(|count| format!("Bearer {}", spent(count))));
}

#[tokio::test]
async fn tokens_are_told_apart_by_their_claims() {
    let used = async |mut settings: Json| -> Result<String> {
        let (tokens, api) = (numbered(), Server::ok());
        settings["token_url"] = tokens.url.into();
        try_client(auth::oauth2, settings)?.send(&api.get("x")).await?;
        Ok(api.headers("authorization")[0].replace("Bearer ", ""))
    };
    let [lasting, ending, ended] =
        [900, 30, -5].map(|left| jwt(json!({ "token_use": "ACCESS", "exp": from_now(left) })));
    let unmarked = jwt(json!({ "sub": "me" }));
    assert_eq!(used(json!({ "refresh_token": lasting })).await.unwrap(), lasting);
    assert_eq!(used(json!({ "token": unmarked })).await.unwrap(), unmarked);
    assert_eq!(used(json!({ "token": "an-opaque-one" })).await.unwrap(), "issued-1");
    assert_eq!(used(json!({ "token": ending, "refresh_token": unmarked })).await.unwrap(), "issued-1");
    assert_eq!(used(json!({ "token": ending })).await.unwrap(), ending);
    assert_fails(used(json!({ "token": ended })).await, Failed, "has expired");
    assert_fails(used(json!({ "token": jwt(json!({ "typ": "Refresh", "exp": 1 })) })).await, Failed, "has expired");
    assert_fails(used(json!({ "token": jwt(json!({ "typ": "ID" })) })).await, Failed, "has the type \"id\"");
}

#[tokio::test]
async fn a_401_renews_the_token_once() {
    let (tokens, api) = (numbered(), Server::start(|_| answer(401, "")));
    let client = client(auth::oauth2, json!({ "token_url": tokens.url, "refresh_token": "a-refresh-token" }));
    assert_fails(client.send(&api.get("x")).await, Status(401), "");
    assert_eq!(api.headers("authorization"), ["Bearer issued-1", "Bearer issued-2"]);
}

#[tokio::test]
async fn a_token_endpoints_status_never_passes_for_the_apis() {
    let api = Server::ok();
    for (status, kind) in [(400, Failed), (404, Failed), (429, Unsent), (503, Unsent)] {
        let tokens =
            Server::start(move |_| answer(status, json!({ "error": "invalid_grant", "error_description": "why" })));
        let client = client(auth::oauth2, json!({ "token_url": tokens.url, "refresh_token": "a-refresh-token" }));
        assert_fails(
            client.send(&api.get("x")).await,
            kind,
            &format!("cannot authenticate: POST / answered {status}: why"),
        );
    }
    assert!(api.seen().is_empty());
}

#[tokio::test]
async fn a_hook_signs_the_final_request() {
    struct Signer;
    impl Credentials for Signer {
        async fn authorize(&self, request: &mut auth::Request, _: &Wire) -> Result {
            let body = request.body().and_then(|body| body.as_bytes()).unwrap_or_default();
            let (query, media_type) = (request.url().query().unwrap(), &request.headers()["content-type"]);
            let signature = format!("{} {query} {media_type:?} {}", request.method(), auth::hex(body));
            auth::set_header(request, "x-signature", &signature)
        }
    }
    let (api, client) = (Server::ok(), client(|_| Ok(Some(Signer.boxed())), Json::Null));
    let request =
        Request { method: Method::PUT, query: vec![("a".into(), "b".into())], body: Some(json!({})), ..api.get("x") };
    client.send(&request).await.unwrap();
    assert_eq!(api.headers("x-signature"), ["PUT a=b \"application/json\" 7b7d"]);
    assert_fails(client.session("region").await, Failed, "no session fact `region`");
}
