//! Lowers `original`, the provider that serves the types which have no spec.

use specform_core::versions::Constraint;

use super::Lowering;
use crate::model::Original;
use crate::problem::Site;
use crate::spec;

impl Lowering<'_> {
    pub(super) fn original(&mut self, written: &spec::Original, site: &Site) -> Original {
        let address = regex_lite::Regex::new("^([a-zA-Z0-9][a-zA-Z0-9.:-]*/)?[a-zA-Z0-9-]+/[a-zA-Z0-9-]+$");
        if !address.is_ok_and(|address| address.is_match(&written.source)) {
            self.problem(
                &site.at("source"),
                "this is not a provider's registry address",
                format!("write it like `source: hashicorp/{}`", self.folder.name),
            );
        }
        let versions = written.versions.as_deref().unwrap_or_default().trim();
        if Constraint::parse(versions).is_none() {
            self.problem(
                &site.at("versions"),
                "this is not a constraint on versions",
                "write it like `\"~> 7.33\"` or `\">= 1.2, < 3\"`",
            );
        }
        Original { source: written.source.to_ascii_lowercase(), versions: versions.to_owned() }
    }
}
