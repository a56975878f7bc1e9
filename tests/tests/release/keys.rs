//! `diff` misses no key. Each value in keys.yaml is changed in several ways, and whatever changes the generated Rust
//! must be reported. The keys come from the editor schema, so a new one fails here until a sample uses it.

use std::collections::BTreeSet;

use serde_json::{Value as Json, json};
use specform::reference::{FileKind, editor_schema};
use specform::{Files, Sources, diff, emit, pipeline};

/// The keys that no edit carries into Rust code.
const NOT_IN_RUST: &[&str] =
    &["Provider.acknowledged", "Provider.dependencies", "Provider.format", "Provider.version", "Steps.description"];
/// Those that are valid only when edited together with another: a version with its upgrades, and `stop` and `own_calls`
/// with their steps.
const NEVER_ALONE: &[&str] = &["Field.own_calls", "Resource.version", "Step.stop", "Upgrade.from"];

/// A value in a sample, with the keys that lead to it and the words that the schema allows there.
struct Spot {
    pointer: String,
    keys: Vec<String>,
    words: Vec<Json>,
}

struct Schema {
    name: String,
    root: Json,
}

impl Schema {
    fn of(kind: FileKind) -> Self {
        Schema { name: format!("{kind:?}"), root: serde_json::from_str(&editor_schema(Some(kind))).unwrap() }
    }

    /// The forms that a part of the schema allows, each with the name of the definition that it is in.
    fn forms<'a>(&'a self, owner: &'a str, part: &'a Json) -> Vec<(&'a str, &'a Json)> {
        if let Some(name) = part["$ref"].as_str().and_then(|path| path.rsplit('/').next()) {
            return self.forms(name, &self.root["definitions"][name]);
        }
        match part["anyOf"].as_array().or(part["allOf"].as_array()) {
            Some(parts) => parts.iter().flat_map(|part| self.forms(owner, part)).collect(),
            None => vec![(owner, part)],
        }
    }

    fn keys(&self) -> Vec<String> {
        let definitions = entries(&self.root["definitions"]).flat_map(|(name, part)| self.forms(name, part));
        let forms = definitions.chain(self.forms(&self.name, &self.root));
        forms
            .flat_map(|(owner, form)| entries(&form["properties"]).map(move |(key, _)| format!("{owner}.{key}")))
            .collect()
    }

    /// Adds everything inside `value`, which `part` describes.
    fn walk(&self, part: &Json, value: &Json, pointer: &str, keys: &[String], spots: &mut Vec<Spot>) {
        let forms = self.forms(&self.name, part);
        let items = value.as_array().into_iter().flatten().enumerate().map(|(index, item)| (index.to_string(), item));
        for (key, inner) in entries(value).map(|(key, inner)| (key.clone(), inner)).chain(items) {
            let known = forms.iter().find(|(_, form)| form["properties"][&key].is_object());
            let others = if value.is_array() { "items" } else { "additionalProperties" };
            let part = match known {
                Some((_, form)) => &form["properties"][&key],
                None => {
                    forms.iter().map(|(_, form)| &form[others]).find(|part| part.is_object()).unwrap_or(&Json::Null)
                }
            };
            let keys: Vec<String> =
                keys.iter().cloned().chain(known.map(|(owner, _)| format!("{owner}.{key}"))).collect();
            let words = self.forms("", part).iter().filter_map(|(_, form)| form["enum"].get(0).cloned()).collect();
            let pointer = format!("{pointer}/{}", key.replace('/', "~1"));
            self.walk(part, inner, &pointer, &keys, spots);
            spots.push(Spot { pointer, keys, words });
        }
    }
}

fn entries(mapping: &Json) -> impl Iterator<Item = (&String, &Json)> {
    mapping.as_object().into_iter().flatten()
}

/// The sample without the value, and with others in its place. Many of these are no valid specs.
fn edits(sample: &Json, spot: &Spot) -> Vec<Json> {
    let others = match sample.pointer(&spot.pointer).unwrap() {
        _ if !spot.words.is_empty() => spot.words.clone(),
        Json::Bool(flag) => vec![json!(!flag)],
        Json::Number(number) => vec![json!(number.as_i64().unwrap() + 1)],
        Json::String(text) => {
            vec![json!(format!("{text}2")), json!(format!("1{text}")), json!(format!("not ({text})"))]
        }
        _ => Vec::new(),
    };
    let mut without = sample.clone();
    let (parent, key) = spot.pointer.rsplit_once('/').unwrap();
    match without.pointer_mut(parent).unwrap() {
        Json::Array(items) => drop(items.remove(key.parse().unwrap())),
        mapping => drop(mapping.as_object_mut().unwrap().shift_remove(&key.replace("~1", "/"))),
    }
    let with = |other| {
        let mut edited = sample.clone();
        *edited.pointer_mut(&spot.pointer).unwrap() = other;
        edited
    };
    others.into_iter().map(with).chain([without]).collect()
}

/// A sample's files, over those of `base`.
fn sources(base: &Json, sample: &Json) -> Sources {
    let mut files = base.clone();
    for (path, spec) in entries(sample) {
        entries(spec).for_each(|(key, value)| files[path][key] = value.clone());
    }
    let text = |spec: &Json| spec.as_str().map_or_else(|| spec.to_string(), str::to_owned);
    entries(&files).map(|(path, spec)| (format!("specs/acme/{path}"), text(spec))).collect()
}

fn rust(sources: &Sources) -> Files {
    let project = pipeline::check(sources).unwrap_or_else(|report| panic!("{report}"));
    // The whole output takes far longer, and has more Rust only with constructs.
    let provider = &project.providers[0];
    let mut files = if provider.constructs { pipeline::files(&project) } else { emit::provider(provider) };
    files.retain(|path, _| path.ends_with(".rs"));
    let is_code = |line: &&str| !line.trim_start().starts_with("//");
    files.values_mut().for_each(|text| *text = text.lines().filter(is_code).collect());
    files
}

#[test]
fn whatever_changes_the_generated_rust_is_reported() {
    let schemas = [FileKind::Provider, FileKind::Type, FileKind::Steps, FileKind::Resource].map(Schema::of);
    let file = specform::load::yaml::parse(include_str!("keys.yaml")).unwrap();
    let mut untried: BTreeSet<String> = schemas.iter().flat_map(Schema::keys).collect();
    let mut missed = Vec::new();
    for (name, sample) in entries(&file["samples"]) {
        let mut spots = Vec::new();
        for (path, spec) in entries(sample) {
            let kind = ["provider.", "types/", "steps/", ""].iter().position(|start| path.starts_with(start));
            let schema = &schemas[kind.unwrap()];
            schema.walk(&schema.root, spec, &format!("/{}", path.replace('/', "~1")), &[], &mut spots);
        }
        let before = sources(&file["base"], sample);
        let rust_before = rust(&before);
        for (spot, edited) in spots.iter().flat_map(|spot| edits(sample, spot).into_iter().map(move |it| (spot, it))) {
            let after = sources(&file["base"], &edited);
            let Ok(forward) = diff::compare("HEAD", &before, &after) else { continue };
            let is_silent =
                forward.providers.is_empty() || diff::compare("HEAD", &after, &before).unwrap().providers.is_empty();
            let is_new = spot.keys.iter().any(|key| untried.contains(key));
            if (is_silent || is_new) && rust(&after) != rust_before {
                untried.retain(|key| !spot.keys.contains(key));
                let now = edited.pointer(&spot.pointer).unwrap_or(&Json::Null);
                missed.extend(is_silent.then(|| format!("{name}: {} to or from {now}", spot.pointer)));
            }
        }
    }
    assert!(missed.is_empty(), "`diff` is silent on these edits:\n{}", missed.join("\n"));
    // `editions` only decides which of the other keys a provider has.
    untried.retain(|key| !NEVER_ALONE.contains(&key.as_str()) && !key.ends_with(".editions"));
    assert_eq!(Vec::from_iter(untried), NOT_IN_RUST, "use each key in keys.yaml, so that editing it changes the Rust");
}
