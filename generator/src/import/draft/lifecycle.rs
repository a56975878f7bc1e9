//! Drafts a resource's `lifecycle`.

use super::Context;
use super::identity::Identity;
use super::provider::Waiters;
use super::slot::{Sides, Slot};
use crate::import::api::{Api, Call, Location, Method, ShapeId};
use crate::import::find::envelope::{self, Wrapped};
use crate::import::find::{Found, lists, polling};
use crate::import::print::{Map, Node, Note};
use crate::import::words::{ends_in, listed, snake, unique};

/// An object's path that is longer than this is written once, under `paths`.
const LONG_PATH: usize = 50;

/// A drafted `lifecycle`.
pub struct Lifecycle {
    pub keys: Map,
    pub notes: Vec<Note>,
    /// The waiter that it names.
    pub waiter: Option<(String, Map)>,
}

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
    states: Option<Map>,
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
        match self.states.as_ref()?.get("state")? {
            Node::Text(path) => Some(path),
            _ => None,
        }
    }

    /// Slots that a call of their own updates are changed to say so.
    pub fn lifecycle(
        &self,
        identity: &Identity,
        slots: &mut [Slot],
        waiters: &mut Waiters,
    ) -> Result<Lifecycle, String> {
        let mut lifecycle = Map::default();
        if let Some(endpoint) = &self.context.endpoint {
            lifecycle.set("endpoint", endpoint.as_str());
        }
        let waiting = self.waiting(identity);
        let waiter = waiting.as_ref().map(|(_, waiter)| (waiters.name(waiter), waiter.clone()));
        let steps = Steps { calls: self, identity, poll: waiting.map(|(poll, _)| poll) };
        let read = steps.read();
        if let Some((name, _)) = &waiter {
            lifecycle
                .set("wait", name.as_str())
                .push(Note::Guess("its calls answer with an operation to poll".to_owned()));
        } else if let Some(states) = self.states.clone().filter(|_| read.is_some()) {
            lifecycle.set("states", states).push(Note::Guess("what each state means, from its name".to_owned()));
        }

        let find = steps.find(slots).filter(|_| read.is_some());
        lifecycle.set("create", steps.create(find.is_some())?).extend(steps.unsent_headers());
        let update = steps.update(slots);
        if let Some((after, note)) = update.as_ref().and_then(|update| steps.after_create(update, slots)) {
            lifecycle.set("after_create", after).push(note);
        }
        if let Some(read) = &read {
            let note = self
                .found
                .read
                .is_none()
                .then(|| Note::Guess("it is read from the list, as no call gets one".to_owned()));
            lifecycle.set("read", read.clone()).extend(note);
        }
        let (actions, unused) = steps.actions(slots);
        let updates: Vec<Map> = update.into_iter().chain(actions).collect();
        if !updates.is_empty() {
            let note = (updates.iter().any(|step| step.has("fields"))).then(|| {
                Note::Guess("which fields the calls below the object's path change, from their names".to_owned())
            });
            lifecycle.set("update", Node::one_or_list(updates)).extend(note);
        }
        match self.found.delete.and_then(|delete| steps.change(delete)) {
            Some(delete) => lifecycle.set("delete", delete),
            None => {
                let notes = lifecycle
                    .set("delete", Map::of("warn", "The API cannot delete it, so it is only removed from state."));
                notes.push(Note::Skip("deleting it, as no call does".to_owned()));
                notes
            }
        };
        if let Some(find) = find {
            lifecycle.set("find", find).push(Note::Guess("no two of them have the same name".to_owned()));
        }
        if let Some(path) = identity.path(self.found.item, None).filter(|path| path.len() > LONG_PATH) {
            name_path(&mut lifecycle, &unique("item", |name| slots.iter().any(|slot| slot.name == name)), &path);
        }
        let mut notes = Vec::new();
        notes.extend(read.is_none().then(|| Note::Skip("reading and importing it, as no call shows it".to_owned())));
        notes.extend((!unused.is_empty()).then(|| Note::Skip(format!("other calls on it: {}", listed(&unused)))));
        Ok(Lifecycle { keys: lifecycle, notes, waiter })
    }

    /// The call that polls the operation which create answers with, and its waiter.
    fn waiting(&self, identity: &Identity) -> Option<(&'a Call, Map)> {
        let shows_object =
            self.created.shape.zip(self.shown).is_some_and(|(created, shown)| self.api.same(created, shown));
        let reply = self.found.create.reply.filter(|_| !shows_object)?;
        let waiter = |poll: &&'a Call| {
            let name = polling::operation_name(self.api, reply, poll)?;
            let path = match polling::has_full_name(self.api, poll) {
                true => format!("{}{{+operation}}", poll.route.base()),
                false => identity.path(&poll.route, Some("operation"))?,
            };
            let mut waiter = if name == "name" { Map::default() } else { Map::of("name", name) }.with("poll", path);
            waiter.0.extend(polling::progress(self.api, poll.reply?)?.0);
            Some((*poll, waiter))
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
    pub fn change(&self, call: &Call) -> Option<Map> {
        let mut step = self.identity.step(call)?;
        let names_operation = |poll| call.reply.and_then(|reply| polling::operation_name(self.calls.api, reply, poll));
        if self.poll.is_some_and(|poll| names_operation(poll).is_none()) {
            step.set("wait", "none");
        }
        Some(step)
    }

    fn create(&self, can_find: bool) -> Result<Map, String> {
        let Calls { api, found, create, created, .. } = self.calls;
        let mut step = self.change(found.create).ok_or("its create needs a parameter that no field gives")?;
        if found.create.body.is_none() {
            step.set("send", "none");
        }
        step.set_some("envelope", create.key.as_deref());
        step.set_some("select", created.key.as_deref().filter(|_| self.poll.is_none()));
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
                step.set("set", Map::of(&key.field, format!("{{reply.{path}}}"))).push(note);
            }
            None if can_find => {}
            None => step.0[0]
                .notes
                .push(Note::Guess(format!("the reply holds `{}`, though the description does not say so", key.field))),
        }
        Ok(step)
    }

    fn read(&self) -> Option<Map> {
        let Calls { api, found, .. } = self.calls;
        let Some(read) = found.read else {
            let key = self.identity.key.as_ref()?;
            return self.pick(key.path.as_deref()?, &key.field);
        };
        let mut step = self.identity.step(read)?;
        step.set_some("select", envelope::reply(api, read, &found.noun).key);
        Some(step)
    }

    /// A step that picks from the list the element that has a field's value at a path.
    fn pick(&self, path: &str, field: &str) -> Option<Map> {
        let (api, list) = (self.calls.api, self.calls.found.list?);
        api.member(lists::elements(api, list)?.1, path)?;
        let mut step = self.identity.step(list)?;
        lists::follow(api, list, &mut step);
        Some(step.with("where", Map::of(path, format!("{{{field}}}"))))
    }

    fn find(&self, slots: &[Slot]) -> Option<Map> {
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

fn name_path(lifecycle: &mut Map, name: &str, path: &str) {
    let steps = lifecycle.0.iter_mut().flat_map(|phase| match &mut phase.value {
        Node::List(steps) => steps.as_mut_slice(),
        step => std::slice::from_mut(step),
    });
    let entries = steps.filter_map(|step| if let Node::Map(step) = step { Some(&mut step.0) } else { None }).flatten();
    for entry in entries.filter(|entry| Method::ALL.iter().any(|method| method.key() == entry.key)) {
        if let Node::Text(text) = &mut entry.value
            && let Some(rest) = text.strip_prefix(path)
        {
            *text = format!("{{{name}}}{rest}");
        }
    }
    lifecycle.0.splice(..0, Map::of("paths", Map::of(name, path)).0);
}
