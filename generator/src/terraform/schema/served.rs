//! The schema that a provider will serve once it is built from its specs.
//!
//! This follows the runtime's `protocol/schema.rs`. A test compares the two on every shipped provider and fixture.

use super::{Element, Identity, Member, Schema, Syntax, TypeSchema};
use crate::model::{Field, Kind, Mode, Object, Provider, Resource, Style, Type};

impl Schema {
    pub fn of(provider: &Provider) -> Schema {
        let root = Place { style: provider.style, ..Place::default() };
        let served = |resource: &Resource| ((resource.kind, resource.type_name.clone()), root.resource(resource));
        Schema {
            name: provider.name.clone(),
            settings: Place { settings: true, ..root }.members(&provider.settings, Syntax::Block),
            types: provider.resources.iter().map(served).collect(),
            ..Schema::default()
        }
    }
}

/// What a field inherits from its surroundings.
#[derive(Clone, Copy, Default)]
struct Place {
    style: Style,
    settings: bool,
    managed: bool,
    output: bool,
    /// Inside a sensitive block, which has no such flag of its own.
    sensitive: bool,
}

impl Place {
    fn resource(self, resource: &Resource) -> TypeSchema {
        let managed = resource.kind == Kind::Resource;
        let mut members = Place { managed, ..self }.members(&resource.object, Syntax::Block);
        // The old SDK lets a resource's `id` be set, and then pays it no heed.
        for id in members.iter_mut().filter(|member| member.name == "id" && managed && self.style == Style::Blocks) {
            id.settable = true;
        }
        TypeSchema {
            version: resource.version,
            deprecated: resource.deprecated.clone(),
            members,
            identity: (managed && !resource.identity.is_empty()).then(|| identity(resource)),
            ..TypeSchema::default()
        }
    }

    fn members(self, object: &Object, holder: Syntax) -> Vec<Member> {
        let inside = |field: &Field| Place { output: self.output || field.mode == Mode::Output, ..self };
        object.fields.iter().map(|field| inside(field).member(field, holder)).collect()
    }

    fn member(self, field: &Field, holder: Syntax) -> Member {
        let mut collections = collections(&field.ty);
        let nests = field.ty.object().is_some() && collections.len() <= 1;
        let is_listed = self.style == Style::Blocks && nests && !field.single_block && collections != ["map"];
        let syntax = match holder {
            Syntax::Block if (is_listed || field.single_block) && !self.output => Syntax::Block,
            Syntax::Block | Syntax::Nested if nests && self.style == Style::Attributes => Syntax::Nested,
            _ => Syntax::Plain,
        };
        let is_list_of_one = is_listed && collections.is_empty();
        collections.extend(is_list_of_one.then_some("list"));
        let inside = Place {
            style: if is_listed || field.single_block { self.style } else { Style::Attributes },
            sensitive: self.sensitive || (field.sensitive && syntax == Syntax::Block),
            ..self
        };
        let element = match field.ty.innermost() {
            Type::Object(object) => Element::Object(inside.members(object, syntax)),
            Type::Int | Type::Float => Element::Number,
            Type::Bool => Element::Bool,
            _ => Element::String,
        };

        let from_elsewhere = self.settings && (!field.env.is_empty() || field.default.is_some());
        let required = !self.output && field.mode == Mode::Required && !from_elsewhere;
        let write_only = field.write_only.is_some() && self.managed && !self.output;
        let is_filled = !required && !write_only && !self.settings && self.provider_fills(field);
        let holds_blocks = self.style == Style::Blocks && (is_listed || field.single_block);
        let hides_members = syntax == Syntax::Plain && !holds_blocks && holds_secret(&field.ty);
        let is_block = syntax == Syntax::Block;
        Member {
            name: field.name.clone(),
            collections,
            element,
            syntax,
            required,
            settable: !self.output,
            computed: !is_block && (self.output || is_filled),
            sensitive: !is_block && (self.sensitive || field.sensitive || hides_members),
            write_only,
            min_items: if is_block && required { field.checks.min_items.unwrap_or(1).max(1) } else { 0 },
            max_items: if is_list_of_one || (field.single_block && required) {
                Some(1)
            } else {
                field.checks.max_items
            }
            .filter(|_| is_block),
            deprecated: field.deprecated.clone(),
            ..Member::default()
        }
    }

    fn provider_fills(self, field: &Field) -> bool {
        let is_planned = field.default.is_some()
            || field.default_from.is_some()
            || field.diff.keep_if.is_some()
            || field.derived.is_some();
        field.mode == Mode::Computed || (is_planned && self.style == Style::Attributes)
    }
}

fn collections(ty: &Type) -> Vec<&'static str> {
    let word = |ty: &Type| match ty {
        Type::List(_) => Some("list"),
        Type::Set(_) => Some("set"),
        Type::Map(_) => Some("map"),
        _ => None,
    };
    std::iter::successors(Some(ty), |ty| ty.element()).filter_map(word).collect()
}

fn holds_secret(ty: &Type) -> bool {
    ty.object().is_some_and(|object| object.fields.iter().any(|field| field.sensitive || holds_secret(&field.ty)))
}

fn identity(resource: &Resource) -> Identity {
    let mut names: Vec<String> = resource.identity_names().cloned().collect();
    names.sort();
    let version = resource.identity_upgrades().map(|from| from + 1).fold(resource.identity_version, u32::max);
    Identity { version, names }
}
