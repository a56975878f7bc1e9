//! What the probe learnt of one resource, with the calls that show it and the edits that follow from it.

use std::fmt;

use super::driver::Call;
use crate::import::print::Node;
use crate::model::{ApiPath, ApiStep, Field, Json};
use crate::problem::Site;

/// Parts of the names of members whose values are never shown.
const SECRET_WORDS: &[&str] = &[
    "secret",
    "passw",
    "passphrase",
    "token",
    "credential",
    "private",
    "authorization",
    "_key",
    "apikey",
    "accesskey",
];
const HIDDEN: &str = "(sensitive value)";

/// A change to one key of the mapping at a site.
#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    pub site: Site,
    pub key: String,
    pub change: Change,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Set(Json),
    /// To a list, which may be written as its one item or not at all.
    Add(Json),
    Remove,
}

impl Edit {
    pub fn set(site: &Site, key: &str, value: impl Into<Json>) -> Self {
        Edit { site: site.clone(), key: key.to_owned(), change: Change::Set(value.into()) }
    }

    pub fn add(site: &Site, key: &str, item: impl Into<Json>) -> Self {
        Edit { site: site.clone(), key: key.to_owned(), change: Change::Add(item.into()) }
    }

    pub fn remove(site: &Site, key: &str) -> Self {
        Edit { site: site.clone(), key: key.to_owned(), change: Change::Remove }
    }
}

impl fmt::Display for Edit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Edit { site, key, change } = self;
        match change {
            Change::Set(value) => write!(out, "{site}: set `{key}: {}`", Node::from(value).flow()),
            Change::Add(item) => write!(out, "{site}: add `{}` to `{key}`", Node::from(item).flow()),
            Change::Remove => write!(out, "{site}: remove `{key}`"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Finding {
    /// A sentence, without its full stop.
    pub says: String,
    pub evidence: Vec<String>,
    /// Ways to correct the spec, the best first. The first that is new and passes the checks is taken. With none, the
    /// finding is only a remark.
    pub remedies: Vec<Vec<Edit>>,
}

impl Finding {
    pub fn new(says: impl Into<String>, evidence: impl IntoIterator<Item = String>) -> Self {
        Finding { says: says.into(), evidence: evidence.into_iter().collect(), remedies: Vec::new() }
    }

    pub fn remedy(mut self, edits: impl IntoIterator<Item = Edit>) -> Self {
        self.remedies.push(edits.into_iter().collect());
        self
    }
}

#[derive(Debug, Default)]
pub struct Report {
    pub findings: Vec<Finding>,
    /// The dotted paths of the fields that were tried.
    pub tried: Vec<String>,
    /// What was not, each with the reason.
    pub untried: Vec<(String, String)>,
    /// The places in the specs that were put to the test.
    pub tested: Vec<Site>,
}

impl Report {
    pub fn add(&mut self, finding: Finding) {
        if self.findings.iter().all(|known| known.says != finding.says) {
            self.findings.push(finding);
        }
    }

    pub fn corrects(&self, site: &Site) -> bool {
        self.findings.iter().flat_map(|finding| finding.remedies.iter().flatten()).any(|edit| edit.site == *site)
    }
}

fn is_secret_name(name: &str) -> bool {
    SECRET_WORDS.iter().any(|word| name.to_lowercase().contains(word))
}

/// The spec may not know yet that a field is sensitive.
pub fn may_be_secret(field: &Field) -> bool {
    field.sensitive || field.write_only.is_some() || (field.ty.innermost().is_text() && is_secret_name(&field.name))
}

/// One line of evidence. Of what was sent and of a reply that is no refusal, it has only the members with these keys.
pub fn shown(call: &Call, keys: &[String], is_secret: bool) -> String {
    let part = |value: &Json| picked(value, keys, is_secret).map_or(String::new(), |part| format!(" {part}"));
    let reply = if call.is_accepted() { part(&call.reply) } else { format!(" {}", hidden(&call.reply, false)) };
    let lacks = if reply.is_empty() && !keys.is_empty() && call.method == "GET" { ", without it" } else { "" };
    format!("{} {}{} -> {}{reply}{lacks}", call.method, call.path, part(&call.body), call.status)
}

/// The same for a call as far as it concerns a field.
pub fn about(field: &Field, call: &Call) -> String {
    let last_key = |path: &ApiPath| {
        path.0.iter().rev().find_map(|step| if let ApiStep::Key(key) = step { Some(key.clone()) } else { None })
    };
    let paths = [&field.wire.send, &field.wire.update, &field.wire.read].into_iter().flatten();
    shown(call, &paths.filter_map(last_key).collect::<Vec<_>>(), may_be_secret(field))
}

fn picked(value: &Json, keys: &[String], is_secret: bool) -> Option<Json> {
    let member = |(key, member): (&String, &Json)| match keys.contains(key) {
        true => Some((key.clone(), hidden(member, is_secret || (member.is_string() && is_secret_name(key))))),
        false => Some((key.clone(), picked(member, keys, is_secret || is_secret_name(key))?)),
    };
    match value {
        Json::Object(members) => {
            Some(members.iter().filter_map(member).collect()).filter(|it| *it != serde_json::json!({}))
        }
        Json::Array(items) => items.iter().find_map(|item| picked(item, keys, is_secret)).map(|item| vec![item].into()),
        _ => None,
    }
}

fn hidden(value: &Json, is_secret: bool) -> Json {
    let member = |(key, member): (&String, &Json)| (key.clone(), hidden(member, is_secret || is_secret_name(key)));
    match value {
        Json::Object(members) => members.iter().map(member).collect(),
        Json::Array(items) => items.iter().map(|item| hidden(item, is_secret)).collect(),
        Json::String(text) if text.chars().all(|character| character == '*') => value.clone(),
        Json::String(_) | Json::Number(_) if is_secret => HIDDEN.into(),
        _ => value.clone(),
    }
}
