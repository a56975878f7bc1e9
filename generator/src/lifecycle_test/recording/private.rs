//! Finds the texts that a recording must not hold: secrets, hosts, and values that differ from run to run.

use std::collections::{BTreeMap, BTreeSet};

use heck::ToSnakeCase;
use regex_lite::Regex;
use specform_core::{number, path};

use super::encoded;
use super::file::{Recording, call};
use super::placeholder::{Kind, SHORTEST};
use crate::model::Json;

/// The last words of names under which servers send secrets that a spec may not know of.
const SECRET_NAMES: &[&str] = &[
    "apikey",
    "auth",
    "authorization",
    "cookie",
    "credential",
    "credentials",
    "kubeconfig",
    "passphrase",
    "passwd",
    "password",
    "secret",
    "secrets",
    "sig",
    "signature",
    "token",
    "tokens",
];
/// A text this long is no ordinary word.
const TELLING: usize = 16;

/// Each text and number in a value, with the keys that lead to it.
fn leaves(json: &Json) -> Vec<(Vec<&str>, String)> {
    match json {
        Json::Array(items) => items.iter().flat_map(leaves).collect(),
        Json::Object(members) => {
            let below =
                members.iter().flat_map(|(key, member)| leaves(member).into_iter().map(move |leaf| (key, leaf)));
            below.map(|(key, (keys, text))| ([vec![key.as_str()], keys].concat(), text)).collect()
        }
        Json::Null | Json::Bool(_) => Vec::new(),
        scalar => vec![(Vec::new(), path::text(scalar, ""))],
    }
}

pub fn texts(json: &Json) -> Vec<String> {
    leaves(json).into_iter().map(|(_, text)| text).collect()
}

/// The leaves of a value by their dotted paths, and those of any JSON that is in it as text.
fn deep_leaves(json: &Json) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for (keys, text) in leaves(json) {
        let at = keys.join(".");
        let inner = text.trim_start().starts_with(['{', '[']).then(|| number::parse(&text).ok()).flatten();
        found.extend(inner.iter().flat_map(deep_leaves).map(|(below, text)| (path::join(&at, &below), text)));
        found.push((at, text));
    }
    found
}

/// The secrets, and the values in those that are JSON text, since that is sent as a structure.
pub fn with_parts(secrets: &BTreeSet<String>) -> BTreeSet<String> {
    let mut all = BTreeSet::new();
    for secret in secrets.iter().map(|secret| secret.trim()).filter(|secret| !secret.is_empty()) {
        let parts = deep_leaves(&secret.into()).into_iter().map(|(_, part)| part);
        all.extend(parts.filter(|part| part == secret || part.len() >= SHORTEST));
    }
    all
}

/// `declared` are the secrets that the provider knows, and `specs` is text that anyone can read already.
pub fn find(raw: &Recording, declared: BTreeSet<String>, specs: &str) -> BTreeMap<String, Kind> {
    let exchanges = || raw.stages.iter().flat_map(|stage| &stage.calls);
    let variables: Json = raw.variables.iter().map(|(name, value)| (name, value.as_str())).collect();
    let messages = exchanges().flat_map(|exchange| [&exchange.request, &exchange.reply]);
    let all: BTreeSet<(String, String)> = messages.chain([&raw.settings, &variables]).flat_map(deep_leaves).collect();
    let calls: BTreeSet<&str> = exchanges().map(|exchange| call(&exchange.request)).collect();

    let mut secrets = with_parts(&declared);
    // Where a secret was once, the server may put others that the provider never reads.
    let places: BTreeSet<&String> =
        all.iter().filter(|(_, text)| text.len() >= SHORTEST && secrets.contains(text)).map(|(at, _)| at).collect();
    // A hook may build a secret out of several members of a reply.
    let is_part = |text: &str| {
        text.len() >= TELLING && secrets.iter().any(|it| it.contains(text)) && !calls.iter().any(|it| it.contains(text))
    };
    let mut suspected = Vec::new();
    for (at, text) in &all {
        suspected.extend((places.contains(at) || is_part(text) || is_named_secret(at, text)).then_some(text.as_str()));
        suspected.extend(secrets_by_form(text));
    }
    // A row of stars is what a server shows in place of a secret.
    let is_private =
        |text: &&str| text.len() >= SHORTEST && text.contains(char::is_alphanumeric) && !specs.contains(text);
    secrets.extend(suspected.into_iter().map(str::trim).filter(is_private).map(str::to_owned).collect::<Vec<_>>());

    let mut found = random_values(raw, specs);
    let is_the_apis = |host: &str| {
        calls.iter().copied().chain(texts(&raw.settings).iter().map(String::as_str)).any(|it| it.contains(host))
    };
    let distinct: BTreeSet<&str> = all.iter().map(|(_, text)| text.as_str()).collect();
    let hosts: BTreeSet<&str> = distinct.iter().flat_map(|text| authorities(text)).map(|(_, host)| host).collect();
    for host in hosts.into_iter().filter(|host| !host.is_empty() && (is_the_apis(host) || !specs.contains(host))) {
        let name = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()).map_or(host, |(name, _)| name);
        found.extend([host, name].map(|text| (text.to_owned(), Kind::Host)));
    }
    found
        .extend(distinct.iter().flat_map(|text| encoded::secrets_in(text, &secrets)).map(|text| (text, Kind::Encoded)));
    found.extend(secrets.into_iter().map(|secret| {
        let kind = if secret.bytes().all(|byte| byte.is_ascii_digit()) { Kind::Number } else { Kind::Secret };
        (secret, kind)
    }));
    found
}

fn is_named_secret(at: &str, text: &str) -> bool {
    let names: Vec<String> = at.rsplit('.').map(ToSnakeCase::to_snake_case).collect();
    let ends = |name: &String, words: &[&str]| {
        words.contains(&name.trim_end_matches("_data").rsplit('_').next().unwrap_or_default())
    };
    let is_long = text.len() >= TELLING;
    // Short values such as `bearer` and `read` are as likely to say something about a secret as to be one.
    (ends(&names[0], SECRET_NAMES) && (text.len() >= 8 || text.contains(|c: char| !c.is_ascii_alphabetic())))
        || (is_long && (ends(&names[0], &["key", "keys"]) || names.iter().any(|name| ends(name, SECRET_NAMES))))
}

/// Private keys, JSON web tokens, and the passwords and signatures in URLs.
fn secrets_by_form(text: &str) -> Vec<&str> {
    if text.contains("PRIVATE KEY-----") {
        return vec![text];
    }
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && !"._-".contains(c));
    let tokens = words.filter(|word| word.starts_with("eyJ") && word.matches('.').count() >= 2);
    let pairs = text.split(['?', '&', ' ', '"', '<', '>', '\n']).filter_map(|pair| pair.split_once('='));
    let parameters = pairs.filter(|(name, value)| is_named_secret(name, value)).map(|(_, value)| value);
    let logins = authorities(text).map(|(login, _)| login.split_once(':').map_or(login, |(_, password)| password));
    tokens.chain(parameters).chain(logins.filter(|login| login.len() >= 6)).collect()
}

/// The login, which may be empty, and the host with its port of each URL in a text.
fn authorities(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split("://").skip(1).map(|rest| {
        let authority = rest.split(|c: char| c.is_whitespace() || "/?#\"<>\\".contains(c)).next().unwrap_or_default();
        let (login, host) = authority.rsplit_once('@').unwrap_or(("", authority));
        let host = host.split(|c: char| !c.is_alphanumeric() && !".-_:[]".contains(c)).next().unwrap_or_default();
        (login, host.trim_end_matches(['.', ':']))
    })
}

/// Times, UUIDs and runs of hexadecimal digits that a request has from no example, setting or reply.
fn random_values(raw: &Recording, specs: &str) -> BTreeMap<String, Kind> {
    let made_up = r"(\d{4}-\d\d-\d\dT\d\d:\d\d:[\d.]+Z)|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9a-f]{6,}";
    let made_up = Regex::new(made_up).expect("it is valid");
    let mut known = format!("{specs} {} {:?}", raw.settings, raw.variables);
    let mut found = BTreeMap::new();
    for exchange in raw.stages.iter().flat_map(|stage| &stage.calls) {
        for text in strings(&exchange.request) {
            for value in made_up.captures_iter(text).filter(|value| !known.contains(&value[0])) {
                found.insert(value[0].to_owned(), if value.get(1).is_some() { Kind::Time } else { Kind::Random });
            }
        }
        known += &exchange.reply.to_string();
    }
    found
}

/// Unlike a text, a number that the provider sends is worked out and not made up.
fn strings(json: &Json) -> Vec<&str> {
    match json {
        Json::Array(items) => items.iter().flat_map(strings).collect(),
        Json::Object(members) => members.values().flat_map(strings).collect(),
        scalar => scalar.as_str().filter(|_| number::long(scalar).is_none()).into_iter().collect(),
    }
}
