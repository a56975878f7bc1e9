//! Lists whose elements have calls of their own, so that one can come, go or be replaced while the resource stays.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::{Request, Target};
use crate::compare::pair;
use crate::schema::{Block, Field, Style, Type};
use crate::{Diagnostic, Path, Step, Value};

/// The keys of some elements, by the dotted path of their list.
pub(crate) type Keys = BTreeMap<String, BTreeSet<String>>;

/// Each such list with its dotted path. None is inside another list.
fn lists(block: &'static Block) -> Vec<(String, &'static Field)> {
    let inside = |field: &'static Field| match field.ty {
        Type::Object(inner) => {
            lists(inner).into_iter().map(|(path, list)| (format!("{}.{path}", field.name), list)).collect()
        }
        _ => Vec::from_iter(field.has_own_calls().then(|| (field.name.to_owned(), field))),
    };
    block.fields.iter().flat_map(inside).collect()
}

pub(crate) fn key_of(list: &Field, element: &Value) -> String {
    list.key.and_then(|key| element.member(key).text()).unwrap_or_default()
}

fn keys_of(list: &Field, elements: &[Value]) -> BTreeSet<String> {
    elements.iter().map(|element| key_of(list, element)).collect()
}

pub(crate) fn is_among(keys: &Keys, path: &str, list: &Field, element: &Value) -> bool {
    keys.get(path).is_some_and(|keys| keys.contains(&key_of(list, element)))
}

pub(crate) fn keys_in(block: &'static Block, state: &Value) -> Keys {
    let keys = |(path, list): (String, &Field)| {
        let keys = keys_of(list, state.at(&path).items());
        (path, keys)
    };
    lists(block).into_iter().map(keys).collect()
}

/// What a plan starts from once the elements that it replaces are taken out, so that their successors are new.
#[derive(Default)]
pub(crate) struct Replacing {
    /// None if there are none.
    pub prior: Option<Value>,
    pub keys: Keys,
    pub warnings: Vec<Diagnostic>,
}

pub(crate) fn replacing(request: &Request) -> Replacing {
    let (lists, mut found) = (lists(request.resource.block), Replacing::default());
    if lists.iter().all(|(path, _)| !request.prior.at(path).is_set() || request.config.at(path).is_null()) {
        return found;
    }
    // A successor without a key may pair up with another element next, so this goes on until none is left.
    loop {
        let prior = found.prior.as_ref().unwrap_or(request.prior);
        let Target { replaced_elements, replace, .. } = Request { prior, ..*request }.target();
        if replaced_elements.is_empty() || !replace.is_empty() {
            return found;
        }
        let (mut prior, mut leaving) = (prior.clone(), BTreeMap::<&str, HashSet<Value>>::new());
        for (cause, element) in replaced_elements {
            let steps = cause.0.iter().take_while(|step| matches!(step, Step::Attribute(_)));
            let at = Path(steps.cloned().collect()).to_string();
            let Some((path, list)) = lists.iter().find(|(path, _)| *path == at) else { return found };
            let key = key_of(list, &element);
            let detail = format!("`{cause}` cannot change in place. The rest of the resource stays.");
            found.warnings.push(
                Diagnostic::warning(format!("`{key}` in `{path}` will be deleted and made again"), detail).at(cause),
            );
            found.keys.entry(path.clone()).or_default().insert(key);
            leaving.entry(path).or_default().insert(element);
        }
        for (path, leaving) in leaving {
            let kept = prior.at(path).items().iter().filter(|element| !leaving.contains(element)).cloned().collect();
            prior.set(path, Value::List(kept));
        }
        found.prior = Some(prior);
    }
}

/// The configuration, with the elements that it has never had as they are in state, so that no plan deletes those.
/// None if there are none. Only the legacy flag lets a plan hold more elements than are configured.
pub(crate) fn with_others(request: &Request, managed: &Keys) -> Option<Value> {
    let mut whole: Option<Value> = None;
    for (path, list) in lists(request.resource.block).iter().filter(|_| request.provider.style == Style::Blocks) {
        let Value::List(written) = request.config.at(path) else { continue };
        let own = keys_of(list, written);
        let is_others =
            |element: &&Value| !is_among(managed, path, list, element) && !own.contains(&key_of(list, element));
        let others: Vec<Value> = request.prior.at(path).items().iter().filter(is_others).cloned().collect();
        if managed.contains_key(path) && !others.is_empty() {
            whole
                .get_or_insert_with(|| request.config.clone())
                .set(path, Value::List([&written[..], &others].concat()));
        }
    }
    whole
}

/// The elements in `state` that are the configuration's to delete: those that were, and those that it has now.
/// Where nothing is remembered, as in state from another provider, all that were stored count.
pub(crate) fn managed(block: &'static Block, before: &Keys, prior: &Value, config: &Value, state: &Value) -> Keys {
    let keys = |(path, list): (String, &Field)| {
        let (written, stored) = (config.at(&path).items(), state.at(&path).items());
        let configured: HashSet<usize> =
            pair(list, &list.ty, written, stored).into_iter().flatten().map(|it| it.index).collect();
        let earlier = before.get(&path).cloned().unwrap_or_else(|| keys_of(list, prior.at(&path).items()));
        let was_managed = |element: &Value| earlier.contains(&key_of(list, element));
        let own =
            stored.iter().enumerate().filter(|(index, element)| configured.contains(index) || was_managed(element));
        let own = own.map(|(_, element)| key_of(list, element)).collect();
        (path, own)
    };
    lists(block).into_iter().map(keys).collect()
}
