//! Lowers a resource's file: its fields, id, import formats, timeouts and state upgrades.

use std::sync::Arc;

use super::Lowering;
use super::context::shorten_links;
use super::object::{Members, Position};
use super::typing::{PLAN, View};
use crate::model::*;
use crate::problem::{Site, suggest};
use crate::spec;

/// Meta-arguments of a resource block.
const RESERVED_FIELDS: &[&str] =
    &["count", "for_each", "depends_on", "provider", "lifecycle", "provisioner", "connection", "locals"];

pub(super) fn example_folder(resource: &Resource) -> String {
    match resource.kind {
        Kind::Resource => resource.name.clone(),
        Kind::DataSource => format!("data.{}", resource.name),
        Kind::Ephemeral => format!("ephemeral.{}", resource.name),
    }
}

/// The top-level fields that these values name, each once.
pub(super) fn fields_named<'a>(values: impl Iterator<Item = &'a Expr>) -> Vec<String> {
    let names =
        values.flat_map(Expr::refs).filter(|reference| reference.space == Space::New && !reference.path.contains('.'));
    names.map(|reference| reference.path.clone()).collect::<indexmap::IndexSet<_>>().into_iter().collect()
}

impl Lowering<'_> {
    /// Managed resources come first, so that data sources can be derived from them.
    pub(super) fn resources(&mut self, provider: &Provider) -> Vec<Resource> {
        let mut files: Vec<_> =
            self.folder.resources.iter().filter_map(|file| Some((self.kind_and_name(file)?, file))).collect();
        files.sort_by_key(|(key, _)| *key);
        let mut resources: Vec<Resource> = Vec::new();
        for ((kind, name), file) in files {
            match resources.last().filter(|last| last.kind == kind && last.name == name) {
                Some(twin) => self.problem(
                    &Site::file(&file.path),
                    format!("`{name}` is also declared in {}", twin.site.file),
                    "rename or remove one of them",
                ),
                None => resources.push(self.resource(kind, name, file, provider, &resources)),
            }
        }
        self.check_sweeps(&resources);
        resources
    }

    fn kind_and_name<'f>(&mut self, file: &'f File<spec::Resource>) -> Option<(Kind, &'f str)> {
        let (written, site) = (&file.spec, Site::file(&file.path));
        let keys = [
            ("resource", Kind::Resource, &written.resource),
            ("data_source", Kind::DataSource, &written.data_source),
            ("ephemeral", Kind::Ephemeral, &written.ephemeral),
        ];
        let named: Vec<_> =
            keys.into_iter().filter_map(|(key, kind, name)| Some((key, kind, name.as_deref()?))).collect();
        let [(key, kind, name)] = named[..] else {
            let help = "start it with one of `resource: NAME`, `data_source: NAME` and `ephemeral: NAME`; a shared type goes in types/";
            self.problem(&site, "the file must declare one thing", help);
            return None;
        };
        self.check_name(name, &site.at(key)).then_some((kind, name))
    }

    fn resource(
        &mut self,
        kind: Kind,
        name: &str,
        file: &File<spec::Resource>,
        provider: &Provider,
        earlier: &[Resource],
    ) -> Resource {
        let (written, site) = (&file.spec, Site::file(&file.path));
        let members = Members {
            fields: &written.fields,
            fields_site: site.at("fields"),
            include: &written.include,
            rules: &written.rules,
            constants: &written.constants,
            hooks: &written.hooks,
        };
        let position = Position { owner: Owner::Resource(kind, name.to_owned()), path: Vec::new() };
        let description = written.description.as_deref().unwrap_or_default().trim().to_owned();
        let mut object = self.object(&members, &position, description.clone(), &site);
        self.check_reserved(&object, RESERVED_FIELDS, "a resource block");
        let hooks: &[&str] =
            if kind == Kind::Resource { &["expand", "flatten", "plan"] } else { &["expand", "flatten"] };
        self.check_hook_kinds(&written.hooks, hooks, "this file", &site);

        let origin = self.origin(written, kind, earlier, &site);
        if let Some(origin) = origin {
            self.derive_fields(&mut object, written, origin, &site);
        }
        let mut id = written.id.as_ref().map(|id| self.template(id, &site.at("id")));
        id = id.or_else(|| origin.filter(|_| object.field("id").is_none())?.id.clone());
        if let Some(id) = &mut id {
            shorten_links(id, &object, &object);
            self.check_template(
                id,
                View { here: &object, root: &object, settings: &provider.settings, spaces: PLAN },
                &site.at("id"),
            );
            self.add_id(&mut object, id, provider.style, &site);
        }
        self.add_timeouts(&mut object, &written.lifecycle, &position, &site.at("lifecycle").at("timeouts"));
        for field in object.fields.iter_mut().filter(|field| !field.is_read() && field.is_settable()) {
            // The old SDK gives zero values only to what a read sets.
            field.diff.unset_is_zero = false;
        }
        self.check_references(&object, &provider.settings);

        let mut resource = Resource {
            kind,
            name: name.to_owned(),
            type_name: format!("{}_{name}", provider.name),
            description,
            deprecated: written.deprecated.clone(),
            object: Arc::new(object),
            id,
            version: written.version,
            identity_version: written.identity_version,
            upgrades: written.upgrades.clone(),
            renamed_from: written.renamed_from.iter().map(|old| format!("{}_{old}", provider.name)).collect(),
            site,
            ..Resource::default()
        };
        resource.examples = self.folder.examples.get(&example_folder(&resource)).cloned().unwrap_or_default();
        resource.lifecycle = self.lifecycle(written, &resource, origin, provider);
        resource.identity = identity(&resource);
        if kind == Kind::Resource {
            self.add_to_identity(written, &mut resource, provider);
            resource.imports = self.imports(written, &resource);
            self.check_upgrades(&resource);
            self.check_coverage(&resource, provider);
        }
        resource
    }

    fn add_id(&mut self, object: &mut Object, id: &Template, style: Style, site: &Site) {
        if let Some(field) = object.field("id") {
            return self.problem(
                &field.site,
                "the resource has both an `id` template and a field `id`",
                "remove the template, or rename the field and add `api: id`",
            );
        }
        let can_change = |name: &String| {
            object
                .field(name)
                .is_some_and(|field| field.is_settable() && !matches!(field.change, Change::Replace | Change::Refuse))
        };
        let mutable: Vec<Expr> =
            fields_named(id.values()).iter().filter(|name| can_change(name)).map(|name| Expr::field(name)).collect();
        object.fields.push(Field {
            name: "id".to_owned(),
            description: format!("Its id, in the form `{}`.", plain(id)),
            // The old SDK lets `id` be set, and then pays it no heed.
            mode: if style == Style::Blocks { Mode::Computed } else { Mode::Output },
            derived: Some(Derived::Read(Expr::Text(id.clone()))),
            wire: Wire { place: Place::Local, ..Wire::default() },
            diff: Diff {
                changes_if: (!mutable.is_empty()).then_some(Expr::Call(Function::Changed, mutable)),
                ..Diff::default()
            },
            site: site.at("id"),
            ..Field::default()
        });
    }

    fn add_timeouts(&mut self, object: &mut Object, lifecycle: &spec::Lifecycle, parent: &Position, site: &Site) {
        const PHASES: [&str; 5] = ["create", "read", "update", "delete", "default"];
        if lifecycle.timeouts.is_empty() {
            return;
        }
        if let Some(field) = object.field("timeouts").filter(|_| !lifecycle.fixed_timeouts) {
            return self.problem(
                &field.site,
                "`lifecycle.timeouts` already makes a block `timeouts`",
                "rename the field and add `api: timeouts`",
            );
        }
        let local =
            Field { wire: Wire { place: Place::Local, ..Wire::default() }, site: site.clone(), ..Field::default() };
        let mut fields = Vec::new();
        for (phase, length) in &lifecycle.timeouts {
            if !PHASES.contains(&phase.as_str()) {
                self.problem(&site.at(phase), format!("there is no phase `{phase}`"), suggest(phase, PHASES));
            }
            let what = if phase == "default" { "a phase with no limit of its own" } else { phase };
            fields.push(Field {
                name: phase.clone(),
                description: format!("How long {what} may take. Defaults to `{length}`."),
                ty: Type::Duration,
                ..local.clone()
            });
        }
        if lifecycle.fixed_timeouts {
            return;
        }
        let name = self.type_name(&Position { path: vec!["timeouts".to_owned()], ..parent.clone() });
        let description = "Time limits, as durations such as `45m`.".to_owned();
        let timeouts =
            Object { owner: object.owner.clone(), name, description: description.clone(), fields, ..Object::default() };
        object.fields.push(Field {
            name: "timeouts".to_owned(),
            description,
            ty: Type::Object(Arc::new(timeouts)),
            single_block: true,
            ..local
        });
    }

    fn imports(&mut self, written: &spec::Resource, resource: &Resource) -> Vec<Template> {
        let site = resource.site.at("import");
        if resource.lifecycle.read.is_empty() {
            if !written.import.is_empty() {
                self.problem(
                    &site,
                    "a resource that is never read cannot be imported",
                    "add `lifecycle.read`, or remove `import`",
                );
            }
            return Vec::new();
        }
        let has_default =
            |field: &Field| field.default.is_some() || field.default_from.is_some() || !field.env.is_empty();
        let is_key = |value: &Expr| matches!(value, Expr::Ref(reference) if reference.space == Space::New && resource.object.field(&reference.path).is_some_and(|field| field.ty.element().is_none() && field.ty.object().is_none()));
        let lacking = |format: &Template| {
            let named = fields_named(format.values());
            resource
                .identity
                .iter()
                .find(|name| !named.contains(name) && !resource.object.field(name).is_some_and(has_default))
        };
        let mut formats: Vec<Template> =
            resource.id.iter().map(plain).filter(|id| id.values().all(is_key) && lacking(id).is_none()).collect();
        for (index, text) in written.import.iter().enumerate() {
            let (format, site) = (self.template(text, &site.at(index)), site.at(index));
            if let Some(value) = format.values().find(|value| !is_key(value)) {
                self.problem(
                    &site,
                    format!("`{value}` is not a top-level text or number field"),
                    suggest(&value.to_string(), &resource.identity),
                );
            } else if let Some(name) = lacking(&format).filter(|_| !can_find(resource, &format)) {
                self.problem(
                    &site,
                    format!("this form lacks `{name}`, which the read needs"),
                    format!("add `{{{name}}}`, or give the field a default"),
                );
            }
            // The id's own form takes the place that it is listed in.
            formats.retain(|earlier| *earlier != format);
            formats.push(format);
        }
        if formats.is_empty() {
            let placeholders: Vec<String> = resource.identity.iter().map(|name| format!("{{{name}}}")).collect();
            formats.extend(Template::parse(&if placeholders.is_empty() {
                resource.name.clone()
            } else {
                placeholders.join("/")
            }));
        }
        formats
    }

    fn check_upgrades(&mut self, resource: &Resource) {
        let site = resource.site.at("upgrades");
        if !resource
            .upgrades
            .iter()
            .map(|upgrade| upgrade.from)
            .eq(resource.version.saturating_sub(resource.upgrades.len() as u32)..resource.version)
        {
            let help = "list one upgrade from each earlier version, in order, and set `version` to one more than the last `from`";
            self.problem(&site, format!("the upgrades do not lead up to version {}", resource.version), help);
        }
        if resource.identity_upgrades().any(|from| from < resource.identity_version) {
            let message = "the CLI would not apply this change of the identity, whose version stays the same";
            self.problem(&site, message, format!("make it in an upgrade from version {}", resource.identity_version));
        }
        // Earlier upgrades name fields that may since have gone, so only the last can be checked.
        let Some((index, last)) = resource.upgrades.iter().enumerate().next_back() else { return };
        let renamed = last
            .rename
            .iter()
            .map(|(path, name)| path.rsplit_once('.').map_or(name.clone(), |(parent, _)| format!("{parent}.{name}")));
        let kept = renamed.filter(|path| !last.moves.keys().any(|moved| path.starts_with(moved.as_str())));
        let mut paths = Vec::new();
        resource.object.walk(&mut |parents, field| paths.push(dotted(parents, field)));
        for path in kept
            .chain(
                last.moves.values().chain(last.fold.values()).chain(&last.retype).chain(last.default.keys()).cloned(),
            )
            .filter(|path| !paths.contains(path))
        {
            self.problem(&site.at(index), format!("there is no field `{path}` to upgrade to"), suggest(&path, &paths));
        }
    }
}

/// A field's path without list indexes.
pub(super) fn dotted(parents: &[&Field], field: &Field) -> String {
    parents.iter().map(|parent| parent.name.as_str()).chain([field.name.as_str()]).collect::<Vec<_>>().join(".")
}

/// An id's template as the user thinks of it, with fields rather than their short names.
fn plain(id: &Template) -> Template {
    let mut id = id.clone();
    for value in id.values_mut() {
        if let Expr::Call(Function::Name, arguments) = value
            && let [argument] = &arguments[..]
        {
            *value = argument.clone();
        }
    }
    id
}

/// The fields by which a call picks its object.
fn looked_up_by(call: &Call) -> Vec<String> {
    let values = call.query.iter().map(|(_, value)| value).chain(call.matching.iter().map(|(_, value)| value));
    fields_named(call.path.values().chain(values))
}

/// Whether an import id of this form has all that one of the calls of `find` needs.
fn can_find(resource: &Resource, form: &Template) -> bool {
    let named = fields_named(form.values());
    let mut calls = resource.lifecycle.find.iter().flat_map(Step::flattened).filter_map(Step::call);
    calls.any(|call| looked_up_by(call).iter().all(|name| named.contains(name)))
}

fn identity(resource: &Resource) -> Vec<String> {
    let steps = resource.lifecycle.read.first().map(Step::flattened).unwrap_or_default();
    let names = match steps.iter().find_map(|step| step.call()) {
        Some(call) => looked_up_by(call),
        None if steps.is_empty() => Vec::new(),
        None => fields_named(resource.id.iter().flat_map(Template::values)),
    };
    let is_key =
        |field: &Field| field.wire.place != Place::Local && field.ty.element().is_none() && field.ty.object().is_none();
    names.into_iter().filter(|name| resource.object.field(name).is_some_and(is_key)).collect()
}
