//! Picks what `--resource` or `--all` asks for.

use super::api::Api;
use super::find::{Catalog, Found, Lookup, lists};
use super::route::Route;
use super::words::{ends_in, listed, singular, snake};
use crate::problem::failure::Failure;
use crate::problem::suggest;

#[derive(Default)]
pub struct Selection<'a> {
    pub resources: Vec<&'a Found<'a>>,
    pub lookups: Vec<&'a Lookup<'a>>,
}

/// With no names: every resource, and the lists that need no argument.
pub fn select<'a>(api: &Api, catalog: &'a Catalog<'a>, names: &[String]) -> Result<Selection<'a>, Failure> {
    if names.is_empty() {
        let is_plain = |lookup: &&Lookup| {
            let lists_resource =
                || catalog.resources.iter().any(|found| found.list.is_some_and(|list| std::ptr::eq(list, lookup.call)));
            let is_list = lists::elements(api, lookup.call).is_some() && !lookup.call.deprecated;
            is_list && (lookup.call.route.parameters.is_empty() || (catalog.resources.len() <= 10 && lists_resource()))
        };
        return Ok(Selection {
            resources: catalog.resources.iter().collect(),
            lookups: catalog.lookups.iter().filter(is_plain).collect(),
        });
    }
    let mut chosen = names.iter().map(|name| position(api, catalog, name)).collect::<Result<Vec<_>, _>>()?;
    chosen.sort_unstable();
    chosen.dedup();
    let mut selection = Selection::default();
    for index in chosen {
        match catalog.resources.get(index) {
            Some(found) => selection.resources.push(found),
            None => selection.lookups.push(&catalog.lookups[index - catalog.resources.len()]),
        }
    }
    Ok(selection)
}

/// The place among the resources, and then the lookups, of what a name, a path or a schema's name means.
fn position(api: &Api, catalog: &Catalog, asked: &str) -> Result<usize, Failure> {
    let resources = || catalog.resources.iter();
    let names: Vec<&str> =
        resources().map(|found| &*found.name).chain(catalog.lookups.iter().map(|lookup| &*lookup.name)).collect();
    let (name, pattern) = (snake(asked), Route::parse(asked).pattern());
    let among_resources = |fits: &dyn Fn(&Found) -> bool| -> Vec<usize> {
        resources().enumerate().filter(|(_, found)| fits(found)).map(|(index, _)| index).collect()
    };
    let schema = |found: &Found| found.shape(api).and_then(|shape| api[shape].name.as_deref()).map(snake);
    let at_path = catalog.lookups.iter().position(|lookup| lookup.call.route.pattern() == pattern);
    let readings = [
        names.iter().position(|known| *known == name && !asked.starts_with('/')).into_iter().collect(),
        among_resources(&|found| found.item.pattern() == pattern || found.create.route.pattern() == pattern),
        among_resources(&|found| found.noun == singular(&name) || schema(found).as_ref() == Some(&name)),
        among_resources(&|found| {
            ends_in(&found.name, &[&name]) || found.name.replace('_', "") == name.replace('_', "")
        }),
        among_resources(&|found| {
            let nouns: Vec<String> = found.item.nouns().iter().map(|noun| singular(&snake(noun))).collect();
            ends_in(&nouns.join("_"), &[&name])
        }),
        at_path.map(|index| catalog.resources.len() + index).into_iter().collect(),
    ];
    match readings.iter().find(|reading| !reading.is_empty()).map(Vec::as_slice) {
        Some([only]) => Ok(*only),
        Some(several) => {
            let several: Vec<&str> = several.iter().map(|index| names[*index]).collect();
            Err(Failure::Usage(format!("`{asked}` could be any of {}; name one", listed(&several))))
        }
        None if names.is_empty() => {
            Err(Failure::Usage(format!("the description has no resource `{asked}`, nor any other; `--list` says why")))
        }
        None => Err(Failure::Usage(format!(
            "the description has no resource `{asked}`; {} (`--list` shows all)",
            suggest(&name, names)
        ))),
    }
}
