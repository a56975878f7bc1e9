//! Findings, each told once however many places it reaches.

use std::fmt::Display;

use indexmap::IndexMap;
use sha2::{Digest, Sha256};

use super::{Rule, Severity};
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
}

impl Spot {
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

#[derive(Default)]
pub struct Findings(IndexMap<(Severity, String, String), Finding>);

impl Findings {
    pub fn add(&mut self, severity: Severity, rule: Rule, spot: &Spot, message: impl Into<String>) {
        let (name, message) = (format!("{}:{}", rule.name(), spot.subject), message.into());
        let finding = self.0.entry((severity, name.clone(), message.clone())).or_insert_with(|| Finding {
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

    pub fn into_sorted(self) -> Vec<Finding> {
        let mut findings: Vec<Finding> = self.0.into_values().collect();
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
