//! The one reference type.

use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;

use crate::node::Loop;
use crate::{Encode, List, Map, Node, Set, Typed, Value, hcl};

/// A `T` that Terraform works out: an attribute, a variable, or an expression made from them.
///
/// It has no `Display`, so that `format!` cannot turn it into literal text. Use [`text!`](crate::text).
pub struct Ref<T> {
    node: Arc<Node>,
    lists_its_blocks: bool,
    of: PhantomData<fn() -> T>,
}

/// One round of a `for_each`.
#[derive(Clone, Debug)]
pub struct Each<T> {
    pub key: Ref<String>,
    pub value: Ref<T>,
}

/// What the generated traits of attributes extend. It has no methods, which an attribute's name could clash with.
pub trait Reference {
    #[doc(hidden)]
    fn untyped(this: &Self) -> Ref<()>;
}

impl<T> Reference for Ref<T> {
    fn untyped(this: &Self) -> Ref<()> {
        this.cast()
    }
}

impl<T> Ref<T> {
    pub(crate) fn new(node: Node, lists_its_blocks: bool) -> Self {
        Ref { node: Arc::new(node), lists_its_blocks, of: PhantomData }
    }

    /// Any HCL expression, written as it is. Its type is taken on trust.
    pub fn raw(expression: impl Into<String>) -> Self {
        Ref::new(Node::raw(expression), false)
    }

    /// A call of one of Terraform's functions. Its type is taken on trust.
    pub fn call(function: &str, arguments: &[&dyn Encode]) -> Self {
        let call = Node::Call(function.to_owned(), arguments.iter().map(|argument| argument.encode()).collect());
        Ref::new(call, arguments.iter().any(|argument| argument.lists_its_blocks()))
    }

    /// The same reference with another type, such as a string for an enum. Terraform converts it, or refuses.
    pub fn cast<U>(&self) -> Ref<U> {
        Ref { node: self.node.clone(), lists_its_blocks: self.lists_its_blocks, of: PhantomData }
    }

    pub fn equals(&self, other: impl Into<Value<T>>) -> Ref<bool>
    where
        T: Encode,
    {
        Ref::new(Node::Equals(Box::new(self.encode()), Box::new(other.into().encode())), false)
    }

    /// A member that is not a block. Objects inside it are never in lists of one.
    #[doc(hidden)]
    pub fn attribute(parent: &(impl Reference + ?Sized), name: &str) -> Self {
        Ref::new(Reference::untyped(parent).encode().attribute(name), false)
    }

    /// A list or set of blocks.
    #[doc(hidden)]
    pub fn blocks(parent: &(impl Reference + ?Sized), name: &str) -> Self {
        Reference::untyped(parent).then(|node| node.attribute(name))
    }

    /// A single block, which the provider keeps in a list.
    #[doc(hidden)]
    pub fn block(parent: &(impl Reference + ?Sized), name: &str) -> Self {
        let member = Ref::<T>::blocks(parent, name);
        if member.lists_its_blocks { member.then(|list| Node::Sole(Box::new(list))) } else { member }
    }

    fn then<U>(&self, step: impl FnOnce(Node) -> Node) -> Ref<U> {
        Ref::new(step(self.encode()), self.lists_its_blocks)
    }

    /// A `for` expression over this collection. `body` gives the key, if any, and the value.
    fn looped<E, V: Encode, U>(&self, body: impl FnOnce(Ref<E>) -> (Option<Node>, V)) -> Ref<U> {
        let id = Loop::new_id();
        let (key, value) = body(self.then(|_| Node::Item(id)));
        let node = Node::For(Box::new(Loop { id, over: self.encode(), key, value: value.encode() }));
        Ref::new(node, value.lists_its_blocks())
    }
}

macro_rules! iterable {
    ($($collection:ident),*) => {$(
        impl<T> Ref<$collection<T>> {
            pub fn length(&self) -> Ref<i64> {
                self.then(|node| node.through("length"))
            }

            /// A list with one value for each element. Given to a list of blocks, it is a `dynamic` block.
            pub fn map<V: Typed>(&self, value: impl FnOnce(Ref<T>) -> V) -> Ref<List<V::Type>> {
                self.looped(|element| (None, value(element)))
            }

            /// The elements by a key of each, as `for_each` needs them.
            pub fn keyed_by<K: Into<Value<String>>>(&self, key: impl FnOnce(&Ref<T>) -> K) -> Ref<Map<T>> {
                self.looped(|element| (Some(key(&element).into().encode()), element))
            }
        }
    )*};
}

iterable!(List, Set, Map);

impl<T> Ref<List<T>> {
    pub fn at(&self, index: impl Into<Value<i64>>) -> Ref<T> {
        self.then(|node| node.index(index.into().encode()))
    }

    pub fn to_set(&self) -> Ref<Set<T>> {
        self.then(|node| node.through("toset"))
    }
}

impl<T> Ref<Set<T>> {
    /// An element, in the order that Terraform gives the set.
    pub fn at(&self, index: impl Into<Value<i64>>) -> Ref<T> {
        self.to_list().at(index)
    }

    pub fn to_list(&self) -> Ref<List<T>> {
        self.then(|node| node.through("tolist"))
    }
}

impl<T> Ref<Map<T>> {
    pub fn get(&self, key: impl Into<Value<String>>) -> Ref<T> {
        self.then(|node| node.index(key.into().encode()))
    }

    pub fn keys(&self) -> Ref<List<String>> {
        self.then(|node| node.through("keys"))
    }

    pub fn values(&self) -> Ref<List<T>> {
        self.then(|node| node.through("values"))
    }
}

macro_rules! encoded {
    ($($reference:ty),*) => {$(
        impl<T> Encode for $reference {
            fn encode(&self) -> Node {
                Node::clone(&self.node)
            }

            fn lists_its_blocks(&self) -> bool {
                self.lists_its_blocks
            }
        }

        impl<T> Typed for $reference {
            type Type = T;
        }
    )*};
}

encoded!(Ref<T>, &Ref<T>);

impl<T> Clone for Ref<T> {
    fn clone(&self) -> Self {
        self.cast()
    }
}

impl<T> PartialEq for Ref<T> {
    fn eq(&self, other: &Self) -> bool {
        self.node == other.node
    }
}

impl<T> fmt::Debug for Ref<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Ref({})", hcl::describe(&self.node))
    }
}
