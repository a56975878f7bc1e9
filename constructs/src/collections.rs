//! Lists, sets and maps, each of whose elements is a literal or a reference.

use std::collections::{BTreeMap, HashMap};

use crate::{Encode, Enum, Node, Ref, Type, Value};

/// What `for_each` goes over: a map, or a list or set of strings. [`Ref::keyed_by`] makes a map of any other list.
pub trait Keyed {
    type Element;
    #[doc(hidden)]
    const IS_MAP: bool;
}

macro_rules! sequence {
    ($name:ident, $constraint:literal) => {
        #[doc = concat!("A literal ", $constraint, ". An array or a `Vec` converts to one, and so does `collect`.")]
        #[derive(Clone, Debug, PartialEq)]
        pub struct $name<T>(pub Vec<Value<T>>);

        impl<T> Default for $name<T> {
            fn default() -> Self {
                $name(Vec::new())
            }
        }

        impl<T: Encode> Encode for $name<T> {
            fn encode(&self) -> Node {
                Node::List(self.0.iter().map(Encode::encode).collect())
            }

            fn lists_its_blocks(&self) -> bool {
                self.0.iter().any(Encode::lists_its_blocks)
            }
        }

        impl<T: Type> Type for $name<T> {
            fn constraint() -> String {
                format!("{}({})", $constraint, T::constraint())
            }
        }

        impl Keyed for $name<String> {
            type Element = String;
            const IS_MAP: bool = false;
        }

        impl<E: Enum> Keyed for $name<E> {
            type Element = E;
            const IS_MAP: bool = false;
        }

        impl<T, V: Into<Value<T>>> FromIterator<V> for $name<T> {
            fn from_iter<I: IntoIterator<Item = V>>(items: I) -> Self {
                $name(items.into_iter().map(Into::into).collect())
            }
        }

        impl<T: Type, V: Into<Value<T>>, const N: usize> From<[V; N]> for Value<$name<T>> {
            fn from(items: [V; N]) -> Self {
                $name::<T>::from_iter(items).into()
            }
        }

        impl<T: Type, V: Into<Value<T>>> From<Vec<V>> for Value<$name<T>> {
            fn from(items: Vec<V>) -> Self {
                $name::<T>::from_iter(items).into()
            }
        }
    };
}

sequence!(List, "list");
sequence!(Set, "set");

impl<T> From<Ref<List<T>>> for Value<Set<T>> {
    fn from(list: Ref<List<T>>) -> Self {
        list.cast::<Set<T>>().into()
    }
}

impl<T> From<Ref<Set<T>>> for Value<List<T>> {
    fn from(set: Ref<Set<T>>) -> Self {
        set.to_list().into()
    }
}

/// A literal map. An array of pairs, a `BTreeMap` or a `HashMap` converts to one, and so does `collect`.
#[derive(Clone, Debug, PartialEq)]
pub struct Map<T>(pub BTreeMap<String, Value<T>>);

impl<T> Default for Map<T> {
    fn default() -> Self {
        Map(BTreeMap::new())
    }
}

impl<T: Encode> Encode for Map<T> {
    fn encode(&self) -> Node {
        Node::Map(self.0.iter().map(|(key, value)| (key.clone(), value.encode())).collect())
    }

    fn lists_its_blocks(&self) -> bool {
        self.0.values().any(Encode::lists_its_blocks)
    }
}

impl<T: Type> Type for Map<T> {
    fn constraint() -> String {
        format!("map({})", T::constraint())
    }
}

impl<T> Keyed for Map<T> {
    type Element = T;
    const IS_MAP: bool = true;
}

impl<T, K: Into<String>, V: Into<Value<T>>> FromIterator<(K, V)> for Map<T> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        Map(entries.into_iter().map(|(key, value)| (key.into(), value.into())).collect())
    }
}

impl<T: Type, K: Into<String>, V: Into<Value<T>>, const N: usize> From<[(K, V); N]> for Value<Map<T>> {
    fn from(entries: [(K, V); N]) -> Self {
        Map::<T>::from_iter(entries).into()
    }
}

impl<T: Type, K: Into<String>, V: Into<Value<T>>> From<BTreeMap<K, V>> for Value<Map<T>> {
    fn from(entries: BTreeMap<K, V>) -> Self {
        Map::<T>::from_iter(entries).into()
    }
}

impl<T: Type, K: Into<String>, V: Into<Value<T>>> From<HashMap<K, V>> for Value<Map<T>> {
    fn from(entries: HashMap<K, V>) -> Self {
        Map::<T>::from_iter(entries).into()
    }
}
