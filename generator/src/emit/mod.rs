//! Emits a provider's Rust from the model.

mod apply;
pub(crate) mod comment;
mod crud;
mod expr;
mod layout;
mod mapping;
mod paths;
mod provider;
mod schema;
mod shared;
mod steps;
mod structs;

use std::collections::{BTreeMap, HashSet};

use proc_macro2::{TokenStream, TokenTree};
use quote::quote;
use rayon::prelude::*;

use self::shared::SharedSteps;
use crate::Files;
use crate::model::{Object, Owner, Provider, Scheme};

/// The `src/` of a provider's crate, by path from the crate's folder.
pub fn provider(provider: &Provider) -> Files {
    let mut owned: BTreeMap<&Owner, Vec<&Object>> = BTreeMap::new();
    let objects = provider.objects().into_iter().chain(provider.provider_meta.as_deref());
    objects.for_each(|object| owned.entry(&object.owner).or_default().push(object));
    let (modelled, shared) = (modelled(provider), SharedSteps::of(provider));
    let modules = owned.par_iter().flat_map_iter(|(owner, objects)| {
        let with_model: Vec<&Object> =
            objects.iter().copied().filter(|object| modelled.contains(&(&object.owner, &object.name))).collect();
        with_sources(module(provider, owner, objects, &with_model, &shared), provider.spec_file(owner))
    });
    let mut files: Files = modules.collect();
    files.extend(shared.files(provider));
    let mut general = layout::indexes(provider, owned.keys().copied(), shared.names());
    general.insert("src/provider.rs".to_owned(), provider::file(provider));
    files.extend(with_sources(general, provider.spec_file(&Owner::Settings)));
    files
}

/// The objects that need a struct: all that resources hold, except `timeouts`.
fn modelled(provider: &Provider) -> HashSet<(&Owner, &String)> {
    let mut found = HashSet::new();
    let mut waiting: Vec<&Object> = provider.resources.iter().map(|resource| &*resource.object).collect();
    while let Some(object) = waiting.pop() {
        if found.insert((&object.owner, &object.name)) {
            waiting.extend(structs::members(object).filter_map(|field| field.ty.object()));
        }
    }
    found
}

/// The files for one spec file.
fn module(
    provider: &Provider,
    owner: &Owner,
    objects: &[&Object],
    with_model: &[&Object],
    shared: &SharedSteps,
) -> Files {
    let resource = match owner {
        Owner::Settings => return Files::from([("src/settings.rs".to_owned(), schema::file(owner, objects))]),
        Owner::Resource(kind, name) => provider.resource(*kind, name),
        Owner::Type(_) => None,
    };
    let mut parts = vec![("schema", schema::file(owner, objects))];
    if !with_model.is_empty() {
        parts.extend([
            ("model", structs::file(owner, with_model)),
            ("expand", mapping::expand_file(with_model)),
            ("flatten", mapping::flatten_file(with_model)),
        ]);
    }
    parts.extend(resource.map(|resource| ("crud", crud::file(provider, resource, shared))));
    parts.sort();
    let names: Vec<&str> = parts.iter().map(|(name, _)| *name).collect();
    let index = layout::module_index(owner, &names, resource);
    parts
        .into_iter()
        .chain([("mod", index)])
        .map(|(name, text)| (format!("src/{}/{name}.rs", layout::folder(owner)), text))
        .collect()
}

/// The cargo features of the runtime that a provider needs.
pub fn runtime_features(provider: &Provider) -> Vec<&'static str> {
    let signs_in = |scheme: &str| provider.auth.iter().any(|auth| auth.scheme == Scheme::BuiltIn(scheme.to_owned()));
    let store = provider.endpoints.iter().any(|endpoint| endpoint.store);
    [
        ("entra", signs_in("entra")),
        ("google-auth", signs_in("google")),
        ("original", provider.original.is_some()),
        ("sigv4", signs_in("sigv4")),
        ("store", store),
        ("yaml", signs_in("kubernetes")),
    ]
    .into_iter()
    .filter_map(|(feature, needed)| needed.then_some(feature))
    .collect()
}

/// Whether the provider may use cryptography even in a test that reaches no real API. If not, such a test compiles
/// it without its default features, and so without the runtime's `tls`.
pub(crate) fn always_needs_tls(provider: &Provider) -> bool {
    // An edition is a default feature too.
    !(runtime_features(provider).is_empty() && provider.hook_files.is_empty() && provider.tls.is_empty())
        || provider.edition.name().is_some()
}

/// A formatted Rust file that starts with the banner, with a blank line between its items.
pub fn rust_file(tokens: TokenStream) -> String {
    let mut file: syn::File = syn::parse2(tokens).expect("the emitters write valid Rust");
    let items = std::mem::take(&mut file.items);
    let mut text = format!("// {}\n", crate::BANNER);
    if !file.attrs.is_empty() {
        text = format!("{text}\n{}", prettyplease::unparse(&file));
        file.attrs.clear();
    }
    let mut last_line_kind = None;
    for item in items {
        let line_kind = matches!(item, syn::Item::Use(_) | syn::Item::Mod(syn::ItemMod { content: None, .. }))
            .then(|| std::mem::discriminant(&item));
        if line_kind.is_none() || line_kind != last_line_kind {
            text.push('\n');
        }
        last_line_kind = line_kind;
        file.items = vec![item];
        text.push_str(&prettyplease::unparse(&file));
    }
    text
}

/// A file with a heading, and a `use` for each of `imports` whose last name the body mentions.
fn file_with(heading: &str, imports: &[&str], body: TokenStream) -> String {
    fn gather(tokens: TokenStream, names: &mut HashSet<String>) {
        let mut after_separator = false;
        for token in tokens {
            match &token {
                TokenTree::Group(group) => gather(group.stream(), names),
                TokenTree::Ident(name) if !after_separator => drop(names.insert(name.to_string())),
                _ => {}
            }
            // A name after a dot is a field or a method.
            after_separator = matches!(&token, TokenTree::Punct(punct) if punct.as_char() == '.');
        }
    }
    let mut names = HashSet::new();
    if imports.iter().any(|path| !path.ends_with('*')) {
        gather(body.clone(), &mut names);
    }
    let used =
        imports.iter().filter(|path| path.rsplit("::").next().is_some_and(|last| last == "*" || names.contains(last)));
    let used = used.map(|path| path.parse::<TokenStream>().expect("the emitters write valid paths"));
    let heading = format!(" {heading}");
    rust_file(quote! { #![doc = #heading] #(use #used;)* #body })
}

/// Adds a line below a file's banner that names the spec which it comes from.
pub(crate) fn with_source(mut text: String, spec_file: &str) -> String {
    if let Some(start) = text.find(crate::BANNER) {
        let marker = text[..start].rsplit('\n').next().unwrap_or_default();
        let line = format!("\n{marker}Source: {}", spec_file.escape_debug());
        text.insert_str(start + crate::BANNER.len(), &line);
    }
    text
}

pub(crate) fn with_sources(files: Files, spec_file: &str) -> Files {
    files.into_iter().map(|(path, text)| (path, with_source(text, spec_file))).collect()
}
