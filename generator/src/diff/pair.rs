//! The two versions of a field, and how their options differ.

use super::finding::{Spot, lacking};
use super::pairing::{Pairing, Side};
use super::tree::Node;
use crate::model::{Change, Expr};
use crate::options::field::FIELD_OPTIONS;
use crate::options::held::{Entry, Formula, Held, Meaning, Scope};

pub struct Pair<'p, 'a> {
    pub pairing: &'p Pairing<'a>,
    pub old: &'p Node<'a>,
    pub new: &'p Node<'a>,
    pub spot: Spot,
    /// What sentences call the field.
    pub name: String,
    /// What they call its resource.
    pub noun: String,
    edits: Vec<Edit>,
}

/// An option that differs, with its entries as a spec writes them.
pub struct Edit {
    pub key: &'static str,
    meaning: Meaning,
    pub lost: Vec<String>,
    pub gained: Vec<String>,
}

impl<'p, 'a> Pair<'p, 'a> {
    pub fn new(pairing: &'p Pairing<'a>, old: &'p Node<'a>, new: &'p Node<'a>) -> Self {
        let edits = FIELD_OPTIONS.iter().filter_map(|option| {
            let before = entries(pairing, Side::Old, old, option.held);
            let after = entries(pairing, Side::New, new, option.held);
            let only = |these, those| lacking(these, those).iter().map(|it| Entry::written(it, option.key)).collect();
            let (lost, gained): (Vec<_>, Vec<_>) = (only(&before, &after), only(&after, &before));
            let differs = !lost.is_empty() || !gained.is_empty();
            differs.then_some(Edit { key: option.key, meaning: option.meaning, lost, gained })
        });
        let (spot, name, noun) = (pairing.new.spot_of(new), pairing.new.label(new), pairing.new.noun(new));
        Pair { pairing, old, new, spot, name, noun, edits: edits.collect() }
    }

    pub fn edits(&self, meaning: Meaning) -> impl Iterator<Item = &Edit> {
        self.edits.iter().filter(move |edit| edit.meaning == meaning)
    }

    pub fn edited_keys(&self, meaning: Meaning) -> Vec<&'static str> {
        self.edits(meaning).map(|edit| edit.key).collect()
    }

    /// Whether plans compare it with a configuration in both versions.
    pub fn is_planned(&self) -> bool {
        self.old.is_settable() && self.new.is_settable() && self.pairing.new.is_managed()
    }

    /// Whether both have a parent, and the two pass the test. The parent's finding then covers its members.
    pub fn parents(&self, test: impl Fn(&Node, &Node) -> bool) -> bool {
        self.pairing
            .old
            .parent(self.old)
            .zip(self.pairing.new.parent(self.new))
            .is_some_and(|(old, new)| test(old, new))
    }

    /// One of the field's values or conditions in both versions, spelled alike.
    pub fn both(&self, option: impl for<'n> Fn(&'n Node) -> Option<&'n Expr>) -> (Option<Expr>, Option<Expr>) {
        let of = |side, node| self.pairing.option(side, node, option(node));
        (of(Side::Old, self.old), of(Side::New, self.new))
    }

    /// What the next plan does to a resource in which the field differs.
    pub fn outcome(&self) -> &'static str {
        match self.new.change {
            Change::Update | Change::ReplaceOnPresence => "updates",
            Change::Replace => "replaces",
            Change::ReplaceIf(_) => "may replace",
            Change::Refuse => "fails for",
        }
    }
}

fn entries(pairing: &Pairing, side: Side, node: &Node, held: Held) -> Vec<Entry> {
    match held {
        Held::Entries(of) => of(node.field),
        Held::Formula(Formula { of, scope, gives: _ }) => {
            let Some(formula) = of(node.field) else { return Vec::new() };
            let scope = match scope {
                Scope::Siblings | Scope::Reply => pairing.tree(side).parent(node).map_or("", |parent| &parent.path),
                Scope::Members => &node.path,
                Scope::Resource => "",
            };
            vec![Entry::Text(pairing.value(side, scope, &formula).to_string())]
        }
    }
}
