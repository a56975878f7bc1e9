//! Parses the strings of a spec, noting a problem for each that does not parse.

use std::time::Duration;

use super::Lowering;
use crate::model::{ApiPath, Expr, Json, Operator, Template};
use crate::problem::Site;
use crate::spec::{Case, IndexMap};
use crate::syntax::naming;

impl Lowering<'_> {
    fn parsed<T>(&mut self, result: Result<T, String>, what: &str, example: &str, site: &Site) -> Option<T> {
        result
            .map_err(|why| {
                self.problem(site, format!("this is not {what}: {why}"), format!("write it like `{example}`"))
            })
            .ok()
    }

    pub(super) fn condition(&mut self, text: &Option<String>, site: &Site) -> Option<Expr> {
        self.parsed(Expr::parse(text.as_ref()?), "a condition", "old.size > size and not set(name)", site)
    }

    pub(super) fn template(&mut self, text: &str, site: &Site) -> Template {
        self.parsed(Template::parse(text), "a template", "projects/{project}/things", site).unwrap_or_default()
    }

    pub(super) fn api_path(&mut self, text: &str, site: &Site) -> ApiPath {
        let parsed = self.parsed(ApiPath::parse(text), "a path", "spec.labels['example.com/tier']", site);
        parsed.unwrap_or_else(|| ApiPath::key(text))
    }

    pub(super) fn api_paths(&mut self, texts: &[String], site: &Site) -> Vec<ApiPath> {
        texts.iter().map(|text| self.api_path(text, site)).collect()
    }

    pub(super) fn constants(&mut self, entries: &IndexMap<String, Json>, site: &Site) -> Vec<(ApiPath, Json)> {
        entries.iter().map(|(path, value)| (self.api_path(path, &site.at(path)), value.clone())).collect()
    }

    pub(super) fn duration(&mut self, text: Option<&String>, site: &Site) -> Option<Duration> {
        const YEAR: Duration = Duration::from_secs(365 * 24 * 60 * 60);
        let parsed = humantime::parse_duration(text?).map_err(|why| why.to_string());
        let bounded =
            parsed.and_then(|length| if length > YEAR { Err("it is over a year".to_owned()) } else { Ok(length) });
        self.parsed(bounded, "a duration", "1h30m", site)
    }

    pub(super) fn pattern(&mut self, text: &Option<String>, site: &Site) -> Option<String> {
        let compiled = regex_lite::Regex::new(text.as_ref()?).map_err(|why| why.to_string());
        self.parsed(compiled, "a regular expression", "^[a-z][a-z0-9-]*$", site).and(text.clone())
    }

    /// Data in which every string is a template.
    pub(super) fn value(&mut self, value: &Json, site: &Site) -> Expr {
        let expr = match value {
            Json::String(text) => return self.template(text, site).into_expr(),
            Json::Array(items) => {
                Expr::List(items.iter().enumerate().map(|(index, item)| self.value(item, &site.at(index))).collect())
            }
            Json::Object(entries) => {
                Expr::Object(entries.iter().map(|(key, item)| (key.clone(), self.value(item, &site.at(key)))).collect())
            }
            scalar => return Expr::Literal(scalar.clone()),
        };
        let plain =
            !value.to_string().contains("{{") && expr.children().iter().all(|child| matches!(child, Expr::Literal(_)));
        if plain { Expr::Literal(value.clone()) } else { expr }
    }

    pub(super) fn cases(&mut self, cases: &[Case], site: &Site) -> Vec<Expr> {
        let lower = |(index, case): (usize, &Case)| {
            let site = if cases.len() == 1 { site.clone() } else { site.at(index) };
            let value = self.value(&case.value, &site.at("value"));
            match self.condition(&case.condition, &site.at("if")) {
                Some(condition) => Expr::When(Box::new(condition), Box::new(value)),
                None => value,
            }
        };
        cases.iter().enumerate().map(lower).collect()
    }

    /// The first of the cases that gives a value.
    pub(super) fn first_case(&mut self, cases: &[Case], site: &Site) -> Option<Expr> {
        self.cases(cases, site).into_iter().reduce(|first, next| first.binary(Operator::Fallback, next))
    }

    pub(super) fn named_cases(&mut self, entries: &IndexMap<String, Vec<Case>>, site: &Site) -> Vec<(String, Expr)> {
        entries
            .iter()
            .filter_map(|(name, cases)| Some((name.clone(), self.first_case(cases, &site.at(name))?)))
            .collect()
    }

    /// Whether the name can be used, in Terraform and in Rust.
    pub(super) fn check_name(&mut self, name: &str, site: &Site) -> bool {
        let valid = naming::is_snake_case(name) && name.len() <= 128;
        if !valid {
            let snake = heck::ToSnakeCase::to_snake_case(name);
            let help = match naming::is_snake_case(&snake) && snake != name {
                true => format!("call it `{snake}`"),
                false => "start with a letter, and use up to 128 lower-case letters, digits and single underscores"
                    .to_owned(),
            };
            self.problem(site, format!("`{name}` is not a valid name"), help);
        }
        valid
    }
}
