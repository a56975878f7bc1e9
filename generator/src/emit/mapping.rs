//! `expand.rs` and `flatten.rs`: where each member goes in the API's JSON, and in what form.

use proc_macro2::TokenStream;
use quote::quote;

use super::expr::{AT, literal};
use super::layout::hook_path;
use super::structs::{members, name, parameter};
use crate::model::forms::Form;
use crate::model::{Field, Object};
use crate::syntax::naming;

const IMPORTS: &[&str] = &["specform_runtime::Value", "specform_runtime::api::*", "super::model"];

pub(super) fn expand_file(objects: &[&Object]) -> String {
    let impls = objects.iter().map(|object| {
        let constants = object
            .constants
            .iter()
            .map(|(path, value)| (path.to_string(), literal(value)))
            .map(|(path, value)| quote!(api.put(#path, &#value);));
        let hook = object.expand_hook.as_ref().map(hook_path).map(|hook| quote!(#hook(self, api);));
        let statements: Vec<TokenStream> = constants.chain(members(object).flat_map(puts)).chain(hook).collect();
        let (name, api) = (name(object), parameter("api", !statements.is_empty()));
        quote! {
            impl Expand for model::#name {
                fn expand(&self, #api: &mut Outgoing) {
                    #(#statements)*
                }
            }
        }
    });
    super::file_with("From the model to the API.", IMPORTS, quote!(#(#impls)*))
}

fn puts(field: &Field) -> Vec<TokenStream> {
    let member = naming::ident(&field.name);
    let put = field.wire.send.as_ref().map(ToString::to_string).map(|path| match &forms(field, Form::encodes)[..] {
        [] => quote!(api.put(#path, &self.#member);),
        forms => quote!(api.put_as(#path, &self.#member, &[#(#forms),*]);),
    });
    let along = field.wire.also_send.iter().map(|(path, value)| (path.to_string(), literal(value)));
    let along = along.map(|(path, value)| quote!(api.put_along(&self.#member, #path, &#value);));
    let formulas = field.wire.send_to.iter().map(|(path, value)| (path.to_string(), AT.value_closure(value)));
    let formulas = formulas.map(|(path, formula)| quote!(api.send_to(#path, self, #formula);));
    put.into_iter().chain(along).chain(formulas).collect()
}

pub(super) fn flatten_file(objects: &[&Object]) -> String {
    let impls = objects.iter().map(|object| {
        let inherited = object.inherited_hook.as_ref().map(hook_path).map(|hook| quote!(api.borrow_hook(self, #hook);));
        let hook = object.flatten_hook.as_ref().map(hook_path).map(|hook| quote!(#hook(self, api);));
        let statements: Vec<TokenStream> = members(object).filter_map(get).chain(inherited).chain(hook).collect();
        let (name, api) = (name(object), parameter("api", !statements.is_empty()));
        quote! {
            impl Flatten for model::#name {
                fn flatten(&mut self, #api: &Incoming) {
                    #(#statements)*
                }
            }
        }
    });
    super::file_with("From the API to the model.", IMPORTS, quote!(#(#impls)*))
}

fn get(field: &Field) -> Option<TokenStream> {
    let (name, member) = (&field.name, naming::ident(&field.name));
    let get = field.wire.read.as_ref().map(ToString::to_string).map(|path| match &forms(field, Form::decodes)[..] {
        [] => quote!(api.get(#path, &mut self.#member);),
        forms => quote!(api.get_as(#path, &mut self.#member, &[#(#forms),*]);),
    });
    let formula = field.wire.read_as.iter().map(|formula| AT.value_closure(formula));
    let at = field.wire.reply_at.clone().unwrap_or_default().to_string();
    let get =
        Some(quote!(#get #(api.read_as(#name, #at, &mut self.#member, #formula);)*)).filter(|code| !code.is_empty())?;
    let tests = field.wire.tag.iter().map(|(path, value)| (path.to_string(), literal(value)));
    let tests = tests.map(|(path, value)| quote!(api.has(#path, #value)));
    Some(if field.wire.tag.is_empty() { get } else { quote!(if #(#tests)&&* { #get }) })
}

/// The field's forms that do anything in one direction.
fn forms(field: &Field, matters: fn(&Form) -> bool) -> Vec<TokenStream> {
    field.forms().into_iter().filter(matters).map(form).collect()
}

fn form(form: Form) -> TokenStream {
    let (name, argument) = match form {
        Form::OmitZero => (quote!(OmitZero), None),
        Form::IfUnset(value) => (quote!(IfUnset), Some(literal(&value))),
        Form::IfMissing(value) => (quote!(IfMissing), Some(literal(&value))),
        Form::Aliases(pairs) => (quote!(Aliases), Some(super::schema::pairs(&pairs))),
        Form::Translate(pairs) => {
            let (ours, theirs) = (pairs.iter().map(|pair| literal(&pair.0)), pairs.iter().map(|pair| literal(&pair.1)));
            (quote!(Translate), Some(quote!(&[#((#ours, #theirs)),*])))
        }
        Form::UpperCase => (quote!(UpperCase), None),
        Form::Base64 => (quote!(Base64), None),
        Form::String => (quote!(String), None),
        Form::Negated => (quote!(Negated), None),
        Form::Link(link) => (quote!(Link), Some(AT.value_closure(&link.into_expr()))),
        Form::Presence => (quote!(Presence), None),
        Form::Flagged(flag) => (quote!(Flagged), Some(quote!(#flag))),
        Form::Entries => (quote!(Entries), None),
        Form::First => (quote!(First), None),
        Form::KeyedBy(key) => (quote!(KeyedBy), Some(quote!(#key))),
        Form::Unwrap(member) => (quote!(Unwrap), Some(quote!(#member))),
        Form::UnwrapEach(member) => (quote!(UnwrapEach), Some(quote!(#member))),
    };
    let argument = argument.into_iter();
    quote!(Form::#name #((#argument))*)
}
