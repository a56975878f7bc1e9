//! What server-side apply adds to `crud.rs`.

use proc_macro2::TokenStream;
use quote::quote;

use super::expr::AT;
use super::schema::Chain;
use crate::model::Apply;

/// Each is empty for an object that is not applied.
#[derive(Default)]
pub(super) struct Applying {
    pub declaration: TokenStream,
    /// The first statement of each phase.
    pub opening: TokenStream,
    /// The last of create and update.
    pub wait: TokenStream,
}

impl Applying {
    pub fn of(apply: &Apply) -> Self {
        let force = apply.force.as_ref().map(|force| (force.to_string(), AT.condition_closure(force)));
        let mut chain = Chain(quote!(Apply::PLAIN));
        chain
            .with("manager", apply.manager.as_ref().map(|manager| AT.value_closure(manager)))
            .with("force", force.map(|(text, condition)| quote!(#text, #condition)))
            .with("wait_for", apply.wait_for.as_ref().map(|conditions| AT.value_closure(conditions)));
        let value = chain.0;
        Applying {
            declaration: quote!(static APPLY: Apply = #value;),
            opening: quote!(run.apply_as(&APPLY);),
            wait: apply.wait_for.iter().map(|_| quote!(run.await_conditions(&APPLY)?;)).collect(),
        }
    }
}
