//! Lines up the members of what create sends, what update sends and what a read shows.

use std::collections::HashSet;

use indexmap::IndexMap;

use crate::import::api::{Api, Kind, Member, ShapeId};
use crate::import::notes::Note;
use crate::import::words::{snake, unique};
use crate::syntax::ApiPath;

/// Words that mean something else in a template or a condition.
pub const TEMPLATE_WORDS: &[&str] =
    &["collection", "operation", "reply", "live", "not", "true", "false", "null", "creating"];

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
    pub notes: Vec<Note>,
}

impl Slot {
    pub fn make_output(&mut self) {
        (self.sides.create, self.sides.update) = (None, None);
    }

    /// The slot as part of the object's address, which is required and fixed. None if create does not send it.
    pub fn into_sent(mut self) -> Option<Slot> {
        self.sides.create.as_mut()?.required = true;
        self.sides.update = None;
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
    slots.into_values().map(|slot| settle(api, slot)).collect()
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
