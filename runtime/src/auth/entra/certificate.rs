//! An application's certificate, which signs the tokens that prove who it is (RFC 7523).

use aws_lc_rs::signature::{KeyPair, RSA_PKCS1_SHA256, RsaKeyPair};
use aws_lc_rs::{digest, rand};
use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD, Engine};
use p12_keystore::Pkcs12Archive;
use p12_keystore::error::Error as Fault;

use crate::auth::token::now;
use crate::auth::{hex, secret, setting};
use crate::settings::expanded;
use crate::{Error, Result, Value, json, secrets};

/// How long an assertion is good for, in seconds.
const LIFETIME: i64 = 600;

pub(super) struct Certificate {
    key: RsaKeyPair,
    thumbprint: String,
}

impl Certificate {
    pub fn given(settings: &Value) -> Result<Option<Certificate>> {
        let unusable = |why: &str| Error::failed(format!("the client certificate {why}"));
        let bundle = match (secret(settings, "client_certificate"), setting(settings, "client_certificate_path")) {
            (Some(text), _) => (BASE64_STANDARD.decode(text.split_whitespace().collect::<String>()))
                .map_err(|_| unusable("is not in base64"))?,
            (None, Some(path)) => {
                std::fs::read(expanded(&path)).map_err(|why| unusable(&format!("cannot be read: {why}")))?
            }
            (None, None) => return Ok(None),
        };
        let password = settings.member("client_certificate_password").text().unwrap_or_default();
        secrets::remember(&password);
        let contents = Pkcs12Archive::from_pkcs12(&bundle, &password).map_err(|fault| match fault {
            Fault::MacError(_) | Fault::UnpadError => unusable("cannot be decrypted with this password"),
            Fault::DerError(_) => unusable("is not a PKCS #12 bundle (a .pfx or .p12 file)"),
            other => unusable(&format!("cannot be opened: {other}")),
        })?;
        let key = contents.keys.iter().find_map(|bag| RsaKeyPair::from_pkcs8(bag.key.as_der()).ok());
        let key = key.ok_or_else(|| unusable("has no RSA key of 2048 bits or more"))?;
        // The bundle may also hold those of its authorities.
        let public = key.public_key().as_ref();
        let own = contents
            .certs
            .iter()
            .map(|bag| bag.cert.as_der())
            .find(|der| der.windows(public.len()).any(|part| part == public));
        let own = own.ok_or_else(|| unusable("has a key, but not its certificate"))?;
        let thumbprint = BASE64_URL_SAFE_NO_PAD.encode(digest::digest(&digest::SHA1_FOR_LEGACY_USE_ONLY, own));
        Ok(Some(Certificate { key, thumbprint }))
    }

    pub fn assertion(&self, client: &str, token_url: &str) -> Result<String> {
        let failed = |_| Error::failed("cannot sign with the client certificate");
        let mut id = [0; 16];
        rand::fill(&mut id).map_err(failed)?;
        let header = json!({ "alg": "RS256", "typ": "JWT", "x5t": self.thumbprint, "kid": self.thumbprint });
        let (start, end) = (now(), now() + LIFETIME);
        let claims =
            json!({ "aud": token_url, "iss": client, "sub": client, "jti": hex(id), "nbf": start, "exp": end });
        let signed = [header, claims].map(|part| BASE64_URL_SAFE_NO_PAD.encode(part.to_string())).join(".");
        let mut signature = vec![0; self.key.public_modulus_len()];
        self.key
            .sign(&RSA_PKCS1_SHA256, &rand::SystemRandom::new(), signed.as_bytes(), &mut signature)
            .map_err(failed)?;
        let assertion = format!("{signed}.{}", BASE64_URL_SAFE_NO_PAD.encode(signature));
        secrets::remember(&assertion);
        Ok(assertion)
    }
}
