//! A resource's arguments together with Terraform's meta-arguments.

use std::marker::PhantomData;

use crate::body::{Block, Body, Reading};
use crate::schema::{self, Field};
use crate::{Connection, Construct, Encode, Error, Managed, Node, Provisioner, Ref, Value, hcl, path};

const META_BLOCKS: &[Field] = &[
    Field::built_in("lifecycle", &[Field::built_in("precondition", &[]), Field::built_in("postcondition", &[])]),
    Field::built_in("connection", &[]),
];

/// A further configuration of the provider `P`, from [`Stack::provider_alias`](crate::Stack::provider_alias).
#[derive(Clone, Debug)]
pub struct Alias<P> {
    pub(crate) address: Node,
    pub(crate) of: PhantomData<fn() -> P>,
}

/// A resource or data source with meta-arguments. One without them goes into a stack as it is.
#[derive(Clone, Debug)]
#[must_use]
pub struct Resource<T> {
    pub config: T,
    provider: Option<Node>,
    depends_on: Vec<Node>,
    lifecycle: Vec<(String, Node)>,
    connection: Option<Connection>,
    provisioners: Vec<Provisioner>,
    overrides: Vec<(String, Node)>,
}

impl<T: Construct> From<T> for Resource<T> {
    fn from(config: T) -> Self {
        Resource::new(config)
    }
}

impl<T: Construct> Resource<T> {
    pub fn new(config: T) -> Self {
        Resource {
            config,
            provider: None,
            depends_on: Vec::new(),
            lifecycle: Vec::new(),
            connection: None,
            provisioners: Vec::new(),
            overrides: Vec::new(),
        }
    }

    pub fn provider(mut self, alias: &Alias<T::Provider>) -> Self {
        self.provider = Some(alias.address.clone());
        self
    }

    /// Waits for the whole resource that `other` is, or is a part of.
    pub fn depends_on<U>(mut self, other: &Ref<U>) -> Self {
        self.depends_on.push(other.encode());
        self
    }

    pub fn precondition(self, holds: impl Into<Value<bool>>, message: impl Into<Value<String>>) -> Self {
        self.listing("precondition", condition(holds.into(), message.into()))
    }

    /// The closure is given `self`.
    pub fn postcondition(self, holds: impl FnOnce(Ref<T>) -> Ref<bool>, message: impl Into<Value<String>>) -> Self {
        self.listing("postcondition", condition(holds(this("self")).into(), message.into()))
    }

    /// Sets whatever is at a path such as `disks[0].size` or `labels["a.b"]`, unchecked and after all else.
    pub fn with_override(mut self, path: &str, value: impl Encode) -> Self {
        self.overrides.push((path.to_owned(), value.encode()));
        self
    }

    fn setting(mut self, name: &str, value: Node) -> Self {
        self.lifecycle.retain(|(other, _)| other != name);
        self.lifecycle.push((name.to_owned(), value));
        self
    }

    /// Adds to a list in `lifecycle`.
    fn listing(mut self, name: &str, item: Node) -> Self {
        match self.lifecycle.iter_mut().find(|(other, _)| other == name) {
            Some((_, Node::List(items))) => items.push(item),
            // `ignore_changes = all` covers it.
            Some(_) => {}
            None => self.lifecycle.push((name.to_owned(), Node::List(vec![item]))),
        }
        self
    }

    /// `repetition` is `count` or `for_each`, with its value.
    pub(crate) fn into_body(self, repetition: Option<(&str, Node)>) -> Result<Body, Error> {
        let mut depends_on = Vec::new();
        for other in &self.depends_on {
            let resource = other.resource().ok_or_else(|| Error::InvalidAddress(hcl::describe(other)))?;
            depends_on.extend((!depends_on.contains(resource)).then(|| resource.clone()));
        }
        let named = |(name, value): (&str, Node)| (name.to_owned(), value);
        let first = repetition.into_iter().chain(self.provider.map(|alias| ("provider", alias)));
        let last = [
            (!depends_on.is_empty()).then_some(("depends_on", Node::List(depends_on))),
            (!self.lifecycle.is_empty()).then_some(("lifecycle", Node::Object(self.lifecycle))),
            self.connection.map(|connection| ("connection", connection.into_node())),
        ];
        let own = schema::members(T::FIELDS, &self.config.arguments());
        let members = first.map(named).chain(own).chain(last.into_iter().flatten().map(named));
        let mut body = laid_out(T::FIELDS, members.collect(), self.overrides)?;
        body.blocks.extend(self.provisioners.into_iter().map(Provisioner::into_block));
        Ok(body)
    }
}

impl<T: Managed> Resource<T> {
    pub fn create_before_destroy(self) -> Self {
        self.setting("create_before_destroy", Node::Bool(true))
    }

    pub fn prevent_destroy(self) -> Self {
        self.setting("prevent_destroy", Node::Bool(true))
    }

    /// Ignores changes to the attribute that the closure picks: `|pool| pool.node_count()`.
    pub fn ignore_changes<U>(self, attribute: impl FnOnce(Ref<T>) -> Ref<U>) -> Self {
        self.listing("ignore_changes", attribute(this("")).encode())
    }

    pub fn ignore_all_changes(self) -> Self {
        self.setting("ignore_changes", Node::raw("all"))
    }

    /// Replaces this when another resource, or an attribute of one, changes.
    pub fn replace_triggered_by<U>(self, other: &Ref<U>) -> Self {
        self.listing("replace_triggered_by", other.encode())
    }

    /// The connection of all its provisioners. The closure is given `self`.
    pub fn connection(mut self, connection: impl FnOnce(Ref<T>) -> Connection) -> Self {
        self.connection = Some(connection(this("self")));
        self
    }

    /// Adds a provisioner after the others. The closure is given `self`.
    pub fn provisioner(mut self, provisioner: impl FnOnce(Ref<T>) -> Provisioner) -> Self {
        self.provisioners.push(provisioner(this("self")));
        self
    }
}

fn this<T>(name: &str) -> Ref<T> {
    Ref::new(Node::raw(name), true)
}

fn condition(holds: Value<bool>, message: Value<String>) -> Node {
    Node::Object(vec![("condition".to_owned(), holds.encode()), ("error_message".to_owned(), message.encode())])
}

fn laid_out(fields: &[Field], members: Vec<(String, Node)>, overrides: Vec<(String, Node)>) -> Result<Body, Error> {
    let mut object = Node::Object(members);
    for (path, value) in overrides {
        path::put(&mut object, &path, value)?;
    }
    let Node::Object(members) = object else { unreachable!("a path starts with a name, so the root stays") };
    let mut body = schema::body(&[fields, META_BLOCKS].concat(), members);
    body.read_as(Reading::Source, &["provider", "depends_on"]);
    for Block { body, .. } in body.blocks.iter_mut().filter(|block| block.kind == "lifecycle") {
        body.read_as(Reading::Source, &["ignore_changes", "replace_triggered_by"]);
    }
    Ok(body)
}
