//! `expand.rs` and `flatten.rs`: where each member goes in the API's JSON, and in what form.

use proc_macro2::TokenStream;
use quote::quote;

use super::expr::{AT, literal};
use super::layout::hook_path;
use super::structs::{members, name, parameter};
use crate::model::{Field, Json, Object, SendAs, Type, Zero};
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
    let put = field.wire.send.as_ref().map(ToString::to_string).map(|path| match &forms(field, true)[..] {
        [] => quote!(api.put(#path, &self.#member);),
        forms => quote!(api.put_as(#path, &self.#member, &[#(#forms),*]);),
    });
    let along = field.wire.also_send.iter().map(|(path, value)| (path.to_string(), literal(value)));
    put.into_iter().chain(along.map(|(path, value)| quote!(api.put_along(&self.#member, #path, &#value);))).collect()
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
    let (member, path) = (naming::ident(&field.name), field.wire.read.as_ref()?.to_string());
    let get = match &forms(field, false)[..] {
        [] => quote!(api.get(#path, &mut self.#member);),
        forms => quote!(api.get_as(#path, &mut self.#member, &[#(#forms),*]);),
    };
    let tests = field.wire.tag.iter().map(|(path, value)| (path.to_string(), literal(value)));
    let tests = tests.map(|(path, value)| quote!(api.has(#path, #value)));
    Some(if field.wire.tag.is_empty() { get } else { quote!(if #(#tests)&&* { #get }) })
}

/// The forms that matter in one direction, in the order in which they apply when sending.
fn forms(field: &Field, sending: bool) -> Vec<TokenStream> {
    let wire = &field.wire;
    let is_object = matches!(field.ty, Type::Object(_));
    let text = |path: &Option<crate::model::ApiPath>| path.as_ref().map(ToString::to_string);
    let (only_sent, only_read) =
        (|form: Option<TokenStream>| form.filter(|_| sending), |form: Option<TokenStream>| form.filter(|_| !sending));
    let translations = wire.translate.iter().map(|(ours, theirs)| {
        let ours = if field.ty.innermost().is_text() { ours.as_str().into() } else { ours.parse().unwrap_or_default() };
        let (ours, theirs) = (literal(&ours), literal(theirs));
        quote!((#ours, #theirs))
    });
    let aliases = super::schema::pairs(&field.diff.aliases);
    let all = [
        only_read(wire.if_missing.as_ref().map(literal).map(|value| quote!(Form::IfMissing(#value)))),
        only_sent(match wire.zero {
            // The text "0" is no zero value, though it is sent as one.
            Zero::Omitted if !is_object && !matches!(field.ty, Type::IntOrString) => Some(quote!(Form::OmitZero)),
            Zero::Always => Some(literal(&zero(&field.ty))).map(|zero| quote!(Form::IfUnset(#zero))),
            _ => None,
        }),
        only_sent((!field.diff.aliases.is_empty()).then(|| quote!(Form::Aliases(#aliases)))),
        (!wire.translate.is_empty()).then(|| quote!(Form::Translate(&[#(#translations),*]))),
        only_sent(
            wire.link.clone().map(|link| AT.value_closure(&link.into_expr())).map(|link| quote!(Form::Link(#link))),
        ),
        wire.send_as.and_then(|form| match form {
            SendAs::String => only_sent(Some(quote!(Form::String))),
            SendAs::UpperCase => only_sent(Some(quote!(Form::UpperCase))),
            SendAs::Negated => Some(quote!(Form::Negated)),
            SendAs::Base64 => Some(quote!(Form::Base64)),
            SendAs::Presence => Some(quote!(Form::Presence)),
            SendAs::Entries => Some(quote!(Form::Entries)),
            SendAs::First => Some(quote!(Form::First)),
        }),
        text(&wire.presence).map(|flag| quote!(Form::Flagged(#flag))),
        text(&wire.keyed_by).map(|key| quote!(Form::KeyedBy(#key))),
        text(&wire.unwrap)
            .map(|member| if is_object { quote!(Form::Unwrap(#member)) } else { quote!(Form::UnwrapEach(#member)) }),
        only_sent(wire.if_unset.as_ref().map(literal).map(|value| quote!(Form::IfUnset(#value)))),
    ];
    all.into_iter().flatten().collect()
}

fn zero(ty: &Type) -> Json {
    match ty {
        Type::Int | Type::Float | Type::IntOrString => 0.into(),
        Type::Bool => false.into(),
        Type::Duration => "0s".into(),
        Type::Quantity => "0".into(),
        Type::String | Type::Enum(_) => "".into(),
        Type::List(_) | Type::Set(_) => Json::Array(Vec::new()),
        Type::Map(_) | Type::Object(_) | Type::Json => Json::Object(Default::default()),
    }
}
