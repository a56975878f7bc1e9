//! Which shared types a spec uses.

use std::collections::BTreeSet;

use crate::load::{SPEC_LIMIT, yaml};
use crate::spec::Json;
use crate::syntax::TypeName;

/// The types that these files use, directly or through other types. `file_of` gives a type's file.
pub fn used_by<'a>(files: Vec<&'a [u8]>, file_of: impl Fn(&str) -> Option<&'a [u8]>) -> BTreeSet<String> {
    let (mut pending, mut used) = (files, BTreeSet::new());
    while let Some(bytes) = pending.pop() {
        let mut names = Vec::new();
        add_names(&yaml::read(bytes, SPEC_LIMIT).unwrap_or_default(), &mut names);
        for name in names {
            pending.extend(file_of(&name).filter(|_| used.insert(name.clone())));
        }
    }
    used
}

fn add_names(object: &Json, names: &mut Vec<String>) {
    let included = object["include"].as_array().map_or(std::slice::from_ref(&object["include"]), Vec::as_slice);
    let written = included.iter().chain([object, &object["type"]]).filter_map(Json::as_str);
    names.extend(written.filter_map(|text| TypeName::parse(text).ok()?.element));
    for members in [&object["fields"], &object["settings"]].into_iter().filter_map(Json::as_object) {
        members.values().for_each(|field| add_names(field, names));
    }
}
