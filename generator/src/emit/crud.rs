//! `crud.rs`: a function for each phase of a resource's lifecycle.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::expr::{AT, RUN, duration};
use super::layout::hook_path;
use super::provider::{endpoint_name, retries, waiter_name};
use super::steps::{Functions, states};
use crate::model::{Action, Resource, Step, Sweep};

pub(super) fn file(resource: &Resource) -> String {
    let lifecycle = &resource.lifecycle;
    let model = super::structs::name(&resource.object);
    let mut functions = Functions::default();
    let some = |code: Option<TokenStream>| code.map(|code| quote!(Some(#code)));
    let list = |items: Vec<TokenStream>| (!items.is_empty()).then(|| quote!(&[#(#items),*]));

    // The reply to a call is looked at twice, so what create sets from it is a function of its own.
    let call = lifecycle.create.as_ref().and_then(Step::call);
    let mut create = lifecycle.create.clone();
    let assignments =
        create.as_mut().filter(|_| call.is_some()).map(|step| std::mem::take(&mut step.set)).unwrap_or_default();
    let operation = call.and_then(|call| Some((endpoint_name(&call.endpoint), waiter_name(call.waiter.as_ref()?))));
    let only_forgets = matches!(lifecycle.delete[..], [Step { action: Action::Stop, condition: None, .. }]);
    let (get, read_more) = lifecycle.read.split_at(lifecycle.read.len().min(1));
    let locks = lifecycle.locks.iter().map(|(name, shared)| {
        let (kind, name) = (format_ident!("{}", if *shared { "Shared" } else { "Exclusive" }), RUN.template(name));
        quote!(Lock::#kind(|run| run.path(#name)))
    });
    let timeouts = lifecycle
        .timeouts
        .iter()
        .map(|(phase, limit)| (phase, duration(*limit)))
        .map(|(phase, limit)| quote!((#phase, #limit)));
    let members = [
        ("expand", Some(quote!(api::expand::<model::#model>))),
        ("flatten", Some(quote!(api::flatten::<model::#model>))),
        (
            "plan",
            some(
                lifecycle
                    .plan_hook
                    .as_ref()
                    .map(hook_path)
                    .map(|hook| quote!(|draft| #hook(&mut Planning::<model::#model>::of(draft)))),
            ),
        ),
        ("imports", list(resource.imports.iter().map(ToString::to_string).map(|form| quote!(#form)).collect())),
        ("timeouts", list(timeouts.collect())),
        ("locks", list(locks.collect())),
        ("retry", (!lifecycle.retry.is_empty()).then(|| retries(&lifecycle.retry))),
        ("states", some(lifecycle.states.as_ref().map(states))),
        ("adopt_if", some(lifecycle.adopt_if.as_ref().map(|condition| AT.condition_closure(condition)))),
        ("before_create", some(functions.phase("before_create", &lifecycle.before_create))),
        ("create", some(functions.phase("create", create.as_slice()))),
        ("identify", some(functions.assignments("identify", &assignments))),
        ("create_operation", some(operation.map(|(endpoint, waiter)| quote!((&#endpoint, &#waiter))))),
        (
            "after_create",
            list(lifecycle.after_create.chunks(1).filter_map(|step| functions.phase("after_create", step)).collect()),
        ),
        ("get", some(functions.phase("get", get))),
        ("read_more", some(functions.phase("read_more", read_more))),
        ("update", some(functions.phase("update", &lifecycle.update))),
        ("delete", some(functions.phase("delete", if only_forgets { &[] } else { &lifecycle.delete }))),
        ("find", some(functions.phase("find", lifecycle.find.as_slice()))),
        ("sweep", some(lifecycle.sweep.as_ref().map(|written| sweep(written, &mut functions)))),
    ];
    let members = members
        .into_iter()
        .filter_map(|(name, value)| Some((format_ident!("{name}"), value?)))
        .map(|(name, value)| quote!(#name: #value));
    let functions = functions.finish();
    let body = quote! {
        pub static LIFECYCLE: Lifecycle = Lifecycle { #(#members,)* ..Lifecycle::NONE };
        #functions
    };
    let calls = lifecycle.steps().flat_map(Step::flattened).any(|step| step.call().is_some());
    let imports = ["specform_runtime::api", "specform_runtime::prelude::*", "super::model", "crate::provider::*"];
    super::file_with(
        &format!("The calls that manage `{}`.", resource.type_name),
        &imports[..if calls { 4 } else { 3 }],
        body,
    )
}

fn sweep(sweep: &Sweep, functions: &mut Functions) -> TokenStream {
    let (list, name) = (functions.phase("list_all", std::slice::from_ref(&sweep.list)), &sweep.name);
    let (parent, inherit) = (super::provider::optional(sweep.parent.as_ref()), super::schema::pairs(&sweep.inherit));
    quote!(Sweep { list: #list, name: #name, parent: #parent, inherit: #inherit })
}
