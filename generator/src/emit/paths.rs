//! Named paths, which are functions in a `crud.rs` and parameters of shared steps.

use std::collections::BTreeSet;

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::expr::Seen;
use crate::model::*;

/// A named path as code needs it: escaped for a URL, or as the value that it spells.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Need<'a> {
    Path(&'a str),
    Value(&'a str),
}

impl<'a> Need<'a> {
    pub fn of(reference: &'a Ref) -> Option<Self> {
        match reference.space {
            Space::NamedPath => Some(Need::Path(&reference.path)),
            Space::NamedValue => Some(Need::Value(&reference.path)),
            _ => None,
        }
    }

    pub fn ident(self) -> Ident {
        match self {
            Need::Path(name) => format_ident!("{}_path", name.strip_suffix("_path").unwrap_or(name)),
            Need::Value(name) => format_ident!("{name}_value"),
        }
    }

    pub fn definition(self, definitions: &[NamedPath]) -> Option<&NamedPath> {
        let (Need::Path(name) | Need::Value(name)) = self;
        definitions.iter().find(|definition| definition.name == name)
    }

    pub fn parameter(self) -> TokenStream {
        let (name, gives) = (self.ident(), if let Need::Path(_) = self { quote!(String) } else { quote!(Value) });
        quote!(#name: &dyn Fn() -> Result<#gives>)
    }
}

pub(super) fn needed_by<'a>(values: impl IntoIterator<Item = &'a Expr>) -> Vec<Need<'a>> {
    values.into_iter().flat_map(Expr::refs).filter_map(Need::of).collect()
}

/// The named paths that these steps use and do not give themselves with `with`.
pub(super) fn needs<'a>(steps: impl IntoIterator<Item = &'a Step>) -> BTreeSet<Need<'a>> {
    let mut found = BTreeSet::new();
    for step in steps {
        found.extend(needed_by(step.values()));
        let Action::Group(group) = &step.action else { continue };
        for need in needs(&group.steps) {
            found.extend(match (need, need.definition(&group.with)) {
                (Need::Path(_), Some(given)) => needed_by(given.path.values()),
                (Need::Value(_), Some(given)) => needed_by([&given.value]),
                (_, None) => vec![need],
            });
        }
    }
    found
}

/// The kind of file that code is in, which decides how it reaches a named path.
#[derive(Clone, Copy)]
pub(super) enum Home<'a> {
    /// A `crud.rs`, with the lifecycle's named paths.
    Lifecycle(&'a [NamedPath]),
    SharedSteps,
}

impl Home<'_> {
    /// Code of type `String`: the path's named and other stretches, each escaped on its own, joined.
    pub fn path(self, template: &Template, seen: Seen) -> TokenStream {
        let stretches = template.0.chunk_by(|one, next| named(one).is_none() && named(next).is_none());
        let mut pieces = stretches.enumerate().map(|(index, parts)| {
            let code = match parts {
                [Part::Text(text)] if index > 0 => return quote!(+ #text),
                [part] if let Some(need) = named(part) => self.call(need),
                _ => seen.path(&Template(parts.to_vec())),
            };
            if index == 0 { quote!(#code?) } else { quote!(+ &#code?) }
        });
        let first = pieces.next().unwrap_or_else(|| quote!(String::new()));
        quote!(#first #(#pieces)*)
    }

    fn call(self, need: Need) -> TokenStream {
        let name = need.ident();
        if let Home::Lifecycle(_) = self { quote!(#name(run)) } else { quote!(#name()) }
    }

    /// What shared steps are given for a name: a closure, since they may never come to it, or only once an earlier
    /// step has set its fields. `inner` is the run that they get.
    pub fn argument(self, need: Need, with: &[NamedPath], (outer, inner): (Seen, Seen)) -> TokenStream {
        let body = match (need, need.definition(with), self) {
            (Need::Path(_), Some(given), _) => fallible(self.path(&given.path, inner)),
            (Need::Value(_), Some(given), _) => fallible(inner.value(&given.value)),
            (Need::Value(_), None, Home::Lifecycle(paths)) if let Some(given) = need.definition(paths) => {
                fallible(outer.value(&given.value))
            }
            _ => self.call(need),
        };
        match syn::parse2::<syn::ExprCall>(body.clone()) {
            Ok(syn::ExprCall { func: parameter, args, .. }) if args.is_empty() => quote!(#parameter),
            _ => quote!(&|| #body),
        }
    }
}

/// The named path that a part of a path stands for.
pub(super) fn named(part: &Part) -> Option<Need<'_>> {
    match part {
        Part::Value(Expr::Ref(reference)) if reference.space == Space::NamedPath => Need::of(reference),
        _ => None,
    }
}

/// The same code as a `Result`.
pub(super) fn fallible(code: TokenStream) -> TokenStream {
    match syn::parse2(code.clone()) {
        Ok(syn::Expr::Try(syn::ExprTry { expr, .. })) => quote!(#expr),
        _ => quote!(Ok(#code)),
    }
}
