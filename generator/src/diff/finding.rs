//! Findings, each told once however many places it reaches.

use std::collections::HashSet;
use std::fmt::Display;

use indexmap::IndexMap;
use sha2::{Digest, Sha256};

use super::rule::{Rule, Severity};
use crate::docs::markdown::code;

#[derive(Clone, Debug)]
pub struct Finding {
    pub severity: Severity,
    pub rule: Rule,
    /// What `acknowledged` lists it as, such as `made-immutable:server.disk_size`.
    pub name: String,
    /// What a user will see, with names and values in backticks.
    pub message: String,
    pub file: String,
    /// Where users meet it, as they would write it.
    pub places: Vec<String>,
    pub acknowledged: bool,
}

/// What a finding is about.
#[derive(Clone, Debug, Default)]
pub struct Spot {
    /// Its name where it is declared, such as `types/volume.size`.
    pub subject: String,
    pub file: String,
    pub place: String,
    /// The subject that earlier releases gave this change, which users may have acknowledged.
    pub formerly: Option<String>,
}

impl Spot {
    /// A field as one resource has it, wherever it is declared.
    pub fn at(&self, path: &str) -> Spot {
        Spot { subject: format!("{}.{path}", self.subject), place: format!("{}.{path}", self.place), ..self.clone() }
    }

    /// For a change that can happen again, so that acknowledging one does not acknowledge the next.
    pub fn becoming(&self, value: impl Display) -> Spot {
        let value = value.to_string();
        let value = value.trim_matches(['"', '`']);
        let is_plain = |character: char| character.is_ascii_alphanumeric() || "._-<>".contains(character);
        let short = match (1..=48).contains(&value.len()) && value.chars().all(is_plain) {
            true => value.to_owned(),
            false => Sha256::digest(value)[..3].iter().map(|byte| format!("{byte:02x}")).collect(),
        };
        Spot { subject: format!("{}={short}", self.subject), ..self.clone() }
    }
}

pub struct Findings<'a> {
    found: IndexMap<(Severity, String, String), Finding>,
    /// What is worth telling only if nothing else is told of its subject.
    spare: Vec<(Rule, Spot, String)>,
    acknowledged: &'a [String],
}

impl<'a> Findings<'a> {
    pub fn new(acknowledged: &'a [String]) -> Self {
        Findings { found: IndexMap::new(), spare: Vec::new(), acknowledged }
    }

    pub fn add(&mut self, severity: Severity, rule: Rule, spot: &Spot, message: impl Into<String>) {
        let named = |subject: &String| format!("{}:{subject}", rule.name());
        let former = spot.formerly.as_ref().map(named).filter(|name| self.acknowledged.contains(name));
        let (name, message) = (former.unwrap_or_else(|| named(&spot.subject)), message.into());
        let finding = self.found.entry((severity, name.clone(), message.clone())).or_insert_with(|| Finding {
            severity,
            rule,
            name,
            message,
            file: spot.file.clone(),
            places: Vec::new(),
            acknowledged: false,
        });
        if finding.places.last() != Some(&spot.place) {
            finding.places.push(spot.place.clone());
        }
    }

    pub fn breaking(&mut self, rule: Rule, spot: &Spot, message: impl Into<String>) {
        self.add(Severity::Breaking, rule, spot, message);
    }

    pub fn notable(&mut self, rule: Rule, spot: &Spot, message: impl Into<String>) {
        self.add(Severity::Notable, rule, spot, message);
    }

    pub fn safe(&mut self, rule: Rule, spot: &Spot, message: impl Into<String>) {
        self.add(Severity::Safe, rule, spot, message);
    }

    /// A notable change that another finding may well explain, as that of a resource does for its data source.
    pub fn unless_told(&mut self, rule: Rule, spot: &Spot, message: String) {
        self.spare.push((rule, spot.clone(), message));
    }

    pub fn into_sorted(mut self) -> Vec<Finding> {
        let changes = self.found.values().filter(|finding| finding.rule != Rule::Reworded);
        let told: HashSet<String> =
            changes.filter_map(|finding| Some(finding.name.split([':', '=']).nth(1)?.to_owned())).collect();
        for (rule, spot, message) in std::mem::take(&mut self.spare) {
            if !told.contains(&spot.subject) {
                self.notable(rule, &spot, message);
            }
        }
        let mut findings: Vec<Finding> = self.found.into_values().collect();
        findings.sort_by_key(|finding| finding.severity);
        findings
    }
}

/// "`a`, `b` and `c`", cut short if there are many.
pub fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    const SHOWN: usize = 6;
    let mut items: Vec<String> = items.into_iter().map(code).collect();
    if items.len() > SHOWN {
        let others = items.drain(SHOWN - 1..).count();
        items.push(format!("{others} others"));
    }
    crate::docs::joined(&items, "and")
}

pub fn deprecation(name: &str, advice: &str) -> String {
    let advice = advice.split_whitespace().collect::<Vec<_>>().join(" ");
    format!("{name} is deprecated, so those who use it are warned: {advice}")
}

/// The items of `these` that `those` lacks.
pub fn lacking<'a, T: PartialEq>(these: &'a [T], those: &[T]) -> Vec<&'a T> {
    these.iter().filter(|item| !those.contains(item)).collect()
}

pub fn same_items<T: PartialEq>(these: &[T], those: &[T]) -> bool {
    lacking(these, those).is_empty() && lacking(those, these).is_empty()
}

/// The names of the options that changed, if any did.
pub fn changed(options: &[(&str, bool)]) -> Option<String> {
    let names: Vec<&str> = options.iter().filter(|(_, changed)| *changed).map(|(name, _)| *name).collect();
    (!names.is_empty()).then(|| listed(names))
}
