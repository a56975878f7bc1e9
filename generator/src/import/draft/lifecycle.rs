//! Drafts a resource's `lifecycle`.

use super::calls::Calls;
use super::identity::Identity;
use super::provider::Waiters;
use super::setters::Setters;
use super::slot::Slot;
use super::{hoist, request, update, waits};
use crate::import::api::{Call, Member};
use crate::import::find::lists;
use crate::import::notes::{Note, Noted};
use crate::import::words::{listed, unique};
use crate::spec::{IndexMap, Lifecycle, Step, Waiter};
use crate::syntax::ApiPath;

/// An object's path that is longer than this is written once, under `paths`.
const LONG_PATH: usize = 50;

/// Drafts each call as a step. Slots that a call of their own updates are changed to say so.
pub struct Steps<'a> {
    pub calls: &'a Calls<'a>,
    pub identity: &'a Identity,
    pub slots: &'a mut Vec<Slot>,
    pub waiters: &'a mut Waiters,
    /// The waiters that its steps use, by their names in provider.yaml.
    pub used: IndexMap<String, Waiter>,
}

impl Steps<'_> {
    pub fn lifecycle(&mut self) -> Result<Noted<Lifecycle>, String> {
        let Calls { context, api, found, .. } = self.calls;
        if api.kubernetes {
            return self.applied().map(Noted::from).ok_or_else(|| "no field gives a part of its path".to_owned());
        }
        let mut lifecycle = Noted::from(Lifecycle { endpoint: context.endpoint.clone(), ..Lifecycle::default() });
        let (leftovers, read) = (self.leftovers(), self.read());
        let find = self.find().filter(|_| read.is_some());
        lifecycle.spec.create = Some(lifecycle.adopt(&["create"], self.create(find.is_some())?));
        self.add_updates(&mut lifecycle, &leftovers);
        if read.is_none() {
            lifecycle.note(&[], [Note::skip("reading and importing it, as no call shows it")]);
        } else {
            self.add_progress(&mut lifecycle);
            let note = Note::guess("it is read from the list, as no call gets one");
            lifecycle.note(&["read"], found.read.is_none().then_some(note));
        }
        lifecycle.spec.read = lifecycle.adopt_all("read", read);
        let delete = self.delete().unwrap_or_else(|| {
            lifecycle.note(&["delete"], [Note::skip("deleting it, as no call does")]);
            let warn = Some("The API cannot delete it, so it is only removed from state.".to_owned());
            Step { warn, ..Step::default() }.into()
        });
        lifecycle.spec.delete = lifecycle.adopt_all("delete", [delete]);
        if let Some(find) = find {
            lifecycle.note(&["find"], [Note::guess("no two of them have the same name")]);
            lifecycle.spec.find = Some(lifecycle.adopt(&["find"], find));
        }
        let addressed = found.read.or(found.delete).unwrap_or(found.create);
        if let Some(path) = self.identity.path(api, addressed, None).filter(|path| path.len() > LONG_PATH) {
            let name = unique("item", |name| self.slots.iter().any(|slot| slot.name == name));
            hoist::path(&mut lifecycle.spec, name, path);
        }
        hoist::headers(&mut lifecycle.spec);
        hoist::waiter(&mut lifecycle.spec);
        let note = Note::guess("its calls answer with an operation to poll");
        lifecycle
            .note(if lifecycle.spec.wait.is_some() { &["wait"] } else { &[] }, (!self.used.is_empty()).then_some(note));
        Ok(lifecycle)
    }

    fn add_progress(&self, lifecycle: &mut Noted<Lifecycle>) {
        let Calls { found, progress, .. } = self.calls;
        (lifecycle.spec.states, lifecycle.spec.gone) = (progress.states.clone(), progress.gone.clone());
        lifecycle
            .note(&["states"], progress.states.as_ref().map(|_| Note::guess("what each state means, from its name")));
        lifecycle
            .note(&["gone"], progress.gone.as_ref().map(|_| Note::guess("the API goes on showing what was deleted")));
        let untold = progress.untold.as_ref().filter(|_| progress.states.is_none() && self.used.is_empty());
        let why = |path| format!("waiting until it is ready, as the description lists no values of `{path}`");
        lifecycle.note(&[], untold.map(why).map(Note::Skip));
        if progress.states.is_none() && progress.gone.is_none() && found.delete.is_some_and(Call::is_asynchronous) {
            lifecycle.spec.gone = Some("status() == 404".to_owned());
            lifecycle
                .note(&["gone"], [Note::guess("delete answers early, so it waits until no read finds the object")]);
        }
    }

    fn add_updates(&mut self, lifecycle: &mut Noted<Lifecycle>, leftovers: &[(ApiPath, String, Member)]) {
        let (calls, main) = (self.calls, self.update());
        let after = main.as_ref().and_then(|main| self.after_create(&main.spec));
        lifecycle.spec.after_create = lifecycle.adopt_all("after_create", after);

        let tagging = self.tagging().into_iter().flatten();
        let mut setters = Setters::new(self);
        calls.found.actions.iter().for_each(|call| setters.add_action(call));
        if let Some(call) = calls.found.update {
            let is_partial = calls.update.shape.is_none() || !update::replaces(calls, call) || main.is_none();
            setters.add_members(call, leftovers, is_partial);
        }
        let Setters { drafted, mut unused_calls, unused_members, .. } = setters;
        unused_calls.dedup();
        let note = Note::guess("which fields the calls with bodies of their own change, from their names");
        lifecycle.note(&["update"], (!drafted.is_empty()).then_some(note));
        for (what, names) in [("other calls on it", unused_calls), ("what only an update sends", unused_members)] {
            lifecycle.note(&[], (!names.is_empty()).then(|| Note::Skip(format!("{what}: {}", listed(&names)))));
        }
        let rest = self.put_the_rest();
        lifecycle.spec.update = lifecycle.adopt_all("update", tagging.chain(main).chain(drafted).chain(rest));
    }

    /// The members of the update that are not the object's own, with their place and key. They lose their slots, since
    /// nothing could tell whether such a field has the value that was asked for.
    fn leftovers(&mut self) -> Vec<(ApiPath, String, Member)> {
        let Calls { api, found, update, .. } = self.calls;
        let is_leftover =
            |slot: &mut Slot| slot.sides.create.is_none() && slot.sides.read.is_none() && slot.sides.update.is_some();
        let paths: Vec<String> = self.slots.extract_if(.., is_leftover).map(|slot| slot.path).collect();
        let at = update.key.as_deref().and_then(|key| ApiPath::parse(key).ok()).unwrap_or_default();
        let body = update.shape.or(api.object(found.update.and_then(|call| call.body)));
        let members = body.into_iter().flat_map(|shape| &api[shape].members);
        let left = members.filter(|(key, _)| update.shape.is_none() || paths.contains(&ApiPath::key(key).to_string()));
        left.map(|(key, member)| (at.clone(), key.clone(), member.clone())).collect()
    }

    /// A step for a call that changes something.
    pub fn change(&mut self, call: &Call) -> Option<Noted<Step>> {
        let mut step = request::step(self.calls.api, self.identity, call)?;
        if let Some(wait) = waits::of(self.calls, self.identity, call) {
            let name = self.waiters.name(&wait.waiter, wait.poll.map_or("operation", |poll| &poll.noun));
            self.used.insert(name.clone(), wait.waiter);
            step.spec.wait = Some(name);
        }
        Some(step)
    }

    fn read(&self) -> Option<Noted<Step>> {
        let Calls { api, found, .. } = self.calls;
        let Some(read) = found.read else {
            let key = self.identity.key.as_ref()?;
            return self.pick(key.path.as_deref()?, &key.field);
        };
        let mut step = request::step(api, self.identity, read)?;
        step.spec.select = found.shown(api).key;
        Some(step)
    }

    /// A step that picks from the list the element that has a field's value at a path.
    fn pick(&self, path: &str, field: &str) -> Option<Noted<Step>> {
        let (api, list) = (self.calls.api, self.calls.found.list?);
        api.member(lists::elements(api, list)?.1, path)?;
        let mut step = request::step(api, self.identity, list)?;
        lists::follow(api, list, &mut step);
        step.spec.matching.insert(path.to_owned(), format!("{{{field}}}").into());
        Some(step)
    }

    fn find(&self) -> Option<Noted<Step>> {
        self.identity.key.as_ref().filter(|key| key.assigned)?;
        let is_name = |slot: &&Slot| slot.name == "name" && slot.sides.create.is_some() && slot.sides.read.is_some();
        let name = self.slots.iter().find(is_name).filter(|slot| slot.kind(self.calls.api).is_scalar())?;
        self.pick(&name.path, &name.name)
    }

    fn delete(&mut self) -> Option<Noted<Step>> {
        let call = self.calls.found.delete?;
        let mut step = self.change(call)?;
        match self.required(call.body, &[]) {
            Ok(body) if body.is_empty() => {}
            Ok(body) => step.spec.body = Some(body.into()),
            Err(lacking) => step.note(&[], [Note::Skip(format!("what its body requires: {}", listed(&lacking)))]),
        }
        if step.spec.body.is_none() {
            step.spec.format = None;
        }
        Some(step)
    }
}
