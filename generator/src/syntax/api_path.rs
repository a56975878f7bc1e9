//! Paths in an API's JSON: `spec.volumes[0].labels['example.com/tier']`.

use std::fmt;

use specform_core::path::{self, Step};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ApiStep {
    Key(String),
    /// `[0]`: the first element, which is sent as a list of one.
    First,
    /// `[]`: the rest of the path is read from each element.
    Each,
}

/// Empty for the object itself, which is written `.`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ApiPath(pub Vec<ApiStep>);

impl ApiPath {
    pub fn key(name: &str) -> Self {
        ApiPath(vec![ApiStep::Key(name.to_owned())])
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        let mut steps = Vec::new();
        let mut rest = if text == "." { return Ok(ApiPath(steps)) } else { text };
        loop {
            // Hooks may write a path more loosely than a spec may.
            let refusal = match rest.strip_prefix('.').filter(|_| !steps.is_empty()) {
                _ if ["['", "[0]", "[]"].iter().any(|start| rest.starts_with(start)) => None,
                _ if rest.starts_with('[') => Some("brackets hold nothing, 0 or a key in single quotes"),
                None if !steps.is_empty() => Some("a `.` is missing"),
                key => {
                    key.unwrap_or(rest).chars().next().is_none_or(|c| ".[".contains(c)).then_some("a key is missing")
                }
            };
            let (step, after) = refusal.map_or_else(|| path::split(rest).ok_or("a `']` is missing"), Err)?;
            steps.push(match step {
                Step::Key(key) => ApiStep::Key(key.to_owned()),
                Step::Index(_) => ApiStep::First,
                Step::Each => ApiStep::Each,
            });
            rest = after;
            if steps.len() > super::MAX_NESTING {
                return Err(format!("it nests more than {} deep", super::MAX_NESTING));
            }
            if rest.is_empty() {
                return Ok(ApiPath(steps));
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn join(&self, rest: &ApiPath) -> ApiPath {
        ApiPath([self.0.as_slice(), &rest.0].concat())
    }
}

/// The form that the runtime reads, in which the object itself is the empty text.
impl fmt::Display for ApiPath {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(position, step)| match step {
            ApiStep::Key(key) if key.is_empty() || key.contains(['.', '[']) => write!(out, "['{key}']"),
            ApiStep::Key(key) => write!(out, "{}{key}", if position == 0 { "" } else { "." }),
            ApiStep::First => out.write_str("[0]"),
            ApiStep::Each => out.write_str("[]"),
        })
    }
}
