//! Numbers keep every digit. The API here keeps each body as text, so that it rounds nothing itself.

use std::sync::{Arc, Mutex};

use specform_tests::Terraform;

use crate::assert_has;

const LONG_WHOLE: &str = "1267650600228229401496703205377";
const LONG_FRACTION: &str = "0.12345678901234567890123";

struct Bench {
    terraform: Terraform,
    stored: Arc<Mutex<String>>,
    server: Arc<tiny_http::Server>,
}

impl Bench {
    fn start() -> Option<Bench> {
        let terraform = Terraform::fixture("forms")?;
        let server = Arc::new(tiny_http::Server::http("127.0.0.1:0").unwrap());
        terraform
            .write("provider.tf", &format!("provider \"forms\" {{ endpoint = \"http://{}\" }}", server.server_addr()));
        let bench = Bench { terraform, stored: Arc::default(), server: server.clone() };
        let stored = bench.stored.clone();
        std::thread::spawn(move || {
            for mut request in server.incoming_requests() {
                let mut stored = stored.lock().unwrap();
                if *request.method() == tiny_http::Method::Put {
                    *stored = std::io::read_to_string(request.as_reader()).unwrap();
                }
                let status = if stored.is_empty() { 404 } else { 200 };
                // A connection that tiny_http keeps alive can hold up the next.
                let head = format!("HTTP/1.1 {status} Reply\r\nContent-Length: {}\r\nConnection: close", stored.len());
                let mut writer = request.into_writer();
                write!(writer, "{head}\r\n\r\n{stored}").and_then(|()| writer.flush()).unwrap();
            }
        });
        Some(bench)
    }

    fn with(&self, arguments: &str) -> &Terraform {
        self.terraform.config(&format!("resource \"forms_measure\" \"a\" {{\nname = \"a\"\n{arguments}\n}}"))
    }

    fn stored(&self) -> String {
        self.stored.lock().unwrap().clone()
    }
}

impl Drop for Bench {
    fn drop(&mut self) {
        self.server.unblock();
    }
}

#[test]
fn long_numbers_are_sent_and_a_change_in_the_last_digit_is_a_change() {
    let Some(bench) = Bench::start() else { return };
    for amount in ["9007199254740993", "9007199254740992"] {
        let document = format!("jsonencode({{ serial = {LONG_WHOLE}, share = {LONG_FRACTION} }})");
        bench
            .with(&format!("amount = {amount}\namounts = [{LONG_WHOLE}, {LONG_FRACTION}]\ndocument = {document}"))
            .apply();
        assert_has(&bench.stored(), &format!(r#""amount":{amount},"amounts":[{LONG_WHOLE},{LONG_FRACTION}]"#));
        assert_has(&bench.stored(), &format!(r#"{{"serial":{LONG_WHOLE},"share":{LONG_FRACTION}}}"#));
    }
    bench.terraform.assert_empty_plan();
}

#[test]
fn long_numbers_are_read_and_an_update_leaves_the_servers_own_alone() {
    let Some(bench) = Bench::start() else { return };
    *bench.stored.lock().unwrap() =
        format!(r#"{{"name":"a","amount":{LONG_WHOLE},"document":[{LONG_FRACTION}],"theirs":{LONG_WHOLE}9}}"#);
    bench.with("").import("forms_measure.a", "measures/a");
    let state = std::fs::read_to_string(bench.terraform.path("terraform.tfstate")).unwrap();
    assert_has(&state, &format!("\"amount\": {LONG_WHOLE},"));
    assert_has(&state, &format!("\"[{LONG_FRACTION}]\""));

    bench.with("amount = 1").apply();
    assert_has(&bench.stored(), &format!("\"theirs\":{LONG_WHOLE}9"));
}

#[test]
fn numbers_that_a_model_cannot_tell_apart_are_refused_by_name() {
    let Some(bench) = Bench::start() else { return };
    assert_has(&bench.with("amounts = [9007199254740992, 9007199254740993]").apply_error(), "`amounts`");
    assert_eq!(bench.stored(), "");
}

#[test]
fn numbers_that_the_cli_works_out_settle() {
    let Some(bench) = Bench::start() else { return };
    bench.with("amounts = [1234567891 / 1073741824, pow(2, 0.5), pow(10, -1), 1 / 3]").apply();
    assert_has(&bench.stored(), "[1.1497809467837214,1.4142135623730951,0.1,0.33333333333333333333");
    bench.terraform.assert_empty_plan();
}
