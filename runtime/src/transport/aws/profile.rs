//! AWS's shared `config` and `credentials` files.

use crate::{Value, settings};

/// The sections of all files, by a heading such as `profile work` or `sso-session acme`.
pub(super) struct Sections(std::collections::BTreeMap<String, Value>);

impl Sections {
    /// Later files win, key by key. A file that is missing has no sections.
    pub fn read(paths: impl Iterator<Item = String>) -> Self {
        let mut sections = Sections(Default::default());
        paths.for_each(|path| sections.add(&settings::read_file(&path).unwrap_or_default()));
        sections
    }

    pub fn get(&self, kind: &str, name: &str) -> Option<&Value> {
        self.0.get(&format!("{kind} {name}"))
    }

    fn add(&mut self, text: &str) {
        let mut heading = String::new();
        // A key without a value, and its indent. The keys that are indented below it are kept as `KEY/THEIRS`.
        let mut parent: Option<(String, usize)> = None;
        for whole in text.lines().filter(|line| !line.trim_start().starts_with(['#', ';'])) {
            let (line, indent) = (whole.trim(), whole.len() - whole.trim_start().len());
            if let Some((inside, _)) = line.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
                let (kind, name) = match inside.trim().split_once([' ', '\t']) {
                    Some((kind @ ("profile" | "sso-session" | "services"), name)) => (kind, name),
                    _ => ("profile", inside),
                };
                (heading, parent) = (format!("{kind} {}", unquoted(name.trim())), None);
                self.0.entry(heading.clone()).or_insert_with(Value::object);
            } else if let Some(((key, value), section)) = line.split_once('=').zip(self.0.get_mut(&heading)) {
                let (key, value) = (key.trim().to_lowercase(), unquoted(uncommented(value)));
                match parent.as_ref().filter(|(_, outer)| indent > *outer) {
                    Some((parent, _)) => section.set(&format!("{parent}/{key}"), value.into()),
                    None if value.is_empty() => parent = Some((key, indent)),
                    None => {
                        parent = None;
                        section.set(&key, value.into());
                    }
                }
            }
        }
    }
}

fn uncommented(value: &str) -> &str {
    let starts = [" #", " ;", "\t#", "\t;"].iter().filter_map(|mark| value.find(mark));
    value[..starts.min().unwrap_or(value.len())].trim()
}

fn unquoted(text: &str) -> &str {
    let inside = |quote: char| text.strip_prefix(quote)?.strip_suffix(quote).filter(|inside| !inside.contains(quote));
    inside('"').or(inside('\'')).unwrap_or(text)
}
