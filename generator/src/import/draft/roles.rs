//! Members that are not what they seem: outputs that requests list, options of the call, and children.

use super::body::Body;
use super::calls::Calls;
use super::parameters::{UNIQUE, is_call_option, is_rehearsal, is_request_id};
use super::slot::{Slot, Verdict};
use crate::import::api::{Api, Kind};
use crate::import::notes::Note;
use crate::import::words::{among, listed, singular, snake};

/// Members that a server fills in, even where a description lists them in requests too.
const SERVERS_OWN: &str = "id uid uuid href self_link links etag created created_at create_time creation_time \
    creation_timestamp updated updated_at update_time update_timestamp modified_at resource_version generation";

pub fn mark_outputs(calls: &Calls, slots: &mut [Slot]) {
    let (api, progress) = (calls.api, &calls.progress);
    let state = progress.states.as_ref().filter(|_| progress.is_output).map(|states| &states.state);
    let holds_state =
        |slot: &&mut Slot| progress.states.iter().any(|states| states.state.split('.').next() == Some(&slot.path));
    slots.iter_mut().filter(holds_state).for_each(|slot| slot.follows = true);
    for slot in slots.iter_mut().filter(|slot| slot.sides.sent().is_some() && slot.sides.read.is_some()) {
        let is_status = slot.path == "status" && (api.kubernetes || slot.kind(api) == Kind::Object);
        let is_servers = among(&slot.name, SERVERS_OWN) || among(&slot.name, "label_fingerprint labels_fingerprint");
        if is_status || state == Some(&slot.path) || (!slot.is_required() && is_servers) {
            slot.make_output();
            slot.notes.extend((!api.kubernetes).then(|| Note::guess("only the API sets it, from its name")));
        }
    }
}

/// Takes out what says how to carry a create out, and gives the values to send for it. No reply shows such a member.
pub fn take_call_options(api: &Api, slots: &mut Vec<Slot>, notes: &mut Vec<Note>) -> Body {
    let (mut values, mut dropped) = (Body::new(), Vec::new());
    slots.retain_mut(|slot| {
        let is_unshown = slot.sides.read.is_none() && !slot.addresses && !slot.local && slot.kind(api).is_scalar();
        let Some(required) = slot.sides.create.as_ref().filter(|_| is_unshown).map(|member| member.required) else {
            return true;
        };
        let is_unique = is_request_id(&slot.name) && slot.kind(api) == Kind::Text;
        if is_unique || is_rehearsal(&slot.name) {
            match (required, is_unique) {
                (true, true) => _ = values.insert(slot.path.clone(), UNIQUE.into()),
                (true, false) => _ = values.insert(slot.path.clone(), false.into()),
                (false, _) => dropped.push(slot.path.clone()),
            }
            return false;
        }
        if is_call_option(&slot.name) && !slot.in_path {
            slot.make_local();
            values.insert(slot.path.clone(), format!("{{{}}}", slot.reference()).into());
        }
        true
    });
    notes.extend(
        (!dropped.is_empty()).then(|| Note::Skip(format!("what only concerns one call: {}", listed(&dropped)))),
    );
    values
}

/// A list of objects that are also resources of their own only gives the first of them.
pub fn mark_children(calls: &Calls, slots: &mut [Slot]) {
    let (api, plain) = (calls.api, |name: &str| singular(&snake(name)).replace('_', ""));
    let is_collection = |slot: &&mut Slot| calls.found.children.iter().any(|child| plain(child) == plain(&slot.name));
    let mut parts = Vec::new();
    for slot in slots.iter_mut().filter(is_collection) {
        let element = slot.sides.create.as_ref().and_then(|member| api.objects(member.shape));
        let Some(element) = element.filter(|element| api[*element].members.len() > 1) else {
            let note = Note::guess("other calls add to it, so a change is refused and replaces nothing");
            slot.judge(&[], Verdict::Refused(note));
            continue;
        };
        (slot.sides.update, slot.sides.read, slot.holds_children) = (None, None, true);
        slot.refusal =
            Some(Note::guess("these are only the first ones; their own resource changes them, so a change is refused"));
        parts.extend(api[element].members.values().filter_map(|member| api.object(Some(member.shape))));
    }
    // An object that the children have too may describe the first of them.
    for slot in slots.iter_mut().filter(|slot| slot.sides.create.iter().any(|member| parts.contains(&member.shape))) {
        let note = Note::guess("a child's own resource may change it, so a change is refused and replaces nothing");
        slot.judge(&[], Verdict::Refused(note));
    }
}
