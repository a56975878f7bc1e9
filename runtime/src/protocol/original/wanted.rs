//! The original as the spec names it, and the environment variables about it.

use std::env;

use tokio::process::Command;

use super::rpc::{DATA_SOURCE, EPHEMERAL, Kind, RESOURCE};
use crate::schema::{Provider, Resource};

/// The sources of the providers that started this process as their original, and those that started them.
const STARTED_BY: &str = "SPECFORM_STARTED_BY";

#[derive(Clone, Copy)]
pub struct Wanted {
    pub provider: &'static Provider,
    pub source: &'static str,
    pub versions: &'static str,
}

impl Wanted {
    pub fn path_variable(self) -> String {
        self.variable(specform_core::original::path_variable)
    }

    pub fn hand_back_variable(self) -> String {
        self.variable(specform_core::original::hand_back_variable)
    }

    /// An edition such as `acme/cloud-beta` may run beside `acme/cloud`, so a variable named after its address comes first.
    fn variable(self, named: fn(&str) -> String) -> String {
        let own = named(self.provider.source.rsplit('/').next().unwrap_or_default());
        if env::var_os(&own).is_some() { own } else { named(self.provider.name) }
    }

    pub fn binary_name(self) -> String {
        format!("terraform-provider-{}", self.source.rsplit('/').next().unwrap_or_default())
    }

    pub fn specs(self, kind: Kind) -> &'static [&'static Resource] {
        match kind {
            RESOURCE => self.provider.resources,
            DATA_SOURCE => self.provider.data_sources,
            EPHEMERAL => self.provider.ephemeral_resources,
            _ => &[],
        }
    }

    pub fn has_spec(self, kind: Kind, name: &str) -> bool {
        self.specs(kind).iter().any(|resource| resource.name == name)
    }

    /// Tells the original who starts it. Another build of this provider, or a script that runs one, then refuses.
    pub fn mark(self, command: &mut Command) {
        let earlier = env::var(STARTED_BY).unwrap_or_default();
        command.env(STARTED_BY, format!("{earlier} {}", self.provider.source).trim_start());
        command.env_remove(self.path_variable()).env_remove(self.hand_back_variable());
    }

    pub fn is_started_by_itself(self) -> bool {
        env::var(STARTED_BY).is_ok_and(|sources| sources.split(' ').any(|source| source == self.provider.source))
    }

    /// How to supply the original, and why those that were found will not do.
    pub fn advice(self, notes: &[String]) -> String {
        let release = if self.versions.is_empty() { String::new() } else { format!(" ({})", self.versions) };
        let advice = format!(
            "This provider passes the types that it lacks to {}{release}, which it has not found and does not download. \
             Set {} to the path of its binary. Or put it in a plugin folder or filesystem mirror of the CLI, as \
             `terraform providers mirror terraform.d/plugins` does while the configuration requires it.",
            self.source,
            self.path_variable(),
        );
        [&[advice], notes].concat().join("\n\n")
    }
}
