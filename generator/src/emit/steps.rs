//! Compiles steps to the statements of a function.

use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};

use super::expr::{AT, INNER, RUN, duration, interval, literal};
use super::layout::hook_path;
use super::paths::{Home, named, needs};
use super::provider::{endpoint_name, optional, paths, waiter_name};
use super::schema::Chain;
use super::shared::SharedSteps;
use crate::model::*;

#[derive(Clone, Copy)]
pub(super) struct Compiler<'a> {
    pub provider: &'a Provider,
    pub shared: &'a SharedSteps<'a>,
    pub home: Home<'a>,
}

/// What a file with these steps may need.
pub(super) fn imports<'a>(mut steps: impl Iterator<Item = &'a Step>) -> Vec<&'static str> {
    let provider = steps.any(|step| step.call().is_some()).then_some("crate::provider::*");
    ["specform_runtime::prelude::*"].into_iter().chain(provider).chain(["crate::steps"]).collect()
}

impl Compiler<'_> {
    pub fn statements(self, steps: &[Step]) -> TokenStream {
        steps.iter().map(|step| self.step(step)).collect()
    }

    fn step(self, step: &Step) -> TokenStream {
        let mut code = self.action(&step.action);
        if let Some(condition) = &step.until {
            let interval = match &step.interval {
                None => interval(None),
                Some(Expr::Literal(Json::String(text))) => interval(humantime::parse_duration(text).ok()),
                Some(value) => {
                    let value = RUN.value(value);
                    quote!(run.interval(#value))
                }
            };
            let condition = RUN.condition(condition);
            code = quote!(run.until(#interval, || { #code Ok(#condition) })?;);
        }
        if let Some(states) = step.states.as_ref().map(states) {
            code = quote!(run.until_ready(&#states, || { #code Ok(()) })?;);
        }
        if let Some(limit) = step.timeout.as_ref().map(|limit| RUN.value(limit)) {
            code = quote!(run.with_timeout(#limit, || { #code Ok(()) })?;);
        }
        code.extend(step.into.as_ref().map(|name| quote!(run.save(#name);)));
        code.extend(assignments(&step.set));
        if let Some(condition) = step.tolerate_if.as_ref().map(|condition| RUN.condition(condition)) {
            code = quote!(run.tolerating(#condition, || { #code Ok(()) })?;);
        }
        let fields = &step.fields;
        let (list, changed) = match fields.iter().map(|path| path.len() + 4).sum::<usize>() {
            0 => (None, None),
            // A list that fits on the line reads best in place.
            1..60 => (None, Some(quote!(run.changed(&[#(#fields),*])))),
            _ => (Some(quote!(let fields = [#(#fields),*];)), Some(quote!(run.changed(&fields)))),
        };
        let condition = step.condition.as_ref().map(|condition| match changed {
            Some(_) => RUN.operand(condition, Some(Operator::And)),
            None => RUN.condition(condition),
        });
        match &changed.iter().chain(&condition).collect::<Vec<_>>()[..] {
            [] => code,
            [first, rest @ ..] => quote!(#list if #first #(&& #rest)* { #code }),
        }
    }

    fn action(self, action: &Action) -> TokenStream {
        let invoke = |method: &str, arguments: TokenStream| {
            let method = format_ident!("{method}");
            quote!(run.#method(#arguments))
        };
        let fallible = match action {
            Action::Call(written) => {
                let path = self.home.path(&written.path, RUN);
                // On a line of its own, a long path leaves the call readable.
                let (line, path) = match &written.path.0[..] {
                    [part] if named(part).is_some() => (None, path),
                    _ => (Some(quote!(let path = #path;)), quote!(path)),
                };
                let call = call(written, path, self.provider);
                return quote!(#line let call = #call; run.send(call)?;);
            }
            Action::Program(written) => invoke("program", program(written)),
            Action::Hook(hook) => {
                let hook = hook_path(hook);
                quote!(#hook(run))
            }
            Action::Group(group) => return self.group(group),
            Action::Fail(message) => invoke("fail", RUN.template(message)),
            Action::Stop => invoke("stop", quote!()),
            Action::Warn(message) => {
                return invoke("warn", RUN.template(message)).into_iter().chain(quote!(;)).collect();
            }
            Action::Nothing => return quote!(),
        };
        quote!(#fallible?;)
    }

    fn group(self, group: &Group) -> TokenStream {
        let function = self.shared.function(group);
        let runs = (RUN, if group.within.is_some() { INNER } else { RUN });
        let arguments = needs(&group.steps).into_iter().map(|need| self.home.argument(need, &group.with, runs));
        match &group.within {
            None => quote!(#function(run, #(#arguments),*)?;),
            Some(Within { field, api, each }) => {
                let api = api.to_string();
                let within = match each {
                    Each::Kept => quote!(within),
                    Each::Added => quote!(within_added),
                    Each::Removed => quote!(within_removed),
                    Each::Replaced => quote!(within_replaced),
                };
                quote!(for inner in &run.#within(#field, #api) { #function(inner, #(#arguments),*)?; })
            }
        }
    }
}

pub(super) fn assignments(set: &[(String, Expr)]) -> TokenStream {
    set.iter()
        .map(|(path, value)| (path, RUN.convertible(value)))
        .map(|(path, value)| quote!(run.set(#path, #value);))
        .collect()
}

pub(super) fn states(states: &States) -> TokenStream {
    let States { ready, resting, error, settle_first, .. } = states;
    let (state, reason, interval) = (states.state.to_string(), paths(&states.reason), interval(states.interval));
    let condition = optional(states.condition.as_ref().map(|condition| AT.condition_closure(condition)));
    quote! {
        States {
            state: #state,
            ready: &[#(#ready),*],
            resting: &[#(#resting),*],
            error: &[#(#error),*],
            reason: #reason,
            interval: #interval,
            settle_first: #settle_first,
            condition: #condition,
        }
    }
}

fn entries<K: ToString>(chain: &mut Chain, method: &str, entries: &[(K, Expr)]) {
    for (key, value) in entries {
        let (key, value) = (key.to_string(), RUN.convertible(value));
        chain.with(method, Some(quote!(#key, #value)));
    }
}

pub(super) fn codes(codes: &[u16]) -> Vec<Literal> {
    codes.iter().copied().map(Literal::u16_unsuffixed).collect()
}

fn call(call: &Call, path: TokenStream, provider: &Provider) -> TokenStream {
    let (method, endpoint) =
        (format_ident!("{}", format!("{:?}", call.method).to_lowercase()), endpoint_name(&call.endpoint));
    let mut chain = Chain(quote!(Call::#method(&#endpoint, #path)));
    entries(&mut chain, "query", &call.query);
    entries(&mut chain, "header", &call.headers);
    match &call.send {
        Send::Nothing => &mut chain,
        Send::Object => chain.flag("send_object", true),
        Send::Merged => chain.flag("send_merged", true),
        Send::Applied => chain.flag("send_applied", true),
        Send::Fields(fields) => chain.with("send_fields", Some(carried(fields))),
        Send::Changed(fields) => chain.with("send_changed", Some(carried(fields))),
    };
    chain.with("removals", (!call.removals.is_empty()).then(|| carried(&call.removals)));
    chain.with("envelope", (!call.envelope.is_empty()).then(|| call.envelope.to_string()));
    for (counter, part) in call.counters.iter().map(|(counter, part)| (counter.to_string(), part.to_string())) {
        chain.with("counter", Some(quote!(#counter, #part)));
    }
    chain.list("omit", &call.omit.iter().map(ApiPath::to_string).collect::<Vec<_>>());
    entries(&mut chain, "body", &call.body);
    entries(&mut chain, "matching", &call.matching);
    chain.with("mask", call.mask.as_ref()).with("etag", call.etag.as_ref().map(ApiPath::to_string));
    chain.flag("if_match", call.if_match);
    match call.format {
        BodyFormat::Json => &mut chain,
        BodyFormat::Yaml => chain.with("format", Some(quote!(Format::Yaml))),
        BodyFormat::Text => chain.with("format", Some(quote!(Format::Text))),
        BodyFormat::Form => chain.flag("form", true),
        BodyFormat::MergePatch => chain.flag("merge_patch", true),
        BodyFormat::JsonPatch => chain.flag("json_patch", true),
    };
    chain.with("waiter", call.waiter.as_deref().map(waiter_name).map(|waiter| quote!(&#waiter)));
    match call.waiter.as_ref().and_then(|name| provider.waiter(name)).map(|waiter| &waiter.source) {
        Some(OperationSource::NameIn(headers)) => chain.list("operation_name_in", headers),
        Some(OperationSource::LinkIn(headers)) => chain.list("operation_link_in", headers),
        Some(OperationSource::Body) | None => &mut chain,
    };
    chain
        .with("select", call.select.as_ref().map(ApiPath::to_string))
        .with("pages", call.pages.as_ref().map(pages))
        .with("cache", call.cache.map(duration))
        .with("retry_for", call.retry_for.map(duration))
        .flag("idempotent", call.idempotent)
        .list("ignore", &codes(&call.ignore));
    chain.0
}

fn carried(fields: &[Carried]) -> TokenStream {
    let fields = fields.iter().map(|Carried { field, from, to, cleared }| {
        let api = from.to_string();
        let mut chain = Chain(quote!(Carried::new(#field, #api)));
        chain.with("to", (to != from).then(|| to.to_string())).with("cleared", cleared.as_ref().map(literal));
        chain.0
    });
    quote!([#(#fields),*])
}

fn pages(pages: &Pages) -> TokenStream {
    match pages {
        Pages { next: Some(next), token: Some(token), .. } => quote!(Pages::Token(#next, #token)),
        Pages { next: Some(next), .. } => quote!(Pages::Link(#next)),
        Pages { number: Some(number), .. } => quote!(Pages::Number(#number)),
        Pages { offset: Some(offset), .. } => quote!(Pages::Offset(#offset)),
        _ => quote!(Pages::Header),
    }
}

fn program(program: &Program) -> TokenStream {
    let arguments = program.arguments.iter().map(|argument| RUN.value(&argument.clone().into_expr()));
    let mut chain = Chain(quote!(Program::new(&[#(#arguments),*])));
    entries(&mut chain, "environment", &program.environment);
    chain.list("ignore", &codes(&program.ignore));
    chain.0
}
