//! What a construct crate offers, by its Rust names. The emitter writes it and the diff compares it.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::names;
use crate::model::{Derived, Field, Kind, Mode, Object, Owner, Provider, Resource, Type};
use crate::syntax::naming;

pub struct Surface<'a> {
    pub modules: BTreeMap<&'a Owner, Module<'a>>,
}

/// The types of one spec file.
#[derive(Default)]
pub struct Module<'a> {
    pub structs: Vec<Struct<'a>>,
    pub enums: Vec<Enum<'a>>,
}

pub struct Struct<'a> {
    pub object: &'a Object,
    /// The resource whose whole block this is.
    pub resource: Option<&'a Resource>,
    /// Whether any configuration can hold it. If not, it only gives references their type.
    pub is_configurable: bool,
    pub members: Vec<Member<'a>>,
}

pub struct Member<'a> {
    pub field: &'a Field,
    pub role: Role,
    /// The name in this module of the enum that it is, or is a collection of.
    pub enum_name: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Required,
    Optional,
    Output,
}

pub struct Enum<'a> {
    pub name: String,
    pub field: &'a Field,
    /// Each variant's name and text.
    pub variants: Vec<(String, &'a str)>,
    /// Where it is defined, if the field also came to an earlier object by `include` or `from`.
    pub same_as: Option<(&'a Owner, String)>,
}

impl<'a> Surface<'a> {
    pub fn of(provider: &'a Provider) -> Self {
        let configurable = configurable(provider);
        let resources: HashMap<_, _> =
            provider.resources.iter().map(|resource| (identity(&resource.object), resource)).collect();
        let mut modules: BTreeMap<&Owner, Module> = BTreeMap::new();
        for object in provider.objects() {
            let is_configurable = configurable.contains(&identity(object));
            let member = |field| Member { field, role: role(object, field, is_configurable), enum_name: None };
            modules.entry(&object.owner).or_default().structs.push(Struct {
                object,
                resource: resources.get(&identity(object)).copied(),
                is_configurable,
                members: object.fields.iter().map(member).collect(),
            });
        }
        let mut defined = BTreeMap::new();
        for (owner, module) in &mut modules {
            module.name_enums();
            for item in &mut module.enums {
                let here = (*owner, item.name.clone());
                let first = defined.entry((&item.field.site, item.variants.clone())).or_insert_with(|| here.clone());
                item.same_as = (*first != here).then(|| first.clone());
            }
        }
        Surface { modules }
    }
}

impl Module<'_> {
    /// An enum is named after the path to its field, as an object is.
    fn name_enums(&mut self) {
        let mut taken: HashSet<String> = self.structs.iter().map(|item| item.object.name.clone()).collect();
        for item in &mut self.structs {
            let prefix = if is_whole_file(item.object) { "" } else { &item.object.name };
            for member in &mut item.members {
                let Type::Enum(values) = member.field.ty.innermost() else { continue };
                let name = names::enumeration(prefix, &member.field.name, &mut taken);
                member.enum_name = Some(name.clone());
                self.enums.push(Enum { name, field: member.field, variants: names::variants(values), same_as: None });
            }
        }
    }

    pub fn has_type(&self, name: &str) -> bool {
        self.structs.iter().any(|item| item.object.name == name) || self.enums.iter().any(|item| item.name == name)
    }
}

impl<'a> Struct<'a> {
    pub fn with_role(&self, role: Role) -> impl Iterator<Item = &Member<'a>> {
        self.members.iter().filter(move |member| member.role == role)
    }

    pub fn has_required(&self) -> bool {
        self.with_role(Role::Required).next().is_some()
    }
}

/// The path of a spec file's module from the crate's root.
pub fn module_path(owner: &Owner) -> Vec<String> {
    let (section, name) = match owner {
        Owner::Settings => return vec!["provider".to_owned()],
        Owner::Resource(Kind::Resource, name) => ("resources", name),
        Owner::Resource(Kind::DataSource, name) => ("data_sources", name),
        Owner::Resource(Kind::Ephemeral, name) => ("ephemeral", name),
        Owner::Type(name) => ("types", name),
    };
    vec![section.to_owned(), naming::module(name)]
}

pub fn is_whole_file(object: &Object) -> bool {
    object.name
        == naming::type_name(match &object.owner {
            Owner::Settings => "settings",
            Owner::Resource(_, name) | Owner::Type(name) => name,
        })
}

fn identity(object: &Object) -> (&Owner, &str) {
    (&object.owner, &object.name)
}

/// The objects that are reached without passing through an output.
fn configurable(provider: &Provider) -> HashSet<(&Owner, &str)> {
    let mut found = HashSet::new();
    let mut waiting: Vec<&Object> = provider.resources.iter().map(|resource| &*resource.object).collect();
    waiting.push(&provider.settings);
    while let Some(object) = waiting.pop() {
        if found.insert(identity(object)) {
            let arguments = object.fields.iter().filter(|field| field.is_settable());
            waiting.extend(arguments.filter_map(|field| field.ty.object()));
        }
    }
    found
}

fn role(object: &Object, field: &Field, is_configurable: bool) -> Role {
    let has_fallback = object.owner == Owner::Settings && (!field.env.is_empty() || field.default.is_some());
    // The blocks style lets `id` be written, as the old Go SDK did, but nothing reads it.
    let is_own_id = field.name == "id" && matches!(field.derived, Some(Derived::Read(_)));
    match field.mode {
        _ if !is_configurable || is_own_id => Role::Output,
        Mode::Output => Role::Output,
        Mode::Required if !has_fallback => Role::Required,
        Mode::Required | Mode::Optional | Mode::Computed => Role::Optional,
    }
}
