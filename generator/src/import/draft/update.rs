//! Drafts the steps that change an object.

use super::identity::is_mask;
use super::lifecycle::{Calls, Steps};
use super::slot::{Sides, Slot, alike, gather};
use crate::import::api::{Call, Location, Method};
use crate::import::print::{Map, Node, Note};
use crate::import::words::{listed, snake};

/// The most fields that a drafted condition names.
const MAX_CONDITIONS: usize = 40;
/// The first words of the calls that set fields, unlike `clone` or `restart`.
const CHANGE_VERBS: &[&str] = &["scale", "resize", "upgrade", "set", "update", "change"];

impl Steps<'_> {
    /// The main update. If there can be none, the slots lose their update side.
    pub(super) fn update(&self, slots: &mut [Slot]) -> Option<Map> {
        let Calls { api, found, create, update, shown, .. } = self.calls;
        let Some((call, mut step)) = found.update.and_then(|call| Some((call, self.change(call)?))) else {
            slots.iter_mut().for_each(|slot| slot.sides.update = None);
            return None;
        };
        let sent = update.shape.filter(|_| slots.iter().any(|slot| slot.sides.update.is_some()))?;
        step.set_some("envelope", update.key.as_deref());
        let is_put = call.method == Method::Put;
        if let Some(mask) = call.at(Location::Query).find(|parameter| is_mask(parameter)) {
            step.set("mask", mask.name.as_str());
        } else if api.kubernetes || (is_put && api.member(sent, "metadata.resourceVersion").is_some()) {
            return Some(step.with("send", "merged"));
        } else if is_put && create.shape.is_some_and(|created| api.same(created, sent)) {
            step.set("send", "object");
        } else {
            let body = self.required(slots, |slot| slot.sides.update.is_none());
            if !body.0.is_empty() {
                step = step.with("send", "fields").with("body", body);
            }
        }
        if [Some(sent), *shown].iter().all(|shape| shape.is_some_and(|shape| api[shape].members.contains_key("etag"))) {
            step.set("etag", "etag");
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
    fn required(&self, slots: &[Slot], wanted: impl Fn(&Slot) -> bool) -> Map {
        let Calls { api, update, .. } = self.calls;
        let mut body = Map::default();
        for slot in slots {
            let member = update.shape.and_then(|shape| api[shape].members.get(&slot.path));
            let Some(member) = member.filter(|member| member.required && !member.read_only) else { continue };
            match &api[member.shape].values[..] {
                [only] if !only.contains(['{', '}']) => body.set(&self.in_body(&slot.path), only.as_str()),
                _ if wanted(slot) => body.set(&self.in_body(&slot.path), format!("{{{}}}", slot.reference())),
                _ => continue,
            };
        }
        body
    }

    /// Makes the update once the object exists, when the user has set what only an update takes.
    pub(super) fn after_create(&self, update: &Map, slots: &[Slot]) -> Option<(Map, Note)> {
        let updated = || slots.iter().filter(|slot| slot.sides.update.is_some());
        let late = updated().filter(|slot| slot.sides.create.is_none());
        let (late, conditions): (Vec<&str>, Vec<String>) =
            late.map(|slot| (&*slot.name, format!("configured({})", slot.reference()))).unzip();
        let mut step = match late.len() {
            0 => return None,
            1..=MAX_CONDITIONS => Map::of("if", conditions.join(" or ")),
            _ => Map::default(),
        };
        step.0.extend(update.0.iter().cloned());
        if step.get("send").is_none_or(|send| *send == "fields".into()) {
            step.remove(&["mask", "send", "envelope", "body"]);
            let mut body = self.required(slots, |_| true);
            // A PUT may reset what it leaves out.
            for slot in updated().filter(|slot| slot.sides.create.is_none() || update.has("put")) {
                body.set(&self.in_body(&slot.path), format!("{{{}}}", slot.reference()));
            }
            step.set("body", body);
        }
        Some((step, Note::Guess(format!("create ignores what only the update lists: {}", listed(&late)))))
    }

    /// Steps for the calls that change fields which the update cannot, and the names of the other calls.
    pub(super) fn actions(&self, slots: &mut [Slot]) -> (Vec<Map>, Vec<String>) {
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
    fn action(&self, call: &Call, slots: &mut [Slot]) -> Option<Map> {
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
        let mut step = Map::of("fields", Node::one_or_list(targets.iter().map(|index| slots[*index].name.as_str())));
        step.0.extend(self.change(call)?.0);
        targets.into_iter().zip(members).for_each(|(index, member)| slots[index].sides.update = member.sides.update);
        Some(step)
    }
}
