//! Gathers a test's calls in memory, and makes a recording of them once all the secrets are known.

use std::collections::{BTreeMap, BTreeSet};

use regex_lite::Regex;
use specform_core::path;

use super::file::{Exchange, Recording, Stage};
use super::line::Listener;
use super::placeholder::Masker;
use super::private::{self, texts};
use crate::model::{Json, Provider, Resource, Space};
use crate::problem::failure::Failure;

/// The headers of a reply that any provider may act on. Others are kept if the specs name them.
const HEADERS: &[&str] = &["content-type", "etag", "link", "location", "content-location"];

#[derive(Default)]
pub struct Recorder {
    raw: Recording,
    secrets: BTreeSet<String>,
}

impl Listener for Recorder {
    fn begin(&mut self, stage: &str) {
        self.raw.stages.push(Stage { stage: stage.to_owned(), calls: Vec::new() });
    }

    fn answer(&mut self, mut message: Json) -> Json {
        self.secrets.extend(texts(&message["secrets"]));
        if let Some(Json::Object(settings)) = message.get_mut("settings").map(Json::take) {
            self.raw.settings = settings.into_iter().filter(|(_, value)| !value.is_null()).collect();
        }
        if let (Some(stage), true) = (self.raw.stages.last_mut(), message["request"].is_object()) {
            stage.calls.push(Exchange {
                request: message["request"].take(),
                repeats: 0,
                reply: message["reply"].take(),
            });
        }
        Json::Null
    }
}

impl Recorder {
    /// `specs` is the text of the provider's folder.
    pub fn finish(self, provider: &Provider, resource: &Resource, specs: &str) -> Result<Recording, Failure> {
        let Recorder { mut raw, mut secrets } = self;
        if raw.settings.is_null() {
            return Err(Failure::finding("the provider reported no calls; build it with cargo's debug assertions on"));
        }
        // Destroying what an earlier run left is no part of this one.
        raw.stages.retain(|stage| stage.stage != super::super::CLEAN_UP);
        for (name, is_sensitive) in variables(resource) {
            let Ok(value) = std::env::var(format!("TF_VAR_{name}")) else { continue };
            secrets.extend(is_sensitive.then(|| value.clone()));
            raw.variables.insert(name, value);
        }
        let requests: Vec<String> =
            raw.stages.iter().flat_map(|it| &it.calls).flat_map(|it| texts(&it.request)).collect();
        let is_private = |text: &String| !specs.contains(text) && !requests.iter().any(|sent| sent.contains(text));
        secrets.extend(login_settings(provider, &raw.settings).into_iter().filter(is_private));
        Ok(masked(raw, secrets, specs))
    }
}

/// The variables that the examples declare, and whether each is sensitive.
fn variables(resource: &Resource) -> BTreeMap<String, bool> {
    let start = Regex::new(r#"(?m)^\s*(variable|resource|data|ephemeral|output|locals|provider)\b[ \t]*"?([\w-]*)"#);
    let (start, sensitive) =
        (start.expect("it is valid"), Regex::new(r"(sensitive|ephemeral)\s*=\s*true").expect("it is valid"));
    let mut found = BTreeMap::new();
    for text in resource.examples.iter().map(|file| &file.spec) {
        // `ephemeral = true` starts no block, and has no name after it.
        let blocks: Vec<_> = start.captures_iter(text).filter(|it| !it[2].is_empty() || &it[1] == "locals").collect();
        let place = |index: usize| blocks.get(index).and_then(|it| it.get(0)).map_or(text.len(), |it| it.start());
        for (index, block) in blocks.iter().enumerate().filter(|(_, block)| &block[1] == "variable") {
            *found.entry(block[2].to_owned()).or_default() |= sensitive.is_match(&text[place(index)..place(index + 1)]);
        }
    }
    found
}

/// The values of the settings that go into credentials, TLS, common headers and the environment of stores.
fn login_settings(provider: &Provider, settings: &Json) -> Vec<String> {
    let logins = provider.auth.iter().flat_map(|auth| &auth.parameters);
    let values = logins.chain(&provider.tls).chain(&provider.headers).chain(&provider.environment);
    let references = values.flat_map(|(_, value)| value.refs()).filter(|it| it.space == Space::Provider);
    references.flat_map(|it| texts(&path::get(settings, it.path.split('.').next().unwrap_or_default()))).collect()
}

/// The recording with placeholders for all that is private, and without what a replay has no use for.
pub fn masked(mut raw: Recording, secrets: BTreeSet<String>, specs: &str) -> Recording {
    let named = specs.to_lowercase();
    // Without `Retry-After`, a replay never waits.
    let is_kept = |name: &str| {
        let is_quoted = ['\'', '"'].iter().any(|quote| named.contains(&format!("{quote}{name}{quote}")));
        name != "retry-after" && (HEADERS.contains(&name) || is_quoted || (name.contains('-') && named.contains(name)))
    };
    for exchange in raw.stages.iter_mut().flat_map(|stage| &mut stage.calls) {
        if let Some(Json::Object(headers)) = exchange.reply.get_mut("headers") {
            headers.retain(|name, _| is_kept(name));
        }
    }
    let mut masker = Masker::new(private::find(&raw, secrets, specs));
    let settings = masker.json(&raw.settings);
    let variables = raw.variables.iter().map(|(name, value)| (name.clone(), masker.text(value))).collect();
    let mut stage = |raw: &Stage| {
        let mut calls: Vec<Exchange> = Vec::new();
        for exchange in &raw.calls {
            let next = Exchange {
                request: masker.message(&exchange.request),
                repeats: 0,
                reply: masker.message(&exchange.reply),
            };
            match calls.iter_mut().rfind(|earlier| earlier.request == next.request) {
                Some(earlier) if earlier.reply == next.reply && next.is_read() => earlier.repeats += 1,
                _ => calls.push(next),
            }
        }
        Stage { stage: raw.stage.clone(), calls }
    };
    Recording { settings, variables, stages: raw.stages.iter().map(&mut stage).collect() }
}
