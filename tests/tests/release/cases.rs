//! Each file in tests/changes/ is a change to specs and the report on it. `INSTA_UPDATE=always` rewrites the reports.
//!
//! A line that starts with `-` is in the old specs, one with `+` in the new, and one with a space in both. They go to
//! the `fields` of [`POOL`], or after a line `# file: PATH` to that file of the provider.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use specform::diff::{self, Changes, Rule, Severity};
use specform::load::Sources;
use specform_tests::root;

const REPORT: &str = "\n# report\n";

pub const PROVIDER: &str = "format: 1
version: 1.2.0
settings:
  endpoint: string
endpoints:
  api: { url: 'https://api.example.com/', setting: endpoint }
";

const POOL: &str = "resource: node_pool
id: pools/{name}
lifecycle:
  create: { post: pools }
  update: { patch: '{id}' }
fields:
  name: { type: string, required: true, immutable: true }
  note: string
";

pub struct Case {
    pub name: String,
    change: String,
    report: String,
}

impl Case {
    pub fn named(name: &str) -> Case {
        let text = fs::read_to_string(root().join(format!("tests/changes/{name}.txt"))).unwrap();
        let (change, report) = text.split_once(REPORT).unwrap_or((&text, ""));
        Case { name: name.to_owned(), change: change.to_owned(), report: report.to_owned() }
    }

    /// The files on the side that `mark` stands for, by path in the provider's folder.
    pub fn files(&self, mark: char) -> BTreeMap<&str, String> {
        let mut files = BTreeMap::from([("provider.yaml", PROVIDER.to_owned()), ("node_pool.yaml", POOL.to_owned())]);
        let mut file = "node_pool.yaml";
        for line in self.change.lines() {
            if let Some(path) = line.strip_prefix("# file: ") {
                file = path;
                files.remove(file);
            } else if let Some(line) = line.strip_prefix([' ', mark]) {
                *files.entry(file).or_default() += &format!("{line}\n");
            }
        }
        files
    }

    pub fn changes(&self) -> Changes {
        let sources = |mark| -> Sources {
            self.files(mark).into_iter().map(|(path, text)| (format!("specs/acme/{path}"), text)).collect()
        };
        diff::compare("HEAD", &sources('-'), &sources('+')).unwrap_or_else(|error| panic!("{}: {error}", self.name))
    }
}

fn all() -> impl Iterator<Item = Case> {
    let files = fs::read_dir(root().join("tests/changes")).unwrap();
    files.map(|file| Case::named(file.unwrap().path().file_stem().unwrap().to_str().unwrap()))
}

fn findings(changes: &Changes) -> impl Iterator<Item = &diff::Finding> {
    changes.providers.iter().flat_map(|provider| &provider.findings)
}

#[test]
fn each_change_gets_its_report() {
    let mut differing = Vec::new();
    for case in all() {
        let report = anstream::adapter::strip_str(&diff::text(&case.changes())).to_string();
        if report == case.report {
            continue;
        }
        if std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
            let path = root().join(format!("tests/changes/{}.txt", case.name));
            fs::write(path, format!("{}{REPORT}{report}", case.change)).unwrap();
        } else {
            differing.push(format!("--- {} expects\n{}--- and gets\n{report}", case.name, case.report));
        }
    }
    assert!(differing.is_empty(), "{}", differing.join("\n"));
}

/// Holds even if someone accepts new reports without reading them.
#[test]
fn a_case_is_judged_as_its_name_says() {
    let mut wrong = Vec::new();
    for case in all() {
        let changes = case.changes();
        let worst = findings(&changes).map(|finding| finding.severity).min().map_or("none", Severity::name);
        if !case.name.starts_with(&format!("{worst}-")) {
            wrong.push(format!("{} is {worst}", case.name));
        }
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn each_rule_has_a_case_and_is_in_the_manual() {
    let seen: BTreeSet<Rule> =
        all().flat_map(|case| findings(&case.changes()).map(|finding| finding.rule).collect::<Vec<_>>()).collect();
    let manual = fs::read_to_string(root().join("docs/reviewing.md")).unwrap();
    let lacking = |rule: &&Rule| !seen.contains(rule) || !manual.contains(&format!("`{}`", rule.name()));
    assert_eq!(Rule::ALL.iter().filter(lacking).collect::<Vec<_>>(), [&Rule::Reworded; 0]);
}

#[test]
fn pasting_the_printed_names_acknowledges_every_break() {
    for mut case in all().filter(|case| case.name.starts_with("breaking-") && !case.change.contains("acknowledged")) {
        let Some(provider) = case.files('+').remove("provider.yaml") else { continue };
        let report = diff::text(&case.changes());
        let names = &report[report.find("acknowledged:").unwrap()..];
        let marked = |mark, text: &str| text.lines().map(|line| format!("{mark}{line}\n")).collect::<String>();
        let old = marked('-', &case.files('-')["provider.yaml"]);
        case.change += &format!("\n# file: provider.yaml\n{old}{}{}", marked('+', &provider), marked('+', names));
        assert_eq!(case.changes().unacknowledged(), 0, "{}", case.name);
    }
}

#[test]
fn the_other_formats() {
    let changes = Case::named("breaking-mixed").changes();
    insta::assert_snapshot!("markdown", diff::markdown(&changes));
    insta::assert_snapshot!("json", diff::json(&changes));
}

#[test]
fn an_acknowledged_translation_stays_so_in_any_order() {
    let unacknowledged = |pairs: &str, name: &str| {
        let provider = format!("{PROVIDER}acknowledged: ['wire-changed:node_pool.tier={name}']\n").replace('\n', "\n ");
        let fields = format!("-  tier: string\n+  tier: {{ type: string, translate: {{ {pairs} }} }}");
        let change = format!("{fields}\n# file: provider.yaml\n {provider}");
        Case { name: pairs.to_owned(), change, report: String::new() }.changes().unacknowledged()
    };
    let name = "translate.high.H.translate.low.L";
    assert_eq!([unacknowledged("low: L, high: H", name), unacknowledged("high: H, low: L", name)], [0, 0]);
    assert_eq!(unacknowledged("low: L, high: X", name), 1);
    // As the first release named it.
    assert_eq!(unacknowledged("low: L, high: H", "cf7b9f"), 0);
}
