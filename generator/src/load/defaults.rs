//! A file's `defaults`: options for each of its fields that has a certain type.
//!
//! They are applied as the file is read, because only then can `required: false` be told from a key that is left out.

use std::collections::{BTreeMap, BTreeSet};

use super::{SPEC_LIMIT, Sources, yaml};
use crate::problem::{Problem, Site, suggest};
use crate::spec::Json;

pub const KEY: &str = "defaults";
/// The keys that say which type a field has.
const NOT_INHERITED: [&str; 3] = ["type", "fields", "include"];

/// The options that a field takes from its file, each with the name of the entry in `defaults` and the value.
pub fn inherited<'a>(file: &'a Json, field: &Json) -> Vec<(&'a str, &'a str, &'a Json)> {
    let own_type = file.get(KEY).and_then(|_| type_of(field));
    let Some((name, options)) = entries(&file[KEY]).find(|(name, _)| Some(compact(name)) == own_type) else {
        return Vec::new();
    };
    let options = entries(options).filter(|(key, _)| !NOT_INHERITED.contains(key) && field.get(key).is_none());
    options.map(|(key, value)| (name, key, value)).collect()
}

/// Refuses defaults that could do nothing.
pub fn check(path: &str, file: &Json) -> Vec<Problem> {
    let mut problems = Vec::new();
    let types = std::cell::LazyCell::new(|| types_in(file));
    for (name, options) in entries(&file[KEY]) {
        let site = Site::file(path).at(KEY).at(name);
        if !types.contains(&compact(name)) {
            let message = format!("no field in this file has the type `{name}`");
            problems.push(Problem::new(&site, message, suggest(name, &*types)));
        }
        if options.is_string() {
            let help = format!("write a mapping, such as `{name}: {{ zero: exact }}`");
            problems.push(Problem::new(&site, format!("the defaults for `{name}` name no option"), help));
        }
        for key in NOT_INHERITED.into_iter().filter(|key| options.get(key).is_some()) {
            let help = "write it on each field, or move it to a file in `types/`";
            problems.push(Problem::new(&site.at(key), format!("`{key}` cannot have a default"), help));
        }
    }
    problems
}

/// Says so in each problem with an option that the field's own lines do not show.
pub fn explain(sources: &Sources, problems: &mut [Problem]) {
    let parse = |path: &str| yaml::parse(&yaml::decode(sources.files.get(path)?, SPEC_LIMIT).ok()?).ok();
    let mut files = BTreeMap::new();
    for problem in problems {
        let file = files.entry(problem.site.file.clone()).or_insert_with_key(|path| parse(path).unwrap_or_default());
        let (mut field, mut keys) = (&*file, &problem.site.keys[..]);
        while let [fields, name, rest @ ..] = keys
            && fields == "fields"
        {
            (field, keys) = (&field[fields][name], rest);
        }
        let is_in_field = keys.len() < problem.site.keys.len();
        let options = if is_in_field { inherited(file, field) } else { Vec::new() };
        if let Some((name, key, _)) = options.iter().find(|(_, key, _)| keys.first().is_some_and(|it| it == key)) {
            problem.help += &format!(" (`{key}` comes from `{KEY}.{name}`)");
        }
    }
}

/// As it is written, or else as its other keys imply.
fn type_of(field: &Json) -> Option<String> {
    let implied = [("fields", "object"), ("include", "object"), ("values", "enum")];
    let implied = || implied.into_iter().find(|(key, _)| field.get(key).is_some()).map(|(_, name)| name);
    field.as_str().or(field["type"].as_str()).or_else(implied).map(compact)
}

fn types_in(object: &Json) -> BTreeSet<String> {
    entries(&object["fields"]).flat_map(|(_, field)| types_in(field).into_iter().chain(type_of(field))).collect()
}

fn compact(name: &str) -> String {
    name.split_whitespace().collect()
}

fn entries(mapping: &Json) -> impl Iterator<Item = (&str, &Json)> {
    mapping.as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), value))
}
