//! A provider's schema as the CLI sees it, whether another provider serves it or our specs would.

mod binary;
mod printed;
mod served;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use crate::model::Kind;
use crate::problem::failure::{Context, Failure};

#[derive(Debug, Default)]
pub struct Schema {
    pub name: String,
    /// Its registry address and its release, where the file or its path tells them.
    pub source: Option<String>,
    pub version: Option<String>,
    pub settings: Vec<Member>,
    /// By kind and full name.
    pub types: BTreeMap<(Kind, String), TypeSchema>,
    /// The functions, actions and list resources, which specs cannot declare.
    pub others: Vec<String>,
}

#[derive(Debug, Default)]
pub struct TypeSchema {
    pub version: u32,
    pub description: String,
    pub deprecated: Option<String>,
    pub members: Vec<Member>,
    pub identity: Option<Identity>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Identity {
    pub version: u32,
    /// Sorted.
    pub names: Vec<String>,
}

/// An attribute, a block, or a member of an attribute's type.
#[derive(Clone, Debug, Default)]
pub struct Member {
    pub name: String,
    /// `list`, `set` or `map`, outermost first.
    pub collections: Vec<&'static str>,
    pub element: Element,
    pub syntax: Syntax,
    pub required: bool,
    pub settable: bool,
    /// Never known of a block.
    pub computed: bool,
    pub sensitive: bool,
    pub write_only: bool,
    pub min_items: usize,
    pub max_items: Option<usize>,
    pub description: String,
    pub deprecated: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub enum Element {
    #[default]
    String,
    Number,
    Bool,
    /// A value of any type, or a tuple.
    Dynamic,
    Object(Vec<Member>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Syntax {
    /// An attribute with a type, in which an object's members have no flags of their own.
    #[default]
    Plain,
    /// An attribute with attributes in it.
    Nested,
    Block,
}

/// What a file that tells a schema is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Program,
    /// The output of `providers schema -json`.
    Printed,
}

impl Form {
    /// None for any other file.
    pub fn of(path: &Path) -> Result<Option<Form>, Failure> {
        const PROGRAMS: [&[u8]; 5] = [b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"MZ\x90", b"#!"];
        let mut start = Vec::new();
        // Reading a pipe would take its start away from the reader that comes next.
        if path.is_file() {
            File::open(path).and_then(|file| file.take(256).read_to_end(&mut start)).cannot("read", path)?;
        }
        let packed: String = String::from_utf8_lossy(&start).split_whitespace().collect();
        let is_printed = ["{\"format_version\"", "{\"provider_schemas\""].iter().any(|key| packed.starts_with(key));
        let is_program = PROGRAMS.iter().any(|mark| start.starts_with(mark));
        Ok(is_program.then_some(Form::Program).or(is_printed.then_some(Form::Printed)))
    }
}

impl Schema {
    /// Reads a provider's binary or its printed schema. `wanted` chooses where that has several providers.
    pub fn read(path: &Path, wanted: &[&str]) -> Result<Schema, Failure> {
        let bytes = match Form::of(path)? {
            Some(Form::Program) => return binary::read(path),
            _ => fs::read(path).cannot("read", path)?,
        };
        printed::read(&bytes, wanted).map_err(|why| Failure::Finding(format!("{}: {why}", path.display())))
    }
}

impl TypeSchema {
    /// Whether it was written with the old Go SDK, which adds an `id` that can be set.
    pub fn is_from_old_sdk(&self) -> bool {
        named(&self.members, "id").is_some_and(|id| id.settable && id.computed)
    }
}

impl Member {
    pub fn members(&self) -> Option<&[Member]> {
        match &self.element {
            Element::Object(members) => Some(members),
            _ => None,
        }
    }

    /// As in `list<string>`.
    pub fn type_name(&self) -> String {
        let element = match self.element {
            Element::String => "string",
            Element::Number => "number",
            Element::Bool => "bool",
            Element::Dynamic => "dynamic",
            Element::Object(_) => "object",
        };
        self.collections.iter().rev().fold(element.to_owned(), |inner, collection| format!("{collection}<{inner}>"))
    }

    /// A member of this one's plain type, which takes its flags from it.
    fn part(&self, name: &str) -> Member {
        Member { name: name.to_owned(), settable: self.settable, computed: !self.settable, ..Member::default() }
    }
}

pub fn named<'a>(members: &'a [Member], name: &str) -> Option<&'a Member> {
    members.iter().find(|member| member.name == name)
}

/// What commands and reports put before the name of a type of this kind.
pub fn prefix(kind: Kind) -> &'static str {
    match kind {
        Kind::Resource => "",
        Kind::DataSource => "data.",
        Kind::Ephemeral => "ephemeral.",
    }
}
