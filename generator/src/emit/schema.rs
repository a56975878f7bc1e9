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
    let Field {
        name,
        description,
        ty,
        mode,
        sensitive,
        write_only,
        version_of,
        deprecated,
        single_block,
        default,
        default_from,
        env,
        derived,
        change,
        checks,
        wire,
        diff,
        site: _,
    } = field;
    let Diff {
        equivalent,
        aliases,
        masked_as,
        unset_equals,
        hook,
        unset_is_zero,
        normalized,
        normalized_if,
        ignore_if,
        unordered,
        key,
        own_entries,
        own_calls,
        stays_null,
        server_entries,
        keep_if,
        keep_warning,
        reset_if,
        read_if,
        volatile,
        changes_if,
    } = diff;
    // The API returns what it was sent, so a form that is not undone on reading brings its equivalence.
    let implied =
        [(wire.send_as == Some(SendAs::UpperCase), Equivalence::Case), (wire.link.is_some(), Equivalence::Link)];
    let implied = implied.iter().filter(|(on, kind)| *on && !equivalent.contains(kind)).map(|(_, kind)| kind);
    let named = equivalent.iter().chain(implied).map(variant).map(|kind| quote!(Equivalence::#kind));
    let others = [
        (wire.send_as == Some(SendAs::Base64)).then(|| quote!(Equivalence::Base64)),
        (!aliases.is_empty()).then(|| pairs(aliases)).map(|aliases| quote!(Equivalence::Aliases(#aliases))),
        (!masked_as.is_empty()).then(|| quote!(Equivalence::Aliases(&[#(Equivalence::mask(#masked_as)),*]))),
        unset_equals.as_ref().map(literal).map(|value| quote!(Equivalence::Unset(#value))),
        hook.as_ref().map(hook_path).map(|hook| quote!(Equivalence::Hook(#hook))),
        own_calls.then(|| quote!(Equivalence::OWN_CALLS)),
        (*stays_null && *mode == Mode::Output).then(|| quote!(Equivalence::STAYS_NULL)),
    ];
    let equivalences: Vec<TokenStream> = named.chain(others.into_iter().flatten()).collect();

    let (mode, written_type) = (format_ident!("{}", format!("{mode:?}").to_lowercase()), type_of(ty, owner));
    let condition = |condition: &Option<Expr>| condition.as_ref().map(|condition| AT.condition_closure(condition));
    let mut chain = Chain(quote!(Field::#mode(#name, #written_type)));
    chain
        .with("description", Some(description).filter(|text| !text.is_empty()))
        .with("deprecated", deprecated.as_ref())
        .flag("sensitive", *sensitive)
        .with("write_only", write_only.as_ref())
        .with("version_of", version_of.as_ref())
        .flag("single_block", *single_block)
        .list("env", env)
        .with("default", default.as_ref().map(literal))
        .with("default_from", default_from.as_ref().map(|value| AT.value_closure(value)))
        .with("derived", derived.as_ref().map(self::derived))
        .flag("immutable", *change == Change::Replace)
        .with("change", self::change(change))
        .list("checks", &self::checks(checks, ty))
        .list("equivalent", &equivalences)
        .with("zero", zero(field))
        .flag("unset_is_zero", *unset_is_zero && ty.object().is_none())
        .flag("local", wire.place == Place::Local || derived_siblings.iter().any(|sibling| sibling.merges_in(field)))
        .flag("unread", !field.is_read())
        .flag("sometimes_read", wire.returned == Returned::Sometimes)
        .flag("normalized", *normalized)
        .with("normalized_if", condition(normalized_if))
        .with("ignore_if", condition(ignore_if))
        .flag("unordered", *unordered || wire.keyed_by.is_some())
        .flag("last_wins", wire.keyed_by.is_some())
        .flag("own_entries", *own_entries)
        .with("key", key.as_ref())
        .list("server_entries", server_entries)
        .flag("volatile", *volatile)
        .with("changes_if", condition(changes_if))
        .with("keep_if", condition(keep_if))
        .with("keep_warning", keep_warning.as_ref())
        .with("reset_if", condition(reset_if))
        .with("read_if", condition(read_if));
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

fn checks(checks: &Checks, ty: &Type) -> Vec<TokenStream> {
    let Checks { min, max, min_length, max_length, min_items, max_items, pattern, key_pattern, format, hook } = checks;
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
    let values = if let Type::Enum(values) = ty.innermost() { Some(quote!(&[#(#values),*])) } else { None };
    let all = [
        ("OneOf", values),
        ("Min", bound(*min)),
        ("Max", bound(*max)),
        ("MinLength", count(*min_length)),
        ("MaxLength", count(*max_length)),
        ("MinItems", count(*min_items)),
        ("MaxItems", count(*max_items)),
        ("Pattern", text(pattern)),
        ("KeyPattern", text(key_pattern)),
        ("Format", format.map(variant).map(|format| quote!(Format::#format))),
        ("Hook", hook.as_ref().map(hook_path)),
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
