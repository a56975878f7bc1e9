//! A root module.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::marker::PhantomData;
use std::path::Path;

use crate::body::{Block, Body, Reading};
use crate::error::check_name;
use crate::{
    Address, Alias, Backend, Construct, Each, Encode, Error, Keyed, Kind, List, Managed, Map, Node, Output, Provider,
    Ref, Resource, Typed, Value, Variable, hcl, json, schema,
};

/// The kinds of block, in the order in which they are written.
const SECTIONS: [&str; 10] =
    ["terraform", "provider", "variable", "locals", "data", "ephemeral", "resource", "import", "moved", "output"];

const RESERVED_VARIABLES: [&str; 8] =
    ["count", "depends_on", "for_each", "lifecycle", "locals", "providers", "source", "version"];

/// A configuration. Each name that it is given is the name in Terraform, unchanged.
///
/// Blocks are written by kind and then by name, so the order in which they were added does not show.
#[derive(Clone, Debug, Default)]
pub struct Stack {
    /// By section, and by the words that name each in an error.
    blocks: BTreeMap<(usize, String), Block>,
    locals: BTreeMap<String, Node>,
    /// Each provider's source and version constraint.
    providers: BTreeMap<&'static str, (&'static str, Option<String>)>,
    required_version: Option<String>,
    backend: Option<Block>,
}

impl Stack {
    pub fn new() -> Self {
        Stack::default()
    }

    /// Adds a resource or data source, and gives the reference to it.
    pub fn add<T: Construct>(&mut self, name: &str, resource: impl Into<Resource<T>>) -> Result<Ref<T>, Error> {
        self.repeated(name, resource.into(), None)
    }

    /// Adds `count` instances. The closure is given `count.index`.
    pub fn count<T: Construct, R: Into<Resource<T>>>(
        &mut self,
        name: &str,
        count: impl Into<Value<i64>>,
        resource: impl FnOnce(Ref<i64>) -> R,
    ) -> Result<Ref<List<T>>, Error> {
        self.repeated(name, resource(Ref::raw("count.index")).into(), Some(("count", count.into().encode())))
    }

    /// Adds an instance for each entry of a map, or each string of a list or set.
    pub fn for_each<T: Construct, R: Into<Resource<T>>, C: Keyed>(
        &mut self,
        name: &str,
        over: impl Typed<Type = C>,
        resource: impl FnOnce(Each<C::Element>) -> R,
    ) -> Result<Ref<Map<T>>, Error> {
        let each =
            Each { key: Ref::raw("each.key"), value: Ref::new(Node::raw("each.value"), over.lists_its_blocks()) };
        let over = if C::IS_MAP { over.encode() } else { over.encode().through("toset") };
        self.repeated(name, resource(each).into(), Some(("for_each", over)))
    }

    fn repeated<T: Construct, U>(
        &mut self,
        name: &str,
        resource: Resource<T>,
        repetition: Option<(&str, Node)>,
    ) -> Result<Ref<U>, Error> {
        let (kind, prefix) = match T::KIND {
            Kind::Resource => ("resource", ""),
            Kind::DataSource => ("data", "data."),
            Kind::Ephemeral => ("ephemeral", "ephemeral."),
        };
        let address = format!("{prefix}{}.{name}", T::TYPE);
        self.insert(format!("`{address}`"), Block::new(kind, &[T::TYPE, name], resource.into_body(repetition)?))?;
        self.require::<T::Provider>();
        Ok(Ref::new(Node::Resource(address), true))
    }

    /// Configures a provider for the resources that name no alias.
    pub fn provider<P: Provider>(&mut self, settings: P) -> Result<(), Error> {
        self.configure(settings, None)
    }

    /// Adds another configuration of a provider, for [`Resource::provider`].
    pub fn provider_alias<P: Provider>(&mut self, alias: &str, settings: P) -> Result<Alias<P>, Error> {
        check_name(alias)?;
        self.configure(settings, Some(alias))?;
        Ok(Alias { address: Node::raw(P::NAME).attribute(alias), of: PhantomData })
    }

    fn configure<P: Provider>(&mut self, settings: P, alias: Option<&str>) -> Result<(), Error> {
        let mut members = vec![("alias".to_owned(), alias.encode())];
        members.extend(schema::members(P::FIELDS, &settings.arguments()));
        let what = format!("the provider `{}{}`", P::NAME, alias.map(|alias| format!(".{alias}")).unwrap_or_default());
        self.insert(what, Block::new("provider", &[P::NAME], schema::body(P::FIELDS, members)))?;
        self.require::<P>();
        Ok(())
    }

    /// Limits the versions of a provider, with a constraint such as `~> 1.2`.
    pub fn require_provider<P: Provider>(&mut self, constraint: &str) {
        self.providers.insert(P::NAME, (P::SOURCE, Some(constraint.to_owned())));
    }

    fn require<P: Provider>(&mut self) {
        self.providers.entry(P::NAME).or_insert((P::SOURCE, None));
    }

    /// Limits the versions of Terraform or OpenTofu.
    pub fn require_version(&mut self, constraint: &str) {
        self.required_version = Some(constraint.to_owned());
    }

    pub fn backend(&mut self, backend: Backend) -> Result<(), Error> {
        check(&backend.block)?;
        if self.backend.is_some() {
            return Err(Error::Duplicate("a backend".to_owned()));
        }
        self.backend = Some(backend.block);
        Ok(())
    }

    pub fn variable<T>(&mut self, name: &str, variable: Variable<T>) -> Result<Ref<T>, Error> {
        if RESERVED_VARIABLES.contains(&name) {
            return Err(Error::ReservedName(name.to_owned()));
        }
        self.insert(format!("the variable `{name}`"), Block::new("variable", &[name], variable.body))?;
        Ok(Ref::raw(format!("var.{name}")))
    }

    /// Names a value. This also turns a literal into a reference, with the methods of one.
    pub fn local<V: Typed>(&mut self, name: &str, value: V) -> Result<Ref<V::Type>, Error> {
        check_name(name)?;
        let Entry::Vacant(entry) = self.locals.entry(name.to_owned()) else {
            return Err(Error::Duplicate(format!("the local `{name}`")));
        };
        entry.insert(value.encode());
        Ok(Ref::new(Node::raw(format!("local.{name}")), value.lists_its_blocks()))
    }

    pub fn output(&mut self, name: &str, output: impl Into<Output>) -> Result<(), Error> {
        self.insert(format!("the output `{name}`"), Block::new("output", &[name], output.into().body))
    }

    /// Imports an existing object as a resource of this stack, or as one instance of it.
    pub fn import<T: Managed>(&mut self, to: &Ref<T>, id: impl Into<Value<String>>) -> Result<(), Error> {
        self.import_block(to.address()?, id.into(), None)
    }

    /// Imports an object that has no configuration yet, for `terraform plan -generate-config-out=FILE` to write it.
    pub fn import_unconfigured<T: Managed>(
        &mut self,
        name: &str,
        id: impl Into<Value<String>>,
        provider: Option<&Alias<T::Provider>>,
    ) -> Result<Ref<T>, Error> {
        check_name(name)?;
        let address = Node::Resource(format!("{}.{name}", T::TYPE));
        // Without `provider`, Terraform looks for the type under `hashicorp/`.
        let provider = provider.map_or(Node::raw(T::Provider::NAME), |alias| alias.address.clone());
        self.import_block(address.clone(), id.into(), Some(provider))?;
        self.require::<T::Provider>();
        Ok(Ref::new(address, true))
    }

    fn import_block(&mut self, to: Node, id: Value<String>, provider: Option<Node>) -> Result<(), Error> {
        let (what, mut body) = (format!("an import to `{}`", hcl::describe(&to)), Body::default());
        body.set_as(Reading::Source, "to", to);
        body.set("id", id.encode());
        provider.into_iter().for_each(|provider| body.set_as(Reading::Source, "provider", provider));
        self.insert(what, Block::new("import", &[], body))
    }

    /// Records that an object has a new address. Either end is a reference or text.
    pub fn moved(&mut self, from: impl Address, to: impl Address) -> Result<(), Error> {
        let (from, mut body) = (from.address()?, Body::default());
        let what = format!("a move from `{}`", hcl::describe(&from));
        body.set_as(Reading::Source, "from", from);
        body.set_as(Reading::Source, "to", to.address()?);
        self.insert(what, Block::new("moved", &[], body))
    }

    fn insert(&mut self, what: String, block: Block) -> Result<(), Error> {
        check(&block)?;
        let section = SECTIONS.iter().position(|kind| *kind == block.kind).expect("each kind has a section");
        let Entry::Vacant(entry) = self.blocks.entry((section, what.clone())) else {
            return Err(Error::Duplicate(what));
        };
        entry.insert(block);
        Ok(())
    }

    /// The text of a `.tf` file, which `terraform fmt` leaves as it is.
    pub fn to_hcl(&self) -> Result<String, Error> {
        hcl::file(&self.all_blocks())
    }

    /// The text of a `.tf.json` file.
    pub fn to_json(&self) -> Result<String, Error> {
        json::file(&self.all_blocks())
    }

    /// Writes a file, in the format that its ending names: `.tf` or `.tf.json`.
    pub fn write(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let path = path.as_ref();
        let text = match path.to_string_lossy() {
            name if name.ends_with(".tf") => self.to_hcl()?,
            name if name.ends_with(".tf.json") => self.to_json()?,
            _ => return Err(Error::UnknownFormat(path.to_owned())),
        };
        std::fs::write(path, text).map_err(|error| Error::Write(path.to_owned(), error))
    }

    fn all_blocks(&self) -> Vec<Block> {
        let mut locals = Body::default();
        locals.arguments.extend(self.locals.iter().map(|(name, it)| (name.clone(), it.clone(), Reading::Evaluated)));
        let gathered = [Block::new("terraform", &[], self.settings()), Block::new("locals", &[], locals)];
        let mut blocks: Vec<Block> = gathered.into_iter().filter(|block| !block.body.is_empty()).collect();
        blocks.extend(self.blocks.values().cloned());
        blocks.sort_by_key(|block| SECTIONS.iter().position(|kind| *kind == block.kind));
        blocks
    }

    /// The inside of the `terraform` block.
    fn settings(&self) -> Body {
        let (mut body, mut required) = (Body::default(), Body::default());
        for (name, (source, version)) in &self.providers {
            let mut members = vec![("source".to_owned(), source.encode())];
            members.extend(version.iter().map(|version| ("version".to_owned(), version.encode())));
            required.set_as(Reading::Literal, name, Node::Object(members));
        }
        if let Some(version) = &self.required_version {
            body.set_as(Reading::Literal, "required_version", version.encode());
        }
        body.blocks.extend((!required.is_empty()).then(|| Block::new("required_providers", &[], required)));
        body.blocks.extend(self.backend.clone());
        body
    }
}

/// Finds bad names, and references where only literals may stand.
fn check(block: &Block) -> Result<(), Error> {
    block.labels.iter().try_for_each(|label| check_name(label))?;
    for (name, value, reading) in &block.body.arguments {
        check_name(name)?;
        if matches!(reading, Reading::Literal | Reading::Disputed) && !value.is_literal() {
            let place = format!("`{name}` in {}", block.heading());
            return Err(Error::InvalidValue { place, reason: "this takes a literal, not a reference" });
        }
    }
    block.body.blocks.iter().try_for_each(check)
}
