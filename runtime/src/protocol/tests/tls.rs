use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, BASE64_STANDARD_NO_PAD, Engine};
use rcgen::{CertifiedKey, KeyPair};
use rustls::pki_types::PrivatePkcs8KeyDer;
use rustls::{ClientConfig, RootCertStore};
use tokio_rustls::TlsConnector;

use crate::protocol::tls::Tls;

async fn admits(server: &Tls, client: Option<&CertifiedKey<KeyPair>>) -> bool {
    let mut roots = RootCertStore::empty();
    roots.add(BASE64_STANDARD_NO_PAD.decode(&server.certificate).unwrap().into()).unwrap();
    let builder = ClientConfig::builder_with_provider(Arc::new(rustls::crypto::aws_lc_rs::default_provider()));
    let builder = builder.with_safe_default_protocol_versions().unwrap().with_root_certificates(roots);
    let config = match client {
        None => builder.with_no_client_auth(),
        Some(client) => {
            let key = PrivatePkcs8KeyDer::from(client.signing_key.serialize_der());
            builder.with_client_auth_cert(vec![client.cert.der().clone()], key.into()).unwrap()
        }
    };
    let (near, far) = tokio::io::duplex(1 << 16);
    let connect = TlsConnector::from(Arc::new(config)).connect("localhost".try_into().unwrap(), near);
    tokio::join!(server.acceptor.accept(far), connect).0.is_ok()
}

#[tokio::test]
async fn only_the_announced_client_is_admitted() {
    let [cli, other] = [(); 2].map(|()| rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap());
    let body = BASE64_STANDARD.encode(cli.cert.der());
    let server = Tls::new(&format!("-----BEGIN CERTIFICATE-----\n{body}\n-----END CERTIFICATE-----\n")).unwrap();
    assert!(admits(&server, Some(&cli)).await);
    assert!(!admits(&server, Some(&other)).await);
    assert!(!admits(&server, None).await);
}
