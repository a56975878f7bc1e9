//! Proxies on loopback. A name below `localhost` is this machine's too, but is not exempt from them.

use std::io::{Read, Write};

use specform_runtime::ErrorKind::{Failed, Unsent};
use specform_runtime::transport::{Method, Request};
use specform_runtime::{Json, Result};

use crate::support::*;

fn request(scheme: &str) -> Request {
    Request::new(Method::GET, format!("{scheme}://api.localhost:1"), "x")
}

async fn call(scheme: &str) -> Result<Json> {
    Ok(anonymous().send(&request(scheme)).await?.body)
}

/// A SOCKS 5 proxy (RFC 1928) that gives each connection the next status, plays the server itself by answering with the
/// name that it was asked for, and then stops listening.
fn socks(statuses: &'static [u8]) -> String {
    let (listener, port) = listen();
    std::thread::spawn(move || {
        let mut listener = Some(listener);
        for (index, status) in statuses.iter().enumerate() {
            let (mut stream, _) = listener.as_ref().unwrap().accept().unwrap();
            listener.take_if(|_| index + 1 == statuses.len());
            let mut talk = |reply: &[u8]| {
                let mut heard = vec![0; 1024];
                let length = stream.read(&mut heard).unwrap_or(0);
                stream.write_all(reply).ok();
                heard[..length].to_vec()
            };
            talk(&[5, 0]);
            let connect = talk(&[5, *status, 0, 1, 0, 0, 0, 0, 0, 0]);
            let name = String::from_utf8_lossy(&connect[5..connect.len() - 2]).into_owned();
            talk(format!("HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n{name:?}").as_bytes());
        }
    });
    format!("socks5://127.0.0.1:{port}")
}

#[tokio::test]
async fn a_socks_proxy_looks_names_up_and_may_come_back() {
    const HOST_UNREACHABLE: u8 = 4;
    if in_child(&[("all_proxy", &socks(&[HOST_UNREACHABLE, 0]))]) {
        let client = anonymous();
        assert_fails(client.send(&request("http")).await, Unsent, "host unreachable");
        assert_eq!(client.send(&request("http")).await.unwrap().body, "api.localhost");
        assert_fails(client.send(&request("http")).await, Unsent, "could not connect");
    }
}

#[tokio::test]
async fn a_proxy_that_is_not_there_is_not_waited_for() {
    let (_reserved, address) = closed_port();
    if in_child(&[("HTTP_PROXY", &address), ("HTTPS_PROXY", &format!("socks5://me:planted@{address}"))]) {
        assert_fails(call("http").await, Failed, "in HTTP_PROXY is unusable");
        let error = assert_fails(call("https").await, Failed, "in HTTPS_PROXY is unusable");
        assert!(!error.message.contains("planted"));
    }
}

#[tokio::test]
async fn a_proxy_that_wants_a_password_is_not_waited_for() {
    if in_child(&[("ALL_PROXY", &Server::start(|_| answer(407, "")).url)]) {
        assert_fails(call("http").await, Failed, "wants a user name and password");
        assert_fails(call("https").await, Failed, "authorization required");
    }
}

#[tokio::test]
async fn a_variable_that_names_no_proxy_stops_only_the_calls_that_would_use_it() {
    if in_child(&[("HTTP_PROXY", "ftp://me:planted@127.0.0.1:1"), ("NO_PROXY", "0.0.0.0")]) {
        let error = assert_fails(call("http").await, Failed, "HTTP_PROXY is not the URL of a proxy");
        assert!(!error.message.contains("planted"));
        let own = Server::ok();
        anonymous().send(&own.get("x")).await.unwrap();
        anonymous().send(&Request::new(Method::GET, own.url.replace("127.0.0.1", "0.0.0.0"), "x")).await.unwrap();
    }
}
