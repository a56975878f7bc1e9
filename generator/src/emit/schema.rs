//! `schema.rs`: each object's fields and rules, as static data.

use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};

use super::expr::{AT, literal};
use super::layout::{hook_path, item_path};
use crate::model::*;
use crate::syntax::naming;

pub(super) fn file(owner: &Owner, objects: &[&Object]) -> String {
    let blocks = objects.iter().map(|object| {
        let name = naming::constant(&object.name);
        let derived: Vec<&Field> = object.fields.iter().filter(|field| field.derived.is_some()).collect();
        let fields = object.fields.iter().map(|field| self::field(field, &derived, owner));
        let rules = object.rules.iter().map(|rule| self::rule(&rule.kind));
        quote! { pub static #name: Block = Block { fields: &[#(#fields),*], rules: &[#(#rules),*] }; }
    });
    let heading = if *owner == Owner::Settings {
        "The arguments of the provider block."
    } else {
        "What users can write, and how each field takes part in a plan."
    };
    super::file_with(heading, &["specform_runtime::Value", "specform_runtime::schema::*"], quote!(#(#blocks)*))
}

/// The variant of the same name in the runtime.
fn variant(value: impl std::fmt::Debug) -> proc_macro2::Ident {
    format_ident!("{}", format!("{value:?}"))
}

fn type_of(ty: &Type, owner: &Owner) -> TokenStream {
    let of = |collection: &str, element: &Type| {
        let (collection, element) = (format_ident!("{collection}"), type_of(element, owner));
        quote!(Type::#collection(&#element))
    };
    match ty {
        Type::List(element) => of("List", element),
        Type::Set(element) => of("Set", element),
        Type::Map(element) => of("Map", element),
        Type::Object(object) => {
            let block = item_path(object, "schema", naming::constant(&object.name), owner);
            quote!(Type::Object(&#block))
        }
        Type::Enum(_) => quote!(Type::String),
        scalar => {
            let scalar = variant(scalar);
            quote!(Type::#scalar)
        }
    }
}

/// A chain of builder calls, one for each option that is used.
#[derive(Default)]
pub(super) struct Chain(pub TokenStream);

impl Chain {
    pub fn flag(&mut self, name: &str, on: bool) -> &mut Self {
        self.with(name, on.then(TokenStream::new))
    }

    pub fn with(&mut self, name: &str, argument: Option<impl quote::ToTokens>) -> &mut Self {
        if let Some(argument) = argument {
            let name = format_ident!("{name}");
            self.0.extend(quote!(.#name(#argument)));
        }
        self
    }

    pub fn list(&mut self, name: &str, items: &[impl quote::ToTokens]) -> &mut Self {
        self.with(name, (!items.is_empty()).then(|| quote!(&[#(#items),*])))
    }
}

fn field(field: &Field, derived_siblings: &[&Field], owner: &Owner) -> TokenStream {
    let Field { name, wire, diff, .. } = field;
    let (mode, ty) = (format_ident!("{}", format!("{:?}", field.mode).to_lowercase()), type_of(&field.ty, owner));
    let condition = |condition: &Option<Expr>| condition.as_ref().map(|condition| AT.condition_closure(condition));
    let mut chain = Chain(quote!(Field::#mode(#name, #ty)));
    chain
        .with("description", Some(&field.description).filter(|text| !text.is_empty()))
        .with("deprecated", field.deprecated.as_ref())
        .flag("sensitive", field.sensitive)
        .with("write_only", field.write_only.as_ref())
        .with("version_of", field.version_of.as_ref())
        .flag("single_block", field.single_block)
        .list("env", &field.env)
        .with("default", field.default.as_ref().map(literal))
        .with("default_from", field.default_from.as_ref().map(|value| AT.value_closure(value)))
        .with("derived", field.derived.as_ref().map(derived))
        .flag("immutable", field.change == Change::Replace)
        .with("change", change(&field.change))
        .list("checks", &checks(field))
        .list("equivalent", &equivalences(field))
        .with("zero", zero(field))
        .flag("unset_is_zero", diff.unset_is_zero && field.ty.object().is_none())
        .flag("local", wire.place == Place::Local || derived_siblings.iter().any(|sibling| sibling.merges_in(field)))
        .flag("unread", !field.is_read())
        .flag("sometimes_read", wire.returned == Returned::Sometimes)
        .flag("normalized", diff.normalized)
        .with("normalized_if", condition(&diff.normalized_if))
        .with("ignore_if", condition(&diff.ignore_if))
        .flag("unordered", diff.unordered || wire.keyed_by.is_some())
        .flag("last_wins", wire.keyed_by.is_some())
        .flag("own_entries", diff.own_entries)
        .with("key", diff.key.as_ref())
        .list("server_entries", &diff.server_entries)
        .flag("volatile", diff.volatile)
        .with("changes_if", condition(&diff.changes_if))
        .with("keep_if", condition(&diff.keep_if))
        .with("keep_warning", diff.keep_warning.as_ref())
        .with("reset_if", condition(&diff.reset_if))
        .with("read_if", condition(&diff.read_if));
    chain.0
}

fn derived(derived: &Derived) -> TokenStream {
    let with = |kind: &str, argument: TokenStream| {
        let kind = format_ident!("{kind}");
        quote!(Derived::#kind(#argument))
    };
    match derived {
        Derived::Read(value) => with("Read", AT.value_closure(value)),
        Derived::Planned(value) => with("Planned", AT.value_closure(value)),
        Derived::Combined(sibling) => with("Combined", quote!(#sibling)),
        Derived::Unique(sibling) => with("Unique", quote!(#sibling)),
        plain => {
            let plain = variant(plain);
            quote!(Derived::#plain)
        }
    }
}

fn change(change: &Change) -> Option<TokenStream> {
    match change {
        Change::Update | Change::Replace => None,
        Change::ReplaceOnPresence => Some(quote!(Change::ReplaceOnPresence)),
        Change::Refuse => Some(quote!(Change::Refuse)),
        Change::ReplaceIf(condition) => {
            let condition = AT.condition_closure(condition);
            Some(quote!(Change::ReplaceIf(#condition)))
        }
    }
}

fn zero(field: &Field) -> Option<TokenStream> {
    match field.wire.zero {
        Zero::Sent => None,
        Zero::Exact => Some(quote!(Zero::Exact)),
        Zero::Omitted | Zero::Always => Some(quote!(Zero::Unset)),
    }
}

fn checks(field: &Field) -> Vec<TokenStream> {
    let checks = &field.checks;
    let bound = |bound: Option<f64>| {
        bound.map(|bound| {
            literal(&if bound.fract() == 0.0 && bound.abs() < 1e19 {
                Json::from(bound as i64)
            } else {
                Json::from(bound)
            })
        })
    };
    let count = |count: Option<usize>| count.map(Literal::usize_unsuffixed).map(|count| quote!(#count));
    let text = |text: &Option<String>| text.as_ref().map(|text| quote!(#text));
    let values = if let Type::Enum(values) = field.ty.innermost() { Some(quote!(&[#(#values),*])) } else { None };
    let all = [
        ("OneOf", values),
        ("Min", bound(checks.min)),
        ("Max", bound(checks.max)),
        ("MinLength", count(checks.min_length)),
        ("MaxLength", count(checks.max_length)),
        ("MinItems", count(checks.min_items)),
        ("MaxItems", count(checks.max_items)),
        ("Pattern", text(&checks.pattern)),
        ("KeyPattern", text(&checks.key_pattern)),
        ("Format", checks.format.map(variant).map(|format| quote!(Format::#format))),
        ("Hook", checks.hook.as_ref().map(hook_path)),
    ];
    all.into_iter()
        .filter_map(|(kind, argument)| Some((format_ident!("{kind}"), argument?)))
        .map(|(kind, argument)| quote!(Check::#kind(#argument)))
        .collect()
}

pub(super) fn pairs(pairs: &[(String, String)]) -> TokenStream {
    let pairs = pairs.iter().map(|(first, second)| quote!((#first, #second)));
    quote!(&[#(#pairs),*])
}

fn equivalences(field: &Field) -> Vec<TokenStream> {
    let diff = &field.diff;
    let named = diff.equivalent.iter().map(variant).map(|kind| quote!(Equivalence::#kind));
    let others = [
        (field.wire.send_as == Some(SendAs::Base64)).then(|| quote!(Equivalence::Base64)),
        (!diff.aliases.is_empty()).then(|| pairs(&diff.aliases)).map(|aliases| quote!(Equivalence::Aliases(#aliases))),
        diff.unset_equals.as_ref().map(literal).map(|value| quote!(Equivalence::Unset(#value))),
        diff.hook.as_ref().map(hook_path).map(|hook| quote!(Equivalence::Hook(#hook))),
    ];
    named.chain(others.into_iter().flatten()).collect()
}

fn rule(rule: &RuleKind) -> TokenStream {
    let conditional = |kind: &str, condition: &Expr, message: &String| {
        let kind = format_ident!("{}{kind}", if condition.needs_plan() { "Plan" } else { "" });
        let condition = AT.condition_closure(condition);
        quote!(Rule::#kind(#condition, #message))
    };
    match rule {
        RuleKind::ExactlyOneOf(paths) => quote!(Rule::ExactlyOneOf(&[#(#paths),*])),
        RuleKind::AtLeastOneOf(paths) => quote!(Rule::AtLeastOneOf(&[#(#paths),*])),
        RuleKind::AtMostOneOf(paths) => quote!(Rule::AtMostOneOf(&[#(#paths),*])),
        RuleKind::Requires(field, needed) => quote!(Rule::Requires(#field, #needed)),
        RuleKind::Error(condition, message) => conditional("Error", condition, message),
        RuleKind::Warning(condition, message) => conditional("Warning", condition, message),
    }
}
