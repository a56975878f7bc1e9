//! `crud.rs`: a function for each phase of a resource's lifecycle.

use std::collections::{BTreeSet, HashSet};

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::apply::Applying;
use super::expr::{AT, RUN, duration};
use super::layout::hook_path;
use super::paths::{Home, Need, fallible, named, needed_by, needs};
use super::provider::{endpoint_name, retries, waiter_name};
use super::shared::SharedSteps;
use super::steps::{self, Compiler, imports, states};
use crate::model::{Action, Gone, Lifecycle, Provider, Resource, Step, Sweep, Template};
use crate::syntax::naming;

/// The functions for a lifecycle's phases.
struct Functions<'a> {
    compiler: Compiler<'a>,
    code: TokenStream,
    names: HashSet<String>,
    /// What each of them starts with.
    opening: TokenStream,
}

impl Functions<'_> {
    /// Adds a function if there are steps, and gives its name.
    fn phase(&mut self, name: &str, steps: &[Step]) -> Option<TokenStream> {
        self.add(name, self.compiler.statements(steps))
    }

    /// The same for steps whose reply is the object.
    fn lookup(&mut self, name: &str, steps: &[Step], gone: Option<&Gone>) -> Option<TokenStream> {
        let body = self.compiler.statements(steps);
        let Some(gone) = gone.filter(|_| !body.is_empty()) else { return self.add(name, body) };
        let (statuses, condition) = (steps::codes(&gone.statuses), RUN.condition_closure(&gone.condition));
        self.add(name, quote!(run.unless_gone(&[#(#statuses),*], #condition, || { #body Ok(()) })?;))
    }

    fn add(&mut self, wanted: &str, body: TokenStream) -> Option<TokenStream> {
        if body.is_empty() {
            return None;
        }
        let mut candidates = std::iter::once(wanted.to_owned()).chain((2..).map(|number| format!("{wanted}_{number}")));
        let name = naming::ident(&candidates.find(|name| self.names.insert(name.clone()))?);
        let opening = &self.opening;
        self.code.extend(quote!(fn #name(run: &Run) -> Result { #opening #body Ok(()) }));
        Some(quote!(#name))
    }
}

pub(super) fn file(provider: &Provider, resource: &Resource, shared: &SharedSteps) -> String {
    let lifecycle = resource.lifecycle.by_name();
    let model = super::structs::name(&resource.object);
    let home = Home::Lifecycle(&lifecycle.paths);
    let Applying { declaration, opening, wait } = lifecycle.apply.as_ref().map(Applying::of).unwrap_or_default();
    let compiler = Compiler { provider, shared, home };
    let mut functions = Functions { compiler, code: declaration, names: HashSet::new(), opening };
    let some = |code: Option<TokenStream>| code.map(|code| quote!(Some(#code)));
    let list = |items: Vec<TokenStream>| (!items.is_empty()).then(|| quote!(&[#(#items),*]));

    // The reply to a call is looked at twice, so what create sets from it is a function of its own.
    let call = lifecycle.create.as_ref().and_then(Step::call);
    let mut create = lifecycle.create.clone();
    let assignments =
        create.as_mut().filter(|_| call.is_some()).map(|step| std::mem::take(&mut step.set)).unwrap_or_default();
    let operation = call.and_then(|call| Some((endpoint_name(&call.endpoint), waiter_name(call.waiter.as_ref()?))));
    let only_forgets = matches!(lifecycle.delete[..], [Step { action: Action::Stop, condition: None, .. }]);
    let delete = functions.compiler.statements(if only_forgets { &[] } else { &lifecycle.delete });
    let awaits_going = (lifecycle.gone.is_some() && !delete.is_empty()).then(|| quote!(run.expect_to_go();));
    let delete = quote!(#awaits_going #delete);
    // That a list is refused says nothing of the objects in it.
    let gone_from_list = lifecycle.gone.clone().map(|gone| Gone { statuses: Vec::new(), ..gone });
    let (get, read_more) = lifecycle.read.split_at(lifecycle.read.len().min(1));
    let keeps = lifecycle.keep_outside_changes.then(|| quote!(run.keep_outside_changes();));
    let read_more = functions.compiler.statements(read_more);
    let locks = lifecycle.locks.iter().map(|(name, shared)| {
        let (kind, name) = (format_ident!("{}", if *shared { "Shared" } else { "Exclusive" }), lock_name(name, home));
        quote!(Lock::#kind(#name))
    });
    let timeouts = lifecycle
        .timeouts
        .iter()
        .map(|(phase, limit)| (phase, duration(*limit)))
        .map(|(phase, limit)| quote!((#phase, #limit)));
    let after_create = lifecycle.after_create.chunks(1).map(|step| compiler.statements(step)).chain([wait.clone()]);
    let update = compiler.statements(&lifecycle.update).into_iter().chain(wait).collect();
    let members = [
        ("expand", Some(quote!(api::expand::<model::#model>))),
        ("flatten", Some(quote!(api::flatten::<model::#model>))),
        ("plan", some(plan(lifecycle, quote!(model::#model)))),
        ("imports", list(resource.imports.iter().map(ToString::to_string).map(|form| quote!(#form)).collect())),
        ("timeouts", list(timeouts.collect())),
        ("locks", list(locks.collect())),
        ("retry", (!lifecycle.retry.is_empty()).then(|| retries(&lifecycle.retry))),
        ("states", some(lifecycle.states.as_ref().map(states))),
        ("adopt_if", some(lifecycle.adopt_if.as_ref().map(|condition| AT.condition_closure(condition)))),
        ("before_create", some(functions.phase("before_create", &lifecycle.before_create))),
        ("create", some(functions.phase("create", create.as_slice()))),
        ("identify", some(functions.add("identify", steps::assignments(&assignments)))),
        ("create_operation", some(operation.map(|(endpoint, waiter)| quote!((&#endpoint, &#waiter))))),
        ("after_create", list(after_create.filter_map(|body| functions.add("after_create", body)).collect())),
        ("get", some(functions.lookup("get", get, lifecycle.gone.as_ref()))),
        ("read_more", some(functions.add("read_more", quote!(#keeps #read_more)))),
        ("update", some(functions.add("update", update))),
        ("delete", some(functions.add("delete", delete))),
        ("find", some(functions.lookup("find", lifecycle.find.as_slice(), gone_from_list.as_ref()))),
        ("sweep", some(lifecycle.sweep.as_ref().map(|written| sweep(written, &mut functions)))),
    ];
    let members = members
        .into_iter()
        .filter_map(|(name, value)| Some((format_ident!("{name}"), value?)))
        .map(|(name, value)| quote!(#name: #value));
    let (paths, functions) = (path_functions(lifecycle), functions.code);
    let body = quote! {
        pub static LIFECYCLE: Lifecycle = Lifecycle { #(#members,)* ..Lifecycle::NONE };
        #paths
        #functions
    };
    let imports = [&["specform_runtime::api"][..], &imports(lifecycle.steps()), &["super::model"]].concat();
    super::file_with(&format!("The calls that manage `{}`.", resource.type_name), &imports, body)
}

/// What the lifecycle adds to a plan.
fn plan(lifecycle: &Lifecycle, model: TokenStream) -> Option<TokenStream> {
    let draft = if lifecycle.refuse_at_apply { quote!(draft.refusing_at_apply()) } else { quote!(draft) };
    match lifecycle.plan_hook.as_ref().map(hook_path) {
        Some(hook) => Some(quote!(|draft| #hook(&mut Planning::<#model>::of(#draft)))),
        None => lifecycle.refuse_at_apply.then(|| quote!(|draft| _ = #draft)),
    }
}

fn lock_name(name: &Template, home: Home) -> TokenStream {
    if let [part] = &name.0[..]
        && let Some(function) = named(part).map(Need::ident)
    {
        return quote!(#function);
    }
    let (run, name) = (super::structs::parameter("run", !name.0.is_empty()), fallible(home.path(name, RUN)));
    quote!(|#run| #name)
}

/// A function for each named path that is used.
fn path_functions(lifecycle: &Lifecycle) -> TokenStream {
    let mut used: BTreeSet<Need> = needs(lifecycle.steps());
    used.extend(needed_by(lifecycle.locks.iter().flat_map(|(name, _)| name.values())));
    let mut functions = Vec::new();
    for named in lifecycle.paths.iter().rev() {
        if used.contains(&Need::Path(&named.name)) {
            used.extend(needed_by(named.path.values()));
            let (name, run) =
                (Need::Path(&named.name).ident(), super::structs::parameter("run", !named.path.0.is_empty()));
            let body = fallible(Home::Lifecycle(&lifecycle.paths).path(&named.path, RUN));
            functions.push(quote!(fn #name(#run: &Run) -> Result<String> { #body }));
        }
    }
    functions.into_iter().rev().collect()
}

fn sweep(sweep: &Sweep, functions: &mut Functions) -> TokenStream {
    let (list, name) = (functions.phase("list_all", std::slice::from_ref(&sweep.list)), &sweep.name);
    let (parent, inherit) = (super::provider::optional(sweep.parent.as_ref()), super::schema::pairs(&sweep.inherit));
    quote!(Sweep { list: #list, name: #name, parent: #parent, inherit: #inherit })
}
