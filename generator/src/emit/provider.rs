//! `provider.rs`: the provider's resources, and how it reaches its APIs.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::quote;
use specform_core::auth::COMPLETED;

use super::expr::{AT, RUN, interval};
use super::layout::{hook_path, module_path};
use crate::model::*;
use crate::syntax::naming;

pub(super) fn endpoint_name(name: &str) -> Ident {
    naming::constant(&format!("{name}_endpoint"))
}

pub(super) fn waiter_name(name: &str) -> Ident {
    naming::constant(&format!("{name}_waiter"))
}

pub(super) fn optional(code: Option<impl quote::ToTokens>) -> TokenStream {
    code.map_or(quote!(None), |code| quote!(Some(#code)))
}

pub(super) fn paths(paths: &[ApiPath]) -> TokenStream {
    let paths = paths.iter().map(ApiPath::to_string);
    quote!(&[#(#paths),*])
}

pub(super) fn retries(rules: &[Retry]) -> TokenStream {
    let rules = rules.iter().map(|rule| {
        let (status, contains) = (Literal::u16_unsuffixed(rule.status), rule.contains.as_deref().unwrap_or_default());
        quote!(Retry { status: #status, contains: #contains })
    });
    quote!(&[#(#rules),*])
}

fn named(values: &[(String, Expr)]) -> TokenStream {
    let values =
        values.iter().map(|(name, value)| (name, AT.value_closure(value))).map(|(name, value)| quote!((#name, #value)));
    quote!(&[#(#values),*])
}

pub(super) fn file(provider: &Provider) -> String {
    let Provider { name, source, description, .. } = provider;
    let style = if provider.style == Style::Blocks { quote!(Style::Blocks) } else { quote!(Style::Attributes) };
    let [resources, data_sources, ephemeral] = [Kind::Resource, Kind::DataSource, Kind::Ephemeral].map(|kind| {
        let modules = provider
            .resources
            .iter()
            .filter(|resource| resource.kind == kind)
            .map(|resource| module_path(&resource.object.owner));
        quote!(&[#(&crate::#modules::RESOURCE),*])
    });
    let settings = naming::constant(&provider.settings.name);
    let (service, endpoints, waiters) =
        (service(provider), provider.endpoints.iter().map(endpoint), provider.waiters.iter().map(waiter));
    let facts = identity_facts(provider);
    let body = quote! {
        pub static PROVIDER: Provider = Provider {
            name: #name,
            source: #source,
            version: env!("CARGO_PKG_VERSION"),
            description: #description,
            style: #style,
            settings: &crate::settings::#settings,
            service: &SERVICE,
            resources: #resources,
            data_sources: #data_sources,
            ephemeral_resources: #ephemeral,
        };
        #service
        #(#endpoints)*
        #(#waiters)*
        #facts
    };
    let imports = [
        "specform_runtime::auth",
        "specform_runtime::prelude::*",
        "specform_runtime::schema::Provider",
        "specform_runtime::schema::Style",
    ];
    let imports = if provider.auth.iter().any(|auth| matches!(auth.scheme, Scheme::BuiltIn(_))) {
        &imports[..]
    } else {
        &imports[1..]
    };
    super::file_with("The provider's resources, and how it reaches its APIs.", imports, body)
}

fn identity_facts(provider: &Provider) -> Option<TokenStream> {
    let facts = provider.resources.iter().flat_map(|resource| {
        resource.identity_facts.iter().map(|(name, value)| {
            let (resource, run, value) = (&resource.type_name, RUN.parameter(value), RUN.value(value));
            quote!(IdentityFact { resource: #resource, name: #name, value: |#run| Ok(#value) })
        })
    });
    let facts: Vec<TokenStream> = facts.collect();
    (!facts.is_empty()).then(|| {
        quote! {
            #[allow(clippy::needless_question_mark)]
            pub static IDENTITY_FACTS: &[IdentityFact] = &[#(#facts),*];
        }
    })
}

fn service(provider: &Provider) -> TokenStream {
    let configure = optional(provider.configure.as_ref().map(hook_path));
    let endpoints = provider.endpoints.iter().map(|endpoint| endpoint_name(&endpoint.name));
    let waiters = provider.waiters.iter().map(|waiter| waiter_name(&waiter.name));
    let auth = provider.auth.iter().map(|auth| {
        let scheme = match &auth.scheme {
            Scheme::BuiltIn(name) => {
                let name = naming::ident(name);
                quote!(auth::#name)
            }
            Scheme::Hook(hook) => hook_path(hook),
        };
        let parameters = named(&[auth.parameters.clone(), completes(auth).into_iter().collect()].concat());
        quote!((#scheme, #parameters))
    });
    let (tls, headers, environment) = (named(&provider.tls), named(&provider.headers), named(&provider.environment));
    let (error_message, retry) = (paths(&provider.error_message), retries(&provider.retry));
    let poll_interval = optional(pacing(provider).map(|pacing| AT.value_closure(&pacing)));
    quote! {
        static SERVICE: Service = Service {
            configure: #configure,
            endpoints: &[#(&#endpoints),*],
            waiters: &[#(&#waiters),*],
            auth: &[#(#auth),*],
            tls: #tls,
            headers: #headers,
            environment: #environment,
            error_message: #error_message,
            retry: #retry,
            poll_interval: #poll_interval,
        };
    }
}

/// The parameter that tells the runtime which settings to fill with what the scheme finds out.
fn completes(auth: &Auth) -> Option<(String, Expr)> {
    let Scheme::BuiltIn(scheme) = &auth.scheme else { return None };
    let settings = auth.parameters.iter().filter_map(|(name, value)| match value {
        Expr::Ref(setting) if COMPLETED.contains(&(scheme, name)) => Some((name, setting.path.as_str())),
        _ => None,
    });
    let settings: Json = settings.collect();
    (settings != serde_json::json!({})).then(|| ("completes".to_owned(), Expr::Literal(settings)))
}

/// The runtime's `Service` can gain no member, so the limits travel with the interval.
fn pacing(provider: &Provider) -> Option<Expr> {
    if provider.retry_limits.is_empty() {
        return provider.poll_interval.clone();
    }
    let interval = provider.poll_interval.clone().map(|interval| ("poll_interval".to_owned(), interval));
    Some(Expr::Object(interval.into_iter().chain(provider.retry_limits.clone()).collect()))
}

fn endpoint(endpoint: &Endpoint) -> TokenStream {
    let (name, constant) = (&endpoint.name, endpoint_name(&endpoint.name));
    // A setting may hold a whole URL, but a resource's field must stay within its place.
    let escaped = |value: &Expr| {
        let code = RUN.value(value);
        let is_url = matches!(value, Expr::Call(Function::Catalog | Function::Subdomain, _));
        let is_field = value.refs().iter().any(|reference| reference.space == Space::New);
        if is_field && !is_url { quote!(#code.escaped()) } else { code }
    };
    let url = endpoint
        .url
        .as_ref()
        .map(|url| RUN.template_with(url, escaped, false))
        .map(|(text, values)| quote!(run.text(#text, #values)));
    // The runtime's `Endpoint` can gain no member, so what it is signed for travels with the URL.
    let url = if endpoint.signing.is_empty() {
        url.map(|url| quote!(|run| Ok(#url)))
    } else {
        let signing = endpoint.signing.iter().map(|(name, value)| {
            let arguments = RUN.template(value);
            quote!((#name, run.text(#arguments)))
        });
        let members = url.map(|url| quote!(("url", #url))).into_iter().chain(signing);
        Some(quote!(|run| Ok(Value::from_members([#(#members),*]))))
    };
    let (setting, url, store) =
        (optional(endpoint.setting.as_ref()), optional(url), optional(endpoint.store.then(|| quote!(STORE))));
    quote! { pub static #constant: Endpoint = Endpoint { name: #name, setting: #setting, url: #url, store: #store }; }
}

fn waiter(waiter: &Waiter) -> TokenStream {
    let Waiter { name, pending, target, .. } = waiter;
    let (constant, operation, state) = (waiter_name(name), waiter.operation.to_string(), waiter.state.to_string());
    let names_operation =
        waiter.poll.values().flat_map(Expr::refs).any(|reference| reference.space == Space::Operation);
    let (parameter, poll) = (super::structs::parameter("operation", names_operation), RUN.template(&waiter.poll));
    let (error, retry, interval) = (paths(&waiter.error), retries(&waiter.retry), interval(waiter.interval));
    quote! {
        pub static #constant: Waiter = Waiter {
            name: #name,
            operation: #operation,
            poll: |run, #parameter| run.path(#poll),
            state: #state,
            pending: &[#(#pending),*],
            target: &[#(#target),*],
            error: #error,
            retry: #retry,
            interval: #interval,
        };
    }
}
