//! Masks: the texts that a reply holds in place of a secret.

use std::collections::{HashMap, VecDeque};

use specform_core::number;

use crate::Value;
use crate::schema::{Field, Type};

/// The texts in a value of this field that are masks, also inside JSON.
pub(crate) fn masks_in(field: &Field, value: &Value) -> Vec<String> {
    fn collect(field: &Field, data: &Value, found: &mut Vec<String>) {
        found.extend(data.as_str().filter(|text| is_mask(field, text)).map(str::to_owned));
        data.items().iter().chain(data.entries().values()).for_each(|inner| collect(field, inner, found));
    }
    let mut found = Vec::new();
    if field.is_masked() {
        collect(field, &opened(&field.ty, value), &mut found);
    }
    found
}

/// Whether the text is a mask and nothing else, as `********` is for `***`.
pub(crate) fn is_bare_mask(field: &Field, text: &str) -> bool {
    field.masks().any(|mask| text.contains(mask) && text.chars().all(|letter| mask.contains(letter)))
}

/// What a reply shows, with what `known` has in the place of each mask. A mask that it has nothing for is left out.
pub(crate) fn unmasked(field: &Field, shown: &Value, known: &Value) -> Value {
    if masks_in(field, shown).is_empty() {
        return shown.clone();
    }
    let data = filled(field, &opened(&field.ty, shown), &opened(&field.ty, known));
    map_json(&field.ty, &data.unwrap_or_default(), &|data| data.to_string().into())
}

fn is_mask(field: &Field, text: &str) -> bool {
    field.masks().any(|mask| text.contains(mask))
}

fn filled(field: &Field, shown: &Value, known: &Value) -> Option<Value> {
    Some(match shown {
        Value::String(text) if is_mask(field, text) => {
            // State from before the field had its mask may hold one, which a computed field would go on sending.
            let is_stale = field.is_computed() && known.as_str().is_some_and(|text| is_bare_mask(field, text));
            return (!known.is_null() && !is_stale).then(|| known.clone());
        }
        Value::Map(entries) => {
            let entry = |(key, shown): (&String, &Value)| Some((key.clone(), filled(field, shown, known.member(key))?));
            Value::Map(entries.iter().filter_map(entry).collect())
        }
        Value::List(items) => Value::List(filled_items(field, items, known.items())),
        other => other.clone(),
    })
}

/// An element takes its secrets from one that it equals but for masks, or else from the one at its place.
fn filled_items(field: &Field, shown: &[Value], known: &[Value]) -> Vec<Value> {
    let mut open: Vec<Option<&Value>> = known.iter().map(Some).collect();
    let mut partners: Vec<Option<&Value>> = vec![None; shown.len()];
    for with_masks in [false, true] {
        // For each choice of parts to go by, the known elements by what they have there.
        let mut indexes = HashMap::<Vec<Part>, HashMap<Vec<&Value>, VecDeque<usize>>>::new();
        for (item, partner) in shown.iter().zip(&mut partners).filter(|(_, partner)| partner.is_none()) {
            let parts = if with_masks { plain_parts(field, item) } else { vec![Part::new()] };
            let index = indexes.entry(parts.clone()).or_insert_with(|| {
                let mut index = HashMap::<_, VecDeque<_>>::new();
                for (position, other) in known.iter().enumerate().filter(|(position, _)| open[*position].is_some()) {
                    index.entry(values_at(other, &parts)).or_default().push_back(position);
                }
                index
            });
            let Some(alike) = index.get_mut(&values_at(item, &parts)) else { continue };
            let fits = |other: &Value| !with_masks || filled(field, item, other).as_ref() == Some(other);
            let found = alike.iter().position(|position| open[*position].is_some_and(fits));
            *partner = found.and_then(|at| open[alike.remove(at)?].take());
        }
    }
    let fill = |(index, (item, partner)): (usize, (&Value, Option<&Value>))| {
        filled(field, item, partner.or_else(|| *open.get(index)?).unwrap_or(&Value::Null))
    };
    shown.iter().zip(partners).enumerate().filter_map(fill).collect()
}

/// The keys that lead to a part of an element.
type Part<'a> = Vec<&'a str>;

/// The largest parts that hold no mask. Only maps are taken apart, as a list's elements may have moved.
fn plain_parts<'a>(field: &Field, value: &'a Value) -> Vec<Part<'a>> {
    if !has_mask(field, value) {
        return vec![Part::new()];
    }
    let inside = |(key, inner): (&'a String, _)| {
        plain_parts(field, inner).into_iter().map(|part| [vec![key.as_str()], part].concat())
    };
    value.entries().iter().flat_map(inside).collect()
}

fn has_mask(field: &Field, value: &Value) -> bool {
    value.as_str().is_some_and(|text| is_mask(field, text))
        || value.items().iter().chain(value.entries().values()).any(|inner| has_mask(field, inner))
}

fn values_at<'a>(element: &'a Value, parts: &[Part]) -> Vec<&'a Value> {
    parts.iter().map(|part| part.iter().fold(element, |value, key| value.member(key))).collect()
}

/// The value with its JSON texts parsed.
fn opened(ty: &Type, value: &Value) -> Value {
    map_json(ty, value, &|text| text.as_str().and_then(|text| number::parse(text).ok()).unwrap_or_default().into())
}

fn map_json(ty: &Type, value: &Value, change: &dyn Fn(&Value) -> Value) -> Value {
    match (ty, value) {
        (_, Value::Null) => Value::Null,
        (Type::Json, _) => change(value),
        (Type::List(element) | Type::Set(element), Value::List(items)) => {
            Value::List(items.iter().map(|item| map_json(element, item, change)).collect())
        }
        (Type::Map(element), Value::Map(entries)) => {
            Value::Map(entries.iter().map(|(key, item)| (key.clone(), map_json(element, item, change))).collect())
        }
        _ => value.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::json;
    use crate::schema::Equivalence;

    const MASK: &[Equivalence] = &[Equivalence::Aliases(&[Equivalence::mask("***")])];

    #[test]
    fn masked_elements_take_the_values_that_are_not_shown() {
        let field = Field::optional("keys", Type::List(&Type::String)).equivalent(MASK);
        let (shown, known) = (json!(["k-****", "open", "****"]), json!(["open", "secret"]));
        assert_eq!(unmasked(&field, &shown.into(), &known.into()), json!(["secret", "open"]).into());
    }

    #[test]
    fn a_secret_in_json_stays_with_its_element() {
        let field = Field::optional("targets", Type::Json).equivalent(MASK);
        let text = |json: crate::Json| Value::from(Value::from(json).to_string());
        let known = json!([{ "host": "a", "pin": 1 }, { "host": "b", "pin": 2 }, { "host": "c", "pin": 3 }]);
        let shown = ["b", "a", "moved", "new"].map(|host| json!({ "host": host, "pin": "****" }));
        let expected = json!([known[1], known[0], { "host": "moved", "pin": 3 }, { "host": "new" }]);
        assert_eq!(unmasked(&field, &text(json!(shown)), &text(known)), text(expected));
    }

    #[test]
    fn elements_that_mask_different_members_find_their_own() {
        let field = Field::optional("targets", Type::List(&Type::Map(&Type::String))).equivalent(MASK);
        let known = json!([{ "host": "a", "pin": "1" }, { "host": "b", "pin": "2" }, { "host": "b", "pin": "3" }]);
        let shown =
            json!([{ "host": "***", "pin": "2" }, { "host": "b", "pin": "***" }, { "host": "a", "pin": "***" }]);
        assert_eq!(
            unmasked(&field, &shown.into(), &known.clone().into()),
            json!([known[1], known[2], known[0]]).into()
        );
    }

    #[test]
    fn a_mask_that_reached_state_is_dropped_unless_the_user_wrote_it() {
        let mask = Value::from("*****");
        assert_eq!(unmasked(&Field::computed("key", Type::String).equivalent(MASK), &mask, &mask), Value::Null);
        assert_eq!(unmasked(&Field::optional("key", Type::String).equivalent(MASK), &mask, &mask), mask);
    }
}
