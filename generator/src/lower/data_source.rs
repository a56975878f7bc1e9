//! Derives a data source's fields from a resource's.

use super::Lowering;
use crate::model::*;
use crate::problem::{Site, suggest};
use crate::spec;

impl Lowering<'_> {
    /// The resource that `from` names.
    pub(super) fn origin<'r>(
        &mut self,
        written: &spec::Resource,
        kind: Kind,
        earlier: &'r [Resource],
        site: &Site,
    ) -> Option<&'r Resource> {
        let managed = kind == Kind::Resource;
        let misplaced = [
            ("from", managed && written.from.is_some(), "a data source"),
            ("arguments", written.from.is_none() && !written.arguments.is_empty(), "a data source with `from`"),
            ("omit", written.from.is_none() && !written.omit.is_empty(), "a data source with `from`"),
            ("import", !managed && !written.import.is_empty(), "a managed resource"),
            ("upgrades", !managed && !written.upgrades.is_empty(), "a managed resource"),
            ("identity", !managed && !written.identity.is_empty(), "a managed resource"),
            ("identity_version", !managed && written.identity_version > 0, "a managed resource"),
            ("renamed_from", !managed && !written.renamed_from.is_empty(), "a managed resource"),
        ];
        for (key, _, home) in misplaced.iter().filter(|(_, misplaced, _)| *misplaced) {
            self.problem(&site.at(key), format!("only {home} can have `{key}`"), "remove it");
        }
        let name = written.from.as_ref().filter(|_| !managed)?;
        let resources = || earlier.iter().filter(|resource| resource.kind == Kind::Resource);
        let origin = resources().find(|resource| resource.name == *name);
        if origin.is_none() {
            let help = suggest(name, resources().map(|resource| &resource.name));
            self.problem(&site.at("from"), format!("there is no resource `{name}`"), help);
        }
        origin
    }

    /// Adds the resource's fields, except those that the data source declares for itself.
    pub(super) fn derive_fields(
        &mut self,
        object: &mut Object,
        written: &spec::Resource,
        origin: &Resource,
        site: &Site,
    ) {
        for (key, names) in [("arguments", &written.arguments), ("omit", &written.omit)] {
            for name in names.iter().filter(|name| origin.object.field(name).is_none()) {
                let help = suggest(name, origin.object.fields.iter().map(|field| &field.name));
                self.problem(&site.at(key), format!("`{}` has no field `{name}`", origin.name), help);
            }
        }
        let arguments = if written.arguments.is_empty() { &origin.identity } else { &written.arguments };
        let is_input_only =
            |field: &Field| field.is_timeouts() || field.write_only.is_some() || field.version_of.is_some();
        let mut fields: Vec<Field> = (origin.object.fields.iter())
            .filter(|field| {
                object.field(&field.name).is_none() && !written.omit.contains(&field.name) && !is_input_only(field)
            })
            .filter(|field| field.name != "id" || origin.id.is_none())
            .map(|field| derived_field(field, arguments.contains(&field.name)))
            .collect();
        fields.append(&mut object.fields);
        object.fields = fields;
        object.inherited_hook = origin.object.flatten_hook.clone();
    }
}

fn derived_field(field: &Field, is_argument: bool) -> Field {
    let output = Field {
        mode: Mode::Output,
        default: None,
        default_from: None,
        env: Vec::new(),
        derived: field.derived.clone().filter(|derived| matches!(derived, Derived::Read(_))),
        change: Change::Update,
        checks: Checks::default(),
        wire: Wire {
            send: None,
            update: None,
            sent_by_hook: false,
            also_send: Vec::new(),
            send_to: Vec::new(),
            link: None,
            ..field.wire.clone()
        },
        diff: Diff {
            equivalent: field.diff.equivalent.clone(),
            masked_as: field.diff.masked_as.clone(),
            unset_is_zero: field.diff.unset_is_zero,
            stays_null: field.diff.stays_null,
            ..Diff::default()
        },
        ..field.clone()
    };
    if !is_argument {
        return output;
    }
    let has_default = field.default.is_some() || field.default_from.is_some() || !field.env.is_empty();
    Field {
        mode: if has_default { Mode::Computed } else { Mode::Required },
        default: field.default.clone(),
        default_from: field.default_from.clone(),
        env: field.env.clone(),
        checks: field.checks.clone(),
        ..output
    }
}
