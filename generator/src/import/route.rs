//! A call's path: `projects/{project}/clusters/{id}:scale`.

use std::fmt;

use crate::syntax::{Part, Template};

/// The text around and between the parameters, of which there is one fewer.
#[derive(Clone, Debug)]
pub struct Route {
    texts: Vec<String>,
    pub parameters: Vec<String>,
}

impl Route {
    pub fn parse(path: &str) -> Self {
        let mut route = Route { texts: Vec::new(), parameters: Vec::new() };
        let mut rest = path.trim_start_matches('/');
        while let Some((text, (name, after))) =
            rest.split_once('{').and_then(|(text, inside)| Some((text, inside.split_once('}')?)))
        {
            route.texts.push(text.to_owned());
            route.parameters.push(name.trim_matches(['+', '*']).to_owned());
            rest = after;
        }
        route.texts.push(rest.to_owned());
        route
    }

    /// The same for paths that differ only in their parameters' names, a `.json` or a final slash.
    pub fn pattern(&self) -> String {
        self.texts.join("{}").trim_end_matches('/').trim_end_matches(".json").to_owned()
    }

    /// The segments that hold no parameter, apart from `api` and versions.
    pub fn nouns(&self) -> Vec<String> {
        let is_version = |segment: &str| segment.trim_start_matches('v').starts_with(|c: char| c.is_ascii_digit());
        let is_noun =
            |segment: &&str| !segment.contains("{}") && !is_version(segment) && !["", "api"].contains(segment);
        self.pattern().split('/').filter(is_noun).map(str::to_owned).collect()
    }

    /// The segment just before a parameter, unless that is a parameter too.
    pub fn noun_before(&self, parameter: usize) -> Option<&str> {
        self.texts[parameter].trim_end_matches('/').rsplit('/').next().filter(|noun| !noun.is_empty())
    }

    /// The text before the first parameter, less its last segment: `v1/` for `v1/projects/{project}`.
    pub fn base(&self) -> &str {
        self.texts[0].trim_end_matches('/').rfind('/').map_or("", |slash| &self.texts[0][..=slash])
    }

    /// A spec's template, with these fields in place of the parameters.
    pub fn template(&self, fields: &[String]) -> String {
        self.fill(&fields.iter().map(|field| format!("{{{field}}}")).collect::<Vec<_>>())
    }

    /// The same with a template of its own for each parameter.
    pub fn fill(&self, values: &[String]) -> String {
        let escape = |text: &String| Template(vec![Part::Text(text.clone())]).to_string();
        let tail = values.iter().zip(&self.texts[1..]).map(|(value, text)| format!("{value}{}", escape(text)));
        std::iter::once(escape(&self.texts[0])).chain(tail).collect()
    }
}

impl fmt::Display for Route {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.template(&self.parameters))
    }
}
