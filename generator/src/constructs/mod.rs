//! Emits a provider's construct crate: types with which a Rust program writes configuration for it.

mod changes;
mod items;
mod names;
mod surface;

use std::collections::BTreeMap;

pub use changes::{Break, breaking_changes};
use minijinja::context;
use quote::{format_ident, quote};
use rayon::prelude::*;

use self::items::{Emitter, path_to};
use self::surface::{Surface, module_path};
use crate::Files;
use crate::emit::{rust_file, with_source, with_sources};
use crate::model::{Owner, Provider};
use crate::output::template::{render, template};

/// The crate, by path from `generated/NAME/`. Empty unless the provider asks for it.
pub fn files(provider: &Provider) -> Files {
    if !provider.constructs {
        return Files::new();
    }
    let surface = Surface::of(provider);
    let modules = surface.modules.par_iter().flat_map_iter(|(owner, module)| {
        let folder = module_path(owner).join("/");
        let files = Emitter { provider, owner, module }.files();
        files
            .into_iter()
            .map(move |(stem, text)| (format!("src/{folder}/{stem}.rs"), with_source(text, provider.spec_file(owner))))
    });
    let mut general = indexes(provider, &surface);
    general.insert("src/prelude.rs".to_owned(), prelude(&surface));
    let values = context! { name => provider.label().replace('@', "_"), version => provider.version.as_str() };
    general.insert("Cargo.toml".to_owned(), render(template!("crate/constructs.toml.jinja"), values));
    let mut files: Files = modules.collect();
    files.extend(with_sources(general, provider.spec_file(&Owner::Settings)));
    files.into_iter().map(|(path, text)| (format!("constructs/{path}"), text)).collect()
}

/// `lib.rs`, and a `mod.rs` for each section.
fn indexes(provider: &Provider, surface: &Surface) -> Files {
    let mut sections = BTreeMap::from([("prelude".to_owned(), Vec::new())]);
    for path in surface.modules.keys().map(|owner| module_path(owner)) {
        sections.entry(path[0].clone()).or_default().extend(path.get(1).map(|name| format_ident!("{name}")));
    }
    let heading = format!(" Typed configuration for the {} provider. Start with `use prelude::*`.", provider.name);
    let names = sections.keys().map(|name| format_ident!("{name}"));
    let root = quote! {
        #![doc = #heading]
        // Proving `Send` for the deepest nesting that specs allow, as rustdoc does, passes the default limit.
        #![recursion_limit = "1024"]
        #![allow(
            clippy::len_without_is_empty,
            clippy::module_inception,
            clippy::self_named_constructors,
            clippy::wrong_self_convention,
            reason = "names and descriptions come from the specs"
        )]
        #(pub mod #names;)*
    };
    let index = |(section, names): (&String, &Vec<_>)| {
        (!names.is_empty()).then(|| (format!("src/{section}/mod.rs"), rust_file(quote!(#(pub mod #names;)*))))
    };
    sections.iter().filter_map(index).chain([("src/lib.rs".to_owned(), rust_file(root))]).collect()
}

fn prelude(surface: &Surface) -> String {
    let referable = surface.modules.iter().filter(|(owner, _)| ***owner != Owner::Settings);
    let traits = referable.flat_map(|(owner, module)| {
        let (path, names) = (path_to(owner), module.structs.iter().map(|item| format_ident!("{}", item.object.name)));
        names.map(move |name| quote!(#path::attributes::#name))
    });
    rust_file(quote! {
        #![doc = " The stack, values and references, with the methods that refer to each attribute."]
        pub use specform_constructs::prelude::*;
        #(pub use #traits as _;)*
    })
}
