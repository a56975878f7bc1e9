//! Goes from a field's value to the objects inside it, keeping each beside its counterparts.

use crate::compare::{Partner, pair};
use crate::schema::{Block, Field, Type};
use crate::scope::Frame;
use crate::value::NULL;
use crate::{Path, Step, Value};

/// A field's value, with the two that go beside it. `config` has the shape of `new`; `old` is paired with it.
#[derive(Clone, Copy)]
pub(super) struct Sides<'a> {
    pub new: &'a Value,
    pub old: &'a Value,
    pub config: &'a Value,
}

impl<'a> Frame<'a> {
    pub(super) fn sides(&self, field: &Field) -> Sides<'a> {
        Sides {
            new: self.new.member(field.name),
            old: self.old.member(field.name),
            config: self.config.member(field.name),
        }
    }
}

/// Where a walk is. The CLI cannot point inside a set, so the path stops growing there.
#[derive(Clone, Default)]
pub(super) struct Place {
    pub path: Path,
    in_set: bool,
    /// Once all values are known, the object may turn out to continue another than it seems to.
    pub is_unsure: bool,
}

impl Place {
    fn then(&self, step: Step) -> Place {
        let mut place = self.clone();
        place.path.0.extend((!self.in_set).then_some(step));
        place
    }

    pub fn field(&self, field: &Field) -> Place {
        self.then(Step::Attribute(field.name.to_owned()))
    }
}

pub(super) type Visit<'v, 'a> = &'v mut dyn FnMut(Frame<'a>, &Place) -> Value;

/// The new value with each object in it replaced by what `visit` gives.
pub(super) fn map_objects<'a>(field: &Field, sides: Sides<'a>, place: &Place, visit: Visit<'_, 'a>) -> Value {
    map_typed(field, &field.ty, sides, place, visit)
}

fn map_typed<'a>(field: &Field, ty: &Type, sides: Sides<'a>, place: &Place, visit: Visit<'_, 'a>) -> Value {
    let Sides { new, old, config } = sides;
    match (ty, new) {
        _ if ty.block().is_none() => new.clone(),
        (Type::Object(block), Value::Map(_)) => visit(Frame { block, new, old, config }, place),
        (Type::Map(element), Value::Map(entries)) => {
            let mut mapped = |key: &String, new| {
                let sides = Sides { new, old: old.member(key), config: config.member(key) };
                map_typed(field, element, sides, &place.then(Step::Key(key.clone())), visit)
            };
            Value::Map(entries.iter().map(|(key, new)| (key.clone(), mapped(key, new))).collect())
        }
        (Type::List(element) | Type::Set(element), Value::List(items)) => {
            let place = Place { in_set: place.in_set || matches!(ty, Type::Set(_)), ..place.clone() };
            let (may_differ, has_old) = (config.has_unknown(), !old.is_zero());
            let mapped = items.iter().zip(partners(field, ty, sides)).enumerate().map(|(index, (new, partner))| {
                let old = partner.map_or(&NULL, |partner| &old.items()[partner.index]);
                let sides = Sides { new, old, config: config.items().get(index).unwrap_or(&NULL) };
                let mut place = place.then(Step::Index(index));
                let may_find_one =
                    || has_old && field.key.map_or(sides.config, |key| sides.config.member(key)).has_unknown();
                place.is_unsure |= may_differ && partner.map_or_else(may_find_one, |partner| partner.is_guess);
                map_typed(field, element, sides, &place, visit)
            });
            Value::List(mapped.collect())
        }
        _ => new.clone(),
    }
}

/// Pairs by the configuration where there is one, so that every stage of a plan finds the same partners.
fn partners(field: &Field, ty: &Type, Sides { new, old, config }: Sides) -> Vec<Option<Partner>> {
    if new == old || config.items().len() != new.items().len() {
        return pair(field, ty, new.items(), old.items());
    }
    let has_unknown_key = |element: &Value| field.key.is_some_and(|key| element.member(key).is_unknown());
    let partners = pair(field, ty, config.items(), old.items()).into_iter().zip(config.items());
    partners.map(|(partner, element)| partner.filter(|_| !has_unknown_key(element))).collect()
}

/// Visits each of the old value's objects that no object of the new one continues.
pub(super) fn each_removed<'a>(
    field: &Field,
    ty: &Type,
    sides: Sides<'a>,
    place: &Place,
    visit: &mut dyn FnMut(Frame<'a>, &Place),
) {
    let Sides { new, old, config } = sides;
    match (ty, old) {
        _ if ty.block().is_none() => {}
        (Type::Object(block), Value::Map(_)) if new.is_null() || new.is_unknown() => {
            visit(Frame { block, new: &NULL, old, config: &NULL }, place)
        }
        (Type::Map(element), Value::Map(entries)) => entries.iter().for_each(|(key, old)| {
            let sides = Sides { new: new.member(key), old, config: config.member(key) };
            each_removed(field, element, sides, &place.then(Step::Key(key.clone())), visit)
        }),
        (Type::List(element) | Type::Set(element), Value::List(items)) => {
            let place = Place { in_set: place.in_set || matches!(ty, Type::Set(_)), ..place.clone() };
            let mut heirs = vec![(&NULL, &NULL); items.len()];
            for (index, partner) in partners(field, ty, sides).into_iter().enumerate() {
                let heir = (&new.items()[index], config.items().get(index).unwrap_or(&NULL));
                partner.iter().for_each(|partner| heirs[partner.index] = heir);
            }
            for (index, (old, (new, config))) in items.iter().zip(heirs).enumerate() {
                each_removed(field, element, Sides { new, old, config }, &place.then(Step::Index(index)), visit);
            }
        }
        _ => {}
    }
}

/// A list with its elements in the order of their partners in `basis`, and the others last.
pub(super) fn in_order_of(field: &Field, basis: &Value, list: &Value) -> Value {
    let Value::List(items) = list else { return list.clone() };
    let mut rest: Vec<Option<&Value>> = items.iter().map(Some).collect();
    let partners = pair(field, &field.ty, basis.items(), items).into_iter();
    let paired: Vec<&Value> = partners.filter_map(|partner| rest[partner?.index].take()).collect();
    Value::List(paired.into_iter().chain(rest.into_iter().flatten()).cloned().collect())
}

/// Puts the sets in a value in the order in which they are compared.
pub(super) fn sorted(ty: &Type, mut value: Value) -> Value {
    match (ty, &mut value) {
        (Type::List(element) | Type::Set(element), Value::List(items)) => {
            items.iter_mut().for_each(|item| *item = sorted(element, std::mem::take(item)));
            if let Type::Set(_) = ty {
                items.sort();
                items.dedup_by(|next, last| next == last && !next.has_unknown());
            }
        }
        (Type::Map(element), Value::Map(entries)) => {
            entries.values_mut().for_each(|item| *item = sorted(element, std::mem::take(item)))
        }
        _ => {}
    }
    value
}

/// Calls `visit` with each object in a value, parents first.
pub(crate) fn each_object_mut(
    block: &'static Block,
    object: &mut Value,
    visit: &mut dyn FnMut(&'static Block, &mut Value),
) {
    fn inside(ty: &Type, value: &mut Value, visit: &mut dyn FnMut(&'static Block, &mut Value)) {
        match (ty, value) {
            (Type::Object(block), object @ Value::Map(_)) => each_object_mut(block, object, visit),
            (Type::Map(element), Value::Map(entries)) => {
                entries.values_mut().for_each(|value| inside(element, value, visit))
            }
            (Type::List(element) | Type::Set(element), Value::List(items)) => {
                items.iter_mut().for_each(|item| inside(element, item, visit))
            }
            _ => {}
        }
    }
    visit(block, object);
    let Value::Map(members) = object else { return };
    for field in block.fields.iter().filter(|field| field.ty.block().is_some()) {
        members.get_mut(field.name).into_iter().for_each(|value| inside(&field.ty, value, visit));
    }
}
