//! Paths in an API's JSON: `spec.volumes[0].labels['example.com/tier']`.

use std::fmt;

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
            if let Some(quoted) = rest.strip_prefix("['") {
                let (key, after) = quoted.split_once("']").ok_or("a `']` is missing")?;
                steps.push(ApiStep::Key(key.to_owned()));
                rest = after;
            } else if let Some(after) = rest.strip_prefix("[0]") {
                steps.push(ApiStep::First);
                rest = after;
            } else if let Some(after) = rest.strip_prefix("[]") {
                steps.push(ApiStep::Each);
                rest = after;
            } else if rest.starts_with('[') {
                return Err("brackets hold nothing, 0 or a key in single quotes".to_owned());
            } else {
                let name = if steps.is_empty() { rest } else { rest.strip_prefix('.').ok_or("a `.` is missing")? };
                let (key, after) = name.split_at(name.find(['.', '[']).unwrap_or(name.len()));
                if key.is_empty() {
                    return Err("a key is missing".to_owned());
                }
                steps.push(ApiStep::Key(key.to_owned()));
                rest = after;
            }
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
