//! Masks: the texts that a reply holds in place of a secret.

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
        let fits = |item: &Value, other: &Value| {
            if with_masks { filled(field, item, other).as_ref() == Some(other) } else { item == other }
        };
        for (item, partner) in shown.iter().zip(&mut partners).filter(|(_, partner)| partner.is_none()) {
            *partner = open.iter_mut().find_map(|other| other.take_if(|other| fits(item, other)));
        }
    }
    let fill = |(index, (item, partner)): (usize, (&Value, Option<&Value>))| {
        filled(field, item, partner.or_else(|| *open.get(index)?).unwrap_or(&Value::Null))
    };
    shown.iter().zip(partners).enumerate().filter_map(fill).collect()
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
    fn a_mask_that_reached_state_is_dropped_unless_the_user_wrote_it() {
        let mask = Value::from("*****");
        assert_eq!(unmasked(&Field::computed("key", Type::String).equivalent(MASK), &mask, &mask), Value::Null);
        assert_eq!(unmasked(&Field::optional("key", Type::String).equivalent(MASK), &mask, &mask), mask);
    }
}
