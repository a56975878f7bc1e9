//! A type's lifecycle: the API's calls fitted to its attributes, or else steps that fail until they are written.

use indexmap::IndexSet;

use super::attributes::Node;
use super::pairing::{At, Pairing};
use super::renaming::{Renaming, fields, is_inside, names_in, steps};
use crate::import::draft::Draft;
use crate::import::draft::tree::{Object, Objects};
use crate::import::notes::{Note, Noted};
use crate::import::words::unique;
use crate::spec::{self, Immutable, Json, LetterCase, Lifecycle, Place, Resource, Step, Style};
use crate::syntax::Expr;

/// A guessed path could answer 404, which would drop the object from state. A step that fails harms nothing.
pub fn unwritten(type_name: &str, managed: bool, nodes: &[Node]) -> Noted<Resource> {
    let step =
        |phase: &str| Step { fail: Some(format!("The {phase} of {type_name} is not written yet.")), ..Step::default() };
    let mut head = Noted::from(Resource::default());
    let lifecycle = &mut head.spec.lifecycle;
    lifecycle.read = vec![step("read")];
    if managed {
        let changing = nodes.iter().filter(|node| node.is_settable() && node.field.options.place != Place::Local);
        let fields: Vec<String> = changing.map(|node| node.field.name.clone()).collect();
        lifecycle.update.extend((!fields.is_empty()).then(|| Step { fields, ..step("update") }));
        (lifecycle.create, lifecycle.delete) = (Some(step("create")), vec![step("delete")]);
    }
    head.note(
        &["lifecycle"],
        [Note::skip("the calls, which a schema does not show; write them, or import with `--api`")],
    );
    head
}

pub struct Fitted {
    pub head: Noted<Resource>,
    pub constants: spec::IndexMap<String, Json>,
    pub waiters: spec::IndexMap<String, spec::Waiter>,
    pub paired: usize,
    pub unpaired: Vec<String>,
}

/// Changes the nodes to travel as the fields of the API's draft do, and gives that draft's calls in their names.
pub fn fit(
    api: &Draft,
    managed: bool,
    nodes: &mut Vec<Node>,
    objects: &Objects,
    (case, style): (LetterCase, Style),
) -> Fitted {
    let mut head = api.head.clone();
    if !managed {
        let Lifecycle { endpoint, headers, paths, read, .. } = head.spec.lifecycle;
        head.spec.lifecycle = Lifecycle { endpoint, headers, paths, read, ..Lifecycle::default() };
        head.notes.retain(|(keys, _)| keys.get(1).is_some_and(|key| key == "read"));
    }
    let lifecycle = &mut head.spec.lifecycle;
    let keys: Vec<String> = names_in(&(lifecycle.read.first(), &lifecycle.paths)).into_iter().collect();
    let mut pairing = Pairing { objects, case, style, keys: &keys, pairs: Vec::new(), unpaired: Vec::new() };
    pairing.pair(nodes, &api.object, &At::default());
    let (mut renaming, mut unpaired) = (Renaming(pairing.pairs), pairing.unpaired);
    let paired = renaming.0.len();

    let is_lost =
        |path: &String| renaming.get(path).is_none() && !keys.contains(path) && top(&api.object, path).is_some();
    if drop_lost(lifecycle, &renaming, &is_lost) {
        // Their notes name steps by position.
        head.notes.retain(|(keys, _)| {
            !keys.get(1).is_some_and(|key| ["update", "after_create"].contains(&key.as_str())) || keys.len() == 2
        });
    }
    keep_needed(&api.object, lifecycle, nodes, &mut renaming);
    for name in lifecycle.paths.keys().filter(|name| nodes.iter().any(|node| node.field.name == **name)) {
        renaming.0.push((name.clone(), format!("{name}_path")));
    }
    for step in &mut lifecycle.update {
        step.fields = step.fields.iter().flat_map(|path| renaming.holders(path)).collect();
    }
    renaming.lifecycle(lifecycle);
    if managed {
        refuse_unclaimed(nodes, &lifecycle.update, "");
    }
    fit_id(&mut head, &keys, &renaming, managed, nodes, &mut unpaired);

    let lacking =
        api.object.fields.iter().filter(|it| managed && it.options.required && renaming.holders(&it.name).is_empty());
    head.note(&["fields"], lacking.map(|field| Note::Skip(format!("the API's `{}`, which it requires", field.name))));
    let constants = api.object.constants.clone().into_iter().filter(|_| managed).collect();
    let mut waiters: spec::IndexMap<_, _> = api.waiters.clone().into_iter().filter(|_| managed).collect();
    renaming.templates(&mut waiters);
    Fitted { head, constants, waiters, paired, unpaired }
}

fn top<'a>(object: &'a Object, path: &str) -> Option<&'a crate::import::draft::tree::Field> {
    object.fields.iter().find(|field| path.split('.').next() == Some(&field.name))
}

/// Takes out what only serves fields that no attribute holds. True if whole steps went.
fn drop_lost(lifecycle: &mut Lifecycle, renaming: &Renaming, is_lost: &dyn Fn(&String) -> bool) -> bool {
    let had = lifecycle.update.len() + lifecycle.after_create.len();
    for step in steps(lifecycle) {
        if let Some(Json::Object(body)) = &mut step.body {
            body.retain(|_, value| !names_in(value).iter().any(is_lost));
        }
    }
    lifecycle.update.retain_mut(|step| {
        let (carries_the_rest, has_body) = (step.fields.is_empty(), step.body.is_some());
        step.fields.retain(|path| if has_body { !is_lost(path) } else { !renaming.holders(path).is_empty() });
        carries_the_rest || !step.fields.is_empty()
    });
    lifecycle.after_create.retain_mut(|step| {
        let Some(condition) = &mut step.condition else { return true };
        let stays = |part: &&str| !Expr::parse(part).is_ok_and(|part| fields(&part).iter().any(is_lost));
        *condition = condition.split(" or ").filter(stays).collect::<Vec<_>>().join(" or ");
        !condition.is_empty()
    });
    lifecycle.find.take_if(|find| names_in(&find.matching).iter().any(is_lost));
    lifecycle.update.len() + lifecycle.after_create.len() < had
}

/// Adds the API's fields that the calls still name and no attribute holds, in a way that breaks no configuration.
fn keep_needed(api: &Object, lifecycle: &mut Lifecycle, nodes: &mut Vec<Node>, renaming: &mut Renaming) {
    let mut needed: IndexSet<String> = names_in(lifecycle);
    needed.extend(steps(lifecycle).flat_map(|step| step.set.keys().cloned()));
    for field in api.fields.iter().filter(|field| needed.contains(&field.name) && field.object().is_none()) {
        if renaming.get(&field.name).is_some() {
            continue;
        }
        let mut kept = field.clone();
        kept.name = unique(&field.name, |name| nodes.iter().any(|node| node.field.name == name));
        kept.options.required = false;
        if kept.options.immutable == Immutable::True {
            kept.options.immutable = Immutable::Refuse;
        }
        kept.notes
            .push(Note::skip("finding the attribute that holds it; the calls need it, and existing state lacks it"));
        renaming.0.push((field.name.clone(), kept.name.clone()));
        nodes.push(Node { field: kept, members: None });
    }
}

/// Makes a plan fail for a change that no update step carries.
fn refuse_unclaimed(nodes: &mut [Node], update: &[Step], prefix: &str) {
    let claimed = || update.iter().flat_map(|step| &step.fields);
    let carries_the_rest = update.iter().any(|step| step.fields.is_empty() && step.condition.is_none());
    for node in nodes.iter_mut().filter(|node| node.is_settable()) {
        let (path, options) = (format!("{prefix}{}", node.field.name), &mut node.field.options);
        let is_carried = (carries_the_rest && options.place == Place::Body) || claimed().any(|claim| *claim == path);
        if is_carried || options.immutable != Immutable::False || options.place == Place::Local {
            continue;
        }
        match node.members.as_mut().filter(|_| claimed().any(|claim| is_inside(claim, &path))) {
            Some(members) => refuse_unclaimed(members, update, &format!("{path}.")),
            None => options.immutable = Immutable::Refuse,
        }
    }
}

/// An `id` that is not the API's own gets a template. A type that has no `id` gets none.
fn fit_id(
    head: &mut Noted<Resource>,
    keys: &[String],
    renaming: &Renaming,
    managed: bool,
    nodes: &mut Vec<Node>,
    unpaired: &mut Vec<String>,
) {
    let is_key = |name: &&String| !head.spec.lifecycle.paths.contains_key(*name);
    let from_keys: Vec<String> = keys.iter().filter(is_key).map(|name| format!("{{{name}}}")).collect();
    let mut form =
        head.spec.id.take().or(head.spec.import.pop()).or(Some(from_keys.join("/")).filter(|form| !form.is_empty()));
    renaming.templates(&mut form);
    let is_made_up = |node: &Node| node.field.name == "id" && (!node.is_settable() || node.field.options.computed);
    match nodes.iter().position(is_made_up).filter(|_| form.is_some() && unpaired.iter().any(|path| path == "id")) {
        Some(position) => {
            nodes.remove(position);
            unpaired.retain(|path| path != "id");
            head.spec.id = form;
            head.note(&["id"], [Note::guess("the form of the id; make it what the original stores")]);
        }
        None => {
            head.spec.import.extend(form.filter(|_| managed && !head.spec.lifecycle.read.is_empty()));
            let is_found_by_id = managed && keys.iter().any(|key| renaming.get(key) == Some("id"));
            head.note(&["import"], is_found_by_id.then(|| Note::guess("the original stores the API's own id as `id`")));
        }
    }
}
