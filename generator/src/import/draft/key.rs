//! Finds the member that the last parameter of an object's path stands for.

use super::slot::{Sides, Slot};
use crate::import::api::{Api, Call, Kind, Location, Member, Parameter};
use crate::import::find::Found;
use crate::import::words::{ends_in, snake};

const IDS: &[&str] = &["id", "uuid", "uid"];
const NAMES: &[&str] = &["name", "username", "slug", "key", "login"];

/// The last parameter of a resource's path.
pub struct KeyParameter<'a> {
    /// Its name in snake case.
    pub word: String,
    pub declared: Option<&'a Parameter>,
    /// The query parameter in which create takes the key.
    pub in_query: Option<&'a Parameter>,
    pub numeric: bool,
    pub full_names: bool,
    noun: &'a str,
}

impl<'a> KeyParameter<'a> {
    /// `addressed` is a call on the object's own path.
    pub fn of(api: &Api, found: &'a Found, addressed: &'a Call) -> Option<Self> {
        let written = found.item.parameters.last()?;
        let declared = addressed.at(Location::Path).find(|parameter| parameter.name == *written);
        let word = snake(written);
        let names = [word.clone(), format!("{}_id", found.noun)];
        let mut queries = found.create.at(Location::Query).filter(|query| !query.member.deprecated);
        Some(KeyParameter {
            in_query: queries.find(|query| names.contains(&snake(&query.name))),
            numeric: declared.is_some_and(|parameter| api[parameter.member.shape].kind == Kind::Int),
            full_names: addressed.full_names,
            noun: &found.noun,
            word,
            declared,
        })
    }

    /// Whether it says that it is a name, whatever it is called.
    fn is_name(&self) -> bool {
        let prose = self.declared.map(|parameter| parameter.member.description.to_lowercase()).unwrap_or_default();
        self.full_names || (prose.contains("name of") && !prose.split(' ').any(|word| word == "id") && !self.numeric)
    }

    /// The names that its member may have, the likeliest first.
    fn candidates(&self) -> Vec<String> {
        let last = self.word.rsplit('_').next().unwrap_or(&self.word);
        let general: &[&[&str]] = match last {
            "index" | "number" => &[&["number", "index"], IDS],
            _ if self.is_name() || last.ends_with("name") => &[NAMES],
            _ if self.numeric || last.ends_with("id") => &[IDS],
            _ => &[NAMES, IDS],
        };
        let own = [self.word.as_str(), last].into_iter().filter(|name| !(self.is_name() && ends_in(name, IDS)));
        let own = own.filter(|_| !self.full_names).chain(general.iter().copied().flatten().copied());
        own.map(str::to_owned).chain(["id", "name"].map(|suffix| format!("{}_{suffix}", self.noun))).collect()
    }

    /// The slot that has the parameter's own name, or the end of it.
    pub fn namesake(&self, api: &Api, slots: &[Slot]) -> Option<usize> {
        let first = self.matches(api, slots).first().copied();
        first.filter(|index| self.numeric || ends_in(&self.word, &[&slots[*index].name, "id"]))
    }

    pub fn member(&self, api: &Api, slots: &[Slot]) -> Option<usize> {
        let matches = self.matches(api, slots);
        let required = matches.iter().copied().find(|index| slots[*index].is_required());
        let shown =
            |slot: &Slot| slot.sides.read.as_ref().is_some_and(|member| !member.deprecated) && is_usable(api, slot);
        let fallback = |slot: &Slot| match ends_in(&self.word, IDS) {
            true => NAMES.contains(&slot.name.as_str()),
            false => ends_in(&slot.name, &[&self.word]),
        };
        let last_resort = || slots.iter().position(|slot| shown(slot) && fallback(slot) && !self.numeric);
        self.namesake(api, slots).or(required).or(matches.first().copied()).or_else(last_resort)
    }

    /// The slot for a key that the object does not show, if the reply to create gives it in some other way.
    pub fn unshown(&self, api: &Api, found: &Found) -> Option<Slot> {
        let create = found.create;
        let is_given = create.location().is_some() || create.reply.is_some_and(|reply| api[reply].kind.is_scalar());
        let sides = Sides { read: Some(api.text()), ..Sides::default() };
        is_given.then(|| Slot {
            name: "id".to_owned(),
            path: "id".to_owned(),
            sides,
            shown_once: true,
            ..Slot::default()
        })
    }

    fn matches(&self, api: &Api, slots: &[Slot]) -> Vec<usize> {
        let position = |name: &String| slots.iter().position(|slot| slot.name == *name && is_usable(api, slot));
        self.candidates().iter().filter_map(position).collect()
    }

    /// Whether the member holds the object's whole path, rather than its last segment.
    pub fn is_whole_path(&self, slot: &Slot) -> bool {
        let says_so = |member: &Member| {
            member.read_only || ["Identifier.", "projects/", "}/"].iter().any(|sign| member.description.contains(sign))
        };
        self.full_names && slot.name == "name" && slot.sides.create.iter().chain(&slot.sides.read).any(says_so)
    }
}

fn is_usable(api: &Api, slot: &Slot) -> bool {
    slot.kind(api).is_scalar() && (slot.sides.create.is_some() || slot.sides.read.is_some())
}
