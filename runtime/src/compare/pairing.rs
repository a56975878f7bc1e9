//! The one rule for which elements of two lists or sets are the same element.
//!
//! The declared key decides. Without one the configured members do: all of them, else one that names the element.
//! Position counts last, and only for elements that stay in their place and have something in common.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

use super::Compare;
use super::fingerprint::fingerprints;
use crate::Value;
use crate::schema::{Block, Check, Field, Mode, Type};

/// The old element that a new one continues.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Partner {
    pub index: usize,
    /// Nothing but a likeness or its place speaks for it, so other values could lead to another partner.
    pub is_guess: bool,
}

/// For each new element, its partner among the old ones. It takes time in proportion to their number.
pub(crate) fn pair(field: &Field, ty: &Type, news: &[Value], olds: &[Value]) -> Vec<Option<Partner>> {
    if news == olds {
        return (0..news.len()).map(|index| Some(Partner { index, is_guess: false })).collect();
    }
    let element = ty.element().unwrap_or(ty);
    let block = if let Type::Object(block) = element { Some(*block) } else { None };
    let key = block.zip(field.key).and_then(|(block, key)| block.field(key));
    let is_there = |value: &Value| !value.is_null() && !value.is_unknown();
    let mut round = Pairing {
        news,
        olds,
        pairs: vec![None; news.len()],
        open_news: (0..news.len()).filter(|new| is_there(&news[*new])).collect(),
        open_olds: (0..olds.len()).filter(|old| is_there(&olds[*old])).collect(),
    };
    round.by_equality();
    if let Some(key) = key {
        round.by_member(key);
        // An element with a key that the other side lacks is new, or gone. Only the API can give one that has none.
        let lacks_key = |element: &Value| !is_there(element.member(key.name));
        if !round.open_olds.iter().any(|old| lacks_key(&olds[*old])) {
            round.open_news.retain(|new| lacks_key(&news[*new]));
        }
    }
    round.by_meaning(field, element, false);
    let names: Vec<&Field> = block.into_iter().flat_map(configured).filter(|member| is_name(member)).collect();
    names.iter().for_each(|name| round.by_unique(name, false));
    round.by_meaning(field, element, true);
    if let Some(block) = block.filter(|_| names.is_empty()) {
        let (texts, others): (Vec<_>, Vec<_>) = configured(block).partition(|member| matches!(member.ty, Type::String));
        texts.into_iter().chain(others).for_each(|member| round.by_unique(member, true));
    }
    if matches!(ty, Type::List(_)) && !field.unordered {
        round.by_position(|new, old| {
            let is_shared = |member: &Field| {
                let (new, old) = (new.member(member.name), old.member(member.name));
                let is_left_out = new.is_null() || (new.is_unknown() && member.is_computed());
                !is_left_out && Compare::IDENTITY.same(member, new, old)
            };
            names.is_empty() || block.into_iter().flat_map(configured).any(is_shared)
        });
    }
    round.pairs
}

fn configured(block: &Block) -> impl Iterator<Item = &Field> {
    block.fields.iter().filter(|member| member.mode != Mode::Output && member.write_only.is_none())
}

/// Free text that every element must have is what people tell elements apart by.
fn is_name(member: &Field) -> bool {
    let is_choice = member.checks.iter().any(|check| matches!(check, Check::OneOf(_)));
    member.mode == Mode::Required
        && matches!(member.ty, Type::String)
        && !is_choice
        && !member.unread
        && !member.is_masked()
        && !member.sensitive
}

struct Pairing<'a> {
    news: &'a [Value],
    olds: &'a [Value],
    pairs: Vec<Option<Partner>>,
    open_news: Vec<usize>,
    open_olds: Vec<usize>,
}

impl<'a> Pairing<'a> {
    fn by_equality(&mut self) {
        let (news, olds) = (self.news, self.olds);
        let marked = |open: &[usize], all: &'a [Value]| open.iter().map(|at| (*at, &all[*at])).collect();
        self.join(marked(&self.open_news, news), marked(&self.open_olds, olds), false, |_, _| true);
    }

    fn by_member(&mut self, key: &Field) {
        let (news, olds) = (self.news, self.olds);
        let keys = |open: &[usize], all: &'a [Value]| -> Vec<(usize, &'a Value)> {
            let keys = open.iter().map(|at| (*at, all[*at].member(key.name)));
            keys.filter(|(_, key)| !key.is_null() && !key.has_unknown()).collect()
        };
        self.join(keys(&self.open_news, news), keys(&self.open_olds, olds), false, |_, _| true);
        let (new_marks, old_marks) = marks(key, &key.ty, keys(&self.open_news, news), keys(&self.open_olds, olds));
        self.join(new_marks, old_marks, false, |new, old| {
            Compare::IDENTITY.same(key, news[new].member(key.name), olds[old].member(key.name))
        });
    }

    /// By all the configured members. Elements with unknown values would fit too many, so they have a later turn.
    fn by_meaning(&mut self, field: &Field, element: &Type, with_unknown: bool) {
        let (news, olds) = (self.news, self.olds);
        let mut open: Vec<_> = self.open_news.iter().map(|new| (*new, &news[*new])).collect();
        open.retain(|(_, new)| new.has_unknown() == with_unknown);
        // An element that says less fits more, and must not take the partner of one that says more.
        open.sort_by_key(|(_, new)| {
            std::cmp::Reverse(new.entries().values().filter(|value| !value.is_unknown()).count())
        });
        let (new_marks, old_marks) =
            marks(field, element, open, self.open_olds.iter().map(|old| (*old, &olds[*old])).collect());
        self.join(new_marks, old_marks, with_unknown, |new, old| {
            Compare::IDENTITY.same_typed(field, element, &news[new], &olds[old])
        });
    }

    /// By a member's value that no other element has, on either side.
    fn by_unique(&mut self, member: &Field, is_guess: bool) {
        if self.open_news.is_empty() || self.open_olds.is_empty() {
            return;
        }
        let (news, olds) = (self.news, self.olds);
        let values = |all: &'a [Value]| -> Vec<(usize, &'a Value)> {
            let values = all.iter().map(|element| element.member(member.name)).enumerate();
            values.filter(|(_, value)| value.text().is_some()).collect()
        };
        let unique = |marks: Vec<(usize, u64)>, open: &[usize]| {
            let mut counts: HashMap<u64, usize> = HashMap::new();
            marks.iter().for_each(|(_, mark)| *counts.entry(*mark).or_default() += 1);
            marks.into_iter().filter(|(at, mark)| counts[mark] == 1 && open.binary_search(at).is_ok()).collect()
        };
        let (new_marks, old_marks) = marks(member, &member.ty, values(news), values(olds));
        self.join(unique(new_marks, &self.open_news), unique(old_marks, &self.open_olds), is_guess, |new, old| {
            Compare::IDENTITY.same(member, news[new].member(member.name), olds[old].member(member.name))
        });
    }

    /// An element stays in its place if it follows the partner of the one before it, or keeps its index in a list
    /// that keeps its length.
    fn by_position(&mut self, may_continue: impl Fn(&Value, &Value) -> bool) {
        let mut is_open = vec![false; self.olds.len()];
        self.open_olds.iter().for_each(|old| is_open[*old] = true);
        for &new in &self.open_news {
            let next = new.checked_sub(1).map_or(Some(0), |before| self.pairs[before].map(|partner| partner.index + 1));
            let places = [(self.news.len() == self.olds.len()).then_some(new), next];
            let place = places.into_iter().flatten().find(|old| is_open.get(*old) == Some(&true));
            if let Some(index) = place.filter(|old| may_continue(&self.news[new], &self.olds[*old])) {
                is_open[index] = false;
                self.pairs[new] = Some(Partner { index, is_guess: true });
            }
        }
    }

    /// Gives each new element the first old one that has its mark and fits it.
    fn join<M: Hash + Eq>(
        &mut self,
        news: Vec<(usize, M)>,
        olds: Vec<(usize, M)>,
        is_guess: bool,
        fits: impl Fn(usize, usize) -> bool,
    ) {
        let mut by_mark: HashMap<M, VecDeque<usize>> = HashMap::new();
        olds.into_iter().for_each(|(old, mark)| by_mark.entry(mark).or_default().push_back(old));
        let mut is_taken = vec![false; self.olds.len()];
        for (new, mark) in news {
            let Some(candidates) = by_mark.get_mut(&mark) else { continue };
            let found = candidates.iter().position(|old| fits(new, *old)).and_then(|at| candidates.remove(at));
            found.iter().for_each(|old| is_taken[*old] = true);
            self.pairs[new] = found.map(|index| Partner { index, is_guess });
        }
        self.open_news.retain(|new| self.pairs[*new].is_none());
        self.open_olds.retain(|old| !is_taken[*old]);
    }
}

type Marks = Vec<(usize, u64)>;

fn marks(field: &Field, ty: &Type, news: Vec<(usize, &Value)>, olds: Vec<(usize, &Value)>) -> (Marks, Marks) {
    if news.is_empty() || olds.is_empty() {
        return Default::default();
    }
    let (indexes, values): (Vec<usize>, Vec<&Value>) = news.iter().chain(&olds).copied().unzip();
    let mut new_marks: Marks = indexes.into_iter().zip(fingerprints(field, ty, &values)).collect();
    let old_marks = new_marks.split_off(news.len());
    (new_marks, old_marks)
}
