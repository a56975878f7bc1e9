//! The report as text, Markdown and JSON.

use anstream::adapter::strip_str;
use clap::builder::styling::{AnsiColor, Style};
use serde_json::json;

use super::changes::{Changes, ProviderChanges};
use super::finding::Finding;
use super::rule::Severity;
use crate::docs::markdown::{code, line};
use crate::model::Json;

const SEVERITIES: [Severity; 3] = [Severity::Breaking, Severity::Notable, Severity::Safe];
/// JSON lists them all.
const PLACES_SHOWN: usize = 10;

/// For a terminal, with colours that `anstream` strips elsewhere.
pub fn text(changes: &Changes) -> String {
    const BOLD: Style = Style::new().bold();
    const DIM: Style = Style::new().dimmed();
    let mut sections = Vec::new();
    for provider in &changes.providers {
        sections.push(format!("{BOLD}{}{BOLD:#}: {}\n", provider.name, summary(provider)));
        for finding in &provider.findings {
            let colour = match finding.severity {
                Severity::Breaking => AnsiColor::Red,
                Severity::Notable => AnsiColor::Yellow,
                Severity::Safe => AnsiColor::Green,
            };
            let colour = colour.on_default().bold();
            let note = if finding.acknowledged { " (acknowledged)" } else { "" };
            let mut section =
                format!("  {colour}{:<8}{colour:#}  {}{note}\n", finding.severity.name(), strip_str(&finding.message));
            section.extend(
                places(finding, str::to_owned).iter().map(|place| format!("            {DIM}{place}{DIM:#}\n")),
            );
            sections.push(section);
        }
        sections.extend(unmatched(provider).map(|warning| warning + "\n"));
        sections.extend(acknowledgement(provider).map(|(advice, yaml)| format!("{advice}\n\n{yaml}")));
    }
    if sections.is_empty() { nothing(&changes.revision) } else { sections.join("\n") }
}

/// For a pull request. Safe changes are folded away.
pub fn markdown(changes: &Changes) -> String {
    let mut sections = Vec::new();
    for provider in &changes.providers {
        sections.push(format!("### `{}`\n\n{}\n", provider.name, summary(provider)));
        for severity in SEVERITIES {
            let item = |finding: &Finding| {
                let note = if finding.acknowledged { " *(acknowledged)*" } else { "" };
                let places: String =
                    places(finding, |place| code(place)).iter().map(|place| format!("  - {place}\n")).collect();
                format!("- {}{note}\n{places}", line(&finding.message))
            };
            let items: String =
                provider.findings.iter().filter(|finding| finding.severity == severity).map(item).collect();
            sections.extend((!items.is_empty()).then(|| match severity {
                Severity::Breaking => format!("**Breaking**\n\n{items}"),
                Severity::Notable => format!("**Notable**\n\n{items}"),
                Severity::Safe => format!("<details><summary>Safe</summary>\n\n{items}\n</details>\n"),
            }));
        }
        sections.extend(unmatched(provider).map(|warning| line(&warning) + "\n"));
        sections.extend(acknowledgement(provider).map(|(advice, yaml)| format!("{advice}\n\n```yaml\n{yaml}```\n")));
    }
    if sections.is_empty() { nothing(&code(&changes.revision)) } else { sections.join("\n") }
}

pub fn json(changes: &Changes) -> String {
    let finding = |finding: &Finding| {
        json!({
            "severity": finding.severity.name(),
            "rule": finding.rule.name(),
            "name": finding.name,
            "message": finding.message,
            "file": finding.file,
            "places": finding.places,
            "acknowledged": finding.acknowledged,
        })
    };
    let provider = |provider: &ProviderChanges| {
        json!({
            "name": provider.name,
            "old_version": provider.old_version,
            "new_version": provider.new_version,
            "bump": provider.bump().map(|bump| bump.name()),
            "suggested_version": provider.suggested_version(),
            "changes": provider.findings.iter().map(finding).collect::<Json>(),
            "unmatched_acknowledgements": provider.unmatched,
        })
    };
    let report = json!({
        "revision": changes.revision,
        "unacknowledged": changes.unacknowledged(),
        "providers": changes.providers.iter().map(provider).collect::<Json>(),
    });
    format!("{report:#}\n")
}

fn nothing(revision: &str) -> String {
    format!("Nothing that users would see has changed since {revision}.\n")
}

fn summary(provider: &ProviderChanges) -> String {
    let count = |severity: Severity| {
        let count = provider.findings.iter().filter(|finding| finding.severity == severity).count();
        (count > 0).then(|| format!("{count} {}", severity.name()))
    };
    let counts: Vec<String> = SEVERITIES.into_iter().filter_map(count).collect();
    let counts = if counts.is_empty() { "no change".to_owned() } else { counts.join(", ") };
    match (provider.bump(), &provider.old_version, provider.suggested_version()) {
        (Some(bump), Some(old), Some(version)) => {
            format!("{counts}. Suggested bump: {}, from {old} to {version}.", bump.name())
        }
        _ => format!("{counts}."),
    }
}

fn places(finding: &Finding, show: impl Fn(&str) -> String) -> Vec<String> {
    let mut places: Vec<String> = finding.places.iter().map(|place| show(place)).collect();
    if places.len() > PLACES_SHOWN {
        let others = places.drain(PLACES_SHOWN - 1..).count();
        places.push(format!("and {others} other places"));
    }
    places
}

fn unmatched(provider: &ProviderChanges) -> impl Iterator<Item = String> {
    provider
        .unmatched
        .iter()
        .map(|name| format!("{} is acknowledged, but no breaking change has that name.", code(name)))
}

/// Advice, and the YAML that it speaks of.
fn acknowledgement(provider: &ProviderChanges) -> Option<(String, String)> {
    let names: indexmap::IndexSet<&str> = provider.unacknowledged().map(|finding| finding.name.as_str()).collect();
    let file = match (provider.name.split_once('@'), &provider.new_version) {
        (Some((name, _)), _) => format!("specs/{name}/provider.yaml"),
        (None, Some(_)) => format!("specs/{}/provider.yaml", provider.name),
        (None, None) => "another provider's provider.yaml".to_owned(),
    };
    let entries: String = names.iter().map(|name| format!("  - {name}\n")).collect();
    let subject = if names.len() == 1 { "this break is" } else { "these breaks are" };
    (!names.is_empty()).then(|| (format!("If {subject} intended, add to {file}:"), format!("acknowledged:\n{entries}")))
}
