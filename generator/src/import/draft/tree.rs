//! Drafted fields. Objects that come out the same are stored once, which is how shared types are found.

use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};

use indexmap::{IndexMap, IndexSet};

use crate::import::notes::Note;
use crate::spec::{self, Json, Rule};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Object {
    pub fields: Vec<Field>,
    pub rules: Vec<Rule>,
    pub constants: IndexMap<String, Json>,
    pub notes: Vec<Note>,
}

// The only numbers in it come from JSON, which has no NaN.
impl Eq for Object {}

impl Hash for Object {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.fields.iter().for_each(|field| (&field.name, field.leaf, &field.options.description).hash(state));
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Field {
    pub name: String,
    /// `list`, `set` or `map`, outermost first.
    pub collections: Vec<&'static str>,
    pub leaf: Leaf,
    /// All but its type and members, which depend on how objects are laid out in files.
    pub options: spec::Field,
    pub notes: Vec<Note>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Leaf {
    #[default]
    Json,
    Scalar(&'static str),
    Object(usize),
}

impl Field {
    pub fn make_json(&mut self, why: &str) {
        (self.leaf, self.collections) = (Leaf::Json, Vec::new());
        (self.options.min_items, self.options.max_items) = (None, None);
        (self.options.unordered, self.options.own_entries) = (false, false);
        self.notes.push(Note::Skip(format!("its structure, as {why}; it is JSON text")));
    }

    pub fn object(&self) -> Option<usize> {
        match self.leaf {
            Leaf::Object(id) => Some(id),
            _ => None,
        }
    }
}

#[derive(Default)]
pub struct Objects {
    all: IndexSet<Object>,
    facts: Vec<Facts>,
}

struct Facts {
    /// What to call it if it gets a file, the best first.
    names: Vec<String>,
    /// Its fields at every depth.
    size: usize,
    height: usize,
}

impl Objects {
    /// An object's id is greater than those of the objects in it.
    pub fn add(&mut self, object: Object, names: Vec<String>) -> usize {
        let height = 1 + object.fields.iter().filter_map(Field::object).map(|id| self.height(id)).max().unwrap_or(0);
        let facts = Facts { names, size: self.size(&object), height };
        let (id, is_new) = self.all.insert_full(object);
        self.facts.extend(is_new.then_some(facts));
        id
    }

    pub fn get(&self, id: usize) -> &Object {
        &self.all[id]
    }

    pub fn names(&self, id: usize) -> &[String] {
        &self.facts[id].names
    }

    pub fn height(&self, id: usize) -> usize {
        self.facts[id].height
    }

    pub fn size(&self, object: &Object) -> usize {
        object.fields.iter().map(|field| 1 + self.below(field)).sum()
    }

    fn below(&self, field: &Field) -> usize {
        field.object().map_or(0, |id| self.facts[id].size)
    }

    /// Turns the largest members into JSON text until the object has no more than `limit` fields, or no objects.
    pub fn shrink(&self, object: &mut Object, limit: usize) {
        let mut size = self.size(object);
        let mut nested: Vec<&mut Field> = object.fields.iter_mut().filter(|field| field.object().is_some()).collect();
        nested.sort_by_key(|field| self.below(field));
        while let Some(largest) = nested.pop().filter(|_| size > limit) {
            size -= self.below(largest);
            largest.make_json("it has too many fields");
        }
    }

    /// The objects at any depth in these, the innermost first.
    pub fn inside<'o>(&self, roots: impl IntoIterator<Item = &'o Object>) -> BTreeSet<usize> {
        let mut found = BTreeSet::new();
        let mut pending: Vec<usize> =
            roots.into_iter().flat_map(|root| &root.fields).filter_map(Field::object).collect();
        while let Some(id) = pending.pop() {
            if found.insert(id) {
                pending.extend(self.all[id].fields.iter().filter_map(Field::object));
            }
        }
        found
    }
}
