//! What an endpoint's calls are signed for.

use super::Lowering;
use crate::model::Template;
use crate::problem::{Site, suggest};
use crate::spec;

const MEMBERS: [&str; 2] = ["service", "region"];

impl Lowering<'_> {
    pub(super) fn signing(&mut self, written: &spec::Endpoint, site: &Site) -> Vec<(String, Template)> {
        let scheme = self.folder.provider.spec.auth.iter().find_map(|entry| entry.get("sigv4"));
        match scheme.filter(|_| !written.store) {
            None if !written.signing.is_empty() => {
                self.problem(site, "nothing signs this endpoint's calls", "add `sigv4` to `auth`, or remove `signing`");
            }
            Some(scheme) if !scheme.contains_key("service") && !written.signing.contains_key("service") => {
                let help = "give the scheme a `service`, or write `signing: { service: sqs }` here";
                self.problem(site, "`sigv4` needs the name of this endpoint's service", help);
            }
            _ => {}
        }
        let lower = |(name, text): (&String, &String)| {
            if !MEMBERS.contains(&name.as_str()) {
                self.problem(&site.at(name), format!("`signing` has no `{name}`"), suggest(name, MEMBERS));
            }
            (name.clone(), self.template(text, &site.at(name)))
        };
        written.signing.iter().map(lower).collect()
    }
}
