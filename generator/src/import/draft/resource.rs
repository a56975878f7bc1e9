//! Drafts a managed resource.

use std::collections::HashSet;

use super::calls::Calls;
use super::fields::{Drafter, refuse_too_many};
use super::identity::{Identity, avoid_reserved};
use super::lifecycle::Steps;
use super::provider::Waiters;
use super::slot::{Sides, Slot, gather};
use super::tree::Objects;
use super::{Context, Draft, Manner, applied, clearing, roles};
use crate::import::api::{Api, ShapeId};
use crate::import::find::Found;
use crate::import::find::envelope::is_trimming;
use crate::import::notes::{Note, Noted};
use crate::import::words::summary;
use crate::spec::Resource;

pub fn draft(
    context: &Context,
    found: &Found,
    name: &str,
    objects: &mut Objects,
    waiters: &mut Waiters,
) -> Result<Draft, String> {
    let drafted = draft_as_found(context, found, name, objects, waiters);
    match found.made_by_put().filter(|_| drafted.is_err()) {
        Some(by_put) => draft_as_found(context, &by_put, name, objects, waiters),
        None => drafted,
    }
}

fn draft_as_found(
    context: &Context,
    found: &Found,
    name: &str,
    objects: &mut Objects,
    waiters: &mut Waiters,
) -> Result<Draft, String> {
    let api = context.api;
    let mut calls = Calls::new(context, found);
    let shapes = calls.shapes();
    refuse_too_many(api, shapes)?;
    let mut slots = gather(api, shapes, has_metadata(api, shapes));
    let mut notes = Vec::new();
    // The reply to a create that is followed tells of the work, unless it is the object.
    let is_object = |created: &ShapeId| {
        !found.create.is_asynchronous() || shapes.read.is_some_and(|shown| api.overlap(*created, shown) > 1)
    };
    add_shown_once(api, &mut slots, calls.created.shape.filter(is_object), shapes);
    avoid_reserved(&mut slots, &found.noun);
    let identity = Identity::of(context, found, &mut slots)?;
    let own = &mut slots[identity.fields.len()..];
    roles::mark_outputs(&calls, own);
    roles::mark_children(&calls, own);
    for slot in own.iter_mut().filter(|slot| slot.name == "id" && slot.sides.sent().is_some()) {
        slot.name = format!("{}_id", found.noun);
        slot.notes.push(Note::guess("this name, as `id` is never set by users"));
    }

    make_names_unique(&mut slots);
    calls.options = roles::take_call_options(api, &mut slots, &mut notes);
    let mut steps = Steps { calls: &calls, identity: &identity, slots: &mut slots, waiters, used: Default::default() };
    let (mut lifecycle, waiters) = (steps.lifecycle()?, steps.used);

    let mut object = Drafter::new(context, objects, name, shapes).object(slots, shapes.create, Manner::default());
    if object.fields.is_empty() {
        return Err("it has no fields".to_owned());
    }
    if let Some(apply) = &mut lifecycle.spec.apply {
        applied::add_arguments(apply, &mut object);
    }
    if object.fields.iter().any(|field| field.options.computed) {
        object
            .notes
            .push(Note::guess("optional fields that replies hold are `computed`, so unset they keep the API's value"));
    }
    object.notes.extend(clearing::note(&object.fields).into_iter().chain(notes));

    let mut head = Noted::from(Resource { resource: Some(name.to_owned()), ..Resource::default() });
    head.note(&["resource"], found.notes.iter().cloned());
    let prose = shapes.read.or(shapes.create).map(|shape| summary(&api[shape].description));
    head.spec.description = prose.filter(|prose| context.descriptions && !prose.is_empty());
    let is_read = !lifecycle.spec.read.is_empty();
    let address: Vec<String> = identity.fields.iter().map(|field| format!("{{{field}}}")).collect();
    if identity.is_full_name() {
        // Its key alone finds it, which is the form that import takes by default.
    } else if object.fields.iter().all(|field| field.name != "id") && is_read {
        head.spec.id = Some(if address.is_empty() { name.to_owned() } else { address.join("/") });
    } else if is_read && !address.is_empty() {
        head.spec.import = vec![address.join("/")];
    }
    head.spec.lifecycle = head.adopt(&["lifecycle"], lifecycle);
    Ok(Draft { name: name.to_owned(), is_data_source: false, head, object, waiters })
}

/// Whether the object's name is in `metadata`, as in Kubernetes.
pub(super) fn has_metadata(api: &Api, shapes: Sides<ShapeId>) -> bool {
    let at_top = |shape: &ShapeId| ["name", "id"].iter().any(|key| api[*shape].members.contains_key(*key));
    shapes.all().any(|shape| api.member(*shape, "metadata.name").is_some()) && !shapes.all().any(at_top)
}

/// Adds what only the reply to create shows, such as a new key's secret.
fn add_shown_once(api: &Api, slots: &mut Vec<Slot>, created: Option<ShapeId>, shapes: Sides<ShapeId>) {
    let mut shown = gather(api, Sides { read: created, ..Sides::default() }, has_metadata(api, shapes));
    // A `code` may well be a secret that is shown once.
    let is_remark = |slot: &Slot| is_trimming(&slot.path) && slot.name != "code";
    let known: HashSet<&String> = slots.iter().map(|slot| &slot.path).collect();
    shown.retain(|extra| extra.kind(api).is_scalar() && !known.contains(&extra.path) && !is_remark(extra));
    slots.extend(shown.into_iter().map(|slot| Slot { shown_once: true, ..slot }));
}

/// Steps name these fields, so their names are settled before the lifecycle is drafted.
fn make_names_unique(slots: &mut [Slot]) {
    let mut taken = HashSet::new();
    slots.iter_mut().for_each(|slot| slot.claim_name(&mut taken));
}
