//! The three files of a spec file's module: its types, their required arguments, and their attributes.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::names;
use super::surface::{Enum, Member, Module, Role, Struct, is_whole_file, module_path};
use crate::emit::comment::doc;
use crate::emit::rust_file;
use crate::model::{Field, Kind, Owner, Provider, Style, Type};
use crate::syntax::naming;

pub struct Emitter<'a> {
    pub provider: &'a Provider,
    pub owner: &'a Owner,
    pub module: &'a Module<'a>,
}

fn ident(name: &str) -> Ident {
    format_ident!("{name}")
}

/// The path of a spec file's module.
pub fn path_to(owner: &Owner) -> TokenStream {
    let modules = module_path(owner).into_iter().map(|name| ident(&name));
    quote!(crate #(::#modules)*)
}

impl Emitter<'_> {
    /// Each file's stem and text.
    pub fn files(&self) -> Vec<(&'static str, String)> {
        let structs = &self.module.structs;
        let required: Vec<_> = structs.iter().filter(|item| item.has_required()).collect();
        let mut parts = Vec::new();
        if self.owner != &Owner::Settings {
            let traits = structs.iter().map(|item| self.attributes(item)).collect();
            parts.push(("attributes", " References to attributes. The prelude brings these into scope.", traits));
        }
        if !required.is_empty() {
            let structs: TokenStream = required.iter().map(|item| self.required(item)).collect();
            parts.push(("required", " The arguments without which a type of the same name cannot be made.", structs));
        }
        let modules = parts.iter().map(|(name, ..)| ident(name));
        let types = structs.iter().map(|item| self.config(item));
        let enums = self.module.enums.iter().map(enumeration);
        let uses_core = structs.iter().any(|item| item.is_configurable)
            || self.module.enums.iter().any(|item| item.same_as.is_none());
        let core = uses_core.then(|| {
            quote!(
                use specform_constructs as tf;
            )
        });
        let index = rust_file(quote!(#(pub mod #modules;)* #core #(#types)* #(#enums)*));
        let file =
            |(name, heading, body)| (name, rust_file(quote!(#![doc = #heading] use specform_constructs as tf; #body)));
        parts.into_iter().map(file).chain([("mod", index)]).collect()
    }

    /// The type of a member's value. `here` is the path from the file to its module.
    fn type_of(&self, member: &Member, ty: &Type, here: &TokenStream) -> TokenStream {
        let element = ty.element().map(|element| self.type_of(member, element, here));
        match ty {
            Type::String | Type::Json | Type::Duration | Type::Quantity | Type::IntOrString => quote!(String),
            Type::Int => quote!(i64),
            Type::Float => quote!(f64),
            Type::Bool => quote!(bool),
            Type::List(_) => quote!(tf::List<#element>),
            Type::Set(_) => quote!(tf::Set<#element>),
            Type::Map(_) => quote!(tf::Map<#element>),
            Type::Enum(_) => {
                let name = member.enum_name.as_deref().map(ident);
                quote!(#here #name)
            }
            Type::Object(object) => {
                let (module, name) = (path_to(&object.owner), ident(&object.name));
                if object.owner == *self.owner { quote!(#here #name) } else { quote!(#module::#name) }
            }
        }
    }

    fn value(&self, member: &Member, here: &TokenStream) -> TokenStream {
        let ty = self.type_of(member, &member.field.ty, here);
        quote!(tf::Value<#ty>)
    }

    /// `From` or `Into`, which a field called `from` or `into` hides.
    fn conversion(&self, name: &str) -> TokenStream {
        let (path, name) = (self.module.has_type(name).then(|| quote!(std::convert::)), ident(name));
        quote!(#path #name)
    }

    fn config(&self, item: &Struct) -> TokenStream {
        let name = ident(&item.object.name);
        let is_settings = self.owner == &Owner::Settings && is_whole_file(item.object);
        let doc = doc([if is_settings { &self.provider.description } else { &item.object.description }.as_str()]);
        if !item.is_configurable {
            return quote!(#doc #[non_exhaustive] pub struct #name;);
        }
        let arguments: Vec<_> = item.members.iter().filter(|member| member.role != Role::Output).collect();
        let keys = arguments.iter().map(|member| naming::ident(&member.field.name));
        let fields = arguments.iter().map(|member| {
            let (doc, key) = (field_doc(member.field), naming::ident(&member.field.name));
            let value = self.value(member, &quote!());
            if member.role == Role::Required {
                quote!(#doc pub #key: #value)
            } else {
                quote!(#doc pub #key: Option<#value>)
            }
        });
        let default = (!item.has_required()).then(|| quote!(Default,));
        let constructor = constructor(item, &arguments);
        let setters = item.with_role(Role::Optional).map(|member| self.setter(member));
        let layout = item.members.iter().map(|member| self.layout(member));
        let place = if is_settings { self.as_provider(&name) } else { as_resource(item, &name) };
        let from = self.conversion("From");
        let from_required = (item.has_required() && item.resource.is_none() && !is_settings).then(|| {
            quote! {
                impl #from<required::#name> for tf::Value<#name> {
                    fn from(required: required::#name) -> Self {
                        #name::new(required).into()
                    }
                }
            }
        });
        quote! {
            #doc
            #[derive(Clone, Debug, #default PartialEq)]
            #[non_exhaustive]
            pub struct #name { #(#fields,)* }

            impl #name { #constructor #(#setters)* }

            impl tf::Object for #name {
                const FIELDS: &[tf::Field] = &[#(#layout),*];
                fn arguments(&self) -> Box<[&dyn tf::Encode]> {
                    Box::new([#(&self.#keys),*])
                }
            }

            #from_required
            #place
        }
    }

    fn setter(&self, member: &Member) -> TokenStream {
        let Field { name, deprecated, .. } = member.field;
        let (setter, key) = (format_ident!("with_{name}"), naming::ident(name));
        let (into, value) = (self.conversion("Into"), self.value(member, &quote!()));
        let (doc, deprecated) = (field_doc(member.field), deprecated.iter());
        quote! {
            #doc
            #(#[deprecated = #deprecated])*
            pub fn #setter(mut self, value: impl #into<#value>) -> Self {
                self.#key = Some(value.into());
                self
            }
        }
    }

    /// How a member is written: the same choice as the provider's schema makes.
    fn layout(&self, member: &Member) -> TokenStream {
        let Field { name, ty, .. } = member.field;
        let inner = ty.element().unwrap_or(ty);
        let form = match inner {
            _ if member.role == Role::Output => return quote!(tf::Field::output(#name)),
            _ if member.field.is_block(self.provider.style) => {
                if ty.element().is_some() {
                    "blocks"
                } else {
                    "block"
                }
            }
            Type::Object(_) if self.provider.style == Style::Attributes => "nested",
            _ => return quote!(tf::Field::plain(#name)),
        };
        let (form, inner) = (ident(form), self.type_of(member, inner, &quote!()));
        quote!(tf::Field::#form::<#inner>(#name))
    }

    fn as_provider(&self, name: &Ident) -> TokenStream {
        let Provider { name: local_name, source, .. } = self.provider;
        quote! {
            impl tf::Provider for #name {
                const NAME: &str = #local_name;
                const SOURCE: &str = #source;
            }
        }
    }

    fn required(&self, item: &Struct) -> TokenStream {
        let name = ident(&item.object.name);
        let fields = item.with_role(Role::Required).map(|member| {
            let (doc, key) = (field_doc(member.field), naming::ident(&member.field.name));
            let value = self.value(member, &quote!(super::));
            quote!(#doc pub #key: #value)
        });
        quote!(pub struct #name { #(#fields,)* })
    }

    fn attributes(&self, item: &Struct) -> TokenStream {
        let name = ident(&item.object.name);
        let accessors = item.members.iter().map(|member| {
            let Field { name, ty, single_block, .. } = member.field;
            let step = match (self.provider.style, ty) {
                (Style::Blocks, Type::Object(_)) if !single_block => "block",
                (Style::Blocks, Type::List(inner) | Type::Set(inner)) if matches!(**inner, Type::Object(_)) => "blocks",
                _ => "attribute",
            };
            let (doc, method, step) = (field_doc(member.field), ident(&names::accessor(name)), ident(step));
            let ty = self.type_of(member, ty, &quote!(super::));
            quote! {
                #doc
                fn #method(&self) -> tf::Ref<#ty> {
                    tf::Ref::#step(self, #name)
                }
            }
        });
        quote! {
            pub trait #name: tf::Reference { #(#accessors)* }
            impl #name for tf::Ref<super::#name> {}
        }
    }
}

fn constructor(item: &Struct, arguments: &[&Member]) -> TokenStream {
    let deprecated = item.resource.and_then(|resource| resource.deprecated.as_ref()).into_iter();
    let deprecated = quote!(#(#[deprecated = #deprecated])*);
    if !item.has_required() {
        return quote!(#deprecated pub fn new() -> Self { Self::default() });
    }
    let name = ident(&item.object.name);
    let values = arguments.iter().map(|member| {
        let key = naming::ident(&member.field.name);
        if member.role == Role::Required { quote!(#key: required.#key) } else { quote!(#key: None) }
    });
    quote!(#deprecated pub fn new(required: required::#name) -> Self { Self { #(#values),* } })
}

fn as_resource(item: &Struct, name: &Ident) -> TokenStream {
    let Some(resource) = item.resource else { return quote!() };
    let (type_name, kind) = (&resource.type_name, ident(&format!("{:?}", resource.kind)));
    let managed = (resource.kind == Kind::Resource).then(|| quote!(impl tf::Managed for #name {}));
    quote! {
        impl tf::Construct for #name {
            type Provider = crate::provider::Settings;
            const KIND: tf::Kind = tf::Kind::#kind;
            const TYPE: &str = #type_name;
        }
        #managed
    }
}

fn enumeration(item: &Enum) -> TokenStream {
    let (name, doc) = (ident(&item.name), doc([item.field.description.as_str()]));
    if let Some((owner, original)) = &item.same_as {
        let (module, original) = (path_to(owner), ident(original));
        let renamed = (original != name).then(|| quote!(as #name));
        return quote!(pub use #module::#original #renamed;);
    }
    let (variants, texts): (Vec<_>, Vec<_>) = item.variants.iter().map(|(name, text)| (ident(name), *text)).unzip();
    quote! {
        #doc
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum #name { #(#variants,)* }

        impl tf::Enum for #name {
            fn as_str(&self) -> &'static str {
                match self { #(Self::#variants => #texts,)* }
            }
        }

        tf::enum_type!(#name);
    }
}

fn field_doc(field: &Field) -> TokenStream {
    let default = field.default.as_ref().map(|value| format!("Defaults to `{value}`."));
    let deprecated = field.deprecated.as_ref().map(|advice| format!("Deprecated: {advice}"));
    doc([Some(&field.description), default.as_ref(), deprecated.as_ref()].into_iter().flatten().map(String::as_str))
}
