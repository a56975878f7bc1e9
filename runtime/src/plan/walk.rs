//! Goes from a field's value to the objects inside it, keeping each beside its counterparts.

use crate::compare::pair;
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
            let pairs = pair(field, ty, items, old.items());
            let mapped = items.iter().zip(pairs).enumerate().map(|(index, (new, paired))| {
                let old = paired.map_or(&NULL, |paired| &old.items()[paired]);
                let sides = Sides { new, old, config: config.items().get(index).unwrap_or(&NULL) };
                map_typed(field, element, sides, &place.then(Step::Index(index)), visit)
            });
            Value::List(mapped.collect())
        }
        _ => new.clone(),
    }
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
