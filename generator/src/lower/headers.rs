//! Lowers the headers of a lifecycle and of its calls.

use super::Lowering;
use super::context::Context;
use crate::model::*;
use crate::problem::Site;
use crate::spec::{self, IndexMap};

/// These say where a request goes and where it ends, which no value of a user's may decide.
const FRAMING: &[&str] = &["connection", "content-length", "host", "transfer-encoding"];

impl Lowering<'_> {
    pub(super) fn check_header_name(&mut self, name: &str, site: &Site) {
        let is_token = |byte: u8| byte.is_ascii_alphanumeric() || b"!#$%&'*+-.^_`|~".contains(&byte);
        if name.is_empty() || !name.bytes().all(is_token) {
            self.problem(site, format!("`{name}` is not the name of a header"), "write it like `X-Request-Id`");
        }
    }

    pub(super) fn headers(
        &mut self,
        written: &IndexMap<String, Vec<spec::Case>>,
        context: &Context,
        site: &Site,
    ) -> Vec<(String, Expr)> {
        for (index, name) in written.keys().enumerate() {
            self.check_header_name(name, &site.at(name));
            if FRAMING.contains(&name.to_lowercase().as_str()) {
                self.problem(&site.at(name), format!("`{name}` is set by the provider itself"), "remove it");
            } else if written.keys().take(index).any(|earlier| earlier.eq_ignore_ascii_case(name)) {
                self.problem(&site.at(name), format!("`{name}` is given twice"), "case does not matter; remove one");
            }
        }
        self.step_cases(written, context, site)
    }

    /// A step's headers, after those of its lifecycle that it leaves alone.
    pub(super) fn call_headers(&mut self, written: &spec::Step, context: &Context, site: &Site) -> Vec<(String, Expr)> {
        let own = self.headers(&written.headers, context, &site.at("headers"));
        let has_media_type = written.format.is_some_and(BodyFormat::is_for_requests);
        let is_overridden = |name: &str| {
            let mut taken = own.iter().map(|(name, _)| name.as_str()).chain(has_media_type.then_some("content-type"));
            taken.any(|taken| taken.eq_ignore_ascii_case(name))
        };
        let inherited: Vec<_> = context.headers.iter().filter(|(name, _)| !is_overridden(name)).cloned().collect();
        [inherited, own].concat()
    }
}
