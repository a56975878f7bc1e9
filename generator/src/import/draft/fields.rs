//! Turns slots into fields, and nested shapes into objects, within the limits of a spec.

use std::collections::{HashMap, HashSet};

use super::slot::{Sides, Slot, Verdict, gather};
use super::tree::{Field, Leaf, Object, Objects};
use super::{Context, Manner, applied, clearing, options};
use crate::import::api::{Api, Kind, Member, ShapeId};
use crate::import::notes::Note;
use crate::import::words::{among, listed, snake};
use crate::spec::{ApiPaths, Rule};
use crate::syntax::ApiPath;
use crate::syntax::naming::api_key;

/// These stay well inside the language's limits, since Terraform and the compiler slow down long before those.
const MAX_DEPTH: usize = 24;
const MAX_FIELDS: usize = 20_000;
const MAX_OUTPUT_FIELDS: usize = 400;
const MAX_COLLECTIONS: usize = 3;

/// Drafts the fields of one resource.
pub struct Drafter<'a> {
    context: &'a Context<'a>,
    objects: &'a mut Objects,
    owner: &'a str,
    /// The objects that are being drafted, outermost first.
    open: Vec<ShapeId>,
    drafted: HashMap<(Sides<ShapeId>, Manner), usize>,
}

impl<'a> Drafter<'a> {
    pub fn new(context: &'a Context<'a>, objects: &'a mut Objects, owner: &'a str, root: Sides<ShapeId>) -> Self {
        Drafter { context, objects, owner, open: root.all().copied().collect(), drafted: HashMap::new() }
    }

    /// `shape` has the choices among the slots.
    pub fn object(&mut self, slots: Vec<Slot>, shape: Option<ShapeId>, manner: Manner) -> Object {
        let api = self.context.api;
        let mut object = Object::default();
        let choices = shape.filter(|_| !manner.output).map_or(&[][..], |shape| &api[shape].choices);
        let (mut taken, mut names, mut unnamable) = (HashSet::new(), HashMap::new(), Vec::new());
        // An object of nothing but constants could not be set.
        let has_others = slots.iter().any(|slot| slot.constant(api).is_none());
        for mut slot in slots {
            if let Some(value) = slot.constant(api).map(str::to_owned).filter(|_| has_others) {
                object.constants.insert(slot.path, value.into());
            } else if ApiPath::parse(&slot.path).is_err() && !slot.in_path {
                unnamable.push(slot.path);
            } else if slot.sides.main().is_some() {
                slot.claim_name(&mut taken);
                let is_choice = choices.iter().flatten().any(|key| ApiPath::key(key).to_string() == slot.path);
                names.extend(slot.sides.sent().map(|_| (slot.path.clone(), slot.name.clone())));
                let mut field = self.field(slot, manner);
                if is_choice {
                    (field.options.computed, field.options.required) = (false, false);
                }
                object.fields.push(field);
            }
        }
        for choice in choices {
            let members = choice.iter().map(|key| names.get(&ApiPath::key(key).to_string()).cloned());
            let members = members.collect::<Option<Vec<String>>>();
            object.rules.extend(members.map(|exactly_one_of| Rule { exactly_one_of, ..Rule::default() }));
        }
        if !unnamable.is_empty() {
            object.notes.push(Note::Skip(format!("keys that no path can name: {}", listed(&unnamable))));
        }
        self.objects.shrink(&mut object, if manner.output { MAX_OUTPUT_FIELDS } else { MAX_FIELDS });
        object
    }

    fn field(&mut self, mut slot: Slot, outer: Manner) -> Field {
        let api = self.context.api;
        let main = slot.sides.main().filter(|_| api.kubernetes);
        let is_lasting =
            |member: &Member| (member.required || slot.path == "spec") && api[member.shape].kind == Kind::Object;
        let manner = Manner {
            atomic: outer.atomic || main.is_some_and(|member| api[member.shape].atomic),
            may_vanish: outer.may_vanish || main.is_some_and(|member| !is_lasting(member)),
            output: slot.sides.sent().is_none(),
            fixed: outer.fixed || slot.is_fixed(),
            unread: outer.unread || slot.sides.read.is_none(),
            deep: outer.deep || !among(&slot.name, "properties attributes data"),
        };
        let mut field = Field { name: slot.name.clone(), notes: std::mem::take(&mut slot.notes), ..Field::default() };
        let mut shapes = slot.sides.map(|member| Some(member.shape));
        let mut path = Vec::new();
        while let Some(shape) = shapes.main().copied().filter(|_| path.len() <= MAX_COLLECTIONS) {
            path.push(shape);
            field.collections.push(match api[shape].kind {
                Kind::List(element) if api[shape].unique && api[element].kind.is_scalar() => "set",
                Kind::List(_) => "list",
                Kind::Map(_) => "map",
                _ => break,
            });
            shapes = shapes.map(|side| match api[*side].kind {
                Kind::List(element) | Kind::Map(element) => Some(element),
                _ => None,
            });
        }
        let (whole, inner) = (&api[path[0]], &api[path[path.len() - 1]]);
        field.notes.extend(inner.note.clone().map(Note::Skip));
        match inner.kind {
            Kind::Object if field.collections.len() > 1 => {
                field.make_json("Terraform nests objects in one collection only")
            }
            Kind::Object => match self.nested(shapes, manner, &slot) {
                Ok(object) => field.leaf = Leaf::Object(object),
                Err(why) => field.make_json(why),
            },
            Kind::List(_) | Kind::Map(_) => field.make_json("its collections nest too deep"),
            Kind::Any => field.collections.clear(),
            // The API server respells the quantities of its own kinds, and those of a definition have a pattern.
            Kind::Text if inner.format == "quantity" && inner.pattern.is_none() => {
                field.leaf = Leaf::Scalar("quantity")
            }
            kind => field.leaf = Leaf::Scalar(options::scalar(kind)),
        }

        let key = ApiPath::key(&api_key(&slot.name, self.context.case)).to_string();
        options::add_modes(self.context, &slot, &mut field, outer, whole);
        field.options.api = paths(&slot, &key).filter(|_| !slot.in_path);
        if !manner.output {
            options::add_checks(&mut field, whole, inner);
        } else if whole.format == "unix-time" {
            field.options.read_as = options::as_timestamp(&field.name);
        }
        applied::add_replacement(api, &slot, &mut field, outer);
        if api.kubernetes {
            applied::add_options(&slot, &mut field, outer, whole, inner);
        } else if !outer.deep && !outer.fixed {
            clearing::add(&slot, &mut field);
        }
        options::add_prose(self.context, &slot, &mut field);
        field
    }

    fn nested(&mut self, mut shapes: Sides<ShapeId>, mut manner: Manner, slot: &Slot) -> Result<usize, &'static str> {
        let api = self.context.api;
        let main = *shapes.main().ok_or("it has no shape")?;
        // What a parent's option settles makes no difference inside, so more objects come out the same.
        if manner.output {
            manner = Manner::OUTPUT;
        }
        // A side that does not say what is inside is taken to hold the same as the others.
        let has_verdicts = !slot.inner.is_empty();
        shapes.update =
            api.object(shapes.update).or(shapes.create.filter(|_| manner.fixed || slot.sides.update.is_some()));
        shapes.create = shapes.create.or(shapes.update);
        shapes.read = api.object(shapes.read).or((!manner.unread).then_some(main));
        if self.open.contains(&main) {
            return Err("it contains itself");
        }
        let known = self.drafted.get(&(shapes, manner)).copied().filter(|_| !has_verdicts);
        if self.open.len() + known.map_or(1, |known| self.objects.height(known)) > MAX_DEPTH {
            return Err("it nests too deep");
        }
        if let Some(known) = known {
            return Ok(known);
        }
        if self.drafted.len() > MAX_FIELDS || refuse_too_many(api, shapes).is_err() {
            return Err("it has too many fields");
        }

        let mut slots = gather(api, shapes, false);
        if api.kubernetes && !manner.output {
            applied::keep_template(&api[main], &mut slots);
        }
        let note = keep_reference(self.context, &mut slots, shapes);
        for (below, verdict) in &slot.inner {
            slots
                .iter_mut()
                .filter(|slot| slot.path == below[0])
                .for_each(|slot| slot.judge(&below[1..], verdict.clone()));
        }
        if let Some(refusal) = &slot.refusal {
            slots
                .iter_mut()
                .filter(|_| has_verdicts)
                .for_each(|slot| slot.judge(&[], Verdict::Refused(refusal.clone())));
        }
        self.open.push(main);
        let mut object = self.object(slots, Some(main), manner);
        self.open.pop();
        object.notes.extend(note);
        if object.fields.is_empty() {
            return Err("it has no member that a field can hold");
        }
        let own = api[main].name.as_deref().map_or(slot.name.clone(), snake);
        let qualified = match own.starts_with(self.owner) || (manner.output && api[main].name.is_some()) {
            true => format!("{own}_{}", if manner.output { "output" } else { "input" }),
            false => format!("{}_{own}", self.owner),
        };
        let is_vague = ["spec", "status", "settings", "config", "items"].contains(&own.as_str());
        let id = self.objects.add(object, if is_vague { vec![qualified] } else { vec![own, qualified] });
        self.drafted.extend((!has_verdicts).then_some(((shapes, manner), id)));
        Ok(id)
    }
}

/// Where the API has a field, unless that is at `key` in every call.
fn paths(slot: &Slot, key: &str) -> Option<ApiPaths> {
    let (own, update) = (Some(slot.path.clone()), slot.update_path.clone().filter(|_| slot.sides.update.is_some()));
    match &slot.read_path {
        Some(read) => Some(ApiPaths { send: own, read: Some(read.clone()), update, path: None }),
        None => (slot.path != key || update.is_some()).then(|| ApiPaths { path: own, update, ..ApiPaths::default() }),
    }
}

/// Refuses a resource that is too large even with every object in it as JSON text.
pub fn refuse_too_many(api: &Api, shapes: Sides<ShapeId>) -> Result<(), String> {
    match shapes.all().map(|shape| api[*shape].members.len()).max() {
        Some(count) if count > MAX_FIELDS => {
            Err(format!("it has {count} top-level fields, and a draft is limited to {MAX_FIELDS}"))
        }
        _ => Ok(()),
    }
}

/// An object that is sent as only its id refers to another resource, whose other fields do not belong here.
fn keep_reference(context: &Context, slots: &mut Vec<Slot>, shapes: Sides<ShapeId>) -> Option<Note> {
    let sent = &context.api[*shapes.sent().filter(|_| !context.api.kubernetes)?].members;
    let settable: Vec<&str> = slots.iter().filter(|slot| slot.sides.sent().is_some()).map(|slot| &*slot.path).collect();
    let key = match settable[..] {
        ["id"] => "id",
        ["name"] if sent.len() == 1 && slots.len() > 1 => "name",
        [] if sent.contains_key("id") => "id",
        _ => return None,
    };
    let had_more = slots.len() > 1;
    slots.retain(|slot| slot.path == key);
    let mut member = sent.get(key)?.clone();
    member.required = true;
    let slot = slots.first_mut()?;
    (slot.sides.create, slot.sides.update) = (Some(member.clone()), Some(member));
    had_more.then(|| Note::skip("the other members of the object that it refers to"))
}
