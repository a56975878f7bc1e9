//! Drafts a managed resource.

use std::collections::HashSet;

use super::fields::{Drafter, refuse_too_many};
use super::identity::{Identity, avoid_reserved};
use super::lifecycle::Calls;
use super::provider::Waiters;
use super::slot::{Sides, Slot, gather};
use super::tree::Objects;
use super::{Context, Draft, Manner};
use crate::import::api::{Api, Kind, ShapeId};
use crate::import::find::Found;
use crate::import::notes::{Note, Noted};
use crate::import::words::{listed, summary};
use crate::spec::Resource;

/// Members that a server fills in, even where a description lists them in requests too.
const SERVERS_OWN: &str = "id uid uuid href self_link links etag created created_at create_time creation_time \
    creation_timestamp updated updated_at update_time update_timestamp modified_at resource_version generation";

pub fn draft(
    context: &Context,
    found: &Found,
    name: &str,
    objects: &mut Objects,
    waiters: &mut Waiters,
) -> Result<Draft, String> {
    let api = context.api;
    let calls = Calls::new(context, found);
    let shapes = calls.shapes();
    refuse_too_many(api, shapes)?;
    let mut slots = gather(api, shapes, has_metadata(api, shapes));
    let mut notes = Vec::new();
    add_shown_once(api, &mut slots, calls.created.shape, shapes);
    avoid_reserved(&mut slots, &found.noun);
    let identity = Identity::of(context, found, &mut slots)?;
    let own = &mut slots[identity.fields.len()..];
    mark_outputs(api, own, calls.state_member());
    for slot in own.iter_mut().filter(|slot| slot.name == "id" && slot.sides.sent().is_some()) {
        slot.name = format!("{}_id", found.noun);
        slot.notes.push(Note::guess("this name, as `id` is never set by users"));
    }

    // Nothing could tell whether such a field has the value that was asked for.
    let untracked =
        |slot: &mut Slot| slot.sides.create.is_none() && slot.sides.read.is_none() && slot.sides.update.is_some();
    let untracked: Vec<String> = slots.extract_if(.., untracked).map(|slot| slot.path).collect();
    if !untracked.is_empty() {
        notes.push(Note::Skip(format!("what only an update sends and no reply shows: {}", listed(&untracked))));
    }
    make_names_unique(&mut slots);
    let (lifecycle, waiter) = calls.lifecycle(&identity, &mut slots, waiters)?;

    let mut object = Drafter::new(context, objects, name, shapes).object(slots, shapes.create, Manner::default());
    if object.fields.is_empty() {
        return Err("it has no fields".to_owned());
    }
    if object.fields.iter().any(|field| field.options.computed) && !api.kubernetes {
        object
            .notes
            .push(Note::guess("optional fields that replies hold are `computed`, so unset they keep the API's value"));
    }
    object.notes.extend(notes);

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
    Ok(Draft { name: name.to_owned(), is_data_source: false, head, object, waiter })
}

/// Whether the object's name is in `metadata`, as in Kubernetes.
pub(super) fn has_metadata(api: &Api, shapes: Sides<ShapeId>) -> bool {
    let at_top = |shape: &ShapeId| ["name", "id"].iter().any(|key| api[*shape].members.contains_key(*key));
    shapes.all().any(|shape| api.member(*shape, "metadata.name").is_some()) && !shapes.all().any(at_top)
}

/// Adds what only the reply to create shows, such as a new key's secret.
fn add_shown_once(api: &Api, slots: &mut Vec<Slot>, created: Option<ShapeId>, shapes: Sides<ShapeId>) {
    let mut shown = gather(api, Sides { read: created, ..Sides::default() }, has_metadata(api, shapes));
    let known: HashSet<&String> = slots.iter().map(|slot| &slot.path).collect();
    shown.retain(|extra| extra.kind(api).is_scalar() && !known.contains(&extra.path));
    slots.extend(shown.into_iter().map(|slot| Slot { shown_once: true, ..slot }));
}

/// `state` is the member that holds the object's progress.
fn mark_outputs(api: &Api, slots: &mut [Slot], state: Option<&str>) {
    for slot in slots.iter_mut().filter(|slot| slot.sides.sent().is_some() && slot.sides.read.is_some()) {
        let required = slot.is_required();
        let is_status = slot.path == "status" && (api.kubernetes || slot.kind(api) == Kind::Object);
        if is_status || state == Some(&slot.path) || (!required && SERVERS_OWN.split(' ').any(|name| name == slot.name))
        {
            slot.make_output();
            slot.notes.extend((!api.kubernetes).then(|| Note::guess("only the API sets it, from its name")));
        }
    }
}

/// Steps name these fields, so their names are settled before the lifecycle is drafted.
fn make_names_unique(slots: &mut [Slot]) {
    let mut taken = HashSet::new();
    slots.iter_mut().for_each(|slot| slot.claim_name(&mut taken));
}
