//! `model.rs`: a struct for each object.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::comment;
use super::layout::item_path;
use crate::model::{Field, Object, Owner, Type};
use crate::syntax::naming;

/// The fields that the struct has. `timeouts` is the runtime's business alone.
pub(super) fn members(object: &Object) -> impl Iterator<Item = &Field> {
    object.fields.iter().filter(|field| !field.is_timeouts())
}

pub(super) fn name(object: &Object) -> Ident {
    format_ident!("{}", object.name)
}

/// A parameter's name, or `_` for a body that has no use for it.
pub(super) fn parameter(name: &str, is_used: bool) -> Ident {
    format_ident!("{}", if is_used { name } else { "_" })
}

pub(super) fn file(owner: &Owner, objects: &[&Object]) -> String {
    let structs = objects.iter().map(|object| {
        let name = name(object);
        let keys: Vec<&String> = members(object).map(|field| &field.name).collect();
        let idents: Vec<Ident> = keys.iter().map(|key| naming::ident(key)).collect();
        let types = members(object).map(|field| rust_type(&field.ty, owner));
        let doc = comment::doc([object.description.as_str()]);
        let docs = members(object).map(|field| comment::doc([field.description.as_str()]));
        let parameter = parameter("members", !keys.is_empty());
        let acronym = (object.name.len() > 2 && object.name.chars().all(|letter| letter.is_ascii_uppercase()))
            .then(|| quote!(#[allow(clippy::upper_case_acronyms)]));
        quote! {
            #doc
            #[derive(Clone, Default, PartialEq)]
            #acronym
            pub struct #name {
                #(#docs pub #idents: Option<#types>,)*
            }

            impl Model for #name {
                fn members(&mut self, #parameter: &mut Members) {
                    #(members.add(#keys, &mut self.#idents);)*
                }
            }
        }
    });
    super::file_with(
        "The fields as Rust types. `None` is unset, or not known yet.",
        &["specform_runtime::model::*"],
        quote!(#(#structs)*),
    )
}

fn rust_type(ty: &Type, owner: &Owner) -> TokenStream {
    let element = ty.element().map(|element| rust_type(element, owner));
    match ty {
        Type::String | Type::Enum(_) => quote!(String),
        Type::Int => quote!(i64),
        Type::Float => quote!(f64),
        Type::Bool => quote!(bool),
        Type::Json => quote!(JsonText),
        Type::Duration => quote!(Duration),
        Type::Quantity => quote!(Quantity),
        Type::IntOrString => quote!(IntOrString),
        Type::List(_) | Type::Set(_) => quote!(Vec<#element>),
        Type::Map(_) => quote!(Map<#element>),
        Type::Object(object) => item_path(object, "model", name(object), owner),
    }
}
