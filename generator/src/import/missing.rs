//! What an API has that a provider's specs lack.

use std::collections::{BTreeSet, HashSet};

use indexmap::IndexSet;

use super::api::{Api, Kind, ShapeId};
use super::find::{Found, envelope};
use super::route::Route;
use crate::model::{self, Object, Provider, Resource};
use crate::syntax::{ApiPath, ApiStep, MAX_NESTING};

fn managed(provider: &Provider) -> impl Iterator<Item = &Resource> {
    provider.resources.iter().filter(|resource| resource.kind == model::Kind::Resource)
}

pub fn named<'p>(provider: &'p Provider, name: &str) -> Option<&'p Resource> {
    managed(provider).find(|resource| resource.name == name)
}

/// The resource's spec: one that is created at the same path, or else one with its name. `endpoint` is the API's.
pub fn spec_of<'p>(api: &Api, found: &Found, provider: &'p Provider, endpoint: Option<&str>) -> Option<&'p Resource> {
    let create = |resource: &'p Resource| resource.lifecycle.create.as_ref().and_then(|step| step.call());
    let same_api =
        |resource: &&'p Resource| endpoint.is_none_or(|name| create(resource).is_none_or(|call| call.endpoint == name));
    let wanted = format!("/{}", found.create.route.pattern());
    // An apply goes to the object's own path.
    let key = |resource: &Resource| if resource.lifecycle.apply.is_some() { "/{}" } else { "" };
    let same_create = |resource: &&'p Resource| {
        let Some(call) = create(resource) else { return false };
        let pattern = Route::parse(&call.path.to_string()).pattern();
        let pattern = pattern.split('?').next().unwrap_or_default();
        let pattern = pattern.strip_suffix(key(resource)).unwrap_or(pattern);
        // What comes before may be part of the endpoint's URL.
        let before = wanted.strip_suffix(&format!("/{pattern}"));
        before.is_some_and(|before| {
            before.is_empty() || (!before.contains('{') && Route::parse(before).nouns().is_empty())
        })
    };
    let namesake = named(provider, &found.name);
    // Kinds in different groups often have the same name.
    let by_name = namesake.filter(same_api).filter(|_| !api.kubernetes);
    namesake.filter(same_create).or_else(|| managed(provider).filter(same_api).find(same_create)).or(by_name)
}

/// The outermost API paths that the resource neither sends nor reads.
pub fn paths(api: &Api, found: &Found, resource: &Resource) -> Vec<String> {
    let mut known = Known::default();
    known.add(&resource.object, &[]);
    let shown = found.shape(api);
    let bodies = [Some(found.create), found.update].into_iter().flatten();
    let sent = bodies.filter_map(|call| envelope::contents(api, call.body, shown, &found.noun).shape);
    let mut missing = IndexSet::new();
    sent.chain(shown).for_each(|shape| known.compare(api, shape, &[], &mut missing));
    // A parent or a key in the path is there, though not as a member.
    let in_path = |path: &String| {
        resource
            .object
            .field(&super::words::snake(path.trim_start_matches("metadata.")))
            .is_some_and(|field| field.wire.place == model::Place::Path)
    };
    missing.into_iter().filter(|path| !in_path(path)).collect()
}

#[derive(Default)]
struct Known {
    /// Paths whose whole value a field holds.
    whole: HashSet<Vec<String>>,
    /// Paths that lead to those.
    partly: HashSet<Vec<String>>,
}

impl Known {
    fn mark(&mut self, parent: &[String], path: &ApiPath) -> Vec<String> {
        let mut keys = parent.to_vec();
        for step in &path.0 {
            if let ApiStep::Key(key) = step {
                keys.push(key.clone());
                self.partly.insert(keys.clone());
            }
        }
        keys
    }

    fn add(&mut self, object: &Object, parent: &[String]) {
        for (path, _) in &object.constants {
            let keys = self.mark(parent, path);
            self.whole.insert(keys);
        }
        for field in &object.fields {
            let wire = &field.wire;
            let paths: BTreeSet<&ApiPath> = [&wire.send, &wire.read, &wire.update].into_iter().flatten().collect();
            for path in paths {
                let keys = self.mark(parent, path);
                match field.ty.object() {
                    Some(inner) => self.add(inner, &keys),
                    None => _ = self.whole.insert(keys),
                }
            }
        }
    }

    fn compare(&self, api: &Api, mut shape: ShapeId, parent: &[String], missing: &mut IndexSet<String>) {
        for _ in 0..MAX_NESTING {
            let (Kind::List(element) | Kind::Map(element)) = api[shape].kind else { break };
            shape = element;
        }
        for (key, member) in &api[shape].members {
            let keys = [parent, std::slice::from_ref(key)].concat();
            if !self.partly.contains(&keys) {
                missing.insert(keys.join("."));
            } else if !self.whole.contains(&keys) {
                self.compare(api, member.shape, &keys, missing);
            }
        }
    }
}
