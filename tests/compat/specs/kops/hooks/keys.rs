//! The formats of keys and certificates. No message here repeats the text, which may be secret.

use base64::prelude::*;
use md5::{Digest, Md5};
use num_bigint::BigUint;
use rustls_pki_types::pem::PemObject;
use rustls_pki_types::{CertificateDer, PrivateKeyDer};
use specform_runtime::Json;

pub fn decode(base64: &Json) -> Option<String> {
    String::from_utf8(BASE64_STANDARD.decode(base64.as_str()?).ok()?).ok()
}

/// The name of an SSH key's file: the MD5 of the key's bytes, which start with its kind.
pub fn ssh_key_id(line: &str) -> Result<String, String> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let bytes = words.windows(2).find_map(|pair| {
        BASE64_STANDARD
            .decode(pair[1])
            .ok()
            .filter(|bytes| bytes.get(4..).is_some_and(|rest| rest.starts_with(pair[0].as_bytes())))
    });
    let bytes = bytes.ok_or("It must be an OpenSSH public key, such as the contents of id_ed25519.pub.")?;
    Ok(Md5::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect())
}

/// A certificate's serial number in decimal, by which a keyset knows it.
pub fn serial_number(pem: &str) -> Result<String, String> {
    let parts = |der: &[u8]| yasna::parse_der(der, |reader| reader.collect_sequence_of(|part| part.read_der())).ok();
    let serial = CertificateDer::from_pem_slice(pem.as_bytes()).ok().and_then(|certificate| {
        // It is the first plain integer of the part that is signed.
        let signed = parts(parts(&certificate)?.first()?)?;
        signed.iter().find_map(|part| yasna::parse_der(part, |reader| reader.read_bigint_bytes()).ok())
    });
    let (bytes, _) = serial.ok_or("It must be a certificate in PEM.")?;
    Ok(BigUint::from_bytes_be(&bytes).to_string())
}

/// As elsewhere in a manifest, empty text means unset.
fn unless_empty<T>(text: &str, parse: impl Fn(&str) -> Result<T, String>) -> Result<(), String> {
    if text.is_empty() { Ok(()) } else { parse(text).map(drop) }
}

pub fn check_ssh_key(text: &str) -> Result<(), String> {
    unless_empty(text, ssh_key_id)
}

pub fn check_certificate(text: &str) -> Result<(), String> {
    unless_empty(text, serial_number)
}

pub fn check_private_key(text: &str) -> Result<(), String> {
    unless_empty(text, |text| {
        PrivateKeyDer::from_pem_slice(text.as_bytes()).or(Err("It must be a private key in PEM.".into()))
    })
}

pub fn check_docker_config(text: &str) -> Result<(), String> {
    unless_empty(text, |text| text.parse().ok().filter(Json::is_object).ok_or("It must be a JSON object.".into()))
}
