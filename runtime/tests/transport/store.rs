//! Every bucket here is on loopback and has explicit keys, so nothing looks for the machine's own.

use std::collections::BTreeMap;

use specform_runtime::ErrorKind::{Failed, Status, Unsent};
use specform_runtime::transport::{Format, Method, Reply, Request, Version, store};
use specform_runtime::{Result, json};

use crate::support::*;

struct Store {
    base: String,
    environment: BTreeMap<String, String>,
}

impl Store {
    fn new(base: &str, environment: &[(&str, &str)]) -> Self {
        let environment = environment.iter().map(|(name, value)| (name.to_string(), value.to_string())).collect();
        Store { base: base.to_owned(), environment }
    }

    fn s3(endpoint: &str) -> Self {
        let keys =
            [("S3_ENDPOINT", endpoint), ("S3_ACCESS_KEY_ID", "dummy-id"), ("S3_SECRET_ACCESS_KEY", "dummy-secret")];
        Store::new("s3://state/team/", &keys)
    }

    async fn call(&self, method: Method, path: &str) -> Result<Reply> {
        store::send(&Request::new(method, &self.base, path), &self.environment).await
    }

    async fn write(&self, method: Method, path: &str, text: &str, version: Option<Version>) -> Result<Reply> {
        let request = Request::new(method, &self.base, path);
        store::send(&Request { body: Some(text.into()), format: Format::Text, version, ..request }, &self.environment)
            .await
    }

    /// What every kind of store must do. It leaves one document, `ab/kept`.
    async fn keeps_the_contract(&self) {
        assert_fails(self.call(Method::GET, "a/config").await, Status(404), "a/config");
        assert_eq!(self.call(Method::GET, "a/").await.unwrap().body, json!([]));
        self.write(Method::POST, "a/config", "1", None).await.unwrap();
        assert_fails(self.write(Method::POST, "a/config", "2", None).await, Status(409), "already exists");

        let first = self.call(Method::GET, "a/config").await.unwrap();
        assert_eq!(first.body, 1);
        let second = self.write(Method::PUT, "a/config", "3", first.version.clone()).await.unwrap();
        assert_fails(self.write(Method::PUT, "a/config", "4", first.version).await, Status(412), "changed");
        assert_eq!(self.call(Method::GET, "a/config").await.unwrap().body, 3);
        self.write(Method::PUT, "a/config", "5", second.version).await.unwrap();

        for path in ["a/x/y/%C3%A9%20%231%25", "a/x/z", "ab/kept"] {
            self.write(Method::PUT, path, "6", None).await.unwrap();
        }
        assert_eq!(self.call(Method::GET, "a/").await.unwrap().body, json!(["config", "x/y/é #1%", "x/z"]));
        self.call(Method::DELETE, "a/config").await.unwrap();
        assert_fails(self.call(Method::DELETE, "a/config").await, Status(404), "");
        self.call(Method::DELETE, "a/x/").await.unwrap();
        self.call(Method::DELETE, "a/x/").await.unwrap();
        assert_eq!(self.call(Method::GET, "").await.unwrap().body, json!(["ab/kept"]));
    }
}

#[tokio::test]
async fn a_folder_keeps_the_contract() {
    for scheme in ["", "file://"] {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().join("new store");
        Store::new(&format!("{scheme}{}", root.display()), &[]).keeps_the_contract().await;
        assert!(root.join("ab/kept").is_file() && !root.join("a").exists());
    }
}

#[tokio::test]
#[ignore = "needs an S3 server with an empty bucket `state`; .ci/checks/transport.sh starts one"]
async fn a_real_s3_server_keeps_the_contract() {
    let store = Store::s3(&std::env::var("TEST_S3_ENDPOINT").unwrap());
    store.keeps_the_contract().await;
    let mistyped = Store { base: "s3://missing".to_owned(), ..store };
    assert_fails(mistyped.call(Method::GET, "a/config").await, Failed, "bucket does not exist");
}

#[tokio::test]
async fn no_name_leaves_the_store() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::new(folder.path().join("store").to_str().unwrap(), &[]);
    for path in ["../x", "a/%2E%2E/%2e%2e/x", "..%2Fx", "a%2Fb", "a%5Cb", "a//b", "a/./b", "a%00", "%FF"] {
        assert_fails(store.write(Method::PUT, path, "1", None).await, Failed, "cannot be the name");
    }
    assert_fails(store.call(Method::DELETE, "/").await, Failed, "whole store");
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
    assert_fails(Store::new("swift://x", &[]).call(Method::GET, "a").await, Failed, "file://, s3:// or gs://");
}

fn object(body: &str) -> Answer {
    answer(200, body).header("ETag", "\"1\"").header("Last-Modified", "Sun, 06 Nov 1994 08:49:37 GMT")
}

#[tokio::test]
async fn s3_writes_are_conditional_where_the_server_can() {
    let server = Server::start(|seen| match (&*seen.method, seen.header("if-none-match"), seen.header("if-match")) {
        ("HEAD", ..) if seen.url.ends_with("new") => answer(404, ""),
        ("PUT", "*", _) => answer(501, ""),
        ("PUT", _, "\"1\"") => answer(412, ""),
        _ => object("1"),
    });
    let store = Store::s3(&server.url);
    let version = store.call(Method::GET, "old").await.unwrap().version;
    assert_fails(store.write(Method::PUT, "old", "2", version).await, Status(412), "changed");
    store.write(Method::POST, "new", "2", None).await.unwrap();
    assert_eq!(server.headers("if-none-match")[3..], ["", "*", ""]);
    let seen = &server.seen()[0];
    assert_eq!(seen.url, "/state/team/old");
    assert!(
        seen.header("authorization").contains("Credential=dummy-id/")
            && seen.header("authorization").contains("/us-east-1/")
    );
}

#[tokio::test]
async fn s3_faults_are_sorted() {
    let other = Server::ok();
    for (status, code, kind, words) in [
        (404, "NoSuchKey", Status(404), "it does not exist"),
        (404, "NoSuchBucket", Failed, "the bucket does not exist"),
        (403, "AccessDenied", Status(403), "answered 403: why"),
        (503, "SlowDown", Status(503), "answered 503: why"),
        (307, "TemporaryRedirect", Failed, ""),
    ] {
        let (body, elsewhere) =
            (format!("<Error><Code>{code}</Code><Message>why</Message></Error>"), other.url.clone());
        let server = Server::start(move |_| answer(status, &body).header("Location", &elsewhere));
        assert_fails(Store::s3(&server.url).call(Method::GET, "a").await, kind, words);
        assert_eq!((server.seen().len(), other.seen().len()), (1, 0));
    }
    let (_reserved, address) = closed_port();
    assert_fails(Store::s3(&format!("http://{address}")).call(Method::GET, "a").await, Unsent, "");
    assert_fails(Store::s3("http://a b").call(Method::GET, "a").await, Failed, "not an http or https URL");
}

#[tokio::test]
async fn the_providers_aws_identity_replaces_that_of_the_process() {
    if !in_child(&[
        ("AWS_ACCESS_KEY_ID", "outer"),
        ("AWS_SECRET_ACCESS_KEY", "outer-secret"),
        ("AWS_SESSION_TOKEN", "outer-token"),
    ]) {
        return;
    }
    let (server, file) = (Server::start(|_| object("1")), tempfile::NamedTempFile::new().unwrap());
    let profiles =
        "[default]\naws_access_key_id = wrong\n[work]\r\naws_access_key_id = filed\r\naws_secret_access_key=s\r\n";
    std::fs::write(&file, profiles).unwrap();
    let read = async |more: &[(&str, &str)]| {
        let url = &*server.url;
        let common = [
            ("AWS_ENDPOINT_URL", url),
            ("AWS_METADATA_ENDPOINT", url),
            ("AWS_SHARED_CREDENTIALS_FILE", file.path().to_str().unwrap()),
        ];
        Store::new("s3://state", &[&common, more].concat()).call(Method::GET, "a").await
    };
    read(&[]).await.unwrap();
    read(&[("AWS_ACCESS_KEY_ID", "inner"), ("AWS_SECRET_ACCESS_KEY", "s")]).await.unwrap();
    read(&[("AWS_PROFILE", "work")]).await.unwrap();
    let signers: Vec<_> =
        server.headers("authorization").iter().map(|it| it.split(['=', '/']).nth(1).unwrap().to_owned()).collect();
    assert_eq!(signers, ["outer", "inner", "filed"]);
    assert_eq!(server.headers("x-amz-security-token"), ["outer-token", "", ""]);
    assert_fails(read(&[("AWS_PROFILE", "sso")]).await, Failed, "\"sso\" has no keys");
    assert_fails(read(&[("AWS_ROLE_ARN", "arn:role")]).await, Failed, "only with a web identity");
}

#[tokio::test]
async fn gs_writes_are_conditional_on_the_generation() {
    if in_child(&[]) {
        let server = Server::start(|_| object("1").header("x-goog-generation", "77"));
        let store =
            Store::new("gs://state", &[("GOOGLE_BASE_URL", &server.url), ("GOOGLE_OAUTH_ACCESS_TOKEN", "gs-token")]);
        let version = store.call(Method::GET, "config").await.unwrap().version;
        store.write(Method::PUT, "config", "2", version).await.unwrap();
        assert_eq!(server.headers("authorization"), ["Bearer gs-token"; 3]);
        assert_eq!(server.headers("x-goog-if-generation-match"), ["", "", "77"]);
    }
}
