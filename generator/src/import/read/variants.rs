//! `oneOf` and `anyOf`. Terraform has no unions, so the variants' members are pooled in one object.

use std::collections::HashMap;

use super::documents::Node;
use super::schema::{Schemas, required, says_nothing};
use crate::import::api::{Kind, Shape, ShapeId};

/// Variants past this many, counting those of variants, make the value JSON text.
const MAX_VARIANTS: usize = 200;

struct Variant<'a> {
    shape: Shape,
    parts: Vec<Node<'a>>,
}

impl<'a> Schemas<'a> {
    /// Adds the variants that `node` lists to the shape, which was merged from `own` parts.
    pub(super) fn add_variants(&mut self, shape: &mut Shape, node: Node<'a>, own: &[Node<'a>]) {
        let Some(variants) = self.variants(node, own) else {
            shape.note = Some(format!("its more than {MAX_VARIANTS} variants"));
            return;
        };
        let is_object = |variant: &Variant| variant.shape.kind == Kind::Any;
        if variants.is_empty() || shape.kind != Kind::Any {
            // It has a type of its own, which the variants only narrow.
        } else if variants.iter().all(is_object) {
            self.pool(shape, &variants, node.has("oneOf"));
        } else {
            unite(shape, &variants);
        }
    }

    fn variants(&mut self, node: Node<'a>, own: &[Node<'a>]) -> Option<Vec<Variant<'a>>> {
        let listed = |node: Node<'a>| node.get("oneOf").items().chain(node.get("anyOf").items());
        let mut pending: Vec<Node<'a>> = listed(node).collect();
        let mut variants = Vec::new();
        let mut next = 0;
        while let Some(variant) = pending.get(next).copied() {
            next += 1;
            if pending.len() > MAX_VARIANTS {
                return None;
            }
            // A variant often extends the very schema that lists it.
            let mut parts = self.parts(variant);
            parts.retain(|part| own.iter().all(|known| known.address() != part.address()));
            let inner: Vec<Node<'a>> = parts.iter().flat_map(|part| listed(*part)).collect();
            let shape = self.merge(&parts);
            if !says_nothing(variant) && (inner.is_empty() || shape.kind != Kind::Any || !shape.members.is_empty()) {
                variants.push(Variant { shape, parts });
            }
            for node in inner {
                if pending.iter().all(|known| known.address() != node.address()) {
                    pending.push(node);
                }
            }
        }
        Some(variants)
    }

    fn pool(&mut self, shape: &mut Shape, variants: &[Variant<'a>], exclusive: bool) {
        let needed: Vec<Vec<&str>> = variants.iter().map(|variant| required(&variant.parts)).collect();
        let mut holders: HashMap<&str, usize> = HashMap::new();
        for (variant, needed) in variants.iter().zip(&needed) {
            let extra = needed.iter().copied().filter(|key| !variant.shape.members.contains_key(*key));
            variant
                .shape
                .members
                .keys()
                .map(String::as_str)
                .chain(extra)
                .for_each(|key| *holders.entry(key).or_default() += 1);
        }
        for (key, member) in variants.iter().flat_map(|variant| &variant.shape.members) {
            if !shape.members.contains_key(key) {
                let mut member = member.clone();
                member.required = needed.iter().all(|needed| needed.contains(&key.as_str()));
                if holders[key.as_str()] > 1 {
                    member.shape = self.common(key, variants).unwrap_or(member.shape);
                }
                shape.members.insert(key.clone(), member);
            }
        }

        // A variant is known by a member that it alone requires, or by the only one that it alone has.
        let marker = |(variant, needed): (&Variant, &Vec<&str>)| {
            let own: Vec<&str> =
                variant.shape.members.keys().map(String::as_str).filter(|key| holders[key] == 1).collect();
            let only = own.first().copied().filter(|_| own.len() == 1 && needed.is_empty());
            let marker = needed.iter().copied().find(|key| holders[key] == 1).or(only);
            marker.filter(|key| shape.members.contains_key(*key)).map(str::to_owned)
        };
        match variants.iter().zip(&needed).map(marker).collect::<Option<Vec<String>>>() {
            _ if variants.len() < 2 || shape.members.is_empty() => {}
            Some(markers) if exclusive => shape.choices.push(markers),
            _ => shape.note = Some("which members go together, as those of all its variants are pooled".to_owned()),
        }
    }

    /// A shape for a member that variants define in different ways: a discriminator has all their values.
    fn common(&mut self, key: &str, variants: &[Variant<'a>]) -> Option<ShapeId> {
        let holders: Vec<&Variant> =
            variants.iter().filter(|variant| variant.shape.members.contains_key(key)).collect();
        if holders.iter().all(|variant| variant.shape.members[key].shape == holders[0].shape.members[key].shape) {
            return None;
        }
        let mut uses = Vec::new();
        for variant in holders {
            let node =
                variant.parts.iter().rev().map(|part| part.get("properties").get(key)).find(|n| !n.json.is_null());
            let parts = self.parts(node?);
            uses.push(Variant { shape: self.merge(&parts), parts });
        }
        let mut shape = Shape::default();
        if uses.iter().all(|each| !each.shape.members.is_empty()) {
            shape.kind = Kind::Object;
            // Pooling them in turn could go on for ever in a recursive schema.
            for (key, member) in uses.iter().flat_map(|each| &each.shape.members) {
                let required = uses.iter().all(|each| each.shape.members.get(key).is_some_and(|own| own.required));
                shape.members.entry(key.clone()).or_insert_with(|| member.clone()).required = required;
            }
        } else if uses.iter().all(|each| matches!(each.shape.kind, Kind::List(_) | Kind::Map(_))) {
            return None;
        } else {
            unite(&mut shape, &uses);
        }
        Some(self.add(shape))
    }
}

/// The one kind that holds every variant, if there is one.
fn unite(shape: &mut Shape, variants: &[Variant]) {
    let all = |kinds: &[Kind]| variants.iter().all(|variant| kinds.contains(&variant.shape.kind));
    shape.kind = match variants[0].shape.kind {
        kind if all(&[kind]) => kind,
        _ if all(&[Kind::Int, Kind::Float]) => Kind::Float,
        _ if all(&[Kind::Int, Kind::Text, Kind::IntOrText]) => Kind::IntOrText,
        _ if all(&[Kind::Int, Kind::Float, Kind::Text, Kind::IntOrText]) => {
            // A number that went as text may come back spelt in another way.
            shape.format = "decimal".to_owned();
            Kind::Text
        }
        _ => Kind::Any,
    };
    if shape.kind == Kind::Any && shape.members.is_empty() {
        shape.note = Some("its variants, which are of different types".to_owned());
    } else if variants.iter().all(|variant| !variant.shape.values.is_empty()) {
        let values: indexmap::IndexSet<&String> = variants.iter().flat_map(|variant| &variant.shape.values).collect();
        shape.values = values.into_iter().cloned().collect();
    } else {
        shape.open_values.extend(variants.iter().flat_map(|variant| variant.shape.values.clone()));
    }
}
