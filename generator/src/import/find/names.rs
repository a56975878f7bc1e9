//! Gives each resource and data source the shortest name that tells it from the others.

use std::collections::{HashMap, HashSet};

use super::{Catalog, Found, lists};
use crate::import::api::Api;
use crate::import::route::Route;
use crate::import::words::{ends_in, plural, singular, snake, unique};

pub(super) fn assign(api: &Api, catalog: &mut Catalog) {
    let wishes: Vec<Wish> = (catalog.resources.iter())
        .map(|found| Wish { noun: own_name(api, found), route: found.item, preferred: found.create.full_names })
        .collect();
    // provider.yaml is taken.
    let mut taken = HashSet::from(["provider".to_owned()]);
    let names = grant(&wishes, &mut taken);
    catalog.resources.iter_mut().zip(names).for_each(|(found, name)| found.name = name);

    let listed: HashMap<String, &str> =
        catalog.resources.iter().filter_map(|found| Some((found.list?.route.pattern(), found.name.as_str()))).collect();
    let wishes: Vec<Wish> = (catalog.lookups.iter().map(|lookup| lookup.call))
        .map(|call| {
            let last = snake(call.route.nouns().last().map_or("root", String::as_str));
            let owner = listed.get(&call.route.pattern());
            let noun = match owner {
                Some(name) => plural(name),
                None if lists::elements(api, call).is_some() => plural(&singular(&last)),
                None if call.route.pattern().ends_with("{}") => singular(&last),
                None => last,
            };
            Wish { noun, route: &call.route, preferred: owner.is_some() || call.full_names }
        })
        .collect();
    let names = grant(&wishes, &mut taken);
    catalog.lookups.iter_mut().zip(names).for_each(|(lookup, name)| lookup.name = name);
}

struct Wish<'a> {
    noun: String,
    route: &'a Route,
    /// It keeps the short name before others that are as deep.
    preferred: bool,
}

/// The path's noun, or the schema's name where that says the same more fully.
fn own_name(api: &Api, found: &Found) -> String {
    const VERBS: &[&str] = &["get", "show", "read", "create", "update", "delete", "list", "v1", "v2", "v3"];
    let schema = found.shape(api).and_then(|shape| api[shape].name.as_deref()).map(snake).unwrap_or_default();
    let words: Vec<&str> = schema.split('_').collect();
    let spelt_out = words.len() == 1 && schema.starts_with(&found.noun) && schema != plural(&found.noun);
    let path = snake(&found.item.pattern());
    let qualified =
        ends_in(&schema, &[&found.noun]) && !words.iter().any(|word| VERBS.contains(word)) && path.contains(words[0]);
    if api.kubernetes || spelt_out || qualified { schema } else { found.noun.clone() }
}

fn grant(wishes: &[Wish], taken: &mut HashSet<String>) -> Vec<String> {
    let mut names: Vec<String> = wishes.iter().map(|wish| wish.noun.clone()).collect();
    let parents = |wish: &Wish| wish.route.nouns().iter().rev().skip(1).map(|noun| singular(&snake(noun))).collect();
    let parents: Vec<Vec<String>> = wishes.iter().map(parents).collect();
    let rank = |index: usize| (parents[index].len(), !wishes[index].preferred);
    let mut used = vec![0; wishes.len()];
    for _ in 0..6 {
        let mut rivals: HashMap<String, Vec<usize>> = HashMap::new();
        names.iter().enumerate().for_each(|(index, name)| rivals.entry(name.clone()).or_default().push(index));
        for (name, mut rivals) in rivals {
            rivals.sort_by_key(|index| rank(*index));
            let wins = !taken.contains(&name) && rivals.get(1).is_none_or(|second| rank(rivals[0]) < rank(*second));
            let next = |index: usize| parents[index].get(used[index]);
            // A parent that they all have tells none apart.
            let is_shared = rivals.len() > 1 && rivals.iter().all(|index| next(*index) == next(rivals[0]));
            for index in rivals.into_iter().skip(usize::from(wins)) {
                let parent =
                    parents[index].get(used[index]).filter(|parent| !is_shared && !name.starts_with(parent.as_str()));
                names[index] = parent.map_or(name.clone(), |parent| format!("{parent}_{name}"));
                used[index] += 1;
            }
        }
    }
    let claim = |name: &String| unique(&snake(name), |candidate| !taken.insert(candidate.to_owned()));
    names.iter().map(claim).collect()
}
