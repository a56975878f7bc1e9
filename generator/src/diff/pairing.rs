//! Works out which field of the new version each old field has become.

use std::collections::BTreeMap;

use super::path::whole_path;
use super::tree::{Node, Tree};
use super::upgrades;
use crate::model::{ApiPath, Expr, Template};

pub struct Pairing<'a> {
    pub old: Tree<'a>,
    pub new: Tree<'a>,
    /// By the index of an old node, that of the new one.
    forward: Vec<Option<usize>>,
    backward: Vec<Option<usize>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Old,
    New,
}

impl Side {
    pub fn other(self) -> Side {
        if self == Side::Old { Side::New } else { Side::Old }
    }
}

impl<'a> Pairing<'a> {
    /// A field is found by its path, by what the state upgrades do with it, or by its place in the API.
    pub fn new(old: Tree<'a>, new: Tree<'a>) -> Self {
        let (mut forward, mut backward) = (vec![None::<usize>; old.nodes.len()], vec![None; new.nodes.len()]);
        let upgrades = upgrades::upgrades_between(&old, &new);
        let fresh = |node: &&Node| old.at(&node.path).is_none();
        let by_api: BTreeMap<_, _> =
            new.nodes.iter().filter(fresh).filter_map(|node| Some((api_key(node)?, node))).collect();
        for node in &old.nodes {
            let under_parent = || {
                let parent = &new.nodes[forward[node.parent?]?];
                new.at(&format!("{}.{}", parent.path, node.field.name)).filter(fresh)
            };
            let found = (new.at(&node.path))
                .or_else(|| new.at(&upgrades::upgraded_path(&node.path, upgrades)?).filter(fresh))
                .or_else(under_parent)
                .or_else(|| by_api.get(&api_key(node)?).copied());
            if let Some(found) = found.filter(|found| backward[found.index].is_none()) {
                (forward[node.index], backward[found.index]) = (Some(found.index), Some(node.index));
            }
        }
        Pairing { old, new, forward, backward }
    }

    pub fn tree(&self, side: Side) -> &Tree<'a> {
        if side == Side::Old { &self.old } else { &self.new }
    }

    pub fn successor(&self, old: &Node) -> Option<&Node<'a>> {
        self.forward[old.index].map(|index| &self.new.nodes[index])
    }

    pub fn predecessor(&self, new: &Node) -> Option<&Node<'a>> {
        self.backward[new.index].map(|index| &self.old.nodes[index])
    }

    /// The fields that only one side has.
    pub fn unpaired(&self, side: Side) -> impl Iterator<Item = &Node<'a>> {
        let partners = if side == Side::Old { &self.forward } else { &self.backward };
        self.tree(side).nodes.iter().filter(|node| partners[node.index].is_none())
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&Node<'a>, &Node<'a>)> {
        self.new.nodes.iter().filter_map(|new| Some((self.predecessor(new)?, new)))
    }

    /// Both versions of the fields without members at or below a new node.
    pub fn leaves(&self, new: &Node) -> impl Iterator<Item = (&Node<'a>, &Node<'a>)> {
        self.new.leaves(new).filter_map(|new| Some((self.predecessor(new)?, new)))
    }

    /// A side's path as the new version spells it.
    pub fn path(&self, side: Side, path: &str) -> String {
        let renamed = (side == Side::Old).then(|| self.successor(self.old.at(path)?)).flatten();
        renamed.map_or(path, |node| &node.path).to_owned()
    }

    /// A value that is written in the object at `scope`, with whole paths in the new version's spelling. Two values
    /// that mean the same are then equal.
    pub fn value(&self, side: Side, scope: &str, value: &Expr) -> Expr {
        let mut value = value.clone();
        for reference in value.refs_mut().into_iter().filter(|reference| reference.space.has_fields()) {
            reference.path = self.path(side, &whole_path(scope, reference));
            reference.root = false;
        }
        value
    }

    pub fn template(&self, side: Side, scope: &str, template: &Template) -> Template {
        let mut template = template.clone();
        template.values_mut().for_each(|value| *value = self.value(side, scope, value));
        template
    }

    /// [`Pairing::value`] for one of a field's options.
    pub fn option(&self, side: Side, node: &Node, value: Option<&Expr>) -> Option<Expr> {
        let scope = self.tree(side).parent(node).map_or("", |parent| &parent.path);
        Some(self.value(side, scope, value?))
    }
}

fn api_key<'n>(node: &'n Node) -> Option<(&'n ApiPath, bool)> {
    let has_own_place = [&node.field.wire.send, &node.field.wire.read].into_iter().flatten().any(|own| !own.is_empty());
    Some((node.send.as_ref().or(node.read.as_ref()).filter(|_| has_own_place)?, node.is_leaf()))
}
