//! Finds the field that a member of a call's body stands for, when the two differ in name or place.

use std::collections::BTreeSet;

use super::calls::Calls;
use super::slot::{Sides, Slot, alike, gather};
use crate::import::api::{Api, Kind, ShapeId};
use crate::import::words::{among, bare_words, snake};

const MAX_DEPTH: usize = 3;
const MAX_TARGETS: usize = 5000;

pub type Words = BTreeSet<String>;

/// A field, at any depth, that create sets and the main update does not.
pub struct Target {
    pub slot: usize,
    /// The paths of the members that lead to it from the slot.
    pub below: Vec<String>,
    /// Its dotted name.
    pub name: String,
    pub shape: ShapeId,
    own: Words,
    /// Its own words, and its parents'.
    all: Words,
}

pub struct Targets<'a> {
    api: &'a Api,
    noun: Words,
    pub all: Vec<Target>,
}

impl<'a> Targets<'a> {
    pub fn of(calls: &Calls<'a>, slots: &[Slot], is_fixed: impl Fn(&Slot) -> bool) -> Self {
        let (api, noun) = (calls.api, &calls.found.noun);
        // An object that contains itself is JSON text from there on, and has no fields.
        let mut open = calls.shapes().all().copied().collect();
        let mut targets = Targets { api, noun: noun.split('_').map(str::to_owned).collect(), all: Vec::new() };
        for (index, slot) in slots.iter().enumerate().filter(|(_, slot)| !is_fixed(slot)) {
            targets.add(index, slot, None, &mut open);
        }
        targets
    }

    fn add(&mut self, index: usize, slot: &Slot, parent: Option<&Target>, open: &mut Vec<ShapeId>) {
        let api = self.api;
        let Some(member) = slot.sides.create.as_ref().filter(|_| !slot.sides.all().any(|side| side.immutable)) else {
            return;
        };
        let own = self.words(&slot.name);
        let target = || Target {
            slot: index,
            below: parent
                .map(|parent| [&parent.below[..], std::slice::from_ref(&slot.path)].concat())
                .unwrap_or_default(),
            name: parent.map_or(slot.name.clone(), |parent| format!("{}.{}", parent.name, slot.name)),
            shape: member.shape,
            all: parent.iter().flat_map(|parent| &parent.all).chain(&own).cloned().collect(),
            own: own.clone(),
        };
        let updated = slot.sides.update.as_ref().map(|member| member.shape);
        self.all.extend((updated.is_none() && slot.constant(api).is_none()).then(target));
        let is_covered = updated.is_some_and(|shape| shape == member.shape || api[shape].kind != Kind::Object);
        if is_covered
            || target().below.len() == MAX_DEPTH
            || open.contains(&member.shape)
            || self.all.len() > MAX_TARGETS
        {
            return;
        }
        let inner = gather(api, Sides { create: api.object(Some(member.shape)), update: updated, read: None }, false);
        open.push(member.shape);
        // Fields that would share a name get numbered ones, which no step could foresee.
        for child in inner.iter().filter(|child| inner.iter().filter(|other| other.name == child.name).count() == 1) {
            self.add(index, child, Some(&target()), open);
        }
        open.pop();
    }

    /// The words of a name that tell one field of this resource from another.
    pub fn words(&self, name: &str) -> Words {
        let all: Words = bare_words(&snake(name)).into_iter().map(str::to_owned).collect();
        let telling: Words = all.difference(&self.noun).cloned().collect();
        if telling.is_empty() { all } else { telling }
    }

    /// Whether a member of this shape can hold all of a field.
    fn fits(&self, target: &Target, sent: ShapeId) -> bool {
        let (ours, theirs) = (&self.api[target.shape].members, &self.api[sent].members);
        alike(self.api, target.shape, sent)
            && (theirs.is_empty() || ours.iter().all(|(key, member)| member.read_only || theirs.contains_key(key)))
    }

    /// The fields that a member fits equally well. `context` is what its call or its parent is named after.
    pub fn candidates(&self, name: &Words, context: &Words, sent: ShapeId) -> Vec<usize> {
        let in_context: Words = name.union(context).cloned().collect();
        let type_words = self.words(self.api[sent].name.as_deref().unwrap_or_default());
        let has_type = |target: &Target| {
            let is_explained = name.iter().all(|word| target.all.contains(word) || type_words.contains(word));
            target.shape == sent && self.api[sent].kind == Kind::Object && is_explained
        };
        // `enabled` alone could be any block's.
        let is_telling = name.iter().any(|word| !is_vague(word));
        let readings: [&dyn Fn(&Target) -> bool; 4] = [
            &|target| target.all == in_context,
            &|target| target.all == *name,
            &|target| target.own == *name && (is_telling || context.is_subset(&target.all) && !context.is_empty()),
            &has_type,
        ];
        let fitting = |reading: &dyn Fn(&Target) -> bool| -> Vec<usize> {
            (0..self.all.len())
                .filter(|index| reading(&self.all[*index]) && self.fits(&self.all[*index], sent))
                .collect()
        };
        let mut found = readings.into_iter().map(fitting).find(|found| !found.is_empty()).unwrap_or_default();
        let shared = |index: &usize| self.all[*index].all.intersection(&in_context).count();
        let most = found.iter().map(shared).max();
        found.retain(|index| Some(shared(index)) == most);
        // A field comes before its namesakes in the objects beside it.
        let parent = |index: &usize| self.all[*index].name.rsplit_once('.').map_or("", |(parent, _)| parent);
        let is_outermost = |index: &usize| {
            let prefix = format!("{}.", parent(index));
            found.iter().all(|other| other == index || parent(other).starts_with(&prefix))
        };
        found.iter().copied().find(is_outermost).map_or(found.clone(), |index| vec![index])
    }

    /// The fields that have this name, at any depth.
    pub fn namesakes(&self, name: &Words) -> Vec<usize> {
        let is_telling = name.iter().any(|word| !is_vague(word));
        (0..self.all.len()).filter(|index| is_telling && self.all[*index].own == *name).collect()
    }

    /// The plain fields that share a word with these.
    pub fn touched(&self, words: &Words) -> Vec<usize> {
        let is_touched = |target: &Target| {
            self.api[target.shape].kind.is_scalar() && target.own.intersection(words).any(|word| !is_vague(word))
        };
        (0..self.all.len()).filter(|index| is_touched(&self.all[*index])).collect()
    }

    /// Whether an object among the fields has this name.
    pub fn has_object(&self, name: &Words) -> bool {
        self.all.iter().any(|target| target.own == *name && self.api[target.shape].kind == Kind::Object)
    }

    /// The fields whose names are among these words, such as `version` for `master_version`.
    pub fn mentioned(&self, words: &Words) -> Vec<usize> {
        let is_mentioned = |index: &usize| {
            let telling: Vec<&String> = self.all[*index].own.iter().filter(|word| !is_vague(word)).collect();
            let is_near_top = self.all[*index].below.is_empty() || self.all[*index].name.starts_with("spec.");
            telling.iter().all(|word| words.contains(*word)) && telling.len() > usize::from(!is_near_top)
        };
        (0..self.all.len()).filter(is_mentioned).collect()
    }
}

fn is_vague(word: &str) -> bool {
    among(word, "enable enabled config configuration settings id name type mode value kind")
}
