//! Finds the Rust functions that specs name.

use std::collections::{BTreeMap, BTreeSet};

use super::Lowering;
use crate::model::Hook;
use crate::problem::{Site, suggest};

#[derive(Default)]
pub(super) struct Index {
    /// How many parameters each `file::function` takes.
    functions: BTreeMap<String, usize>,
    /// Files that are not Rust, about whose functions nothing can be said.
    broken: BTreeSet<String>,
}

impl Lowering<'_> {
    pub(super) fn index_hooks(&mut self) {
        for (stem, file) in &self.folder.hooks {
            let site = Site::file(&file.path);
            self.check_name(stem, &site);
            match syn::parse_file(&file.spec) {
                Ok(parsed) => self.hooks.functions.extend(parsed.items.iter().filter_map(|item| match item {
                    syn::Item::Fn(function) if !matches!(function.vis, syn::Visibility::Inherited) => {
                        Some((format!("{stem}::{}", function.sig.ident), function.sig.inputs.len()))
                    }
                    _ => None,
                })),
                Err(why) => {
                    self.hooks.broken.insert(stem.clone());
                    self.problem(
                        &site,
                        format!("this is not valid Rust: {why}"),
                        "run `rustfmt` on the file to see where",
                    );
                }
            }
        }
    }

    /// `parameters` is what the generated code passes; the compiler checks their types.
    pub(super) fn hook(&mut self, name: Option<&String>, parameters: &[&str], site: &Site) -> Option<Hook> {
        let name = name?;
        let (file, function) = name.split_once("::").unwrap_or(("", name));
        let signature = format!("pub fn {function}({})", parameters.join(", "));
        match self.hooks.functions.get(name) {
            _ if self.hooks.broken.contains(file) => {}
            Some(count) if *count == parameters.len() => {}
            Some(_) => self.problem(
                site,
                format!("the hook `{name}` has the wrong parameters"),
                format!("declare it as `{signature}`"),
            ),
            None => {
                let near = suggest(name, self.hooks.functions.keys());
                let help = match (near.starts_with("did you mean"), file) {
                    (true, _) => near,
                    (false, "") => format!("name its file too, as in `my_file::{function}` for hooks/my_file.rs"),
                    (false, _) => format!("add `{signature}` to hooks/{file}.rs"),
                };
                self.problem(site, format!("there is no hook `{name}`"), help);
            }
        }
        Some(Hook { file: file.to_owned(), function: function.to_owned() })
    }
}
