use std::io::{BufRead, BufReader, Write};
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, IsCa, KeyPair};
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::server::WebPkiClientVerifier;
use specform_runtime::ErrorKind::Failed;
use specform_runtime::transport::http::{Client, Options};
use specform_runtime::transport::{Method, Request};
use specform_runtime::{Json, Result, json};

use crate::support::*;

type Authority = CertifiedIssuer<'static, KeyPair>;

fn authority(name: &str, until: i32) -> Authority {
    let mut params = CertificateParams::new([name.to_owned()]).unwrap();
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    params.not_after = rcgen::date_time_ymd(until, 1, 1);
    CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap()
}

fn issue(authority: &Authority, name: &str) -> (CertificateDer<'static>, KeyPair) {
    let key = KeyPair::generate().unwrap();
    (CertificateParams::new([name.to_owned()]).unwrap().signed_by(&key, authority).unwrap().der().clone(), key)
}

/// An https server that, if `clients` is given, wants a certificate from that authority.
fn serve(certificate: &CertificateDer<'static>, key: &KeyPair, clients: Option<&Authority>) -> Request {
    let provider = Arc::new(rustls::crypto::aws_lc_rs::default_provider());
    let verifier = clients.map_or_else(WebPkiClientVerifier::no_client_auth, |authority| {
        let mut roots = rustls::RootCertStore::empty();
        roots.add(authority.der().clone()).unwrap();
        WebPkiClientVerifier::builder_with_provider(roots.into(), provider.clone()).build().unwrap()
    });
    let config = rustls::ServerConfig::builder_with_provider(provider).with_safe_default_protocol_versions().unwrap();
    let config = config.with_client_cert_verifier(verifier);
    let key = PrivateKeyDer::Pkcs8(key.serialize_der().into());
    let config = Arc::new(config.with_single_cert(vec![certificate.clone()], key).unwrap());
    let (listener, port) = listen();
    std::thread::spawn(move || {
        for socket in listener.incoming() {
            let mut stream =
                rustls::StreamOwned::new(rustls::ServerConnection::new(config.clone()).unwrap(), socket.unwrap());
            if BufReader::new(&mut stream).lines().map_while(Result::ok).any(|line| line.is_empty()) {
                let _ = stream.write_all(b"HTTP/1.1 200 OK\r\nContent-Length: 4\r\nConnection: close\r\n\r\ntrue");
            }
            // Closing with unread input would reset the connection, and could overtake an alert.
            let _ = std::io::copy(&mut stream.sock, &mut std::io::sink());
        }
    });
    Request::new(Method::GET, format!("https://127.0.0.1:{port}"), "x")
}

async fn call(request: &Request, tls: Json) -> Result<Json> {
    let client = Client::new(Options { tls: tls.into(), ..Options::default() })?;
    Ok(client.send(request).await?.body)
}

fn trusting(authority: &Authority) -> Json {
    json!({ "ca": pem("CERTIFICATE", authority.der()) })
}

#[tokio::test(flavor = "multi_thread")]
async fn servers_are_verified_unless_the_user_says_otherwise() {
    let ca = authority("ca", 2999);
    let (certificate, key) = issue(&ca, "127.0.0.1");
    let request = serve(&certificate, &key, None);
    assert_fails(call(&request, json!({ "insecure": false })).await, Failed, "could not set up TLS");
    assert_fails(call(&request, trusting(&authority("other", 2999))).await, Failed, "could not set up TLS");
    assert_eq!(call(&request, json!({ "insecure": true })).await.unwrap(), true);
    assert_eq!(call(&request, trusting(&ca)).await.unwrap(), true);

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, format!("\u{feff}{}", pem("CERTIFICATE", ca.der()).replace('\n', "\r\n  "))).unwrap();
    assert_eq!(call(&request, json!({ "ca": file.path() })).await.unwrap(), true);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_trusted_self_signed_certificate_still_needs_its_name_and_dates() {
    let visit = async |own: Authority| call(&serve(own.der(), own.key(), None), trusting(&own)).await;
    assert_eq!(visit(authority("127.0.0.1", 2999)).await.unwrap(), true);
    assert_fails(visit(authority("other", 2999)).await, Failed, "not valid for name");
    assert_fails(visit(authority("127.0.0.1", 2001)).await, Failed, "expired");
    let stranger = authority("127.0.0.1", 2999);
    let outcome = call(&serve(stranger.der(), stranger.key(), None), trusting(&authority("127.0.0.1", 2999))).await;
    assert_fails(outcome, Failed, "could not set up TLS");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_client_certificate_is_presented() {
    let ca = authority("ca", 2999);
    let ((certificate, key), (own, own_key)) = (issue(&ca, "127.0.0.1"), issue(&ca, "client"));
    let request = serve(&certificate, &key, Some(&ca));
    let mut tls = trusting(&ca);
    assert_fails(call(&request, tls.clone()).await, Failed, "CertificateRequired");
    tls["cert"] = pem("CERTIFICATE", &own).into();
    assert_fails(call(&request, tls.clone()).await, Failed, "needs both");
    tls["key"] = pem("PRIVATE KEY", &own_key.serialize_der()).into();
    assert_eq!(call(&request, tls.clone()).await.unwrap(), true);
    let bundle = format!("{}{}", tls["cert"].as_str().unwrap(), tls["key"].as_str().unwrap());
    let encoded =
        json!({ "ca": BASE64_STANDARD.encode(tls["ca"].as_str().unwrap()), "cert": BASE64_STANDARD.encode(bundle) });
    assert_eq!(call(&request, encoded).await.unwrap(), true);
    assert_fails(call(&request, json!({ "ca": "/no/such/file" })).await, Failed, "neither PEM text nor a file");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_machine_without_system_roots_works() {
    if in_child(&[("SSL_CERT_FILE", "/dev/null"), ("SSL_CERT_DIR", "/no/such/folder")]) {
        assert_eq!(call(&Server::ok().get("x"), Json::Null).await.unwrap(), json!({}));
        let ca = authority("ca", 2999);
        let (certificate, key) = issue(&ca, "127.0.0.1");
        assert_eq!(call(&serve(&certificate, &key, None), trusting(&ca)).await.unwrap(), true);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_file_that_a_variable_names_is_trusted() {
    let file = tempfile::NamedTempFile::new().unwrap();
    if in_child(&[("SSL_CERT_FILE", file.path().to_str().unwrap())]) {
        let (ca, own) = (authority("ca", 2999), authority("127.0.0.1", 2999));
        let both = pem("CERTIFICATE", ca.der()) + &pem("CERTIFICATE", own.der());
        std::fs::write(std::env::var("SSL_CERT_FILE").unwrap(), both).unwrap();
        let (certificate, key) = issue(&ca, "127.0.0.1");
        assert_eq!(call(&serve(&certificate, &key, None), Json::Null).await.unwrap(), true);
        assert_eq!(call(&serve(own.der(), own.key(), None), Json::Null).await.unwrap(), true);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_signed_host_is_not_sent_beside_the_authority_of_http_2() {
    let (certificate, key) = issue(&authority("ca", 2999), "127.0.0.1");
    let provider = Arc::new(rustls::crypto::aws_lc_rs::default_provider());
    let config = rustls::ServerConfig::builder_with_provider(provider).with_safe_default_protocol_versions().unwrap();
    let key = PrivateKeyDer::Pkcs8(key.serialize_der().into());
    let mut config = config.with_no_client_auth().with_single_cert(vec![certificate], key).unwrap();
    config.alpn_protocols = vec![b"h2".to_vec()];
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let host = listener.local_addr().unwrap().to_string();
    tokio::spawn(async move {
        let socket = listener.accept().await.unwrap().0;
        let stream = tokio_rustls::TlsAcceptor::from(Arc::new(config)).accept(socket).await.unwrap();
        let echo = hyper::service::service_fn(|request: http::Request<_>| {
            let seen = json!([request.uri().authority().map(|it| it.as_str()), request.headers().contains_key("host")]);
            std::future::ready(http::Response::builder().body(seen.to_string()))
        });
        let server = hyper::server::conn::http2::Builder::new(hyper_util::rt::TokioExecutor::new());
        server.serve_connection(hyper_util::rt::TokioIo::new(stream), echo).await
    });
    let mut request = Request::new(Method::GET, format!("https://{host}"), "x");
    request.headers.push(("host".to_owned(), host.clone()));
    assert_eq!(call(&request, json!({ "insecure": true })).await.unwrap(), json!([host, false]));
}
