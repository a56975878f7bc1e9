//! Mutual TLS with the original, in which this process plays the CLI's part.

use std::error::Error;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, BASE64_STANDARD_NO_PAD, Engine};
use rcgen::{CertifiedKey, KeyPair};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::aws_lc_rs;
use rustls::pki_types::{CertificateDer, PrivatePkcs8KeyDer, ServerName, UnixTime};
use rustls::server::danger::ClientCertVerifier;
use rustls::{ClientConfig, DigitallySignedStruct, SignatureScheme};
use tokio_rustls::TlsConnector;

use crate::protocol::tls::OnlyPeer;

type Result<T, E = Box<dyn Error + Send + Sync>> = std::result::Result<T, E>;

/// A certificate for one run of the original.
pub struct Identity(CertifiedKey<KeyPair>);

impl Identity {
    pub fn new() -> Result<Self> {
        Ok(Identity(rcgen::generate_simple_self_signed(["localhost".to_owned()])?))
    }

    pub fn pem(&self) -> String {
        let body = BASE64_STANDARD.encode(self.0.cert.der());
        format!("-----BEGIN CERTIFICATE-----\n{body}\n-----END CERTIFICATE-----\n")
    }

    /// Trusts only the certificate of the handshake line.
    pub fn connector(self, announced: &str) -> Result<TlsConnector> {
        let crypto = Arc::new(aws_lc_rs::default_provider());
        let certificate = BASE64_STANDARD_NO_PAD.decode(announced)?.into();
        let server = OnlyPeer { certificate, algorithms: crypto.signature_verification_algorithms };
        let key = PrivatePkcs8KeyDer::from(self.0.signing_key.serialize_der());
        let mut config = ClientConfig::builder_with_provider(crypto)
            .with_safe_default_protocol_versions()?
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(server))
            .with_client_auth_cert(vec![self.0.cert.der().clone()], key.into())?;
        config.alpn_protocols = vec![b"h2".to_vec()];
        Ok(Arc::new(config).into())
    }
}

impl ServerCertVerifier for OnlyPeer {
    fn verify_server_cert(
        &self,
        presented: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        _name: &ServerName<'_>,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        self.verify_client_cert(presented, intermediates, now).map(|_| ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        ClientCertVerifier::verify_tls12_signature(self, message, certificate, signature)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        ClientCertVerifier::verify_tls13_signature(self, message, certificate, signature)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
