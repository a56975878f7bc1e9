//! Takes the keys and certificates out of a PKCS #12 bundle (RFC 7292), as OpenSSL, Windows and Key Vault write them.
//!
//! The bundle's MAC is not checked: it is the user's own file, and a wrong password shows when it is decrypted.

use std::num::NonZeroU32;

use aws_lc_rs::cipher::{AES_128, AES_192, AES_256, DecryptingKey, DecryptionContext, UnboundCipherKey};
use aws_lc_rs::{digest, pbkdf2};
use des::cipher::{Block, BlockCipherDecrypt, KeyInit};

/// The end of a sentence about the bundle.
type Result<T> = std::result::Result<T, &'static str>;

const MALFORMED: &str = "is not a PKCS #12 bundle (a .pfx or .p12 file)";
const LOCKED: &str = "cannot be decrypted with this password";
const UNKNOWN: &str = "is encrypted with something other than AES, triple DES or RC2";
/// Far above what any tool asks for. More would look like a hang.
const MOST_ROUNDS: u32 = 10_000_000;

/// The arcs that the object identifiers below start with: 1.2.840.113549, and NIST's for AES.
const RSADSI: &[u8] = &[0x2a, 0x86, 0x48, 0x86, 0xf7, 0x0d];
const AES: &[u8] = &[0x60, 0x86, 0x48, 0x01, 0x65, 0x03, 0x04, 0x01];

/// Each in DER, and the keys as PKCS #8.
#[derive(Default)]
pub(super) struct Contents {
    pub keys: Vec<Vec<u8>>,
    pub certificates: Vec<Vec<u8>>,
}

/// The content of each DER element in these bytes. Where an element is says enough, so tags are passed over.
fn elements(mut bytes: &[u8]) -> Result<Vec<&[u8]>> {
    let mut found = Vec::new();
    while let [_tag, first, rest @ ..] = bytes {
        let (length, rest) = match first {
            0..=0x7f => (usize::from(*first), rest),
            0x81..=0x84 => {
                let (digits, rest) = rest.split_at_checked(usize::from(first & 0x7f)).ok_or(MALFORMED)?;
                (number(digits) as usize, rest)
            }
            _ => return Err(MALFORMED),
        };
        let (content, rest) = rest.split_at_checked(length).ok_or(MALFORMED)?;
        found.push(content);
        bytes = rest;
    }
    if bytes.is_empty() { Ok(found) } else { Err(MALFORMED) }
}

/// Goes down through elements by their positions.
fn at<'a>(bytes: &'a [u8], path: &[usize]) -> Result<&'a [u8]> {
    path.iter().try_fold(bytes, |bytes, index| elements(bytes)?.get(*index).copied().ok_or(MALFORMED))
}

fn number(digits: &[u8]) -> u32 {
    digits.iter().fold(0, |sum, digit| sum.saturating_mul(256).saturating_add(u32::from(*digit)))
}

/// What follows RSADSI in the identifier that a structure starts with.
fn kind(structure: &[u8]) -> Result<&[u8]> {
    Ok(at(structure, &[0])?.strip_prefix(RSADSI).unwrap_or_default())
}

pub(super) fn open(bundle: &[u8], password: &str) -> Result<Contents> {
    let mut contents = Contents::default();
    for part in elements(at(bundle, &[0, 1, 1, 0, 0])?)? {
        let bags = match kind(part)? {
            [1, 7, 1] => at(part, &[1, 0])?.to_vec(),
            [1, 7, 6] => decrypt(at(part, &[1, 0, 1, 1])?, at(part, &[1, 0, 1, 2])?, password)?,
            _ => continue,
        };
        for bag in elements(at(&bags, &[0])?)? {
            match kind(bag)? {
                [1, 12, 10, 1, 1] => contents.keys.push(at(bag, &[1])?.to_vec()),
                [1, 12, 10, 1, 2] => contents.keys.push(decrypt(at(bag, &[1, 0, 0])?, at(bag, &[1, 0, 1])?, password)?),
                [1, 12, 10, 1, 3] => contents.certificates.push(at(bag, &[1, 0, 1, 0])?.to_vec()),
                _ => {}
            }
        }
    }
    Ok(contents)
}

fn decrypt(algorithm: &[u8], data: &[u8], password: &str) -> Result<Vec<u8>> {
    let parameters = at(algorithm, &[1])?;
    let kind = kind(algorithm)?;
    if kind == [1, 5, 13] {
        return unpadded(with_pbes2(parameters, data, password)?);
    }
    let (salt, rounds) = (at(parameters, &[0])?, rounds(parameters)?);
    let attempt = |password: &[u8]| {
        let derived = |purpose, length| derive(password, salt, rounds, purpose, length);
        let rc2 = |length| rc2::Rc2::new_with_eff_key_len(&derived(1, length), length * 8);
        unpadded(match kind {
            [1, 12, 1, 3] => {
                cbc(&des::TdesEde3::new_from_slice(&derived(1, 24)).or(Err(LOCKED))?, &derived(2, 8), data)
            }
            [1, 12, 1, 5] => cbc(&rc2(16), &derived(2, 8), data),
            [1, 12, 1, 6] => cbc(&rc2(5), &derived(2, 8), data),
            _ => return Err(UNKNOWN),
        })
    };
    let wide: Vec<u8> = password.encode_utf16().chain([0]).flat_map(u16::to_be_bytes).collect();
    // Tools differ on whether no password is an empty string or no bytes.
    attempt(&wide).or_else(|why| if password.is_empty() { attempt(&[]) } else { Err(why) })
}

fn rounds(parameters: &[u8]) -> Result<NonZeroU32> {
    NonZeroU32::new(number(at(parameters, &[1])?)).filter(|rounds| rounds.get() <= MOST_ROUNDS).ok_or(MALFORMED)
}

/// RFC 8018, with PBKDF2 and AES.
fn with_pbes2(parameters: &[u8], data: &[u8], password: &str) -> Result<Vec<u8>> {
    let (derivation, encryption) = (at(parameters, &[0, 1])?, at(parameters, &[1])?);
    let (cipher, length) = match (kind(at(parameters, &[0])?)?, at(encryption, &[0])?.strip_prefix(AES)) {
        ([1, 5, 12], Some([2])) => (&AES_128, 16),
        ([1, 5, 12], Some([22])) => (&AES_192, 24),
        ([1, 5, 12], Some([42])) => (&AES_256, 32),
        _ => return Err(UNKNOWN),
    };
    // The key's length and the hash may follow the salt and the rounds.
    let hash = match elements(derivation)?.iter().skip(2).find_map(|last| kind(last).ok()) {
        None | Some([2, 7]) => pbkdf2::PBKDF2_HMAC_SHA1,
        Some([2, 9]) => pbkdf2::PBKDF2_HMAC_SHA256,
        Some([2, 10]) => pbkdf2::PBKDF2_HMAC_SHA384,
        Some([2, 11]) => pbkdf2::PBKDF2_HMAC_SHA512,
        _ => return Err(UNKNOWN),
    };
    let mut key = vec![0; length];
    pbkdf2::derive(hash, rounds(derivation)?, at(derivation, &[0])?, password.as_bytes(), &mut key);
    let start = DecryptionContext::Iv128(at(encryption, &[1])?.try_into().or(Err(MALFORMED))?);
    let key = UnboundCipherKey::new(cipher, &key).and_then(DecryptingKey::cbc).or(Err(MALFORMED))?;
    Ok(key.decrypt(&mut data.to_vec(), start).or(Err(MALFORMED))?.to_vec())
}

/// Appendix B of RFC 7292, with SHA-1. `purpose` is 1 for a key and 2 for an initial vector.
fn derive(password: &[u8], salt: &[u8], rounds: NonZeroU32, purpose: u8, length: usize) -> Vec<u8> {
    const BLOCK: usize = 64;
    let filled =
        |part: &[u8]| -> Vec<u8> { part.iter().copied().cycle().take(part.len().next_multiple_of(BLOCK)).collect() };
    let hashed = |bytes: Vec<u8>, _| digest::digest(&digest::SHA1_FOR_LEGACY_USE_ONLY, &bytes).as_ref().to_vec();
    let (mut input, mut output) = ([filled(salt), filled(password)].concat(), Vec::new());
    while output.len() < length {
        let hash = (0..rounds.get()).fold([&[purpose; BLOCK][..], &input].concat(), hashed);
        // Each block grows by the hash and one, as big-endian numbers.
        for block in input.chunks_mut(BLOCK) {
            let mut carry = 1;
            for (byte, added) in block.iter_mut().zip(filled(&hash)).rev() {
                [carry, *byte] = (u16::from(*byte) + u16::from(added) + u16::from(carry)).to_be_bytes();
            }
        }
        output.extend(hash);
    }
    output.truncate(length);
    output
}

fn cbc<C: BlockCipherDecrypt>(cipher: &C, start: &[u8], data: &[u8]) -> Vec<u8> {
    let mut plain = data.to_vec();
    cipher.decrypt_blocks(Block::<C>::slice_as_chunks_mut(&mut plain).0);
    plain.iter().zip(start.iter().chain(data)).map(|(byte, before)| byte ^ before).collect()
}

/// Whatever is encrypted here is one DER element.
fn unpadded(mut plain: Vec<u8>) -> Result<Vec<u8>> {
    let padding = plain.last().copied().map_or(0, usize::from);
    plain.truncate(plain.len().checked_sub(padding).ok_or(LOCKED)?);
    if elements(&plain).is_ok_and(|found| found.len() == 1) { Ok(plain) } else { Err(LOCKED) }
}
