//! Drafts the steps that change an object.

use super::identity::is_mask;
use super::lifecycle::{Calls, Steps};
use super::slot::{Sides, Slot, alike, gather};
use crate::import::api::{Call, Location, Method};
use crate::import::notes::{Note, Noted};
use crate::import::words::{listed, snake};
use crate::spec::{Json, Send, Step};

type Body = serde_json::Map<String, Json>;

/// The most fields that a drafted condition names.
const MAX_CONDITIONS: usize = 40;
/// The first words of the calls that set fields, unlike `clone` or `restart`.
const CHANGE_VERBS: &[&str] = &["scale", "resize", "upgrade", "set", "update", "change"];

impl Steps<'_> {
    /// The main update. If there can be none, the slots lose their update side.
    pub(super) fn update(&self, slots: &mut [Slot]) -> Option<Noted<Step>> {
        let Calls { api, found, create, update, shown, .. } = self.calls;
        let Some((call, mut step)) = found.update.and_then(|call| Some((call, self.change(call)?))) else {
            slots.iter_mut().for_each(|slot| slot.sides.update = None);
            return None;
        };
        let sent = update.shape.filter(|_| slots.iter().any(|slot| slot.sides.update.is_some()))?;
        step.spec.envelope = update.key.clone();
        let is_put = call.method == Method::Put;
        if let Some(mask) = call.at(Location::Query).find(|parameter| is_mask(parameter)) {
            step.spec.mask = Some(mask.name.clone());
        } else if api.kubernetes || (is_put && api.member(sent, "metadata.resourceVersion").is_some()) {
            step.spec.send = Some(Send::Merged);
            return Some(step);
        } else if is_put && create.shape.is_some_and(|created| api.same(created, sent)) {
            step.spec.send = Some(Send::Object);
        } else {
            let body = self.required(slots, |slot| slot.sides.update.is_none());
            if !body.is_empty() {
                (step.spec.send, step.spec.body) = (Some(Send::Fields), Some(body.into()));
            }
        }
        if [Some(sent), *shown].iter().all(|shape| shape.is_some_and(|shape| api[shape].members.contains_key("etag"))) {
            step.spec.etag = Some("etag".to_owned());
        }
        Some(step)
    }

    /// A path in the update's object, as a key of `body`.
    fn in_body(&self, path: &str) -> String {
        match &self.calls.update.key {
            Some(envelope) => format!("{envelope}{}{path}", if path.starts_with('[') { "" } else { "." }),
            None => path.to_owned(),
        }
    }

    /// The constants that the update requires, and those of the fields that it requires which are `wanted`.
    fn required(&self, slots: &[Slot], wanted: impl Fn(&Slot) -> bool) -> Body {
        let Calls { api, update, .. } = self.calls;
        let mut body = Body::new();
        for slot in slots {
            let member = update.shape.and_then(|shape| api[shape].members.get(&slot.path));
            let Some(member) = member.filter(|member| member.required && !member.read_only) else { continue };
            match &api[member.shape].values[..] {
                [only] if !only.contains(['{', '}']) => body.insert(self.in_body(&slot.path), only.as_str().into()),
                _ if wanted(slot) => body.insert(self.in_body(&slot.path), format!("{{{}}}", slot.reference()).into()),
                _ => continue,
            };
        }
        body
    }

    /// Makes the update once the object exists, when the user has set what only an update takes.
    pub(super) fn after_create(&self, update: &Step, slots: &[Slot]) -> Option<Noted<Step>> {
        let updated = || slots.iter().filter(|slot| slot.sides.update.is_some());
        let late = updated().filter(|slot| slot.sides.create.is_none());
        let (late, conditions): (Vec<&str>, Vec<String>) =
            late.map(|slot| (&*slot.name, format!("configured({})", slot.reference()))).unzip();
        let condition = match late.len() {
            0 => return None,
            1..=MAX_CONDITIONS => Some(conditions.join(" or ")),
            _ => None,
        };
        let mut step = Step { condition, ..update.clone() };
        if step.send.is_none_or(|send| send == Send::Fields) {
            (step.mask, step.send, step.envelope) = (None, None, None);
            let mut body = self.required(slots, |_| true);
            // A PUT may reset what it leaves out.
            for slot in updated().filter(|slot| slot.sides.create.is_none() || update.put.is_some()) {
                body.insert(self.in_body(&slot.path), format!("{{{}}}", slot.reference()).into());
            }
            step.body = Some(body.into());
        }
        let mut step = Noted::from(step);
        step.note(&[], [Note::Guess(format!("create ignores what only the update lists: {}", listed(&late)))]);
        Some(step)
    }

    /// Steps for the calls that change fields which the update cannot, and the names of the other calls.
    pub(super) fn actions(&self, slots: &mut [Slot]) -> (Vec<Noted<Step>>, Vec<String>) {
        let (mut steps, mut unused) = (Vec::new(), Vec::new());
        for call in &self.calls.found.actions {
            let pattern = call.route.pattern();
            let name = pattern.rsplit(['/', ':']).next().unwrap_or_default();
            let is_change = CHANGE_VERBS.contains(&snake(name).split('_').next().unwrap_or_default());
            match is_change.then(|| self.action(call, slots)).flatten() {
                Some(step) => steps.push(step),
                None => unused.push(name.to_owned()),
            }
        }
        (steps, unused)
    }

    /// The step for a call each of whose members is a field that nothing else updates.
    fn action(&self, call: &Call, slots: &mut [Slot]) -> Option<Noted<Step>> {
        let api = self.calls.api;
        let mut members = gather(api, Sides { update: api.object(call.body), ..Sides::default() }, false);
        // A call may repeat the object's address in its body.
        let is_address = |member: &Slot| call.full_names && member.path == "name";
        members
            .retain(|member| member.sides.update.as_ref().is_some_and(|sent| !sent.deprecated) && !is_address(member));
        let target = |member: &Slot| {
            let sent = member.sides.update.as_ref()?.shape;
            let index = slots.iter().position(|slot| slot.path == member.path)?;
            let (slot, own) = (&slots[index], slots[index].sides.create.as_ref()?);
            let is_free = slot.sides.update.is_none() && !own.immutable && !self.identity.fields.contains(&slot.name);
            (is_free && alike(api, own.shape, sent)).then_some(index)
        };
        let targets = members.iter().map(target).collect::<Option<Vec<usize>>>().filter(|found| !found.is_empty())?;
        let mut step = self.change(call)?;
        step.spec.fields = targets.iter().map(|index| slots[*index].name.clone()).collect();
        targets.into_iter().zip(members).for_each(|(index, member)| slots[index].sides.update = member.sides.update);
        Some(step)
    }
}
