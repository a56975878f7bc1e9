//! The reference part of a page: a list of fields for each object.

use std::collections::HashMap;

use minijinja::{Value, context};

use super::entry::{self, Setting};
use super::joined;
use super::markdown::code;
use crate::model::{Change, Field, Kind, Object, Owner, Provider, Resource, RuleKind};

/// The top-level object, then each nested one. A shared type that is used alike in several places comes once.
pub fn objects(provider: &Provider, resource: Option<&Resource>) -> Vec<Value> {
    let setting = Setting {
        style: provider.style,
        is_managed: resource.is_some_and(|resource| resource.kind == Kind::Resource),
        in_output: false,
        fixed: None,
    };
    let mut sections = Sections::default();
    sections.add(resource.map_or(&provider.settings, |resource| &resource.object), "", setting);
    sections.all
}

pub fn provider_meta(provider: &Provider) -> Vec<String> {
    let setting = Setting { style: provider.style, is_managed: false, in_output: false, fixed: None };
    provider
        .provider_meta
        .iter()
        .flat_map(|object| &object.fields)
        .map(|field| entry::of(field, setting, None))
        .collect()
}

#[derive(Default)]
struct Sections<'a> {
    all: Vec<Value>,
    /// The path under which an object is listed.
    listed: HashMap<(&'a Owner, &'a str, bool, Option<&'static str>), String>,
}

impl<'a> Sections<'a> {
    fn add(&mut self, object: &'a Object, path: &str, setting: Setting) {
        let position = self.all.len();
        self.all.push(Value::default());
        let (mut arguments, mut attributes) = (Vec::new(), Vec::new());
        for field in &object.fields {
            let members = match field.ty.object() {
                _ if field.is_timeouts() => Some("timeouts".to_owned()),
                Some(members) => Some(anchor(&self.nested(members, path, field, setting))),
                None => None,
            };
            let list = if setting.inside(field).in_output { &mut attributes } else { &mut arguments };
            list.push(entry::of(field, setting, members.as_deref()));
        }
        let rules = object.rules.iter().filter(|_| !setting.in_output).filter_map(|rule| rule_sentence(&rule.kind));
        self.all[position] = context! {
            path => path,
            anchor => anchor(path),
            arguments => arguments,
            attributes => attributes,
            rules => rules.collect::<Vec<_>>(),
        };
    }

    fn nested(&mut self, members: &'a Object, parent: &str, field: &Field, setting: Setting) -> String {
        let setting = setting.inside(field);
        let key = (&members.owner, members.name.as_str(), setting.in_output, setting.fixed);
        if let Some(path) = self.listed.get(&key) {
            return path.clone();
        }
        let path = if parent.is_empty() { field.name.clone() } else { format!("{parent}.{}", field.name) };
        self.listed.insert(key, path.clone());
        self.add(members, &path, setting);
        path
    }
}

fn anchor(path: &str) -> String {
    format!("nested--{}", path.replace('.', "--"))
}

fn rule_sentence(rule: &RuleKind) -> Option<String> {
    let name = |path: &String| code(path.trim_start_matches('/'));
    let names = |paths: &[String]| joined(&paths.iter().map(name).collect::<Vec<_>>(), "and");
    Some(match rule {
        RuleKind::ExactlyOneOf(paths) => format!("Set exactly one of {}.", names(paths)),
        RuleKind::AtLeastOneOf(paths) => format!("Set at least one of {}.", names(paths)),
        RuleKind::AtMostOneOf(paths) => format!("Set at most one of {}.", names(paths)),
        RuleKind::Requires(first, second) => format!("{} needs {}.", name(first), name(second)),
        RuleKind::Error(condition, message) => format!("Refused if {}: {}", code(condition), entry::sentence(message)),
        RuleKind::Warning(..) => return None,
    })
}

/// The outermost fields whose change replaces the resource.
pub fn replacing(resource: &Resource) -> Vec<String> {
    let mut lines = Vec::new();
    resource.object.walk(&mut |parents, field| {
        let decides = |parent: &&Field| {
            !parent.is_settable() || parent.diff.own_calls || matches!(parent.change, Change::Replace | Change::Refuse)
        };
        let when = match &field.change {
            _ if !field.is_settable() || parents.iter().any(decides) => return,
            Change::Update | Change::Refuse => return,
            Change::Replace => String::new(),
            Change::ReplaceOnPresence => ", when it is added or removed".to_owned(),
            Change::ReplaceIf(condition) => format!(", if {}", code(condition)),
        };
        let names: Vec<&str> = parents.iter().chain([&field]).map(|field| field.name.as_str()).collect();
        lines.push(format!("`{}`{when}", names.join(".")));
    });
    lines
}
