//! Where each spec file's code goes, and the modules that tie a crate together.

use std::collections::BTreeMap;

use proc_macro2::TokenStream;
use quote::quote;

use super::expr::literal;
use super::{file_with, rust_file};
use crate::Files;
use crate::model::{Hook, Kind, Object, Owner, Provider, Resource, Upgrade};
use crate::syntax::naming;

fn section_and_name(owner: &Owner) -> Option<(&'static str, &str)> {
    match owner {
        Owner::Settings => None,
        Owner::Resource(Kind::Resource, name) => Some(("resources", name)),
        Owner::Resource(Kind::DataSource, name) => Some(("data_sources", name)),
        Owner::Resource(Kind::Ephemeral, name) => Some(("ephemeral", name)),
        Owner::Type(name) => Some(("types", name)),
    }
}

pub(super) fn folder(owner: &Owner) -> String {
    section_and_name(owner).map(|(section, name)| format!("{section}/{}", naming::module(name))).unwrap_or_default()
}

/// The module's path from the crate's root.
pub(super) fn module_path(owner: &Owner) -> TokenStream {
    let names = section_and_name(owner)
        .map_or(vec!["settings"], |(section, name)| vec![section, name])
        .into_iter()
        .map(naming::ident);
    quote!(#(#names)::*)
}

/// The path to an item of `object`'s, such as its struct, from the same part of the module of `from`.
pub(super) fn item_path(object: &Object, part: &str, item: proc_macro2::Ident, from: &Owner) -> TokenStream {
    let (module, part) = (module_path(&object.owner), naming::ident(part));
    if object.owner == *from { quote!(#item) } else { quote!(crate::#module::#part::#item) }
}

pub(super) fn hook_path(hook: &Hook) -> TokenStream {
    let (file, function) = (naming::ident(&hook.file), hook.function.parse::<TokenStream>().unwrap_or_default());
    quote!(crate::hooks::#file::#function)
}

/// `main.rs`, `hooks.rs`, and a `mod.rs` for each section.
pub(super) fn indexes<'a>(
    provider: &Provider,
    owners: impl Iterator<Item = &'a Owner>,
    shared_steps: impl Iterator<Item = &'a str>,
) -> Files {
    let mut sections: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    let modules = owners.filter_map(section_and_name).chain(shared_steps.map(|name| ("steps", name)));
    modules.for_each(|(section, name)| sections.entry(section).or_default().push(name));
    let mut files = Files::new();
    for (section, names) in &sections {
        let inception = inception(names.contains(section));
        let names = names.iter().copied().map(naming::ident);
        files.insert(format!("src/{section}/mod.rs"), rust_file(quote!(#inception #(pub mod #names;)*)));
    }
    let mut modules: Vec<&str> = sections.into_keys().chain(["provider", "settings"]).collect();
    if !provider.hook_files.is_empty() {
        let paths = provider.hook_files.iter().map(|stem| format!("../../../specs/{}/hooks/{stem}.rs", provider.name));
        let names = provider.hook_files.iter().map(|stem| naming::ident(stem));
        let inception = inception(provider.hook_files.iter().any(|stem| stem == "hooks"));
        files.insert("src/hooks.rs".to_owned(), rust_file(quote!(#inception #(#[path = #paths] pub mod #names;)*)));
        modules.push("hooks");
    }
    modules.sort();
    let modules = modules.into_iter().map(naming::ident);
    let extras = extras(provider);
    let declared = quote!(let extras = specform_runtime::schema::Extras::NONE #extras;);
    let run = match &provider.original {
        None if extras.is_empty() => quote!(specform_runtime::main(&provider::PROVIDER)),
        None => quote!(#declared specform_runtime::main_with(&provider::PROVIDER, extras)),
        Some(crate::model::Original { source, versions }) => {
            quote!(#declared specform_runtime::main_with_original(&provider::PROVIDER, extras, #source, #versions))
        }
    };
    let main = quote! {
        #(mod #modules;)*
        fn main() -> std::process::ExitCode {
            #run
        }
    };
    files.insert("src/main.rs".to_owned(), file_with(&format!("The {} provider.", provider.name), &[], main));
    files
}

/// The calls that fill in the runtime's `Extras`.
fn extras(provider: &Provider) -> TokenStream {
    let meta = provider.provider_meta.iter().map(|object| naming::constant(&object.name));
    let has_facts = provider.resources.iter().any(|resource| !resource.identity_facts.is_empty());
    let facts = has_facts.then(|| quote!(.identity_facts(provider::IDENTITY_FACTS)));
    quote!(#(.provider_meta(&settings::#meta))* #facts)
}

/// A spec may well be called `schema` or `types`.
fn inception(happens: bool) -> Option<TokenStream> {
    happens.then(|| quote!(#![allow(clippy::module_inception)]))
}

pub(super) fn module_index(owner: &Owner, parts: &[&str], resource: Option<&Resource>) -> String {
    let inception = inception(section_and_name(owner).is_some_and(|(_, name)| parts.contains(&name)));
    let declarations = parts.iter().map(|part| {
        let name = naming::ident(part);
        if matches!(*part, "model" | "schema") { quote!(pub mod #name;) } else { quote!(mod #name;) }
    });
    let resource = resource.map(declaration);
    rust_file(quote!(#inception #(#declarations)* #resource))
}

fn declaration(resource: &Resource) -> TokenStream {
    let Resource { type_name, description, renamed_from, .. } = resource;
    let block = naming::constant(&resource.object.name);
    let deprecated = resource.deprecated.as_ref().map_or(quote!(None), |advice| quote!(Some(#advice)));
    let version = proc_macro2::Literal::u32_unsuffixed(resource.version);
    // The runtime takes the identity's version from the last upgrade that retypes one of its fields, which changes no value.
    let raising = resource.identity_version.checked_sub(1).zip(resource.identity.first());
    let raising = raising.map(|(from, name)| Upgrade { from, retype: vec![name.clone()], ..Upgrade::default() });
    let upgrades = resource.upgrades.iter().chain(&raising).map(upgrade);
    let identity = resource.identity.iter().filter_map(|name| resource.object.field(name)).map(|field| {
        let (name, required) =
            (&field.name, field.default.is_none() && field.default_from.is_none() && field.env.is_empty());
        quote!(Identity { field: #name, required: #required })
    });
    quote! {
        use specform_runtime::schema::*;

        pub static RESOURCE: Resource = Resource {
            name: #type_name,
            description: #description,
            deprecated: #deprecated,
            block: &schema::#block,
            version: #version,
            upgrades: &[#(#upgrades),*],
            renamed_from: &[#(#renamed_from),*],
            identity: &[#(#identity),*],
            lifecycle: &crud::LIFECYCLE,
        };
    }
}

fn upgrade(upgrade: &Upgrade) -> TokenStream {
    let renamed = upgrade.rename.iter().map(|(from, name)| {
        (from, from.rsplit_once('.').map_or(name.clone(), |(parent, _)| format!("{parent}.{name}")))
    });
    let moves = renamed
        .chain(upgrade.moves.iter().map(|(from, to)| (from, to.clone())))
        .map(|(from, to)| quote!(UpgradeStep::Move { from: #from, to: #to }));
    let folds = upgrade.fold.iter().map(|(from, to)| quote!(UpgradeStep::Fold { from: #from, to: #to }));
    let retypes = upgrade.retype.iter().map(|path| quote!(UpgradeStep::Retype(#path)));
    let defaults = upgrade
        .default
        .iter()
        .map(|(path, value)| (path, literal(value)))
        .map(|(path, value)| quote!(UpgradeStep::Default(#path, #value)));
    let removals = upgrade.remove.iter().map(|path| quote!(UpgradeStep::Remove(#path)));
    let steps = moves.chain(folds).chain(retypes).chain(defaults).chain(removals);
    let from = proc_macro2::Literal::u32_unsuffixed(upgrade.from);
    quote!(Upgrade { from: #from, steps: &[#(#steps),*] })
}
