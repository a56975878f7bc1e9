//! Lowers what a resource's `identity` adds to the fields that its read needs.

use super::Lowering;
use super::typing::{Shape, View};
use crate::model::*;
use crate::spec;

impl Lowering<'_> {
    pub(super) fn add_to_identity(&mut self, written: &spec::Resource, resource: &mut Resource, provider: &Provider) {
        let (site, object) = (resource.site.at("identity"), resource.object.clone());
        for (name, value) in self.named_cases(&written.identity, &site) {
            let site = site.at(&name);
            self.check_name(&name, &site);
            let spaces = &[Space::New, Space::Provider, Space::Session];
            let view = View { here: &object, root: &object, settings: &provider.settings, spaces };
            self.expect(&value, Shape::Text, view, &site);
            if value
                .refs()
                .iter()
                .any(|it| it.space == Space::New && object.field(&it.path).is_some_and(|it| it.sensitive))
            {
                self.problem(&site, "an identity is not kept secret", "name no sensitive field in it");
            }
            match object.field(&name) {
                None => resource.identity_facts.push((name, value)),
                Some(_) if value != Expr::field(&name) => self.problem(
                    &site,
                    format!("`{name}` is a field, so the identity holds that field's value"),
                    format!("write `{name}: \"{{{name}}}\"`, or give the member another name"),
                ),
                Some(_) if resource.identity.contains(&name) => {}
                Some(_) => resource.identity.push(name),
            }
        }
        if resource.identity.is_empty() && !resource.identity_facts.is_empty() {
            self.problem(&site, "no field tells one object from another", "add one, as in `name: \"{name}\"`");
        }
    }
}
