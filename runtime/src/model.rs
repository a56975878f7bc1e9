//! What generated `model.rs` files build on: typed structs that convert to and from [`Value`].

use std::collections::BTreeMap;

use crate::Value;

pub type Map<T> = BTreeMap<String, T>;

/// A generated struct. A member is `None` when it is unset or not known yet.
pub trait Model: Default {
    /// Shows each member to `members`, which fills it or takes it.
    fn members(&mut self, members: &mut Members);
}

pub struct Members<'a>(Direction<'a>);

enum Direction<'a> {
    Fill(&'a Value),
    Take(&'a mut Map<Value>),
}

impl Members<'_> {
    pub fn add(&mut self, name: &str, member: &mut dyn Member) {
        match &mut self.0 {
            Direction::Fill(object) => member.fill(object.member(name)),
            Direction::Take(entries) => entries.extend(member.take_value().map(|value| (name.to_owned(), value))),
        }
    }
}

/// A member of a model. Going through this trait keeps generated code free of generics, and quick to compile.
pub trait Member {
    fn fill(&mut self, value: &Value);
    fn take_value(&mut self) -> Option<Value>;
}

impl<T: Typed> Member for Option<T> {
    fn fill(&mut self, value: &Value) {
        *self = T::from_value(value);
    }

    fn take_value(&mut self) -> Option<Value> {
        self.take().map(T::into_value)
    }
}

/// A Rust type for a Terraform value.
pub trait Typed: Sized {
    fn from_value(value: &Value) -> Option<Self>;
    fn into_value(self) -> Value;
}

impl<M: Model> Typed for M {
    fn from_value(value: &Value) -> Option<Self> {
        let mut model = matches!(value, Value::Map(_)).then(M::default)?;
        model.members(&mut Members(Direction::Fill(value)));
        Some(model)
    }

    fn into_value(mut self) -> Value {
        let mut entries = Map::new();
        self.members(&mut Members(Direction::Take(&mut entries)));
        Value::Map(entries)
    }
}

impl<T: Typed> Typed for Vec<T> {
    fn from_value(value: &Value) -> Option<Self> {
        matches!(value, Value::List(_)).then(|| value.items().iter().filter_map(T::from_value).collect())
    }

    fn into_value(self) -> Value {
        Value::List(self.into_iter().map(T::into_value).collect())
    }
}

impl<T: Typed> Typed for Map<T> {
    fn from_value(value: &Value) -> Option<Self> {
        let entries = value.entries().iter().filter_map(|(key, value)| Some((key.clone(), T::from_value(value)?)));
        matches!(value, Value::Map(_)).then(|| entries.collect())
    }

    fn into_value(self) -> Value {
        Value::Map(self.into_iter().map(|(key, value)| (key, value.into_value())).collect())
    }
}

macro_rules! scalars {
    ($($ty:ty: $read:expr,)*) => {$(
        impl Typed for $ty {
            fn from_value(value: &Value) -> Option<Self> {
                $read(value)
            }

            fn into_value(self) -> Value {
                self.into()
            }
        }
    )*};
}

scalars! {
    String: Value::text,
    f64: Value::as_f64,
    i64: |value: &Value| if let Value::Int(number) = value { Some(*number) } else { None },
    bool: |value: &Value| if let Value::Bool(flag) = value { Some(*flag) } else { None },
}

macro_rules! texts {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        pub struct $name(pub String);

        impl Typed for $name {
            fn from_value(value: &Value) -> Option<Self> {
                value.text().map($name)
            }

            fn into_value(self) -> Value {
                self.0.into()
            }
        }
    )*};
}

texts! {
    /// Text in Terraform, and the data that it spells in the API.
    JsonText,
    /// A Go duration, sent in its canonical form.
    Duration,
    /// A Kubernetes quantity, sent in its canonical form.
    Quantity,
    /// Sent as a number if it is a decimal 32-bit integer, otherwise as text.
    IntOrString,
}
