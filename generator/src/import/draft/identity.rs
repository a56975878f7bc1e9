//! Works out which fields fill a resource's paths: its parents, and its own key.

use std::collections::HashMap;

use super::Context;
use super::key::KeyParameter;
use super::parameters::{Source, is_placement};
use super::slot::{META_ARGUMENTS, Sides, Slot, TEMPLATE_WORDS};
use crate::import::api::{Api, Call, Location, Member, Method, Parameter};
use crate::import::find::Found;
use crate::import::notes::Note;
use crate::import::route::Route;
use crate::import::words::{ends_in, is_plain, singular, snake, unique};

/// The fields that stand for calls' parameters.
#[derive(Default)]
pub struct Identity {
    /// The field for each path parameter, by the pattern up to and including it.
    by_prefix: HashMap<String, String>,
    /// Every field that is part of the object's address, its key last.
    pub fields: Vec<String>,
    pub key: Option<Key>,
    /// The query parameter in which create takes the key.
    pub create_query: Option<String>,
    /// Other required query parameters, with the templates that fill them.
    pub queries: HashMap<String, String>,
    /// The key is the object's whole path, after this base.
    full_name: Option<(String, String)>,
}

#[derive(Clone)]
pub struct Key {
    pub field: String,
    /// Where replies hold it.
    pub path: Option<String>,
    /// The API chooses it.
    pub assigned: bool,
}

fn prefixes(route: &Route) -> Vec<String> {
    let pattern = route.pattern();
    pattern.match_indices("{}").map(|(index, _)| pattern[..index + 2].to_owned()).collect()
}

/// The template for a path parameter that no field gives, such as the API's version.
fn given(api: &Api, call: &Call, index: usize) -> Option<String> {
    let parameter = call.at(Location::Path).find(|parameter| parameter.name == call.route.parameters[index])?;
    Source::of(api, call, parameter)?.template()
}

/// A call's parameter, as a field that is sent nowhere else.
fn parameter_slot(context: &Context, name: &str, parameter: Option<&Parameter>) -> Slot {
    let plain = parameter.map(|parameter| parameter.member.clone());
    let plain = plain.filter(|member| context.api[member.shape].kind.is_scalar()).unwrap_or_else(|| context.api.text());
    let sides = Sides { create: Some(Member { required: true, read_only: false, ..plain }), ..Sides::default() };
    Slot { name: name.to_owned(), sides, addresses: true, in_path: true, ..Slot::default() }
}

/// Gives other names to the fields that Terraform would take for its own arguments.
pub fn avoid_reserved(slots: &mut [Slot], noun: &str) {
    for slot in slots.iter_mut().filter(|slot| META_ARGUMENTS.contains(&slot.name.as_str())) {
        slot.notes.push(Note::Guess(format!("this name, as `{}` is Terraform's own", slot.name)));
        slot.name = format!("{noun}_{}", slot.name);
    }
}

impl Identity {
    /// Adds the fields that a resource's calls need to the front of its slots.
    pub fn of(context: &Context, found: &Found, slots: &mut Vec<Slot>) -> Result<Identity, String> {
        let mut identity = Identity::default();
        let addressed = found.read.or(found.delete).unwrap_or(found.create);
        let parents = found.item.parameters.len() - usize::from(!found.singleton);
        identity.add_parents(context, addressed, parents, slots);

        // A create under another parent may name the same parents in its own way.
        let theirs = prefixes(&found.create.route);
        let in_place = found.create.route.pattern() == found.item.pattern();
        if theirs.len() == parents && !in_place {
            for (prefix, own) in theirs.iter().zip(prefixes(found.item)) {
                let field = identity.by_prefix.get(&own).filter(|_| !identity.by_prefix.contains_key(prefix)).cloned();
                identity.by_prefix.extend(field.map(|field| (prefix.clone(), field)));
            }
        }
        identity.add_parents(context, found.create, if in_place { parents } else { theirs.len() }, slots);
        if let Some(parameter) = KeyParameter::of(context.api, found, addressed).filter(|_| !found.singleton) {
            let key = if in_place || parameter.in_query.is_some() {
                identity.create_query = parameter.in_query.filter(|_| !in_place).map(|query| query.name.clone());
                identity.add_chosen_key(context, &found.noun, &parameter, slots)
            } else {
                let unmatched = || format!("no field of it matches the last part of /{}", found.item);
                identity.add_member_key(context, found, &parameter, slots).ok_or_else(unmatched)?
            };
            identity.by_prefix.insert(found.item.pattern(), key.field.clone());
            identity.key = Some(key);
        }
        found.read.iter().for_each(|read| identity.add_address_queries(context, read, slots));
        identity.add_other_queries(context, found.create, true, slots);
        for call in found.update.into_iter().chain(found.delete) {
            identity.add_other_queries(context, call, false, slots);
        }
        Ok(identity)
    }

    /// The same for a data source's one call.
    pub fn of_lookup(context: &Context, call: &Call, slots: &mut Vec<Slot>) -> Identity {
        let mut identity = Identity::default();
        identity.add_parents(context, call, call.route.parameters.len(), slots);
        identity.add_address_queries(context, call, slots);
        identity
    }

    fn free_name(&self, wish: &str) -> String {
        let reserved = META_ARGUMENTS.contains(&wish) || TEMPLATE_WORDS.contains(&wish);
        unique(&if reserved { format!("{wish}_name") } else { wish.to_owned() }, |name| {
            self.fields.iter().any(|field| field == name)
        })
    }

    fn add_parents(&mut self, context: &Context, call: &Call, count: usize, slots: &mut Vec<Slot>) {
        for (index, prefix) in prefixes(&call.route).into_iter().enumerate().take(count) {
            if self.by_prefix.contains_key(&prefix) || given(context.api, call, index).is_some() {
                continue;
            }
            let written = &call.route.parameters[index];
            let mut name = snake(written);
            let vague = ["id", "uuid", "name", "key", "slug", "index", "number"].contains(&name.as_str());
            if let Some(noun) = call.route.noun_before(index).filter(|_| vague) {
                name = format!("{}_{name}", singular(&snake(noun)));
            }
            let parameter = call.at(Location::Path).find(|parameter| parameter.name == *written);
            let name = self.add_argument(context, &name, parameter, slots);
            self.by_prefix.insert(prefix, name);
        }
    }

    /// Adds a field that the user must set. A member of that name is the same field, if it can be.
    fn add_argument(
        &mut self,
        context: &Context,
        wish: &str,
        parameter: Option<&Parameter>,
        slots: &mut Vec<Slot>,
    ) -> String {
        let name = self.free_name(wish);
        let mut slot = parameter_slot(context, &name, parameter);
        if let Some(index) = slots.iter().position(|slot| slot.name == name) {
            if !slots[index].kind(context.api).is_scalar() {
                slots[index].name = format!("{name}_details");
                slots[index].notes.push(Note::Guess(format!("this name, as `{name}` is part of the path")));
            } else if let Some(member) = slots.remove(index).into_sent() {
                slot = member;
            }
        }
        slots.insert(self.fields.len(), slot);
        self.fields.push(name.clone());
        name
    }

    /// The key of an object whose create takes it in the path or the query.
    fn add_chosen_key(
        &mut self,
        context: &Context,
        noun: &str,
        parameter: &KeyParameter,
        slots: &mut Vec<Slot>,
    ) -> Key {
        let own = self.fields.len();
        let namesake = parameter.namesake(context.api, &slots[own..]).map(|index| slots[own + index].name.clone());
        let short = if parameter.full_names { "name".to_owned() } else { namesake.unwrap_or(parameter.word.clone()) };
        let wish = if short == "id" { format!("{noun}_id") } else { short.clone() };
        let mut path = None;
        match slots[own..].iter_mut().find(|slot| slot.name == short) {
            Some(slot) if parameter.full_names => {
                slot.make_output();
                slot.name = "full_name".to_owned();
            }
            Some(slot) => (slot.name, path) = (wish.clone(), Some(slot.path.clone())),
            None => {}
        }
        let field = self.add_argument(context, &wish, parameter.in_query.or(parameter.declared), slots);
        Key { field, path, assigned: false }
    }

    /// The key of an object that holds it as a member.
    fn add_member_key(
        &mut self,
        context: &Context,
        found: &Found,
        parameter: &KeyParameter,
        slots: &mut Vec<Slot>,
    ) -> Option<Key> {
        let own = self.fields.len();
        let mut slot = match parameter.member(context.api, &slots[own..]) {
            Some(index) => slots.remove(own + index),
            None => parameter.unshown(context.api, found)?,
        };
        if !ends_in(&parameter.word, &[&slot.name]) && !parameter.full_names {
            slot.notes.push(Note::Guess(format!("this is the last part of /{}", found.item)));
        }
        let is_whole_path = parameter.is_whole_path(&slot);
        let sounds_assigned = ends_in(&slot.name, &["id", "uid", "uuid"]) || parameter.numeric || is_whole_path;
        let assigned =
            slot.sides.create.is_none() || (sounds_assigned && !slot.is_required() && slot.sides.read.is_some());
        // A patch with a body of its own has no need to repeat the key, so there it is the new one.
        let is_own_patch = |call: &Call| {
            call.method == Method::Patch && ![found.create.body, found.shape(context.api)].contains(&call.body)
        };
        let renames = found.update.is_some_and(is_own_patch) && !assigned && !parameter.full_names;
        let renamed = slot.sides.update.clone().filter(|member| renames && !member.required && slot.name == "name");
        if assigned {
            let note = Note::guess("the API assigns it, though create would take one");
            slot.notes.extend(slot.sides.create.is_some().then_some(note));
            slot.make_output();
        } else if renamed.is_some() {
            slot.notes.push(Note::guess("the update renames the object, since it takes this too"));
        } else if slot.sides.update.is_some()
            && slot.update_path.is_none()
            && found.update.is_some_and(|update| update.body != found.create.body)
            && !parameter.full_names
        {
            slot.notes.push(Note::guess("it cannot change; if the update renames the object, remove `immutable`"));
        }
        slot.name = self.free_name(&match slot.name.as_str() {
            "id" if !assigned => format!("{}_id", found.noun),
            "uid" | "uuid" if assigned && slots.iter().all(|other| other.name != "id") => "id".to_owned(),
            name => name.to_owned(),
        });
        let key = Key { field: slot.name.clone(), path: slot.sides.read.as_ref().map(|_| slot.path.clone()), assigned };
        self.full_name = is_whole_path.then(|| (found.item.pattern(), found.item.base().to_owned()));
        self.fields.push(key.field.clone());
        let mut slot = if assigned { slot } else { slot.into_sent()? };
        slot.sides.update = slot.sides.update.or(renamed);
        slots.insert(own, slot);
        Some(key)
    }

    /// The parameters of a call that are required, and that only a field can give.
    fn open_queries<'c>(&self, api: &Api, call: &'c Call) -> Vec<&'c Parameter> {
        let is_open = |query: &&Parameter| {
            let is_known = self.queries.contains_key(&query.name) || self.create_query.as_ref() == Some(&query.name);
            query.member.required && !is_known && Source::of(api, call, query).is_none()
        };
        call.at(Location::Query).filter(is_open).collect()
    }

    /// What a read requires is part of the object's address.
    fn add_address_queries(&mut self, context: &Context, call: &Call, slots: &mut Vec<Slot>) {
        for query in self.open_queries(context.api, call) {
            let name = snake(&query.name);
            let field =
                if self.fields.contains(&name) { name } else { self.add_argument(context, &name, Some(query), slots) };
            self.queries.insert(query.name.clone(), format!("{{{field}}}"));
        }
    }

    /// What only other calls require is a field of the object, says where it goes, or is an option of the call.
    fn add_other_queries(&mut self, context: &Context, call: &Call, creates: bool, slots: &mut Vec<Slot>) {
        for query in self.open_queries(context.api, call) {
            let name = snake(&query.name);
            let namesake = slots.iter().position(|slot| slot.name == name && slot.kind(context.api).is_scalar());
            let is_output = |slot: &Slot| slot.sides.sent().is_none() && !self.fields.contains(&slot.name);
            let value = match namesake.map(|index| &slots[index]) {
                Some(slot) if !is_output(slot) => slot.reference(),
                Some(slot) if !creates && is_plain(&slot.path) => format!("live.{}", slot.path),
                _ => {
                    let is_fixed = creates && (namesake.is_some() || is_placement(&name));
                    namesake.map(|index| slots.remove(index));
                    let parameter = parameter_slot(context, &name, Some(query));
                    let mut slot = Slot::option(&name, parameter.sides.create.clone().unwrap_or_default(), slots);
                    if is_fixed {
                        slot = Slot { name: slot.name, ..parameter };
                    }
                    slots.push(slot);
                    slots[slots.len() - 1].reference()
                }
            };
            self.queries.insert(query.name.clone(), format!("{{{value}}}"));
        }
    }

    /// The template for a call's path, if something gives each of its parameters, with `last` for the last if given.
    pub fn path(&self, api: &Api, call: &Call, last: Option<&str>) -> Option<String> {
        let route = &call.route;
        if let Some(((item, base), key)) = self.full_name.as_ref().zip(self.key.as_ref())
            && let Some(rest) = route.pattern().strip_prefix(item.as_str()).filter(|rest| !rest.contains('{'))
        {
            return Some(format!("{base}{{+{}}}{rest}", key.field));
        }
        let value = |(index, prefix): (usize, &String)| match last.filter(|_| index + 1 == route.parameters.len()) {
            Some(last) => Some(format!("{{{last}}}")),
            None => self.by_prefix.get(prefix).map(|field| format!("{{{field}}}")).or_else(|| given(api, call, index)),
        };
        Some(route.fill(&prefixes(route).iter().enumerate().map(value).collect::<Option<Vec<_>>>()?))
    }

    pub fn is_full_name(&self) -> bool {
        self.full_name.is_some()
    }
}
