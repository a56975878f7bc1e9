//! Drafts a resource's `lifecycle`.

use super::identity::Identity;
use super::provider::Waiters;
use super::slot::{Sides, Slot};
use super::{Context, always};
use crate::import::api::{Api, Call, Location, Method, ShapeId};
use crate::import::find::envelope::{self, Wrapped};
use crate::import::find::{Found, lists, polling};
use crate::import::notes::{Note, Noted};
use crate::import::words::{ends_in, listed, snake, unique};
use crate::spec::{Lifecycle, Send, States, Step, Waiter};

/// An object's path that is longer than this is written once, under `paths`.
const LONG_PATH: usize = 50;

/// A waiter, and its name in provider.yaml.
type NamedWaiter = (String, Waiter);

/// A resource's calls, and where the object is in each.
pub struct Calls<'a> {
    context: &'a Context<'a>,
    pub api: &'a Api,
    pub found: &'a Found<'a>,
    pub create: Wrapped,
    pub update: Wrapped,
    pub shown: Option<ShapeId>,
    /// The object in the reply to create, if it is there.
    pub created: Wrapped,
    states: Option<States>,
}

impl<'a> Calls<'a> {
    pub fn new(context: &'a Context<'a>, found: &'a Found<'a>) -> Self {
        let (api, shown) = (context.api, found.shape(context.api));
        let inside = |outer| envelope::contents(api, outer, shown, &found.noun);
        let is_operation =
            |reply: &ShapeId| Some(*reply) != shown && context.polls.iter().any(|poll| poll.reply == Some(*reply));
        Calls {
            context,
            api,
            found,
            create: inside(found.create.body),
            update: inside(found.update.and_then(|update| update.body)),
            created: inside(found.create.reply.filter(|reply| !is_operation(reply))),
            states: shown.filter(|_| !api.kubernetes).and_then(|shown| polling::states(api, shown)),
            shown,
        }
    }

    pub fn shapes(&self) -> Sides<ShapeId> {
        Sides { create: self.create.shape, update: self.update.shape, read: self.shown }
    }

    /// The object's member that is its state.
    pub fn state_member(&self) -> Option<&str> {
        self.states.as_ref().map(|states| states.state.as_str())
    }

    /// Slots that a call of their own updates are changed to say so.
    pub fn lifecycle(
        &self,
        identity: &Identity,
        slots: &mut [Slot],
        waiters: &mut Waiters,
    ) -> Result<(Noted<Lifecycle>, Option<NamedWaiter>), String> {
        let mut lifecycle = Noted::from(Lifecycle { endpoint: self.context.endpoint.clone(), ..Lifecycle::default() });
        let waiting = self.waiting(identity);
        let waiter = waiting.as_ref().map(|(_, waiter)| (waiters.name(waiter), waiter.clone()));
        let steps = Steps { calls: self, identity, poll: waiting.map(|(poll, _)| poll) };
        let read = steps.read();
        if let Some((name, _)) = &waiter {
            lifecycle.spec.wait = Some(name.clone());
            lifecycle.note(&["wait"], [Note::guess("its calls answer with an operation to poll")]);
        } else if self.states.is_some() && read.is_some() {
            lifecycle.spec.states = self.states.clone();
            lifecycle.note(&["states"], [Note::guess("what each state means, from its name")]);
        }

        let find = steps.find(slots).filter(|_| read.is_some());
        lifecycle.note(&["create"], steps.unsent_headers());
        lifecycle.spec.create = Some(lifecycle.adopt(&["create"], steps.create(find.is_some())?));
        let update = steps.update(slots);
        let after = update.as_ref().and_then(|update| steps.after_create(&update.spec, slots));
        lifecycle.spec.after_create = lifecycle.adopt_all("after_create", after);
        if read.is_none() {
            lifecycle.note(&[], [Note::skip("reading and importing it, as no call shows it")]);
        } else if self.found.read.is_none() {
            lifecycle.note(&["read"], [Note::guess("it is read from the list, as no call gets one")]);
        }
        lifecycle.spec.read = lifecycle.adopt_all("read", read);
        let (actions, unused) = steps.actions(slots);
        if !actions.is_empty() {
            let note = Note::guess("which fields the calls below the object's path change, from their names");
            lifecycle.note(&["update"], [note]);
        }
        lifecycle.spec.update = lifecycle.adopt_all("update", update.into_iter().chain(actions));
        let delete = self.found.delete.and_then(|delete| steps.change(delete)).unwrap_or_else(|| {
            lifecycle.note(&["delete"], [Note::skip("deleting it, as no call does")]);
            let warn = Some("The API cannot delete it, so it is only removed from state.".to_owned());
            Step { warn, ..Step::default() }.into()
        });
        lifecycle.spec.delete = lifecycle.adopt_all("delete", [delete]);
        if let Some(find) = find {
            lifecycle.note(&["find"], [Note::guess("no two of them have the same name")]);
            lifecycle.spec.find = Some(lifecycle.adopt(&["find"], find));
        }
        if let Some(path) = identity.path(self.found.item, None).filter(|path| path.len() > LONG_PATH) {
            name_path(&mut lifecycle.spec, unique("item", |name| slots.iter().any(|slot| slot.name == name)), path);
        }
        lifecycle
            .note(&[], (!unused.is_empty()).then(|| Note::Skip(format!("other calls on it: {}", listed(&unused)))));
        Ok((lifecycle, waiter))
    }

    /// The call that polls the operation which create answers with, and its waiter.
    fn waiting(&self, identity: &Identity) -> Option<(&'a Call, Waiter)> {
        let shows_object =
            self.created.shape.zip(self.shown).is_some_and(|(created, shown)| self.api.same(created, shown));
        let reply = self.found.create.reply.filter(|_| !shows_object)?;
        let waiter = |poll: &&'a Call| {
            let name = polling::operation_name(self.api, reply, poll)?;
            let path = match polling::has_full_name(self.api, poll) {
                true => format!("{}{{+operation}}", poll.route.base()),
                false => identity.path(&poll.route, Some("operation"))?,
            };
            let name = Some(name).filter(|name| name != "name");
            Some((*poll, Waiter { name, poll: path, ..polling::progress(self.api, poll.reply?)? }))
        };
        self.context.polls.iter().filter_map(waiter).max_by_key(|(poll, _)| poll.route.parameters.len())
    }
}

/// Drafts each call as a step.
pub struct Steps<'a> {
    pub calls: &'a Calls<'a>,
    pub identity: &'a Identity,
    poll: Option<&'a Call>,
}

impl Steps<'_> {
    /// A step for a call that changes something.
    pub fn change(&self, call: &Call) -> Option<Noted<Step>> {
        let mut step = self.identity.step(call)?;
        let names_operation = |poll| call.reply.and_then(|reply| polling::operation_name(self.calls.api, reply, poll));
        if self.poll.is_some_and(|poll| names_operation(poll).is_none()) {
            step.spec.wait = Some("none".to_owned());
        }
        Some(step)
    }

    fn create(&self, can_find: bool) -> Result<Noted<Step>, String> {
        let Calls { api, found, create, created, .. } = self.calls;
        let mut step = self.change(found.create).ok_or("its create needs a parameter that no field gives")?;
        if found.create.body.is_none() {
            step.spec.send = Some(Send::None);
        }
        step.spec.envelope = create.key.clone();
        step.spec.select = created.key.clone().filter(|_| self.poll.is_none());
        let Some(key) = self.identity.key.as_ref().filter(|key| key.assigned) else { return Ok(step) };
        let holds_key =
            created.shape.zip(key.path.as_deref()).filter(|(shape, path)| api.member(*shape, path).is_some());
        let source = match (holds_key, found.create.reply) {
            (Some(_), _) if self.poll.is_none() => return Ok(step),
            (Some((_, path)), _) => {
                Some(created.key.iter().map(String::as_str).chain([path]).collect::<Vec<_>>().join("."))
            }
            (None, Some(reply)) if self.poll.is_some() => polling::made(api, reply).map(str::to_owned),
            (None, reply) => reply.and_then(|reply| {
                let wanted = [format!("{}_id", found.noun), "id".to_owned()];
                api[reply].members.keys().find(|member| wanted.contains(&snake(member))).cloned()
            }),
        };
        match source {
            Some(path) => {
                let note = Note::Guess(format!("where the reply names the new object's `{}`", key.field));
                step.spec.set.insert(key.field.clone(), always(format!("{{reply.{path}}}")));
                step.note(&["set"], [note]);
            }
            None if can_find => {}
            None => {
                let note = format!("the reply holds `{}`, though the description does not say so", key.field);
                step.note(&[found.create.method.key()], [Note::Guess(note)]);
            }
        }
        Ok(step)
    }

    fn read(&self) -> Option<Noted<Step>> {
        let Calls { api, found, .. } = self.calls;
        let Some(read) = found.read else {
            let key = self.identity.key.as_ref()?;
            return self.pick(key.path.as_deref()?, &key.field);
        };
        let mut step = self.identity.step(read)?;
        step.spec.select = envelope::reply(api, read, &found.noun).key;
        Some(step)
    }

    /// A step that picks from the list the element that has a field's value at a path.
    fn pick(&self, path: &str, field: &str) -> Option<Noted<Step>> {
        let (api, list) = (self.calls.api, self.calls.found.list?);
        api.member(lists::elements(api, list)?.1, path)?;
        let mut step = self.identity.step(list)?;
        lists::follow(api, list, &mut step);
        step.spec.matching.insert(path.to_owned(), format!("{{{field}}}").into());
        Some(step)
    }

    fn find(&self, slots: &[Slot]) -> Option<Noted<Step>> {
        self.identity.key.as_ref().filter(|key| key.assigned)?;
        let is_name = |slot: &&Slot| slot.name == "name" && slot.sides.create.is_some() && slot.sides.read.is_some();
        let name = slots.iter().find(is_name).filter(|slot| slot.kind(self.calls.api).is_scalar())?;
        self.pick(&name.path, &name.name)
    }

    fn unsent_headers(&self) -> Option<Note> {
        let is_handled =
            |name: &&str| ends_in(&snake(name), &["content_type", "accept", "authorization", "token", "key"]);
        let required = self.calls.found.create.at(Location::Header).filter(|header| header.member.required);
        let names: Vec<&str> = required.map(|header| header.name.as_str()).filter(|name| !is_handled(name)).collect();
        (!names.is_empty())
            .then(|| Note::Skip(format!("required headers, which can go in provider.yaml: {}", listed(&names))))
    }
}

fn name_path(lifecycle: &mut Lifecycle, name: String, path: String) {
    let Lifecycle { create, after_create, read, update, delete, find, .. } = lifecycle;
    for step in create.iter_mut().chain(after_create).chain(read).chain(update).chain(delete).chain(find) {
        for method in Method::ALL {
            if let Some(text) = method.path_in(step).as_mut().filter(|text| text.starts_with(&path)) {
                text.replace_range(..path.len(), &format!("{{{name}}}"));
            }
        }
    }
    lifecycle.paths.insert(name, path);
}
