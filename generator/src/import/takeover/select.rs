//! Picks the original's types that `--resource` or `--all` asks for, and what each is in the API.

use crate::import::api::Api;
use crate::import::find::Catalog;
use crate::import::select::{Selection, select};
use crate::model::Kind;
use crate::problem::failure::Failure;
use crate::problem::suggest;
use crate::terraform::schema::{Schema, TypeSchema, prefix};

pub struct Chosen<'a> {
    pub kind: Kind,
    /// Without the provider's prefix.
    pub name: &'a str,
    pub type_name: &'a str,
    pub schema: &'a TypeSchema,
    /// What follows `=` in its argument.
    pub in_api: Option<&'a str>,
}

impl Chosen<'_> {
    pub fn label(&self) -> String {
        format!("{}{}", prefix(self.kind), self.type_name.escape_debug())
    }
}

/// With no names, every type that a provider of this name can have.
pub fn types<'a>(original: &'a Schema, provider: &str, asked: &'a [String]) -> Result<Vec<Chosen<'a>>, Failure> {
    let own_prefix = format!("{provider}_");
    let chosen = |((kind, type_name), schema): (&'a (Kind, String), &'a TypeSchema)| {
        Some(Chosen { kind: *kind, name: type_name.strip_prefix(&own_prefix)?, type_name, schema, in_api: None })
    };
    let mut all: Vec<Chosen> = original.types.iter().filter_map(chosen).collect();
    if all.is_empty() {
        return Err(match original.types.keys().next().and_then(|(_, name)| name.split('_').next()) {
            Some(name) => {
                Failure::Usage(format!("no type starts with `{own_prefix}`; use `--provider {}`", name.escape_debug()))
            }
            None => Failure::finding("there is nothing to draft; the provider has no resource or data source"),
        });
    }
    let short = |it: &Chosen| format!("{}{}", prefix(it.kind), it.name);
    let mut wanted = vec![asked.is_empty(); all.len()];
    for argument in asked {
        let (name, in_api) =
            argument.split_once('=').map_or((argument.as_str(), None), |(name, api)| (name, Some(api)));
        let found =
            all.iter().position(|it| it.label() == name).or_else(|| all.iter().position(|it| short(it) == name));
        let Some(index) = found else {
            let is_full = name.contains(&own_prefix);
            let help = suggest(name, all.iter().map(|it| if is_full { it.label() } else { short(it) }));
            return Err(Failure::Usage(format!("the provider has no type `{name}`; {help} (`--list` shows all)")));
        };
        (all[index].in_api, wanted[index]) = (in_api, true);
    }
    Ok(all.into_iter().zip(wanted).filter_map(|(it, is_wanted)| is_wanted.then_some(it)).collect())
}

/// What the type is in the API: `sql_instance` is its `sql_instance`, or else its `instance`.
///
/// A large provider has many `instance` types, so only one that was asked for by name is looked for in that way.
pub fn in_api<'a>(api: &Api, catalog: &'a Catalog<'a>, it: &Chosen, was_named: bool) -> Result<Selection<'a>, Failure> {
    if let Some(name) = it.in_api {
        return select(api, catalog, &[name.to_owned()]);
    }
    let shorter = it.name.match_indices('_').map(|(index, _)| &it.name[index + 1..]).filter(|_| was_named);
    let is_usable = |found: &Selection| it.kind != Kind::Resource || !found.resources.is_empty();
    let mut found =
        [it.name].into_iter().chain(shorter).filter_map(|name| select(api, catalog, &[name.to_owned()]).ok());
    found.find(is_usable).ok_or_else(|| {
        let label = it.label();
        Failure::Usage(format!(
            "no one resource of the API is named like `{label}`; name it with `--resource {label}=NAME`, as `--list` shows it for the description"
        ))
    })
}
