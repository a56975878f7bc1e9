//! `steps/NAME.rs`: the steps of one file in `steps/`, for every lifecycle that uses them.

use std::collections::BTreeMap;

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::paths::{Home, Need, needs};
use super::steps::{Compiler, imports};
use super::{comment, file_with, structs, with_source};
use crate::Files;
use crate::model::{Action, Group, Provider, Step};
use crate::syntax::naming;

/// Clippy objects to a function with more.
const MOST_PARAMETERS: usize = 7;

/// One way in which a file's steps come out. There are several only where its users differ in more than their named
/// paths: in their endpoint, say, or in where the API has a field.
struct Variant<'a> {
    group: &'a Group,
    users: Vec<&'a str>,
}

pub(super) struct SharedSteps<'a>(BTreeMap<&'a str, Vec<Variant<'a>>>);

impl<'a> SharedSteps<'a> {
    pub fn of(provider: &'a Provider) -> Self {
        let mut files: BTreeMap<&str, Vec<Variant>> = BTreeMap::new();
        for resource in &provider.resources {
            for step in resource.lifecycle.by_name().steps().flat_map(Step::flattened) {
                let Action::Group(group) = &step.action else { continue };
                let variants = files.entry(&group.name).or_default();
                match variants.iter_mut().find(|variant| variant.group.steps == group.steps) {
                    Some(variant) if variant.users.contains(&resource.type_name.as_str()) => {}
                    Some(variant) => variant.users.push(&resource.type_name),
                    None => variants.push(Variant { group, users: vec![&resource.type_name] }),
                }
            }
        }
        SharedSteps(files)
    }

    pub fn names(&self) -> impl Iterator<Item = &'a str> {
        self.0.keys().copied()
    }

    /// The path of the function for one use.
    pub fn function(&self, group: &Group) -> TokenStream {
        let index = self.0[group.name.as_str()].iter().position(|variant| variant.group.steps == group.steps);
        let (module, function) = (naming::ident(&group.name), function_name(index.expect("every use was gathered")));
        quote!(steps::#module::#function)
    }

    pub fn files(&self, provider: &Provider) -> Files {
        let file = |(name, variants): (&&str, &Vec<Variant>)| {
            let text = with_source(self.file(variants, provider), &variants[0].group.file);
            (format!("src/steps/{}.rs", naming::module(name)), text)
        };
        self.0.iter().map(file).collect()
    }

    fn file(&self, variants: &[Variant], provider: &Provider) -> String {
        let compiler = Compiler { provider, shared: self, home: Home::SharedSteps };
        let functions = variants.iter().enumerate().map(|(index, Variant { group, users })| {
            let users = (variants.len() > 1).then(|| format!("As they come out for `{}`.", users.join("`, `")));
            let doc = comment::doc([group.description.as_str()].into_iter().chain(users.as_deref()));
            let (name, body) = (function_name(index), compiler.statements(&group.steps));
            let run = structs::parameter("run", !body.is_empty());
            let parameters: Vec<TokenStream> = needs(&group.steps).into_iter().map(Need::parameter).collect();
            let allow = (parameters.len() >= MOST_PARAMETERS).then(|| quote!(#[allow(clippy::too_many_arguments)]));
            quote! {
                #doc
                #allow
                pub fn #name(#run: &Run, #(#parameters),*) -> Result {
                    #body
                    Ok(())
                }
            }
        });
        let steps = variants.iter().flat_map(|variant| &variant.group.steps);
        let heading = format!("What `use: {}` runs.", variants[0].group.name);
        file_with(&heading, &imports(steps), quote!(#(#functions)*))
    }
}

fn function_name(index: usize) -> Ident {
    if index == 0 { format_ident!("perform") } else { format_ident!("perform_{}", index + 1) }
}
