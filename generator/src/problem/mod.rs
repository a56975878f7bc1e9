//! What is wrong with a spec, and where.

pub mod failure;
pub mod report;

use std::fmt::{self, Display};
use std::sync::Arc;

/// A file and a path of keys in it. A list's index is a key too.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Site {
    /// The file's path from the project's root.
    pub file: Arc<str>,
    pub keys: Vec<String>,
}

impl Site {
    pub fn file(path: &str) -> Self {
        Site { file: path.into(), keys: Vec::new() }
    }

    pub fn at(&self, key: impl Display) -> Self {
        let mut site = self.clone();
        site.keys.push(key.to_string());
        site
    }
}

impl Display for Site {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}: {}", self.file, self.keys.join("."))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    /// It may go deeper than the file does; the deepest key that is there is shown.
    pub site: Site,
    pub message: String,
    /// The likely fix.
    pub help: String,
}

impl Problem {
    pub fn new(site: &Site, message: impl Into<String>, help: impl Into<String>) -> Self {
        Problem { site: site.clone(), message: message.into(), help: help.into() }
    }
}

/// Help for a name that matches nothing: the nearest choice, or else a list of them.
pub fn suggest<S: AsRef<str>>(name: &str, choices: impl IntoIterator<Item = S>) -> String {
    const LISTED: usize = 12;
    let choices: Vec<String> = choices.into_iter().map(|choice| choice.as_ref().to_owned()).collect();
    let distance = |choice: &&String| strsim::damerau_levenshtein(&name.to_lowercase(), &choice.to_lowercase());
    match choices.iter().min_by_key(distance) {
        None => "there are none to choose from; declare it first".to_owned(),
        Some(nearest) if distance(&nearest) <= name.len().div_ceil(3) => format!("did you mean `{nearest}`?"),
        Some(_) => {
            let listed: Vec<String> = choices.iter().take(LISTED).map(|choice| format!("`{choice}`")).collect();
            format!("use one of {}{}", listed.join(", "), if choices.len() > LISTED { ", ..." } else { "" })
        }
    }
}
