use specform_runtime::ErrorKind::{Failed, Status};
use specform_runtime::{Json, auth, json};

use crate::support::*;

fn identity() -> Server {
    let mut count = 0;
    Server::start(move |_| {
        count += 1;
        let catalog = json!([
            { "type": "k8s.v2", "endpoints": [
                { "interface": "public", "region": "south", "url": "https://south.test" },
                { "interface": "internal", "region": "north", "url": "https://inside.test" },
                { "interface": "public", "region": "north", "url": "https://north.test/$(tenant_id)s/" },
            ] },
            { "type": "dns", "endpoints": [{ "interface": "public", "region": "*", "url": "https://dns.test" }] },
        ]);
        let project = json!({ "id": "P", "name": "north_shop" });
        let token = json!({ "expires_at": "2999-01-04T10:15:00.000000Z", "project": project, "catalog": catalog });
        answer(201, json!({ "token": token })).header("X-Subject-Token", &format!("subject-{count}"))
    })
}

fn by_password(identity: &Server, more: Json) -> Json {
    let mut settings = json!({
        "auth_url": identity.url, "user_name": "u", "password": "pw", "domain_name": "D", "project_name": "north_shop",
    });
    settings.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    settings
}

#[tokio::test]
async fn a_password_logs_in_and_again_after_a_401() {
    let identity = identity();
    let api = Server::start(|seen| answer(if seen.header("x-auth-token") == "subject-1" { 401 } else { 200 }, "{}"));
    let client = client(auth::keystone, by_password(&identity, json!({})));
    client.send(&api.get("x")).await.unwrap();
    client.send(&api.get("x")).await.unwrap();
    assert_eq!(api.headers("x-auth-token"), ["subject-1", "subject-2", "subject-2"]);
    let login = &identity.seen()[0];
    assert_eq!(login.url, "/v3/auth/tokens");
    let user = json!({ "name": "u", "password": "pw", "domain": { "name": "D" } });
    let scope = json!({ "project": { "name": "north_shop", "domain": { "name": "D" } } });
    assert_eq!(
        login.json(),
        json!({ "auth": { "identity": { "methods": ["password"], "password": { "user": user } }, "scope": scope } })
    );
}

#[tokio::test]
async fn ids_a_passcode_and_an_agency() {
    let (identity, api) = (identity(), Server::ok());
    let more = json!({
        "user_id": "U", "project_id": "P", "passcode": "123",
        "agency_name": "ops", "agency_domain_name": "THEIRS", "delegated_project": "north_x",
    });
    client(auth::keystone, by_password(&identity, more)).send(&api.get("x")).await.unwrap();
    let [own, agency] = [0, 1].map(|index| identity.seen()[index].json()["auth"].take());
    assert_eq!(own["scope"], json!({ "project": { "id": "P" } }));
    assert_eq!(own["identity"]["methods"], json!(["password", "totp"]));
    assert_eq!(own["identity"]["totp"], json!({ "user": { "id": "U", "passcode": "123" } }));
    assert_eq!(agency["identity"]["assume_role"], json!({ "domain_name": "THEIRS", "xrole_name": "ops" }));
    assert_eq!(agency["scope"], json!({ "project": { "name": "north_x", "domain": { "name": "THEIRS" } } }));
    assert_eq!(identity.headers("x-auth-token"), ["", "subject-1"]);
    assert_eq!(api.headers("x-auth-token"), ["subject-2"]);
}

#[tokio::test]
async fn a_given_token_is_looked_up_and_never_renewed() {
    let (identity, api) = (identity(), Server::start(|_| answer(401, "")));
    let client = client(auth::keystone, json!({ "auth_url": format!("{}/v3/", identity.url), "token": "given-token" }));
    assert_fails(client.send(&api.get("x")).await, Status(401), "");
    let lookup = &identity.seen()[0];
    assert_eq!(
        (&*lookup.method, &*lookup.url, lookup.header("x-subject-token")),
        ("GET", "/v3/auth/tokens", "given-token")
    );
    assert_eq!(api.headers("x-auth-token"), ["given-token"]);
}

#[tokio::test]
async fn session_facts_come_from_the_catalog() {
    let identity = identity();
    let fact = async |more, name| client(auth::keystone, by_password(&identity, more)).session(name).await;
    for (more, name, expected) in [
        (json!({}), "project_id", "P"),
        (json!({}), "region", "north"),
        (json!({}), "catalog.k8s.v2", "https://north.test/P"),
        (json!({}), "catalog.k8s.v2@south", "https://south.test"),
        (json!({}), "catalog.dns", "https://dns.test"),
        (json!({ "region": "south" }), "catalog.k8s.v2", "https://south.test"),
        (json!({ "interface": "internalURL" }), "catalog.k8s.v2", "https://inside.test"),
    ] {
        assert_eq!(fact(more, name).await.unwrap().as_str(), Some(expected));
    }
    assert_fails(
        fact(json!({ "region": "west" }), "catalog.k8s.v2").await,
        Failed,
        "in region west; it has south, north",
    );
}
