//! Which servers to trust, and the certificate to show them.

use std::sync::{Arc, OnceLock};

use base64::prelude::{BASE64_STANDARD, Engine};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::{self, CryptoProvider};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{ClientConfig, DigitallySignedStruct, SignatureScheme};
use rustls_platform_verifier::Verifier;

use crate::settings::{read_file, setting};
use crate::{Error, Result, Value, secrets};

/// From the settings `insecure`, `ca`, `server_name`, `cert` and `key`.
pub(super) fn configure(settings: &Value) -> Result<ClientConfig> {
    let provider = Arc::new(crypto::aws_lc_rs::default_provider());
    let trust = Trust {
        insecure: setting(settings, "insecure").is_some_and(|flag| flag == "true"),
        extra_roots: certificates(settings, "ca")?.unwrap_or_default(),
        server_name: (setting(settings, "server_name").map(ServerName::try_from).transpose())
            .map_err(|_| Error::failed("the TLS setting `server_name` is no host's name"))?,
        provider: provider.clone(),
        verifier: OnceLock::new(),
    };
    let builder = ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .map_err(|error| Error::failed(format!("cannot set up TLS: {error}")))?
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(trust));
    let bundled_key = pem(settings, "cert")?.filter(|text| text.contains("PRIVATE KEY-----"));
    let mut config = match (certificates(settings, "cert")?, pem(settings, "key")?.or(bundled_key)) {
        (None, None) => builder.with_no_client_auth(),
        (Some(chain), Some(key)) => {
            secrets::remember(&key);
            let key = PrivateKeyDer::from_pem_slice(key.as_bytes())
                .map_err(|_| Error::failed("the TLS setting `key` holds no unencrypted PEM private key"))?;
            builder
                .with_client_auth_cert(chain, key)
                .map_err(|error| Error::failed(format!("the TLS client certificate and key are unusable: {error}")))?
        }
        _ => return Err(Error::failed("a TLS client certificate needs both `cert` and `key`")),
    };
    config.alpn_protocols = vec![b"h2".to_vec(), b"http/1.1".to_vec()];
    Ok(config)
}

fn pem(settings: &Value, name: &str) -> Result<Option<String>> {
    let text = match setting(settings, name) {
        None => return Ok(None),
        Some(text) if text.contains("-----BEGIN") => text,
        Some(text) if let Some(decoded) = from_base64(&text) => decoded,
        Some(path) => read_file(&path)
            .map_err(|why| Error::failed(format!("the TLS setting `{name}` is neither PEM text nor a file: {why}")))?,
    };
    // A heredoc indents its lines.
    Ok(Some(text.trim_start_matches('\u{feff}').lines().map(str::trim).collect::<Vec<_>>().join("\n")))
}

/// Clusters hand out their certificates as PEM text in base64.
fn from_base64(text: &str) -> Option<String> {
    let bytes = BASE64_STANDARD.decode(text.split_whitespace().collect::<String>()).ok()?;
    String::from_utf8(bytes).ok().filter(|decoded| decoded.contains("-----BEGIN"))
}

fn certificates(settings: &Value, name: &str) -> Result<Option<Vec<CertificateDer<'static>>>> {
    let Some(text) = pem(settings, name)? else { return Ok(None) };
    match CertificateDer::pem_slice_iter(text.as_bytes()).collect::<Result<Vec<_>, _>>() {
        Ok(certificates) if !certificates.is_empty() => Ok(Some(certificates)),
        _ => Err(Error::failed(format!("the TLS setting `{name}` holds no valid PEM certificate"))),
    }
}

/// Those in the file that `SSL_CERT_FILE` names.
fn named_roots() -> Vec<CertificateDer<'static>> {
    let text = std::env::var_os("SSL_CERT_FILE").and_then(|path| std::fs::read(path).ok()).unwrap_or_default();
    CertificateDer::pem_slice_iter(&text).flatten().collect()
}

#[derive(Debug)]
struct Trust {
    insecure: bool,
    extra_roots: Vec<CertificateDer<'static>>,
    /// The name that the certificate must have, if not the URL's.
    server_name: Option<ServerName<'static>>,
    provider: Arc<CryptoProvider>,
    /// Made at the first handshake: the system's roots are slow to load, and a machine may have none.
    verifier: OnceLock<Result<Verifier, rustls::Error>>,
}

impl ServerCertVerifier for Trust {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        if self.insecure {
            return Ok(ServerCertVerified::assertion());
        }
        let name = self.server_name.as_ref().unwrap_or(name);
        let verifier = self.verifier.get_or_init(|| {
            // Elsewhere the system's own verifier knows the variable.
            let named = if cfg!(any(windows, target_vendor = "apple")) { named_roots() } else { Vec::new() };
            match [self.extra_roots.clone(), named].concat() {
                // On Windows, even an empty list takes a second chain engine.
                roots if roots.is_empty() => Verifier::new(self.provider.clone()),
                roots => Verifier::new_with_extra_roots(roots, self.provider.clone()),
            }
        });
        match verifier.as_ref().map_err(Clone::clone)?.verify_server_cert(certificate, intermediates, name, ocsp, now) {
            // `openssl req -x509` marks its certificates as authorities, which webpki refuses for a server
            // once it has checked their dates. If the user trusts that very one, only its name is left to check.
            Err(error)
                if format!("{error:?}").contains("CaUsedAsEndEntity")
                    && (self.extra_roots.contains(certificate) || named_roots().contains(certificate)) =>
            {
                rustls::client::verify_server_name(&ParsedCertificate::try_from(certificate)?, name)?;
                Ok(ServerCertVerified::assertion())
            }
            verdict => verdict,
        }
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        crypto::verify_tls12_signature(
            message,
            certificate,
            signature,
            &self.provider.signature_verification_algorithms,
        )
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        crypto::verify_tls13_signature(
            message,
            certificate,
            signature,
            &self.provider.signature_verification_algorithms,
        )
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.provider.signature_verification_algorithms.supported_schemes()
    }
}
