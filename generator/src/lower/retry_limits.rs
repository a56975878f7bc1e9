//! Lowers a provider's `retry_limits`.

use super::Lowering;
use super::typing::{Shape, View};
use crate::model::{Expr, Json};
use crate::problem::Site;
use crate::spec::{IndexMap, RetryLimit};

impl Lowering<'_> {
    pub(super) fn retry_limits(
        &mut self,
        written: &IndexMap<String, RetryLimit>,
        view: View,
        site: &Site,
    ) -> Vec<(String, Expr)> {
        written.iter().map(|(error, limit)| (error.clone(), self.limit(error, limit, view, &site.at(error)))).collect()
    }

    fn limit(&mut self, error: &str, limit: &RetryLimit, view: View, site: &Site) -> Expr {
        if error != "unanswered" && !(400..600).any(|status: u16| status.to_string() == error) {
            self.problem(site, format!("`{error}` is no kind of error"), "write a status such as 429, or `unanswered`");
        }
        let mut members = Vec::new();
        let pause = limit.pause.clone().map(Json::from);
        for (key, value, shape) in [("times", &limit.times, Shape::Number), ("pause", &pause, Shape::Text)] {
            let value = match value {
                Some(Json::String(text)) => self.template(text, &site.at(key)).into_expr(),
                Some(literal) => Expr::Literal(literal.clone()),
                None => continue,
            };
            self.expect(&value, shape, view, &site.at(key));
            members.push((key.to_owned(), value));
        }
        if limit.pause.as_ref().is_some_and(|pause| !pause.contains('{')) {
            self.duration(limit.pause.as_ref(), &site.at("pause"));
        }
        Expr::Object(members)
    }
}
