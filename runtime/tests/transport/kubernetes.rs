//! What `tests/kubernetes/` cannot show on a real server: expiry, rotation, proxies and mistakes.

use std::path::Path;

use specform_runtime::ErrorKind::Failed;
use specform_runtime::auth::kubernetes;
use specform_runtime::transport::{Method, Request};
use specform_runtime::{Json, json};

use crate::support::*;

fn config(cluster: Json, user: Json) -> Json {
    let config = json!({
        "current-context": "a",
        "contexts": [{ "name": "a", "context": { "cluster": "a", "user": "a" } }],
        "clusters": [{ "name": "a", "cluster": cluster }],
        "users": [{ "name": "a", "user": user }],
    });
    json!({ "config": config.to_string() })
}

/// A plugin whose token counts its runs.
fn counting(server: &Server, folder: &Path, expiry: &str) -> Json {
    let script = r#"echo "$KUBERNETES_EXEC_INFO" >> "$RUNS"
        printf '{"status":{"token":"run-%d","expirationTimestamp":"%s"}}' $(wc -l < "$RUNS") "$0""#;
    let env = json!([{ "name": "RUNS", "value": folder.join("runs") }]);
    let exec = json!({ "command": "sh", "args": ["-c", script, expiry], "env": env, "provideClusterInfo": true });
    config(json!({ "server": server.url }), json!({ "exec": exec }))
}

#[tokio::test]
async fn a_plugins_token_serves_until_it_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let is_refused = |seen: &Seen| seen.url == "/late" && seen.header("authorization") == "Bearer run-1";
    let server = Server::start(move |seen| answer(if is_refused(seen) { 401 } else { 200 }, "{}"));
    let client = client(kubernetes, counting(&server, folder.path(), "2100-01-01T00:00:00Z"));
    for path in ["early", "early", "late"] {
        client.send(&server.get(path)).await.unwrap();
    }
    assert_eq!(server.headers("authorization"), ["Bearer run-1", "Bearer run-1", "Bearer run-1", "Bearer run-2"]);
    let runs = std::fs::read_to_string(folder.path().join("runs")).unwrap();
    let told: Json = runs.lines().next().unwrap().parse().unwrap();
    assert_eq!((&told["spec"]["interactive"], &told["spec"]["cluster"]["server"]), (&json!(false), &json!(server.url)));
}

#[tokio::test]
async fn a_plugin_runs_again_once_its_token_has_expired() {
    let (folder, server) = (tempfile::tempdir().unwrap(), Server::ok());
    let client = client(kubernetes, counting(&server, folder.path(), "2000-01-01T00:00:00Z"));
    for _ in 0..2 {
        client.send(&server.get("x")).await.unwrap();
    }
    assert_eq!(server.headers("authorization"), ["Bearer run-1", "Bearer run-2"]);
}

#[tokio::test]
async fn a_failing_plugin_is_quoted_but_not_what_it_printed() {
    let server = Server::ok();
    let send = async |exec: Json| {
        client(kubernetes, config(json!({ "server": server.url }), json!({ "exec": exec })))
            .send(&server.get("x"))
            .await
    };
    assert_fails(
        send(json!({ "command": "sh", "args": ["-c", "echo sign in first >&2; false"] })).await,
        Failed,
        "sign in first",
    );
    assert_fails(
        send(json!({ "command": "no-such-plugin", "installHint": "Ask for it." })).await,
        Failed,
        "Ask for it.",
    );
    let error =
        assert_fails(send(json!({ "command": "echo", "args": ["bare-token"] })).await, Failed, "no ExecCredential");
    assert!(!error.message.contains("bare-token") && server.seen().is_empty());
}

#[tokio::test]
async fn a_token_file_is_read_anew() {
    let (folder, server) = (tempfile::tempdir().unwrap(), Server::ok());
    let file = folder.path().join("token");
    let client = client(kubernetes, config(json!({ "server": server.url }), json!({ "tokenFile": file })));
    for token in ["first\n", "second\n"] {
        std::fs::write(&file, token).unwrap();
        client.send(&server.get("x")).await.unwrap();
    }
    assert_eq!(server.headers("authorization"), ["Bearer first", "Bearer second"]);
}

#[tokio::test]
async fn a_kubeconfigs_proxy_carries_even_a_call_to_loopback() {
    let (proxy, (_reserved, address)) = (Server::ok(), closed_port());
    let url = format!("http://{address}");
    let client = client(kubernetes, config(json!({ "server": url, "proxy-url": proxy.url }), json!({})));
    client.send(&Request::new(Method::GET, &url, "x")).await.unwrap();
    assert_eq!(proxy.seen()[0].url, format!("{url}/x"));
}

#[test]
fn a_context_that_is_not_there_gets_the_names_of_the_others() {
    let mut settings = config(json!({}), json!({}));
    settings["context"] = "b".into();
    assert_fails(try_client(kubernetes, settings), Failed, r#"no context "b"; its contexts are ["a"]"#);
}

#[tokio::test]
async fn a_pod_finds_its_own_cluster() {
    if in_child(&[("HOME", "/nonexistent"), ("KUBERNETES_SERVICE_HOST", "::1"), ("KUBERNETES_SERVICE_PORT", "1")]) {
        assert_eq!(client(kubernetes, json!({})).session("server").await.unwrap().as_str(), Some("https://[::1]:1"));
    }
}

#[test]
fn no_cluster_at_all_is_an_error() {
    if in_child(&[("HOME", "/nonexistent")]) {
        assert_fails(try_client(kubernetes, json!({})), Failed, "no cluster was named");
    }
}
