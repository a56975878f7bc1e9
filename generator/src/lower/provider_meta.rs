//! Lowers the arguments of a module's `provider_meta` block.

use std::sync::Arc;

use super::Lowering;
use super::object::{Members, Position};
use crate::model::{Object, Owner};
use crate::problem::Site;
use crate::spec::{self, IndexMap};

impl Lowering<'_> {
    pub(super) fn provider_meta(&mut self, fields: &IndexMap<String, spec::Field>, site: &Site) -> Option<Arc<Object>> {
        if fields.is_empty() {
            return None;
        }
        for (name, field) in fields {
            let plain =
                spec::Field { ty: field.ty.clone(), description: field.description.clone(), ..Default::default() };
            if *field != plain || !matches!(field.ty.as_deref(), Some("string" | "list<string>")) {
                let help = "give it `type: string` or `type: list<string>`, and at most a `description`";
                self.problem(&site.at(name), "an argument of `provider_meta` is plain text", help);
                return None;
            }
        }
        let (constants, hooks) = Default::default();
        let members = Members {
            fields,
            fields_site: site.clone(),
            include: &[],
            rules: &[],
            constants: &constants,
            hooks: &hooks,
        };
        let position = Position { owner: Owner::Settings, path: vec!["provider_meta".to_owned()] };
        let mut object = self.object(&members, &position, String::new(), site);
        object.fields.iter_mut().for_each(|field| field.diff.unset_is_zero = false);
        Some(Arc::new(object))
    }
}
