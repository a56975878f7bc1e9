//! Emits a provider's Rust from the model.

use proc_macro2::TokenStream;

use crate::Files;
use crate::model::Provider;

/// The `src/` of a provider's crate, by path from the crate's folder.
pub fn provider(_provider: &Provider) -> Files {
    Files::new()
}

/// The cargo features of the runtime that a provider needs.
pub fn runtime_features(_provider: &Provider) -> Vec<&'static str> {
    Vec::new()
}

/// A formatted Rust file that starts with the banner.
pub fn rust_file(tokens: TokenStream) -> String {
    let file = syn::parse2(tokens).expect("the emitters write valid Rust");
    format!("// {}\n\n{}", crate::BANNER, prettyplease::unparse(&file))
}
