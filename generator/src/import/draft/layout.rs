//! Lays drafts out in files. An object that is used twice, or is large, gets a file in `types/`.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::Draft;
use super::tree::{Field, Leaf, Object, Objects};
use crate::import::notes::Noted;
use crate::import::print::Map;
use crate::import::words::unique;
use crate::problem::report::Report;
use crate::spec::{self, Resource, SharedType};

/// The most fields that an object may bring into the file of its parent.
const MAX_INLINE: usize = 30;
const BUILT_IN: &str = "string int float bool enum json duration quantity int_or_string object list set map";

pub struct File {
    /// From the provider's folder.
    pub path: String,
    pub contents: Contents,
    /// The object that it declares, if it is a type.
    pub object: Option<usize>,
}

pub enum Contents {
    Resource(Box<Noted<Resource>>),
    Type(Box<Noted<SharedType>>),
}

impl Contents {
    pub fn document(&self) -> Map {
        match self {
            Contents::Resource(resource) => resource.document(),
            Contents::Type(shared) => shared.document(),
        }
    }
}

struct Layout<'a> {
    objects: &'a Objects,
    names: HashMap<usize, String>,
}

/// `existing` holds the text of the provider's types, by name. One that a draft would repeat is used as it is.
/// `redrafted` names the types that these drafts had before, which keep their names and their files.
pub fn files(
    drafts: &[Draft],
    objects: &Objects,
    existing: &BTreeMap<String, String>,
    redrafted: &BTreeSet<String>,
) -> Vec<File> {
    let reached = objects.inside(drafts.iter().map(|draft| &draft.object));
    let mut uses: HashMap<usize, usize> = HashMap::new();
    let holders = drafts.iter().map(|draft| &draft.object).chain(reached.iter().map(|id| objects.get(*id)));
    holders
        .flat_map(|holder| &holder.fields)
        .filter_map(Field::object)
        .for_each(|id| *uses.entry(id).or_default() += 1);

    let mut layout = Layout { objects, names: HashMap::new() };
    let mut taken = existing.clone();
    taken.retain(|name, _| !redrafted.contains(name));
    let mut inline_sizes: HashMap<usize, usize> = HashMap::new();
    let mut files = Vec::new();
    for id in reached {
        let object = objects.get(id);
        let inner = object.fields.iter().filter_map(|field| inline_sizes.get(&field.object()?));
        let size = object.fields.len() + inner.sum::<usize>();
        let contents = Contents::Type(Box::new(layout.object(object)));
        let text = contents.document().text();
        let is_taken = |name: &str| {
            BUILT_IN.split(' ').any(|built_in| built_in == name) || taken.get(name).is_some_and(|known| *known != text)
        };
        let wishes = objects.names(id);
        let name = unique(wishes.iter().find(|wish| !is_taken(wish)).unwrap_or(&wishes[wishes.len() - 1]), is_taken);
        // Of the types that it could have been, the one with the most lines in common.
        let is_wished = |old: &&String| {
            wishes
                .iter()
                .any(|wish| old.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_') == wish || *old == wish)
        };
        let likeness = |old: &&String| {
            existing.get(*old).map(|old| (*old == text, text.lines().filter(|line| old.contains(line)).count()))
        };
        let earlier = redrafted.iter().filter(is_wished).filter(|old| !is_taken(old)).max_by_key(likeness);
        let name = earlier.cloned().unwrap_or(name);
        if !taken.contains_key(&name) {
            // Only a type can have constants.
            let is_small = size <= MAX_INLINE && (uses[&id] == 1 || size <= 1);
            if is_small && object.constants.is_empty() && earlier.is_none() {
                inline_sizes.insert(id, size);
                continue;
            }
            taken.insert(name.clone(), text);
            files.push(File { path: format!("types/{name}.yaml"), contents, object: Some(id) });
        }
        layout.names.insert(id, name);
    }
    let own = |draft: &Draft| File {
        path: draft.path(),
        contents: Contents::Resource(Box::new(layout.resource(draft))),
        object: None,
    };
    drafts.iter().map(own).chain(files).collect()
}

/// By its position, the first problem in a file that each draft needs. `indexes` leads from a path into [`files`].
pub fn blamed(
    report: &Report,
    indexes: &BTreeMap<String, usize>,
    files: &[File],
    drafts: &[Draft],
    objects: &Objects,
) -> BTreeMap<usize, String> {
    let mut reasons = BTreeMap::new();
    for problem in report.problems() {
        let Some(index) = indexes.get(&*problem.site.file).copied() else { continue };
        let uses = |draft: &Draft| files[index].object.is_some_and(|id| objects.inside([&draft.object]).contains(&id));
        for position in (0..drafts.len()).filter(|position| *position == index || uses(&drafts[*position])) {
            reasons
                .entry(position)
                .or_insert_with(|| format!("{} (at {})", problem.message, problem.site.keys.join(".")));
        }
    }
    reasons
}

impl Layout<'_> {
    fn resource(&self, draft: &Draft) -> Noted<Resource> {
        let mut resource = draft.head.clone();
        let SharedType { fields, rules, constants, .. } = resource.adopt(&[], self.object(&draft.object));
        resource.spec = Resource { fields, rules, constants, ..resource.spec };
        resource
    }

    fn object(&self, object: &Object) -> Noted<SharedType> {
        let (rules, constants) = (object.rules.clone(), object.constants.clone());
        let mut shared = Noted::from(SharedType { rules, constants, ..SharedType::default() });
        shared.note(&["fields"], object.notes.clone());
        for field in &object.fields {
            let drafted = shared.adopt(&["fields", &field.name], self.field(field));
            shared.spec.fields.insert(field.name.clone(), drafted);
        }
        shared
    }

    fn field(&self, field: &Field) -> Noted<spec::Field> {
        let inline = field.object().filter(|id| !self.names.contains_key(id));
        let leaf = match field.leaf {
            Leaf::Json => "json",
            Leaf::Scalar(name) => name,
            Leaf::Object(id) => self.names.get(&id).map_or("", String::as_str),
        };
        let wrap = |inner: String, collection: &&str| match inner.as_str() {
            "" => collection.to_string(),
            inner => format!("{collection}<{inner}>"),
        };
        let ty = field.collections.iter().rev().fold(leaf.to_owned(), wrap);
        let mut drafted = Noted::from(field.options.clone());
        drafted.spec.ty = Some(ty).filter(|ty| !["", "enum"].contains(&ty.as_str()));
        drafted.note(&[], field.notes.clone());
        if let Some(id) = inline {
            let SharedType { fields, rules, .. } = drafted.adopt(&[], self.object(self.objects.get(id)));
            (drafted.spec.fields, drafted.spec.rules) = (Some(fields), rules);
        }
        drafted
    }
}
