//! Drafts the main update, whose body is the object or a part of it.

use super::body::Body;
use super::calls::Calls;
use super::lifecycle::Steps;
use super::parameters::is_mask;
use super::replacing;
use super::slot::{Slot, Verdict};
use crate::import::api::{Call, Location, Method};
use crate::import::find::changes;
use crate::import::find::envelope::{self, Wrapped};
use crate::import::notes::{Note, Noted};
use crate::import::words::listed;
use crate::spec::{BodyFormat, Json, Send, Step};

/// The most fields that a drafted condition names.
const MAX_CONDITIONS: usize = 40;

/// Whether a call writes the whole object, so that what it leaves out may be lost.
pub fn replaces(calls: &Calls, call: &Call) -> bool {
    call.method == Method::Put || (call.method == Method::Post && std::ptr::eq(call, calls.found.create))
}

impl Steps<'_> {
    /// If there can be none, the slots lose their update side.
    pub(super) fn update(&mut self) -> Option<Noted<Step>> {
        let Calls { api, found, update, shown, .. } = self.calls;
        let carries_any = self.slots.iter().any(|slot| slot.sides.update.is_some());
        let call = found.update.filter(|_| carries_any);
        let Some((call, sent, mut step)) = call.and_then(|call| Some((call, update.shape?, self.change(call)?))) else {
            self.slots.iter_mut().for_each(|slot| slot.sides.update = None);
            return None;
        };
        step.spec.envelope = update.key.clone();
        step.note(&[], self.guess_about(call));
        if call.method == Method::Put && api.member(sent, "metadata.resourceVersion").is_some() {
            step.spec.send = Some(Send::Merged);
            return Some(step);
        }
        step.spec.mask = call.at(Location::Query).find(|parameter| is_mask(parameter)).map(|mask| mask.name.clone());
        if changes::is_json_patch(api, call) {
            return Some(step);
        }
        let has_etag = |shape: &Option<_>| shape.is_some_and(|shape| api[shape].members.contains_key("etag"));
        if [Some(sent), *shown].iter().all(has_etag) && step.spec.etag.is_none() {
            step.spec.etag = Some("etag".to_owned());
        }
        if !(step.spec.mask.is_none() && replaces(self.calls, call) && self.send_whole(call, update, &mut step)) {
            self.send_part(call, &mut step);
        }
        Some(step)
    }

    fn guess_about(&self, call: &Call) -> Option<Note> {
        match std::ptr::eq(call, self.calls.found.create) && call.method == Method::Post {
            true => Some(Note::guess("the call that creates it also updates it")),
            false => changes::is_open_patch(self.calls.api, call).then(|| Note::guess("a patch can change any field")),
        }
    }

    /// The key, for a call whose path does not have it.
    fn key_in_body(&self, call: &Call, sent: &Wrapped) -> Option<(String, Json)> {
        let key = self.identity.key.as_ref().filter(|_| call.route.pattern() != self.calls.found.item.pattern())?;
        Some((sent.outer(key.path.as_deref()?), format!("{{{}}}", key.field).into()))
    }

    /// Makes a step send the whole object, if that is what its call takes.
    fn send_whole(&mut self, call: &Call, sent: &Wrapped, step: &mut Noted<Step>) -> bool {
        let api = self.calls.api;
        let Some(shape) = sent.shape.filter(|_| self.slots.iter().all(|slot| slot.update_path.is_none())) else {
            return false;
        };
        let mut body: Body = self.key_in_body(call, sent).into_iter().collect();
        let has_children = self.slots.iter().any(|slot| slot.holds_children);
        if let Some(omit) = replacing::merge(self.calls, shape, has_children) {
            let is_taken =
                |slot: &&Slot| !slot.in_path && api.member(shape, &slot.path).is_some_and(|member| !member.read_only);
            let is_unseen =
                |slot: &&Slot| slot.sides.create.is_some() && !slot.is_read_as_sent() && !slot.holds_children;
            body.extend(
                self.slots
                    .iter()
                    .filter(is_taken)
                    .filter(is_unseen)
                    .map(|slot| (sent.outer(&slot.path), slot.template(self.calls.api).into())),
            );
            (step.spec.send, step.spec.omit) = (Some(Send::Merged), omit);
            step.note(
                &["send"],
                [Note::guess("the call replaces the object, so it sends what is there with the changes made")],
            );
        } else if let Some(omit) = replacing::resend(self.calls, shape).filter(|_| !has_children) {
            (step.spec.send, step.spec.omit) = (Some(Send::Object), omit);
        } else {
            return false;
        }
        let shown = self.calls.shown.iter().flat_map(|shown| api[*shown].members.keys().cloned());
        let known = shown.chain(self.slots.iter().map(|slot| slot.path.clone())).map(|path| sent.outer(&path));
        body.extend(self.rest_of(call, known.collect(), step));
        step.spec.body = (!body.is_empty()).then(|| body.into());
        true
    }

    /// Makes a step send its fields. A patch sends only those that changed, unless it requires the others.
    fn send_part(&mut self, call: &Call, step: &mut Noted<Step>) {
        let update = &self.calls.update;
        let carried = || self.slots.iter().filter_map(|slot| Some((slot, slot.sides.update.as_ref()?)));
        let is_patch = call.method == Method::Patch && step.spec.mask.is_none();
        let send = if is_patch && carried().all(|(_, member)| !member.required) { Send::Changed } else { Send::Fields };
        let paths = carried().map(|(slot, _)| update.outer(slot.update_path.as_ref().unwrap_or(&slot.path))).collect();
        let mut body: Body = self.key_in_body(call, update).into_iter().collect();
        body.extend(self.rest_of(call, paths, step));
        let usual = if step.spec.format == Some(BodyFormat::MergePatch) { Send::Changed } else { Send::Fields };
        step.spec.send = (send != usual || !body.is_empty()).then_some(send);
        step.spec.body = (!body.is_empty()).then(|| body.into());
    }

    fn rest_of(&mut self, call: &Call, mut sent: Vec<String>, step: &mut Noted<Step>) -> Body {
        sent.extend(step.spec.etag.iter().map(|etag| self.calls.update.outer(etag)));
        self.required(call.body, &sent).unwrap_or_else(|lacking| {
            step.note(&[], [Note::Skip(format!("what it requires and no field gives: {}", listed(&lacking)))]);
            Body::new()
        })
    }

    /// The step for the fields that a PUT takes and the main update does not.
    pub(super) fn put_the_rest(&mut self) -> Option<Noted<Step>> {
        let Calls { api, found, shown, .. } = self.calls;
        let call = found.put?;
        let sent = envelope::contents(api, call.body, *shown, &found.noun);
        let shape = sent.shape?;
        let is_left = |slot: &Slot| {
            let member = api.member(shape, &slot.path).filter(|member| !member.read_only && !member.immutable);
            let is_free =
                slot.sides.update.is_none() && slot.inner.is_empty() && !(slot.addresses || slot.holds_children);
            member.is_some() && is_free && !slot.in_path && slot.sides.create.as_ref().is_some_and(|own| !own.immutable)
        };
        let left: Vec<usize> = (0..self.slots.len()).filter(|index| is_left(&self.slots[*index])).collect();
        let mut step = left.first().and_then(|_| self.change(call))?;
        step.spec.envelope = sent.key.clone();
        let is_whole = self.send_whole(call, &sent, &mut step);
        for index in left {
            let refusal = Note::guess("a PUT may change it in some way, so a change is refused and replaces nothing");
            self.slots[index].judge(&[], if is_whole { Verdict::Set } else { Verdict::Refused(refusal) });
            step.spec.fields.push(self.slots[index].name.clone());
        }
        is_whole.then_some(step)
    }

    /// Makes the update once the object exists, when the user has set what only an update takes.
    pub(super) fn after_create(&mut self, update: &Step) -> Option<Noted<Step>> {
        let updated = || self.slots.iter().filter(|slot| slot.sides.update.is_some());
        let late = updated().filter(|slot| slot.sides.create.is_none());
        let (late, conditions): (Vec<&str>, Vec<String>) =
            late.map(|slot| (&*slot.name, format!("configured({})", slot.reference()))).unzip();
        let condition = match late.len() {
            0 => return None,
            1..=MAX_CONDITIONS => Some(conditions.join(" or ")),
            _ => None,
        };
        let mut step = Noted::from(Step { condition, ..update.clone() });
        step.note(&[], [Note::Guess(format!("create ignores what only the update lists: {}", listed(&late)))]);
        if matches!(update.send, Some(Send::Merged | Send::Object)) {
            return Some(step);
        }
        (step.spec.mask, step.spec.send, step.spec.envelope) = (None, None, None);
        // A PUT may reset what it leaves out.
        let is_sent = |slot: &&Slot| {
            slot.sides.create.is_none()
                || update.put.is_some()
                || slot.sides.update.iter().any(|member| member.required)
        };
        let at = |slot: &Slot| self.calls.update.outer(slot.update_path.as_ref().unwrap_or(&slot.path));
        let mut body = update.body.as_ref().and_then(Json::as_object).cloned().unwrap_or_default();
        body.extend(updated().filter(is_sent).map(|slot| (at(slot), slot.template(self.calls.api).into())));
        step.spec.body = Some(body.into());
        Some(step)
    }
}
