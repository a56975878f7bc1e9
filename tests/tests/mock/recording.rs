//! `specform test --record` and `--replay`, with a server that knows nothing of the specs.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::{Value, json};
use specform_runtime::auth::base64::prelude::{BASE64_STANDARD, Engine};
use specform_tests::{Output, Project, cli};
use tiny_http::{Header, Response, Server};

const RECORDING: &str = "recordings/vault/vault_account.json";

/// Repeats all that it is sent, passwords too, and adds secrets of its own. A new account is busy at first.
fn serve(server: &Server) {
    let mut accounts: BTreeMap<String, Value> = BTreeMap::new();
    for (count, mut request) in server.incoming_requests().enumerate() {
        let sent: Value = serde_json::from_reader(request.as_reader()).unwrap_or_default();
        let name = sent["name"].as_str().or(request.url().strip_prefix("/north/accounts/")).unwrap_or("").to_owned();
        let (status, body) = match (request.method().as_str(), accounts.get_mut(&name)) {
            _ if request.url() == "/token" => (200, json!({ "access_token": "planted-access" })),
            ("POST", None) => {
                let mut account = json!({
                    "state": "BUSY", "badge": format!("planted-badge-{count}"), "recoveryToken": "planted-undeclared",
                    "link": format!("http://{}/north/accounts/{name}", server.server_addr()), "owner": "planted-tenant",
                });
                account.as_object_mut().unwrap().extend(sent.as_object().unwrap().clone());
                (201, accounts.entry(name).or_insert(account).clone())
            }
            ("GET", Some(account)) => {
                let shown = account.clone();
                account["state"] = "UP".into();
                (200, shown)
            }
            ("PATCH", Some(account)) => {
                account.as_object_mut().unwrap().extend(sent.as_object().unwrap().clone());
                (200, account.clone())
            }
            ("DELETE", Some(_)) => (200, accounts.remove(&name).unwrap()),
            _ => (404, json!({ "message": "no such account" })),
        };
        let headers = ["Content-Type: application/json", "Set-Cookie: session=planted-cookie"];
        let response = Response::from_data(body.to_string()).with_status_code(status);
        request
            .respond(headers.iter().fold(response, |it, line| it.with_header(line.parse::<Header>().unwrap())))
            .unwrap();
    }
}

fn test(project: &Project, arguments: &[&str], environment: &[(&str, &str)]) -> Output {
    let mut command = project.command();
    command.args(["test", "--cli", cli().unwrap().to_str().unwrap()]).args(arguments);
    command.envs(environment.iter().copied()).output().unwrap().into()
}

#[test]
fn a_recording_holds_no_secret_and_replays_without_a_server() {
    let Some(_) = cli() else { return };
    let project = Project::new(include_str!("recording.txt"));
    assert!(test(&project, &["--replay"], &[]).failure(1).contains("there is no recording"));

    let server = Arc::new(Server::http("127.0.0.1:0").unwrap());
    let (url, serving) = (format!("http://{}", server.server_addr()), server.clone());
    let thread = std::thread::spawn(move || serve(&serving));
    let environment = [("VAULT_ENDPOINT", &*url), ("VAULT_TENANT", "planted-tenant"), ("TF_VAR_word", "planted&word")];
    test(&project, &["vault", "--real", "--record", "--settings", "real.tf"], &environment).success();
    server.unblock();
    thread.join().unwrap();
    drop(server);

    let recording = project.read(RECORDING);
    let in_base64 = ["planted", " planted", "n planted"].map(|text| BASE64_STANDARD.encode(text)[4..8].to_owned());
    for text in ["planted", "7391846", "127.0.0.1"].into_iter().chain(in_base64.iter().map(String::as_str)) {
        assert!(!recording.contains(text), "{text} is in {recording}");
    }
    assert!(recording.contains("POST http://<host-1>/north/accounts"), "{recording}");

    project.write(RECORDING, format!("\u{feff}{}", recording.replace('\n', "\r\n")));
    let printed = test(&project, &["--replay"], &[]).success();
    assert!(
        printed.contains("apply, plan, update, plan, import, destroy, ok") && !printed.contains("mock"),
        "{printed}"
    );

    let spec = project.read("specs/vault/account.yaml");
    project.write("specs/vault/account.yaml", spec.replace("returned: false,", "returned: false, api: phrase,"));
    let output = test(&project, &["--replay"], &[]);
    let printed = output.words();
    output.failure(1);
    assert!(printed.contains("apply failed: the provider sent a request that is not in the recording"), "{printed}");
    assert!(printed.contains("body.phrase recorded: nothing sent: \"(sensitive value)\""), "{printed}");
    assert!(!printed.contains("planted"), "{printed}");

    project.write(RECORDING, "<<<<<<< ours");
    assert!(test(&project, &["--replay"], &[]).failure(1).contains("is no recording"));
    project.write("recordings/vault/vault_user.json", "{}");
    assert!(test(&project, &["--replay"], &[]).failure(1).contains("is no resource's recording"));
}
