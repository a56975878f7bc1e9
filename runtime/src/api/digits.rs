//! A model holds a `float` as an `f64`, which hooks rely on. The digits that this drops wait here, and are put back
//! on the other side of the model.

use std::collections::BTreeMap;

use super::path;
use crate::Value;

/// By the double that stands for them: the numbers that were seen, each with a place that holds it.
#[derive(Default)]
pub(super) struct Digits(BTreeMap<Value, BTreeMap<Value, String>>);

impl Digits {
    /// The numbers at any depth of a value.
    pub fn of(value: &Value) -> Self {
        let mut digits = Digits::default();
        digits.gather(value, "");
        digits
    }

    fn gather(&mut self, value: &Value, place: &str) {
        if let Some(double) = value.as_f64() {
            self.note(double.into(), value.clone(), || place.to_owned());
        }
        value.items().iter().for_each(|item| self.gather(item, place));
        value.entries().iter().for_each(|(name, member)| self.gather(member, &path::join(place, name)));
    }

    /// Notes that the model holds `number` as `held`.
    pub fn note(&mut self, held: Value, number: Value, place: impl FnOnce() -> String) {
        self.0.entry(held).or_default().entry(number).or_insert_with(place);
    }

    /// The number that the model holds as `held`. An error if several are held so.
    pub fn exact(&self, held: Value) -> Result<Value, String> {
        match self.0.get(&held).into_iter().flatten().collect::<Vec<_>>()[..] {
            [] => Ok(held),
            [(number, _)] => Ok(number.clone()),
            [(_, first), (_, second), ..] => {
                let places = if first == second { format!("`{first}`") } else { format!("`{first}` and `{second}`") };
                Err(format!("two numbers in {places} differ only in digits that a 64-bit float cannot hold"))
            }
        }
    }

    /// Puts the digits back at any depth of a value that came out of a model.
    pub fn restore(&self, value: &mut Value) -> Result<(), String> {
        match value {
            Value::List(items) => items.iter_mut().try_for_each(|item| self.restore(item)),
            Value::Map(entries) => entries.values_mut().try_for_each(|member| self.restore(member)),
            Value::Int(_) | Value::Decimal(_) => self.exact(value.clone()).map(|number| *value = number),
            _ => Ok(()),
        }
    }
}
