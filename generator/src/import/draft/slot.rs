//! Lines up the members of what create sends, what update sends and what a read shows.

use std::collections::HashSet;

use indexmap::IndexMap;

use crate::import::api::{Api, Kind, Member, ShapeId};
use crate::import::notes::Note;
use crate::import::words::{bare_words, literal, plural, snake, unique};
use crate::syntax::ApiPath;

/// Words that mean something else in a template or a condition.
pub const TEMPLATE_WORDS: &[&str] =
    &["collection", "operation", "reply", "live", "not", "true", "false", "null", "creating"];

/// Terraform's own arguments of a resource block.
pub const META_ARGUMENTS: &[&str] =
    &["count", "for_each", "depends_on", "provider", "lifecycle", "provisioner", "connection", "locals", "timeouts"];

/// One thing in each of the three calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sides<T> {
    pub create: Option<T>,
    pub update: Option<T>,
    pub read: Option<T>,
}

impl<T> Default for Sides<T> {
    fn default() -> Self {
        Sides { create: None, update: None, read: None }
    }
}

impl<T> Sides<T> {
    pub fn map<U>(&self, mut convert: impl FnMut(&T) -> Option<U>) -> Sides<U> {
        let [create, update, read] = [&self.create, &self.update, &self.read].map(|side| convert(side.as_ref()?));
        Sides { create, update, read }
    }

    pub fn sent(&self) -> Option<&T> {
        self.create.as_ref().or(self.update.as_ref())
    }

    /// The side that decides the field's type.
    pub fn main(&self) -> Option<&T> {
        self.sent().or(self.read.as_ref())
    }

    pub fn all(&self) -> impl Iterator<Item = &T> {
        self.create.iter().chain(&self.update).chain(&self.read)
    }
}

/// A field to be.
#[derive(Default)]
pub struct Slot {
    pub name: String,
    /// Its path in the API's object.
    pub path: String,
    pub sides: Sides<Member>,
    /// It is part of the object's address, so it is required even if it has a default.
    pub addresses: bool,
    /// It is a parameter of calls, and in no body.
    pub in_path: bool,
    /// Only the reply to create holds it.
    pub shown_once: bool,
    /// It is an option of calls, and no part of the object.
    pub local: bool,
    /// Its path in the update and in replies, where that differs.
    pub update_path: Option<String>,
    pub read_path: Option<String>,
    /// If it is an output, an update may change it.
    pub follows: bool,
    /// A step of its own changes it.
    pub has_setter: bool,
    /// It lists the first of the object's children, which are resources of their own.
    pub holds_children: bool,
    /// Why a change is refused, where it would otherwise replace the object.
    pub refusal: Option<Note>,
    /// What is known of the members inside it, by the paths that lead to them.
    pub inner: Vec<(Vec<String>, Verdict)>,
    pub notes: Vec<Note>,
}

/// What a call with a body of its own means for a field.
#[derive(Clone)]
pub enum Verdict {
    Set,
    Refused(Note),
}

impl Slot {
    /// An option of a call, under a name that none of the others has.
    pub fn option(name: &str, member: Member, others: &[Slot]) -> Slot {
        let name = snake(name);
        let name = if name == "id" || META_ARGUMENTS.contains(&name.as_str()) { format!("call_{name}") } else { name };
        let name = unique(&name, |name| others.iter().any(|other| other.name == name));
        let mut slot = Slot { name, sides: Sides { create: Some(member), ..Sides::default() }, ..Slot::default() };
        slot.make_local();
        slot
    }

    pub fn make_local(&mut self) {
        (self.local, self.in_path, self.sides.update) = (true, true, None);
        self.notes.push(Note::guess("it is an option of a call, so changing it changes nothing by itself"));
    }

    /// Takes a verdict on itself, or on the member that `below` leads to.
    pub fn judge(&mut self, below: &[String], verdict: Verdict) {
        match verdict {
            verdict if !below.is_empty() => self.inner.push((below.to_vec(), verdict)),
            Verdict::Set => {
                (self.sides.update, self.has_setter) = (self.sides.create.clone(), true);
                self.refusal = None;
            }
            Verdict::Refused(note) if self.sides.update.is_none() => _ = self.refusal.get_or_insert(note),
            Verdict::Refused(_) => {}
        }
    }

    /// Whether no call changes it, nor anything in it.
    pub fn is_fixed(&self) -> bool {
        self.sides.update.is_none() && self.inner.is_empty()
    }

    /// Whether replies always hold it where requests do.
    pub fn is_read_as_sent(&self) -> bool {
        self.sides.read.as_ref().is_some_and(|member| !member.secret) && self.read_path.is_none()
    }

    pub fn make_output(&mut self) {
        (self.sides.create, self.sides.update) = (None, None);
    }

    /// The slot as part of the object's address, which is required and fixed. None if create does not send it.
    pub fn into_sent(mut self) -> Option<Slot> {
        self.sides.create.as_mut()?.required = true;
        // An update that has it under another name takes its new value. Otherwise it only says which object is meant.
        self.sides.update.take_if(|_| self.update_path.is_none());
        self.addresses = true;
        Some(self)
    }

    /// Takes its name, or a numbered one if another slot has that.
    pub fn claim_name(&mut self, taken: &mut HashSet<String>) {
        let name = unique(&self.name, |name| !taken.insert(name.to_owned()));
        if name != self.name {
            self.notes.push(Note::Guess(format!("this name, as another field is `{}`", self.name)));
            self.name = name;
        }
    }

    /// How a template or a condition names it.
    pub fn reference(&self) -> String {
        format!("{}{}", if TEMPLATE_WORDS.contains(&self.name.as_str()) { "self." } else { "" }, self.name)
    }

    /// The one value that it can have, if it is required.
    pub fn constant<'a>(&self, api: &'a Api) -> Option<&'a str> {
        let shape = &api[self.sides.create.as_ref().filter(|member| member.required)?.shape];
        match &shape.values[..] {
            [value] if shape.kind == Kind::Text && !self.addresses && !self.in_path => Some(value),
            _ => None,
        }
    }

    /// The template for its value.
    pub fn template(&self, api: &Api) -> String {
        self.constant(api).map_or_else(|| format!("{{{}}}", self.reference()), literal)
    }

    pub fn is_required(&self) -> bool {
        self.sides.create.as_ref().is_some_and(|member| member.required)
    }

    pub fn kind(&self, api: &Api) -> Kind {
        self.sides.main().map_or(Kind::Text, |member| api[member.shape].kind)
    }
}

/// With `lift`, the members of `metadata` stand in its place.
pub fn gather(api: &Api, shapes: Sides<ShapeId>, lift: bool) -> Vec<Slot> {
    type Side = fn(&mut Sides<Member>) -> &mut Option<Member>;
    let sides: [(_, Side); 3] = [
        (shapes.create, |all| &mut all.create),
        (shapes.update, |all| &mut all.update),
        (shapes.read, |all| &mut all.read),
    ];
    let mut slots: IndexMap<String, Slot> = IndexMap::new();
    for (shape, side) in sides {
        for (key, member) in shape.iter().flat_map(|shape| &api[*shape].members) {
            let mut add = |key: &str, path: ApiPath, member: &Member| {
                let path = path.to_string();
                let slot =
                    slots.entry(path.clone()).or_insert_with(|| Slot { name: snake(key), path, ..Slot::default() });
                *side(&mut slot.sides) = Some(member.clone());
            };
            if lift && key == "metadata" {
                let inner = &api[member.shape].members;
                inner
                    .iter()
                    .for_each(|(inner, member)| add(inner, ApiPath::key(key).join(&ApiPath::key(inner)), member));
            } else {
                add(key, ApiPath::key(key), member);
            }
        }
    }
    let mut slots = slots.into_values().map(|slot| settle(api, slot)).collect();
    pair_renamed(api, &mut slots);
    pair_references(api, &mut slots);
    slots
}

/// The update may have its own name for a member, such as `new_name`.
fn pair_renamed(api: &Api, slots: &mut Vec<Slot>) {
    for index in (0..slots.len()).rev() {
        let Sides { create: None, update: Some(sent), read: None } = &slots[index].sides else { continue };
        let (shape, words) = (sent.shape, bare_words(&slots[index].name));
        let is_partner = |slot: &Slot| {
            let own = slot.sides.create.as_ref().filter(|own| !own.immutable && alike(api, own.shape, shape));
            own.is_some() && slot.sides.update.is_none() && bare_words(&slot.name) == words
        };
        if let Some(partner) = slots.iter().position(is_partner).filter(|partner| *partner < index) {
            let renamed = slots.remove(index);
            (slots[partner].sides.update, slots[partner].update_path) = (renamed.sides.update, Some(renamed.path));
        }
    }
}

/// Requests may have `owner_id` where replies have an `owner` with that `id`.
fn pair_references(api: &Api, slots: &mut [Slot]) {
    for index in 0..slots.len() {
        let slot = &slots[index];
        let Some(sent) = slot.sides.sent().filter(|sent| slot.sides.read.is_none() && !sent.secret).cloned() else {
            continue;
        };
        let (name, sent_id, each) =
            match (slot.name.strip_suffix("_id"), slot.name.strip_suffix("_ids"), api[sent.shape].kind) {
                (Some(name), ..) => (name.to_owned(), sent.shape, ""),
                (_, Some(name), Kind::List(element)) => (plural(name), element, "[]"),
                _ => continue,
            };
        let holds_it = |other: &Slot| {
            let read = other.sides.read.as_ref().filter(|_| other.name == name && other.sides.sent().is_none());
            let object = read.and_then(|read| if each.is_empty() { Some(read.shape) } else { api.objects(read.shape) });
            object.and_then(|object| api.member(object, "id")).is_some_and(|id| alike(api, sent_id, id.shape))
        };
        if let Some(holder) = slots.iter().position(holds_it) {
            slots[holder].follows = slots[index].sides.update.is_some();
            slots[index].read_path = Some(format!("{}{each}.id", slots[holder].path));
            slots[index].sides.read = Some(sent);
        }
    }
}

/// Drops the sides on which a member does not really travel.
fn settle(api: &Api, mut slot: Slot) -> Slot {
    let sides = &mut slot.sides;
    let (immutable, secret) = (sides.all().any(|side| side.immutable), sides.all().any(|side| side.secret));
    let shown = sides.read.clone().or_else(|| sides.main().filter(|sent| sent.read_only).cloned());
    sides.create.take_if(|member| member.read_only);
    // An update's request may repeat an output, to say which object it means.
    let is_output = sides.create.is_none() && shown.as_ref().is_some_and(|member| member.read_only);
    sides.update.take_if(|member| member.read_only || immutable || is_output);
    sides.read = shown.filter(|member| !member.write_only);
    if let Some(sent) = sides.sent().map(|member| member.shape) {
        sides.update.take_if(|member| !alike(api, sent, member.shape));
        if sides.read.take_if(|member| !alike(api, sent, member.shape)).is_some() {
            slot.notes.push(Note::skip("reading it, as replies hold it in another form"));
        }
    }
    sides.create.iter_mut().chain(&mut sides.update).chain(&mut sides.read).for_each(|member| member.secret = secret);
    slot
}

/// Whether one field can hold values of both shapes.
pub fn alike(api: &Api, mut sent: ShapeId, mut other: ShapeId) -> bool {
    for _ in 0..crate::syntax::MAX_NESTING {
        match (api[sent].kind, api[other].kind) {
            (Kind::List(ours), Kind::List(theirs)) | (Kind::Map(ours), Kind::Map(theirs)) => {
                (sent, other) = (ours, theirs)
            }
            (Kind::Any, _) | (_, Kind::Any) => return true,
            (Kind::Int | Kind::IntText | Kind::Float, Kind::Int | Kind::IntText | Kind::Float) => return true,
            (Kind::IntOrText, theirs) => return theirs.is_scalar(),
            (ours, theirs) => return ours == theirs,
        }
    }
    true
}
