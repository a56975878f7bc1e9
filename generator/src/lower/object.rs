//! Lowers objects and types, sharing each file in `types/` between its uses.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Lowering, MAX_FIELDS};
use crate::model::{ApiPath, Field, Json, Object, Owner, Type};
use crate::problem::{Site, suggest};
use crate::spec::{self, IndexMap};
use crate::syntax::naming;
use crate::syntax::{Collection, MAX_NESTING, TypeName};

const BUILT_IN: [&str; 10] =
    ["string", "int", "float", "bool", "enum", "json", "duration", "quantity", "int_or_string", "object"];

/// What resources, shared types and inline objects have in common.
pub(super) struct Members<'a> {
    pub fields: &'a IndexMap<String, spec::Field>,
    pub fields_site: Site,
    pub include: &'a [String],
    pub rules: &'a [spec::Rule],
    pub constants: &'a IndexMap<String, Json>,
    pub hooks: &'a spec::Hooks,
}

/// Where in its file an object is declared.
#[derive(Clone)]
pub(super) struct Position {
    pub owner: Owner,
    /// The names of the fields that lead to it; none for the file's own object.
    pub path: Vec<String>,
}

/// An object's size with shared types expanded.
#[derive(Clone, Copy, Default)]
pub(super) struct Extent {
    fields: usize,
    depth: usize,
}

impl Lowering<'_> {
    pub(super) fn object(
        &mut self,
        members: &Members,
        position: &Position,
        description: String,
        site: &Site,
    ) -> Object {
        let mut object = Object {
            owner: position.owner.clone(),
            name: self.type_name(position),
            description,
            // Fields are large, so room to grow would be much of the generator's memory. One more is for `id`.
            fields: Vec::with_capacity(members.fields.len() + 1),
            rules: self.rules(members.rules, &site.at("rules")),
            constants: self.constants(members.constants, &site.at("constants")),
            expand_hook: self.hook(
                members.hooks.expand.as_ref(),
                &["&Model", "&mut Outgoing"],
                &site.at("hooks").at("expand"),
            ),
            flatten_hook: self.hook(
                members.hooks.flatten.as_ref(),
                &["&mut Model", "&Incoming"],
                &site.at("hooks").at("flatten"),
            ),
            ..Object::default()
        };
        for (name, field) in members.fields {
            self.add_field(&mut object, name, field, position, &members.fields_site.at(name));
        }
        for name in members.include {
            self.include(&mut object, name, &site.at("include"));
        }
        self.drop_repeats(&mut object.fields, site);
        if position.path.is_empty() {
            self.place_moved(&mut object, site);
        }
        self.check_extent(&mut object, site);
        object
    }

    fn include(&mut self, object: &mut Object, name: &str, site: &Site) {
        if !self.folder.types.contains_key(name) {
            return self.problem(
                site,
                format!("there is no shared type `{name}`"),
                suggest(name, self.folder.types.keys()),
            );
        }
        let included = self.shared_type(name, site);
        if included.expand_hook.is_some() || included.flatten_hook.is_some() {
            self.problem(
                site,
                format!("`{name}` has hooks, so it cannot be included"),
                "move its hooks to the object that includes it",
            );
        }
        object.fields.extend(included.fields.iter().cloned());
        object.rules.extend(included.rules.iter().cloned());
        object.constants.extend(included.constants.iter().cloned());
    }

    fn drop_repeats(&mut self, fields: &mut Vec<Field>, site: &Site) {
        let mut names = HashSet::new();
        fields.retain(|field| {
            let first = names.insert(field.name.clone());
            if !first {
                let message = format!("`{}` is a field twice; the second comes from {}", field.name, field.site.file);
                self.problem(&site.at("fields").at(&field.name), message, "rename or remove one of them");
            }
            first
        });
    }

    /// Empties an object that is past a limit, so that nothing after has to walk it.
    fn check_extent(&mut self, object: &mut Object, site: &Site) {
        let mut extent = Extent { fields: object.fields.len(), depth: 1 };
        for inner in object.fields.iter().filter_map(|field| field.ty.object()) {
            let inner = self.extents.get(&(inner.owner.clone(), inner.name.clone())).copied().unwrap_or_default();
            extent = Extent { fields: extent.fields + inner.fields, depth: extent.depth.max(inner.depth + 1) };
        }
        if extent.fields > MAX_FIELDS || extent.depth > MAX_NESTING {
            let message = match extent.depth > MAX_NESTING {
                true => format!("objects nest more than {MAX_NESTING} deep from here"),
                false => format!("this has more than {MAX_FIELDS} fields once shared types are expanded"),
            };
            self.problem(&site.at("fields"), message, "give a large or deep part the type `json`");
            (object.fields, object.rules, extent) = Default::default();
        }
        self.extents.insert((object.owner.clone(), object.name.clone()), extent);
    }

    /// A name from the object's path alone, so that adding a field renames nothing.
    pub(super) fn type_name(&mut self, position: &Position) -> String {
        let wanted = naming::type_name(&match &position.owner {
            _ if !position.path.is_empty() => position.path.join("_"),
            Owner::Settings => "settings".to_owned(),
            Owner::Resource(_, name) | Owner::Type(name) => name.clone(),
        });
        let mut candidates = std::iter::once(wanted.clone()).chain((2..).map(|number| format!("{wanted}{number}")));
        let free = candidates.find(|name| self.type_names.insert((position.owner.clone(), name.to_lowercase())));
        free.unwrap_or(wanted)
    }

    pub(super) fn shared_type(&mut self, name: &str, used_at: &Site) -> Arc<Object> {
        if let Some(object) = self.types.get(name) {
            return object.clone();
        }
        if let Some(start) = self.open_types.iter().position(|open| open == name) {
            let cycle = format!("{} -> {name}", self.open_types[start..].join(" -> "));
            self.problem(
                used_at,
                format!("the type `{name}` contains itself: {cycle}"),
                "cut the cycle with a field of type `json`",
            );
            return Arc::default();
        }
        if self.open_types.len() > MAX_NESTING {
            self.problem(
                used_at,
                format!("shared types nest more than {MAX_NESTING} deep here"),
                "give a deep part the type `json`",
            );
            return Arc::default();
        }
        let file = &self.folder.types[name];
        let (shared, site) = (&file.spec, Site::file(&file.path));
        if self.check_name(name, &site) && (BUILT_IN.contains(&name) || ["list", "set", "map"].contains(&name)) {
            self.problem(&site, format!("`{name}` is a built-in type"), "rename the file");
        }
        self.check_hook_kinds(&shared.hooks, &["expand", "flatten"], "a shared type", &site);
        let members = Members {
            fields: &shared.fields,
            fields_site: site.at("fields"),
            include: &shared.include,
            rules: &shared.rules,
            constants: &shared.constants,
            hooks: &shared.hooks,
        };
        self.open_types.push(name.to_owned());
        let position = Position { owner: Owner::Type(name.to_owned()), path: Vec::new() };
        let mut object = self.object(&members, &position, shared.description.clone().unwrap_or_default(), &site);
        if let Some(under) = &shared.under {
            let prefix = self.api_path(under, &site.at("under"));
            api_paths(&mut object).for_each(|path| *path = prefix.join(path));
        }
        let object = Arc::new(object);
        self.open_types.pop();
        self.types.insert(name.to_owned(), object.clone());
        object
    }

    pub(super) fn field_type(&mut self, field: &spec::Field, position: &Position, site: &Site) -> Option<Type> {
        let has_members = field.fields.is_some() || !field.include.is_empty();
        let written = TypeName::parse(field.ty.as_deref().unwrap_or("object"))
            .map_err(|why| {
                self.problem(&site.at("type"), format!("this is not a type: {why}"), "write it like `list<string>`")
            })
            .ok()?;
        let element = match written.element.as_deref().filter(|_| field.ty.is_some()) {
            Some(name) => name,
            None if has_members => "object",
            None if !field.values.is_empty() => "enum",
            None => {
                let help = match &field.ty {
                    Some(bare) => format!("name the elements' type, as in `{bare}<string>`, or give it `fields`"),
                    None => "add a type such as `type: string`, or give it `fields`".to_owned(),
                };
                self.problem(&site.at("type"), "the type is missing", help);
                return None;
            }
        };
        if has_members && element != "object" {
            self.problem(
                &site.at("type"),
                format!("`{element}` cannot have `fields` or `include`"),
                "remove them, or make the type `object` or `list`",
            );
        }
        let ty = self.element_type(element, field, position, site)?;
        Some(written.collections.iter().rev().fold(ty, |element, collection| match collection {
            Collection::List => Type::List(Box::new(element)),
            Collection::Set => Type::Set(Box::new(element)),
            Collection::Map => Type::Map(Box::new(element)),
        }))
    }

    fn element_type(&mut self, name: &str, field: &spec::Field, position: &Position, site: &Site) -> Option<Type> {
        Some(match name {
            "string" | "enum" if !field.values.is_empty() => Type::Enum(field.values.clone()),
            "enum" => {
                self.problem(&site.at("type"), "an enum needs values", "add them, as in `values: [SMALL, LARGE]`");
                return None;
            }
            "string" => Type::String,
            "int" => Type::Int,
            "float" => Type::Float,
            "bool" => Type::Bool,
            "json" => Type::Json,
            "duration" => Type::Duration,
            "quantity" => Type::Quantity,
            "int_or_string" => Type::IntOrString,
            "object" => {
                let (no_fields, no_constants) = Default::default();
                let members = Members {
                    fields: field.fields.as_ref().unwrap_or(&no_fields),
                    fields_site: site.at("fields"),
                    include: &field.include,
                    rules: &field.rules,
                    constants: &no_constants,
                    hooks: &field.hooks,
                };
                Type::Object(Arc::new(self.object(
                    &members,
                    position,
                    field.description.clone().unwrap_or_default(),
                    site,
                )))
            }
            _ if self.folder.types.contains_key(name) => Type::Object(self.shared_type(name, &site.at("type"))),
            _ => {
                let known = BUILT_IN.into_iter().chain(self.folder.types.keys().map(String::as_str));
                let help = match name {
                    "integer" => "did you mean `int`?".to_owned(),
                    "number" => "use `int` or `float`".to_owned(),
                    "boolean" => "did you mean `bool`?".to_owned(),
                    _ => suggest(name, known),
                };
                self.problem(&site.at("type"), format!("there is no type `{name}`"), help);
                return None;
            }
        })
    }
}

/// Every API path that starts at the object.
pub(super) fn api_paths(object: &mut Object) -> impl Iterator<Item = &mut ApiPath> {
    let members = object.fields.iter_mut().map(|field| &mut field.wire).flat_map(|wire| {
        let places = [&mut wire.send, &mut wire.read, &mut wire.update, &mut wire.reply_at].into_iter().flatten();
        let places = places.chain(wire.send_to.iter_mut().map(|(path, _)| path));
        places.chain(wire.also_send.iter_mut().chain(&mut wire.tag).map(|(path, _)| path))
    });
    members.chain(object.constants.iter_mut().map(|(path, _)| path))
}
