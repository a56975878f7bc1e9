//! The changes between two models that stop a program from compiling against the constructs.

use std::collections::HashMap;

use super::names;
use super::surface::{Enum, Member, Module, Role, Struct, Surface, module_path};
use crate::model::{Owner, Provider, Type};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Break {
    /// Stable, and without spaces: the item's Rust path with dots, such as `resources.disk.Disk.size`.
    pub name: String,
    /// One sentence, with Rust names in backticks.
    pub message: String,
    /// The spec file that declared the item.
    pub file: String,
}

/// Nothing, unless the old provider had constructs.
pub fn breaking_changes(old: &Provider, new: &Provider) -> Vec<Break> {
    if !old.constructs {
        return Vec::new();
    }
    let settings_file = format!("specs/{}/provider.yaml", old.name);
    if !new.constructs {
        let message = "The construct crate is no longer generated.".to_owned();
        return vec![Break { name: "crate".to_owned(), message, file: settings_file }];
    }
    let (before, after) = (Surface::of(old), Surface::of(new));
    let mut breaks = Vec::new();
    for (owner, module) in &before.modules {
        let resource = module.structs.iter().find_map(|item| item.resource);
        let field = module.structs.iter().find_map(|item| item.object.fields.first());
        let site = resource.map(|resource| &resource.site).or(field.map(|field| &field.site));
        let file = site.map_or(settings_file.clone(), |site| site.file.to_string());
        let mut comparison = Comparison { owner, file, breaks: &mut breaks };
        match after.modules.get(owner) {
            Some(now) => comparison.module(module, now),
            None => comparison.add(&[], "is gone"),
        }
    }
    breaks
}

struct Comparison<'a> {
    owner: &'a Owner,
    file: String,
    breaks: &'a mut Vec<Break>,
}

impl Comparison<'_> {
    fn add(&mut self, item: &[&str], what: &str) {
        let mut path = module_path(self.owner);
        path.extend(item.iter().map(|name| name.to_string()));
        let message = format!("In the Rust constructs, `{}` {what}.", path.join("::"));
        self.breaks.push(Break { name: path.join("."), message, file: self.file.clone() });
    }

    fn module(&mut self, old: &Module, new: &Module) {
        let structs: HashMap<_, _> = new.structs.iter().map(|item| (&item.object.name, item)).collect();
        for item in &old.structs {
            match structs.get(&item.object.name) {
                Some(now) => self.structure(item, now),
                None => self.add(&[&item.object.name], "is gone"),
            }
        }
        let enums: HashMap<_, _> = new.enums.iter().map(|item| (&item.name, item)).collect();
        for item in &old.enums {
            match enums.get(&item.name) {
                Some(now) => self.enumeration(item, now),
                None => self.add(&[&item.name], "is gone"),
            }
        }
    }

    fn structure(&mut self, old: &Struct, new: &Struct) {
        let name = old.object.name.as_str();
        if old.is_configurable && !new.is_configurable {
            return self.add(&[name], "can no longer be configured");
        }
        let mut members: HashMap<_, _> = new.members.iter().map(|member| (&member.field.name, member)).collect();
        for member in &old.members {
            let change = members.remove(&member.field.name).map_or(Some("is gone".to_owned()), |now| {
                role_change(member.role, now.role, old.is_configurable).map(str::to_owned).or(type_change(member, now))
            });
            if let Some(change) = change {
                self.add(&[name, &names::accessor(&member.field.name)], &change);
            }
        }
        let added = new.with_role(Role::Required).filter(|member| members.contains_key(&member.field.name));
        for member in added.filter(|_| old.is_configurable) {
            self.add(&[name, &names::accessor(&member.field.name)], "is new and required");
        }
    }

    fn enumeration(&mut self, old: &Enum, new: &Enum) {
        let texts: HashMap<_, _> = new.variants.iter().map(|(name, text)| (name, text)).collect();
        for (variant, text) in &old.variants {
            match texts.get(variant) {
                None => self.add(&[&old.name, variant], "is gone"),
                Some(now) if *now != text => self.add(&[&old.name, variant], &format!("is {now:?}, not {text:?}")),
                Some(_) => {}
            }
        }
    }
}

fn role_change(old: Role, new: Role, was_configurable: bool) -> Option<&'static str> {
    match (old, new) {
        (Role::Required, Role::Optional) => Some("has left the required arguments"),
        (Role::Optional | Role::Output, Role::Required) if was_configurable => Some("is now required"),
        (Role::Required | Role::Optional, Role::Output) => Some("can no longer be set"),
        _ => None,
    }
}

fn type_change(old: &Member, new: &Member) -> Option<String> {
    let (old, new) = (type_text(old, &old.field.ty), type_text(new, &new.field.ty));
    (old != new).then(|| format!("changes from `{old}` to `{new}`"))
}

fn type_text(member: &Member, ty: &Type) -> String {
    match ty {
        Type::String | Type::Json | Type::Duration | Type::Quantity | Type::IntOrString => "String".to_owned(),
        Type::Int => "i64".to_owned(),
        Type::Float => "f64".to_owned(),
        Type::Bool => "bool".to_owned(),
        Type::List(element) => format!("List<{}>", type_text(member, element)),
        Type::Set(element) => format!("Set<{}>", type_text(member, element)),
        Type::Map(element) => format!("Map<{}>", type_text(member, element)),
        Type::Enum(_) => member.enum_name.clone().unwrap_or_default(),
        Type::Object(object) => format!("{}::{}", module_path(&object.owner).join("::"), object.name),
    }
}
