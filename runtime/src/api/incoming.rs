//! From the API's JSON to a model. Numbers and bools may come as strings, and the other way round.

use std::borrow::Cow;

use specform_core::number;

use super::{Context, Form, path};
use crate::model::{Duration, IntOrString, JsonText, Map, Model, Quantity, Typed};
use crate::schema::Expression;
use crate::value::NULL;
use crate::{Error, Json, Result, Scope, Value};

pub trait Flatten {
    fn flatten(&mut self, api: &Incoming);
}

/// A whole resource from the API's form.
pub fn flatten<M: Model + Flatten>(json: &Json, scope: &Scope) -> Result<Value> {
    let context = Context::new(scope, &NULL);
    let mut model: Option<M> = None;
    Incoming { json, parent: None, context: &context }.get("", &mut model);
    let mut value = model.unwrap_or_default().into_value();
    context.digits().restore(&mut value).map_err(Error::failed)?;
    context.finish(value)
}

/// The part of a reply that a model is reading.
pub struct Incoming<'a> {
    pub json: &'a Json,
    /// The part that this one is in, and the path from there.
    parent: Option<(&'a Incoming<'a>, &'a str)>,
    context: &'a Context<'a>,
}

impl Incoming<'_> {
    pub fn get(&self, at: &str, member: &mut dyn Slot) {
        self.get_as(at, member, &[]);
    }

    pub fn get_as(&self, at: &str, member: &mut dyn Slot, forms: &[Form]) {
        let json = forms
            .iter()
            .rev()
            .filter(|form| self.context.scope.presumes || !matches!(form, Form::IfMissing(_)))
            .fold(path::get(self.json, at), |json, form| Cow::Owned(form.meaning().decode(json.into_owned())));
        member.read(&self.inner(at, &json));
    }

    /// Replaces a value that was read with what a formula makes of it. The formula's `reply` is at the path.
    #[doc(hidden)]
    pub fn read_as<T: Typed + FromApi>(&self, name: &str, at: &str, member: &mut Option<T>, formula: Expression) {
        let read = Value::from_members([(name, member.take().map_or(Value::Null, T::into_value))]);
        let value = formula(&self.context.scope.about(&read, &path::get(self.json, at)));
        // A number that was cut out of text is still text.
        *member = T::from_value(&value).or_else(|| T::from_api(&self.inner(name, &value.to_json())));
    }

    /// What is at a path, if it is there.
    pub fn read<T: FromApi>(&self, at: &str) -> Option<T> {
        let mut value = None;
        self.get(at, &mut value);
        value
    }

    /// Whether this value is at the path.
    pub fn has(&self, at: &str, value: super::Literal) -> bool {
        Value::from(&*path::get(self.json, at)).equals(value.value())
    }

    /// The resource as it was before this read, and the provider's settings.
    pub fn scope(&self) -> &Scope<'_> {
        self.context.scope
    }

    /// Makes the read fail.
    pub fn fail(&self, message: impl Into<String>) {
        self.context.fail(message.into());
    }

    /// Runs a hook that was written for another model with members of the same names.
    pub fn borrow_hook<M: Model, Other: Model>(&self, model: &mut M, hook: fn(&mut Other, &Incoming)) {
        let mut value = std::mem::take(model).into_value();
        let mut other = Other::from_value(&value).unwrap_or_default();
        hook(&mut other, self);
        let before = Other::from_value(&value).unwrap_or_default().into_value();
        let after = other.into_value();
        for name in before.entries().keys().chain(after.entries().keys()) {
            value.set(name, after.member(name).clone());
        }
        *model = M::from_value(&value).unwrap_or_default();
    }

    fn inner<'a>(&'a self, at: &'a str, json: &'a Json) -> Incoming<'a> {
        Incoming { json, parent: Some((self, at)), context: self.context }
    }

    fn path(&self) -> String {
        self.parent.map_or(String::new(), |(parent, at)| path::join(&parent.path(), at))
    }

    /// The value, or a fault if the reply has something else here. An empty string is how some APIs say that a
    /// member is unset.
    fn expect<T>(&self, value: Option<T>, wanted: &str) -> Option<T> {
        let is_blank = *self.json == "" && self.parent.is_some_and(|(parent, _)| parent.parent.is_some());
        if value.is_none() && !self.json.is_null() && !is_blank {
            self.fail(format!("the API's reply should have {wanted} at `.{}`, and has something else", self.path()));
        }
        value
    }
}

/// A member of a model, seen without its type.
pub trait Slot {
    fn read(&mut self, api: &Incoming);
}

impl<T: FromApi> Slot for Option<T> {
    fn read(&mut self, api: &Incoming) {
        *self = T::from_api(api);
    }
}

pub trait FromApi: Sized {
    fn from_api(api: &Incoming) -> Option<Self>;
}

impl<M: Flatten + Default> FromApi for M {
    fn from_api(api: &Incoming) -> Option<Self> {
        api.expect(api.json.as_object(), "an object")?;
        let mut model = M::default();
        model.flatten(api);
        Some(model)
    }
}

impl<T: FromApi> FromApi for Vec<T> {
    fn from_api(api: &Incoming) -> Option<Self> {
        let items = api.expect(api.json.as_array(), "a list")?;
        Some(items.iter().filter_map(|item| T::from_api(&api.inner("[]", item))).collect())
    }
}

impl<T: FromApi> FromApi for Map<T> {
    fn from_api(api: &Incoming) -> Option<Self> {
        let entries = api.expect(api.json.as_object(), "a map")?;
        Some(
            entries
                .iter()
                .filter_map(|(key, value)| Some((key.clone(), T::from_api(&api.inner(key, value))?)))
                .collect(),
        )
    }
}

fn text(json: &Json) -> Option<String> {
    (json.is_string() || json.is_number() || json.is_boolean()).then(|| path::text(json, ""))
}

/// Some APIs write 3 as `3.0` or `3e0`.
fn whole(api: &Incoming) -> Option<i64> {
    let Value::Int(whole) = number::read(&text(api.json)?)? else { return None };
    // Only among such large numbers can a float be mistaken for this one.
    if whole.unsigned_abs() >= 1 << f64::MANTISSA_DIGITS {
        api.context.digits().note(whole.into(), whole.into(), || api.path());
    }
    Some(whole)
}

fn float(api: &Incoming) -> Option<f64> {
    let number = number::read(&text(api.json)?)?;
    let double = number.as_f64().filter(|double| double.is_finite())?;
    api.context.digits().note(double.into(), number, || api.path());
    Some(double)
}

macro_rules! scalars {
    ($($ty:ty, $wanted:literal: $read:expr;)*) => {$(
        impl FromApi for $ty {
            fn from_api(api: &Incoming) -> Option<Self> {
                api.expect($read(api), $wanted)
            }
        }
    )*};
}

scalars! {
    String, "text": |api: &Incoming| text(api.json);
    i64, "a whole number of 64 bits": whole;
    f64, "a number": float;
    bool, "a bool": |api: &Incoming| text(api.json)?.parse().ok();
    Duration, "a duration": |api: &Incoming| text(api.json).map(Duration);
    Quantity, "a quantity": |api: &Incoming| text(api.json).map(Quantity);
    IntOrString, "a number or text": |api: &Incoming| text(api.json).map(IntOrString);
    JsonText, "JSON": |api: &Incoming| (!api.json.is_null()).then(|| JsonText(Value::from(api.json).to_string()));
}
